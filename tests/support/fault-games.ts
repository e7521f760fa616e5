/** The little that the fault scenarios need to know of each game. The numbers are worked out from the books. */
import { expect } from "@playwright/test";
import { test as amake } from "./amake-world.ts";
import { faces } from "./health-page.ts";
import { test as odessa } from "./odessa-world.ts";
import { test as oldschool } from "./oldschool-world.ts";
import type { TablePage } from "./table-page.ts";
import type { JoinOptions } from "./table.ts";
import type { Faces, Placed, Placing, World } from "./world.ts";
import { test as zhita } from "./zhita-world.ts";

interface Blow {
  faces: Faces;
  harm: number;
}

export interface FaultGame {
  key: string;
  test: typeof zhita;
  /** Has one weapon ready, and can pay for one reroll. */
  hero: Placing;
  weapon: { key: string; name: string };
  /** Stays up under both blows. */
  foe: Placing;
  /** Wounds, or points lost. */
  harm: string;
  miss: Faces;
  light: Blow;
  heavy: Blow;
  /** What `foe` has after any blow. */
  reels: string[];
  /** A foe, the blow that defeats it, and what it then has. */
  fall: { foe: Placing; faces: Faces; statuses: string[] };
  /** How the id of the offer starts. */
  reroll: string;
  /** A trait that the hero fails with these faces. */
  trait: { key: string; faces: Faces };
  /** A power, spell or gift that fails on these faces, and what the hero needs to use it. */
  power: { key: string; faces: Faces } & Pick<Placing, "system" | "items">;
  /** Damage that does the hero `harm` once they have no reroll left. */
  scratch: { formula: string; harm: number };
  prone: string;
  /** A stored number that an effect can raise. */
  raised: { path: string; stored: number };
  /** Three number fields in a row, in edit mode, with values for them. */
  fields: { tab: string; first: string; values: string[] };
  /** Steps of a fight that bring the foe one card, on which `faces` are rolled, once it has been `given` conditions. */
  turn: { given: string[]; faces: Faces; steps: string[]; after: { harm: number; statuses: string[] } };
}

const SAVAGE = {
  harm: "system.wounds",
  reels: ["shaken"],
  reroll: "reroll",
  scratch: { formula: "9", harm: 1 },
  prone: "prone",
  raised: { path: "system.adjust.parry", stored: 0 },
  fields: { tab: "main", first: "system.adjust.parry", values: ["1", "2", "3"] },
};

export const FAULT_GAMES: FaultGame[] = [
  {
    ...SAVAGE,
    key: "zhita",
    test: zhita,
    // Fighting d8 against Parry 5, then d8 + d6 against Toughness 6.
    hero: { key: "ila-tavi", items: { spear: { carry: "oneHand" }, "dried-head": { quantity: 1 } } },
    weapon: { key: "spear", name: "Spear" },
    foe: { key: "boar", system: { wildCard: true } },
    miss: faces("2/8 3/6"),
    light: { faces: faces("6/8 1/6 6/8 4/6"), harm: 1 },
    heavy: { faces: faces("6/8 1/6 7/8 6/6 1/6"), harm: 2 },
    fall: { foe: { key: "boar" }, faces: faces("6/8 1/6 6/8 4/6"), statuses: ["incapacitated", "shaken"] },
    trait: { key: "strength", faces: faces("2/8 1/6") },
    power: {
      key: "armor",
      faces: faces("2/8 2/6"),
      system: { "skills.nanotechnology": 8 },
      items: { "edges/nanotechnology": {}, "powers/armor": {} },
    },
    turn: {
      given: ["shaken", "defending"],
      faces: faces("5/6 5/6"),
      steps: ["start", "takeAll"],
      after: { harm: 0, statuses: [] },
    },
  },
  {
    ...SAVAGE,
    key: "odessa",
    test: odessa,
    // Shooting d8 against 4, then 2d8 against Toughness 5.
    hero: { key: "stepan-koval", system: { chips: 1 } },
    weapon: { key: "mosin", name: "Mosin" },
    // A Wild Card would wait to soak from the GM's pool.
    foe: { key: "raider", items: { "abilities/fearless": { modifiers: [{ stat: "woundLimit", value: 3 }] } } },
    miss: faces("2/8 3/6"),
    light: { faces: faces("5/8 1/6 5/8 4/8"), harm: 1 },
    heavy: { faces: faces("5/8 1/6 7/8 6/8"), harm: 2 },
    fall: { foe: { key: "raider" }, faces: faces("5/8 1/6 5/8 4/8"), statuses: ["incapacitated", "shaken"] },
    trait: { key: "agility", faces: faces("2/8 1/6") },
    power: {
      key: "armor",
      faces: faces("2/8 2/6"),
      system: { "skills.newScience": 8 },
      items: { "edges/new-science": {}, "powers/armor": {} },
    },
    turn: {
      given: ["shaken", "defending"],
      faces: faces("5/6"),
      steps: ["start", "takeAll"],
      after: { harm: 0, statuses: [] },
    },
  },
  {
    key: "oldschool",
    test: oldschool,
    // d20 + 1 against AC 10, then d8 + 2.
    hero: { key: "borislav", items: { "feats/divine-favour": {} } },
    weapon: { key: "longsword", name: "Longsword" },
    foe: { key: "goblin", system: { "own.hp": 10 } },
    harm: "system.damage",
    miss: faces("2/20"),
    light: { faces: faces("12/20 1/8"), harm: 3 },
    heavy: { faces: faces("12/20 2/8"), harm: 4 },
    reels: [],
    fall: { foe: { key: "goblin" }, faces: faces("20/20 8/8"), statuses: ["dead"] },
    reroll: "favour",
    trait: { key: "ability.str", faces: faces("2/20") },
    power: {
      key: "frost-dart",
      faces: faces("2/20"),
      system: { extraSkills: ["arcaneLore"] },
      items: { "spells/frost-dart": { prepared: true } },
    },
    scratch: { formula: "3", harm: 3 },
    prone: "prone",
    raised: { path: "system.abilities.str", stored: 15 },
    fields: { tab: "main", first: "system.abilities.str", values: ["7", "8", "9"] },
    turn: {
      given: ["osBleeding"],
      faces: faces("2/20"),
      steps: ["start", "commit", "reveal", "next", "nextRound"],
      after: { harm: 1, statuses: ["osBleeding"] },
    },
  },
  {
    key: "amake",
    test: amake,
    // Dexterity + Firearms 80, and a bullet deals what the dice show.
    hero: { key: "vera-lanskaya", items: { "merits/lucky": {} } },
    weapon: { key: "light-pistol", name: "Light Pistol" },
    foe: { key: "bystander" },
    harm: "system.damage",
    miss: faces("95/100"),
    light: { faces: faces("23/100"), harm: 23 },
    heavy: { faces: faces("24/100"), harm: 24 },
    reels: [],
    fall: { foe: { key: "bystander", system: { damage: 40 } }, faces: faces("35/100"), statuses: ["amakeDead"] },
    reroll: "luck",
    trait: { key: "alertness", faces: faces("95/100") },
    power: {
      key: "second-sight",
      faces: faces("95/100"),
      system: { supernatural: true },
      items: { "arts/second-sight": { rating: 25 } },
    },
    scratch: { formula: "9", harm: 9 },
    prone: "amakeProne",
    raised: { path: "system.attributes.wits", stored: 35 },
    fields: { tab: "merits", first: "system.freebies.resolve", values: ["5", "6", "2"] },
    turn: { given: [], faces: [], steps: ["start", "nextTurn"], after: { harm: 0, statuses: [] } },
  },
];

