import * as z from "zod/mini";
import { readAction } from "../../../core/actions/read.ts";
import { controls } from "../../../core/actions/subjects.ts";
import { RequestModel } from "../../../core/models/request.ts";
import { updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { type Operation, ask } from "../../../core/platform/requests.ts";
import { assertWriter } from "../../../core/platform/writer.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { MAX_TARGETS, parsed } from "../../../core/rules/untrusted.ts";
import { type Fighter, findFighter } from "../actions/fighters.ts";
import { RoundModel, sideOf } from "../models/round.ts";
import { type Declaration, MAX_NOTE, type Plan, ROUND_ACTIONS, maySee, optionOf } from "../rules/round.ts";
import { pairIn } from "../rules/loadout.ts";
import { choicesOf } from "./choices.ts";
import { fighterIn, intentFor } from "./intents.ts";

const DECLARE = "oldschool.declare";

const short = z.string().check(z.maxLength(MAX_NOTE));
const plan = z.object({
  action: z.enum(ROUND_ACTIONS),
  subject: short,
  target: short,
  note: short,
  options: z
    .array(z.object({ key: z.enum(["mode", "charge", "sneak", "pressed", "ability", "result"]), value: short }))
    .check(z.maxLength(5)),
  switches: z.array(short).check(z.maxLength(50)),
});
const request = z.object({
  combat: short,
  round: z.int(),
  orders: z.array(z.object({ fighter: short, plan })).check(z.maxLength(MAX_TARGETS)),
});

export interface Order {
  /** A combatant's id. */
  fighter: string;
  plan: Plan;
}

/** Sends declarations to the writer, in a request that no chat log draws. */
export function declare(fight: RoundModel, orders: Order[]): Promise<void> {
  const combat = fight.parent.id ?? "";
  return ask(DECLARE, combat, { combat, round: fight.round, orders });
}

export function isFoe(combatant: Combatant): boolean {
  return sideOf(combatant) === "enemies" && !combatant.actor?.hasPlayerOwner;
}

/** Once the GM has seen the players' declarations, the foes' stay as they are. */
export function isFixed(fight: RoundModel, combatant: Combatant): boolean {
  return fight.committed && isFoe(combatant) && fight.declarations.some(({ fighter }) => fighter === combatant.id);
}

/** A fighter's declaration for this round, if this user may see it. */
export function visibleDeclaration(fight: RoundModel, combatant: Combatant): Declaration | null {
  const declared = fight.declarations.find(({ fighter }) => fighter === combatant.id);
  const sides = fight.parent.combatants.filter(({ isOwner }) => isOwner).map(sideOf);
  const viewer = { id: game.user.id, isGM: game.user.isGM, sides };
  const about = {
    by: declared?.by ?? "",
    side: sideOf(combatant),
    playersOwn: Boolean(combatant.actor?.hasPlayerOwner),
  };
  return declared && maySee(viewer, about, fight.committed) ? declared : null;
}

function subjectName({ model, actor }: Fighter, plan: Plan): string {
  const pair = optionOf(plan, "mode") === "both" ? pairIn(model.loadout, plan.subject) : null;
  return (pair?.map(({ id }) => id) ?? [plan.subject]).map((id) => actor.items.get(id)?.name ?? "").join(" + ");
}

export function declarationOf(doer: Fighter, fighter: string, plan: Plan, by: string): Declaration {
  return {
    ...plan,
    fighter,
    by,
    name: subjectName(doer, plan),
    targetName: findFighter(plan.target)?.party.name ?? "",
  };
}

/** What this user has declared for a fighter and the writer has yet to take, as when no GM is online. */
export function sentDeclaration(fight: RoundModel, combatant: Combatant): Declaration | null {
  const doer = fighterIn(combatant);
  const own = game.messages
    .filter(({ isAuthor }) => isAuthor)
    .flatMap((message) => modelOf(message, RequestModel) ?? []);
  const sent = own
    .filter(({ operation, about }) => operation === DECLARE && about === fight.parent.id)
    .flatMap(({ payload }) => parsed(request, JSON.parse(payload)).orders)
    .findLast(({ fighter }) => fighter === combatant.id);
  return doer && sent ? declarationOf(doer, sent.fighter, sent.plan, game.user.id) : null;
}

function checked(fight: RoundModel, { fighter, plan }: Order, asker: User): Declaration {
  const combatant = fight.parent.combatants.get(fighter);
  const doer = fighterIn(combatant);
  if (!combatant || !doer) throw new Refusal("gone");
  const { name, uuid } = doer.party;
  if (!controls(asker, uuid)) throw new Refusal("notYours", { name });
  if (isFixed(fight, combatant)) throw new Refusal("oldschool.committed", { name });
  const target = findFighter(plan.target);
  if (plan.target && (!target || (target.token?.hidden && !asker.isGM))) throw new Refusal("gone");
  const choice = choicesOf(doer).find((each) => each.plan.action === plan.action && each.plan.subject === plan.subject);
  if (!choice) throw new Refusal("oldschool.notPossible", { name });
  const [reason] = choice.reasons;
  if (reason) throw new Refusal("oldschool.barred", { name, reason });
  // A wound can still open before a bandage's moment comes; anything else must make sense already.
  const intent = plan.action === "chore" ? null : intentFor(doer, plan);
  if (intent) readAction("", intent, asker);
  return declarationOf(doer, fighter, plan, asker.id ?? "");
}

export const declareOperation: Operation = {
  name: DECLARE,

  async serve(payload, asker) {
    const { combat, round, orders } = parsed(request, payload);
    const fight = modelOf(game.combats.get(combat), RoundModel);
    if (!fight) throw new Refusal("oldschool.fightOver");
    if (!fight.declaring || fight.round !== round) throw new Refusal("oldschool.tooLate");
    const made = orders.map((order) => checked(fight, order, asker));
    const others = fight.declarations.filter(({ fighter }) => !made.some((each) => each.fighter === fighter));
    assertWriter();
    await updateDocument(fight.parent, { "system.declarations": [...others, ...made] });
  },
};
