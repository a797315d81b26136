Feature: Matching tiles
  Two tiles fit when the edges that touch have the same hash. Two tiles are
  neighbours when they could be made to fit, by turning and flipping them.

  The worked jigsaw (its tiles are in features/jigsaw/worked-jigsaw.txt) ends up
  like this:

  1951  2311  3079
  2729  1427  1867
  2971  3301  1213

  Rule: As they lie, tiles fit where the edges that touch are equal

    Example: Side by side, a right edge meets a left edge
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##.#.#    #.#...
        #....#    #.....
        ......    .....#
        #..#..    ......
        #...#.    .....#
        ###.#.    .###..
        """
      Then tile 1 fits on the left of tile 2
      But tile 2 does not fit on the left of tile 1

    Example: One above the other, a bottom edge meets a top edge
      Given the tiles:
        """
        Tile 1:
        ##.#.#
        #....#
        ......
        #..#..
        #...#.
        ###.#.

        Tile 2:
        ###.#.
        .....#
        ......
        #..##.
        ...#..
        .#.##.
        """
      Then tile 1 fits above tile 2
      But tile 2 does not fit above tile 1

    Example: An edge that is upside down does not fit as it lies
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##.#.#    .###..
        #....#    .....#
        ......    ......
        #..#..    .....#
        #...#.    #.....
        ###.#.    #.#...
        """
      Then tile 1 does not fit on the left of tile 2

    Example: Nor does an edge that is back to front
      Given the tiles:
        """
        Tile 1:
        ...
        ...
        ##.

        Tile 2:
        .##
        ...
        ...
        """
      Then tile 1 does not fit above tile 2

  Rule: A tile can show each of its edges forwards and backwards

    Example: Four edges make eight hashes
      Given the tile:
        """
        Tile 1951:
        #.##...##.
        #.####...#
        .....#..##
        #...######
        .##.#....#
        .###.#####
        ###.##.##.
        .###....#.
        ..#.#..#.#
        #...##.#..
        """
      Then tile 1951 can show the hashes 177, 318, 397, 498, 564, 587, 710 and 841

    Example: A palindrome makes only one
      The top edge reads 30 from either end.

      Given the tile:
        """
        Tile 1:
        .####.
        #.....
        ...#.#
        #.....
        ......
        ..####
        """
      Then tile 1 can show the hashes 9, 10, 15, 20, 30, 36 and 60

    Example: Two edges that are alike make the same hashes
      Given the tile:
        """
        Tile 1:
        ##.
        #..
        ...
        """
      Then tile 1 can show the hashes 0, 3 and 6

  Rule: The edge index lists, under each hash, the tiles that can show it

    Example: A shared edge has two tiles, whichever way it is read
      Given the worked jigsaw
      Then the edge index lists the tiles 1951 and 2311 under the hash 498
      And the edge index lists the tiles 1951 and 2311 under the hash 318
      And the edge index lists the tile 1951 under the hash 564

    Example: A tile is listed once under a palindrome
      Given the tile:
        """
        Tile 1:
        .####.
        #.....
        ...#.#
        #.....
        ......
        ..####
        """
      Then the edge index lists the tile 1 under the hash 30

  Rule: Neighbours are other tiles that can share an edge

    Example: A tile is not its own neighbour
      Given the tile:
        """
        Tile 1:
        ##.#.#
        #....#
        ......
        #..#..
        #...#.
        ###.#.
        """
      Then tile 1 has no neighbours

    Example: A tile that has to be flipped is still a neighbour, once
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        ##.#.#    .###..    .###..
        #....#    .....#    #...##
        ......    ......    ......
        #..#..    .....#    .#..##
        #...#.    #.....    ......
        ###.#.    #.#...    .##..#
        """
      Then tile 1 has the neighbour 2
      And tile 2 has the neighbours 1 and 3

    Example: An edge that three tiles share gives each two neighbours
      The right edge of tile 1 is the left edge of both the others.

      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        ##.#.#    #.#...    #..###
        #....#    #.....    #....#
        ......    .....#    .....#
        #..#..    ......    .....#
        #...#.    .....#    ......
        ###.#.    .###..    .#..##
        """
      Then the edge index lists the tiles 1, 2 and 3 under the hash 48
      And tile 1 has the neighbours 2 and 3

    Example: Neighbours in the worked jigsaw
      Given the worked jigsaw
      Then tile 1951 has the neighbours 2311 and 2729
      And tile 1427 has the neighbours 1867, 2311, 2729 and 3301
