/** Keeping beasts: shaving, taming and landing them. */
import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import { createActor, updateDocument } from "../../../core/platform/casts.ts";
import { modelOf, worldActor } from "../../../core/platform/lookup.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { dayOf } from "../../../core/rules/time.ts";
import { iconPath } from "../../../core/system.ts";
import { living, reading } from "../../savage/actions/sufferers.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { holding } from "../../savage/rules/health.ts";
import { SHAVE_ICON } from "../conditions.ts";
import { ZhitaActorModel } from "../models/actor.ts";
import { CreatureModel, THICK_HIDE } from "../models/creature.ts";
import { today } from "../models/day-marks.ts";
import { HeroModel } from "../models/hero.ts";
import { type TamingCheck, tamingRules } from "../rules/bestiary/husbandry.ts";
import { SHAVED, TAMING } from "../rules/bestiary/marks.ts";

const BEAST_BOND = "beast-bond";

/** Shaves a beast or, if it is shaved, lets its wool grow back. */
export const shave: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.shave",

  read({ actor: { model, party, actor } }) {
    if (!hasEntry(model, THICK_HIDE)) throw new Refusal("noWool", { name: party.name });
    const state = actor.statuses.has(SHAVED) ? "grow" : "shave";
    const changes = [state === "grow" ? model.lifting(SHAVED) : holding(party.uuid, SHAVED)];
    const rows = [verdict(say(`bestiary.wool.${state}.done`), "plain")];
    return reading(say(`bestiary.wool.${state}.name`), SHAVE_ICON, { rows, changes });
  },
};

export const mustLand: ActionKind<Deed, never> = {
  ...deedRules,
  key: "zhita.mustLand",
  read: () =>
    reading(say("bestiary.flight.land"), iconPath("fluffy-wing"), {
      rows: [note(say("bestiary.flight.limited"))],
      changes: [],
    }),
};

/** The one creature that a hero has targeted. */
export function beastIn({ targets }: Situation): Subject<CreatureModel> {
  const [target] = targets;
  if (!(target?.model instanceof CreatureModel) || targets.length > 1) throw new Refusal("oneBeast");
  return narrowed(target, CreatureModel);
}

export const tame: ActionKind<TamingCheck, never> = {
  ...tamingRules,
  key: "zhita.tame",
  readTargets: () => [],

  read(situation) {
    const { model, party } = narrowed(situation.actor, ZhitaActorModel);
    const beast = beastIn(situation);
    const { wildness } = beast.model;
    const { name } = living(beast).party;
    if (wildness === null) throw new Refusal("untameable", { name });
    if (wildness === 0 || beast.model.keeper !== "") throw new Refusal("tameAlready", { name });
    const { woundedAt } = model.health;
    const broken = {
      again: beast.model.holdingsOf(TAMING).some(({ detail }) => Number(detail) === today()),
      wounded: woundedAt !== null && dayOf(woundedAt) === today(),
      noBond: !model.has(BEAST_BOND),
    };
    return reading(
      say("bestiary.taming.card", { name }),
      iconPath("lasso"),
      { roll: model.check("husbandry"), beast: beast.party, wildness, day: today() },
      Object.entries(broken).flatMap(([key, is]) => (is ? [say(`bestiary.taming.${key}`, { name: party.name })] : [])),
    );
  },
};

/** The hero who took the last of its Wildness, while it has no keeper yet. */
export function tamerOf(beast: CreatureModel): HeroModel | null {
  const tamed = beast.wildness === 0 && beast.keeper === "";
  return tamed ? modelOf(worldActor(beast.holdingsOf(TAMING).at(-1)?.other ?? ""), HeroModel) : null;
}

/** Only a world actor can be kept, so a wild token first becomes one. For a GM. */
export async function handOver(beast: CreatureModel): Promise<void> {
  const tamer = tamerOf(beast);
  const { token } = beast.parent;
  if (!tamer || !game.user.isGM) return;
  const own = { _id: foundry.utils.randomID(), name: `${beast.parent.name} (${tamer.parent.name})`, folder: null };
  const kept = token ? await createActor({ ...beast.parent.toObject(), ...own }) : beast.parent;
  if (!kept) return;
  const system = { keeper: tamer.parent.uuid, pet: tamer.has(BEAST_BOND) };
  await updateDocument(kept, { system, prototypeToken: { name: kept.name } });
  if (!token) return;
  await beast.parent.sheet?.close();
  const disposition = CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  await updateDocument(token, { actorId: kept.id, actorLink: true, name: kept.name, disposition });
}
