// Watch mode with no terminal to take over: each verdict is printed after the last.

import { once } from 'node:events';
import { adviceOn } from '../../course/advice';
import { readState } from '../../course/state';
import { headlineOf, verdictJson } from '../../course/verdict';
import { ROOT } from '../../files';
import { TypeChecker } from '../../runner/type-check';
import { Watcher } from '../../runner/watcher';
import { tally } from '../../views/terminal/progress';
import { finishedScreen, redScreen, typeErrorsView } from '../../views/terminal/screen';
import { kata, paragraphs } from '../../views/terminal/text';

export async function watchAsLog(json: boolean): Promise<void> {
  const types = new TypeChecker(ROOT);
  const watcher = new Watcher(ROOT, {
    onRun: () => undefined,
    onError: (error) => console.error(error instanceof Error ? error.message : error),
    onVerdict(course, verdict, isCurrent) {
      if (json) return console.log(verdictJson(verdict));
      const screen = headlineOf(verdict)
        ? redScreen(course, verdict, adviceOn(ROOT, course, verdict), {
            skip: `To skip it: ${kata('skip')}`,
          })
        : finishedScreen(course, verdict, !readState(ROOT));
      console.log(`${paragraphs('─'.repeat(60), screen, tally(verdict))}\n`);
      void types
        .errors()
        .then(
          (errors) =>
            isCurrent() && errors.length > 0 && console.log(`${typeErrorsView(errors)}\n`),
        );
    },
  });
  watcher.runAgain();
  await untilInterrupted();
  await Promise.all([watcher.close(), types.close()]);
}

export function untilInterrupted(): Promise<unknown> {
  return Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
}
