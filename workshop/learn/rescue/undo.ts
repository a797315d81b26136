// Chooses what `undo` takes back, and says what that costs.

import { Backup, backupsIn } from '../../branches/backups/backups';
import { Git } from '../../branches/git/git';
import { halfDoneBackup } from '../../branches/backups/half-done';
import { Cost, takeBack } from '../../branches/backups/undo';
import { refuseIfUnfinished } from '../../branches/git/unfinished';
import { readState } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { clip, count, indent, kata, lines } from '../../shared/text';
import { Rescue } from './rescue';

/** Takes back this branch's last command. Only a backup's number lets it replace later work. */
export function undo(git: Git, number?: number): Rescue {
  const isMending = [undefined, halfDoneBackup(git.root)].includes(number);
  refuseIfUnfinished(git, isMending ? 'undo' : '');
  const target = findBackup(git, number ?? halfDoneBackup(git.root));
  const { commands, cost, backup } = takeBack(git, target, (cost) => {
    if (number === undefined && costView(cost)) throw refusal(target, cost);
  });
  const done = lines(
    ...commands.map(({ before }) => `Took back "${before}".`),
    costView(cost) ? `That took with it:\n${costView(cost)}` : 'What you did since then is kept.',
  );
  return { done: done, backup };
}

function findBackup(git: Git, number?: number): Backup {
  const branch = git.branch() ?? 'HEAD';
  const backup = backupsIn(git).findLast((backup) =>
    number === undefined ? backup.branch === branch : backup.number === number,
  );
  const isOwn = readState(git.root) !== undefined;
  if (!backup && number !== undefined)
    throw new Refusal(`There is no backup ${number}. "${kata('undo list')}" shows them.`);
  if (!backup) {
    const advice = isOwn ? '' : ' "npm start" takes you to your own.';
    throw new Refusal(`There is nothing to undo on this branch.${advice}`);
  }
  if (backup.branch === branch || (backup.paths && isOwn)) return backup;
  throw new Refusal(
    `Backup ${backup.number} is of the branch ${backup.branch}. Switch to it first.`,
  );
}

function refusal({ before, number }: Backup, cost: Cost): Refusal {
  return new Refusal(
    lines(
      `Nothing has changed: "${before}" cannot be told apart from what you did since.`,
      `"${kata(`undo ${number}`)}" takes it back anyway, after a new backup, and takes with it:`,
      costView(cost),
    ),
  );
}

function costView({ files, commits }: Cost): string {
  const edits = files.map((path) => `any later change to ${path}`);
  return indent(
    clip(lines(commits > 0 && `${count(commits, 'commit')} of yours`, ...edits), 12),
    2,
  );
}
