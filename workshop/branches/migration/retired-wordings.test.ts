// Every released feature, taken for a participant's own, is reworded and run with today's steps.

import { expect, test } from '@jest/globals';
import { parseFeature } from '../../course/feature';
import { reword } from './reword';
import { Wordings, WORDINGS_FILE } from './wordings';
import { filesUnder, ROOT } from '../../shared/files';
import { describeRelease, releasedFiles, RELEASES } from '../../e2e/release';
import { Scratch, scratchPath } from '../../e2e/scratch';

const course = new Scratch(ROOT);
const table = new Wordings(course.read(WORDINGS_FILE));

const outcomesIn = (text: string) =>
  parseFeature('', text).pickles.map(
    ({ steps }) => steps.filter(({ type }) => type === 'Outcome').length,
  );

test("the table changes none of today's features", () => {
  for (const path of filesUnder(ROOT, 'features').filter((path) => path.endsWith('.feature')))
    expect(reword(course.read(path), table)).toBe(course.read(path));
});

for (const release of RELEASES) {
  describeRelease(release, 'The features of', () => {
    test('pass once reworded, with every Then, and a second pass changes nothing', () => {
      const own = new Scratch(scratchPath());
      for (const [path, text] of releasedFiles(release, /^features\/.*\.feature$/)) {
        const reworded = reword(text, table);
        expect(reword(reworded, table)).toBe(reworded);
        expect(outcomesIn(reworded)).toEqual(outcomesIn(text));
        own.write(path, reworded);
      }
      const cucumber = 'node_modules/@cucumber/cucumber/bin/cucumber.js';
      const { stdout } = course.node([cucumber, '--format=summary', own.path('features')]);
      expect(stdout).toMatch(/^(\d+) scenarios \(\1 passed\)/);
    });
  });
}
