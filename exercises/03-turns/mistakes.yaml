- name: heading taken for the side entered by
  scenario: Heading <heading> along a <pipe> is straight on
  nudge: This often means that the heading is taken for the side entered by; heading east, you come in by the west side.
  clue: Which side of the cell does the walker come in by?
  edits:
    - replace: otherEnd(pipe, opposite(heading))
      with: otherEnd(pipe, heading)

- name: left and right as on the map
  scenario: Heading east into a 7 is a right turn
  nudge: This often means that left and right are swapped; they are the walker's own, so heading east, south is on the right.
  clue: Does any scenario of yours tell a left turn from a right turn?
  edits:
    - replace: 'Turn.Left : Turn.Right'
      with: 'Turn.Right : Turn.Left'

- name: a turn found by comparing numbers
  scenario: Heading <heading> into <pipe> leads out to the east
  nudge: This often means that the compass does not wrap round, or that East, which is 0, is taken for no exit.
  clue: Try the bends that cross the place where the numbering wraps round.
  edits:
    - replace: exit === leftOf(heading)
      with: exit === heading + 1

- name: blocked taken for straight
  scenario: Heading <heading> into the side of a <pipe> is blocked
  nudge: This often means that whatever is not a turn is taken for straight on; a pipe may also be closed on that side.
  clue: Can the walker always get in?
  edits:
    - replace: return 'blocked';
      with: return Turn.Straight;
