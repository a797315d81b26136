import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assemble } from '../../src/jigsaw/assembly';
import { indexEdges } from '../../src/jigsaw/matching';
import { agreedArrangement, findArrangements } from '../../src/jigsaw/search';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { expectFinished } from '../support/arrangements';
import { anyJigsaw } from '../support/jigsaws';
import { check } from '../support/property';

const PLENTY = 1_000_000;
const anyMisleadingJigsaw = anyJigsaw(['ambiguous-edges'], 3);

test('Despite a misleading edge, the search finds the true arrangement and no other', () => {
  check(
    fc.property(anyMisleadingJigsaw, (jigsaw) => {
      const found = [...findArrangements(jigsaw.tiles, indexEdges(jigsaw.tiles), PLENTY)];
      expect(found.length).toBeGreaterThan(0);
      for (const arrangement of found) expectFinished(arrangement, jigsaw);
    }),
    15,
  );
});

test('Whichever tile is missing, the search finds nothing', () => {
  check(
    fc.property(anyJigsaw([], 3), fc.nat(8), (jigsaw, lost) => {
      const tiles = jigsaw.tiles.toSpliced(lost % jigsaw.tiles.length, 1);
      expect([...findArrangements(tiles, indexEdges(tiles), PLENTY)]).toHaveLength(0);
    }),
    15,
  );
});

test('A jigsaw agrees with itself, from whichever corner it was assembled', () => {
  check(
    fc.property(anyJigsaw([], 3), ({ tiles }) => {
      const views = [tiles, tiles.toReversed()].map((order) => assemble(order, indexEdges(order)));
      expect(views).toContain(agreedArrangement(views));
    }),
    10,
  );
});

test('With the search to fall back on, a misleading edge changes neither answer', () => {
  check(
    fc.property(anyMisleadingJigsaw, (jigsaw) => {
      const answers = solveJigsaw(jigsaw.text);
      expect(`${answers.cornerProduct}`).toBe(`${jigsaw.cornerProduct}`);
      expect(answers.roughness).toBe(jigsaw.roughness);
    }),
    15,
  );
});
