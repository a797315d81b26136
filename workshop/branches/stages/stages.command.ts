import { Command } from 'commander';
import { currentEdition } from '../update/edition';
import { openRepository } from '../git/repository';
import { isStale, refreshStages, StageBranch, surveyStages } from './stages';
import { ROOT } from '../../shared/files';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('build or refresh the stage branches, without touching the work tree')
    .option('--check', 'only report the stale ones; exit 1 if there are any')
    .action(stages);
}

async function stages({ check = false }: { check?: boolean }): Promise<void> {
  const git = await openRepository(ROOT);
  const edition = currentEdition(git);
  const branches = await surveyStages(git, edition);
  if (!check) refreshStages(git, branches);
  const stale = branches.filter(isStale);
  const left = stale.filter(({ held }) => check || held);
  for (const branch of stale)
    print(`${branch.name} ${check ? problemWith(branch) : changeTo(branch)}`);
  const course = `the course commit ${edition.commit.slice(0, 7)}`;
  const total = branches.filter(({ wanted }) => wanted).length;
  if (left.length === 0) print(`All ${total} branches match ${course}.`);
  else if (check)
    print(
      `${left.length} of the branches do not match ${course}. "npm run kata stages" refreshes them.`,
    );
  else
    print(
      'To refresh a branch that was left alone, switch away from it or rename it, and run this again.',
    );
  process.exitCode = check && left.length > 0 ? 1 : 0;
}

function problemWith({ at, wanted, held }: StageBranch): string {
  if (!wanted) return 'is no longer in the course';
  return at ? `is stale${held ? ` and ${held}` : ''}` : 'is missing';
}

function changeTo({ at, wanted, held }: StageBranch): string {
  if (held) return `was left alone: it ${held}`;
  return !wanted ? 'was removed' : at ? 'was refreshed' : 'was built';
}
