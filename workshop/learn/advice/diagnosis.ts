// What is found out after the verdict is on the screen. Nothing here outlives its turn but a folder.

import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Git } from '../../branches/git/git';
import { gitFolder, readNote, writeNote } from '../../branches/work/notes';
import { Advice } from '../../course/advice';
import { Course, Exercise } from '../../course/course';
import { headlineOf, Verdict } from '../../course/verdict';
import { SPEC_FOLDERS } from '../../specs/snapshot';
import { Trials } from '../../specs/trial';
import { ownPuzzleView } from '../screen/own-puzzle';
import { Findings } from '../screen/screen';
import { messageOf } from '../../shared/text';
import { inWorkspace, trialCache } from '../workspace';
import { Case } from './case';
import { Culprits, findCulprits, suspectsIn, withCulprits } from './culprit';
import { Work } from './work';
import { craftOf } from '../change/craft';
import { tryOwnPuzzles } from '../test/own-puzzle';
import { ResultCache } from '../../specs/result-cache';
import { TypeChecker } from '../../specs/types/type-checker';

export interface Question {
  readonly course: Course;
  readonly verdict: Verdict;
  /** The exercise that the participant is working on, even if it is green. */
  readonly inHand?: Exercise;
  /** The failing spec is known to be right, even if the participant wrote it. */
  readonly isSpecRight?: boolean;
  /** That of the properties, if it was not the usual one. */
  readonly seed?: number;
  /** In watch mode: aborted by the next save. The diagnosis then keeps out of that save's way. */
  readonly signal?: AbortSignal;
}

/** A part of the diagnosis. Each runs beside the others, and may `tell` of more before it ends. */
export type Inquiry = (tell: (found: Partial<Findings>) => void) => Promise<Partial<Findings>>;

/** People often save twice in a row, and the runners are warming up meanwhile. */
const PAUSE_MS = 500;
const SHOWN_PUZZLES = 'shown-puzzles.json';

export class Diagnosis {
  /** Kept from one save to the next, since compiled steps are cached by their path. */
  private trials?: Trials;
  private search: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly cache: ResultCache,
  ) {}

  /** Tells `onFound` of each result as it comes, unless a save has made it out of date. */
  async follow(
    { signal }: Question,
    inquiries: readonly Inquiry[],
    onFound: (found: Partial<Findings>) => void,
  ): Promise<void> {
    await (signal ? sleep(PAUSE_MS, undefined, { ref: false }) : setImmediate());
    if (signal?.aborted) return;
    const tell = (found: Partial<Findings>): void => {
      if (!signal?.aborted) onFound(found);
    };
    const inTrouble = (error: unknown): Partial<Findings> => ({ trouble: messageOf(error) });
    await Promise.all(inquiries.map((inquiry) => inquiry(tell).catch(inTrouble).then(tell)));
  }

  /** With `tidy`, also what ESLint says of the exercise in hand, if it is green. */
  types(question: Question, { tidy }: { tidy: boolean }): Inquiry {
    const { course, verdict, inHand, signal } = question;
    const checker = new TypeChecker(this.root, this.cache, { isBackground: signal !== undefined });
    const file = tidy && !headlineOf(verdict) ? inHand?.source : undefined;
    return () =>
      untilAborted(checker, signal, async () => {
        const typeErrors = await checker.findings();
        const isWorthIt =
          file && typeErrors.length === 0 && new Work(this.root, course).isTheirs(file);
        return { typeErrors, untidy: isWorthIt ? await checker.lint(file).catch(() => []) : [] };
      });
  }

  culprit(question: Question, theCase: Case, advice: Advice): Inquiry {
    return async (tell) => {
      const suspects = suspectsIn(theCase);
      if (suspects.length === 0) return {};
      tell({ isSearching: true });
      const search = this.search.then(() => this.culprits(theCase, suspects, question));
      this.search = search.catch(() => undefined);
      const found = await search.catch(() => ({ files: [], isShared: false }));
      return { advice: withCulprits(theCase, advice, found), isSearching: false };
    };
  }

  /** Whether there is anything to commit. */
  changes(): Inquiry {
    const status = ['--no-optional-locks', 'status', '--porcelain', '--', ...SPEC_FOLDERS];
    return async () => ({
      hasChanges: Boolean(gitFolder(this.root) && new Git(this.root).ask(status)),
    });
  }

  /** For the closing screen. */
  craft(): Inquiry {
    return async () => ({ craft: await inWorkspace(this.root, craftOf) });
  }

  /** Only those results that differ from what was last shown. */
  ownPuzzles({ course, verdict, signal }: Question): Inquiry {
    return async () => {
      const results = await tryOwnPuzzles(this.root, course, verdict, this.cache);
      const shown: Record<string, unknown> = Object(readNote(this.root, SHOWN_PUZZLES));
      const gistOf = ({ yours }: (typeof results)[number]): string =>
        JSON.stringify('message' in yours ? yours.message : yours);
      const news = results.filter((result) => shown[result.path] !== gistOf(result));
      const gists = Object.fromEntries(news.map((result) => [result.path, gistOf(result)]));
      if (news.length > 0 && !signal?.aborted)
        writeNote(this.root, SHOWN_PUZZLES, { ...shown, ...gists });
      return { puzzles: news.map(ownPuzzleView) };
    };
  }

  async close(): Promise<void> {
    await this.search;
    await this.trials?.close();
  }

  private async culprits(
    theCase: Case,
    suspects: readonly string[],
    { signal, seed }: Question,
  ): Promise<Culprits> {
    signal?.throwIfAborted();
    const trials = (this.trials ??= new Trials(this.root, {
      cache: trialCache(this.root),
      isBackground: signal !== undefined,
      seed,
    }));
    return untilAborted({ close: () => trials.rest() }, signal, () =>
      findCulprits(theCase, suspects, trials.trial, signal),
    );
  }
}

/** Closes `resource` when the work is done, or as soon as it is no longer wanted. */
async function untilAborted<Value>(
  resource: { close(): Promise<void> },
  signal: AbortSignal | undefined,
  work: () => Promise<Value>,
): Promise<Value> {
  const close = (): Promise<void> => resource.close();
  signal?.addEventListener('abort', close);
  try {
    const value = await work();
    signal?.throwIfAborted();
    return value;
  } finally {
    signal?.removeEventListener('abort', close);
    await close();
  }
}
