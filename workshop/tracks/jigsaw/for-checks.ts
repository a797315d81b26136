// These take only types from src/jigsaw/, so that they are a second opinion on it.

export * from './checks/arrangements';
export * from './checks/images';
export * from './checks/jigsaws';
export * from './checks/tiles';
