- name: hashes counted for neighbours
  scenario: Tile 1951 has two neighbours
  nudge: This often means that shared hashes were counted, not tiles; each shared edge has two hashes.
  clue: Check the role of a tile that you know to be a corner.
  edits:
    - replace: neighboursOf(tile, index).length
      with: possibleHashes(tile).filter((hash) => !isOuterEdge(hash, index)).length

- name: anything else is interior
  scenario: A tile with one neighbour has no role
  nudge: This often means that every other count falls into one of the three roles.
  clue: What is a tile that has too few neighbours?
  edits:
    - replace: '[neighboursOf(tile, index).length]'
      with: "[neighboursOf(tile, index).length] ?? 'interior'"

- name: four or more is interior
  scenario: Nor has a tile with five
  nudge: This often means that any count above three is taken for the interior.
  clue: Can a tile have too many neighbours?
  edits:
    - replace: '[neighboursOf(tile, index).length]'
      with: '[Math.min(4, neighboursOf(tile, index).length)]'

- name: the tile itself forgotten in the index
  scenario: Only tile 1951 can show 564, but 2311 can show 498 too
  nudge: This often means that you looked for a hash with no tile; an outer edge is listed too, under its one tile.
  clue: Check an edge that really is on the outside.
  edits:
    - replace: index.get(hash)?.length === 1
      with: '!index.has(hash)'

- name: anything but a pair is outer
  scenario: An edge that three tiles can show is not outer either
  nudge: This often means that every edge without exactly two tiles is taken for outer; an outer edge has one.
  clue: How many tiles can share one edge?
  edits:
    - replace: length === 1
      with: length !== 2

- name: a product past 2^53 rounded
  scenario: A product past 2^53 is exact
  nudge: This often means that the ids were multiplied as numbers, and rounded before they became a bigint.
  clue: How large can four ids multiply to?
  edits:
    - replace: corners.reduce((product, { id }) => product * BigInt(id), 1n)
      with: BigInt(corners.reduce((product, { id }) => product * id, 1))
