- name: wrong first corner
  scenario: Heading <heading>, that is the cell's <which> corner
  nudge: This often means that the corner is on the wrong side; it is behind the walker and on the walker's right.
  clue: Check the corner for all four headings.
  edits:
    - replace: '[Direction.East]: { x: 0, y: 1 }'
      with: '[Direction.East]: { x: 0, y: 0 }'

- name: left and right swapped
  scenario: A right turn pivots on the tracer
  nudge: This often means that left and right are swapped; the tracer is on the right, so a right turn is its short way.
  clue: On which turn does the tracer stand still?
  edits:
    - replace: way === Turn.Right) return []
      with: way === Turn.Left) return []
    - replace: way === Turn.Left) return [heading
      with: way === Turn.Right) return [heading

- name: the new heading first
  scenario: A left turn moves it twice, by the old heading and then the new
  nudge: This often means that the two moves are in the wrong order; the tracer goes past the cell before it turns.
  clue: Two moves can reach the same corner by different ways.
  edits:
    - replace: '[heading, leftOf(heading)]'
      with: '[leftOf(heading), heading]'

- name: the first corner left out
  scenario: Clockwise, the outline runs round the inside
  nudge: This often means that the first corner is missing or misplaced; begin with the entry corner of the loop's first visit.
  clue: Does the outline end where it began?
  edits:
    - replace: const outline = [corner];
      with: 'const outline: Point[] = [];'
