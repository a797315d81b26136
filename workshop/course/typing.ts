// Types a block of code from a page into a file, as a reader would.

import { diffLines } from 'diff';
import ts from 'typescript';

/** One statement at the top of a file. */
interface Part {
  /** The name that it declares, the module that it imports, or else its code. */
  readonly name: string;
  /** The comments above it. */
  readonly comment: string;
  readonly code: string;
  readonly node: ts.Statement;
}

interface Listing {
  /** The comment at the top, which belongs to no statement. */
  readonly opening: string;
  readonly parts: readonly Part[];
}

/** What a file declares, by name, without the comments above and without its imports. */
export function declarationsIn(text: string): Map<string, string> {
  const declarations = listingOf(text).parts.filter((part) => !isImport(part));
  return new Map(declarations.map(({ name, code }) => [name, code]));
}

/**
 * A declaration takes the place of the one with its name, and an import of the one from its module.
 * A new function goes at the end, and anything else that is new above the first function.
 */
export function typedInto(source: string, block: string): string {
  const { opening, parts } = listingOf(source);
  return textOf({ opening, parts: listingOf(block).parts.reduce(withPart, [...parts]) });
}

/**
 * Drops the imports and helpers that nothing uses any more. What the model answer has too is put in
 * the model answer's order, and gets its comment once the code is the same.
 */
export function tidied(source: string, answer: string): string {
  const { opening, parts } = listingOf(source);
  const model = listingOf(answer).parts;
  const isHelper = ({ name, code }: Part): boolean => /^\w+$/.test(name) && !/^export /.test(code);
  const kept = usedBy(
    parts.filter((part) => !isImport(part) && !isHelper(part)),
    parts,
  );
  const known = model.flatMap(({ name, code, comment }) =>
    kept
      .filter((part) => part.name === name)
      .map((part) => (part.code === code ? { ...part, comment } : part)),
  );
  const others = kept.filter(({ name }) => !model.some((part) => part.name === name));
  return textOf({ opening, parts: others.reduce(withPart, known) });
}

/** A block, with the imports and helpers that it uses from `source` and that `theirs` lacks. */
export function withWhatItNeeds(block: string, source: string, theirs: string): string {
  const [typed, own] = [block, theirs].map(declarationsIn);
  const parts = listingOf(source).parts.filter(({ name }) => typed.has(name) || !own.has(name));
  const roots = parts.filter(({ name }) => typed.has(name));
  const imported = listingOf(theirs).parts.filter(isImport).flatMap(wordsOf);
  const needed = usedBy(roots, parts).flatMap((part) => {
    if (!ts.isImportDeclaration(part.node)) return [part];
    const lacking = wordsOf(part).filter((word) => !imported.includes(word));
    return narrowed(part, part.node, new Set(lacking));
  });
  return textOf({ opening: '', parts: needed.map((part) => ({ ...part, comment: '' })) });
}

/** The least that has to be typed into one version of a file to make the next. */
export function blockBetween(before: string, after: string): string {
  const old = new Set(listingOf(before).parts.map(({ code }) => code));
  const changed = listingOf(after).parts.filter(({ code }) => !old.has(code));
  return textOf({ opening: '', parts: changed.map((part) => ({ ...part, comment: '' })) });
}

/** The lines that are new or changed, less blank lines and comments. */
export function linesAdded(before: string, after: string): string[] {
  const code = (text: string): string => text.replace(/^\s*(\/\/.*|\/\*[^]*?\*\/)?\n/gm, '');
  return diffLines(code(before), code(after))
    .filter(({ added }) => added)
    .flatMap(({ value }) => value.trimEnd().split('\n'));
}

function listingOf(text: string): Listing {
  const { statements } = ts.createSourceFile('code.ts', text, ts.ScriptTarget.Latest, true);
  const [opening = ''] = /^[^]*\n\n/.exec(text.slice(0, statements.at(0)?.getStart())) ?? [];
  const parts = statements.map((node) => ({
    name: nameOf(node)?.getText() ?? node.getText(),
    comment: text.slice(Math.max(node.pos, opening.length), node.getStart()).trim(),
    code: node.getText(),
    node,
  }));
  return { opening: opening.trim(), parts };
}

function textOf({ opening, parts }: Listing): string {
  const written = ({ comment, code }: Part): string => (comment ? `${comment}\n${code}` : code);
  const imports = parts.filter(isImport).map(written).join('\n');
  const paragraphs = [opening, imports, ...parts.filter((part) => !isImport(part)).map(written)];
  return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}

function withPart(parts: Part[], part: Part): Part[] {
  const old = parts.findIndex(({ name }) => name === part.name);
  if (old >= 0) return parts.with(old, { ...part, comment: part.comment || parts[old].comment });
  const isLater = (other: Part): boolean =>
    isImport(part) ? isImport(other) && other.name > part.name : runsLater(other);
  const next = runsLater(part) ? -1 : parts.findIndex(isLater);
  return parts.toSpliced(next < 0 ? parts.length : next, 0, part);
}

function runsLater({ node }: Part): boolean {
  return ts.isFunctionDeclaration(node) || ts.isExpressionStatement(node);
}

function isImport({ node }: Part): boolean {
  return ts.isImportDeclaration(node);
}

function wordsOf({ name, code }: Part): string[] {
  return code.replace(name, '').match(/\w+/g) ?? [];
}

function nameOf(node: ts.Statement): ts.Node | undefined {
  if (ts.isImportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isVariableStatement(node)) return node.declarationList.declarations[0].name;
  const isNamed =
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node);
  return isNamed ? node.name : undefined;
}

/** Some of a file's parts, with all that they lead to. */
function usedBy(roots: readonly Part[], parts: readonly Part[]): Part[] {
  const used = new Set(roots);
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && isReference(node)) names.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const { node } of used) {
    visit(node);
    for (const part of parts) if (names.has(part.name)) used.add(part);
  }
  return parts.flatMap((part) => {
    if (ts.isImportDeclaration(part.node)) return narrowed(part, part.node, names);
    return used.has(part) ? [part] : [];
  });
}

function isReference(identifier: ts.Identifier): boolean {
  const { parent } = identifier;
  return (
    ts.isShorthandPropertyAssignment(parent) || !('name' in parent && parent.name === identifier)
  );
}

function narrowed(part: Part, node: ts.ImportDeclaration, names: ReadonlySet<string>): Part[] {
  const bindings = node.importClause?.namedBindings;
  if (!bindings || !ts.isNamedImports(bindings)) return [part];
  const used = bindings.elements.filter(({ name }) => names.has(name.text));
  if (used.length === bindings.elements.length) return [part];
  const list = `{ ${used.map((element) => element.getText()).join(', ')} }`;
  return used.length > 0
    ? [{ ...part, code: node.getText().replace(bindings.getText(), list) }]
    : [];
}
