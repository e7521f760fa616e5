import { templatePath } from "../../../core/system.ts";
import { ZhitaActorSheet } from "./actor-sheet.ts";

export class ZhitaHeroSheet extends ZhitaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 740, height: 680 } };

  static override PARTS = { body: { template: templatePath("zhita/hero-sheet") } };

  static override TABS = {
    primary: {
      tabs: [{ id: "main" }, { id: "actions" }, { id: "features" }, { id: "gear" }, { id: "notes" }],
      initial: "main",
      labelPrefix: "FK.zhita.heroTab",
    },
  };
}
