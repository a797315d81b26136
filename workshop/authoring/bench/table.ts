import { format } from 'prettier';

/** What one part of the benchmark found. A row is met if it is within its target. */
export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
}

export interface Row {
  readonly cells: readonly string[];
  readonly isMet: boolean;
}

/** As docs/performance.md has it, so that it can be pasted there. */
export function markdown({ columns, rows }: Table): Promise<string> {
  const head = [...columns, 'met'];
  const body = rows.map(({ cells, isMet }) => [...cells, isMet ? 'yes' : 'NO']);
  const lines = [head, head.map(() => '---'), ...body].map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`,
  );
  return format(lines.join('\n'), { parser: 'markdown' });
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${Number(milliseconds.toPrecision(3))} ms`;
}
