// The page's packages have a lockfile of their own, so that a participant's install does not grow.

import { join } from 'node:path';
import { cleanInstall } from '../../launcher/npm';
import { readIfThere, writeWhole } from '../../shared/files';

const STAMP = join(__dirname, 'node_modules', '.installed-lock.json');

/** Throws if they are not there and cannot be installed. */
export function ensurePackages(): void {
  const lock = readIfThere(__dirname, 'package-lock.json') ?? '';
  if (readIfThere(STAMP) === lock) return;
  cleanInstall(__dirname, ['--silent', '--prefer-offline', '--no-audit', '--fetch-retries=0']);
  writeWhole(STAMP, lock);
}
