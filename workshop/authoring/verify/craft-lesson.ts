// Follows a lesson as its reader would. docs/authoring.md says how its blocks are marked.

import { allSpecs } from '../../course/specs';
import { typedInto } from '../../course/typing';
import { failuresOf } from '../../course/verdict';
import { OwnProject } from './craft-project';
import { Block, blocksOf } from './pages';
import { describe, Faults, Workbench } from './workbench';

/** Where the reader works. */
interface Place {
  write(path: string, text: string): void;
  /** Where the block's run fails, and what it says there. Undefined if it passes. */
  failureOf(block: Block): Promise<string | undefined>;
}

export async function* craftLessonFaults(bench: Workbench, page: string): Faults {
  const blocks = blocksOf(bench.root, page);
  if (!blocks.some((block) => colourOf(block) === 'green'))
    yield `${page} never gets a spec to pass`;
  const project = blocks.some(({ marks }) => marks[0] === 'package.json')
    ? new OwnProject()
    : undefined;
  try {
    yield* follow(blocks, project ?? inCourse(bench));
  } finally {
    project?.close();
  }
}

function inCourse(bench: Workbench): Place {
  const files: Record<string, string> = {};
  const failureOf = async (): Promise<string | undefined> => {
    const result = await bench.run(files, allSpecs(Object.keys(files)));
    const [failure] = failuresOf(result);
    if (failure) return describe(failure);
    return result.scenarios.passed + result.tests.passed > 0 ? undefined : 'a run with no specs';
  };
  return { write: (path, text) => (files[path] = text), failureOf };
}

async function* follow(blocks: readonly Block[], place: Place): Faults {
  const files = new Map<string, string>();
  let failure: string | undefined;
  for (const block of blocks) {
    const { at, marks, content } = block;
    const [path, colour] = [marks[0], colourOf(block)];
    if (path === 'shown') {
      if (!unindented(failure ?? '').includes(unindented(content)))
        yield `${at} is not what the failure says:\n${failure ?? 'There is none.'}`;
    } else if (path && path !== 'run') {
      const text = typed(block, files.get(path));
      files.set(path, text);
      place.write(path, text);
    }
    if (!colour) continue;
    failure = await place.failureOf(block);
    if (colour !== (failure ? 'red' : 'green'))
      yield `${at} should be ${colour}, but ${failure ? `fails at ${failure}` : 'passes'}`;
  }
}

/** The first mark is a file, or the word `run` or `shown`. */
function colourOf({ marks: [path, colour] }: Block): string | undefined {
  return colour ?? (path === 'run' ? 'green' : undefined);
}

function typed({ language, content }: Block, before: string | undefined): string {
  const isPart = before && language === 'ts' && !content.startsWith('import ');
  return isPart ? typedInto(before, content) : content;
}

function unindented(text: string): string {
  return text.replace(/^ +/gm, '').trim();
}
