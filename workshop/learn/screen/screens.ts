// The one builder of what `test`, watch mode and the watch log show of a verdict.

import { unfinishedNotice } from '../../branches/git/unfinished';
import { adviceJson, Finding, findingText } from '../../course/advice';
import { refactoringPrompt } from '../../course/lesson';
import { isAssignment, readState } from '../../course/state';
import { headlineOf, verdictJson } from '../../course/verdict';
import { Findings, Page, Setting, textOf, verdictPage } from './screen';
import { adviceOn } from '../advice/advice';
import { caseOf } from '../advice/case';
import { Work } from '../advice/work';
import { Diagnosis, Inquiry, Question } from '../advice/diagnosis';
import { lastAttempt } from '../rescue/attempt';
import { ResultCache } from '../../specs/result-cache';

export interface Situation extends Question {
  readonly setting: Setting;
}

/** A verdict as it can be shown at once, and a way to fill in what takes longer. */
export interface Screen<View> {
  readonly now: View;
  /** Calls `onRevision` whenever more is known, and ends with the last view. */
  complete(onRevision?: (view: View) => void): Promise<View>;
}

export class Screens {
  /** As of the latest check that finished. */
  typeErrors: readonly Finding[] = [];
  private readonly diagnosis: Diagnosis;

  constructor(
    readonly root: string,
    cache: ResultCache,
  ) {
    this.diagnosis = new Diagnosis(root, cache);
  }

  build(situation: Situation): Screen<Page> {
    const { diagnosis, root } = this;
    const { course, verdict, inHand, setting } = situation;
    const isGreen = !headlineOf(verdict);
    const prompt = isGreen && inHand && !setting.isPartial ? refactoringPrompt(root, inHand) : '';
    const scene = {
      course,
      verdict,
      inHand,
      setting,
      prompt,
      attempt: isGreen && inHand ? lastAttempt(root, inHand)?.ref : undefined,
      isAssignment: isAssignment(root),
      isOnMain: isGreen && !readState(root),
      unfinished: unfinishedNotice(root),
    };
    const inquiries = [
      diagnosis.types(situation, { tidy: true }),
      diagnosis.ownPuzzles(situation),
      ...(isGreen ? [diagnosis.changes()] : []),
      ...(isGreen && !inHand && !scene.isOnMain ? [diagnosis.craft()] : []),
    ];
    return this.screen(situation, inquiries, (findings) => verdictPage(scene, findings));
  }

  /** The same as one line of JSON. Watch mode's has no type errors, as it cannot wait for them. */
  json(question: Question): Screen<string> {
    const inquiries = question.signal ? [] : [this.diagnosis.types(question, { tidy: false })];
    return this.screen(question, inquiries, ({ advice, typeErrors, trouble }) =>
      verdictJson(question.verdict, {
        advice: adviceJson(advice),
        ...(!question.signal && { typeErrors: typeErrors?.map(findingText) ?? [trouble] }),
      }),
    );
  }

  close(): Promise<void> {
    return this.diagnosis.close();
  }

  private screen<View>(
    question: Question,
    inquiries: readonly Inquiry[],
    draw: (findings: Findings) => View,
  ): Screen<View> {
    const result = headlineOf(question.verdict);
    const theCase =
      result && caseOf(new Work(this.root, question.course), result, question.isSpecRight);
    const advice = theCase ? adviceOn(theCase) : { nudges: [] };
    const search = theCase ? [this.diagnosis.culprit(question, theCase, advice)] : [];
    let findings: Findings = { advice };
    const complete = async (onRevision?: (view: View) => void): Promise<View> => {
      await this.diagnosis.follow(question, [...inquiries, ...search], (found) => {
        findings = { ...findings, ...found };
        this.typeErrors = findings.typeErrors ?? this.typeErrors;
        onRevision?.(draw(findings));
      });
      return draw(findings);
    };
    return { now: draw(findings), complete };
  }
}

/** A screen as text, with whatever `frame` puts round it. */
export function asText(
  { now, complete }: Screen<Page>,
  frame: (page: string) => string,
): Screen<string> {
  const draw = (page: Page): string => frame(textOf(page));
  return {
    now: draw(now),
    complete: async (onRevision) => draw(await complete((page) => onRevision?.(draw(page)))),
  };
}
