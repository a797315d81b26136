import { applyPatch, parsePatch } from 'diff';
import { changeRequestIn, customerFiles, firstFiles } from '../../course/change-request';
import { Course, Exercise } from '../../course/course';
import { allSpecs, specsOf } from '../../course/specs';
import { failuresOf, isRed } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { projectFiles } from '../../specs/snapshot';
import { describe, Faults } from './proof';
import { Workbench } from './workbench';

/** A change request's worked solution is red without its code; with it, all is green, old and new. */
export async function* changeFaults(bench: Workbench, folder: string): Faults {
  const patched = await bench.inFolder({}, (solved) =>
    patchedFiles(bench.root, `${folder}/solution.patch`, solved),
  );
  const code = [...patched.keys()].filter((path) => path.startsWith('src/'));
  const own = allSpecs([...patched.keys()]);
  const request = changeRequestIn(folder);
  const customers = customerFiles(bench.root, request);
  const features = [...customers.keys()].filter((path) => path.endsWith('.feature'));
  const begun = [...firstFiles(bench.root, request), ...customers];

  const withoutCode = [...begun, ...[...patched].filter(([path]) => !code.includes(path))];
  for (const [name, specs] of Object.entries({ examples: own, 'check figures': { features } })) {
    if (!isRed(await bench.run(Object.fromEntries(withoutCode), specs)))
      yield `its ${name} pass without its code`;
  }

  const files = Object.fromEntries([...begun, ...patched]);
  const typeErrors = await bench.typeErrors(files);
  const old = exercisesOfTracks(bench.course, code).map((one) =>
    specsOf(one, projectFiles(bench.root)),
  );
  const runs = [
    {
      features: [...new Set([...own.features, ...features, ...old.flatMap((one) => one.features)])],
    },
    { tests: own.tests.filter((path) => !old.some(({ tests }) => tests.includes(path))) },
    // One by one, since those that load none of the new code are remembered.
    ...old.map(({ tests }) => ({ tests })),
  ];
  const results = await Promise.all(runs.map((specs) => bench.run(files, specs)));
  const anyway = typeErrors.length > 0 ? await bench.typeErrors({}) : [];
  const typeError = typeErrors.find((error) => !anyway.includes(error));
  if (typeError) yield `it does not compile: ${typeError}`;
  for (const failure of (await bench.unlessRedAnyway(results.flatMap(failuresOf))).slice(0, 3))
    yield `with its code, red: ${describe(failure)}`;
}

/** The new text of each file that a patch touches, in the folder of the `solved` course. */
function patchedFiles(root: string, patch: string, solved: string): Map<string, string> {
  const text = readIfThere(root, patch);
  if (!text) throw new Refusal(`${patch} is missing`);
  return new Map(
    parsePatch(text).map((part) => {
      const path = (part.newFileName ?? '').replace(/^b\//, '');
      if (!/^(src|features|test)(\/[\w-][\w.-]*)+$/.test(path))
        throw new Refusal(`${patch} may change only src/, features/ and test/, not "${path}"`);
      const patched = applyPatch(readIfThere(solved, path) ?? '', part);
      if (patched === false) throw new Refusal(`${patch} no longer applies to ${path}`);
      return [path, patched];
    }),
  );
}

/** Those of the tracks that some files of `src/` belong to. */
function exercisesOfTracks({ exercises }: Course, code: readonly string[]): Exercise[] {
  return exercises.filter(({ track }) =>
    code.some((path) => path.startsWith(`src/${track}/`) || path.startsWith('src/grid/')),
  );
}
