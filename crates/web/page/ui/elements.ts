import type { Words } from "#core";

/** The element with this id, which `index.html` must have. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

/** A new element that holds `text`, as text. */
export function withText<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** A new element that holds HTML which the core made, and so has escaped. */
export function withHtml<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, html: string) {
  return Object.assign(document.createElement(tag), { innerHTML: html });
}

/** Gives each element the word that it names. */
export function label(words: Words): void {
  for (const named of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    const word = words[(named.dataset.say ?? named.dataset.label) as keyof Words] as
      string | undefined;
    if (!word) throw new Error(`no word for ${named.outerHTML}`);
    if (named.dataset.say) named.textContent = word;
    else named.ariaLabel = word;
  }
}
