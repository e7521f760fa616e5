import { type NumberOf, whole } from "../../../core/models/fields.ts";
import { MAX_FATIGUE, MAX_WOUNDS } from "../rules/conditions.ts";

/** What is kept of a body's state besides its wounds, under `system.health`. */
export function healthFields(): { fatigue: NumberOf; unmendable: NumberOf } {
  return {
    fatigue: whole(0, 0, MAX_FATIGUE),
    /** How many of its wounds the Healing skill cannot mend. */
    unmendable: whole(0, 0, MAX_WOUNDS),
  };
}
