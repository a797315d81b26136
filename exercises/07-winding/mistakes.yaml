- name: lefts minus rights
  scenario: Four right turns make a winding of 4
  symptom: -4 instead of 4
  nudge: The size is right, but the sign is not. Turn.Right is -1. What does a right turn add to your total?
  clue: Check the sign of a winding, and not only its size.
  edits:
    - replace: total -= visit.turn
      with: total += visit.turn

- name: the turn at S left out
  scenario: The turn hidden under S counts towards the winding
  symptom: 3 instead of 4
  nudge: One right turn is missing from the total. This S hides a bend. Do you count the first visit too?
  clue: Try S on a bend as well as on a straight.
  edits:
    - replace: const visit of loop)
      with: const visit of loop.slice(1))

- name: the first turn trusted
  scenario: A clockwise walk may begin with left turns
  symptom: anticlockwise instead of clockwise
  nudge: This walk begins with a left turn, but has more right turns than left. Does your answer depend on all the turns?
  clue: Start the walk in a dent.
  edits:
    - replace: winding(loop) > 0
      with: loop.find((visit) => visit.turn !== 0)?.turn === -1

- name: the order reversed, but not the turns
  scenario: Walked backwards, a winding of 4 becomes -4
  symptom: 4 instead of -4
  nudge: The winding did not change when the loop was walked backwards. What becomes of a left turn on the way back?
  clue: What becomes of a left turn on the way back?
  edits:
    - replace: 'turn: -visit.turn'
      with: 'turn: visit.turn'

- name: the old way in reversed
  scenario: A backwards walk comes into each cell by the old way out
  symptom: 'loop[0]: (0, 0) heading south, going left instead of loop[0]: (0, 0) heading west, going left'
  nudge: 'The heading is wrong at a bend. Walking backwards, you come in by the old way out. Which heading do you reverse: the one before the turn, or the one after it?'
  clue: Check the headings of a backwards walk at a bend.
  edits:
    - replace: opposite(leaving)
      with: opposite(visit.heading)

- name: the loop reversed in place
  test: backwards changes neither its loop nor an earlier result
  symptom: '[0].position.y is 1 instead of [0].position.y is 0'
  nudge: The loop that was passed in has changed. Do you work on a copy? reverse(), shift() and splice() change the array that they are called on.
  edits:
    - replace: |-
        const [first, ...rest] = loop;
          return [first, ...rest.toReversed()].map(fromTheOtherEnd);
      with: |-
        const reversed = (loop as Visit[]).reverse();
          return [loop[loop.length - 1], ...reversed.slice(0, -1)].map(fromTheOtherEnd);
