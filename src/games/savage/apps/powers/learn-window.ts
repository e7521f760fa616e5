import { PickWindow } from "../../../../core/apps/pick-window.ts";
import { byName, copyOf, idOf, plainDescription } from "../../../../core/creation/entries.ts";
import { itemEntries } from "../../../../core/packs.ts";
import { createItem } from "../../../../core/platform/casts.ts";
import { modelOf } from "../../../../core/platform/lookup.ts";
import { attempt } from "../../../../core/platform/notify.ts";
import { isOwnChange } from "../../../../core/platform/own-tab.ts";
import { translate } from "../../../../core/platform/text.ts";
import type { Block } from "../../../../core/rules/picks.ts";
import { templatePath } from "../../../../core/system.ts";
import { POWER_PACK } from "../../actions/powers/casting.ts";
import { gifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { FeatureModel } from "../../models/feature.ts";
import { PowerModel } from "../../models/power.ts";
import { type Allowance, type PowerEntry, powerBlocks, powersLeft } from "../../rules/powers/learning.ts";
import { bracketsOf } from "../../rules/powers/wording.ts";

/** A creature may be given anything. */
const UNLIMITED: Allowance = { given: [], chosen: Infinity, rank: "legendary" };

export async function powerModels(reader: User = game.user): Promise<PowerModel[]> {
  return (await itemEntries(POWER_PACK, reader)).toSorted(byName).flatMap((item) => modelOf(item, PowerModel) ?? []);
}

export function powerEntryOf(model: PowerModel): PowerEntry {
  const [form] = model.ways;
  const { name, img } = model.parent;
  const detail = bracketsOf(form, (cost) => gifts().priceText(cost));
  return { id: idOf(model), name, img: img ?? "", text: plainDescription(model), rank: form.rank, detail };
}

/** Powers that cost their owner nothing were lent by a miscast or a GM, and use up no place. */
export function knownBy(model: SavageActorModel): string[] {
  return model.owned(PowerModel).flatMap((power) => (power.free ? [] : idOf(power)));
}

/** A copy of homebrew keeps the id of its original, which is how it is known again. */
async function learn(actor: Actor, power: PowerModel | undefined): Promise<void> {
  if (!power || actor.items.has(power.parent.id ?? "")) return;
  await createItem(actor, copyOf(power.parent, power.parent.id ?? foundry.utils.randomID()));
}

/** Lists the powers that a character may learn. */
export class LearnWindow extends PickWindow<string[]> {
  static override DEFAULT_OPTIONS = {
    window: { icon: "fa-solid fa-wand-sparkles", resizable: true },
    position: { width: 640, height: 600 },
  };

  static override PARTS = { body: { template: templatePath("savage/learn-window") } };

  static async open(actor: Actor): Promise<void> {
    const offered = await powerModels();
    const id = `fk-learn-${actor.uuid.replaceAll(".", "-")}`;
    await (foundry.applications.instances.get(id) ?? new LearnWindow(id, actor, offered)).render({ force: true });
  }

  readonly #actor: Actor;
  readonly #offered: PowerModel[];
  readonly #entries: PowerEntry[];

  constructor(id: string, actor: Actor, offered: PowerModel[]) {
    super({ id });
    this.#actor = actor;
    this.#offered = offered;
    this.#entries = offered.map(powerEntryOf);
  }

  override get title(): string {
    return translate("power.learn.title", { name: this.#actor.name });
  }

  get #state(): { known: string[]; allowance: Allowance } {
    const model = modelOf(this.#actor, SavageActorModel);
    return { known: model ? knownBy(model) : [], allowance: (model && gifts().allowanceOf(model)) ?? UNLIMITED };
  }

  protected override blocks(): Block<string[]>[] {
    const { known, allowance } = this.#state;
    const unknown = this.#entries.filter(({ id }) => !known.includes(id));
    return powerBlocks(known, allowance, unknown, (next) => next);
  }

  protected override view(): object {
    const { known, allowance } = this.#state;
    const left = Math.max(0, powersLeft(known, allowance));
    return { blocks: this.blocks(), left, counted: Number.isFinite(left) };
  }

  protected override async change(next: string[]): Promise<void> {
    await learn(
      this.#actor,
      this.#offered.find((power) => idOf(power) === next.at(-1)),
    );
    const { known, allowance } = this.#state;
    await (powersLeft(known, allowance) > 0 ? this.render() : this.close());
  }
}

async function learnWhatIsDue(model: SavageActorModel): Promise<void> {
  const allowance = gifts().allowanceOf(model);
  if (!allowance) return;
  const due = (await powerModels()).filter((power) => allowance.given.includes(idOf(power)));
  for (const power of due) if (!knownBy(model).includes(idOf(power))) await learn(model.parent, power);
  if (powersLeft(knownBy(model), allowance) > 0) await LearnWindow.open(model.parent);
}

/** A gift or New Power brings its powers to whoever has just taken it. `opens` says which features do. */
export function learnWithFeatures(opens: (key: string) => boolean): void {
  Hooks.on("createItem", (item, options, userId) => {
    const model = isOwnChange(options, userId) ? modelOf(item.actor, SavageActorModel) : null;
    if (model && opens(modelOf(item, FeatureModel)?.key ?? "")) attempt(() => learnWhatIsDue(model));
  });
}
