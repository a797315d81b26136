// A participant's examples for one exercise: scenarios, Jest tests, or both.

import { posix } from 'node:path';
import { Exercise } from '../../course/course';
import { EMPTY_TEST, SpecFiles } from '../../course/specs';
import { Unreadable } from '../../course/standing';
import { Source } from '../advice/source';
import { flawIn } from './sheet';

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

/** Whether a file has more than the imports and the empty test that it began with. */
export function hasTests(text = ''): boolean {
  const code = text.replace(/\/\/.*|^import [^]*? from .*/gm, '').replace(/[\s;'"]/g, '');
  return code.replace(`test(${EMPTY_TEST.replaceAll(' ', '')},()=>{})`, '') !== '';
}

/** It imports the exercise's functions, and whatever else of `src/` the course's own tests do. */
export function blankTests({ source, spec, ownTests, number }: Exercise, read: Read): string {
  const [starter, file] = [new Source(source, read(source) ?? ''), new Source(ownTests, '')];
  const names = starter.exportedNames().filter((name) => starter.lineOf(name));
  const others = new Source(spec, read(spec) ?? '')
    .imports()
    .filter(({ from }) => from.startsWith('src/') && from !== source);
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
    `test('${EMPTY_TEST}', () => {`,
    `  // expect(${names.at(0) ?? '…'}(…)).toEqual(…);`,
    '});',
    '',
  ].join('\n');
}
