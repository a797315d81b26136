import { Course, Exercise } from '../../course/course';
import { allSpecs } from '../../course/specs';
import { filesUnder, ROOT } from '../../files';
import { Refusal } from '../../refusal';
import { closing, Guard } from '../../guard/guard';
import { inLanes } from '../../guard/lanes';
import { specLimits } from '../../guard/limits';
import { STEP_FAULTS } from '../../specs/jobs';
import { craftProofs } from './craft';
import { exerciseFaults } from './exercise';
import { brokenLinks } from './pages';
import { Proof } from './trial';
import { Workbench } from './workbench';

const RELEASED_STEPS = 'exercises/released-steps';

export function exerciseProof(exercise: Exercise): Proof {
  return { name: exercise.id, faults: (bench) => exerciseFaults(bench, exercise) };
}

export function allProofs(course: Course): Proof[] {
  return [
    { name: 'steps', faults: stepFaults },
    { name: 'links', faults: linkFaults },
    ...course.exercises.map(exerciseProof),
    ...craftProofs(ROOT, course),
  ];
}

/** Works through the proofs on as many workbenches as there are cores to run them. */
export async function prove(
  root: string,
  course: Course,
  proofs: readonly Proof[],
  onDone: (proof: Proof, faults: string[]) => void,
): Promise<void> {
  const idle: Workbench[] = [];
  try {
    await inLanes(proofs, async (proof) => {
      const bench = idle.pop() ?? new Workbench(root, course);
      onDone(proof, await faultsOf(proof, bench).finally(() => idle.push(bench)));
    });
  } finally {
    await Promise.all(idle.map((bench) => bench.close()));
  }
}

async function faultsOf(proof: Proof, bench: Workbench): Promise<string[]> {
  const faults: string[] = [];
  try {
    for await (const fault of proof.faults(bench)) faults.push(fault);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.push(error.message);
  }
  return faults;
}

/** A released wording counts as a use of its definition, and must have exactly one. */
async function* stepFaults({ root, course }: Workbench): AsyncGenerator<string> {
  const released = filesUnder(root, RELEASED_STEPS).filter((path) =>
    course.tracks.some(({ name }) => path === `${RELEASED_STEPS}/${name}.feature`),
  );
  const features = [...allSpecs(filesUnder(root, 'features')).features, ...released];
  const outcome = await closing(new Guard(root), (guard) =>
    guard.run(STEP_FAULTS, { features }, specLimits()),
  );
  yield* outcome.problem ? [outcome.problem.message] : outcome.value;
}

/** In every page that is not an exercise's own. */
function linkFaults({ root, course }: Workbench): string[] {
  const pages = ['README.md', ...filesUnder(root, 'docs'), ...filesUnder(root, 'exercises')].filter(
    (path) =>
      path.endsWith('.md') &&
      !course.exercises.some(({ lesson, hints }) => path === lesson || path === hints),
  );
  return pages.flatMap((page) => brokenLinks(root, page));
}
