// Follows a lesson as its reader would. docs/authoring.md says how its blocks are marked.

import MarkdownIt from 'markdown-it';
import { allSpecs } from '../../course/specs';
import { typedInto } from '../../course/typing';
import { failuresOf } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { OwnProject } from './craft-project';
import { describe, Faults } from './proof';
import { Workbench } from './workbench';

interface Block {
  readonly at: string;
  readonly language: string;
  /** A file, or the word `run` or `shown`. */
  readonly path?: string;
  readonly colour?: string;
  readonly content: string;
}

/** Where the reader works. */
interface Place {
  write(path: string, text: string): void;
  /** Where the block's run fails, and what it says there. Undefined if it passes. */
  failureOf(block: Block): Promise<string | undefined>;
}

export async function* craftLessonFaults(bench: Workbench, page: string): Faults {
  const blocks = blocksOf(bench.root, page);
  if (!blocks.some(({ colour }) => colour === 'green')) yield `${page} never gets a spec to pass`;
  const hasOwnProject = blocks.some(({ path }) => path === 'package.json');
  yield* hasOwnProject ? inEmptyFolder(blocks) : inCourse(blocks, bench);
}

async function* inEmptyFolder(blocks: readonly Block[]): Faults {
  const project = new OwnProject();
  try {
    yield* follow(blocks, {
      write: (path, text) => project.write(path, text),
      failureOf: ({ content }) => project.failureOf(content.trim().split('\n')),
    });
  } finally {
    project.close();
  }
}

function inCourse(blocks: readonly Block[], bench: Workbench): Faults {
  const files: Record<string, string> = {};
  const failureOf = async (): Promise<string | undefined> => {
    const result = await bench.run(files, allSpecs(Object.keys(files)));
    const [failure] = failuresOf(result);
    if (failure) return describe(failure);
    return result.scenarios.passed + result.tests.passed > 0 ? undefined : 'a run with no specs';
  };
  return follow(blocks, { write: (path, text) => (files[path] = text), failureOf });
}

async function* follow(blocks: readonly Block[], place: Place): Faults {
  const files = new Map<string, string>();
  let failure: string | undefined;
  for (const block of blocks) {
    const { at, path, colour, content } = block;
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

function typed({ language, content }: Block, before: string | undefined): string {
  const isPart = before && language === 'ts' && !content.startsWith('import ');
  return isPart ? typedInto(before, content) : content;
}

function unindented(text: string): string {
  return text.replace(/^ +/gm, '').trim();
}

function blocksOf(root: string, page: string): Block[] {
  return new MarkdownIt()
    .parse(readIfThere(root, page) ?? '', {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => {
      const [language, path, colour = path === 'run' ? 'green' : undefined] = info.split(' ');
      return { at: `${page}:${(map?.[0] ?? 0) + 1}`, language, path, colour, content };
    });
}
