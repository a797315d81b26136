// Reads and edits a TypeScript file without running it.

import ts from 'typescript';

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export type Link = ts.ImportDeclaration | ts.ExportDeclaration;

const parsed = new Map<string, ts.SourceFile>();

/** A migration looks into the same files many times over, so each is parsed once. */
export function parseScript(text: string, path = 'script.ts'): ts.SourceFile {
  const key = `${path}\n${text}`;
  const script = parsed.get(key) ?? ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  parsed.set(key, script);
  return script;
}

export function spliced(text: string, splices: readonly Splice[]): string {
  return splices
    .toSorted((a, b) => b.start - a.start)
    .reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), text);
}

export function replacing(node: ts.Node, text: string): Splice {
  return { start: node.getStart(), end: node.end, text };
}

/** With the comments and blank lines above it. */
export function removing({ pos, end }: ts.Node): Splice {
  return { start: pos, end, text: '' };
}

/** The outermost nodes of a kind. */
export function findAll<T extends ts.Node>(top: ts.Node, is: (node: ts.Node) => node is T): T[] {
  if (is(top)) return [top];
  const found: T[] = [];
  top.forEachChild((child) => void found.push(...findAll(child, is)));
  return found;
}

export function namesUsedIn(node: ts.Node): string[] {
  return findAll(node, ts.isIdentifier)
    .filter((name) => !(ts.isPropertyAccessExpression(name.parent) && name.parent.name === name))
    .map(({ text }) => text);
}

export function namesDeclaredBy(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => namesUsedIn(name));
  const { name } = statement as ts.DeclarationStatement;
  return name && ts.isIdentifier(name) ? [name.text] : [];
}

export function namesExportedBy(statement: ts.Statement): string[] {
  if (ts.isExportDeclaration(statement))
    return statement.exportClause ? membersOf(statement).map(({ name }) => name.text) : ['*'];
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : [];
  const isExported = modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
  return isExported ? namesDeclaredBy(statement) : [];
}

export function exportsOf(text: string): string[] {
  return parseScript(text).statements.flatMap(namesExportedBy);
}

/** The imports and exports, each with the module that it names. */
export function linksIn({ statements }: ts.SourceFile): { link: Link; from: string }[] {
  return statements
    .filter((statement) => ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))
    .flatMap((link) =>
      link.moduleSpecifier && ts.isStringLiteral(link.moduleSpecifier)
        ? { link, from: link.moduleSpecifier.text }
        : [],
    );
}

/** What stands between a link's braces. */
export function membersOf(link: Link): readonly ts.ImportOrExportSpecifier[] {
  const list = ts.isImportDeclaration(link) ? link.importClause?.namedBindings : link.exportClause;
  return list && 'elements' in list ? list.elements : [];
}

/** The link's text, with other members between its braces. */
export function withMembers(link: Link, members: readonly ts.Node[]): string {
  const names = members.map((member) => member.getText()).join(', ');
  return link.getText().replace(/\{[^}]*\}/, () => `{ ${names} }`);
}

/** Whether the second version still has every import and every name that the first has. */
export function keepsItsNames(before: string, after: string): boolean {
  const [old, now] = [parseScript(before), parseScript(after)].map((script) => [
    ...script.statements.flatMap(namesDeclaredBy),
    ...linksIn(script).flatMap(({ link, from }) => [from, ...namesUsedIn(link)]),
  ]);
  return old.every((name) => now.includes(name));
}

/** What some text says, however it is laid out. */
export function squeezed(text: string): string {
  return text.replace(/[\s;,]/g, '').replaceAll('"', "'");
}
