import { loadCourse } from '../course/course';
import { Refusal, unlessRefused } from '../shared/refusal';
import { puzzlesOf, TRACKS } from '.';
import { Track } from './track';

/** The course's puzzles, for a command that needs one. */
export function coursePuzzles(root: string): Track[] {
  const tracks = puzzlesOf(loadCourse(root));
  if (tracks.length > 0) return tracks;
  throw new Refusal('No track in exercises/course.json has a puzzle.');
}

/** The same for help, which must print even if the course cannot be read. */
export function puzzlesForHelp(root: string): readonly Track[] {
  return unlessRefused(() => puzzlesOf(loadCourse(root))) ?? TRACKS;
}

/** Their nouns, each after "a", joined by "or". */
export function anyOf(tracks: readonly Pick<Track, 'noun'>[]): string {
  return tracks.map(({ noun }) => `a ${noun}`).join(' or ') || 'a puzzle';
}
