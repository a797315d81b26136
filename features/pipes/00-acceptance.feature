@acceptance
Feature: The pipe maze
  This page is the whole puzzle, and the goal of exercises 01 to 09. A solver in
  any language is right if it does what this page says.

  A maze is a rectangle of cells, written as text with one row to a line. North
  is up. A dot is ground. Six symbols are pipes, and each joins two sides of its
  cell:

  a "-" joins east and west,
  a "|" joins north and south,
  an "L" joins north and east,
  a "J" joins north and west,
  a "7" joins south and west,
  an "F" joins south and east.

  The letters I and O may stand in a maze too, and are ground like a dot.

  Two cells side by side are connected if each has a pipe that is open towards
  the other. One cell, S, is the start. It hides one of the six pipes, and with
  that pipe a closed loop of connected cells runs through S. Every other pipe is
  junk.

  Part 1 asks how many moves along the loop its farthest cell is from S.
  Part 2 asks how many cells the loop encloses, not counting its own.

  A text that is not a maze with exactly one such loop is refused: it gets an
  error, in any words, and no answers. This page promises nothing about a text
  that has spaces or a byte order mark: a solver may read it or refuse it.

  Real Advent of Code inputs are 140 cells square, with a loop of about 14,000
  cells. They are never faulty, S is not on the border, and only two pipes point
  at it. The tag @beyond marks what no such input needs.

  Rule: Part 1 is half the length of the loop, and part 2 counts the cells within it

    Example: A square loop of eight cells encloses one
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

  Rule: S may hide any of the six pipes

    Example: S hides an L
      Given the maze:
        """
        .....
        .F-7.
        .|.|.
        .S-J.
        .....
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

  Rule: Junk is not part of the loop, and counts like ground where it is enclosed

    Example: A ring of junk inside the loop is enclosed
      Given the maze:
        """
        ......
        .FS-7.
        .|F7|.
        .|LJ|.
        .L--J.
        ......
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 6
      And part 2, the number of enclosed cells, is 4

  Rule: The outside gets in by squeezing between pipes that lie side by side
    Think of the loop as a thin line through the middles of its cells. A cell is
    enclosed if it is on the inner side of that line.

    Example: The outside squeezes through to the middle cell from the south
      Given the maze:
        """
        .......
        .S---7.
        .|F-7|.
        .||.||.
        .|L7||.
        .L-JLJ.
        .......
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 12
      And part 2, the number of enclosed cells, is 0

  Rule: Empty lines are not rows
    A line ends with LF or CRLF, and the last line may have no line end.

    @beyond
    Example: Empty lines may follow the maze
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

  Rule: A maze may be of any size

    Example: A square loop of side 12 encloses a hundred cells
      Given the maze:
        """
        .............
        .F----------7
        .|..........|
        .|..........|
        .|..........|
        .|..........|
        .|..........|
        .|..........|
        .|..........|
        .|..........|
        .|..........|
        .S..........|
        .L----------J
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 22
      And part 2, the number of enclosed cells, is 100

  @beyond
  Rule: A maze may be any rectangle

    Example: A maze may be wider than it is high
      Given the maze:
        """
        .......
        .F--S7.
        .|...|.
        .L---J.
        .......
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 6
      And part 2, the number of enclosed cells, is 3

  @beyond
  Rule: S may lie on the border, and the maze does not wrap round
    If it did, junk on the far side could point at S.

    Example: S lies on the north border
      Given the maze:
        """
        FS7
        L-J
        .|.
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 3
      And part 2, the number of enclosed cells, is 0

  @beyond
  Rule: Junk may point at S, which hides the pipe that closes a loop

    Example: Junk points at S from the west and the north
      Given the maze:
        """
        .|..
        -S-7
        .|.|
        .L-J
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 4
      And part 2, the number of enclosed cells, is 1

  @beyond
  Rule: The marks I and O are read as ground
    Worked examples use them for inside and outside. A solver does not trust them.

    Example: Cells marked I and O are counted as ground would be
      Given the maze:
        """
        F-----7
        |F---7|
        ||OOO||
        |L-7FJ|
        |II||I|
        L--JL-S
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 18
      And part 2, the number of enclosed cells, is 3

  @beyond
  Rule: A maze with no loop through S, or with two, is refused

    Example: A loop with a gap is refused
      Given the maze:
        """
        S-7
        |.|
        L.J
        """
      Then the input is refused

  @beyond
  Rule: A text that is not a rectangle of known symbols with one S is refused

    Example: An unknown symbol is refused, even off the loop
      Given the maze:
        """
        S7.
        LJ?
        """
      Then the input is refused

  @beyond
  Rule: The loop may wind anywhere

    Example: A tangled loop of 172 cells encloses nine
      Here is the loop without the junk, and with I for each enclosed cell:

      ·······┌┐┌──────┐·······
      ···┌┐·┌┘│└─────┐│·┌S····
      ·┌─┘└┐└┐└───┐·┌┘└─┘└──┐·
      ·└┐┌─┘┌┘┌──┐└┐│┌─┐┌┐┌─┘·
      ┌─┘└┐┌┘I│┌┐│I│└┘·└┘│└┐··
      └──┐│└┐I└┘│└─┘┌──┐┌┘I└┐·
      ·┌─┘│·│┌──┘┌──┘┌┐└┘┌─┐│·
      ·└─┐└─┘└─┐┌┘III│└┐I└┐└┘·
      ···└────┐└┘┌─┐I└┐└──┘···
      ········└──┘·└──┘·······

      Given the maze:
        """
        -L7|-F|F7F------7-L7.L|J
        F||F7-FJ|L-----7|FFSJ.FL
        .F-JL7L7L---7FFJL-JL--7F
        -L7F-JFJF--7L7|F-7F7F-JL
        F-JL7FJ||F7|||LJLLJ|L77-
        L--7|L7FLJ|L-JF--7FJFL7L
        7F-J|.|F--JF--JF7LJF-7||
        -L-7L-JL-7FJL|-|L7FL7LJ|
        7L.L----7LJF-7|L7L--J-L|
        -JJ||L|-L--JLL--J-LJJ7JL
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 86
      And part 2, the number of enclosed cells, is 9
