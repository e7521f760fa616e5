import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import { type Subject, narrowed } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { everyActor, modelOf } from "../../../core/platform/lookup.ts";
import { type Amount, type Change, gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { type Row, verdict } from "../../../core/rules/outcome.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Reading } from "../../../core/rules/record.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { alliesNear, sameSide } from "../../savage/actions/neighbours.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { BENNY, FATIGUE, SHAKEN } from "../../savage/rules/conditions.ts";
import { MAX_EXPERIENCE, advancesAt, rankAt } from "../../savage/rules/experience.ts";
import { holding } from "../../savage/rules/health.ts";
import { houseRules } from "../house-rules.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { fullPool, gmPool } from "../models/gm-pool.ts";
import { HeroModel } from "../models/hero.ts";
import {
  CHIPS,
  COLOUR,
  COLOURED,
  type DemandCheck,
  MAX_CHIPS,
  ONCE_A_GAME,
  STARTING_CHIPS,
  USED_UP,
  demandRules,
} from "../rules/chips.ts";
import { type Movement, SUITS, movementName } from "../rules/movements.ts";

export const CHIP_ICON = iconPath("token");
export const GAME_EXPERIENCE = { min: 1, max: 100, integer: true };

function deed(title: Phrase, rows: Row[], changes: Change[], prices: Amount[] = [], img = CHIP_ICON): Reading<Deed> {
  return { ...reading(title, img, { rows, changes }), prices };
}

function paid({ model, party }: Subject<OdessaActorModel>, cost: string): Amount[] {
  const price = model.price(cost, []);
  if (!price) throw new Refusal("cannotPay", { name: party.name, price: model.priceName(cost) });
  return [price];
}

function devotee(subject: Subject): Subject<HeroModel> & { movement: Movement } {
  const hero = narrowed(subject, HeroModel);
  const { movement } = hero.model;
  if (!movement) throw new Refusal("noMovement", { name: hero.party.name });
  return { ...hero, movement };
}

/** What the chip is for: the imprint that the subject names, or else the hero's Movement. */
function causeOf({ actor, intent }: Situation): Phrase {
  return actor.actor.items.get(intent.subject)?.name ?? movementName(devotee(actor).movement);
}

export const award: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.award",
  gmOnly: true,
  read(situation) {
    const { party, movement } = devotee(situation.actor);
    const done = say("odessa.chips.awarded", { name: party.name, suit: SUITS[movement], cause: causeOf(situation) });
    return deed(say("odessa.chips.award"), [verdict(done, "good")], [gain(party.uuid, COLOURED, 1, MAX_CHIPS)]);
  },
};

export const demand: ActionKind<DemandCheck, never> = {
  ...demandRules,
  key: "odessa.demand",
  gmOnly: true,
  read(situation) {
    const { party } = devotee(situation.actor);
    const pool = gmPool();
    if (pool.count === 0) throw new Refusal("poolEmpty");
    const words = situation.intent.options.words || say("odessa.demand.unspoken");
    const check = { words, stake: gain(pool.uuid, pool.path, -1), reward: gain(party.uuid, COLOURED, 1, MAX_CHIPS) };
    return reading(say("odessa.demand.title", { cause: causeOf(situation) }), iconPath("pointing"), check);
  },
};

function refilled(model: OdessaActorModel): Change[] {
  const { uuid } = model.parent;
  const due = model.frame.wildCard ? Math.max(0, STARTING_CHIPS + model.bonusTo("chips")) : 0;
  const counts = [
    gain(uuid, CHIPS, due - model.chips),
    ...(model instanceof HeroModel ? [gain(uuid, COLOURED, -model.coloured)] : []),
  ];
  return [
    ...counts.filter(({ delta }) => delta),
    ...(model.holdingsOf(USED_UP).length > 0 ? [model.lifting(USED_UP)] : []),
  ];
}

/** Chips do not carry over, and once-a-game edges come back. */
export const newGame: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.newGame",
  gmOnly: true,
  read() {
    const pool = gmPool();
    // A token follows its actor until it has a count of its own, and would otherwise be refilled twice.
    const counts = (actor: Actor): boolean =>
      !actor.token || foundry.utils.hasProperty(actor.token.toObject(), `delta.${CHIPS}`);
    const models = everyActor()
      .filter(counts)
      .flatMap((actor) => modelOf(actor, OdessaActorModel) ?? []);
    const changes = [...models.flatMap(refilled), gain(pool.uuid, pool.path, fullPool() - pool.count)];
    return deed(
      say("odessa.chips.newGame"),
      [verdict(say("odessa.chips.dealt", { number: fullPool() }), "plain")],
      changes,
    );
  },
};

