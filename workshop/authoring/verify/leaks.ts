import ts from 'typescript';

/** Anything shorter, such as `x + 1`, may stand in a doc comment without giving much away. */
const SHORTEST_LEAK = 16;

/** The expressions of a model answer's statements that its starter still shows, in code or in comments. */
export function leaksIn(starter: string, answer: string): string[] {
  const bare = (text: string): string => text.replace(/^\s*\*/gm, '').replace(/\s/g, '');
  const expressions: string[] = [];
  const visit = (node: ts.Node): void => {
    const expression = ts.isVariableDeclaration(node)
      ? node.initializer
      : ts.isReturnStatement(node) || ts.isExpressionStatement(node) || ts.isIfStatement(node)
        ? node.expression
        : undefined;
    if (expression) expressions.push(expression.getText());
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('answer.ts', answer, ts.ScriptTarget.Latest, true));
  return expressions.filter(
    (text) => bare(text).length >= SHORTEST_LEAK && bare(starter).includes(bare(text)),
  );
}
