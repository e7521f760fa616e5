import { activeGame, contentLanguage } from "../games.ts";
import { text, translate } from "../platform/text.ts";
import { type Phrase, say } from "../rules/phrase.ts";
import type { Result } from "./run.ts";

const SIGNS = { passed: "[ok]", failed: "[FAILED]", skipped: "[skipped]" };
const MAX_LOGGED = 5;
/** What no script can do or see. */
const BY_HAND = ["drawing", "drag", "key", "clock", "player"];

export function tally(results: readonly Result[]): Phrase {
  const count = (wanted: Result["state"]): number => results.filter(({ state }) => state === wanted).length;
  return say("selfCheck.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

function linesOf({ key, state, reason, logged, ms }: Result): string[] {
  const notes = logged.slice(0, MAX_LOGGED).map((entry) => translate("selfCheck.logged", { entry }));
  const details = [reason, ...notes].filter(Boolean).flatMap((each) => each.split("\n"));
  const name = translate(`selfCheck.step.${key}`);
  return [`${SIGNS[state]} ${key}: ${name} (${ms} ms)`, ...details.map((line) => `    ${line}`)];
}

/** Plain text to paste into a bug report. The server's address is taken out of it. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const world = { game: activeGame()?.key ?? "", language: game.i18n.lang, packs: contentLanguage() };
  const lines = [
    `${game.system.title} ${game.system.version}, Foundry ${game.version}`,
    translate("selfCheck.world", world),
    translate("selfCheck.modules", { list: modules.join(", ") || "—" }),
    navigator.userAgent,
    text(tally(results)),
    "",
    ...results.flatMap(linesOf),
    "",
    translate("selfCheck.byHand.title"),
    ...BY_HAND.map((key) => `[ ] ${translate(`selfCheck.byHand.${key}`)}`),
  ];
  return lines.join("\n").replaceAll(location.origin, "");
}
