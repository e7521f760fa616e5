import { DEFAULT_ICONS, DICE_ROLL_MODES } from "../../common/constants.ts";
import type { DataModel } from "../../common/data/model.ts";
import type { DocumentName } from "../../common/documents/metadata.ts";
import { deprecated, generation, trap, unsupported } from "../../common/strict.ts";
import type { Data } from "../../common/utils/objects.ts";
import type { DocumentClasses } from "../documents/index.ts";

export interface StatusEffect extends Data {
  id: string;
  _id?: string;
  name?: string;
  img?: string;
}

export interface DocumentConfig<Class> {
  documentClass: Class;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Data;
  compendiumIndexFields: string[];
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: object) => HTMLElement | null | Promise<HTMLElement | null>;
  onRender?: (element: HTMLElement) => void;
}

/** What documents need of a roll. */
export interface RollLike {
  readonly total: number | undefined;
  evaluate(options?: object): Promise<unknown>;
  toMessage(data?: object, options?: object): Promise<unknown>;
}

export interface RollClass {
  readonly name: string;
  create(formula: string, data?: Data): RollLike;
  fromData(data: object): RollLike;
}

type DocumentConfigs = { [Name in DocumentName]: DocumentConfig<DocumentClasses[Name]> };

export interface Config extends DocumentConfigs {
  ActiveEffect: DocumentConfigs["ActiveEffect"] & { legacyTransferral?: boolean; expiryAction?: string | null };
  Actor: DocumentConfigs["Actor"] & { trackableAttributes: Data };
  ChatMessage: DocumentConfigs["ChatMessage"] & { modes?: Record<string, { label: string }> };
  Combat: DocumentConfigs["Combat"] & { initiative: { formula: string | null; decimals: number } };
  Dice: { rolls: RollClass[] };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  queries: Record<string, (data: unknown, options: Data) => unknown>;
  time: { roundTime: number; turnTime: number };
  /** Paths only: the table plays no sound. */
  sounds: Record<string, string>;
  fontDefinitions: Data;
  debug: Data;
  ui: object;
}

/** The v13 roll mode for each v14 message mode. */
export const ROLL_MODE_OF: Record<string, string> = {
  public: DICE_ROLL_MODES.PUBLIC,
  gm: DICE_ROLL_MODES.PRIVATE,
  blind: DICE_ROLL_MODES.BLIND,
  self: DICE_ROLL_MODES.SELF,
  ic: DICE_ROLL_MODES.PUBLIC,
};

/** In v14 the list is also keyed by id, and `splice` corrupts it. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy([...list], {
    get(target, key, receiver): unknown {
      if (key === "splice") unsupported("CONFIG.statusEffects.splice, which corrupts the list in v14,");
      return key in target ? Reflect.get(target, key, receiver) : target.find(({ id }) => id === key);
    },
  });
}

function defineStatusEffects(config: Config): void {
  let statuses: StatusEffect[] = [];
  Object.defineProperty(config, "statusEffects", {
    enumerable: true,
    get: () => statuses,
    set(list: StatusEffect[]) {
      statuses = generation() >= 14 ? keyedById(list) : list;
    },
  });
  config.statusEffects = [
    { id: "dead", name: "Dead", img: DEFAULT_ICONS.dead },
    { id: "blind", name: "Blind", img: DEFAULT_ICONS.blind },
    { id: "invisible", name: "Invisible", img: DEFAULT_ICONS.invisible },
  ];
}

const ABSENT = ["Canvas", "CombatantGroup"];

export function fillConfig(config: Config, classes: DocumentClasses): void {
  for (const [name, documentClass] of Object.entries(classes)) {
    const tables = { dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {} };
    Reflect.set(config, name, { documentClass, ...tables, compendiumIndexFields: [] });
  }
  config.Actor.trackableAttributes = {};
  config.Combat.initiative = { formula: null, decimals: 2 };
  if (generation() >= 14) {
    config.ActiveEffect.expiryAction = "update";
    trap(config.ActiveEffect, ["legacyTransferral"], (key) => deprecated(`CONFIG.ActiveEffect.${key}`));
    const modes = Object.keys(ROLL_MODE_OF).map((mode) => [mode, { label: `CHAT.MODES.${mode}` }] as const);
    config.ChatMessage.modes = Object.fromEntries(modes);
  } else config.ActiveEffect.legacyTransferral = true;
  defineStatusEffects(config);
  config.specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" };
  config.TextEditor = { enrichers: [] };
  config.queries = {};
  config.time = { roundTime: 0, turnTime: 0 };
  config.sounds = { dice: "sounds/dice.wav", notification: "sounds/notify.wav" };
  config.fontDefinitions = {};
  config.debug = { hooks: false };
  trap(config, [...ABSENT, generation() >= 14 ? "MeasuredTemplate" : "Region"], (key) => unsupported(`CONFIG.${key}`));
  trap(config.Token, ["movement", "objectClass", "rulerClass", "hudClass"], (key) =>
    unsupported(`CONFIG.Token.${key}`),
  );
}
