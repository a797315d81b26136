- name: no bounds check
  scenario: No pipe shows beyond the <edge> edge
  nudge: This often means that the grid is read before asking whether it contains the point.
  clue: What lies beyond the edge?
  edits:
    - replace: |-
        if (!cells.contains(point)) return undefined;
          const cell
      with: const cell

- name: a neighbour asked about the wrong side
  scenario: A bend points at S with one of its ends, or not at all
  nudge: This often means that the neighbour is asked about the wrong side; the one to the north must be open to the south.
  clue: Straight pipes hide this one.
  edits:
    - replace: opensTo(neighbour, opposite(side))
      with: opensTo(neighbour, side)

- name: any neighbour counts
  scenario: Pipes that run past S do not point at it
  nudge: This often means that every neighbouring pipe counts; it must be open on the side that faces S.
  clue: Put pipes beside S that have nothing to do with it.
  edits:
    - replace: ' && opensTo(neighbour, opposite(side))'
      with: ''

- name: the dash forgotten
  scenario: S hides a dash
  nudge: This often means that a list of cases has left one out; S can hide any of the six pipes.
  clue: How many shapes can S hide, and how many have you tried?
  edits:
    - replace: 'PIPES.filter((pipe) => '
      with: "PIPES.filter((pipe) => pipe !== '-' && "

- name: exactly two neighbours assumed
  scenario: Three neighbours leave three candidates
  nudge: This often means that only the first two connected sides are used; junk can point at S too.
  clue: Can more than two pipes point at S?
  edits:
    - replace: connectedSides(maze);
      with: connectedSides(maze).slice(0, 2);
