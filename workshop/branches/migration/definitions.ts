// Finds the steps, parameter types, hooks and tests that a file defines, without running it.

import ts from 'typescript';
import { findAll } from './script';

const STEP = /^(Given|When|Then|defineStep)$/;
const OTHER = /^((Before|After)(All|Step)?|defineParameterType|setWorldConstructor|test|it)$/;

export interface TypeDefinition {
  readonly name: ts.StringLiteralLike;
  /** Undefined if it is worked out when the file runs. */
  readonly regexp?: RegExp;
}

export function callsIn(top: ts.Node): ts.CallExpression[] {
  return findAll(top, (node): node is ts.CallExpression => {
    if (!ts.isCallExpression(node) || !ts.isExpressionStatement(node.parent)) return false;
    const [name] = node.expression.getText().split(/\W/);
    return STEP.test(name) || OTHER.test(name);
  });
}

/** The literal that gives a step's wording. */
export function wordingOf(call: ts.CallExpression): ts.LiteralExpression | undefined {
  const [first] = call.arguments;
  const isLiteral =
    first && (ts.isStringLiteralLike(first) || ts.isRegularExpressionLiteral(first));
  return STEP.test(call.expression.getText()) && isLiteral ? first : undefined;
}

export function typeOf(call: ts.CallExpression): TypeDefinition | undefined {
  if (call.expression.getText() !== 'defineParameterType') return undefined;
  const [name, regexp] = ['name', 'regexp'].map(
    (key) =>
      findAll(call, ts.isPropertyAssignment).find(({ name }) => name.getText() === key)
        ?.initializer,
  );
  if (!name || !ts.isStringLiteralLike(name)) return undefined;
  const isLiteral = regexp && ts.isRegularExpressionLiteral(regexp);
  return { name, regexp: isLiteral ? regexpOf(regexp) : undefined };
}

/** What Cucumber allows only one definition of. */
export function keyOf(call: ts.CallExpression): string | undefined {
  const type = typeOf(call);
  return type ? `{${type.name.text}}` : wordingOf(call)?.text;
}

export function regexpOf({ text }: ts.LiteralExpression): RegExp {
  return new RegExp(text.slice(1, text.lastIndexOf('/')));
}
