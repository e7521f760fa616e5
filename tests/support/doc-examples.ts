import { ROOT, readText } from "../../tools/paths.ts";

/** The blocks of JavaScript on a page of the docs. */
export function examplesIn(page: string): string[] {
  return [...readText(ROOT, "docs", page).matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);
}
