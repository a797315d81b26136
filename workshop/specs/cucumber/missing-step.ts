// A step that reads a field of the World before any step has set it lacks a `Given`. The steps'
// own text tells which ones set that field.

import { readFileSync } from 'node:fs';
import { StepDefinition, TestStepFinished } from '@cucumber/messages';
import { Query } from '@cucumber/query';
import { projectPath } from '../../guard/inside/modules';
import { Fault } from '../progress';

/** The course's steps never read a field that may rightly be unset. A participant's own may. */
const GIVEN_STEPS = /^features\/[^/]+\/steps\//;
const MOST_OFFERED = 3;

let testStepId = '';
let firstUnset: { readonly field: string; readonly testStepId: string } | undefined;

export function watchWorld(world: object): void {
  firstUnset = undefined;
  const behind = new Proxy(Object.create(Object.getPrototypeOf(world)), {
    get(inherited, field, receiver) {
      if (typeof field === 'string' && testStepId && !(field in inherited))
        firstUnset ??= { field, testStepId };
      return Reflect.get(inherited, field, receiver);
    },
  });
  Object.setPrototypeOf(world, behind);
}

/** Only what a step itself reads counts. */
export function inStep(id = ''): void {
  testStepId = id;
}

/** The `fault` of a failed scenario, put down to the step that it lacks. */
export function missingStep(
  query: Query,
  finished: TestStepFinished,
  fault: Fault,
): Fault | undefined {
  if (!firstUnset || finished.testStepResult.status !== 'FAILED') return undefined;
  const reader = query.findTestStepBy({ ...finished, testStepId: firstUnset.testStepId });
  const definition = reader && query.findUnambiguousStepDefinitionBy(reader);
  const offers = stepsThatSet(firstUnset.field, query.findAllStepDefinitions());
  if (!definition || offers.length === 0) return undefined;
  const list = offers.map((offer) => `  ${offer}`).join('\n');
  if (!GIVEN_STEPS.test(fileOf(definition))) {
    const question = `\`this.${firstUnset.field}\` was read before it was set. Is a step missing, such as:`;
    const message = `${fault.problem.message}\n\n${question}\n\n${list}`;
    return { ...fault, problem: { ...fault.problem, message } };
  }
  const message = `This step needs another before it, such as:\n\n${list}`;
  return {
    problem: { kind: 'wrong', fault: 'missing-step', message, trace: [] },
    failedStep: query
      .findPickleBy(finished)
      ?.steps.findIndex(({ id }) => id === reader.pickleStepId),
  };
}

/** Those that set it without reading it first, as they would be typed. */
function stepsThatSet(field: string, definitions: readonly StepDefinition[]): string[] {
  const mention = new RegExp(`\\bthis\\.${field.replace(/\W/g, '')}\\b`);
  const offers = definitions.flatMap((definition) => {
    const code = codeOf(definition);
    const keyword = /^(Given|When)\b/.exec(code)?.[0];
    const statement = code.split(';').find((part) => mention.test(part)) ?? '';
    const [, after = '', ...reads] = statement.split(mention);
    const wording = definition.pattern.source.replace(/\{\w*\}/g, '…');
    return keyword && after.startsWith(' = ') && reads.length === 0 ? `${keyword} ${wording}` : [];
  });
  return offers.sort().slice(0, MOST_OFFERED);
}

/** From its first line up to the next line that starts a statement at the margin. */
function codeOf(definition: StepDefinition): string {
  const { uri = '', location } = definition.sourceReference;
  const lines = readFileSync(uri, 'utf8').split('\n');
  return lines
    .slice((location?.line ?? 1) - 1)
    .join('\n')
    .split(/\n(?=\w)/)[0];
}

function fileOf({ sourceReference }: StepDefinition): string {
  return projectPath(sourceReference.uri ?? '');
}
