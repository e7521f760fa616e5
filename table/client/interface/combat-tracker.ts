import { el, type Child } from "../applications/dom.ts";
import { say } from "../applications/say.ts";
import type { Combat, Combatant } from "../documents/index.ts";
import { CONFIG, game, Hooks } from "../game/globals.ts";
import { canvas } from "./canvas.ts";
import { tabTitle } from "./sidebar.ts";
import { button, buttons, drawOnChange, heading, hint, list, redraw, row, thumbnail } from "./widgets.ts";

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const marks = [combat.started && combat.combatant === combatant && "current", combatant.isDefeated && "defeated"];
  const { initiative } = combatant;
  return row({
    name: combatant.name,
    note: initiative === null ? undefined : `${say("Initiative", "Инициатива")} ${initiative}`,
    picture: thumbnail(combatant.img),
    open: () => canvas.tokens.get(combatant.tokenId ?? "")?.control(),
    attributes: { class: ["table-row", ...marks].filter(Boolean).join(" "), "data-combatant-id": combatant.id },
    controls: [
      combatant.isOwner &&
        initiative === null && {
          id: "rollInitiative",
          label: say("Roll initiative", "Бросить инициативу"),
          glyph: "dice-d20",
          run: () => combat.rollInitiative([combatant.id]),
        },
      game.user.isGM && {
        id: "remove",
        label: say("Remove from combat", "Вывести из боя"),
        glyph: "xmark",
        run: () => combatant.delete(),
      },
    ],
  });
}

function controls(combat: Combat): HTMLElement {
  const { isGM } = game.user;
  const control = (id: string, glyph: string, label: string, run: () => unknown): HTMLElement =>
    button({ id, glyph, label, run });
  const mayEndTurn = combat.started && (isGM || combat.combatant?.isOwner);
  return buttons(
    isGM && !combat.started && control("begin", "play", say("Begin", "Начать"), () => combat.startCombat()),
    mayEndTurn && control("nextTurn", "forward-step", say("Next turn", "След. ход"), () => combat.nextTurn()),
    isGM &&
      combat.started &&
      control("nextRound", "forward-fast", say("Next round", "След. раунд"), () => combat.nextRound()),
    isGM && control("end", "flag-checkered", say("End combat", "Завершить бой"), () => combat.endCombat()),
  );
}

function contents(combat: Combat | null): Child[] {
  const advice = hint(
    say("Right-click a token to add it to the combat.", "Чтобы ввести токен в бой, щёлкните по нему правой кнопкой."),
  );
  if (!combat) {
    const run = (): unknown => CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true });
    const create = button({ id: "create", glyph: "plus", label: say("Create combat", "Создать бой"), run });
    return game.user.isGM ? [create, advice] : [hint(say("There is no combat.", "Боя сейчас нет."))];
  }
  const state = combat.started ? `${say("Round", "Раунд")} ${combat.round}` : say("Not begun", "Бой не начат");
  const rows = combat.turns.filter(({ visible }) => visible).map((combatant) => combatantRow(combat, combatant));
  return [
    el("strong", { "data-combat-id": combat.id }, state),
    controls(combat),
    rows.length > 0 ? list(rows) : advice,
  ];
}

export class CombatTracker {
  readonly element: HTMLElement;
  readonly render: () => void;

  constructor(element: HTMLElement) {
    this.element = element;
    const draw = (): void => redraw(element, heading(tabTitle("combat")), ...contents(this.viewed));
    this.render = drawOnChange(["Combat", "Combatant", "Token", "ActiveEffect", "Scene"], draw);
    for (const hook of ["canvasReady", "ready"]) Hooks.on(hook, this.render);
  }

  get viewed(): Combat | null {
    return game.combats.viewed;
  }
}
