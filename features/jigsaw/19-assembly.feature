Feature: Assembly
  With a corner at the top left, every other tile is forced. A row goes on until
  no tile fits, and so does a column.

  In a table, an id alone is a tile that lies as it was given.

  The worked jigsaw is the one with nine tiles that runs through this track. It
  ends up like this:

  1951  2311  3079
  2729  1427  1867
  2971  3301  1213

  Rule: The jigsaw grows from its top left corner

    Background:
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##.#.#    #.#...
        #....#    #.....
        ......    .....#
        #..#..    ......
        #...#.    .....#
        ###.#.    .###..

        Tile 3:   Tile 4:
        ###.#.    .###..
        .....#    #...##
        ......    ......
        #..##.    .#..##
        ...#..    ......
        .#.##.    .##..#
        """

    Example: The corner that you start from lies at the top left
      When the tiles are assembled from tile 1 under NoOp
      Then tile 1 is at the top left

    Example: The tile that fits the corner's right edge lies beside it
      When the tiles are assembled from tile 1 under NoOp
      Then the top row has the tiles 1 and 2

  Rule: A row or a column goes on until no tile fits

    Background:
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

    Example: The top row goes on to a third tile
      When the tiles are assembled from tile 1 under NoOp
      Then the top row has the tiles 1, 2 and 3

    Example: The first column goes down from the corner
      When the tiles are assembled from tile 1 under NoOp
      Then the first column has the tiles 1 and 4

    Example: Each tile of the first column starts a row
      When the tiles are assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |

  Rule: A jigsaw is any rectangle from 2×2

    Example: Four tiles make the smallest jigsaw
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##.#.#    #.#...
        #....#    #.....
        ......    .....#
        #..#..    ......
        #...#.    .....#
        ###.#.    .###..

        Tile 3:   Tile 4:
        ###.#.    .###..
        .....#    #...##
        ......    ......
        #..##.    .#..##
        ...#..    ......
        .#.##.    .##..#
        """
      When the tiles are assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 2 |
        | 3 | 4 |

    Example: A jigsaw may be higher than it is wide
      Given the tiles:
        """
        Tile 1:   Tile 4:
        ####.#    ##.#.#
        ...#.#    ###..#
        .#.#..    ......
        ....#.    ...###
        #..#..    ......
        .###.#    #.#...

        Tile 2:   Tile 5:
        .###.#    #.#...
        #..#..    ......
        ......    ..#..#
        .....#    #.###.
        .#....    .#....
        .##..#    ##.###

        Tile 3:   Tile 6:
        .##..#    ##.###
        ......    .....#
        ......    ......
        ##..#.    .....#
        ###...    ..##.#
        #####.    ..###.
        """
      When the tiles are assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 4 |
        | 2 | 5 |
        | 3 | 6 |

  Rule: A blank edge joins tiles like any other
    Its hash is 0.

    Example: Tiles 1 and 2 meet at a blank edge, side by side
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##.##.    .#.#..
        ......    .....#
        ......    .....#
        ......    ......
        #.....    ......
        .##.#.    ..#...

        Tile 3:   Tile 4:
        .##.#.    ..#...
        .....#    #.....
        #....#    #.....
        .....#    #.....
        .....#    #....#
        #.#.##    ##.###
        """
      When the tiles are assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 2 |
        | 3 | 4 |

    Example: Tiles 1 and 3 meet at a blank edge, one above the other
      Given the tiles:
        """
        Tile 1:   Tile 2:
        #.....    .#.#.#
        #.....    ......
        ......    .....#
        .....#    #....#
        .....#    #....#
        ......    ..#..#

        Tile 3:   Tile 4:
        ......    ..#..#
        .....#    #....#
        .....#    #.....
        #....#    #....#
        ......    .....#
        .##.#.    .#....
        """
      When the tiles are assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 2 |
        | 3 | 4 |

  Rule: Each tile is turned to fit its place

    Example: The worked jigsaw grows from tile 1951 flipped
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
      When the tiles are assembled from tile 1951 under FlipVertical
      Then the tiles lie like this:
        | 1951 FlipVertical | 2311 FlipVertical   | 3079 NoOp         |
        | 2729 FlipVertical | 1427 FlipVertical   | 1867 Clockwise90  |
        | 2971 Clockwise180 | 3301 FlipHorizontal | 1213 Clockwise270 |

    Example: Tile 1951 turned gives the mirror image, which is just as right
      Given the worked jigsaw, whose tiles can show these edges:
        | tile | orientation               | top | right | bottom | left |
        | 1951 | Clockwise90               | 587 | 710   | 318    | 564  |
        | 2729 | Clockwise90               | 962 | 417   | 9      | 710  |
        | 2971 | Clockwise90, FlipVertical | 40  | 172   | 570    | 417  |
        | 2311 | Clockwise90               | 318 | 210   | 560    | 231  |
        | 1427 | Clockwise90               | 9   | 554   | 260    | 210  |
        | 3301 | Clockwise270              | 570 | 112   | 244    | 554  |
        | 3079 | FlipVertical, Clockwise90 | 560 | 11    | 265    | 756  |
        | 1867 | FlipVertical              | 260 | 205   | 689    | 11   |
        | 1213 | FlipHorizontal            | 244 | 447   | 673    | 205  |
      When the tiles are assembled from tile 1951 under Clockwise90
      Then the tiles lie like this:
        | 1951 Clockwise90               | 2729 Clockwise90  | 2971 Clockwise90, FlipVertical |
        | 2311 Clockwise90               | 1427 Clockwise90  | 3301 Clockwise270              |
        | 3079 FlipVertical, Clockwise90 | 1867 FlipVertical | 1213 FlipHorizontal            |

  Rule: Any corner will do to start from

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

    Example: The worked jigsaw is assembled from a corner of your choice
      When the tiles are assembled
      Then the tiles fit together like this, or turned, or mirrored:
        | 1951 | 2311 | 3079 |
        | 2729 | 1427 | 1867 |
        | 2971 | 3301 | 1213 |

    Example: A jigsaw that has lost its whole bottom row is a smaller jigsaw
      Given the jigsaw has lost the tiles 2971, 3301 and 1213
      When the tiles are assembled
      Then the tiles fit together like this, or turned, or mirrored:
        | 1951 | 2311 | 3079 |
        | 2729 | 1427 | 1867 |

  Rule: Tiles that make no rectangle are refused

    Background:
      Given the worked jigsaw

    Example: A jigsaw that has lost its last corner is refused
      Given the jigsaw has lost the tile 1213
      Then the tiles cannot be assembled from tile 1951 under FlipVertical

    Example: A jigsaw that has lost its first corner is refused
      Given the jigsaw has lost the tile 1951
      Then the tiles cannot be assembled

    Example: A jigsaw that has lost its middle tile is refused
      Given the jigsaw has lost the tile 1427
      Then the tiles cannot be assembled

    Example: A jigsaw that has lost a border tile is refused
      Given the jigsaw has lost the tile 2311
      Then the tiles cannot be assembled

    Example: A corner and its two neighbours make an L, which is refused
      Given the jigsaw has lost the tiles 3079, 1427, 1867, 2971, 3301 and 1213
      Then the tiles cannot be assembled

    Example: A jigsaw with a stray tile left over is refused
      Given the extra tile:
        """
        Tile 4001:
        .#.##..##.
        #....#....
        #...#.....
        #.#...#..#
        ..#.##...#
        ....#.#...
        ..........
        #.#.......
        ###......#
        .#..######
        """
      Then the tiles cannot be assembled

    Example: A stray tile does not make up for a lost one
      Given the jigsaw has lost the tile 1213
      And the extra tile:
        """
        Tile 4001:
        .#.##..##.
        #....#....
        #...#.....
        #.#...#..#
        ..#.##...#
        ....#.#...
        ..........
        #.#.......
        ###......#
        .#..######
        """
      Then the tiles cannot be assembled from tile 1951 under FlipVertical

    Example: A single row of tiles is refused
      Given the jigsaw has lost the tiles 2729, 1427, 1867, 2971, 3301 and 1213
      Then the tiles cannot be assembled
