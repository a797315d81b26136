// A Jest reporter that prints nothing: reporter.ts does the reporting.
module.exports = class {
  onRunComplete() {}
};
