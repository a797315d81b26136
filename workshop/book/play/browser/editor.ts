import { CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { gherkin } from '@codemirror/legacy-modes/mode/gherkin';
import { Diagnostic, linter } from '@codemirror/lint';
import { EditorState, Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { basicSetup, EditorView } from 'codemirror';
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

  goTo(line = 1): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }

  private extensionsFor(path: string): Extension {
    const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
      const word = context.matchBefore(/[\w$]*/);
      if (!word || !(context.explicit || context.matchBefore(/[\w$.]/))) return null;
      return {
        from: word.from,
        options: await completionsAt(path, context.pos),
        validFor: /^[\w$]*$/,
      };
    };
    const code = javascript({ typescript: true }).language;
    return [
      basicSetup,
      EditorView.lineWrapping,
      syntaxHighlighting(COLOURS),
      EditorView.contentAttributes.of({ 'aria-label': path }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && this.onEdit(path, state.doc.toString()),
      ),
      path.endsWith('.ts')
        ? [
            code,
            code.data.of({ autocomplete: complete }),
            linter(({ state }) => errorsIn(path, state), { delay: 500 }),
          ]
        : StreamLanguage.define(gherkin),
    ];
  }
}

async function errorsIn(path: string, state: EditorState): Promise<Diagnostic[]> {
  return (await typeErrorsIn(path)).map(({ line = 1, column = 1, message, explanation }) => {
    const from = Math.min(
      state.doc.length,
      state.doc.line(Math.min(line, state.doc.lines)).from + column - 1,
    );
    const to = state.wordAt(from)?.to ?? from;
    return { from, to, severity: 'error', message: [message, explanation].join('\n').trim() };
  });
}
