// A step for each tile laid; then the borders drop, the image turns, and each monster has a step.

import { find, say, sceneData, working } from '../../draw/pages/browser/dom';
import { startPlayer } from '../../draw/pages/browser/player';
import { bestOf, covered, LaidTrace, Sea, stageOf } from '../geometry';

interface Step {
  readonly phase: string;
  readonly caption: string;
  /** How many monsters show. */
  readonly found?: number;
}

const trace = sceneData<LaidTrace>();
const stage = stageOf(trace);
const { product, image, seas, roughness } = trace;
const { laid, across, side, width, height, slotOf } = stage;
const corners = stage.corners.map((n) => laid[n].id);

function neighboursOf(n: number): { above?: number; left?: number } {
  return { above: n >= across ? n - across : undefined, left: n % across > 0 ? n - 1 : undefined };
}

function describePlacement(n: number): string {
  const { above, left } = neighboursOf(n);
  const need = (other: number | undefined, facing: 'bottom' | 'right'): string =>
    other === undefined
      ? 'an outer edge'
      : `hash\u00a0${laid[other].edges[facing]}, to meet tile\u00a0${laid[other].id}`;
  const ways = trace.ways?.[n] ?? 1;
  const fits =
    ways > 1 ? `fits in ${ways} ways; take` : ways === 0 ? 'is laid under' : 'fits under';
  return `The top needs ${need(above, 'bottom')}. The left needs ${need(left, 'right')}.\nTile ${laid[n].id} ${fits} ${laid[n].orientation.join(', ')}.`;
}

function describePart1(): string {
  const exact = corners.reduce((all, id) => all * BigInt(Math.trunc(id)), 1n);
  const sum = product ? working(corners.join(' × '), exact, product) : corners.join(' × ');
  return `Part 1 multiplies the ids of the corners: ${sum}.`;
}

function* join(rows: readonly string[]): Generator<Step> {
  const size = `${rows[0].length}×${rows.length}`;
  yield { phase: 'bare', caption: 'The borders were only there to be matched. They drop away.' };
  yield { phase: 'joined', caption: `What is left closes up into one image, ${size}.` };
}

function* hunt(sea: Sea): Generator<Step> {
  const { orientation, monsters, rows } = sea;
  const [marks, hidden] = [rows.join('').replace(/[^#O]/g, '').length, covered(sea)];
  yield {
    phase: 'turned',
    caption:
      monsters.length === 0
        ? 'No orientation of the image shows a monster.'
        : `Of the eight orientations, ${orientation.join(', ')} lets monsters cover most.`,
  };
  yield* monsters.map(({ x, y }, n) => ({
    phase: 'hunting',
    found: n + 1,
    caption: `Monster ${n + 1}: its box of 20×3 begins at (${x},\u00a0${y}).`,
  }));
  const sum = roughness
    ? `: ${working(`${marks}\u00a0−\u00a0${hidden}`, marks - hidden, roughness)}`
    : '';
  yield {
    phase: 'ended',
    found: monsters.length,
    caption: `${describePart1()}\nPart 2 is every #, less those in monsters${sum}.`,
  };
}

const steps: Step[] = [
  { phase: 'empty', caption: 'Tiles are laid in reading order. Press → or the space bar.' },
  ...laid.map((_, n) => ({ phase: 'laying', caption: describePlacement(n) })),
  { phase: 'assembled', caption: `Every tile is laid.\n${describePart1()}` },
  ...(image ? join(image) : []),
  ...(seas ? hunt(bestOf(seas)) : []),
];

const pieces = document.querySelectorAll<SVGElement>('.piece');
const monsters = document.querySelectorAll('.monster');
const down = laid.length / across;

function placeOf(n: number, isClosed: boolean): [x: number, y: number, scale: number] {
  if (!isClosed) return [slotOf(n).x, slotOf(n).y, 1];
  const inner = side - 2;
  const scale = Math.min((width - 2) / (across * inner), (height - 2) / (down * inner));
  const from = (room: number, count: number, at: number): number =>
    room / 2 + ((at - count / 2) * inner - 1) * scale;
  return [from(width, across, n % across), from(height, down, Math.floor(n / across)), scale];
}

function showPlace(n: number): void {
  const tile = laid[n];
  for (const [id, which] of Object.entries({ ...neighboursOf(n), laid: n }))
    find(`#${id}`).setAttribute('href', tile && which !== undefined ? `#tile-${which}` : '#none');
  if (!tile) return;
  const { x, y } = slotOf(n);
  find('#cursor').setAttribute('transform', `translate(${x - 0.4} ${y - 0.4})`);
  say({
    'top-hash': `hash ${tile.edges.top}`,
    'left-hash': `hash ${tile.edges.left}`,
    'tile-name': `tile ${tile.id}`,
    'turn-0': tile.orientation[0] ?? '',
    'turn-1': tile.orientation.slice(1).join(', '),
  });
}

startPlayer({
  last: steps.length - 1,
  isMilestone: (step) => !['laying', 'hunting'].includes(steps[step].phase),
  show(step) {
    const { phase, caption, found = 0 } = steps[step];
    const isClosed = step > laid.length + 2;
    document.body.dataset.phase = phase;
    document.body.classList.toggle('borderless', step > laid.length + 1);
    document.body.classList.toggle('at-sea', step > laid.length + 3);
    pieces.forEach((piece, n) => {
      const [x, y, scale] = placeOf(n, isClosed);
      piece.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
      piece.classList.toggle('shown', n < step);
    });
    monsters.forEach((monster, n) => monster.classList.toggle('shown', n < found));
    showPlace(step - 1);
    say({
      caption,
      tiles: `${Math.min(step, laid.length)} of ${laid.length}`,
      monsters: found,
      part1: (step > laid.length && trace.product) || '?',
      part2: (phase === 'ended' && trace.roughness) || '?',
    });
  },
});
