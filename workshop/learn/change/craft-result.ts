// What a participant has done of the craft, as plain data.

import { Failure } from '../../course/verdict';

/** `own`, `old` and `customer` say whose spec fails. */
export type HandIn =
  | { readonly kind: 'no-examples' }
  | { readonly kind: 'own' | 'old'; readonly failure: Failure }
  | {
      readonly kind: 'customer';
      readonly failure: Failure;
      readonly passed: number;
      readonly total: number;
    }
  | { readonly kind: 'accepted'; readonly own: number; readonly total: number };

/** Exercises by number, and change requests by name. */
export interface Craft {
  readonly driven: readonly string[];
  /** Undefined in an assignment, which has no mistakes to hunt. */
  readonly won?: readonly string[];
  readonly changes: readonly string[];
  readonly requests: number;
}
