import { applyPatch, parsePatch } from 'diff';
import { changeRequestIn, customerFiles, firstFiles } from '../../course/change-request';
import { allSpecs } from '../../course/specs';
import { isRed } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { Files } from '../../specs/snapshot';
import { describe, Faults, Workbench } from './workbench';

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
  const typeErrorsWith = (some: Files): Promise<readonly string[]> =>
    bench.check(some, (checker) => checker.errors());
  const typeErrors = await typeErrorsWith(files);
  const anyway = typeErrors.length > 0 ? await typeErrorsWith({}) : [];
  const typeError = typeErrors.find((error) => !anyway.includes(error));
  if (typeError) yield `it does not compile: ${typeError}`;

  const old = bench.course.exercises
    .filter(({ track }) => code.some((path) => [track, 'grid'].includes(path.split('/')[1])))
    .map((exercise) => bench.suiteOf(exercise));
  const suites = [own, { features, tests: [] }, ...old];
  const all = {
    features: [...new Set(suites.flatMap(({ features }) => features))],
    tests: [...new Set(suites.flatMap(({ tests }) => tests))],
  };
  for (const failure of await bench.newFailures(files, [all]))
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
