import { PickWindow } from "../../../core/apps/pick-window.ts";
import { translate } from "../../../core/platform/text.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { templatePath } from "../../../core/system.ts";
import { type Path, type PathOf, characterOf, takeAdvance } from "../models/career.ts";
import { entryOf, featureModels } from "../models/catalogue.ts";
import type { FeatureModel } from "../models/feature.ts";
import { NOTHING_PENDING, advanceBlocks } from "../rules/advance-picks.ts";
import type { Advance, FeatureEntry } from "../rules/advances.ts";

interface Choice {
  advance: Advance;
  complete: boolean;
}

/** Lists what a hero may spend an advance on, and spends it. */
export class AdvanceWindow extends PickWindow<Choice> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-arrow-up", resizable: true },
    position: { width: 680, height: 600 },
  };

  static override PARTS = { body: { template: templatePath("savage/advance") } };

  static async open(actor: Actor, pathOf: PathOf): Promise<void> {
    const offered = await featureModels();
    const id = `fk-advance-${actor.uuid.replaceAll(".", "-")}`;
    await (foundry.applications.instances.get(id) ?? new AdvanceWindow(id, actor, offered, pathOf)).render({
      force: true,
    });
  }

  readonly #actor: Actor;
  readonly #pathOf: PathOf;
  readonly #offered: FeatureModel[];
  readonly #entries: FeatureEntry[];
  #pending = NOTHING_PENDING;
  #saving = false;

  constructor(id: string, actor: Actor, offered: FeatureModel[], pathOf: PathOf) {
    super({ id });
    this.#actor = actor;
    this.#pathOf = pathOf;
    this.#offered = offered;
    this.#entries = offered.map(entryOf);
  }

  override get title(): string {
    return translate("growth.window", { name: this.#actor.name });
  }

  get #path(): Path | null {
    return this.#pathOf(this.#actor);
  }

  get #left(): number {
    return this.#path?.left ?? 0;
  }

  protected override blocks(): Block<Choice>[] {
    const path = this.#path;
    if (!path) return [];
    return advanceBlocks<Choice>({
      pending: this.#pending,
      character: characterOf(path),
      terms: path.terms(this.#entries),
      weapons: path.weapons,
      picked: path.hero.features(),
      pend: (advance) => ({ advance, complete: false }),
      take: (advance) => ({ advance, complete: true }),
    });
  }

  protected override view(): object {
    return { blocks: this.blocks(), left: this.#left };
  }

  protected override async change({ advance, complete }: Choice): Promise<void> {
    const path = this.#path;
    if (!path || this.#saving) return;
    this.#pending = complete ? NOTHING_PENDING : advance;
    this.#saving = complete;
    try {
      if (complete) await takeAdvance(path, advance, this.#offered);
    } finally {
      this.#saving = false;
    }
    await (this.#left > 0 ? this.render() : this.close());
  }
}
