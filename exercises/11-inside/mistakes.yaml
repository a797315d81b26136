- name: every bend a crossing
  scenario: FJ is a bar with a kink in it
  nudge: This often means that both bends of FJ are counted, or neither; together they cross the row once.
  clue: Try each pair of bends that can begin and end a run.
  edits:
    - replace: opensTo(cell, Direction.North)
      with: cell !== '-'

- name: only bars cross
  scenario: FJ is a bar with a kink in it
  nudge: This often means that only | counts as a crossing; a run from F to J crosses the row too.
  clue: Can the loop cross a row without a bar?
  edits:
    - replace: opensTo(cell, Direction.North)
      with: cell === '|'

- name: S unresolved
  scenario: The S gives way to the pipe that it hides
  nudge: This often means that the start is copied from the maze, or dropped; its visit tells which pipe it hides.
  clue: Put S where the scan has to cross it.
  edits:
    - replace: for (const visit of loop)
      with: for (const visit of loop.slice(1))

- name: junk as a wall
  scenario: Junk becomes ground, even where it points at S
  nudge: This often means that junk is kept; only the cells that the loop visits may show a pipe.
  clue: Put a stray pipe in the way of the scan.
  edits:
    - replace: map(() => new Array<CleanCell>(cells.width).fill('.'))
      with: "map((y) => cells.row(y).map((cell) => (cell === 'S' ? '.' : cell)))"

- name: flood fill
  scenario: The outside squeezes in between two pipes
  nudge: This often means a flood fill from the edge, which cannot get between two pipes that lie side by side.
  clue: Can a cell be walled in on every side, and still be outside?
  edits:
    - replace: |-
        const rows = cleanMaze(maze, loop).rows();
          return rows.flatMap((row, y) => insideColumns(row).map((x) => ({ x, y })));
      with: |-
        const clean = cleanMaze(maze, loop);
        const dry = new Map(clean.points().filter(({ x, y }) => clean.at(x, y) === '.').map((p) => [`${p.x},${p.y}`, p]));
        const flood = clean.points().filter(({ x, y }) => x === 0 || y === 0 || x === clean.width - 1 || y === clean.height - 1);
        for (const { x, y } of flood) {
          if (dry.delete(`${x},${y}`)) flood.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
        }
        return [...dry.values()];

- name: junk not counted
  scenario: Enclosed junk is enclosed like ground
  nudge: This often means that only cells written as ground are listed; enclosed junk counts too.
  clue: What else can lie inside a loop?
  edits:
    - replace: insideColumns(row).map(
      with: insideColumns(row).filter((x) => maze.cells.at(x, y) === '.').map(
