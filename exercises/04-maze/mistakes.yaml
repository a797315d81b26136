- name: width and height swapped
  scenario: Width runs across and height runs down
  nudge: This often means that width and height are swapped; the width is the length of a row.
  clue: A square maze hides this one.
  edits:
    - replace: Grid.fromRows(rows)
      with: new Grid(rows.length, rows[0]?.length ?? 0, (x, y) => rows[y][x])

- name: the start's x and y swapped
  scenario: The start's x is its column and its y is its row
  nudge: This often means that x and y are swapped; the row gives y, and the place within it gives x.
  clue: Move the S off the diagonal.
  edits:
    - replace: => ({ x, y })
      with: '=> ({ x: y, y: x })'

- name: the first S trusted
  scenario: A second S is refused where it stands
  nudge: This often means that the search stops at the first S, or that the column is counted from 0 instead of 1.
  clue: How many starts may a maze have?
  edits:
    - replace: if (second) throw
      with: if (second && !start) throw

- name: one S looked for in each row
  scenario: The second S may be in the same row
  nudge: This often means that each row is searched only once, as indexOf does.
  clue: Where else might a second S stand?
  edits:
    - replace: ({ x, y })),
      with: ({ x, y })).slice(0, 1),

- name: a row taken for a line
  scenario: A blank line counts towards the line of a second S
  nudge: This often means that the line is taken to be y + 1; each of the numbered lines knows its own number.
  clue: Is a row always on the line that you would guess?
  edits:
    - replace: placeOf(second, lines)
      with: '{ line: second.y + 1, column: second.x + 1 }'

- name: only short rows refused
  scenario: A row is too long
  nudge: This often means that only rows shorter than the first are refused.
  clue: A row can be wrong in two ways.
  edits:
    - replace: text.length !== lines[0]
      with: text.length < lines[0]

- name: columns counted from 0
  scenario: A strange symbol is refused where it stands
  nudge: This often means that the column is counted from 0; people count from 1.
  clue: Check the place of an error, and not only that there is one.
  edits:
    - replace: 'column: x + 1'
      with: 'column: x'
