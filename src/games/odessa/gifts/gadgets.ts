/** Gadgeteer. The device is a power on the sheet with points of its own, and it takes no place among those known. */
import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { byName, copyOf, idOf } from "../../../core/creation/entries.ts";
import { contentText } from "../../../core/platform/text.ts";
import { type Amount, gain, grant } from "../../../core/rules/changes.ts";
import type { Deed } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { powerEntries } from "../../savage/actions/powers/casting.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { RANKS } from "../../savage/rules/feature.ts";
import { onceAGame } from "../actions/chips.ts";
import { poolsOf, rankOf } from "./casters.ts";

export const GADGETEER = "gadgeteer";

function powersOpenTo(model: SavageActorModel): PowerModel[] {
  return powerEntries
    .of(PowerModel)
    .filter(({ ways: [{ rank }] }) => RANKS.indexOf(rank) <= RANKS.indexOf(rankOf(model)))
    .toSorted((a, b) => byName(a.parent, b.parent));
}

/** Its option `power` is the entry that goes into the device. */
export const buildGadget: ActionKind<Deed, never> = {
  ...onceAGame,
  key: "odessa.buildGadget",
  read(situation) {
    const { id, intent } = situation;
    const used = onceAGame.read({ ...situation, intent: { ...intent, subject: GADGETEER } });
    const { model, party } = narrowed(situation.actor, SavageActorModel);
    const open = powersOpenTo(model);
    const power = open.find((each) => idOf(each) === intent.options.power) ?? open[0];
    if (!power) throw new Refusal("itemGone");
    const charge = Math.floor(poolsOf(model).own.most / 2);
    const name = contentText("odessa.gift.gadget", { name: power.parent.name });
    const made = grant(id, party.uuid, GADGETEER, { ...copyOf(power.parent, id, { free: true, charge }), name });
    return {
      ...used,
      check: { rows: [...used.check.rows, verdict(name, "plain")], changes: [...used.check.changes, made] },
    };
  },
  options: ({ actor }) => [
    {
      key: "power",
      label: say("odessa.gift.option.power"),
      choices: powersOpenTo(narrowed(actor, SavageActorModel).model).map((each) => ({
        value: idOf(each),
        label: each.parent.name,
      })),
    },
  ],
};

/** Throws a `Refusal` if the device has too few points. */
export function chargeFor({ parent, charge }: PowerModel, cost: number): Amount {
  if (cost > (charge ?? 0)) throw new Refusal("noPoints", { name: parent.name, need: cost, have: charge ?? 0 });
  return { ...gain(parent.uuid, "system.charge", -cost), price: true };
}
