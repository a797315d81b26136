Feature: Tracing the loop
  Pipes never fork, so a walker has no choices to make. Each cell on the way is
  a visit: where the walker is, its heading as it comes in, and the turn that it
  makes there. One visit decides the next.

  To find the loop, suppose that S hides one of its candidate pipes, and walk.
  The right candidate brings the walker home, into that pipe's other end.

  Rule: One visit leads to the next

    Example: Going straight leads to the cell ahead
      Given the maze:
        """
        S--7
        |..|
        L--J
        """
      And a visit to (1, 0), heading east and going straight
      When the walker walks on
      Then the next visit is to (2, 0), heading east and going straight

    Scenario Outline: The walk stops at <obstacle>
      Given the maze:
        """
        <row>
        """
      And a visit to (1, 0), heading east and going straight
      When the walker walks on
      Then there is no next visit

      Examples:
        | obstacle      | row |
        | ground        | S-. |
        | the edge      | S-  |
        | the S         | .-S |
        | a closed side | S-L |

    Example: The pipe ahead decides the next turn
      Given the maze:
        """
        S--7
        |..|
        L--J
        """
      And a visit to (2, 0), heading east and going straight
      When the walker walks on
      Then the next visit is to (3, 0), heading east and going right

    Example: The walker turns first, and then moves
      Given the maze:
        """
        S--7
        |..|
        L--J
        """
      And a visit to (3, 0), heading east and going right
      When the walker walks on
      Then the next visit is to (3, 1), heading south and going straight

  Rule: The loop visits each of its cells once, beginning at S

    Example: The loop begins at S
      Given the maze:
        """
        F-7
        L-S
        """
      When the loop is traced
      Then the loop begins at (2, 1)

    Example: The first visit passes through the pipe that S hides
      Given the maze:
        """
        F-7
        L-S
        """
      When the loop is traced
      Then the loop's first visit is one of:
        | cell   | heading | turn  |
        | (2, 1) | south   | right |
        | (2, 1) | east    | left  |

    Example: The start is counted once
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the loop is traced
      Then the loop is 8 cells long

    Example: The visit to S has the heading that comes home, and the hidden turn
      Given the maze:
        """
        S-7
        L-J
        """
      When the loop is traced
      Then the loop, this way round or the other, is:
        | cell   | heading | turn     |
        | (0, 0) | north   | right    |
        | (1, 0) | east    | straight |
        | (2, 0) | east    | right    |
        | (2, 1) | south   | right    |
        | (1, 1) | west    | straight |
        | (0, 1) | west    | right    |

    Example: Junk is left out, even when it makes a ring of its own
      Given the maze:
        """
        F7F-7-
        LJS.|7
        -7L-JL
        """
      When the loop is traced
      Then the loop runs through the cells marked *:
        """
        F7***-
        LJ*.*7
        -7***L
        """

  Rule: Of several candidates for S, the one that closes wins

    Example: Junk that points at S from the west and the north is left out
      Given the maze:
        """
        ..|..
        --S-7
        ..L-J
        """
      When the loop is traced
      Then the loop runs through the cells marked *:
        """
        ..|..
        --***
        ..***
        """

    Example: Junk that points at S from the east and the south is left out
      Given the maze:
        """
        F-7..
        L-S--
        ..|..
        """
      When the loop is traced
      Then the loop runs through the cells marked *:
        """
        ***..
        ***--
        ..|..
        """

    Example: Coming home is not enough, if the candidate is closed on that side
      Given the maze:
        """
        .|.
        FS-
        LJ.
        """
      When the loop is traced
      Then the loop, this way round or the other, is:
        | cell   | heading | turn  |
        | (1, 1) | east    | right |
        | (1, 2) | south   | right |
        | (0, 2) | west    | right |
        | (0, 1) | north   | right |

    Example: Junk that leads farther than the loop is long is left out
      Given the maze:
        """
        F7....
        LS----
        """
      When the loop is traced
      Then the loop is 4 cells long

  Rule: Exactly one loop runs through S

    Example: A gap is refused where the walk breaks off
      Given the maze:
        """
        S---7
        |...|
        L-.-J
        """
      Then tracing the loop is refused, at one of the places marked x:
        """
        S---7
        |...|
        LxxxJ
        """

    Example: A pipe that lies the wrong way breaks the loop
      Given the maze:
        """
        F-|-7
        |...|
        L-S-J
        """
      Then tracing the loop is refused, at one of the places marked x:
        """
        Fxxx7
        |...|
        L-S-J
        """

    Example: Pipes that run off the side are refused at the last pipe
      Given the maze:
        """
        --S--
        """
      Then tracing the loop is refused, at one of the places marked x:
        """
        x-S-x
        """

    Example: Pipes that run off the top and bottom are refused at the last pipe
      Given the maze:
        """
        |
        S
        |
        """
      Then tracing the loop is refused, at one of the places marked x:
        """
        x
        S
        x
        """

    Example: With no pipe to follow, the maze is refused at S
      Given the maze:
        """
        ...
        ..S
        """
      Then tracing the loop is refused, at one of the places marked x:
        """
        ...
        ..x
        """

    Example: A blank line counts towards the line where the loop breaks off
      Given the maze:
        """
        ...

        ..S
        """
      Then tracing the loop is refused, at one of the places marked x:
        """
        ...

        ..x
        """

    Example: Two loops through S are refused
      Given the maze:
        """
        F7.
        LS7
        .LJ
        """
      Then tracing the loop is refused

  Rule: A cell's distance is the shorter of the two ways to it along the loop

    Example: Distances rise on both sides of S until they meet
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the loop is traced
      Then the distances along the loop are:
        """
        . . . . .
        . 1 0 1 .
        . 2 . 2 .
        . 3 4 3 .
        . . . . .
        """

    Example: The farthest cell is half way round
      Given the maze:
        """
        .....
        .FS7.
        .|.|.
        .L-J.
        .....
        """
      When the loop is traced
      Then the loop's farthest cell is 4 moves away

    Example: The farthest cell along the loop may be next to S on the map
      Given the maze:
        """
        F--S--7
        L-----J
        """
      When the loop is traced
      Then the distances along the loop are:
        """
        3 2 1 0 1 2 3
        4 5 6 7 6 5 4
        """
      And the loop's farthest cell is 7 moves away
