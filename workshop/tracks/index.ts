import { Course } from '../course/course';
import { Refusal } from '../shared/refusal';
import { jigsaw } from './jigsaw';
import { pipes } from './pipes';
import { Track } from './track';

/** The only list of puzzles. */
export const TRACKS: readonly Track[] = [pipes, jigsaw];

/** The course's tracks that have a puzzle. */
export function puzzlesOf({ tracks }: Pick<Course, 'tracks'>): Track[] {
  return TRACKS.filter((track) => tracks.some(({ name }) => name === track.name));
}

export function trackNamed(wanted: string): Track {
  const track = TRACKS.find(({ name }) => name === wanted);
  if (!track) throw new Refusal(`There is no puzzle called "${wanted}".`);
  return track;
}
