const HOMEBREW = "homebrew-";

/** The key of a GM's own item. It owes nothing to the name, so it outlasts renaming and suits any alphabet. */
export function homebrewKey(id: string): string {
  return HOMEBREW + id;
}

/** An item that arrives inside a new actor skips the hook that gives keys, and so may have none. */
export function isHomebrew(key: string): boolean {
  return key === "" || key.startsWith(HOMEBREW);
}
