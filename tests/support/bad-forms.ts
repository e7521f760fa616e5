/** Sweeps over every window that `doors.ts` leads to. They run inside the page, and each gives the list of what went wrong. */
import type { Page } from "@playwright/test";
import type { Door } from "./doors.ts";
import type { Cast } from "./stages.ts";

/** Opens them all, types what is no good into each field, and leaves them open as `sweep.windows`. */
export function typeIntoEveryWindow(page: Page, doors: Record<string, Door>, cast: Cast) {
  return page.evaluate(
    async ([all, onStage]) => {
      const huge = "9".repeat(20);
      const long = "9".repeat(201);
      const NUMBER = { abc: "not a number", "1e3": "not a number", "1,5": "not a whole", [huge]: "out of range" };
      const REFUSED = {
        number: {
          "": "needs a number",
          "-1": "out of range",
          ...NUMBER,
          [`-${huge}`]: "out of range",
          [long]: "too long",
        },
        formula: {
          "2d6++1": "not a damage formula",
          "1,5": "not a damage",
          "101d6": "at most 100 dice",
          [huge]: "out of range",
        },
        text: { [long]: "too long" },
      };
      const ODD = ["", "-1", "1,5", huge, "2d6++1", "<img src=x id=injected>", "(["];
      const problems = [];
      let fields = 0;
      const stored = () => JSON.stringify([game.actors, game.messages, game.scenes, game.time.worldTime]);
      const before = stored();

      const sweepForm = async (name: string, form, { reads = {} }: Door) => {
        const inputs = () => [...form.querySelectorAll("input[data-kind][type=text], [data-part=value]")];
        const entered = () =>
          JSON.stringify([...form.querySelectorAll("input, select")].map((each) => [each.value, each.checked]));
        // So that only the field being tried is at fault.
        for (const input of inputs()) if (input.dataset.kind) input.value ||= "1";
        for (const [index, { dataset, value, labels }] of inputs().entries()) {
          const { path = "value", kind = "number" } = dataset;
          const read = [...(reads[path] ?? []), ...(reads["*"] ?? [])];
          const label = labels.length > 0 && inputs().length > 1 ? `${labels[0].textContent.trim()}: ` : "";
          fields++;
          for (const [typed, reason] of Object.entries(REFUSED[kind]).filter(([each]) => !read.includes(each))) {
            const input = inputs()[index];
            form.querySelector(".fk-problem")?.remove();
            usher.type(input, typed);
            const asTyped = entered();
            form.requestSubmit();
            await usher.until(() => form.querySelector(".fk-problem") || !form.isConnected, `answer from ${name}`);
            const said = form.querySelector(".fk-problem")?.textContent ?? "accepted";
            if (!said.startsWith(label) || !said.includes(reason)) problems.push(`${name} ${path} = ${typed}: ${said}`);
            if (!form.isConnected) return;
            // The roll dialog answers as one types, and grows a new row.
            if (dataset.kind ? entered() !== asTyped : input.value !== typed)
              problems.push(`${name} ${path}: typing was lost`);
            if (dataset.kind && input.ariaInvalid !== "true") problems.push(`${name} ${path} is not marked`);
            await usher.pause();
          }
          usher.type(inputs()[index], value);
          await usher.pause();
        }
      };

      /** Windows that follow what is typed, with nothing to submit. */
      const sweepLive = async (name: string, window: Element) => {
        for (const input of window.querySelectorAll<HTMLInputElement>("input[type=text], textarea")) {
          fields++;
          for (const typed of [...ODD, input.value]) {
            usher.type(input, typed);
            await foundry.applications.instances.get(window.id).render();
            const [nonsense] = /.{0,30}(NaN|Infinity|undefined|FK\.)/.exec(window.textContent) ?? [];
            if (nonsense || document.getElementById("injected"))
              problems.push(`${name} = ${typed}: ${nonsense ?? "markup"}`);
          }
        }
      };

      sweep.windows = {};
      await sweep.listening(async () => {
        for (const [name, door] of Object.entries(all)) {
          const window = await usher.enter(door, onStage);
          const isForm = window.querySelector("[type=submit]") !== null;
          await (isForm ? sweepForm(name, window, door) : sweepLive(name, window));
          // A map tool has one window, which another door may need to open.
          if (isForm || door.sheet) sweep.windows[name] = window;
          else await usher.shut(window);
        }
      });
      if (stored() !== before) problems.push("The world was changed");
      return { problems: [...problems, ...sweep.said.splice(0)], fields };
    },
    [doors, cast] as const,
  );
}

/** Answers each open window, which is about somebody deleted. It must say so, unless it is one of the `quiet`. */
export function answerEveryWindow(page: Page, quiet: string[]) {
  return page.evaluate(async (aboutNobody) => {
    const GONE = /^(warn: )?.*(no longer|is gone|has been deleted)/;
    const problems = [];
    await sweep.listening(async () => {
      for (const [name, window] of Object.entries<HTMLElement>(sweep.windows)) {
        const button =
          window.querySelector<HTMLElement>("[type=submit], [data-action=buy], [data-action=deal]:enabled") ??
          window.querySelector<HTMLElement>("button[data-pick]:not([aria-disabled], [data-pick^=kind])");
        if (!window.isConnected || !button || aboutNobody.includes(name)) continue;
        window.querySelector(".fk-problem")?.remove();
        for (const box of window.querySelectorAll<HTMLInputElement>("[data-kind=checks]")) box.checked = true;
        for (const input of window.querySelectorAll<HTMLInputElement>("[data-kind=number]")) input.value ||= "1";
        button.click();
        const word = () => sweep.said[0] ?? window.querySelector(".fk-problem")?.textContent;
        const said = await usher.until(word, "word").catch(() => "nothing");
        if (!GONE.test(said) || said.startsWith("error")) problems.push(`${name}: ${said}`);
        await usher.shut(window);
        sweep.said.length = 0;
      }
    });
    await usher.shutAll();
    return problems;
  }, quiet);
}
