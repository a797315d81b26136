- name: a move before the turn
  scenario: The walker turns first, and then moves
  nudge: This often means that the walker moves by its old heading; a visit's heading is the one before its turn.
  clue: Follow a visit that turns.
  edits:
    - replace: move(visit.position, heading)
      with: move(visit.position, visit.heading)

- name: start counted twice
  scenario: The start is counted once
  nudge: This often means that S is listed again when the walker comes home.
  clue: Count the cells of a small loop.
  edits:
    - replace: if (loop) return loop;
      with: if (loop) return [...loop, loop[0]];

- name: the hidden turn left out
  scenario: The visit to S has the heading that comes home, and the hidden turn
  nudge: This often means that the visit to S is made up; its heading and turn must be those of the hidden pipe.
  clue: Look closely at the first visit, when S hides a bend.
  edits:
    - replace: if (loop) return loop;
      with: 'if (loop) return loop.with(0, { ...loop[0], heading: loop[1].heading, turn: Turn.Straight });'

- name: first candidate trusted
  scenario: Junk points at S from the west and the north
  nudge: This often means that the first candidate is trusted; try each, and keep the one that closes.
  clue: Let junk point at S.
  edits:
    - replace: startCandidates(maze).map
      with: startCandidates(maze).slice(0, 1).map

- name: the first loop trusted
  scenario: Two loops through S are one too many
  nudge: This often means that the search stops at the first candidate that closes.
  clue: Could two candidates both close?
  edits:
    - replace: if (second) throw
      with: if (second && !loop) throw

- name: distance measured one way only
  scenario: Distances rise on both sides of S until they meet
  nudge: This often means that distance is counted in walking order only; past half way, the way back is shorter.
  clue: Check a cell that comes late in the walk.
  edits:
    - replace: Math.min(index, loop.length - index)
      with: index
