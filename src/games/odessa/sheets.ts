import { GameActorSheet, tabsOf } from "../../core/apps/actor-sheet.ts";
import { GameItemSheet } from "../../core/apps/item-sheet.ts";
import { lookOf } from "../../core/games.ts";
import { templatePath } from "../../core/system.ts";

export class OdessaHeroSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("odessa"), position: { width: 780, height: 700 } };
  static override PARTS = { body: { template: templatePath("odessa/hero-sheet") } };
  static override TABS = {
    primary: { ...tabsOf("main", "actions", "features", "gear", "notes"), labelPrefix: "FK.odessa.tab" },
  };
}

export class OdessaCreatureSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("odessa"), position: { width: 680, height: 680 } };
  static override PARTS = { body: { template: templatePath("odessa/creature-sheet") } };
  static override TABS = { primary: { ...tabsOf("main", "actions", "gear", "notes"), labelPrefix: "FK.odessa.tab" } };
}

export class OdessaVehicleSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("odessa"), position: { width: 600, height: 520 } };
  static override PARTS = { body: { template: templatePath("odessa/vehicle-sheet") } };
  static override TABS = { primary: { ...tabsOf("main", "gear"), labelPrefix: "FK.odessa.tab" } };
}

export class OdessaItemSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("odessa") };
}

export class OdessaFeatureSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("odessa"), position: { width: 580 } };
}

export class OdessaPowerSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("odessa"), position: { width: 620 } };
}
