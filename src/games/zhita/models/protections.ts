/** The gear that can stand between a Zhita creature and a blow, and what it is paid for with. */
import type { ActorModel } from "../../../core/models/actor.ts";
import { type Amount, type Change, QUANTITY, netAmount, spend } from "../../../core/rules/changes.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import type { Victim } from "../../savage/rules/harm.ts";
import type { Brittle } from "../../savage/rules/protections.ts";
import { gearWith } from "../forge/worded.ts";
import type { BodyPart } from "../rules/body.ts";
import { DETONATION_ACTION, SHATTERED } from "../rules/forge/conditions.ts";
import { EGG, HEADS, type Stack, countOf, payWith } from "../rules/supplies.ts";
import type { Wielder } from "../rules/weapons.ts";

const ITEM = "item:";
const BONE_BREAKS_ON = 3;
const LIGHTEST_SACRIFICE = 1;

type Bearer = ActorModel & { wielder: Wielder; stacks: Stack[] };

function itemFor({ parent }: ActorModel, cost: string): Item | undefined {
  return cost.startsWith(ITEM) ? parent.items.get(cost.slice(ITEM.length)) : undefined;
}

/** A head stands in for an egg once the eggs have run out. */
export function priceFor(bearer: Bearer, cost: string, owed: readonly Change[]): Amount | null {
  if (!cost.startsWith(ITEM)) return payWith(bearer.stacks, cost === EGG ? [EGG, ...HEADS] : HEADS, owed);
  const gear = gearWith(bearer, "boneArms").find(({ parent }) => parent === itemFor(bearer, cost));
  return gear && gear.quantity + netAmount(owed, gear.parent.uuid, QUANTITY) > 0 ? spend(gear.parent.uuid) : null;
}

export function nameOfPrice(bearer: Bearer, cost: string): Phrase {
  const item = itemFor(bearer, cost);
  if (item) return say("forge.thing", { name: item.name });
  return say(cost === EGG && countOf(bearer.stacks, [EGG]) > 0 ? "forge.anEgg" : "zhita.aHead");
}

export function protectionsOf(bearer: Bearer): Pick<Victim, "sacrifices" | "ward"> {
  const held = bearer.helpless ? [] : bearer.wielder.items.filter(({ hands, quantity }) => hands > 0 && quantity > 0);
  const bones = held.filter(({ words, weight }) => words.includes("boneArms") && weight >= LIGHTEST_SACRIFICE);
  const ward = held.find(({ words }) => words.includes("ward"));
  const detonation = { kind: DETONATION_ACTION, actor: bearer.parent.uuid, options: { mode: SHATTERED } };
  return {
    sacrifices: bones.map(({ id, name, arms }) => ({
      name,
      cost: ITEM + id,
      followUps: arms?.category === "explosive" ? [{ ...detonation, subject: id }] : [],
    })),
    ...(ward && priceFor(bearer, EGG, []) && { ward: { name: ward.name, cost: EGG } }),
  };
}

export function brittleOn(bearer: ActorModel, part: BodyPart | null): Brittle[] {
  return gearWith(bearer, "bone")
    .filter(({ possession: { worn, armor } }) => worn && part && armor?.covers.includes(part))
    .map(({ parent: { uuid, name } }) => ({ uuid, name, breaksOn: BONE_BREAKS_ON }));
}
