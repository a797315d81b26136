- name: heading taken for the side entered by
  scenario: Heading <heading> along a <pipe> is straight on
  symptom: 'Heading east along a - is straight on: right instead of straight'
  nudge: The walker should pass straight through, but it was turned. Heading east, it comes in by the west side. Which side do you start from, and what do you compare the exit with?
  clue: Which side of the cell does the walker come in by?
  edits:
    - replace: otherEnd(pipe, opposite(heading))
      with: otherEnd(pipe, heading)

- name: left and right as on the map
  scenario: Heading east into a 7 is a right turn
  symptom: left instead of right
  nudge: The walker goes from heading east to heading south, and that was called a left turn. If you face east, on which hand is south?
  clue: Does any example of yours tell a left turn from a right turn?
  edits:
    - replace: 'Turn.Left : Turn.Right'
      with: 'Turn.Right : Turn.Left'

- name: a turn found by comparing numbers
  scenario: Heading <heading> into <pipe> leads out to the east
  symptom: 'Heading south into L leads out to the east: right instead of left'
  nudge: From heading south to heading east is a left turn, but it was called a right turn. South is 3 and east is 0. Does your comparison wrap round?
  clue: Directions are numbered from east (0) round to south (3). Try a bend that turns a walker from the last to the first.
  edits:
    - replace: exit === leftOf(heading)
      with: exit === heading + 1

- name: blocked taken for straight
  scenario: Heading <heading> into the side of a <pipe> is blocked
  symptom: 'Heading north into the side of a - is blocked: straight instead of blocked'
  nudge: The walker went straight on through a side that is closed. What do you return when the pipe has no opening to let it in?
  clue: Can the walker always get in?
  edits:
    - replace: return 'blocked';
      with: return Turn.Straight;
