import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Attempt, replyText } from './judgement';
import { statIfThere, writeWhole } from '../../shared/files';
import { programSeconds } from '../../guard/limits';
import { Refusal } from '../../shared/refusal';
import { temporaryFolder } from '../../shared/temporary';
import { answersIn, Part } from './answers';
import { Ended, MOST_MEGABYTES, runOnce } from './process';

const FILE = '{}';
const [JAVASCRIPT, TYPESCRIPT] = [/\.[cm]?js$/i, /\.[cm]?ts$/i];
const MOST_KEPT = 4000;

export interface Habits {
  /** The path that it reads its puzzle from, as it was typed. */
  readonly input?: string;
  readonly parts: readonly Part[];
}

/** Someone's solver: a command that takes a puzzle and prints its answers. */
export class Program {
  /** Where the puzzle goes, if not to standard input. */
  readonly file?: string;

  constructor(
    private readonly words: readonly string[],
    private readonly cwd: string,
    readonly habits: Habits = { parts: [1, 2] },
  ) {
    if (habits.input !== undefined) this.file = resolve(cwd, habits.input);
    else if (words.includes(FILE)) this.file = join(temporaryFolder(), 'puzzle.txt');
  }

  /** The same, but given the puzzle's file as a last argument. */
  withFileArgument(): Program {
    return new Program([...this.words, FILE], this.cwd, this.habits);
  }

  async attempt(text: string): Promise<Attempt> {
    if (this.file) writeWhole(this.file, text);
    const options = { cwd: this.cwd, input: this.file ? '' : text, seconds: programSeconds(text) };
    const ended = await runOnce(this.command(), options).catch((error: NodeJS.ErrnoException) => {
      throw this.cannotStart(error.code);
    });
    return {
      ...meaningOf(ended, options.seconds, this.habits.parts),
      wasStopped: ended.stoppedFor !== undefined,
      stdout: ended.stdout.slice(-MOST_KEPT),
      stderr: ended.stderr.slice(-MOST_KEPT),
    };
  }

  /** What a person would type to run it on a puzzle that is saved at `path`. */
  typedFor(path: string): string {
    const [first] = this.words;
    const runner = TYPESCRIPT.test(first) ? 'npx tsx ' : JAVASCRIPT.test(first) ? 'node ' : '';
    const words = this.words.map((word) => quoted(word === FILE ? path : word)).join(' ');
    const { input } = this.habits;
    if (input !== undefined) return `put it in the place of ${input}, and run ${runner}${words}`;
    return `${runner}${words}${this.file ? '' : ` < ${quoted(path)}`}`;
  }

  private command(): string[] {
    const [first, ...rest] = this.words.map((word) => (word === FILE && this.file) || word);
    if (!JAVASCRIPT.test(first) && !TYPESCRIPT.test(first)) return [first, ...rest];
    if (!this.isFile(first)) throw this.cannotStart('ENOENT');
    const tsx = ['--import', pathToFileURL(require.resolve('tsx')).href];
    const flags = TYPESCRIPT.test(first) ? tsx : [];
    return [process.execPath, ...flags, resolve(this.cwd, first), ...rest];
  }

  private cannotStart(code?: string): Refusal {
    const [first] = this.words;
    const why = this.isFile(first)
      ? 'It is a file, but it did not run as a program. Put the command that runs it before it, as in "python3 solve.py".'
      : code !== 'ENOENT'
        ? `The system says ${code}.`
        : /\s/.test(first)
          ? 'No program or file has that name. No shell is used, so give each word without quotes round them all.'
          : 'No program or file has that name.';
    return new Refusal(`"${first}" cannot be started. ${why}`);
  }

  private isFile(path: string): boolean {
    return statIfThere(resolve(this.cwd, path))?.isFile() === true;
  }
}

function meaningOf(
  ended: Ended,
  seconds: number,
  parts: readonly Part[],
): Pick<Attempt, 'reply' | 'answers' | 'got'> {
  const { stoppedFor, status, signal, stdout } = ended;
  if (stoppedFor === 'time') return { got: `timed out: it was stopped after ${seconds} s` };
  if (stoppedFor === 'output')
    return { got: `too much output: it was stopped after ${MOST_MEGABYTES} MB` };
  if (status !== 0)
    return { reply: 'refusal', got: `a refusal (${signal ?? `exit status ${status}`})` };
  const reply = answersIn(stdout, parts).filter((answer) => answer !== undefined);
  const answers = reply.length;
  if (answers === parts.length) return { reply, answers, got: replyText(reply) };
  return { answers, got: `exit status 0, and ${answers > 0 ? 'only one' : 'no'} answer` };
}

function quoted(word: string): string {
  return /^[\w./\\:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
