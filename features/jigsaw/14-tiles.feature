Feature: Reading tiles
  A puzzle is a list of tiles. Each has a heading with its id, and then its rows
  of pixels. A puzzle that is damaged is refused with an error that says where;
  the wording is up to you. Lines and columns count from 1, as in an editor.

  Rule: A tile is an id and a square of pixels

    Example: A heading gives a tile its id
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#
        """
      Then reading it gives the tile 7

    Example: The rows under a heading are the tile's pixels
      Given the jigsaw text:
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
      Then reading it gives the tile 1951
      And tile 1951 is read as:
        """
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

    Example: Tiles come in the order of the text, the last one too
      Given the jigsaw text:
        """
        Tile 23:
        ##.
        ...
        ..#

        Tile 5:
        .#.
        ##.
        ...
        """
      Then reading it gives the tiles 23 and 5
      And tile 5 is read as:
        """
        .#.
        ##.
        ...
        """

    Example: A heading starts a tile, whatever blank lines there are
      Given the jigsaw text:
        """

        Tile 1:
        ##.
        ...
        ..#
        Tile 2:
        .#.
        ##.
        ...


        Tile 3:
        #..
        #..
        .#.

        """
      Then reading it gives the tiles 1, 2 and 3

  Rule: An id is a whole number from 0

    Example: The id 0 is as good as any other
      Given the jigsaw text:
        """
        Tile 0:
        ##.
        ...
        ..#
        """
      Then reading it gives the tile 0

    Example: Zeros at the start of an id mean nothing
      Given the jigsaw text:
        """
        Tile 010:
        ##.
        ...
        ..#
        """
      Then reading it gives the tile 10

  Rule: The side of a tile is from 3 to 32

    Scenario Outline: A side of <side> is read
      Given the jigsaw text of a blank tile 7 with a side of <side>
      Then tile 7 is read with a side of <side>

      Examples:
        | side |
        | 3    |
        | 32   |

    Scenario Outline: A side of <side> is refused
      Given the jigsaw text of a blank tile 7 with a side of <side>
      Then the jigsaw text is refused at a line from 1 to <last line>

      Examples:
        | side | last line |
        | 2    | 3         |
        | 33   | 34        |

  Rule: A damaged tile is refused, with its place

    Example: A strange symbol is refused at its line and column
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#

        Tile 8:
        .#.
        ##x
        ...
        """
      Then the jigsaw text is refused at line 8, column 3

    Example: A strange symbol in the first column is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        x..
        ..#
        """
      Then the jigsaw text is refused at line 3, column 1

    Example: A row that is too short is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#

        Tile 8:
        .#.
        ##
        ...
        """
      Then the jigsaw text is refused at a line from 6 to 9

    Example: A row that is too long is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...#
        ..#
        """
      Then the jigsaw text is refused at a line from 1 to 4

    Example: A tile that is wider than it is high is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##..
        ....
        ..#.
        """
      Then the jigsaw text is refused at a line from 1 to 4

    Example: A tile that is higher than it is wide is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#
        ...
        """
      Then the jigsaw text is refused at a line from 1 to 5

    Example: A heading with no rows is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#

        Tile 8:
        """
      Then the jigsaw text is refused at line 6

    Example: A heading with no id is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#

        Tile eight:
        .#.
        ##.
        ...
        """
      Then the jigsaw text is refused at line 6

    Example: An id that only begins as a number is refused
      Given the jigsaw text:
        """
        Tile 12x:
        ##.
        ...
        ..#
        """
      Then the jigsaw text is refused at line 1

    Example: Two headings on one line are refused
      Given the jigsaw text:
        """
        Tile 7: Tile 8:
        ##.
        ...
        ..#
        """
      Then the jigsaw text is refused at line 1

    Example: Rows before the first heading are refused
      Given the jigsaw text:
        """
        .#.
        ##.
        ...

        Tile 7:
        ##.
        ...
        ..#
        """
      Then the jigsaw text is refused at line 1

  Rule: The tiles of a puzzle belong together

    Example: An id that is used twice is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#

        Tile 7:
        .#.
        ##.
        ...
        """
      Then the jigsaw text is refused at a line from 6 to 9

    Example: A tile that is larger than the first is refused
      Given the jigsaw text:
        """
        Tile 7:
        ##.
        ...
        ..#

        Tile 8:
        .#..
        ##..
        ....
        ...#
        """
      Then the jigsaw text is refused at a line from 6 to 10

    Example: A tile that is smaller than the first is refused
      Given the jigsaw text:
        """
        Tile 7:
        .#..
        ##..
        ....
        ...#

        Tile 8:
        ##.
        ...
        ..#
        """
      Then the jigsaw text is refused at a line from 7 to 10

    Example: A text with no tiles is refused
      Given the jigsaw text:
        """

        """
      Then the jigsaw text is refused
