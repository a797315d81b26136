- name: the area rounded
  scenario: A slanting edge can leave half a square
  nudge: This often means that the area is rounded; half of an odd sum ends in .5.
  clue: Is an area always a whole number?
  edits:
    - replace: Math.abs(twiceTheArea) / 2
      with: Math.floor(Math.abs(twiceTheArea) / 2)

- name: closing edge missed
  scenario: The edge from the last vertex back to the first counts too
  nudge: This often means that the last vertex is not joined to the first.
  clue: A polygon with a vertex at the origin can hide this one.
  edits:
    - replace: vertices.reduce(
      with: vertices.slice(0, -1).reduce(

- name: sign kept
  scenario: The area is the same the other way round
  nudge: This often means that the sum keeps its sign, which depends on the way round.
  clue: List the same vertices in another order.
  edits:
    - replace: Math.abs(twiceTheArea)
      with: twiceTheArea

- name: Pick's 1 on the wrong side
  scenario: The square loop has area 4 and length 8, so it encloses 1
  nudge: This often means that Pick's theorem is rearranged wrongly; its -1 becomes +1 on the other side.
  clue: Check a count that you can see by eye.
  edits:
    - replace: loop.length / 2 + 1
      with: loop.length / 2 - 1
