- name: a tile used twice
  scenario: The corner that you start from lies at the top left
  symptom: InputError at "When the tiles are assembled from tile 1 under NoOp"
  nudge: 'These four tiles fit, but they were refused. Flipped, any tile fits beside itself: does the corner count as used?'
  clue: Copy the four tiles at the top of your file, and check which lies in every place. In tiles of your own, each edge must match only its neighbour.
  edits:
    - replace: |2
          box.unused.delete(corner.tile);
      with: ''

- name: square assumed
  scenario: The top row goes on to a third tile
  symptom: InputError at "When the tiles are assembled from tile 1 under NoOp"
  nudge: These six tiles make a rectangle, but they were refused. How does your code decide that a row has ended?
  clue: 'Assemble a jigsaw that is not square. To save drawing, write "Given the worked jigsaw", then "And the jigsaw has lost the tiles 2971, 3301 and 1213", which are a row.'
  edits:
    - replace: if (!next) return row;
      with: if (!next || row.length >= box.side) return row;
    - replace: |2-
          readonly index: EdgeIndex;
        }
      with: |2-
          readonly index: EdgeIndex;
          readonly side: number;
        }
    - replace: new Set(tiles), index }
      with: 'new Set(tiles), index, side: Math.round(Math.sqrt(tiles.length)) }'

- name: a hash of 0 taken for no edge
  scenario: Tiles 1 and 2 meet at a blank edge, side by side
  symptom: InputError at "When the tiles are assembled from tile 1 under NoOp"
  nudge: 'These four tiles fit, but they were refused. The edge between tiles 1 and 2 has the hash 0: does your code take 0 for nothing?'
  clue: Try two tiles that meet at a blank edge. No other edge may be blank, as each must match only its neighbour.
  edits:
    - replace: const tile = index.get(hash)?.find((owner) => unused.has(owner));
      with: 'const tile = hash ? index.get(hash)?.find((owner) => unused.has(owner)) : undefined;'

- name: a short last row accepted
  scenario: A jigsaw that has lost its last corner is refused
  symptom: no error instead of an InputError
  nudge: The last row is one tile short, and the tiles were not refused. Do you check that all rows are equally long?
  clue: Take away a tile whose loss leaves no other tile over.
  edits:
    - replace: row.length < width)
      with: row.length < width && unused.size > 0)

- name: a stray tile ignored
  scenario: A jigsaw with a stray tile left over is refused
  symptom: no error instead of an InputError
  nudge: Tile 4001 has no place in this jigsaw, and the tiles were not refused. Do you check that every tile was laid?
  clue: Put one tile too many in the box.
  edits:
    - replace: const [stray] = unused;
      with: const [stray] = [...unused].slice(1);

- name: completeness judged by counting
  scenario: A stray tile does not make up for a lost one
  symptom: no error instead of an InputError
  nudge: One tile is lost and another is a stray, and the tiles were not refused. Nine tiles could fill 3×3, but do you check that these nine did?
  clue: Take one tile out of the box, and put another one in.
  edits:
    - replace: checkComplete(rows, box.unused);
      with: if (rows.length * rows[0].length !== tiles.length) checkComplete(rows, box.unused);
