import { dirname, resolve } from 'node:path';
import { realPath, ROOT } from './files';

/** A path as the user meant it: `npm run` moves to the top of the repository, and they did not. */
export function userPath(path: string): string {
  const { INIT_CWD, npm_package_json, npm_lifecycle_event } = process.env;
  const isOurScript =
    npm_lifecycle_event === 'kata' &&
    npm_package_json !== undefined &&
    realPath(dirname(npm_package_json)) === ROOT;
  return resolve(isOurScript && INIT_CWD ? INIT_CWD : '.', path);
}

export { wholeNumber } from './whole-number';
