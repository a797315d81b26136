// `node:util`. That of jspm cannot show a Map or a Set, and lacks what Node has gained since.

export {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from 'node-inspect-extracted';
// @ts-expect-error It has no types.
export { deprecate, inherits, promisify, types } from '@jspm/core/nodelibs/util';

/** Of `util/types`, Jest uses only this. */
export const isNativeError = (value: unknown): boolean => value instanceof Error;
