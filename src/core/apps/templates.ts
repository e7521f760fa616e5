import { percentText, text, translate } from "../platform/text.ts";
import { type Phrase, type PhraseData, signed } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";

/** Only the names are used, so the bundler lists the files and takes none of them in. */
const PARTIAL_FILES = Object.keys(import.meta.glob("/templates/*/partials/*.hbs"));

/** `core/partials/field.hbs` is called as `fk-field`, and a game's partial as the game's key and its own name. */
function partialAt(file: string): [id: string, path: string] {
  const [, folder = "", name = ""] = /([\w-]+)\/partials\/([\w-]+)\.hbs$/.exec(file) ?? [];
  return [`${folder === "core" ? "fk" : folder}-${name}`, templatePath(`${folder}/partials/${name}`)];
}

let partials: Promise<unknown> = Promise.resolve();

export function loadTemplates(): void {
  Handlebars.registerHelper({
    "fk-t": (key: string, { hash }: { hash: PhraseData }) => translate(key, hash),
    "fk-say": (phrase: Phrase | number) => text(phrase),
    "fk-signed": signed,
    "fk-percent": percentText,
  });
  partials = foundry.applications.handlebars.loadTemplates(Object.fromEntries(PARTIAL_FILES.map(partialAt)));
}

/** Foundry does not wait for `init`, so old cards can be drawn before the partials have arrived. */
export async function partialsLoaded(): Promise<void> {
  await partials;
}

/** Draws a template that has one root element. */
export async function drawTemplate(name: string, context: object): Promise<HTMLElement> {
  await partialsLoaded();
  const holder = document.createElement("div");
  holder.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
  const [root] = holder.children;
  if (!(root instanceof HTMLElement)) throw new Error(`The template ${name} drew no element`);
  return root;
}
