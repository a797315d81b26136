import { Finding, findingText } from '../../course/advice';
import { ChildOptions } from '../../guard/child';
import { closing, Guard } from '../../guard/guard';
import { NO_LIMITS } from '../../guard/limits';
import { Outcome } from '../../guard/protocol';
import { Refusal } from '../../shared/refusal';
import { LINT, TYPE_ERRORS } from '../../specs/jobs';
import { Snapshot } from '../../specs/snapshot';
import { ResultCache } from './result-cache';

/** Finds what the specs cannot see in `src/`, in a child of its own so that no verdict waits for it. */
export class TypeChecker {
  private readonly guard: Guard;

  constructor(
    private readonly root: string,
    private readonly cache?: ResultCache,
    options?: ChildOptions,
  ) {
    this.guard = new Guard(root, options);
  }

  /** The type errors in some files; by default, in all. */
  findings(only?: readonly string[]): Promise<readonly Finding[]> {
    const isRead = (path: string): boolean => path.startsWith('src/');
    return this.cached(`types ${only}`, isRead, () =>
      this.guard.run(TYPE_ERRORS, { only }, NO_LIMITS),
    );
  }

  /** The same, one line each. */
  async errors(only?: readonly string[]): Promise<readonly string[]> {
    return (await this.findings(only)).map(findingText);
  }

  /** What ESLint says of one file. */
  lint(file: string): Promise<readonly Finding[]> {
    const isRead = (path: string): boolean => path === file || path.startsWith('eslint.config.');
    return this.cached(`lint ${file}`, isRead, () => this.guard.run(LINT, { file }, NO_LIMITS));
  }

  async close(): Promise<void> {
    await this.guard.close();
  }

  private async cached(
    name: string,
    isRead: (path: string) => boolean,
    check: () => Promise<Outcome<Finding[]>>,
  ): Promise<readonly Finding[]> {
    const snapshot = new Snapshot(this.root);
    const task = `${name} ${snapshot.hashOf(snapshot.paths.filter(isRead))}`;
    const remembered = this.cache?.recall<Finding[]>(task, snapshot);
    if (remembered) return remembered;
    const outcome = await check();
    if (outcome.problem) throw new Refusal(`A check did not finish: ${outcome.problem.message}`);
    if (this.cache && new Snapshot(this.root).hashOf() === snapshot.hashOf())
      this.cache.remember(task, snapshot, [], outcome.value);
    return outcome.value;
  }
}

/** For a line about progress, which is better without them than not at all. */
export function typeErrorsIn(root: string): Promise<readonly Finding[]> {
  const checker = new TypeChecker(root, new ResultCache(root));
  return closing(checker, () => checker.findings()).catch(() => []);
}
