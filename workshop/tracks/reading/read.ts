import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { TRACKS } from '..';
import { Refusal } from '../../shared/refusal';
import { Fault, faultMessage } from './fault';
import { tidy, TidyPuzzle } from './tidy';
import { Track } from '../track';

const MOST_MEBIBYTES = 16;

export interface PuzzleFile extends TidyPuzzle {
  /** What messages call the file. */
  readonly name: string;
}

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file. Check its name, and the folder that you are in.',
  EISDIR: "It is a folder. Name the puzzle's file.",
  EACCES: 'You have no permission to read it.',
};

/** Reads a puzzle from a path or a stream, and tidies it. Throws a `Refusal` if there is none. */
export async function readPuzzle(
  source: string | Readable,
  name: string,
  tracks: readonly Track[] = TRACKS,
): Promise<PuzzleFile> {
  try {
    const bytes = await bytesOf(typeof source === 'string' ? createReadStream(source) : source);
    const isFromPowerShell = bytes[0] === 0xff && bytes[1] === 0xfe;
    const saved = new TextDecoder(isFromPowerShell ? 'utf-16le' : 'utf-8').decode(bytes);
    return { ...tidy(saved, tracks), name };
  } catch (error) {
    if (error instanceof Fault) throw new Refusal(faultMessage(name, error.message, error.place));
    if (!isSystemError(error)) throw error;
    throw new Refusal(`${name}: ${CAUSES[error.code] ?? `It cannot be read (${error.code}).`}`);
  }
}

async function bytesOf(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_MEBIBYTES * 2 ** 20) {
      throw new Fault(`It is larger than the limit of ${MOST_MEBIBYTES} MiB.`);
    }
  }
  return Buffer.concat(chunks);
}

function isSystemError(error: unknown): error is { code: string } {
  return typeof error === 'object' && error !== null && 'syscall' in error && 'code' in error;
}
