// All that an exercise's checks may import from the tool. Importing it adds the checks' matchers.

import './checks/matchers';

export { check, given, seed } from './checks/property';
export * from './tracks/jigsaw/for-checks';
export * from './tracks/pipes/for-checks';
