Feature: Corner detection
  Part 1 needs only the corners, and they can be found without laying a tile.
  Two tiles are neighbours when they can share an edge, and a tile's place in
  the jigsaw decides how many neighbours it has.

  The worked jigsaw (its tiles are in features/jigsaw/worked-jigsaw.txt) ends up
  like this:

  1951  2311  3079
  2729  1427  1867
  2971  3301  1213

  Rule: Two neighbours make a corner, three a border tile, four an interior tile

    Background:
      Given the worked jigsaw

    Example: Tile 1951 has two neighbours
      Then tile 1951 has the neighbours 2311 and 2729
      And tile 1951 has the role "corner"

    Example: Tile 2311 has three neighbours
      Then tile 2311 has the neighbours 1427, 1951 and 3079
      And tile 2311 has the role "border"

    Example: Tile 1427 has four neighbours
      Then tile 1427 has the role "interior"

    Example: A tile with one neighbour has no role
      Given the jigsaw has lost the tile 2311
      Then tile 1951 has the neighbour 2729
      And tile 1951 has no role

    Example: Nor has a tile with five
      The copy of tile 2311 is a fifth neighbour of the centre.

      Given tile 2311 is copied until there are 10 tiles
      Then tile 1427 has no role

  Rule: A jigsaw has four corners

    Example: The corners of the worked jigsaw
      Given the worked jigsaw
      Then the corner tiles are 1213, 1951, 2971 and 3079

    Example: The corners of a rectangle
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        #...#.    .#....    ...###
        #.#..#    #...##    #..###
        #....#    #....#    #...##
        ###.##    ##....    .....#
        ...#..    ......    ...#.#
        ##...#    #..#.#    #.....

        Tile 4:   Tile 5:   Tile 6:
        ##...#    #..#.#    #.....
        ##....    ....##    #.....
        .#...#    #.##..    ....##
        #..#..    ...#.#    #...##
        ...#..    ...#.#    #....#
        ##.#..    ..#..#    ##.##.
        """
      Then the corner tiles are 1, 3, 4 and 6

  Rule: An outer edge is one that no other tile can show

    Background:
      Given the worked jigsaw

    Example: Only tile 1951 can show 564, but 2311 can show 498 too
      Then the hash 564 is an outer edge
      But the hash 498 is not an outer edge

    Example: An edge that three tiles can show is not outer either
      Given tile 2311 is copied until there are 10 tiles
      Then the hash 498 is not an outer edge

    Example: A corner has two outer edges, each read both ways
      Then the outer edges of tile 1951 are 177, 564, 587 and 841

    Example: A border tile has one outer edge, and an interior tile none
      Then the outer edges of tile 2311 are 231 and 924
      And tile 1427 has no outer edges

  Rule: Part 1 is the product of the corners' ids

    Example: The product for the worked jigsaw
      Then corner tiles with the ids 1213, 1951, 2971 and 3079 have the product 21648629654167

    Example: A product past 2^53 is exact
      Then corner tiles with the ids 9901, 9923, 9949 and 9973 have the product 9748264441036871
