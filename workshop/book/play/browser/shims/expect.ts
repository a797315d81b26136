// `@jest/expect` is `expect` with snapshots.

export { expect as jestExpect } from 'expect';
