Feature: Joining the image
  The tiles are in their places. Their borders have done their job, and are no
  part of the photograph: drop them, and join what is left into one image.

  In a table, an id alone is a tile that lies as it was given.

  Rule: A border is the outermost pixels on all four sides

    Example: A 4×4 image keeps its middle four pixels
      Given the image:
        """
        ####
        ##.#
        #..#
        ####
        """
      When the image loses its border
      Then the image is:
        """
        #.
        ..
        """

    Example: A 5×3 image keeps three pixels of its middle row
      Given the image:
        """
        .....
        .##..
        .....
        """
      When the image loses its border
      Then the image is:
        """
        ##.
        """

  Rule: Joined with their borders, tiles show every shared edge twice

    Example: Four tiles in two rows make one image
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##..      .#.#
        #.#.      .##.
        ...#      #...
        ..#.      .###

        Tile 3:   Tile 4:
        ..#.      .###
        .#..      ...#
        #..#      #.#.
        ##.#      #...
        """
      And the tiles are laid like this:
        | 1 | 2 |
        | 3 | 4 |
      When the tiles are joined with their borders
      Then the image is:
        """
        ##...#.#
        #.#..##.
        ...##...
        ..#..###
        ..#..###
        .#.....#
        #..##.#.
        ##.##...
        """

    Example: Each tile is joined in its orientation
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##..      #.#.
        #.#.      .##.
        ...#      ...#
        ..#.      ###.

        Tile 3:   Tile 4:
        ..##      .###
        #...      ...#
        .#.#      #.#.
        ..##      #...
        """
      And the tiles are laid like this:
        | 1             | 2 FlipHorizontal |
        | 3 Clockwise90 | 4                |
      When the tiles are joined with their borders
      Then the image is:
        """
        ##...#.#
        #.#..##.
        ...##...
        ..#..###
        ..#..###
        .#.....#
        #..##.#.
        ##.##...
        """

    Example: Three tiles across make a wide image
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        ##.       ...       ..#
        ...       .#.       ...
        ..#       #..       ...

        Tile 4:   Tile 5:   Tile 6:
        ..#       #..       ...
        ...       ..#       ##.
        #..       ...       ...
        """
      And the tiles are laid like this:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |
      When the tiles are joined with their borders
      Then the image is:
        """
        ##......#
        ....#....
        ..##.....
        ..##.....
        .....###.
        #........
        """

  Rule: Joined without their borders, tiles show the photograph

    Example: Every tile loses its own border
      Given the tiles:
        """
        Tile 1:   Tile 2:
        ##..      .#.#
        #.#.      .##.
        ...#      #...
        ..#.      .###

        Tile 3:   Tile 4:
        ..#.      .###
        .#..      ...#
        #..#      #.#.
        ##.#      #...
        """
      And the tiles are laid like this:
        | 1 | 2 |
        | 3 | 4 |
      When the tiles are joined without their borders
      Then the image is:
        """
        .###
        ....
        #...
        ...#
        """

    Example: A wide jigsaw makes a wide image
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
      And the tiles are laid like this:
        | 1 | 2 | 3 |
        | 4 | 5 | 6 |
      When the tiles are joined without their borders
      Then the image is:
        """
        .#.....#..##
        ...........#
        ##.##.......
        ..#.......#.
        #......#....
        #....##....#
        ..#...#....#
        ..#...#.....
        """

    Example: The worked jigsaw shows a photograph of 24×24 pixels
      Given the tiles:
        """
        Tile 1427:   Tile 1951:   Tile 3301:
        #...#.#.#.   #.##...##.   .#.#.#...#
        ........#.   #.####...#   ..#.......
        .##..#...#   .....#..##   #.#.......
        #..#...#..   #...######   #.........
        .#.#..#...   .##.#....#   #..##..#.#
        .##....##.   .###.#####   #.#..#..##
        ......#...   ###.##.##.   ..#....#.#
        ....#.....   .###....#.   #...##....
        .#.......#   ..#.#..#.#   ....##...#
        ..##.#..#.   #...##.#..   ....###...

        Tile 2729:   Tile 1213:   Tile 2311:
        .##.#....#   ..#.####..   ..##.#..#.
        #....#.#..   #.....#.#.   #...##....
        ..........   #...#....#   ##....#...
        ........##   .....#...#   #.##.#.#..
        .....#.##.   #....##...   #..#.....#
        ...##.....   #.#..#.##.   #.##.....#
        #.........   #........#   .#........
        #.........   #......#.#   ..##......
        #.........   #...#.....   ##.##.....
        #.##...##.   #....#.#.#   ..###..###

        Tile 1867:   Tile 2971:   Tile 3079:
        #.#.##...#   ..##.#.#..   #.####.#..
        #.......#.   #.........   ......#..#
        ....#....#   ..........   ..........
        #..##....#   #.......##   .......#..
        ....#.#...   #..##.##..   ##........
        .....#....   ###....#.#   #...#.....
        ......##.#   .......##.   .........#
        ........##   ..........   ..........
        ...#.#.#..   ..........   ..........
        .#.....#..   #....#.##.   ......#.##
        """
      And the tiles are laid like this:
        | 1951 FlipVertical | 2311 FlipVertical   | 3079 NoOp         |
        | 2729 FlipVertical | 1427 FlipVertical   | 1867 Clockwise90  |
        | 2971 Clockwise180 | 3301 FlipHorizontal | 1213 Clockwise270 |
      When the tiles are joined without their borders
      Then the image is:
        """
        .#.#..#.#.##.........#..
        ###....#.##.............
        ##.##.###.............#.
        ###.####.##.....#.......
        ##.#......#........#....
        ...#####.##.#.#.........
        ....#..##....#..........
        .####......##...........
        ........#...............
        ...........#............
        .............#..#....#..
        ..##....##....##....###.
        ....#.###.#..#..#..#....
        .......#..#...#...#.#...
        ........##..#...#.#.....
        ....#.#........#.#.....#
        ..............#.#...#...
        ..............#.....#.#.
        ##..............#..#....
        .#....##.#..##....###...
        .##.##..#..#..#..#.....#
        #........#....#.........
        ...........##.......#...
        ...........##...........
        """
