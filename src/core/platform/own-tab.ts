/** Every tab of a user has the same user id, so what must follow a change once goes by the tab that asked for it. */
import { SYSTEM_ID } from "../system.ts";

export const TAB_ID = foundry.utils.randomID();

const STAMP = `${SYSTEM_ID}-tab`;

/** Only the tab that asks sees a `pre` hook, and what it adds to the options reaches every client. */
export function stampOwnChanges(): void {
  Hooks.on("preUpdateActor", (_actor, _changed, options) => void foundry.utils.setProperty(options, STAMP, TAB_ID));
  Hooks.on("preCreateItem", (_item, _data, options) => void foundry.utils.setProperty(options, STAMP, TAB_ID));
}

/** For the hooks `updateActor` and `createItem`. A change with no stamp goes by its user. */
export function isOwnChange(options: object, userId: string): boolean {
  return userId === game.user.id && (foundry.utils.getProperty(options, STAMP) ?? TAB_ID) === TAB_ID;
}
