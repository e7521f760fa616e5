const PAUSE_MS = 100;

export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}

/** In milliseconds. `before` is not timed. */
export async function median(runs: number, work: (run: number) => unknown, before?: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    await before?.();
    // Lets the last run's redraws finish.
    await pause();
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.toSorted((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

/** For work that is too quick for the browser's clock. */
export async function medianOfBatches(size: number, work: () => unknown): Promise<number> {
  const batch = (): void => {
    for (let run = 0; run < size; run++) work();
  };
  return (await median(15, batch)) / size;
}

/** Makes the browser lay the page out now, so that this is timed too. */
export function layOut(element: HTMLElement): void {
  element.getBoundingClientRect();
}

/** Earlier messages are drawn again as the writer reads them, and do not count. */
export function nextMessageDrawn(): Promise<void> {
  const earlier = new Set<string | null>(game.messages.map(({ id }) => id));
  return new Promise((resolve) => {
    const hook = Hooks.on("renderChatMessageHTML", ({ id }) => {
      if (earlier.has(id)) return;
      Hooks.off("renderChatMessageHTML", hook);
      resolve();
    });
  });
}

export function cardsSettled(): Promise<void> {
  const isSettled = (message: ChatMessage): boolean =>
    (foundry.utils.getProperty(message, "system.stage") ?? "settled") === "settled";
  return new Promise((resolve) => {
    const hook = Hooks.on("updateChatMessage", () => {
      if (!game.messages.contents.every(isSettled)) return;
      Hooks.off("updateChatMessage", hook);
      resolve();
    });
  });
}
