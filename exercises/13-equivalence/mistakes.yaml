- name: a fingerprint that collides
  scenario: Shades do not run together
  symptom: 111/111 for both instead of two fingerprints
  nudge: These two images got the same fingerprint. Could a reader of it tell where one shade ends and the next begins?
  clue: Try two different images that are written with the same digits.
  edits:
    - replace: JSON.stringify(image.rows())
      with: image.rows().map((row) => row.join('')).join('/')

- name: shades padded to two digits
  scenario: Shades of three digits do not run together
  symptom: 10110 for both instead of two fingerprints
  nudge: These two images got the same fingerprint. Does yours show where a shade ends, even when it has three digits?
  clue: Try shades of three digits, beside shorter ones.
  edits:
    - replace: JSON.stringify(image.rows())
      with: image.rows().map((row) => row.map((shade) => String(shade).padStart(2, '0')).join('')).join('/')

- name: a fingerprint with no shape
  scenario: The same shades in another shape make another fingerprint
  symptom: '[1,2] for both instead of two fingerprints'
  nudge: A row and a column got the same fingerprint. Does yours show where a row ends?
  clue: Try two images with the same shades in the same order, but in different shapes.
  edits:
    - replace: JSON.stringify(image.rows())
      with: JSON.stringify(image.rows().flat())

- name: seven orientations
  scenario: The candidates are each transform alone, and each rotation with each flip both ways
  symptom: 17 in all instead of 18 in all, with [NoOp]
  nudge: Your list has every sequence but NoOp. Is doing nothing one of the ways in which a tile can lie?
  clue: Check the whole list of candidates, or count their classes.
  edits:
    - replace: |2
            ['NoOp'],
      with: ''

- name: rotations only
  scenario: The candidates are each transform alone, and each rotation with each flip both ways
  symptom: 4 in all instead of 18 in all, with [Clockwise180, FlipHorizontal]
  nudge: Your list has only 4 of the 18 sequences. Are the flips in it, alone and with each rotation?
  clue: Check that the candidates can turn a tile face down.
  edits:
    - replace: '[...ROTATIONS, ...FLIPS].map'
      with: ROTATIONS.map
    - replace: |2
            ...ROTATIONS.flatMap((rotation) => FLIPS.map((flip) => [rotation, flip])),
      with: ''
    - replace: |2
            ...FLIPS.flatMap((flip) => ROTATIONS.map((rotation) => [flip, rotation])),
      with: ''

- name: a class keeps only its last member
  scenario: The 18 sequences fall into 8 classes
  symptom: 8 in all, with { [FlipHorizontal, Clockwise180] } instead of 8 in all, with { [Clockwise180, FlipHorizontal] [… (3afd5b)
  nudge: Each of your classes has just one sequence. What happens when a second sequence gives the same picture?
  clue: Look inside the classes, as well as counting them.
  edits:
    - replace: '[...(classes.get(result) ?? []), sequence]'
      with: '[sequence]'
