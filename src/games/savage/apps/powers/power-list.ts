import { withChance } from "../../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../../core/chapter.ts";
import { modelOf } from "../../../../core/platform/lookup.ts";
import { text } from "../../../../core/platform/text.ts";
import { gifts, hasGifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { PowerModel } from "../../models/power.ts";
import { powersLeft } from "../../rules/powers/learning.ts";
import { CAST_ACTION } from "../../rules/powers/marks.ts";
import { isHostile } from "../../rules/powers/power.ts";
import { castPower } from "./launch.ts";
import { LearnWindow, knownBy } from "./learn-window.ts";
import { say } from "../../../../core/rules/phrase.ts";

function rowOf(actor: Actor, model: SavageActorModel, power: PowerModel): object {
  const [form] = power.ways;
  const { id, name } = power.identity;
  const button = { kind: CAST_ACTION, subject: id, label: name };
  return {
    ...(isHostile(form) ? withChance(actor, button) : button),
    img: power.parent.img,
    price:
      power.charge !== null
        ? text(say("power.charge", { cost: form.cost, left: power.charge }))
        : power.free
          ? ""
          : text(gifts().priceText(form.cost, model)),
  };
}

function viewOf(actor: Actor, model: SavageActorModel, editing: boolean): object | null {
  const powers = model.owned(PowerModel).map((power) => rowOf(actor, model, power));
  const allowance = gifts().allowanceOf(model);
  const known = knownBy(model);
  const owed = allowance?.given.filter((id) => !known.includes(id)).length ?? 0;
  const left = allowance ? powersLeft(known, allowance) : 0;
  const due = Math.max(0, left) + owed;
  if (powers.length === 0 && due === 0 && !editing) return null;
  return { powers, due, over: Math.max(0, -left), editing, type: gifts().type };
}

const actions: SheetSection["actions"] = {
  castPower: (actor, { dataset }, { shiftKey }) =>
    castPower(actor, dataset.subject ?? "", shiftKey || "ask" in dataset),
  learnPower: (actor) => LearnWindow.open(actor),
};

/** A creature's sheet and a hero's have their first tabs in different slots, so the list comes twice. */
function listIn(slot: SheetSection["slot"], wanted: (isHero: boolean, editing: boolean) => boolean): SheetSection {
  return {
    slot,
    partial: "savage-powers",
    actions,
    view(actor, editing) {
      const model = hasGifts() ? modelOf(actor, SavageActorModel) : null;
      return model && wanted(gifts().allowanceOf(model) !== null, editing) ? viewOf(actor, model, editing) : null;
    },
  };
}

export const powerLists: SheetSection[] = [
  listIn("main", (isHero, editing) => isHero && !editing),
  listIn("features", (isHero, editing) => !isHero || editing),
];
