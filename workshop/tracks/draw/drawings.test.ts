import { stripVTControlCharacters } from 'node:util';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { loadCourse } from '../../course/course';
import { ROOT } from '../../shared/files';
import { closing, Guard } from '../../guard/guard';
import { svgOf, terminalOf } from './pictures/picture';
import { trackNamed } from '..';
import { word } from './drawable';
import { drawnOf, pageOf } from './drawn';
import { generate } from '../generate/generate';
import { withinOutline } from '../pipes/pictures/geometry';
import { traceOf } from './trace';

const drawn = (puzzle: string) => drawnOf([trackNamed(puzzle)])[0];
const PUZZLES = {
  clockwise: { puzzle: 'pipes', text: '7F-7L\n-|J|F\n.LSJ|\n' },
  anticlockwise: { puzzle: 'pipes', text: '7FS7L\n-|J|F\n.L-J|\n' },
  realMaze: generate('pipes', { seed: 1 }),
  jigsaw: generate('jigsaw', { seed: 2, size: 3, height: 2 }),
  realJigsaw: generate('jigsaw', { seed: 1 }),
} as const;
type Name = keyof typeof PUZZLES;
const traces = {};

const layersOf = (puzzle: string) => {
  const track = drawn(puzzle);
  const used = [...Object.values(track.views), pageOf(track)].flatMap(({ layers }) => layers);
  return Object.keys(track.layers).filter((name) => used.includes(name));
};

/** Every view in both forms, and the page; or only those that are given this layer. */
function everything(name: Name, trace = traces[name], layer?: string) {
  const track = drawn(PUZZLES[name].puzzle);
  const isWanted = ({ layers }) => !layer || layers.includes(layer);
  const pictures = Object.values(track.views)
    .filter(isWanted)
    .map((view) => view.draw(trace, {}));
  const pages = [pageOf(track)].filter(isWanted).map((page) => page.render(trace));
  return {
    files: [...pictures.map((one) => svgOf(one, trace.notes)), ...pages],
    screens: pictures.map((one) => terminalOf(one, trace.notes, 80)),
  };
}

function shown(name: Name, view: string, choices = {}) {
  const picture = drawn(PUZZLES[name].puzzle).views[view].draw(traces[name], choices);
  const words = Array.from(svgOf(picture).matchAll(/>([^<]+)<\/text>/g), ([, text]) => text);
  return { words, screen: stripVTControlCharacters(terminalOf(picture, [], 200)) };
}

beforeAll(() =>
  closing(new Guard(ROOT), async (guard) => {
    for (const [name, { puzzle, text }] of Object.entries(PUZZLES)) {
      const wanted = { text, layers: layersOf(puzzle) };
      traces[name] = (await traceOf(guard, loadCourse(ROOT), drawn(puzzle), wanted)).trace;
    }
  }),
);

describe('a maze', () => {
  test('shows its loop in heavy lines, with the start, the farthest cell and what is enclosed', () => {
    expect(shown('clockwise', 'loop').screen).toContain('┐ ┏━◆━┓ └─\n──┃ ▒▒┃ ┌─\n· ┗━S━┛ │');
  });

  test.each(['clockwise', 'anticlockwise'] as const)('is filled from its %s outline', (name) => {
    expect(traces[name].winding?.clockwise).toBe(name === 'clockwise');
    const trace = { ...traces[name], inside: undefined };
    expect(withinOutline(trace)).toEqual([{ x: 2, y: 1 }]);
  });

  test('of real size has as many cells filled as its answer says', () => {
    const cells = withinOutline(traces.realMaze);
    expect(String(cells.length)).toBe(PUZZLES.realMaze.part2);
  });

  test('has strips that add up to the signed area', () => {
    const sums = (name: Name) =>
      shown(name, 'strips').words.filter((text) => /: [+−]\d+$/.test(text));
    expect(sums('clockwise')).toEqual([
      'South adds: +3',
      'North takes away: −2',
      'What is left: +1',
    ]);
    expect(sums('anticlockwise').at(-1)).toBe('What is left: −9');
  });

  test('has a close-up with the outline between the centres', () => {
    expect(shown('clockwise', 'close-up').screen).toContain('·   · ┃ ■───■ ┃ ·   ·');
  });

  test('has a close-up round the chosen cell, kept within the maze', () => {
    const choices = { zoom: { centre: { x: 139, y: 50 }, cells: 6 } };
    expect(shown('realMaze', 'close-up', choices).screen).toContain('top left: (134, 47)');
  });
});

