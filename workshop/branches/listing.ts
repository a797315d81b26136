import { indent, lines } from '../shared/text';

/** Empty if there are no items. */
export function listing(heading: string, items: readonly string[], ...advice: string[]): string {
  return items.length > 0 ? lines(heading, indent(items.join('\n'), 2), ...advice) : '';
}
