- name: the area rounded
  scenario: A slanting edge can leave half a square
  symptom: 1 instead of 1.5
  nudge: The area is half a square too small. Is the result rounded anywhere?
  clue: Is an area always a whole number?
  edits:
    - replace: Math.abs(twiceTheArea) / 2
      with: Math.floor(Math.abs(twiceTheArea) / 2)

- name: closing edge missed
  scenario: The edge from the last vertex back to the first is counted
  symptom: 5 instead of 4
  nudge: The area is 5, which is what three of the four edges add up to. Is the last vertex joined to the first?
  clue: Measure a polygon that has no vertex at the origin.
  edits:
    - replace: vertices.reduce(
      with: vertices.slice(0, -1).reduce(

- name: sign kept
  scenario: A square listed anticlockwise has a positive area
  symptom: -4 instead of 4
  nudge: The size is right, but an area is never negative. What happens to your sum when the vertices go the other way round?
  clue: List the same vertices in another order.
  edits:
    - replace: Math.abs(twiceTheArea)
      with: twiceTheArea

- name: Pick's 1 on the wrong side
  scenario: The square loop has area 4 and length 8, so it encloses 1
  symptom: -1 instead of 1
  nudge: 'The count is 2 too small. Pick says: area = inside + border / 2 - 1. What becomes of the -1 when you solve that for inside?'
  clue: Check a count that you can see by eye.
  edits:
    - replace: loop.length / 2 + 1
      with: loop.length / 2 - 1

- name: the first vertex pushed onto the list
  test: shoelaceArea › leaves the list of vertices as it is
  symptom: '[ { x: 0, y: 0 }, { x: 4, y: 0 }, { x: 1, y: 3 }, { x: 0, y: 0 } ] instead of [ { x: 0, y: 0 }, { x: 4, y: 0 }… (f310c5)'
  nudge: The list of vertices that was passed in has changed. Can you close the polygon without changing it?
  edits:
    - replace: const twiceTheArea =
      with: |-
        (vertices as Point[]).push(vertices[0]);
        const twiceTheArea =
