// Shows a walkthrough one beat at a time. Each beat runs in a sandbox, so nobody's files change.

import { readNote, writeNote } from '../branches/notes';
import { Course, Exercise } from '../course/course';
import { playWalkthrough } from '../course/frames';
import { isAssignment, notInAssignment } from '../course/state';
import { closing } from '../guard/guard';
import { Refusal } from '../refusal';
import { beatView } from '../views/terminal/demo';
import { kata } from '../views/terminal/text';
import { solvedSandbox } from './solved-sandbox';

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
export async function showBeat(root: string, course: Course, at: Bookmark): Promise<string> {
  const { exercise, beat } = at;
  if (isAssignment(root)) throw notInAssignment('The walkthrough');
  const { given, frames } = await playWalkthrough(root, exercise);
  if (frames.length === 0) throw new Refusal(`${exercise.walkthrough} is left to write.`);
  if (beat < 0) throw new Refusal(`This is the first beat. To go on: ${kata('demo next')}`);
  if (beat >= frames.length)
    throw new Refusal(`That was the last beat. To finish: ${kata('demo end')}`);
  const frame = frames[beat];
  const isWhole = beat === frames.length - 1 || (frame.colour === 'Red' && !frame.scenarioLine);
  const result = await closing(solvedSandbox(root, course), (sandbox) => {
    sandbox.write(exercise.source, frame.source);
    sandbox.write(exercise.feature, frame.feature);
    return isWhole
      ? sandbox.runner().exercise(exercise)
      : sandbox.runner().specs(exercise.id, { features: [exercise.feature], tests: [] });
  });
  writeNote(root, NOTE, [exercise.id, beat]);
  const before = frames[beat - 1] ?? { source: given.starter, feature: '' };
  return beatView({ exercise, frame, before, number: beat + 1, of: frames.length, result });
}
