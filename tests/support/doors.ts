/** The way to every window and small form that no map tool opens by itself. The audits and the bad-input sweep go through each. */
import { BOOK_BLOCKS } from "./stat-blocks.ts";

export interface Door {
  /** Where it starts: the sheet of somebody on the stage, a map tool, a settings menu, or else the chat. */
  sheet?: string;
  editing?: boolean;
  tool?: string;
  menu?: string;
  /** Controls of that first window to set: a selector, and a value or null for a click. */
  set?: Record<string, string | null>;
  /** What shows once they are set. */
  awaits?: string;
  /** Buttons to press in turn, each in the window that the last one opened. */
  press?: string[];
  shift?: boolean;
  /** What to type into the last window, by selector. */
  fill?: Record<string, string>;
  /** The one on the stage who is targeted meanwhile. */
  target?: string;
  /** A pack entry to drop on the window, as `subject/key`. */
  drop?: string;
  /** For a small form: words found only in the call that asks it, or in the name of that call's file. */
  asks?: string;
  /** By field, those of the sweep's doubtful values that it has a reading for. */
  reads?: Record<string, string[]>;
}

const SUBMIT = "[type=submit]";
const action = (name: string) => `[data-action=${name}]`;
const section = (name: string) => `[data-do=${name}]`;
const onHero = (selector: string, rest: Door = {}): Door => ({ sheet: "hero", press: [selector], ...rest });
const inParty = (selector: string, rest: Door = {}): Door => ({
  tool: "fourKingdomsParty",
  press: [selector],
  ...rest,
});
const SIGNED = ["", "-1"];

const hazard = (key: string, rest: Door = {}): Door => ({
  tool: "fourKingdomsHazards",
  set: { "[data-path=hazard]": key, "[data-path=who]": null },
  press: [SUBMIT],
  asks: "hazard.fields",
  ...rest,
});

const COMMON: Record<string, Door> = {
  welcome: { menu: "welcome" },
  "self-check": { menu: "selfCheck" },
  join: { tool: "fourKingdomsTurns", press: [action("join")], asks: "turns.fighters" },
  request: { tool: "fourKingdomsRequest", asks: "request.way", reads: { modifier: SIGNED } },
  link: onHero(".fk-text-link", { shift: true, asks: "wordsOf(link)" }),
  give: onHero(action("give"), { asks: "gear-moves.ts { title" }),
  loot: onHero(action("loot"), { target: "body", asks: "handover.lootFrom" }),
  delete: onHero(action("deleteItem"), { editing: true, asks: "sheet.deleteQuestion" }),
  adjust: { press: ["[data-answer=adjust]"], reads: { value: SIGNED } },
  retarget: { press: ["[data-answer=retarget]"], asks: "card.retarget" },
  correct: { press: ["[data-answer=correct]"], asks: "dialog.correctHint", reads: { "*": [""] } },
  award: inParty("[data-key=award]", { asks: "order.title" }),
  rest: inParty("[data-key=rest]"),
  put: inParty(action("put"), { asks: "party.what" }),
  take: inParty(action("take")),
  discard: inParty(action("discard")),
  restart: {
    tool: "createHero",
    set: { "button[data-pick]:not([aria-disabled], [aria-pressed=true])": null },
    press: [action("restart")],
    asks: "creation.discard",
  },
};

const stock = (key: string): Door => ({ tool: "fourKingdomsParty", drop: `gear/${key}`, asks: "party.howMany" });

const SAVAGE: Record<string, Door> = {
  advance: onHero(section("growthSpend")),
  "take-back": onHero(section("growthTakeBack"), { asks: "growth.takeBack" }),
  edges: onHero(`${section("featureAdd")}[data-kind=edge]`),
  connections: { sheet: "hero", drop: "edges/connections", asks: "savage.feature.take" },
  help: onHero(section("requestHelp"), { reads: { modifier: SIGNED } }),
  learn: onHero(section("learnPower"), { editing: true }),
  hazards: { tool: "fourKingdomsHazards", asks: "savage.hazard.which" },
  fear: hazard("fear", { reads: { penalty: ["-1"] } }),
  fire: hazard("fire"),
  fall: hazard("fall"),
};

export const DOORS: Record<string, Record<string, Door>> = {
  zhita: {
    ...COMMON,
    ...SAVAGE,
    stock: stock("egg"),
    shop: onHero(section("provisionsShop")),
    sell: onHero(section("provisionsSell"), { asks: "provisions.sale.title" }),
    forge: onHero(section("forge"), { fill: { "[data-pick=name]": "медная броня для головы" } }),
    forged: {
      tool: "fourKingdomsForge",
      set: { "[data-pick=name]": "огромная медная броня для головы шипастая" },
      awaits: "[data-row=complexity]",
    },
    pasted: {
      tool: "fourKingdomsStatBlock",
      set: { textarea: BOOK_BLOCKS.Кабан.replace("Масса 30", "Рытьё 3") },
      awaits: ".fk-lore-block",
    },
    lore: {
      tool: "fourKingdomsBestiary",
      set: { ".fk-locked": null },
      press: [action("unlock")],
      asks: "bestiary.lore.unlock",
    },
    spot: onHero(section("testPower"), { asks: "power.name" }),
    heal: onHero(section("healthHeal"), { asks: "savage.healing.patient" }),
    area: onHero(".fk-attack:has(img[src*=stick-grenade]) > .fk-roll"),
  },
  odessa: {
    ...COMMON,
    ...SAVAGE,
    shop: onHero(section("odessaShop")),
    brew: onHero(section("brewPotion"), { asks: "odessa.gift.brewHint" }),
    light: { tool: "fourKingdomsLight", asks: "surroundings.now" },
    chip: { tool: "odessaChips", press: [action("award")], asks: "odessa.chips.awardButton" },
    demand: { tool: "odessaChips", press: [action("demand")], asks: "odessa.demand.hint" },
  },
  oldschool: {
    ...COMMON,
    feat: onHero(action("grow")),
    prepare: onHero(`${action("prepare")}[aria-pressed=false]`, { asks: "oldschool.spell.restFirst" }),
    animal: { sheet: "madman", press: [action("chooseAnimal")], asks: "oldschool.animal.which" },
    "take-over": { sheet: "madman", press: [action("takeOver")], asks: "oldschool.karma.takeOverQuestion" },
    kit: { sheet: "hero", drop: "kits/preacher", asks: "kit.name" },
    specialist: { sheet: "hero", drop: "feats/specialist", asks: "oldschool.feats.pick" },
    unearned: { sheet: "madman", drop: "feats/mighty", asks: "oldschool.feats.anyway" },
    hazard: {
      tool: "oldschoolHazard",
      asks: "oldschool.hazard.title",
      reads: { rounds: [""] },
    },
    surge: { tool: "oldschoolSurge", asks: "oldschool.surge.title" },
    approve: { tool: "fourKingdomsTurns", press: [action("approve")], asks: "oldschool.round.approveIntro" },
  },
  amake: {
    ...COMMON,
    lessons: onHero(action("learn")),
    mishap: onHero(action("mishap"), { asks: "forms.ts { title" }),
    // Experience can be taken back.
    award: { ...COMMON.award, reads: { amount: ["-1"] } },
    experience: onHero(action("award"), { reads: { amount: ["-1"] } }),
    stress: { tool: "amakeStress", reads: { modifier: SIGNED } },
    episode: { tool: "amakeEpisode", reads: { amount: SIGNED } },
    flaw: { sheet: "hero", drop: "merits/deficient-attribute", asks: "amake.merit.chosen" },
  },
};
