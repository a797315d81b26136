// What to tell a participant about a failure, as plain data.

import { SourcePlace } from './verdict';

export interface Advice {
  readonly edit?: SourcePlace;
  /** Likely causes: those of the known mistakes that this scenario catches. */
  readonly nudges: readonly string[];
}
