import { dirname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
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

/** Reads the value of a command's option. */
export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, such as 7.');
}
