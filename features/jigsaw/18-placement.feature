Feature: Placement
  Tiles go down in reading order, so a place is hemmed in by at most two tiles:
  one above it and one on its left. They decide how the next tile must lie.

  The worked jigsaw (its tiles are in features/jigsaw/worked-jigsaw.txt) ends up
  like this:

  1951 FlipVertical   2311 FlipVertical     3079 NoOp
  2729 FlipVertical   1427 FlipVertical     1867 Clockwise90
  2971 Clockwise180   3301 FlipHorizontal   1213 Clockwise270

  It is laid tile by tile, starting from the corner at the top left.
  "Under FlipVertical" means after that transform.

  Background:
    Given the worked jigsaw

  Rule: At the top left, the top and left edges both face outwards

    Example: A corner fits in exactly two ways
      Its outer edges are 177, 564, 587 and 841.

      Given the top left place of the jigsaw
      Then tile 1951 fits there only under FlipVertical and under Clockwise90

    Example: A tile with one outer edge does not fit
      Given the top left place of the jigsaw
      Then tile 2311 does not fit there

  Rule: In the top row, a tile meets the one on its left, and its top faces outwards

    Example: Tile 2311 goes to the right of the flipped corner
      Given a place with tile 1951 on its left, under FlipVertical
      Then tile 2311 fits there only under FlipVertical
      And tile 2311 under FlipVertical has the top edge 231
      But tile 2729 does not fit there

    Example: Tile 3079 ends the top row just as it lies
      Given a place with tile 2311 on its left, under FlipVertical
      Then tile 3079 fits there only under NoOp

    Example: An interior tile is not in the top row, though its left edge fits
      Given a place with tile 2729 on its left, under FlipVertical
      Then tile 1427 does not fit there

  Rule: In the first column, a tile meets the one above, and its left faces outwards

    Example: Tile 2729 goes below the flipped corner
      Given a place with tile 1951 above it, under FlipVertical
      Then tile 2729 fits there only under FlipVertical
      And tile 2729 under FlipVertical has the left edge 962

    Example: Tile 2971 ends the first column
      Given a place with tile 2729 above it, under FlipVertical
      Then tile 2971 fits there only under Clockwise180

    Example: An interior tile is not in the first column, though its top edge fits
      Given a place with tile 2311 above it, under FlipVertical
      Then tile 1427 does not fit there

  Rule: Anywhere else, a tile meets both the one above and the one on its left

    Example: The centre needs top 210 and left 9
      Given a place with tile 2729 on its left, under FlipVertical
      And the place also has tile 2311 above it, under FlipVertical
      Then tile 1427 fits there only under FlipVertical
      And tile 1427 under FlipVertical has the top edge 210
      And tile 1427 under FlipVertical has the left edge 9

    Example: Meeting only the tile on the left is not enough
      Given a place with tile 2729 on its left, under FlipVertical
      And the place also has tile 3079 above it, under NoOp
      Then tile 1427 does not fit there

    Example: Meeting only the tile above is not enough
      Given a place with tile 2971 on its left, under Clockwise180
      And the place also has tile 2311 above it, under FlipVertical
      Then tile 1427 does not fit there

  Rule: Nothing decides between the corner's two ways
    It is tempting to look to the neighbours' outer edges for the right way.
    That is a dead end: under Clockwise90 they face outwards just as well, for
    the whole jigsaw is mirrored, with rows for columns.

    Example: Tile 2729 goes to the right of the turned corner
      Given a place with tile 1951 on its left, under Clockwise90
      Then tile 2729 fits there only under Clockwise90
      And tile 2729 under Clockwise90 has the top edge 962

    Example: Tile 2311 goes below the turned corner
      Given a place with tile 1951 above it, under Clockwise90
      Then tile 2311 fits there only under Clockwise90
      And tile 2311 under Clockwise90 has the left edge 231

    Example: The mirrored centre needs top 9 and left 210
      Given a place with tile 2311 on its left, under Clockwise90
      And the place also has tile 2729 above it, under Clockwise90
      Then tile 1427 fits there only under Clockwise90
      And tile 1427 under Clockwise90 has the top edge 9
      And tile 1427 under Clockwise90 has the left edge 210

  Rule: The four cases are one rule
    The top edge meets the tile above, or faces outwards if there is none. The
    left edge meets the tile on the left, or faces outwards if there is none.
    If your code has four branches, now is the time to make them two.

    Example: The same rule lays the last tile
      Given a place with tile 3301 on its left, under FlipHorizontal
      And the place also has tile 1867 above it, under Clockwise90
      Then tile 1213 fits there only under Clockwise270
