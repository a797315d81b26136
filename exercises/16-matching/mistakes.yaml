- name: the wrong edges compared
  scenario: Side by side, a right edge meets a left edge
  nudge: This often means that the wrong edges are compared; the left tile's right meets the right tile's left.
  clue: Does it matter which tile is on which side?
  edits:
    - replace: left.right === right.left
      with: left.left === right.right

- name: reversed edges ignored
  scenario: Four edges make eight hashes
  nudge: This often means that the edges were read one way only; a flip reverses them.
  clue: What if a tile has to be flipped before it fits?
  edits:
    - replace: '[...forwards, ...backwards]'
      with: forwards

- name: a palindrome counted twice
  scenario: A palindrome makes only one
  nudge: This often means that an edge that is its own reverse was listed twice.
  clue: Try an edge that reads the same from both ends.
  edits:
    - replace: '[...new Set([...forwards, ...backwards])]'
      with: '[...forwards, ...backwards]'

- name: a tile matches itself
  scenario: A tile is not its own neighbour
  nudge: This often means that the tile found itself in the index.
  clue: Who else is listed under the edges of a tile?
  edits:
    - replace: "  neighbours.delete(tile);\n"
      with: ''

- name: one neighbour for each edge
  scenario: An edge that three tiles share gives each two neighbours
  nudge: This often means that only the first other tile under a hash is taken.
  clue: How many tiles can share one edge?
  edits:
    - replace: index.get(hash) ?? []
      with: index.get(hash)?.filter((other) => other !== tile).slice(0, 1) ?? []
