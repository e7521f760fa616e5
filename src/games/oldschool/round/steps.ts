import * as z from "zod/mini";
import { onWorldChange } from "../../../core/apps/world-changes.ts";
import { type Data, updateDocument } from "../../../core/platform/casts.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Operation, askedAbout } from "../../../core/platform/requests.ts";
import { assertWriter, isWriter } from "../../../core/platform/writer.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { parsed } from "../../../core/rules/untrusted.ts";
import { RoundModel, type RoundStep, STEPS, STEP_OPERATION } from "../models/round.ts";
import { DIFFICULTY } from "../rules/attempt.ts";
import type { Entry } from "../rules/round.ts";
import { awaitingApproval, resolveNext, takeBack, waitOf } from "./resolve.ts";
import { committed, revealed } from "./reveal.ts";
import { beginFight, carriedOver, endFight, endRound } from "./upkeep.ts";

const request = z.object({
  combat: z.string(),
  step: z.enum(STEPS),
  moment: z.string(),
  fighter: z.optional(z.string()),
  difficulty: z.optional(z.int().check(z.minimum(DIFFICULTY.min), z.maximum(DIFFICULTY.max))),
});
type Request = z.infer<typeof request>;

function store({ parent }: RoundModel, system: Data, more: Data = {}): Promise<void> {
  assertWriter();
  return updateDocument(parent, { ...more, system });
}

function amend(fight: RoundModel, id: string | undefined, change: (entry: Entry) => Partial<Entry>): Promise<void> {
  const entries = fight.entries.map((entry) =>
    entry.fighter === id && entry.outcome === "pending" ? { ...entry, ...change(entry) } : entry,
  );
  return store(fight, { entries });
}

function assertNoWait(fight: RoundModel): void {
  const reason = waitOf(fight);
  if (reason) throw new Refusal("oldschool.roundWaits", { reason });
}

function mayGoOn(fight: RoundModel): boolean {
  return fight.phase === "resolve" && !fight.resolved && !waitOf(fight) && !awaitingApproval(fight);
}

type Move = (fight: RoundModel, request: Request) => Promise<void>;

const DECLARING: Partial<Record<RoundStep, Move>> = {
  async start(fight) {
    if (fight.round > 0) return;
    await beginFight(fight.parent);
    await store(fight, {}, { round: 1, turn: null });
  },
  commit: (fight) => store(fight, { committed: true, declarations: committed(fight) }),
  reveal: (fight) => store(fight, { phase: "resolve", committed: true, declarations: [], entries: revealed(fight) }),
  back: () => Promise.reject(new Refusal("oldschool.noWayBack")),
};

const RESOLVING: Partial<Record<RoundStep, Move>> = {
  async next(fight) {
    assertNoWait(fight);
    if (awaitingApproval(fight)) throw new Refusal("oldschool.approveFirst");
    await resolveNext(fight, false);
  },
  all: (fight) => (mayGoOn(fight) ? resolveNext(fight, true) : store(fight, { running: !fight.resolved })),
  async resume(fight) {
    if (!fight.running || !mayGoOn(fight)) return;
    try {
      await resolveNext(fight, true);
    } catch (error) {
      // Left running, the round would ask for the same failing step for ever.
      await store(fight, { running: false });
      throw error;
    }
  },
  back: takeBack,
  cancel: (fight, { fighter }) => amend(fight, fighter, ({ cancelled }) => ({ cancelled: !cancelled })),
  approve: (fight, { fighter, difficulty = DIFFICULTY.usual }) => amend(fight, fighter, () => ({ difficulty })),
  async nextRound(fight) {
    assertNoWait(fight);
    if (!fight.resolved) return;
    await endRound(fight);
    const fresh = { phase: "declare", committed: false, running: false, entries: [] };
    await store(
      fight,
      { ...fresh, declarations: carriedOver(fight), lastRound: fight.entries },
      { round: fight.round + 1, turn: null },
    );
  },
};

export const stepOperation: Operation = {
  name: STEP_OPERATION,

  async serve(payload, asker) {
    const asked = parsed(request, payload);
    if (!asker.isGM) throw new Refusal("notAllowed");
    const fight = modelOf(game.combats.get(asked.combat), RoundModel);
    const aboutOne = asked.fighter !== undefined;
    // A second click, or a request served again, finds the round already moved on.
    if (!fight || (asked.moment !== fight.moment && !aboutOne) || (fight.round === 0 && asked.step !== "start")) return;
    await (fight.phase === "declare" ? DECLARING : RESOLVING)[asked.step]?.(fight, asked);
  },
};

/** On the writer, "resolve all" goes on whenever nothing holds it up, and a fight that ends is tidied after. */
export function keepRoundsGoing(): void {
  let asking = false;
  const resume = async (): Promise<void> => {
    const fights =
      isWriter() && !asking ? game.combats.contents.flatMap((combat) => modelOf(combat, RoundModel) ?? []) : [];
    const fight = fights.find((each) => each.running && !askedAbout().has(each.parent.id ?? "") && mayGoOn(each));
    if (!fight) return;
    asking = true;
    await fight.step("resume").finally(() => (asking = false));
  };
  onWorldChange(() => attempt(resume));
  for (const hook of ["updateChatMessage", "updateUser"] as const) Hooks.on(hook, () => attempt(resume));
  Hooks.on("deleteCombat", (combat) => {
    if (isWriter() && combat.system instanceof RoundModel) attempt(() => endFight(combat));
  });
}
