/** The prompts behind `createDialog` and `deleteDialog`. */
import { BASE_DOCUMENT_TYPE } from "../../common/constants.ts";
import { escapeHTML } from "../../common/utils/helpers.ts";
import { type Data, isList, isPlainObject, textOf } from "../../common/utils/objects.ts";
import { CONFIG, game } from "../game/globals.ts";
import { page } from "../game/page.ts";
import type { ClientDocument } from "./client-document.ts";
import type { OperationOptions } from "./requests.ts";

const TEXTS = {
  en: { create: "Create", name: "Name", type: "Type", remove: "Delete", endCombat: "End the encounter" },
  ru: { create: "Создать", name: "Название", type: "Тип", remove: "Удалить", endCombat: "Завершить бой" },
};

function texts(): typeof TEXTS.en {
  return game.i18n.lang === "ru" ? TEXTS.ru : TEXTS.en;
}

async function confirm(question: string): Promise<boolean> {
  return (await page.confirm({ window: { title: question }, content: `<p>${escapeHTML(question)}?</p>` })) === true;
}

export async function askToDelete(document: ClientDocument): Promise<unknown> {
  return (await confirm(`${texts().remove} ${document.name}`)) && document.delete();
}

export function askToEndCombat(): Promise<boolean> {
  return confirm(texts().endCombat);
}

export async function askToCreate(
  kind: typeof ClientDocument,
  data: Data,
  options: OperationOptions,
  { types }: Data,
): Promise<unknown> {
  const offered = kind.TYPES.filter((type) => type !== BASE_DOCUMENT_TYPE && (!isList(types) || types.includes(type)));
  if (types && offered.length === 0) throw new Error("createDialog was given no type that it can offer.");
  const label = (type: string): string => game.i18n.localize(CONFIG[kind.documentName].typeLabels[type] ?? type);
  const choices = offered.map((type) => new Option(label(type), type, type === data.type).outerHTML).join("");
  const field = (title: string, input: string): string => `<label class="form-group">${title} ${input}</label>`;
  const answer = await page.prompt({
    window: { title: texts().create },
    content:
      field(texts().name, `<input type="text" name="name" value="${escapeHTML(textOf(data.name))}" autofocus>`) +
      (choices ? field(texts().type, `<select name="type">${choices}</select>`) : ""),
    ok: {
      label: texts().create,
      callback: (_event: Event, { form }: HTMLButtonElement) => Object.fromEntries(new FormData(form ?? undefined)),
    },
  });
  if (!isPlainObject(answer)) return null;
  const name = textOf(answer.name).trim() || label(textOf(answer.type) || kind.documentName);
  return kind.create({ ...data, ...answer, name }, { renderSheet: true, ...options });
}
