import { loadCourse } from '../../course/course';
import { closing, Guard } from '../../guard/guard';
import { readIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { puzzlesOf } from '../../tracks';
import { drawnOf } from '../../tracks/draw/drawn';
import { svgOf } from '../../tracks/draw/pictures/picture';
import { traceOf } from '../../tracks/draw/trace';

/** Each figure's path and content, by the code in `src/`, which must be able to give every layer. */
export function drawFigures(root: string): Promise<Map<string, string>> {
  const course = loadCourse(root);
  return closing(new Guard(root), async (guard) => {
    const files = new Map<string, string>();
    for (const track of drawnOf(puzzlesOf(course))) {
      for (const { path, file, choices = {}, layers, draw, ...figure } of track.figures()) {
        const text = (file ? readIfThere(root, file) : figure.text) ?? '';
        const { trace } = await traceOf(guard, course, track, { text, choices, layers });
        if (trace.notes.length > 0)
          throw new Refusal(`Figures are drawn on main, from the model answers. ${trace.notes[0]}`);
        files.set(path, svgOf(draw(trace, choices)));
      }
    }
    return files;
  });
}
