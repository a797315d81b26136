import { expect, test } from '@jest/globals';
import { Scratch } from './scratch';
import { tool } from './warm-tool';

test('a pair hands over on a branch of its own, by the commands of the lesson', async () => {
  const remote = Scratch.course(['01']);
  const lesson = remote.read('exercises/craft/pairs/README.md').split('\n');
  const follow = async (laptop: Scratch, when: string) => {
    const row = lesson.find((line) => line.startsWith(`| ${when}`)) ?? '';
    for (const [, command] of row.matchAll(/`(.+?)`/g)) {
      const [, ...args] = Array.from(
        command.matchAll(/"(.+?)"|\S+/g),
        ([all, quoted]) => quoted ?? all,
      );
      if (command === 'npm start') await tool(laptop, 'start');
      else laptop.git('-c', 'user.name=Pair', '-c', 'user.email=pair@example.com', ...args);
    }
  };
  const [one, other] = [remote.clone(), remote.clone()];
  await follow(one, 'one of you');
  await follow(other, 'the other');
  other.solve('01-directions');
  await follow(other, 'to hand over');
  await follow(one, 'to take over');

  expect(other.git('branch', '--show-current')).toBe('pair-otters');
  expect(one.read('src/pipes/directions.ts')).toMatch(/^\/\/ My own work/);
});
