Feature: Warming up
  Cucumber runs this while watch mode waits for a save. The step is undefined on purpose.

  Example: Cucumber has run once
    Given a step that warms the runner
