export const SYSTEM_ID = "four-kingdoms";
export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** An icon that the build has drawn from the game-icons set. */
export function iconPath(name: string, color?: "clay" | "deep"): string {
  return `systems/${SYSTEM_ID}/icons/${color ? `${name}.${color}` : name}.svg`;
}

export function tokenPath(name: string): string {
  return `systems/${SYSTEM_ID}/tokens/${name}.svg`;
}

export function packName(game: string, subject: string, language: Language): string {
  return `${game}-${subject}-${language}`;
}
