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
  const stages = await deriveStages(git, edition);
  const wanted = new Map([...stages, ...deriveDemos(git, edition, stages)]);
  const existing = existingBranches(git);
  const leftOver = [...existing.values()].filter(({ name, held }) => !wanted.has(name) && !held);
  return [
    ...[...wanted].map(([name, commit]) => ({ name, ...existing.get(name), wanted: commit })),
    ...leftOver,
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

function existingBranches(git: Git): Map<string, StageBranch> {
  const format =
    '%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)%00%(committeremail)%00%(body)%00';
  const records = git.run(['for-each-ref', `--format=${format}`, 'refs/heads']).split('\0\n');
  const branches = records.map((record): StageBranch => {
    const [name, at, workTree, committer, body = ''] = record.split('\0');
    const isDerived = committer === `<${TOOL.email}>` && body.includes(derivedFrom(''));
    return {
      name,
      at,
      held: !isDerived ? "has someone's commits on it" : workTree ? 'is checked out' : undefined,
    };
  });
  return new Map(
    branches.filter(({ name }) => DERIVED_BRANCH.test(name)).map((branch) => [branch.name, branch]),
  );
}
