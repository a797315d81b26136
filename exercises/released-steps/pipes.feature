Feature: Released step wordings: pipes
  Participants' own scenarios and hunts use these wordings, so each must match exactly one
  definition. This file is never run: `verify steps` only matches it. Add lines, and remove none.

  Scenario: Released in 0.1.0
    Given the maze:
    Given a walker heading east
    Given a walker at (2, 5) heading east
    Given the outline:
    Given the polygon:
    Given the row ".|..|." of a clean maze
    When the maze is solved
    When the walker goes straight
    When the walker moves
    When the walker enters a "-" pipe
    When the walker enters a "|" pipe
    When the walker enters a "7" pipe
    When the walker enters an "-" pipe
    When the walker comes into (1, 0) heading east and goes straight
    When the walker goes round the loop, leaving S to the east
    When the loop is walked backwards
    Then part 1, the moves to the farthest cell, is 4
    Then part 2, the number of enclosed cells, is 1
    Then north is on the walker's left
    Then east is on the walker's right
    Then west is behind the walker
    Then the walker is heading west
    Then the walker is at (3, 5)
    Then a "-" pipe joins east and west
    Then a "|" pipe joins north and south
    Then a "L" pipe joins east and north
    Then an "-" pipe joins east and west
    Then an "L" pipe is open to the east
    Then a "7" pipe is open to the west
    Then an "L" pipe is closed to the west
    Then a "7" pipe is closed to the east
    Then a "7" pipe leads from its west side to its south side
    Then an "F" pipe leads from its south side to its east side
    Then a "7" pipe leads nowhere from its north side
    Then an "7" pipe leads nowhere from its north side
    Then the pipe that joins east and north is "L"
    Then the pipe that joins west and east is "-"
    Then no pipe joins north and north
    Then the walker carries straight on
    Then leaves heading east
    Then the walker turns right
    Then the walker is blocked
    Then the maze's cells are:
    Then the maze is 5 cells wide and 2 high
    Then the maze is 5 cell wide and 2 high
    Then the maze has "7" at (3, 0)
    Then the maze starts at (0, 0)
    Then the maze's row y = 0 comes from line 2
    Then the maze is refused
    Then the maze is refused at line 2, column 3
    Then the maze is refused at line 3
    Then the pipe that shows at (2, 0) is "7"
    Then no pipe shows at (1, 1)
    Then a pipe points at S from the east and south
    Then no pipe points at S
    Then the pipe under S could be "F"
    Then the pipe under S could be "|"
    Then the pipe under S could be "-"
    Then the pipe under S could be "-", "7" or "F"
    Then the pipe under S could be "-", "|", "L", "J", "7" or "F"
    Then no pipe could lie under S
    Then the walker next comes into (2, 0) heading east and goes straight
    Then the walker makes no next visit
    Then the loop is 8 cells long
    Then the loop, this way round or the other, is:
    Then the loop runs through the cells marked *:
    Then tracing the loop is refused, at one of the places marked x:
    Then tracing the loop is refused
    Then the distances along the loop are:
    Then the loop's farthest cell is 4 moves away
    Then the loop's winding is 4
    Then the loop runs clockwise
    Then the loop runs anticlockwise
    Then the loop is:
    Then the walker's tracer is at corner (2, 5)
    Then going straight moves the tracer east
    Then going left moves the tracer east then north
    Then going right does not move the tracer
    Then the loop's outline is:
    Then the tracer's move from (3, 1) to (3, 2) adds 3 to the area
    Then the outline's signed area is 1
    Then the loop's outline has a signed area of 1
    Then by Green's theorem the loop encloses 1 cell
    Then by Green's theorem the loop encloses 0 cells
    Then the polygon's area is 4
    Then the polygon's area is 1.5
    Then the polygon through the loop's cells has an area of 4
    Then by Pick's theorem the loop encloses 1 cell
    Then by Pick's theorem the loop encloses 0 cells
    Then the scan marks it ".|II|."
    Then the clean maze is:
    Then the loop encloses the cells marked I:
