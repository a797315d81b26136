Feature: Transform equivalence
  In how many ways can a tile lie? Many sequences of transforms end up doing the
  same thing. You need not work out which: try them all on a test image, the
  probe, and put those whose results look the same in one class.

  The pixels of a probe are numbers, called shades, so that they can all differ.

  Rule: A fingerprint is the same exactly when two images look the same

    Example: Two images that look the same have the same fingerprint
      Given the shaded image:
        | 1 | 2 |
        | 3 | 4 |
      And another shaded image:
        | 1 | 2 |
        | 3 | 4 |
      Then the fingerprints are equal

    Example: The same shades in other places make another fingerprint
      Given the shaded image:
        | 1 | 2 |
        | 3 | 4 |
      And another shaded image:
        | 1 | 2 |
        | 4 | 3 |
      Then the fingerprints differ

    Example: Shades do not run together
      Given the shaded image:
        | 1  | 11 |
        | 11 | 1  |
      And another shaded image:
        | 11 | 1  |
        | 1  | 11 |
      Then the fingerprints differ

    Example: Shades of three digits do not run together
      Given the shaded image:
        | 10 | 110 |
      And another shaded image:
        | 101 | 10 |
      Then the fingerprints differ

    Example: The same shades in another shape make another fingerprint
      Given the shaded image:
        | 1 | 2 |
      And another shaded image:
        | 1 |
        | 2 |
      Then the fingerprints differ

  Rule: There are 18 sequences to try

    Example: The candidates are each transform alone, and each rotation with each flip both ways
      Then the candidate sequences are:
        | NoOp                        |                              |                              |
        | Clockwise90                 | Clockwise180                 | Clockwise270                 |
        | FlipHorizontal              | FlipVertical                 |                              |
        | Clockwise90, FlipHorizontal | Clockwise180, FlipHorizontal | Clockwise270, FlipHorizontal |
        | Clockwise90, FlipVertical   | Clockwise180, FlipVertical   | Clockwise270, FlipVertical   |
        | FlipHorizontal, Clockwise90 | FlipHorizontal, Clockwise180 | FlipHorizontal, Clockwise270 |
        | FlipVertical, Clockwise90   | FlipVertical, Clockwise180   | FlipVertical, Clockwise270   |

  Rule: Sequences that do the same to the probe are in one class

    Background:
      Given the shaded image:
        | 0  | 60  | 120 | 180 |
        | 15 | 75  | 135 | 195 |
        | 30 | 90  | 150 | 210 |
        | 45 | 105 | 165 | 225 |

    Example: Two flips make a half turn
      When these sequences are classified:
        | Clockwise180                 |
        | FlipHorizontal, FlipVertical |
      Then the sequences fall into 1 class

    Example: The order of a turn and a flip matters
      When these sequences are classified:
        | Clockwise90, FlipVertical |
        | FlipVertical, Clockwise90 |
      Then the sequences fall into 2 classes

    Example: The 18 sequences fall into 8 classes
      When the candidate sequences are classified
      Then the sequences fall into 8 classes
      And the classes of sequences, one to a row, are:
        | NoOp                        |                              |                              |                            |
        | Clockwise90                 |                              |                              |                            |
        | Clockwise180                |                              |                              |                            |
        | Clockwise270                |                              |                              |                            |
        | FlipHorizontal              | Clockwise180, FlipVertical   | FlipVertical, Clockwise180   |                            |
        | FlipVertical                | Clockwise180, FlipHorizontal | FlipHorizontal, Clockwise180 |                            |
        | Clockwise90, FlipVertical   | Clockwise270, FlipHorizontal | FlipHorizontal, Clockwise90  | FlipVertical, Clockwise270 |
        | Clockwise90, FlipHorizontal | Clockwise270, FlipVertical   | FlipHorizontal, Clockwise270 | FlipVertical, Clockwise90  |

    Example: Each class leaves the shades in an order of its own
      The shades are read column by column, and their digits joined.

      When the candidate sequences are classified
      Then the classes of sequences have these figures:
        | class                     | joined shades                            | sequences |
        | NoOp                      | 0153045607590105120135150165180195210225 | 1         |
        | Clockwise90               | 4510516522530901502101575135195060120180 | 1         |
        | Clockwise180              | 2252101951801651501351201059075604530150 | 1         |
        | Clockwise270              | 1801206001951357515210150903022516510545 | 1         |
        | FlipHorizontal            | 1801952102251201351501656075901050153045 | 3         |
        | FlipVertical              | 4530150105907560165150135120225210195180 | 3         |
        | Clockwise90, FlipVertical | 2251651054521015090301951357515180120600 | 4         |
        | FlipVertical, Clockwise90 | 0601201801575135195309015021045105165225 | 4         |

  Rule: A symmetric image is a bad probe

    Example: A probe that is its own mirror image hides half of the classes
      Given the shaded image:
        | 1 | 1 |
        | 2 | 2 |
      When the candidate sequences are classified
      Then the sequences fall into 4 classes
