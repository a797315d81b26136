- name: north adds and south takes away
  scenario: A move south adds the strip to its west
  symptom: -3 instead of 3
  nudge: The size is right, but the sign is not. y grows down the screen, so what is the change in y for a move south?
  clue: Check the sign of one strip.
  edits:
    - replace: (to.y - from.y)
      with: (from.y - to.y)

- name: the sign dropped from the area
  scenario: Anticlockwise round one cell, the area is negative
  symptom: 1 instead of -1
  nudge: An anticlockwise outline got a positive area. Does your sum keep its sign?
  clue: Go round the same outline both ways.
  edits:
    - replace: return area;
      with: return Math.abs(area);

- name: zero taken for anticlockwise
  scenario: Clockwise, the smallest loop has an area of zero
  symptom: -4 instead of 0
  nudge: The result is negative, but this loop is clockwise, and its area is 0. Which way round does your code take it to be?
  clue: What is the least that a loop can enclose?
  edits:
    - replace: isClockwise(loop) ?
      with: area > 0 ?

- name: one orientation assumed
  scenario: Anticlockwise, nine cells less the loop's eight leave one
  symptom: -9 instead of 1
  nudge: That is the outline's signed area, and not a count of cells. What has to change when the loop runs anticlockwise?
  clue: Walk the same loop both ways.
  edits:
    - replace: 'isClockwise(loop) ? area : -area - loop.length'
      with: area

- name: a bare absolute value
  scenario: Anticlockwise, nine cells less the loop's eight leave one
  symptom: 9 instead of 1
  nudge: Nine is the number of cells within the outline, which here runs round the outside. Which of them does the loop not enclose?
  clue: Walked the other way, is it only the sign that changes?
  edits:
    - replace: 'isClockwise(loop) ? area : -area - loop.length'
      with: Math.abs(area)

- name: the size of the area taken for the way round
  scenario: Walked <way>, a ring of 24 cells encloses 25
  symptom: 'Walked clockwise, a ring of 24 cells encloses 25: 1 instead of 25'
  nudge: The count is too small by 24, the length of the loop, but this outline runs inside it. How do you decide whether to take the loop's own cells away?
  clue: Can a loop enclose more cells than it is long? Walk such a loop both ways.
  edits:
    - replace: 'isClockwise(loop) ? area : -area - loop.length'
      with: 'Math.abs(area) >= loop.length ? Math.abs(area) - loop.length : area'

- name: the area cut to 32 bits
  test: signedArea › may be too large for 32 bits
  symptom: -1794867295 instead of 2500100001
  nudge: A very large area came out negative. Does your sum go through a bit operator such as |, or an Int32Array? Those keep only 32 bits.
  edits:
    - replace: return area;
      with: return area | 0;
