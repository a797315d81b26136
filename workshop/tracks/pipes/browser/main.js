// Step n shows the walker leaving its nth cell; one more step gives the answers. Lines are cut into
// short pieces and the area into rows, so that a step repaints only what it changes.
/* global document, byId, say, startPlayer */
'use strict';

const data = JSON.parse(byId('data').textContent);
const { loop, outline, tracer = [], strips = [] } = data;
const HEADINGS = ['east', 'north', 'west', 'south'];
const [PIECE, NEAR_CELLS, BADGES] = [100, 7, 60];
const drawings = [byId('whole'), byId('near')];

const runningTotals = (values) => {
  let total = 0;
  return [0, ...values.map((value) => (total += value))];
};
const rights = runningTotals(loop.map(([, , , turn]) => Number(turn < 0)));
const lefts = runningTotals(loop.map(([, , , turn]) => Number(turn > 0)));
const moves = runningTotals(loop.map((_, n) => tracer[n] ?? 0));
const areas = runningTotals(strips);
const movesBy = (visits) => Math.max(0, Math.min(moves[visits], outline.length - 1));
const rowOf = (move) => Math.min(outline[move][1], outline[move + 1][1]);

/** Two points for each visit: where the walker comes into the cell, and the cell's centre. */
const trail = [...loop, loop[0]]
  .flatMap(([x, y], n) => {
    const [fromX, fromY] = loop.at(n - 1);
    return [
      [(x + fromX + 1) / 2, (y + fromY + 1) / 2],
      [x + 0.5, y + 0.5],
    ];
  })
  .map(([x, y]) => `${x * 10} ${y * 10}`);
const corners = outline.map(([x, y]) => `${x * 10} ${y * 10}`);

