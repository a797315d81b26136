import { Course, Exercise } from '../course/course';
import { Problem } from '../course/verdict';
import { LayerName, Layers, Sketch } from '../views/pictures/sketch';
import { Guard, jobIn } from '../guard/guard';
import { ORIGINS, Subject } from './layer';
import { puzzleLimits } from '../guard/limits';

const LAYER = jobIn<typeof import('./layer-job')>(__dirname, 'layer-job.ts');

const WHY_SEARCH =
  'An ordinary jigsaw needs no search: if this is one, "assemble" wrongly refuses it.';

/** A layer that the code could not give. */
export interface Gap {
  readonly name: LayerName;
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
    subject: Subject,
    names: readonly LayerName[],
  ): Promise<{ sketch: Sketch; gaps: Gap[] }> {
    const layers: Partial<Layers> = {};
    const gaps: Gap[] = [];
    const printed = new Set<string>();
    for (const name of names) {
      const { needs } = ORIGINS[name];
      if (needs && !layers[needs]) continue;
      let output = '';
      const outcome = await this.guard.run(
        LAYER,
        { ...subject, name },
        puzzleLimits(subject.text),
        { onPrint: (text) => (output += text) },
      );
      if (outcome.problem) gaps.push({ name, problem: outcome.problem });
      else Object.assign(layers, outcome.value);
      printed.add(output);
    }
    // Most layers work out the ones before them again, and would print the same again.
    printed.forEach((text) => this.onPrint?.(text));
    return { sketch: { ...layers, text: subject.text, notes: notesOn(gaps, this.course) }, gaps };
  }

  async close(): Promise<void> {
    await this.guard.close();
  }
}

/** Names each exercise whose code failed, and the first that is not written yet. */
function notesOn(gaps: readonly Gap[], course: Course): string[] {
  const next = gaps.find(({ problem }) => problem.kind === 'todo');
  const notes = new Map<string, string>();
  for (const gap of gaps.filter((gap) => gap === next || gap.problem.kind !== 'todo')) {
    const { adds, by } = ORIGINS[gap.name];
    const exercise = culpritOf(gap, course);
    const who = exercise ? `${exercise.extra ? 'the extra' : 'exercise'} ${exercise.id}` : by;
    const [reason] = gap.problem.message.slice(0, 200).split('\n');
    const note =
      gap === next
        ? `Next: ${who} adds ${adds} (${reason}).`
        : `Missing: ${adds}. Look at ${who}: ${reason}`;
    const isSearch = gap === next && gap.name === 'arrangement' && exercise?.extra;
    if (!notes.has(who)) notes.set(who, isSearch ? `${note} ${WHY_SEARCH}` : note);
  }
  return [...notes.values()];
}

/** The exercise in whose file the trouble began or, failing that, the layer's own. */
function culpritOf({ name, problem }: Gap, { exercises }: Course): Exercise | undefined {
  const files = [...problem.trace.map(({ file }) => file), `src/${ORIGINS[name].by}.ts`];
  return files.flatMap((file) => exercises.filter(({ source }) => source === file)).at(0);
}
