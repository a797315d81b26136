// Turns whatever was thrown into a problem that a participant can read.

import { dirname, relative, resolve, sep } from 'node:path';
import { inspect, stripVTControlCharacters } from 'node:util';
import { Problem, SourcePlace } from '../course/verdict';

const FRAME = /^\s+at .*$/gm;
const FIREFOX_FRAME = /^(\S*)@(\/.*:\d+:\d+)$/gm;
const MOST_FRAMES = 5;

/** V8 gives the name only in its message. */
const ABOUT_A_NAME = /^(?:([\w$]+) is not (?:defined|a function)|Cannot access '([\w$]+)')/;

/** The fields that errors of `src/grid/`, of the checks and of Jest's matchers carry. */
interface Thrown extends NodeJS.ErrnoException, Pick<Problem, 'place'>, Facts {
  readonly file?: string;
  readonly matcherResult?: Facts & ErrorOptions;
  readonly requireStack?: readonly string[];
}

interface Facts extends Pick<Problem, 'fault' | 'functionName' | 'isDrawn'> {
  readonly expected?: unknown;
  readonly actual?: unknown;
}

export function problemOf(thrown: unknown, root: string): Problem {
  if (!isError(thrown)) return { kind: 'error', message: `It threw ${inspect(thrown)}`, trace: [] };
  const message = stripVTControlCharacters(wholeMessage(thrown))
    .replaceAll(root + sep, '')
    .trim();
  const traces = causesOf(thrown).map(({ stack = '' }) => traceOf(stack, root));
  const trace = traces.find((frames) => frames.length > 0) ?? [];
  const { name: errorName, functionName, file } = thrown;
  const unwritten = causesOf(thrown).find(({ name }) => name === 'NotImplemented');
  if (unwritten) {
    const { message, functionName, stack = '' } = unwritten;
    return { kind: 'todo', message, functionName, trace: traceOf(stack, root) };
  }
  const syntax = syntaxProblem(message);
  if (syntax) return syntax;
  if (errorName === 'MissingExport')
    return { kind: 'export', message, functionName, trace: file ? [{ file }] : [] };
  if (isInputError(thrown)) return { kind: 'input', message, trace, place: thrown.place };
  if (
    /^(RangeError: .*call stack|InternalError: too much recursion)/.test(`${errorName}: ${message}`)
  ) {
    const advice =
      'Stack overflow: a function keeps calling itself, or an array is too long to spread.';
    return { kind: 'error', message: advice, errorName, trace };
  }
  const comparison = causesOf(thrown).find(isComparison);
  if (comparison) {
    const facts = comparison.matcherResult ?? comparison;
    const { expected, actual, fault, functionName, isDrawn } = facts;
    const hasSides = expected !== undefined || actual !== undefined;
    const sides = hasSides && { expected: shown(expected), actual: shown(actual) };
    return { kind: 'wrong', message, ...sides, fault, functionName, isDrawn, trace };
  }
  const inSpecs = (): SourcePlace[] =>
    traceOf(thrown.stack ?? '', root, /^(?!workshop\/|node_modules\/|src\/grid\/)/).slice(0, 1);
  const origin = causesOf(thrown).at(-1) ?? thrown;
  const complaint = origin.name === 'TypeError' ? asWritten(origin.message) : origin.message;
  const [firstPart] = message.replace(origin.message, () => complaint).split('\nRequire stack:');
  return {
    kind: 'error',
    message: thrown.cause ? firstPart : `${errorName}: ${firstPart}`,
    errorName: origin.name,
    identifier: ABOUT_A_NAME.exec(complaint)?.slice(1).join(''),
    missingFile: missingFileOf(origin, root),
    trace: trace.length > 0 ? trace : inSpecs(),
  };
}

