- name: first pixel as the low bit
  scenario: The edge "<edge>" is <hash>
  symptom: 'The edge "..#" is 1: 4 instead of 1'
  nudge: Your hash is that of the edge read backwards. Which pixel should be the high bit?
  clue: Try an edge that is not the same from both ends.
  edits:
    - replace: pixels.reduce(
      with: pixels.reduceRight(

- name: sign bit at side 32
  scenario: An edge of 32 pixels is never negative
  symptom: -2147483647 instead of 2147483649
  nudge: Your hash is negative, and 2^32 too small. Does it pass through << or |, which take the 32nd bit for a sign?
  clue: 'Try the longest edge that there can be, 32 pixels. Its first pixel matters: make it a #.'
  edits:
    - replace: hash * 2 + (pixel
      with: (hash << 1) + (pixel

- name: reversal without leading zeros
  scenario: Leading dots count, so <hash> in <length> pixels reverses to <reversed>
  symptom: 'Leading dots count, so 1 in 3 pixels reverses to 4: 1 instead of 4'
  nudge: 'The hash came back as it went in. As three pixels, 1 is "..#": does your reversal count those dots?'
  clue: Reverse an edge that starts with dots.
  edits:
    - replace: bit < length;
      with: rest > 0;

- name: read clockwise
  scenario: A small tile has a hash for each of its four edges
  symptom: top 6, right 1, bottom 4, left 1 instead of top 6, right 1, bottom 1, left 4
  nudge: Your bottom and left are the hashes of those edges read backwards. In which direction should each be read?
  clue: Check all four edges of a tile that has no palindrome.
  edits:
    - replace: image.row(image.height - 1)
      with: image.row(image.height - 1).reverse()
    - replace: image.column(0)
      with: image.column(0).reverse()

- name: the width taken for the height
  scenario: An image that is not square has four edges too
  symptom: top 3, right 5, bottom 0, left 4 instead of top 3, right 5, bottom 1, left 4
  nudge: 'Your bottom is not the hash of the last row. This image is higher than it is wide: which row do you read?'
  clue: Hash the edges of an image that is not square.
  edits:
    - replace: image.row(image.height - 1)
      with: image.row(image.width - 1)

- name: edges move but never reverse
  scenario: A quarter turn moves every edge, and reverses two
  symptom: '[Clockwise90]: top 4, right 6, bottom 1, left 1 instead of [Clockwise90]: top 1, right 6, bottom 4, left 1'
  nudge: Your top and bottom are the right edges, but read backwards. After a quarter turn, which end of the old left edge comes first?
  clue: Check the edges of a tile after it has been turned.
  edits:
    - replace: edgesOf(applySequence(tile.pixels, orientation))
      with: |-
        orientation.reduce(
              ({ top, right, bottom, left }, by) =>
                by === 'Clockwise90'
                  ? { top: left, right: top, bottom: right, left: bottom }
                  : { top, right, bottom, left },
              edgesOf(tile.pixels),
            )

- name: hashes kept in an Int32Array
  test: edgesOf › hashes edges of 32 pixels
  symptom: top -1, right -1, bottom -1, left -1 instead of top 4294967295, right 4294967295, bottom 4294967295, left 4294967295
  nudge: A hash of 32 pixels came out negative. Does it pass through something that holds 32 bits with a sign?
  edits:
    - replace: |2-
          return {
            top: edgeHash(image.row(0)),
            right: edgeHash(image.column(image.width - 1)),
            bottom: edgeHash(image.row(image.height - 1)),
            left: edgeHash(image.column(0)),
          };
      with: |2-
          const lines = [image.row(0), image.column(image.width - 1), image.row(image.height - 1), image.column(0)];
          const [top, right, bottom, left] = Int32Array.from(lines, edgeHash);
          return { top, right, bottom, left };
