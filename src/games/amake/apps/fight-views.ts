import { type RollButton, withChance } from "../../../core/apps/roll-buttons.ts";
import { translate } from "../../../core/platform/text.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { UNARMED, armsOf, attack, attackTicks, drawTicks, feint, feintOf } from "../actions/attack.ts";
import { MANOEUVRES, handleWeapon, manoeuvre, manoeuvreText } from "../actions/manoeuvres.ts";
import { house } from "../house.ts";
import type { PersonModel } from "../models/actor.ts";
import { AttackModel, MeritModel, WeaponModel } from "../models/items.ts";
import { FIST_ICON } from "../pictures.ts";
import type { Arms } from "../rules/attack.ts";
import { PRONE } from "../rules/conditions.ts";
import { STRIKE_STATS } from "../rules/stats.ts";

function ticks(count: number): Phrase {
  return say("amake.ticks", { count });
}

export function damageText({ ability, bonus, cap }: Arms): string {
  return ability === "firearms"
    ? translate("amake.weapon.upTo", { cap })
    : translate("amake.weapon.sum", { bonus: bonus === 0 ? "" : signed(bonus) });
}

function weaponTools(person: PersonModel, weapon: WeaponModel): RollButton[] {
  const tool = (mode: string, count: number): RollButton => {
    const label = say(`amake.weapon.${mode}`);
    return { kind: handleWeapon.key, subject: weapon.identity.id, mode, label, hint: ticks(count) };
  };
  return [
    weapon.drawn ? tool("stow", house.number("shortTicks")) : tool("draw", drawTicks(person, weapon)),
    ...(weapon.takesAmmunition && weapon.loaded < weapon.shots ? [tool("reload", house.number("longTicks"))] : []),
  ];
}

/** Rows of the `amake-attacks` partial. */
export function attackRows(person: PersonModel): { button: RollButton; [field: string]: unknown }[] {
  const natural = person.owned(AttackModel);
  const strikes = person
    .owned(MeritModel)
    .filter(({ modifiers }) => modifiers.some(({ stat }) => STRIKE_STATS.some((each) => each === stat)));
  const sources = [...person.owned(WeaponModel).filter(({ quantity }) => quantity > 0), ...natural, ...strikes];
  const listed: { id: string; name: Phrase; img: string }[] = [
    ...sources.map(({ identity, parent }) => ({ ...identity, img: parent.img ?? "" })),
    ...(natural.length > 0 ? [] : [{ id: UNARMED, name: say("amake.attack.unarmed"), img: FIST_ICON }]),
  ];
  const rows = listed.map(({ id, name, img }) => {
    const { arms, weapon } = armsOf(person, id);
    return {
      id,
      img,
      stowed: weapon?.drawn === 0,
      button: withChance(person.parent, { kind: attack.key, subject: id, label: name }),
      facts: [damageText(arms), ticks(attackTicks(person, arms))],
      rounds: weapon?.takesAmmunition ? { loaded: weapon.loaded, shots: weapon.shots, spare: weapon.spare } : null,
      tools: weapon ? weaponTools(person, weapon) : [],
    };
  });
  const feat = feintOf(person)?.parent;
  const button = feat && { kind: feint.key, subject: feat.id ?? "", label: feat.name };
  return [
    ...rows,
    ...(feat && button ? [{ id: feat.id, img: feat.img, button, facts: [ticks(house.number("shortTicks"))] }] : []),
  ];
}

export function manoeuvreButtons(person: PersonModel): RollButton[] {
  return MANOEUVRES.filter(({ key }) => key !== "stand" || person.has(PRONE)).map(({ key, ticks: cost }) => ({
    kind: manoeuvre.key,
    subject: key,
    label: say(`amake.manoeuvre.${key}.name`),
    hint: say("amake.manoeuvre.hint", { text: manoeuvreText(key, person), ticks: ticks(house.number(cost)) }),
    detail: String(house.number(cost)),
  }));
}
