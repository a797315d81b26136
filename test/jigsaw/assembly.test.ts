import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assemble, assembleFrom } from '../../src/jigsaw/assembly';
import { findCorners } from '../../src/jigsaw/corners';
import { indexEdges } from '../../src/jigsaw/matching';
import { placements } from '../../src/jigsaw/placement';
import { expectFinished } from '../support/arrangements';
import { anyJigsaw } from '../support/jigsaws';
import { check } from '../support/property';
import { refusalOf } from '../support/refusal-of';

test('All eight starts, two from each corner, give the same jigsaw seen from another side', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const index = indexEdges(jigsaw.tiles);
      const starts = findCorners(jigsaw.tiles, index).flatMap((tile) =>
        placements(tile, {}, index),
      );
      expect(starts).toHaveLength(8);
      for (const start of starts) {
        const arrangement = assembleFrom(start, jigsaw.tiles, index);
        expect(arrangement.at(0, 0).tile.id).toBe(start.tile.id);
        expectFinished(arrangement, jigsaw);
      }
    }),
    8,
  );
});

test('Any rectangle is assembled, and the list of tiles is left as it was', () => {
  check(
    fc.property(anyJigsaw(), (jigsaw) => {
      const tiles = [...jigsaw.tiles];
      expectFinished(assemble(tiles, indexEdges(tiles)), jigsaw);
      expect(tiles.map(({ id }) => id)).toEqual(jigsaw.tiles.map(({ id }) => id));
    }),
    20,
  );
});

test('Whichever tile is missing, the jigsaw is refused', () => {
  check(
    fc.property(anyJigsaw(), fc.nat(15), (jigsaw, lost) => {
      const tiles = jigsaw.tiles.toSpliced(lost % jigsaw.tiles.length, 1);
      expect(refusalOf(() => assemble(tiles, indexEdges(tiles))).message).not.toBe('');
    }),
    30,
  );
});
