// Derives the commits that participants start from.

import { Exercise } from '../../course/course';
import { deriveStarter } from '../../course/starter';
import { formatState, STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { Step, writeCommits } from '../git/commits';
import { Git } from '../git/git';
import { withAbsentParent } from '../git/shallow';
import { derivedFrom, Edition } from '../update/edition';

/** The commit at which a route begins. One that runs to the end of the course begins at a stage. */
export async function deriveRoute(
  git: Git,
  edition: Edition,
  route: readonly Exercise[],
): Promise<string> {
  const { exercises } = edition.course;
  const blanked = exercises.filter(({ id }) => route.some((exercise) => exercise.id === id));
  const earlier = exercises.slice(0, exercises.length - blanked.length);
  const isStage = !earlier.some((exercise) => blanked.includes(exercise));
  if (!isStage) return deriveBlanked(git, edition, blanked);
  return (await deriveStages(git, edition, earlier))[earlier.length];
}

/** The commit in which every exercise is a starter, and then one that solves each of `solved`. */
export async function deriveStages(
  git: Git,
  edition: Edition,
  solved: readonly Exercise[],
): Promise<string[]> {
  const first = await deriveBlanked(git, edition, edition.course.exercises);
  const steps = solved.map((exercise) =>
    derivedStep(edition, `Solve ${exercise.id}`, {
      [exercise.source]: answerOf(edition, exercise),
    }),
  );
  return [first, ...writeCommits(git, edition, onTopOf(first, steps))];
}

export function derivedStep(edition: Edition, subject: string, changes: Step['changes']): Step {
  return { message: `${subject}\n\n${derivedFrom(edition.commit)}`, changes };
}

export function onTopOf(parent: string, steps: readonly Step[]): Step[] {
  return steps.map((step, index) => (index === 0 ? { ...step, parent } : step));
}

async function deriveBlanked(
  git: Git,
  edition: Edition,
  blanked: readonly Exercise[],
): Promise<string> {
  const changes: Record<string, string> = { [STATE_FILE]: formatState(edition.commit, blanked) };
  for (const exercise of edition.course.exercises) {
    const answer = answerOf(edition, exercise);
    changes[exercise.solution] = answer;
    if (blanked.includes(exercise))
      changes[exercise.source] = await deriveStarter(exercise, answer);
  }
  const step = derivedStep(edition, 'Put in the starters', changes);
  const [commit] = writeCommits(git, edition, [{ ...step, parent: edition.parent }]);
  return edition.parent ? commit : withAbsentParent(git, commit, edition.commit);
}

function answerOf({ files }: Edition, { source }: Exercise): string {
  const answer = files.get(source);
  if (answer === undefined)
    throw new Refusal(`The course has no ${source}. Commit it, then try again.`);
  return answer;
}
