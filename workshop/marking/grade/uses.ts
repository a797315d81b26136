// Which other files a submission's code uses, as far as its text tells.

import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';

const ENDINGS = ['.ts', '', '.js', '.json', '.tsx', '/index.ts', '/index.js'];

const COURSE_FOLDER = /^(src|features|test|exercises|workshop|docs|hunts)\//;

export function isCode(path: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(path);
}

/** Each as its path among `paths` or, if it is not there, as a path with no extension. */
export function importsOf(path: string, text: string, paths: readonly string[]): string[] {
  return requestsIn(text)
    .filter((request) => request.startsWith('.'))
    .map((request) => posix.join(posix.dirname(path), request))
    .map((target) => {
      const candidates = [target.replace(/\.js$/, '.ts'), ...ENDINGS.map((end) => target + end)];
      return candidates.find((candidate) => paths.includes(candidate)) ?? target;
    });
}

export function packagesOf(text: string): string[] {
  return requestsIn(text)
    .filter((request) => !request.startsWith('.') && !isBuiltin(request))
    .map((request) => request.split('/', request.startsWith('@') ? 2 : 1).join('/'));
}

/** Those of `paths` that are data, and whose name or own folder is in one of the code's strings. */
export function dataOf(text: string, paths: readonly string[]): string[] {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
      node.text.split(/[/\\]/).forEach((name) => names.add(name));
    if (!ts.isImportDeclaration(node) && !ts.isExportDeclaration(node))
      ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('code.ts', text, ts.ScriptTarget.Latest));
  const isNamed = (path: string): boolean =>
    names.has(posix.basename(path)) ||
    (!COURSE_FOLDER.test(path) && names.has(posix.basename(posix.dirname(`/${path}`)) || path));
  return paths.filter((path) => !isCode(path) && isNamed(path));
}

function requestsIn(text: string): string[] {
  return ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);
}
