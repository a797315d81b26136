import type { Node } from '@babel/types';
import { Case, Slip } from '../case';
import { placeToEdit } from '../place';
import { all, isFunction, resultsOf } from '../source';

const NEEDS_RESULT =
  /^(map|flatMap|filter|find(Last)?(Index)?|some|every|reduce(Right)?|sort|toSorted|from|Grid)$/;

/** `list.filter((x) => { x > 0; })`, in the function that failed. The compiler lets most such pass. */
export function silentCallback(theCase: Case): Slip | undefined {
  const { file, line = 0 } = placeToEdit(theCase) ?? {};
  if (!file) return undefined;
  const source = theCase.work.source(file);
  // Most files are cleared without being parsed.
  if (!/=>\s*\{|function\s*\(/.test(source.text)) return undefined;
  const holder = source.statementAt(line);
  const calls = holder ? [...all(holder, 'CallExpression'), ...all(holder, 'NewExpression')] : [];
  for (const { callee, arguments: callbacks } of calls) {
    const name = source.textOf(callee.type === 'MemberExpression' ? callee.property : callee);
    const silent = NEEDS_RESULT.test(name) && callbacks.find(isSilent);
    if (!silent) continue;
    return {
      words: `The function that you give to \`${name}\` returns nothing. With \`{ }\` round its body, it needs a \`return\`. Is one missing?`,
      place: { file, line: silent.loc?.start.line },
    };
  }
  return undefined;
}

/** One that assigns, throws or calls a method for its effect may be meant to return nothing. */
function isSilent(node: Node): boolean {
  if (!isFunction(node) || resultsOf(node).length > 0) return false;
  const effects = ['AssignmentExpression', 'UpdateExpression', 'ThrowStatement'] as const;
  const hasEffect =
    effects.some((type) => all(node.body, type).length > 0) ||
    all(node.body, 'Identifier').some(({ name }) => ['push', 'add', 'set'].includes(name));
  return !hasEffect;
}
