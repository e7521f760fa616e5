import { generation } from "../strict.ts";
import type { Data } from "../utils/objects.ts";
import { ArrayField, type DataSchema, SchemaField } from "./container-fields.ts";
import { DataModel } from "./model.ts";
import { AnyField, NumberField, StringField } from "./value-fields.ts";

export type Permitted = Promise<boolean | void>;

/** Members of Foundry's data models that the table's lack, and that a system must not take for its own. */
const RESERVED = ["invalid", "validationFailures", "modelProvider", "getFieldForProperty"];

/** The `system` of a document. Its life-cycle methods are empty, for a game system to override. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    const schema = super.schema;
    if (schema.name === "system") return schema;
    const taken = RESERVED.find((key) => schema.has(key) || key in this.prototype);
    const clash = taken ?? schema.entries().find(([key]) => key in TypeDataModel.prototype || key === "parent")?.[0];
    if (clash) throw new Error(`${this.name} uses the name "${clash}", which belongs to Foundry's DataModel.`);
    schema.name = "system";
    return schema;
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: object): Permitted {}

  async _preUpdate(_changes: Data, _options: Data, _user: object): Permitted {}

  async _preDelete(_options: Data, _user: object): Permitted {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}

/** Where v14 keeps an effect's changes. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): DataSchema {
    const change = new SchemaField({
      key: new StringField({ required: true }),
      type: new StringField({ required: true, blank: false, initial: "add" }),
      value: new AnyField({ required: true, initial: "" }),
      phase: new StringField({ required: true, blank: false, initial: "initial" }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}

/** The model for a subtype that has `registered` as its own, if any. */
export function effectiveModel(documentName: string, registered?: typeof DataModel): typeof DataModel | undefined {
  if (documentName !== "ActiveEffect" || generation() < 14) return registered;
  if (!registered || registered.schema.has("changes")) return registered ?? ActiveEffectTypeDataModel;
  throw new Error(`${registered.name} must extend foundry.data.ActiveEffectTypeDataModel and keep its schema.`);
}
