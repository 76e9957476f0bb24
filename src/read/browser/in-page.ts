// These functions are sent to the browser as text and run there, so they can use nothing from outside themselves.

/** How much text the page shows; -1 while it is still loading. */
export function shownChars(): number {
  const shadowed = [...document.querySelectorAll('*')].reduce(
    (sum, element) => sum + (element.shadowRoot?.textContent?.length ?? 0),
    0,
  );
  // biome-ignore lint/performance/useDomNodeTextContent: textContent would count a shell's inline scripts as its text
  return document.readyState === 'complete' ? (document.body?.innerText.trim().length ?? 0) + shadowed : -1;
}

/** The page as HTML, with its open shadow trees written in place; `null` if that is longer than `maxChars`. */
export function snapshot(maxChars: number): string | null {
  function unfold(root: ParentNode): void {
    for (const element of root.querySelectorAll('*')) {
      if (!element.shadowRoot) continue;
      unfold(element.shadowRoot);
      const shown = document.createElement('div');
      shown.append(...element.shadowRoot.childNodes);
      element.prepend(shown);
    }
  }
  unfold(document);
  const html = document.documentElement.outerHTML;
  return html.length > maxChars ? null : html;
}
