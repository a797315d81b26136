// What step files import from `@cucumber/cucumber`, whose own index would bring its command line along.

const { methods } = require('@cucumber/cucumber/lib/support_code_library_builder/index').default;

export const { Given, When, Then, defineParameterType, setWorldConstructor, setDefaultTimeout } =
  methods;
export const { Before, After, BeforeAll, AfterAll, BeforeStep, AfterStep } = methods;
export const DataTable = require('@cucumber/cucumber/lib/models/data_table').default;
export const World = require('@cucumber/cucumber/lib/support_code_library_builder/world').default;
