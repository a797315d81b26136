import { Course, Exercise } from '../../course/course';
import { ROOT } from '../../shared/files';
import { inLanes } from '../../guard/lanes';
import { ResultCache } from '../../learn/test/result-cache';
import { Refusal } from '../../shared/refusal';
import { puzzlesOf } from '../../tracks';
import { acceptanceFaults } from './acceptance';
import { craftProofs } from './craft';
import { exerciseFaults } from './exercise';
import { Proof } from './proof';
import { courseFaults, linkFaults, stepFaults } from './whole-course';
import { Workbench } from './workbench';

export function exerciseProof(exercise: Exercise): Proof {
  return { name: exercise.id, faults: (bench) => exerciseFaults(bench, exercise) };
}

export function allProofs(course: Course): Proof[] {
  return [
    { name: 'course', faults: courseFaults },
    { name: 'steps', faults: stepFaults },
    { name: 'links', faults: linkFaults },
    ...course.exercises.map(exerciseProof),
    ...puzzlesOf(course).map((track): Proof => ({
      name: `acceptance/${track.name}`,
      faults: (bench) => acceptanceFaults(bench, track),
    })),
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
  // Nothing is taken on trust from an earlier command.
  const cache = new ResultCache(root, false, null);
  try {
    await inLanes(proofs, async (proof) => {
      const bench = idle.pop() ?? new Workbench(root, course, cache);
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
    faults.push(error instanceof Refusal ? error.message : `the proof stopped at ${error}`);
  }
  return faults;
}
