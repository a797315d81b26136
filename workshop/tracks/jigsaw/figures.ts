// The figures of the README and the lessons: where each goes, and what it is drawn from.

import { readIfThere, ROOT } from '../../shared/files';
import { Figure, figureOf, without } from '../draw/drawings';
import { generateJigsaw } from './generator/generate';
import { Choices } from './pictures/tiles';
import { Layers } from './trace';
import { VIEWS } from './views';

export function figures(): Figure<Layers, Choices>[] {
  const { text } = generateJigsaw({ seed: 4, size: 3 });
  const worked = readIfThere(ROOT, 'features', 'jigsaw', 'worked-jigsaw.txt');
  return [
    { path: 'docs/images/jigsaw.svg', text, ...VIEWS.overview },
    { path: figureOf('13-equivalence'), ...VIEWS.classes },
    { path: figureOf('15-edges'), text: worked, choices: { tile: 1951 }, ...VIEWS.orientations },
    { path: figureOf('17-corners'), text: worked, ...VIEWS.matches },
    { path: figureOf('19-assembly'), text: worked, ...VIEWS.tiles },
    { path: figureOf('20-image'), text: worked, ...without(VIEWS.overview, 'seas', 'roughness') },
    { path: figureOf('21-monsters'), text: worked, ...VIEWS.sightings },
  ];
}
