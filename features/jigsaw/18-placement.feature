Feature: Placement
  Tiles go down in reading order, so a place touches at most two laid tiles:
  one above it and one on its left. They decide how the next tile must lie.

  The worked jigsaw is the one with nine tiles that runs through this track. It
  ends up like this:

  1951 FlipVertical   2311 FlipVertical     3079 NoOp
  2729 FlipVertical   1427 FlipVertical     1867 Clockwise90
  2971 Clockwise180   3301 FlipHorizontal   1213 Clockwise270

  It is laid tile by tile, starting from the corner at the top left.
  "Under FlipVertical" means after that transform. An edge faces outwards if no
  other tile can show it, forwards or backwards.

  Background:
    Given the worked jigsaw, whose tiles can show these edges:
      | tile | orientation    | top | right | bottom | left |
      | 1951 | FlipVertical   | 564 | 318   | 710    | 587  |
      | 2311 | FlipVertical   | 231 | 560   | 210    | 318  |
      | 3079 | NoOp           | 756 | 265   | 11     | 560  |
      | 2729 | FlipVertical   | 710 | 9     | 417    | 962  |
      | 1427 | FlipVertical   | 210 | 260   | 554    | 9    |
      | 1867 | Clockwise90    | 11  | 689   | 205    | 260  |
      | 2971 | Clockwise180   | 417 | 570   | 172    | 40   |
      | 3301 | FlipHorizontal | 554 | 244   | 112    | 570  |
      | 1213 | Clockwise270   | 205 | 673   | 447    | 244  |
      | 1951 | Clockwise90    | 587 | 710   | 318    | 564  |
      | 2311 | Clockwise90    | 318 | 210   | 560    | 231  |
      | 2729 | Clockwise90    | 962 | 417   | 9      | 710  |
      | 1427 | Clockwise90    | 9   | 554   | 260    | 210  |

  Rule: At the top left, the top and left edges both face outwards

    Example: A corner fits the top left in exactly two ways
      Its outer edges are 177, 564, 587 and 841.

      Given the top left place of the jigsaw
      When tile 1951 is tried there
      Then it fits only like this:
        | orientation  | top | left |
        | FlipVertical | 564 | 587  |
        | Clockwise90  | 587 | 564  |

    Example: A tile with one outer edge does not fit the top left
      Given the top left place of the jigsaw
      When tile 2311 is tried there
      Then it does not fit

  Rule: In the top row, a tile meets the one on its left, and its top faces outwards

    Example: Tile 2311 goes to the right of the flipped corner
      Given the place has tile 1951 on its left, under FlipVertical
      When tile 2311 is tried there
      Then it fits only like this:
        | orientation  | top | left |
        | FlipVertical | 231 | 318  |

    Example: Tile 2729 does not go to the right of the flipped corner
      Given the place has tile 1951 on its left, under FlipVertical
      When tile 2729 is tried there
      Then it does not fit

    Example: Tile 3079 ends the top row just as it lies
      Given the place has tile 2311 on its left, under FlipVertical
      When tile 3079 is tried there
      Then it fits only like this:
        | orientation | top | left |
        | NoOp        | 756 | 560  |

    Example: An interior tile is not in the top row, though its left edge fits
      Given the place has tile 2729 on its left, under FlipVertical
      When tile 1427 is tried there
      Then it does not fit

  Rule: In the first column, a tile meets the one above, and its left faces outwards

    Example: Tile 2729 goes below the flipped corner
      Given the place has tile 1951 above it, under FlipVertical
      When tile 2729 is tried there
      Then it fits only like this:
        | orientation  | top | left |
        | FlipVertical | 710 | 962  |

    Example: Tile 2971 ends the first column
      Given the place has tile 2729 above it, under FlipVertical
      When tile 2971 is tried there
      Then it fits only like this:
        | orientation  | top | left |
        | Clockwise180 | 417 | 40   |

    Example: An interior tile is not in the first column, though its top edge fits
      Given the place has tile 2311 above it, under FlipVertical
      When tile 1427 is tried there
      Then it does not fit

  Rule: Anywhere else, a tile meets both the one above and the one on its left

    Example: The centre needs top 210 and left 9
      Given the place has tile 2729 on its left, under FlipVertical
      And the place has tile 2311 above it, under FlipVertical
      When tile 1427 is tried there
      Then it fits only like this:
        | orientation  | top | left |
        | FlipVertical | 210 | 9    |

    Example: Meeting only the tile on the left is not enough
      Given the place has tile 2729 on its left, under FlipVertical
      And the place has tile 3079 above it, under NoOp
      When tile 1427 is tried there
      Then it does not fit

    Example: Meeting only the tile above is not enough
      Given the place has tile 2971 on its left, under Clockwise180
      And the place has tile 2311 above it, under FlipVertical
      When tile 1427 is tried there
      Then it does not fit

  Rule: Nothing decides between the corner's two ways
    It is tempting to look to the neighbours' outer edges for the right way.
    That is a dead end: under Clockwise90 they face outwards just as well, because
    the whole jigsaw is mirrored, with rows for columns.

    Example: Tile 2729 goes to the right of the turned corner
      Given the place has tile 1951 on its left, under Clockwise90
      When tile 2729 is tried there
      Then it fits only like this:
        | orientation | top | left |
        | Clockwise90 | 962 | 710  |

    Example: Tile 2311 goes below the turned corner
      Given the place has tile 1951 above it, under Clockwise90
      When tile 2311 is tried there
      Then it fits only like this:
        | orientation | top | left |
        | Clockwise90 | 318 | 231  |

    Example: The mirrored centre needs top 9 and left 210
      Given the place has tile 2311 on its left, under Clockwise90
      And the place has tile 2729 above it, under Clockwise90
      When tile 1427 is tried there
      Then it fits only like this:
        | orientation | top | left |
        | Clockwise90 | 9   | 210  |

  Rule: The four cases are one rule
    The top edge meets the tile above, or faces outwards if there is none. The
    left edge meets the tile on the left, or faces outwards if there is none.
    If your code has four branches, now is the time to make them two.

    Example: Tile 1213 goes in the last place, below 1867 and beside 3301
      Given the place has tile 3301 on its left, under FlipHorizontal
      And the place has tile 1867 above it, under Clockwise90
      When tile 1213 is tried there
      Then it fits only like this:
        | orientation  | top | left |
        | Clockwise270 | 205 | 244  |
