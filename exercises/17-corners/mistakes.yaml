- name: hashes counted for neighbours
  scenario: Tile 1951 has two neighbours, so it is a corner
  symptom: interior instead of corner
  nudge: 'Tile 1951 has two neighbours, and you gave the role for four. Each shared edge has two hashes: do you count hashes, or tiles?'
  clue: Check the role of a tile that you know to be a corner.
  edits:
    - replace: neighboursOf(tile, index).length
      with: possibleHashes(tile).filter((hash) => !isOuterEdge(hash, index)).length

- name: anything else is interior
  scenario: A tile with one neighbour has no role
  symptom: interior instead of undefined
  nudge: A tile with one neighbour came out as interior. What does your code do with a count that is not 2, 3 or 4?
  clue: Take a tile away, so that another has too few neighbours.
  edits:
    - replace: '[neighboursOf(tile, index).length]'
      with: "[neighboursOf(tile, index).length] ?? 'interior'"

- name: four or more is interior
  scenario: A tile with five neighbours has no role
  symptom: interior instead of undefined
  nudge: A tile with five neighbours came out as interior. Does your code ask for exactly four?
  clue: Add a tile, so that another has too many neighbours.
  edits:
    - replace: '[neighboursOf(tile, index).length]'
      with: '[Math.min(4, neighboursOf(tile, index).length)]'

- name: the tile itself forgotten in the index
  scenario: An edge that only tile 1951 can show is an outer edge
  symptom: false instead of true
  nudge: Only tile 1951 can show 564, but your answer is false. How many tiles does the index list under an outer edge?
  clue: Check an edge that really is on the outside.
  edits:
    - replace: index.get(hash)?.length === 1
      with: '!index.has(hash)'

- name: anything but a pair is outer
  scenario: An edge that three tiles can show is not an outer edge
  symptom: true instead of false
  nudge: Three tiles can show 498, but your answer is true. For which numbers of tiles is an edge outer?
  clue: Try an edge that three tiles share.
  edits:
    - replace: length === 1
      with: length !== 2

- name: a product past 2^53 rounded
  scenario: A product past 2^53 is exact
  symptom: 9748264441036872n instead of 9748264441036871n
  nudge: Your product is what the right one rounds to as a number. Are the ids bigints before you multiply them?
  clue: Multiply four odd ids of nearly 10,000.
  edits:
    - replace: corners.reduce((product, { id }) => product * BigInt(id), 1n)
      with: BigInt(corners.reduce((product, { id }) => product * id, 1))

- name: the corners sorted in place
  test: cornerProduct › does not change its corners
  symptom: '[0].id is 3 instead of [0].id is 7'
  nudge: The list of corners was changed, and it belongs to the caller. Does your code call a method that changes an array, such as sort?
  edits:
    - replace: '  return corners.reduce('
      with: |2-
          (corners as Tile[]).sort((a, b) => a.id - b.id);
          return corners.reduce(
