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

    Example: After an even number of bars you are outside again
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

    Example: FJ is a bar with a kink in it
      Given the row ".FJ.|." of a clean maze
      Then the scan marks it ".FJI|."

    Example: So is L7, however long the kink
      Given the row ".L--7.F-J." of a clean maze
      Then the scan marks it ".L--7IF-J."

  Rule: A clean maze shows the loop and nothing else

    Example: The S gives way to the pipe that it hides
      Given the maze:
        """
        F-7.
        S.|.
        L-J.
        """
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
      Then the clean maze is:
        """
        .F-7.
        .|.|.
        .L-J.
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
      Then the loop encloses the cells marked I:
        """
        S---7
        |III|
        L---J
        """

    Example: Junk is not a wall
      Given the maze:
        """
        ..F-7.
        |.S.|.
        ..L-J.
        """
      Then the loop encloses the cells marked I:
        """
        ..F-7.
        |.SI|.
        ..L-J.
        """

  Rule: The scan finds as many cells as Green's theorem counts

    Example: Five cells are enclosed in a tangle
      Given the maze:
        """
        F-F----7LJ
        F-SF7-|L-7
        |7L||-F7FJ
        |F7|L-J|L7
        LJ|L--7L-J
        |LL---J7-J
        """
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
