import { Command } from 'commander';
import { openWorkBranch } from '../branches/repository';
import { Update, updateTo } from '../branches/update';
import { findUpstream, Upstream } from '../branches/upstream';
import { ROOT } from '../files';
import { Refusal } from '../refusal';
import { count, indent, stripControls, lines, paragraphs } from '../views/terminal/text';
import { showActivity } from './shared/activity';
import { backupNotice } from '../practice/rescue';

export function define(command: Command): void {
  command
    .description('bring in a newer course, and keep your work')
    .argument('[ref]', "the branch or commit that has it (default: the remote's main, fetched)")
    .action((ref?: string) => update(ref).finally(() => showActivity('')));
}

async function update(ref?: string): Promise<void> {
  const git = await openWorkBranch(ROOT, 'update');
  if (!git.branch()) {
    throw new Refusal(
      'You are on no branch. If a rebase is half done, finish it; otherwise run "npm start". Then try again.',
    );
  }
  showActivity('Looking for a newer course…');
  const upstream = findUpstream(git, ref);
  const done = await updateTo(git, upstream.edition);
  showActivity('');
  console.log(
    stripControls(
      paragraphs(
        upstream.isOffline && `${upstream.name} could not be fetched, so this is the copy you had.`,
        done ? summary(upstream, done) : `You have the course of ${upstream.name} already.`,
      ),
    ),
  );
}

function summary({ name, edition }: Upstream, update: Update): string {
  const { backup, base, added, changed, kept } = update;
  const sources = edition.course.exercises.map(({ source }) => source);
  const unmerged = kept.filter((path) => !sources.includes(path));
  const list = (heading: string, items: readonly string[]): string | false =>
    items.length > 0 && lines(heading, indent(items.join('\n'), 2));
  return paragraphs(
    `Updated to the course of ${name}: ${count(changed.length, 'file')} changed.`,
    list(
      'New exercises, as starters:',
      added.map(({ id }) => id),
    ),
    list(
      'The course changed these exercise files too. Yours stay as you wrote them:',
      kept.filter((path) => sources.includes(path)),
    ),
    list("These could not be merged with the course's changes, so yours are kept:", unmerged),
    kept.length > 0 && `To compare one with the course's: git diff ${base.slice(0, 10)} -- FILE`,
    changed.some((path) => /^(workshop\/|package-lock\.json$)/.test(path)) &&
      'The tool is new too. If watch mode is running, quit it and run "npm start" again.',
    backupNotice(backup),
  );
}
