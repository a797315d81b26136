- name: last tile lost
  scenario: One tile
  nudge: This often means that a tile is kept only when the next heading comes, and the last tile has none after it.
  clue: Is every tile of the text there, right to the end?
  edits:
    - replace: return starts.map((start, n)
      with: return starts.slice(0, -1).map((start, n)

- name: side fixed at 10
  scenario: Tiles come in the order of the text, the last one too
  nudge: This often means that the side is taken to be 10; count the rows.
  clue: Are all of your tiles the same size as the real ones?
  edits:
    - replace: side ??= rows.length;
      with: side ??= 10;

- name: columns counted from 0
  scenario: A strange symbol
  nudge: This often means that the column was counted from 0; people count from 1.
  clue: Check where an error points, as well as that there is one.
  edits:
    - replace: strange.index + 1
      with: strange.index

- name: only short rows refused
  scenario: A row that is too long
  nudge: This often means that only short rows are refused, so a long one is silently cut.
  clue: A size can be wrong in two ways.
  edits:
    - replace: row.text.length !== rows.length
      with: row.text.length < rows.length || rows[0].text.length > rows.length

- name: only the start of a heading read
  scenario: Two headings on one line
  nudge: This often means that only a part of the line is matched; in a regular expression, ^ and $ hold it to the whole.
  clue: What if a heading begins well, and then goes on?
  edits:
    - replace: ':$/'
      with: ':/'

- name: a repeated id replaces the first
  scenario: An id is used twice
  nudge: This often means that nothing remembers the ids that have been read.
  clue: What should happen when two tiles claim one name?
  edits:
    - replace: if (tiles.has(id))
      with: if (tiles.has(-1))

- name: mixed sizes
  scenario: A tile is larger than the first
  nudge: This often means that each tile is checked by itself, and never against the first.
  clue: Each tile may be sound, and the puzzle still not be.
  edits:
    - replace: side ??= rows.length;
      with: side = rows.length;
