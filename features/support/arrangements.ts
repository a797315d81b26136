import type { DataTable } from '@cucumber/cucumber';
import type { Grid } from '../../src/grid/grid';
import type { Arrangement, OrientedTile } from '../../src/jigsaw/vocabulary';
import { expectPicture, fail } from './expect';
import { grid } from './grid';
import { words } from './jigsaw';
import { transforms } from './jigsaw/tools';
import { laidIn } from './laid-tiles';
import { readSequence, showOrientation } from './sequences';
import { lay, TileBox, tileOf } from './tile-box';

/** Reads a table whose cells are like `1951 FlipVertical`. An id alone lies as it was given. */
export function readArrangement(box: TileBox, table: DataTable): Arrangement {
  const read = (cell: string) => {
    const [id, ...sequence] = cell.split(' ');
    return lay(tileOf(box, Number(id)), readSequence(sequence.join(' ') || 'NoOp'));
  };
  return grid.Grid.fromRows(table.raw().map((row) => row.map(read)));
}

export function showLaid({ tile, orientation }: OrientedTile): string {
  return `${tile.id} ${showOrientation(orientation)}`;
}

export function idsIn(arrangement: Arrangement): number[][] {
  return laidIn(arrangement).map((row) => row.map(({ tile }) => tile.id));
}

/** The ids, turned and mirrored in all eight ways. */
export function viewsOf(ids: number[][]): number[][][] {
  const layout: Grid<number> = grid.Grid.fromRows(ids);
  return words.ORIENTATIONS.map((way) => transforms.applySequence(layout, way).rows());
}

/** Compares the places of the tiles, with `expected` seen from whichever side is most alike. */
export function expectLayout(arrangement: Arrangement, expected: number[][]) {
  const ids = idsIn(arrangement);
  const likeness = (view: number[][]) =>
    view.flatMap((row, y) => row.filter((id, x) => ids[y]?.[x] === id)).length;
  const [closest] = viewsOf(expected).sort((a, b) => likeness(b) - likeness(a));
  expectPicture(ids, closest);
}

/** Fails unless the pixels really are equal wherever two tiles touch. */
export function expectToFit(arrangement: Arrangement) {
  const pixels = (laid: OrientedTile) =>
    transforms.applySequence(laid.tile.pixels, laid.orientation);
  const expectJoin = (a: OrientedTile, b: OrientedTile, from: string[], to: string[]) => {
    if (from.join('') === to.join('')) return;
    fail(
      'equal edges',
      `${showLaid(a)} meets ${showLaid(b)}: ${from.join('')} against ${to.join('')}`,
    );
  };
  for (const { x, y } of arrangement.points()) {
    const here = arrangement.at(x, y);
    const last = here.tile.pixels.width - 1;
    if (x > 0) {
      const left = arrangement.at(x - 1, y);
      expectJoin(left, here, pixels(left).column(last), pixels(here).column(0));
    }
    if (y > 0) {
      const above = arrangement.at(x, y - 1);
      expectJoin(above, here, pixels(above).row(last), pixels(here).row(0));
    }
  }
}
