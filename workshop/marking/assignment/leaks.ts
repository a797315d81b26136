import ts from 'typescript';

/** Anything shorter, such as `x + 1`, may stand in a doc comment without giving much away. */
const SHORTEST_LEAK = 16;

/** The expressions of a model answer's statements that its starter still shows, in code or in comments. */
export function leaksIn(starter: string, answer: string): string[] {
  return quotedIn(starter, expressionsOf(answer));
}

/** Those of `expressions` that a text has, however it is laid out. */
export function quotedIn(text: string, expressions: readonly string[]): string[] {
  const whole = bare(text);
  return expressions.filter((expression) => whole.includes(bare(expression)));
}

export function expressionsOf(answer: string): string[] {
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
  return [...new Set(expressions)].filter((text) => bare(text).length >= SHORTEST_LEAK);
}

function bare(text: string): string {
  return text.replace(/^\s*\*/gm, '').replace(/\s/g, '');
}
