export const TIERS = ["weak", "average", "strong", "invincible"] as const;
export type Tier = (typeof TIERS)[number];

export interface TierNumbers {
  level: number;
  hp: number;
  ac: number;
  attack: number;
  damage: string;
  saves: number;
}

/** An invincible foe loses none of these unless the GM allows it. */
const INVINCIBLE_POINTS = 200;

/** Attack and armour class do not grow with the party, because the heroes' do not. */
export function tierNumbers(tier: Tier, party: number): TierNumbers {
  return {
    weak: { level: 0, hp: 4, ac: 10, attack: -2, damage: "d4", saves: 0 },
    average: { level: party, hp: 2 + 4 * party, ac: 14, attack: 2, damage: "d8+1", saves: 1 },
    strong: { level: party + 3, hp: 6 + 12 * party, ac: 16, attack: 5, damage: "2d6+3", saves: 3 },
    invincible: { level: 20, hp: INVINCIBLE_POINTS, ac: 20, attack: 10, damage: "4d6", saves: 10 },
  }[tier];
}

export function averageLevel(levels: readonly number[]): number {
  return Math.max(1, Math.floor(levels.reduce((sum, level) => sum + level, 0) / Math.max(1, levels.length)));
}
