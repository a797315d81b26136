import { generate } from '../../tracks/generate';

/** One small puzzle of each kind, for the README's pictures and the book's step-through pages. */
export const SHOWPIECES = [
  {
    ...generate('pipes', { seed: 11, size: 24, height: 13, kinds: ['roomy'] }),
    picture: 'docs/images/maze.svg',
  },
  { ...generate('jigsaw', { seed: 4, size: 3 }), picture: 'docs/images/jigsaw.svg' },
] as const;
