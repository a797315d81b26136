import { Then, When } from '@cucumber/cucumber';
import { expectProduct, expectRoughness, solveJigsaw } from '../support/jigsaw/answers-world';

When('the jigsaw is solved', solveJigsaw);

// These wordings are kept for released scenarios.

Then("the jigsaw's corner product is {biginteger}", expectProduct);

Then("the jigsaw's roughness is {int}", expectRoughness);
