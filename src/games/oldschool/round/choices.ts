import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { netModifier } from "../../../core/rules/modifiers.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { writeFormula } from "../../../core/rules/typed.ts";
import { type Armed, armouryOf, unreadiness } from "../actions/arms.ts";
import { blowsOf } from "../actions/attack.ts";
import { spellUnderWay } from "../actions/cast.ts";
import { CHORE_DEEDS } from "../actions/chores.ts";
import type { Fighter } from "../actions/fighters.ts";
import { SundryModel } from "../models/items.ts";
import type { SpellModel } from "../models/spell.ts";
import { type Blow, nameOf } from "../rules/blow.ts";
import { RESTRAINED } from "../rules/conditions.ts";
import { modesOf, pairIn } from "../rules/loadout.ts";
import { CHORES, type Plan, STUNTS, planOf, planText } from "../rules/round.ts";
import { bearingsFrom } from "./movement.ts";

export const GROUPS = ["attack", "cast", "move", "stunt", "other"] as const;

/** Something that a fighter could declare. */
export interface Choice {
  /** The same for the same action of like creatures, so that a mob can be given one order. */
  id: string;
  group: (typeof GROUPS)[number];
  plan: Plan;
  label: Phrase;
  img: string | null;
  detail: string;
  /** Whom it is aimed at: a foe, anybody, anybody or nobody, or nobody. */
  aim: "foe" | "anyone" | "optional" | "none";
  reasons: Phrase[];
}

function choice(id: string, group: Choice["group"], plan: Plan, name: Phrase, rest: Partial<Choice> = {}): Choice {
  return {
    id,
    group,
    plan,
    label: planText({ ...plan, name, targetName: "" }),
    img: null,
    detail: "",
    aim: "none",
    reasons: [],
    ...rest,
  };
}

/** As in `+3 · d8+2`. */
export function blowText({ modifiers, dice }: Blow): string {
  const net = (scope: string): number => netModifier(modifiers.filter((each) => each.scope === scope));
  return `${signed(net("roll"))} · ${writeFormula({ dice, bonus: net("damage") })}`;
}

function attackChoices(doer: Fighter, armed: Armed): Choice[] {
  const { arms, img } = armed;
  const problem = unreadiness(doer.model, armed);
  if (problem === "stowed")
    return [choice(`draw.${arms.kind}`, "other", planOf("draw", { subject: arms.id }), arms.name)];
  const pair = pairIn(doer.model.loadout, arms.id);
  return [...modesOf(arms), ...(pair ? ["both"] : [])].map((mode) => {
    const plan = planOf("attack", { subject: arms.id, options: [{ key: "mode", value: mode }] });
    const blows = blowsOf(doer, arms.id, mode);
    const name = nameOf(blows);
    return choice(`attack.${arms.kind}.${mode}`, "attack", plan, name, {
      ...(mode !== "thrown" && { label: name }),
      img,
      detail: blows.map(blowText).join(" / "),
      aim: "foe",
      reasons: problem ? [say(`oldschool.unready.${problem}`)] : [],
    });
  });
}

function spellChoice(doer: Fighter, spell: SpellModel): Choice {
  const { id, name } = spell.identity;
  const underWay = spellUnderWay(doer);
  return choice(`cast.${spell.key || id}`, "cast", planOf("cast", { subject: id }), name, {
    label: name,
    img: spell.parent.img,
    detail: spell.rounds > 1 ? `${(underWay?.item === id ? underWay.done : 0) + 1}/${spell.rounds}` : "",
    aim: spell.aim === "nobody" ? "none" : spell.aim === "target" ? "foe" : "anyone",
    reasons: reasonIf(
      !doer.model.mayCast(spell),
      say("oldschool.feats.needs", { name: say("oldschool.skill.arcaneLore") }),
    ),
  });
}

function moveChoices({ token, model }: Fighter): Choice[] {
  const reasons = reasonIf(model.has(RESTRAINED), say("condition.osRestrained"));
  return ["toward", "away", ...bearingsFrom(token)].map((subject, index) =>
    choice(`move.${subject}`, "move", planOf("move", { subject }), "", {
      label: say(`oldschool.wayButton.${subject}`),
      aim: index < 2 ? "foe" : "none",
      reasons,
    }),
  );
}

function otherChoices({ model }: Fighter): Choice[] {
  const usable = model
    .owned(SundryModel)
    .filter(({ use, quantity }) => quantity > 0 && (use === "firstAid" || use === "poison"));
  const chores = CHORES.filter((key) => key === "bandage" || CHORE_DEEDS[key](model));
  return [
    ...usable.map(({ identity: { id, name }, use }) =>
      choice(`use.${use}`, "other", planOf("use", { subject: id }), name, {
        aim: use === "firstAid" ? "anyone" : "none",
      }),
    ),
    ...chores.map((subject) =>
      choice(`chore.${subject}`, "other", planOf("chore", { subject }), "", {
        aim: subject === "bandage" ? "anyone" : "none",
      }),
    ),
    choice("other", "other", planOf("other"), "", { label: say("oldschool.round.otherAction"), aim: "optional" }),
    choice("wait", "other", planOf("wait"), ""),
  ];
}

export function choicesOf(doer: Fighter): Choice[] {
  const armoury = armouryOf(doer.model);
  const all = [
    ...armoury.flatMap((armed) => attackChoices(doer, armed)),
    ...doer.model.readySpells.map((spell) => spellChoice(doer, spell)),
    ...moveChoices(doer),
    ...(armoury.length > 0 ? STUNTS : []).map((subject) =>
      choice(`stunt.${subject}`, "stunt", planOf("stunt", { subject }), "", {
        label: say(`oldschool.stunt.${subject}.name`),
        aim: subject === "free" ? "optional" : "foe",
      }),
    ),
    ...otherChoices(doer),
  ];
  // Two of one weapon are told apart by their place in the list.
  return all.map((each, index) =>
    all.findIndex(({ id }) => id === each.id) === index ? each : { ...each, id: `${each.id}.${index}` },
  );
}
