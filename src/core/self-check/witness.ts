/** What every client does for a check that a GM runs elsewhere. */
import { CLOCK_QUERY, isStaged } from "./marks.ts";

declare global {
  namespace CONFIG {
    interface Queries {
      [CLOCK_QUERY]: (data: object) => Promise<number>;
    }
  }
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | null, context: { blind: boolean }) => void;
    }
  }
}

export function witnessSelfChecks(): void {
  let heard = 0;
  Hooks.on("updateWorldTime", () => void (heard += 1));
  CONFIG.queries[CLOCK_QUERY] = () => Promise.resolve(heard);

  // The module can be set to show others the dice of a whisper.
  Hooks.on("diceSoNiceRollStart", (id, context) => {
    const message = game.messages.get(id ?? "");
    if (message && isStaged(message) && !message.isAuthor) context.blind = true;
  });
}
