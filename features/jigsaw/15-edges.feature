Feature: Edge hashes
  Tiles fit where their edges are equal, and numbers are easier to compare and
  to look up than rows of pixels. So read an edge as a binary number: its hash.

  An orientation is written with NoOp, Clockwise90, Clockwise180, Clockwise270,
  FlipHorizontal and FlipVertical. Several in a row have commas between them.

  Rule: "#" is 1, "." is 0, and the first pixel is the high bit

    Scenario Outline: The edge "<edge>" is <hash>
      Then the edge "<edge>" has the hash <hash>

      Examples:
        | edge       | hash |
        | ...        | 0    |
        | ..#        | 1    |
        | #..        | 4    |
        | ##.        | 6    |
        | #.##...##. | 710  |

    Example: An edge of 32 pixels is never negative
      Then the edge "#..............................#" has the hash 2147483649

  Rule: Read from its other end, an edge has another hash

    Example: A palindrome such as "#..#" is its own reverse
      Then the hash 9 of an edge of 4 pixels reverses to 9

    Example: "##.#" backwards is "#.##"
      Then the hash 13 of an edge of 4 pixels reverses to 11

    Scenario Outline: Leading dots count, so <hash> in <length> pixels reverses to <reversed>
      Then the hash <hash> of an edge of <length> pixels reverses to <reversed>

      Examples:
        | hash | length | reversed |
        | 1    | 3      | 4        |
        | 1    | 10     | 512      |
        | 177  | 10     | 564      |
        | 0    | 10     | 0        |

    Scenario Outline: All 32 pixels count, so <hash> reverses to <reversed>
      Then the hash <hash> of an edge of 32 pixels reverses to <reversed>

      Examples:
        | hash       | reversed   |
        | 1          | 2147483648 |
        | 3221225472 | 3          |

  Rule: Top and bottom read left to right; left and right read top to bottom
    That way two edges that touch have the same hash.

    Example: A small tile has a hash for each of its four edges
      Given the tile:
        """
        Tile 1:
        ##.
        ...
        ..#
        """
      Then tile 1 has the edges:
        | top | right | bottom | left |
        | 6   | 1     | 1      | 4    |

    Example: Tile 1951 has top 710, right 498, bottom 564 and left 841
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
      Then tile 1951 has the edges:
        | top | right | bottom | left |
        | 710 | 498   | 564    | 841  |

    Example: An image that is not square has four edges too
      Given the image:
        """
        ##
        ..
        .#
        """
      Then the image has the edges:
        | top | right | bottom | left |
        | 3   | 5     | 1      | 4    |

  Rule: A tile can lie in eight ways
    It has four rotations face up, and four face down. The same four edges
    move from side to side, and some of them then read backwards.

    Example: Under NoOp a tile shows its edges as they were given
      Given the tile:
        """
        Tile 1:
        ##.
        ...
        ..#
        """
      Then the ways in which tile 1 can lie include:
        | orientation | top | right | bottom | left |
        | NoOp        | 6   | 1     | 1      | 4    |

    Example: A quarter turn moves every edge, and reverses two
      Given the tile:
        """
        Tile 1:
        ##.
        ...
        ..#
        """
      Then the ways in which tile 1 can lie include:
        | orientation | top | right | bottom | left |
        | Clockwise90 | 1   | 6     | 4      | 1    |
      And every way in which tile 1 can lie holds that very tile

    Example: Tile 1951 shows other edges in each of its eight orientations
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
      Then tile 1951 can lie in these eight ways:
        | orientation               | top | right | bottom | left |
        | NoOp                      | 710 | 498   | 564    | 841  |
        | Clockwise90               | 587 | 710   | 318    | 564  |
        | Clockwise180              | 177 | 587   | 397    | 318  |
        | Clockwise270              | 498 | 177   | 841    | 397  |
        | FlipHorizontal            | 397 | 841   | 177    | 498  |
        | FlipVertical              | 564 | 318   | 710    | 587  |
        | Clockwise90, FlipVertical | 318 | 397   | 587    | 177  |
        | FlipVertical, Clockwise90 | 841 | 564   | 498    | 710  |
