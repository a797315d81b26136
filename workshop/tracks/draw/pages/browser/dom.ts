/** An element that the page is known to have. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** What the scene's `data` holds. */
export function sceneData<Data>(): Data {
  return JSON.parse(find('#data').textContent);
}

/** Sets the text of elements by their ids. A page lacks those of a layer that it was not given. */
export function say(texts: Record<string, string | number>): void {
  for (const [id, text] of Object.entries(texts)) {
    const element = document.getElementById(id);
    if (element) element.textContent = String(text);
  }
}

export function signed(value: number | bigint | string): string {
  return String(value).replace('-', '−');
}

/** A sum and its result. The answer is the participant's, so it may be another. */
export function working(sum: string, result: number | bigint, answer: string): string {
  const equation = `${sum} =\u00a0${signed(result)}`;
  return String(result) === answer
    ? equation
    : `${equation}, but the code answers ${signed(answer)}`;
}
