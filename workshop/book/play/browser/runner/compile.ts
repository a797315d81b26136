// Turns a file of the project into a function, with each line where it was.

import { parse } from '@babel/parser';
import { transform } from 'sucrase';
import { isTheirOwn } from '../../../../course/specs';
import { all } from '../../../../learn/advice/source';
import { ROOT } from '../shims/files';

export type Module = (
  exports: object,
  require: (request: string) => object,
  tick: (loop: string) => void,
  dirname: string,
  process: object,
) => void;

const LOOPS = [
  'WhileStatement',
  'DoWhileStatement',
  'ForStatement',
  'ForOfStatement',
  'ForInStatement',
] as const;

const compiled = new Map<string, { text: string; module: Module }>();

export function compile(path: string, text: string): Module {
  const known = compiled.get(path);
  if (known?.text === text) return known.module;
  const mayHang = isTheirOwn(path) || /^src\/(?!grid\/)/.test(path);
  const { code } = transform(mayHang ? withClock(path, text) : text, {
    transforms: ['typescript', 'imports'],
    disableESTransforms: true,
  });
  // A missing function is then named, and not its `call`.
  const plain = code.replace(/(\b_\w+\.[\w$]+)\.call\(void 0, /g, '$1(');
  const module: Module = (0, eval)(
    `(function (exports, require, __tick, __dirname, process) {${plain}\n})\n//# sourceURL=${ROOT}/${path}`,
  );
  compiled.set(path, { text, module });
  return module;
}

function withClock(path: string, text: string): string {
  const program = parsed(path, text);
  const insertions = LOOPS.flatMap((type) => all(program, type)).flatMap(
    ({ start, body }): [number, string][] => [
      [body.start ?? 0, `{__tick('${start} ${path}');`],
      [body.end ?? 0, '}'],
    ],
  );
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((code, [at, words]) => code.slice(0, at) + words + code.slice(at), text);
}

/** Sucrase lets some errors through. They are thrown in esbuild's form, which guard/problem.ts reads. */
function parsed(path: string, text: string): ReturnType<typeof parse>['program'] {
  try {
    return parse(text, { sourceType: 'module', plugins: ['typescript'], attachComment: false })
      .program;
  } catch (error) {
    const { message, loc } = Object(error);
    throw new Error(
      `${path}:${loc?.line}:${loc?.column}: ERROR: ${message.replace(/ \(\d+:\d+\)$/, '')}`,
      { cause: error },
    );
  }
}
