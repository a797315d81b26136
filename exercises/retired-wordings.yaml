# Wordings that a release had, and what says the same today. `update` and `npm start` rewrite a
# participant's own scenarios by this table, which docs/commands.md explains.

values:
  n: '-?\d+'
  ids: '\d+(?:(?:, ?| and )\d+)*'
  word: '\w+'
  text: '[^"]*'
  pipe: '"[^"]+"'
  at: '\([^()]+\)'
  moves: '\w+(?:(?:, ?| and | then )\w+)*'
  sequence: '\w+(?:, ?\w+)*'

# With the helpers that read them.
goneFields:
  - answersOf
  - assembled
  - columns
  - compared
  - cornerTiles
  - edge
  - edgeHashes
  - findings
  - findingsOf
  - fingerprints
  - hash
  - index
  - jigsawSolved
  - knownEdge
  - outlineArea
  - pairFits
  - polygonArea
  - product
  - refusalOf
  - role
  - roughness
  - searched
  - solved
  - tilesRead
  - ways

needs:
  - field: loop
    step: When the loop is traced
    setBy: '(in my words )?the loop is traced|the walker goes round the loop, .*'
    clearedBy: 'the maze:'
    readBy: "(by \\w+'s theorem )?the loop(?! is traced)[ ,'].*|the distances along the loop are:|the polygon through the loop's .*|the clean maze is:"

