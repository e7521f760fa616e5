import { type Grant, grant } from "../../../core/rules/changes.ts";

/** A stat, its change, and whether that needs the situation which the mark's texts name. */
export type Effect = [stat: string, value: number, situational?: true];

export const BLIND_IN_COMPANY = ["intimidation", "persuasion", "streetwise", "taunt"].map((skill): Effect => [
  `trait.${skill}`,
  -2,
]);

/** What injuries and frights leave on a character. Those that are hindrances too share the hindrance's key. */
export const MARKS = {
  groin: [],
  "one-arm": [["rolls", -4, true]],
  "broken-body": [["step.agility", -1]],
  "battered-body": [["step.vigor", -1]],
  "torn-body": [["step.strength", -1]],
  lame: [
    ["pace", -2],
    ["run", -2],
  ],
  // It comes on top of Lame, as Blind does on top of One Eye, so each adds only the difference. Runs take the worst.
  "one-leg": [
    ["pace", -2],
    ["run", -6],
    ["trait.climbing", -2],
    ["trait.fighting", -2],
    ["trait.swimming", -2],
  ],
  ugly: [["charisma", -2]],
  "one-eye": [
    ["rangedAttack", -2],
    ["charisma", -1],
    ["trait.notice", -2, true],
  ],
  blind: [["meleeAttack", -6], ["rangedAttack", -4], ["rolls", -6, true], ...BLIND_IN_COMPANY],
  concussed: [["step.smarts", -1]],
  "phobia-minor": [["rolls", -2, true]],
  "phobia-major": [["rolls", -4, true]],
  "mark-of-fear": [["charisma", -1]],
} satisfies Record<string, Effect[]>;

export type Mark = keyof typeof MARKS;

export function isSituational(mark: Mark): boolean {
  const effects: Effect[] = MARKS[mark];
  return effects.some(([, , situational]) => situational);
}

/** What a card needs to make marks as items. The texts are in one language, as an item's are. */
export interface MarkKit {
  /** The game's item subtype for features. */
  type: string;
  img: string;
  /** Where the game's numbers differ from the base game's. */
  effects?: Partial<Record<Mark, Effect[]>>;
  texts: Partial<Record<Mark, { name: string; effect: string; when: string }>>;
}

/** `lasts` says in the item's name how long it stays. */
export function markGrant(card: string, actor: string, kit: MarkKit, mark: Mark, lasts = ""): Grant {
  const { name = mark, effect = "", when = "" } = kit.texts[mark] ?? {};
  const effects: Effect[] = kit.effects?.[mark] ?? MARKS[mark];
  const modifiers = effects.map(([stat, value, situational]) => ({ stat, value, when: situational ? when : "" }));
  return grant(card, actor, `${mark}:${lasts}`, {
    type: kit.type,
    name: lasts ? `${name} (${lasts})` : name,
    img: kit.img,
    system: { key: mark, kind: "injury", origin: "base", description: `<p>${effect}</p>`, modifiers },
  });
}
