- name: lefts minus rights
  scenario: Four right turns make 4
  nudge: This often means that the turns are added as they are; Turn.Right is -1, but counts as +1 here.
  clue: Pin down the sign, and not only the size.
  edits:
    - replace: total -= visit.turn
      with: total += visit.turn

- name: the turn at S left out
  scenario: The turn hidden under S counts too
  nudge: This often means that the first visit is skipped; S may hide a bend.
  clue: Try S on a bend as well as on a straight.
  edits:
    - replace: const visit of loop)
      with: const visit of loop.slice(1))

- name: the first turn trusted
  scenario: A clockwise walk may begin with left turns
  nudge: This often means that one turn is taken to speak for all; only their total tells the way round.
  clue: Start the walk in a dent.
  edits:
    - replace: winding(loop) > 0
      with: loop.find((visit) => visit.turn !== 0)?.turn === -1

- name: the order reversed, but not the turns
  scenario: The winding changes sign
  nudge: This often means that the visits are only put in reverse order; each left turn becomes a right turn too.
  clue: What becomes of a left turn on the way back?
  edits:
    - replace: 'turn: -visit.turn'
      with: 'turn: visit.turn'

- name: the old way in reversed
  scenario: The walk still begins at S, and comes into each cell by the old way out
  nudge: This often means that S is no longer first, or that the heading into a cell is reversed instead of the heading out of it.
  clue: Check the headings of a backwards walk at a bend.
  edits:
    - replace: opposite(leaving)
      with: opposite(visit.heading)
