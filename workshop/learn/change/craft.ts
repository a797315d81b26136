// Works out from a participant's files what they have done of the craft. Nothing of it is stored.

import { changeRequests } from '../../course/change-request';
import { Exercise } from '../../course/course';
import { huntedMistakes } from '../../course/mistakes';
import { SpecFiles } from '../../course/specs';
import { hasModelAnswer, isAssignment, modelAnswer } from '../../course/state';
import { isRed } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { hunt } from '../test-first/hunt';
import { examplesOf } from '../test-first/examples';
import { readerOf, targetIn } from '../test-first/on-disk';
import { Workspace } from '../workspace';
import { handIn, isStarted } from './hand-in';

/** Exercises by number, and change requests by name. */
export interface Craft {
  readonly driven: readonly string[];
  /** Undefined in an assignment, which has no mistakes to hunt. */
  readonly won?: readonly string[];
  readonly changes: readonly string[];
  readonly requests: number;
}

export async function craftOf(workspace: Workspace): Promise<Craft> {
  const { root, course } = workspace;
  const requests = changeRequests(root, course);
  const [changes, driven, won]: string[][] = [[], [], []];
  for (const request of requests.filter((request) => isStarted(root, request)))
    if ((await handIn(workspace, request)).kind === 'accepted') changes.push(request.name);

  const read = readerOf(root);
  for (const exercise of course.exercises) {
    const examples = examplesOf(exercise, read);
    if (examples.kind === 'unreadable') continue;
    if (!isAssignment(root) && huntedMistakes(root, exercise).length > 0) {
      const found = await hunt(workspace.trials.trial, targetIn(root, exercise), read);
      if (found.kind !== 'score' || found.survivors.length > 0) continue;
      won.push(exercise.number);
    }
    if (await isMetByOwnCode(workspace, exercise, examples)) driven.push(exercise.number);
  }
  return { driven, won: isAssignment(root) ? undefined : won, changes, requests: requests.length };
}

/** Whether code that is not the model answer passes their own examples, and the course's specs. */
async function isMetByOwnCode(
  { root, runner }: Workspace,
  exercise: Exercise,
  examples: SpecFiles,
): Promise<boolean> {
  const source = readIfThere(root, exercise.source);
  if (hasModelAnswer(root, exercise) && source === modelAnswer(root, exercise)) return false;
  const own = await runner.specs(exercise.id, examples);
  return !isRed(own) && !isRed(await runner.exercise(exercise));
}