/** Its subject is how much each target earns. */
export const experience: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.experience",
  gmOnly: true,
  read({ intent, targets }) {
    const number = readNumber(intent.subject, GAME_EXPERIENCE);
    const heroes = targets.map((each) => narrowed(each, HeroModel));
    const rows = heroes.map(({ party: { name }, model }) => {
      const total = model.experience + number;
      const advanced = advancesAt(total) > advancesAt(model.experience);
      const data = { name, number, total, rank: say(`savage.rank.${rankAt(total)}`) };
      return verdict(
        say(advanced ? "odessa.growth.advanced" : "odessa.growth.earned", data),
        advanced ? "great" : "plain",
      );
    });
    const changes = heroes.map(({ party }) => gain(party.uuid, "system.experience", number, MAX_EXPERIENCE));
    return deed(say("odessa.growth.experience"), rows, changes, [], iconPath("upgrade"));
  },
};

function colourBearer(subject: Subject, colour: Movement): Subject<HeroModel> {
  const hero = narrowed(subject, HeroModel);
  if (hero.model.colour !== colour) throw new Refusal("otherColour", { name: hero.party.name });
  return hero;
}

/** The White chip. Off the map, its targets stand in for those near. */
export const standFast: ActionKind<Deed, null> = {
  ...deedRules,
  key: "odessa.standFast",
  read({ actor, targets }) {
    const hero = colourBearer(actor, "white");
    const allies = hero.token
      ? alliesNear(hero, houseRules.number("comrades"))
      : targets.filter((each) => sameSide(each, hero));
    const shaken = [hero, ...allies].filter((each) => each.actor.statuses.has(SHAKEN));
    if (shaken.length === 0) throw new Refusal("nobodyShaken");
    const rows = shaken.map(({ party: { name } }) => verdict(say("odessa.chips.steadied", { name }), "good"));
    return deed(
      say("odessa.chips.standFast"),
      rows,
      shaken.map(({ model }) => model.lifting(SHAKEN)),
      paid(hero, COLOUR),
    );
  },
  readTargets: () => [],
};

/** The Green chip, when it is not spent on a soak. */
export const motherEarth: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.motherEarth",
  read({ actor }) {
    const hero = colourBearer(actor, "green");
    const { name, uuid } = hero.party;
    if (hero.model.health.fatigue === 0) throw new Refusal("notTired", { name });
    return deed(
      say("odessa.chips.motherEarth"),
      [verdict(say("odessa.chips.rested"), "good")],
      [gain(uuid, FATIGUE, -1)],
      paid(hero, COLOUR),
    );
  },
};

/** What Noble Honour charges for a low deed. */
export const baseAct: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.baseAct",
  read: ({ actor }) =>
    deed(
      say("odessa.chips.baseAct"),
      [verdict(say("odessa.chips.stooped"), "plain")],
      [],
      paid(narrowed(actor, OdessaActorModel), BENNY),
    ),
};

/** The edge that lets a chip be handed to this creature. */
function sharingEdge(receiver: OdessaActorModel): string {
  if (receiver.frame.wildCard) return "common-bond";
  return receiver instanceof CreatureModel && receiver.being === "animal" ? "beast-bond" : "natural-leader";
}

export const SHARING_EDGES = ["common-bond", "beast-bond", "natural-leader"];

export const giveChip: ActionKind<Deed, null> = {
  ...deedRules,
  key: "odessa.giveChip",
  read({ actor, targets: [target] }) {
    if (!target || target.actor === actor.actor) throw new Refusal("noReceiver");
    const giver = narrowed(actor, OdessaActorModel);
    const { model, party } = narrowed(target, OdessaActorModel);
    const rows = [verdict(say("odessa.chips.given", { name: party.name }), "plain")];
    const warnings = giver.model.has(sharingEdge(model)) ? [] : [say("odessa.chips.noBond", { name: party.name })];
    return {
      ...deed(say("odessa.chips.give"), rows, [gain(party.uuid, CHIPS, 1, MAX_CHIPS)], paid(giver, BENNY)),
      warnings,
    };
  },
  readTargets: () => [],
};

export function isUsedUp(model: ActorModel, edge: string): boolean {
  return model.holdingsOf(USED_UP).some(({ detail }) => detail === edge);
}

/** Its subject is the edge's key. */
export const onceAGame: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.onceAGame",
  read({ actor, intent: { subject } }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    const edge = model.features().find(({ key }) => key === subject && ONCE_A_GAME.includes(key))?.parent;
    if (!edge) throw new Refusal("itemGone");
    if (isUsedUp(model, subject)) throw new Refusal("usedUp", { name: edge.name });
    const rows = [verdict(say(`odessa.onceAGame.${subject}`), "good")];
    return deed(edge.name, rows, [holding(party.uuid, USED_UP, { detail: subject })], [], edge.img ?? CHIP_ICON);
  },
};
