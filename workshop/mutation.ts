// A participant's own copy of features/support/mutation.ts from the first release imports this path.
import './specs/cucumber/for-stryker';
