import { form } from "../../src/games/savage/rules/powers/power.ts";
import { party, record, trait, victim } from "./support.ts";

export const recipient = (rest = {}) => ({
  resist: null,
  immune: null,
  victim: victim(),
  ward: [],
  focus: [],
  forgotten: false,
  flies: false,
  chosen: "",
  patient: { uuid: "foe", mendable: 0, rising: [] },
  specials: {},
  footprint: null,
  attack: null,
  ...rest,
});

/** A Wild Card's d8 casts at "foe", an Extra who resists with a d6. */
export function cast(power, dice, { foe = {}, chosen = [], ...rest } = {}) {
  const resist = power.resist ? { roll: trait({ sides: 6, wild: false }), asks: false } : null;
  const check = {
    name: "Power",
    img: "",
    form: form(power),
    caster: "hero",
    trait: "magic",
    cover: 0,
    now: 100,
    round: 0,
    risk: "both",
    spoils: true,
    mishap: [{ kind: "table", actor: "hero" }],
    price: "",
    uses: [],
    area: null,
    roll: trait(),
    difficulty: 4,
    canPay: false,
    self: recipient(),
    weapon: null,
    ...rest,
  };
  const targets = [{ party: party("foe"), defence: recipient({ resist, ...foe }), warnings: [] }];
  return record(check, { dice, chosen, targets });
}
