Feature: Reading a maze
  A maze arrives as text, one row to a line. Reading checks it once, so that
  nothing later has to.

  There are two ways to say where something is. A position (x, y) is for code:
  x grows east and y grows south, both from 0. A line and column are for people,
  and count from 1, as an editor does.

  Rule: Each symbol is a cell, and each line a row

    Example: The cells are kept as they are written
      Given the maze:
        """
        S7
        LJ
        """
      Then the maze's cells are:
        """
        S7
        LJ
        """

    Example: Width runs across and height runs down
      Given the maze:
        """
        S--7.
        L--J|
        """
      Then the maze is 5 cells wide and 2 high
      And the maze has "7" at (3, 0)
      And the maze has "L" at (0, 1)

  Rule: The start is where the S is

    Example: An S in the top left corner is at (0, 0)
      Given the maze:
        """
        S7
        LJ
        """
      Then the maze starts at (0, 0)

    Example: The start's x is its column and its y is its row
      Given the maze:
        """
        .F-7
        .|.S
        .L-J
        """
      Then the maze starts at (3, 1)

  Rule: A blank line is not a row, but it is still a line

    Example: A maze may begin on the second line
      Given the maze:
        """

        F7
        LS

        """
      Then the maze is 2 cells wide and 2 high
      And the maze starts at (1, 1)
      And the maze's row y = 0 comes from line 2

  Rule: A maze has exactly one S

    Example: A maze with no S is refused
      Given the maze:
        """
        F7
        LJ
        """
      Then the maze is refused

    Example: A second S is refused at its line and column
      Given the maze:
        """
        S-7
        L-S
        """
      Then the maze is refused at line 2, column 3

    Example: A second S in the same row is refused
      Given the maze:
        """
        F--7
        LS-S
        """
      Then the maze is refused at line 2, column 4

    Example: A blank line counts towards the line of a second S
      Given the maze:
        """
        S-7

        L-S
        """
      Then the maze is refused at line 3, column 3

    Example: An empty text is refused
      Given the maze:
        """

        """
      Then the maze is refused

  Rule: Every row is as long as the first

    Example: A row that is too short is refused
      Given the maze:
        """
        S-7
        |.|
        L-
        """
      Then the maze is refused at line 3

    Example: A row that is too long is refused
      Given the maze:
        """
        S-7
        |.|.
        L-J
        """
      Then the maze is refused at line 2

    Example: A blank line counts towards the line of a short row
      Given the maze:
        """
        S-7

        L-
        """
      Then the maze is refused at line 3

  Rule: A maze holds only pipes, ground and S

    Example: An unknown symbol is refused at its line and column
      Given the maze:
        """
        S--7
        |.?|
        L--J
        """
      Then the maze is refused at line 2, column 3

    Example: A blank line counts towards the line of an unknown symbol
      Given the maze:
        """


        S7
        +J
        """
      Then the maze is refused at line 4, column 1
