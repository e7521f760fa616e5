import { percentText, text, translate } from "../platform/text.ts";
import { type Phrase, type PhraseData, signed } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";
import { unlessShown } from "./shown-panes.ts";

/** Only the names are used, so the bundler lists the files and takes none of them in. */
const PARTIAL_FILES = Object.keys(import.meta.glob("/templates/*/partials/*.hbs"));

/** `core/partials/field.hbs` is called as `fk-field`, and a game's partial as the game's key and its own name. */
function partialAt(file: string): [id: string, path: string] {
  const [, folder = "", name = ""] = /([\w-]+)\/partials\/([\w-]+)\.hbs$/.exec(file) ?? [];
  return [`${folder === "core" ? "fk" : folder}-${name}`, templatePath(`${folder}/partials/${name}`)];
}

const folders = new Map<string, Promise<unknown>>();

/** By the folders of `templates/`. */
export async function loadPartials(names: readonly string[]): Promise<void> {
  for (const name of names.filter((each) => !folders.has(each))) {
    const files = PARTIAL_FILES.filter((file) => file.startsWith(`/templates/${name}/`));
    folders.set(name, foundry.applications.handlebars.loadTemplates(Object.fromEntries(files.map(partialAt))));
  }
  await Promise.all(names.flatMap((name) => folders.get(name) ?? []));
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    "fk-t": (key: string, { hash }: { hash: PhraseData }) => translate(key, hash),
    "fk-say": (phrase: Phrase | number) => text(phrase),
    "fk-signed": signed,
    "fk-percent": percentText,
    "fk-unless-shown": unlessShown,
  });
}

export async function markupOf(name: string, context: object): Promise<string> {
  await loadPartials(["core"]);
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** From markup that has one root element. */
export function elementOf(markup: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = markup;
  const [root] = holder.children;
  if (!(root instanceof HTMLElement)) throw new Error("A template drew no element");
  return root;
}

export async function drawTemplate(name: string, context: object): Promise<HTMLElement> {
  return elementOf(await markupOf(name, context));
}
