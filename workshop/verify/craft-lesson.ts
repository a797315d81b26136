import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { allSpecs } from '../course/specs';
import { Failure, failuresOf } from '../course/verdict';
import { readIfThere } from '../files';
import { describe } from './exercise';
import { Faults, onSolvedCourse } from './trial';
import { Workbench } from './workbench';

/**
 * Follows a lesson as its reader would. A block opened with `ts PATH` is that file, and with
 * `ts PATH red` or `green` the lesson's specs then run. One opened with `text shown` quotes the failure.
 */
export function craftLessonFaults(bench: Workbench, page: string): Faults {
  const tokens = new MarkdownIt().parse(readIfThere(join(bench.root, page)) ?? '', {});
  return onSolvedCourse(bench, async function* (write) {
    const files = new Set<string>();
    let failure: Failure | undefined;
    let hasBeenGreen = false;
    for (const { info, content, map } of tokens.filter(({ type }) => type === 'fence')) {
      const [, path, colour] = info.split(' ');
      const block = `${page}:${(map?.[0] ?? 0) + 1}`;
      if (path === 'shown') {
        const message = failure?.problem.message ?? '';
        const lines = content.split('\n').map((line) => line.trim());
        if (!lines.every((line) => message.includes(line)))
          yield `${block} is not what the failure says:\n${message}`;
      } else if (path) {
        files.add(path);
        write(path, content);
      }
      if (!colour) continue;
      const result = await bench.runner.specs(page, allSpecs([...files]));
      failure = failuresOf(result).at(0);
      hasBeenGreen ||= !failure && result.scenarios.passed + result.tests.passed > 0;
      if (colour !== (failure ? 'red' : 'green'))
        yield `${block} should be ${colour}, but ${failure ? `fails at ${describe(failure)}` : 'passes'}`;
    }
    if (!hasBeenGreen) yield `${page} never gets a spec to pass`;
  });
}
