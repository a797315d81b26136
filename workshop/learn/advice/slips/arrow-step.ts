import type { Node } from '@babel/types';
import { Case, Slip } from '../case';
import { all, isFunction, Source } from '../source';

/** A step that has run is an arrow function, and uses `this`. */
export function arrowStep({ work, failure }: Case): Slip | undefined {
  const { steps = [], failedStep = -1 } = failure;
  const place = steps
    .slice(0, failedStep + 1)
    .flatMap(({ definedAt }) => definedAt ?? [])
    .find(({ file, line }) => hasArrowWithThis(work.source(file), line));
  const words = [
    'This step is an arrow function, which has no `this` of its own, so `this` is not the World there. Write it with `function`:',
    '  function (…) { … }',
  ].join('\n');
  return place && { words, place };
}

function hasArrowWithThis(source: Source, line = 0): boolean {
  // Most steps are cleared without parsing their file.
  const opening = source.text
    .split('\n')
    .slice(line - 1)
    .join('\n')
    .split(/\bfunction\b/)[0];
  if (!opening.includes('=>')) return false;
  const hasOwnThis = (node: Node): boolean =>
    isFunction(node) && node.type !== 'ArrowFunctionExpression';
  return source.statements
    .flatMap((statement) => all(statement, 'CallExpression', isFunction))
    .filter(({ loc }) => loc?.start.line === line)
    .flatMap((call) => call.arguments)
    .some(
      (step) =>
        step.type === 'ArrowFunctionExpression' &&
        all(step, 'ThisExpression', hasOwnThis).length > 0,
    );
}
