// Jest's own runner. Most test files load the compiler and Prettier, which this compiles only once.
import '../specs/jest/many-runs';

export { default } from 'jest-circus/runner';
