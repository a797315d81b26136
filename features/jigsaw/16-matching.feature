Feature: Matching tiles
  Two tiles fit when the edges that touch have the same hash. Two tiles are
  neighbours when they could be made to fit, by turning and flipping them.

  The worked jigsaw is the one with nine tiles that runs through this track. In
  its table, "710 or 397" is an edge's hash forwards, and backwards.

  Rule: As they lie, tiles fit where the edges that touch are equal

    Example: Side by side, a right edge meets an equal left edge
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

    Example: Side by side, tiles do not fit if only their far edges are equal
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
      Then tile 2 does not fit on the left of tile 1

    Example: Side by side, an edge that is upside down does not fit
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

    Example: One above the other, a bottom edge meets an equal top edge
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

    Example: One above the other, tiles do not fit if only their far edges are equal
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
      Then tile 2 does not fit above tile 1

    Example: One above the other, an edge that is back to front does not fit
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
      Forwards they are 710, 498, 564 and 841.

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

    Example: A palindrome makes one hash, not two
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

    Example: A tile is listed under an edge, whichever way that is read
      The top edge is 6, and backwards it is 3.

      Given the tile:
        """
        Tile 1:
        ##.
        ...
        ..#
        """
      Then the edge index lists the tile 1 under the hash 6
      And the edge index lists the tile 1 under the hash 3

    Example: A shared edge has two tiles, and an edge on the outside has one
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

    Example: Two tiles that share only a blank edge are neighbours
      Its hash is 0.

      Given the tiles:
        """
        Tile 1:   Tile 2:
        .##...    ...###
        ......    ......
        #.....    ......
        ......    ......
        ......    .....#
        #.#.#.    ..#.#.
        """
      Then tile 1 has the neighbour 2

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

    Example: In the worked jigsaw, tile 1951 has two neighbours and tile 1427 has four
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
      Then tile 1951 has the neighbours 2311 and 2729
      And tile 1427 has the neighbours 1867, 2311, 2729 and 3301
