/** Works the compendium browser and the party window. */
import { type Locator, expect } from "@playwright/test";
import type { TablePage } from "./table-page.ts";

export const browserOf = ({ page }: TablePage) => page.locator("#fk-browser");

export const control = (within: Locator, path: string) => within.locator(`[data-path="${path}"]`);

export const foundNames = (browser: Locator) => browser.locator(".fk-found [data-action=read]");

export const foundRow = (browser: Locator, name: string) =>
  browser.locator(".fk-found").filter({ has: browser.page().getByRole("button", { name, exact: true }) });

export async function openBrowser(user: TablePage) {
  await user.pressTool("fourKingdomsBrowser");
  await expect(control(browserOf(user), "query")).toBeFocused();
  return browserOf(user);
}

/** Presses one of a sheet's add buttons, and gives the browser that it opens. */
export async function browseFrom(button: Locator) {
  await button.click();
  const browser = button.page().locator("#fk-browser");
  await expect(control(browser, "query")).toBeFocused();
  return browser;
}

export async function find(browser: Locator, query: string) {
  await control(browser, "query").fill(query);
  await expect(browser.locator("[data-searched]")).toHaveAttribute("data-searched", query);
}

/** Makes a blank item by a sheet's add button, for a kind that the browser has entries of. */
export async function addBlank(button: Locator) {
  await (await browseFrom(button)).locator("[data-action=makeOwn]").click();
}

export async function openParty(user: TablePage) {
  await user.pressTool("fourKingdomsParty");
  const party = user.page.locator(".fk-party-window");
  await expect(party).toBeVisible();
  return party;
}

export const member = (party: Locator, name: string) => party.locator(".fk-member", { hasText: name });

/** The value of a meter or a figure, by its label. */
export const figure = (hero: Locator, label: string) => hero.locator(`dt:text-is("${label}") + dd`);

export const shared = (party: Locator) => party.locator(".fk-stash .fk-item-name");
