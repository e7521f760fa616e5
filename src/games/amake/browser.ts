import { labelled } from "../../core/apps/field-view.ts";
import type { BrowserRules, Judge } from "../../core/browser/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { house } from "./house.ts";
import { PersonModel } from "./models/actor.ts";
import { knownMerits } from "./models/catalogue.ts";
import { ArtModel, MeritModel, PsychosisModel } from "./models/items.ts";
import { needs, picksAttribute, unmet } from "./rules/merits.ts";
import { SEVERITIES } from "./rules/sanity.ts";

function judgeOf(person: PersonModel): Judge {
  const { candidate } = person;
  const known = knownMerits();
  return ({ system }) => {
    if (system instanceof MeritModel) {
      const { merit } = system;
      return [
        ...reasonIf(candidate.merits.includes(merit.id) && !picksAttribute(merit), say("browser.taken")),
        ...reasonIf(merit.creationOnly, say("amake.party.creationOnly")),
        ...unmet(merit, known, candidate).map(needs),
      ];
    }
    if (!(system instanceof ArtModel)) return [];
    return [
      ...reasonIf(
        system.key !== "" && person.owned(ArtModel).some(({ key }) => key === system.key),
        say("browser.taken"),
      ),
      ...reasonIf(!person.supernatural && !house.isOn("supernatural"), say("amake.party.mortal")),
    ];
  };
}

/** Only Merits have a price, and only Psychoses a rank. */
export const browserRules: BrowserRules = {
  fields: ["kind", "points", "creationOnly", "requirements", "modifiers", "severity"],
  ranks: { label: say("amake.party.severity"), choices: labelled("amake.severity", SEVERITIES) },
  priceLabel: say("amake.party.price"),

  factsOf(item) {
    const merit = modelOf(item, MeritModel);
    if (!merit) return { rank: modelOf(item, PsychosisModel)?.severity };
    const { kind: value, points } = merit;
    return {
      kind: { field: "kind", value, label: say(`amake.merit.kind.${value}`) },
      price: { amount: points, label: say("amake.points", { count: points }) },
    };
  },

  judgeFor(actor) {
    const person = modelOf(actor, PersonModel);
    return person ? judgeOf(person) : () => [];
  },
};
