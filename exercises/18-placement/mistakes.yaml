- name: corner assumed upright
  scenario: A corner fits in exactly two ways
  nudge: This often means that the corner was taken just as it lies; it has to be turned like any other tile.
  clue: Start from a corner whose outer edges are not already at the top and the left.
  edits:
    - replace: '  return orientationsOf(tile).filter'
      with: |2-
          if (!above && !left) return orientationsOf(tile).slice(0, 1);
          return orientationsOf(tile).filter

- name: the top row need not face outwards
  scenario: An interior tile is not in the top row, though its left edge fits
  nudge: This often means that with no tile above, the top edge is not checked; it must be an outer edge.
  clue: Offer a place on the border a tile that belongs further in.
  edits:
    - replace: ': isOuterEdge(edges.top, index)'
      with: ': left !== undefined || isOuterEdge(edges.top, index)'

- name: only the left neighbour checked
  scenario: Meeting only the tile on the left is not enough
  nudge: This often means that the tile above is ignored when there is one on the left.
  clue: Try a tile that suits one of its two neighbours, and not the other.
  edits:
    - replace: return topFits && leftFits;
      with: 'return above && left ? leftFits : topFits && leftFits;'

- name: only the neighbour above checked
  scenario: Meeting only the tile above is not enough
  nudge: This often means that the tile on the left is ignored when there is one above.
  clue: Each of the two neighbours must be able to refuse a tile.
  edits:
    - replace: return topFits && leftFits;
      with: 'return above && left ? topFits : topFits && leftFits;'
