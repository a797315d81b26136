- name: one side trimmed
  scenario: A 4×4 image keeps its middle four pixels
  nudge: This often means that only one side was trimmed; both the width and the height shrink by 2.
  clue: Check the size of what is left, as well as its first pixels.
  edits:
    - replace: image.width - 2, image.height - 2
      with: image.width - 1, image.height - 1

- name: orientation forgotten
  scenario: Each tile is joined in its orientation
  nudge: This often means that tile.pixels was used as it stands; apply the tile's orientation first.
  clue: Do all of your tiles lie as they were given?
  edits:
    - replace: applySequence(tile.pixels, orientation)
      with: tile.pixels

- name: only the outer border removed
  scenario: Every tile loses its own border
  nudge: This often means that the border was taken from the whole image, not from each tile.
  clue: Look at the pixels where two tiles meet.
  edits:
    - replace: join(arrangement.rows().map((row) => row.map(pixelsOf).map(removeBorder)))
      with: removeBorder(joinWithBorders(arrangement))

- name: width for height
  scenario: Three tiles across make a wide image
  nudge: This often means that the image is taken to be square.
  clue: Are all of your jigsaws the same shape?
  edits:
    - replace: squares[0].length * side
      with: squares.length * side
