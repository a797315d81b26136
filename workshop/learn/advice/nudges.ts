// A known mistake's nudge is earned by code that shows its symptom, and is more than a first move.

import type { Function as FunctionNode, Node } from '@babel/types';
import { isCatcher } from '../../course/mistakes';
import { symptomOf } from '../../course/symptom';
import { Case } from './case';
import { all, resultsOf } from './source';

export function earnedNudges(theCase: Case): string[] {
  const { work, exercise, failure } = theCase;
  const symptom = symptomOf(failure);
  if (!exercise || !symptom || !work.isTheirs(exercise.source)) return [];
  const nudges = work
    .mistakesOf(exercise)
    .filter((mistake) => isCatcher(mistake, failure) && mistake.symptom === symptom)
    .map(({ nudge }) => nudge);
  return nudges.length === 0 || isOnTheWay(theCase, exercise.source) ? [] : [...new Set(nudges)];
}

/** Whether the function that failed is a constant, or half written. */
function isOnTheWay(theCase: Case, file: string): boolean {
  const { work, failure } = theCase;
  const name = failure.used?.find((use) => use.file === file)?.name;
  const written = name && work.source(file).functionNamed(name);
  if (!written) return false;
  return (
    resultsOf(written).length === 0 ||
    isConstant(written) ||
    all(written, 'Identifier').some(({ name }) => name === 'NotImplemented') ||
    (endsInFixedAnswer(written) && givesOneAnswerForSeveral(theCase, name))
  );
}

/** It looks at no parameter, or all that it does is to return one fixed thing, or a parameter. */
function isConstant(written: FunctionNode): boolean {
  const namesIn = (node: Node): string[] => all(node, 'Identifier').map(({ name }) => name);
  const [parameters, used] = [written.params.flatMap(namesIn), namesIn(written.body)];
  const [only, ...others] = resultsOf(written);
  const isBare = written.body.type !== 'BlockStatement' || written.body.body.length === 1;
  return (
    (parameters.length > 0 && !used.some((name) => parameters.includes(name))) ||
    (others.length === 0 && (isFixed(only) || (isBare && only.type === 'Identifier')))
  );
}

function endsInFixedAnswer(written: FunctionNode): boolean {
  const [last, ...earlier] = resultsOf(written).reverse();
  // `a ? x : y` at the end chooses between the last two cases, unless it is all that there is.
  if (last.type === 'ConditionalExpression')
    return earlier.length === 0 && isFixed(last.consequent) && isFixed(last.alternate);
  // After real answers, `undefined` is how a finished function says that there is none.
  return isFixed(last) && (last.type !== 'Identifier' || earlier.every(isFixed));
}

/** The sign of a `return` that stands in for the cases still to be written. */
function givesOneAnswerForSeveral({ failure, failures }: Case, name: string): boolean {
  const alike = failures.filter(
    ({ problem, used }) =>
      problem.actual === failure.problem.actual && used?.some((use) => use.name === name),
  );
  return new Set(alike.map(({ problem }) => problem.expected)).size > 1;
}

/** Such as `0`, `'blocked'`, `Turn.Left` or `{ x: 0, y: 0 }`. */
function isFixed(node: Node | null): boolean {
  switch (node?.type) {
    case 'Identifier':
      return node.name === 'undefined';
    case 'MemberExpression':
      return !node.computed && node.object.type === 'Identifier' && /^[A-Z]/.test(node.object.name);
    case 'UnaryExpression':
      return isFixed(node.argument);
    case 'ArrayExpression':
      return node.elements.every(isFixed);
    case 'ObjectExpression':
      return node.properties.every(
        (field) => field.type === 'ObjectProperty' && isFixed(field.value),
      );
    default:
      return /^(Numeric|String|Boolean|Null)Literal$/.test(node?.type ?? '');
  }
}
