- name: scan stops short
  scenario: A monster may be flush with every border
  nudge: This often means that the scan stops one position early; the last x is the width minus 20.
  clue: Put a monster as far right and as far down as it can go.
  edits:
    - replace: x + monster.width > sea.width
      with: x + monster.width >= sea.width
    - replace: y + monster.height > sea.height
      with: y + monster.height >= sea.height

- name: a regex that eats its neighbour
  scenario: Two monsters swim side by side
  nudge: This often means that one match uses up the text that the next monster lies in.
  clue: Put two monsters in the same three rows.
  edits:
    - replace: |2-
          const found: Point[] = [];
          eachSighting(scan(image), scan(MONSTER), (x, y) => found.push({ x, y }));
          return found;
      with: |2-
          const stride = image.width + 1;
          const text = image.rows().map((row) => row.join('')).join('\n');
          const pattern = MONSTER.rows().map((row) => row.join('')).join(`[^]{${stride - 20}}`);
          const matches = [...text.matchAll(new RegExp(pattern, 'g'))];
          return matches.map(({ index }) => ({ x: index % stride, y: Math.floor(index / stride) }));

- name: count × 15
  scenario: A pixel that two monsters share is taken away once
  nudge: This often means that 15 was taken away for each monster; count the pixels that they cover.
  clue: Can two monsters have a pixel in common?
  edits:
    - replace: count(sea.marks, coverage(sea, monster))
      with: |-
        {
            let sightings = 0;
            eachSighting(sea, monster, () => sightings++);
            return sightings * 15;
          }

- name: one orientation
  scenario: The image has to be flipped
  nudge: This often means that the image was searched only as it lies; try all eight orientations.
  clue: Do all of your monsters face the same way?
  edits:
    - replace: ORIENTATIONS.map(
      with: ORIENTATIONS.slice(0, 1).map(

- name: seven orientations
  scenario: The image has to be turned and flipped
  nudge: This often means that an orientation was left out; there are eight.
  clue: Hide a monster in each of the orientations, the diagonal mirrors too.
  edits:
    - replace: ORIENTATIONS.map(
      with: ORIENTATIONS.slice(0, 7).map(

- name: the first orientation with a monster
  scenario: Two monsters one way up beat one monster the other way up
  nudge: This often means that the search stops at the first orientation with a monster; a later one may cover more.
  clue: What if monsters show in more than one orientation?
  edits:
    - replace: Math.max(...covered)
      with: (covered.find((pixels) => pixels > 0) ?? 0)

- name: most monsters, not most pixels
  scenario: Two monsters apart beat three that overlap
  nudge: This often means that the orientation with the most monsters was chosen; compare the pixels that they cover.
  clue: Do more monsters always cover more pixels?
  edits:
    - replace: return sea.marks.length - Math.max(...covered);
      with: |-
        const sightings = monsters.map((monster) => {
            let seen = 0;
            eachSighting(sea, monster, () => seen++);
            return seen;
          });
          return sea.marks.length - covered[sightings.indexOf(Math.max(...sightings))];
