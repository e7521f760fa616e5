import { type Phrase, say, signed } from "../../../../core/rules/phrase.ts";
import { type Block, type Pick, reasonIf, toggled } from "../../../../core/rules/picks.ts";
import { ABILITIES, modifierOf } from "../abilities.ts";
import { FEAT, featBlocks } from "../feats.ts";
import { SKILLS, SKILL_ABILITIES, type Skill, languageCount } from "../skills.ts";
import {
  ACADEMIC_BOOK,
  type Catalogue,
  type Draft,
  HOLY_SYMBOL,
  type Listed,
  MAX_TEXT,
  OWN_BACKGROUND,
  SCRIPTURES,
  type Ware,
  backgroundSkill,
  isFeeble,
  rolledScores,
  sketchOf,
} from "./draft.ts";
import { armorsOffered, armsOffered, holds } from "./outfit.ts";

type TextKey = "ownBackground" | "languages" | "field" | "faith";

function blank(draft: Draft, key: TextKey, label: Phrase): Block<Draft> {
  return {
    layout: "chips",
    blank: { id: key, label, value: draft[key], maxLength: MAX_TEXT, next: (typed) => ({ ...draft, [key]: typed }) },
  };
}

function pickOf(prefix: string, { id, name, img, text }: Listed, selected: boolean, next: () => Draft): Pick<Draft> {
  return { id: `${prefix}.${id}`, label: name, img, text, selected, next };
}

function swapped(rolled: readonly number[], a: number, b: number): number[] {
  return rolled.map((each, index) => (index === a ? rolled[b] : index === b ? rolled[a] : each) ?? each);
}

export function abilityBlocks(draft: Draft, chance: () => number): Block<Draft>[] {
  const { rolled, method } = draft;
  const mayRoll = rolled.length === 0 || isFeeble(rolled);
  const ways: Pick<Draft>[] = [
    {
      id: "roll",
      label: say(
        `oldschool.creation.${rolled.length === 0 ? "roll" : mayRoll && method === "rolled" ? "reroll" : "useRolled"}`,
      ),
      selected: method === "rolled" && !mayRoll,
      next: () => ({
        ...draft,
        method: "rolled",
        rolled: rolled.length === 0 || (mayRoll && method === "rolled") ? rolledScores(chance) : rolled,
      }),
    },
    {
      id: "type",
      label: say("oldschool.creation.type"),
      selected: method === "typed",
      next: () => ({ ...draft, method: "typed" }),
    },
  ];
  // The rolls stay in one order on screen, the highest first, whoever holds each.
  const places = rolled.map((score, index) => ({ score, index })).toSorted((a, b) => b.score - a.score);
  const rows = ABILITIES.map((ability, own): Block<Draft> => {
    const label = say("oldschool.named", {
      name: say(`oldschool.ability.${ability}`),
      text: say(`oldschool.abilityHint.${ability}`),
    });
    const next = (typed: string): Draft => ({ ...draft, typed: { ...draft.typed, [ability]: typed } });
    if (method === "typed")
      return {
        layout: "chips",
        blank: { id: `score.${ability}`, label, value: draft.typed[ability], maxLength: 6, next },
      };
    const picks = places.map(({ score, index }, place) => ({
      id: `score.${ability}.${place}`,
      label: String(score),
      detail: signed(modifierOf(score)),
      selected: index === own,
      next: () => ({ ...draft, rolled: swapped(rolled, own, index) }),
    }));
    return { layout: "chips", hint: label, picks };
  });
  return [{ layout: "chips", picks: ways }, ...(method === "rolled" && rolled.length === 0 ? [] : rows)];
}

function skillPick(skill: Skill, selected: boolean, next: () => Draft): Pick<Draft> {
  const detail = say(`oldschool.short.${SKILL_ABILITIES[skill]}`);
  return { id: `skill.${skill}`, label: say(`oldschool.skill.${skill}`), detail, selected, next };
}

export function backgroundBlocks(draft: Draft, { backgrounds }: Catalogue): Block<Draft>[] {
  const own = draft.background === OWN_BACKGROUND;
  const ownPick = {
    id: "background.own",
    label: say("oldschool.creation.ownBackground"),
    selected: own,
    next: () => ({ ...draft, background: own ? "" : OWN_BACKGROUND }),
  };
  const listed = backgrounds.map((each) => ({
    ...pickOf("background", each, each.id === draft.background, () => ({ ...draft, background: each.id })),
    text: say(`oldschool.skill.${each.skill}`),
  }));
  if (!own) return [{ layout: "grid", picks: [...listed, ownPick] }];
  const skills = SKILLS.map((skill) =>
    skillPick(skill, skill === draft.ownSkill, () => ({ ...draft, ownSkill: skill })),
  );
  return [
    { layout: "chips", picks: [ownPick] },
    blank(draft, "ownBackground", say("oldschool.background")),
    { layout: "grid", title: say("oldschool.backgroundSkill"), picks: skills },
  ];
}

