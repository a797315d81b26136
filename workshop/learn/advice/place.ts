import { SourcePlace } from '../../course/verdict';
import { Case } from './case';

/** Where the fault most likely is, among the files that are the participant's. */
export function placeToEdit(theCase: Case): SourcePlace | undefined {
  const { work, failure } = theCase;
  const { kind, trace, fault, functionName } = failure.problem;
  // Code that does not load, or is not written, is at fault wherever it is.
  if (['todo', 'syntax', 'export'].includes(kind)) return trace.at(0);
  if (failure.isOutsideSpecs) return trace.find(({ file }) => work.isTheirs(file));
  if (fault === 'missing-step') return undefined;
  if (kind === 'incomplete') return work.isTheirs(failure.at.file) ? failure.at : undefined;
  const named = failure.used?.filter(({ name }) => name === functionName) ?? [];
  // A spec of their own may ask something new of a model answer.
  const isOpen = ({ file }: SourcePlace): boolean =>
    work.isTheirs(file) || (theCase.isOwnSpec && work.exerciseAt(file) !== undefined);
  const place = [...named, ...likelyPlaces(theCase)].find(isOpen);
  return place && withLine(theCase, place);
}

/** The place in `file` that the failure touched, or else just the file. */
export function placeIn(theCase: Case, file: string): SourcePlace {
  const place = touchedBy(theCase).find((place) => place.file === file);
  return place ? withLine(theCase, place) : { file };
}

/** An error in an earlier exercise may be its caller's doing, so the exercise in hand comes first. */
function likelyPlaces(theCase: Case): SourcePlace[] {
  const { exercise, failure, isOwnSpec } = theCase;
  const touched = touchedBy(theCase);
  const inSpecs = failure.problem.trace.filter(({ file }) => !file.startsWith('src/'));
  if (!exercise) return touched;
  const inHand = touched.filter(({ file }) => file === exercise.source);
  if (isOwnSpec) return [...inSpecs, ...inHand, ...touched];
  return [...inHand, ...failure.problem.trace, { file: exercise.source }];
}

function touchedBy({ failure }: Case): SourcePlace[] {
  return [...failure.problem.trace, ...(failure.used ?? [])];
}

function withLine({ work }: Case, { file, line, name }: SourcePlace): SourcePlace {
  return { file, line: line ?? (name ? work.source(file).lineOf(name) : undefined) };
}
