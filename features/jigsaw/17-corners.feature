Feature: Corner detection
  Part 1 needs only the corners, and they can be found without laying a tile.
  Two tiles are neighbours when they can share an edge, and a tile's place in
  the jigsaw decides how many neighbours it has.

  The worked jigsaw is the one with nine tiles that runs through this track. It
  ends up like this:

  1951  2311  3079
  2729  1427  1867
  2971  3301  1213

  In its table, "710 or 397" is an edge's hash forwards, and backwards.

  Background:
    Given the worked jigsaw, whose edges read:
      | tile | top        | right      | bottom     | left        |
      | 1951 | 710 or 397 | 498 or 318 | 564 or 177 | 841 or 587  |
      | 2311 | 210 or 300 | 49 or 560  | 231 or 924 | 498 or 318  |
      | 3079 | 756 or 189 | 265 or 578 | 11 or 832  | 560 or 49   |
      | 2729 | 417 or 534 | 576 or 9   | 710 or 397 | 271 or 962  |
      | 1427 | 554 or 337 | 130 or 260 | 210 or 300 | 576 or 9    |
      | 1867 | 689 or 565 | 716 or 205 | 260 or 130 | 832 or 11   |
      | 2971 | 212 or 172 | 80 or 40   | 534 or 417 | 369 or 570  |
      | 3301 | 337 or 554 | 570 or 369 | 56 or 112  | 244 or 188  |
      | 1213 | 188 or 244 | 205 or 716 | 533 or 673 | 447 or 1014 |

  Rule: Two neighbours make a corner, three a border tile, four an interior tile

    Example: Tile 1951 has two neighbours, so it is a corner
      Then tile 1951 has the neighbours 2311 and 2729
      And tile 1951 is a corner tile

    Example: Tile 2311 has three neighbours, so it is a border tile
      Then tile 2311 has the neighbours 1427, 1951 and 3079
      And tile 2311 is a border tile

    Example: Tile 1427 has four neighbours, so it is an interior tile
      Then tile 1427 has the neighbours 1867, 2311, 2729 and 3301
      And tile 1427 is an interior tile

    Example: A tile with one neighbour has no role
      Given the jigsaw has lost the tile 2311
      Then tile 1951 has the neighbour 2729
      And tile 1951 has no role

    Example: A tile with five neighbours has no role
      Given an extra tile 4001 that is a copy of tile 2311
      Then tile 1427 has the neighbours 1867, 2311, 2729, 3301 and 4001
      And tile 1427 has no role

  Rule: A jigsaw has four corners

    Example: The worked jigsaw has the corners 1213, 1951, 2971 and 3079
      Then the corner tiles are 1213, 1951, 2971 and 3079

    Example: A jigsaw that is not square has four corners too
      Given the jigsaw has lost the tiles 2971, 3301 and 1213
      Then the corner tiles are 1867, 1951, 2729 and 3079

  Rule: An outer edge is one that no other tile can show

    Example: An edge that only tile 1951 can show is an outer edge
      Then the hash 564 is an outer edge

    Example: An edge that tiles 1951 and 2311 can both show is not an outer edge
      Then the hash 498 is not an outer edge

    Example: An edge that three tiles can show is not an outer edge
      Given an extra tile 4001 that is a copy of tile 2311
      Then the hash 498 is not an outer edge

    Example: A corner has two outer edges, each read both ways
      Then the outer edges of tile 1951 are 177, 564, 587 and 841

    Example: A border tile has one outer edge, and an interior tile none
      Then the outer edges of tile 2311 are 231 and 924
      And tile 1427 has no outer edges

  Rule: Part 1 is the product of the corners' ids

    Example: The corners of the worked jigsaw multiply to 21648629654167
      They are 1213, 1951, 2971 and 3079.

      Then the corner tiles have the product 21648629654167

    Example: A product past 2^53 is exact
      Then corner tiles with the ids 9901, 9923, 9949 and 9973 have the product 9748264441036871
