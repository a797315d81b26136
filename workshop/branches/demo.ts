// Derives a branch for an instructor to step through: one commit for each red, green and refactor.

import { Exercise } from '../course/course';
import { beatsIn, framesOf } from '../course/demo';
import { Refusal } from '../refusal';
import { treeOf, writeCommits } from './commits';
import { derivedStep } from './derive';
import { Edition } from './edition';
import { Git } from './git';

/** The demo branches by name. Each grows from its exercise's stage. */
export function deriveDemos(
  git: Git,
  edition: Edition,
  stages: ReadonlyMap<string, string>,
): [string, string][] {
  return edition.course.exercises.flatMap((exercise): [string, string][] => {
    const stage = stages.get(`stage/${exercise.id}`);
    try {
      const tip = stage && deriveDemo(git, edition, exercise, stage);
      return tip ? [[`demo/${exercise.id}`, tip]] : [];
    } catch (error) {
      // A lesson that has lost touch with its feature must not stop `npm start`. `verify` reports it.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}

function deriveDemo(
  git: Git,
  edition: Edition,
  exercise: Exercise,
  stage: string,
): string | undefined {
  const beats = beatsIn(edition.files.get(exercise.lesson) ?? '');
  if (beats.length === 0) return undefined;
  const frames = framesOf(exercise, beats, {
    starter: git.fileAt(stage, exercise.source) ?? '',
    feature: git.fileAt(stage, exercise.feature) ?? '',
  });
  const steps = frames.map(({ colour, title, source, feature }, index) => {
    // The last frame lacks only the model answer's own opening comment and imports.
    const answer = index === frames.length - 1 && edition.files.get(exercise.source);
    const message = `${colour}: ${title}\n\nTo see it: npx cucumber-js ${exercise.feature}`;
    return derivedStep(edition, message, {
      [exercise.source]: answer || source,
      [exercise.feature]: feature,
    });
  });
  return writeCommits(git, { ...edition, parent: stage, tree: treeOf(git, stage) }, steps).at(-1);
}
