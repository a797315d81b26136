// An earlier exercise can pass its own specs and still be what fails a later one. To find out, the
// spec is tried in a scratch copy, with model answers in the place of the participant's files.

import { posix } from 'node:path';
import { Advice } from '../../course/advice';
import { earlierInTrack } from '../../course/course';
import { failuresOf } from '../../course/verdict';
import { RunTrial } from '../../specs/trial';
import { nameOf } from '../screen/progress';
import { Case } from './case';
import { placeIn } from './place';
import { Source } from './source';

export interface Culprits {
  /** The spec passes once the course's version stands in for each of these. */
  readonly files: readonly string[];
  /** It also passes if the model answer stands in for the exercise in hand alone. */
  readonly isShared: boolean;
}

/** Whether the code ran and went wrong, which another file may have caused. */
function isSearchable({ failure: { problem, isOutsideSpecs } }: Case): boolean {
  const isCodeFault = ['wrong', 'input', 'error', 'stopped'].includes(problem.kind);
  return isCodeFault && !isOutsideSpecs && !problem.missingFile;
}

/** The files before the exercise in hand that differ from the course's. */
export function suspectsIn(theCase: Case): string[] {
  if (!isSearchable(theCase)) return [];
  const { work, exercise } = theCase;
  const earlier = exercise ? earlierInTrack(work.course, exercise) : work.course.exercises;
  const changed = earlier
    .map(({ source }) => source)
    .filter((path) => ![undefined, work.read(path)].includes(work.modelOf(path)));
  return [...work.changedGivenCode(), ...changed];
}

export async function findCulprits(
  theCase: Case,
  suspects: readonly string[],
  trial: RunTrial,
  signal?: AbortSignal,
): Promise<Culprits> {
  const { work, exercise, failure } = theCase;
  const inHand = exercise && work.modelOf(exercise.source) !== undefined ? [exercise.source] : [];
  const specs = failure.steps
    ? { features: [failure.at.file], tests: [] }
    : { features: [], tests: [failure.at.file] };
  const passesWith = async (swapped: readonly string[]): Promise<boolean> => {
    const files = Object.fromEntries(
      swapped.flatMap((path) => inPlaceOf(work.source(path), work.modelOf(path))),
    );
    // A run that is stopped, or does not load, may never reach the spec.
    return failuresOf(await trial({ base: 'mine', files, specs, signal })).every(
      ({ at, title, problem }) =>
        at.line !== undefined &&
        !(at.line === failure.at.line && title === failure.title) &&
        !(problem.kind === 'stopped' && at.line < (failure.at.line ?? 0)),
    );
  };
  const isShared = async (): Promise<boolean> => inHand.length > 0 && passesWith(inHand);
  // An endless loop is slow to try again, and is most often in the exercise in hand.
  const isCleared = failure.problem.kind === 'stopped' && (await isShared());
  if (isCleared || !(await passesWith(suspects))) return { files: [], isShared: false };
  const files = await fewestOf(suspects, passesWith);
  return { files, isShared: files.length > 0 && (await isShared()) };
}

/** The advice as it stands once the search is over. */
export function withCulprits(theCase: Case, advice: Advice, { files, isShared }: Culprits): Advice {
  const { work, exercise, isOwnSpec } = theCase;
  if (files.length === 0) return advice;
  const versions = files.map((file) => {
    const owner = work.exerciseAt(file);
    return owner ? `the model answer of ${nameOf(owner)}` : `${file} as it was given`;
  });
  const fact = `This passes with ${versions.join(' and ')}`;
  const [file] = files;
  if (advice.edit?.file === file)
    return { ...advice, nudges: [...advice.nudges, `${fact}, so look there.`] };
  if (isShared && exercise && !isOwnSpec) {
    const words = `${fact}. It also passes with the model answer of this exercise and your other files. Is ${file} wrong, or does ${exercise.source} rely on something that it does not promise?`;
    return { problem: advice.problem, nudges: [words] };
  }
  const nudges = [`${fact}, so look there.`];
  return { ...advice, edit: placeIn(theCase, file), nudges };
}

/** Given that all of `candidates` together will do, it halves its way to those that are needed. */
async function fewestOf(
  candidates: readonly string[],
  willDo: (some: readonly string[]) => Promise<boolean>,
  needed: readonly string[] = [],
): Promise<readonly string[]> {
  if (candidates.length === 0 || (await willDo(needed))) return needed;
  let [tooFew, enough] = [0, candidates.length];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await willDo([...candidates.slice(0, middle), ...needed])) enough = middle;
    else tooFew = middle;
  }
  return fewestOf(candidates.slice(0, tooFew), willDo, [candidates[tooFew], ...needed]);
}

/** The files that put `answer` in the place of `own`. What that exports besides is kept, since their other files may import it. */
export function inPlaceOf(own: Source, answer = ''): [string, string][] {
  const { path } = own;
  const model = new Source(path, answer);
  const hasMore = own.exportedNames().some((name) => !model.exportedNames().includes(name));
  if (!hasMore) return [[path, model.text]];
  return [
    [path, `${model.text}\nexport * from './${posix.basename(path, '.ts')}.own';\n`],
    [path.replace(/\.ts$/, '.own.ts'), own.text],
  ];
}
