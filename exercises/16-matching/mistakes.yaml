- name: the wrong edges compared
  scenario: Side by side, a right edge meets an equal left edge
  symptom: false instead of true
  nudge: The two edges that touch are equal, but your answer is false. Which edge of each tile do you compare?
  clue: Lay two tiles side by side that fit in that order only.
  edits:
    - replace: left.right === right.left
      with: left.left === right.right

- name: reversed edges ignored
  scenario: Four edges make eight hashes
  symptom: 498, 564, 710, 841 instead of 177, 318, 397, 498, 564, 587, 710, 841
  nudge: Your list has each edge forwards only. What does an edge read when the tile is flipped?
  clue: List the hashes that one tile can show.
  edits:
    - replace: '[...forwards, ...backwards]'
      with: forwards

- name: a palindrome counted twice
  scenario: A palindrome makes one hash, not two
  symptom: 9, 10, 15, 20, 30, 30, 36, 60 instead of 9, 10, 15, 20, 30, 36, 60
  nudge: Your list has 30 twice. What do you do with an edge that reads the same from both ends?
  clue: Try an edge that reads the same from both ends.
  edits:
    - replace: '[...new Set([...forwards, ...backwards])]'
      with: '[...forwards, ...backwards]'

- name: a tile matches itself
  scenario: A tile is not its own neighbour
  symptom: 1 instead of none
  nudge: 'Tile 1 came out as its own neighbour. The index lists it under its own edges: where do you leave it out?'
  clue: Ask for the neighbours of a tile that is alone.
  edits:
    - replace: |2
          neighbours.delete(tile);
      with: ''

- name: a hash of 0 taken for no edge
  scenario: Two tiles that share only a blank edge are neighbours
  symptom: none instead of 2
  nudge: 'These tiles share a blank edge, and you found no neighbour. Its hash is 0: does your code take 0 for nothing?'
  clue: Try two tiles that share only a blank edge.
  edits:
    - replace: of Object.values(edgesOf(tile.pixels))) {
      with: of Object.values(edgesOf(tile.pixels)).filter(Boolean)) {

- name: one neighbour for each edge
  scenario: An edge that three tiles share gives each two neighbours
  symptom: 2 instead of 2, 3
  nudge: 'Tile 3 is missing from the neighbours. It shares the same edge as tile 2: do you take every tile under a hash?'
  clue: Try an edge that three tiles share.
  edits:
    - replace: index.get(hash) ?? []
      with: index.get(hash)?.filter((other) => other !== tile).slice(0, 1) ?? []

- name: one array for every answer
  test: neighboursOf › changes neither the index nor an earlier result
  symptom: '[0].id is 3 instead of [0].id is 2'
  nudge: A later call changed a list that you had already returned. Does each call make a list of its own?
  edits:
    - replace: |2-
          return [...neighbours];
        }
      with: |2-
          answer.splice(0, answer.length, ...neighbours);
          return answer;
        }

        const answer: Tile[] = [];
