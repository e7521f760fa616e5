import { answerCard, post } from "../../actions/act.ts";
import { cardOf } from "../../actions/card-store.ts";
import { settableConditions } from "../../actions/inflictions.ts";
import { intentOf } from "../../actions/read.ts";
import { throwNow } from "../../actions/roll-dice.ts";
import { subjectOf } from "../../actions/subjects.ts";
import { VOUCHING, isVouching } from "../../actions/vouched.ts";
import { played } from "../../api/functions.ts";
import { ActorModel } from "../../models/actor.ts";
import { EVERYONE } from "../../platform/audience.ts";
import { createMessage } from "../../platform/casts.ts";
import { modelOf, storedValue } from "../../platform/lookup.ts";
import { text } from "../../platform/text.ts";
import { type Throw, fits, formulaOf } from "../../rules/dice.ts";
import type { Intent } from "../../rules/record.ts";
import { parsedPhrase } from "../../rules/untrusted.ts";
import { present, same, until } from "../expect.ts";
import { STAGE_ID } from "../marks.ts";
import { type Stage, quiet } from "../stage.ts";

/** Enough to hurt any game's sample foe through its armour. */
const DAMAGE = "12";

/** Posts a card and sees it take effect, also in a world where the GM confirms results. */
async function take(intent: Intent): Promise<ChatMessage> {
  const id = foundry.utils.randomID();
  const message = present("ChatMessage.create", await post(intent, { id, audience: EVERYONE, interactive: false }));
  await quiet();
  const { refusal, record } = cardOf(id);
  same(intent.kind, refusal && text(parsedPhrase(refusal)), "");
  if (record.status === "held") await answerCard(id, { type: "apply" });
  await quiet();
  return message;
}

/** All that a card can change on an actor. */
function stateOf(actor: Actor): object {
  const items = actor.items.map((item) => storedValue(item, "system"));
  return { statuses: [...actor.statuses].toSorted(), system: storedValue(actor, "system"), items };
}

/** The writer marks its writes to a player's card with an option of its own, which the server must pass on. */
async function vouching(message: ChatMessage): Promise<void> {
  let heard = false;
  const hook = Hooks.on("updateChatMessage", (updated, _changed, options, userId) => {
    if (updated === message) heard = isVouching(options, userId);
  });
  await message
    .update({ content: message.content }, { ...VOUCHING })
    .finally(() => Hooks.off("updateChatMessage", hook));
  same("updateChatMessage: options, diff", heard, true);
}

export async function roll({ fighters: [{ token }] }: Stage): Promise<void> {
  // Among so many coins some are sure to ace, and each chain must stay with its own die.
  const coins: Throw = {
    slot: "",
    keep: "highest",
    dice: Array.from({ length: 30 }, () => ({ sides: 2, aces: true })),
  };
  same("Roll#dice: 1d2x", fits(coins, await throwNow(coins)), true);

  const formula = formulaOf({ ...coins, dice: [8, 6].map((sides) => ({ sides, aces: true })) });
  const rolled = await new Roll(formula).evaluate({ allowInteractive: false });
  const facesOf = ({ dice }: Roll): number[][] => dice.map(({ results }) => results.map(({ result }) => result));
  const sent = await createMessage({
    _id: foundry.utils.randomID(),
    speaker: { scene: STAGE_ID },
    whisper: [game.user.id],
    rolls: [JSON.stringify(rolled)],
    sound: null,
    flags: { "dice-so-nice": { skip: true } },
  });
  const stored = present("ChatMessage#rolls", game.messages.get(sent?.id ?? "")?.rolls[0]);
  same("ChatMessage#rolls", [stored.total, facesOf(stored)], [rolled.total, facesOf(rolled)]);

  const rules = played();
  const trait = present("traitsOf", rules.traitsOf(subjectOf(token.uuid))[0]);
  const message = await take(intentOf(rules.kinds.rollTrait, token.uuid, { subject: trait.value }));
  same("record.dice", cardOf(message.id ?? "").record.dice.length > 0, true);
  const { createdTime, lastModifiedBy } = message._stats;
  same("ChatMessage#author", message.author?.id, game.user.id);
  same("_stats.createdTime", typeof createdTime, "number");
  same("_stats.lastModifiedBy", lastModifiedBy, game.users.activeGM?.id);
  same("ChatMessage#visible", message.visible, false);
  same("ChatLog", document.querySelector(`[data-message-id="${message.id}"]`) !== null, false);
  await vouching(message);
}

export async function attack({ fighters: [attacker, victim] }: Stage): Promise<void> {
  const before = [attacker, victim].map(({ actor }) => stateOf(actor));
  const { kind, subject, mode } = present("usesOf", played().usesOf(subjectOf(attacker.token.uuid))[0]);
  const rest: Partial<Intent> = { subject, options: mode ? { mode } : {}, targets: [victim.token.uuid] };
  const message = await take(intentOf(kind, attacker.token.uuid, rest));
  const { record } = cardOf(message.id ?? "");
  same("record.targets", record.targets[0]?.party.uuid, victim.actor.uuid);
  same("ChatMessage#content: data-item-id", message.content.includes(`data-item-id="${record.item}"`), true);
  present(
    "ChatMessage#renderHTML",
    (await message.renderHTML()).querySelector(".message-content .fk-card [data-answer]"),
  );
  await answerCard(record.id, { type: "undo" });
  await quiet();
  for (const [index, { actor }] of [attacker, victim].entries()) same("undo", stateOf(actor), before[index]);
}

export async function damage({ fighters: [twin, { token, actor }] }: Stage): Promise<void> {
  const [before, twinBefore] = [stateOf(actor), stateOf(twin.actor)];
  const { dealDamage } = played().kinds;
  const message = await take(intentOf(dealDamage, token.uuid, { subject: DAMAGE, targets: [token.uuid] }));
  const id = message.id ?? "";
  same("system.ledger", modelOf(actor, ActorModel)?.ledger.at(-1)?.card, id);
  same("ActorDelta", stateOf(twin.actor), twinBefore);

  const card = await message.renderHTML();
  present("[data-answer=undo]", card.querySelector<HTMLElement>("[data-answer=undo]")).click();
  await until("undo", () => cardOf(id).record.status === "undone");
  await quiet();
  same("undo", stateOf(actor), before);
}

/** As from the token's menu. */
export async function effect({ fighters: [twin, { actor }] }: Stage): Promise<void> {
  const { key } = present("conditions", settableConditions().at(-1));
  const sources = (): number | undefined => modelOf(actor, ActorModel)?.holdingsOf(key).length;
  await actor.toggleStatusEffect(key);
  await until("createActiveEffect", () => sources() === 1);
  await quiet();
  same("Actor#statuses", [actor.statuses.has(key), twin.actor.statuses.has(key)], [true, false]);
  const shown = present("Actor#effects", actor.effects.contents[0]);
  if (game.release.generation < 14) same("ActiveEffect#isTemporary", shown.isTemporary, true);
  else same("ActiveEffect#showIcon", Reflect.get(shown, "showIcon") === 2 || shown.isTemporary, true);

  await actor.toggleStatusEffect(key);
  await until("deleteActiveEffect", () => sources() === 0);
  await quiet();
  same("Actor#effects", actor.effects.size, 0);
}
