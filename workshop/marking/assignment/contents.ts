// What an assignment takes from the course. Whatever no rule here names is left out, so a new kind
// of answer cannot slip in.

import { stringify } from 'yaml';
import { Course, Exercise } from '../../course/course';
import { mistakesOf } from '../../course/mistakes';
import { specsOf } from '../../course/specs';

const HANDED_OUT = [
  /^(LICENSE|\.[^/]+|[^/]+\.json|[^/]+\.config\.\w+)$/,
  /^(\.husky|\.vscode|\.devcontainer|src|features|test)\//,
  /^\.github\/workflows\/check\.yml$/,
  /^docs\/(images\/|(participants|updates|commands|puzzles|troubleshooting)\.md$)/,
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
  return `# Grid Kata: your assignment

Gherkin features describe each exercise, and you write the code that turns them green.

\`\`\`sh
npm start   # the specs run on every save
npm test    # the verdict, once
\`\`\`

Either works on a fresh clone, with git and Node 20.19+, 22.13+ or 24+. These exercises are yours,
and any that they need are solved for you:

${items.join('\n')}

Commit your work on this branch, and hand it in as your instructor says. They see which exercises
are green, whether your own specs pass, and how many known mistakes your own examples catch.
\`npm run kata drive\` makes the files for those, and runs them against your code.

[The one-page guide](docs/participants.md) has the rest. Your exercises' model answers are not here,
so \`solution\`, \`skip\` and \`catch-up\` do not work for them.

## When there is a mend, or more to do

\`npm run kata update\` takes it in, and keeps your work. In a copy of your own, first name the
repository that your instructor handed out: \`git remote add upstream URL\`.

## Credit

The puzzles are from [Advent of Code](https://adventofcode.com) by Eric Wastl: 2023 day 10 and 2020
day 20. Tile 1951, the ids round it and the sea monster are from its published example.
[MIT licence](LICENSE).
`;
}
