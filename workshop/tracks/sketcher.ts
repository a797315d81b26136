import { Course, Exercise } from '../course/course';
import { Problem } from '../course/verdict';
import { Guard, jobIn } from '../guard/guard';
import { puzzleLimits } from '../guard/limits';
import { sentences } from '../views/pictures/picture';
import { Sketch } from '../views/pictures/sketch';
import { Drawings, Subject, Values } from './drawings';
import { DrawnTrack } from './drawn';

const LAYER = jobIn<typeof import('./layer-job')>(__dirname, 'layer-job.ts');

/** A layer that the code could not give. */
export interface Gap {
  readonly layer: Drawings['layers'][string];
  readonly problem: Problem;
}

/** Asks the code in `src/` for layers. Each is a job of its own, so a hang costs only that layer. */
export class Sketcher {
  private readonly guard: Guard;

  constructor(
    root: string,
    private readonly course: Course,
    private readonly onPrint?: (text: string) => void,
  ) {
    this.guard = new Guard(root);
  }

  /** `names` must list each layer after the one that it needs. */
  async sketch(
    track: DrawnTrack,
    { text, choices }: Subject,
    names: readonly string[],
  ): Promise<{ sketch: Sketch<Values>; gaps: Gap[] }> {
    const layers: Values = {};
    const gaps: Gap[] = [];
    const printed = new Set<string>();
    for (const name of names) {
      const layer = track.layers[name];
      if (layer.needs && layers[layer.needs] === undefined) continue;
      let output = '';
      const outcome = await this.guard.run(
        LAYER,
        { puzzle: track.name, name, text, choices },
        puzzleLimits(text),
        { onPrint: (text) => (output += text) },
      );
      if (outcome.problem) gaps.push({ layer, problem: outcome.problem });
      else layers[name] = outcome.value;
      printed.add(output);
      if (outcome.problem?.reason === 'memory') break;
    }
    // Most layers work out the ones before them again, and would print the same again.
    printed.forEach((text) => this.onPrint?.(text));
    return { sketch: { ...layers, text, notes: notesOn(gaps, track.name, this.course) }, gaps };
  }

  async close(): Promise<void> {
    await this.guard.close();
  }
}

/** Names each exercise whose code failed, and the first that is not written yet. */
function notesOn(gaps: readonly Gap[], track: string, course: Course): string[] {
  const next = gaps.find(({ problem }) => problem.kind === 'todo');
  const notes = new Map<string, string>();
  for (const gap of gaps.filter((gap) => gap === next || gap.problem.kind !== 'todo')) {
    const { adds, by, ifExtra } = gap.layer;
    const exercise = culpritOf(gap.problem, `src/${track}/${by}.ts`, course);
    const who = exercise
      ? `${exercise.extra ? 'the extra' : 'exercise'} ${exercise.id}`
      : `${track}/${by}`;
    const [reason] = gap.problem.message.slice(0, 200).split('\n');
    // Memory runs out in whichever function happens to be running.
    const note =
      gap.problem.reason === 'memory'
        ? `Missing: ${adds}, and all after it. ${reason}`
        : gap === next
          ? sentences(`Next: ${who} adds ${adds} (${reason}).`, exercise?.extra && ifExtra)
          : `Missing: ${adds}. Look at ${who}: ${reason}`;
    if (!notes.has(who)) notes.set(who, note);
  }
  return [...notes.values()];
}

/** The exercise in whose file the trouble began or, failing that, the layer's own. */
function culpritOf({ trace }: Problem, own: string, { exercises }: Course): Exercise | undefined {
  const files = [...trace.map(({ file }) => file), own];
  return files.flatMap((file) => exercises.filter(({ source }) => source === file)).at(0);
}
