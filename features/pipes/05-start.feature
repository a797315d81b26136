Feature: The pipe under S
  The S hides a pipe, and its four neighbours are the evidence. A neighbour
  points at S if it is a pipe with an opening on the side that faces S. A pipe
  is a candidate for S if both its ends would meet such a neighbour.

  Usually two neighbours point at S, and that settles it. When junk points at S
  too, several pipes remain, and only a walk can choose between them.

  Rule: Only a pipe that can be seen is evidence

    Example: A pipe shows as itself
      Given the maze:
        """
        S-7
        |.|
        L-J
        """
      Then the pipe that shows at (2, 0) is "7"

    Example: Ground and the S show no pipe
      Given the maze:
        """
        S-7
        |.|
        L-J
        """
      Then no pipe shows at (1, 1)
      And no pipe shows at (0, 0)

    Scenario Outline: No pipe shows beyond the <edge> edge
      Given the maze:
        """
        S-7
        |.|
        L-J
        """
      Then no pipe shows at <position>

      Examples:
        | edge  | position |
        | west  | (-1, 1)  |
        | north | (1, -1)  |
        | east  | (3, 1)   |
        | south | (1, 3)   |

    Example: A wide maze reaches farther east than south
      Given the maze:
        """
        S--7
        L--J
        """
      Then the pipe that shows at (3, 1) is "J"
      But no pipe shows at (1, 2)

  Rule: A neighbour points at S if it is open on the side that faces S

    Example: Two straights point at S
      Given the maze:
        """
        ...
        .S-
        .|.
        """
      Then a pipe points at S from the east and south

    Example: Pipes that run past S do not point at it
      Given the maze:
        """
        .-.
        |S|
        .-.
        """
      Then no pipe points at S

    Example: A bend points at S with one of its ends, or not at all
      Given the maze:
        """
        .7.
        JSJ
        .7.
        """
      Then a pipe points at S from the north and east

  Rule: Two neighbours that point at S settle its pipe

    Example: S hides an F
      Given the maze:
        """
        ...
        .S7
        .LJ
        """
      Then the pipe under S could be "F"

    Example: S hides a 7
      Given the maze:
        """
        ...
        FS.
        LJ.
        """
      Then the pipe under S could be "7"

    Example: S hides an L
      Given the maze:
        """
        .F7
        .SJ
        ...
        """
      Then the pipe under S could be "L"

    Example: S hides a J
      Given the maze:
        """
        F7.
        LS.
        ...
        """
      Then the pipe under S could be "J"

    Example: S hides a bar
      Given the maze:
        """
        .F7
        .S|
        .LJ
        """
      Then the pipe under S could be "|"

    Example: S hides a dash
      Given the maze:
        """
        ...
        FS7
        L-J
        """
      Then the pipe under S could be "-"

  Rule: S may lie at the edge of the maze, which does not wrap round

    Example: S on the north border has no neighbour to the north
      Given the maze:
        """
        FS7
        L-J
        .|.
        """
      Then the pipe under S could be "-"

    Example: S on the south border has no neighbour to the south
      Given the maze:
        """
        .|.
        F-7
        LSJ
        """
      Then the pipe under S could be "-"

    Example: S on the west border has no neighbour to the west
      Given the maze:
        """
        F7.
        S|-
        LJ.
        """
      Then the pipe under S could be "|"

    Example: S on the east border has no neighbour to the east
      Given the maze:
        """
        .F7
        -|S
        .LJ
        """
      Then the pipe under S could be "|"

    Example: S in the top left corner hides an F
      Given the maze:
        """
        S7
        LJ
        """
      Then the pipe under S could be "F"

    Example: S in the top right corner hides a 7
      Given the maze:
        """
        FS
        LJ
        """
      Then the pipe under S could be "7"

    Example: S in the bottom left corner hides an L
      Given the maze:
        """
        F7
        SJ
        """
      Then the pipe under S could be "L"

    Example: S in the bottom right corner hides a J
      Given the maze:
        """
        F7
        LS
        """
      Then the pipe under S could be "J"

  Rule: When more than two neighbours point at S, every pair of them gives a candidate

    Example: Three neighbours leave three candidates
      Given the maze:
        """
        ...
        -S7
        .LJ
        """
      Then the pipe under S could be "-", "7" or "F"

    Example: Four neighbours leave all six candidates
      Given the maze:
        """
        .|.
        -S7
        .LJ
        """
      Then the pipe under S could be "-", "|", "L", "J", "7" or "F"

  Rule: When fewer than two neighbours point at S, there is no candidate

    Example: One neighbour leaves no candidate
      Given the maze:
        """
        ...
        .S-
        ...
        """
      Then no pipe could lie under S
