@extra
Feature: Which cells are inside
  Green and Pick say how many cells are enclosed. A scanline says which.

  Go along a row from the west. You begin outside the loop, and change sides
  each time that you cross it, so a cell is inside if an odd number of crossings
  lie before it. The scan needs a clean maze, which shows the loop and nothing
  else: no junk, and no S.

  Rule: Each bar is a crossing

    Example: Ground between two bars is inside
      Given the row ".|..|." of a clean maze
      Then the scan marks it ".|II|."

    Example: Ground after an even number of bars is outside
      Given the row "|.|.||.|.|" of a clean maze
      Then the scan marks it "|I|.||.|I|"

  Rule: A run of pipe that goes back the way it came is no crossing

    Example: F7 comes from the south and returns there
      Given the row ".F7.F--7." of a clean maze
      Then the scan marks it ".F7.F--7."

    Example: LJ comes from the north and returns there
      Given the row "|.LJ.L-J.|" of a clean maze
      Then the scan marks it "|ILJIL-JI|"

  Rule: A run of pipe that carries on to the other side is one crossing

    Example: FJ comes from the south and goes on north, so it crosses once
      Given the row ".FJ.|." of a clean maze
      Then the scan marks it ".FJI|."

    Example: L7 and FJ cross once, however far apart their bends are
      Given the row ".L--7.F-J." of a clean maze
      Then the scan marks it ".L--7IF-J."

  Rule: A clean maze shows the loop and nothing else

    Example: An S on a side is replaced by the bar that it hides
      Given the maze:
        """
        F-7.
        S.|.
        L-J.
        """
      When the loop is traced
      Then the clean maze is:
        """
        F-7.
        |.|.
        L-J.
        """

    Example: Junk becomes ground, even where it points at S
      Given the maze:
        """
        7F-7L
        -S||J
        FL-J|
        """
      When the loop is traced
      Then the clean maze is:
        """
        .F-7.
        .|.|.
        .L-J.
        """

    Example: An S on a corner is replaced by the bend that it hides
      Given the maze:
        """
        F-7
        |.|
        L-S
        """
      When the loop is traced
      Then the clean maze is:
        """
        F-7
        |.|
        L-J
        """

  Rule: The enclosed cells are those that the scan finds in the clean maze

    Example: The square loop encloses its middle
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the loop is traced
      Then the loop encloses the cells marked I:
        """
        .....
        .FS7.
        .|I|.
        .L-J.
        .....
        """

    Example: The outside squeezes in between two pipes
      Given the maze:
        """
        F-----7
        |F---7|
        ||...||
        |L-7FJ|
        |..||.|
        L--JL-S
        """
      When the loop is traced
      Then the loop encloses the cells marked I:
        """
        F-----7
        |F---7|
        ||...||
        |L-7FJ|
        |II||I|
        L--JL-S
        """

    Example: Enclosed junk is enclosed like ground
      Given the maze:
        """
        S---7
        |-F7|
        L---J
        """
      When the loop is traced
      Then the loop encloses the cells marked I:
        """
        S---7
        |III|
        L---J
        """

    Example: Junk is not a crossing
      Given the maze:
        """
        ..F-7.
        |.S.|.
        ..L-J.
        """
      When the loop is traced
      Then the loop encloses the cells marked I:
        """
        ..F-7.
        |.SI|.
        ..L-J.
        """

  Rule: The scan finds as many cells as Green's theorem counts

    Example: The scan and Green both find five cells in a tangle
      Given the maze:
        """
        F-F----7LJ
        F-SF7-|L-7
        |7L||-F7FJ
        |F7|L-J|L7
        LJ|L--7L-J
        |LL---J7-J
        """
      When the loop is traced
      Then the loop encloses the cells marked I:
        """
        F-F----7LJ
        F-SF7IIL-7
        |II||IF7FJ
        |F7|L-J|L7
        LJ|L--7L-J
        |LL---J7-J
        """
      And by Green's theorem the loop encloses 5 cells
