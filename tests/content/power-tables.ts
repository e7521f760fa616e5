/**
 * Every form of every power, as the book prints it: `variant cost`, and what it leaves on a target who fails to resist
 * a raise. A result is the damage dice, or the conditions on the target and, after `/`, on the caster.
 */
const CONC = "concentrating";

export const POWERS = {
  burden: [["", 2, `burdened/${CONC}`]],
  breeze: [
    ["", 6, "/fairWind"],
    ["rain", 6, "/raining"],
    ["storm", 6, "/storming"],
  ],
  sledge: [["", 1, `/${CONC} wielding`]],
  armor: [
    ["", 2, `armored/${CONC}`],
    ["forget", 3, "armored/"],
    ["ranged", 3, `armored/${CONC}`],
  ],
  breath: [
    ["", 0, `/breathing ${CONC}`],
    ["forget", 1, "/breathing"],
    ["friendly", 1, `breathing/${CONC}`],
    ["ranged", 2, `breathing/${CONC}`],
  ],
  illusion: [
    ["", 2, `/${CONC} wielding`],
    ["voiced", 3, `/${CONC} wielding`],
    ["large", 4, `/${CONC} wielding`],
    ["play", 6, `/${CONC} wielding`],
  ],
  healing: [
    ["", 2, "heals"],
    ["succor", 2, "says No longer Shaken"],
    ["purge", 2, "says purged"],
    ["greater", 5, "heals"],
    ["injury", 8, "says Healed"],
  ],
  mask: [
    ["", 2, `masked/${CONC}`],
    ["forget", 1, "masked/"],
    ["ranged", 3, `masked/${CONC}`],
    ["greater", 5, `masked/${CONC}`],
  ],
  "night-vision": [
    ["", 0, `/${CONC} darkSighted`],
    ["infravision", 1, `/${CONC} darkSighted`],
    ["friendly", 1, `darkSighted/${CONC}`],
  ],
  stun: [
    ["", 2, "shaken/"],
    ["lesser", 1, "dazed/"],
    ["greater", 5, "shaken/"],
  ],
  blind: [
    ["", 4, "dazed shaken/"],
    ["ranged", 6, "dazed shaken/"],
  ],
  "spider-legs": [
    ["", 1, `/${CONC} wallWalking`],
    ["friendly", 2, `wallWalking/${CONC}`],
  ],
  burst: [
    ["", 2, "2d10"],
    ["wave", 2, "prone/"],
    ["torch", 1, `/${CONC} lit`],
  ],
  void: [["", 0, `/${CONC} voided`]],
  entangle: [
    ["", 2, "entangled/"],
    ["fertility", 3, "says feed 6 people"],
    ["area", 4, "entangled/"],
    ["thicket", 5, `/${CONC} wielding`],
  ],
  meld: [
    ["", 3, `/${CONC} melded`],
    ["stone", 3, `/${CONC} melded`],
    ["shadow", 3, `/${CONC} melded`],
  ],
  confusion: [["", 1, "shaken/"]],
  smite: [
    ["", 2, `/${CONC} smiting`],
    ["friendly", 3, `smiting/${CONC}`],
  ],
  slumber: [
    ["", 2, "asleep/"],
    ["deep", 4, `asleep hexed/${CONC}`],
    ["greater", 6, `asleep hexed/${CONC}`],
  ],
  // A raise adds a d6 to a shot.
  bolt: [
    ["", 1, "3d6"],
    ["hail", 3, "3d6"],
    ["mighty", 2, "4d6"],
    ["greater", 3, "5d6"],
  ],
  conjure: [
    ["", 2, "makes 1"],
    ["double", 4, "makes 2"],
    ["arrows", 0, "makes 1"],
    ["wall", 1, `/${CONC} wielding`],
  ],
  telepathy: [
    ["", 1, `linked/${CONC}`],
    ["read", 2, "says one true answer"],
    ["far", 6, "says join the talk"],
  ],
  "boost-trait": [
    ["", 2, `boosted/${CONC}`],
    ["mass", 3, `boosted/${CONC}`],
  ],
  speed: [["", 1, `hastened/${CONC}`]],
  fear: [["", 2, "panicked shaken/"]],
  deflection: [["", 2, `deflecting/${CONC}`]],
  blast: [
    ["", 2, "2d6"],
    ["mighty", 4, "3d6"],
    ["large", 4, "2d6"],
    ["greater", 6, "3d6"],
  ],
  suggestion: [
    ["", 3, "controlled/"],
    ["catatonia", 4, "senseless/"],
    ["conviction", 4, "controlled/"],
    ["puppet", 4, `controlled/${CONC}`],
  ],
  "raise-zhit": [["", 4, "/wielding"]],
  slow: [
    ["", 2, `slowed/${CONC}`],
    ["mass", 3, `slowed/${CONC}`],
  ],
  farsight: [
    ["", 2, `farsighted/${CONC}`],
    ["forget", 3, "farsighted/"],
    ["ranged", 3, `farsighted/${CONC}`],
  ],
  invisibility: [
    ["", 4, `/${CONC} unseen`],
    ["friendly", 6, `unseen/${CONC}`],
    ["ranged", 5, `unseen/${CONC}`],
  ],
  foresight: [["", 4, `foreseen/${CONC}`]],
  quickness: [["", 4, `quickened/${CONC}`]],
  "damage-field": [["", 4, `damageField/${CONC}`]],
  dispel: [["", 2, "says Not Nanotechnology"]],
  whirlwind: [
    ["", 2, "prone/"],
    ["greater", 4, "prone/"],
  ],
  pillar: [
    ["", 2, "2d4"],
    ["mighty", 4, "3d4"],
    ["wide", 4, "2d4"],
    ["greater", 6, "3d4"],
    ["wall", 1, `/${CONC} wielding`],
  ],
  telekinesis: [
    ["", 5, `lifted/${CONC} wielding`],
    ["lesser", 0, `/${CONC} wielding`],
  ],
} as const;
