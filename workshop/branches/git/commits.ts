// Reads and writes commits without touching the index, the work tree or any branch.

import { Git, remembering, TOOL } from './git';
import { entriesAt, filtered, textsIn } from './trees';

export interface Step {
  readonly message: string;
  /** Paths and their new text. */
  readonly changes: Readonly<Record<string, string>>;
  /** By default, the step before. */
  readonly parent?: string;
}

export interface Foundation {
  /** What the first step changes, if it has no parent: a tree, or a commit that has it. */
  readonly tree: string;
  /** Seconds since 1970. The same date gives the same hashes in every clone. */
  readonly date: string;
}

const SCRATCH = 'refs/kata/scratch';

/** Writes one commit for each step, and returns their hashes. */
export function writeCommits(
  git: Git,
  { tree, date }: Foundation,
  steps: readonly Step[],
): string[] {
  if (steps.length === 0) return [];
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}`;
  const commands = steps.flatMap(({ message, changes, parent }, index) => [
    `commit ${SCRATCH}`,
    `mark :${index + 1}`,
    `committer ${TOOL.name} <${TOOL.email}> ${date} +0000`,
    data(`${message}\n`),
    ...(parent ? [`from ${parent}`] : index === 0 ? [`M 040000 ${treeOf(git, tree)} ""`] : []),
    ...Object.entries(changes).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
    '',
    `get-mark :${index + 1}`,
  ]);
  // The closing reset means that the scratch ref is never written.
  const input = [...commands, `reset ${SCRATCH}`, ''].join('\n');
  return git.run(['fast-import', '--quiet'], { input }).split('\n');
}

export function commitTree(
  git: Git,
  tree: string,
  parents: readonly string[],
  message: string,
): string {
  const args = ['--no-gpg-sign', ...parents.flatMap((one) => ['-p', one]), `${tree}^{tree}`];
  return git.run(['commit-tree', ...args], { input: `${message}\n` });
}

export const treeOf = remembering((git, name) => git.run(['rev-parse', `${name}^{tree}`]));

export function textsAt(
  git: Git,
  tree: string,
  paths: readonly string[] | RegExp,
): Map<string, string> {
  const isWanted = (path: string): boolean =>
    paths instanceof RegExp ? paths.test(path) : paths.includes(path);
  return textsIn(git, [filtered(entriesAt(git, tree), isWanted)])[0];
}
