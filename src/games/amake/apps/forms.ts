import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { MODIFIER_LIMITS } from "../../../core/actions/roll-request.ts";
import { pickableSubjects, referenceTo } from "../../../core/actions/subjects.ts";
import { type FieldView, fieldView } from "../../../core/apps/field-view.ts";
import { type Entered, askForm } from "../../../core/apps/form-question.ts";
import { whoField, whoIn } from "../../../core/apps/request-form.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import type { Intent } from "../../../core/rules/record.ts";
import { type NumberLimits, readNumber } from "../../../core/rules/typed.ts";
import { AWARD_LIMITS, award } from "../actions/growth.ts";
import { HARM_LIMITS, mishap } from "../actions/health.ts";
import { stressCheck } from "../actions/stress.ts";
import { house } from "../house.ts";
import { HeroModel, PersonModel } from "../models/actor.ts";
import { STRESS_LEVELS } from "../rules/sanity.ts";
import { FEAR_LEVEL } from "../rules/stress.ts";

function numberIn(entered: Entered, path: string, limits: NumberLimits, blank = ""): string {
  return String(readNumber(entered(path)[0]?.trim() || blank, limits));
}

function reasonIn(entered: Entered): string {
  return entered("reason")[0]?.trim() ?? "";
}

/** Those concerned must see the card, whatever the chat's mode. */
async function post(
  title: Phrase,
  confirm: Phrase,
  fields: FieldView[],
  read: (entered: Entered) => Intent,
): Promise<void> {
  const intent = await askForm({ title, fields, confirm, read });
  if (intent) await act(intent, { audience: EVERYONE });
}

/** `cause` is the horror that has been met, if the check is sent from its sheet. */
export function askStress(level = 1, cause?: Actor): Promise<void> {
  const people = pickableSubjects().filter(
    ({ subject }) => subject.model instanceof PersonModel && subject.actor !== cause,
  );
  const players = people.filter(({ subject }) => subject.actor.hasPlayerOwner);
  const who = whoField(say("request.who"), people, players);
  // The GM has often marked only the horror, and then means the players.
  const isPlayers = (value: string): boolean => players.some(({ uuid }) => uuid === value);
  const ticked = players.length === 0 || who.choices?.some(({ selected, value }) => selected && isPlayers(value));
  const choices = who.choices?.map((each) => ({ ...each, selected: isPlayers(each.value) }));
  const levels = [...STRESS_LEVELS, FEAR_LEVEL].map((each) => ({
    value: String(each),
    label: say(`amake.level.${each}`),
  }));
  const fields = [
    fieldView("radios", "level", say("amake.stress.level"), level, levels),
    { ...fieldView("number", "modifier", say("request.modifier"), ""), placeholder: "0" },
    fieldView("text", "reason", say("amake.stress.reason"), ""),
    ticked ? who : { ...who, choices },
  ];
  return post(say("amake.stress.tool"), say("amake.stress.send"), fields, (entered) => {
    const targets = whoIn(entered);
    const options = { modifier: numberIn(entered, "modifier", MODIFIER_LIMITS, "0"), reason: reasonIn(entered) };
    return intentOf(stressCheck.key, targets[0] ?? "", { subject: entered("level")[0] ?? "", options, targets });
  });
}

export function awardFields(amount: number | ""): FieldView[] {
  return [
    fieldView("number", "amount", say("amake.growth.amount"), amount),
    fieldView("text", "reason", say("amake.growth.reason"), ""),
  ];
}

export function awardOptions(entered: Entered, blank: string): Intent["options"] {
  return { amount: numberIn(entered, "amount", AWARD_LIMITS, blank), reason: reasonIn(entered) };
}

export function askEpisode(): Promise<void> {
  const heroes = game.actors.filter(({ system }) => system instanceof HeroModel);
  const [first] = heroes;
  if (!first) throw new Refusal("amakeNoHeroes");
  const choices = heroes.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const played = heroes.filter((hero) => hero.hasPlayerOwner).map(({ uuid }) => uuid);
  const fields = [
    ...awardFields(house.number("episodeExperience")),
    fieldView("checks", "who", say("amake.episode.who"), played, choices),
  ];
  return post(say("amake.episode.title"), say("amake.episode.begin"), fields, (entered) =>
    intentOf(award.key, first.uuid, {
      subject: "episode",
      options: awardOptions(entered, "0"),
      targets: entered("who"),
    }),
  );
}

export function askAward({ uuid }: Actor): Promise<void> {
  return post(say("amake.growth.award"), say("amake.growth.give"), awardFields(""), (entered) =>
    intentOf(award.key, uuid, { options: awardOptions(entered, ""), targets: [uuid] }),
  );
}

export function askMishap(actor: Actor): Promise<void> {
  const fields = [fieldView("number", "amount", say("amake.damage.amount"), "")];
  return post(say("amake.harm.title"), say("amake.harm.take"), fields, (entered) =>
    intentOf(mishap.key, referenceTo(actor), { options: { amount: numberIn(entered, "amount", HARM_LIMITS) } }),
  );
}
