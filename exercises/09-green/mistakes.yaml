- name: north adds and south takes away
  scenario: A move south adds the strip to its west
  nudge: This often means that dy has the wrong sign; y grows down the screen, so going south is +1.
  clue: Pin down the sign of one strip.
  edits:
    - replace: (to.y - from.y)
      with: (from.y - to.y)

- name: the sign dropped from the area
  scenario: Anticlockwise, the area is negative
  nudge: This often means that the sign is thrown away; it tells which way round the outline runs.
  clue: Go round the same outline both ways.
  edits:
    - replace: return area;
      with: return Math.abs(area);

- name: zero taken for anticlockwise
  scenario: An area of zero is clockwise too
  nudge: This often means that the test is area > 0; a clockwise loop that encloses nothing has area 0.
  clue: What is the least that a loop can enclose?
  edits:
    - replace: isClockwise(loop) ?
      with: area > 0 ?

- name: one orientation assumed
  scenario: Nine cells, less the loop's eight, leave one
  nudge: This often means that the loop is taken to be clockwise; anticlockwise, the area is negative and includes the loop's own cells.
  clue: Walk the same loop both ways.
  edits:
    - replace: 'isClockwise(loop) ? area : -area - loop.length'
      with: area

- name: a bare absolute value
  scenario: Nine cells, less the loop's eight, leave one
  nudge: This often means that only the sign is mended; an outline round the outside also takes in the loop's own cells.
  clue: Walked the other way, is it only the sign that changes?
  edits:
    - replace: 'isClockwise(loop) ? area : -area - loop.length'
      with: Math.abs(area)
