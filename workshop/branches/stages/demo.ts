// Derives a branch for an instructor to step through: one commit for each red, green and refactor.

import { Exercise } from '../../course/course';
import { framesOf } from '../../course/frames';
import { headingOf, walkthroughOf } from '../../course/walkthrough';
import { Refusal } from '../../shared/refusal';
import { filesAt, Step, writeCommits } from '../git/commits';
import { derivedStep } from './derive';
import { Edition } from '../update/edition';
import { Git } from '../git/git';

/** The demo branches by name. Each grows from its exercise's stage. */
export function deriveDemos(
  git: Git,
  edition: Edition,
  stages: ReadonlyMap<string, string>,
): [string, string][] {
  const { exercises } = edition.course;
  const commits = exercises.map(({ id }) => stages.get(`stage/${id}`) ?? '');
  const blank = filesAt(git, commits[0], ['src', 'features']);
  const trees = git.run(['rev-parse', ...commits.map((commit) => `${commit}^{tree}`)]).split('\n');
  return exercises.flatMap((exercise, index): [string, string][] => {
    try {
      const steps = stepsOf(edition, exercise, blank);
      if (steps.length === 0) return [];
      const foundation = { ...edition, parent: commits[index], tree: trees[index] };
      return [[`demo/${exercise.id}`, writeCommits(git, foundation, steps)[steps.length - 1]]];
    } catch (error) {
      // A feature that cannot be read must not cost the stages. `verify` reports it.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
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
