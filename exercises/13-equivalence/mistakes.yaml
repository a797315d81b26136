- name: a fingerprint that collides
  scenario: Shades do not run together
  nudge: This often means that shades are joined with nothing between them, so that 1, 11 reads like 11, 1.
  clue: Can two different images be written with the same digits?
  edits:
    - replace: JSON.stringify(image.rows())
      with: image.rows().map((row) => row.join('')).join('/')

- name: a fingerprint with no shape
  scenario: The shape counts too
  nudge: This often means that the fingerprint does not show where a row ends.
  clue: Can two images differ though they list the same shades in the same order?
  edits:
    - replace: JSON.stringify(image.rows())
      with: JSON.stringify(image.rows().flat())

- name: seven orientations
  scenario: Each transform alone, and each rotation with each flip in both orders
  nudge: This often means that a sequence was left out; doing nothing is an orientation too.
  clue: 'Count the classes: is every one of them there?'
  edits:
    - replace: "    ['NoOp'],\n"
      with: ''

- name: rotations only
  scenario: Each transform alone, and each rotation with each flip in both orders
  nudge: This often means that the flips were left out; a tile can lie face down.
  clue: Can your scenarios tell a tile that is face down from one that is face up?
  edits:
    - replace: '[...ROTATIONS, ...FLIPS].map'
      with: ROTATIONS.map
    - replace: "    ...ROTATIONS.flatMap((rotation) => FLIPS.map((flip) => [rotation, flip])),\n"
      with: ''
    - replace: "    ...FLIPS.flatMap((flip) => ROTATIONS.map((rotation) => [flip, rotation])),\n"
      with: ''

- name: a class keeps only its last member
  scenario: The 18 sequences fall into 8 classes
  nudge: This often means that a sequence replaces the others in its class, when it should join them.
  clue: Look inside the classes, as well as counting them.
  edits:
    - replace: '[...(classes.get(result) ?? []), sequence]'
      with: '[sequence]'
