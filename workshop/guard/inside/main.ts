// The guarded child: takes jobs from its parent, one at a time, and reports back.

import { setImmediate } from 'node:timers/promises';
import { problemOf } from '../problem';
import { Request } from '../protocol';
import { stopLeftovers } from './leftovers';
import { forgetProject, loadedFiles, requireFile, watchImports } from './modules';
import { captureOutput, report, restartOutput } from './report';
import { isTooLarge } from './size';
import { rest, setLimits } from './watchdog';

Error.stackTraceLimit = 60;
captureOutput();
watchImports();

process.on('exit', () =>
  report({ type: 'stopped', reason: 'exit', stack: new Error().stack ?? '' }),
);
process.on('uncaughtException', (error) =>
  report({ type: 'threw', problem: problemOf(error, process.cwd()), isClean: false }),
);
process.on('disconnect', () => process.exit());

process.on('message', async ({ file, input, limits }: Request) => {
  try {
    setLimits(limits);
    forgetProject();
    restartOutput();
    const { run } = requireFile<{ run(input: unknown): unknown }>(file);
    const value = await run(input);
    // Code that has left a loop awaiting in the background has not finished.
    await setImmediate();
    const isClean = stopLeftovers() && !isTooLarge();
    report({ type: 'returned', value, loaded: loadedFiles(), isClean });
  } catch (error) {
    report({ type: 'threw', problem: problemOf(error, process.cwd()), isClean: stopLeftovers() });
  } finally {
    rest();
  }
});
