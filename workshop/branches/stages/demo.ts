// Derives a branch for an instructor to step through: one commit for each red, green and refactor.

import { Exercise } from '../../course/course';
import { framesOf } from '../../course/frames';
import { headingOf, walkthroughOf } from '../../course/walkthrough';
import { unlessRefused } from '../../shared/refusal';
import { Step, textsAt, writeCommits } from '../git/commits';
import { Git } from '../git/git';
import { Edition } from '../update/edition';
import { derivedStep, onTopOf } from './derive';

/** The demo branches by name. Each grows from its exercise's stage. */
export function deriveDemos(
  git: Git,
  edition: Edition,
  stages: readonly string[],
): Map<string, string> {
  const blank = textsAt(git, stages[0], /^(src|features)\//);
  const steps = edition.course.exercises.flatMap((exercise, index) => {
    // A feature that cannot be read must not cost the stages. `verify` reports it.
    const frames = unlessRefused(() => stepsOf(edition, exercise, blank)) ?? [];
    return onTopOf(stages[index], frames).map((step) => ({ ...step, name: `demo/${exercise.id}` }));
  });
  // Each name ends up at the last of its commits.
  return new Map(writeCommits(git, edition, steps).map((commit, n) => [steps[n].name, commit]));
}

function stepsOf(edition: Edition, exercise: Exercise, blank: ReadonlyMap<string, string>): Step[] {
  const read = (path: string): string | undefined => edition.files.get(path);
  const { beats } = walkthroughOf(exercise, read);
  if (beats.length === 0) return [];
  const answer = read(exercise.source) ?? '';
  const frames = framesOf(exercise, beats, {
    starter: blank.get(exercise.source) ?? '',
    answer,
    feature: blank.get(exercise.feature) ?? '',
  });
  return frames.map((frame, index) => {
    const message = `${headingOf(frame)}\n\n${frame.why}\n\nTo see it: npx cucumber-js ${exercise.feature}`;
    return derivedStep(edition, message, {
      // The last frame lacks only the model answer's own opening comment.
      [exercise.source]: index === frames.length - 1 ? answer : frame.source,
      [exercise.feature]: frame.feature,
    });
  });
}
