/** Old School's packs against the book's lists. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blankDraft, draftSchema } from "../../src/games/oldschool/rules/creation/draft.ts";
import { armsOffered, outfitOf } from "../../src/games/oldschool/rules/creation/outfit.ts";
import { randomDraft } from "../../src/games/oldschool/rules/creation/random.ts";
import { problemsOf, warningsOf } from "../../src/games/oldschool/rules/creation/review.ts";
import { FEAT } from "../../src/games/oldschool/rules/feats.ts";
import { WEIGHTS } from "../../src/games/oldschool/rules/loadout.ts";
import { SKILLS } from "../../src/games/oldschool/rules/skills.ts";
import { surgeData } from "../../src/games/oldschool/rules/surge.ts";
import { contentOf } from "../../tools/content/packs.ts";
import { readSources } from "../../tools/content/sources.ts";
import { SEEDED } from "../rules/support.ts";

const game = readSources().find(({ key }) => key === "oldschool");
const { packs } = contentOf([game], {});
const entries = (subject, type = "") =>
  packs
    .find(({ manifest }) => manifest.name === `oldschool-${subject}-en`)
    .documents.filter((each) => each.system && each.type.endsWith(type))
    .map(({ name, type: subtype, system, items }) => ({ ...system, name, subtype, items }));
const byKey = (list, read) => Object.fromEntries(list.map((each) => [each.key, read(each)]));

test("the 22 weapons have the book's damage, critical range and properties", () => {
  const printed = ({ damage, critical = 20, attack, properties = [] }) =>
    [`${damage}/${critical}`, ...(attack ? [`+${attack}`] : []), ...properties].join(" ");
  expect(byKey(entries("gear", "Weapon"), printed)).toEqual({
    "hand-axe": "d6/20 thrown",
    "battle-axe": "d8/20 shieldBreaker",
    greataxe: "d12/20 twoHanded shieldBreaker",
    club: "d6/19 stun",
    mace: "d8/20 stun",
    flail: "d6/20 ignoresShield",
    maul: "d12/20 twoHanded stun",
    staff: "d6/20 versatile stun",
    dagger: "d4/19 +1 bleed",
    "short-sword": "d6/19 bleed disarm",
    longsword: "d8/20 versatile disarm",
    greatsword: "d12/20 twoHanded bleed",
    spear: "d6/20 versatile thrown",
    "long-spear": "2d4/20 twoHanded charge",
    polearm: "d10/19 twoHanded reach awkwardClose",
    whip: "d4/20 reach notClose bleed disarm",
    shortbow: "d6/19 twoHanded",
    longbow: "d8/19 twoHanded",
    "light-crossbow": "2d4/20 twoHanded mechanical",
    "heavy-crossbow": "2d8/20 twoHanded mechanical",
    sling: "d4+1/20",
    javelin: "d6/20 thrown closeQuarters",
  });
});

test("the 5 armours and 3 shields have the book's numbers", () => {
  expect(byKey(entries("gear", "Armor"), ({ bonus, maxDex = null }) => [bonus, maxDex])).toEqual({
    hide: [1, null],
    bone: [2, 2],
    mail: [3, 1],
    breastplate: [4, 0],
    "full-plate": [6, 0],
    "wooden-shield": [1, null],
    "iron-shield": [2, null],
    "steel-shield": [3, null],
  });
});

test("each of the 18 skills has one background", () => {
  expect(entries("backgrounds").map(({ skill }) => skill)).toEqual([...SKILLS]);
});

test("each of the 26 feats but Oracle has modifiers or code", () => {
  const feats = entries("feats");
  const coded = Object.values(FEAT);
  expect(feats).toHaveLength(26);
  expect(coded.filter((key) => !feats.some((feat) => feat.key === key))).toEqual([]);
  expect(
    feats.filter(({ key, modifiers }) => modifiers.length === 0 && !coded.includes(key)).map(({ key }) => key),
  ).toEqual(["oracle"]);
  expect(feats.filter(({ times }) => times === 2).map(({ key }) => key)).toEqual([
    "improved-hit-die",
    "armour-training",
    "mighty",
    "ambidextrous",
  ]);
});

test("the 13 spells, the creatures of all 4 tiers and the tables are marked as house rules", () => {
  expect(entries("spells")).toHaveLength(13);
  expect(entries("bestiary").length).toBeGreaterThanOrEqual(16);
  expect(new Set(entries("bestiary").map(({ tier }) => tier)).size).toBe(4);
  expect(
    ["spells", "bestiary", "companions"]
      .flatMap((subject) => entries(subject))
      .filter(({ origin }) => origin !== "house"),
  ).toEqual([]);
});

test("each wild-magic table is the GM's, with 10 cosmetic rows, 7 that pass and 3 that last", () => {
  const { players, files } = game.subjects.find(({ name }) => name === "tables");
  const sort = ({ data }) => (!data ? "cosmetic" : surgeData.parse(data).lasting || data.drains ? "lasting" : "brief");
  const wanted = Object.entries({ cosmetic: 10, brief: 7, lasting: 3 }).flatMap(([name, length]) =>
    Array.from({ length }, () => name),
  );
  expect(players).toBe(false);
  expect(files.flatMap(({ tables }) => tables).map(({ rows }) => rows.map(sort))).toEqual([wanted, wanted]);
});

describe("creation", () => {
  const listed = (subject) => entries(subject).map((each) => ({ ...each, id: each.key }));
  const catalogue = {
    backgrounds: listed("backgrounds"),
    feats: listed("feats").map((each) => ({
      times: 1,
      pick: "none",
      needsSkill: "",
      ...each,
      needsFeat: each.needsFeat && { id: each.needsFeat },
      slots: 0,
    })),
    kits: listed("kits").map((each) => ({ frontLiner: false, ...each })),
    wares: listed("gear").map((each) => ({
      ...each,
      sort: { oldschoolWeapon: "weapon", oldschoolSundry: "sundry" }[each.subtype] ?? each.category,
      hands: each.properties?.includes("twoHanded") ? 2 : 1,
      training: Math.max(0, WEIGHTS.indexOf(each.heft)),
    })),
    spells: listed("spells").filter(({ source }) => !source),
    companions: listed("companions").filter(({ role }) => role === "companion"),
  };
  const kit = (id) => catalogue.kits.find((each) => each.id === id);
  const faults = (byStep) => Object.keys(byStep).filter((step) => byStep[step].length > 0);

  test("the 6 kits name only gear that exists, and allow what the book allows", () => {
    const named = catalogue.kits.flatMap(({ contents, weapons, armors }) => [
      ...contents.map(({ entry }) => entry),
      ...weapons,
      ...armors,
    ]);
    expect(named.filter((id) => !catalogue.wares.some((ware) => ware.id === id))).toEqual([]);
    expect(
      byKey(catalogue.kits, (each) => [each.arms, armsOffered(each, catalogue.wares, 0).length, each.armors.at(-1)]),
    ).toEqual({
      warrior: [2, 22, "breastplate"],
      hunter: [2, 8, "bone"],
      rogue: [2, 9, "bone"],
      mage: [1, 5, "bone"],
      preacher: [2, 22, "mail"],
      healer: [1, 4, "bone"],
    });
  });

  test("a kit drops what it does not allow, and holds a shield only with a hand for it", () => {
    const carried = (id, arms, armor) =>
      outfitOf(kit(id), catalogue.wares, { ...blankDraft(), arms, armor })
        .filter(({ ware }) => ware.sort !== "sundry")
        .map(({ ware, carry }) => `${ware.id} ${carry}`);
    expect(carried("mage", ["maul", "dagger"], "mail")).toEqual([]);
    expect(carried("warrior", ["maul", "iron-shield"], "full-plate")).toEqual(["maul twoHands", "iron-shield carried"]);
    expect(carried("warrior", ["flail", "iron-shield"], "mail")).toEqual([
      "flail oneHand",
      "iron-shield oneHand",
      "mail worn",
    ]);
  });

  test("a blank draft says what it lacks, and a typed score is judged", () => {
    expect(faults(problemsOf(blankDraft(), catalogue))).toEqual(["name", "abilities", "background", "feat", "kit"]);
    const typed = (str) =>
      problemsOf({ ...blankDraft(), method: "typed", typed: { ...blankDraft().typed, str } }, catalogue).abilities
        .length;
    expect(["18", " １２ ", "19", "0", "", "ten"].map(typed)).toEqual([0, 0, 1, 1, 1, 1]);
  });

  test("a random hero is legal, and leaves nothing unspent", () => {
    fc.assert(
      fc.property(fc.infiniteStream(fc.noBias(fc.nat(999_999))), (draws) => {
        const draft = draftSchema.parse(randomDraft("Name", catalogue, () => draws.next().value / 1_000_000));
        expect([faults(problemsOf(draft, catalogue)), faults(warningsOf(draft, catalogue))]).toEqual([[], []]);
      }),
      SEEDED,
    );
  });
});
