Feature: Which way round
  A walker who goes once round a loop ends up facing the way it began, having
  turned round exactly once. That is four quarter turns: every other turn is
  cancelled by one to the opposite side.

  The winding of a loop is its right turns minus its left turns. It is 4 if the
  walker goes clockwise on the screen, and -4 if not. A clockwise walker has the
  inside of the loop on its right.

  Rule: The winding is right turns minus left turns

    Example: Four right turns make a winding of 4
      Given the maze:
        """
        FS7
        L-J
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop's winding is 4

    Example: Four left turns make a winding of -4
      Given the maze:
        """
        FS7
        L-J
        """
      When the walker goes round the loop, leaving S to the west
      Then the loop's winding is -4

    Example: A dent adds a left turn, and a right turn that cancels it
      Given the maze:
        """
        FS7..
        |.|..
        |.L-7
        |...|
        L---J
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop's winding is 4

    Example: The turn hidden under S counts towards the winding
      Given the maze:
        """
        S7
        LJ
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop's winding is 4

  Rule: A positive winding means clockwise

    Example: East along the top is clockwise
      Given the maze:
        """
        FS7
        L-J
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop runs clockwise

    Example: East along the bottom is anticlockwise
      Given the maze:
        """
        F-7
        LSJ
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop runs anticlockwise

    Example: A clockwise walk may begin with left turns
      Given the maze:
        """
        F7.F7
        ||.||
        |S-J|
        L---J
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop runs clockwise

  Rule: Walking backwards swaps left and right, and so flips the sign

    Example: Walked backwards, a winding of 4 becomes -4
      Given the maze:
        """
        FS7..
        |.|..
        |.L-7
        |...|
        L---J
        """
      When the walker goes round the loop, leaving S to the east
      And the loop is walked backwards
      Then the loop's winding is -4
      And the loop runs anticlockwise

    Example: A backwards walk begins at S, and visits the other cells in reverse order
      Given the maze:
        """
        S-7
        L-J
        """
      When the walker goes round the loop, leaving S to the east
      And the loop is walked backwards
      Then the loop visits these cells in order:
        """
        (0, 0) (0, 1) (1, 1) (2, 1) (2, 0) (1, 0)
        """

    Example: A backwards walk comes into each cell by the old way out
      Given the maze:
        """
        S-7
        L-J
        """
      When the walker goes round the loop, leaving S to the east
      And the loop is walked backwards
      Then the loop is:
        | cell   | heading | turn     |
        | (0, 0) | west    | left     |
        | (0, 1) | south   | left     |
        | (1, 1) | east    | straight |
        | (2, 1) | east    | left     |
        | (2, 0) | north   | left     |
        | (1, 0) | west    | straight |
