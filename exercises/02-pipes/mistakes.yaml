- name: 7 and J mixed up
  scenario: The bend <pipe> joins <sides>
  symptom: 'The bend J joins north and west: south, west instead of north, west'
  nudge: Those are the openings of a 7. Which way do the two arms of a J point?
  clue: Write an example for each of the six pipes.
  edits:
    - replace: 'J: [North, West]'
      with: 'J: [West, South]'
    - replace: "'7': [West, South]"
      with: "'7': [North, West]"

- name: an index taken for a member
  scenario: A 7 is open to the west and the south
  symptom: false instead of true
  nudge: The 7 was said to be closed on a side that it joins. How do you ask whether a side is among the openings of this pipe?
  clue: Ask more than one pipe whether it is open.
  edits:
    - replace: openingsOf(pipe).includes(side)
      with: side in openingsOf(pipe)

- name: a pipe that works one way only
  scenario: A pipe works in both directions
  symptom: no way out instead of west
  nudge: Nothing came out, though south is one of the openings of a 7. Do you try both openings as the way in?
  clue: Send something through the same pipe from each end.
  edits:
    - replace: if (side === other) return one;
      with: if (side === other) return undefined;

- name: a closed side has another end
  scenario: A closed side has no other end
  symptom: west instead of no way out
  nudge: A 7 is closed to the north, but an exit came back. Do you check that the side is an opening at all?
  clue: What if the side is not one of the openings?
  edits:
    - replace: |-
        if (side === other) return one;
          return undefined;
      with: return one;

- name: east taken for nothing
  scenario: East is a way <way> like any other, though its number is 0
  symptom: 'East is a way out like any other, though its number is 0: no way out instead of east'
  nudge: The exit is east, but none came back. East is 0, which counts as false. Is a direction tested with if, ! or || anywhere?
  clue: Let the water flow out on each of the four sides. One of them is a number that JavaScript treats specially.
  edits:
    - replace: if (side === other) return one;
      with: if (side === other) return one || undefined;

- name: look-up in one order only
  scenario: Two sides name the same pipe in either order
  symptom: undefined instead of L
  nudge: No pipe was found, though one has these two openings. Does your search depend on which side is named first?
  clue: Name the same two sides in both orders.
  edits:
    - replace: otherEnd(pipe, a) === b
      with: openingsOf(pipe)[0] === a && openingsOf(pipe)[1] === b

- name: a side joined to itself
  scenario: No pipe joins a side to itself
  symptom: '| instead of undefined'
  nudge: A pipe came back, but no pipe has both its ends on one side. Can one opening match both of the sides that you are given?
  clue: Do the two sides have to differ?
  edits:
    - replace: otherEnd(pipe, a) === b
      with: opensTo(pipe, a) && opensTo(pipe, b)
