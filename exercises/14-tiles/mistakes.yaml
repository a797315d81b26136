- name: last tile lost
  scenario: A heading gives a tile its id
  symptom: none instead of [ 7 ]
  nudge: The text has one tile, and your list has none. When does your code add a tile, if no other heading follows it?
  clue: Read a text, and check that its last tile is there.
  edits:
    - replace: return [...tiles.values()];
      with: return [...tiles.values()].slice(0, -1);

- name: side fixed at 10
  scenario: A heading gives a tile its id
  symptom: InputError at "Then reading it gives the tile 7"
  nudge: This tile is sound, but it was refused. Which of your checks refuses it? Does that one allow a side of 3?
  clue: Read a tile whose side is not 10.
  edits:
    - replace: side ??= rows.length;
      with: side ??= 10;

- name: the id 0 taken for no id
  scenario: The id 0 is as good as any other
  symptom: InputError at "Then reading it gives the tile 0"
  nudge: This tile is sound, but it was refused. Does your check of the id let 0 through?
  clue: Read a tile with the smallest id that there can be.
  edits:
    - replace: if (!match) refuse
      with: if (!match || !Number(match[1])) refuse

- name: columns counted from 0
  scenario: A strange symbol is refused at its line and column
  symptom: line 8, column 2 instead of line 8, column 3
  nudge: Your error has the right line, and a column that is 1 too small. Do you count columns from 0, or from 1?
  clue: Check where an error points, as well as that there is one.
  edits:
    - replace: strange.index + 1
      with: strange.index

- name: only short rows refused
  scenario: A row that is too long is refused
  symptom: no error instead of an InputError
  nudge: This tile has a row that is too long, and it was not refused. Does your check look at every row, and for both kinds of wrong length?
  clue: A row can have the wrong length in two ways. Try both.
  edits:
    - replace: row.text.length !== rows.length
      with: row.text.length < rows.length || rows[0].text.length > rows.length

- name: only the start of a heading read
  scenario: Two headings on one line are refused
  symptom: no error instead of an InputError
  nudge: The line with two headings was not refused. Does your check cover the whole line, from its start to its end?
  clue: Try a heading that begins well, and then goes on.
  edits:
    - replace: :$/
      with: :/

- name: a repeated id replaces the first
  scenario: An id that is used twice is refused
  symptom: no error instead of an InputError
  nudge: The repeated id was not refused. Do you compare each id with all the earlier ones, the first tile's too?
  clue: Try two tiles with the same id.
  edits:
    - replace: if (tiles.has(id))
      with: if (tiles.has(-1))

- name: mixed sizes
  scenario: A tile that is larger than the first is refused
  symptom: no error instead of an InputError
  nudge: Tiles of two sizes were not refused. Do you compare each tile with the first one?
  clue: Try two tiles that are each sound, but do not belong in one puzzle.
  edits:
    - replace: side ??= rows.length;
      with: side = rows.length;

- name: only the total of pixels checked
  test: a damaged puzzle › is refused within a tile that has one pixel in the wrong row
  symptom: no error instead of an InputError
  nudge: This tile has the right number of pixels, but its rows differ in length. Do you check each row?
  edits:
    - replace: '  if (odd) {'
      with: "  if (odd && rows.map((row) => row.text).join('').length !== rows.length ** 2) {"
