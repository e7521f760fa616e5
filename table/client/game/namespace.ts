/** Publishes Foundry's globals. Whatever the table lacks, and whatever Foundry has retired, throws by name. */
import * as constants from "../../common/constants.ts";
import * as fields from "../../common/data/fields.ts";
import { DataModel, DataModelValidationError } from "../../common/data/model.ts";
import { ActiveEffectTypeDataModel, TypeDataModel } from "../../common/data/type-data-model.ts";
import { PrototypeToken } from "../../common/documents/token-schema.ts";
import { deprecated, generation, strictNamespace, trap, unsupported } from "../../common/strict.ts";
import { Collection } from "../../common/utils/collection.ts";
import { debounce, escapeHTML, isNewerVersion, randomID, Semaphore } from "../../common/utils/helpers.ts";
import { diffObject, mergeObject } from "../../common/utils/merge.ts";
import * as objects from "../../common/utils/objects.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "../../common/utils/operators.ts";
import { isDocumentName } from "../../common/documents/metadata.ts";
import { ClientDocument, documentClasses } from "../documents/index.ts";
import { CompendiumCollection } from "./compendium.ts";
import { CONFIG, game, Hooks, ui } from "./globals.ts";
import { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid } from "./grid.ts";
import { Localization } from "./localization.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";
import { Actors, Items } from "./world-collections.ts";

const RETIRED_GLOBALS = `
  ActorSheet Actors Application ChatLog CombatTracker ContextMenu Dialog Die DiceTerm DocumentSheet DocumentSheetConfig
  DragDrop FilePicker FormApplication FormDataExtended ItemSheet Items NumericTerm OperatorTerm PoolTerm TextEditor
  Token debounce deepClone diffObject duplicate expandObject flattenObject getProperty getTemplate hasProperty isEmpty
  isNewerVersion loadTemplates mergeObject randomID renderTemplate setProperty`;

const ABSENT_GLOBALS = "$ jQuery CombatantGroup MeasuredTemplateDocument PIXI RegionDocument";

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

function pick(source: object, names: string): objects.Data {
  return Object.fromEntries(words(names).map((name) => [name, objects.getProperty(source, name)]));
}

function constantsOf(v14: boolean): object {
  const shared = `BASE_DOCUMENT_TYPE CHAT_MESSAGE_STYLES DEFAULT_TOKEN DOCUMENT_OWNERSHIP_LEVELS GRID_DIAGONALS GRID_TYPES
    GRID_SNAPPING_MODES SORT_INTEGER_DENSITY TOKEN_DISPLAY_MODES TOKEN_DISPOSITIONS USER_ROLES`;
  const until13 = "ACTIVE_EFFECT_MODES DICE_ROLL_MODES";
  const members = pick(constants, `${shared} ${v14 ? "ACTIVE_EFFECT_SHOW_ICON REGION_VISIBILITY" : until13}`);
  trap(members, ["CHAT_MESSAGE_TYPES", ...(v14 ? words(until13) : [])], (key) => deprecated(`CONST.${key}`));
  return strictNamespace("CONST", members);
}

function utilities(v14: boolean): object {
  const names = `deepClone deleteProperty duplicate expandObject flattenObject getProperty getType hasProperty isEmpty
    setProperty`;
  return {
    ...pick(objects, v14 ? `${names} equals isPlainObject` : names),
    ...(!v14 && { objectsEqual: objects.equals }),
    Collection,
    Semaphore,
    debounce,
    diffObject,
    escapeHTML,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    isNewerVersion,
    mergeObject,
    parseUuid,
    randomID,
    debouncedReload: debounce(() => location.reload(), 250),
  };
}

function getDocumentClass(name: string): unknown {
  return isDocumentName(name) ? CONFIG[name].documentClass : unsupported(`The ${name} document`);
}

function section(name: string, members: object): object {
  return strictNamespace(`foundry.${name}`, members);
}

/** `parts` are the namespaces of the dice and the windows. */
export function publishGlobals(parts: { dice: object; applications: object; appv1: object }): void {
  const v14 = generation() >= 14;
  const CONST = constantsOf(v14);
  const { Token: TokenDocument, MeasuredTemplate: _template, Region: _region, ...others } = documentClasses;
  const documents = { ...others, TokenDocument };
  const operators = section("data.operators", { DataFieldOperator, ForcedDeletion, ForcedReplacement });
  const foundry = strictNamespace("foundry", {
    ...parts,
    CONST,
    abstract: section("abstract", { DataModel, TypeDataModel, Document: ClientDocument }),
    data: section("data", {
      PrototypeToken,
      fields: section("data.fields", { ...fields }),
      validation: section("data.validation", { DataModelValidationError }),
      // v13 has these names as undefined, which is how a system may tell the generations apart.
      operators: v14 ? operators : undefined,
      ActiveEffectTypeDataModel: v14 ? ActiveEffectTypeDataModel : undefined,
    }),
    documents: section("documents", {
      ...documents,
      collections: section("documents.collections", { Actors, CompendiumCollection, Items }),
    }),
    grid: section("grid", { BaseGrid, GridlessGrid, HexagonalGrid, SquareGrid }),
    helpers: section("helpers", { Hooks, Localization }),
    utils: section("utils", utilities(v14)),
  });
  Object.assign(globalThis, documents, {
    CONFIG,
    CONST,
    Hooks,
    foundry,
    game,
    ui,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
  });
  if (v14) {
    const _loc = (key: string, data?: unknown): string => game.i18n.localize(key, data);
    Object.assign(globalThis, { _loc, _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  }
  trap(globalThis, words(RETIRED_GLOBALS), (key) => deprecated(`The global ${key}`, "its name under foundry.*"));
  trap(globalThis, words(ABSENT_GLOBALS), (key) => unsupported(`The global ${key}`));
}
