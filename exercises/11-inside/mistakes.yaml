- name: every bend a crossing
  scenario: FJ comes from the south and goes on north, so it crosses once
  symptom: .FJ.|I instead of .FJI|.
  nudge: The scan was still outside after FJ, as if it had crossed twice or not at all. How many times does your code change sides for these two bends?
  clue: Try each pair of bends that can begin and end a run.
  edits:
    - replace: opensTo(cell, Direction.North)
      with: cell !== '-'

- name: only bars cross
  scenario: FJ comes from the south and goes on north, so it crosses once
  symptom: .FJ.|I instead of .FJI|.
  nudge: The scan was still outside after FJ, as if it had crossed twice or not at all. How many times does your code change sides for these two bends?
  clue: Can the loop cross a row without a bar?
  edits:
    - replace: opensTo(cell, Direction.North)
      with: cell === '|'

- name: S unresolved
  scenario: An S on a side is replaced by the bar that it hides
  symptom: F - 7 . / . . | . / L - J . instead of F - 7 . / | . | . / L - J .
  nudge: The S became ground, but it hides a pipe of the loop. Do you lay a pipe for the first visit too?
  clue: Put S where the scan has to cross it.
  edits:
    - replace: for (const visit of loop)
      with: for (const visit of loop.slice(1))

- name: junk as a wall
  scenario: Junk becomes ground, even where it points at S
  symptom: 7 F - 7 L / - | | | J / F L - J | instead of . F - 7 . / . | . | . / . L - J .
  nudge: Junk is still there in the clean maze. How does your code tell a pipe of the loop from one that is not?
  clue: Put a stray pipe in the way of the scan.
  edits:
    - replace: map(() => new Array<CleanCell>(cells.width).fill('.'))
      with: "map((y) => cells.row(y).map((cell) => (cell === 'S' ? '.' : cell)))"

- name: flood fill
  scenario: The outside squeezes in between two pipes
  symptom: F - - - - - 7 / | F - - - 7 | / | | I I I | | / | L - 7 F J | / | I I | | I | / L - - J L - S instead of F - -… (0df40e)
  nudge: The pocket in the middle was listed, but the outside reaches it between two pipes. Can your method get through a gap that has no cell in it?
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
  symptom: S - - - 7 / | - F 7 | / L - - - J instead of S - - - 7 / | I I I | / L - - - J
  nudge: The junk within the loop was not listed. Do you scan the clean maze, or the maze as it is written?
  clue: What else can lie inside a loop?
  edits:
    - replace: insideColumns(row).map(
      with: insideColumns(row).filter((x) => maze.cells.at(x, y) === '.').map(

- name: a whole row spread into one call
  test: insideColumns › finds it in a row of 130,000 cells
  symptom: RangeError
  nudge: A very long row gave a RangeError. Does a function call itself for each cell, or is a list spread into a call, as in push(...list)?
  edits:
    - replace: return columns;
      with: return Array.of(...columns);
