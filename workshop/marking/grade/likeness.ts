// Tells whether two files are one program under other names, comments and layout.

import ts from 'typescript';

/** Below this many nodes of syntax, two people may well write the same. 03 Turns has 50. */
const LEAST_TELLING = 70;

/** Whether `code` is `answer` in disguise, and the answer is too long for that to be chance. */
export function isDisguised(code: string, answer: string): boolean {
  const shape = shapeOf(answer);
  return shape.split('(').length > LEAST_TELLING && shapeOf(code) === shape;
}

/** The syntax of a file, with no names, types or imports, and its declarations in any order. */
export function shapeOf(text: string): string {
  const { statements } = ts.createSourceFile('code.ts', text, ts.ScriptTarget.Latest);
  return statements.map(shapeOfNode).sort().join('');
}

function shapeOfNode(node: ts.Node): string {
  if (isNoCode(node)) return '';
  if (ts.isParenthesizedExpression(node)) return shapeOfNode(node.expression);
  if (ts.isBlock(node) && node.statements.length === 1) return shapeOfNode(node.statements[0]);
  // Renaming x turns { x } into { x: across }.
  if (ts.isPropertyAssignment(node)) return shapeOfNode(node.initializer);
  if (ts.isShorthandPropertyAssignment(node) || ts.isBindingElement(node))
    return shapeOfNode(node.name);
  const parts = ts.isLiteralExpression(node) ? [encodeURIComponent(node.text)] : [];
  ts.forEachChild(node, (child) => void parts.push(shapeOfNode(child)));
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
