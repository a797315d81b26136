// Code in a lesson or a hint has to work as typed. docs/authoring.md says how blocks are marked.

import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { Exercise } from '../../course/course';
import { sectionsOf } from '../../course/lesson';
import { typedInto } from '../../course/typing';
import { beatsIn } from '../../course/walkthrough';
import { jobIn } from '../../guard/guard';
import { specLimits } from '../../guard/limits';
import { blocksOf } from './pages';
import { describe, Faults, Workbench } from './workbench';

const LOAD = jobIn<typeof import('./load-job')>(__dirname, 'load-job.ts');

export async function* lessonCodeFaults(bench: Workbench, exercise: Exercise): Faults {
  const { lesson, hints } = exercise;
  const starter = await bench.starterOf(exercise);
  for (const code of strayNames(bench.read(lesson), starter))
    yield `${lesson} has \`${code}\` in its first move, and the starter has no such name. Put code to type in a ts block.`;
  // A lesson that is typed along is proven as a walkthrough.
  for (const page of beatsIn(bench.read(lesson)).length > 0 ? [hints] : [lesson, hints]) {
    let source = starter;
    for (const { at, language, marks, content } of blocksOf(bench.root, page)) {
      if (language !== 'ts') continue;
      const isAside = marks[0] === 'aside';
      if (!isAside) source = typedInto(source, content);
      const fault = isAside
        ? await asideFault(bench, exercise, content)
        : await typedFault(bench, exercise, source, marks[0] === 'green');
      if (fault) yield `${at} ${fault}`;
    }
  }
}

/** Code in the prose of the first move, such as `maze.cells`, that begins with an unknown name. */
function strayNames(lesson: string, starter: string): string[] {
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
  { source, feature }: Exercise,
  code: string,
  mustPassFirst: boolean,
): Promise<string | undefined> {
  const [typeError] = await bench.typeErrorsIn(source, [code]);
  if (typeError) return `does not compile in the starter: ${typeError}`;
  if (!mustPassFirst) return undefined;
  const [first] = bench.scenariosOf(feature);
  const { scenarios } = await bench.run({ [source]: code }, { features: [feature] });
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
  const [typeError] = await bench.check(files, (checker) => checker.errors([file]));
  if (typeError) return `does not compile by itself: ${typeError}`;
  const outcome = await bench.guarded(files, (guard) => guard.run(LOAD, { file }, specLimits()));
  return outcome.problem && `fails when it is run: ${outcome.problem.message}`;
}
