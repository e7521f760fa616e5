import { endHoldings } from "../../../core/actions/conditions.ts";
import { ActorPresenter, type NamedSum, type SheetActions } from "../../../core/apps/actor-presenter.ts";
import { DocumentFields, type FieldView } from "../../../core/apps/field-view.ts";
import { lootable } from "../../../core/apps/gear-moves.ts";
import { isInput } from "../../../core/apps/morph.ts";
import { type RollLink, linkOf, rollLink } from "../../../core/apps/roll-buttons.ts";
import { saveValue } from "../../../core/apps/save-field.ts";
import { editorView } from "../../../core/apps/sheet-parts.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { readNumber } from "../../../core/rules/typed.ts";
import { MAX_POINTS, OldSchoolActorModel } from "../models/actor.ts";
import { drawWeapon } from "../models/grip.ts";
import { fightOf } from "../models/round.ts";
import { choicesOf } from "../round/choices.ts";
import { visibleDeclaration } from "../round/declare.ts";
import { planFor } from "../round/plans.ts";
import { ABILITIES } from "../rules/abilities.ts";
import { ENCHANTED } from "../rules/conditions.ts";
import { DAMAGE } from "../rules/harm.ts";
import { openActions } from "./action-window.ts";
import { declaredInstead, doerOf, startedBy } from "./declaring.ts";
import { mayDeclare, stateOf } from "./round-view.ts";
import {
  attacksView,
  deedButtons,
  enchantmentsView,
  featuresView,
  gearView,
  loadoutWarnings,
  spellsView,
  sumsOf,
  vitalsView,
} from "./sheet-views.ts";

/** What the hero's and the creature's sheets share. */
export abstract class OldSchoolActorPresenter extends ActorPresenter {
  protected override actions(): SheetActions {
    const { actor, model } = this;
    return {
      ...super.actions(),
      async roll(target, { shiftKey }) {
        const link = linkOf(target);
        if (shiftKey || !(await declaredInstead(actor, startedBy(link)))) await rollLink(actor, link, shiftKey);
      },
      async draw({ dataset: { item = "" } }, { shiftKey }) {
        if (shiftKey || !(await declaredInstead(actor, ({ plan }) => plan.subject === item)))
          await inOrder(() => drawWeapon(model, item));
      },
      pickAction({ dataset }, { shiftKey }) {
        if (fightOf(actor)?.declaring === false && !shiftKey) throw new Refusal("oldschool.beingResolved");
        return openActions([doerOf(actor)], dataset.choice);
      },
      dispel: ({ dataset }) =>
        endHoldings(actor, ({ source, condition }) => source === dataset.source && condition === ENCHANTED),
    };
  }

  get model(): OldSchoolActorModel {
    const { system, name } = this.actor;
    if (!(system instanceof OldSchoolActorModel)) throw new Error(`${name} is not an Old School actor`);
    return system;
  }

  protected override sums(): Record<string, NamedSum> {
    return sumsOf(this.model);
  }

  protected override notesOn(link: RollLink): Phrase[] {
    const doer = fightOf(this.actor) ? doerOf(this.actor) : null;
    const declares = doer !== null && choicesOf(doer).some((choice) => startedBy(link)(choice, doer));
    return reasonIf(declares, say("oldschool.round.clickDeclares"));
  }

  #roundView(): object | null {
    const fight = fightOf(this.actor);
    const combatant = fight?.combatantOf(this.actor);
    if (!fight || !combatant) return null;
    const shown = fight.declaring ? visibleDeclaration(fight, combatant) : fight.entryOf(this.actor);
    const text = shown ? planFor(game.user, shown) : say(`oldschool.round.state.${stateOf(fight, combatant)}`);
    return { number: fight.round, text, open: mayDeclare(fight, combatant), declared: Boolean(shown) };
  }

  protected drainFields(fields: DocumentFields): FieldView[] {
    return ABILITIES.map((key) => fields.number(`system.drain.${key}`, say(`oldschool.ability.${key}`)));
  }

  protected override async view(editing: boolean): Promise<object> {
    const { model, actor } = this;
    const fields = new DocumentFields(actor);
    return {
      nameField: fields.text("name", say("sheet.name")),
      origin: model.origin,
      vitals: vitalsView(model),
      round: this.#roundView(),
      enchantments: enchantmentsView(model, fightOf(actor)?.now ?? 0),
      warnings: loadoutWarnings(model),
      attacks: attacksView(model),
      spells: spellsView(model),
      hasSpells: model.readySpells.length > 0,
      deeds: deedButtons(model),
      features: await featuresView(model),
      gear: gearView(model, editing),
      lootable: lootable(actor)?.party.name,
      drains: this.drainFields(fields),
      description: await editorView(actor, "system.description"),
    };
  }

  override listen(root: HTMLElement): void {
    super.listen(root);
    root.addEventListener("change", ({ target }) => {
      if (isInput(target) && "hitPoints" in target.dataset) attempt(() => this.#setHitPoints(target));
    });
  }

  /** The sheet shows what is left, and the actor stores what is lost. */
  async #setHitPoints(input: HTMLInputElement): Promise<void> {
    const typed = input.value;
    const { max } = this.model.hp;
    input.value = input.defaultValue;
    await saveValue(
      this.actor,
      DAMAGE,
      max - readNumber(typed, { min: Math.max(-99, max - MAX_POINTS), max, integer: true }),
    );
  }
}
