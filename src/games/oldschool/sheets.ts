import { GameActorSheet, tabsOf } from "../../core/apps/actor-sheet.ts";
import { GameItemSheet } from "../../core/apps/item-sheet.ts";
import { lookOf } from "../../core/games.ts";
import { templatePath } from "../../core/system.ts";

export class OldSchoolHeroSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("oldschool"), position: { width: 720, height: 700 } };
  static override PARTS = { body: { template: templatePath("oldschool/hero-sheet") } };
  static override TABS = {
    primary: { ...tabsOf("main", "feats", "magic", "gear", "notes"), labelPrefix: "FK.oldschool.tab" },
  };
}

export class OldSchoolCreatureSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("oldschool"), position: { width: 620, height: 620 } };
  static override PARTS = { body: { template: templatePath("oldschool/creature-sheet") } };
  static override TABS = { primary: { ...tabsOf("main", "gear", "notes"), labelPrefix: "FK.oldschool.tab" } };
}

export class OldSchoolItemSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("oldschool") };
}
