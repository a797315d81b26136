Feature: Edge hashes
  Tiles fit where their edges are equal, and numbers are easier to compare and
  to look up than rows of pixels. So read an edge as a binary number: its hash.

  An orientation is written with NoOp, Clockwise90, Clockwise180, Clockwise270,
  FlipHorizontal and FlipVertical. Several in a row have commas between them.

  Rule: "#" is 1, "." is 0, and the first pixel is the high bit

    Scenario Outline: The edge "<edge>" is <hash>
      Given the edge "<edge>"
      When the edge is hashed
      Then the hash is <hash>

      Examples:
        | edge       | hash |
        | ...        | 0    |
        | ..#        | 1    |
        | #..        | 4    |
        | ##.        | 6    |
        | #.##...##. | 710  |

    Example: An edge of 32 pixels is never negative
      Given the edge "#..............................#"
      When the edge is hashed
      Then the hash is 2147483649

  Rule: Read from its other end, an edge has another hash

    Example: A palindrome such as "#..#" is its own reverse
      Given an edge of 4 pixels with the hash 9
      When the hash is reversed
      Then the hash is 9

    Example: "##.#" backwards is "#.##"
      Given an edge of 4 pixels with the hash 13
      When the hash is reversed
      Then the hash is 11

    Scenario Outline: Leading dots count, so <hash> in <length> pixels reverses to <reversed>
      Given an edge of <length> pixels with the hash <hash>
      When the hash is reversed
      Then the hash is <reversed>

      Examples:
        | hash | length | reversed |
        | 1    | 3      | 4        |
        | 1    | 10     | 512      |
        | 177  | 10     | 564      |
        | 0    | 10     | 0        |

    Scenario Outline: All 32 pixels count, so <hash> reverses to <reversed>
      Given an edge of 32 pixels with the hash <hash>
      When the hash is reversed
      Then the hash is <reversed>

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
      When the edges of tile 1 are hashed
      Then the hashes are:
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
      When the edges of tile 1951 are hashed
      Then the hashes are:
        | top | right | bottom | left |
        | 710 | 498   | 564    | 841  |

    Example: An image that is not square has four edges too
      Given the image:
        """
        ##
        ..
        .#
        """
      When the edges of the image are hashed
      Then the hashes are:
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
      When tile 1 is turned every way
      Then its ways to lie include:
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
      When tile 1 is turned every way
      Then its ways to lie include:
        | orientation | top | right | bottom | left |
        | Clockwise90 | 1   | 6     | 4      | 1    |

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
      When tile 1951 is turned every way
      Then its eight ways to lie are:
        | orientation               | top | right | bottom | left |
        | NoOp                      | 710 | 498   | 564    | 841  |
        | Clockwise90               | 587 | 710   | 318    | 564  |
        | Clockwise180              | 177 | 587   | 397    | 318  |
        | Clockwise270              | 498 | 177   | 841    | 397  |
        | FlipHorizontal            | 397 | 841   | 177    | 498  |
        | FlipVertical              | 564 | 318   | 710    | 587  |
        | Clockwise90, FlipVertical | 318 | 397   | 587    | 177  |
        | FlipVertical, Clockwise90 | 841 | 564   | 498    | 710  |
