import { ESLint } from 'eslint';
import { Finding } from '../../course/advice';

/** What ESLint says of a file, by the project's own settings. */
export async function run({ file }: { file: string }): Promise<Finding[]> {
  const results = await new ESLint({ warnIgnored: false }).lintFiles([file]);
  return results.flatMap(({ messages }) =>
    messages.map(({ line, column, message }) => ({
      file,
      line,
      column,
      message: message.replace(/ Allowed unused vars.*/, ''),
    })),
  );
}
