/** Contrast, names for screen readers, clipping and unfilled texts, in every game's sheets, windows and cards. */
import { expect } from "@playwright/test";
import { test as amake } from "../support/amake-world.ts";
import { test as odessa } from "../support/odessa-world.ts";
import { test as oldschool } from "../support/oldschool-world.ts";
import { amakeStage, odessaStage, oldschoolFight, oldschoolStage, startFight, zhitaStage } from "../support/stages.ts";
import { Tour } from "../support/tour.ts";
import type { Placed } from "../support/world.ts";
import { test as zhita } from "../support/zhita-world.ts";

const TURNS = { turns: { tool: "fourKingdomsTurns" } };

/** All but what needs a fight. */
async function goRound(tour: Tour, target: Placed) {
  await tour.actorSheets(target);
  await tour.itemSheets();
  await tour.tools();
  await tour.creation();
  await tour.cards();
}

zhita("Zhita is readable", async ({ world }) => {
  const cast = await zhitaStage(world);
  await Tour.take(world, cast, async (tour) => {
    await goRound(tour, cast.boar);
    await tour.doors();
    await startFight(world);
    await tour.doors(TURNS);
  });
});

odessa("Odessa is readable in each Movement's colour, and shows nothing of Zhita", async ({ world }) => {
  const cast = await odessaStage(world);
  const work = async (tour: Tour) => {
    await goRound(tour, cast.demon);
    await tour.doors();
    await startFight(world, "10/20 12/20");
    await world.writerRolls([[3, 4]], async () => {
      await world.click(world.player, world.player.page.locator(".fk-turns [data-step=take]"));
    });
    await tour.sheet("in-colour", cast.hero, [false]);
    await tour.doors(TURNS);
    for (const [index, movement] of (["red", "white", "black"] as const).entries())
      await tour.sheet(movement, await world.hero(movement, { at: [index, 5] }), [false]);
  };
  await Tour.take(world, cast, work, { foreign: /яйц|голову|Знахарство|Трансцендент|\bhens?\b|\beggs?\b/ });
});

oldschool("Old School is readable", async ({ world }) => {
  const cast = await oldschoolStage(world);
  await Tour.take(world, cast, async (tour) => {
    await goRound(tour, cast.ogre);
    for (const who of [cast.hero, cast.ogre]) expect(await tour.overflowOf(who)).toBe(0);
    const declare = { ...TURNS.turns, press: ["[data-action=declare]"] };
    await oldschoolFight(world, cast, () => tour.doors({ ...TURNS, declare }));
    await tour.doors({ order: TURNS.turns });
    await tour.doors();
    await world.gm.pressTool("fourKingdomsTurns");
    for (const who of [cast.ogre, cast.madman]) {
      const cancel = world.row(world.gm, who).locator("[data-action=cancelAction]");
      await cancel.click();
      await expect(cancel).toHaveAttribute("aria-pressed", "true");
    }
    await world.step("all");
    await tour.doors({ results: TURNS.turns });
  });
});

amake("AMAKE is readable", async ({ world }) => {
  await world.setHouse("supernatural", true);
  const cast = await amakeStage(world);
  await Tour.take(world, cast, async (tour) => {
    await goRound(tour, cast.horror);
    expect(await tour.overflowOf(cast.hero), "the first tab needs no scrolling").toBe(0);
    await tour.doors();
    await startFight(world);
    await tour.doors(TURNS);
  });
  await world.setHouse("supernatural", false);
});
