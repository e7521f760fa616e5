import { closest } from "./apps/morph.ts";
import type { MapTool } from "./chapter.ts";
import { activeGame, contentLanguage } from "./games.ts";
import { attempt } from "./platform/notify.ts";
import { Refusal } from "./rules/phrase.ts";
import { RULES_SUBJECT, rulesJournalId } from "./rules/rule-pages.ts";
import { LANGUAGES, SYSTEM_ID, packName } from "./system.ts";

/** The journal in the reader's own language, which may not be that of the world's packs. */
async function rulesJournal(): Promise<JournalEntry> {
  const key = activeGame()?.key ?? "";
  const language = LANGUAGES.find((each) => each === game.i18n.lang) ?? contentLanguage();
  const pack = game.packs.get(`${SYSTEM_ID}.${packName(key, RULES_SUBJECT, language)}`);
  const journal: unknown = pack?.visible && (await pack.getDocument(rulesJournalId(key, language)));
  if (!(journal instanceof JournalEntry)) throw new Refusal("noRules");
  return journal;
}

function covers(page: JournalEntryPage, topic: string | undefined): boolean {
  const topics = foundry.utils.getProperty(page.flags, `${SYSTEM_ID}.topics`);
  return Array.isArray(topics) && topics.includes(topic);
}

/** A topic is a kind of action, a subtype, or the text key of a heading. Each page lists its own in the pack. */
async function openRules(topic?: string): Promise<void> {
  const { pages, sheet } = await rulesJournal();
  const pageId = pages.find((page) => covers(page, topic))?.id;
  const options = { force: true, ...(pageId && { pageId }) };
  // A module may have given journals a sheet of the first application framework.
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
  else sheet?.render(true, options);
}

export const rulesTool: MapTool = {
  name: "rulesJournal",
  title: "FK.rulesJournal.open",
  icon: "fa-solid fa-book-open",
  open: () => attempt(openRules),
};

/** Makes the `fk-rule` buttons inside a sheet or card work, by mouse and by keyboard. */
export function listenToRuleLinks(root: HTMLElement): void {
  const follow = (event: Event): void => {
    const topic = closest(event.target, "[data-rule]")?.dataset.rule;
    if (topic === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => openRules(topic));
  };
  root.addEventListener("click", follow);
  root.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") follow(event);
  });
}
