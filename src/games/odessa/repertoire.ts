import { narrowed } from "../../core/actions/subjects.ts";
import type { Use } from "../../core/api/commands.ts";
import { attacksIn, savageRepertoire } from "../savage/repertoire.ts";
import { suppression } from "./actions/guns.ts";
import { attackRows } from "./apps/attack-rows.ts";
import { drinkPotion } from "./gifts/potions.ts";
import { OdessaActorModel } from "./models/actor.ts";
import { WareModel } from "./models/items.ts";
import { SKILLS } from "./rules/skills.ts";

export const repertoire = savageRepertoire({
  skills: Object.keys(SKILLS),
  specialities: (subject) => narrowed(subject, OdessaActorModel).model.specialities(),
  usesOf(subject) {
    const { model } = narrowed(subject, OdessaActorModel);
    const potions = model
      .owned(WareModel)
      .filter(({ isPotion }) => isPotion)
      .map(({ identity }): Use => ({ kind: drinkPotion.key, subject: identity.id, label: identity.name }));
    return [...attacksIn(attackRows(model), suppression.key), ...potions];
  },
});
