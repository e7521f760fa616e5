import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { beginAdventure } from "../support/adventure-page.ts";
import { lastCard } from "../support/system-page.ts";
import { TablePage } from "../support/table-page.ts";
import { openTable } from "../support/table.ts";

test("the zip runs when unzipped: from the welcome window to a roll, with every script loaded", async ({ browser }) => {
  const system = mkdtempSync(join(tmpdir(), "four-kingdoms-unzipped-"));
  const zip = unzipSync(readFileSync("release/four-kingdoms.zip"));
  for (const [file, bytes] of Object.entries(zip)) {
    mkdirSync(dirname(join(system, file)), { recursive: true });
    writeFileSync(join(system, file), bytes);
  }
  const table = await openTable({ system, generation: process.env.GENERATION === "13" ? 13 : 14 });
  try {
    const gm = new TablePage(await table.join(browser));
    await beginAdventure(gm, "zhita");
    await gm.closeWindows();
    await (await gm.openEntry("actors", "Ila Tavi")).locator('.fk-attributes [data-subject="agility"]').click();
    await expect(lastCard(gm)).toContainText("Agility");
    for (const file of Object.keys(zip).filter((each) => each.endsWith(".mjs")))
      await gm.page.evaluate(`import("/systems/four-kingdoms/${file}").then(() => undefined)`);
    expect(table.errors).toEqual([]);
  } finally {
    await table.close();
    rmSync(system, { recursive: true, force: true });
  }
});
