Feature: Turn classification
  A walker sees a pipe differently from a map reader. To the walker it is a left
  turn, a right turn, a way straight on, or a wall, and which of these it is
  depends on the walker's heading.

  A walker heading east comes into a cell by its west side. If the pipe is open
  there, the walker leaves by its other end. Six pipes and four headings make
  24 pairs, and all of them are here.

  Rule: A straight pipe keeps your heading

    Scenario Outline: Heading <heading> along a <pipe> is straight on
      Given a walker heading <heading>
      When the walker enters a "<pipe>" pipe
      Then the walker carries straight on
      And leaves heading <heading>

      Examples:
        | heading | pipe |
        | east    | -    |
        | west    | -    |
        | north   | \|   |
        | south   | \|   |

  Rule: A bend turns you left or right, depending on the end you enter by

    Example: Heading east into a 7 is a right turn
      Given a walker heading east
      When the walker enters a "7" pipe
      Then the walker turns right
      And leaves heading south

    Example: Heading north into a 7 is a left turn
      Given a walker heading north
      When the walker enters a "7" pipe
      Then the walker turns left
      And leaves heading west

    Scenario Outline: Heading <heading> into <pipe> is a <turn> turn
      Given a walker heading <heading>
      When the walker enters a "<pipe>" pipe
      Then the walker turns <turn>
      And leaves heading <after>

      Examples:
        | heading | pipe | turn  | after |
        | south   | J    | right | west  |
        | east    | J    | left  | north |
        | west    | L    | right | north |
        | west    | F    | left  | south |

    Scenario Outline: Heading <heading> into <pipe> leads out to the east
      Given a walker heading <heading>
      When the walker enters a "<pipe>" pipe
      Then the walker turns <turn>
      And leaves heading east

      Examples:
        | heading | pipe | turn  |
        | north   | F    | right |
        | south   | L    | left  |

  Rule: A pipe blocks you if it is closed on the side you come to

    Scenario Outline: Heading <heading> into the side of a <pipe> is blocked
      Given a walker heading <heading>
      When the walker enters a "<pipe>" pipe
      Then the walker is blocked

      Examples:
        | heading | pipe |
        | north   | -    |
        | south   | -    |
        | east    | \|   |
        | west    | \|   |

    Scenario Outline: Heading <heading> into the back of <pipe> is blocked
      Given a walker heading <heading>
      When the walker enters a "<pipe>" pipe
      Then the walker is blocked

      Examples:
        | heading | pipe |
        | east    | L    |
        | north   | L    |
        | north   | J    |
        | west    | J    |
        | west    | 7    |
        | south   | 7    |
        | east    | F    |
        | south   | F    |
