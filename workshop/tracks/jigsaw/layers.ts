// Each layer of a jigsaw's picture, from the code in src/.

import type * as Grids from '../../../src/grid/grid';
import type * as Assembly from '../../../src/jigsaw/assembly';
import type * as Corners from '../../../src/jigsaw/corners';
import type * as EdgeHashes from '../../../src/jigsaw/edges';
import type * as Equivalence from '../../../src/jigsaw/equivalence';
import type * as Images from '../../../src/jigsaw/image';
import type * as Matching from '../../../src/jigsaw/matching';
import type * as Monsters from '../../../src/jigsaw/monsters';
import type * as Placement from '../../../src/jigsaw/placement';
import type * as Solve from '../../../src/jigsaw/solve';
import type * as Tiles from '../../../src/jigsaw/tiles';
import type * as Transforms from '../../../src/jigsaw/transforms';
import type * as Words from '../../../src/jigsaw/vocabulary';
import { Choices, Edges, Layers, Shades, Side, TurnedTile } from './sketch';
import { requireSource } from '../../guard/inside/modules';
import { problemOf } from '../../guard/problem';
import { LayerTable, Subject } from '../drawings';
import { answer, cells, filled, list, number, point, record, rows, word } from '../shapes';

const words = (): typeof Words => requireSource('jigsaw/vocabulary');
const transforms = (): typeof Transforms => requireSource('jigsaw/transforms');
const hashes = (): typeof EdgeHashes => requireSource('jigsaw/edges');
const corners = (): typeof Corners => requireSource('jigsaw/corners');
const monsters = (): typeof Monsters => requireSource('jigsaw/monsters');

const SEARCH = ['findArrangements', 'agreedArrangement'];

function tilesOf({ text }: Subject<Choices>): Words.Tile[] {
  return requireSource<typeof Tiles>('jigsaw/tiles').parseTiles(text);
}

function indexOf(tiles: readonly Words.Tile[]): Words.EdgeIndex {
  return requireSource<typeof Matching>('jigsaw/matching').indexEdges(tiles);
}

/** As `solve` arranges them. While the search is not written, whatever `assemble` lays will do. */
function arrange(tiles: readonly Words.Tile[]): Words.Arrangement {
  try {
    return requireSource<typeof Solve>('jigsaw/solve').arrange(tiles);
  } catch (error) {
    const { kind, functionName = '' } = problemOf(error, process.cwd());
    if (kind !== 'todo' || !SEARCH.includes(functionName)) throw error;
    try {
      return requireSource<typeof Assembly>('jigsaw/assembly').assemble(tiles, indexOf(tiles));
    } catch {
      throw error;
    }
  }
}

function imageOf(subject: Subject<Choices>): Words.Image {
  return requireSource<typeof Images>('jigsaw/image').joinImage(arrange(tilesOf(subject)));
}

function bySide<T>(edges: Edges, read: (hash: number) => T): Record<Side, T> {
  const { top, right, bottom, left } = record(edges, 'four edges');
  return { top: read(top), right: read(right), bottom: read(bottom), left: read(left) };
}

function turned(laid: Words.OrientedTile): TurnedTile {
  const { tile, orientation, edges } = record(laid, 'a tile in an orientation');
  return {
    id: number(record(tile, 'a tile').id),
    orientation: list(orientation).map(word),
    rows: rows(transforms().applySequence(tile.pixels, orientation)),
    edges: bySide(edges, number),
  };
}

/** The test image: sixteen shades, numbered column by column. */
function probe(): Grids.Grid<number> {
  const { Grid } = requireSource<typeof Grids>('grid/grid');
  return new Grid(4, 4, (x, y) => (x * 4 + y) * 15);
}

function shadesAfter(sequences: readonly Words.Sequence[]): Shades {
  const names = filled(sequences).map((sequence) => list(sequence).map(word));
  const image = transforms().applySequence(probe(), sequences[0]);
  return { sequences: names, shades: cells(image).map((row) => row.map(number)) };
}

