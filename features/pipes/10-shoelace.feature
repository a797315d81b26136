@extra
Feature: Shoelace and Pick
  Here is a second way to part 2, which needs no tracer and no winding.

  The shoelace formula gives the area of any polygon. For each edge, from
  (x1, y1) to (x2, y2), take x1 × y2 - x2 × y1. Add these up, halve the sum, and
  drop its sign.

  Pick's theorem holds for a polygon whose vertices are grid points:
  area = points inside + points on the border / 2 - 1. Take the middles of the
  cells as the grid points, and the points inside are the enclosed cells.

  Rule: The shoelace formula measures any polygon

    Example: A square of side 2 has area 4
      Given the polygon:
        """
        (0, 0) (2, 0) (2, 2) (0, 2)
        """
      Then the polygon's area is 4

    Example: A slanting edge can leave half a square
      Given the polygon:
        """
        (0, 0) (3, 0) (0, 1)
        """
      Then the polygon's area is 1.5

    Example: The edge from the last vertex back to the first is counted
      Given the polygon:
        """
        (1, 1) (3, 1) (3, 3) (1, 3)
        """
      Then the polygon's area is 4

    Example: A square listed anticlockwise has a positive area
      Given the polygon:
        """
        (1, 3) (3, 3) (3, 1) (1, 1)
        """
      Then the polygon's area is 4

    Example: A dent of area 4 in a rectangle of area 12 leaves 8
      Given the polygon:
        """
        (1, 1) (5, 1) (5, 4) (3, 2) (1, 4)
        """
      Then the polygon's area is 8

  Rule: By Pick's theorem, enclosed = area - length / 2 + 1

    Example: The square loop has area 4 and length 8, so it encloses 1
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the loop is traced
      Then the polygon through the loop's cells has an area of 4
      And by Pick's theorem the loop encloses 1 cell

    Example: The smallest loop has an area, but encloses nothing
      Given the maze:
        """
        ....
        .FS.
        .LJ.
        ....
        """
      When the loop is traced
      Then the polygon through the loop's cells has an area of 1
      And by Pick's theorem the loop encloses 0 cells

  Rule: Pick and Green agree, whichever way round the loop is walked

    Scenario Outline: Leaving S to the <side>, Pick and Green both count three cells
      Given the maze:
        """
        F-----7
        |F---7|
        ||...||
        |L-7FJ|
        |..||.|
        L--JL-S
        """
      When the walker goes round the loop, leaving S to the <side>
      Then by Pick's theorem the loop encloses 3 cells
      And by Green's theorem the loop encloses 3 cells

      Examples:
        | side  |
        | west  |
        | north |
