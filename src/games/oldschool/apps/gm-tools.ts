import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { pickableSubjects } from "../../../core/actions/subjects.ts";
import { fieldView, labelled } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import { whoField, whoIn } from "../../../core/apps/request-form.ts";
import type { MapTool } from "../../../core/chapter.ts";
import { gamemasters } from "../../../core/platform/audience.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { readFormula, readNumber, writeFormula } from "../../../core/rules/typed.ts";
import { hazard } from "../actions/perils.ts";
import { surge } from "../actions/surge.ts";
import { OldSchoolActorModel } from "../models/actor.ts";
import { MAX_ROUNDS } from "../models/spell.ts";
import { ABILITIES, SAVES } from "../rules/abilities.ts";
import { DIFFICULTY } from "../rules/attempt.ts";
import { INFLICTED } from "../rules/conditions.ts";
import { DAMAGE_TYPES } from "../rules/stats.ts";
import { SURGE_TABLES } from "../rules/surge.ts";
import { field } from "./item-facts.ts";
import { NONE } from "./item-presenter.ts";

function candidates(): ReturnType<typeof pickableSubjects> {
  return pickableSubjects().filter(({ subject: { model } }) => model instanceof OldSchoolActorModel && !model.dead);
}

async function askHazard(): Promise<void> {
  const drains = ABILITIES.map((value) => ({
    value,
    label: say("oldschool.hazard.drains", { ability: say(`oldschool.ability.${value}`) }),
  }));
  const intent = await askForm({
    title: say("oldschool.hazard.title"),
    confirm: say("card.apply"),
    fields: [
      fieldView("text", "reason", say("oldschool.hazard.reason"), ""),
      fieldView("formula", "damage", field("damage"), ""),
      fieldView("select", "harms", field("damageType"), "physical", [
        ...labelled("oldschool.damageType", DAMAGE_TYPES),
        ...drains,
      ]),
      fieldView("select", "condition", field("condition"), "", [NONE, ...labelled("condition", INFLICTED)]),
      fieldView("number", "rounds", field("duration"), 0),
      fieldView("select", "save", say("oldschool.hazard.save"), "", [NONE, ...labelled("oldschool.ability", SAVES)]),
      fieldView("number", "difficulty", say("request.difficulty"), DIFFICULTY.usual),
      fieldView("formula", "healing", field("healing"), ""),
      whoField(say("oldschool.hazard.who"), candidates()),
    ],
    read(entered) {
      const typed = (path: string): string => entered(path)[0]?.trim() ?? "";
      const options = {
        ...Object.fromEntries(["reason", "harms", "condition", "save"].map((key) => [key, typed(key)])),
        damage: writeFormula(readFormula(typed("damage"))),
        healing: writeFormula(readFormula(typed("healing"))),
        rounds: String(readNumber(typed("rounds") || "0", { min: 0, max: MAX_ROUNDS, integer: true })),
        difficulty: String(readNumber(typed("difficulty"), { ...DIFFICULTY, integer: true })),
      };
      if (options.damage + options.healing + typed("condition") === "") throw new Refusal("oldschool.harmless");
      const targets = whoIn(entered);
      return intentOf(hazard.key, targets[0] ?? "", { options, targets });
    },
  });
  if (intent) await act(intent);
}

async function askSurge(): Promise<void> {
  const all = candidates();
  const casters = all.filter(
    ({ subject: { model } }) => model instanceof OldSchoolActorModel && model.readySpells.length > 0,
  );
  const tables = [
    { value: "", label: say("oldschool.surge.hiddenRoll") },
    ...labelled("oldschool.surge", SURGE_TABLES),
  ];
  const asked = await askForm({
    title: say("oldschool.surge.title"),
    confirm: say("dialog.roll"),
    fields: [
      fieldView("select", "table", say("oldschool.surge.table"), "", tables),
      whoField(say("oldschool.hazard.who"), all, casters.slice(0, 1)),
    ],
    read: (entered) => ({ subject: entered("table")[0] ?? "", who: whoIn(entered) }),
  });
  for (const uuid of asked?.who ?? [])
    await act(intentOf(surge.key, uuid, { subject: asked?.subject }), { audience: gamemasters() });
}

function tool(name: string, title: string, icon: string, open: () => Promise<void>): MapTool {
  return { name, title, icon: `fa-solid fa-${icon}`, gmOnly: true, open: () => attempt(open) };
}

export const hazardTool = tool("oldschoolHazard", "FK.oldschool.hazard.title", "skull-crossbones", askHazard);
export const surgeTool = tool("oldschoolSurge", "FK.oldschool.surge.title", "wand-sparkles", askSurge);
