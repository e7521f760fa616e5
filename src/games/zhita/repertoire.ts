import { narrowed } from "../../core/actions/subjects.ts";
import type { Use } from "../../core/api/commands.ts";
import { attack } from "../savage/actions/attack.ts";
import { attacksIn, savageRepertoire } from "../savage/repertoire.ts";
import { attackRows } from "./apps/attack-rows.ts";
import { throwables } from "./apps/gear-rows.ts";
import { ability } from "./bestiary/ability.ts";
import { ZhitaActorModel } from "./models/actor.ts";
import { ZhitaAbilityModel } from "./models/natural.ts";
import { SKILLS } from "./rules/skills.ts";

export const repertoire = savageRepertoire({
  skills: Object.keys(SKILLS),
  usesOf(subject) {
    const { model } = narrowed(subject, ZhitaActorModel);
    const abilities = model
      .owned(ZhitaAbilityModel)
      .filter(({ effect }) => effect.trigger === "use")
      .map(({ identity }): Use => ({ kind: ability.key, subject: identity.id, label: identity.name }));
    const attacks = attacksIn(attackRows(model, true));
    const thrown = throwables(model)
      .filter(({ identity, quantity }) => quantity > 0 && !attacks.some((use) => use.subject === identity.id))
      .map(({ identity }): Use => ({ kind: attack.key, subject: identity.id, label: identity.name }));
    return [...attacks, ...thrown, ...abilities];
  },
});
