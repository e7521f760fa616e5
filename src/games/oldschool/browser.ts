import { labelled } from "../../core/apps/field-view.ts";
import type { BrowserRules } from "../../core/browser/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { type Phrase, say } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { OldSchoolActorModel } from "./models/actor.ts";
import { termsOf } from "./models/catalogue.ts";
import { HeroModel } from "./models/hero.ts";
import { ArmorModel, FeatModel } from "./models/items.ts";
import { SpellModel } from "./models/spell.ts";
import { WeaponModel } from "./models/weapons.ts";
import { FEAT, featObstacles, timesTaken } from "./rules/feats.ts";
import { WEIGHTS } from "./rules/loadout.ts";
import { TIERS } from "./rules/tiers.ts";

function obstacles(owner: OldSchoolActorModel, { system }: Item): Phrase[] {
  const { feats } = owner;
  const hero = owner instanceof HeroModel ? owner : null;
  if (system instanceof FeatModel) return featObstacles(termsOf(system), null, { feats, skills: hero?.skills ?? [] });
  if (system instanceof SpellModel) {
    const known = system.key !== "" && owner.owned(SpellModel).some(({ key }) => key === system.key);
    const lore = say("oldschool.feats.needs", { name: say("oldschool.skill.arcaneLore") });
    return [...reasonIf(known, say("browser.taken")), ...reasonIf(!owner.mayCast(system), lore)];
  }
  const heft = system instanceof ArmorModel && hero ? WEIGHTS.indexOf(system.heft) : 0;
  return reasonIf(heft > timesTaken(feats, FEAT.training), say("oldschool.party.untrained"));
}

/** The book gives no prices, and only foes have a rank. */
export const browserRules: BrowserRules = {
  fields: ["category", "heft", "times", "pick", "needsSkill", "needsFeat", "source"],
  ranks: { label: say("oldschool.party.tier"), choices: labelled("oldschool.tier", TIERS), actorField: "tier" },

  factsOf(item) {
    const value = (modelOf(item, WeaponModel) ?? modelOf(item, ArmorModel))?.category;
    return { kind: value && { field: "category", value, label: say(`oldschool.category.${value}`) } };
  },

  judgeFor(actor) {
    const owner = modelOf(actor, OldSchoolActorModel);
    return (item) => (owner ? obstacles(owner, item) : []);
  },
};