export function skillBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const { extra, scores } = sketchOf(draft, catalogue);
  const own = backgroundSkill(draft, catalogue);
  const picks = SKILLS.map((skill): Pick<Draft> => {
    const picked = extra.picked.includes(skill);
    const skills = picked ? draft.skills.filter((each) => each !== skill) : [...extra.picked, skill];
    if (skill === own)
      return { ...skillPick(skill, true, () => draft), text: say("oldschool.creation.fromBackground") };
    const reasons = reasonIf(!picked && extra.picked.length >= extra.allowed, say("oldschool.creation.noneLeft"));
    return { ...skillPick(skill, picked, () => ({ ...draft, skills })), reasons };
  });
  return [
    { layout: "grid", picks },
    blank(draft, "languages", say("oldschool.languagesOf", { number: languageCount(modifierOf(scores.int)) })),
  ];
}

export function firstFeatBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const { skills, hasCompanion } = sketchOf(draft, catalogue);
  const weapons = catalogue.wares
    .filter(({ sort }) => sort === "weapon")
    .map(({ id, name }) => ({ value: id, label: name }));
  const feats = hasCompanion ? catalogue.feats.filter(({ id }) => id === FEAT.companion) : catalogue.feats;
  const blocks = featBlocks({ feats, weapons, learner: { feats: [], skills } }, draft.feat, (feat): Draft => ({
    ...draft,
    feat,
  }));
  if (!hasCompanion) return blocks;
  const picks = catalogue.companions.map((each) =>
    pickOf("companion", each, each.id === draft.companion, () => ({ ...draft, companion: each.id })),
  );
  return [
    ...blocks.map((block) => ({ ...block, hint: say("oldschool.feats.clickToDrop") })),
    { layout: "rows", title: say("oldschool.role.companion"), picks },
  ];
}

export function kitBlocks(draft: Draft, { kits }: Catalogue): Block<Draft>[] {
  const picks = kits.map((kit) =>
    pickOf("kit", kit, kit.id === draft.kit, () => ({ ...draft, kit: kit.id, frontLiner: kit.frontLiner })),
  );
  return [{ layout: "rows", picks }];
}

export function armsBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const { kit } = sketchOf(draft, catalogue);
  if (!kit) return [{ layout: "chips", hint: say("oldschool.creation.noKit") }];
  const training = draft.feat.id === FEAT.training ? 1 : 0;
  const ware = (prefix: string, each: Ware, selected: boolean, next: () => Draft): Pick<Draft> => ({
    ...pickOf(prefix, each, selected, next),
    text: each.training > training ? say("oldschool.creation.untrained", { text: each.text }) : each.text,
  });
  const arms = [0, 1].slice(0, kit.arms).map((place): Block<Draft> => {
    const withArms = (id: string): Draft => ({
      ...draft,
      arms: [0, 1].map((each) => (each === place ? id : (draft.arms[each] ?? ""))),
    });
    const offered = armsOffered(kit, catalogue.wares, place);
    // Once one is picked the rest fold away, or two full lists would bury the armour.
    const picked = offered.filter(({ id }) => id === draft.arms[place]);
    const picks = (picked.length > 0 ? picked : offered).map((each) =>
      ware(`arms${place}`, each, picked.length > 0, () => withArms(picked.length > 0 ? "" : each.id)),
    );
    const title = say(place === 0 ? "oldschool.creation.mainWeapon" : "oldschool.creation.secondWeapon");
    return { layout: "grid", title, picks, ...(picked.length > 0 && { hint: say("oldschool.feats.clickToDrop") }) };
  });
  const armors = armorsOffered(kit, catalogue.wares).map((each) =>
    ware("armor", each, each.id === draft.armor, () => ({ ...draft, armor: each.id === draft.armor ? "" : each.id })),
  );
  const flag = (key: "scriptures" | "frontLiner", label: Phrase): Pick<Draft> => ({
    id: key,
    label,
    selected: draft[key],
    next: () => ({ ...draft, [key]: !draft[key] }),
  });
  const flags = [
    flag("frontLiner", say("oldschool.frontLiner")),
    ...(holds(kit, SCRIPTURES) ? [flag("scriptures", say("oldschool.creation.scriptures"))] : []),
  ];
  return [
    ...arms,
    { layout: "grid", title: say("oldschool.category.armor"), picks: armors },
    ...(holds(kit, ACADEMIC_BOOK) ? [blank(draft, "field", say("oldschool.creation.field"))] : []),
    ...(holds(kit, HOLY_SYMBOL) ? [blank(draft, "faith", say("oldschool.creation.faith"))] : []),
    { layout: "chips", picks: flags },
  ];
}

export function spellBlocks(draft: Draft, catalogue: Catalogue): Block<Draft>[] {
  const { spells, spellsAllowed, slots } = sketchOf(draft, catalogue);
  if (spellsAllowed === 0) return [{ layout: "chips", hint: say("oldschool.creation.noMagic") }];
  const picks = catalogue.spells.map((spell): Pick<Draft> => {
    const place = spells.indexOf(spell.id);
    return {
      ...pickOf("spell", spell, place >= 0, () => ({ ...draft, spells: toggled(spells, spell.id) })),
      ...(place >= 0 && { detail: say(place < slots ? "oldschool.spell.prepared" : "oldschool.spell.inBook") }),
      reasons: reasonIf(place < 0 && spells.length >= spellsAllowed, say("oldschool.creation.noneLeft")),
    };
  });
  return [{ layout: "rows", picks }];
}
