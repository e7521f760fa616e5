import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { PickWindow } from "../../../core/apps/pick-window.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import type { Block } from "../../../core/rules/picks.ts";
import { templatePath } from "../../../core/system.ts";
import { advance } from "../actions/career.ts";
import { entriesOf, featEntry, weaponKinds } from "../models/catalogue.ts";
import { HeroModel } from "../models/hero.ts";
import { FeatModel } from "../models/items.ts";
import { type Taken, featBlocks } from "../rules/feats.ts";
import { featsBy } from "../rules/levels.ts";

function advanceBy(actor: Actor, rises: boolean, { id, chosen }: Taken): Promise<void> {
  return act(intentOf(advance.key, actor.uuid, { subject: rises ? "level" : "feat", options: { feat: id, chosen } }), {
    audience: EVERYONE,
  });
}

/** Picks a feat: before the level's hit die is rolled, since a feat can improve that die. */
class FeatWindow extends PickWindow<Taken> {
  static override DEFAULT_OPTIONS = {
    id: "fk-oldschool-feat",
    window: { title: "FK.oldschool.level.takeFeat", icon: "fa-solid fa-angles-up", resizable: true },
    position: { width: 720, height: 620 },
    actions: { confirm: FeatWindow.#onConfirm },
  };

  static override PARTS = { body: { template: templatePath("oldschool/feat-window") } };

  readonly #actor: Actor;
  readonly #rises: boolean;
  #picked: Taken = { id: "", chosen: "" };

  constructor(actor: Actor, rises: boolean) {
    super();
    this.#actor = actor;
    this.#rises = rises;
  }

  get #hero(): HeroModel {
    const hero = modelOf(this.#actor, HeroModel);
    if (!hero) throw new Refusal("gone");
    return hero;
  }

  protected override blocks(): Block<Taken>[] {
    const offered = {
      feats: entriesOf("feats", FeatModel).map(featEntry),
      weapons: weaponKinds(this.#hero),
      learner: this.#hero,
    };
    return featBlocks(offered, this.#picked, (picked) => picked);
  }

  protected override async change(picked: Taken): Promise<void> {
    this.#picked = picked;
    await this.render();
  }

  protected override view(): object {
    const level = this.#hero.level + (this.#rises ? 1 : 0);
    const blocks = this.blocks();
    return {
      heading: say("oldschool.named", { name: this.#actor.name, text: say("oldschool.level.number", { level }) }),
      blocks,
      blocked: this.#picked.id === "" || (blocks.length > 1 && this.#picked.chosen === ""),
      confirm: say(this.#rises ? "oldschool.level.takeAndRoll" : "oldschool.level.takeFeat"),
    };
  }

  static #onConfirm(this: FeatWindow, event: PointerEvent): void {
    if (event.detail <= 1) attempt(() => advanceBy(this.#actor, this.#rises, this.#picked).then(() => this.close()));
  }
}

/** Takes the level that the GM has awarded, or else a feat that is owed. */
export async function grow(hero: HeroModel): Promise<void> {
  const rises = hero.awarded > hero.level && hero.featsOwed <= 0;
  if (rises && featsBy(hero.level + 1) <= hero.feats.length)
    return advanceBy(hero.parent, true, { id: "", chosen: "" });
  await foundry.applications.instances.get(FeatWindow.DEFAULT_OPTIONS.id)?.close({ animate: false });
  await new FeatWindow(hero.parent, rises).render({ force: true });
}
