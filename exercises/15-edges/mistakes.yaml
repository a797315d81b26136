- name: first pixel as the low bit
  scenario: The edge "<edge>" is <hash>
  nudge: This often means that the first pixel was taken for the low bit; it is the high one.
  clue: Try an edge that is not the same from both ends.
  edits:
    - replace: pixels.reduce(
      with: pixels.reduceRight(

- name: sign bit at side 32
  scenario: An edge of 32 pixels is never negative
  nudge: This often means that << or | turned the 32nd bit into a sign; multiply by 2 instead.
  clue: Try the longest edge that there can be.
  edits:
    - replace: hash * 2 + (pixel
      with: (hash << 1) + (pixel

- name: reversal without leading zeros
  scenario: Leading dots count, so the length matters
  nudge: This often means that the leading zeros were lost before reversing; use the length.
  clue: Reverse an edge that starts with dots.
  edits:
    - replace: bit < length;
      with: rest > 0;

- name: read clockwise
  scenario: The four edges of a small tile
  nudge: This often means that the edges were read clockwise; the bottom reads left to right, and the left reads downwards.
  clue: Pin down the direction of all four edges.
  edits:
    - replace: image.row(image.height - 1)
      with: image.row(image.height - 1).reverse()
    - replace: image.column(0)
      with: image.column(0).reverse()

- name: the width taken for the height
  scenario: An image need not be square
  nudge: This often means that the last row was found from the width; it needs the height.
  clue: Are all of your images the same shape?
  edits:
    - replace: image.row(image.height - 1)
      with: image.row(image.width - 1)

- name: edges move but never reverse
  scenario: A quarter turn moves every edge, and reverses two
  nudge: This often means that edges change sides without being reversed; a turn makes two of them read backwards.
  clue: Check the edges of a tile after it has been turned.
  edits:
    - replace: '=> reverseHash(hash, side)'
      with: '=> hash'
