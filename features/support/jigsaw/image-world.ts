// The image of a scenario, which the steps about transforms, joining and monsters share.

import type { Image } from '../../../src/jigsaw/vocabulary';
import { needs, WorldOf } from '../world';

export type ImageWorld<More = unknown> = WorldOf<{ image: Image; givenImage?: string[] } & More>;

export function imageOf(world: ImageWorld): Image {
  return needs(world, 'image', 'Given the image:');
}
