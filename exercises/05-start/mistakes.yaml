- name: no bounds check
  scenario: No pipe shows beyond the <edge> edge
  symptom: 'No pipe shows beyond the west edge: RangeError at "Then no pipe shows at (-1, 1)"'
  nudge: A point outside the maze gave a RangeError. Do you ask whether the grid contains the point before you read it?
  clue: What lies beyond the edge?
  edits:
    - replace: |-
        if (!cells.contains(point)) return undefined;
          const cell
      with: const cell

- name: a neighbour asked about the wrong side
  scenario: A bend points at S with one of its ends, or not at all
  symptom: south, west instead of east, north
  nudge: The bends that were counted are open on the side away from S. Which side of the northern neighbour faces S?
  clue: Put bends beside S. Straight pipes hide this one.
  edits:
    - replace: opensTo(neighbour, opposite(side))
      with: opensTo(neighbour, side)

- name: any neighbour counts
  scenario: Pipes that run past S do not point at it
  symptom: east, north, south, west instead of no side
  nudge: All four neighbours were counted, but none is open towards S. What do you ask about a neighbour, once you know that it is a pipe?
  clue: Put pipes beside S that have nothing to do with it.
  edits:
    - replace: ' && opensTo(neighbour, opposite(side))'
      with: ''

- name: the dash forgotten
  scenario: S hides a dash
  symptom: no pipe instead of "-"
  nudge: Pipes point at S from the east and the west, but no candidate came back. Can your code give each of the six pipes?
  clue: How many shapes can S hide, and how many have you tried?
  edits:
    - replace: 'PIPES.filter((pipe) => '
      with: "PIPES.filter((pipe) => pipe !== '-' && "

- name: exactly two neighbours assumed
  scenario: Three neighbours leave three candidates
  symptom: '"-" instead of "-", "7", "F"'
  nudge: Three neighbours point at S, but only one candidate came back. Do you try every pair of them?
  clue: Can more than two pipes point at S?
  edits:
    - replace: connectedSides(maze);
      with: connectedSides(maze).slice(0, 2);

- name: one list refilled by every call
  test: connectedSides › changes neither its maze nor an earlier result
  symptom: '[ 1, 2 ] instead of [ 0, 3 ]'
  nudge: An earlier result changed when the function was called again. Does each call make a list of its own?
  edits:
    - replace: |-
        export function connectedSides(maze: Maze): Direction[] {
          return DIRECTIONS
      with: |-
        const found: Direction[] = [];
        export function connectedSides(maze: Maze): Direction[] {
          found.splice(0, 4, ...sidesOf(maze));
          return found;
        }
        function sidesOf(maze: Maze): Direction[] {
          return DIRECTIONS

- name: the list of all pipes handed out
  test: startCandidates › makes a new list each time, which its caller may change
  symptom: the same list twice instead of two lists
  nudge: Two calls returned the very same array, so a caller who changes one changes both. Do you return a list that lives outside the function?
  edits:
    - replace: return PIPES.filter(
      with: |-
        if (sides.length === 4) return PIPES as Pipe[];
        return PIPES.filter(
