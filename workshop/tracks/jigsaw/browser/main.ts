import { find, say } from '../../draw/pages/browser/dom';
import { startPlayer } from '../../draw/pages/browser/player';
import { neighboursOf, stage, steps, trace } from './steps';

const { laid, across, side, width, height, slotOf } = stage;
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
