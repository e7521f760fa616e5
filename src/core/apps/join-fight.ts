import { pickableSubjects } from "../actions/subjects.ts";
import { fieldView } from "./field-view.ts";
import { askForm } from "./form-question.ts";
import { selectedTokens, viewedScene } from "../platform/map.ts";
import { Refusal, say } from "../rules/phrase.ts";

/** Asks the GM who joins, and starts a fight if none is on. The selected tokens, or else all, come ticked. */
export async function joinFight(): Promise<void> {
  const fighting = new Set(game.combat?.combatants.map((each) => each.actor?.uuid));
  const candidates = pickableSubjects().filter(({ subject }) => !fighting.has(subject.party.uuid));
  if (candidates.length === 0) throw new Refusal("nobodyToPick");
  const onMap = candidates.filter(({ subject }) => subject.token).map(({ uuid }) => uuid);
  const selected = selectedTokens().map(({ uuid }) => uuid);
  const choices = candidates.map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));

  const joining = await askForm({
    title: say("turns.join"),
    fields: [fieldView("checks", "fighters", say("turns.fighters"), selected.length > 1 ? selected : onMap, choices)],
    confirm: say(game.combat ? "turns.join" : "turns.start"),
    read(entered) {
      if (entered("fighters").length === 0) throw new Refusal("nobodyPicked");
      return candidates.filter(({ uuid }) => entered("fighters").includes(uuid));
    },
  });
  if (!joining) return;

  const combat =
    game.combat ?? (await Combat.implementation.create({ scene: viewedScene()?.id ?? null, active: true }));
  const combatants = joining.map(({ subject: { actor, token } }) => ({
    actorId: actor.id,
    tokenId: token?.id ?? null,
    sceneId: token?.parent?.id ?? null,
    hidden: token?.hidden ?? false,
  }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  if (combat && !combat.started) await combat.startCombat();
}
