import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDrawnTiles } from '../tile-box';

const WORKED = join(__dirname, '..', '..', 'jigsaw', 'worked-jigsaw.txt');

export const workedTiles = () => readDrawnTiles(readFileSync(WORKED, 'utf8'));
