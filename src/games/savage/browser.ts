/** How the compendium browser sorts and judges the features and powers of every Savage Worlds game. */
import { labelled } from "../../core/apps/field-view.ts";
import type { BrowserRules, Facts, Judge } from "../../core/browser/definition.ts";
import { idOf } from "../../core/creation/entries.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { type Phrase, say } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { problemsToTake } from "./apps/feature-bearer.ts";
import { type FeatureGame, featureKind } from "./apps/features-section.ts";
import { knownBy } from "./apps/powers/learn-window.ts";
import { gifts } from "./gifts.ts";
import type { SavageActorModel } from "./models/actor.ts";
import { FeatureModel } from "./models/feature.ts";
import { PowerModel } from "./models/power.ts";
import { RANKS } from "./rules/feature.ts";
import { outOfReach } from "./rules/powers/learning.ts";

/** What a game says of its gear. */
interface Market {
  fields: string[];
  priceLabel: Phrase;
  factsOf(item: Item): Facts;
  /** What a hero has to spend; null for a creature, which is given things. */
  fundsOf(actor: Actor): number | null;
}

const FIELDS = ["kind", "rank", "requirements", "creationOnly", "repeatable", "forms"];

function powerJudge(model: SavageActorModel): (power: PowerModel) => Phrase[] {
  const [known, allowance] = [knownBy(model), gifts().allowanceOf(model)];
  return (power) => {
    const id = idOf(power);
    if (known.includes(id)) return [say("browser.taken")];
    if (!allowance || allowance.given.includes(id)) return [];
    if (allowance.chosen + allowance.given.length === 0) return [say("savage.party.noGift")];
    return outOfReach({ id, rank: power.ways[0].rank }, allowance);
  };
}

export function savageBrowser(features: FeatureGame, market: Market): BrowserRules {
  return {
    fields: [...FIELDS, ...market.fields],
    ranks: { label: say("browser.rank"), choices: labelled("savage.rank", RANKS) },
    priceLabel: market.priceLabel,

    factsOf(item) {
      const feature = modelOf(item, FeatureModel);
      if (feature) return { kind: featureKind(feature.kind), ...(feature.kind === "edge" && { rank: feature.rank }) };
      const power = modelOf(item, PowerModel);
      return power ? { rank: power.ways[0].rank } : market.factsOf(item);
    },

    async judgeFor(actor): Promise<Judge> {
      const bearer = await features.bearerOf(actor);
      if (!bearer) return () => [];
      const [judgePower, left] = [powerJudge(bearer.model), market.fundsOf(actor)];
      return (item) => {
        const [feature, power] = [modelOf(item, FeatureModel), modelOf(item, PowerModel)];
        if (feature) return problemsToTake(bearer, feature);
        if (power) return judgePower(power);
        const cost = market.factsOf(item).price?.amount ?? 0;
        return left === null ? [] : reasonIf(cost > left, say("creation.tooDear", { cost, left }));
      };
    },
  };
}
