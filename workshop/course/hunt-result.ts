// What a hunt finds out, as plain data.

import { Mistake } from './mistakes';
import { Run } from './verdict';

export interface MistakeResult {
  readonly mistake: Mistake;
  /** The titles of the scenarios that fail on it. With none, it survives. */
  readonly caughtBy: readonly string[];
}

export interface Hunt {
  readonly onModel: Run;
  /** Empty unless every scenario passes on the model answer. */
  readonly mistakes: readonly MistakeResult[];
}
