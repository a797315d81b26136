import { test } from '@jest/globals';
import fc from 'fast-check';
import { edgeHash, edgesOf, orientationsOf, reverseHash } from '../../src/jigsaw/edges';
import { applySequence } from '../../src/jigsaw/transforms';
import { Edges } from '../../src/jigsaw/vocabulary';
import { expectSame, expectThat } from '../support/expect';
import { anyImage, anyPixel, anyTile, imageOf, showSequence } from '../support/images';
import { check, given } from '../support/property';

const anyEdge = (maxLength: number) =>
  fc.string({ unit: anyPixel, minLength: 1, maxLength, size: 'max' });

const showEdges = ({ top, right, bottom, left }: Edges) =>
  `top ${top}, right ${right}, bottom ${bottom}, left ${left}`;

test('One more pixel doubles the hash, and adds 1 if it is #', () => {
  check(
    fc.property(anyEdge(31), anyPixel, (start, last) => {
      given({ edge: start + last });
      const shorter = edgeHash([...start]);
      const what = `edgeHash(edge), as without its last pixel you give ${shorter}`;
      expectSame(what, edgeHash([...start, last]), 2 * shorter + (last === '#' ? 1 : 0));
    }),
    100,
  );
});

test('Reversing the hash is the same as reversing the pixels', () => {
  check(
    fc.property(anyEdge(32), (edge) => {
      const hash = edgeHash([...edge]);
      given({ edge, hash, length: edge.length });
      expectSame(
        'reverseHash(hash, length)',
        reverseHash(hash, edge.length),
        edgeHash([...edge].reverse()),
      );
    }),
  );
});

test('Mirroring an image along its diagonal swaps top with left, and bottom with right', () => {
  check(
    fc.property(anyImage(1, 8), (image) => {
      given({ image });
      const { top, right, bottom, left } = edgesOf(image);
      expectSame('its top edge', top, edgeHash(image.row(0)));
      expectSame('its right edge', right, edgeHash(image.column(image.width - 1)));
      const mirror = imageOf(applySequence(image, ['FlipVertical', 'Clockwise90']).rows());
      given({ 'your edges': showEdges({ top, right, bottom, left }), mirror });
      const swapped = { top: left, right: bottom, bottom: right, left: top };
      expectSame('edgesOf(mirror)', showEdges(edgesOf(mirror)), showEdges(swapped), String);
    }),
  );
});

test('In every orientation, the edges are those of the transformed pixels', () => {
  check(
    fc.property(anyTile(12), (tile) => {
      const ways = orientationsOf(tile);
      expectSame('the number of orientationsOf(tile)', ways.length, 8);
      for (const way of ways) {
        const under = `under ${showSequence(way.orientation)}`;
        expectThat(
          `\`tile\` ${under}`,
          way.tile === tile,
          'the tile that you were given, unchanged',
          'a copy, or another tile',
        );
        const expected = edgesOf(applySequence(tile.pixels, way.orientation));
        expectSame(`the edges ${under}`, showEdges(way.edges), showEdges(expected), String);
      }
    }),
    25,
  );
});
