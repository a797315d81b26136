// Watch mode with no terminal to take over: each verdict is printed after the last.

import { Exercise } from '../../course/course';
import { Screens, Situation } from '../screen/screens';
import { Workspace } from '../workspace';
import { likelySpecs } from './focus';
import { untilInterrupted } from './terminal';
import { Watcher } from './watcher';
import { onlyPlan } from '../../specs/run-course';
import { runOwnFirst } from '../test/own-first';
import { tally } from '../screen/progress';
import { textOf } from '../screen/screen';
import { kata, messageOf, paragraphs } from '../../shared/text';
import { print, warn } from '../../shared/print';

export async function watchAsLog(root: string, json: boolean, only?: Exercise): Promise<void> {
  const setting = { skip: `To skip it: ${kata('skip')}`, isPartial: only !== undefined };
  const workspace = new Workspace(root);
  const screens = new Screens(root, workspace.cache);
  const watcher = new Watcher(workspace, {
    onError: (error) => warn(messageOf(error)),
    async onTurn({ snapshot, signal, isCurrent }) {
      const { course, runner } = workspace;
      const plan = { snapshot, signal, ...(only && onlyPlan(only)) };
      const verdict = await runOwnFirst(runner, course, plan);
      const situation = { course, verdict, inHand: only, setting, signal };
      if (isCurrent()) (json ? printJson : printPage)(screens, situation);
      return likelySpecs(course, verdict, only);
    },
  });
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
