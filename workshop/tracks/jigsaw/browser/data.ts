import { Sea, TurnedTile } from '../sketch';

/** What page.ts hands to the browser. */
export interface JigsawData {
  /** How many tiles a row has, and how many pixels a tile's side. */
  readonly across: number;
  readonly side: number;
  /** The size of the stage, in pixels of a tile. */
  readonly width: number;
  readonly height: number;
  readonly laid: readonly Omit<TurnedTile, 'rows'>[];
  readonly ways?: readonly number[];
  /** The ids of the four corners. */
  readonly corners: readonly number[];
  readonly product?: string;
  /** The size of the image, in words. */
  readonly image?: string;
  /** The best orientation, how many `#` it has in all, and how many of them monsters cover. */
  readonly sea?: Omit<Sea, 'rows'> & { readonly marks: number; readonly covered: number };
  readonly roughness?: string;
}
