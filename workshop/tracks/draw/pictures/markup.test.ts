import { expect, test } from '@jest/globals';
import { markup } from './markup';

test('text stays text, in an element and in an attribute', () => {
  const words = `"'><b>&`;
  expect(markup`<p title="${words}">${words}</p>`.source).toBe(
    '<p title="&#34;&#39;&#62;&#60;b&#62;&#38;">&#34;&#39;&#62;&#60;b&#62;&#38;</p>',
  );
});

test('characters that would make an SVG file unreadable are replaced', () => {
  expect(markup`${'a\u0001\uD800\uFFFF\n🐍'}`.source).toBe('a\uFFFD\uFFFD\uFFFD\n🐍');
});

test('markup nests, lists join, 0 shows and false does not', () => {
  expect(markup`${[markup`<i/>`, [0, false, undefined, '<'], 1 / 3]}`.source).toBe(
    '<i/>0&#60;0.333',
  );
});
