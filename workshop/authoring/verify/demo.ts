// The proof of a walkthrough. Each version of the code is run once, and only as far as the next red.

import { Exercise } from '../../course/course';
import { Frame, framesOf, Given, givenOf } from '../../course/frames';
import { allSpecs } from '../../course/specs';
import { declarationsIn, linesAdded } from '../../course/typing';
import { Failure, failuresOf } from '../../course/verdict';
import { Beat, headingOf, Walkthrough } from '../../course/walkthrough';
import { Files } from '../../specs/snapshot';
import { brokenLinks } from './pages';
import { describe, Faults, Workbench } from './workbench';

const MOST_LINES = { Red: 0, Green: 10, Refactor: 20, Improve: 20 };

export async function* demoFaults(
  bench: Workbench,
  exercise: Exercise,
  { page, beats }: Walkthrough,
): Faults {
  const given = await givenOf(bench.root, exercise);
  const frames = framesOf(exercise, beats, given);
  const about = (beat: Beat, fault: string): string =>
    `${page}:${beat.line} "${headingOf(beat)}" ${fault}`;
  if (page === exercise.walkthrough) yield* brokenLinks(bench.root, page);
  const unlike = endingFaults(frames[frames.length - 1], given);
  // A red changes no code, but the first is the starter.
  const versions = frames.filter(({ colour }, index) => colour !== 'Red' || index === 0);
  const typeErrors = await bench.typeErrorsIn(
    exercise.source,
    versions.map(({ source }) => source),
  );
  for (const [index, frame] of frames.entries()) {
    for (const fault of formFaults(frames, index, given)) yield about(frame, fault);
    if (!versions.includes(frame)) continue;
    const typeError = typeErrors[versions.indexOf(frame)];
    if (typeError) yield about(frame, `does not compile: ${typeError}`);
    // The exercise's own proof runs the model answer.
    const isAnswer = index === frames.length - 1 && unlike.length === 0;
    const fault = !isAnswer && (await colourFault(bench, exercise, frames, index));
    if (fault) yield about(...fault);
  }
  for (const fault of unlike) yield `${page} ${fault}`;
}

/** Each file of specs runs only if those before it pass. */
async function firstFailure(
  bench: Workbench,
  exercise: Exercise,
  files: Files,
  only?: string,
): Promise<Failure | undefined> {
  const { features, tests, selection } = bench.suiteOf(exercise);
  for (const path of only ? [only] : [...features, ...tests]) {
    const [failure] = failuresOf(await bench.run(files, { ...allSpecs([path]), selection }));
    if (failure) return failure;
  }
  return undefined;
}

function* formFaults(frames: readonly Frame[], index: number, given: Given): Generator<string> {
  const { colour, why, code, source } = frames[index];
  const before = index > 0 ? frames[index - 1] : undefined;
  if (why === '') yield 'needs a sentence on why this is the next move';
  if (colour === 'Red') {
    if (code !== '') yield 'has code, which belongs in a green or a refactor';
    if (frames.at(index + 1)?.colour !== 'Green') yield 'needs a green straight after it';
    return;
  }
  if (!before || (colour === 'Green' && before.colour !== 'Red')) yield 'needs a red before it';
  const old = before?.source ?? given.starter;
  if (source === old) yield 'changes no code that is used';
  const added = linesAdded(old, source);
  if (added.length > MOST_LINES[colour])
    yield `is a leap: it adds ${added.length} lines, and the most is ${MOST_LINES[colour]}\n${added.join('\n')}`;
}

/** One run shows both that a beat keeps every red so far passing, and what fails next. */
async function colourFault(
  bench: Workbench,
  exercise: Exercise,
  frames: readonly Frame[],
  index: number,
): Promise<[Frame, string] | undefined> {
  const isRed = ({ colour }: Frame): boolean => colour === 'Red';
  const frame = frames[index];
  const passed = frames.slice(0, index).filter(isRed);
  const next = frames.slice(index, index + 2).find(isRed);
  // A red with no line is beyond the feature: an acceptance example, or a test.
  const reached = passed.at(-1)?.scenarioLine ?? (passed.length > 0 ? Infinity : 0);
  const code = { [exercise.source]: frame.source };
  const soFar = { ...code, [exercise.feature]: (next ?? frame).feature };
  const inFeature = await firstFailure(bench, exercise, soFar, exercise.feature);
  const isLastGreen = index === frames.findLastIndex(({ colour }) => colour === 'Green');
  const mustLookOn = next !== undefined || reached === Infinity || isLastGreen;
  const failure = inFeature ?? (mustLookOn ? await firstFailure(bench, exercise, code) : undefined);
  if (!failure) return next && [next, 'is not red: every scenario and test passes already'];
  const isOwn = (red: Frame): boolean =>
    red.title === failure.title && (red.scenarioLine ?? failure.at.line) === failure.at.line;
  if (next && isOwn(next)) return undefined;
  const isBehind =
    passed.some(isOwn) ||
    (failure.at.file === exercise.feature && (failure.at.line ?? 0) <= reached);
  if (next && !isBehind) return [next, `is not the first to fail. That is ${describe(failure)}`];
  const isAhead = !isBehind && frames.slice(index).filter(isRed).some(isOwn);
  return isAhead ? undefined : [frame, `fails at ${describe(failure)}`];
}

function endingFaults({ source }: Frame, { answer }: Given): string[] {
  const [typed, model] = [source, answer].map(declarationsIn);
  return [...new Set([...typed.keys(), ...model.keys()])].flatMap((name) => {
    const [ours, theirs] = [typed.get(name), model.get(name)];
    if (ours === theirs) return [];
    if (theirs === undefined) return `ends with ${name}, which the model answer does not have`;
    return `leaves ${name} unlike the model answer, which has:\n${theirs}`;
  });
}
