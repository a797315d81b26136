import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { Git } from '../git/git';
import { importCourse } from '../stages/new-class';
import { openRepository, openWorkBranch } from '../git/repository';
import { refuseIfUnfinished } from '../git/unfinished';
import { Update, updateTo } from './update';
import { findUpstream, namingTheSource, Upstream } from './upstream';
import { readState } from '../../course/state';
import { realPath, ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { count, kata, lines, listing, paragraphs } from '../../shared/text';
import { wayBack, whatMoved } from './view';
import { migrateAndReport } from '../migration/pending';
import { print, showActivity } from '../../shared/print';

const ON_MAIN = `"update" works on your own branch, and this is the finished course. Run "npm start" first.
To bring a later release into a class, name it: ${kata('update upstream/main')}`;

export function define(command: Command): void {
  command
    .description("bring in a newer course, and keep your work; on a class's main, a later release")
    .argument('[ref]', "the branch or commit that has it (default: the remote's main, fetched)")
    .action(async (ref?: string) => {
      const git = await openFolder();
      const migrated = migrateAndReport(git);
      // On a class's main, that may be all that they came for.
      if (migrated && ref === undefined && !readState(git.root) && git.root === ROOT) return;
      showActivity('Looking for a newer course…');
      print(await update(git, ref));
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
    done ? summary(git, upstream, done) : nothingNewer(git, upstream, ref === undefined),
  );
}

async function sourceFor(git: Git, ref?: string): Promise<Upstream> {
  if (ref !== undefined || readState(git.root)) return findUpstream(git, ref);
  if (git.root === ROOT) throw new Refusal(ON_MAIN);
  return { name: 'this release', commit: await importCourse(git, ROOT), isOffline: false };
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

function summary(git: Git, { name }: Upstream, done: Update): string {
  const { base, added, edits, kept } = done;
  return paragraphs(
    `Updated to the course of ${name}: ${count(edits.size, 'file')} changed.`,
    listing(
      'New exercises, as starters:',
      added.map(({ id }) => id),
    ),
    listing(
      'The course changed these exercise files too. Yours stay as you wrote them:',
      kept,
      `To compare one with the course's: git diff ${base.slice(0, 10)} -- FILE`,
    ),
    whatMoved(done),
    readState(git.root)
      ? [...edits.keys()].some((path) => /^(workshop\/|package-lock\.json$)/.test(path)) &&
          'The tool is new too. If watch mode is running, quit it and run "npm start" again.'
      : `Next: "npm run check" proves the result, and "${kata('stages')}" refreshes the stages.`,
    wayBack(done),
  );
}
