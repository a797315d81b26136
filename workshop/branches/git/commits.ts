// Reads and writes commits without touching the index, the work tree or any branch.

import { Git, TOOL } from './git';

/** Paths and their new text. Null deletes. */
export type Changes = Readonly<Record<string, string | null>>;

export interface Step {
  readonly message: string;
  readonly changes: Changes;
}

export interface Foundation {
  /** The tree that the first step changes. */
  readonly tree: string;
  readonly parent?: string;
  /** Seconds since 1970. The same date gives the same hashes in every clone. */
  readonly date: string;
}

const SCRATCH = 'refs/kata/scratch';

/** Writes one commit for each step, each on top of the last, and returns their hashes. */
export function writeCommits(
  git: Git,
  { tree, parent, date }: Foundation,
  steps: readonly Step[],
): string[] {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  const commands = steps.flatMap(({ message, changes }, index) => [
    `commit ${SCRATCH}`,
    `mark :${index + 1}`,
    `committer ${TOOL.name} <${TOOL.email}> ${date} +0000`,
    data(`${message}\n`),
    ...(index === 0 && parent ? [`from ${parent}`] : []),
    ...(index === 0 ? [`M 040000 ${tree} ""`] : []),
    ...Object.entries(changes).map(([path, text]) =>
      text === null ? `D ${path}` : `M 100644 inline ${path}\n${data(text)}`,
    ),
    '',
    `get-mark :${index + 1}`,
  ]);
  // The closing reset means that the scratch ref is never written.
  return git
    .run(['fast-import', '--quiet'], { input: [...commands, `reset ${SCRATCH}`, ''].join('\n') })
    .split('\n');
}

export function commitTree(
  git: Git,
  tree: string,
  parents: readonly string[],
  message: string,
): string {
  const args = ['commit-tree', '--no-gpg-sign', ...parents.flatMap((one) => ['-p', one]), tree];
  return git.run(args, { input: `${message}\n` });
}

export function treeOf(git: Git, commit: string): string {
  return git.run(['rev-parse', `${commit}^{tree}`]);
}

export function dateOf(git: Git, commit: string): string {
  return git.run(['log', '-1', '--no-show-signature', '--format=%ct', commit, '--']);
}

/** The text of every file that a commit or tree has in some folders. */
export function filesAt(git: Git, tree: string, folders: readonly string[]): Map<string, string> {
  const paths = git.list(['ls-tree', '-r', '-z', '--name-only', tree, '--', ...folders]);
  return textsAt(git, tree, paths);
}

export function textsAt(git: Git, tree: string, paths: readonly string[]): Map<string, string> {
  const texts = textsOf(
    git,
    paths.map((path) => `${tree}:${path}`),
  );
  return new Map(paths.map((path, index) => [path, texts[index]]));
}

/** The text of each of some blobs, by any name that git knows. */
export function textsOf(git: Git, blobs: readonly string[]): string[] {
  const output = git.bytes(['cat-file', '--batch=%(objectsize)'], {
    input: blobs.map((blob) => `${blob}\n`).join(''),
  });
  let next = 0;
  return blobs.map(() => {
    const start = output.indexOf('\n', next) + 1;
    const end = start + Number(output.toString('utf8', next, start));
    next = end + 1;
    return output.toString('utf8', start, end);
  });
}
