/** What every client does for a check that a GM runs elsewhere. */
import { isStaged } from "./marks.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | null, context: { blind: boolean }) => void;
    }
  }
}

export function witnessSelfChecks(): void {
  // The module can be set to show others the dice of a whisper.
  Hooks.on("diceSoNiceRollStart", (id, context) => {
    const message = game.messages.get(id ?? "");
    if (message && isStaged(message) && !message.isAuthor) context.blind = true;
  });
}
