// A worker with TypeScript in it, for errors and completion.

import ts from 'typescript';
import { findingsIn } from '../../../specs/types/findings';

export interface Question {
  readonly files: Map<string, string>;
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

let question: Question;
const inProject = (path: string): string => path.slice(1);
const read = (path: string): string | undefined =>
  path === '/ambient.d.ts' ? AMBIENT : question.files.get(inProject(path));

const service = ts.createLanguageService({
  getCompilationSettings() {
    const { config } = ts.readConfigFile('/tsconfig.json', read);
    const { options } = ts.convertCompilerOptionsFromJson(config?.compilerOptions, '/');
    return { ...options, types: [] };
  },
  getScriptFileNames: () => ['/ambient.d.ts', question.path],
  getScriptVersion: (path) => read(path) ?? '',
  getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(read(path) ?? ''),
  getCurrentDirectory: () => '/',
  getDefaultLibFileName: () => '/lib.d.ts',
  readFile: read,
  fileExists: (path) => read(path) !== undefined,
});

onmessage = ({ data, ports: [asker] }: MessageEvent<Question>) => {
  const { path, position } = (question = data);
  const program = service.getProgram();
  const answer =
    position === undefined
      ? program && findingsIn(program, [path], inProject)
      : service
          .getCompletionsAtPosition(path, position, {})
          ?.entries.map(({ name, kind }) => ({ label: name, type: kind }));
  asker.postMessage(answer ?? []);
};
