import { diffLines } from 'diff';
import { Exercise } from '../../course/course';
import { stripControls, paint, paragraphs } from './text';

/** The whole of the model answer, as a diff against the participant's file. */
export function comparison({ source }: Exercise, yours: string, answer: string): string {
  const changes = diffLines(stripControls(yours), stripControls(answer));
  const isSame = changes.every(({ added, removed }) => !added && !removed);
  const body = changes.flatMap(({ added, removed, value }) =>
    value
      .replace(/\n$/, '')
      .split('\n')
      .map((line) =>
        added ? paint.green(`+ ${line}`) : removed ? paint.red(`- ${line}`) : `  ${line}`,
      ),
  );
  return paragraphs(
    isSame
      ? `${source} is the model answer:`
      : `${source}    ${paint.red('- yours')}    ${paint.green('+ the model answer')}`,
    body.join('\n'),
  );
}
