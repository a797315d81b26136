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

  Rule: A pipe is open on the two sides that it joins, and closed on the others

    Example: An L is open to the east and the north
      Then an "L" pipe is open to the east
      And an "L" pipe is open to the north

    Example: An L is closed to the west and the south
      Then an "L" pipe is closed to the west
      And an "L" pipe is closed to the south

    Example: A 7 is open to the west and the south
      Then a "7" pipe is open to the west
      And a "7" pipe is open to the south

    Example: A 7 is closed to the east and the north
      Then a "7" pipe is closed to the east
      And a "7" pipe is closed to the north

  Rule: What goes in at one end comes out at the other

    Example: A 7 leads from west to south
      Given a "7" pipe
      When water flows in on its west side
      Then the water flows out on its south side

    Example: A pipe works in both directions
      Given a "7" pipe
      When water flows in on its south side
      Then the water flows out on its west side

    Example: A closed side has no other end
      Given a "7" pipe
      When water flows in on its north side
      Then no water flows out

    @typescript
    Scenario Outline: East is a way <way> like any other, though its number is 0
      Given an "F" pipe
      When water flows in on its <entry> side
      Then the water flows out on its <exit> side

      Examples:
        | way | entry | exit  |
        | out | south | east  |
        | in  | east  | south |

  Rule: Two different sides name exactly one pipe

    Example: East and north make an L
      Then the pipe that joins east and north is "L"

    Example: Two sides name the same pipe in either order
      Then the pipe that joins north and east is "L"
      And the pipe that joins west and east is "-"

    Example: No pipe joins a side to itself
      Then no pipe joins north and north
