/** Runs in the browser, on the practice table, as the GM of a Zhita world. */
import ApplicationV2 = foundry.applications.api.ApplicationV2;

const ITEMS = 50;
const PAUSE_MS = 150;

async function median(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    // Lets the last run's redraws finish.
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.toSorted((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

async function entriesOf(pack: string): Promise<unknown[]> {
  return (await game.packs.get(`four-kingdoms.zhita-${pack}-en`)?.getDocuments()) ?? [];
}

async function loadedHero(): Promise<Actor> {
  const ready = (await entriesOf("heroes")).find((each): each is Actor => each instanceof Actor);
  const hero = ready && (await Actor.implementation.create(ready.toObject()));
  if (!hero) throw new Error("The ready hero could not be made");
  const gear = (await entriesOf("gear")).filter((each): each is Item => each instanceof Item);
  await hero.createEmbeddedDocuments(
    "Item",
    gear.slice(0, ITEMS - hero.items.size).map((item) => item.toObject()),
  );
  return hero;
}

/** Earlier cards are drawn again as the writer reads them, and do not count. */
function nextCard(): Promise<void> {
  const earlier = new Set<string | null>(game.messages.map(({ id }) => id));
  return new Promise((resolve) => {
    const hook = Hooks.on("renderChatMessageHTML", ({ id }) => {
      if (earlier.has(id)) return;
      Hooks.off("renderChatMessageHTML", hook);
      resolve();
    });
  });
}

/** Milliseconds, by what was measured. */
export async function measure(): Promise<Record<string, number>> {
  const hero = await loadedHero();
  const { sheet } = hero;
  if (!(sheet instanceof ApplicationV2)) throw new Error("The hero has no sheet");
  await sheet.render({ force: true });

  // The browser's clock is too coarse for one preparation.
  const batch = 20;
  const prepare = (): void => {
    for (let run = 0; run < batch; run++) {
      hero.reset();
      foundry.utils.getProperty(hero, "system.derived");
    }
  };
  const roll = async (): Promise<void> => {
    const card = nextCard();
    sheet.element.querySelector<HTMLElement>("[data-subject=agility]")?.click();
    await card;
  };
  return {
    [`Prepare a ${ITEMS}-item hero and work out its numbers`]: (await median(15, prepare)) / batch,
    "Redraw its sheet": await median(31, () => sheet.render()),
    "From a click to its card": await median(21, roll),
  };
}
