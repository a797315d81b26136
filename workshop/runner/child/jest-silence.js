// A Jest reporter that prints nothing: jest-environment.ts does the reporting.
module.exports = class {
  onRunComplete() {}
};
