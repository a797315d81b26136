import { PuzzleName } from '../../tracks/generated';
import { LayerName, Sketch } from '../pictures/sketch';
import { VIEWS } from '../pictures/views';
import { jigsawScene } from './jigsaw';
import { mazeScene } from './maze';
import { Link, scenePage, stillPage } from './page';

export interface Page {
  readonly layers: readonly LayerName[];
  render(sketch: Sketch, back?: Link): string;
}

/** The step-through pages. While there is nothing to step through, each shows a still picture. */
export const PAGES: Readonly<Record<PuzzleName, Page>> = {
  pipes: {
    layers: [
      ...VIEWS.pipes.loop.layers.filter((name) => name !== 'inside'),
      'tracer',
      'strips',
      'area',
    ],
    render(sketch, back) {
      const { maze, loop } = sketch;
      return maze && loop
        ? scenePage(mazeScene({ ...sketch, maze }, loop), sketch.notes, back)
        : stillPage(VIEWS.pipes.loop.draw(sketch, {}), sketch.notes, back);
    },
  },
  jigsaw: {
    layers: [...VIEWS.jigsaw.overview.layers, 'ways'],
    render: (sketch, back) =>
      sketch.arrangement
        ? scenePage(jigsawScene(sketch, sketch.arrangement), sketch.notes, back)
        : stillPage(VIEWS.jigsaw.overview.draw(sketch, {}), sketch.notes, back),
  },
};
