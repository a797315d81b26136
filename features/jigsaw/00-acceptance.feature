Feature: The jigsaw
  A photograph of the sea has been cut into square tiles. Each tile has an id
  and a square of pixels, "#" or ".". The tiles have been shuffled, and each has
  been turned or flipped at random.

  The outermost pixels of a tile are its border. They are no part of the
  photograph: they are there to show how the tiles fit. Where two tiles touch,
  their edges are equal, pixel for pixel. An edge on the outside of the jigsaw
  equals no other.

  Part 1: multiply the ids of the four corner tiles.

  Part 2: drop every tile's border and join what is left into one image. Sea
  monsters show in it when it is the right way round. The roughness is the
  number of "#" pixels that are in no monster.

  This feature is the goal of the track. Exercises 12 to 21 build up to it.

  Rule: A puzzle goes in, and two answers come out

    Example: Four tiles are all corners, and too small a sea for a monster
      Given the jigsaw text:
        """
        Tile 17:
        .#.##.
        ...#..
        #..##.
        ......
        .....#
        ###.#.

        Tile 11:
        ##.#.#
        #....#
        ......
        #..#..
        #...#.
        ###.#.

        Tile 19:
        #..##.
        ......
        ##..#.
        ......
        ##...#
        ..###.

        Tile 13:
        ....##
        #.....
        #....#
        #.....
        ......
        .#.#..
        """
      When the jigsaw is solved
      Then the jigsaw's corner product is 46189
      And the jigsaw's roughness is 8

    Example: The worked jigsaw has nine tiles and two monsters
      The later features use this jigsaw throughout. To save room they draw
      tiles side by side; worked-jigsaw.txt has these as a puzzle file.

      Given the worked jigsaw, whose tiles are:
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
      When the jigsaw is solved
      Then the jigsaw's corner product is 21648629654167
      And the jigsaw's roughness is 98

    Example: A jigsaw need not be square
      Given the tiles:
        """
        Tile 1:   Tile 2:   Tile 3:
        #...#.    .##..#    ###...
        #.#..#    .#....    ###..#
        #....#    .....#    ##...#
        ###.##    ......    #.....
        ...#..    #..#..    #.#...
        ##...#    .###.#    .....#

        Tile 4:   Tile 5:   Tile 6:
        ##...#    ...#.#    #.....
        ##....    ......    #.....
        .#...#    #..#..    ....##
        #..#..    .###.#    #...##
        ...#..    ....#.    #....#
        ##.#..    ###.##    ##.##.
        """
      When the jigsaw is solved
      Then the jigsaw's corner product is 72
      And the jigsaw's roughness is 22
