- name: scan stops short
  scenario: A monster may touch every border
  symptom: none instead of (0, 0)
  nudge: This monster fills the whole image, and it was not found. What is the last position at which your code looks?
  clue: Put a monster as far right and as far down as it can go.
  edits:
    - replace: '    .map((mark) => minus(mark, first));'
      with: |2-
            .map((mark) => minus(mark, first))
            .filter(({ x, y }) => x + monster.width < sea.width && y + monster.height < sea.height);

- name: a regex that eats its neighbour
  scenario: Two monsters side by side are both found
  symptom: (0, 0) instead of (0, 0), (20, 0)
  nudge: You found the first monster, but not the one beside it. After a match, where does your search go on?
  clue: Put two monsters in the same three rows.
  edits:
    - replace: |2
          return sightings(marksOf(MONSTER), marksOf(image));
      with: |2
          const stride = image.width + 1;
          const text = image.rows().map((row) => row.join('')).join('\n');
          const pattern = MONSTER.rows().map((row) => row.join('')).join(`[^]{${stride - 20}}`);
          const matches = [...text.matchAll(new RegExp(pattern, 'g'))];
          return matches.map(({ index }) => ({ x: index % stride, y: Math.floor(index / stride) }));

- name: points whose keys collide
  scenario: The two monsters of the worked jigsaw are marked
  symptom: '. # . # . . # . # . # # . . . . . . . . . # O . / # # # . . . . # . # # . . . . . . . . . . . . . / # # . # # … (4e0965)'
  nudge: Your picture has an O where no monster is. Can two different points, such as (11, 1) and (1, 11), get the same key in your code?
  clue: Mark monsters in an image that is more than 11 pixels wide and high.
  edits:
    - replace: '  const covered = coveredBy(marksOf(MONSTER), marksOf(image));'
      with: |2-
          const { points } = coveredBy(marksOf(MONSTER), marksOf(image));
          const covered = new Set(points.map(({ x, y }) => `${x}${y}`));
    - replace: covered.has({ x, y })
      with: covered.has(`${x}${y}`)

- name: count × 15
  scenario: A pixel that two monsters share is taken away once
  symptom: -8 instead of 1
  nudge: Your roughness is too low by 9, and these two monsters share 9 pixels. Do you take a shared pixel away once, or twice?
  clue: Measure the roughness with two monsters that share pixels.
  edits:
    - replace: coveredBy(monster, sea).size
      with: sightings(monster, sea).length * 15

- name: one orientation
  scenario: A monster that shows only in the flipped image counts
  symptom: 19 instead of 4
  nudge: 'Your roughness counts every #, so this monster was not taken away. It faces left: do you try the flipped image?'
  clue: Measure the roughness with a monster that faces the other way.
  edits:
    - replace: ORIENTATIONS.map(
      with: ORIENTATIONS.slice(0, 1).map(

- name: seven orientations
  scenario: A monster that shows only in the turned and flipped image counts
  symptom: 17 instead of 2
  nudge: 'Your roughness counts every #, so this monster was not taken away. It shows under FlipVertical, Clockwise90: do you try all eight orientations?'
  clue: Hide a monster in each of the orientations, the diagonal mirrors too.
  edits:
    - replace: ORIENTATIONS.map(
      with: ORIENTATIONS.slice(0, 7).map(

- name: the first orientation with a monster
  scenario: Two monsters one way up beat one monster the other way up
  symptom: 30 instead of 15
  nudge: You took away 15 pixels, where another orientation covers 30. Do you compare all eight before you choose?
  clue: Put monsters in two orientations, with more in the second.
  edits:
    - replace: Math.max(...covered)
      with: (covered.find((pixels) => pixels > 0) ?? 0)

- name: most monsters, not most pixels
  scenario: Two monsters apart beat three that overlap
  symptom: 30 instead of 27
  nudge: You took away 27 pixels, where another orientation covers 30. Do you choose by the number of monsters, or of pixels?
  clue: Let a few monsters cover more pixels than many that overlap.
  edits:
    - replace: '  return sea.size - Math.max(...covered);'
      with: |2-
          const counts = monsters.map((monster) => sightings(monster, sea).length);
          return sea.size - covered[counts.indexOf(Math.max(...counts))];

- name: every point spread into one call
  test: roughness › is right for a rough sea of 128,000 pixels, more than ten times real size
  symptom: RangeError
  nudge: This image of 128,000 pixels ended in a RangeError, which a full call stack can cause. Does your code recurse for each pixel, or spread a long array into a call?
  edits:
    - replace: |2
          const sea = marksOf(image);
      with: |2
          const sea = marksOf(image);
          if (Math.max(...sea.points.map(({ x }) => x)) < 0) return 0;
