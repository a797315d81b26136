import { Course } from '../course/course';
import { hasModelAnswer, modelAnswer } from '../course/state';
import { Sandbox } from '../specs/sandbox';

/** A sandbox that has the model answers in place of the participant's code. */
export function solvedSandbox(root: string, { exercises }: Course): Sandbox {
  const answers = exercises
    .filter((exercise) => hasModelAnswer(root, exercise))
    .map((exercise) => [exercise.source, modelAnswer(root, exercise)]);
  const sandbox = new Sandbox(root);
  for (const [path, answer] of answers) sandbox.write(path, answer);
  return sandbox;
}
