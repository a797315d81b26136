// A switch of branch replaces the tool's files too. The tool that is running cannot go on with
// another version's, since it loads some of them late, and starts others as children.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Git } from '../../branches/git/git';
import { Arrival } from '../../branches/work/work-branch';
import { Refusal } from '../../shared/refusal';
import { kata, lines, paragraphs } from '../../shared/text';
import { warningsFor } from './greeting';
import { print } from '../../shared/print';

const NOTICE = lines(
  'Your branch has another version of the tool than the one that you left.',
  `To take in a newer course: ${kata('update')}`,
);

export function versionOfTool(git: Git): string | undefined {
  return git.ask(['rev-parse', 'HEAD:workshop']);
}

/** Runs the branch's own `start`, with no route: that of an older tool would replace their work. */
export function handOver(git: Git, arrival: Arrival, route: readonly string[]): void {
  const notice = paragraphs(warningsFor(arrival, []), arrival.resumed && NOTICE);
  if (arrival.resumed && route.length > 0)
    throw new Refusal(
      lines(notice, 'The route was not added. Update first, and then name it again.'),
    );
  if (notice) print(`${notice}\n`);
  const args = [join(git.root, 'workshop', 'bin.js'), 'start'];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
}
