- name: one side trimmed
  scenario: A 4×4 image keeps its middle four pixels
  symptom: '# . # / . . # / # # # instead of # . / . .'
  nudge: Your image lost its top row and left column, and kept the other two. How much smaller should it be each way?
  clue: Check the size of what is left, as well as its first pixels.
  edits:
    - replace: image.width - 2, image.height - 2
      with: image.width - 1, image.height - 1

- name: orientation forgotten
  scenario: Each tile is joined in its orientation
  symptom: '# # . . # . # . / # . # . . # # . / . . . # . . . # / . . # . # # # . / . . # # . # # # / # . . . . . . # / . … (0b4a56)'
  nudge: Your image shows tiles 2 and 3 just as they were given. Where do you apply the orientation of a tile?
  clue: Lay a tile in another orientation than it was given in.
  edits:
    - replace: applySequence(tile.pixels, orientation)
      with: tile.pixels

- name: width for height
  scenario: Three tiles across make a wide image
  symptom: '# # . . . . / . . . . # . / . . # # . . / . . # # . . / . . . . . # / # . . . . . instead of # # . . . . . . #… (fe6531)'
  nudge: Your image is square, and the third column of tiles is missing. Where does its width come from?
  clue: Join a jigsaw that is not square.
  edits:
    - replace: squares[0].length * side
      with: squares.length * side

- name: only the outer border removed
  scenario: Every tile loses its own border
  symptom: '. # . . # # / . . # # . . / . # . . # # / . # . . # # / # . . . . . / . . # # . # instead of . # # # / . . . .… (1a86d3)'
  nudge: 'Your image has lost only its outer frame: the borders between the tiles are still there. Does each tile lose its own?'
  clue: Join tiles without their borders, and look at where they meet.
  edits:
    - replace: join(arrangement.rows().map((row) => row.map(pixelsOf).map(removeBorder)))
      with: removeBorder(joinWithBorders(arrangement))

- name: turned pixels cached by tile
  test: joinWithBorders › gives the picture upside down when the same tiles are laid upside down
  symptom: '. . # # . . # # . . . . # # / . # . . . . . . # . # # . # / . . . . . # . . . . . # . . / . . . . . # . . . . … (480a4f)'
  nudge: The same tiles were joined twice, and the second picture is wrong. Does your code remember a tile from an earlier call?
  edits:
    - replace: |2-
          return applySequence(tile.pixels, orientation);
        }
      with: |2-
          const pixels = turned.get(tile) ?? applySequence(tile.pixels, orientation);
          turned.set(tile, pixels);
          return pixels;
        }

        const turned = new WeakMap<object, Image>();
