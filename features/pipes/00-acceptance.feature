Feature: The pipe maze
  A maze is a rectangle of cells. A dot is bare ground, and each of the symbols
  - | L J 7 F is a piece of pipe that joins the two sides of its cell that its
  shape suggests. One cell, S, is the start, and hides a pipe of its own.

  One closed loop of pipe runs through S. Every other pipe is junk. A maze with
  no such loop, or with two, gets an error and never a number.

  Part 1 asks how many moves along the loop its farthest cell is from S.
  Part 2 asks how many cells the loop encloses.

  This is the goal of the whole track. Exercises 01 to 09 build up to it.

  Rule: Part 1 is half way round the loop, and part 2 is what lies within it

    Example: A square loop round one cell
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

    Example: The smallest loop encloses nothing
      Given the maze:
        """
        S7
        LJ
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 2
      And part 2, the number of enclosed cells, is 0

  Rule: Junk is no part of the loop, and counts like ground where it is enclosed

    Example: Junk lies inside the loop and outside it
      Given the maze:
        """
        7F--7L
        -|F7|J
        F|LJS.
        JL--J|
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 6
      And part 2, the number of enclosed cells, is 4

  Rule: The outside reaches in between pipes that lie side by side

    Example: The three cells in the middle are walled in, but not enclosed
      Given the maze:
        """
        F-----7
        |F---7|
        ||...||
        |L-7FJ|
        |..||.|
        L--JL-S
        """
      When the maze is solved
      Then part 1, the moves to the farthest cell, is 18
      And part 2, the number of enclosed cells, is 3

    Example: The marks I for inside and O for outside are read as ground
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

  Rule: The loop may wind anywhere, and junk may point at S

    Example: A maze too tangled to solve by eye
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
