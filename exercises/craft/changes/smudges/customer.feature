Feature: More of the customer's smudges

  Example: A smudge on the top border
    Given the jigsaw text:
      """
      Tile 3:
      #~#
      ...
      #..
      """
    Then the jigsaw text is refused at line 2, column 2

  Example: A smudge on the left border
    Given the jigsaw text:
      """
      Tile 3:
      ##.#
      .~..
      ~..#
      #...
      """
    Then the jigsaw text is refused at line 4, column 1
