- name: a move before the turn
  scenario: The walker turns first, and then moves
  symptom: no visit instead of (3, 1) heading south, going straight
  nudge: No next visit came back, though the bend leads on to the south. A visit's heading is the one before its turn. Which heading do you move by?
  clue: Follow a visit that turns.
  edits:
    - replace: move(visit.position, heading)
      with: move(visit.position, visit.heading)

- name: start counted twice
  scenario: The start is counted once
  symptom: 9 instead of 8
  nudge: The loop has one visit too many. Is S listed again when the walker comes home?
  clue: Count the cells of a small loop.
  edits:
    - replace: return loops[0];
      with: return [...loops[0], loops[0][0]];

- name: the hidden turn left out
  scenario: The first visit passes through the pipe that S hides
  symptom: (2, 1) heading west, going straight instead of (2, 1) heading south, going right or (2, 1) heading east, going left
  nudge: The first visit goes straight on, but this S hides a bend. Do its heading and turn come from the hidden pipe?
  clue: Look closely at the first visit, with S on more than one kind of bend. The table needs two rows, one for each way round.
  edits:
    - replace: return loops[0];
      with: 'return loops[0].with(0, { ...loops[0][0], heading: loops[0][1].heading, turn: Turn.Straight });'

- name: first candidate trusted
  scenario: Junk that points at S from the west and the north is left out
  symptom: InputError at "When the loop is traced"
  nudge: This maze has a loop, but it was refused. Junk points at S. Do you go on to the next candidate when one does not close?
  clue: Let junk point at S.
  edits:
    - replace: of startCandidates(maze))
      with: of startCandidates(maze).slice(0, 1))

- name: the first loop trusted
  scenario: Two loops through S are refused
  symptom: no error instead of an InputError
  nudge: Two loops run through S, but the maze was not refused. Do you try the other candidates after one has closed?
  clue: Could two candidates both close?
  edits:
    - replace: if (closes(visits)) loops.push(visits);
      with: if (closes(visits)) return visits;

- name: distance measured one way only
  scenario: Distances rise on both sides of S until they meet
  symptom: . . . . . / . 1 0 7 . / . 2 . 6 . / . 3 4 5 . / . . . . . instead of . . . . . / . 1 0 1 . / . 2 . 2 . / . 3 4… (28d8df)
  nudge: The distances go on rising after the half way point. Which is the shorter way to a cell that comes late in the walk?
  clue: Check a cell that comes late in the walk.
  edits:
    - replace: Math.min(index, loop.length - index)
      with: index

- name: distances sorted as text
  test: farthest › is the largest of the distances
  symptom: 9 instead of 10
  nudge: The result is not half the length of the loop. Are numbers compared as text anywhere? With no arguments, sort() puts 9 after 10.
  edits:
    - replace: return loop.length / 2;
      with: return distances(loop).sort()[loop.length - 1];

- name: every distance spread into one call
  test: A loop of 132,000 cells › has a farthest cell
  symptom: RangeError
  nudge: A very long loop gave a RangeError. Does a function call itself for each visit, or is a list spread into a call, as in Math.max(...list)?
  edits:
    - replace: return loop.length / 2;
      with: return Math.max(...distances(loop));
