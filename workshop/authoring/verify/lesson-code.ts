// Code in a lesson or a hint has to work as typed. docs/authoring.md says how blocks are marked.

import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { Exercise } from '../../course/course';
import { parseFeature } from '../../course/feature';
import { sectionsOf } from '../../course/lesson';
import { typedInto } from '../../course/typing';
import { beatsIn } from '../../course/walkthrough';
import { readIfThere } from '../../shared/files';
import { closing, Guard, jobIn } from '../../guard/guard';
import { specLimits } from '../../guard/limits';
import { describe, Faults } from './proof';
import { Workbench } from './workbench';

const LOAD = jobIn<typeof import('./load-job')>(__dirname, 'load-job.ts');

export async function* lessonCodeFaults(bench: Workbench, exercise: Exercise): Faults {
  const read = (path: string): string => readIfThere(bench.root, path) ?? '';
  const starter = await bench.starterOf(exercise);
  yield* strayNames(read(exercise.lesson), starter).map(
    (code) =>
      `${exercise.lesson} has \`${code}\` in its first move, and the starter has no such name. Put code to type in a ts block.`,
  );
  // A lesson that is typed along is proven as a walkthrough.
  const isTypedAlong = beatsIn(read(exercise.lesson)).length > 0;
  for (const page of isTypedAlong ? [exercise.hints] : [exercise.lesson, exercise.hints]) {
    let source = starter;
    for (const { info, content, map } of new MarkdownIt().parse(read(page), {})) {
      const [language, mark] = info.split(' ');
      if (language !== 'ts') continue;
      if (mark !== 'aside') source = typedInto(source, content);
      const fault =
        mark === 'aside'
          ? await asideFault(bench, exercise, content)
          : await typedFault(bench, exercise, source, mark === 'green');
      if (fault) yield `${page}:${(map?.[0] ?? 0) + 1} ${fault}`;
    }
  }
}

/** Code in the prose of the first move, such as `maze.cells`, that begins with an unknown name. */
export function strayNames(lesson: string, starter: string): string[] {
  const text = sectionsOf(lesson).find(({ heading }) => heading === 'First move')?.text ?? '';
  const tokens = new MarkdownIt().parse(text, {});
  const blocks = tokens.filter(({ type }) => type === 'fence').map(({ content }) => content);
  const code = [starter, ...blocks].join('\n').replace(/\/\/.*|\/\*[^]*?\*\/|'.*?'/g, '');
  const known = new Set(code.match(/\w+/g));
  return tokens
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === 'code_inline')
    .map(({ content }) => content)
    .filter((inline) => {
      const [, name] = /^(?:return )?([a-z]\w*)\.(?!(?:ts|md|feature|json)$)\w/i.exec(inline) ?? [];
      return name !== undefined && !known.has(name) && !(name in globalThis);
    });
}

async function typedFault(
  bench: Workbench,
  exercise: Exercise,
  source: string,
  mustPassFirst: boolean,
): Promise<string | undefined> {
  const files = { [exercise.source]: source };
  const [typeError] = await bench.typeErrors(files, exercise.source);
  if (typeError) return `does not compile in the starter: ${typeError}`;
  if (!mustPassFirst) return undefined;
  const { feature } = exercise;
  const [first] = parseFeature(feature, readIfThere(bench.root, feature) ?? '').pickles;
  const { scenarios } = await bench.run(files, { features: [feature] });
  const [failure] = scenarios.failures;
  const isPast = scenarios.passed > 0 && failure?.at.line !== first.location?.line;
  return isPast || !failure ? undefined : `is marked green, but fails at ${describe(failure)}`;
}

async function asideFault(
  bench: Workbench,
  exercise: Exercise,
  code: string,
): Promise<string | undefined> {
  const file = posix.join(posix.dirname(exercise.source), 'an-aside.ts');
  const files = { [file]: `${code}\nexport {};\n` };
  const [typeError] = await bench.typeErrors(files, file);
  if (typeError) return `does not compile by itself: ${typeError}`;
  const outcome = await bench.inFolder(files, (folder) =>
    closing(new Guard(folder), (guard) => guard.run(LOAD, { file }, specLimits())),
  );
  return outcome.problem && `fails when it is run: ${outcome.problem.message}`;
}
