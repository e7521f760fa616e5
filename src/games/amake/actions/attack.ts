import type { ActionKind, Situation } from "../../../core/actions/kind.ts";
import type { Subject } from "../../../core/actions/subjects.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { rollModifiers } from "../../../core/rules/bonuses.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { Target } from "../../../core/rules/record.ts";
import { totalOf } from "../../../core/rules/sum.ts";
import { house } from "../house.ts";
import type { PersonModel } from "../models/actor.ts";
import { placeOf } from "../models/fight.ts";
import { AttackModel, KitModel, MeritModel, WeaponModel } from "../models/items.ts";
import { FIST_ICON } from "../pictures.ts";
import { type Arms, type AttackCheck, BARE_HANDS, type Victim, attackRules } from "../rules/attack.ts";
import { shift, withShifts, without } from "../rules/check.ts";
import { AIMING, COVER, FEINTED, FRENZY, FULL_COVER, GUARDING, UNAWARE, hold } from "../rules/conditions.ts";
import { tempoOf } from "../rules/derive.ts";
import { FEINT } from "../rules/merits.ts";
import type { STRIKE_STATS } from "../rules/stats.ts";
import { type Opponent, type TestCheck, testRules } from "../rules/test.ts";
import { personIn, readEffort, warningsOn, willOptions } from "./effort.ts";
import { bodyOf, onlyTarget } from "./health.ts";
import { askedOf } from "./test.ts";

/** The subject of an attack with no item behind it. */
export const UNARMED = "unarmed";
/** In cells, beyond which a blow draws a warning. */
const REACH = 2;
const EXPOSURES = [COVER, FULL_COVER, UNAWARE];

export function strikeValue(merit: MeritModel | null, stat: (typeof STRIKE_STATS)[number]): number {
  return totalOf(merit?.modifiers.filter((each) => each.stat === stat) ?? []);
}

/** A weapon, a natural attack, or a Feat that is an unarmed attack of its own. */
export function armsOf(
  person: PersonModel,
  id: string,
): { arms: Arms; weapon: WeaponModel | null; feat: MeritModel | null } {
  const item = person.parent.items.get(id);
  const weapon = modelOf(item, WeaponModel);
  const feat = modelOf(item, MeritModel);
  const source = weapon ?? modelOf(item, AttackModel) ?? (feat || id === UNARMED ? BARE_HANDS : null);
  if (!source || weapon?.quantity === 0) throw new Refusal("itemGone");
  const { ability, bonus, cap, delay } = source;
  const arms = {
    ability,
    cap,
    bonus: bonus + strikeValue(feat, "strikeDamage"),
    delay: delay + strikeValue(feat, "strikeTicks"),
  };
  return { arms, weapon, feat };
}

export function attackTicks(person: PersonModel, { ability, delay }: Arms): number {
  return Math.max(1, tempoOf(person.trait("dexterity").rating, person.trait(ability).rating) + delay);
}

export function drawTicks(person: PersonModel, weapon: WeaponModel): number {
  return weapon.blade && person.bonusTo("quickDraw") > 0 ? 0 : house.number("shortTicks");
}

/** Only the best piece worn counts, on top of whatever hide there is. */
export function armorOf(person: PersonModel, against: "melee" | "firearms"): number {
  const worn = person.owned(KitModel).filter(({ carry, quantity }) => carry === "worn" && quantity > 0);
  const own = person.bonusTo(against === "melee" ? "armorMelee" : "armorFirearms");
  return Math.max(0, Math.max(0, ...worn.map((each) => each[against])) + own);
}

function guardOf(target: Subject, arms: Arms, told = ""): Pick<Victim, "defence" | "circumstances"> {
  const person = personIn(target);
  // Cover and surprise are separate matters, so naming one leaves the other as the token has it.
  const is = (cover: string): boolean => (told && told !== UNAWARE ? told === cover : person.has(cover));
  const unaware = told === UNAWARE || (told !== "open" && (person.has(UNAWARE) || placeOf(target.actor)?.unaware));
  const open = person.helpless || unaware || person.has(FRENZY) || person.has(FEINTED);
  const cover = house.number("coverBonus") * (is(FULL_COVER) ? 2 : Number(is(COVER)));
  const guard = !open && person.has(GUARDING) ? house.number("guardBonus") : 0;
  const own = person.figures.defence.total + (arms.ability === "brawl" ? person.bonusTo("defenceUnarmed") : 0);
  const circumstances: Phrase[] = [
    ...reasonIf(Boolean(open), say("amake.attack.defenceless")),
    ...reasonIf(cover > 0, say("amake.attack.cover", { number: cover })),
    ...reasonIf(guard > 0, say("amake.attack.guarding", { number: guard })),
  ];
  return { defence: (open ? 0 : Math.max(0, own)) + guard + cover, circumstances };
}

