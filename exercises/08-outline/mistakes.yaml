- name: wrong first corner
  scenario: Heading <heading>, the tracer is at the cell's <which> corner
  symptom: "Heading east, the tracer is at the cell's bottom left corner: (2, 5) instead of (2, 6)"
  nudge: That is the top left corner, which is on the left of a walker heading east. Which end of the west side is on its right?
  clue: Check the corner for all four headings.
  edits:
    - replace: '[Direction.East]: { x: 0, y: 1 }'
      with: '[Direction.East]: { x: 0, y: 0 }'

- name: left and right swapped
  scenario: A right turn does not move the tracer
  symptom: east then north instead of no move
  nudge: The tracer made two moves in a right turn. It keeps to the walker's right, so in which turn is it on the inside of the bend?
  clue: On which turn does the tracer stand still?
  edits:
    - replace: way === Turn.Right) return []
      with: way === Turn.Left) return []
    - replace: way === Turn.Left) return [heading
      with: way === Turn.Right) return [heading

- name: the new heading first
  scenario: A left turn moves the tracer twice, by the old heading and then the new
  symptom: north then east instead of east then north
  nudge: The two moves are right, but their order is not. Does the tracer pass the cell before it turns, or after?
  clue: Check the order of the moves in a left turn.
  edits:
    - replace: '[heading, leftOf(heading)]'
      with: '[leftOf(heading), heading]'

- name: the first corner left out
  scenario: With only right turns, the tracer never leaves its first corner
  symptom: no points instead of (2, 2)
  nudge: The outline is empty, but the tracer has a corner even before it moves. Do you list the one at which it starts?
  clue: Does the outline end where it began?
  edits:
    - replace: const outline = [corner];
      with: 'const outline: Point[] = [];'

- name: one call deeper for each visit
  test: is traced in a maze of real size (generate pipes --seed 1951)
  symptom: RangeError
  nudge: A loop of real size gave a RangeError. Does a function call itself for each visit, or is a list spread into a call?
  edits:
    - replace: for (const { heading, turn } of loop) {
      with: |-
        const trace = (n: number): Point[] => {
          if (n === loop.length) return outline;
          const { heading, turn } = loop[n];
    - replace: |-
        }
          return outline;
        }
      with: |-
        return trace(n + 1);
        };
        return trace(0);
        }
