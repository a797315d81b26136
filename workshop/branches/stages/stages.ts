// Keeps the derived branches where the course says that they should be.

import { deriveDemos } from './demo';
import { deriveStages } from './derive';
import { derivedFrom, Edition } from '../update/edition';
import { Git, TOOL } from '../git/git';

export interface StageBranch {
  readonly name: string;
  /** Undefined if the branch does not exist yet. */
  readonly at?: string;
  /** Undefined if its exercise has left the course. */
  readonly wanted?: string;
  /** Why it must not be moved. */
  readonly held?: 'is checked out' | "has someone's commits on it";
}

export const DERIVED_BRANCH = /^(stage|demo)\//;

export function isStale({ at, wanted }: StageBranch): boolean {
  return at !== wanted;
}

export async function surveyStages(git: Git, edition: Edition): Promise<StageBranch[]> {
  const { exercises } = edition.course;
  const stages = await deriveStages(git, edition, exercises);
  const wanted = new Map([
    ...stages.map((commit, n) => [`stage/${exercises.at(n)?.id ?? 'done'}`, commit] as const),
    ...deriveDemos(git, edition, stages),
  ]);
  const existing = existingBranches(git);
  return [
    ...[...wanted].map(([name, commit]) => ({
      name,
      ...existing.find((branch) => branch.name === name),
      wanted: commit,
    })),
    ...existing.filter(({ name, held }) => !wanted.has(name) && !held),
  ];
}

/** Moves every stale branch that is free to move: all of them at once, or none. */
export function refreshStages(git: Git, branches: readonly StageBranch[]): void {
  const commands = branches
    .filter((branch) => isStale(branch) && !branch.held)
    .map(({ name, at, wanted }) => {
      if (!wanted) return `delete refs/heads/${name} ${at}\n`;
      return at
        ? `update refs/heads/${name} ${wanted} ${at}\n`
        : `create refs/heads/${name} ${wanted}\n`;
    });
  git.run(['update-ref', '-m', 'grid-kata stages', '--stdin'], { input: commands.join('') });
}

function existingBranches(git: Git): StageBranch[] {
  const format =
    '%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)%00%(committeremail)%00%(body)%00';
  const records = git.run(['for-each-ref', `--format=${format}`, 'refs/heads']).split('\0\n');
  return records.flatMap((record): StageBranch | [] => {
    const [name, at, workTree, committer, body] = record.split('\0');
    if (!DERIVED_BRANCH.test(name)) return [];
    const isDerived = committer === `<${TOOL.email}>` && body.includes(derivedFrom(''));
    if (!isDerived) return { name, at, held: "has someone's commits on it" };
    return { name, at, held: workTree ? 'is checked out' : undefined };
  });
}
