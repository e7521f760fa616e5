import { closest } from "../apps/morph.ts";
import { untilPlaying } from "../loading.ts";
import { attempt } from "../platform/notify.ts";
import { SYSTEM_ID } from "../system.ts";

/** The lengths are bounded, so that text full of open brackets is read in linear time. */
const LINK = /@(Check|Damage|Condition)\[([^[\]]{0,300})\](?:\{([^{}]{1,300})\})?/gi;

async function textLinks(): Promise<typeof import("./text-links.ts")> {
  await untilPlaying();
  return import("./text-links.ts");
}

function onPress(event: MouseEvent | KeyboardEvent): void {
  const { fkVerb, fkBody = "" } = closest(event.target, "[data-fk-verb]")?.dataset ?? {};
  // A held key or a double click would deal the damage twice.
  const once = "key" in event ? (event.key === "Enter" || event.key === " ") && !event.repeat : event.detail <= 1;
  if (!fkVerb || !once) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(async () => (await textLinks()).followLink(fkVerb, fkBody, event.shiftKey));
}

/** Makes `@Check`, `@Damage` and `@Condition` clickable wherever Foundry shows rich text. */
export function registerTextLinks(): void {
  // Foundry calls `onRender` only for an enricher with an `id`, which the v13 types leave out.
  const config = {
    id: `${SYSTEM_ID}.link`,
    pattern: LINK,
    // With no script a link stays as it was typed, and the rest of its page is still drawn.
    enricher: async ([, verb = "", body = "", label]: RegExpMatchArray): Promise<HTMLElement | null> =>
      (await textLinks().catch(() => null))?.drawLink(verb, body, label) ?? null,
    onRender(element: HTMLElement): void {
      element.addEventListener("click", onPress);
      element.addEventListener("keydown", onPress);
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
