import { test } from '@jest/globals';
import fc from 'fast-check';
import { assemble } from '../../src/jigsaw/assembly';
import { indexEdges } from '../../src/jigsaw/matching';
import { agreedArrangement, findArrangements } from '../../src/jigsaw/search';
import { solveJigsaw } from '../../src/jigsaw/solve';
import { expectAnswers, expectFinished } from '../support/arrangements';
import { expectSame, expectThat } from '../support/expect';
import { anyJigsaw, drawTiles } from '../support/jigsaws';
import { check, given } from '../support/property';

const PLENTY = 1_000_000;
const anyMisleadingJigsaw = anyJigsaw(['ambiguous-edges'], 3);

test('Despite a misleading edge, the search finds the true arrangement and no other', () => {
  check(
    fc.property(anyMisleadingJigsaw, (jigsaw) => {
      const found = [...findArrangements(jigsaw.tiles, indexEdges(jigsaw.tiles), PLENTY)];
      expectThat('findArrangements', found.length > 0, 'at least one arrangement', 'none');
      for (const arrangement of found) expectFinished(arrangement, jigsaw);
    }),
    15,
  );
});

test('Whichever tile is missing, the search finds nothing', () => {
  check(
    fc.property(anyJigsaw([], 3), fc.nat(8), (jigsaw, lost) => {
      const tiles = jigsaw.tiles.toSpliced(lost % jigsaw.tiles.length, 1);
      given({ 'tiles, one short of a jigsaw': drawTiles(tiles) });
      const found = [...findArrangements(tiles, indexEdges(tiles), PLENTY)];
      expectSame('the number of arrangements found', found.length, 0);
    }),
    15,
  );
});

test('A jigsaw agrees with itself, from whichever corner it was assembled', () => {
  check(
    fc.property(anyJigsaw([], 3), ({ tiles }) => {
      const views = [tiles, tiles.toReversed()].map((order) => assemble(order, indexEdges(order)));
      const agreed = agreedArrangement(views);
      const isOne = views.some((view) => view === agreed);
      expectThat(
        'agreedArrangement of these tiles, assembled twice',
        isOne,
        'one of the two',
        agreed ? 'something else' : `${agreed}`,
      );
    }),
    10,
  );
});

test('With the search to fall back on, a misleading edge changes neither answer', () => {
  check(
    fc.property(anyMisleadingJigsaw, (jigsaw) => {
      expectAnswers(solveJigsaw(jigsaw.text), jigsaw);
    }),
    15,
  );
});
