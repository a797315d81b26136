- name: corner assumed upright
  scenario: A corner fits the top left in exactly two ways
  symptom: '[NoOp] instead of [Clockwise90], [FlipVertical]'
  nudge: You gave the corner just as it lies, with 710 at the top, which tile 2729 can show too. Do you check all eight orientations?
  clue: Start from a corner whose outer edges are not already at the top and the left.
  edits:
    - replace: '  return orientationsOf(tile).filter'
      with: |2-
          if (!above && !left) return orientationsOf(tile).slice(0, 1);
          return orientationsOf(tile).filter

- name: only the first fit
  scenario: A corner fits the top left in exactly two ways
  symptom: '[Clockwise90] instead of [Clockwise90], [FlipVertical]'
  nudge: You gave one of the two ways in which this corner fits. Do you go on after the first?
  clue: Try a place in which a tile fits in more than one way.
  edits:
    - replace: |2-
            return topFits && leftFits;
          });
      with: |2-
            return topFits && leftFits;
          }).slice(0, 1);

- name: the top row need not face outwards
  scenario: An interior tile is not in the top row, though its left edge fits
  symptom: '[FlipVertical] instead of none'
  nudge: Tile 1427 has no outer edge, yet it was let into the top row. With no tile above, what must be true of the top edge?
  clue: Offer a place on the border a tile that belongs further in.
  edits:
    - replace: ': isOuterEdge(edges.top, index)'
      with: ': left !== undefined || isOuterEdge(edges.top, index)'

- name: only the left neighbour checked
  scenario: Meeting only the tile on the left is not enough
  symptom: '[FlipVertical] instead of none'
  nudge: The way that you gave meets the tile on the left, but not the one above. Are both checked when both are there?
  clue: Try a tile that suits one of its two neighbours, and not the other.
  edits:
    - replace: return topFits && leftFits;
      with: 'return above && left ? leftFits : topFits && leftFits;'

- name: only the neighbour above checked
  scenario: Meeting only the tile above is not enough
  symptom: '[FlipVertical] instead of none'
  nudge: The way that you gave meets the tile above, but not the one on the left. Are both checked when both are there?
  clue: Try a tile that suits the one above it, and not the one on its left.
  edits:
    - replace: return topFits && leftFits;
      with: 'return above && left ? topFits : topFits && leftFits;'
