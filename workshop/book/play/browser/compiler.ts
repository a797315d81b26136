// A worker with TypeScript in it, for errors and completion.

import ts from 'typescript';
import { findingsIn } from '../../../specs/types/findings';

export interface Question {
  readonly id: number;
  /** Those that are new or changed, by absolute paths. */
  readonly files: Readonly<Record<string, string>>;
  readonly path: string;
  /** Asks what could be typed there, and not for the errors. */
  readonly position?: number;
}

const AMBIENT = `declare var console: Record<'log' | 'info' | 'warn' | 'error' | 'debug' | 'dir' | 'table', (...values: unknown[]) => void>;
declare function structuredClone<T>(value: T): T;
declare var test: any, it: any, describe: any, expect: any;
declare module '@jest/globals';
declare module 'fast-check';
declare module 'node:*';`;

const files = new Map([['/ambient.d.ts', AMBIENT]]);
let current = '';

const service = ts.createLanguageService({
  getCompilationSettings() {
    const { config } = ts.parseConfigFileTextToJson('', files.get('/tsconfig.json') ?? '');
    return {
      ...ts.convertCompilerOptionsFromJson(config?.compilerOptions, '/').options,
      types: [],
    };
  },
  getScriptFileNames: () => ['/ambient.d.ts', current],
  getScriptVersion: (path) => files.get(path) ?? '',
  getScriptSnapshot: (path) =>
    files.has(path) ? ts.ScriptSnapshot.fromString(files.get(path) ?? '') : undefined,
  getCurrentDirectory: () => '/',
  getDefaultLibFileName: () => '/lib.d.ts',
  readFile: (path) => files.get(path),
  fileExists: (path) => files.has(path),
});

onmessage = ({ data: { id, files: changed, path, position } }: MessageEvent<Question>) => {
  for (const [name, text] of Object.entries(changed)) files.set(name, text);
  current = path;
  const program = service.getProgram();
  const answer =
    position === undefined
      ? program && findingsIn(program, [path], (file) => file.slice(1))
      : service
          .getCompletionsAtPosition(path, position, {})
          ?.entries.map(({ name, kind }) => ({ label: name, type: kind }));
  postMessage({ id, answer: answer ?? [] });
};
