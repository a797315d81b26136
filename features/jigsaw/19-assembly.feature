Feature: Assembly
  With a corner at the top left, every other tile is forced. Lay them in reading
  order: along a row until no tile fits, then below the start of that row.

  In a table, an id alone is a tile that lies as it was given.

  The worked jigsaw (its tiles are in features/jigsaw/worked-jigsaw.txt) ends up
  like this:

  1951 FlipVertical   2311 FlipVertical     3079 NoOp
  2729 FlipVertical   1427 FlipVertical     1867 Clockwise90
  2971 Clockwise180   3301 FlipHorizontal   1213 Clockwise270

  Rule: The jigsaw grows from its top left corner

    Example: Four tiles that already lie the right way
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
      When the jigsaw is assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 2 |
        | 3 | 4 |

    Example: The worked jigsaw, from tile 1951 flipped
      Given the worked jigsaw
      When the jigsaw is assembled from tile 1951 under FlipVertical
      Then the tiles lie like this:
        | 1951 FlipVertical | 2311 FlipVertical   | 3079 NoOp         |
        | 2729 FlipVertical | 1427 FlipVertical   | 1867 Clockwise90  |
        | 2971 Clockwise180 | 3301 FlipHorizontal | 1213 Clockwise270 |

    Example: The corner's other way gives the mirror image, which is just as right
      Given the worked jigsaw
      When the jigsaw is assembled from tile 1951 under Clockwise90
      Then the tiles lie like this:
        | 1951 Clockwise90               | 2729 Clockwise90  | 2971 Clockwise90, FlipVertical |
        | 2311 Clockwise90               | 1427 Clockwise90  | 3301 Clockwise270              |
        | 3079 FlipVertical, Clockwise90 | 1867 FlipVertical | 1213 FlipHorizontal            |

  Rule: A jigsaw is any rectangle from 2×2

    Example: A jigsaw that is wider than it is high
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
      When the jigsaw is assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |

    Example: The same jigsaw, mirrored, is higher than it is wide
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
      When the jigsaw is assembled from tile 1 under NoOp
      Then the tiles lie like this:
        | 1 | 4 |
        | 2 | 5 |
        | 3 | 6 |

  Rule: Any corner will do to start from

    Example: The worked jigsaw, from a corner of your choice
      Given the worked jigsaw
      When the jigsaw is assembled
      Then the tiles fit together like this, or turned, or mirrored:
        | 1951 | 2311 | 3079 |
        | 2729 | 1427 | 1867 |
        | 2971 | 3301 | 1213 |

  Rule: Tiles that make no rectangle are refused

    Example: A tile is missing from the middle
      Given the worked jigsaw
      But the jigsaw has lost the tile 1427
      Then the jigsaw cannot be assembled

    Example: A tile is missing from the border
      Given the worked jigsaw
      But the jigsaw has lost the tile 2311
      Then the jigsaw cannot be assembled

    Scenario Outline: The corner tile <id> is missing
      Given the worked jigsaw
      But the jigsaw has lost the tile <id>
      Then the jigsaw cannot be assembled

      Examples:
        | id   |
        | 1213 |
        | 1951 |

    Example: A corner and its two neighbours make an L, not a rectangle
      Given the worked jigsaw
      But the jigsaw has lost the tiles 3079, 1427, 1867, 2971, 3301 and 1213
      Then the jigsaw cannot be assembled

    Example: A stray tile is left over
      Given the worked jigsaw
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
      Then the jigsaw cannot be assembled

    Example: A single row is not a jigsaw
      Given the worked jigsaw
      But the jigsaw has lost the tiles 2729, 1427, 1867, 2971, 3301 and 1213
      Then the jigsaw cannot be assembled
