import { availableParallelism } from 'node:os';
import { Course, Exercise } from '../course/course';
import { filesUnder, ROOT } from '../files';
import { Refusal } from '../refusal';
import { Guard } from '../runner/guard';
import { specLimits } from '../runner/limits';
import { craftProofs } from './craft';
import { exerciseFaults } from './exercise';
import { brokenLinks } from './pages';
import { Workbench } from './workbench';

/** One line of `verify`'s report. */
export interface Proof {
  readonly name: string;
  faults(bench: Workbench): AsyncIterable<string> | Iterable<string>;
}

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
  const queue = [...proofs];
  const work = async (): Promise<void> => {
    const bench = new Workbench(root, course);
    try {
      for (let proof = queue.shift(); proof; proof = queue.shift())
        onDone(proof, await faultsOf(proof, bench));
    } finally {
      await bench.close();
    }
  };
  await Promise.all(
    Array.from({ length: Math.min(availableParallelism(), proofs.length, 4) }, work),
  );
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

async function* stepFaults({ root }: Workbench): AsyncGenerator<string> {
  const guard = new Guard(root);
  const features = filesUnder(root, 'features').filter((path) => path.endsWith('.feature'));
  const outcome = await guard.run('steps', { features }, specLimits()).finally(() => guard.close());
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
