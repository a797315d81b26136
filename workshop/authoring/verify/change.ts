import { join } from 'node:path';
import { applyPatch, parsePatch } from 'diff';
import { changeRequestIn, customerFiles, firstFiles } from '../../course/change-request';
import { allSpecs, SpecFiles, specsOf } from '../../course/specs';
import { Failure, failuresOf } from '../../course/verdict';
import { readIfThere } from '../../files';
import { Refusal } from '../../refusal';
import { Snapshot } from '../../specs/snapshot';
import { describe, Faults, onSolvedCourse } from './trial';
import { Workbench } from './workbench';

/** A change request's worked solution is red without its code; with it, all is green, old and new. */
export async function* changeFaults(bench: Workbench, folder: string): Faults {
  const failuresIn = async (specs: SpecFiles): Promise<Failure[]> =>
    failuresOf(await bench.runner.specs(folder, specs));
  let typeErrors: readonly string[] = [];
  let failures: readonly Failure[] = [];
  yield* onSolvedCourse(bench, async function* (write) {
    const files = patchedFiles(bench, `${folder}/solution.patch`);
    const code = [...files.keys()].filter((path) => path.startsWith('src/'));
    const own = allSpecs([...files.keys()]);
    const request = changeRequestIn(folder);
    const customers = customerFiles(bench.root, request);
    const features = [...customers.keys()].filter((path) => path.endsWith('.feature'));
    const figures = { features, tests: [] };
    for (const [path, text] of [...firstFiles(bench.root, request), ...customers])
      write(path, text);

    for (const [path, text] of files) if (!code.includes(path)) write(path, text);
    for (const [name, specs] of Object.entries({ examples: own, 'check figures': figures })) {
      if ((await failuresIn(specs)).length === 0) yield `its ${name} pass without its code`;
    }

    for (const [path, text] of files) write(path, text);
    typeErrors = await bench.types.errors();
    const old = specsOfTracks(bench, code);
    failures = await failuresIn({
      features: [...new Set([...own.features, ...features, ...old.features])],
      tests: [...new Set([...own.tests, ...old.tests])],
    });
  });
  const anyway = typeErrors.length > 0 ? await bench.types.errors() : [];
  const typeError = typeErrors.find((error) => !anyway.includes(error));
  if (typeError) yield `it does not compile: ${typeError}`;
  for (const failure of (await bench.unlessRedAnyway(failures)).slice(0, 3))
    yield `with its code, red: ${describe(failure)}`;
}

/** The new text of each file that a patch touches. */
function patchedFiles({ root, sandbox }: Workbench, patch: string): Map<string, string> {
  const text = readIfThere(join(root, patch));
  if (!text) throw new Refusal(`${patch} is missing`);
  return new Map(
    parsePatch(text).map((part) => {
      const path = (part.newFileName ?? '').replace(/^b\//, '');
      if (!/^(src|features|test)(\/[\w-][\w.-]*)+$/.test(path))
        throw new Refusal(`${patch} may change only src/, features/ and test/, not "${path}"`);
      const patched = applyPatch(readIfThere(join(sandbox.root, path)) ?? '', part);
      if (patched === false) throw new Refusal(`${patch} no longer applies to ${path}`);
      return [path, patched];
    }),
  );
}

/** Every spec of the tracks that some files of `src/` belong to. */
function specsOfTracks({ course, sandbox }: Workbench, code: readonly string[]): SpecFiles {
  const { paths } = new Snapshot(sandbox.root);
  const isTouched = (track: string): boolean =>
    code.some((path) => path.startsWith(`src/${track}/`) || path.startsWith('src/grid/'));
  return allSpecs(
    course.exercises
      .filter(({ track }) => isTouched(track))
      .flatMap((exercise) => Object.values(specsOf(exercise, paths)).flat()),
  );
}
