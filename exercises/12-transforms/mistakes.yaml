- name: flips swapped
  scenario: FlipHorizontal swaps left and right
  symptom: '. . . / . . . / # # . instead of . # # / . . . / . . .'
  nudge: Your image is mirrored top to bottom, not left to right. Which coordinate should FlipHorizontal change?
  clue: Flip an image that has no symmetry, and check the whole result.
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
  symptom: '. . . / # . . / # . . instead of . . # / . . # / . . .'
  nudge: Your result is the image turned anticlockwise. Does your code say where a pixel comes from, or where it goes?
  clue: Give a quarter turn to an image that has no symmetry.
  edits:
    - replace: image.at(y, lastY - x)
      with: image.at(lastX - y, x)

- name: the width taken for the height
  scenario: FlipVertical mirrors a tall image across its height
  symptom: RangeError at "Then the image is:"
  nudge: 'Reading your image ended in a RangeError. The given image is higher than it is wide: which of the two does your flip count from?'
  clue: Flip an image that is not square.
  edits:
    - replace: image.at(x, lastY - y)
      with: image.at(x, lastX - y)

- name: squares only
  scenario: A quarter turn makes a wide image tall
  symptom: RangeError at "Then the image is:"
  nudge: Reading your image ended in a RangeError. How wide and how high should it be after a quarter turn?
  clue: Give a quarter turn to an image that is not square.
  edits:
    - replace: new Grid(height, width, (x, y) => image.at(y, lastY - x))
      with: new Grid(width, height, (x, y) => image.at(y, lastY - x))

- name: right to left
  scenario: In "Clockwise90, FlipVertical" the turn comes first
  symptom: '# . . / # . . / . . . instead of . . . / . . # / . . #'
  nudge: Your result is what FlipVertical and then Clockwise90 would give. Which transform does your code apply first?
  clue: Try two transforms whose order matters.
  edits:
    - replace: sequence.reduce(
      with: sequence.reduceRight(

- name: a value of 0 taken for no pixel
  test: transform › moves a 0 like any other value
  symptom: '[ [ 2, 1, 2 ] ] instead of [ [ 2, 1, 0 ] ]'
  nudge: The value 0 did not come through. Does your code take a value that is falsy for a missing one?
  edits:
    - replace: (x, y) => image.at(lastX - x, y))
      with: (x, y) => image.at(lastX - x, y) || image.at(x, y))
