import { generation } from "../../common/strict.ts";
import { escapeHTML } from "../../common/utils/helpers.ts";
import { el } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import { Roll } from "../dice/index.ts";
import { CONFIG, game, Hooks, ui } from "../game/globals.ts";
import { attempt } from "./widgets.ts";

const ROLL_COMMAND = /^\/r(?:oll)?\s+([^#]+)(?:#(.*))?$/is;

/** Posts typed text, or rolls it. False when it is refused, so that the text can stay in the box. */
export async function processMessage(text: string): Promise<boolean> {
  const cls = CONFIG.ChatMessage.documentClass;
  const speaker = cls.getSpeaker();
  if (!Hooks.call("chatMessage", ui.chat, text, { user: game.user.id, speaker })) return true;
  const [, formula, flavor = ""] = ROLL_COMMAND.exec(text) ?? [];
  if (formula && Roll.validate(formula)) {
    const data = cls.getSpeakerActor(speaker)?.getRollData();
    await Roll.create(formula, data).toMessage({ speaker, flavor: escapeHTML(flavor.trim()) });
  } else if (text.startsWith("/")) {
    ui.notifications.warn(
      say("The one command is a roll, such as /r 2d6+1", "Команда здесь одна — бросок, например /r 2d6+1"),
    );
    return false;
  } else await cls.create({ speaker, content: escapeHTML(text).replaceAll("\n", "<br>") });
  return true;
}

function visibilitySelector(): HTMLElement {
  const [setting, suffix] = generation() >= 14 ? ["messageMode", ""] : ["rollMode", "roll"];
  const modes = {
    public: say("Everyone sees my rolls", "Мои броски видят все"),
    gm: say("The GM and I see my rolls", "Броски видим ведущий и я"),
    blind: say("Only the GM sees them (blind)", "Видит только ведущий (вслепую)"),
    self: say("Only I see my rolls", "Броски вижу только я"),
  };
  const options = Object.entries(modes).map(([value, label]) => el("option", { value }, label));
  const select = el(
    "select",
    { id: "roll-visibility", "aria-label": say("Who sees rolls", "Кто видит броски") },
    ...options,
  );
  const show = (): void => {
    select.value = Object.keys(modes).find((mode) => mode + suffix === game.settings.get("core", setting)) ?? "public";
  };
  select.addEventListener("change", () => attempt(() => game.settings.set("core", setting, select.value + suffix)));
  Hooks.on("clientSettingChanged", show);
  show();
  return select;
}

export function chatForm(): HTMLElement {
  const placeholder = say("Say something, or /r 2d6", "Сообщение или /r 2d6");
  const box = el("textarea", { id: "chat-message", rows: 1, placeholder, "aria-label": placeholder });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const text = box.value.trim();
    box.value = "";
    if (text) attempt(async () => (await processMessage(text)) || (box.value ||= text));
  });
  return el("div", { class: "chat-form" }, visibilitySelector(), box);
}
