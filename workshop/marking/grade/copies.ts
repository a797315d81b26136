// Finds the course's own examples among a participant's, by what they do and not by their titles.

import { Exercise } from '../../course/course';
import { isReadable, parseFeature } from '../../course/feature';
import { SourcePlace } from '../../course/verdict';
import { all, Source } from '../../learn/advice/source';
import { Read } from '../../learn/test-first/examples';

interface Example extends SourcePlace {
  readonly gist: string;
  /** With a grid or a table, it is not the same by chance. */
  readonly isTelling?: boolean;
}

/** The screen offers the course's example to whoever is stuck. */
const MOST_ALLOWED = 2;

/** None, if they are few, or are short and less than half of the course's: anyone may write those. */
export function copiesIn(exercise: Exercise, read: Read, given: Read): SourcePlace[] {
  const { sheet, ownTests, feature, spec, checks } = exercise;
  return [
    among(scenariosIn(sheet, read), scenariosIn(feature, given)),
    ...[spec, checks].map((path) => among(testsIn(ownTests, read), testsIn(path, given))),
  ].flat();
}

function among(theirs: readonly Example[], given: readonly Example[]): Example[] {
  const copies = theirs.filter(({ gist }) => given.some((one) => one.gist === gist));
  const isMost = new Set(copies.map(({ gist }) => gist)).size > given.length / 2;
  const telling = copies.filter(({ isTelling }) => isTelling);
  if (isMost && copies.length > Math.min(MOST_ALLOWED, given.length - 1)) return copies;
  return telling.length > MOST_ALLOWED ? telling : [];
}

function scenariosIn(file: string, read: Read): Example[] {
  const text = read(file) ?? '';
  if (!isReadable(text)) return [];
  const { feature, pickles } = parseFeature(file, text);
  // The Background is in the file that a hunt begins with.
  const shared = feature?.children.at(0)?.background?.steps.length ?? 0;
  return pickles.map(({ location, steps }) => ({
    file,
    line: location?.line,
    gist: JSON.stringify(steps.slice(shared).map(({ text, argument }) => [text, argument])),
    isTelling: steps.slice(shared).some(({ argument }) => argument),
  }));
}

function testsIn(file: string, read: Read): Example[] {
  const source = new Source(file, read(file) ?? '');
  return source.statements
    .flatMap((statement) => all(statement, 'CallExpression'))
    .filter((call) => /^(test|it)\b/.test(source.textOf(call)) && call.arguments.length > 1)
    .flatMap(({ callee, arguments: [, body] }) =>
      // Jest gives the line of the title, which in a table's test is below the table.
      [...new Set([callee.loc?.start.line, callee.loc?.end.line])].map((line) => ({
        file,
        line,
        gist: `${source.textOf(callee)}${source.textOf(body)}`.replace(/^it|^test|[\s,;'"]/g, ''),
      })),
    );
}
