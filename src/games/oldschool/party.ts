import { intentOf } from "../../core/actions/read.ts";
import type { Order, PartyRules, Rest } from "../../core/party/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say, signed } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { NIGHT } from "../../core/rules/time.ts";
import { award } from "./actions/career.ts";
import { rest } from "./actions/rest.ts";
import { CreatureModel } from "./models/creature.ts";
import { HeroModel } from "./models/hero.ts";
import { SpellModel } from "./models/spell.ts";

const level: Order = {
  key: "award",
  title: say("oldschool.level.award"),
  icon: "fa-solid fa-star",
  fields: () => [],
  read: (_entered, heroes) => ({ intents: heroes.map(({ uuid }) => intentOf(award.key, uuid)) }),
};

/** A hero's animals sleep when they do. */
const night: Rest = {
  key: "night",
  label: say("oldschool.rest.title"),
  seconds: NIGHT,
  intents(hero) {
    const animals = game.actors.contents.flatMap((actor) => modelOf(actor, CreatureModel) ?? []);
    return [modelOf(hero, HeroModel), ...animals.filter(({ keeper }) => keeper === hero.uuid)].flatMap((sleeper) =>
      sleeper && !sleeper.dead ? [intentOf(rest.key, sleeper.parent.uuid)] : [],
    );
  },
};

export const partyRules: PartyRules = {
  glance(actor) {
    const hero = modelOf(actor, HeroModel);
    if (!hero) return null;
    const spells = hero.owned(SpellModel);
    const prepared = spells.filter(({ takesSlot }) => takesSlot).length;
    const slots = { label: say("oldschool.party.prepared"), value: prepared, max: hero.spellSlots.total };
    return {
      standing: [hero.background, say("oldschool.level.number", { level: hero.level })],
      meters: [{ label: say("oldschool.hitPoints"), ...hero.hp }, ...(spells.length > 0 ? [slots] : [])],
      figures: [
        { label: say("oldschool.armorClass"), value: hero.armorClass(false).total },
        { label: say("oldschool.karma.title"), value: hero.karma ? signed(hero.karma) : 0 },
        { label: say("oldschool.money"), value: hero.money },
      ],
      notes: [
        ...reasonIf(hero.awarded > hero.level, say("oldschool.party.levelDue")),
        ...reasonIf(hero.featsOwed > 0, say("oldschool.party.featDue")),
      ],
    };
  },
  awards: [level],
  rests: [night],
  tools: ["oldschoolHazard"],
};
