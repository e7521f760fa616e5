import type { DocumentName } from "../../common/documents/metadata.ts";
import { dataOf, textOf } from "../../common/utils/objects.ts";
import { game } from "../game/globals.ts";
import { type BaseGrid, createGrid } from "../game/grid.ts";
import { page } from "../game/page.ts";
import type { MeasuredTemplateDocument, RegionDocument } from "./areas.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { TokenDocument } from "./token.ts";

export interface SceneDimensions {
  /** The whole canvas, padding included. */
  width: number;
  height: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
  size: number;
  distance: number;
  distancePixels: number;
}

export class Scene extends ClientDocument {
  static override documentName: DocumentName = "Scene";
  declare readonly tokens: DocumentCollection<TokenDocument>;
  declare readonly templates: DocumentCollection<MeasuredTemplateDocument>;
  declare readonly regions: DocumentCollection<RegionDocument>;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: BaseGrid;
  declare dimensions: SceneDimensions;

  override prepareBaseData(): void {
    const { type, size, distance, units } = dataOf(this._source.grid);
    const diagonals = Number(game.settings.get("core", "gridDiagonals"));
    this.grid = createGrid({
      type: Number(type),
      size: Number(size),
      distance: Number(distance),
      units: textOf(units),
      diagonals,
    });
    this.dimensions = this.getDimensions();
  }

  getDimensions(): SceneDimensions {
    const { size, distance } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const whole = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    return {
      ...whole,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      size,
      distance,
      distancePixels: size / distance,
    };
  }

  get isView(): boolean {
    return page.viewedScene() === this;
  }

  async view(): Promise<this> {
    page.viewScene(this);
    return this;
  }

  /** The server then turns the other scenes off. */
  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }
}
