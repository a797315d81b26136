import type { Tile } from '../../../src/jigsaw/vocabulary';
import { attempt, Outcome } from '../attempt';
import { expectSame } from '../expect';
import { tiles } from '../jigsaw';
import { idsOf } from '../tile-box';
import { earlier, needs, WorldOf } from '../world';

export type JigsawText = WorldOf<{ jigsawText: string; tilesRead?: Outcome<Tile[]> }>;

export function read(world: JigsawText): Outcome<Tile[]> {
  const text = needs(world, 'jigsawText', 'Given the jigsaw text:');
  return attempt(() => tiles.parseTiles(text));
}

/** Released scenarios have no When, so without one the text is read here. */
export const outcomeOf = (world: JigsawText) => earlier(world, 'tilesRead') ?? read(world);

export function expectIds(this: JigsawText, ids: number[]) {
  expectSame(idsOf(outcomeOf(this)()), ids);
}
