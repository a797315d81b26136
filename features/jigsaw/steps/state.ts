import type { Grid } from '../../../src/grid/grid';
import type { Point } from '../../../src/grid/point';
import type {
  Arrangement,
  Image,
  JigsawAnswers,
  OrientedTile,
  Place,
  Sequence,
  Tile,
} from '../../../src/jigsaw/vocabulary';

declare module '../../support/world' {
  interface KataWorld {
    image: Image;
    shades: Grid<number>;
    otherShades: Grid<number>;
    classes: Sequence[][];
    jigsawText: string;
    tiles: Tile[];
    gap: Place;
    /** The ways in which the tile that was tried fits the gap. */
    fits: OrientedTile[];
    arrangement: Arrangement;
    sightings: Point[];
    /** What the search found. */
    found: Arrangement[];
    /** The arrangements to choose from. */
    rivals: Arrangement[];
    jigsawAnswers: JigsawAnswers;
  }
}
