import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../../common/constants.ts";
import { dataOf } from "../../common/utils/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { el } from "../applications/dom.ts";
import { createCheckboxInput, createSelectInput } from "../applications/inputs.ts";
import { say } from "../applications/say.ts";
import { Actor, type ClientDocument, type User } from "../documents/index.ts";
import { game } from "../game/globals.ts";
import { hint } from "./widgets.ts";

function playerRow(document: ClientDocument, user: User): HTMLElement {
  const options = [
    { value: String(LEVELS.NONE), label: say("No access", "Нет доступа") },
    { value: String(LEVELS.LIMITED), label: say("Limited", "Ограниченный") },
    { value: String(LEVELS.OBSERVER), label: say("Observer", "Наблюдатель") },
    { value: String(LEVELS.OWNER), label: say("Owner", "Владелец") },
  ];
  const id = `ownership-${user.id}`;
  const level = createSelectInput({ id, name: `level-${user.id}`, value: document.getUserLevel(user), options });
  const plays = createCheckboxInput({ name: `plays-${user.id}`, value: user.character === document });
  const character = el("label", { class: "form-fields" }, plays, say("Their character", "Персонаж игрока"));
  return el(
    "div",
    { class: "form-group", "data-user-id": user.id, "data-name": user.name },
    el("label", { for: id }, user.name),
    el("div", { class: "form-fields" }, level),
    document instanceof Actor && character,
  );
}

/** Sets each player's access to a document, and for an actor, whose character it is. */
export async function configureOwnership(document: ClientDocument): Promise<void> {
  const { players } = game.users;
  const note = say("A player always owns their character.", "Своим персонажем игрок владеет всегда.");
  const answer = await DialogV2.input({
    window: { title: `${say("Access", "Доступ")}: ${document.name}`, icon: "fa-solid fa-key" },
    position: { width: 480 },
    content: el(
      "div",
      {},
      ...players.map((user) => playerRow(document, user)),
      document instanceof Actor && hint(note),
    ),
  });
  if (!answer) return;
  const form = dataOf(answer);
  const plays = ({ id }: User): boolean => form[`plays-${id}`] === true;
  const levels = players.map(
    (user) => [user.id, plays(user) ? LEVELS.OWNER : Number(form[`level-${user.id}`])] as const,
  );
  await document.update({ ownership: Object.fromEntries(levels) });
  for (const user of players) {
    if (plays(user) !== (user.character === document))
      await user.update({ character: plays(user) ? document.id : null });
  }
}
