import { PickWindow } from "../../../core/apps/pick-window.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { translate } from "../../../core/platform/text.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { templatePath } from "../../../core/system.ts";
import type { FeatureModel } from "../../savage/models/feature.ts";
import { NOTHING_PENDING, advanceBlocks } from "../../savage/rules/advance-picks.ts";
import type { Advance, FeatureEntry } from "../../savage/rules/advances.ts";
import { entryOf, featureModels } from "../creation/catalogue.ts";
import { careerOf, characterOf, takeAdvance } from "../models/career.ts";
import { HeroModel } from "../models/hero.ts";
import { ArmsModel } from "../models/items.ts";
import { termsOf, unspent } from "../rules/growth.ts";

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

  static override PARTS = { body: { template: templatePath("zhita/advance") } };

  static async open(actor: Actor): Promise<void> {
    const offered = await featureModels();
    const id = `fk-advance-${actor.uuid.replaceAll(".", "-")}`;
    await (foundry.applications.instances.get(id) ?? new AdvanceWindow(id, actor, offered)).render({ force: true });
  }

  readonly #actor: Actor;
  readonly #offered: FeatureModel[];
  readonly #entries: FeatureEntry[];
  #pending = NOTHING_PENDING;
  #saving = false;

  constructor(id: string, actor: Actor, offered: FeatureModel[]) {
    super({ id });
    this.#actor = actor;
    this.#offered = offered;
    this.#entries = offered.map(entryOf);
  }

  override get title(): string {
    return translate("growth.window", { name: this.#actor.name });
  }

  get #hero(): HeroModel | null {
    return modelOf(this.#actor, HeroModel);
  }

  get #left(): number {
    return this.#hero ? unspent(careerOf(this.#hero)) : 0;
  }

  protected override blocks(): Block<Choice>[] {
    const hero = this.#hero;
    if (!hero) return [];
    const weapons = hero.owned(ArmsModel).filter(({ category }) => category === "melee" || category === "ranged");
    return advanceBlocks<Choice>({
      pending: this.#pending,
      character: characterOf(hero),
      terms: termsOf(careerOf(hero), this.#entries),
      weapons: weapons.map(({ identity }) => identity),
      picked: hero.features(),
      pend: (advance) => ({ advance, complete: false }),
      take: (advance) => ({ advance, complete: true }),
    });
  }

  protected override view(): object {
    return { blocks: this.blocks(), left: this.#left };
  }

  protected override async change({ advance, complete }: Choice): Promise<void> {
    const hero = this.#hero;
    if (!hero || this.#saving) return;
    this.#pending = complete ? NOTHING_PENDING : advance;
    this.#saving = complete;
    try {
      if (complete) await takeAdvance(hero, advance, this.#offered);
    } finally {
      this.#saving = false;
    }
    await (this.#left > 0 ? this.render() : this.close());
  }
}
