// The help that both a command and a key in watch mode give. Each returns what to say.

import { join } from 'node:path';
import { Backup, backupsIn, overwrite, restore } from '../branches/backups';
import { Git } from '../branches/git';
import { routeIn } from '../branches/route';
import { Finding } from '../course/advice';
import { Course, Exercise } from '../course/course';
import { starterIn } from '../course/starter';
import { modelAnswer, readState } from '../course/state';
import { Verdict } from '../course/verdict';
import { readIfThere, ROOT } from '../files';
import { Refusal } from '../refusal';
import { comparison } from '../views/terminal/comparison';
import { craftView } from '../views/terminal/craft';
import { exerciseList, nameOf, progressBars } from '../views/terminal/progress';
import { kata, lines, paragraphs } from '../views/terminal/text';
import { craftOf } from './craft/craft';
import { ResultCache } from './result-cache';

/** What a command did to the participant's files, and where they are as they were. */
export interface Rescue {
  readonly done: string;
  readonly backup?: Backup;
}

export function solutionOf(exercise: Exercise): string {
  return comparison(exercise, sourceOf(exercise) ?? '', modelAnswer(ROOT, exercise));
}

export async function listOf(
  course: Course,
  verdict: Verdict,
  typeErrors: readonly Finding[],
): Promise<string> {
  const route = readState(ROOT) ? routeIn(ROOT, course) : course.exercises;
  const ready = course.exercises.filter(
    (exercise) => !route.includes(exercise) && sourceOf(exercise) === modelAnswer(ROOT, exercise),
  );
  return paragraphs(
    progressBars(course, verdict),
    exerciseList(course, verdict, ready, typeErrors),
    craftView(await craftOf(ROOT, course, new ResultCache(ROOT))),
  );
}

export async function reset(git: Git, exercise: Exercise): Promise<Rescue> {
  const starter = await starterIn(ROOT, exercise);
  if (sourceOf(exercise) === starter) return { done: `${exercise.source} is the starter already.` };
  const backup = overwrite(git, `reset ${exercise.id}`, new Map([[exercise.source, starter]]));
  return { done: `${exercise.source} is the starter again.`, backup };
}

export function skip(git: Git, exercise: Exercise): Rescue {
  const answer = modelAnswer(ROOT, exercise);
  if (sourceOf(exercise) === answer) {
    throw new Refusal(
      `${exercise.source} is the model answer already. If it is red, the cause is in an earlier exercise or in a changed spec: "git status" shows what changed.`,
    );
  }
  const backup = overwrite(git, `skip ${exercise.id}`, new Map([[exercise.source, answer]]));
  return {
    done: `Skipped ${nameOf(exercise)}: ${exercise.source} is now the model answer.`,
    backup,
  };
}

/** Goes back to a backup; by default, to this branch's latest. */
export function undo(git: Git, number?: number): Rescue {
  const branch = git.branch() ?? 'HEAD';
  const backup = backupsIn(git).findLast((backup) =>
    number === undefined ? backup.branch === branch : backup.number === number,
  );
  if (!backup)
    throw new Refusal(
      number === undefined
        ? 'There is nothing to undo on this branch.'
        : `There is no backup ${number}. "${kata('undo list')}" shows them.`,
    );
  if (!backup.paths && backup.branch !== branch) {
    throw new Refusal(
      `Backup ${backup.number} is of the branch ${backup.branch}. Switch to it first.`,
    );
  }
  const done = lines(
    `Took back "${backup.before}".`,
    ...(backup.paths ?? []).map((path) => `  ${path} is as it was.`),
  );
  return { done, backup: restore(git, backup) };
}

export function rescueView({ done, backup }: Rescue): string {
  return lines(done, backup && backupNotice(backup));
}

export function backupNotice({ number }: Backup): string {
  return `What you had is safe in backup ${number}. To get it back: ${kata(`undo ${number}`)}`;
}

function sourceOf({ source }: Exercise): string | undefined {
  return readIfThere(join(ROOT, source));
}
