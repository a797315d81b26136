// The tool and the manual name the two tracks that the course comes with, and stay as they are when
// an instructor deletes one.

import { filesUnder } from '../shared/files';

export interface ShippedTrack {
  readonly name: string;
  readonly title: string;
  /** The numbers of its exercises. */
  readonly first: number;
  readonly last: number;
}

export const SHIPPED_TRACKS: readonly ShippedTrack[] = [
  { name: 'pipes', title: 'Pipes', first: 1, last: 11 },
  { name: 'jigsaw', title: 'Jigsaw', first: 12, last: 22 },
];

export function deletedTracks(root: string): ShippedTrack[] {
  return SHIPPED_TRACKS.filter(
    ({ name }) => !filesUnder(root, `src/${name}`).some((path) => path.endsWith('.ts')),
  );
}

export function hasNumber({ first, last }: ShippedTrack, number: string | number): boolean {
  return first <= Number(number) && Number(number) <= last;
}

/** Whether a path is in one of the track's folders, or in one of its exercises'. */
export function hasPath(track: ShippedTrack, path: string): boolean {
  const [top, folder = ''] = path.split('/');
  return top === 'exercises' ? hasNumber(track, parseInt(folder)) : folder === track.name;
}