function element(name, attributes, text = '') {
  const made = document.createElementNS(drawings[0].namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.textContent = text;
  return made;
}

function set(selector, attribute, value) {
  for (const svg of drawings) svg.querySelector(selector).setAttribute(attribute, value);
}

/** Adds a path to a group of both drawings, and returns the function that reshapes it. */
function addPath(group, attributes = {}) {
  const paths = drawings.map((svg) =>
    svg.querySelector(group).appendChild(element('path', attributes)),
  );
  return (d) => paths.forEach((path) => path.getAttribute('d') !== d && path.setAttribute('d', d));
}

/** Returns the function that shows a line up to its nth point. */
function growingLine(group, points) {
  const pieces = Array.from({ length: Math.ceil(points.length / PIECE) }, () => ({
    reshape: addPath(group),
    length: 0,
  }));
  return (end) =>
    pieces.forEach((piece, n) => {
      const length = Math.max(0, Math.min(PIECE, end - n * PIECE));
      if (length === piece.length) return;
      piece.length = length;
      const some = points.slice(n * PIECE, n * PIECE + length + 1);
      piece.reshape(length > 0 ? `M${some.join('L')}` : '');
    });
}

/** Returns the function that shades the cells by what the first n strips have done to them. */
function growingArea() {
  const rows = Array.from({ length: data.height }, () => ({
    ends: new Array(data.width + 1).fill(0),
    added: addPath('.cover', { class: 'fill-sky' }),
    taken: addPath('.cover', { class: 'fill-sand' }),
  }));
  let done = 0;
  return (end) => {
    const touched = new Set();
    for (let move = Math.min(done, end); move < Math.max(done, end); move++) {
      if (!strips[move] || !rows[rowOf(move)]) continue;
      const length = Math.min(Math.round(Math.abs(strips[move])), data.width);
      rows[rowOf(move)].ends[length] += Math.sign(strips[move]) * Math.sign(end - done);
      touched.add(rowOf(move));
    }
    done = end;
    for (const y of touched) {
      const paths = { 1: '', 0: '', '-1': '' };
      for (let x = data.width, from = x, cover = 0; x >= 0; x--) {
        if (x > 0 && rows[y].ends[x] === 0) continue;
        paths[Math.sign(cover)] += `M${x * 10} ${y * 10}H${from * 10}v10H${x * 10}z`;
        [from, cover] = [x, cover + rows[y].ends[x]];
      }
      rows[y].added(paths[1]);
      rows[y].taken(paths[-1]);
    }
  };
}

const showTrail = growingLine('.trail', trail);
const showOutline = growingLine('.outline', corners);
const showArea = growingArea();

function showTurns(visits) {
  const isSmall = Math.max(data.width, data.height) <= 24;
  const recent = loop.slice(isSmall ? 0 : Math.max(0, visits - BADGES), visits);
  for (const svg of drawings.slice(isSmall ? 0 : 1)) {
    const badges = recent.flatMap(([x, y, , turn]) => {
      if (turn === 0) return [];
      const [cx, cy] = [x * 10 + 5, y * 10 + 5];
      return [
        element('circle', { cx, cy, r: 2.7, class: turn > 0 ? 'fill-red' : 'fill-blue' }),
        element('text', { x: cx, y: cy + 1.35, class: 'fill-paper' }, turn > 0 ? 'L' : 'R'),
      ];
    });
    svg.querySelector('.turns').replaceChildren(...badges);
  }
}

function showWalker(visits) {
  const [x, y] = trail[visits * 2].split(' ').map(Number);
  const heading = loop[visits % loop.length][2];
  set('.walker', 'transform', `translate(${x} ${y}) rotate(${-90 * heading})`);
  set(
    '.tracer',
    'transform',
    corners.length ? `translate(${corners[movesBy(visits)]})` : 'scale(0)',
  );
  const half = NEAR_CELLS * 5;
  byId('near').setAttribute('viewBox', `${x - half} ${y - half} ${2 * half} ${2 * half}`);
}

/** The moves that the tracer makes during the nth visit. */
function movesDuring(visits) {
  const first = movesBy(Math.max(0, visits - 1));
  return Array.from({ length: movesBy(visits) - first }, (_, n) => first + n);
}

function showStrip(move) {
  const value = strips[move];
  set('.strip', 'd', value ? `M0 ${rowOf(move) * 10}h${Math.abs(value) * 10}v10H0z` : '');
  set('.strip', 'class', `strip ${value > 0 ? 'fill-blue line-blue' : 'fill-orange line-orange'}`);
}

const signed = (value) => String(value).replace('-', '−');

function describeMove(move) {
  const [[fromX, fromY], [x, y]] = [outline[move], outline[move + 1]];
  const way = x > fromX ? 'east' : x < fromX ? 'west' : y > fromY ? 'south' : 'north';
  const value = strips[move];
  return value ? `${way} (${value > 0 ? 'adding' : 'taking away'} ${Math.abs(value)})` : way;
}

function describeVisit(visits) {
  if (visits === 0) return 'The walker is about to come into the start. Press → or the space bar.';
  const [x, y, heading, turn] = loop[visits - 1];
  const way = turn > 0 ? 'a left turn' : turn < 0 ? 'a right turn' : 'straight on';
  const made = movesDuring(visits).map(describeMove).join(', then ');
  const traced = made ? ` The tracer moves ${made}.` : ' The tracer stays.';
  return `Into (${x}, ${y}) heading ${HEADINGS[heading] ?? heading}: ${way}.${data.tracer ? traced : ''}`;
}

function describeEnd() {
  const { winding, area, enclosed } = data;
  const home = `Home after ${loop.length} cells.`;
  if (!winding || !area || !enclosed) return home;
  return winding.clockwise
    ? `${home} Clockwise, the tracer went round the inside: its area is the answer, ${enclosed}.`
    : `${home} Anticlockwise, the tracer went round the outside: −(${signed(area)})\u00a0−\u00a0${loop.length} gives the answer, ${enclosed}.`;
}

startPlayer(loop.length + 1, (step) => {
  const [visits, isEnd] = [Math.min(step, loop.length), step > loop.length];
  document.body.classList.toggle('ended', isEnd);
  showTrail(visits * 2);
  showOutline(movesBy(visits));
  showArea(isEnd ? 0 : movesBy(visits));
  showTurns(isEnd ? 0 : visits);
  showWalker(visits);
  showStrip(isEnd ? undefined : movesDuring(visits).find((move) => strips[move]));
  say({
    caption: isEnd ? describeEnd() : describeVisit(visits),
    walked: visits,
    turns: `${rights[visits]} − ${lefts[visits]} = ${signed(rights[visits] - lefts[visits])}`,
    area: signed(areas[movesBy(visits)]),
    part1: (isEnd && data.farthest) || '?',
    part2: (isEnd && data.enclosed) || '?',
  });
});
