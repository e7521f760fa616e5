import { act } from "../../../core/actions/act.ts";
import { cardOf } from "../../../core/actions/card-store.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { workOnCard } from "../../../core/actions/serve.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { HeroModel } from "../models/hero.ts";
import { type Opener, SURPRISED, colourDieRules, openingRules } from "../rules/initiative.ts";
import type { Movement } from "../rules/movements.ts";

export const COLOUR_ICON = iconPath("d4");

export const opening: ActionKind<null, Opener> = {
  ...openingRules,
  key: "odessa.opening",
  gmOnly: true,
  read: () => reading(say("turns.opening"), iconPath("dice-twenty-faces-twenty"), null),
  readTargets: ({ targets }) =>
    targets.map(({ party, actor }) => ({ party, defence: { surprised: actor.statuses.has(SURPRISED) }, warnings: [] })),
};

export const colourDie: ActionKind<{ movement: Movement }, never> = {
  ...colourDieRules,
  key: "odessa.colourDie",
  // Or a player could roll it again and again.
  asksGm: true,
  read({ actor }) {
    const { model, party } = narrowed(actor, HeroModel);
    if (!model.movement) throw new Refusal("noMovement", { name: party.name });
    return reading(say("odessa.colour.die"), COLOUR_ICON, { movement: model.movement });
  },
};

export async function rollColourAtTurnStart(moment: Moment): Promise<void> {
  const { model, token } = moment.subject;
  if (!(model instanceof HeroModel) || !model.movement || model.helpless) return;
  const id = moment.cardId("colour");
  await act(intentOf(colourDie.key, moment.uuid), {
    id,
    audience: token?.hidden ? gamemasters() : EVERYONE,
    interactive: false,
  });
  // Settled now and not in its turn, as the roll to recover that follows must read the bonus.
  await workOnCard(cardOf(id))?.();
}
