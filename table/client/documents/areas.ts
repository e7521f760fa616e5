import type { DocumentName } from "../../common/documents/metadata.ts";
import type { Data } from "../../common/utils/objects.ts";
import { ClientDocument } from "./client-document.ts";

export class MeasuredTemplateDocument extends ClientDocument {
  static override documentName: DocumentName = "MeasuredTemplate";
  declare t: "circle" | "cone" | "ray";
  declare x: number;
  declare y: number;
  declare distance: number;
  declare direction: number;
  declare angle: number;
  declare width: number;
  declare hidden: boolean;
}

export class RegionDocument extends ClientDocument {
  static override documentName: DocumentName = "Region";
  declare shapes: Data[];
  declare visibility: number;
}
