Feature: Released step wordings: jigsaw
  Participants' own scenarios and hunts use these wordings, so each must match exactly one
  definition. This file is never run: `verify steps` only matches it. Add lines, and remove none.

  Scenario: Released in 0.1.0
    Given the jigsaw text:
    Given the worked jigsaw, whose tiles are:
    Given the tiles:
    Given the tile:
    Given the image:
    Given the shaded image:
    Given the jigsaw text of a blank tile 7 with a side of 3
    Given the worked jigsaw
    Given the jigsaw has lost the tile 2311
    Given the jigsaw has lost the tiles 3079, 1427, 1867, 2971, 3301 and 1213
    Given tile 2311 is copied until there are 10 tiles
    Given the top left place of the jigsaw
    Given a place with tile 1951 on its left, under FlipVertical
    Given a place with tile 1951 above it, under FlipVertical
    Given the place also has tile 2311 above it, under FlipVertical
    Given the extra tile:
    Given the extra tiles:
    Given the tiles are laid like this:
    Given the tiles can be laid like this:
    Given the tiles can also be laid like this:
    When the jigsaw is solved
    When the image is transformed by NoOp
    When the image goes through the sequence Clockwise90, FlipVertical
    When these sequences are classified:
    When the candidate sequences are classified
    When the jigsaw is assembled from tile 1 under NoOp
    When the jigsaw is assembled
    When the image loses its border
    When the tiles are joined with their borders
    When the tiles are joined without their borders
    When the monsters in the image are marked
    Then the jigsaw's corner product is 46189
    Then the jigsaw's roughness is 8
    Then the image is:
    Then its fingerprint equals that of the image:
    Then its fingerprint differs from that of the image:
    Then the candidate sequences are:
    Then the sequences fall into 1 class
    Then the sequences fall into 2 classes
    Then the classes of sequences, one to a row, are:
    Then the classes of sequences have these figures:
    Then reading it gives the tile 1951
    Then reading it gives the tiles 23 and 5
    Then reading it gives the tiles 1, 2 and 3
    Then tile 1951 is read as:
    Then tile 7 is read with a side of 3
    Then the jigsaw text is refused at a line from 1 to 3
    Then the jigsaw text is refused at line 8, column 3
    Then the jigsaw text is refused at line 6
    Then the jigsaw text is refused
    Then the edge "..." has the hash 0
    Then the hash 13 of an edge of 4 pixels reverses to 11
    Then tile 1 has the edges:
    Then the image has the edges:
    Then the ways in which tile 1 can lie include:
    Then every way in which tile 1 can lie holds that very tile
    Then tile 1951 can lie in these eight ways:
    Then tile 1 fits on the left of tile 2
    Then tile 2 does not fit on the left of tile 1
    Then tile 1 fits above tile 2
    Then tile 2 does not fit above tile 1
    Then tile 1951 can show the hashes 177, 318, 397, 498, 564, 587, 710 and 841
    Then tile 1951 can show the hash 177, 318, 397, 498, 564, 587, 710 and 841
    Then the edge index lists the tiles 1951 and 2311 under the hash 498
    Then the edge index lists the tile 1951 under the hash 564
    Then the edge index lists the tiles 1, 2 and 3 under the hash 48
    Then tile 1 has no neighbours
    Then tile 1 has the neighbour 2
    Then tile 2 has the neighbours 1 and 3
    Then tile 1427 has the neighbours 1867, 2311, 2729 and 3301
    Then tile 1951 has the role "corner"
    Then tile 1951 has no role
    Then the corner tiles are 1213, 1951, 2971 and 3079
    Then the hash 564 is an outer edge
    Then the hash 498 is not an outer edge
    Then the outer edges of tile 1951 are 177, 564, 587 and 841
    Then the outer edges of tile 2311 are 231 and 924
    Then tile 1427 has no outer edges
    Then corner tiles with the ids 1213, 1951, 2971 and 3079 have the product 21648629654167
    Then tile 1951 fits there only under FlipVertical and under Clockwise90
    Then tile 2311 does not fit there
    Then tile 2311 fits there only under FlipVertical
    Then tile 2311 under FlipVertical has the top edge 231
    Then the tiles lie like this:
    Then the tiles fit together like this, or turned, or mirrored:
    Then the jigsaw cannot be assembled
    Then the image has a monster at:
    Then the image has monsters at:
    Then the image has monster at:
    Then the image has a monsters at:
    Then the image has no monster as it lies
    Then the image has a roughness of 4
    Then the search lays the tiles only like this, or turned, or mirrored:
    Then the search finds 0 different layouts of the tiles
    Then the search finds 0 different layout of the tiles
    Then a search of the tiles with a budget of 3 gives up
    Then with no arrangements to choose from, none is agreed on
    Then one of those arrangements is agreed on
    Then those arrangements are refused
