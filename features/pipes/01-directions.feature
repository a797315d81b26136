Feature: Direction algebra
  A walker in the maze faces east, north, west or south. Number them 0, 1, 2
  and 3 in that order, anticlockwise, and turning becomes arithmetic: a left
  turn adds one, a right turn takes one away, and the count wraps round like a
  clock with four hours.

  Rule: A left turn is a quarter turn anticlockwise

    Example: Left of east is north
      Given a walker heading east
      Then north is on the walker's left

    Scenario Outline: Left of <heading> is <left>
      Given a walker heading <heading>
      Then <left> is on the walker's left

      Examples:
        | heading | left  |
        | north   | west  |
        | west    | south |

    Example: Left of south wraps round to east
      Given a walker heading south
      Then east is on the walker's left

  Rule: A right turn is a quarter turn clockwise

    Example: Right of north is east
      Given a walker heading north
      Then east is on the walker's right

    Example: Right of east wraps round to south
      Given a walker heading east
      Then south is on the walker's right

  Rule: The opposite direction is half a turn away

    Scenario Outline: The opposite of <heading> is <behind>
      Given a walker heading <heading>
      Then <behind> is behind the walker

      Examples:
        | heading | behind |
        | east    | west   |
        | south   | north  |

  Rule: A turn is left, right or straight on

    Example: Going straight from west leaves the walker heading west
      Given a walker heading west
      Then going straight leads west

    Scenario Outline: Going <turn> from <heading> leaves the walker heading <after>
      Given a walker heading <heading>
      When the walker goes <turn>
      Then the walker is heading <after>

      Examples:
        | heading | turn  | after |
        | west    | left  | south |
        | west    | right | north |
        | east    | right | south |

  Rule: A move goes one cell; x grows east and y grows south

    Scenario Outline: Moving <heading> from (2, 5) leads to <to>
      Given a walker at (2, 5) heading <heading>
      When the walker moves
      Then the walker is at <to>

      Examples:
        | heading | to     |
        | east    | (3, 5) |
        | west    | (1, 5) |
        | south   | (2, 6) |
        | north   | (2, 4) |
