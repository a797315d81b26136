import { expect, test } from '@jest/globals';
import { readCourse } from '../course/course';
import { Problem } from '../course/verdict';
import { drawn } from './blocks';
import { bookOf } from './book';
import { Shelf } from './shelf';

const FEATURE = `Feature: One
  Example: Plain <b>
    Given the maze:
      """
      S7
      LJ
      """
  Scenario Outline: Row <n>
    Given <n>
    Examples:
      | n |
      | 1 |
      | 2 |
      | 3 |
`;

function build(more: Record<string, string>, results = new Map<number, Problem | 'passed'>()) {
  const files: Record<string, string> = {
    'exercises/course.json': '{ "tracks": [{ "name": "toy", "title": "Toy" }], "routes": {} }',
    'exercises/01-one/exercise.json': '{ "title": "One", "track": "toy" }',
    'features/toy/01-one.feature': FEATURE,
    ...more,
  };
  const paths = Object.keys(files);
  const course = readCourse(paths, (path) => files[path]);
  const read = (path: string) => Buffer.from(files[path]);
  const book = bookOf(
    new Shelf(course, paths, read),
    { results: new Map([['features/toy/01-one.feature', results]]), showcases: new Map() },
    false,
  );
  return Object.fromEntries([...book].map(([name, content]) => [name, String(content)]));
}

const lesson = (markdown: string, more = {}) =>
  build({ 'exercises/01-one/README.md': markdown, ...more });

