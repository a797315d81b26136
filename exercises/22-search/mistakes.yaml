- name: a view of a list that goes on changing
  scenario: Four tiles that lie in order make a layout
  symptom: '? ? / ? ? instead of 1 2 / 3 4'
  nudge: The places of your arrangement hold no tiles. A Grid is a view of its array, so does your search go on changing an array that it has given out?
  clue: Search any tiles that fit, and look at what is in each place.
  edits:
    - replace: inRows([...laid], width)
      with: inRows(laid, width)

- name: no undo
  scenario: The first tile may have to be turned as well
  symptom: 0 different layouts instead of 1 layout
  nudge: These tiles have a layout, and you found none. When your search takes a tile back, can that tile be used again?
  clue: Try tiles whose first fit is not the one that leads to a layout.
  edits:
    - replace: |2
              used.delete(option.tile);
      with: ''

- name: a width that does not divide the tiles
  scenario: Five tiles that fit together make no rectangle
  symptom: a layout instead of no layout
  nudge: Five tiles make no rectangle, but you found a layout. Do you try a width that leaves the last row short?
  clue: Try a number of tiles that no rectangle has.
  edits:
    - replace: if (count % width === 0) yield*
      with: yield*

- name: first fit trusted
  scenario: An edge that is a palindrome fits both ways up, and only one is right
  symptom: 0 different layouts instead of 1 layout
  nudge: 'These tiles have a layout, and you found none. A palindrome fits both ways up: do you try every way that fits?'
  clue: Try an edge that fits in more than one way.
  edits:
    - replace: options(nextPlace(laid, width), used))
      with: 'options(nextPlace(laid, width), used).slice(0, laid.length > 0 ? 1 : undefined))'

- name: a sure corner assumed
  scenario: A layout is found though every corner has a neighbour too many
  symptom: 0 different layouts instead of 1 layout
  nudge: 'These tiles have a layout, and you found none. No tile here has two outer edges: which tiles do you try at the top left?'
  clue: Try a jigsaw in which every corner has an outer edge that matches by chance.
  edits:
    - replace: 'sureCorner ? [sureCorner] : tiles'
      with: 'sureCorner ? [sureCorner] : []'

- name: stops at the first arrangement
  scenario: A jigsaw whose left side matches its right can be cut in three places
  symptom: 1 layout instead of 3 different layouts
  nudge: You found one of the three layouts. Does your search go on after its first success?
  clue: Try tiles that can be laid in more than one way.
  edits:
    - replace: '  for (const depth of backtrack(layEachOption)) if (depth === count) yield inRows([...laid], width);'
      with: |2-
          for (const depth of backtrack(layEachOption)) {
            if (depth === count) return yield inRows([...laid], width);
          }

- name: one arrangement for each layout
  scenario: A tile that fits its place in two ways doubles the pictures
  symptom: 2 different pictures instead of 4 different pictures
  nudge: Tiles 1 and 4 each fit their place in two ways, and some of those pictures are missing. Do you take two arrangements for the same if their ids are in the same places?
  clue: Try a tile whose border looks the same after a flip, though its inside does not.
  edits:
    - replace: '  for (const depth of backtrack(layEachOption)) if (depth === count) yield inRows([...laid], width);'
      with: |2-
          const seen = new Set<string>();
          for (const depth of backtrack(layEachOption)) {
            const ids = laid.map(({ tile }) => tile.id).join();
            if (depth < count || seen.has(ids)) continue;
            seen.add(ids);
            yield inRows([...laid], width);
          }

- name: a budget of 0 taken for no limit
  scenario: A budget of <tries> tries cannot lay four tiles
  symptom: 'A budget of 0 tries cannot lay four tiles: no error instead of an InputError'
  nudge: The budget is 0, and your search did not give up. Does your code take 0 for no budget at all?
  clue: Try the smallest budget that there can be.
  edits:
    - replace: spent <= budget
      with: '!budget || spent <= budget'

- name: only the product compared
  scenario: Arrangements with another roughness are refused
  symptom: no error instead of an InputError
  nudge: These arrangements differ in roughness, and they were not refused. Do you compare both answers?
  clue: Compare two arrangements that have the same corners, and still disagree.
  edits:
    - replace: '`${product} and ${roughness(joinImage(arrangement))}`'
      with: '`${product}`'

- name: a budget for each width
  test: findArrangements › spends one budget on all the shapes of rectangle together
  symptom: no error instead of an InputError
  nudge: Your search tried all the shapes of 24 tiles on the budget that it needed for the one shape of 25. Does your count of tries start again for each width?
  edits:
    - replace: optionsAmong(tiles, index, spender(budget))
      with: () => optionsAmong(tiles, index, spender(budget))
    - replace: |-
        count: number, options: Options): Generator<Arrangement> {
          // A wide
      with: |-
        count: number, options: () => Options): Generator<Arrangement> {
          // A wide
    - replace: yield* fill(width, count, options);
      with: yield* fill(width, count, options());

- name: products compared as numbers
  test: agreedArrangement › refuses arrangements when products past 2^53 differ by very little
  symptom: no error instead of an InputError
  nudge: These two products differ, but they round to the same number. Do you compare them exactly?
  edits:
    - replace: '`${product} and'
      with: '`${Number(product)} and'

- name: answers that run together
  test: 'agreedArrangement › keeps the two answers apart: 56 and 10, against 561 and 0'
  symptom: no error instead of an InputError
  nudge: 'These arrangements differ in both answers, and they were not refused. Written with nothing between them, both pairs read 5610: how do you compare them?'
  edits:
    - replace: ${product} and ${
      with: ${product}${
