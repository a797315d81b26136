- name: a tile used twice
  scenario: Four tiles that already lie the right way
  nudge: This often means that a tile was laid twice; flipped, any tile fits beside itself.
  clue: Check which tile lies in every place.
  edits:
    - replace: "  unused.delete(corner.tile);\n"
      with: ''

- name: square assumed
  scenario: A jigsaw that is wider than it is high
  nudge: This often means that the width was taken from a square root; a row ends when no tile fits.
  clue: Are all of your jigsaws the same shape?
  edits:
    - replace: |2-
            while (next) {
              row.push
      with: |2-
            while (next && row.length < Math.round(Math.sqrt(tiles.length))) {
              row.push

- name: a short last row accepted
  scenario: The corner tile <id> is missing
  nudge: This often means that the rows are not checked for being equally long.
  clue: Take away a tile whose loss leaves no other tile over.
  edits:
    - replace: row.length < width)
      with: row.length < width && unused.size > 0)

- name: a stray tile ignored
  scenario: A stray tile is left over
  nudge: This often means that nothing checks whether every tile was laid.
  clue: What if the box holds one tile too many?
  edits:
    - replace: const [stray] = unused;
      with: const [stray] = [...unused].slice(1);
