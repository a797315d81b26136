// What to tell a participant beyond the verdict itself, as plain data.

import { Problem, SourcePlace } from './verdict';

export interface Advice {
  /** Always code or a spec of the participant's own. */
  readonly edit?: SourcePlace;
  /** The other side of a spec of their own, which may as well be the one at fault. */
  readonly or?: SourcePlace;
  /** Each states what was seen, and only asks about the cause. An indented line is code. */
  readonly nudges: readonly string[];
  /** The problem in the participant's own terms, where the engine's were not. */
  readonly problem?: Problem;
}

/** A type error, or something that ESLint would have tidied. */
export interface Finding extends SourcePlace {
  readonly message: string;
  readonly explanation?: string;
}

export function findingText({ file, line, column, message }: Finding): string {
  return `${[file, line, column].filter(Boolean).join(':')} ${message}`.trim();
}

export function adviceJson({ edit, nudges }: Advice): object {
  return { edit: edit ? [edit.file, edit.line].filter(Boolean).join(':') : null, nudges };
}
