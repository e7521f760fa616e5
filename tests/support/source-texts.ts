/** The texts that code and templates ask for, and the language files as flat lists. */
import { join } from "node:path";
import { dictionaryFor } from "../../tools/languages.ts";
import { ROOT, filesIn, readText } from "../../tools/paths.ts";

const read = (folder: string, ending: string) =>
  filesIn(join(ROOT, folder), ending).map((file) => ({
    file: join(folder, file),
    source: readText(ROOT, folder, file),
  }));

export const code = read("src", ".ts");
export const templates = read("templates", ".hbs");

export type Forms = Record<string, string>;

const isCounted = (branch) => typeof branch.one === "string" && typeof branch.other === "string";

function flattened(branch, above = ""): [string, string | Forms][] {
  return Object.entries(branch).flatMap(([key, value]) =>
    typeof value === "string" || isCounted(value) ? [[above + key, value]] : flattened(value, `${above}${key}.`),
  );
}

/** By full key. A counted text is its plural forms. */
export const textsIn = (language: "en" | "ru") => new Map(flattened(dictionaryFor(language)));

export const placeholdersOf = (text: string) => [
  ...new Set(Array.from(text.matchAll(/\{(\w+)\}/g), ([, name]) => name)),
];

/** The text between the bracket that opens just before `start` and its partner. */
function argumentsFrom(source: string, start: number) {
  let end = start;
  for (let depth = 1; depth > 0 && end < source.length; end++) depth += { "(": 1, ")": -1 }[source[end]] ?? 0;
  return source.slice(start, end - 1).trim();
}

export function callsOf(callee: string) {
  return code.flatMap(({ file, source }) =>
    Array.from(source.matchAll(new RegExp(`(?<![.\\w])${callee}\\(`, "g")), (call) => ({
      file,
      source,
      text: argumentsFrom(source, call.index + call[0].length),
    })),
  );
}
