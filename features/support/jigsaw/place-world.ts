import type { OrientedTile, Place, Sequence } from '../../../src/jigsaw/vocabulary';
import { expectSameMembers } from '../expect';
import { placement } from '../jigsaw';
import { showOrientation } from '../sequences';
import { indexOf, TileBox, tileOf } from '../tile-box';
import { needs } from '../world';
import { orientedTiles } from './box';

export type PlaceWorld = TileBox<{ gap: Place; fits: readonly OrientedTile[] }>;

export const placeOf = (world: PlaceWorld) =>
  needs(world, 'gap', 'Given the top left place of the jigsaw', 'Given a place with tile …');

export function tryThere(world: PlaceWorld, id: number): readonly OrientedTile[] {
  const [tile, place, index] = [tileOf(world, id), placeOf(world), indexOf(world)];
  return orientedTiles(placement.placements(tile, place, index));
}

export function expectOrientations(ways: readonly OrientedTile[], expected: Sequence[]) {
  const orientations = ways.map((way) => way.orientation);
  expectSameMembers(orientations, expected, showOrientation);
}
