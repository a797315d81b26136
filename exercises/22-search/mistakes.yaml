- name: no undo
  scenario: A rectangle, whose shape has to be found
  nudge: This often means that a tile that is taken back stays marked as used.
  clue: Try a jigsaw in which a tile that fits has to be taken back.
  edits:
    - replace: "      if (last) used.delete(last.tile);\n"
      with: ''

- name: a width that does not divide the tiles
  scenario: Five tiles that fit together still make no rectangle
  nudge: This often means that a width is tried that leaves the last row short.
  clue: Try a number of tiles that no rectangle has.
  edits:
    - replace: 'if (count % width === 0) yield*'
      with: 'yield*'

- name: first fit trusted
  scenario: A palindrome fits both ways up
  nudge: This often means that only the first tile or orientation that fits is tried.
  clue: Try an edge that fits in more than one way.
  edits:
    - replace: 'untried.push(full ? [] : options(nextPlace(laid, width), used));'
      with: 'untried.push(full ? [] : options(nextPlace(laid, width), used).slice(0, 1));'

- name: a sure corner assumed
  scenario: Every corner has a neighbour too many
  nudge: This often means that the search starts only from tiles that look like corners; here none does.
  clue: What if the outer edges of the corners match by chance?
  edits:
    - replace: 'sureCorner ? [sureCorner] : tiles'
      with: 'sureCorner ? [sureCorner] : []'

- name: stops at the first arrangement
  scenario: A jigsaw whose left side matches its right can be cut in three places
  nudge: This often means that the search stops at its first success.
  clue: Try tiles that can be laid in more than one way.
  edits:
    - replace: "      if (full) yield inRows([...laid], width);\n"
      with: |2
              if (full) {
                yield inRows([...laid], width);
                return;
              }

- name: only the product compared
  scenario: A monster cut in two gives another roughness
  nudge: This often means that only part 1 is compared.
  clue: Can two arrangements have the same corners, and still disagree?
  edits:
    - replace: '`${product} and ${roughness(joinImage(arrangement))}`'
      with: '`${product}`'
