import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { seed } from '../../checks/property';
import { plainJigsaw, plainPipes } from '../../e2e/plain-solvers';
import { solveSaved } from '../../e2e/solve-saved';
import { generate } from '../generate/generate';

const JUNK = [...'|-LJ7F.SIOs##..x0: \n\t`é'];

const atLine = (change) => (text, at) => {
  const lines = text.split('\n');
  const n = text.slice(0, at).split('\n').length - 1;
  return lines.toSpliced(n, 1, ...change(lines[n])).join('\n');
};

const DAMAGES = {
  overtype: (text, at, junk) => text.slice(0, at) + junk + text.slice(at + junk.length),
  insert: (text, at, junk) => text.slice(0, at) + junk + text.slice(at),
  delete: (text, at, junk) => text.slice(0, at) + text.slice(at + junk.length),
  'change a dot': (text, at) =>
    text.slice(0, at) + text.slice(at).replace('.', text.includes('#') ? '#' : '|'),
  'lose the end': (text, at) => text.slice(0, at),
  'lose the start': (text, at) => text.slice(at),
  'lose a line': atLine(() => []),
  'repeat a line': atLine((line) => [line, line]),
  'reverse a line': atLine((line) => [[...line].reverse().join('')]),
  'lose a block': (text, at) => text.slice(0, at) + text.slice(at).replace(/Tile[^T]*/, ''),
};

/** Two in three fall near an end of the file, where titles and cut-off rows are. */
const damage = fc.record({
  kind: fc.constantFrom(...Object.keys(DAMAGES)),
  at: fc.oneof(fc.nat(12), fc.integer({ min: -12, max: -1 }), fc.noBias(fc.nat(100_000))),
  junk: fc.string({ unit: fc.constantFrom(...JUNK), minLength: 1, maxLength: 2 }),
});

const options = (least, most, kinds) =>
  fc.record({
    seed: fc.nat(9999),
    size: fc.integer({ min: least, max: most }),
    height: fc.integer({ min: least, max: most }),
    kinds: fc.constantFrom([], ...kinds.map((kind) => [kind])),
  });

describe.each([
  ['pipes', options(6, 12, ['decoys', 'start-on-border', 'tiny-loop']), plainPipes, 1500],
  ['jigsaw', options(2, 3, ['ambiguous-edges']), plainJigsaw, 400],
])('%s', (name, anyOptions, plainSolver, numRuns) => {
  const puzzles = fc
    .sample(anyOptions, { seed, numRuns: numRuns / 10 })
    .map((options) => generate(name, options));

  test('the plain solver knows the answers of a sound puzzle', () => {
    const isRight = ({ text, part1, part2 }) => plainSolver(text) === `${part1} ${part2}`;
    expect(puzzles.slice(0, 20).filter(isRight)).toHaveLength(20);
  });

  test('a damaged file gets its own right answers, or an input error', async () => {
    const seen = { solved: 0, refused: 0 };
    const damaged = fc
      .tuple(
        fc.noBias(fc.constantFrom(...puzzles)),
        fc.array(damage, { minLength: 1, maxLength: 2 }),
      )
      .map(([{ text }, damages]) =>
        damages.reduce(
          (text, { kind, at, junk }) =>
            DAMAGES[kind](text, (at + 12 * text.length) % (text.length || 1), junk),
          text,
        ),
      );
    const property = fc.asyncProperty(damaged, fc.constantFrom('', 'Day 10\n'), (text, title) =>
      solveSaved(title + text).then(
        (answers) => {
          seen.solved++;
          expect(answers).toBe(plainSolver(withoutWordsAbove(name, text)));
        },
        (error) => {
          seen.refused++;
          expect(error.name).toBe('Refusal');
          if (!/blank line inside/.test(error.message)) expect(plainSolver(text)).toBeUndefined();
        },
      ),
    );
    await fc.assert(property, { seed, numRuns });
    expect(Math.min(seen.solved, seen.refused)).toBeGreaterThan(numRuns / 40);
  });
});

/** Junk on a line of its own above the whole puzzle is a title, and no damage to it. */
function withoutWordsAbove(name, text) {
  return text.replace(
    name === 'pipes' ? /^\s*[x0és]{2,}\s*\n/ : /^(?!Tile \d+:\n)[^]{1,14}?\n\s*(?=Tile)/,
    '',
  );
}
