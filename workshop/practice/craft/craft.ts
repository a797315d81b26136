// Works out from a participant's files what they have done of the craft. Nothing of it is stored.

import { join } from 'node:path';
import { changeRequests } from '../../course/change-request';
import { Course, Exercise } from '../../course/course';
import { Craft } from '../../course/craft-result';
import { huntedMistakes } from '../../course/mistakes';
import { hasModelAnswer, isAssignment, modelAnswer } from '../../course/state';
import { isRed } from '../../course/verdict';
import { readIfThere } from '../../files';
import { closing } from '../../guard/guard';
import { Refusal } from '../../refusal';
import { Snapshot } from '../../specs/snapshot';
import { RunCache, SpecRunner } from '../../specs/spec-runner';
import { huntWith } from '../hunt/hunt';
import { Hunter } from '../hunt/hunter';
import { checkSheet, sheetPath } from '../hunt/sheet';
import { handIn, isStarted } from './hand-in';

export function craftOf(root: string, course: Course, cache: RunCache): Promise<Craft> {
  return closing(new SpecRunner(root, { cache }), async (runner) => {
    const sheets = sheetsIn(root, course);
    const won = isAssignment(root) ? undefined : await huntsWon(root, course, cache, sheets);
    const driven: Exercise[] = [];
    for (const exercise of sheets.keys()) {
      const isHunted = won && huntedMistakes(root, exercise).length > 0;
      if ((!isHunted || won.includes(exercise)) && (await isMetByOwnCode(runner, exercise)))
        driven.push(exercise);
    }
    const requests = changeRequests(root, course);
    const changes: string[] = [];
    for (const request of requests.filter((request) => isStarted(root, request))) {
      const { kind } = await handIn(runner, cache, course, request);
      if (kind === 'accepted') changes.push(request.name);
    }
    return {
      driven: driven.map(({ number }) => number),
      won: won?.map(({ number }) => number),
      changes,
      requests: requests.length,
    };
  });
}

/** The text of each hunt's file that is fit to run. */
function sheetsIn(root: string, { exercises }: Course): Map<Exercise, string> {
  const sheets = new Map<Exercise, string>();
  for (const exercise of exercises) {
    const sheet = readIfThere(join(root, sheetPath(exercise)));
    if (sheet === undefined) continue;
    try {
      checkSheet(sheetPath(exercise), sheet);
      sheets.set(exercise, sheet);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return sheets;
}

/** A hunt does not depend on the participant's code, so its result outlasts their saves. */
async function huntsWon(
  root: string,
  course: Course,
  cache: RunCache,
  sheets: ReadonlyMap<Exercise, string>,
): Promise<Exercise[]> {
  const snapshot = new Snapshot(root);
  const shared = [
    ...snapshot.paths.filter((path) => /^(features|src)\/.*\.ts$/.test(path)),
    ...course.exercises.map(({ solution }) => solution),
  ].filter((path) => !course.exercises.some(({ source }) => source === path));
  const won: Exercise[] = [];
  let hunter: Hunter | undefined;
  try {
    for (const [exercise, sheet] of sheets) {
      const files = [...shared, sheetPath(exercise), `${exercise.folder}/mistakes.yaml`];
      const task = `hunt ${new Snapshot(root, files).hashOf()}`;
      let isWon = cache.recall<boolean>(task, snapshot);
      if (isWon === undefined) {
        const { mistakes } = await huntWith((hunter ??= new Hunter(root, course)), exercise, sheet);
        isWon = mistakes.length > 0 && mistakes.every(({ caughtBy }) => caughtBy.length > 0);
        cache.remember(task, snapshot, [], isWon);
      }
      if (isWon) won.push(exercise);
    }
  } finally {
    await hunter?.close();
  }
  return won;
}

/** Whether code that is not the model answer passes their own examples, and the course's specs. */
async function isMetByOwnCode(runner: SpecRunner, exercise: Exercise): Promise<boolean> {
  const { root } = runner;
  const source = readIfThere(join(root, exercise.source));
  if (hasModelAnswer(root, exercise) && source === modelAnswer(root, exercise)) return false;
  const own = { features: [sheetPath(exercise)], tests: [] };
  return !isRed(await runner.specs(exercise.id, own)) && !isRed(await runner.exercise(exercise));
}
