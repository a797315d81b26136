Feature: Sea monsters
  A sea monster is 15 "#" pixels in a box 20 wide and 3 high, as the first
  example shows. The other pixels in the box may be anything. A monster's
  position is the top left of its box.

  Rule: A monster is found where all 15 of its pixels are "#"

    Example: A monster is found at the top left of its box
      Given the image:
        """
        .......................
        ....................#..
        ..#....##....##....###.
        ...#..#..#..#..#..#....
        .......................
        """
      When the image is searched for monsters
      Then the monster found is at:
        | x | y |
        | 2 | 1 |

    Example: Fourteen pixels are not a monster
      Given the image:
        """
        .......................
        ....................#..
        ..#....##....##....##..
        ...#..#..#..#..#..#....
        .......................
        """
      When the image is searched for monsters
      Then no monster is found

    Example: Waves inside its box do not hide a monster
      Given the image:
        """
        #......................
        ..........#.........#..
        ..#.#..##....##....###.
        ...#..#..#..#..#..#....
        ......................#
        """
      When the image is searched for monsters
      Then the monster found is at:
        | x | y |
        | 2 | 1 |

    Example: A monster may touch every border
      Given the image:
        """
        ..................#.
        #....##....##....###
        .#..#..#..#..#..#...
        """
      When the image is searched for monsters
      Then the monster found is at:
        | x | y |
        | 0 | 0 |

    Example: Two monsters side by side are both found
      Given the image:
        """
        ..................#...................#.
        #....##....##....####....##....##....###
        .#..#..#..#..#..#....#..#..#..#..#..#...
        """
      When the image is searched for monsters
      Then the monsters found are at:
        | x  | y |
        | 0  | 0 |
        | 20 | 0 |

    Example: Two monsters that overlap are both found
      Given the image:
        """
        .#................#.....#.
        #....##....##....###...###
        .#..#..#..#..#..#..#..#...
        """
      When the image is searched for monsters
      Then the monsters found are at:
        | x | y |
        | 0 | 0 |
        | 6 | 0 |

    Example: A monster that faces left is not found as the image lies
      Given the image:
        """
        .#..................
        ###....##....##....#
        ...#..#..#..#..#..#.
        """
      When the image is searched for monsters
      Then no monster is found

  Rule: Marking turns the pixels of monsters into "O", and leaves the waves

    Example: A monster is marked, and the waves round it are not
      Given the image:
        """
        #......................
        ..........#.........#..
        ..#.#..##....##....###.
        ...#..#..#..#..#..#....
        ......................#
        """
      When the monsters in the image are marked
      Then the image is:
        """
        #......................
        ..........#.........O..
        ..O.#..OO....OO....OOO.
        ...O..O..O..O..O..O....
        ......................#
        """

    Example: Overlapping monsters are both marked in full
      Given the image:
        """
        .#................#.....#.
        #....##....##....###...###
        .#..#..#..#..#..#..#..#...
        """
      When the monsters in the image are marked
      Then the image is:
        """
        .#................O.....O.
        O....OO....OO....OOO...OOO
        .O..O..O..O..O..O..O..O...
        """

    Example: The two monsters of the worked jigsaw are marked
      Given the image:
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
      When the monsters in the image are marked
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
        .............#..#....O..
        ..#O....OO....OO....OOO.
        ....O.#O#.O..O..O..O....
        .......#..#...#...#.#...
        ........##..#...#.#.....
        ....#.#........#.#.....#
        ..............#.#...#...
        ..............#.....#.#.
        ##..............#..O....
        .O....OO.#..OO....OOO...
        .#O.#O..O..O..O..O.....#
        #........#....#.........
        ...........##.......#...
        ...........##...........
        """

  Rule: The roughness is the number of "#" pixels in no monster

    Example: With no monster, every wave counts
      Given the image:
        """
        #..#
        .#..
        ...#
        """
      Then the image has a roughness of 4

    Example: The pixels of a monster do not count
      Given the image:
        """
        #......................
        ..........#.........#..
        ..#.#..##....##....###.
        ...#..#..#..#..#..#....
        ......................#
        """
      Then the image has a roughness of 4

    Example: A pixel that two monsters share is taken away once
      Given the image:
        """
        .#................#.....#.
        #....##....##....###...###
        .#..#..#..#..#..#..#..#...
        """
      Then the image has a roughness of 1

  Rule: The orientation in which monsters cover the most pixels counts

    Example: A monster that shows only in the flipped image counts
      Given the image:
        """
        ......................#
        ..#.........#..........
        .###....##....##..#.#..
        ....#..#..#..#..#..#...
        #......................
        """
      Then the image has a roughness of 4

    Example: A monster that shows only in the turned and flipped image counts
      Given the image:
        """
        .#..
        ..#.
        ....
        ...#
        ..#.
        .#..
        .#..
        ..#.
        ....
        #...
        ..#.
        .#..
        .#..
        ..#.
        ....
        ....
        ..#.
        .#..
        ##..
        .#..
        """
      Then the image has a roughness of 2

    Example: Two monsters one way up beat one monster the other way up
      The 15 pixels of the monster in the middle are only waves.

      Given the image:
        """
        .#..#..#..#..#..#...
        #....##....##....###
        ..................#.
        ....................
        ..................#.
        #....##....##....###
        .#..#..#..#..#..#...
        ....................
        .#..#..#..#..#..#...
        #....##....##....###
        ..................#.
        """
      Then the image has a roughness of 15

    Example: Two monsters apart beat three that overlap
      The three at the top cover 27 pixels. The two that are upside down cover 30.

      Given the image:
        """
        ..................#.....#.....#.
        #....##....##....###...###...###
        .#..#..#..#..#..#..#..#..#..#...
        ................................
        .#..#..#..#..#..#...............
        #....##....##....###............
        ..................#.............
        ................................
        .#..#..#..#..#..#...............
        #....##....##....###............
        ..................#.............
        """
      Then the image has a roughness of 27

    Example: The worked jigsaw has a roughness of 98
      Its image has 128 "#" pixels, and two monsters.

      Given the image:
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
      Then the image has a roughness of 98
