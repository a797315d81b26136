Feature: More of the customer's crossings

  Example: The loop runs through a crossing on each side
    Given the maze:
      """
      SX7
      X.X
      LXJ
      """
    When the maze is solved
    Then part 1, the moves to the farthest cell, is 4
    And part 2, the number of enclosed cells, is 1

  Example: Crossings that the loop does not touch are junk
    Given the maze:
      """
      XS--7
      X|XX|
      XL--J
      """
    When the maze is solved
    Then part 1, the moves to the farthest cell, is 5
    And part 2, the number of enclosed cells, is 2
