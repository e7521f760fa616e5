/** Finds the system's own sheets and cards on a page. */
import type { Locator } from "@playwright/test";
import type { TablePage } from "./table-page.ts";

export const cards = (user: TablePage) => user.page.locator("#chat .fk-card");

export const lastCard = (user: TablePage) => cards(user).last();

export const stat = (sheet: Locator, key: string) => sheet.locator(`[data-sum=${key}] strong`);

/** Saves a picture of the page if `SCREENSHOTS` names a folder. */
export async function shoot(user: TablePage, name: string) {
  if (process.env.SCREENSHOTS) await user.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

export const verdicts = (card: Locator) => card.locator(".fk-verdict strong");

export const totals = (card: Locator) => card.locator(".fk-total strong");

/** The button of an offer whose id starts so. */
export const offer = (card: Locator, id: string) => card.locator(`[data-answer=choose][data-value^="${id}"]`).first();

export const tool = (card: Locator, answer: string) => card.locator(`[data-answer=${answer}]`);

/** The button that confirms the dialog on top. */
export const submit = (user: TablePage) => user.page.locator(".fk-footer [type=submit]").last();
