import type { ActionKind } from "../../../core/actions/kind.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { copyOf, idOf } from "../../../core/creation/entries.ts";
import { gain, grant } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { iconPath } from "../../../core/system.ts";
import { chosenName, entriesOf, termsOf } from "../models/catalogue.ts";
import { HeroModel } from "../models/hero.ts";
import { FeatModel } from "../models/items.ts";
import { SpellModel } from "../models/spell.ts";
import { type Advance, advanceRules } from "../rules/advance.ts";
import { NO_DEED } from "../rules/attempt.ts";
import { FAMILIAR_SPELL, FEAT, featObstacles, timesTaken } from "../rules/feats.ts";
import { KARMA_LIMIT, LEVEL_KEYS, MAX_LEVEL, featsBy, hitDieSides } from "../rules/levels.ts";

function featTaken(card: string, hero: HeroModel, id: string, chosen: string): Deed {
  const feat = entriesOf("feats", FeatModel).find((each) => idOf(each) === id);
  if (!feat) throw new Refusal("entryGone", { name: id });
  const [obstacle] = featObstacles(termsOf(feat), chosen, hero);
  if (obstacle) throw new Refusal("oldschool.featBarred", { name: feat.parent.name, reason: obstacle });
  const { uuid } = hero.parent;
  const spells =
    id === FEAT.familiar ? entriesOf("spells", SpellModel).filter(({ key }) => key === FAMILIAR_SPELL) : [];
  const changes = [
    grant(card, uuid, "feat", copyOf(feat.parent, "", { chosen })),
    ...spells.map((spell) => grant(card, uuid, "spell", copyOf(spell.parent, ""))),
  ];
  const name = chosen
    ? say("oldschool.named", { name: feat.parent.name, text: chosenName(feat.pick, chosen, hero) })
    : feat.parent.name;
  return { rows: [verdict(say("oldschool.level.featTaken", { name }), "good")], changes };
}

/** Takes an awarded level, with the feat that an odd one brings; or with the subject `feat`, a feat that is owed. */
export const advance: ActionKind<Advance, never> = {
  ...advanceRules,
  key: "oldschool.advance",

  read({ id, actor, intent }) {
    const { model: hero, party } = narrowed(actor, HeroModel);
    const { feat: picked = "", chosen = "" } = intent.options;
    const rises = intent.subject !== "feat";
    const key = LEVEL_KEYS.find((each) => !hero.hitDice[each]);
    if (rises && (!key || hero.level >= hero.awarded)) throw new Refusal("oldschool.noLevel", { name: party.name });
    const number = hero.level + (rises ? 1 : 0);
    if (picked ? featsBy(number) <= hero.feats.length : !rises)
      throw new Refusal("oldschool.noFeat", { name: party.name });

    const sides = hitDieSides(timesTaken(hero.feats, FEAT.hitDie) + (picked === FEAT.hitDie ? 1 : 0));
    const level = rises && key ? { number, key, sides, constitution: hero.abilityModifier("con") } : null;
    const check = { level, feat: picked ? featTaken(id, hero, picked, chosen) : NO_DEED };
    const title = rises ? say("oldschool.level.number", { level: number }) : say("oldschool.level.takeFeat");
    return { title, img: iconPath("upgrade"), item: null, check, prices: [], warnings: [] };
  },
};

export const award: ActionKind<Deed, never> = {
  ...deedRules,
  key: "oldschool.award",
  gmOnly: true,

  read({ actor }) {
    const { model: hero, party } = narrowed(actor, HeroModel);
    const level = Math.max(hero.awarded, hero.level) + 1;
    if (level > MAX_LEVEL) throw new Refusal("oldschool.topLevel", { name: party.name, max: MAX_LEVEL });
    const rows = [verdict(say("oldschool.level.awarded", { name: party.name, level }), "good")];
    const check = { rows, changes: [gain(party.uuid, "system.awarded", level - hero.awarded, MAX_LEVEL)] };
    return {
      title: say("oldschool.level.award"),
      img: iconPath("upgrade"),
      item: null,
      check,
      prices: [],
      warnings: [],
    };
  },
};

/** The GM moves a hero along the scale, to the value in the subject. */
export const karma: ActionKind<Deed, never> = {
  ...deedRules,
  key: "oldschool.karma",
  gmOnly: true,

  read({ actor, intent }) {
    const { model: hero, party } = narrowed(actor, HeroModel);
    const to = readNumber(intent.subject, { min: -KARMA_LIMIT, max: KARMA_LIMIT, integer: true });
    const shown = (value: number): string => (value === 0 ? "0" : signed(value));
    const moved = say("oldschool.karma.moved", { name: party.name, from: shown(hero.karma), to: shown(to) });
    const end =
      Math.abs(to) === KARMA_LIMIT ? [note(say(to < 0 ? "oldschool.karma.mad" : "oldschool.karma.renowned"))] : [];
    const change = { ...gain(party.uuid, "system.karma", to - hero.karma, KARMA_LIMIT), min: -KARMA_LIMIT };
    const check = { rows: [verdict(moved, to < hero.karma ? "bad" : "good"), ...end], changes: [change] };
    return {
      title: say("oldschool.karma.title"),
      img: iconPath("scales"),
      item: null,
      check,
      prices: [],
      warnings: [],
    };
  },
};