function victimsOf({ actor, targets, intent }: Situation, { arms }: AttackCheck): Target<Victim>[] {
  return onlyTarget(targets).map((target) => {
    const shot = arms.ability === "firearms";
    const defence = {
      ...bodyOf(target),
      ...guardOf(target, arms, intent.options.exposure),
      armor: armorOf(personIn(target), shot ? "firearms" : "melee"),
      standing: placeOf(target.actor)?.standing ?? null,
      ends: personIn(target).ending(FEINTED),
    };
    const far = !shot && (cellsBetween(actor.token, target.token) ?? 0) > REACH;
    return {
      party: target.party,
      defence,
      warnings: reasonIf(far, say("amake.warning.far", { name: target.party.name })),
    };
  });
}

/** A weapon that is not in hand is drawn first, and that takes its ticks too. */
export const attack: ActionKind<AttackCheck, Victim> = {
  ...attackRules,
  key: "amake.attack",
  readTargets: victimsOf,
  canRetarget: () => true,
  dealsDamage: () => true,

  read(situation) {
    const { actor, intent } = situation;
    const person = personIn(actor);
    const { arms, weapon, feat } = armsOf(person, intent.subject);
    const item = actor.actor.items.get(intent.subject);
    if (weapon?.takesAmmunition && weapon.loaded === 0) throw new Refusal("amakeEmpty", weapon.identity);
    const stowed = weapon?.drawn === 0 ? weapon : null;
    const roll = withShifts(
      without(person.check(arms.ability), "fear"),
      shift("aim", person.has(AIMING) ? house.number("aimBonus") : 0),
      shift("feat", strikeValue(feat, "strikeRoll"), { label: item?.name ?? "" }),
    );
    const drawing = stowed ? drawTicks(person, stowed) : 0;
    const { check, prices, warnings } = readEffort(situation, roll, attackTicks(person, arms) + drawing);
    const ends = [
      ...check.turn.ends,
      ...person.ending(AIMING),
      ...(stowed ? [gain(stowed.parent.uuid, "system.drawn", 1, 1)] : []),
    ];
    const round = weapon?.takesAmmunition ? [{ ...gain(weapon.parent.uuid, "system.loaded", -1), price: true }] : [];
    const drew = say("amake.attack.drew", { ticks: say("amake.ticks", { count: drawing }) });
    return {
      title: item?.name ?? say("amake.attack.unarmed"),
      img: item?.img ?? FIST_ICON,
      item: item?.id ?? null,
      check: {
        ...check,
        minimum: 0,
        turn: { ...check.turn, ends },
        arms,
        damage: rollModifiers(person.bonuses, ["damage"], "damage"),
        staggers: strikeValue(feat, "strikeDelay"),
        criticalDamage: house.number("criticalDamage"),
        fumbleTicks: house.number("fumbleTicks"),
      },
      prices: [...prices, ...round],
      warnings: [
        ...warnings,
        ...warningsOn(actor, feat ? "other" : "assault"),
        ...reasonIf(drawing > 0 && check.turn.standing !== null, drew),
      ],
    };
  },

  options({ actor }) {
    const choices = [
      { value: "", label: say("amake.option.asMarked") },
      { value: "open", label: say("amake.option.inTheOpen") },
      ...EXPOSURES.map((value) => ({ value, label: say(`condition.${value}`) })),
    ];
    return [{ key: "exposure", label: say("amake.option.exposure"), choices }, ...willOptions(personIn(actor))];
  },
};

export function feintOf(person: PersonModel): MeritModel | undefined {
  return person.owned(MeritModel).find(({ key }) => key === FEINT);
}

export const feint: ActionKind<TestCheck, Opponent> = {
  ...testRules,
  key: "amake.feint",
  options: ({ actor }) => willOptions(personIn(actor)),

  read(situation) {
    const { actor, targets } = situation;
    const feat = feintOf(personIn(actor));
    if (!feat) throw new Refusal("itemGone");
    if (targets.length === 0) throw new Refusal("amakeOneTarget");
    const roll = without(personIn(actor).check("subterfuge"), "fear", "rage");
    const { check, prices, warnings } = readEffort(situation, roll, house.number("shortTicks"));
    const { name, img, id } = feat.parent;
    return {
      title: name,
      img,
      item: id,
      check: { ...check, notes: [] },
      prices,
      warnings: [...warnings, ...warningsOn(actor)],
    };
  },

  readTargets: ({ targets }) =>
    onlyTarget(targets).map((target) => {
      const asked = askedOf(target, personIn(target).check("alertness"));
      const loses = { text: say("amake.attack.feinted"), changes: [hold(target.party.uuid, FEINTED)] };
      return { ...asked, defence: { ...asked.defence, loses } };
    }),
};
