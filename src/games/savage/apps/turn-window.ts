import { joinFight } from "../../../core/apps/join-fight.ts";
import { LiveWindow } from "../../../core/apps/window.ts";
import { gameConditions } from "../../../core/games.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { askedAbout } from "../../../core/platform/requests.ts";
import { writerIsOnline } from "../../../core/platform/writer.ts";
import { say } from "../../../core/rules/phrase.ts";
import { SYSTEM_ID, templatePath } from "../../../core/system.ts";
import { CLOCK_STEPS, FIGHTER_STEPS, SidesModel, isDown, sideOf } from "../models/sides.ts";
import { type Clock, SIDES, sideOrder, stateOf } from "../rules/sides.ts";

function currentFight(): SidesModel | null {
  const system = game.combat?.system;
  return system instanceof SidesModel ? system : null;
}

function stepsFor(combatant: Combatant, clock: Clock): string[] {
  const state = stateOf(clock, combatant.id ?? "");
  if (!combatant.isOwner || clock.round === 0 || state === "done") return [];
  if (state === "acting") return ["hold", "end"];
  return !isDown(combatant) && (state === "held" || sideOf(combatant) === clock.side) ? ["take"] : [];
}

function fighterView(combatant: Combatant, clock: Clock): object {
  const state = isDown(combatant) ? "defeated" : stateOf(clock, combatant.id ?? "");
  const conditions = gameConditions().filter(({ key }) => combatant.actor?.statuses.has(key));
  return {
    id: combatant.id,
    name: combatant.name,
    img: combatant.img,
    state,
    stateLabel: say(`turns.state.${state}`),
    conditions: conditions.map(({ key, img }) => ({ img, label: say(`condition.${key}`) })),
    steps: stepsFor(combatant, clock).map((step) => ({
      step,
      label: say(`turns.step.${step}`),
      primary: step !== "hold",
    })),
  };
}

function onStep(event: PointerEvent, { dataset }: HTMLElement): void {
  const step = [...FIGHTER_STEPS, ...CLOCK_STEPS].find((each) => each === dataset.step);
  // The second click of a double click would end the turn that the first took.
  if (step && event.detail <= 1) attempt(() => currentFight()?.step(step, dataset.combatant));
}

function onChangeSide(_event: PointerEvent, { dataset }: HTMLElement): void {
  const combatant = game.combat?.combatants.get(dataset.combatant ?? "");
  if (!combatant) return;
  const next = SIDES.at(SIDES.indexOf(sideOf(combatant)) - 1) ?? "party";
  attempt(() => combatant.setFlag(SYSTEM_ID, "side", next));
}

/** Who is on which side, whose turn it is, and who has yet to act. */
export class TurnWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-turns",
    window: { title: "FK.turns.title", icon: "fa-solid fa-hourglass-half" },
    position: { width: 320, left: 70, top: 60 },
    actions: {
      step: onStep,
      changeSide: onChangeSide,
      join: () => attempt(joinFight),
      endFight: () => attempt(() => game.combat?.endCombat()),
    },
  };

  static override PARTS = { body: { template: templatePath("savage/turn-window") } };

  static #shown: TurnWindow | undefined;

  static open(): void {
    attempt(() => (TurnWindow.#shown ??= new TurnWindow()).render({ force: true }));
  }

  protected override view(): object {
    const fight = currentFight();
    const { isGM } = game.user;
    if (!fight) return { isGM, foreign: Boolean(game.combat) };
    const { clock, parent: combat } = fight;
    const seen = combat.turns.filter((each) => isGM || each.isOwner || !(each.hidden || each.token?.hidden));
    const sides = sideOrder(clock.ambush).map((side) => ({
      key: side,
      label: say(`turns.side.${side}`),
      current: clock.round > 0 && side === clock.side,
      fighters: seen.filter((each) => sideOf(each) === side).map((each) => fighterView(each, clock)),
    }));
    const waiting = !writerIsOnline() && askedAbout().has(combat.id ?? "");
    return {
      isGM,
      fight: {
        ...clock,
        waiting,
        enemiesLead: fight.enemiesLead,
        sides: sides.filter((side) => side.fighters.length > 0),
      },
    };
  }
}
