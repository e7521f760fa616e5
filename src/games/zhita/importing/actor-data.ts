/** From a planned block to the data of a new creature. */
import { copyOf } from "../../../core/creation/entries.ts";
import { activeGame } from "../../../core/games.ts";
import { GearModel, ItemModel } from "../../../core/models/item.ts";
import { type Data, draftItem } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { homebrewKey } from "../../../core/rules/keys.ts";
import { usualWoundLimit } from "../../savage/rules/conditions.ts";
import { UNTRAINED } from "../../savage/rules/traits.ts";
import type { Adjustable } from "../rules/derive.ts";
import { momentumIn } from "../rules/stat-block/attack.ts";
import type { StatBlock } from "../rules/stat-block/block.ts";
import { innateBonus } from "./innate.ts";
import type { Plan } from "./plan.ts";

const newId = (): string => foundry.utils.randomID();

/** The book starts its entries with a small letter. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function paragraphs(lines: readonly string[]): string {
  return lines.map((line) => `<p>${foundry.utils.escapeHTML(capitalised(line))}</p>`).join("");
}

/** The pasted words, over the rules of the entry that it is known as. */
function naturalData(
  type: string,
  { name, text }: { name: string; text: string },
  known: ItemModel | undefined,
  system: Data,
): Data {
  const own = { ...system, origin: "homebrew", ...(text !== "" && { description: paragraphs([text]) }) };
  const _id = newId();
  const blank = { _id, type, img: activeGame()?.items[type]?.img, system: { key: homebrewKey(_id), ...own } };
  return { ...(known ? copyOf(known.parent, _id, own) : blank), name: capitalised(name) };
}

function attackData({ attack, known }: Plan["attacks"][number], { skills }: StatBlock): Data {
  const { name: _name, text: _text, bonuses, rating, ...numbers } = attack;
  const modifiers = bonuses.map(({ to, value, when }) => ({
    stat: to === "attack" ? "ownAttack" : "ownDamage",
    value,
    when,
  }));
  // A move switches on every situational modifier of the attack, so it must be what each of them waits for.
  const moves = bonuses.filter(({ when }) => when !== "").map(({ when }) => momentumIn(when));
  const [move] = moves;
  const momentum = move && moves.every((each) => each.momentum === move.momentum) ? move : { momentum: "" };
  const own = { rating: rating === skills.fighting ? UNTRAINED : rating, modifiers, ...momentum };
  return naturalData("zhitaAttack", attack, known, { ...numbers, ...own });
}

function kitData({ entry: { quantity, marks, shelf }, known }: Plan["kit"][number]): Data {
  const powers = shelf === "powers" ? { free: marks.includes("free"), recharges: marks.includes("recharges") } : {};
  const carry = known instanceof GearModel && known.carryStates.find((state) => marks.some((mark) => mark === state));
  return copyOf(known.parent, newId(), shelf === "gear" ? { quantity, carry: carry || "carried" } : powers);
}

export function actorData(plan: Plan, name: string): Data & { _id: string } {
  const { block, twin } = plan;
  const items = [
    ...plan.attacks.map((each) => attackData(each, block)),
    ...plan.abilities.map(({ ability, known }) =>
      naturalData("zhitaAbility", ability, known, known && ability.use === "passive" ? {} : { use: ability.use }),
    ),
    ...plan.kit.map(kitData),
  ].map((item, index) => ({ ...item, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  const models = items.flatMap((item) => modelOf(draftItem(item), ItemModel) ?? []);
  const base = (stat: Adjustable, total: number): number => Math.max(0, total - innateBonus(models, stat));
  const { kingdom, wildCard, size, wildness, heavyArmor, woundLimit, mass, attributes, skills, fly } = block;
  const [none, light, medium] = block.limits;
  const system = {
    kingdom,
    wildCard,
    size,
    wildness,
    heavyArmor,
    mass,
    attributes,
    skills,
    key: twin?.key ?? "",
    known: twin?.known ?? false,
    description: paragraphs([...block.notes, ...plan.unknown]),
    woundLimit: woundLimit === usualWoundLimit(wildCard) ? null : woundLimit,
    parry: base("parry", block.parry),
    toughness: base("toughness", block.toughness),
    hide: base("armor", block.armor),
    pace: base("pace", block.pace),
    swim: base("swim", block.swim),
    fly: fly && base("fly", fly),
    limits: { none, light, medium },
    customSkills: block.ownSkills.map((skill) => ({ id: newId(), ...skill, name: capitalised(skill.name) })),
    weakSpots: plan.spots.map(({ armor, ...spot }) => ({
      ...spot,
      name: capitalised(spot.name),
      effect: capitalised(spot.effect),
      parry: base("parry", spot.parry),
      toughness: base("toughness", spot.toughness),
      hide: base("armor", armor),
    })),
  };
  const picture = twin && { img: twin.parent.img };
  return { _id: newId(), type: "zhitaCreature", name, ...picture, system, items, prototypeToken: { name } };
}
