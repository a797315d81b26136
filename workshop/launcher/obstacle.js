'use strict';

/** Why the tool cannot start, as a clause, and what to do about it, as sentences. */
class Obstacle extends Error {
  constructor(cause, remedy) {
    super(cause, { cause });
    this.remedy = remedy;
  }
}

module.exports = { Obstacle };
