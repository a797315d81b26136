@extra
Feature: Search
  Counting neighbours assumes that no edges match by chance. When an edge is
  a palindrome, fits several tiles, or matches another on the outside, a tile
  that fits may still be wrong. Then the only way is to try it, and to take it
  back if it leads nowhere.

  Here the one law is that edges that touch are equal. Edges on the outside may
  be anything. A layout says which tile is where, and a picture also shows how
  each tile lies. Two count as one if they are only turned or mirrored.

  Rule: The search lays every tile, so that edges that touch are equal

    Example: Two tiles are too few for a layout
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
      When the search is run
      Then it finds no layout

    Example: Four tiles that lie in order make a layout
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
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 |
        | 3 | 4 |

    Example: Four tiles make no layout if one of them fits nothing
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
        ###.#.    #####.
        .....#    ......
        ......    .....#
        #..##.    ......
        ...#..    .....#
        .#.##.    .##.##
        """
      When the search is run
      Then it finds no layout

    Example: Tiles that are given out of order are put in their places
      Given the tiles:
        """
        Tile 1:   Tile 4:
        ##.#.#    .###..
        #....#    #...##
        ......    ......
        #..#..    .#..##
        #...#.    ......
        ###.#.    .##..#

        Tile 3:   Tile 2:
        ###.#.    #.#...
        .....#    #.....
        ......    .....#
        #..##.    ......
        ...#..    .....#
        .#.##.    .###..
        """
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 |
        | 3 | 4 |

    Example: A tile that is upside down is turned to fit
      Tile 4 is upside down.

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
        ###.#.    #..##.
        .....#    ......
        ......    ##..#.
        #..##.    ......
        ...#..    ##...#
        .#.##.    ..###.
        """
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 |
        | 3 | 4 |

    Example: The first tile may have to be turned as well
      Tile 1 is upside down.

      Given the tiles:
        """
        Tile 1:   Tile 2:
        .#.###    #.#...
        .#...#    #.....
        ..#..#    .....#
        ......    ......
        #....#    .....#
        #.#.##    .###..

        Tile 3:   Tile 4:
        ###.#.    .###..
        .....#    #...##
        ......    ......
        #..##.    .#..##
        ...#..    ......
        .#.##.    .##..#
        """
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 |
        | 3 | 4 |

  Rule: A layout is any rectangle from 2×2

    Example: Six tiles make a rectangle, whose shape has to be found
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
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |

    Example: Nine tiles make a square
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        ##.##..   ..#..##   #..#.##
        #......   .......   ......#
        #.....#   #.....#   #.....#
        #......   .......   ......#
        #.....#   #......   ......#
        #.....#   #......   .......
        ..##..#   #......   ..#..#.

        Tile 4:   Tile 5:   Tile 6:
        ..##..#   #......   ..#..#.
        #.....#   #......   ......#
        .......   ......#   #......
        #......   .......   .......
        ......#   #.....#   #.....#
        #.....#   #.....#   #.....#
        #.#..##   ###..#.   .#.#...

        Tile 7:   Tile 8:   Tile 9:
        #.#..##   ###..#.   .#.#...
        #.....#   #......   ......#
        #......   .......   ......#
        .......   .......   .......
        .......   .......   .......
        .......   ......#   #......
        .##..##   ###...#   #.#.###
        """
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |
        | 7 | 8 | 9 |

    Example: Eight tiles of a square of nine make no layout
      Given the worked jigsaw
      And the jigsaw has lost the tile 1213
      When the search is run
      Then it finds no layout

    Example: Five tiles that fit together make no rectangle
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
      When the search is run
      Then it finds no layout

    Example: A single row of tiles is no layout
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
      When the search is run
      Then it finds no layout

  Rule: A tile that fits may have to be taken back

    Example: An edge that is a palindrome fits both ways up, and only one is right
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
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 |
        | 3 | 4 |

    Example: An edge that fits three tiles joins only two of them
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
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |

    Example: A layout is found though every corner has a neighbour too many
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
      When the search is run
      Then it finds only this layout, turned or mirrored in any way:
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
      When the search is run
      Then it finds 3 different layouts

    Example: A tile that fits its place in two ways doubles the pictures
      Mirrored in its diagonal, tile 1 has the same border and another inside.
      So has tile 4.

      Given the tiles:
        """
        Tile 1:   Tile 2:
        ..#..#    ##...#
        ..##.#    #....#
        #.....    ......
        .....#    #....#
        ......    .....#
        ##.#..    ..#...

        Tile 3:   Tile 4:
        ##.#..    ..#...
        #.....    .....#
        ..#..#    #....#
        #.....    .....#
        ......    ..##..
        #.##..    .###..
        """
      When the search is run
      Then it finds 4 different pictures

    Example: Twelve tiles may make both a 3×4 and a 6×2 layout
      The two bottom rows also fit to the right of the two top rows.

      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        .....#.   ..#####   ######.
        .......   .......   ......#
        ......#   #......   .......
        #.....#   #.....#   #......
        ......#   #.....#   #......
        #.....#   #......   ......#
        #......   .##.#..   ..##.##

        Tile 4:   Tile 5:   Tile 6:
        #......   .##.#..   ..##.##
        #......   .......   .......
        #.....#   #......   ......#
        #.....#   #.....#   #.....#
        .......   .......   .......
        #.....#   #.....#   #.....#
        ....##.   ..#....   .##..#.

        Tile 7:   Tile 8:   Tile 9:
        ....##.   ..#....   .##..#.
        #.....#   #......   ......#
        ......#   #......   .......
        ......#   #.....#   #......
        .......   ......#   #......
        #.....#   #.....#   #......
        #.#.#..   ...##..   .##.###

        Tile 10:   Tile 11:   Tile 12:
        #.#.#..    ...##..    .##.###
        ......#    #.....#    #......
        #......    ......#    #.....#
        #......    ......#    #.....#
        ......#    #.....#    #.....#
        #......    .......    ......#
        .##...#    ###.#.#    #.#..##
        """
      When the search is run
      Then it finds 2 different layouts

  Rule: The search keeps to its budget
    A try is one tile in one place, however it is turned there.

    Scenario Outline: A budget of <tries> tries cannot lay four tiles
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
      Then a search of the tiles with a budget of <tries> gives up

      Examples:
        | tries |
        | 2     |
        | 0     |

    Example: A budget of 100000 tries is plenty for the worked jigsaw
      Given the worked jigsaw
      When the search is run with a budget of 100000
      Then it finds only this layout, turned or mirrored in any way:
        | 1951 | 2311 | 3079 |
        | 2729 | 1427 | 1867 |
        | 2971 | 3301 | 1213 |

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

  Rule: Several arrangements are fine, if they give the same answers

    Example: With no arrangements, none is agreed on
      Given there are no arrangements
      Then none is agreed on

    Example: Arrangements with the same corners and the same roughness agree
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

    Example: Arrangements with other corners are refused
      Their corners multiply to 72 and to 40.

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

    Example: Arrangements with another roughness are refused
      The second one cuts the monster in two.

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
