Feature: More of the customer's turtles

  Example: A turtle fills the whole image
    Given the image:
      """
      ..#..
      #####
      .###.
      #...#
      """
    Then countTurtles gives the customer 1

  Example: A turtle swims south, with waves under its dots
    Given the image:
      """
      .#.#.#
      ..###.
      .#####
      .#.#..
      """
    Then countTurtles gives the customer 1

  Example: One missing foot is no turtle
    Given the image:
      """
      ..#..
      #####
      .###.
      #....
      """
    Then countTurtles gives the customer 0

  Example: Two turtles overlap
    Given the image:
      """
      ..##..
      ######
      .####.
      ##..##
      """
    Then countTurtles gives the customer 2