/** Undoes what esbuild, ts-jest and sucrase make of an imported name, such as `(0 , import_maze.parseMaze)`. */
function asWritten(message: string): string {
  return message
    .replace(/\b(?:import_\w+|_[a-z]\w*|[a-z]\w*_\d)\.(?=[A-Za-z_$])(?!ts\b)/g, '')
    .replace(/\(0 ?, ([A-Za-z_$][\w$]*)\)/g, '$1');
}

/**
 * Reads the message of Node, whose error also says who asked for the file, or of Jest. A child that
 * has loaded the file before remembers where it was, and fails only on opening it.
 */
function missingFileOf(thrown: Thrown, root: string): string | undefined {
  const { message, requireStack, code, path } = thrown;
  const [, request, asker = requireStack?.[0]] =
    /Cannot find module '(\.[^']*)'(?: from '([^']+)')?/.exec(message) ?? [];
  const unresolved = request && asker && resolve(root, dirname(asker), request);
  const file = code === 'ENOENT' && path?.endsWith('.ts') ? path : unresolved;
  return file ? relative(root, file).replaceAll(sep, '/') : undefined;
}

/** Of fast-check's report, the case that failed. What went wrong with it is kept as the cause. */
function wholeMessage({ message, cause }: Thrown): string {
  const [, example] = /^Property failed[^]*^(Counterexample: [^]*)\nShrunk /m.exec(message) ?? [];
  if (!example || !isError(cause)) return message;
  const name = isComparison(cause) ? '' : `${cause.name}: `;
  return `${example}\n\n${name}${cause.message}`;
}

/** An error and those that it wraps, outermost first. */
function causesOf(error: Thrown, most = 5): Thrown[] {
  const cause = error.cause ?? error.matcherResult?.cause;
  return [error, ...(most > 0 && isError(cause) ? causesOf(cause, most - 1) : [])];
}

function isComparison({ name, matcherResult }: Thrown): boolean {
  return matcherResult !== undefined || name === 'Mismatch' || name === 'AssertionError';
}

/** By the names of its classes, since `src/` is not loaded here. A subclass counts. */
function isInputError(value: object | null): boolean {
  if (value === null) return false;
  return value.constructor?.name === 'InputError' || isInputError(Object.getPrototypeOf(value));
}

function shown(value: unknown): string {
  return (typeof value === 'string' ? value : inspect(value)).slice(0, 2000);
}

/** The frames of a stack that are in the participant's code, without the repeats of a recursion. */
export function traceOf(stack: string, root: string, wanted = /^src\/(?!grid\/)/): SourcePlace[] {
  const frames = [...new Set(stack.replace(FIREFOX_FRAME, '    at $1 ($2)').match(FRAME))].flatMap(
    (frame) => {
      const [before, after] = frame.split(root + sep);
      const [, path, line, column] = /^(.+):(\d+):(\d+)\)?$/.exec(after ?? '') ?? [];
      const file = path?.replaceAll(sep, '/');
      if (!file || !wanted.test(file)) return [];
      const name = /\b(?!eval )(\w+) (?:\[as \w+\] )?\($/.exec(before)?.[1];
      return [{ file, line: Number(line), column: Number(column), name }];
    },
  );
  return frames.slice(0, MOST_FRAMES);
}

/** Reads the message of esbuild, whose columns start at 0, or of ts-jest. */
function syntaxProblem(message: string): Problem | undefined {
  const match = /^(.+\.ts):(\d+):(\d+)(: ERROR:| - error TS\d+:) (.*)$/m.exec(message);
  if (!match) return undefined;
  const [, path, line, column, tool, reason] = match;
  const at = {
    file: path.replaceAll(sep, '/'),
    line: Number(line),
    column: Number(column) + (tool === ': ERROR:' ? 1 : 0),
  };
  return { kind: 'syntax', message: `Syntax error: ${reason}`, trace: [at] };
}

/** Jest runs code in a realm of its own, where `instanceof Error` would not hold. */
function isError(value: unknown): value is Thrown {
  return (
    typeof value === 'object' &&
    value !== null &&
    'message' in value &&
    typeof value.message === 'string'
  );
}
