import { type Phrase, Refusal, say } from "../rules/phrase.ts";
import { text } from "./text.ts";

/** Notifications render markup, and phrases carry names that users typed. */
export function notify(level: "info" | "warn" | "error", phrase: Phrase): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text(phrase)), { console: false });
}

/** A refusal is the user's business; anything else is a fault of ours, and goes to the console too. */
export function reasonFor(error: unknown): Phrase {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return say("refusal.fault", { message: error instanceof Error ? error.message : String(error) });
}

export function report(error: unknown): void {
  notify(error instanceof Refusal ? "warn" : "error", reasonFor(error));
}

/** For a failure that leaves the system unusable until the page is reloaded. */
export function reportLastingly(error: unknown): void {
  ui.notifications?.error(foundry.utils.escapeHTML(text(reasonFor(error))), { permanent: true, console: false });
}

/** Runs work that no caller waits for, such as a click's, and tells the user if it fails. */
export function attempt(work: () => unknown): void {
  const run = async (): Promise<void> => {
    await work();
  };
  run().catch(report);
}
