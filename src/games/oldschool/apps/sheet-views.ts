import type { NamedSum } from "../../../core/apps/actor-presenter.ts";
import { gearRow, handsWarning } from "../../../core/apps/gear-list.ts";
import { type RollButton, withChance } from "../../../core/apps/roll-buttons.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { netModifier } from "../../../core/rules/modifiers.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { type Armed, armouryOf, unreadiness } from "../actions/arms.ts";
import { attack } from "../actions/attack.ts";
import { cast } from "../actions/cast.ts";
import { check, rollOf } from "../actions/check.ts";
import { CHORE_DEEDS, chore, rage } from "../actions/chores.ts";
import { findFighter } from "../actions/fighters.ts";
import { bleeding } from "../actions/perils.ts";
import { rest } from "../actions/rest.ts";
import { sundryUses } from "../actions/sundries.ts";
import { house } from "../house.ts";
import type { OldSchoolActorModel } from "../models/actor.ts";
import { chosenName } from "../models/catalogue.ts";
import { FeatModel, SundryModel, TraitModel } from "../models/items.ts";
import { SpellModel } from "../models/spell.ts";
import { blowText } from "../round/choices.ts";
import { ABILITIES, SAVES } from "../rules/abilities.ts";
import { type Blow, blowOf, untrainedModifier } from "../rules/blow.ts";
import { BLEEDING, ENCHANTED, HAS_RAGED } from "../rules/conditions.ts";
import { lastingIn } from "../rules/effect.ts";
import { FEAT } from "../rules/feats.ts";
import { type Mode, modesOf, pairIn } from "../rules/loadout.ts";
import { CHORES } from "../rules/round.ts";
import { summaryOf, traitsOf } from "./item-facts.ts";

/** A button for one of `rollOf`'s rolls, showing its bonus. */
export function checkButton(model: OldSchoolActorModel, subject: string, label: Phrase): RollButton {
  return { kind: check.key, subject, label, detail: signed(netModifier(rollOf(model, subject)?.modifiers ?? [])) };
}

export function sumsOf(model: OldSchoolActorModel): Record<string, NamedSum> {
  return {
    hp: { ...model.maxHitPoints, label: say("oldschool.hitPoints") },
    ac: { ...model.armorClass(false), label: say("oldschool.armorClass") },
    meleeAc: { ...model.armorClass(true), label: say("oldschool.stat.meleeAc") },
    ...Object.fromEntries(
      SAVES.map((save) => [save, { ...model.defence(save), label: say(`oldschool.save.${save}`) }]),
    ),
  };
}

export function vitalsView(model: OldSchoolActorModel): object {
  const { value, max } = model.hp;
  const [ac, meleeAc] = [false, true].map((inMelee) => model.armorClass(inMelee).total);
  return {
    hp: {
      value,
      max,
      less: model.damage + 1,
      more: Math.max(0, model.damage - 1),
      lowest: model.lowestHitPoints,
      invulnerable: model.invulnerable,
    },
    defences: [
      { key: "ac", label: say("oldschool.short.ac"), value: ac },
      ...(meleeAc === ac ? [] : [{ key: "meleeAc", label: say("oldschool.short.meleeAc"), value: meleeAc }]),
      ...SAVES.map((key) => ({ key, label: say(`oldschool.short.${key}`), value: model.defence(key).total })),
    ],
    abilities: ABILITIES.map((key) => ({
      ...checkButton(model, `ability.${key}`, say(`oldschool.ability.${key}`)),
      score: model.scores[key],
      drained: model.drain[key] > 0,
    })),
    saves: SAVES.map((key) => checkButton(model, `save.${key}`, say(`oldschool.save.${key}`))),
  };
}

function attackRow(model: OldSchoolActorModel, armed: Armed): object {
  const { arms, img, weapon } = armed;
  const [usual, other] = modesOf(arms);
  const blow = (mode: Mode): Blow => blowOf(arms, model.wielder, { mode, pressed: false }, house());
  const button = (mode: Mode, label: Phrase): RollButton => ({
    kind: attack.key,
    subject: arms.id,
    mode,
    label,
    detail: blowText(blow(mode)),
  });
  const problem = unreadiness(model, armed);
  const { critical, reach } = blow(usual);
  const item = model.parent.items.get(arms.id)?.system;
  const properties = item instanceof ItemModel ? traitsOf(item) : [];
  return {
    img,
    itemId: model.parent.items.has(arms.id) ? arms.id : null,
    button: withChance(model.parent, button(usual, arms.name)),
    other: other && !problem && button(other, say(`oldschool.mode.${other}`)),
    stowed: problem !== null,
    draw: problem === "stowed",
    notes: [
      ...(problem && problem !== "stowed" ? [say(`oldschool.unready.${problem}`)] : []),
      ...(weapon && weapon.quantity > 1 ? [`×${weapon.atHand}`] : []),
      ...(reach.max > 1 ? [say("oldschool.hexes", { count: reach.max })] : []),
      ...(critical < 20 ? [say("oldschool.criticalFrom", { number: critical })] : []),
      ...properties.map(({ label }) => label),
    ],
  };
}

