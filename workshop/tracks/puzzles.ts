import { loadCourse } from '../course/course';
import { ROOT } from '../shared/files';
import { Refusal } from '../shared/refusal';
import { puzzlesOf, TRACKS } from '.';
import { Track } from './track';

/** The course's puzzles, for a command that needs one. */
export function coursePuzzles(): Track[] {
  const tracks = puzzlesOf(loadCourse(ROOT));
  if (tracks.length > 0) return tracks;
  throw new Refusal('No track in exercises/course.json has a puzzle.');
}

/** The same for help, which must print even if the course cannot be read. */
export function puzzlesForHelp(): readonly Track[] {
  try {
    return puzzlesOf(loadCourse(ROOT));
  } catch (error) {
    if (error instanceof Refusal) return TRACKS;
    throw error;
  }
}

/** Their nouns, each after "a", joined by "or". */
export function anyOf(tracks: readonly Pick<Track, 'noun'>[]): string {
  return tracks.map(({ noun }) => `a ${noun}`).join(' or ') || 'a puzzle';
}
