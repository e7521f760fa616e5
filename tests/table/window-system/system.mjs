/** The smallest system that gives the table's windows and interface something to do. */
const { api, sheets } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class HeroData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 10 });
    return { health: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }
}

class GearData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero-sheet"],
    form: { submitOnChange: true },
    position: { width: 400 },
    window: { resizable: true },
    actions: { roll: () => new Roll("1d6x").toMessage() },
  };
  static PARTS = { body: { template: "systems/window-system/templates/hero.hbs" } };
  static TABS = { primary: { tabs: [{ id: "gear" }, { id: "notes" }], initial: "gear" } };
}

class GearSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static PARTS = { body: { template: "systems/window-system/templates/raw.hbs" } };

  async _prepareContext() {
    return { html: "<p>Gear</p>" };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = HeroData;
  CONFIG.Item.dataModels.gear = GearData;
  CONFIG.statusEffects = [{ id: "dazed", name: "Dazed", img: "icons/svg/aura.svg" }];
  CONFIG.ui.compendium = class extends CONFIG.ui.compendium {
    _preparePackContext(pack) {
      return { ...super._preparePackContext(pack), hidden: pack.metadata.name === "unlisted" };
    }
  };
  const choices = { 1: "One", 2: "Two" };
  game.settings.register("window-system", "pace", {
    name: "Pace",
    scope: "world",
    config: true,
    type: Number,
    choices,
    default: 1,
    requiresReload: true,
  });
  foundry.documents.collections.Actors.registerSheet("window-system", HeroSheet, { makeDefault: true });
  foundry.documents.collections.Items.registerSheet("window-system", GearSheet, { makeDefault: true });
});

Hooks.on("getSceneControlButtons", (controls) => {
  const onChange = () => ui.notifications.info("<b>Rung</b>");
  controls.tokens.tools.bell = { name: "bell", title: "Bell", icon: "fa-solid fa-bell", button: true, onChange };
});
