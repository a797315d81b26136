// Derives a branch for an instructor to step through: one commit for each red, green and refactor.

import { Exercise } from '../course/course';
import { framesOf } from '../course/frames';
import { headingOf, walkthroughOf } from '../course/walkthrough';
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
      // A feature that cannot be read must not stop `npm start`. `verify` reports it.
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
  const read = (path: string): string | undefined => edition.files.get(path);
  const { beats } = walkthroughOf(exercise, read);
  if (beats.length === 0) return undefined;
  const answer = read(exercise.source) ?? '';
  const frames = framesOf(exercise, beats, {
    starter: git.fileAt(stage, exercise.source) ?? '',
    answer,
    feature: git.fileAt(stage, exercise.feature) ?? '',
  });
  const steps = frames.map((frame, index) => {
    const message = `${headingOf(frame)}\n\n${frame.why}\n\nTo see it: npx cucumber-js ${exercise.feature}`;
    return derivedStep(edition, message, {
      // The last frame lacks only the model answer's own opening comment.
      [exercise.source]: index === frames.length - 1 ? answer : frame.source,
      [exercise.feature]: frame.feature,
    });
  });
  return writeCommits(git, { ...edition, parent: stage, tree: treeOf(git, stage) }, steps).at(-1);
}
