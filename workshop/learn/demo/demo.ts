// Shows a walkthrough one beat at a time. Each beat is a trial, so nobody's files change.

import { readNote, writeNote } from '../../branches/work/notes';
import { Course, Exercise } from '../../course/course';
import { playWalkthrough } from '../../course/frames';
import { isAssignment, notInAssignment } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { withTrials } from '../../specs/trial';
import { beatView } from './view';
import { kata } from '../../shared/text';

export interface Bookmark {
  readonly exercise: Exercise;
  /** From 0. */
  readonly beat: number;
}

const NOTE = 'demo.json';

export function bookmarkIn(root: string, { exercises }: Course): Bookmark {
  const note = readNote(root, NOTE);
  const [id, beat] = Array.isArray(note) ? note : [];
  const exercise = exercises.find((exercise) => exercise.id === id);
  if (exercise && Number.isInteger(beat)) return { exercise, beat };
  throw new Refusal(`No demo is under way. To begin one: ${kata(`demo ${exercises[0].number}`)}`);
}

export function endDemo(root: string): void {
  writeNote(root, NOTE, null);
}

/** Moves the bookmark to a beat, runs it, and returns what to show. */
export async function showBeat(root: string, at: Bookmark): Promise<string> {
  const { exercise, beat } = at;
  if (isAssignment(root)) throw notInAssignment('The walkthrough');
  const { given, frames } = await playWalkthrough(root, exercise);
  if (frames.length === 0) throw new Refusal(`${exercise.walkthrough} is left to write.`);
  if (beat < 0) throw new Refusal(`This is the first beat. To go on: ${kata('demo next')}`);
  if (beat >= frames.length)
    throw new Refusal(`That was the last beat. To finish: ${kata('demo end')}`);
  const frame = frames[beat];
  const isWhole = beat === frames.length - 1 || (frame.colour === 'Red' && !frame.scenarioLine);
  const result = await withTrials(root, {}, ({ trial }) =>
    trial({
      base: 'solved',
      files: { [exercise.source]: frame.source, [exercise.feature]: frame.feature },
      specs: isWhole ? exercise : { features: [exercise.feature] },
    }),
  );
  writeNote(root, NOTE, [exercise.id, beat]);
  const before = frames[beat - 1] ?? { source: given.starter, feature: '' };
  return beatView({ exercise, frame, before, number: beat + 1, of: frames.length, result });
}
