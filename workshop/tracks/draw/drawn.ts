// The tracks that have pictures, with their drawing code loaded.

import { Track } from '../track';
import { Drawings, Values, View } from './drawings';
import { Trace } from './layer';
import { Link, stepPage } from './pages/page';

export type DrawnTrack = Drawings & Pick<Track, 'name' | 'noun'>;

export function drawnOf(tracks: readonly Track[]): DrawnTrack[] {
  return tracks.flatMap(({ name, noun, drawings }) =>
    drawings ? { name, noun, ...drawings() } : [],
  );
}

/** A step-through page. While there is nothing to step through, it shows the default view. */
export function pageOf({ page, views }: DrawnTrack): Pick<View, 'layers'> & {
  render(trace: Trace<Values>, back?: Link): string;
} {
  const [view] = Object.values(views);
  return {
    layers: (page ?? view).layers,
    render: (trace, back) =>
      stepPage(page?.scene(trace) ?? view.draw(trace, {}), trace.notes, back),
  };
}
