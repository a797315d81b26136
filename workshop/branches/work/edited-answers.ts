// On main, src/ holds the model answers. An author edits them on purpose, and a beginner who has not
// yet run `npm start` does so by mistake. The tool finds the edits, and tries them.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { loadCourse } from '../../course/course';
import { filesUnder, statIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { indent, lines } from '../../shared/text';
import { Edition } from '../update/edition';
import { Git, TOOL } from '../git/git';
import { ownCommits } from '../git/history';
import { changedPaths } from '../git/trees';

export interface EditedAnswers {
  readonly paths: readonly string[];
  /** The course with the edits, and as it was before them. */
  readonly commit: string;
  readonly before: string;
  /** Whether `commit` is where main is. */
  readonly isMain: boolean;
}

/** Unpacking takes a while, and not every program keeps the dates that a ZIP holds. */
const UNPACKING_MS = 5000;

/** The model answers that commits made in this clone have changed. */
export function answersEditedIn(git: Git, { parent, course }: Edition): EditedAnswers | undefined {
  if (!parent) return undefined;
  const sources = course.exercises.map(({ source }) => source);
  // The tool's commits take in a release.
  const commits = ownCommits(git, ['--diff-filter=M', ...madeHere(git, parent)], sources);
  if (commits.length === 0) return undefined;
  const [commit, before] = [parent, `${commits.at(-1)}~1`].map((name) =>
    git.run(['rev-parse', '--short', name]),
  );
  const paths = changedPaths(git, before, parent).filter((path) => sources.includes(path));
  const isMain = git.commitOf('refs/heads/main') === parent;
  return paths.length > 0 ? { paths, commit, before, isMain } : undefined;
}

/** Whether the exercises with these files pass their specs, as the folder is now. */
export type Examiner = (sources: readonly string[]) => Promise<boolean>;

/** Whoever wrote it, code that fails its specs is no model answer. */
export async function refuseIfAnswersFail(edited: EditedAnswers, pass: Examiner): Promise<void> {
  if (await pass(edited.paths)) return;
  throw new Refusal(
    lines(
      'What was committed here on the finished course has changed the model answer in:',
      indent(edited.paths.join('\n'), 2),
      'It does not pass the specs, so nobody could be given it as the answer.',
      'Was it your own attempt? This keeps it on a branch, and puts the model answer back:',
      indent(lines(...commandsToPutBack(edited), 'npm start'), 2),
      'Are you the author? Then "npm test" shows what fails.',
    ),
  );
}

export function commandsToPutBack({ commit, before, isMain }: EditedAnswers): string[] {
  return [
    `git branch my-attempt ${commit}`,
    isMain ? `git switch -C main ${before}` : `git switch --detach ${before}`,
  ];
}

/** A folder from a ZIP has no earlier copy of a file, and only the dates to go by. */
export function answersSavedSinceUnpacking(root: string): string[] {
  const rest = ['exercises', 'features', 'workshop'].flatMap((folder) => filesUnder(root, folder));
  const unpacked = Math.max(...rest.map((path) => statSync(join(root, path)).mtimeMs));
  return loadCourse(root)
    .exercises.map(({ source }) => source)
    .filter((path) => (statIfThere(join(root, path))?.mtimeMs ?? 0) > unpacked + UNPACKING_MS);
}

/**
 * A range for `git log`: what no remote has. With no remote, it is what came after the tool made the
 * repository; and where the tool did not, only the last commit can be taken for new.
 */
function madeHere(git: Git, commit: string): string[] {
  const byTool = ['rev-list', '--max-parents=0', `--committer=${TOOL.email}`, commit, '--'];
  const hasRemote = git.run(['for-each-ref', '--count=1', 'refs/remotes']) !== '';
  return hasRemote || git.run(byTool) ? [commit, '--not', '--remotes'] : [`${commit}^!`];
}
