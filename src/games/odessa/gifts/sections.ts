/** The Gift on an actor's sheet: its points, what its edges let one do, and potions. */
import { fieldView } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { dayOf, timeOfDay } from "../../../core/rules/time.ts";
import { castPower } from "../../savage/apps/powers/launch.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { WareModel } from "../models/items.ts";
import { HERBS_SPENT, type Pool, SPENT, leftIn } from "../rules/gifts/points.ts";
import { charmsOf, poolsOf } from "./casters.ts";
import { bindSpirit, releaseSpirit } from "./goetia.ts";
import { BREWING, canBrew, drinkPotion } from "./potions.ts";
import { soulDrain } from "./recharge.ts";
import { atone, atonedAt, atonementOf } from "./rites.ts";

function section(
  slot: SheetSection["slot"],
  partial: string,
  view: (model: OdessaActorModel) => object | null,
): SheetSection {
  return {
    slot,
    partial,
    view(actor) {
      const model = modelOf(actor, OdessaActorModel);
      return model ? view(model) : null;
    },
  };
}

/** Its two buttons set what is spent, so taking a point adds one. */
function counter(pool: Pool, field: string, label: Phrase): object[] {
  const { most, held } = pool;
  const spent = Math.min(pool.spent, most);
  return most > 0
    ? [{ field, label, most, held, left: leftIn(pool), less: Math.min(most, spent + 1), more: Math.max(0, spent - 1) }]
    : [];
}

const pointsSection = section("status", "odessa-points", (model) => {
  const { own, herbs } = poolsOf(model);
  const pools = [
    ...counter(own, SPENT, say("odessa.stat.powerPoints")),
    ...counter(herbs, HERBS_SPENT, say("odessa.gift.herbPoints")),
  ];
  const [due, time] = [atonementOf(model), atonedAt(model)];
  const label = due && time === null ? say(`odessa.gift.atone.${due.mark}`) : null;
  const until = time === null ? null : say("power.until", { day: dayOf(time), time: timeOfDay(time) });
  return pools.length > 0 || due
    ? { pools, until, atone: label && { kind: atone.key, subject: "", label, hint: label } }
    : null;
});

async function brew(actor: Actor): Promise<void> {
  const powers = modelOf(actor, OdessaActorModel)?.owned(PowerModel) ?? [];
  const choices = powers
    .filter(({ ways }) => canBrew(ways[0]))
    .map(({ identity }) => ({ value: identity.id, label: identity.name }));
  if (choices.length === 0) throw new Refusal("cannotBrew");
  const power = await askForm({
    title: say("odessa.gift.brew"),
    intro: say("odessa.gift.brewHint"),
    fields: [fieldView("select", "power", say("odessa.gift.option.power"), choices[0]?.value, choices)],
    confirm: say("odessa.gift.brew"),
    read: (entered) => entered("power")[0],
  });
  if (power) await castPower(actor, power, true, BREWING);
}

const edgeSection: SheetSection = {
  ...section("actions", "fk-action-group", (model) => {
    const drain = model.features().find(({ key }) => key === "soul-drain");
    const releases = charmsOf(model)
      .filter(({ isPotion }) => !isPotion)
      .map(({ parent }) => ({ uuid: parent.uuid, label: say("odessa.gift.goetia.release", { name: parent.name }) }))
      .map(({ uuid, label }) => ({ kind: releaseSpirit.key, subject: uuid, label, hint: label }));
    const buttons = [
      ...(drain ? [{ kind: soulDrain.key, subject: "", label: drain.parent.name, ask: true }] : []),
      ...(model.has("herbalism") ? [{ run: "brewPotion", label: say("odessa.gift.brew") }] : []),
      ...(model.has("goetia")
        ? [{ kind: bindSpirit.key, subject: "", label: say("odessa.gift.goetia.bind"), ask: true }]
        : []),
      ...releases,
    ];
    return buttons.length > 0 ? { title: say("odessa.gift.title"), buttons } : null;
  }),
  actions: { brewPotion: brew },
};

const potionSection = section("main", "fk-action-group", (model) => {
  const buttons = model
    .owned(WareModel)
    .filter(({ isPotion }) => isPotion)
    .map(({ identity }) => ({
      kind: drinkPotion.key,
      subject: identity.id,
      label: identity.name,
      hint: say("odessa.gift.drinkHint"),
    }));
  return buttons.length > 0 ? { title: say("odessa.gift.potions"), buttons } : null;
});

export const giftSections = [pointsSection, edgeSection, potionSection];
