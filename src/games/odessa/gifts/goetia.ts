/** Spirits bound into things. The points on the item are what holds one, so a card can give it and take it back. */
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { afterSettling } from "../../../core/actions/settled-cards.ts";
import { findSubject, narrowed } from "../../../core/actions/subjects.ts";
import { labelled } from "../../../core/apps/field-view.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Bonus, countedOnce } from "../../../core/rules/bonuses.ts";
import { type Change, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { type FollowUp, note, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { joined, ruled, step } from "../../../core/rules/steps.ts";
import { iconPath } from "../../../core/system.ts";
import { maintainedBy } from "../../savage/actions/powers/maintenance.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { byLabel } from "../../savage/apps/trait-views.ts";
import { maintenanceModifiers } from "../../savage/rules/powers/maintenance.ts";
import { type SoloCheck, soloRules } from "../../savage/rules/solo-roll.ts";
import { withModifiers } from "../../savage/rules/traits.ts";
import { houseRules } from "../house-rules.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { GoodsModel, WareModel, WeaponModel } from "../models/items.ts";
import { COMMON_SKILLS } from "../rules/skills.ts";
import { charmsOf, giftOf, paymentOf, pointsText } from "./casters.ts";
import { backlashOf, focusModifiers, riteWarnings } from "./rites.ts";

const ICON = iconPath("magic-lamp");
const BOND = "system.charm.points";

/** A single thing that has no charm yet, and is no work of New Science. */
export function vesselsOf(model: ActorModel): WareModel[] {
  return model
    .owned(WareModel)
    .filter(({ quantity, isCharmed, key }) => quantity === 1 && !isCharmed && key !== "mandate");
}

/** The skill that it is used with, where the item says. */
function usualSkill(ware: WareModel): string {
  if (ware instanceof WeaponModel)
    return { melee: "fighting", firearm: "shooting", grenade: "throwing" }[ware.category];
  return ware instanceof GoodsModel ? ware.kit : "";
}

function skillChoices(ware: WareModel | undefined): ReturnType<typeof labelled> {
  const usual = ware && usualSkill(ware);
  return byLabel(labelled("savage.trait", usual ? [usual] : Object.keys(COMMON_SKILLS)));
}

function vesselIn({ actor, intent }: Situation): WareModel | undefined {
  const vessels = vesselsOf(actor.model);
  return intent.options.item ? vessels.find(({ identity }) => identity.id === intent.options.item) : vessels[0];
}

interface Binding extends SoloCheck {
  price: Phrase;
  bound: Phrase;
  bond: Change;
  backlash: FollowUp[];
}

const bindingRules = soloRules<Binding>(
  ({ check }, { success, traitFace }) =>
    joined(
      success ? ruled(check.bound, "good", check.bond) : ruled(say("odessa.gift.goetia.fled"), "bad"),
      step({ rows: [note(check.price)], followUps: traitFace === 1 ? check.backlash : [] }),
    ),
  { oneHarms: true },
);

/** Its options are the `item` and the `skill`. */
export const bindSpirit: ActionKind<Binding, never> = {
  ...bindingRules,
  key: "odessa.bindSpirit",
  read(situation) {
    const caster = narrowed(situation.actor, OdessaActorModel);
    const { model, party } = caster;
    const [gift, vessel] = [giftOf(model), vesselIn(situation)];
    if (!gift?.skill || !model.has("goetia")) throw new Refusal("noGift", { name: party.name });
    if (!vessel) throw new Refusal("noVessel", { name: party.name });
    const cost = houseRules.number("goetia");
    const hindrances = [...focusModifiers(model, gift), ...maintenanceModifiers(maintainedBy(model).length)];
    const check = {
      roll: withModifiers(model.check(gift.skill), ...hindrances),
      price: say("odessa.gift.goetia.price", { price: pointsText(cost) }),
      bound: say("odessa.gift.goetia.bound", {
        name: vessel.parent.name,
        skill: say(`savage.trait.${skillFor(vessel, situation.intent.options.skill)}`),
      }),
      bond: gain(vessel.parent.uuid, BOND, cost),
      backlash: backlashOf(situation.intent.actor),
    };
    const { prices } = paymentOf(model, cost);
    return {
      ...reading(say("odessa.gift.goetia.bind"), ICON, check, riteWarnings(caster, gift)),
      item: vessel.parent.id,
      prices,
    };
  },
  facts: ({ price }) => [price],
  options: (situation) => [
    {
      key: "item",
      label: say("odessa.gift.option.item"),
      choices: vesselsOf(situation.actor.model).map(({ identity }) => ({ value: identity.id, label: identity.name })),
    },
    { key: "skill", label: say("odessa.gift.option.skill"), choices: skillChoices(vesselIn(situation)) },
  ],
};

function skillFor(ware: WareModel, named = ""): string {
  return usualSkill(ware) || (Object.hasOwn(COMMON_SKILLS, named) ? named : (skillChoices(ware)[0]?.value ?? ""));
}

/** A card changes only numbers, so the writer notes beside them whose spirit it is and what it helps with. */
export function signBonds(): void {
  afterSettling(bindSpirit.key, async ({ id, item, actor, intent }) => {
    const ware = modelOf(findSubject(actor.uuid)?.actor.items.get(item ?? ""), WareModel);
    if (!ware || ware.ledger.at(-1)?.card !== id) return;
    await updateDocument(ware.parent, {
      "system.charm": { maker: actor.uuid, skill: skillFor(ware, intent.options.skill) },
    });
  });
}

/** Its subject is the item's UUID, as it may be in another's hands. */
export const releaseSpirit: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.releaseSpirit",
  read({ actor, intent }) {
    const { model } = narrowed(actor, OdessaActorModel);
    const vessel = charmsOf(model).find(({ parent, isPotion }) => !isPotion && parent.uuid === intent.subject);
    if (!vessel) throw new Refusal("itemGone");
    const rows = [verdict(say("odessa.gift.goetia.released"), "plain")];
    return reading(vessel.parent.name, ICON, { rows, changes: [gain(vessel.parent.uuid, BOND, -vessel.charm.points)] });
  },
};

/** A weapon helps while it is in hand, and a kit while it is carried. Two for one skill count as one. */
export function spiritBonuses(model: ActorModel): Bonus[] {
  const helps = (ware: WareModel): boolean => ware.inUse || (ware instanceof GoodsModel && ware.kit !== "");
  return countedOnce(
    model
      .owned(WareModel)
      .filter((ware) => ware.isCharmed && ware.charm.skill !== "" && helps(ware))
      .map(({ charm, parent }) => ({
        key: "spirit",
        label: parent.name,
        stat: `step.${charm.skill}`,
        value: 1,
        situational: false,
      })),
  );
}
