- name: 7 and J mixed up
  scenario: The bend <pipe> joins <sides>
  nudge: This often means that two bends are mixed up; J has its arm pointing up, and 7 has its leg pointing down.
  clue: Is every line of the legend pinned down?
  edits:
    - replace: 'J: [North, West]'
      with: 'J: [West, South]'
    - replace: "'7': [West, South]"
      with: "'7': [North, West]"

- name: an index taken for a member
  scenario: A 7 is open where the L is closed
  nudge: This often means that "in" was used on an array, where it tests the indexes; use includes.
  clue: Ask more than one pipe whether it is open.
  edits:
    - replace: openingsOf(pipe).includes(side)
      with: side in openingsOf(pipe)

- name: a pipe that works one way only
  scenario: A pipe works in both directions
  nudge: This often means that only one of the two openings is tried as the way in.
  clue: Send something through the same pipe from each end.
  edits:
    - replace: if (side === other) return one;
      with: if (side === other) return undefined;

- name: a closed side has another end
  scenario: A closed side has no other end
  nudge: This often means that the other opening is returned without checking that the given side is an opening at all.
  clue: What if the side is not one of the openings?
  edits:
    - replace: |-
        if (side === other) return one;
          return undefined;
      with: return one;

- name: east taken for nothing
  scenario: East is an end like any other, though its number is 0
  nudge: This often means that a direction is tested with if or ||; East is 0, which counts as false.
  clue: One of the four directions is a number that JavaScript treats specially.
  edits:
    - replace: if (side === other) return one;
      with: if (side === other) return one || undefined;

- name: look-up in one order only
  scenario: The order of the two sides does not matter
  nudge: This often means that the sides are compared in the order of the legend only.
  clue: Name the same two sides twice, differently.
  edits:
    - replace: otherEnd(pipe, a) === b
      with: openingsOf(pipe)[0] === a && openingsOf(pipe)[1] === b

- name: a side joined to itself
  scenario: No pipe joins a side to itself
  nudge: This often means that each side is checked on its own, so one opening satisfies both.
  clue: Do the two sides have to differ?
  edits:
    - replace: otherEnd(pipe, a) === b
      with: opensTo(pipe, a) && opensTo(pipe, b)
