// A participant's examples for one exercise: scenarios, Jest tests, or both.

import { posix } from 'node:path';
import { Exercise } from '../../course/course';
import { EMPTY_TEST, SpecFiles } from '../../course/specs';
import { Unreadable } from './standing';
import { Source } from '../advice/source';
import { flawIn } from './sheet';

const EMPTY = new RegExp(`test\\(.${EMPTY_TEST}., \\(\\) => \\{\\s*\\}\\)`);

export type Read = (path: string) => string | undefined;

export interface Examples extends SpecFiles {
  readonly kind: 'examples';
}

/** The files that have any, or why they cannot run. */
export function examplesOf({ sheet, ownTests }: Exercise, read: Read): Examples | Unreadable {
  const text = read(sheet);
  const flaw = text === undefined ? undefined : flawIn(sheet, text);
  if (flaw && !flaw.isBlank) return flaw;
  const features = text === undefined || flaw ? [] : [sheet];
  const tests = hasTests(read(ownTests)) ? [ownTests] : [];
  if (features.length + tests.length > 0) return { kind: 'examples', features, tests };
  const reason = [
    `There are no examples yet. Write a scenario in ${sheet},`,
    `or a Jest test in ${ownTests}, and hunt again.`,
    'A line that starts with # or // is a comment, and does not count.',
  ];
  return { kind: 'unreadable', reason: reason.join('\n'), isBlank: true };
}

/** Whether a file has a test besides the empty one that it began with. */
export function hasTests(text = ''): boolean {
  const code = text.replace(/\/\/.*|^import [^]*? from .*/gm, '');
  return /\b(test|it|describe)\s*[.(]/.test(code.replace(EMPTY, ''));
}

/** It imports the exercise's functions, and has the imports and helpers of the course's own tests. */
export function blankTests({ source, spec, ownTests, number }: Exercise, read: Read): string {
  const [starter, file] = [new Source(source, read(source) ?? ''), new Source(ownTests, '')];
  const names = starter.exportedNames().filter((name) => starter.lineOf(name));
  const given = new Source(spec, read(spec) ?? '');
  const others = given
    .imports()
    .filter(({ from }) => /^(src|features)\//.test(from) && from !== source);
  const imports = [...new Set(others.map(({ from }) => from))].map((path) => {
    const used = others.filter(({ from }) => from === path).map(({ name }) => name);
    return file.importLine(used.join(', '), path);
  });
  return [
    `// Your own tests of ${posix.basename(source)}. To work from them: npm run kata drive ${Number(number)}`,
    '',
    "import { expect, test } from '@jest/globals';",
    ...[...imports, file.importLine(names.join(', '), source)],
    '',
    ...helpersOf(given).map((helper) => `${helper}\n`),
    ...others.flatMap(({ name, from }) => numbersOf(new Source(from, read(from) ?? ''), name)),
    `test('${EMPTY_TEST}', () => {`,
    `  // expect(${names.at(0) ?? '…'}(…)).toEqual(…);`,
    '});',
    '',
  ].join('\n');
}

/** Jest shows the member of an enum as its number. */
function numbersOf(source: Source, name: string): string[] {
  const declaration = source.declarationOf(name);
  if (declaration?.type !== 'TSEnumDeclaration') return [];
  const members = declaration.members.map(
    ({ id, initializer }, index) =>
      `${source.textOf(id)} ${initializer ? source.textOf(initializer) : index}`,
  );
  return [`// A failure shows a ${name} as its number: ${members.join(', ')}.`];
}

/** Each with its comment. Those of the properties are left out. */
function helpersOf({ statements, text }: Source): string[] {
  const unwanted = ['fc'];
  return statements.flatMap((statement, index) => {
    if (!/^(Variable|Function)Declaration$/.test(statement.type)) return [];
    const code = text.slice(statements[index - 1]?.end ?? 0, statement.end ?? 0).trim();
    const words: string[] = code.match(/\w+/g) ?? [];
    if (!unwanted.some((name) => words.includes(name))) return code;
    unwanted.push(/^(?:const|function) (\w+)/m.exec(code)?.[1] ?? '');
    return [];
  });
}
