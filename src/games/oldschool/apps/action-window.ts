import { act } from "../../../core/actions/act.ts";
import { PickWindow } from "../../../core/apps/pick-window.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { translate } from "../../../core/platform/text.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { type Block, toggled } from "../../../core/rules/picks.ts";
import { templatePath } from "../../../core/system.ts";
import { type Fighter, findFighter, referenceOf } from "../actions/fighters.ts";
import { type RoundModel, fightOf } from "../models/round.ts";
import { planText } from "../rules/round.ts";
import { declarationOf, declare } from "../round/declare.ts";
import { intentFor } from "../round/intents.ts";
import { ENGAGE, type Picked, type Scope, choiceBlocks, detailBlocks, plansOf } from "./action-blocks.ts";

/** Where an action and its target are picked: to declare for a round, or outside a fight to do at once. */
class ActionWindow extends PickWindow<Picked> {
  static override DEFAULT_OPTIONS = {
    id: "fk-oldschool-action",
    window: { icon: "fa-solid fa-feather-pointed", resizable: true },
    position: { width: 640, height: 600 },
    actions: { confirm: ActionWindow.#onConfirm },
  };

  static override PARTS = { body: { template: templatePath("oldschool/action-window") } };

  readonly #candidates: string[];
  /** The round that it was opened for. It closes when that is revealed. */
  readonly #round: { fight: string; number: number } | null;
  #picked: Picked;

  constructor(doers: Fighter[], choice: string) {
    super();
    const fight = doers[0] ? fightOf(doers[0].actor) : null;
    this.#round = fight?.declaring ? { fight: fight.parent.id ?? "", number: fight.round } : null;
    this.#candidates = doers.map(referenceOf);
    this.#picked = {
      doers: this.#candidates,
      choice,
      target: targetedTokens()[0]?.uuid ?? "",
      note: "",
      options: [],
      switches: [],
    };
  }

  override get title(): string {
    return this.#round
      ? translate("oldschool.round.declareFor", { number: this.#round.number })
      : translate("oldschool.round.act");
  }

  get #fight(): RoundModel | null {
    const [first] = this.#candidates.flatMap((uuid) => findFighter(uuid) ?? []);
    const fight = first && this.#round ? fightOf(first.actor) : null;
    return fight?.declaring && fight.round === this.#round?.number && fight.parent.id === this.#round.fight
      ? fight
      : null;
  }

  get #scope(): Scope {
    return { doers: this.#picked.doers.flatMap((uuid) => findFighter(uuid) ?? []), fight: this.#fight };
  }

  #whoBlocks(): Block<Picked>[] {
    const picked = this.#picked;
    const picks = this.#candidates.map((uuid) => ({
      id: `doer.${uuid}`,
      label: findFighter(uuid)?.party.name ?? "",
      selected: picked.doers.includes(uuid),
      next: () => ({ ...picked, doers: toggled(picked.doers, uuid) }),
    }));
    const all = picked.doers.length === picks.length;
    const everyone = {
      id: "doers",
      label: say(all ? "oldschool.round.nobody" : "oldschool.round.everybody"),
      next: () => ({ ...picked, doers: all ? [] : this.#candidates }),
    };
    return picks.length > 1
      ? [{ layout: "chips", title: say("oldschool.round.who"), picks: [...picks, everyone] }]
      : [];
  }

  protected override blocks(): Block<Picked>[] {
    return [
      ...this.#whoBlocks(),
      ...choiceBlocks(this.#scope, this.#picked),
      ...detailBlocks(this.#scope, this.#picked),
    ];
  }

  protected override async change(picked: Picked): Promise<void> {
    this.#picked = picked;
    await this.render();
  }

  protected override async refresh(): Promise<void> {
    await (this.#round && !this.#fight ? this.close() : this.render());
  }

  protected override view(): object {
    const scope = this.#scope;
    const plans = plansOf(scope, this.#picked);
    const [only, second] = plans instanceof Refusal ? [] : plans;
    const summary =
      only && !second
        ? planText(declarationOf(only.doer, "", only.plan, ""))
        : say("oldschool.round.ordersFor", { count: scope.doers.length });
    return {
      name: this.#candidates.length === 1 ? scope.doers[0]?.party.name : null,
      left: [...this.#whoBlocks(), ...choiceBlocks(scope, this.#picked)],
      right: detailBlocks(scope, this.#picked),
      summary: plans instanceof Refusal ? plans.reason : summary,
      blocked: plans instanceof Refusal,
      confirm: say(this.#round ? "oldschool.round.declare" : "dialog.roll"),
    };
  }

  async #confirm(): Promise<void> {
    const scope = this.#scope;
    const { fight } = scope;
    const plans = plansOf(scope, this.#picked);
    if (plans instanceof Refusal) throw plans;
    if (this.#round && !fight) throw new Refusal("oldschool.tooLate");
    if (fight)
      await declare(
        fight,
        plans.map(({ doer, plan }) => ({ fighter: fight.combatantOf(doer.actor)?.id ?? "", plan })),
      );
    else for (const intent of plans.flatMap(({ doer, plan }) => intentFor(doer, plan) ?? [])) await act(intent);
    await this.close();
  }

  static #onConfirm(this: ActionWindow, event: PointerEvent): void {
    if (event.detail <= 1) attempt(() => this.#confirm());
  }
}

export async function openActions(doers: Fighter[], choice = doers.length > 1 ? ENGAGE : ""): Promise<void> {
  await foundry.applications.instances.get(ActionWindow.DEFAULT_OPTIONS.id)?.close({ animate: false });
  await new ActionWindow(doers, choice).render({ force: true });
}
