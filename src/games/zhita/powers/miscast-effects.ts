/** The special effects that only miscasts have. */
import { copyOf } from "../../../core/creation/entries.ts";
import { QUANTITY, gain, grant } from "../../../core/rules/changes.ts";
import { say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { markKit } from "../../savage/actions/marks.ts";
import type { Fighter } from "../../savage/actions/neighbours.ts";
import { losingFocus, markedOn } from "../../savage/actions/powers/running-powers.ts";
import type { SpecialEffect } from "../../savage/gifts.ts";
import { PowerModel } from "../../savage/models/power.ts";
import { INCAPACITATION_ACTION, WOUNDS } from "../../savage/rules/conditions.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import { type Mark, markGrant } from "../../savage/rules/marks.ts";
import type { Special } from "../../savage/rules/powers/cast-record.ts";
import { AFFLICTED, HEXED, PULSED } from "../../savage/rules/powers/marks.ts";
import { running } from "../../savage/rules/powers/running.ts";
import { HeroModel } from "../models/hero.ts";
import { ZhitaGearModel } from "../models/items.ts";
import { SupplyModel } from "../models/supply.ts";
import type { Supply } from "../rules/gear.ts";
import { MAX_SIZE, MIN_SIZE } from "../rules/load.ts";
import { HEADS } from "../rules/supplies.ts";
import { MAX_TRANSCENDENCE } from "../rules/transcendence.ts";
import { likeness } from "./likeness.ts";
import { sharersOfCell } from "./miscast.ts";

const OVERLOADS = ["light", "medium", "heavy"];

function marked({ model, party }: Fighter, card: string, marks: Mark[]): Special["changes"] {
  const fresh = marks.filter((mark) => !model.has(mark));
  const kit = markKit(fresh, iconPath("broken-bone"));
  return fresh.map((mark) => markGrant(card, party.uuid, kit, mark));
}

function destroyed(key: string, things: readonly ZhitaGearModel[]): Special {
  const lost = things.filter(({ quantity }) => quantity > 0);
  const number = lost.reduce((sum, { quantity }) => sum + quantity, 0);
  const changes = lost.map(({ parent, quantity }) => gain(parent.uuid, QUANTITY, -quantity));
  return { text: say(`miscast.${key}`, { number }), changes };
}

function supplies(owners: readonly Fighter[], kinds: readonly Supply[]): SupplyModel[] {
  return owners.flatMap(({ model }) => model.owned(SupplyModel)).filter(({ supply }) => kinds.includes(supply));
}

function resized(delta: number): SpecialEffect {
  return ({ party: { uuid } }) => ({
    text: say(delta > 0 ? "miscast.grows" : "miscast.shrinks"),
    changes: [{ ...gain(uuid, "system.size", delta, MAX_SIZE), min: MIN_SIZE }],
  });
}

const blindness: SpecialEffect = (subject, { situation }) => ({
  text: say("savage.mark.blind.name"),
  changes: marked(subject, situation.id, ["one-eye", "blind"]),
});

/** Three turns of growing weight, and then death. */
const petrify: SpecialEffect = ({ model, party: { uuid } }, { situation }) => {
  const source = situation.intent.subject;
  const [curse] = markedOn(model, AFFLICTED).filter((each) => each.holding.source === source);
  const stage = model.holdingsOf(PULSED).filter(({ detail }) => detail === source).length;
  const level = OVERLOADS[stage];
  if (!curse) return null;
  if (!level) return { text: say("miscast.statue"), changes: [holding(uuid, DEAD), ...losingFocus(model)] };
  const { name, img, since } = curse;
  const stiff = running({
    name,
    img,
    since,
    ailment: true,
    modifiers: [{ stat: "overload", value: stage + 1, when: "" }],
  });
  return { text: say(`zhita.load.${level}`), changes: [holding(uuid, HEXED, { detail: JSON.stringify(stiff) })] };
};

export const MISCAST_EFFECTS: Record<string, SpecialEffect> = {
  blindness,
  ownBlindness: (subject, casting) => (casting.situation.intent.options.backfire ? blindness(subject, casting) : null),
  petrify,
  grow: resized(1),
  shrink: resized(-1),
  eggsBurst: (subject) => destroyed("eggsLost", supplies(sharersOfCell(subject), ["egg"])),
  headsWake: (subject) => destroyed("headsLost", supplies([subject], HEADS)),
  clothRots: ({ model }) =>
    destroyed(
      "clothLost",
      model.owned(ZhitaGearModel).filter(({ possession }) => possession.words.includes("cloth")),
    ),

  takeLikeness: ({ party }) => ({
    text: say("miscast.likeness.title"),
    changes: [],
    followUps: [{ kind: likeness.key, actor: party.uuid, targets: [] }],
  }),

  maimedArm(subject, { situation }) {
    const { parent, wounds, woundsBorne } = subject.model.woundKeeper;
    const falls = wounds >= woundsBorne && subject.model.roller.wildCard;
    return {
      text: say("miscast.maimed"),
      changes: [gain(parent.uuid, WOUNDS, 1, woundsBorne + 1), ...marked(subject, situation.id, ["one-arm"])],
      followUps: falls ? [{ kind: INCAPACITATION_ACTION, actor: subject.party.uuid }] : [],
    };
  },

  sharedGift({ party }, { caster, situation }) {
    const lent = caster.party.uuid === party.uuid ? [] : caster.model.owned(PowerModel);
    const changes = lent.map(({ parent, identity: { id } }) =>
      grant(situation.id, party.uuid, id, copyOf(parent, id, { free: true })),
    );
    return { text: say("miscast.gifted", { number: changes.length }), changes };
  },

  transcend: ({ model, party }) =>
    model instanceof HeroModel
      ? { text: say("miscast.transcends"), changes: [gain(party.uuid, "system.transcendence", 1, MAX_TRANSCENDENCE)] }
      : null,
};
