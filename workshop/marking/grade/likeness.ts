// Tells whether one file's program is among someone's code, under other names, comments and layout.

import ts from 'typescript';

/** Below this many nodes of syntax, two people may well write the same, though not with the same names. */
const LEAST_TELLING = 70;

/** The syntax of each declaration, with no types or imports. */
export interface Shape {
  readonly named: readonly string[];
  readonly unnamed: readonly string[];
}

export function shapeOf(...texts: readonly string[]): Shape {
  const statements = texts.flatMap(
    (text) => ts.createSourceFile('code.ts', text, ts.ScriptTarget.Latest).statements,
  );
  const [named, unnamed] = [true, false].map((hasNames) =>
    statements.map((node) => shapeOfNode(node, hasNames)).filter(Boolean),
  );
  return { named, unnamed };
}

/** Whether `code` has all of `file`, in any order and whatever else it has. */
export function isWithin(file: Shape, code: Shape): boolean {
  const kind = file.unnamed.join().split('(').length > LEAST_TELLING ? 'unnamed' : 'named';
  return file[kind].length > 0 && file[kind].every((part) => code[kind].includes(part));
}

function shapeOfNode(node: ts.Node, hasNames: boolean): string {
  const of = (inner: ts.Node): string => shapeOfNode(inner, hasNames);
  if (isNoCode(node)) return '';
  if (ts.isParenthesizedExpression(node)) return of(node.expression);
  if (ts.isBlock(node) && node.statements.length === 1) return of(node.statements[0]);
  // Renaming x turns { x } into { x: across }.
  if (ts.isPropertyAssignment(node)) return of(node.initializer);
  if (ts.isShorthandPropertyAssignment(node) || ts.isBindingElement(node)) return of(node.name);
  const hasText = ts.isLiteralExpression(node) || (hasNames && ts.isIdentifier(node));
  const parts = hasText ? [encodeURIComponent(node.text)] : [];
  ts.forEachChild(node, (child) => void parts.push(of(child)));
  return `${node.kind}(${parts.join('')})`;
}

function isNoCode(node: ts.Node): boolean {
  return [
    ts.isImportDeclaration,
    ts.isInterfaceDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isTypeParameterDeclaration,
    ts.isTypeNode,
    ts.isModifier,
    ts.isEmptyStatement,
  ].some((is) => is(node));
}
