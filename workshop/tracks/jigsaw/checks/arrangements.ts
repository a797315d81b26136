import type { Arrangement, JigsawAnswers, OrientedTile } from '../../../../src/jigsaw/vocabulary';
import { expectPicture, expectSame, expectSameMembers } from '../../../checks/compare';
import { gridRows, mismatch } from '../../../checks/mismatch';
import { given } from '../../../checks/property';
import { orient, Rows, times } from '../../rows';
import type { Piece } from '../generator/generate';
import { linesOf, moved } from './images';
import { Jigsaw, wholeOf } from './jigsaws';
import { idsOf, laid, showEdges, showLaid } from './tiles';

/** Accepts the finished jigsaw from any of its eight sides. */
export function expectFinished(arrangement: Arrangement, jigsaw: Jigsaw): void {
  const ways = laidIn(arrangement).flat();
  expectSameMembers(idsOf(ways.map(({ tile }) => tile)), idsOf(jigsaw.tiles), String);
  const [yours, whole] = [pictureOf(arrangement), wholeOf(jigsaw.layout)];
  if (fromEverySide(yours)[0] !== fromEverySide(whole)[0]) {
    given({ compared: 'the tiles as they lie; turned or mirrored would do' });
    expectPicture(yours, whole);
  }
  for (const way of ways) {
    const { edges } = laid(way.tile, way.orientation);
    expectSame(way.edges, edges, (all) => `${showEdges(all)} for ${showLaid(way)}`);
  }
}

export function expectAnswers(answers: JigsawAnswers, jigsaw: Jigsaw): void {
  expectSame(
    answers,
    { cornerProduct: jigsaw.cornerProduct, roughness: jigsaw.roughness },
    ({ cornerProduct, roughness }) => `corner product ${cornerProduct} and roughness ${roughness}`,
  );
}

/** The tiles as they lie, joined borders and all. */
export function pictureOf(arrangement: Arrangement): string[] {
  const asPiece = ({ tile, orientation }: OrientedTile): Piece => ({
    id: tile.id,
    rows: linesOf(moved(tile.pixels, orientation)),
  });
  return wholeOf(laidIn(arrangement).map((row) => row.map(asPiece)));
}

/** The picture as text in all eight orientations, sorted. */
export function fromEverySide(picture: Rows): string[] {
  return times(8, (way) => orient(picture, way).join('\n')).sort();
}

function laidIn(arrangement: Arrangement): OrientedTile[][] {
  const rows = gridRows(arrangement);
  const gap = arrangement.points().find(({ x, y }) => !rows[y][x]);
  if (!gap) return rows;
  const ids = rows.map((row) => Array.from(row, (way) => way?.tile?.id ?? '(none)').join(' '));
  given({ 'your arrangement': ids.join('\n') });
  throw mismatch(`a tile at (${gap.x}, ${gap.y})`, 'nothing there');
}
