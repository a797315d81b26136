// The specs of release 0.1.0 import this path, and one that a participant has edited still does.

export * from '../tracks/generated';
