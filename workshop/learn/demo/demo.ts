// Shows a walkthrough one beat at a time. Each beat is a trial, so nobody's files change.

import { readNote, writeNote } from '../../branches/work/notes';
import { Course, Exercise } from '../../course/course';
import { Frame, playWalkthrough } from '../../course/frames';
import { isAssignment, notInAssignment } from '../../course/state';
import { Refusal } from '../../shared/refusal';
import { Trials } from '../../specs/trial';
import { BeatView, beatView } from './view';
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

/** One exercise's walkthrough. A beat is run when it is first asked for. */
export class Demo {
  private readonly shown = new Map<number, Promise<BeatView>>();

  private constructor(
    private readonly trials: Trials,
    readonly exercise: Exercise,
    private readonly starter: string,
    readonly frames: readonly Frame[],
  ) {}

  static async of(trials: Trials, exercise: Exercise): Promise<Demo> {
    if (isAssignment(trials.root)) throw notInAssignment('The walkthrough');
    const { given, frames } = await playWalkthrough(trials.root, exercise);
    if (frames.length === 0) throw new Refusal(`${exercise.walkthrough} is left to write.`);
    return new Demo(trials, exercise, given.starter, frames);
  }

  /** Moves the bookmark. */
  goTo(beat: number): void {
    if (beat < 0) throw new Refusal(`This is the first beat. To go on: ${kata('demo next')}`);
    if (beat >= this.frames.length)
      throw new Refusal(`That was the last beat. To finish: ${kata('demo end')}`);
    writeNote(this.trials.root, NOTE, [this.exercise.id, beat]);
  }

  view(beat: number): Promise<BeatView> {
    const view = this.shown.get(beat) ?? this.run(beat);
    this.shown.set(beat, view);
    return view;
  }

  private async run(beat: number): Promise<BeatView> {
    const { exercise, frames } = this;
    const frame = frames[beat];
    const isWhole = beat === frames.length - 1 || (frame.colour === 'Red' && !frame.scenarioLine);
    const result = await this.trials.trial({
      base: 'solved',
      files: { [exercise.source]: frame.source, [exercise.feature]: frame.feature },
      specs: isWhole ? exercise : { features: [exercise.feature] },
    });
    const before = frames[beat - 1]?.source ?? this.starter;
    return beatView({ exercise, frame, before, number: beat + 1, of: frames.length, result });
  }
}
