Feature: Search
  Counting neighbours trusts that no edges are equal by chance. When an edge is
  a palindrome, fits several tiles, or matches another on the outside, a tile
  that fits may still be wrong. Then the only way is to try it, and to take it
  back if it leads nowhere.

  Here the one law is that edges that touch are equal. Edges on the outside may
  be anything. Layouts count as different unless one is the other turned or
  mirrored.

  The worked jigsaw (its tiles are in features/jigsaw/worked-jigsaw.txt) ends up
  like this:

  1951  2311  3079
  2729  1427  1867
  2971  3301  1213

  Rule: The search solves ordinary jigsaws

    Example: Four tiles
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
      Then the search lays the tiles only like this, or turned, or mirrored:
        | 1 | 2 |
        | 3 | 4 |

    Example: A rectangle, whose shape has to be found
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        #.####    .#....    ...###
        #.#...    #...##    #..###
        ..#.#.    #....#    #...##
        .#....    ##....    .....#
        ..#..#    ......    ...#.#
        #.###.    #..#.#    #.....

        Tile 4:   Tile 5:   Tile 6:
        ##...#    ..#..#    #.....
        ##....    ...#.#    #.....
        .#...#    ...#.#    ....##
        #..#..    #.##..    #...##
        ...#..    ....##    #....#
        ##.#..    #..#.#    ##.##.
        """
      Then the search lays the tiles only like this, or turned, or mirrored:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |

    Example: A tile is missing
      Given the worked jigsaw
      But the jigsaw has lost the tile 1213
      Then the search finds 0 different layouts of the tiles

    Example: Five tiles that fit together still make no rectangle
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        #...#.    .#....    ...###
        #.#..#    #...##    #..###
        #....#    #....#    #...##
        ###.##    ##....    .....#
        ...#..    ......    ...#.#
        ##...#    #..#.#    #.....

        Tile 4:   Tile 5:
        ##...#    #..#.#
        ##....    ....##
        .#...#    #.##..
        #..#..    ...#.#
        ...#..    ...#.#
        ##.#..    ..#..#
        """
      Then the search finds 0 different layouts of the tiles

    Example: A single row is no layout
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:   Tile 4:
        #...#.    .##.##    ####..    ....##
        ..#.#.    .....#    ##...#    #.....
        #....#    #.....    .....#    #.#...
        .#..#.    ......    ...###    #....#
        #....#    #.....    ..#...    .....#
        #.###.    ..#..#    #.....    ..#.##
        """
      Then the search finds 0 different layouts of the tiles

  Rule: A tile that fits may have to be taken back

    Example: A palindrome fits both ways up
      All four inner edges are palindromes.

      Given the tiles:
        """
        Tile 1:   Tile 2:
        ..#...    .#..#.
        #..###    #....#
        #....#    ##....
        ....##    #.##.#
        .....#    #....#
        ......    ....#.

        Tile 3:   Tile 4:
        ......    .#..#.
        ......    ......
        .#...#    #....#
        ###..#    #....#
        ......    .....#
        #..##.    ..#.#.
        """
      Then the search lays the tiles only like this, or turned, or mirrored:
        | 1 | 2 |
        | 3 | 4 |

    Example: An edge fits three tiles
      The edge between tiles 1 and 2 is also the bottom of tile 6.

      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        ##.###    ##.#.#    #.####
        #....#    #.....    .....#
        .#...#    #....#    ####.#
        ....#.    ...##.    ..#...
        #.....    ..#..#    ###...
        .###..    .#....    ...#.#

        Tile 4:   Tile 5:   Tile 6:
        .###..    .#....    ...#.#
        #...#.    .....#    #.....
        ..#..#    #.#.#.    ...#..
        ......    ....##    #...##
        ......    ...#.#    ##....
        #.....    .###.#    ###...
        """
      Then the search lays the tiles only like this, or turned, or mirrored:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |

    Example: Every corner has a neighbour too many
      The top of tile 1 is the bottom of 4, and the top of 2 is the bottom of 3.

      Given the tiles:
        """
        Tile 1:   Tile 2:
        #.....    ...#.#
        #....#    #.....
        #.....    ...#.#
        .....#    #.....
        .....#    #....#
        ##...#    #.####

        Tile 3:   Tile 4:
        ##...#    #.####
        .#...#    ##.#.#
        ##...#    ##...#
        ###...    ......
        #.##.#    #.....
        ...#.#    #.....
        """
      Then the search lays the tiles only like this, or turned, or mirrored:
        | 1 | 2 |
        | 3 | 4 |

  Rule: The search goes on after it has found a layout

    Example: A jigsaw whose left side matches its right can be cut in three places
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        .##.#.    ..#..#    ##.##.
        #..#..    ....##    #...##
        .....#    #.....    ......
        #.#.#.    ..#..#    #....#
        #..#.#    #.....    .....#
        #...#.    .#..##    #.#..#

        Tile 4:   Tile 5:   Tile 6:
        #...#.    .#..##    #.#..#
        #....#    ##.#..    ..#..#
        ..#..#    #.#..#    #.....
        ..#..#    #.....    ......
        ......    ......    ......
        ####.#    #####.    .#.#.#
        """
      Then the search finds 3 different layouts of the tiles

  Rule: The search keeps to its budget

    Example: Three tries cannot lay nine tiles
      Given the worked jigsaw
      Then a search of the tiles with a budget of 3 gives up

    Example: Identical tiles have too many arrangements to list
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
      And tile 1 is copied until there are 144 tiles
      Then a search of the tiles with a budget of 10000 gives up

  Rule: Several arrangements are fine, so long as they give the same answers

    Example: There may be no arrangement at all
      Then with no arrangements to choose from, none is agreed on

    Example: The same corners and the same roughness
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##.###    #.#.##
        ......    ...#..
        .#....    ..#...
        .....#    #.....
        ...#..    .#....
        .#.#.#    #.###.

        Tile 3:   Tile 4:
        .#.#.#    #.###.
        ......    ......
        #....#    #...##
        #..#.#    #....#
        #.#...    .....#
        ....#.    .##...
        """
      And the tiles can be laid like this:
        | 1 | 2 |
        | 3 | 4 |
      And the tiles can also be laid like this:
        | 2 | 1 |
        | 4 | 3 |
      Then one of those arrangements is agreed on

    Example: Other corners give another product
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        .##.#.    ..#..#    ##.##.
        #..#..    ....##    #...##
        .....#    #.....    ......
        #.#.#.    ..#..#    #....#
        #..#.#    #.....    .....#
        #...#.    .#..##    #.#..#

        Tile 4:   Tile 5:   Tile 6:
        #...#.    .#..##    #.#..#
        #....#    ##.#..    ..#..#
        ..#..#    #.#..#    #.....
        ..#..#    #.....    ......
        ......    ......    ......
        ####.#    #####.    .#.#.#
        """
      And the tiles can be laid like this:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |
      And the tiles can also be laid like this:
        | 2 | 3 | 1 |
        | 5 | 6 | 4 |
      Then those arrangements are refused

    Example: A monster cut in two gives another roughness
      Given the tiles:
        """
        Tile 1:        Tile 2:
        ...##.##.#.#   #....#####..
        #...........   ...........#
        #...........   ...........#
        ...........#   #...........
        ............   .........#..
        ##....##...#   #.##....####
        ..#..#..#...   .#..#..#....
        #...........   ...........#
        #..........#   #..........#
        ............   ............
        #..........#   #..........#
        #.....#..#.#   ##..#.#....#

        Tile 3:        Tile 4:
        #.....#..#.#   ##..#.#....#
        #..........#   #..........#
        ...........#   #...........
        ............   ............
        #...........   ...........#
        ...........#   #...........
        #..........#   #..........#
        ............   ............
        ...........#   #...........
        #...........   ...........#
        #..........#   #..........#
        ...#####.#..   .######.#...
        """
      And the tiles can be laid like this:
        | 1 | 2 |
        | 3 | 4 |
      And the tiles can also be laid like this:
        | 2 | 1 |
        | 4 | 3 |
      Then those arrangements are refused