wordings:
  # The pipe maze
  - was: the neighbours of S are checked
  - was: the candidates for S are listed
  - was: the outline's strips are added up
  - was: the shoelace formula is applied
  - was: the row is scanned
  - was: the maze is cleaned
  - was: the maze is scanned
  - was: a(n) {pipe} pipe leads from its {word} side to its {word2} side
    now: |
      Given a {pipe} pipe
      When water flows in on its {word} side
      Then the water flows out on its {word2} side
  - was: a(n) {pipe} pipe leads nowhere from its {word} side
    now: |
      Given a {pipe} pipe
      When water flows in on its {word} side
      Then no water flows out
  - was: the walker comes into {at} heading {word} and goes {word2}
    now: Given a visit to {at}, heading {word} and going {word2}
  - was: the walker next comes into {at} heading {word} and goes {word2}
    now: |
      When the walker walks on
      Then the next visit is to {at}, heading {word} and going {word2}
  - was: the walker makes no next visit
    now: |
      When the walker walks on
      Then there is no next visit
  - was: going {word} moves the tracer {moves}
    now: |
      When the walker passes through a cell, going {word}
      Then the tracer moves {moves}
  - was: going {word} does not move the tracer
    now: |
      When the walker passes through a cell, going {word}
      Then the tracer does not move
  - was: the tracer's move from {at} to {at2} adds {n} to the area
    now: |
      When the tracer moves from {at} to {at2}
      Then the area changes by {n}

  # Its refusals
  - was: the maze is read
    remember: { refusal: the maze is refused }
  - is: the loop is traced
    remember: { refusal: tracing the loop is refused }
    role: attempt
  - is: the maze is solved
    remember: { refusal: the input is refused }
    role: attempt
  - was: the maze is given to the solver
    now: When the maze is solved
    remember: { refusal: the input is refused }
    role: attempt
  - was: the input is refused
    now: Then {refusal}
    role: refusal
  - was: 'the input is refused at one of the places marked x:'
    now: 'Then tracing the loop is refused, at one of the places marked x:'
    role: refusal
  - is: the maze is refused( at line {n})(, column {n2})
    role: refusal
  - is: 'tracing the loop is refused(, at one of the places marked x:)'
    role: refusal

  # The jigsaw
  - was: both images are fingerprinted
  - was: the jigsaw text is read
  - was: the edges are indexed
  - was: their ids are multiplied
  - was: the roughness is measured
  - was: the arrangements are compared
  - was: 'its fingerprint equals that of the image:'
    now: |
      Given another shaded image:
      Then the fingerprints are equal
  - was: 'its fingerprint differs from that of the image:'
    now: |
      Given another shaded image:
      Then the fingerprints differ
  - was: the result is the tile(s) {ids}
    now: Then reading it gives the tiles {ids}
  - was: 'the worked jigsaw, whose tiles are:'
    now: 'Given the tiles:'
  - was: '{n} tile(s) that all look like this one:'
    below: 'Tile {n2}:'
    now: |
      Given the tile:
      Given tile {n2} is copied until there are {n} tiles
  - was: tile {n} under {sequence} has the {word} edge {n2}
    now: |
      Then the ways in which tile {n} can lie include:
      | orientation | {word} |
      | {sequence} | {n2} |
  - was: tile {n} has the role "{word}"
    now: Then tile {n} is a {word} tile
  - was: a place with tile {n} on its left, under {sequence}
    now: Given the place has tile {n} on its left, under {sequence}
  - was: a place with tile {n} above it, under {sequence}
    now: Given the place has tile {n} above it, under {sequence}
  - was: the place also has tile {n} above it, under {sequence}
    now: Given the place has tile {n} above it, under {sequence}
  - was: tile {n} fits there only under {sequence}
    now: |
      When tile {n} is tried there
      Then it fits only like this:
      | orientation |
      | {sequence} |
  - was: tile {n} fits there only under {sequence} and under {sequence2}
    now: |
      When tile {n} is tried there
      Then it fits only like this:
      | orientation |
      | {sequence} |
      | {sequence2} |
  - was: tile {n} does not fit there
    now: |
      When tile {n} is tried there
      Then it does not fit
  - was: 'the image has( a) monster(s) at:'
    now: |
      When the image is searched for monsters
      Then the monsters found are at:
  - was: the image has no monster as it lies
    now: |
      When the image is searched for monsters
      Then no monster is found
  - was: the roughness is {n}
    now: Then the image has a roughness of {n}
  - was: 'the search lays the tiles only like this, or turned, or mirrored:'
    now: |
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
  - was: the search finds {n} different layout(s) of the tiles
    now: |
      When the search is run
      Then it finds {n} different layouts
  - was: with no arrangements to choose from, none is agreed on
    now: |
      Given there are no arrangements
      Then none is agreed on
  - was: the jigsaw's corner product is {n}
    now: Then part 1, the product of the corner ids, is {n}
  - was: the jigsaw's roughness is {n}
    now: Then part 2, the roughness, is {n}

  # Its facts that had a When
  - was: the edge "{text}"
    remember: { edge: 'the edge "{text}" has the hash' }
  - was: an edge of {n} pixel(s) with the hash {n2}
    remember: { known: 'the hash {n2} of an edge of {n} pixels reverses to' }
  - was: the edge is hashed
    remember: { hash: '{edge}' }
  - was: the hash is reversed
    remember: { hash: '{known}' }
  - was: the hash is {n}
    now: Then {hash} {n}
  - was: the edges of tile {n} are hashed
    remember: { hashed: 'tile {n}' }
  - was: the edges of the image are hashed
    remember: { hashed: the image }
  - was: 'the hashes are:'
    now: 'Then {hashed} has the edges:'
  - was: tile {n} is turned every way
    remember: { turned: 'tile {n}' }
  - was: 'its ways to lie include:'
    now: 'Then the ways in which {turned} can lie include:'
  - was: 'its eight ways to lie are:'
    now: 'Then {turned} can lie in these eight ways:'
  - was: tile {n} is laid on the left of tile {n2}
    remember: { laid: 'tile {n}', where: 'on the left of tile {n2}' }
  - was: tile {n} is laid above tile {n2}
    remember: { laid: 'tile {n}', where: 'above tile {n2}' }
  - was: the two tiles fit
    now: Then {laid} fits {where}
  - was: the two tiles do not fit
    now: Then {laid} does not fit {where}
  - was: the role of tile {n} is found
    remember: { tile: 'tile {n}' }
  - was: its role is "{word}"
    now: Then {tile} is a {word} tile
  - was: it has no role
    now: Then {tile} has no role
  - was: corner tiles with the ids {ids}
    remember: { corners: 'corner tiles with the ids {ids}' }
  - was: the corners are picked out
    remember: { corners: the corner tiles }
  - was: the product is {n}
    now: Then {corners} have the product {n}

  # Its refusals
  - is: the tiles are assembled
    remember: { from: '' }
    role: attempt
  - is: the tiles are assembled from tile {n} under {sequence}
    remember: { from: ' from tile {n} under {sequence}' }
    role: attempt
  - was: the jigsaw is assembled
    now: When the tiles are assembled
    remember: { from: '' }
    role: attempt
  - was: the jigsaw is assembled from tile {n} under {sequence}
    now: When the tiles are assembled from tile {n} under {sequence}
    remember: { from: ' from tile {n} under {sequence}' }
    role: attempt
  - was: the tiles are refused
    now: Then the tiles cannot be assembled{from}
    role: refusal
  - was: the jigsaw cannot be assembled
    now: Then the tiles cannot be assembled
    role: refusal
  - is: the search is run
    remember: { budget: '1000000' }
    role: attempt
  - is: the search is run with a budget of {n}
    remember: { budget: '{n}' }
    role: attempt
  - was: the search gives up
    now: Then a search of the tiles with a budget of {budget} gives up
    role: refusal
  - is: it finds no layout
    role: result
  - is: it finds {n} different layout(s)
    role: result
  - is: 'it finds only this layout, turned or mirrored in any way:'
    role: result
  - is: the jigsaw is solved
    role: attempt
  - was: the jigsaw is given to the solver
    now: When the jigsaw is solved
    role: attempt
  - is: the jigsaw is refused
    role: refusal
