import { CompletionSource } from '@codemirror/autocomplete';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { gherkin } from '@codemirror/legacy-modes/mode/gherkin';
import { linter, LintSource } from '@codemirror/lint';
import { EditorState, Extension, Line } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
import { lines } from '../../../shared/text';
import { completionsAt, typeErrorsIn } from './types';

/** The book's own colours, which follow a light or dark screen. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--blue)', fontWeight: 'bold' },
  { tag: tags.comment, fontStyle: 'italic' },
  { tag: [tags.string, tags.number, tags.bool], color: 'var(--blue)' },
]);

/** One file at a time. Each keeps its own history, and Tab leaves the editor. */
export class Editor {
  private path = '';
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();

  constructor(
    parent: Element,
    private readonly onEdit: (path: string, text: string) => void,
  ) {
    this.view = new EditorView({ parent });
    this.view.scrollDOM.tabIndex = 0;
  }

  show(path: string, text: string): void {
    this.states.set(this.path, this.view.state);
    const known = this.states.get(path);
    this.path = path;
    if (known?.doc.toString() !== text)
      this.view.setState(EditorState.create({ doc: text, extensions: this.extensionsFor(path) }));
    else if (known !== this.view.state) this.view.setState(known);
  }

  goTo(line?: number): void {
    const anchor = lineOf(this.view.state, line).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  private extensionsFor(path: string): Extension {
    return [
      basicSetup,
      EditorView.lineWrapping,
      syntaxHighlighting(COLOURS),
      EditorView.contentAttributes.of({ 'aria-label': path }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && this.onEdit(path, state.doc.toString()),
      ),
      path.endsWith('.ts') ? typescript(path) : StreamLanguage.define(gherkin),
    ];
  }
}

function typescript(path: string): Extension {
  const autocomplete: CompletionSource = async (context) => {
    const word = context.matchBefore(/[\w$]*/);
    if (!word || !(context.explicit || context.matchBefore(/[\w$.]/))) return null;
    const options = await completionsAt(path, context.pos);
    return { from: word.from, options, validFor: /^[\w$]*$/ };
  };
  const errors: LintSource = async ({ state }) =>
    (await typeErrorsIn(path)).map(({ line, column = 1, message, explanation }) => {
      const from = Math.min(state.doc.length, lineOf(state, line).from + column - 1);
      const to = state.wordAt(from)?.to ?? from;
      return { from, to, severity: 'error', message: lines(message, explanation) };
    });
  return [
    typescriptLanguage,
    typescriptLanguage.data.of({ autocomplete }),
    linter(errors, { delay: 500 }),
  ];
}

function lineOf({ doc }: EditorState, line = 1): Line {
  return doc.line(Math.min(line, doc.lines));
}
