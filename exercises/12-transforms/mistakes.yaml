- name: flips swapped
  scenario: FlipHorizontal swaps left and right
  nudge: This often means that the flips are swapped; FlipHorizontal changes x and leaves y alone.
  clue: Does any scenario of yours tell one flip from the other?
  edits:
    - replace: |-
        case 'FlipVertical':
              return new Grid(width, height, (x, y) => image.at(x, lastY - y));
      with: |-
        case 'FlipHorizontal':
              return new Grid(width, height, (x, y) => image.at(x, lastY - y));
    - replace: |-
        case 'FlipHorizontal':
              return new Grid(width, height, (x, y) => image.at(lastX - x, y));
      with: |-
        case 'FlipVertical':
              return new Grid(width, height, (x, y) => image.at(lastX - x, y));

- name: anticlockwise
  scenario: A quarter turn takes the top row to the right column
  nudge: This often means that the image was turned anticlockwise; a view says where a pixel comes from, not where it goes.
  clue: Would your scenarios notice a turn that went the wrong way?
  edits:
    - replace: image.at(y, lastY - x)
      with: image.at(lastX - y, x)

- name: the width taken for the height
  scenario: FlipVertical mirrors a tall image across its height
  nudge: This often means that y is mirrored in the width; it needs the height.
  clue: Flip an image that is not square.
  edits:
    - replace: image.at(x, lastY - y)
      with: image.at(x, lastX - y)

- name: squares only
  scenario: A quarter turn makes a wide image tall
  nudge: This often means that the width and the height were not swapped.
  clue: Are all of your images the same shape?
  edits:
    - replace: new Grid(height, width, (x, y) => image.at(y, lastY - x))
      with: new Grid(width, height, (x, y) => image.at(y, lastY - x))

- name: right to left
  scenario: A turn and then a flip
  nudge: This often means that the sequence was applied from right to left.
  clue: Try two transforms whose order matters.
  edits:
    - replace: sequence.reduce(
      with: sequence.reduceRight(
