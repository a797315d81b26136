import { Course, Exercise } from '../../course/course';
import { Problem } from '../../course/verdict';
import { Guard, jobIn } from '../../guard/guard';
import { puzzleLimits } from '../../guard/limits';
import { Values, View } from './drawings';
import { DrawnTrack } from './drawn';
import { Layer, Subject, Trace } from './layer';
import { sentences } from './pictures/picture';

const LAYER = jobIn<typeof import('./layer-job')>(__dirname, 'layer-job.ts');

/** A layer that the code could not give. */
interface Gap {
  readonly layer: Layer;
  readonly problem: Problem;
}

/**
 * Asks the code in the guard's `src/` for layers. `layers` must list each after the one that it
 * needs. `printed` is what the code wrote to the console.
 */
export async function traceOf(
  guard: Guard,
  course: Course,
  track: DrawnTrack,
  { text, choices, layers }: Subject & Pick<View, 'layers'>,
): Promise<{ trace: Trace<Values>; gaps: Gap[]; printed: string }> {
  const values: Values = {};
  const gaps: Gap[] = [];
  // Most layers work out the ones before them again, and print the same again.
  const outputs = new Set<string>();
  for (const name of layers) {
    const layer = track.layers[name];
    if (layer.needs && values[layer.needs] === undefined) continue;
    let output = '';
    const input = { puzzle: track.name, name, text, choices };
    const outcome = await guard.run(LAYER, input, puzzleLimits(text), {
      onPrint: (text) => (output += text),
    });
    if (outcome.problem) gaps.push({ layer, problem: outcome.problem });
    else values[name] = outcome.value;
    outputs.add(output);
    if (outcome.problem?.reason === 'memory') break;
  }
  const notes = notesOn(gaps, track.name, course);
  return { trace: { ...values, text, notes }, gaps, printed: [...outputs].join('') };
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
