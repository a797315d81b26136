import { Given, Then } from '@cucumber/cucumber';

Given('a step with {int} and {string} that passes:', (number: number, text: string, doc: string) =>
  [number, text, doc].join(),
);

Then('a step fails', () => {
  throw new Error('It fails on purpose');
});