/** One game's world, played in the terms that all four share. */
export class Skirmish {
  readonly world: World;
  readonly game: FaultGame;

  constructor(world: World, game: FaultGame) {
    this.world = world;
    this.game = game;
  }

  hero(placing: Partial<Placing> = {}) {
    const { hero } = this.game;
    const [system, items] = [
      { ...hero.system, ...placing.system },
      { ...hero.items, ...placing.items },
    ];
    return this.world.place({ ...hero, owner: "player", ...placing, system, items });
  }

  foe(row = 0, placing = this.game.foe) {
    return this.world.place({ ...placing, at: [4, row + 2] });
  }

  /** Takes aim, and gives the weapon's button on the sheet. */
  async aim(user: TablePage, hero: Placed, foe: Placed, weapon = this.game.weapon.name) {
    await this.world.target(user, foe);
    const sheet = await this.world.sheet(user, hero);
    return sheet.locator(":is(.fk-attack, .os-attack, .fk-arm) > .fk-roll", { hasText: weapon }).first();
  }

  async attack(user: TablePage, hero: Placed, foe: Placed, rolled: Faces) {
    await this.world.click(user, await this.aim(user, hero, foe), rolled);
  }

  /** Calls a function of the public API, as a macro would. */
  async call(user: TablePage, name: string, ...given: unknown[]) {
    await user.page.evaluate(([key, all]) => game.system.api[key](...all).then(() => undefined), [
      name,
      given,
    ] as const);
    await this.world.settled();
  }

  /** A stored value, as the first user still online sees it. */
  stored({ actor }: Placed, path: string) {
    return this.world.users[0].page.evaluate(
      ([uuid, at]) => foundry.utils.getProperty(fromUuidSync(uuid).toObject(), at),
      [actor, path],
    );
  }

  state({ actor }: Placed) {
    return this.world.users[0].page.evaluate(
      ([uuid, path]) => ({
        harm: foundry.utils.getProperty(fromUuidSync(uuid), path),
        statuses: [...fromUuidSync(uuid).statuses].sort((a, b) => a.localeCompare(b)),
      }),
      [actor, this.game.harm],
    );
  }

  async expectHarm(who: Placed, harm: number) {
    await expect.poll(() => this.state(who)).toEqual({ harm, statuses: harm > 0 ? this.game.reels : [] });
  }

  /** Whether the hero still has their one reroll. */
  canReroll({ actor }: Placed) {
    const cost = this.game.reroll === "reroll" ? "benny" : this.game.reroll;
    return this.world.users[0].page.evaluate(
      ([uuid, kind]) => fromUuidSync(uuid).system.price(kind, []) !== null,
      [actor, cost],
    );
  }

  async enlist({ token }: Placed) {
    await this.world.gm.page.evaluate(async (uuid) => {
      const { id: tokenId, parent, actorId } = fromUuidSync(uuid);
      const combat = await Combat.implementation.create({ scene: parent.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: parent.id, actorId }]);
    }, token);
  }

  /** A newer tab of the GM's takes the writer's role. It is handed back, or the next test would wait for a takeover. */
  async withTab(options: JoinOptions, work: (tab: TablePage) => Promise<void>) {
    const { page } = this.world.gm;
    const role = () => page.evaluate(() => game.user.getFlag("four-kingdoms", "writer"));
    const first = await role();
    const tab = await this.world.join(options);
    try {
      if (options.user === "gm") await expect.poll(role).not.toBe(first);
      await work(tab);
    } finally {
      await tab.page.context().close();
      await page.evaluate((id) => game.user.setFlag("four-kingdoms", "writer", id).then(() => undefined), first);
    }
  }
}
