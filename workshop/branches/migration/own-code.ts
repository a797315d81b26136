// Tells a participant's steps, tests and helpers from the course's, in a file that has both.

import ts from 'typescript';
import { callsIn, keyOf } from './definitions';
import {
  findAll,
  linksIn,
  membersOf,
  namesDeclaredBy,
  namesExportedBy,
  namesUsedIn,
  parseScript,
  removing,
  replacing,
  Splice,
  spliced,
  squeezed,
  withMembers,
} from './script';

export interface Wanted {
  /** Whether an export is to stay, though nothing in the file uses it. */
  readonly keeps: (name: string) => boolean;
  /** Names to import from a module, where they would otherwise be copied. */
  readonly shared?: { readonly from: string; readonly names: readonly string[] };
}

/** The file less what a `given` version has, but with all that the rest needs. It may be empty. */
export function ownCode(text: string, given: readonly string[], wanted: Wanted): string {
  const rest = parseScript(withoutGivenCalls(text, given));
  const isRoot = (statement: ts.Statement): boolean =>
    callsIn(statement).length > 0 || namesExportedBy(statement).some(wanted.keeps);
  const isSetUp = (statement: ts.Statement): boolean =>
    !ts.isImportDeclaration(statement) && namesDeclaredBy(statement).length === 0;
  if (!rest.statements.some(isRoot) && callsIn(parseScript(text)).length > 0) return '';
  const roots = rest.statements.filter((statement) => isRoot(statement) || isSetUp(statement));
  return roots.length > 0 ? withOnly(roots, rest, wanted.shared) : '';
}

/** A changed test is theirs. A changed step cannot be loaded beside the course's. */
function withoutGivenCalls(text: string, given: readonly string[]): string {
  const identity = (call: ts.CallExpression): string => keyOf(call) ?? squeezed(call.getText());
  const known = new Set(given.flatMap((text) => callsIn(parseScript(text))).map(identity));
  const isAllGiven = (node: ts.Node): node is ts.Statement => {
    const calls = ts.isStatement(node) && !ts.isBlock(node) ? callsIn(node) : [];
    return calls.length > 0 && calls.every((call) => known.has(identity(call)));
  };
  return spliced(text, findAll(parseScript(text), isAllGiven).map(removing));
}

function withOnly(
  roots: readonly ts.Statement[],
  script: ts.SourceFile,
  shared: Wanted['shared'],
): string {
  const kept = new Set(roots);
  const used = new Set<string>();
  for (const statement of kept) {
    for (const name of namesUsedIn(statement)) used.add(name);
    const isNeeded = (name: string): boolean => used.has(name) && !shared?.names.includes(name);
    for (const other of script.statements)
      if (namesDeclaredBy(other).some(isNeeded)) kept.add(other);
  }
  const imports = linksIn(script).flatMap(({ link }) => (ts.isImportDeclaration(link) ? link : []));
  const dropped = script.statements.filter((one) => !kept.has(one) && !ts.isImportDeclaration(one));
  const borrowed = dropped.flatMap(namesDeclaredBy).filter((name) => used.has(name));
  const borrowing =
    borrowed.length > 0 && `import { ${borrowed.join(', ')} } from '${shared?.from}';\n`;
  const splices = [...dropped.map(removing), ...imports.flatMap((link) => pruning(link, used))];
  return (borrowing || '') + spliced(script.text, splices).trimStart();
}

function pruning(link: ts.ImportDeclaration, used: ReadonlySet<string>): Splice[] {
  if (!link.importClause) return [];
  if (!namesUsedIn(link.importClause).some((name) => used.has(name))) return [removing(link)];
  const members = membersOf(link).filter(({ name }) => used.has(name.text));
  return members.length < membersOf(link).length
    ? [replacing(link, withMembers(link, members))]
    : [];
}
