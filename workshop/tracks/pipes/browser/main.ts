// Step n shows the walker leaving its nth cell; one more step gives the answers.

import { find, say, signed } from '../../draw/pages/browser/dom';
import { startPlayer } from '../../draw/pages/browser/player';
import { markup } from '../../draw/pictures/markup';
import { windowsOf } from './camera';
import { growingArea, growingLine, near, set, whole } from './canvas';
import { describeEnd, describeVisit } from './captions';
import * as walk from './walk';

/** How many of the latest visits show their turn. */
const BADGES = 60;
const RIM = 3;

const { loop, trail, corners, strips, rights, lefts, movesBy } = walk;
const windows = windowsOf(walk.maze, loop);
const showTrail = growingLine('.trail', trail);
const showOutline = growingLine('.outline', corners);
const showArea = growingArea();

function showTurns(visits: number): void {
  const turns = loop.slice(Math.max(0, visits - BADGES), visits).filter(({ turn }) => turn !== 0);
  const badges = turns.map(({ x, y, turn }) => {
    const [cx, cy] = [x * 10 + 5, y * 10 + 5];
    const [colour, letter] = turn > 0 ? ['red', 'L'] : ['blue', 'R'];
    return markup`<circle cx="${cx}" cy="${cy}" r="2.4" class="fill-${colour}"/><text x="${cx}" y="${cy + 1.2}" class="fill-paper">${letter}</text>`;
  });
  find('.turns', near).innerHTML = markup`${badges}`.source;
}

function showWalker(visits: number): void {
  const { heading } = loop[visits % loop.length];
  set('.walker', 'transform', `translate(${trail[visits * 2]}) rotate(${-90 * heading})`);
  const corner = corners.at(movesBy(visits));
  set('.tracer', 'transform', corner ? `translate(${corner})` : 'scale(0)');
  const view = windows[visits];
  const [x, y, width, height] = [view.x, view.y, view.width, view.height].map((n) => n * 10);
  near.setAttribute('viewBox', `${x - RIM} ${y - RIM} ${width + 2 * RIM} ${height + 2 * RIM}`);
  set('.frame', 'd', `M${x} ${y}h${width}v${height}h${-width}z`);
}

/** Marks the cell just visited, the moves that the tracer made there, and the strip that they swept. */
function showLastMove(visits: number): void {
  const [cell, moves] = [loop[visits - 1], walk.movesDuring(visits)];
  set('.last-cell', 'd', visits > 0 ? `M${cell.x * 10} ${cell.y * 10}h10v10h-10z` : '');
  set('.last-moves', 'd', moves.map((move) => `M${corners[move]}L${corners[move + 1]}`).join(''));
  const sweep = moves.find((move) => strips[move]);
  if (sweep === undefined) return set('.strip', 'd', '');
  const colour = strips[sweep] > 0 ? 'blue' : 'orange';
  set('.strip', 'd', `M0 ${walk.rowOf(sweep) * 10}h${Math.abs(strips[sweep]) * 10}v10H0z`);
  set('.strip', 'class', `strip while-walking fill-${colour} line-${colour}`);
}

function putOnStage(large: Element, small: Element): void {
  if (large.parentElement === find('#stage')) return;
  find('#stage').append(large);
  find('#inset').append(small);
}

startPlayer({
  last: loop.length + 1,
  show(step, isRacing) {
    const [visits, isEnd] = [Math.min(step, loop.length), step > loop.length];
    document.body.classList.toggle('ended', isEnd);
    if (isEnd || isRacing) putOnStage(whole, near);
    else putOnStage(near, whole);
    showTrail(visits * 2);
    showOutline(movesBy(visits));
    showArea(isEnd ? 0 : movesBy(visits));
    showTurns(isEnd ? 0 : visits);
    showWalker(visits);
    showLastMove(visits);
    say({
      caption: isEnd ? describeEnd() : describeVisit(visits),
      walked: visits,
      turns: `${rights[visits]} − ${lefts[visits]} = ${signed(rights[visits] - lefts[visits])}`,
      area: signed(walk.areas[movesBy(visits)]),
      part1: (isEnd && walk.trace.farthest) || '?',
      part2: (isEnd && walk.trace.enclosed) || '?',
    });
  },
});
