import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { referenceTo } from "../../../core/actions/subjects.ts";
import { PickWindow } from "../../../core/apps/pick-window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { translate } from "../../../core/platform/text.ts";
import { say } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { templatePath } from "../../../core/system.ts";
import { type Lesson, learn, lessonsFor } from "../actions/growth.ts";
import { PersonModel } from "../models/actor.ts";
import { balanceOf } from "../rules/experience.ts";

const SHELVES: Lesson["shelf"][] = ["attribute", "talent", "skill", "knowledge", "power", "art", "background", "feat"];

/** Lists what experience can buy. Each purchase is a card. */
export class GrowthWindow extends PickWindow<string> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-arrow-up", resizable: true },
    position: { width: 780, height: 620 },
  };

  static override PARTS = { body: { template: templatePath("amake/growth-window") } };

  static async open(actor: Actor): Promise<void> {
    const id = `fk-amake-growth-${actor.uuid.replaceAll(".", "-")}`;
    await (foundry.applications.instances.get(id) ?? new GrowthWindow(id, actor)).render({ force: true });
  }

  readonly #actor: Actor;

  constructor(id: string, actor: Actor) {
    super({ id });
    this.#actor = actor;
  }

  override get title(): string {
    return translate("amake.growth.window", { name: this.#actor.name });
  }

  protected override blocks(): Block<string>[] {
    const person = modelOf(this.#actor, PersonModel);
    const lessons = person ? lessonsFor(person) : [];
    return SHELVES.flatMap((shelf): Block<string>[] => {
      const picks = lessons
        .filter((lesson) => lesson.shelf === shelf)
        .map((lesson) => ({
          ...lesson,
          detail: say("amake.growth.cost", { number: lesson.cost }),
          next: () => lesson.id,
        }));
      const layout = picks.some(({ text }) => text) ? "rows" : "grid";
      return picks.length > 0 ? [{ title: say(`amake.growth.shelf.${shelf}`), layout, picks }] : [];
    });
  }

  protected override view(): object {
    return { blocks: this.blocks(), left: balanceOf(modelOf(this.#actor, PersonModel)?.experience ?? []) };
  }

  protected override change(subject: string): Promise<void> {
    return act(intentOf(learn.key, referenceTo(this.#actor), { subject }));
  }
}
