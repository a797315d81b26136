// The tracks that have pictures, with their drawing code loaded.

import { Link, scenePage, stillPage } from '../views/pages/page';
import { Sketch } from '../views/pictures/sketch';
import { Drawings, Values, View } from './drawings';
import { Track } from './track';

export type DrawnTrack = Drawings & Pick<Track, 'name' | 'noun'>;

export function drawnOf(tracks: readonly Track[]): DrawnTrack[] {
  return tracks.flatMap(({ name, noun, drawings }) =>
    drawings ? { name, noun, ...drawings() } : [],
  );
}

/** A step-through page. While there is nothing to step through, it shows the default view. */
export function pageOf({ page, views }: DrawnTrack): Pick<View, 'layers'> & {
  render(sketch: Sketch<Values>, back?: Link): string;
} {
  const [view] = Object.values(views);
  return {
    layers: (page ?? view).layers,
    render(sketch, back) {
      const scene = page?.scene(sketch);
      return scene
        ? scenePage(scene, sketch.notes, back)
        : stillPage(view.draw(sketch, {}), sketch.notes, back);
    },
  };
}
