// What an assignment takes from the course. Whatever no rule here names is left out, so a new kind
// of answer cannot slip in.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { Course, Exercise } from '../../course/course';
import { mistakesOf } from '../../course/mistakes';
import { specsOf } from '../../course/specs';

const HANDED_OUT = [
  /^(LICENSE|\.[^/]+|[^/]+\.json|[^/]+\.config\.\w+)$/,
  /^(\.husky|\.vscode|\.devcontainer|src|features|test)\//,
  /^\.github\/workflows\/check\.yml$/,
  /^docs\/(images\/|(participants|commands|puzzles|troubleshooting)\.md$)/,
  /^exercises\/(course\.json|retired-wordings\.yaml|README\.md)$/,
  /^exercises\/craft\/.*(\/README\.md|\/customer\.ts|\.feature)$/,
  // The tool without its tests, which have solvers of their own.
  /^workshop\/(?!e2e\/|.*\.test\.ts$)/,
];

/** The files of the course that go into an assignment as they are, or less what they quote. */
export function handedOut(
  paths: readonly string[],
  { exercises }: Course,
  shown: readonly Exercise[],
): string[] {
  const filesOf = (exercise: Exercise): string[] => [
    ...Object.values(specsOf(exercise, paths)).flat(),
    ...paths.filter(
      (path) =>
        path.startsWith(`${exercise.folder}/`) &&
        /\/(exercise\.json|README\.md|hints\.md|[^/]+\.svg)$/.test(path),
    ),
  ];
  const wanted = shown.flatMap(filesOf);
  const owned = exercises.flatMap(filesOf);
  return paths.filter((path) =>
    owned.includes(path) ? wanted.includes(path) : HANDED_OUT.some((rule) => rule.test(path)),
  );
}

/** Enough for nudges and clues. The edits, which quote the model answer, stay with the instructor. */
export function mistakesWithoutEdits(root: string, exercise: Exercise): string {
  return stringify(
    mistakesOf(root, exercise).map(({ name, scenario, test, symptom, nudge, clue }) => ({
      name,
      scenario,
      test,
      symptom,
      nudge,
      clue,
      edits: [],
    })),
  );
}

export function readmeOf(route: readonly Exercise[]): string {
  const items = route.map(
    ({ number, title, lesson, source }) => `- [${number} ${title}](${lesson}), in \`${source}\``,
  );
  const template = readFileSync(join(__dirname, 'readme.md.template'), 'utf8');
  return template.replace('{{exercises}}', () => items.join('\n'));
}
