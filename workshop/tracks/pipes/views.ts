import { Picture } from '../draw/pictures/picture';
import { unread } from '../draw/pictures/unread';
import { View } from '../draw/drawings';
import { closeUpPicture } from './pictures/close-up';
import { Choices } from './pictures/geometry';
import { distancesPicture, turnsPicture } from './pictures/labelled';
import { loopPicture } from './pictures/loop';
import { stripsPicture } from './pictures/strips';
import { Layers, MazeTrace } from './trace';

type MazeView = View<Layers, Choices>;

/** Until there is a loop, every view of a maze shows its pipes. */
function ofMaze(draw: (trace: MazeTrace, choices: Choices) => Picture): MazeView['draw'] {
  return ({ maze, ...trace }, choices) =>
    maze ? (trace.loop ? draw : loopPicture)({ ...trace, maze }, choices) : unread(trace);
}

const LOOP = ['maze', 'candidates', 'loop'] as const;

export const VIEWS: Record<string, MazeView> = {
  loop: {
    about: 'the loop over faded junk, its farthest cell, and what it encloses',
    layers: [...LOOP, 'distances', 'farthest', 'winding', 'outline', 'enclosed', 'inside'],
    draw: ofMaze(loopPicture),
  },
  distances: {
    about: 'how many moves each cell of the loop is from the start',
    layers: [...LOOP, 'distances', 'farthest'],
    draw: ofMaze(distancesPicture),
    takes: 'zoom',
  },
  turns: {
    about: 'each left and right turn, and the way round',
    layers: [...LOOP, 'winding'],
    draw: ofMaze(turnsPicture),
    takes: 'zoom',
  },
  'close-up': {
    about: 'the loop through cell centres, beside the outline through corners',
    layers: [...LOOP, 'winding', 'outline'],
    draw: ofMaze(closeUpPicture),
    takes: 'zoom',
  },
  strips: {
    about: "the strips that Green's theorem adds and takes away",
    layers: [...LOOP, 'winding', 'outline', 'strips', 'area', 'enclosed'],
    draw: ofMaze(stripsPicture),
  },
};
