/** All that the system can show, read from its source, and which game's tour answers for each. */
import { basename } from "node:path";
import { code, templates } from "./source-texts.ts";

/** What the games share is Zhita's to show, except where it has no use for it. */
const ELSEWHERE: Record<string, string> = { "savage-light": "odessa" };

function ownerOf(name: string, file: string) {
  const [, folder] = /^(?:src\/games|templates)\/(\w+)/.exec(file) ?? [];
  return ELSEWHERE[name] ?? (["odessa", "oldschool", "amake"].includes(folder) ? folder : "zhita");
}

/** A partial by its id, and any other template by its path. */
function nameOf(file: string) {
  const [, folder] = file.split("/");
  return file.includes("/partials/") ? `${folder === "core" ? "fk" : folder}-${basename(file, ".hbs")}` : file;
}

const WINDOW_CLASS = /(?<!abstract )class (\w+(?:Window|Dialog|Question))\b/g;

const SURFACES = [
  ...templates.map(({ file }) => ({ file, name: nameOf(file) })),
  ...code.flatMap(({ file, source }) => Array.from(source.matchAll(WINDOW_CLASS), ([, name]) => ({ file, name }))),
];

/** The templates and window classes that a game's tour must meet. */
export const surfacesOf = (game: string) =>
  SURFACES.filter(({ name, file }) => ownerOf(name, file) === game).map(({ name }) => name);

/** Runs in a page. Makes each template leave a comment with its name in what it draws, for the audit to find. */
export function signTemplates() {
  const signed = (name: string, markup: string) =>
    markup.replace(/^(\s*<\w[^>]*>|(?=\s*[^\s<]|\s*<!--))/, `$1<!--${name}-->`);
  const sign = (name: string) => {
    const draw = Handlebars.partials[name];
    if (!name.includes("/")) Handlebars.partials[name] = (...given) => signed(name, draw(...given));
  };
  Object.keys(Handlebars.partials).forEach(sign);
  const { registerPartial } = Handlebars;
  Handlebars.registerPartial = (name, partial) => {
    registerPartial.call(Handlebars, name, partial);
    sign(name);
  };
}
