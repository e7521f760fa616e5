import { fieldView } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import { joinFight } from "../../../core/apps/join-fight.ts";
import { LiveWindow } from "../../../core/apps/window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { SYSTEM_ID, templatePath } from "../../../core/system.ts";
import { type Fighter, findFighter } from "../actions/fighters.ts";
import { stuntDifficulty } from "../actions/stunt.ts";
import { RoundModel, STEPS, sideOf } from "../models/round.ts";
import { DIFFICULTY } from "../rules/attempt.ts";
import { type Plan, optionOf, planText } from "../rules/round.ts";
import { declare } from "../round/declare.ts";
import { fighterIn } from "../round/intents.ts";
import { engaging, nearestFoe, repeating } from "../round/tactics.ts";
import { openActions } from "./action-window.ts";
import { mobOf, roundView } from "./round-view.ts";

type Handler = (fight: RoundModel, combatants: Combatant[], dataset: DOMStringMap) => unknown;

/** A button in a fighter's row is about that fighter, and any other about the GM's mob. */
function action(handler: Handler): (event: PointerEvent, target: HTMLElement) => void {
  return (event, target) => {
    const fight = modelOf(game.combat, RoundModel);
    // The second click of a double click would land on whichever button took the first one's place.
    if (!fight || event.detail > 1) return;
    const own = fight.parent.combatants.get(target.closest<HTMLElement>("[data-combatant]")?.dataset.combatant ?? "");
    attempt(() => handler(fight, own ? [own] : mobOf(fight), target.dataset));
  };
}

function order(
  fight: RoundModel,
  combatants: Combatant[],
  planFor: (doer: Fighter, id: string) => Plan,
): Promise<void> {
  const orders = combatants.flatMap((combatant) => {
    const [doer, fighter] = [fighterIn(combatant), combatant.id ?? ""];
    return doer ? [{ fighter, plan: planFor(doer, fighter) }] : [];
  });
  return declare(fight, orders);
}

async function approve(fight: RoundModel, [combatant]: Combatant[]): Promise<void> {
  const entry = fight.entries.find(({ fighter }) => fighter === combatant?.id);
  if (!entry) return;
  const target = findFighter(entry.target);
  const difficulty = await askForm({
    title: say("oldschool.round.approve"),
    intro: say("oldschool.round.approveIntro", {
      plan: planText(entry),
      ability: say(`oldschool.ability.${optionOf(entry, "ability") || "dex"}`),
      result: say(`oldschool.stunt.result.${optionOf(entry, "result") || "none"}`),
    }),
    fields: [
      fieldView("number", "difficulty", say("request.difficulty"), target ? stuntDifficulty(target) : DIFFICULTY.usual),
    ],
    confirm: say("oldschool.round.approve"),
    read(entered) {
      if (!combatant?.actor || !fight.parent.combatants.has(entry.fighter)) throw new Refusal("gone");
      return readNumber(entered("difficulty")[0] ?? "", { ...DIFFICULTY, integer: true });
    },
  });
  if (difficulty !== null) await fight.step("approve", { fighter: entry.fighter, difficulty });
}

/** Who is ready and what each did last round; once revealed, who acts in what order and why. */
export class RoundWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-oldschool-round",
    window: { title: "FK.oldschool.round.title", icon: "fa-solid fa-hourglass-half", resizable: true },
    position: { width: 400, left: 70, top: 20 },
    actions: {
      step: action((fight, _mob, { step }) => fight.step(STEPS.find((each) => each === step) ?? "resume")),
      declare: action((_fight, combatants) => openActions(combatants.flatMap((each) => fighterIn(each) ?? []))),
      engage: action((fight, mob) => order(fight, mob, (doer) => engaging(doer, nearestFoe(doer, fight)))),
      repeat: action((fight, mob) =>
        order(fight, mob, (doer, id) =>
          repeating(
            doer,
            fight.lastRound.find(({ fighter }) => fighter === id),
            fight,
          ),
        ),
      ),
      cancelAction: action((fight, [combatant]) => fight.step("cancel", { fighter: combatant?.id ?? "" })),
      approve: action(approve),
      changeSide: action((_fight, [combatant]) =>
        combatant?.setFlag(SYSTEM_ID, "side", sideOf(combatant) === "party" ? "enemies" : "party"),
      ),
      join: () => attempt(joinFight),
      endFight: () => attempt(() => game.combat?.endCombat()),
    },
  };

  static override PARTS = { body: { template: templatePath("oldschool/round-window") } };

  static #shown: RoundWindow | undefined;

  static open(): void {
    attempt(() => (RoundWindow.#shown ??= new RoundWindow()).render({ force: true }));
  }

  protected override view(): object {
    const fight = modelOf(game.combat, RoundModel);
    return { isGM: game.user.isGM, foreign: !fight && Boolean(game.combat), fight: fight && roundView(fight) };
  }
}
