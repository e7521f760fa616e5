import { intentOf } from "../../core/actions/read.ts";
import type { Order, PartyRules, Rest } from "../../core/party/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say, signed } from "../../core/rules/phrase.ts";
import { DAY, WEEK } from "../../core/rules/time.ts";
import { award } from "./actions/growth.ts";
import { rest } from "./actions/health.ts";
import { awardFields, awardOptions } from "./apps/forms.ts";
import { HeroModel } from "./models/actor.ts";
import { balanceOf } from "./rules/experience.ts";
import { TRACKS } from "./rules/sanity.ts";

const experience: Order = {
  key: "award",
  title: say("amake.party.award"),
  icon: "fa-solid fa-star",
  fields: () => awardFields(""),
  read(entered, heroes) {
    const targets = heroes.map(({ uuid }) => uuid);
    return { intents: [intentOf(award.key, targets[0] ?? "", { options: awardOptions(entered, ""), targets })] };
  },
};

function restFor(key: string, seconds: number): Rest {
  const label = say(`amake.rest.${key}`);
  return { key, label, seconds, intents: ({ uuid }) => [intentOf(rest.key, uuid, { subject: key })] };
}

export const partyRules: PartyRules = {
  glance(actor) {
    const hero = modelOf(actor, HeroModel);
    if (!hero) return null;
    const { willpower, maxWillpower, defence, shift } = hero.figures;
    return {
      standing: actor.testUserPermission(game.user, "OBSERVER") ? [hero.person.obsession] : [],
      meters: [
        { label: say("amake.health"), ...hero.health },
        { label: say("amake.trait.willpower"), value: willpower, max: maxWillpower.total },
        ...(hero.supernatural ? [{ label: say("amake.energy.name"), ...hero.energy }] : []),
      ],
      figures: [
        { label: say("amake.figure.defence"), value: defence.total },
        { label: say("amake.figure.shift"), value: shift.total ? signed(shift.total) : 0 },
        { label: say("amake.growth.title"), value: balanceOf(hero.experience) },
        ...TRACKS.map((track) => ({ label: say(`amake.track.${track}`), value: hero.sanity[track] })),
      ],
      notes: [],
    };
  },
  awards: [experience],
  rests: [restFor("day", DAY), restFor("week", WEEK)],
  tools: ["amakeStress", "amakeEpisode"],
};
