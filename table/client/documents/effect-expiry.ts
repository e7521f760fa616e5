/** v14 marks an effect expired when its duration runs out, which suppresses it. v13 never ends one. */
import { generation, unsupported } from "../../common/strict.ts";
import { dataOf, textOf } from "../../common/utils/objects.ts";
import { CONFIG, game } from "../game/globals.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";

const SECONDS_IN: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

function elapsed({ duration, _source }: ActiveEffect, combat: Combat | undefined): number {
  const start = dataOf(_source.start);
  const units = textOf(duration.units);
  if (units !== "rounds" && units !== "turns") {
    return (game.time.worldTime - Number(start.time)) / (SECONDS_IN[units] ?? unsupported(`A duration in ${units}`));
  }
  if (!combat) return -1;
  const rounds = combat.round - Number(start.round ?? 1);
  return units === "rounds" ? rounds : rounds * combat.turns.length + Number(combat.turn) - Number(start.turn);
}

export async function expireEffects(actors: Actor[], combat?: Combat): Promise<void> {
  if (generation() < 14 || !game.user.isActiveGM || !CONFIG.ActiveEffect.expiryAction) return;
  for (const effect of actors.flatMap((actor) => actor.temporaryEffects)) {
    if (elapsed(effect, combat) < Number(effect.duration.value)) continue;
    await (CONFIG.ActiveEffect.expiryAction === "delete"
      ? effect.delete()
      : effect.update({ "duration.expired": true }));
  }
}
