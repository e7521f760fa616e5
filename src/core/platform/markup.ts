/** Parses markup that is only to be read: nothing in it loads or runs. A `DOMParser` would build a document each time. */
export function inertMarkup(html: string): DocumentFragment {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content;
}
