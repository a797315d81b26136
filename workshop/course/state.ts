import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readIfThere } from '../shared/files';
import { Refusal } from '../shared/refusal';
import { Exercise } from './course';

/** A branch that has this file is a participant's, whatever its name. */
export const STATE_FILE = '.kata.json';
const FORMAT = 1;

export interface State {
  readonly format: number;
  /** The commit of main that this branch was derived from. */
  readonly course: string;
  /** The exercises that were blanked on leaving main. Stages solve them one commit at a time. */
  readonly blanked: readonly string[];
  /** Whether this is marked work, which holds no answer to the blanked exercises. */
  readonly assignment?: true;
}

export function formatState(
  course: string,
  blanked: readonly Exercise[],
  assignment = false,
): string {
  const ids = blanked.map(({ id }) => `"${id}"`);
  // Laid out as Prettier would, so that formatting a branch changes nothing.
  const oneLine = `  "blanked": [${ids.join(', ')}]`;
  const list = oneLine.length <= 100 ? oneLine : `  "blanked": [\n    ${ids.join(',\n    ')}\n  ]`;
  const kind = assignment ? '  "assignment": true,\n' : '';
  return `{\n  "format": ${FORMAT},\n  "course": "${course}",\n${kind}${list}\n}\n`;
}

export function parseState(text: string): State {
  let state: Partial<State> | null = null;
  try {
    state = JSON.parse(text);
  } catch {
    // Reported below, with every other kind of damage.
  }
  const { format, course, blanked, assignment } = state ?? {};
  if (typeof format === 'number' && format > FORMAT) {
    throw new Refusal(`${STATE_FILE} has format ${format}, which needs a newer Grid Kata.`);
  }
  if (
    format !== FORMAT ||
    typeof course !== 'string' ||
    !/^[0-9a-f]{40,64}$/.test(course) ||
    !Array.isArray(blanked)
  ) {
    throw new Refusal(`${STATE_FILE} is damaged. "git restore ${STATE_FILE}" brings it back.`);
  }
  return { format, course, blanked, ...(assignment && { assignment }) };
}

/** Undefined on main. */
export function readState(root: string): State | undefined {
  const text = readIfThere(root, STATE_FILE);
  return text === undefined ? undefined : parseState(text);
}

/** Whether the answers to the route are left out: model answers, mistakes' edits and walkthroughs. */
export function isAssignment(root: string): boolean {
  return readState(root)?.assignment === true;
}

/** For whatever cannot do without the answers. `what` is such as "The model answer". */
export function notInAssignment(what: string): Refusal {
  return new Refusal(`${what} is not here, because this is an assignment.`);
}

/** The model answer: the copy that a participant's branch carries or, on main, the source itself. */
export function modelAnswer(root: string, exercise: Exercise): string {
  const path = readState(root) ? exercise.solution : exercise.source;
  const text = readIfThere(root, path);
  if (text === undefined && isAssignment(root))
    throw notInAssignment(`The model answer to ${exercise.id}`);
  if (text === undefined)
    throw new Refusal(`${path} is missing. "git restore ${path}" brings it back.`);
  return text;
}

/** False for the exercises of an assignment. */
export function hasModelAnswer(root: string, exercise: Exercise): boolean {
  return !readState(root) || existsSync(join(root, exercise.solution));
}
