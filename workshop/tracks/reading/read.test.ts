import { Readable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import { solveSaved } from '../../e2e/solve-saved';
import { generate } from '../generate/generate';
import { readPuzzle } from './read';

const MAZE = generate('pipes', { seed: 1, size: 14, kinds: ['start-in-corner'] });
const JIGSAW = generate('jigsaw', { seed: 1, size: 3 });

const read = (content) => readPuzzle(Readable.from([Buffer.from(content)]), 'input.txt');
const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');
const crlf = (text) => text.replaceAll('\n', '\r\n');

const TITLES = [
  'Day 10',
  'DAY 7',
  '--- Day 10: Pipe Maze ---',
  '------ Day 20 ------',
  '# Day 20',
  '## Input',
  'input.txt',
  'Tiles',
  'Tile puzzle',
  '2023-12-10',
  'Here is my input:',
  'Fourteen wide!',
  'Día 10 – laberinto',
  'Advent of Code\nDay 10\n',
];

const FORMS = {
  CRLF: crlf,
  CR: (text) => text.replaceAll('\n', '\r'),
  'mixed line ends': (text) => text.replace(/\n/g, (_, at) => ['\n', '\r\n', '\r'][at % 7] ?? '\n'),
  'CRLF that was converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16 from PowerShell': (text) => Buffer.from(`\uFEFF${crlf(text)}`, 'utf16le'),
  'no final newline': (text) => text.trimEnd(),
  'several final newlines': (text) => `${text}\n\n`,
  'blank and spaces-only lines around it': (text) => `\n  \n${text} \t\n\n`,
  'trailing spaces': eachLine((line, n) => line + ' \t\u00A0'.slice(0, n % 4)),
  'an indent': eachLine((line) => `    ${line}`),
  'an indent of tabs': eachLine((line) => `\t${line}`),
  'an indent that the first line lost': eachLine((line, n) => (n > 0 ? `  ${line}` : line)),
  'a fence': (text) => `\`\`\`\n${text}\`\`\`\n`,
  'a title, and a fence with a language': (text) => `My input\n\n~~~text\n${text}~~~`,
  'a title in Windows-1252': (text) => Buffer.from(`Día 10\n${text}`, 'latin1'),
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
  'lower case under a title': (text) => `day 10 input\n${text.toLowerCase()}`,
  ...Object.fromEntries(
    TITLES.map((title) => [`the title ${JSON.stringify(title)}`, (text) => `${title}\n${text}`]),
  ),
};

const OWN_FORMS = {
  pipes: {
    'the marks I and O': (text) => text.replace(/\./g, (_, at) => 'IOio'[at % 4]),
    'a title like a heading': (text) => `Tile 10:\n${text}`,
  },
  jigsaw: {
    'no blank lines between tiles': (text) => text.replaceAll('\n\n', '\n'),
    'extra blank lines between tiles': (text) => text.replaceAll('\n\n', '\n\n \n\n'),
    'spaces in the headings': (text) => text.replace(/ (\d+):/g, '  $1 :'),
    'a title of maze symbols': (text) => `SOIL\n${text}`,
  },
};

describe.each([MAZE, JIGSAW])('$puzzle', ({ puzzle, text, part1, part2 }) => {
  test.each(Object.entries({ ...FORMS, ...OWN_FORMS[puzzle] }))(
    'with %s reaches the exercises clean',
    async (_, save) => {
      expect(await read(save(text))).toMatchObject({ puzzle, text });
      expect(await solveSaved(save(text))).toBe(`${part1} ${part2}`);
    },
  );
});

const SQUARE = '.....\n.S-7.\n.|.|.\n.L-J.\n.....\n';
const TILES = JIGSAW.text.trimEnd().split('\n\n');
const tile = (id, rows) => `Tile ${id}:\n${rows.join('\n')}\n`;
const blank = (id, side) => tile(id, Array(side).fill('.'.repeat(side)));
const blanks = (count, side) =>
  Array.from({ length: count }, (_, n) => blank(n + 1, side)).join('');
const withLine = (text, number, change) =>
  eachLine((line, n) => (n + 1 === number ? change(line) : line))(text);
const inFence = (text) => `Day 10\r\n\r\n\`\`\`\r\n${crlf(text.replace(/^(?=.)/gm, '   '))}\`\`\``;

test.each([
  ['an empty file', '', /^input.txt: It is empty/],
  ['white space alone', '\uFEFF \r\n\n', /^input.txt: It is empty/],
  ['an empty fence', '```\n```\n', /^input.txt: It is empty/],
  ['a binary file', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /: It is a binary/],
  ['a binary file with no zero', Buffer.from('1f8b0808c3f1a2', 'hex'), /: It is a binary/],
  ['UTF-16 with no mark', Buffer.from(SQUARE, 'utf16le'), /plain text in UTF-8/],
  ['a web page', `\n<!DOCTYPE html>\n<pre>\n${SQUARE}</pre>`, /line 2: This is a web page/],
  ['rich text', `{\\rtf1\\ansi\n${SQUARE}}`, /line 1: This is rich text/],
  ['a request to log in', 'Please log in to see this.\n', /line 1: This is a request to log in/],
  ['other words', '404 Not Found', /line 1: This is no maze.*"404 Not Found"/],
  ['escape codes', '\x1b[2Jhello', /begins "\?\[2Jhello"/],

  ['a cut-off last row', SQUARE.slice(0, -3), /line 5, column 4: The last row is cut off/],
  ['a cut-off first row', SQUARE.slice(2), /line 1, column 4: This row is 3 wide, but .* 5/],
  ['a long row', withLine(SQUARE, 3, (row) => `${row}.`), /line 3, column 6: This row is 6 wide/],
  ['a strange symbol', SQUARE.replace('L', 'X'), /line 4, column 2: .*"X"/],
  ['a look-alike', SQUARE.replace('-', '–'), /line 2, column 3: .*"–" \(U\+2013\)/],
  ['an invisible symbol', SQUARE.replace('7', '7\u200B'), /line 2, column 5: .*invisible U\+200B/],
  ['a space in a row', SQUARE.replace('|.|', '| |'), /line 3, column 3: .*a space/],
  ['a wiped row', withLine(SQUARE, 3, () => '     '), /line 3: There is a blank line inside/],
  ['words below the maze', `${SQUARE}Thanks`, /line 6, column 1: .*"T"/],
  ['a typo in the first row', `..x..\n${SQUARE}`, /line 1, column 3: .*"x"/],
  ['a first row mostly typed over', `.abcd\n${SQUARE}`, /line 1, column 2: .*"a"/],
  ['a title joined to the first row', `Here is my input: ${SQUARE}`, /line 1, column 1: /],
  ['a fence joined to the first row', '```fjl\n.s7\n.lj\n', /line 1, column 1: .*"`"/],
  ['a title that looks like a row', `SOIL\n${SQUARE}`, /line 1.*is a title, delete it/],
  ['no S', SQUARE.replace('S', 'F'), /^input.txt: .*needs an S/],
  ['two of S', inFence(SQUARE.replace('J', 's')), /line 7, column 7: .*one S/],
  ['a broken loop', inFence(SQUARE.replace('L-J', 'L.J')), /line 7, column [57]: .*not close/],
  ['two loops through S', inFence('F7.\nLS7\n.LJ\n'), /line 5, column 5: Two loops/],

  ['a cut-off last tile', JIGSAW.text.slice(0, -4), /line 107: The last tile, \d+, is cut off/],
  ['a last tile short of rows', JIGSAW.text.slice(0, -22), /line 105: The last tile.*cut off/],
  ['a last tile with no rows', `${JIGSAW.text}\nTile 7:`, /line 109: The last tile, 7, is cut/],
  ['a cut-off heading', `${JIGSAW.text}\nTile 7`, /line 109: The last tile is cut off/],
  ['a heading alone', 'Tile 7:', /line 1: The last tile, 7, is cut off/],
  ['a cut-off first tile', JIGSAW.text.slice(30), /line 1: Expected a heading/],
  ['a damaged first heading', JIGSAW.text.slice(1), /line 1: Expected a heading.*"ile /],
  ['a heading with no colon', JIGSAW.text.replace(/\d:/, ''), /line 1: Expected a heading/],
  ['a lost heading', withLine(JIGSAW.text, 13, () => ''), /line 14: .*heading missing/],
  ['a lost row', withLine(JIGSAW.text, 3, () => ''), /line 1: .*9 high.*a row is missing/],
  ['a short row', withLine(JIGSAW.text, 2, (row) => row.slice(1)), /line 2, column 10: .*9 wide/],
  [
    'a strange pixel',
    inFence(withLine(JIGSAW.text, 15, (row) => `O${row.slice(1)}`)),
    /line 18, column 4: .*"O"/,
  ],
  ['a repeated id', inFence(`${JIGSAW.text}${TILES[0]}\n`), /line 111: The id \d+ is repeated/],
  ['a missing tile', TILES.slice(1).join('\n'), /line \d+: .*missing/],
  ['a stray tile', `Day 20\n${JIGSAW.text}${blank(7, 10)}`, /line 109: Tile 7 is a stray/],
  [
    'a single row of tiles',
    tile(1, ['#...#', '....#', '#....', '....#', '##...']) +
      tile(2, ['#.###', '#...#', '....#', '#....', '.##..']),
    /single row/,
  ],
  ['arrangements that disagree', blanks(6, 10), /different answers/],

  ['more than 16 MiB', Buffer.alloc(2 ** 24 + 1, '.'), /larger than the limit of 16 MiB/],
  ['a maze too wide', `${'.'.repeat(2001)}\n`.repeat(2), /line 1, column 2001: .*limit is 2000/],
  ['a maze too high', '..\n'.repeat(2001), /line 2001: .*limit is 2000/],
  ['a flood of lines', '.\n'.repeat(700_000), /too many lines/],
  ['too many tiles', blanks(10_001, 3), /line 40001: There are 10001 tiles. The limit is 10000/],
  ['tiles too large', blanks(4, 33), /line 1: .*side of 33. The limits are 3 and 32/],
  ['tiles too small', blanks(4, 2), /line 1: .*side of 2. The limits are 3 and 32/],
])('%s is refused, with the cause and the place', async (_, content, message) => {
  await expect(solveSaved(content)).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['16 MiB', SQUARE.padEnd(2 ** 24), 'pipes'],
  ['2000 by 2000 cells', `${'.'.repeat(2000)}\n`.repeat(2000), 'pipes'],
  ['10,000 tiles of side 3', blanks(10_000, 3), 'jigsaw'],
  ['a side of 32', blanks(4, 32), 'jigsaw'],
])('%s is within the limits', async (_, content, puzzle) => {
  expect((await read(content)).puzzle).toBe(puzzle);
});

test('a first line that could be a row is one', async () => {
  expect(await solveSaved('s7io\nLJ..\n')).toBe('2 0');
  await expect(solveSaved(`SOILS\n${SQUARE}`)).rejects.toThrow(/one S/);
});
