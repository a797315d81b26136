import { join } from 'node:path';
import { parse } from 'yaml';
import { readIfThere } from '../files';
import { Refusal } from '../refusal';
import { Exercise } from './course';

export interface Edit {
  readonly replace: string;
  readonly with: string;
}

/** A known wrong solution. docs/authoring.md explains the keys. */
export interface Mistake {
  readonly name: string;
  readonly scenario: string;
  readonly nudge: string;
  readonly clue: string;
  readonly edits: readonly Edit[];
}

export function mistakesOf(root: string, exercise: Exercise): Mistake[] {
  const path = `${exercise.folder}/mistakes.yaml`;
  let mistakes: unknown;
  try {
    mistakes = parse(readIfThere(join(root, path)) ?? '') ?? [];
  } catch (error) {
    throw new Refusal(`${path} is not valid YAML: ${String(error).split('\n')[0]}`);
  }
  if (Array.isArray(mistakes) && mistakes.every(isMistake)) return mistakes;
  throw new Refusal(
    `${path} must be a list of mistakes, each with name, scenario, nudge, clue and edits.`,
  );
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
  const { name, scenario, nudge, clue, edits } = value ?? {};
  if (!Array.isArray(edits) || edits.length === 0) return false;
  const texts = [
    name,
    scenario,
    nudge,
    clue,
    ...edits.flatMap((edit) => [edit?.replace, edit?.with]),
  ];
  return texts.every((text) => typeof text === 'string');
}
