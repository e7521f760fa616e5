import type { Condition } from "../chapter.ts";
import { gameConditions } from "../games.ts";
import { untilPlaying } from "../loading.ts";
import { ActorModel } from "../models/actor.ts";
import { updateDocument } from "../platform/casts.ts";
import { inOrder } from "../platform/in-order.ts";
import { modelOf } from "../platform/lookup.ts";
import { attempt, notify } from "../platform/notify.ts";
import { isOwnChange } from "../platform/own-tab.ts";
import type { Until } from "../rules/changes.ts";
import { derivedId } from "../rules/ids.ts";
import { type Holding, activeSources } from "../rules/ledger.ts";
import { say } from "../rules/phrase.ts";

/** Foundry's vision reads these two, so they stay on the token menu. */
const KEPT_STATUSES = ["blind", "invisible"];

/** Every change to an actor asks for each condition's id, and deriving one is slow. */
const effectIds = new Map<string, string>();

function effectId(condition: string): string {
  const id = effectIds.get(condition) ?? derivedId("condition", condition);
  effectIds.set(condition, id);
  return id;
}

export function registerConditions(conditions: readonly Condition[]): void {
  const kept = KEPT_STATUSES.flatMap((id) => CONFIG.statusEffects.find((status) => status.id === id) ?? []);
  const own = conditions.map(({ key, img, hud = true }) => ({
    id: key,
    _id: effectId(key),
    name: `FK.condition.${key}`,
    img,
    hud,
  }));
  CONFIG.statusEffects = [...own, ...kept];
  const defeating = conditions.find((condition) => condition.defeats);
  if (defeating) CONFIG.specialStatusEffects.DEFEATED = defeating.key;
}

/** Tells of any condition whether the actor should have it now. What is implied can be slow to work out. */
function wantedOn({ system }: Actor): (condition: string) => boolean {
  if (!(system instanceof ActorModel)) return () => false;
  const implied = system.impliedConditions();
  return (condition) => activeSources(system.holdings, condition).length > 0 || implied.includes(condition);
}

/** A condition is its sources, kept on the actor; the Active Effect shows it. This makes the effects agree. */
export async function showConditions(actor: Actor): Promise<void> {
  let isWanted = wantedOn(actor);
  for (const { key, defeats = false } of gameConditions()) {
    const active = isWanted(key);
    if (active === actor.effects.has(effectId(key))) continue;
    await actor.toggleStatusEffect(key, { active, overlay: defeats });
    isWanted = wantedOn(actor);
  }
}

/** An effect put on or taken off by hand becomes a source of its own, or ends all the others. */
async function adoptToggle(actor: Actor, condition: string): Promise<void> {
  const model = actor.system;
  const shown = actor.effects.has(effectId(condition));
  if (!(model instanceof ActorModel) || shown === wantedOn(actor)(condition)) return;
  const holdings = shown
    ? [...model.holdings, { condition, source: foundry.utils.randomID(), liftedBy: [] }]
    : model.holdings.filter((holding) => holding.condition !== condition);
  await updateDocument(actor, { "system.holdings": holdings });
  if (!shown && model.impliedConditions().includes(condition)) {
    notify("info", say("notice.impliedCondition", { name: actor.name, condition: say(`condition.${condition}`) }));
    await showConditions(actor);
  }
}

/** Rewrites or, where `edit` gives null, ends sources, with no card and so no undo. Not for use inside `inOrder`. */
export function editHoldings(actor: Actor, edit: (holding: Holding) => Holding | null): Promise<void> {
  return inOrder(async () => {
    const holdings: Holding[] = modelOf(actor, ActorModel)?.holdings ?? [];
    const edited = holdings.map(edit);
    if (edited.every((holding, index) => holding === holdings[index])) return;
    await updateDocument(actor, { "system.holdings": edited.filter((holding) => holding !== null) });
    await showConditions(actor);
  });
}

/** Ends the sources that `which` picks, on the same terms. */
export function endHoldings(actor: Actor, which: (holding: Holding) => boolean): Promise<void> {
  return editHoldings(actor, (holding) => (which(holding) ? null : holding));
}

/** Ends whatever lasts only until this moment. */
export function expire(actor: Actor, moment: Until): Promise<void> {
  const usual = (condition: string): Until | undefined => gameConditions().find(({ key }) => key === condition)?.until;
  return endHoldings(actor, ({ condition, until }) => {
    const ends = until || usual(condition);
    return ends === moment || (moment === "fightEnd" && Boolean(ends));
  });
}

export function keepConditionsInStep(): void {
  // Only the tab that asked for a change sees its `pre` hook, and only that tab may follow it up.
  const mine = new Set<string>();
  const nameOf = (effect: ActiveEffect): string => `${effect.parent?.uuid}:${[...effect.statuses].join()}`;
  const onToggle = (effect: ActiveEffect): void => {
    const condition = gameConditions().find(({ key }) => effectId(key) === effect.id);
    const actor = effect.parent;
    if (mine.delete(nameOf(effect)) && condition && actor instanceof Actor) {
      attempt(() => untilPlaying().then(() => inOrder(() => adoptToggle(actor, condition.key))));
    }
  };
  Hooks.on("preCreateActiveEffect", (effect) => void mine.add(nameOf(effect)));
  Hooks.on("preDeleteActiveEffect", (effect) => void mine.add(nameOf(effect)));
  Hooks.on("createActiveEffect", onToggle);
  Hooks.on("deleteActiveEffect", onToggle);

  Hooks.on("updateActor", (actor, _changed, options, userId) => {
    if (isOwnChange(options, userId)) attempt(() => inOrder(() => showConditions(actor)));
  });
}
