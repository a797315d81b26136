- name: left and right swapped
  scenario: Left of east is north
  symptom: south instead of north
  nudge: For a walker who faces east, south is on the right. Does a left turn add to the number, or take away from it?
  clue: Does any example of yours tell a left turn from a right turn?
  edits:
    - replace: heading + by + 4
      with: heading - by + 4

- name: a negative remainder
  scenario: Right of east wraps round to south
  symptom: -1, which is no direction instead of south
  nudge: '-1 is no direction, and in JavaScript -1 % 4 is still -1. What brings your result back to between 0 and 3?'
  clue: Directions are numbered from east (0) round to south (3). Turn between those two, both ways.
  edits:
    - replace: (heading + by + 4) % 4
      with: (heading + by) % 4

- name: north as y + 1
  scenario: Moving <heading> from (2, 5) leads to <to>
  symptom: 'Moving north from (2, 5) leads to (2, 4): (2, 6) instead of (2, 4)'
  nudge: The move north made y larger. Rows count down the screen, so what should north do to y?
  clue: Which way does each axis grow? Move along each of them, both ways.
  edits:
    - replace: '[Direction.North]: { x: 0, y: -1 }'
      with: '[Direction.North]: { x: 0, y: 1 }'

- name: moves remembered under keys that collide
  test: Heading east › a move goes one cell, from any point
  symptom: from (11, 0) to (2, 10) instead of from (11, 0) to (12, 0)
  nudge: The move is wrong from this point. Does your result depend only on the point and the heading of this call?
  edits:
    - replace: 'export function move(from: Point, heading: Direction): Point {'
      with: |-
        const known: Record<string, Point> = {};
        export function move(from: Point, heading: Direction): Point {
    - replace: 'return { x: from.x + x, y: from.y + y };'
      with: 'return (known[`${from.x}${from.y}${heading}`] ??= { x: from.x + x, y: from.y + y });'
