import type { ActionKind } from "../../../core/actions/kind.ts";
import { MAX_REASON, requestFollowUp, requestRoll } from "../../../core/actions/roll-request.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { rollModifiers } from "../../../core/rules/bonuses.ts";
import type { Change } from "../../../core/rules/changes.ts";
import type { Tone } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { BROKEN, BROKEN_ICON } from "../conditions.ts";
import { SavageActorModel } from "../models/actor.ts";
import { isDown, sideOf } from "../models/sides.ts";
import { BENNY } from "../rules/conditions.ts";
import { holding } from "../rules/health.ts";
import { TARGET_NUMBER } from "../rules/odds.ts";
import { asAction, withModifiers } from "../rules/traits.ts";
import { type Consequence, type Trial, trialRules } from "../rules/trial.ts";
import { VESSEL_SOAK, type VesselCheck, vesselSoakRules } from "../rules/vessel-soak.ts";
import type { Weapon } from "../rules/weapon.ts";
import { traitRequest } from "./requests.ts";
import { reading } from "./sufferers.ts";

export const VESSEL_SKILLS = ["boating", "driving", "piloting"];

function said(text: Phrase, tone: Tone, ...changes: Change[]): Consequence {
  return { text, tone, changes };
}

/** What All Thumbs does to a weapon with a mechanism. */
export function breakage(model: SavageActorModel, { device }: Weapon, id: string): Consequence | undefined {
  const item = device && model.has("all-thumbs") ? model.parent.items.get(id) : undefined;
  return (
    item &&
    said(say("savage.edge.breaks", { name: item.name }), "bad", holding(model.parent.uuid, BROKEN, { detail: id }))
  );
}

export function brokenItems(model: SavageActorModel): Item[] {
  return model.parent.items.filter(({ id }) => model.holdingsOf(BROKEN).some(({ detail }) => detail === id));
}

export function brokenWarnings(model: SavageActorModel, id: string): Phrase[] {
  return brokenItems(model).flatMap((item) => (item.id === id ? say("savage.edge.broken", { name: item.name }) : []));
}

/** Mends a broken device, whose id is its subject: the target's, or with none the actor's own. */
export const mending: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.mending",
  readTargets: () => [],

  read({ actor, targets, intent }) {
    const owners = [...targets, actor].map((each) => narrowed(each, SavageActorModel).model);
    const owner = owners.find((each) => brokenWarnings(each, intent.subject).length > 0);
    const item = owner?.parent.items.get(intent.subject);
    if (!owner || !item) throw new Refusal("itemGone");
    const { name } = item;
    return reading(say("savage.edge.mend", { name }), BROKEN_ICON, {
      roll: asAction(narrowed(actor, SavageActorModel).model.check("repair")),
      difficulty: TARGET_NUMBER,
      success: said(
        say("savage.edge.mended"),
        "good",
        owner.lifting(BROKEN, ({ detail }) => detail === item.id),
      ),
      failure: said(say("savage.edge.broken", { name }), "bad"),
    });
  },
};

export const rigging: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.rigging",

  read: ({ actor }) =>
    reading(say("savage.edge.rig"), iconPath("toolbox"), {
      roll: narrowed(actor, SavageActorModel).model.check("repair"),
      difficulty: TARGET_NUMBER,
      success: said(say("savage.edge.rigged"), "good"),
      failure: said(say("savage.verdict.failure"), "bad"),
    }),
};

/** Streetwise finds a contact, and then Persuasion is asked for. Its subject is the id of the Connections edge. */
export const contacting: ActionKind<Trial, never> = {
  ...trialRules,
  key: "savage.contacting",

  read({ actor, intent }) {
    const { model } = narrowed(actor, SavageActorModel);
    const edge = model.features().find(({ identity }) => identity.id === intent.subject);
    if (!edge) throw new Refusal("itemGone");
    const name = (edge.chosen || edge.identity.name).slice(0, MAX_REASON);
    const favour = requestFollowUp(traitRequest.key, { roll: "persuasion", targets: [intent.actor], reason: name });
    return reading(say("savage.edge.contact", { name }), iconPath("shaking-hands"), {
      roll: model.check("streetwise"),
      difficulty: TARGET_NUMBER,
      success: { ...said(say("savage.edge.reached"), "good"), followUps: [favour] },
      failure: said(say("savage.edge.unreached"), "bad"),
    });
  },
};

/** An Ace's soak for a vessel, by the skill that is its subject. A targeted vessel loses the wounds. */
export const vesselSoak: ActionKind<VesselCheck, never> = {
  ...vesselSoakRules,
  key: "savage.vesselSoak",
  readTargets: () => [],

  read({ actor, targets: [target], intent }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    if (!model.has("ace") || !VESSEL_SKILLS.includes(intent.subject)) throw new Refusal("notAllowed");
    const price = model.price(BENNY, []);
    if (!price) throw new Refusal("cannotPay", { name: party.name, price: model.priceName(BENNY) });
    const hull = target && narrowed(target, SavageActorModel).model;
    if (target && !hull?.wounds) throw new Refusal("unwounded", { name: target.party.name });
    const vessel = hull ? { uuid: hull.parent.uuid, wounds: hull.wounds } : null;
    const roll = withModifiers(model.check(intent.subject), VESSEL_SOAK);
    const title = target ? say("savage.edge.soakFor", { name: target.party.name }) : say("savage.edge.soak");
    return { ...reading(title, iconPath("ship-wheel"), { roll, vessel }), prices: [price] };
  },
};

/** When the enemies are given the first turn, whoever has Danger Sense is asked for their roll. */
export function warnOfAmbushes(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if (!isWriter() || foundry.utils.getProperty(changed, "system.ambush") !== true) return;
    const wary = combat.combatants.contents.flatMap((combatant) => {
      const edge = modelOf(combatant.actor, SavageActorModel)
        ?.features()
        .find(({ key }) => key === "danger-sense");
      const uuid = (combatant.token ?? combatant.actor)?.uuid;
      return edge && uuid && sideOf(combatant) === "party" && !isDown(combatant) ? [{ edge, uuid }] : [];
    });
    const switches = wary.flatMap(({ edge }) =>
      rollModifiers(edge.bonuses, ["trait.notice"]).map(({ key }) => [key, true] as const),
    );
    const request = { roll: "notice", targets: wary.map(({ uuid }) => uuid), reason: wary[0]?.edge.identity.name };
    if (wary.length > 0) attempt(() => requestRoll(traitRequest.key, request, Object.fromEntries(switches)));
  });
}
