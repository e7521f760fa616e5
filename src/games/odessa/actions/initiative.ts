import { act } from "../../../core/actions/act.ts";
import { cardOf } from "../../../core/actions/card-store.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { workOnCard } from "../../../core/actions/serve.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { isDown, sideOf } from "../../savage/models/sides.ts";
import type { Moment } from "../../savage/turn-events.ts";
import { COLOUR_ICON } from "../conditions.ts";
import { HeroModel } from "../models/hero.ts";
import { type Opener, SURPRISED, colourDieRules, openingRules, quickIn } from "../rules/initiative.ts";
import type { Movement } from "../rules/movements.ts";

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

/** Gives the ids of the combatants who won it. */
export async function rollOpening({ combatants, id: combat }: Combat): Promise<string[]> {
  const heroes = combatants.filter(
    (each) => each.actor?.system instanceof HeroModel && sideOf(each) === "party" && !isDown(each),
  );
  const targets = heroes.flatMap(({ token, actor }) => (token ?? actor)?.uuid ?? []);
  if (!targets[0]) return [];
  const id = derivedId("opening", combat ?? "");
  await act(intentOf(opening.key, targets[0], { targets }), { id, audience: EVERYONE, interactive: false });
  const quick = quickIn(cardOf(id).record);
  return heroes.filter(({ actor }) => quick.includes(actor?.uuid ?? "")).map((each) => each.id ?? "");
}
