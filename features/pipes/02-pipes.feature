Feature: Pipes
  A pipe has two openings, each on one side of its cell. Four sides make six
  pairs, so there are six pipes: two straights and four bends. Each symbol looks
  like its pipe. An L has one arm up and one to the right, so it joins north and
  east.

  Rule: Each pipe joins two sides of its cell

    Example: A dash joins east and west
      Then a "-" pipe joins east and west

    Example: A bar joins north and south
      Then a "|" pipe joins north and south

    Scenario Outline: The bend <pipe> joins <sides>
      Then a "<pipe>" pipe joins <sides>

      Examples:
        | pipe | sides          |
        | L    | east and north |
        | J    | north and west |
        | 7    | west and south |
        | F    | east and south |

  Rule: A pipe is open on those two sides, and closed on the others

    Example: An L is open at both its ends
      Then an "L" pipe is open to the east
      And an "L" pipe is open to the north

    Example: An L is closed on the other two sides
      Then an "L" pipe is closed to the west
      And an "L" pipe is closed to the south

    Example: A 7 is open where the L is closed
      Then a "7" pipe is open to the west
      And a "7" pipe is open to the south

    Example: A 7 is closed where the L is open
      Then a "7" pipe is closed to the east
      And a "7" pipe is closed to the north

  Rule: What goes in at one end comes out at the other

    Example: A 7 leads from west to south
      Then a "7" pipe leads from its west side to its south side

    Example: A pipe works in both directions
      Then a "7" pipe leads from its south side to its west side

    Example: A closed side has no other end
      Then a "7" pipe leads nowhere from its north side

    Example: East is an end like any other, though its number is 0
      Then an "F" pipe leads from its south side to its east side
      And an "F" pipe leads from its east side to its south side

  Rule: Two different sides name exactly one pipe

    Example: East and north make an L
      Then the pipe that joins east and north is "L"

    Example: The order of the two sides does not matter
      Then the pipe that joins north and east is "L"
      And the pipe that joins west and east is "-"

    Example: No pipe joins a side to itself
      Then no pipe joins north and north
