/** What the party window shows and does in every Savage Worlds game. */
import { intentOf } from "../../core/actions/read.ts";
import type { Glance, Rest } from "../../core/party/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { numberText } from "../../core/platform/text.ts";
import { say, signed } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import type { Intent } from "../../core/rules/record.ts";
import { HOUR, NIGHT } from "../../core/rules/time.ts";
import { fatigueLifts } from "./actions/fatigue-relief.ts";
import { naturalHealing } from "./actions/healing.ts";
import { suffers } from "./actions/sufferers.ts";
import { isSingle } from "./apps/feature-bearer.ts";
import { SavageActorModel } from "./models/actor.ts";
import type { Path } from "./models/career.ts";
import { MAX_FATIGUE } from "./rules/conditions.ts";
import { REST_PERIOD } from "./rules/healing.ts";
import { DEAD } from "./rules/health.ts";

/** A game adds its own meters and figures to these. */
export function savageGlance({ hero, heading, left }: Path): Glance {
  const { parry, toughness, armor } = hero.guard(undefined, false);
  const origins = hero.features().flatMap(({ kind, identity }) => (isSingle(kind) ? identity.name : []));
  return {
    standing: [...origins, say(`savage.rank.${heading.rank}`)],
    meters: [
      { label: say("modifier.wounds"), value: hero.woundKeeper.wounds, max: hero.woundsBorne, harm: true },
      { label: say("savage.party.fatigue"), value: hero.health.fatigue, max: MAX_FATIGUE, harm: true },
    ],
    figures: [
      { label: say("savage.party.parry"), value: parry },
      { label: say("savage.party.toughness"), value: numberText(toughness) + (armor ? signed(armor) : "") },
      { label: heading.label, value: heading.number },
    ],
    notes: reasonIf(left > 0, say("savage.party.advances", { count: left })),
  };
}

function rest(key: string, seconds: number): Rest {
  return {
    key,
    label: say(`savage.party.${key}`),
    seconds,
    intents(hero): Intent[] {
      const model = modelOf(hero, SavageActorModel);
      if (!model || suffers(model, DEAD)) return [];
      const heals = seconds >= REST_PERIOD && model.woundKeeper.wounds > 0;
      return [
        ...(model.health.fatigue > 0
          ? [intentOf(fatigueLifts.key, hero.uuid, { subject: String(seconds / HOUR) })]
          : []),
        ...(heals ? [intentOf(naturalHealing.key, hero.uuid)] : []),
      ];
    },
  };
}

export const savageRests = [rest("night", NIGHT), rest("fiveDays", REST_PERIOD)];
