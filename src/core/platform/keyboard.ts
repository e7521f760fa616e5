/**
 * Foundry leaves keys alone only in a field or on a form's button. Anywhere else Tab picks the next token and Space
 * pauses the game, so the system's windows and cards keep those two from it.
 */
export function keepKeysInWindows(): void {
  // After a click with the mouse, Space should still pause the game and not press the button again.
  let reachedByKeys: EventTarget | null = null;
  document.addEventListener("focusin", ({ target }) => {
    reachedByKeys = target instanceof Element && target.matches(":focus-visible") ? target : null;
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const ours = key === "Tab" || (key === " " && target === reachedByKeys);
    if (ours && target instanceof Element && target.closest(".fk")) event.stopPropagation();
  });
}
