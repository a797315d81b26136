@acceptance
Feature: The jigsaw
  This page is the whole puzzle, and the goal of exercises 12 to 21. A solver in
  any language is right if it does what this page says.

  A photograph of the sea has been cut into square tiles. The puzzle lists them.
  Each has a heading such as "Tile 1951:", with an id that no other tile has, and
  then its rows of pixels, "#" or ".". All tiles have the same side, from 3 to 32
  pixels. They come in any order, and each may have been turned by quarter turns,
  flipped over, or both: a tile can lie in eight ways.

  To finish the jigsaw, lay all the tiles in a rectangle, at least 2 wide and 2
  high. A tile's outermost pixels are its border. Where two tiles touch, their
  edges must be equal, pixel for pixel.

  Part 1 asks for the ids of the four corner tiles, multiplied.

  Borders are no part of the photograph. Drop the border of every tile, and join
  what is left into one image. A sea monster is the 15 "#" pixels of these three
  rows. The pixels under the dots may be anything.

  "..................#."
  "#....##....##....###"
  ".#..#..#..#..#..#..."

  The image too can lie in eight ways. Take the one in which monsters, facing as
  drawn here, cover the most pixels. Part 2 asks for the roughness: the number of
  "#" pixels that are then in no monster.

  A text that is not a jigsaw with exactly one pair of answers is refused: it
  gets an error, in any words, and no answers. This page promises nothing about
  a byte order mark, spaces other than the one in a heading, or other spellings
  of a heading, such as "tile 1951": a solver may read them or refuse them.

  Real Advent of Code inputs have 144 tiles of side 10, with ids of four digits,
  and make a square. Each edge matches only the edge that it touches, and
  monsters show in just one of the eight ways, clear of the image's edge. The
  tag @beyond marks an example that needs more than that, if only because its
  tiles have another side.
  The tag @extra marks what the course leaves to its last, optional, exercise.

  Rule: Part 1 multiplies the corner ids, and part 2 counts the "#" inside the borders

    @beyond
    Example: Four tiles that lie in reading order are all corners
      Inside their borders, tile 1 has two "#" and tile 4 has one.

      Given the jigsaw text:
        """
        Tile 1:
        ##....
        #....#
        ..##..
        #....#
        ......
        ####.#

        Tile 2:
        ..#...
        #....#
        .....#
        #.....
        ......
        #.....

        Tile 3:
        ####.#
        .....#
        .....#
        #.....
        ......
        .#####

        Tile 4:
        #.....
        #....#
        #..#.#
        ......
        ......
        ##.###
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 24
      And part 2, the roughness, is 3

  Rule: Empty lines mean nothing
    A heading starts a tile. A line ends with LF or CRLF, and the last line may
    have no line end.

    @beyond
    Example: Tiles may have several empty lines between them, or none
      Given the jigsaw text:
        """

        Tile 2:
        ##....
        #....#
        ..##..
        #....#
        ......
        ####.#
        Tile 4:
        ..#...
        #....#
        .....#
        #.....
        ......
        #.....


        Tile 7:
        ####.#
        .....#
        .....#
        #.....
        ......
        .#####

        Tile 8:
        #.....
        #....#
        #..#.#
        ......
        ......
        ##.###
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 448
      And part 2, the roughness, is 3

  @beyond
  Rule: An id is a whole number from 0, of up to 15 digits
    Zeros at its start count towards the 15.

    Example: A product past 2^53 is exact
      Given the jigsaw text:
        """
        Tile 9901:
        ##....
        #....#
        ..##..
        #....#
        ......
        ####.#

        Tile 9923:
        ..#...
        #....#
        .....#
        #.....
        ......
        #.....

        Tile 9949:
        ####.#
        .....#
        .....#
        #.....
        ......
        .#####

        Tile 9973:
        #.....
        #....#
        #..#.#
        ......
        ......
        ##.###
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 9748264441036871
      And part 2, the roughness, is 3

  @beyond
  Rule: A jigsaw is any rectangle, and its tiles have any side up to 32

    Example: A jigsaw may be three tiles wide and two high, here in reading order
      Given the jigsaw text:
        """
        Tile 2:
        #..#.#
        .....#
        ..#..#
        .....#
        #....#
        #.##..

        Tile 3:
        ##..#.
        #....#
        #.....
        #.....
        #.....
        ..#...

        Tile 6:
        .##..#
        #....#
        ......
        .....#
        .....#
        ...##.

        Tile 7:
        #.##..
        #.....
        #....#
        #....#
        .....#
        ..#.#.

        Tile 10:
        ..#...
        .....#
        #.....
        #....#
        #....#
        ...#.#

        Tile 12:
        ...##.
        #.....
        .....#
        #..#..
        #....#
        #.#.##
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 1008
      And part 2, the roughness, is 2

  @beyond
  Rule: A monster is all 15 of its pixels, and none of them counts
    Here the four tiles lie in reading order.

    Example: Waves between the pixels of a monster count
      Given the jigsaw text:
        """
        Tile 2:
        ..#.####..#.
        ............
        #...........
        ...........#
        #..#........
        ##....##.#..
        #.#..#..#..#
        #...........
        #...........
        ............
        ...........#
        ..###.######

        Tile 8:
        ..#..##.#..#
        ............
        ............
        #...........
        .........#..
        ..##....####
        ##..#..#...#
        ...........#
        ............
        ............
        #..........#
        ##.#.....#.#

        Tile 11:
        ..###.######
        ...........#
        ...........#
        ............
        #...........
        ...........#
        ...........#
        #..........#
        ............
        #..........#
        #..........#
        ####..####.#

        Tile 12:
        ##.#.....#.#
        #..........#
        #..........#
        ............
        ...........#
        #..........#
        #...........
        #...........
        ...........#
        #..........#
        #...........
        #.##.#..#...
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 2112
      And part 2, the roughness, is 2

  @beyond
  Rule: Only the way in which monsters cover the most pixels counts
    Here the four tiles lie in reading order.

    Example: Two monsters upside down beat one that is upright
      Given the jigsaw text:
        """
        Tile 3:
        ..#.####..#.
        ............
        #...........
        .#....##...#
        #.#..#..#...
        #...........
        #..........#
        #...........
        #...........
        ............
        ...........#
        ..###.######

        Tile 4:
        ..#..##.#..#
        ............
        .........#..
        #.##....###.
        .#..#..#....
        ...........#
        #..........#
        ...........#
        ............
        ............
        #..........#
        ##.#.....#.#

        Tile 5:
        ..###.######
        ...........#
        ..#..#..#..#
        .#....##....
        #...........
        ...........#
        ...........#
        #.#..#..#..#
        .#....##....
        #..........#
        #..........#
        ####..####.#

        Tile 12:
        ##.#.....#.#
        #..........#
        ##..#..#...#
        ..##....###.
        .........#.#
        #..........#
        #...........
        ##..#..#....
        ..##....####
        #........#.#
        #...........
        #.##.#..#...
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 720
      And part 2, the roughness, is 15

  Rule: The image may lie in any of eight ways

    Example: The two monsters of the worked jigsaw count, however its image lies
      The other features use this jigsaw throughout. Its corners are 1213, 1951,
      2971 and 3079, and its image has 128 "#" pixels.

      Given the jigsaw text:
        """
        Tile 1427:
        #...#.#.#.
        ........#.
        .##..#...#
        #..#...#..
        .#.#..#...
        .##....##.
        ......#...
        ....#.....
        .#.......#
        ..##.#..#.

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

        Tile 3301:
        .#.#.#...#
        ..#.......
        #.#.......
        #.........
        #..##..#.#
        #.#..#..##
        ..#....#.#
        #...##....
        ....##...#
        ....###...

        Tile 2729:
        .##.#....#
        #....#.#..
        ..........
        ........##
        .....#.##.
        ...##.....
        #.........
        #.........
        #.........
        #.##...##.

        Tile 1213:
        ..#.####..
        #.....#.#.
        #...#....#
        .....#...#
        #....##...
        #.#..#.##.
        #........#
        #......#.#
        #...#.....
        #....#.#.#

        Tile 2311:
        ..##.#..#.
        #...##....
        ##....#...
        #.##.#.#..
        #..#.....#
        #.##.....#
        .#........
        ..##......
        ##.##.....
        ..###..###

        Tile 1867:
        #.#.##...#
        #.......#.
        ....#....#
        #..##....#
        ....#.#...
        .....#....
        ......##.#
        ........##
        ...#.#.#..
        .#.....#..

        Tile 2971:
        ..##.#.#..
        #.........
        ..........
        #.......##
        #..##.##..
        ###....#.#
        .......##.
        ..........
        ..........
        #....#.##.

        Tile 3079:
        #.####.#..
        ......#..#
        ..........
        .......#..
        ##........
        #...#.....
        .........#
        ..........
        ..........
        ......#.##
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 21648629654167
      And part 2, the roughness, is 98

  @beyond
  @extra
  Rule: Edges may match by chance
    The only law is that edges that touch are equal. An edge on the outside may be
    anything. If the tiles can be laid in several ways, all must give the same
    answers. A solver may refuse tiles with very many edges alike, as too hard.

    Example: Edges on the outside may match each other
      The top of tile 3 is the bottom of 12, and the top of 7 is the bottom of 10.

      Given the jigsaw text:
        """
        Tile 3:
        #.....
        #....#
        #.....
        .....#
        .....#
        ##...#

        Tile 7:
        ...#.#
        #.....
        ...#.#
        #.....
        #....#
        #.####

        Tile 10:
        ##...#
        .#...#
        ##...#
        ###...
        #.##.#
        ...#.#

        Tile 12:
        #.####
        ##.#.#
        ##...#
        ......
        #.....
        #.....
        """
      When the jigsaw is solved
      Then part 1, the product of the corner ids, is 2520
      And part 2, the roughness, is 10

  @beyond
  @extra
  Rule: Tiles that make no rectangle are refused

    Example: Two tiles that fit side by side are only a row, and are refused
      Given the jigsaw text:
        """
        Tile 1:
        #...#.
        ..#.#.
        #....#
        .#..#.
        #....#
        #.###.

        Tile 2:
        .##.##
        .....#
        #.....
        ......
        #.....
        ..#..#
        """
      Then the jigsaw is refused

  @beyond
  Rule: A damaged text is refused

    Example: A symbol that is no pixel is refused
      Given the jigsaw text:
        """
        Tile 1:
        ##....
        #....#
        ..##..
        #....#
        ......
        ####.#

        Tile 2:
        ..#...
        #....#
        .....#
        #.....
        ......
        #.....

        Tile 3:
        ####.#
        .....#
        .....#
        #.....
        ......
        .#####

        Tile 4:
        #.....
        #....#
        #.x#.#
        ......
        ......
        ##.###
        """
      Then the jigsaw is refused
