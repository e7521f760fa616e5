import { damageKind } from "../../../core/actions/inflictions.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { type Repertoire, commandsChapter } from "../../../core/api/commands.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { attack } from "../actions/attack.ts";
import { victimOf } from "../actions/hazards.ts";
import { traitRequest } from "../actions/requests.ts";
import { traitTest } from "../actions/trait-test.ts";
import { SavageActorModel } from "../models/actor.ts";
import { type Victim, harm } from "../rules/harm.ts";
import { CAST_ACTION, LONG_CAST_ACTION } from "../rules/powers/marks.ts";

/** As with any hazard, heavy armour is only so much armour against it. */
const damage = damageKind<Victim>("savage.damage", {
  aces: true,
  victimOf: (subject) => victimOf(narrowed(subject, SavageActorModel).model),
  harm(record, { party, defence }, total) {
    const { ap = "0", nonlethal } = record.intent.options;
    const blow = {
      damage: total,
      ap: /^\d{1,2}$/.test(ap) ? Number(ap) : 0,
      heavy: true,
      nonlethal: Boolean(nonlethal),
    };
    return harm(record, party, defence, blow);
  },
});

/** Macros, text links and modules. `uses` are the game's own kinds of action that use an item. */
export function savageCommands(uses: string[], repertoire: Repertoire): Chapter {
  const useItem = [attack.key, CAST_ACTION, LONG_CAST_ACTION, ...uses];
  const kinds = { rollTrait: traitTest.key, requestRoll: traitRequest.key, dealDamage: damage.key, useItem };
  return commandsChapter(damage, { kinds, repertoire });
}