test('each scenario, and each row of an outline, has its own result', () => {
  const wrong: Problem = { kind: 'wrong', message: 'yours <i>', trace: [] };
  const results = new Map<number, Problem | 'passed'>([
    [2, 'passed'],
    [12, { ...wrong, kind: 'todo' }],
    [13, wrong],
  ]);
  const page = build({}, results)['01-one.html'];
  expect(Array.from(page.matchAll(/class="result [^>]*>([^<]*)/g), ([, words]) => words)).toEqual([
    '✗ 1 of 4 scenarios pass',
    '✓ passed',
    '✗ failed',
    '○ not written yet',
    '✗ failed',
    '· not run',
  ]);
  expect(page).toContain('yours &#60;i&#62;');
});

test('a feature that does not parse says so, and the book is still built', () => {
  const page = build({ 'features/toy/01-one.feature': 'nonsense' })['01-one.html'];
  expect(page).toContain('Cucumber cannot read this line: nonsense');
});

test('raw HTML shows as text, all but a fold', () => {
  const page = lesson(
    '<script>x</script>\n\n<details>\n<summary>A</summary>\n\n<img src=x> <details onclick=x>\n\n</details>',
  )['01-one.html'];
  expect(page).not.toMatch(/<script|<img|Plain <b>|<details on/);
  expect(page).toContain('<details>\n<summary>A</summary>');
});

test('hints are folded away', () => {
  const page = lesson('', { 'exercises/01-one/hints.md': '# H\n## Hint 1\nWhy?' })['01-one.html'];
  expect(page).toContain('<details><summary>Hint 1</summary><p>Why?</p>');
});

test('links lead to pages of the book, which bring their own pages and images in', () => {
  const book = lesson(
    '[a](../../features/toy/01-one.feature) [b](../../docs/a%20b.md#top) [c](../craft/x/)',
    {
      'docs/a b.md': '# Top\n![p](p.svg) [authors](authors.md)',
      'docs/authors.md': '',
      'docs/p.svg': '<svg/>',
      'exercises/craft/x/README.md': '[more](more.md)',
      'exercises/craft/x/more.md': '[back](../../01-one/README.md)',
    },
  );
  expect(book['01-one.html']).toContain(
    '<a href="01-one.html#feature">a</a> <a href="docs-a-b.html#top">b</a> <a href="craft-x.html">c</a>',
  );
  expect(book['docs-a-b.html']).toContain(
    '<h1 id="top">Top</h1>\n<p><a class="figure" href="docs-p.svg"><img src="docs-p.svg" alt="p"></a> authors</p>',
  );
  expect(book['docs-p.svg']).toBe('<svg/>');
  expect(book['craft-x-more.html']).toContain('<a href="01-one.html">back</a>');
});

test('links to answers, to code and to nothing are plain text, and so is a remote image', () => {
  const book = lesson(
    '[a](solution.ts) [b](solution.md) [c](../../src/toy/one.ts) [d](gone.md) ![e](https://example.com/e.png)',
    { 'exercises/01-one/solution.ts': 'SECRET', 'exercises/01-one/solution.md': 'SECRET' },
  );
  expect(book['01-one.html']).toContain('<p>a b c d e</p>');
  expect(Object.values(book).join()).not.toContain('SECRET');
});

test('a walkthrough stays out, though a lesson links to it', () => {
  const book = lesson('[a](walkthrough.md)', { 'exercises/01-one/walkthrough.md': 'SECRET' });
  expect(Object.values(book).join()).not.toContain('SECRET');
});

test("the map has each lesson's heading, and its opening less a lead-in", () => {
  const map = lesson('# 01 One\nCount to 1.5, or more. Here is `a.ts`:\n\n    1', {
    'features/toy/01-one.feature': FEATURE.replace('One', 'Counting to one'),
  })['index.html'];
  expect(map).toContain('<a href="01-one.html">One</a>');
  expect(map).toContain('<p>Count to 1.5, or more.</p>');
});

test('one page has the goal and every feature, with or without the lessons, but no conformance', () => {
  const book = lesson('A LESSON', {
    'features/toy/00-acceptance.feature': 'Feature: The goal',
    'features/toy/conformance.feature': 'Feature: LONG CASES',
  });
  expect(book['handout.html']).toMatch(/id="lessons" checked.*The goal.*A LESSON.*One.*Row /s);
  expect(book['specification.html']).toMatch(/id="lessons">.*The goal.*One.*Row /s);
  expect(Object.values(book).join()).not.toContain('LONG CASES');
});

test('tags are shown wherever they stand, and rows in a description stay rows', () => {
  const page = build({
    'features/toy/01-one.feature':
      '@a\nFeature: A\n"..#"\n"##."\n@b\nRule: B\n@c\nScenario Outline: C\nGiven <n>\n@d\nExamples:\n|n|\n|1|',
  })['01-one.html'];
  expect(page.match(/(?<=class="tag">)@\w/g)).toEqual(['@a', '@b', '@c', '@d']);
  expect(page).toMatch(/<pre[^>]*>\n&#34;\.\.#&#34;\n&#34;##\.&#34;<\/pre>/);
});

test('a file that the features read has a page, to which each mention leads', () => {
  const book = lesson('[it](../../features/toy/long-list.txt) `features/toy/long-list.txt`', {
    'features/toy/long-list.txt': '1 <b>\n',
    'features/toy/01-one.feature':
      'Feature: A\nSee features/toy/long-list.txt.\nExample: B\nGiven the long list',
  });
  const links = book['01-one.html'].matchAll(/href="features-toy-long-list.html">(.*?)<\/a>/g);
  expect(Array.from(links, ([, words]) => words)).toEqual([
    'it',
    '<code>features/toy/long-list.txt</code>',
    'features/toy/long-list.txt',
    'long list',
  ]);
  expect(book['features-toy-long-list.html']).toContain('1 &#60;b&#62;');
});

test.each([
  ['Tile 1:\n#.\n..\n\nTile 2:\n##\n..', 2],
  ['Tile 1:\n#.\n..\n\n\nTile 2:\n##\n..', 1],
  ['S7\n\nLJ', 1],
  ['no grid', 0],
])(
  '%j takes %i drawings: tiles stand side by side, unless blank lines are the point',
  (text, count) => {
    const track = text.startsWith('Tile') ? 'jigsaw' : 'pipes';
    expect(drawn(text, track).source.match(/<svg/g) ?? []).toHaveLength(count);
  },
);

test('strings of symbols are in fixed-width type, and words and numbers are not', () => {
  const page = build({
    'features/toy/01-one.feature':
      'Feature: A\nSo ..# is 1...\nExample: "#." is "two"\nGiven "##":\n| ... | 3 | up |',
  })['01-one.html'];
  const fixed = Array.from(page.matchAll(/<samp>(.*?)<\/samp>/g), ([, text]) => text);
  expect(fixed).toEqual(['..#', '&#34;#.&#34;', '&#34;##&#34;', '...']);
});
