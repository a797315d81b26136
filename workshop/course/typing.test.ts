import { expect, test } from '@jest/globals';
import { blockBetween, linesAdded, tidied, typedInto, withWhatItNeeds } from './typing';

const file = (...parts: string[]) => `${parts.join('\n\n')}\n`;
const fn = (name: string, body: string) => `function ${name}() {\n  return ${body};\n}`;
const top = (body: string) => `export ${fn('top', body)}`;

test('a declaration replaces its namesake, and keeps the comment above it', () => {
  const before = file('// Opening', "import { a } from './a';", `/** Doc. */\n${top('1')}`);
  expect(typedInto(before, top("'$&'"))).toBe(before.replace('return 1', () => "return '$&'"));
});

test('new imports, constants and functions each go where they can be used', () => {
  const block = file(fn('help', 'N'), 'const N = 2;', "import { b } from './b';");
  expect(typedInto(file("import { c } from './c';", top('1')), block)).toBe(
    file(
      "import { b } from './b';\nimport { c } from './c';",
      'const N = 2;',
      top('1'),
      fn('help', 'N'),
    ),
  );
});

test('what nothing uses is dropped, and a property of the same name is no use', () => {
  const used = [top('{ a, b: help().c }'), fn('help', '1')];
  const imports = "import { a, b } from './a';\nimport { c } from './c';";
  expect(tidied(file(imports, ...used, fn('old', 'c')), '')).toBe(
    file("import { a } from './a';", ...used),
  );
});

test('the model answer gives the order, and its comment to code that is the same', () => {
  const answer = file(top('x() + y()'), `// Why\n${fn('y', '1')}`, `// How\n${fn('x', '2')}`);
  expect(tidied(file(top('x() + y()'), fn('x', '0'), fn('y', '1')), answer)).toBe(
    file(top('x() + y()'), `// Why\n${fn('y', '1')}`, fn('x', '0')),
  );
});

test('changed lines count as added; blank lines and comments do not', () => {
  const after = file(`/**\n * Doc.\n */\n${top('x()')}`, `// Why\n${fn('x', '2')}`);
  expect(linesAdded(file(top('1')), after)).toHaveLength(4);
});

test('the block between two versions has only what changed', () => {
  const same = fn('x', '2');
  expect(blockBetween(file(top('1'), same), file(top('x()'), same))).toBe(file(top('x()')));
});

test('a move comes with the imports and helpers that the reader lacks, and no more', () => {
  const helpers = [fn('x', 'a'), fn('y', 'b'), fn('z', '3')];
  const source = file("import { a, b } from './a';", top('x() + y()'), ...helpers);
  expect(withWhatItNeeds(top('x() + y()'), source, file(top('0'), fn('y', '0')))).toBe(
    file("import { a } from './a';", top('x() + y()'), fn('x', 'a')),
  );
});

test('a name that the reader imports already is not imported again', () => {
  const source = file("import { a, b, c } from './a';", top('a + b'));
  expect(withWhatItNeeds(top('a + b'), source, "import { a, c } from './a';")).toBe(
    file("import { b } from './a';", top('a + b')),
  );
});
