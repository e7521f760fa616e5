/** The questions asked when things go into the shared gear or leave it. */
import { act } from "../actions/act.ts";
import { intentOf } from "../actions/read.ts";
import { subjectOf } from "../actions/subjects.ts";
import { fieldView } from "../apps/field-view.ts";
import { askForm } from "../apps/form-question.ts";
import { askWhoAndHowMany, give, handOver } from "../apps/gear-moves.ts";
import { activeGame } from "../games.ts";
import { ActorModel } from "../models/actor.ts";
import { GearModel } from "../models/item.ts";
import { EVERYONE } from "../platform/audience.ts";
import { modelOf } from "../platform/lookup.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { readNumber } from "../rules/typed.ts";
import { partyHeroes } from "./members.ts";
import { COUNT_LIMITS, discard, stock } from "./stash-actions.ts";
import { openedStash, stashUuid } from "./stash.ts";

/** The user's own character first. */
export function ownHeroes(): Actor[] {
  const isCharacter = ({ id }: Actor): number => Number(id === game.user.character?.id);
  return partyHeroes()
    .filter(({ isOwner }) => isOwner)
    .toSorted((a, b) => isCharacter(b) - isCharacter(a));
}

async function askStock(gear: GearModel): Promise<void> {
  const { name, uuid } = gear.parent;
  const usual = Math.max(1, gear.quantity);
  const count = gear.stacksWith(gear)
    ? await askForm({
        title: name,
        fields: [fieldView("number", "count", say("party.howMany"), usual)],
        confirm: say("party.put"),
        read: (entered) => readNumber(entered("count")[0] ?? "", COUNT_LIMITS),
      })
    : usual;
  if (count === null) return;
  const options = { key: gear.key, count: String(count) };
  await act(intentOf(stock.key, (await openedStash()).parent.uuid, { subject: uuid, options }), { audience: EVERYONE });
}

/** A hero's item changes hands. One from a pack or the sidebar is new to the party, which only the GM can allow. */
export async function putIn(item: Item): Promise<void> {
  const gear = modelOf(item, GearModel);
  const { name, type, actor } = item;
  if (!(type in (activeGame()?.items ?? {}))) throw new Refusal("otherGame", { name });
  if (!gear) throw new Refusal("notGear", { name });
  if (actor?.uuid === stashUuid()) return;
  if (actor && !actor.pack) {
    if (!actor.isOwner) throw new Refusal("notYours", { name: actor.name });
    return give(actor, gear, (await openedStash()).parent);
  }
  if (!game.user.isGM) throw new Refusal("onlyGmStocks");
  return askStock(gear);
}

export async function askToPutIn(): Promise<void> {
  const heroes = ownHeroes();
  const carried = heroes.flatMap((hero) =>
    (modelOf(hero, ActorModel)?.owned(GearModel) ?? []).flatMap(({ parent: item, quantity }) => {
      const label = `${heroes.length > 1 ? `${hero.name}: ` : ""}${item.name}${quantity > 1 ? ` ×${quantity}` : ""}`;
      return quantity > 0 ? [{ value: item.uuid, label, item }] : [];
    }),
  );
  if (carried.length === 0) throw new Refusal("nothingToShare");
  const picked = await askForm({
    title: say("stash"),
    fields: [fieldView("select", "item", say("party.what"), "", carried)],
    confirm: say("party.put"),
    read: (entered) => carried.find(({ value }) => value === entered("item")[0]),
  });
  if (picked) await putIn(picked.item);
}

export async function askToTake(gear: GearModel): Promise<void> {
  const choices = ownHeroes().map(({ uuid, name }) => ({ value: uuid, label: name }));
  const title = say("party.takeItem", gear.identity);
  const reply = await askWhoAndHowMany(gear, title, say("handover.take"), choices);
  if (reply) await handOver(subjectOf(reply.who).actor, stashUuid(), gear, reply.count, "take");
}

export async function askToDiscard(gear: GearModel): Promise<void> {
  const title = say("party.discardItem", gear.identity);
  const reply = await askWhoAndHowMany(gear, title, say("party.discard"), []);
  if (!reply) return;
  const asked = { subject: gear.identity.id, options: { count: String(reply.count) } };
  await act(intentOf(discard.key, stashUuid(), asked), { audience: EVERYONE });
}
