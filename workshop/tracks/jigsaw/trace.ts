// What the code in src/ makes of a jigsaw, layer by layer. Every picture and page is drawn from this.

import type * as Words from '../../../src/jigsaw/vocabulary';
import { requireSource } from '../../guard/inside/modules';
import { problemOf } from '../../guard/problem';
import { answer, cells, filled, list, number, point, record, rows, word } from '../draw/drawable';
import { Source, Subject, Trace, ValuesOf } from '../draw/layer';
import { Rows } from '../rows';

export type Layers = ValuesOf<typeof LAYERS>;

/** A trace that has got as far as reading the tiles. */
export type JigsawTrace = Trace<Layers> & Pick<Layers, 'tiles'>;

/** A tile in one orientation, with its pixels moved. */
export interface TurnedTile {
  readonly id: number;
  readonly rows: Rows;
  readonly orientation: readonly string[];
  readonly edges: Words.Edges;
}

/** The test image, and the sequences that make it so. */
export interface Shades {
  readonly sequences: readonly (readonly string[])[];
  readonly shades: readonly (readonly number[])[];
}

const src = new Source<{
  vocabulary: typeof Words;
  transforms: typeof import('../../../src/jigsaw/transforms');
  equivalence: typeof import('../../../src/jigsaw/equivalence');
  tiles: typeof import('../../../src/jigsaw/tiles');
  edges: typeof import('../../../src/jigsaw/edges');
  matching: typeof import('../../../src/jigsaw/matching');
  corners: typeof import('../../../src/jigsaw/corners');
  placement: typeof import('../../../src/jigsaw/placement');
  assembly: typeof import('../../../src/jigsaw/assembly');
  image: typeof import('../../../src/jigsaw/image');
  monsters: typeof import('../../../src/jigsaw/monsters');
  solve: typeof import('../../../src/jigsaw/solve');
}>('jigsaw');

const SEARCH = ['findArrangements', 'agreedArrangement'];

const tilesOf = ({ text }: Subject): Words.Tile[] => src.file('tiles').parseTiles(text);
const indexOf = (tiles: Words.Tile[]): Words.EdgeIndex => src.file('matching').indexEdges(tiles);
const imageOf = (puzzle: Subject): Words.Image =>
  src.file('image').joinImage(arrange(tilesOf(puzzle)));

