/** What each Gift needs of its caster, and what it does to them on a 1. */
import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { now } from "../../../core/clock.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { type Modifier, modifier } from "../../../core/rules/modifiers.ts";
import { type FollowUp, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { HOUR, MINUTE } from "../../../core/rules/time.ts";
import { iconPath } from "../../../core/system.ts";
import type { Fighter } from "../../savage/actions/neighbours.ts";
import { castTargets } from "../../savage/actions/powers/cast-targets.ts";
import { bareCheck } from "../../savage/actions/powers/casting.ts";
import { reading, suffers } from "../../savage/actions/sufferers.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { BENNY, SHAKEN } from "../../savage/rules/conditions.ts";
import { holding } from "../../savage/rules/health.ts";
import type { CastCheck, Recipient } from "../../savage/rules/powers/cast-record.ts";
import { castRules } from "../../savage/rules/powers/cast.ts";
import { type Effect, effect, form as formOf } from "../../savage/rules/powers/power.ts";
import { ATONING, EARTHSICK, FORSAKEN, SILENCED } from "../conditions.ts";
import { houseRules } from "../house-rules.ts";
import { WareModel } from "../models/items.ts";
import type { Gift } from "../rules/gifts/gifts.ts";
import { giftOf } from "./casters.ts";
import { byPowers } from "./changed-body.ts";

export const BACKLASH_ICON = iconPath("lightning-arc");

/** How long it takes to be rid of each mark that a backlash leaves. */
const ATONEMENTS = [
  { mark: FORSAKEN, seconds: 10 * MINUTE, icon: iconPath("prayer") },
  { mark: EARTHSICK, seconds: HOUR, icon: iconPath("ground-sprout") },
];

/** One who has the skill without the edge is a GM's creature, whose pockets nobody lists. */
export function focusModifiers(model: SavageActorModel, { key, focus, movement }: Gift): Modifier[] {
  const value = -houseRules.number("noFocus");
  const has = !model.has(key) || model.owned(WareModel).some((ware) => ware.key === focus && ware.quantity > 0);
  return has || value === 0 ? [] : [modifier("noFocus", value, { label: say(`odessa.gift.noFocus.${movement}`) })];
}

export function riteWarnings({ model, party: { name } }: Fighter, gift: Gift | undefined): Phrase[] {
  const speaks = gift !== undefined && gift.movement !== "black";
  return [
    ...reasonIf(speaks && suffers(model, SILENCED), say("odessa.gift.warning.silenced", { name })),
    ...reasonIf(byPowers(model, "animal") > 0, say("odessa.gift.warning.animal", { name })),
  ];
}

function backlashEffects(model: SavageActorModel, { movement }: Gift): { key: string; effects: Effect[] } {
  const burn = [effect("damage", { dice: `${houseRules.number("backlashDice")}d6` })];
  const marks = (...keys: string[]): Effect[] => keys.map((key) => effect("condition", { key }));
  if (movement === "black" && model.price(BENNY, [])) return { key: "chip", effects: [] };
  return {
    key: movement,
    effects: { red: burn, white: marks(SHAKEN, FORSAKEN), green: marks(EARTHSICK), black: burn }[movement],
  };
}

export const backlash: ActionKind<CastCheck, Recipient> = {
  ...castRules,
  key: "odessa.backlash",
  gmOnly: true,
  read(situation) {
    const caster = narrowed(situation.actor, SavageActorModel);
    const gift = giftOf(caster.model);
    if (!gift) throw new Refusal("noGift", { name: caster.party.name });
    const { key, effects } = backlashEffects(caster.model, gift);
    const form = formOf({ reach: "self", effects });
    const chip = key === "chip" ? caster.model.price(BENNY, []) : null;
    return reading(say("odessa.gift.backlash.title", { name: caster.party.name }), BACKLASH_ICON, {
      ...bareCheck({ situation, caster, form }, { name: "", img: BACKLASH_ICON }, null),
      price: say(`odessa.gift.backlash.${key}`),
      uses: chip ? [chip] : [],
    });
  },
  readTargets: (situation, check) => castTargets(situation, check),
  canRetarget: () => false,
  dealsDamage: ({ form }) => form.effects.some(({ type }) => type === "damage"),
};

/** `actor` is as an intent names it. */
export function backlashOf(actor: string): FollowUp[] {
  return houseRules.isOn("backlash") ? [{ kind: backlash.key, actor }] : [];
}

export function atonementOf(model: SavageActorModel): (typeof ATONEMENTS)[number] | undefined {
  return ATONEMENTS.find(({ mark }) => model.holdingsOf(mark).length > 0);
}

/** The world time at which its prayer or rest is long enough; null if it is at neither. */
export function atonedAt(model: SavageActorModel): number | null {
  const [begun] = model.holdingsOf(ATONING);
  return begun ? Number(begun.detail) + (atonementOf(model)?.seconds ?? 0) : null;
}

/** Starts a prayer or a rest. The clock finishes it. */
export const atone: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.atone",
  read({ actor }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const due = atonementOf(model);
    if (!due || atonedAt(model) !== null) throw new Refusal("offerGone");
    return reading(say(`odessa.gift.atone.${due.mark}`), due.icon, {
      rows: [verdict(say(`odessa.gift.atoning.${due.mark}`), "plain")],
      changes: [holding(party.uuid, ATONING, { detail: String(now()) })],
    });
  },
};

export const atoned: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.atoned",
  gmOnly: true,
  read({ actor }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const changes = [ATONING, ...ATONEMENTS.map(({ mark }) => mark)].map((each) => model.lifting(each));
    const rows = [verdict(say("odessa.gift.atoned", { name: party.name }), "good")];
    return reading(say("odessa.gift.backlash.title", { name: party.name }), BACKLASH_ICON, { rows, changes });
  },
};
