import { act } from "../actions/act.ts";
import { passTime } from "../apps/clock-window.ts";
import { fieldView } from "../apps/field-view.ts";
import { askForm } from "../apps/form-question.ts";
import { whoIn } from "../apps/request-form.ts";
import { EVERYONE } from "../platform/audience.ts";
import { notify } from "../platform/notify.ts";
import { Refusal, say } from "../rules/phrase.ts";
import type { Order, Rest } from "./definition.ts";
import { partyHeroes } from "./members.ts";

/** Asks the GM for the terms and for whom, and posts the cards for all to see. */
export async function giveOrder(order: Order): Promise<void> {
  const heroes = partyHeroes();
  if (heroes.length === 0) throw new Refusal("noParty");
  const choices = heroes.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const everybody = heroes.map(({ uuid }) => uuid);
  const reply = await askForm({
    title: order.title,
    intro: order.hint,
    fields: [...order.fields(), fieldView("checks", "who", say("party.who"), everybody, choices)],
    confirm: say("card.apply"),
    read(entered) {
      const ticked = whoIn(entered);
      return order.read(
        entered,
        heroes.filter(({ uuid }) => ticked.includes(uuid)),
      );
    },
  });
  if (reply?.seconds) await passTime(reply.seconds);
  if (reply?.intents.length === 0) notify("info", say("party.nothingChanges"));
  for (const intent of reply?.intents ?? []) {
    try {
      await act(intent, { audience: EVERYONE });
    } catch (error) {
      // One hero who is dead, or at the top level, must not keep the others from theirs.
      if (!(error instanceof Refusal)) throw error;
      notify("warn", error.reason);
    }
  }
}

export function restOrder(rests: Rest[]): Order {
  const choices = rests.map(({ key, label }) => ({ value: key, label }));
  return {
    key: "rest",
    title: say("party.rest"),
    icon: "fa-solid fa-campground",
    fields: () => [
      fieldView("radios", "rest", say("party.howLong"), rests[0]?.key, choices),
      fieldView("toggle", "clock", say("party.moveClock"), true),
    ],
    read(entered, heroes) {
      const rest = rests.find(({ key }) => key === entered("rest")[0]);
      const intents = heroes.flatMap((hero) => rest?.intents(hero) ?? []);
      return { intents, seconds: entered("clock").length > 0 ? rest?.seconds : 0 };
    },
  };
}
