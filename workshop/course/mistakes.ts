import { parse } from 'yaml';
import { readIfThere } from '../shared/files';
import { Refusal } from '../shared/refusal';
import { Exercise } from './course';
import { isAssignment } from './state';
import { Spec } from './verdict';

export interface Edit {
  readonly replace: string;
  readonly with: string;
}

/** A known wrong solution. docs/authoring.md explains the keys. */
export interface Mistake {
  readonly name: string;
  /** It has one of these two: the first scenario that it fails or, if none, the first Jest test. */
  readonly scenario?: string;
  readonly test?: string;
  readonly symptom?: string;
  readonly nudge: string;
  /** One that only a test catches is not hunted, and needs none. */
  readonly clue?: string;
  readonly edits: readonly Edit[];
}

export function mistakesOf(root: string, exercise: Exercise): Mistake[] {
  const path = `${exercise.folder}/mistakes.yaml`;
  let mistakes: unknown;
  try {
    mistakes = parse(readIfThere(root, path) ?? '') ?? [];
  } catch (error) {
    throw new Refusal(`${path} is not valid YAML: ${String(error).split('\n')[0]}`);
  }
  // An assignment has the nudges and the clues, and no edits.
  const isWhole = ({ edits }: Mistake): boolean => edits.length > 0 || isAssignment(root);
  if (Array.isArray(mistakes) && mistakes.every(isMistake) && mistakes.every(isWhole))
    return mistakes;
  throw new Refusal(
    `${path} must be a list of mistakes, each with name, nudge, edits, and either scenario and clue, or test.`,
  );
}

/** Those that a scenario can catch. */
export function huntedMistakes(root: string, exercise: Exercise): Mistake[] {
  return mistakesOf(root, exercise).filter(({ scenario }) => scenario !== undefined);
}

/** Whether `spec` is the one that is said to catch a mistake. A test's `describe` may be left out. */
export function isCatcher({ scenario, test }: Mistake, spec: Spec): boolean {
  if (spec.scenario !== undefined) return spec.scenario === scenario;
  return test !== undefined && (spec.title === test || spec.title.endsWith(` › ${test}`));
}

/** The model answer with the edits made. Each has to match exactly one place. */
export function applyEdits(answer: string, edits: readonly Edit[]): string {
  return edits.reduce((text, edit) => {
    const parts = text.split(edit.replace);
    if (parts.length === 2) return parts.join(edit.with);
    throw new Refusal(
      `The model answer has "${edit.replace}" ${parts.length - 1} times, not once.`,
    );
  }, answer);
}

function isMistake(value: Partial<Mistake> | null): value is Mistake {
  const { name, scenario, test, symptom = '', nudge, clue, edits } = value ?? {};
  if (!Array.isArray(edits)) return false;
  if (scenario !== undefined && test !== undefined) return false;
  const texts = [
    name,
    symptom,
    nudge,
    ...(test === undefined ? [scenario, clue] : [test]),
    ...edits.flatMap((edit) => [edit?.replace, edit?.with]),
  ];
  return texts.every((text) => typeof text === 'string');
}
