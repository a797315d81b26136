import { edges, matching } from '../jigsaw';
import { TileBox, tileOf } from '../tile-box';

const edgesOf = (box: TileBox, id: number) => edges.edgesOf(tileOf(box, id).pixels);

export function fitSideBySide(box: TileBox, left: number, right: number): boolean {
  const pair = [edgesOf(box, left), edgesOf(box, right)] as const;
  return matching.fitSideBySide(...pair);
}

export function fitStacked(box: TileBox, upper: number, lower: number): boolean {
  const pair = [edgesOf(box, upper), edgesOf(box, lower)] as const;
  return matching.fitStacked(...pair);
}