export const LAYERS = {
  transforms: src.layer('the transforms', { by: 'transforms' }, () => {
    const single = src.file('vocabulary').ORIENTATIONS.filter(({ length }) => length === 1);
    return single.map((sequence) => shadesAfter([sequence]));
  }),
  classes: src.layer('the classes', { by: 'equivalence', needs: 'transforms' }, (code) =>
    filled(code.classify(code.candidateSequences(), probe())).map(shadesAfter),
  ),
  tiles: src.layer('the tiles', { by: 'tiles' }, (_, puzzle) =>
    filled(tilesOf(puzzle)).map((tile) => ({
      id: number(record(tile, 'a tile').id),
      rows: rows(tile.pixels),
    })),
  ),
  orientations: src.layer(
    'the orientations and their hashes',
    { by: 'edges', needs: 'tiles' },
    ({ orientationsOf }, puzzle) => {
      const tiles = tilesOf(puzzle);
      const tile = tiles.find(({ id }) => id === puzzle.choices?.tile) ?? tiles[0];
      return filled(orientationsOf(tile)).map(turned);
    },
  ),
  /** These three follow the order of `tiles`. */
  edges: src.layer('the edge hashes', { by: 'edges', needs: 'tiles' }, ({ edgesOf }, puzzle) =>
    tilesOf(puzzle).map(({ pixels }) => bySide(edgesOf(pixels), number)),
  ),
  matches: src.layer('the edges that match', { by: 'matching', needs: 'edges' }, (_, puzzle) => {
    const tiles = tilesOf(puzzle);
    const index = record(indexOf(tiles), 'a map');
    const owners = (hash: number): number[] =>
      list(index.get(hash) ?? []).map(({ id }) => number(id));
    return tiles.map(({ id, pixels }) =>
      bySide(src.file('edges').edgesOf(pixels), (hash) => owners(hash).filter((one) => one !== id)),
    );
  }),
  roles: src.layer('the corners', { by: 'corners', needs: 'matches' }, ({ roleOf }, puzzle) => {
    const tiles = tilesOf(puzzle);
    const index = indexOf(tiles);
    return tiles.map((tile) => word(roleOf(tile, index) ?? 'none'));
  }),
  arrangement: src.layer(
    'the assembled jigsaw',
    {
      by: 'assembly',
      needs: 'tiles',
      ifExtra: 'An ordinary jigsaw needs no search: if this is one, "assemble" wrongly refuses it.',
    },
    (_, puzzle) => cells(arrange(tilesOf(puzzle))).map((row) => row.map(turned)),
  ),
  /** In reading order. */
  ways: src.layer(
    'the ways in which a tile fits',
    { by: 'placement', needs: 'arrangement' },
    ({ placements }, puzzle) => {
      const tiles = tilesOf(puzzle);
      const [index, laid] = [indexOf(tiles), arrange(tiles).rows()];
      return laid.flatMap((row, y) =>
        row.map(
          ({ tile }, x) =>
            list(placements(tile, { above: laid[y - 1]?.[x], left: row[x - 1] }, index)).length,
        ),
      );
    },
  ),
  product: src.layer(
    'the answer to part 1',
    { by: 'corners', needs: 'arrangement' },
    ({ cornerProduct }, puzzle) =>
      answer(cornerProduct(src.file('vocabulary').cornersOf(arrange(tilesOf(puzzle))))),
  ),
  image: src.layer(
    'the image without borders',
    { by: 'image', needs: 'arrangement' },
    (_, puzzle) => rows(imageOf(puzzle)),
  ),
  /** The image in each orientation, with `O` for a monster's pixels. */
  seas: src.layer('the monsters', { by: 'monsters', needs: 'image' }, (code, puzzle) => {
    const image = imageOf(puzzle);
    return src.file('vocabulary').ORIENTATIONS.map((sequence) => {
      const sea = src.file('transforms').applySequence(image, sequence);
      const monsters = list(code.findMonsters(sea)).map(point);
      return { orientation: sequence.map(word), monsters, rows: rows(code.markMonsters(sea)) };
    });
  }),
  roughness: src.layer('the answer to part 2', { by: 'monsters', needs: 'image' }, (code, puzzle) =>
    answer(code.roughness(imageOf(puzzle))),
  ),
};

/** As `solve` arranges them. While the search is not written, whatever `assemble` lays will do. */
function arrange(tiles: Words.Tile[]): Words.Arrangement {
  try {
    return src.file('solve').arrange(tiles);
  } catch (error) {
    const { kind, functionName = '' } = problemOf(error, process.cwd());
    if (kind !== 'todo' || !SEARCH.includes(functionName)) throw error;
    try {
      return src.file('assembly').assemble(tiles, indexOf(tiles));
    } catch {
      throw error;
    }
  }
}

function bySide<T>(edges: Words.Edges, read: (hash: number) => T): Record<keyof Words.Edges, T> {
  const { top, right, bottom, left } = record(edges, 'four edges');
  return { top: read(top), right: read(right), bottom: read(bottom), left: read(left) };
}

function turned(laid: Words.OrientedTile): TurnedTile {
  const { tile, orientation, edges } = record(laid, 'a tile in an orientation');
  return {
    id: number(record(tile, 'a tile').id),
    orientation: list(orientation).map(word),
    rows: rows(src.file('transforms').applySequence(tile.pixels, orientation)),
    edges: bySide(edges, number),
  };
}

/** The test image: sixteen shades, numbered column by column. */
function probe(): import('../../../src/grid/grid').Grid<number> {
  const { Grid } = requireSource<typeof import('../../../src/grid/grid')>('grid/grid');
  return new Grid(4, 4, (x, y) => (x * 4 + y) * 15);
}

function shadesAfter(sequences: readonly Words.Sequence[]): Shades {
  const names = filled(sequences).map((sequence) => list(sequence).map(word));
  const image = src.file('transforms').applySequence(probe(), sequences[0]);
  return { sequences: names, shades: cells(image).map((row) => row.map(number)) };
}
