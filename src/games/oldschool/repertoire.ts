import { subjectOf } from "../../core/actions/subjects.ts";
import type { Repertoire, Use } from "../../core/api/commands.ts";
import { prepared } from "../../core/apps/roll-buttons.ts";
import { type Phrase, say } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { armouryOf } from "./actions/arms.ts";
import { attack } from "./actions/attack.ts";
import { cast } from "./actions/cast.ts";
import { ROLLS, rollName } from "./actions/check.ts";
import { fighter } from "./actions/fighters.ts";
import { sundryUses } from "./actions/sundries.ts";
import { declaredInstead, startedBy } from "./apps/declaring.ts";
import type { OldSchoolActorModel } from "./models/actor.ts";
import { SundryModel } from "./models/items.ts";
import { SpellModel } from "./models/spell.ts";
import { SAVES } from "./rules/abilities.ts";
import { DIFFICULTY } from "./rules/attempt.ts";
import { modesOf, pairIn } from "./rules/loadout.ts";
import { DAMAGE_TYPES } from "./rules/stats.ts";

const checks = ROLLS.map((value) => ({ value, label: rollName(value) }));

function attacksOf(model: OldSchoolActorModel): Use[] {
  return armouryOf(model).flatMap(({ arms }) => {
    const modes = [...modesOf(arms), ...(pairIn(model.loadout, arms.id) ? ["both"] : [])];
    const other = (mode: string): Phrase => say("macro.way", { name: arms.name, way: say(`oldschool.mode.${mode}`) });
    return modes.map((mode, index) => ({
      kind: attack.key,
      subject: arms.id,
      mode,
      label: index === 0 ? arms.name : other(mode),
    }));
  });
}

export const repertoire: Repertoire = {
  checks,
  difficulty: DIFFICULTY,
  damage: { type: DAMAGE_TYPES, save: SAVES, difficulty: DIFFICULTY },
  damageNotes: ({ type = "physical", save, difficulty = DIFFICULTY.usual }) => [
    ...reasonIf(type !== "physical", say(`oldschool.damageType.${type}`)),
    ...reasonIf(Boolean(save), say("link.save", { save: rollName(`save.${save}`), number: Number(difficulty) })),
  ],
  traitsOf: () => checks,

  usesOf(subject) {
    const { model } = fighter(subject);
    const use = (kind: string, { id, name }: { id: string; name: string }): Use => ({ kind, subject: id, label: name });
    const sundries = model
      .owned(SundryModel)
      .flatMap((each) => (each.use && each.use !== "trap" ? use(sundryUses[each.use].key, each.identity) : []));
    return [
      ...attacksOf(model),
      ...model.owned(SpellModel).map(({ identity }) => use(cast.key, identity)),
      ...sundries,
    ];
  },

  async prepare(intent, ask) {
    const link = { kind: intent.kind, subject: intent.subject, mode: intent.options.mode };
    return !ask && (await declaredInstead(subjectOf(intent.actor).actor, startedBy(link)))
      ? null
      : prepared(intent, ask);
  },
};
