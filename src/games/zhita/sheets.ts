import { GameActorSheet, tabsOf } from "../../core/apps/actor-sheet.ts";
import { GameItemSheet } from "../../core/apps/item-sheet.ts";
import { lookOf } from "../../core/games.ts";
import { templatePath } from "../../core/system.ts";

export class ZhitaHeroSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita"), position: { width: 740, height: 680 } };
  static override PARTS = { body: { template: templatePath("zhita/hero-sheet") } };
  static override TABS = {
    primary: { ...tabsOf("main", "actions", "features", "gear", "notes"), labelPrefix: "FK.zhita.heroTab" },
  };
}

export class ZhitaCreatureSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita"), position: { width: 660, height: 700 } };
  static override PARTS = { body: { template: templatePath("zhita/creature-sheet") } };
  static override TABS = {
    primary: { ...tabsOf("main", "actions", "gear", "notes"), labelPrefix: "FK.zhita.creatureTab" },
  };
}

export class ZhitaItemSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita") };
}

export class ZhitaFeatureSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita"), position: { width: 580 } };
}

export class ZhitaPowerSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("zhita"), position: { width: 620 } };
}
