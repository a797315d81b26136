// Turns whatever was thrown into a problem that a participant can read.

import { sep } from 'node:path';
import { inspect, stripVTControlCharacters } from 'node:util';
import { Problem, SourcePlace } from '../course/verdict';

const FRAME = /^\s+at .*$/gm;
const MOST_FRAMES = 5;

export function problemOf(thrown: unknown, root: string): Problem {
  if (!isError(thrown)) return { kind: 'error', message: `It threw ${inspect(thrown)}`, trace: [] };
  const message = stripVTControlCharacters(thrown.message)
    .replaceAll(root + sep, '')
    .trim();
  const trace = traceOf(thrown.stack ?? '', root);
  const todo = /\w+ is not written yet/.exec(message);
  if (todo) return { kind: 'todo', message: todo[0], trace };
  const syntax = syntaxProblem(message);
  if (syntax) return syntax;
  if (thrown.name === 'MissingExport')
    return { kind: 'export', message, trace: [{ file: message.split(' ')[0] }] };
  if (thrown.name === 'InputError') return { kind: 'input', message, trace, place: thrown.place };
  if (message.includes('Maximum call stack size exceeded')) {
    const advice =
      'Stack overflow: a function keeps calling itself, or an array is too long to spread.';
    return { kind: 'error', message: advice, trace };
  }
  if (
    ['Mismatch', 'AssertionError'].includes(thrown.name) ||
    /^(expect\(|Smallest failing case)/.test(message)
  ) {
    return { kind: 'wrong', message, trace };
  }
  const inSpecs = (): SourcePlace[] =>
    traceOf(thrown.stack ?? '', root, /^(features|test)\//).slice(0, 1);
  const [firstPart] = message.split('\nRequire stack:');
  return {
    kind: 'error',
    message: `${thrown.name}: ${firstPart}`,
    trace: trace.length > 0 ? trace : inSpecs(),
  };
}

/** The frames of a stack that are in the participant's code, without the repeats of a recursion. */
export function traceOf(stack: string, root: string, wanted = /^src\/(?!grid\/)/): SourcePlace[] {
  const frames = [...new Set(stack.match(FRAME))].flatMap((frame) => {
    const [before, after] = frame.split(root + sep);
    const [, path, line, column] = /^(.+):(\d+):(\d+)\)?$/.exec(after ?? '') ?? [];
    const file = path?.replaceAll(sep, '/');
    if (!file || !wanted.test(file)) return [];
    const name = /(\w+) (?:\[as \w+\] )?\($/.exec(before)?.[1];
    return [{ file, line: Number(line), column: Number(column), name }];
  });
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
function isError(value: unknown): value is Error & Pick<Problem, 'place'> {
  return (
    typeof value === 'object' &&
    value !== null &&
    'message' in value &&
    typeof value.message === 'string'
  );
}
