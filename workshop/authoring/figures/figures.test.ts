import { posix } from 'node:path';
import { expect, test } from '@jest/globals';
import { filesUnder, readIfThere, ROOT } from '../../shared/files';
import { TRACKS } from '../../tracks';
import { drawnOf } from '../../tracks/draw/drawn';
import { SIGNATURE } from '../../tracks/draw/pictures/picture';
import { drawFigures } from './draw-figures';

const FIGURES = drawnOf(TRACKS).flatMap(({ figures }) => figures());
const read = (path: string) => readIfThere(ROOT, path) ?? '';

test('every figure is current; if not, run "npm run figures"', async () => {
  const figures = [...(await drawFigures(ROOT))];
  expect(figures.filter(([path, svg]) => read(path) !== svg).map(([path]) => path)).toEqual([]);
  expect(figures.filter(([, svg]) => svg.length > 30_000).map(([path]) => path)).toEqual([]);
});

test('every drawing in the course is on the list, so none escapes that check', () => {
  const drawings = ['docs', 'exercises']
    .flatMap((folder) => filesUnder(ROOT, folder))
    .filter((path) => path.endsWith('.svg') && read(path).includes(SIGNATURE));
  expect(drawings).toEqual(FIGURES.map(({ path }) => path).sort());
});

test("each lesson's figure is shown there, with words for those who cannot see it", () => {
  const lessons = FIGURES.filter(({ path }) => path.startsWith('exercises/')).map(({ path }) =>
    posix.join(path, '..', 'README.md'),
  );
  expect(lessons.filter((path) => !/!\[[^\]]{20,}\]\(figure\.svg\)/.test(read(path)))).toEqual([]);
});
