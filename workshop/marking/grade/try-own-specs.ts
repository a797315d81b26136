// Runs the specs that a participant wrote, with their own steps, against their own code.

import { Versions } from '../../branches/update/versions';
import { Texts } from '../../branches/migration/work';
import { Course } from '../../course/course';
import { isReadable, parseFeature } from '../../course/feature';
import { allSpecs } from '../../course/specs';
import { failuresOf, isRed, resultOf, Spec } from '../../course/verdict';
import { hasTests } from '../../learn/test-first/examples';
import { Trials } from '../../specs/trial';
import { OwnSpecs } from './grades';
import { inPlaceOfAnswers } from './try-code';

/** In a file of the course's, a spec is theirs if no version of that file has its line. Undefined if none is. */
export async function tryOwnSpecs(
  { trial }: Trials,
  course: Course,
  texts: Texts,
  versions: Versions,
): Promise<OwnSpecs | undefined> {
  const isTheirs = ({ at: { file, line } }: Pick<Spec, 'at'>): boolean => {
    const text = line && texts.get(file)?.split('\n')[line - 1];
    return !text || !versions(file).some((version) => version.includes(text));
  };
  const paths = [...texts]
    .filter(([file, text]) =>
      startsOfSpecs(file, text).some((line) => isTheirs({ at: { file, line } })),
    )
    .map(([file]) => file);
  const { tests } = allSpecs(paths);
  const features = paths.filter((path) => /^(features|hunts)\/.*\.feature$/.test(path));
  if (features.length + tests.length === 0) return undefined;

  const files = inPlaceOfAnswers(course, texts);
  const result = resultOf(
    'own',
    (await trial({ base: 'mine', files, specs: { features } })).scenarios,
    (await trial({ base: 'mine', files, specs: { tests } })).tests,
  );
  if (result.scenarios.total + result.tests.total === 0 && !isRed(result)) return undefined;
  // After a crash or a hang, even in one of the course's specs, theirs may not have run.
  const failures = failuresOf(result).filter(
    (spec) => spec.isOutsideSpecs || spec.problem.kind === 'stopped' || isTheirs(spec),
  );
  const hollow = (result.tests.hollow ?? []).filter(isTheirs);
  return {
    files: [...features, ...tests],
    failing: [...failures, ...hollow].map(({ title }) => title),
  };
}

/** Line numbers. A feature may be in any language, and one that cannot be read counts whole. */
function startsOfSpecs(path: string, text: string): number[] {
  const isFeature = path.endsWith('.feature');
  if (isFeature && isReadable(text))
    return parseFeature(path, text).pickles.flatMap(({ location }) => location?.line ?? []);
  const start = isFeature ? /^\s*[^\s#]/ : /^\s*(test|it)[.(]/;
  if (!isFeature && !hasTests(text)) return [];
  return text.split('\n').flatMap((line, index) => (start.test(line) ? index + 1 : []));
}
