import { ChangeRequest } from '../../course/change-request';
import { failureView, MARKS } from '../../specs/failure-view';
import { prose } from '../../shared/prose';
import { count, kata, lines, paint, paragraphs, wrap } from '../../shared/text';
import { Craft } from './craft';
import { HandIn } from './hand-in';

/** A line for each kind of work. One that is not begun says how to begin. */
export function craftView({ driven, won, changes, requests }: Craft): string {
  const row = (what: string, done: readonly string[], command: string, of = ''): string => {
    const detail = done.length > 0 ? ` (${done.join(', ')})` : paint.dim(`   ${kata(command)}`);
    return `  ${MARKS[done.length > 0 ? 'passed' : 'not-run']} ${what}: ${done.length}${of}${detail}`;
  };
  return lines(
    paint.bold('The craft'),
    row('Exercises driven test first', driven, 'drive EXERCISE'),
    won && row('Hunts won', won, 'hunt EXERCISE'),
    requests > 0 && row('Change requests done', changes, 'change', ` of ${requests}`),
  );
}

export function requestsView(requests: readonly ChangeRequest[]): string {
  if (requests.length === 0) return 'This course has no change requests.';
  return paragraphs(
    'A customer wants something new, and you write the examples. To start one:',
    lines(...requests.map(({ name }) => `  ${kata(`change ${name}`)}`)),
    'exercises/craft/changes/README.md says which exercises each one needs.',
  );
}

export function startedView(request: ChangeRequest, note: string, made: readonly string[]): string {
  return paragraphs(
    prose(note),
    wrap(`Think of your question, and then unfold the customer's answer in ${request.brief}`),
    lines(
      ...made.map((path) => `Made ${paint.cyan(path)}`),
      !made.includes(request.feature) && `Your examples are in ${paint.cyan(request.feature)}`,
      `When you are done: ${kata(`hand-in ${request.name}`)}`,
    ),
  );
}

export function handInView({ name, feature, folder }: ChangeRequest, result: HandIn): string {
  const refused = (why: string): string => `${MARKS.failed} ${paint.bold(`Not accepted: ${why}.`)}`;
  const again = `hand in again: ${kata(`hand-in ${name}`)}`;
  switch (result.kind) {
    case 'no-examples':
      return lines(refused(`${feature} has no examples yet`), `Write them, and ${again}`);
    case 'own':
    case 'old':
      return paragraphs(
        refused(`${result.kind === 'own' ? 'one of your own examples' : 'an old spec'} fails`),
        failureView(result.failure),
        `Make it pass, and ${again}`,
      );
    case 'customer':
      return paragraphs(
        refused(`${result.passed} of the customer's ${count(result.total, 'example')} pass`),
        failureView(result.failure, [], 'as-typed'),
        lines(
          `Which example were you missing? Add it to ${feature}.`,
          `Make it pass, and ${again}`,
        ),
      );
    case 'accepted':
      return lines(
        `${MARKS.passed} ${paint.bold(`The customer accepts ${name}.`)}`,
        `Your code passes your ${count(result.own, 'example')} and the customer's ${result.total}.`,
        `For another way to do it, see the end of ${folder}/README.md`,
      );
  }
}
