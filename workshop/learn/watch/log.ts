// Watch mode with no terminal to take over: each verdict is printed after the last.

import { Exercise, loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { Screens, Situation } from '../screen/screens';
import { likelySpecs } from './focus';
import { Watcher } from './watcher';
import { onlyPlan } from '../../specs/run-course';
import { runOwnFirst } from '../test/own-first';
import { tally } from '../screen/progress';
import { textOf } from '../screen/screen';
import { kata, messageOf, paragraphs } from '../../shared/text';
import { untilInterrupted } from './interrupt';
import { print, warn } from '../../shared/print';

export async function watchAsLog(json: boolean, only?: Exercise): Promise<void> {
  const setting = { skip: `To skip it: ${kata('skip')}`, isPartial: only !== undefined };
  const watcher = new Watcher(ROOT, {
    onError: (error) => warn(messageOf(error)),
    async onTurn({ runner, signal, isCurrent }) {
      const course = loadCourse(ROOT);
      const verdict = await runOwnFirst(runner, course, { signal, ...(only && onlyPlan(only)) });
      const situation = { course, verdict, inHand: only, setting, signal };
      if (isCurrent()) (json ? printJson : printPage)(screens, situation);
      return likelySpecs(course, verdict, only);
    },
  });
  const screens = new Screens(ROOT, watcher.cache);
  watcher.runAgain();
  await untilInterrupted();
  await Promise.all([watcher.close(), screens.close()]);
}

/** A verdict gets a second line only if its advice has had to be corrected. */
function printJson(screens: Screens, situation: Situation): void {
  const { now, complete } = screens.json(situation);
  print(now);
  void complete((line) => line !== now && print(line));
}

function printPage(screens: Screens, situation: Situation): void {
  const { now, complete } = screens.build(situation);
  print(`${paragraphs('─'.repeat(60), textOf(now), tally(situation.verdict))}\n`);
  const printed = new Set(now.rest);
  void complete(({ rest }) => {
    for (const part of rest.filter((part) => !printed.has(part))) {
      printed.add(part);
      print(`${part}\n`);
    }
  });
}