describe('a jigsaw', () => {
  test('shows every id, and both answers', () => {
    const { text, part1, part2 } = PUZZLES.jigsaw;
    const words = shown('jigsaw', 'overview').words;
    expect(words).toEqual(expect.arrayContaining(text.match(/\d+/g) ?? []));
    expect(words.join(' ')).toContain(`multiply to ${part1}. Part 2: the roughness is ${part2}.`);
  });

  test('has the four corners marked in its table', () => {
    const rows = shown('jigsaw', 'matches').screen.match(/^\d+ .*◆ corner$/gm) ?? [];
    expect(rows.map((row) => row.match(/outer/g)?.length)).toEqual([2, 2, 2, 2]);
    const product = rows.reduce((all, row) => all * BigInt(parseInt(row)), 1n);
    expect(String(product)).toBe(PUZZLES.jigsaw.part1);
  });

  test('shows monsters in one orientation of eight', () => {
    const { words } = shown('realJigsaw', 'sightings');
    expect(words.filter((text) => text === 'none')).toHaveLength(7);
    expect(words.filter((text) => /^\d+ monsters$/.test(text))).toHaveLength(1);
  });

  test('sorts the sequences into classes', () => {
    const { words } = shown('jigsaw', 'classes');
    expect(words[0]).toBe('18 sequences in 8 classes');
    expect(words.filter((text) => /^(NoOp|Clockwise|Flip)/.test(text))).toHaveLength(18);
  });
});

test.each(['realMaze', 'realJigsaw'] as const)('every file of a %s is under 2 MB', (name) => {
  const { files, screens } = everything(name);
  expect(Math.max(...files.map((file) => Buffer.byteLength(file)))).toBeLessThan(2e6);
  const lines = screens.flatMap((screen) => stripVTControlCharacters(screen).split('\n'));
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
});

describe.each(['clockwise', 'jigsaw'] as const)('every view of the %s puzzle', (name) => {
  const layers = layersOf(PUZZLES[name].puzzle);
  const faultsIn = (trace, layer?: string) => {
    const { files, screens } = everything(name, trace, layer);
    const bare = files.map((file) => file.replace(/<script>.*<\/script>/s, ''));
    return [...bare, ...screens].join().match(/(NaN|undefined|Infinity|\[object).{0,40}/g);
  };

  test.each(layers)('is drawn without the layer %s, and without all after it', (layer) => {
    const less = (names: string[]) => ({
      ...traces[name],
      ...Object.fromEntries(names.map((name) => [name, undefined])),
    });
    expect(faultsIn(less([layer]), layer)).toBeNull();
    expect(faultsIn(less(layers.slice(layers.indexOf(layer))))).toBeNull();
  });

  test.each<[string, (value: unknown) => unknown]>([
    ['zero', (value) => (typeof value === 'number' ? 0 : value)],
    ['far off', (value) => (typeof value === 'number' ? value * -1e5 + 0.5 : value)],
    ['cut short', (value) => (Array.isArray(value) ? value.slice(0, 1) : value)],
    ['doubled', (value) => (Array.isArray(value) ? [...value, ...value] : value)],
  ])('is drawn when any one layer is %s', (_, spoil) => {
    for (const layer of layers) {
      const wrong = JSON.parse(JSON.stringify(traces[name][layer]), (_, value) => spoil(value));
      expect([layer, faultsIn({ ...traces[name], [layer]: wrong }, layer)]).toEqual([layer, null]);
    }
  });

  test("keeps a participant's text as text", () => {
    const words = '</script><b>\u001b[2J';
    const spoilt = JSON.parse(JSON.stringify(traces[name]), (_, value) =>
      typeof value === 'string' ? word(words) : value,
    );
    for (const trace of [
      { ...spoilt, notes: [words] },
      { text: words, notes: [] },
    ]) {
      const { files, screens } = everything(name, trace);
      expect(files.filter((file) => file.includes('<b>'))).toEqual([]);
      expect([...files, ...screens].filter((text) => text.includes('\u001b[2J'))).toEqual([]);
    }
  });
});
