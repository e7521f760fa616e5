import { allGames } from "../games.ts";
import { percentText, text, translate } from "../platform/text.ts";
import { type Phrase, type PhraseData, signed } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";

const PARTIALS = [
  "field",
  "odds",
  "roll-button",
  "roll-row",
  "parts",
  "buttons",
  "footer",
  "tabs",
  "editor",
  "rows",
  "mode",
  "portrait",
];

let partials: Promise<unknown> = Promise.resolve();

export function loadTemplates(): void {
  Handlebars.registerHelper({
    "fk-t": (key: string, { hash }: { hash: PhraseData }) => translate(key, hash),
    "fk-say": (phrase: Phrase | number) => text(phrase),
    "fk-signed": signed,
    "fk-percent": percentText,
  });
  const names = [
    ...PARTIALS.map((name): [string, string] => [`fk-${name}`, `core/partials/${name}`]),
    ...allGames().flatMap((each) => Object.entries(each.partials)),
  ];
  partials = foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(names.map(([id, name]) => [id, templatePath(name)])),
  );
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
