// Where a step is defined. Cucumber would take the first frame that is not in its own folder.

import { traceOf } from '../../../../guard/problem';
import { ROOT } from './files';

export function getDefinitionLineAndUri(): { line: number; uri: string } {
  const { file = 'unknown', line = 0 } =
    traceOf(new Error().stack ?? '', ROOT, /^features\//).at(0) ?? {};
  return { line, uri: file };
}
