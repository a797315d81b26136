import { LayerName, Layers } from '../views/pictures/sketch';

export interface Subject {
  readonly text: string;
  /** For the layer that shows one tile: its id. By default, the first. */
  readonly tile?: number;
}

export type LayerTable = { readonly [Name in LayerName]: (subject: Subject) => Layers[Name] };

interface Origin {
  /** What the layer adds to a picture. */
  readonly adds: string;
  /** The file of src/ that works it out. */
  readonly by: string;
  /** The layer without which there is no point in trying. */
  readonly needs?: LayerName;
}

export const ORIGINS: Readonly<Record<LayerName, Origin>> = {
  compass: { adds: 'the compass', by: 'pipes/directions' },
  legend: { adds: 'the legend', by: 'pipes/pipes' },
  maze: { adds: 'the pipes', by: 'pipes/maze' },
  candidates: { adds: 'the pipes that S could hide', by: 'pipes/start', needs: 'maze' },
  loop: { adds: 'the loop', by: 'pipes/loop', needs: 'maze' },
  distances: { adds: 'the farthest cell', by: 'pipes/loop', needs: 'loop' },
  farthest: { adds: 'the answer to part 1', by: 'pipes/loop', needs: 'loop' },
  winding: { adds: 'the way round', by: 'pipes/winding', needs: 'loop' },
  outline: { adds: 'the outline and the area within it', by: 'pipes/outline', needs: 'loop' },
  tracer: { adds: 'the tracer', by: 'pipes/outline', needs: 'outline' },
  strips: { adds: 'the strips', by: 'pipes/green', needs: 'outline' },
  area: { adds: 'the signed area', by: 'pipes/green', needs: 'outline' },
  enclosed: { adds: 'the answer to part 2', by: 'pipes/green', needs: 'outline' },
  inside: { adds: 'a dot in each cell that the scan finds', by: 'pipes/inside', needs: 'loop' },

  transforms: { adds: 'the transforms', by: 'jigsaw/transforms' },
  classes: { adds: 'the classes', by: 'jigsaw/equivalence', needs: 'transforms' },
  tiles: { adds: 'the tiles', by: 'jigsaw/tiles' },
  orientations: { adds: 'the orientations and their hashes', by: 'jigsaw/edges', needs: 'tiles' },
  edges: { adds: 'the edge hashes', by: 'jigsaw/edges', needs: 'tiles' },
  matches: { adds: 'the edges that match', by: 'jigsaw/matching', needs: 'edges' },
  roles: { adds: 'the corners', by: 'jigsaw/corners', needs: 'matches' },
  arrangement: { adds: 'the assembled jigsaw', by: 'jigsaw/assembly', needs: 'tiles' },
  ways: { adds: 'the ways in which a tile fits', by: 'jigsaw/placement', needs: 'arrangement' },
  product: { adds: 'the answer to part 1', by: 'jigsaw/corners', needs: 'arrangement' },
  image: { adds: 'the image without borders', by: 'jigsaw/image', needs: 'arrangement' },
  seas: { adds: 'the monsters', by: 'jigsaw/monsters', needs: 'image' },
  roughness: { adds: 'the answer to part 2', by: 'jigsaw/monsters', needs: 'image' },
};
