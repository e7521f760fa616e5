import type { DocumentName } from "../../common/documents/metadata.ts";
import { unsupported } from "../../common/strict.ts";
import { escapeHTML } from "../../common/utils/helpers.ts";
import type { RollLike } from "../game/config.ts";
import { CONFIG } from "../game/globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";

export class TableResult extends ClientDocument {
  static override documentName: DocumentName = "TableResult";
  declare description: string;
  declare range: [number, number];
}

interface Draw {
  roll: RollLike;
  results: TableResult[];
}

export class RollTable extends ClientDocument {
  static override documentName: DocumentName = "RollTable";
  declare readonly results: DocumentCollection<TableResult>;
  declare img: string | null;
  declare description: string;
  declare formula: string | undefined;
  declare replacement: boolean;

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [from, to] }) => from <= total && total <= to);
  }

  /** Only picks; `draw` posts the pick. */
  async roll(options: object = {}): Promise<Draw> {
    if (Object.keys(options).length > 0) unsupported("The options of RollTable#roll");
    const roll = CONFIG.Dice.rolls[0]?.create(this.formula || unsupported("Rolling a table that has no formula"));
    if (!roll) throw new Error("CONFIG.Dice.rolls is empty.");
    await roll.evaluate();
    return { roll, results: this.getResultsForRoll(Number(roll.total)) };
  }

  async draw(options: object = {}): Promise<Draw> {
    if (!this.replacement) unsupported("Drawing without replacement");
    const { roll, results } = await this.roll(options);
    const rows = results.map(({ name, description }) => `<strong>${escapeHTML(name)}</strong>${description}`);
    await roll.toMessage({ flavor: escapeHTML(`${this.name}: ${roll.total}`), content: `<div>${rows.join("")}</div>` });
    return { roll, results };
  }
}
