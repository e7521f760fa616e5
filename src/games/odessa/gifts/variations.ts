/** The powers whose cost or effect goes by what the caster names or aims at. */
import type { Option, Situation } from "../../../core/actions/kind.ts";
import { idOf } from "../../../core/creation/entries.ts";
import { KeptEntries } from "../../../core/kept-entries.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { numbers } from "../../savage/actions/powers/cast-options.ts";
import type { Casting } from "../../savage/gifts.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { FeatureModel } from "../../savage/models/feature.ts";
import { RANKS } from "../../savage/rules/feature.ts";
import type { Form, PowerModifier } from "../../savage/rules/powers/power.ts";
import { CreatureModel } from "../models/creature.ts";
import { COMBAT_EDGES } from "../rules/gifts/combat-edges.ts";
import { rankOf } from "./casters.ts";
import { LENT_EDGE } from "./changed-body.ts";

const MOST_STEPS = 10;
const MOST_PASSENGERS = 3;
const BEAST_SIZE_COST = 2;

export const edgeEntries = new KeptEntries("edges");

type Intended = Pick<Casting, "situation" | "caster" | "power">;

interface Variation {
  adapt(form: Form, intended: Intended): Form;
  options?(intended: Intended): Record<string, Option["choices"]>;
  warnings?(casting: Casting): Phrase[];
}

function counted({ intent }: Situation, option: string, least: number, most: number): number {
  return Math.clamp(Math.floor(Number(intent.options[option])) || least, least, most);
}

export const stepsIn = (situation: Situation): number => counted(situation, "steps", 1, MOST_STEPS);
export const passengersIn = (situation: Situation): number => counted(situation, "passengers", 0, MOST_PASSENGERS);

function remodified(form: Form, change: (modifiers: PowerModifier[]) => PowerModifier[]): Form {
  const effects = form.effects.map((each) =>
    each.type === "lasting" ? { ...each, modifiers: change(each.modifiers) } : each,
  );
  return { ...form, effects };
}

function adding(form: Form, stat: string, value: number): Form {
  return remodified(form, (modifiers) => [...modifiers, { stat, value, raise: null, when: "" }]);
}

export function lentEdge(stat: string): FeatureModel | undefined {
  return edgeEntries.of(FeatureModel).find((edge) => LENT_EDGE + idOf(edge) === stat);
}

function combatEdges(): FeatureModel[] {
  return edgeEntries.of(FeatureModel).filter(({ key }) => COMBAT_EDGES.includes(key));
}

function edgesOpenTo({ caster }: Intended): FeatureModel[] {
  const rank = Math.max(1, RANKS.indexOf(rankOf(caster.model)));
  return combatEdges()
    .filter((edge) => RANKS.indexOf(edge.rank) < rank)
    .toSorted((a, b) => a.parent.name.localeCompare(b.parent.name));
}

/** A potion keeps the edge that its maker named, whatever the drinker's rank. */
function edgeNamed(intended: Intended): FeatureModel | undefined {
  return combatEdges().find(({ key }) => key === intended.situation.intent.options.edge) ?? edgesOpenTo(intended)[0];
}

const VARIATIONS: Record<string, Variation> = {
  "beast-friend": {
    adapt(form, { situation: { targets } }) {
      const beast = form.key === "" ? targets[0]?.model : null;
      const size = beast instanceof SavageActorModel ? Math.max(0, beast.bodySize) : 0;
      return { ...form, cost: form.cost + BEAST_SIZE_COST * size };
    },
    warnings: ({ situation: { targets } }) =>
      targets.flatMap(({ model, party: { name } }) =>
        reasonIf(
          !(model instanceof CreatureModel && model.being === "animal"),
          say("odessa.gift.warning.noBeast", { name }),
        ),
      ),
  },
  growth: {
    adapt(form, { situation }) {
      const steps = stepsIn(situation);
      const scaled = remodified(form, (modifiers) => modifiers.map((each) => ({ ...each, value: each.value * steps })));
      return { ...scaled, cost: form.cost * steps };
    },
    options: () => ({ steps: numbers(1, MOST_STEPS) }),
  },
  teleport: {
    adapt: (form, { situation }) => ({ ...form, cost: form.cost * stepsIn(situation) }),
    options: () => ({ steps: numbers(1, MOST_STEPS), passengers: numbers(0, MOST_PASSENGERS) }),
  },
  "warriors-gift": {
    adapt(form, intended) {
      const edge = edgeNamed(intended);
      return edge ? adding(form, LENT_EDGE + edge.key, 1) : form;
    },
    options: (intended) => ({
      edge: edgesOpenTo(intended).map(({ key, parent }) => ({ value: key, label: parent.name })),
    }),
    warnings(casting) {
      const edge = edgeNamed(casting);
      return reasonIf(edge !== undefined && !edgesOpenTo(casting).includes(edge), say("odessa.gift.warning.edgeRank"));
    },
  },
  "summon-ally": {
    // Each ally past the first is paid for as one rank more.
    adapt(form, { situation }) {
      const rank = RANKS[RANKS.indexOf(form.rank) + counted(situation, "count", 1, form.most) - 1];
      return { ...form, rank: rank ?? "legendary" };
    },
  },
};

export function variationOf({ power: { key } }: Intended): Variation | undefined {
  return Object.hasOwn(VARIATIONS, key) ? VARIATIONS[key] : undefined;
}

export function varied(written: Form, intended: Intended): Form {
  const form = variationOf(intended)?.adapt(written, intended) ?? written;
  const summons = form.effects.some(({ key }) => key === "summoning");
  return summons ? adding(form, "servants", counted(intended.situation, "count", 1, form.most)) : form;
}
