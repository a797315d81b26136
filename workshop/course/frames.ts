// Plays a walkthrough: the exercise's two files as they are after each beat.

import { Pickle } from '@cucumber/messages';
import { readIfThere } from '../shared/files';
import { Exercise } from './course';
import { ParsedFeature, parseFeature } from './feature';
import { deriveStarter } from './starter';
import { modelAnswer } from './state';
import { tidied, typedInto } from './typing';
import { Beat, walkthroughOf } from './walkthrough';

export interface Frame extends Beat {
  readonly source: string;
  /** The feature as far as the latest red. From the last green on, it is whole. */
  readonly feature: string;
  /** For a red in the exercise's own feature, the line of its scenario or of its outline's row. */
  readonly scenarioLine?: number;
}

/** The texts that a walkthrough is played from. */
export interface Given {
  readonly starter: string;
  readonly answer: string;
  readonly feature: string;
}

/** From the files in a folder. With no walkthrough, there are no frames. */
export async function playWalkthrough(
  root: string,
  exercise: Exercise,
): Promise<{ given: Given; frames: Frame[] }> {
  const given = await givenOf(root, exercise);
  const { beats } = walkthroughOf(exercise, (path) => readIfThere(root, path));
  return { given, frames: framesOf(exercise, beats, given) };
}

export async function givenOf(root: string, exercise: Exercise): Promise<Given> {
  const answer = modelAnswer(root, exercise);
  const feature = readIfThere(root, exercise.feature) ?? '';
  return { starter: await deriveStarter(exercise, answer), answer, feature };
}

export function framesOf(exercise: Exercise, beats: readonly Beat[], given: Given): Frame[] {
  const parsed = parseFeature(exercise.feature, given.feature);
  const lastGreen = beats.findLastIndex(({ colour }) => colour === 'Green');
  let [source, feature, reached] = [given.starter, given.feature, 0];
  return beats.map((beat, index) => {
    if (beat.colour !== 'Red') {
      source = tidied(typedInto(source, beat.code), given.answer);
      if (index === lastGreen) feature = given.feature;
      return { ...beat, source, feature };
    }
    const pickle = parsed.pickles.find(
      (pickle) => pickle.name === beat.title && lineOf(pickle) > reached,
    );
    reached = pickle ? lineOf(pickle) : reached;
    feature = pickle ? featureUpTo(reached, parsed, given.feature) : given.feature;
    return { ...beat, source, feature, scenarioLine: pickle && reached };
  });
}

function lineOf({ location }: Pickle): number {
  return location?.line ?? 0;
}

function featureUpTo(line: number, { rules, scenarios }: ParsedFeature, text: string): string {
  const tables = scenarios.flatMap(({ examples }) => examples);
  const starts = [...rules, ...scenarios, ...tables].flatMap((node) => [node, ...node.tags]);
  const later = [...starts, ...tables.flatMap(({ tableBody }) => tableBody)]
    .map(({ location }) => location.line)
    .filter((start) => start > line);
  const kept = text.split('\n').slice(0, Math.min(...later) - 1);
  return `${kept.join('\n').trimEnd()}\n`;
}
