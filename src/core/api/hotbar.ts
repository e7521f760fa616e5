/** Dragging a trait, a weapon or a power from a sheet to the hotbar. */
import { closest } from "../apps/morph.ts";
import { activeGame, gameParts } from "../games.ts";
import { worldDocument } from "../platform/lookup.ts";
import { attempt } from "../platform/notify.ts";

const DRAG_TYPE = "FourKingdomsRoll";

function draggableAt({ target }: Event): HTMLElement | null {
  const button = closest(target, "button[data-kind][data-subject]");
  const [kinds, kind = ""] = [gameParts("commands")[0]?.kinds, button?.dataset.kind];
  return kinds && (kind === kinds.rollTrait || kinds.useItem.includes(kind)) ? button : null;
}

/** A button becomes draggable as it is pressed, which costs a redraw nothing and needs no template to know of it. */
export function letRollsBeDragged(root: HTMLElement, actor: () => Actor): void {
  root.addEventListener("pointerdown", (event) => draggableAt(event)?.setAttribute("draggable", "true"));
  const onDragStart = (event: DragEvent): void => {
    const button = draggableAt(event);
    if (!button) return;
    const { kind, subject, mode } = button.dataset;
    const roll = { actor: actor().uuid, kind, subject, mode };
    // Anywhere but on the hotbar, an item's button drops as the item does.
    const item = actor().items.get(subject ?? "");
    const data = item ? { type: "Item", uuid: item.uuid } : { type: DRAG_TYPE };
    event.dataTransfer?.setData("text/plain", JSON.stringify({ ...data, [DRAG_TYPE]: roll }));
    event.stopPropagation();
  };
  root.addEventListener("dragstart", onDragStart, { capture: true });
}

export function makeMacrosOnDrop(): void {
  // Foundry makes a macro of its own unless this gives false at once.
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const textAt = (path: string): string | undefined => {
      const value = foundry.utils.getProperty(data, path);
      return typeof value === "string" ? value : undefined;
    };
    const item = worldDocument(textAt("uuid") ?? "");
    // The shared gear, and actors of other games, use nothing.
    const owned = item instanceof Item && item.actor && item.actor.type in (activeGame()?.actors ?? {}) ? item : null;
    const actor = textAt(`${DRAG_TYPE}.actor`) ?? owned?.actor?.uuid;
    if (!actor) return true;
    const [kind, subject = owned?.id ?? "", mode] = ["kind", "subject", "mode"].map((key) =>
      textAt(`${DRAG_TYPE}.${key}`),
    );
    attempt(async () => (await import("./macros.ts")).putOnHotbar({ actor, kind, subject, mode }, slot));
    return false;
  });
}
