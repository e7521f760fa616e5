import { settableConditions } from "../actions/inflictions.ts";
import { pickableSubjects } from "../actions/subjects.ts";
import { askForm } from "../apps/form-question.ts";
import { whoField, whoIn } from "../apps/request-form.ts";
import { selectedTokens, targetedTokens } from "../platform/map.ts";
import { text } from "../platform/text.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { type TextLink, readLink } from "../rules/text-link.ts";
import { dealDamage, played, requestRoll, rollTrait, setCondition } from "./functions.ts";
import { ownCharacters, withSheets } from "./who.ts";

const ICONS = { check: "dice", damage: "droplet", condition: "tag" };

async function read(verb: string, body: string): Promise<TextLink> {
  const conditions = settableConditions().map(({ key }) => key);
  return readLink(verb, body, played(), conditions);
}

function wordsOf({ name, notes }: TextLink): string {
  return notes.length > 0 ? `${text(name)} (${notes.map(text).join(", ")})` : text(name);
}

/** A link that cannot be read keeps its text, and says what is wrong with it. */
export async function drawLink(verb: string, body: string, label?: string): Promise<HTMLElement> {
  // A link and no button, as Foundry disables every button on a sheet that is only being read.
  const element = Object.assign(document.createElement("a"), { className: "fk-text-link", tabIndex: 0 });
  const icon = Object.assign(document.createElement("i"), { inert: true });
  element.setAttribute("role", "button");
  Object.assign(element.dataset, { fkVerb: verb, fkBody: body });
  try {
    const link = await read(verb, body);
    const hint = text(say(`link.hint.${link.verb}.${game.user.isGM ? "gm" : "player"}`));
    icon.className = `fa-solid fa-${ICONS[link.verb]}`;
    element.dataset.tooltipText = label ? `${wordsOf(link)}. ${hint}` : hint;
    element.append(icon, label ?? wordsOf(link));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    icon.className = "fa-solid fa-link-slash";
    element.classList.add("fk-broken");
    element.dataset.tooltipText = text(error.reason);
    element.append(icon, label ?? `@${verb}[${body}]`);
  }
  return element;
}

function askWho(link: TextLink): Promise<string[] | null> {
  const candidates = pickableSubjects();
  const asks = link.verb === "check";
  const usual = asks ? candidates.filter(({ subject }) => subject.actor.hasPlayerOwner) : [];
  const fields = [whoField(say(asks ? "request.who" : "link.whom"), candidates, usual)];
  return askForm({ title: wordsOf(link), confirm: say(asks ? "request.ask" : "card.apply"), fields, read: whoIn });
}

/** A GM who has marked nobody, or who holds Shift, picks from a list. */
function meantBy(link: TextLink, ask: boolean): string[] | Promise<string[] | null> {
  const targeted = link.verb === "check" ? [] : withSheets(targetedTokens());
  if (!game.user.isGM) return targeted.length > 0 ? targeted : ownCharacters();
  const marked = targeted.length > 0 ? targeted : withSheets(selectedTokens());
  return marked.length > 0 && !ask ? marked : askWho(link);
}

export async function followLink(verb: string, body: string, ask: boolean): Promise<void> {
  const link = await read(verb, body);
  const { subject, terms } = link;
  const who = await meantBy(link, ask);
  if (!who) return;
  if (link.verb === "damage") await dealDamage(who, subject, terms);
  else if (link.verb === "condition") await setCondition(who, subject, { active: !terms.remove });
  else if (game.user.isGM) await requestRoll(who, subject, terms);
  else for (const each of who) await rollTrait(each, subject, { ...terms, dialog: ask }, true);
}
