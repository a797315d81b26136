// Turns a copy of the solved course into an assignment.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Edition } from '../../branches/update/edition';
import { Exercise } from '../../course/course';
import { deriveStarter } from '../../course/starter';
import { formatState, modelAnswer, STATE_FILE } from '../../course/state';
import { beatsIn } from '../../course/walkthrough';
import { readIfThere, remove, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { isHandedOut, mistakesWithoutEdits, readmeOf } from './contents';
import { Quote, quotesIn, secretOf, withoutQuotes } from './quotes';

export interface LaidOut {
  /** Those of the route whose lesson is typed along, and so gives the answer. */
  readonly typedAlong: readonly Exercise[];
  /** What code, specs and data still have in common with an answer. */
  readonly quotes: readonly Quote[];
}

/** `root` holds the files of `edition`, which `paths` lists, and is changed in place. */
export async function layOutAssignment(
  root: string,
  paths: readonly string[],
  { course, commit }: Edition,
  route: readonly Exercise[],
): Promise<LaidOut> {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const answers = new Map(course.exercises.map((one) => [one, modelAnswer(root, one)]));
  const made = new Map([
    [STATE_FILE, formatState(commit, route, true)],
    ['README.md', readmeOf(route)],
  ]);
  for (const [exercise, answer] of answers) {
    made.set(`${exercise.folder}/mistakes.yaml`, mistakesWithoutEdits(root, exercise));
    if (!route.includes(exercise)) made.set(exercise.solution, answer);
    else {
      const starter = await deriveStarter(exercise, answer);
      made.set(exercise.source, starter).set(exercise.starter, starter);
    }
  }
  const kept = paths.filter((path) => isHandedOut(path, course));
  const files = new Map([...kept.map((path) => [path, read(path)] as const), ...made]);

  const typedAlong = route.filter(
    ({ lesson }) => beatsIn(readIfThere(join(root, lesson)) ?? '').length > 0,
  );
  const solved = course.exercises.map(({ source }) => files.get(source)).join('\n');
  const secrets = route
    .filter((exercise) => !typedAlong.includes(exercise))
    .map((exercise) => secretOf(exercise, answers.get(exercise) ?? '', solved));
  const hidden = secrets.flatMap(({ expressions }) => expressions);
  const quotes: Quote[] = [];
  for (const [path, text] of files) {
    if (path.endsWith('.md')) made.set(path, withoutQuotes(text, hidden));
    else quotes.push(...quotesIn(path, text, secrets));
  }
  refuseCopies(quotes);

  for (const path of paths.filter((path) => !files.has(path))) remove(join(root, path));
  for (const [path, text] of made) writeWhole(join(root, path), text);
  return { typedAlong, quotes };
}

function refuseCopies(quotes: readonly Quote[]): void {
  const copy = quotes.find(({ isCopy }) => isCopy);
  if (!copy) return;
  throw new Refusal(
    `${copy.path} holds most of the answer to ${copy.exercise.id}, and would be handed out. Delete it or move it to ${copy.exercise.folder}, commit, and try again.`,
  );
}
