/** A hero's advances know a field of Knowledge, or a power with its own die, by name. So they follow a new name. */
import { updateDocument } from "../../core/platform/casts.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { attempt } from "../../core/platform/notify.ts";
import { textAt } from "../../core/platform/pack-index.ts";
import type { Path, PathOf, Taken } from "./models/career.ts";
import { PowerModel } from "./models/power.ts";
import { FIELD } from "./rules/advances.ts";
import { POWER_SKILL } from "./rules/feature.ts";

const ADVANCES = "system.advances";

/** Null if no advance has any of these keys. */
function advancesWith({ hero: { advances } }: Path, renamed: ReadonlyMap<string, string>): Taken[] | null {
  if (!advances.some(({ keys }) => keys.some((key) => renamed.has(key)))) return null;
  return advances.map((each) => ({ ...each, keys: each.keys.map((key) => renamed.get(key) ?? key) }));
}

function renamedFields({ hero }: Path, rows: readonly unknown[]): Map<string, string> {
  const names = new Map(rows.map((row) => [textAt({ row }, "row.id"), textAt({ row }, "row.name").trim()]));
  return new Map(
    hero.customSkills.flatMap(({ id, name }) => {
      const next = (id ? names.get(id) : undefined) ?? name;
      return next === name ? [] : [[FIELD + name, FIELD + next]];
    }),
  );
}

/** Called from a chapter's `start`. */
export function followRenames(pathOf: PathOf): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  Hooks.on("preUpdateActor", (actor, changed) => {
    const rows = getProperty(changed, "system.customSkills");
    if (!Array.isArray(rows) || hasProperty(changed, ADVANCES)) return;
    const path = pathOf(actor);
    const advances = path && advancesWith(path, renamedFields(path, rows));
    if (advances) setProperty(changed, ADVANCES, advances);
  });
  Hooks.on("preUpdateItem", (item, changed) => {
    const name = changed.name?.trim();
    if (!item.actor || !name || name === item.name || !modelOf(item, PowerModel)) return;
    const path = pathOf(item.actor);
    const advances = path && advancesWith(path, new Map([[POWER_SKILL + item.name, POWER_SKILL + name]]));
    if (advances) attempt(() => updateDocument(path.hero.parent, { [ADVANCES]: advances }));
  });
}
