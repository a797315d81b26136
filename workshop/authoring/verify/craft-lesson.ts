import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { typedInto } from '../../course/typing';
import { allSpecs } from '../../course/specs';
import { Failure, failuresOf } from '../../course/verdict';
import { readIfThere } from '../../files';
import { describe, Faults, onSolvedCourse } from './trial';
import { Workbench } from './workbench';

/** Follows a lesson as its reader would. docs/craft-authoring.md says how its blocks are marked. */
export function craftLessonFaults(bench: Workbench, page: string): Faults {
  const tokens = new MarkdownIt().parse(readIfThere(join(bench.root, page)) ?? '', {});
  return onSolvedCourse(bench, async function* (write) {
    const files = new Map<string, string>();
    let failure: Failure | undefined;
    let hasBeenGreen = false;
    for (const { info, content, map } of tokens.filter(({ type }) => type === 'fence')) {
      const [language, path, colour] = info.split(' ');
      const block = `${page}:${(map?.[0] ?? 0) + 1}`;
      if (path === 'shown') {
        const message = failure?.problem.message ?? '';
        if (!message.includes(content.trim()))
          yield `${block} is not what the failure says:\n${message}`;
      } else if (path) {
        const before = files.get(path);
        const isPart = before && language === 'ts' && !content.startsWith('import ');
        const text = isPart ? typedInto(before, content) : content;
        files.set(path, text);
        write(path, text);
      }
      if (!colour) continue;
      const result = await bench.runner.specs(page, allSpecs([...files.keys()]));
      failure = failuresOf(result).at(0);
      hasBeenGreen ||= !failure && result.scenarios.passed + result.tests.passed > 0;
      if (colour !== (failure ? 'red' : 'green'))
        yield `${block} should be ${colour}, but ${failure ? `fails at ${describe(failure)}` : 'passes'}`;
    }
    if (!hasBeenGreen) yield `${page} never gets a spec to pass`;
  });
}
