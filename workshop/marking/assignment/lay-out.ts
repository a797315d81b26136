// Turns a copy of the solved course into an assignment.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Edition } from '../../branches/update/edition';
import { Exercise } from '../../course/course';
import { deriveStarter } from '../../course/starter';
import { formatState, modelAnswer, STATE_FILE } from '../../course/state';
import { beatsIn } from '../../course/walkthrough';
import { remove, writeWhole } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { handedOut, mistakesWithoutEdits, readmeOf } from './contents';
import { firstHints, withoutDeadLinks } from './pages';
import { Quote, quotesIn, secretOf, withoutQuotes } from './quotes';

export interface LaidOut {
  /** Those of the route whose lesson is typed along, and so gives the answer. */
  readonly typedAlong: readonly Exercise[];
  /** What code, specs and data still have in common with an answer. */
  readonly quotes: readonly Quote[];
}

/** What becomes of each exercise. Any other is withheld: only its starter is there, for the steps to import. */
export interface Contents {
  readonly route: readonly Exercise[];
  readonly solved: readonly Exercise[];
  /** Those of an earlier route, which stay unsolved and no longer count. */
  readonly earlier: readonly Exercise[];
}

/** `root` holds the files of `edition`, which `paths` lists, and is changed in place. */
export async function layOutAssignment(
  root: string,
  paths: readonly string[],
  { course, commit }: Edition,
  { route, solved, earlier }: Contents,
): Promise<LaidOut> {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const answers = new Map(course.exercises.map((one) => [one, modelAnswer(root, one)]));
  const shown = [...route, ...solved, ...earlier];
  const hidden = course.exercises.filter((exercise) => !solved.includes(exercise));
  const made = new Map([
    [STATE_FILE, formatState(commit, route, true)],
    ['README.md', readmeOf(route)],
  ]);
  for (const [exercise, answer] of answers) {
    const { folder, source, solution, starter, hints } = exercise;
    if (hidden.includes(exercise)) made.set(source, await deriveStarter(exercise, answer));
    if (!shown.includes(exercise)) continue;
    made.set(`${folder}/mistakes.yaml`, mistakesWithoutEdits(root, exercise));
    if (solved.includes(exercise)) made.set(solution, answer);
    else made.set(starter, made.get(source) ?? '');
    if (hidden.includes(exercise) && paths.includes(hints))
      made.set(hints, firstHints(read(hints)));
  }
  const kept = handedOut(paths, course, shown);
  const files = new Map([...kept.map((path) => [path, read(path)] as const), ...made]);

  const typedAlong = hidden.filter(({ lesson }) => beatsIn(files.get(lesson) ?? '').length > 0);
  const code = course.exercises.map(({ source }) => files.get(source)).join('\n');
  const secrets = hidden
    .filter((exercise) => !typedAlong.includes(exercise))
    .map((exercise) => secretOf(exercise, answers.get(exercise) ?? '', code));
  const expressions = secrets.flatMap(({ expressions }) => expressions);
  const quotes: Quote[] = [];
  for (const [path, text] of files) {
    if (path.endsWith('.md'))
      made.set(path, withoutDeadLinks(path, withoutQuotes(text, expressions), [...files.keys()]));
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
