const figure = (usual: number, max: number, min = 0): { usual: number; min: number; max: number } => {
  return { usual, min, max };
};

/** The numbers that the book leaves open. */
export const HOUSE_NUMBERS = {
  difficultyStep: figure(10, 20, 1),
  shiftLimit: figure(30, 99),
  passionUses: figure(1, 9),
  fearMinimum: figure(0, 50),
  therapyMarks: figure(1, 10, 1),
  initiativeGap: figure(5, 50, 1),
  surpriseTicks: figure(3, 20),
  quickTicks: figure(1, 20, 1),
  shortTicks: figure(3, 20, 1),
  longTicks: figure(5, 20, 1),
  fumbleTicks: figure(3, 20),
  aimBonus: figure(10, 50),
  guardBonus: figure(10, 50),
  coverBonus: figure(10, 50),
  criticalDamage: figure(30, 99),
  staminaPerHealth: figure(10, 50, 1),
  powerPerEnergy: figure(5, 50, 1),
  giftCost: figure(1, 10),
  startingPower: figure(10, 50, 10),
  artPoints: figure(30, 200),
  attributePoints1: figure(30, 90),
  attributePoints2: figure(20, 90),
  attributePoints3: figure(10, 90),
  abilityPoints1: figure(130, 300),
  abilityPoints2: figure(90, 300),
  abilityPoints3: figure(50, 300),
  abilityCap: figure(30, 50, 5),
  meritPoints: figure(70, 300),
  freebies: figure(30, 200),
  flawFreebies: figure(14, 100),
  attributeFreebies: figure(5, 30, 1),
  abilityFreebies: figure(2, 30, 1),
  meritFreebies: figure(1, 30, 1),
  artFreebies: figure(7, 30, 1),
  powerFreebies: figure(10, 30, 1),
  willpowerFreebies: figure(4, 30, 1),
  episodeExperience: figure(4, 30),
  attributeExperience: figure(5, 30, 1),
  abilityExperience: figure(3, 30, 1),
  backgroundExperience: figure(2, 30, 1),
  artExperience: figure(7, 30, 1),
  powerExperience: figure(8, 30, 1),
  featExperience: figure(50, 200, 1),
};

export const HOUSE_SWITCHES = {
  supernatural: false,
  criticals: true,
  matched: true,
  numbSociopaths: true,
  firstAidOnce: true,
};

export type HouseNumber = keyof typeof HOUSE_NUMBERS;
export type HouseSwitch = keyof typeof HOUSE_SWITCHES;

/** The house rules as a world has set them. */
export interface House {
  number(key: HouseNumber): number;
  isOn(key: HouseSwitch): boolean;
}
