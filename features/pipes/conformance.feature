@acceptance
Feature: More examples of the pipe maze
  00-acceptance.feature states each Rule, with one example. Here are the other
  cases that a solver must get right, under the same Rules.

  Rule: Part 1 is half the length of the loop, and part 2 counts the cells within it

    Example: The smallest loop has four cells, and encloses nothing
      Given the maze:
        """
        ....
        .S7.
        .LJ.
        ....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

    Example: Part 1 is measured along the loop, not across the map
      Given the maze:
        """
        ......
        .F--7.
        .|FSJ.
        .|L-7.
        .L--J.
        ......
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 8
      And part 2, the number of enclosed cells, is 0

    Example: A cell in a dent of the loop is not enclosed
      Given the maze:
        """
        .......
        .F7.F7.
        .||.||.
        .|S-J|.
        .|...|.
        .L---J.
        .......
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 10
      And part 2, the number of enclosed cells, is 3

    Example: The loop may run along the border
      Given the maze:
        """
        F--7
        |FSJ
        ||..
        LJ..
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 6
      And part 2, the number of enclosed cells, is 0

  Rule: S may hide any of the six pipes

    Example: S hides a dash
      Given the maze:
        """
        .....
        .F-7.
        .|.|.
        .LSJ.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: S hides a bar
      Given the maze:
        """
        .....
        .F-7.
        .S.|.
        .L-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: S hides an F
      Given the maze:
        """
        .....
        .S-7.
        .|.|.
        .L-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: S hides a 7
      Given the maze:
        """
        .....
        .F-S.
        .|.|.
        .L-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: S hides a J
      Given the maze:
        """
        .....
        .F-7.
        .|.|.
        .L-S.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

  Rule: Junk is not part of the loop, and counts like ground where it is enclosed

    Example: Enclosed junk is counted
      Given the maze:
        """
        .....
        .FS7.
        .|F|.
        .L-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: Junk outside the loop changes nothing
      Given the maze:
        """
        7.-.L
        |FS7|
        -|.|J
        FL-J-
        .|L7.
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    @beyond
    Example: A ring of junk round the loop is not the loop
      Given the maze:
        """
        F----7
        |....|
        |.S7.|
        |.LJ.|
        |....|
        L----J
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

  Rule: The outside gets in by squeezing between pipes that lie side by side

    Example: The outside squeezes through to the middle cell from the east
      Given the maze:
        """
        .......
        .S---7.
        .|F-7|.
        .||.LJ.
        .|L--7.
        .L---J.
        .......
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 12
      And part 2, the number of enclosed cells, is 0

    Example: The inside squeezes in between pipes too
      Three cells are enclosed above the narrow neck, and two below it.

      Given the maze:
        """
        .......
        .S---7.
        .|...|.
        .L-7FJ.
        .F-J|..
        .|..|..
        .L--J..
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 11
      And part 2, the number of enclosed cells, is 5

  Rule: Empty lines are not rows

    @beyond
    Example: Empty lines may come before the maze
      Given the maze:
        """


        ....
        .S7.
        .LJ.
        ....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

    @beyond
    Example: An empty line may come between two rows
      Given the maze:
        """
        ....
        .S7.

        .LJ.
        ....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

  @beyond
  Rule: A maze may be any rectangle

    Example: A maze may be higher than it is wide
      Given the maze:
        """
        .....
        .F-7.
        .|.|.
        .|.|.
        .|.S.
        .L-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 6
      And part 2, the number of enclosed cells, is 3

  @beyond
  Rule: S may lie on the border, and the maze does not wrap round

    Example: S lies on the south border
      Given the maze:
        """
        .|.
        F-7
        LSJ
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 3
      And part 2, the number of enclosed cells, is 0

    Example: S lies on the west border
      Given the maze:
        """
        F7-
        S|-
        LJ.
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 3
      And part 2, the number of enclosed cells, is 0

    Example: S lies on the east border
      Given the maze:
        """
        .F7
        -|S
        -LJ
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 3
      And part 2, the number of enclosed cells, is 0

    Example: S lies in the top left corner
      Given the maze:
        """
        S7
        LJ
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

    Example: S lies in the bottom right corner
      Given the maze:
        """
        F7
        LS
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

  @beyond
  Rule: Junk may point at S, which hides the pipe that closes a loop

    Example: Junk points at S from the east and the south
      Given the maze:
        """
        F-7.
        |.|.
        L-S-
        ..|.
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: Junk points at S from inside the loop
      Given the maze:
        """
        F-7
        S-|
        L-J
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

    Example: Junk that leads away from S may be longer than the loop
      Given the maze:
        """
        F7...
        LS--7
        .F--J
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

  @beyond
  Rule: The marks I and O are read as ground

    Example: A wrong I or O changes nothing
      Given the maze:
        """
        S-7I
        |O|I
        L-JI
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

  @beyond
  Rule: A maze with no loop through S, or with two, is refused

    Example: A loop with a pipe that lies the wrong way is refused
      Given the maze:
        """
        S-7
        |.|
        L|J
        """
      Then the input is refused

    Example: A loop with a bend that faces the wrong way is refused
      Given the maze:
        """
        S-7
        |.|
        L-7
        """
      Then the input is refused

    Example: A loop with a straight pipe in place of a bend is refused
      Given the maze:
        """
        S7
        L|
        """
      Then the input is refused

    Example: Pipes that run off the border are refused
      Given the maze:
        """
        -S-
        """
      Then the input is refused

    Example: An S that no pipe points at is refused, even beside a ring
      Given the maze:
        """
        SF7
        .LJ
        """
      Then the input is refused

    Example: A single pipe that leads from S into a ring is refused
      Given the maze:
        """
        S-F7
        ..LJ
        """
      Then the input is refused

    Example: Two loops through S are refused
      Given the maze:
        """
        F7.
        LS7
        .LJ
        """
      Then the input is refused

  @beyond
  Rule: A text that is not a rectangle of known symbols with one S is refused

    Example: An empty text is refused
      Given the maze:
        """

        """
      Then the input is refused

    Example: A maze with no S is refused
      Given the maze:
        """
        F7
        LJ
        """
      Then the input is refused

    Example: A second S is refused, even off the loop
      Given the maze:
        """
        S7.
        LJS
        """
      Then the input is refused

    Example: A second S in the same row is refused
      Given the maze:
        """
        S7S
        LJ.
        """
      Then the input is refused

    Example: A row that is too short is refused
      Given the maze:
        """
        S7.
        LJ
        """
      Then the input is refused

    Example: A row that is too long is refused
      Given the maze:
        """
        S7
        LJ.
        """
      Then the input is refused

    Example: A long row does not make up for a short one
      Given the maze:
        """
        S7
        LJ
        .
        ...
        """
      Then the input is refused

    Example: A small letter is an unknown symbol
      Given the maze:
        """
        S7.
        LJf
        """
      Then the input is refused