export const LAYERS: LayerTable<Layers, Choices> = {
  transforms: {
    adds: 'the transforms',
    by: 'transforms',
    make: () =>
      words()
        .ORIENTATIONS.filter(({ length }) => length === 1)
        .map((sequence) => shadesAfter([sequence])),
  },
  classes: {
    adds: 'the classes',
    by: 'equivalence',
    needs: 'transforms',
    make() {
      const { candidateSequences, classify } =
        requireSource<typeof Equivalence>('jigsaw/equivalence');
      return filled(classify(candidateSequences(), probe())).map(shadesAfter);
    },
  },
  tiles: {
    adds: 'the tiles',
    by: 'tiles',
    make: (subject) =>
      filled(tilesOf(subject)).map((tile) => ({
        id: number(record(tile, 'a tile').id),
        rows: rows(tile.pixels),
      })),
  },
  orientations: {
    adds: 'the orientations and their hashes',
    by: 'edges',
    needs: 'tiles',
    make(subject) {
      const tiles = tilesOf(subject);
      const tile = tiles.find(({ id }) => id === subject.choices?.tile) ?? tiles[0];
      return filled(hashes().orientationsOf(tile)).map(turned);
    },
  },
  edges: {
    adds: 'the edge hashes',
    by: 'edges',
    needs: 'tiles',
    make: (subject) =>
      tilesOf(subject).map(({ pixels }) => bySide(hashes().edgesOf(pixels), number)),
  },
  matches: {
    adds: 'the edges that match',
    by: 'matching',
    needs: 'edges',
    make(subject) {
      const tiles = tilesOf(subject);
      const index = record(indexOf(tiles), 'a map');
      return tiles.map((tile) =>
        bySide(hashes().edgesOf(tile.pixels), (hash) =>
          list(index.get(hash) ?? [])
            .map(({ id }) => number(id))
            .filter((id) => id !== tile.id),
        ),
      );
    },
  },
  roles: {
    adds: 'the corners',
    by: 'corners',
    needs: 'matches',
    make(subject) {
      const tiles = tilesOf(subject);
      const index = indexOf(tiles);
      return tiles.map((tile) => word(corners().roleOf(tile, index) ?? 'none'));
    },
  },
  arrangement: {
    adds: 'the assembled jigsaw',
    by: 'assembly',
    needs: 'tiles',
    ifExtra: 'An ordinary jigsaw needs no search: if this is one, "assemble" wrongly refuses it.',
    make: (subject) => cells(arrange(tilesOf(subject))).map((row) => row.map(turned)),
  },
  ways: {
    adds: 'the ways in which a tile fits',
    by: 'placement',
    needs: 'arrangement',
    make(subject) {
      const { placements } = requireSource<typeof Placement>('jigsaw/placement');
      const tiles = tilesOf(subject);
      const [index, laid] = [indexOf(tiles), arrange(tiles).rows()];
      return laid.flatMap((row, y) =>
        row.map(
          ({ tile }, x) =>
            list(placements(tile, { above: laid[y - 1]?.[x], left: row[x - 1] }, index)).length,
        ),
      );
    },
  },
  product: {
    adds: 'the answer to part 1',
    by: 'corners',
    needs: 'arrangement',
    make: (subject) =>
      answer(corners().cornerProduct(words().cornersOf(arrange(tilesOf(subject))))),
  },
  image: {
    adds: 'the image without borders',
    by: 'image',
    needs: 'arrangement',
    make: (subject) => rows(imageOf(subject)),
  },
  seas: {
    adds: 'the monsters',
    by: 'monsters',
    needs: 'image',
    make(subject) {
      const image = imageOf(subject);
      return words().ORIENTATIONS.map((orientation) => {
        const sea = transforms().applySequence(image, orientation);
        const found = list(monsters().findMonsters(sea)).map(point);
        return { orientation, monsters: found, rows: rows(monsters().markMonsters(sea)) };
      });
    },
  },
  roughness: {
    adds: 'the answer to part 2',
    by: 'monsters',
    needs: 'image',
    make: (subject) => answer(monsters().roughness(imageOf(subject))),
  },
};
