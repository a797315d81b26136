import { posix } from 'node:path';
import { craftLeftOut } from '../../course/change-request';
import { Course } from '../../course/course';
import { walkthroughOf } from '../../course/walkthrough';
import { inLanes } from '../../guard/lanes';
import { ResultCache } from '../../specs/result-cache';
import { filesUnder, readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { puzzlesOf } from '../../tracks';
import { acceptanceFaults } from './acceptance';
import { changeFaults } from './change';
import { craftLessonFaults } from './craft-lesson';
import { demoFaults } from './demo';
import { exerciseFaults } from './exercise';
import { courseFaults, linkFaults, stepFaults } from './whole-course';
import { Workbench } from './workbench';

/** One line of `verify`'s report. */
export interface Proof {
  readonly name: string;
  /** A page that the course can do without, and that has to be written before it can be proven. */
  readonly leftToWrite?: string;
  faults(bench: Workbench): AsyncIterable<string> | Iterable<string>;
}

const RUNNABLE_BLOCK = /^```\w+ \S+ (red|green)$/m;

/** The walkthroughs are short, and come last, so that no core is left idle at the end. */
export function allProofs(root: string, course: Course): Proof[] {
  return [
    { name: 'course', faults: courseFaults },
    { name: 'steps', faults: stepFaults },
    { name: 'links', faults: linkFaults },
    ...course.exercises.map((exercise): Proof => ({
      name: exercise.id,
      faults: (bench) => exerciseFaults(bench, exercise),
    })),
    ...puzzlesOf(course).map((track): Proof => ({
      name: `acceptance/${track.name}`,
      faults: (bench) => acceptanceFaults(bench, track),
    })),
    ...craftProofs(root, course),
    ...course.exercises.map((exercise): Proof => {
      const walkthrough = walkthroughOf(exercise, (path) => readIfThere(root, path) ?? '');
      return {
        name: `demo/${exercise.id}`,
        leftToWrite: walkthrough.beats.length === 0 ? walkthrough.page : undefined,
        faults: (bench) => demoFaults(bench, exercise, walkthrough),
      };
    }),
  ];
}

/** One for each change request, and each lesson whose code runs. */
function craftProofs(root: string, course: Course): Proof[] {
  const leftOut = craftLeftOut(root, course);
  return filesUnder(root, 'exercises/craft').flatMap((page): Proof[] => {
    const folder = posix.dirname(page);
    const name = posix.relative('exercises', folder);
    if (posix.basename(page) !== 'README.md' || leftOut.includes(folder)) return [];
    if (name.startsWith('craft/changes/'))
      return [{ name, faults: (bench) => changeFaults(bench, folder) }];
    return RUNNABLE_BLOCK.test(readIfThere(root, page) ?? '')
      ? [{ name, faults: (bench) => craftLessonFaults(bench, page) }]
      : [];
  });
}

/** Works through the proofs on as many workbenches as there are cores to run them. */
export async function prove(
  root: string,
  course: Course,
  proofs: readonly Proof[],
  onDone: (proof: Proof, faults: string[]) => void,
): Promise<void> {
  const idle: Workbench[] = [];
  // Nothing is taken on trust from an earlier command.
  const cache = new ResultCache(root, false, null);
  await inLanes(proofs, async (proof) => {
    const bench = idle.pop() ?? new Workbench(root, course, cache);
    const faults: string[] = [];
    try {
      for await (const fault of proof.faults(bench)) faults.push(fault);
    } catch (error) {
      faults.push(error instanceof Refusal ? error.message : `the proof stopped at ${error}`);
    }
    idle.push(bench);
    onDone(proof, faults);
  }).finally(() => Promise.all(idle.map((bench) => bench.close())));
}
