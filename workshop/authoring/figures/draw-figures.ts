import { loadCourse } from '../../course/course';
import { closing } from '../../guard/guard';
import { Refusal } from '../../refusal';
import { puzzlesOf } from '../../tracks';
import { drawnOf } from '../../tracks/drawn';
import { Sketcher } from '../../tracks/sketcher';
import { svgOf } from '../../views/pictures/picture';

/** Each figure's path and content, by the code in `src/`, which must be able to give every layer. */
export function drawFigures(root: string): Promise<Map<string, string>> {
  const course = loadCourse(root);
  return closing(new Sketcher(root, course), async (sketcher) => {
    const files = new Map<string, string>();
    for (const track of drawnOf(puzzlesOf(course))) {
      for (const { path, text = '', choices = {}, layers, draw } of track.figures()) {
        const { sketch } = await sketcher.sketch(track, { text, choices }, layers);
        if (sketch.notes.length > 0)
          throw new Refusal(
            `Figures are drawn on main, from the model answers. ${sketch.notes[0]}`,
          );
        files.set(path, svgOf(draw(sketch, choices)));
      }
    }
    return files;
  });
}
