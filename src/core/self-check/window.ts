import { GameWindow } from "../apps/window.ts";
import { activeGame } from "../games.ts";
import { worldAge } from "../migrations/format.ts";
import { attempt, notify } from "../platform/notify.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { templatePath } from "../system.ts";
import { otherRunner } from "./marks.ts";
import { reportOf, tally } from "./report.ts";
import { type Result, STEP_KEYS, runSelfCheck } from "./run.ts";

const ICONS = { waiting: "ellipsis", running: "spinner", passed: "check", failed: "xmark", skipped: "minus" };

/** A run goes on to its end if the window is closed, and opens it again with the report. */
class SelfCheckWindow extends GameWindow {
  static override DEFAULT_OPTIONS = {
    id: "fk-self-check",
    window: { title: "FK.selfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 720, top: 30 },
    actions: { run: SelfCheckWindow.#onRun, copy: SelfCheckWindow.#onCopy },
  };

  static override PARTS = { body: { template: templatePath("core/self-check") } };

  #results: Result[] = [];
  #running = false;

  protected override view(): object {
    const results = this.#results;
    const steps = STEP_KEYS.map((key, index) => {
      const state = results[index]?.state ?? (this.#running && index === results.length ? "running" : "waiting");
      const words = { name: say(`selfCheck.step.${key}`), stateName: say(`selfCheck.state.${state}`) };
      return { key, state, icon: ICONS[state], reason: results[index]?.reason.split("\n")[0], ...words };
    });
    const finished = results.length === STEP_KEYS.length;
    const status = finished ? tally(results) : this.#running && say("selfCheck.running");
    return { steps, status, running: this.#running, report: finished && reportOf(results) };
  }

  async #run(): Promise<void> {
    const [played, other] = [activeGame(), otherRunner()];
    if (this.#running) return;
    if (!game.user.isGM) throw new Refusal("notAllowed");
    if (!played) throw new Refusal("noGame");
    if (worldAge() !== "current") throw new Refusal("selfCheckFormat");
    if (other) throw new Refusal("selfCheckBusy", { name: other.name });
    this.#results = [];
    this.#running = true;
    try {
      await this.render();
      await runSelfCheck(played, (result) => {
        this.#results.push(result);
        attempt(() => this.render());
      });
    } finally {
      this.#running = false;
      await this.render({ force: true });
    }
  }

  static #onRun(this: SelfCheckWindow): void {
    attempt(() => this.#run());
  }

  static #onCopy(this: SelfCheckWindow): void {
    attempt(async () => {
      await game.clipboard.copyPlainText(reportOf(this.#results));
      notify("info", say("selfCheck.copied"));
    });
  }
}

let shown: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  await (shown ??= new SelfCheckWindow()).render({ force: true });
}
