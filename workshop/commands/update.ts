import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { Git } from '../branches/git';
import { importCourse } from '../branches/new-class';
import { openRepository, openWorkBranch } from '../branches/repository';
import { refuseIfUnfinished } from '../branches/unfinished';
import { keepMine, lastUpdate } from '../branches/unmerged';
import { Update, updateTo } from '../branches/update';
import { findUpstream, namingTheSource, Upstream } from '../branches/upstream';
import { BOTH_CHANGED } from '../course/feature-merge';
import { readState } from '../course/state';
import { filesUnder, readIfThere, realPath, ROOT } from '../files';
import { backupNotice } from '../practice/rescue';
import { Refusal } from '../refusal';
import { count, indent, kata, lines, paragraphs, stripControls } from '../views/terminal/text';
import { showActivity } from './shared/activity';

const ON_MAIN = `"update" works on your own branch, and this is the finished course. Run "npm start" first.
To bring a later release into a class, name it: ${kata('update upstream/main')}`;

export function define(command: Command): void {
  command
    .description("bring in a newer course, and keep your work; on a class's main, a later release")
    .argument('[ref]', "the branch or commit that has it (default: the remote's main, fetched)")
    .option('--keep-mine', 'settle the files that could not be merged, as they are now')
    .action(async (ref: string | undefined, options: { keepMine?: boolean }) => {
      const git = await openFolder();
      showActivity('Looking for a newer course…');
      const report = options.keepMine ? settle(git) : update(git, ref);
      console.log(stripControls(await report.finally(() => showActivity(''))));
    });
}

/** The course that the command is run in. Its own tool may be too old to take in a release. */
async function openFolder(): Promise<Git> {
  const root = existsSync(join('exercises', 'course.json')) ? realPath('.') : ROOT;
  if (!existsSync(join(root, 'package-lock.json')) && root === ROOT)
    throw new Refusal('There is no course here. Run "update" in the top folder of one.');
  const git = await (readState(root) ? openWorkBranch(root, 'update') : openRepository(root));
  refuseIfUnfinished(git);
  if (git.branch()) return git;
  throw new Refusal('You are on no branch. Run "npm start", then try again.');
}

async function update(git: Git, ref?: string): Promise<string> {
  const upstream = await sourceFor(git, ref);
  const done = await updateTo(git, upstream.commit);
  return paragraphs(
    upstream.isOffline && `${upstream.name} could not be fetched, so this is the copy you had.`,
    done?.isNewer ? summary(git, upstream, done) : nothingNewer(git, upstream, ref === undefined),
    done?.isNewer === false && list('Merged now, from an earlier update:', done.changed),
    unsettled(git),
    done && wayBack(git, done),
  );
}

async function sourceFor(git: Git, ref?: string): Promise<Upstream> {
  if (ref !== undefined || readState(git.root)) return findUpstream(git, ref);
  if (git.root === ROOT) throw new Refusal(ON_MAIN);
  return { name: 'this release', commit: await importCourse(git, ROOT), isOffline: false };
}

async function settle(git: Git): Promise<string> {
  const last = lastUpdate(git);
  if (!last?.unmerged.size) return 'No file is waiting to be merged.';
  keepMine(git, last);
  return paragraphs(list('Settled, as you have them:', [...last.unmerged.keys()]), unsettled(git));
}

function nothingNewer(git: Git, { name, url, commit }: Upstream, isGuess: boolean): string {
  const place = url ?? (git.commitOf(name) && 'in this folder');
  return lines(
    `Compared with ${name} (${place ? `${place}, ` : ''}commit ${commit.slice(0, 7)}): it has no newer course.`,
    isGuess &&
      !name.startsWith('upstream/') &&
      readState(git.root) &&
      `If that is your own copy (a fork, a template copy or a ZIP), name your instructor's repository:\n${namingTheSource(git)}`,
  );
}

function summary(git: Git, { name }: Upstream, { base, added, changed, kept }: Update): string {
  const unmerged = lastUpdate(git)?.unmerged;
  const sources = kept.filter((path) => !unmerged?.has(path));
  return paragraphs(
    `Updated to the course of ${name}: ${count(changed.length, 'file')} changed.`,
    list(
      'New exercises, as starters:',
      added.map(({ id }) => id),
    ),
    list(
      'The course changed these exercise files too. Yours stay as you wrote them:',
      sources,
      `To compare one with the course's: git diff ${base.slice(0, 10)} -- FILE`,
    ),
    readState(git.root)
      ? changed.some((path) => /^(workshop\/|package-lock\.json$)/.test(path)) &&
          'The tool is new too. If watch mode is running, quit it and run "npm start" again.'
      : `Next: "npm run check" proves the result, and "${kata('stages')}" refreshes the stages.`,
  );
}

/** Said by every update, until nothing is left of it. */
function unsettled(git: Git): string {
  const last = lastUpdate(git);
  const base = last?.base.slice(0, 10);
  const twice = filesUnder(git.root, 'features').filter((path) =>
    readIfThere(join(git.root, path))?.includes(BOTH_CHANGED),
  );
  return paragraphs(
    list(
      "These could not be merged with the course's changes, so yours are kept:",
      [...(last?.unmerged.keys() ?? [])],
      `To compare one with the course's: git diff ${base} -- FILE`,
      `To take the course's in its place: git restore --source=${base} FILE`,
      `When they are all as you want them: ${kata('-- update --keep-mine')}`,
    ),
    list(
      'In these, you and the course changed the same example, which could not be merged:',
      twice,
      'Both versions run. Look for the line "# Your version", which says what to do.',
    ),
  );
}

function wayBack(git: Git, { backup }: Update): string {
  return readState(git.root)
    ? backupNotice(backup)
    : 'This is one merge commit. To take it back: git reset --keep HEAD~';
}

function list(heading: string, items: readonly string[], ...advice: string[]): string | false {
  return items.length > 0 && lines(heading, indent(items.join('\n'), 2), ...advice);
}
