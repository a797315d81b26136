// Slow, strict solvers that share no code and no method with src/, to judge damaged puzzles by.
// Each gives "part1 part2", or undefined if the text is no puzzle with one pair of answers.

const OPENINGS = { '|': 'NS', '-': 'EW', L: 'NE', J: 'NW', '7': 'SW', F: 'SE' };
const MOVES = { N: [0, -1, 'S'], S: [0, 1, 'N'], E: [1, 0, 'W'], W: [-1, 0, 'E'] };
const STEPS = Object.values(MOVES);
const MONSTER = ['..................#.', '#....##....##....###', '.#..#..#..#..#..#...'];

const keyOf = (x, y) => y * 1000 + x;

function linesOf(text) {
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Draws the loop at twice the size, and floods the outside. */
export function plainPipes(text) {
  const rows = linesOf(text.toUpperCase());
  const isSound = (row) => /^[-|LJ7F.SIO]+$/.test(row) && row.length === rows[0].length;
  if (!rows.every(isSound) || text.match(/S/gi)?.length !== 1) return undefined;
  const loops = Object.keys(MOVES)
    .map((heading) => wallFrom(rows, heading))
    .filter(Boolean);
  if (loops.length !== 2) return undefined;
  const [wall] = loops;
  const outside = new Set([keyOf(-1, -1)]);
  for (const queue = [[-1, -1]]; queue.length > 0;) {
    const [x, y] = queue.pop();
    if (x < -1 || y < -1 || x > 2 * rows[0].length || y > 2 * rows.length) continue;
    for (const [dx, dy] of STEPS) {
      const key = keyOf(x + dx, y + dy);
      if (wall.has(key) || outside.has(key)) continue;
      outside.add(key);
      queue.push([x + dx, y + dy]);
    }
  }
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => keyOf(2 * x, 2 * y)));
  return `${wall.size / 4} ${cells.filter((key) => !wall.has(key) && !outside.has(key)).length}`;
}

function wallFrom(rows, heading) {
  let y = rows.findIndex((row) => row.includes('S'));
  let x = rows[y].indexOf('S');
  const wall = new Set();
  for (;;) {
    const [dx, dy, back] = MOVES[heading];
    wall.add(keyOf(2 * x, 2 * y)).add(keyOf(2 * x + dx, 2 * y + dy));
    [x, y] = [x + dx, y + dy];
    if (rows[y]?.[x] === 'S') return wall;
    const openings = OPENINGS[rows[y]?.[x]];
    if (!openings?.includes(back)) return undefined;
    heading = openings.replace(back, '');
  }
}

/** Tries every tile in every place and orientation, in every rectangle. */
export function plainJigsaw(text) {
  const tiles = [];
  for (const line of linesOf(text)) {
    const id = /^tile\s*(\d+)\s*:$/i.exec(line)?.[1];
    if (id) tiles.push({ id: BigInt(id), rows: [] });
    else if (tiles.length > 0 && /^[#.]+$/.test(line)) tiles.at(-1).rows.push(line);
    else return undefined;
  }
  const side = tiles[0]?.rows.length;
  if (!side) return undefined;
  const isSquare = ({ rows }) => rows.length === side && rows.every((row) => row.length === side);
  if (!tiles.every(isSquare) || new Set(tiles.map(({ id }) => id)).size < tiles.length) return;
  const ways = tiles.flatMap(({ id, rows }) => orientations(rows).map((rows) => ({ id, rows })));
  const answers = new Set();
  const lay = (laid, width) => {
    if (laid.length === tiles.length) return void answers.add(jigsawAnswers(laid, width));
    const [above, left] = [laid.at(-width), laid.length % width > 0 && laid.at(-1)];
    for (const { id, rows } of ways) {
      if (laid.some((tile) => tile.id === id) || (above && above.rows.at(-1) !== rows[0])) continue;
      if (left && left.rows.some((row, y) => row.at(-1) !== rows[y][0])) continue;
      lay([...laid, { id, rows }], width);
    }
  };
  for (let width = 2; width <= tiles.length / 2; width++) {
    if (tiles.length % width === 0) lay([], width);
  }
  return answers.size === 1 ? [...answers][0] : undefined;
}

function orientations(rows) {
  const turned = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row.at(-1 - x)).join(''));
  const turns = [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];
  return [...turns, ...turns.map((rows) => rows.toReversed())];
}

function jigsawAnswers(laid, width) {
  const inner = laid[0].rows.length - 2;
  const image = Array((laid.length / width) * inner).fill('');
  laid.forEach(({ rows }, n) =>
    rows
      .slice(1, -1)
      .forEach((row, y) => (image[Math.floor(n / width) * inner + y] += row.slice(1, -1))),
  );
  const corners = [0, width - 1, -width, -1].map((n) => laid.at(n).id);
  const roughness = marksOf(image).length - Math.max(...orientations(image).map(covered));
  return `${corners.reduce((a, b) => a * b)} ${roughness}`;
}

function marksOf(rows) {
  return rows.flatMap((row, y) => [...row.matchAll(/#/g)].map(({ index }) => [index, y]));
}

function covered(image) {
  const monster = marksOf(MONSTER);
  const [[headX, headY]] = monster;
  const monsters = marksOf(image)
    .map(([x, y]) => [x - headX, y - headY])
    .filter(([x, y]) => monster.every(([dx, dy]) => image[y + dy]?.[x + dx] === '#'))
    .map(([x, y]) => monster.map(([dx, dy]) => [x + dx, y + dy]));
  return new Set(monsters.flat().map(String)).size;
}
