Feature: Green's theorem
  An area can be measured by walking round it. Green's theorem says that
  ∮ (P dx + Q dy) along a border equals the sum of ∂Q/∂x - ∂P/∂y over the region
  within. With P = 0 and Q = x the thing summed is 1, so area = ∮ x dy.

  On a grid that needs no calculus. A move south at x adds the strip of x cells
  to its west, and a move north takes such a strip away. Cells west of the shape
  are added and taken away again, so only the cells within it are left.

  Rule: Going south adds x, and going north takes it away

    Example: A move south adds the strip to its west
      When the tracer moves from (3, 1) to (3, 2)
      Then the area changes by 3

    Example: A move north takes its strip away
      When the tracer moves from (2, 2) to (2, 1)
      Then the area changes by -2

    Scenario Outline: A move <way> has no strip
      When the tracer moves from <from> to <to>
      Then the area changes by 0

      Examples:
        | way  | from   | to     |
        | east | (2, 1) | (3, 1) |
        | west | (3, 2) | (2, 2) |

  Rule: The strips add up to the area, with a sign that tells the way round

    Example: Clockwise round one cell, 3 is added and 2 taken away
      Given the outline:
        """
        (2, 1) (3, 1) (3, 2) (2, 2) (2, 1)
        """
      Then the outline's signed area is 1

    Example: Anticlockwise round one cell, the area is negative
      Given the outline:
        """
        (2, 1) (2, 2) (3, 2) (3, 1) (2, 1)
        """
      Then the outline's signed area is -1

    Example: An outline that never moves has no area
      Given the outline:
        """
        (2, 2)
        """
      Then the outline's signed area is 0

  Rule: Clockwise, the outline runs inside the loop, and its area is the answer

    Example: Clockwise, the square loop encloses one cell
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop's outline has a signed area of 1
      And by Green's theorem the loop encloses 1 cell

    Example: Clockwise, the smallest loop has an area of zero
      Given the maze:
        """
        ....
        .FS.
        .LJ.
        ....
        """
      When the walker goes round the loop, leaving S to the south
      Then the loop's outline has a signed area of 0
      And by Green's theorem the loop encloses 0 cells

  Rule: Anticlockwise, the outline takes in the loop's own cells, so the answer is -area - length

    Example: Anticlockwise, nine cells less the loop's eight leave one
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the walker goes round the loop, leaving S to the west
      Then the loop's outline has a signed area of -9
      And by Green's theorem the loop encloses 1 cell

    Example: Anticlockwise, four cells less the loop's four leave none
      Given the maze:
        """
        ....
        .FS.
        .LJ.
        ....
        """
      When the walker goes round the loop, leaving S to the west
      Then the loop's outline has a signed area of -4
      And by Green's theorem the loop encloses 0 cells

  Rule: The way round decides, and the size of the area does not

    Scenario Outline: Walked <way>, a ring of 24 cells encloses 25
      Given the maze:
        """
        FS----7
        |.....|
        |.....|
        |.....|
        |.....|
        |.....|
        L-----J
        """
      When the walker goes round the loop, leaving S to the <side>
      Then the loop's outline has a signed area of <area>
      And by Green's theorem the loop encloses 25 cells

      Examples:
        | way           | side | area |
        | clockwise     | east | 25   |
        | anticlockwise | west | -49  |

  Rule: Junk, and squeezing between pipes, need no rules of their own

    Scenario Outline: Leaving S to the <side>, a pocket that the outside squeezes into is not counted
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
      Then by Green's theorem the loop encloses 3 cells

      Examples:
        | side  |
        | west  |
        | north |

    Example: Enclosed junk is counted without being looked at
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
      Then the loop runs through the cells marked *:
        """
        F-******LJ
        *****-|***
        *7L**-****
        **********
        **********
        |L*****7-J
        """
      And by Green's theorem the loop encloses 5 cells
