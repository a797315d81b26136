// A step for each tile laid; then the borders drop, the image turns, and each monster has a step.
/* global document, byId, say, startPlayer */
'use strict';

const data = JSON.parse(byId('data').textContent);
const { laid, across, side, sea } = data;
const pieces = [...document.querySelectorAll('.piece')];
const monsters = [...document.querySelectorAll('.monster')];
const down = laid.length / across;

const steps = [
  { phase: 'empty', caption: 'Tiles are laid in reading order. Press → or the space bar.' },
  ...laid.map((_, n) => ({ phase: 'laying', caption: describePlacement(n) })),
  {
    phase: 'assembled',
    caption: 'Every tile is laid. The ids of the four corners multiply to give part 1.',
  },
  ...(data.image
    ? [
        { phase: 'bare', caption: 'The borders were only there to be matched. They drop away.' },
        { phase: 'joined', caption: `What is left closes up into one image, ${data.image}.` },
      ]
    : []),
  ...(sea
    ? [
        { phase: 'turned', caption: describeTurn() },
        ...sea.monsters.map(({ x, y }, n) => ({
          phase: 'hunting',
          found: n + 1,
          caption: `Monster ${n + 1}: its box of 20×3 begins at (${x},\u00a0${y}).`,
        })),
        {
          phase: 'ended',
          found: monsters.length,
          caption: 'Part 2 counts each # that is in no monster.',
        },
      ]
    : []),
];

function neighboursOf(n) {
  return { above: n >= across ? n - across : undefined, left: n % across > 0 ? n - 1 : undefined };
}

function describePlacement(n) {
  const { above, left } = neighboursOf(n);
  const needs = (edge, other, facing) =>
    other === undefined
      ? `an outer edge ${edge === 'top' ? 'on top' : 'on the left'}`
      : `${edge} ${laid[other].edges[facing]} to meet ${laid[other].id}`;
  const ways = data.ways?.[n];
  const fits =
    ways > 1 ? `fits in ${ways} ways; take` : ways === 0 ? 'is laid under' : 'fits under';
  return `The place needs ${needs('top', above, 'bottom')}, and ${needs('left', left, 'right')}. Tile ${laid[n].id} ${fits} ${laid[n].orientation.join(', ')}.`;
}

function describeTurn() {
  if (monsters.length === 0) return 'No orientation of the image shows a monster.';
  return `Of the eight orientations, ${sea.orientation.join(', ')} lets monsters cover most.`;
}

function placeOf(n, isClosed) {
  const [x, y] = [n % across, Math.floor(n / across)];
  if (!isClosed) return [x * (side + 1) + 1, y * (side + 1) + 1, 1];
  const inner = side - 2;
  const scale = Math.min((data.width - 2) / (across * inner), (data.height - 2) / (down * inner));
  const from = (room, count, at) => room / 2 + ((at - count / 2) * inner - 1) * scale;
  return [from(data.width, across, x), from(data.height, down, y), scale];
}

function showPlace(n) {
  const tile = laid[n];
  for (const [id, which] of Object.entries({ ...neighboursOf(n), laid: n }))
    byId(id).setAttribute('href', tile && which !== undefined ? `#tile-${which}` : '#none');
  if (!tile) return;
  const [x, y] = placeOf(n, false);
  byId('cursor').setAttribute('transform', `translate(${x - 0.4} ${y - 0.4})`);
  say({
    'top-hash': tile.edges.top,
    'left-hash': tile.edges.left,
    'tile-name': tile.id,
    'turn-0': tile.orientation[0] ?? '',
    'turn-1': tile.orientation.slice(1).join(', '),
  });
}

for (const [orientation, count] of data.sightings ?? []) {
  const row = byId('sightings').insertRow();
  row.insertCell().textContent = orientation.join(', ');
  row.insertCell().textContent = count;
  row.classList.toggle('best', count > 0 && String(orientation) === String(sea.orientation));
}

startPlayer(
  steps.length - 1,
  (step) => {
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
      part1: (step > laid.length && data.product) || '?',
      part2: (phase === 'ended' && data.roughness) || '?',
    });
  },
  (step) => !['laying', 'hunting'].includes(steps[step].phase),
);
