/** A block beside what the packs know of its entries: all that the preview shows, and the actor is made of. */
import type { ItemModel } from "../../../core/models/item.ts";
import { PowerModel } from "../../savage/models/power.ts";
import type { CreatureModel } from "../models/creature.ts";
import type { ZhitaAbilityModel, ZhitaAttackModel } from "../models/natural.ts";
import type { BlockAbility, BlockAttack, BlockSpot, KitEntry, StatBlock } from "../rules/stat-block/block.ts";
import { gist } from "../rules/stat-block/passage.ts";
import { WORDS, written } from "../rules/stat-block/terms.ts";
import { languageOf } from "../rules/forge/spelling.ts";
import { LIMITED_FLIGHT, type Library } from "./library.ts";

export interface Plan {
  block: StatBlock;
  twin: CreatureModel | undefined;
  attacks: { attack: BlockAttack; known: ZhitaAttackModel | undefined }[];
  abilities: { ability: BlockAbility; known: ZhitaAbilityModel | undefined }[];
  spots: (BlockSpot & ReturnType<Library["spot"]>)[];
  kit: { entry: KitEntry; known: ItemModel }[];
  /** The names of the edges, powers and gear that no pack has. */
  unknown: string[];
}

/** The book names a whale's powers in the prose of an ability. */
function powersInProse({ abilities, kit }: StatBlock, twin: CreatureModel | undefined): Plan["kit"] {
  const prose = abilities.map(({ text }) => gist(text)).join();
  const powers = kit.some(({ shelf }) => shelf === "powers") ? [] : (twin?.owned(PowerModel) ?? []);
  return powers
    .filter(({ parent }) => prose.includes(gist(parent.name)))
    .map((known) => {
      const marks = (["free", "recharges"] as const).filter((mark) => known[mark]);
      return { entry: { shelf: "powers", name: known.parent.name, quantity: 1, marks }, known };
    });
}

export function planOf(block: StatBlock, library: Library): Plan {
  const twin = library.twinOf(block);
  const match = (ability: BlockAbility): Plan["abilities"][number] => ({
    ability,
    known: library.ability(ability, twin),
  });
  const abilities = block.abilities.map(match);
  const mustLand = block.limitedFlight && !abilities.some(({ known }) => known?.key === LIMITED_FLIGHT);
  const landing = written(WORDS.limitedFlight, languageOf(block.name));
  const kit = block.kit.map((entry) => ({ entry, known: library.kit(entry) }));
  return {
    block,
    twin,
    attacks: block.attacks.map((attack) => ({ attack, known: library.attack(attack, twin) })),
    abilities: mustLand ? [...abilities, match({ name: landing, use: "passive", text: "" })] : abilities,
    spots: block.weakSpots.map((spot) => ({ ...spot, ...library.spot(spot, twin) })),
    kit: [...kit.flatMap(({ entry, known }) => (known ? [{ entry, known }] : [])), ...powersInProse(block, twin)],
    unknown: kit.flatMap(({ entry, known }) => (known ? [] : entry.name)),
  };
}
