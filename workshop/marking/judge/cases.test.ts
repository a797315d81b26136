import { expect, test } from '@jest/globals';
import { assemble } from '../../../src/jigsaw/assembly';
import { joinImage } from '../../../src/jigsaw/image';
import { indexEdges } from '../../../src/jigsaw/matching';
import { markMonsters } from '../../../src/jigsaw/monsters';
import { parseTiles } from '../../../src/jigsaw/tiles';
import { applySequence } from '../../../src/jigsaw/transforms';
import { ORIENTATIONS } from '../../../src/jigsaw/vocabulary';
import { ROOT } from '../../shared/files';
import { trackNamed } from '../../tracks';
import { examplesOf, generatedCases } from './cases';

const realCases = (track) =>
  [...examplesOf(ROOT, track).cases, ...generatedCases(track)].filter(({ isBeyond }) => !isBeyond);

test("each jigsaw that real inputs are said to need has monsters, and none at the image's edge", () => {
  const unlike = realCases(trackNamed('jigsaw')).filter(({ text }) => {
    const tiles = parseTiles(text);
    const image = joinImage(assemble(tiles, indexEdges(tiles)));
    const marked = ORIENTATIONS.map((way) => markMonsters(applySequence(image, way)))
      .map((sea) => sea.rows().map((row) => row.join('')))
      .find((rows) => rows.join().includes('O'));
    return (
      !marked || /^O|O$/m.test(marked.join('\n')) || `${marked[0]}${marked.at(-1)}`.includes('O')
    );
  });
  expect(unlike.map(({ name }) => name)).toEqual([]);
});

test.each(['pipes', 'jigsaw'])(
  'no such case of %s is about its empty lines, or a ring round it',
  (name) => {
    const cases = realCases(trackNamed(name));
    expect(
      cases.filter(({ text, name }) => /\n\n$/.test(text) || /round the loop/.test(name)),
    ).toEqual([]);
  },
);
