import { readFormula } from "../../src/core/rules/typed.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";

const { packs } = contentOf(
  readSources().filter(({ key }) => key === "odessa"),
  {},
);

/** The entries of one of Odessa's packs, each with its `system` spread out. */
export function entriesOf(subject, language = "en") {
  return packs
    .find(({ manifest }) => manifest.name === `odessa-${subject}-${language}`)
    .documents.filter(({ system }) => system)
    .map(({ name, type, system, items }) => ({ ...system, id: system.key, name, type, items }));
}

export const features = ["origins", "edges", "hindrances"].flatMap((subject) => entriesOf(subject));

const PLAIN_ARMS = { range: 0, reach: 1, ap: 0, parry: 0, rof: 1, minStrength: 0, blast: 0, properties: [] };

export function armsOf(key, rest = {}) {
  const entry = entriesOf("gear").find(({ id }) => id === key);
  return { ...PLAIN_ARMS, ...entry, damage: readFormula(entry.damage), ...rest };
}

export const catalogue = {
  features,
  wares: entriesOf("gear").map(({ quantity = 1, calibre = "", ...ware }) => ({
    ...ware,
    quantity,
    calibre,
    worn: false,
    armor: { value: ware.armor ?? 0, covers: ware.covers ?? [] },
    price: ware.price * quantity,
    shelf: ware.category ?? (calibre ? "cartridges" : ware.kit ? "kits" : "goods"),
    ...(ware.category && { arms: armsOf(ware.id) }),
  })),
  powers: [],
  rank: 0,
  funds: 500,
  specialisationCost: 1,
};
