import * as z from "zod/mini";
import { confirmed } from "../apps/form-question.ts";
import { PickWindow } from "../apps/pick-window.ts";
import type { SheetSection } from "../chapter.ts";
import { attempt, notify } from "../platform/notify.ts";
import { ask, askedAbout } from "../platform/requests.ts";
import { writerIsOnline } from "../platform/writer.ts";
import { say } from "../rules/phrase.ts";
import type { Block } from "../rules/picks.ts";
import { parsed } from "../rules/untrusted.ts";
import { SYSTEM_ID, templatePath } from "../system.ts";
import { isBlank } from "./blank-hero.ts";
import type { Guide, GuideSource } from "./guide.ts";
import { CREATE_HERO, heroMadeFrom } from "./operation.ts";

const WINDOW_ID = "fk-creation";

interface Progress<Draft> {
  id: string;
  /** One past the guide's last step is the summary. */
  step: number;
  draft: Draft;
}

const storedProgress = z.object({ id: z.string(), step: z.int().check(z.minimum(0)), draft: z.unknown() });

function resumed<Draft>(guide: Guide<Draft>): Progress<Draft> {
  const fresh = { id: foundry.utils.randomID(), step: 0, draft: guide.blank() };
  const stored = game.user.getFlag(SYSTEM_ID, "draft");
  if (!stored) return fresh;
  try {
    const { id, step, draft } = parsed(storedProgress, JSON.parse(stored));
    if (heroMadeFrom(game.user, id)) return fresh;
    return { id, step: Math.min(step, guide.steps.length), draft: guide.read(draft) };
  } catch {
    notify("warn", say("creation.unreadable"));
    return fresh;
  }
}

/** Leads a user through making a hero, and keeps their place in their own flags. */
class CreationWindow<Draft> extends PickWindow<Draft> {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "FK.creation.title", icon: "fa-solid fa-user-plus", resizable: true },
    position: { width: 980, height: 680 },
    actions: {
      goTo: CreationWindow.#onGoTo,
      random: CreationWindow.#onRandom,
      restart: CreationWindow.#onRestart,
      finish: CreationWindow.#onFinish,
    },
  };

  static override PARTS = { body: { template: templatePath("core/creation") } };

  /** The id of the blank sheet that it was opened from, if any. */
  into = "";
  readonly #guide: Guide<Draft>;
  #progress: Progress<Draft>;
  /** Whether the draft holds choices made by hand, which are not thrown away unasked. */
  #handmade: boolean;

  constructor(guide: Guide<Draft>) {
    super();
    this.#guide = guide;
    this.#progress = resumed(guide);
    this.#handmade = JSON.stringify(this.#progress.draft) !== JSON.stringify(guide.blank());
  }

  get #sent(): boolean {
    return askedAbout().has(this.#progress.id);
  }

  protected override blocks(): Block<Draft>[] {
    const { step, draft } = this.#progress;
    return this.#sent ? [] : (this.#guide.steps[step]?.blocks(draft) ?? []);
  }

  protected override blocksAfterAsking(): Block<Draft>[] {
    const open = this.rendered && !this.#sent;
    return open ? this.#guide.steps.flatMap((step) => step.blocks(this.#progress.draft)) : [];
  }

  protected override change(draft: Draft): Promise<void> {
    this.#handmade = true;
    return this.#save({ draft });
  }

  protected override view(): object {
    const { step: at, draft } = this.#progress;
    const review = this.#guide.review(draft);
    const summary = { key: "summary", title: say("creation.summary"), intro: say("creation.summaryIntro") };
    const steps = [...this.#guide.steps, summary].map(({ key, title, intro }, index) => {
      const faulty = review.problems.some(({ step }) => step === key);
      const settled = !faulty && !review.warnings.some(({ step }) => step === key);
      const mark = index >= at ? null : faulty ? "fault" : settled ? "done" : "open";
      return { key, title, intro, index, number: index + 1, current: index === at, mark };
    });
    const step = steps[at];
    const last = at === steps.length - 1;
    const shown = (findings: typeof review.problems): object[] =>
      findings
        .filter((each) => last || each.step === step?.key)
        .map((each) => ({ ...each, place: last && steps.find(({ key }) => key === each.step) }));
    return {
      ...review,
      steps,
      step,
      last,
      before: steps[at - 1],
      after: steps[at + 1],
      blocks: this.blocks(),
      budgets: review.budgets.map((each) => ({ ...each, over: each.left < 0, current: each.step === step?.key })),
      problems: shown(review.problems),
      warnings: shown(review.warnings),
      sent: this.#sent,
      waiting: this.#sent && !writerIsOnline(),
      blocked: this.#sent || review.problems.length > 0,
    };
  }

  protected override async refresh(): Promise<void> {
    const hero = heroMadeFrom(game.user, this.#progress.id);
    if (!hero) return super.refresh();
    await this.close();
    await game.user.setFlag(SYSTEM_ID, "draft", "");
    if (hero.sheet instanceof foundry.applications.api.ApplicationV2) await hero.sheet.render({ force: true });
  }

  async #save(changes: Partial<Progress<Draft>>): Promise<void> {
    this.#progress = { ...this.#progress, ...changes };
    await Promise.all([this.render(), game.user.setFlag(SYSTEM_ID, "draft", JSON.stringify(this.#progress))]);
  }

  async #replace(draft: Draft, step: number): Promise<void> {
    const agreed =
      !this.#handmade || (await confirmed(say("creation.title"), say("creation.discard"), say("creation.discardYes")));
    if (!agreed) return;
    this.#handmade = false;
    await this.#save({ draft, step });
  }

  static #onGoTo(this: CreationWindow<unknown>, _event: PointerEvent, { dataset }: HTMLElement): void {
    attempt(() => this.#save({ step: Number(dataset.step) }));
  }

  static #onRandom(this: CreationWindow<unknown>): void {
    const guide = this.#guide;
    attempt(() => this.#replace(guide.random(this.#progress.draft, Math.random), guide.steps.length));
  }

  static #onRestart(this: CreationWindow<unknown>): void {
    attempt(() => this.#replace(this.#guide.blank(), 0));
  }

  static #onFinish(this: CreationWindow<unknown>, event: PointerEvent): void {
    const { id, draft } = this.#progress;
    // The second click of a double click on Next would land here.
    if (event.detail <= 1) attempt(() => ask(CREATE_HERO, id, { id, draft, into: this.into }));
  }
}

export async function openCreation<Draft>(source: GuideSource<Draft>, blank?: Actor): Promise<void> {
  const guide = await source(game.user);
  const open = foundry.applications.instances.get(WINDOW_ID);
  const window = open instanceof CreationWindow ? open : new CreationWindow(guide);
  window.into = blank?.id ?? "";
  await window.render({ force: true });
}

/** A way in from a blank sheet of the subtype that the guide makes. */
export function creationSection<Draft>(source: GuideSource<Draft>, type: string): SheetSection {
  return {
    slot: "status",
    partial: "fk-blank-hero",
    view: (actor) => (String(actor.type) === type && actor.isOwner && isBlank(actor) ? {} : null),
    actions: { guidedCreation: (actor) => openCreation(source, actor) },
  };
}