export function attacksView(model: OldSchoolActorModel): object[] {
  const rows = armouryOf(model).map((armed) => attackRow(model, armed));
  const pair = rows.length > 0 ? pairIn(model.loadout) : null;
  if (!pair) return rows;
  const blows = pair.map((arms, index) =>
    blowOf(arms, model.wielder, { mode: "melee", pressed: false, hand: index === 0 ? "main" : "off" }, house()),
  );
  const button = { kind: attack.key, subject: pair[0].id, mode: "both", label: say("oldschool.mode.both") };
  const other = { ...button, subject: pair[1].id, label: say("oldschool.mode.swapped") };
  const img = model.parent.items.get(pair[1].id)?.img;
  return rows.toSpliced(2, 0, { img, button: withChance(model.parent, button), other, notes: blows.map(blowText) });
}

export function spellsView(model: OldSchoolActorModel): object[] {
  return model.owned(SpellModel).map((spell) => {
    const { identity, parent, ready, prepared, source, damage, healing, words, gesture, language } = spell;
    const button = { kind: cast.key, subject: identity.id, label: identity.name, detail: damage || healing };
    return {
      ...identity,
      img: parent.img,
      ready,
      prepared,
      own: source === "book" ? null : say(`oldschool.spell.source.${source}`),
      button: ready ? withChance(model.parent, button) : null,
      summary: summaryOf(spell),
      ritual: [gesture, words && say("oldschool.spell.spoken", { words }), language].filter(Boolean),
    };
  });
}

/** What else it can do just now. */
export function deedButtons(model: OldSchoolActorModel): RollButton[] {
  const uses = model
    .owned(SundryModel)
    .flatMap(({ use, quantity, identity }) =>
      use && use !== "trap" && quantity > 0
        ? [{ kind: sundryUses[use].key, subject: identity.id, label: say(`oldschool.use.${use}`), hint: identity.name }]
        : [],
    );
  const patient = targetedTokens().some(({ uuid }) => findFighter(uuid)?.model.has(BLEEDING));
  const chores = CHORES.filter((key) => CHORE_DEEDS[key](model) ?? (key === "bandage" && patient)).map((subject) => {
    const label = say(`oldschool.chore.${subject}`);
    return { kind: chore.key, subject, label, hint: subject === "breakFree" ? undefined : label };
  });
  const rages = model.hasFeat(FEAT.furious) && !model.has(HAS_RAGED);
  return [
    ...(rages
      ? [{ kind: rage.key, subject: "", label: say("condition.osRaging"), hint: say("oldschool.done.rage") }]
      : []),
    ...chores,
    ...uses,
    ...(model.has(BLEEDING) ? [{ kind: bleeding.key, subject: "", label: say("oldschool.harm.bleedRound") }] : []),
    { kind: check.key, subject: "door", label: say("oldschool.door") },
    { kind: rest.key, subject: "", label: say("oldschool.rest.title"), hint: say("oldschool.rest.hint") },
  ];
}

export function loadoutWarnings(model: OldSchoolActorModel): Phrase[] {
  const { loadout } = model;
  return [
    ...reasonIf(!model.ownDamage && untrainedModifier(model, house()).value < 0, say("oldschool.warning.untrained")),
    ...reasonIf(loadout.shield !== null && !model.shield, say("oldschool.warning.idleShield")),
  ];
}

/** What is used up or given away stays at a quantity of 0, so that it can be undone, and shows only in edit mode. */
export function gearView(model: OldSchoolActorModel, editing: boolean): object {
  const gear = model.owned(GearModel).filter(({ quantity }) => editing || quantity > 0);
  const rows = gear.map((each) => {
    const use = each instanceof SundryModel && each.use;
    const label = say(`oldschool.use.${use || "trap"}`);
    return gearRow(each, {
      summary: summaryOf(each),
      use: use ? { kind: sundryUses[use].key, label, hint: label } : null,
    });
  });
  return { rows, warning: model.loadout.mighty > 0 && model.shield ? null : handsWarning(gear) };
}

export function featuresView(model: OldSchoolActorModel): Promise<object[]> {
  const features = [...model.owned(FeatModel), ...model.owned(TraitModel)];
  return Promise.all(
    features.map(async (feature) => {
      const feat = feature instanceof FeatModel ? feature : null;
      const spent =
        (feature.key === FEAT.favour && model.favourUsed > 0) || (feature.key === FEAT.furious && model.has(HAS_RAGED));
      return {
        ...feature.identity,
        img: feature.parent.img,
        chosen: feat?.chosen && feat.pick !== "none" ? chosenName(feat.pick, feat.chosen, model) : null,
        spent,
        enriched: (await editorView(feature.parent, "system.description")).enriched,
      };
    }),
  );
}

/** Each spell that is on it, by name, with the rounds it has left. */
export function enchantmentsView(model: OldSchoolActorModel, now: number): object[] {
  return model.holdingsOf(ENCHANTED).map((holding) => {
    const { name, ends } = lastingIn(holding);
    const condition = name || say("condition.osEnchanted");
    return {
      source: holding.source,
      label: ends > now ? say("oldschool.forRounds", { condition, count: ends - now }) : condition,
    };
  });
}
