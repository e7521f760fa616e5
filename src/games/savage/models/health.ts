import {
  type MaybeNumberOf,
  type NumberOf,
  type TextOf,
  group,
  list,
  optional,
  plainText,
  whole,
} from "../../../core/models/fields.ts";
import { MAX_FATIGUE, MAX_WOUNDS } from "../rules/conditions.ts";

import fields = foundry.data.fields;

type StampFields = { woundedAt: MaybeNumberOf; woundings: NumberOf };
type HealthFields = StampFields &
  Record<"fatigue" | "unmendable", NumberOf> & {
    earlier: fields.ArrayField<fields.SchemaField<StampFields & { card: TextOf }>>;
  };

function stampFields(): StampFields {
  return {
    /** The world's time at its last wound. */
    woundedAt: optional(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, false),
    /** How many times it has been wounded. The clock stands still in a fight, so this tells fresh wounds from old. */
    woundings: whole(0, 0, Number.MAX_SAFE_INTEGER),
  };
}

/** What is kept of a body's state besides its wounds, under `system.health`. */
export function healthFields(): HealthFields {
  return {
    fatigue: whole(0, 0, MAX_FATIGUE),
    /** How many of its wounds the Healing skill cannot mend. */
    unmendable: whole(0, 0, MAX_WOUNDS),
    ...stampFields(),
    /** What each card's wounding replaced, for its undo. */
    earlier: list(group({ ...stampFields(), card: plainText() })),
  };
}
