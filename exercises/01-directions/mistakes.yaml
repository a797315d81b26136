- name: left and right swapped
  scenario: Left of east is north
  nudge: This often means that left and right are swapped; facing east, north is on your left.
  clue: Does any scenario of yours tell a left turn from a right turn?
  edits:
    - replace: heading + by + 4
      with: heading - by + 4

- name: a negative remainder
  scenario: Right of east wraps round to south
  nudge: This often means a negative remainder; in JavaScript, -1 % 4 is -1.
  clue: Try the turns that cross the place where the numbering wraps round, both ways.
  edits:
    - replace: (heading + by + 4) % 4
      with: (heading + by) % 4

- name: north as y + 1
  scenario: Moving <heading> from (2, 5) leads to <to>
  nudge: This often means that y grows the wrong way; rows count down the screen, so north is y - 1.
  clue: Which way does each axis grow? Pin both down.
  edits:
    - replace: '[Direction.North]: { x: 0, y: -1 }'
      with: '[Direction.North]: { x: 0, y: 1 }'
