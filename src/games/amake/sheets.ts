import { GameActorSheet, tabsOf } from "../../core/apps/actor-sheet.ts";
import { GameItemSheet } from "../../core/apps/item-sheet.ts";
import { lookOf } from "../../core/games.ts";
import { templatePath } from "../../core/system.ts";

export class AmakeActorSheet extends GameActorSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("amake"), position: { width: 920, height: 680, left: 130 } };
  static override PARTS = { body: { template: templatePath("amake/actor-sheet") } };
  static override TABS = {
    primary: { ...tabsOf("main", "mind", "merits", "powers", "gear", "notes"), labelPrefix: "FK.amake.tab" },
  };
}

export class AmakeItemSheet extends GameItemSheet {
  static override DEFAULT_OPTIONS = { classes: lookOf("amake") };
}
