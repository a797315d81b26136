// Watch mode with no terminal to take over: each verdict is printed after the last.

import { Exercise, loadCourse } from '../../course/course';
import { verdictJson } from '../../course/verdict';
import { ROOT } from '../../files';
import { Screens } from '../../practice/screens';
import { likelySpecs } from '../../practice/watch/focus';
import { Watcher } from '../../practice/watch/watcher';
import { onlyPlan, runCourse } from '../../specs/run-course';
import { tally } from '../../views/terminal/progress';
import { kata, messageOf, paragraphs } from '../../views/terminal/text';
import { untilInterrupted } from './interrupt';

export async function watchAsLog(json: boolean, only?: Exercise): Promise<void> {
  const setting = { skip: `To skip it: ${kata('skip')}`, isPartial: only !== undefined };
  const watcher = new Watcher(ROOT, {
    onError: (error) => console.error(messageOf(error)),
    async onTurn({ runner, signal, isCurrent }) {
      const course = loadCourse(ROOT);
      const verdict = await runCourse(runner, course, { signal, ...(only && onlyPlan(only)) });
      if (isCurrent() && json) console.log(verdictJson(verdict));
      else if (!signal.aborted) {
        const { now, later } = screens.build({ course, verdict, inHand: only, setting });
        console.log(`${paragraphs('─'.repeat(60), now, tally(verdict))}\n`);
        for (const part of later)
          void part.then((text) => text && !signal.aborted && console.log(`${text}\n`));
      }
      return likelySpecs(course, verdict, only);
    },
  });
  const screens = new Screens(ROOT, watcher.cache);
  watcher.runAgain();
  await untilInterrupted();
  await Promise.all([watcher.close(), screens.close()]);
}
