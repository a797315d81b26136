- name: width and height swapped
  scenario: Width runs across and height runs down
  symptom: 2 wide, 5 high instead of 5 wide, 2 high
  nudge: Width and height came out the wrong way round. Which of the two is the length of a row?
  clue: Read a maze that is not square.
  edits:
    - replace: Grid.fromRows(rows)
      with: new Grid(rows.length, rows[0]?.length ?? 0, (x, y) => rows[y][x])

- name: the start's x and y swapped
  scenario: The start's x is its column and its y is its row
  symptom: (1, 3) instead of (3, 1)
  nudge: x and y came out the wrong way round. Which of the two does the row give?
  clue: Move the S off the diagonal.
  edits:
    - replace: => ({ x, y })
      with: '=> ({ x: y, y: x })'

- name: the first S trusted
  scenario: A second S is refused at its line and column
  symptom: no error instead of an InputError
  nudge: The second S was not refused. Does your search go on after the first S?
  clue: How many starts may a maze have?
  edits:
    - replace: if (second) throw
      with: if (second && !start) throw

- name: one S looked for in each row
  scenario: A second S in the same row is refused
  symptom: no error instead of an InputError
  nudge: The second S was not refused. Can your search find two in one row?
  clue: Put a second S close to the first.
  edits:
    - replace: ({ x, y })),
      with: ({ x, y })).slice(0, 1),

- name: a row taken for a line
  scenario: A blank line counts towards the line of a second S
  symptom: line 2, column 3 instead of line 3, column 3
  nudge: The error names line 2, which is blank. Where does your line number come from? Each of the numbered lines knows its own.
  clue: Put a blank line before a second S, and check the line of the error.
  edits:
    - replace: placeOf(second, lines)
      with: '{ line: second.y + 1, column: second.x + 1 }'

- name: only short rows refused
  scenario: A row that is too long is refused
  symptom: no error instead of an InputError
  nudge: A row that is longer than the first was not refused. Does your check look at every row, and for both kinds of difference?
  clue: A row can have the wrong length in two ways. Try both.
  edits:
    - replace: text.length !== lines[0]
      with: text.length < lines[0]

- name: columns counted from 0
  scenario: An unknown symbol is refused at its line and column
  symptom: line 2, column 2 instead of line 2, column 3
  nudge: The column is one too small. People count columns from 1. Where does your count start?
  clue: Check the place of an unknown symbol, and not only that it is refused.
  edits:
    - replace: 'column: x + 1'
      with: 'column: x'

- name: only the total of the rows checked
  test: parseMaze › refuses a long row that makes up for a short one
  symptom: no error instead of an InputError
  nudge: These rows differ in length, but were not refused. Do you compare each row with the first?
  edits:
    - replace: if (!uneven) return;
      with: |-
        const total = lines.reduce((sum, { text }) => sum + text.length, 0);
        if (!uneven || total === lines.length * lines[0].text.length) return;
