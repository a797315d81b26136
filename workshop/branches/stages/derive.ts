// Derives the commits that participants start from.

import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Exercise } from '../../course/course';
import { deriveStarter } from '../../course/starter';
import { formatState, STATE_FILE } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { Step, treeOf, writeCommits } from '../git/commits';
import { derivedFrom, Edition } from '../update/edition';
import { Git } from '../git/git';

/** Every stage branch by name, in order: one for each exercise, then `stage/done`. */
export async function deriveStages(git: Git, edition: Edition): Promise<Map<string, string>> {
  const { exercises } = edition.course;
  const first = await deriveBlanked(git, edition, exercises);
  const steps = exercises.map((exercise) =>
    derivedStep(edition, `Solve ${exercise.id}`, {
      [exercise.source]: answerOf(edition, exercise),
    }),
  );
  const commits = [
    first,
    ...writeCommits(git, { ...edition, parent: first, tree: treeOf(git, first) }, steps),
  ];
  const names = [...exercises.map(({ id }) => id), 'done'];
  return new Map(names.map((name, index) => [`stage/${name}`, commits[index]]));
}

/** The commit at which a route begins. One that runs to the end of the course begins at a stage. */
export async function deriveRoute(
  git: Git,
  edition: Edition,
  route: readonly Exercise[],
): Promise<string> {
  const blanked = edition.course.exercises.filter(({ id }) =>
    route.some((exercise) => exercise.id === id),
  );
  const last = edition.course.exercises.slice(-blanked.length);
  const isStage = blanked.every((exercise, index) => exercise === last[index]);
  const stage =
    isStage && (await deriveStages(git, edition)).get(`stage/${blanked.at(0)?.id ?? 'done'}`);
  return stage || deriveBlanked(git, edition, blanked);
}

export function derivedStep(edition: Edition, subject: string, changes: Step['changes']): Step {
  return { message: `${subject}\n\n${derivedFrom(edition.commit)}`, changes };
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
  const [commit] = writeCommits(git, edition, [
    derivedStep(edition, 'Put in the starters', changes),
  ]);
  const isShallow = !edition.parent && git.run(['rev-parse', '--is-shallow-repository']) === 'true';
  return isShallow ? withAbsentParent(git, commit, edition.commit) : commit;
}

/** Gives a shallow clone the commit that a full one derives, and tells git that history ends there. */
function withAbsentParent(git: Git, orphan: string, parent: string): string {
  const input = git
    .bytes(['cat-file', 'commit', orphan])
    .toString()
    .replace('\n', `\nparent ${parent}\n`);
  const commit = git.run(['hash-object', '-w', '-t', 'commit', '--stdin'], { input });
  const isKnown = git.ask(['rev-list', '-1', commit]) !== undefined;
  if (!isKnown)
    appendFileSync(
      resolve(git.root, git.run(['rev-parse', '--git-path', 'shallow'])),
      `${commit}\n`,
    );
  return commit;
}

function answerOf({ files }: Edition, { source }: Exercise): string {
  const answer = files.get(source);
  if (answer === undefined)
    throw new Refusal(`The course has no ${source}. Commit it, then try again.`);
  return answer;
}
