Feature: The outline
  The loop runs through the middles of its cells, so its own area is made of
  halves and quarters of cells. To count whole cells we need a line that runs
  between them.

  The corners of the cells form a second grid, the dual grid, half a cell off
  the first. Corner (x, y) is the top left corner of cell (x, y). A tracer moves
  on these corners and keeps to the walker's right, like a hand on the wall.
  The corners that it passes are the loop's outline.

  Rule: As the walker comes into a cell, the tracer is at the near corner on its right

    Example: Heading south, the tracer is at the cell's top left corner
      Given a walker at (2, 5) heading south
      Then the walker's tracer is at corner (2, 5)

    Scenario Outline: Heading <heading>, the tracer is at the cell's <which> corner
      Given a walker at (2, 5) heading <heading>
      Then the walker's tracer is at corner <corner>

      Examples:
        | heading | which        | corner |
        | east    | bottom left  | (2, 6) |
        | north   | bottom right | (3, 6) |
        | west    | top right    | (3, 5) |

  Rule: The tracer has less far to go on the inside of a bend, and farther on the outside

    Example: Going straight moves the tracer once
      Given a walker heading east
      When the walker passes through a cell, going straight
      Then the tracer moves east

    Example: A right turn does not move the tracer
      Given a walker heading east
      When the walker passes through a cell, going right
      Then the tracer does not move

    Example: A left turn moves the tracer twice, by the old heading and then the new
      Given a walker heading east
      When the walker passes through a cell, going left
      Then the tracer moves east then north

    Scenario Outline: Heading south and going <turn>, the tracer <moves>
      Given a walker heading south
      When the walker passes through a cell, going <turn>
      Then the tracer <moves>

      Examples:
        | turn     | moves                 |
        | straight | moves south           |
        | right    | does not move         |
        | left     | moves south then east |

  Rule: The outline starts beside S, gains a corner with each move, and closes

    Example: With only right turns, the tracer never leaves its first corner
      Given the maze:
        """
        ....
        .FS.
        .LJ.
        ....
        """
      When the walker goes round the loop, leaving S to the south
      Then the loop's outline is:
        """
        (2, 2)
        """

    Example: Clockwise, the outline runs round the inside
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop's outline is:
        """
        (2, 2) (3, 2) (3, 3) (2, 3) (2, 2)
        """

    Example: Anticlockwise, the outline runs round the outside
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the walker goes round the loop, leaving S to the west
      Then the loop's outline is:
        """
        (3, 1) (2, 1) (1, 1)
        (1, 2) (1, 3) (1, 4)
        (2, 4) (3, 4) (4, 4)
        (4, 3) (4, 2) (4, 1)
        (3, 1)
        """

    Example: Between pipes that lie side by side, the tracer goes out and comes back
      Given the maze:
        """
        S--7
        L--J
        """
      When the walker goes round the loop, leaving S to the east
      Then the loop's outline is:
        """
        (1, 1) (2, 1) (3, 1) (2, 1) (1, 1)
        """
