import { Finding, findingText } from '../../course/advice';
import { ChildOptions } from '../../guard/child';
import { Guard } from '../../guard/guard';
import { NO_LIMITS } from '../../guard/limits';
import { Outcome } from '../../guard/protocol';
import { Refusal } from '../../shared/refusal';
import { LINT, TYPE_ERRORS } from '../jobs';
import { hashOfAll, isStillSo, remembered, RunCache } from '../memo';
import { Snapshot } from '../snapshot';

/** Finds what the specs cannot see in `src/`, in a child of its own so that no verdict waits for it. */
export class TypeChecker {
  private readonly guard: Guard;

  constructor(
    private readonly root: string,
    private readonly cache?: RunCache,
    options?: ChildOptions,
  ) {
    this.guard = new Guard(root, options);
  }

  /** The type errors in some files; by default, in all. */
  findings(only?: readonly string[]): Promise<readonly Finding[]> {
    return this.cached(`types ${only}`, /^src\//, () =>
      this.guard.run(TYPE_ERRORS, { only }, NO_LIMITS),
    );
  }

  /** The same, one line each. */
  async errors(only?: readonly string[]): Promise<readonly string[]> {
    return (await this.findings(only)).map(findingText);
  }

  /** What ESLint says of one file. */
  lint(file: string): Promise<readonly Finding[]> {
    return this.cached(`lint ${file}`, /^(src\/|eslint\.config\.)/, () =>
      this.guard.run(LINT, { file }, NO_LIMITS),
    );
  }

  async close(): Promise<void> {
    await this.guard.close();
  }

  private cached(
    name: string,
    read: RegExp,
    check: () => Promise<Outcome<Finding[]>>,
  ): Promise<readonly Finding[]> {
    const { cache, root } = this;
    const snapshot = new Snapshot(root);
    return remembered(cache, [name, hashOfAll(snapshot, read)], snapshot, async () => {
      const outcome = await check();
      if (outcome.problem) throw new Refusal(`A check did not finish: ${outcome.problem.message}`);
      const scope = cache && isStillSo(root, snapshot) ? 'loaded' : undefined;
      return { value: outcome.value, scope };
    });
  }
}
