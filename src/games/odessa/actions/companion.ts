/** A Beast Master's animal. */
import type { ActionKind } from "../../../core/actions/kind.ts";
import { afterSettling } from "../../../core/actions/settled-cards.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import type { ActorModel } from "../../../core/models/actor.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { iconPath } from "../../../core/system.ts";
import { arrivalId, deliver } from "../../savage/actions/arrivals.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import { OdessaActorModel } from "../models/actor.ts";

/** Bestiary keys. The first comes unless another is picked. */
const ANIMALS = ["dog", "wolf", "cat", "hawk", "snake", "rabbit", "horse"] as const;
/** Held, unseen, for each animal that has come. */
const ACCOMPANIED = "accompanied";

function animalIn({ options }: Intent): string {
  return ANIMALS.find((key) => key === options.animal) ?? ANIMALS[0];
}

/** The animal that is with them now. One that has died or been deleted leaves room for another. */
export function companionOf(model: ActorModel): Actor | undefined {
  const animals = model.holdingsOf(ACCOMPANIED).flatMap(({ source }) => game.actors.get(arrivalId(source, 1)) ?? []);
  return animals.find(({ statuses }) => !statuses.has(DEAD));
}

/** Which animal suits is the GM's to judge, so a player's card waits for them. */
export const companion: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.companion",
  asksGm: true,

  read({ actor, intent }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    if (!model.has("beast-master")) throw new Refusal("notAllowed");
    const animal = say(`odessa.companion.animal.${animalIn(intent)}`);
    const check = {
      rows: [verdict(say("odessa.companion.joins", { animal }), "good")],
      changes: [holding(party.uuid, ACCOMPANIED)],
    };
    const had = companionOf(model);
    const warnings = reasonIf(had !== undefined, say("odessa.companion.has", { name: had?.name ?? "" }));
    return reading(say("odessa.companion.title"), iconPath("sitting-dog"), check, warnings);
  },

  options: () => [
    {
      key: "animal",
      label: say("odessa.companion.title"),
      choices: ANIMALS.map((value) => ({ value, label: say(`odessa.companion.animal.${value}`) })),
    },
  ],
};

export function deliverCompanions(): void {
  afterSettling(companion.key, (record) => deliver(record, { key: animalIn(record.intent), count: 1, kept: false }));
}
