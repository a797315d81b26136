Feature: Warming up
  Cucumber runs this while watch mode waits for a save, with the steps in warm-steps.ts.

  Scenario Outline: Cucumber has matched, passed and failed a step
    Given a step with <number> and "text" that passes:
      """
      a doc string
      """
    Then a step fails

    Examples:
      | number |
      | 1      |
      | 2      |
      | 3      |
