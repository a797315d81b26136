// The help that both a command and a key in watch mode give. Each returns what to say.

import { Backup } from '../../branches/backups/backups';
import { Git } from '../../branches/git/git';
import { overwrite } from '../../branches/backups/transaction';
import { Exercise } from '../../course/course';
import { specsOf } from '../../course/specs';
import { starterIn } from '../../course/starter';
import { modelAnswer } from '../../course/state';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { projectFiles } from '../../specs/snapshot';
import { forgetHints } from './hints';
import { comparison } from '../screen/comparison';
import { nameOf } from '../screen/progress';
import { kata, lines } from '../../shared/text';

/** What a command did to the participant's files, and where they are as they were. */
export interface Rescue {
  readonly done: string;
  readonly backup?: Backup;
}

export function solutionOf(root: string, exercise: Exercise): string {
  return comparison(
    exercise,
    readIfThere(root, exercise.source) ?? '',
    modelAnswer(root, exercise),
  );
}

/** Their examples go too, so that driving starts afresh. */
export async function reset(git: Git, ...exercises: readonly Exercise[]): Promise<Rescue> {
  const texts = new Map<string, string | undefined>();
  for (const exercise of exercises) {
    const starter = await starterIn(git.root, exercise);
    if (readIfThere(git.root, exercise.source) !== starter) texts.set(exercise.source, starter);
  }
  const done = exercises.map(
    ({ source }) => `${source} is the starter ${texts.has(source) ? 'again' : 'already'}.`,
  );
  const examples = exercises.flatMap((exercise) => examplesIn(git.root, exercise));
  for (const path of examples) texts.set(path, undefined);
  const command = `reset ${exercises.length === 1 ? exercises[0].id : exercises.map(({ number }) => number).join(' ')}`;
  const backup = texts.size > 0 ? overwrite(git, command, texts) : undefined;
  for (const exercise of exercises) forgetHints(git.root, exercise);
  return { done: lines(...done, ...examples.map((path) => `${path} is put aside.`)), backup };
}

/** The files of specs that the participant has made for an exercise. */
export function examplesIn(root: string, exercise: Exercise): string[] {
  const paths = projectFiles(root);
  const { features, tests } = specsOf(exercise, paths);
  const own = [...features, ...tests].filter(
    (path) => path !== exercise.feature && /[.-]mine\b[^/]*$/.test(path),
  );
  return [...paths.filter((path) => path === exercise.sheet), ...own];
}

export function skip(git: Git, exercise: Exercise): Rescue {
  const answer = modelAnswer(git.root, exercise);
  if (readIfThere(git.root, exercise.source) === answer) {
    throw new Refusal(
      `${exercise.source} is the model answer already. If it is red, the cause is in an earlier exercise or in a changed spec: "git status" shows what changed.`,
    );
  }
  return {
    done: `Skipped ${nameOf(exercise)}: ${exercise.source} is now the model answer.`,
    backup: putInAnswers(git, `skip ${exercise.id}`, [exercise]),
  };
}

export function putInAnswers(git: Git, command: string, exercises: readonly Exercise[]): Backup {
  const answers = exercises.map((one) => [one.source, modelAnswer(git.root, one)] as const);
  return overwrite(git, command, new Map(answers));
}

export function rescueView({ done, backup }: Rescue): string {
  return lines(done, backup && backupNotice(backup));
}

export function backupNotice({ number }: Backup): string {
  return `What you had is safe in backup ${number}. To get it back: ${kata(`undo ${number}`)}`;
}
