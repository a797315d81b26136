Feature: More of the customer's route cards

  Example: From the bottom right, clockwise leads west
    Given the maze:
      """
      F-7
      |.|
      L-S
      """
    When the loop is traced
    Then routeCard gives the customer "2 west, 2 north, 2 east, 2 south"

  Example: S is in the middle of an upright stretch
    Given the maze:
      """
      F7
      S|
      ||
      LJ
      """
    When the loop is traced
    Then routeCard gives the customer "1 north, 1 east, 3 south, 1 west, 2 north"

  Example: A stretch may be ten moves or more
    Given the maze:
      """
      S----------7
      L----------J
      """
    When the loop is traced
    Then routeCard gives the customer "11 east, 1 south, 11 west, 1 north"

  Example: Junk beside the loop is not on the card
    Given the maze:
      """
      S7F7|
      |LJ|-
      L--J7
      """
    When the loop is traced
    Then routeCard gives the customer "1 east, 1 south, 1 east, 1 north, 1 east, 2 south, 3 west, 2 north"
