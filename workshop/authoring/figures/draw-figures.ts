import { loadCourse } from '../../course/course';
import { Refusal } from '../../refusal';
import { Sketcher } from '../../tracks/sketcher';
import { svgOf } from '../../views/pictures/picture';
import { FIGURES } from './list';

/** Each figure's path and content, by the code in `src/`, which must be able to give every layer. */
export async function drawFigures(root: string): Promise<Map<string, string>> {
  const sketcher = new Sketcher(root, loadCourse(root));
  const files = new Map<string, string>();
  try {
    for (const { path, text = '', choices = {}, layers, draw } of FIGURES) {
      const { sketch } = await sketcher.sketch({ text, tile: choices.tile }, layers);
      if (sketch.notes.length > 0)
        throw new Refusal(`Figures are drawn on main, from the model answers. ${sketch.notes[0]}`);
      files.set(path, svgOf(draw(sketch, choices)));
    }
  } finally {
    await sketcher.close();
  }
  return files;
}
