/** Summon Ally and Create Undead: who comes, and for how long they stay on the map. */
import { findSubject } from "../../../core/actions/subjects.ts";
import { inOrder } from "../../../core/platform/in-order.ts";
import { cellsBetween } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { isWriter } from "../../../core/platform/writer.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { reasonIf } from "../../../core/rules/picks.ts";
import { type Summons, bring, summonerOf, summonsWith } from "../../../core/summons.ts";
import { type Fighter, fightersOn, isFriendly } from "../../savage/actions/neighbours.ts";
import { namedFor } from "../../savage/actions/powers/aiming.ts";
import { everyBearer } from "../../savage/actions/powers/running-powers.ts";
import { isOverwounded, suffers } from "../../savage/actions/sufferers.ts";
import type { Casting, SpecialEffect } from "../../savage/gifts.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { DEAD, holding } from "../../savage/rules/health.ts";
import { CAST_ACTION } from "../../savage/rules/powers/marks.ts";
import { RISEN } from "../conditions.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { ALLIES, LESSER_UNDEAD } from "../rules/gifts/servants.ts";
import { colourOf } from "./casters.ts";
import { summoningBy } from "./changed-body.ts";

const MOST_SERVANTS = 10;

/** The dead of the caster's Movement within reach, the nearest first. An Extra who is down will do. */
function bodiesNear({ model: caster, token }: Fighter): Fighter[] {
  const reach = caster.rating("smarts", caster.attributes.smarts);
  const away = (body: Fighter): number => cellsBetween(token, body.token) ?? Infinity;
  const isBody = ({ model }: Fighter): boolean =>
    model instanceof OdessaActorModel &&
    model.movement === colourOf(caster) &&
    model.natures.length === 0 &&
    !suffers(model, RISEN) &&
    (suffers(model, DEAD) || (!model.roller.wildCard && isOverwounded(model)));
  return fightersOn(token?.parent?.tokens.filter(({ hidden }) => !hidden) ?? [])
    .filter((body) => isBody(body) && away(body) <= reach)
    .toSorted((a, b) => away(a) - away(b));
}

export const raiseDead: SpecialEffect = (caster, { situation }) => {
  const bodies = bodiesNear(caster).slice(0, Math.max(1, Number(situation.intent.options.count) || 1));
  return {
    text: say(`odessa.gift.rise.${colourOf(caster.model)}`),
    changes: bodies.map(({ party }) => holding(party.uuid, RISEN)),
  };
};

/** Throws a `Refusal` for a raising that cannot be. Bodies may lie where no token shows them, so too few only warn. */
export function undeadWarnings(casting: Casting): Phrase[] {
  const { caster, form, count } = casting;
  const raises = form.effects.some(({ key }) => key === "raiseDead");
  const promotes = form.effects.some(({ modifiers }) => modifiers.some(({ stat }) => stat === "greater"));
  if (!raises && !promotes) return [];
  const colour = colourOf(caster.model);
  if (!LESSER_UNDEAD[colour]) throw new Refusal("noUndead");
  if (raises) {
    const number = bodiesNear(caster).length;
    return reasonIf(number < count, say("odessa.gift.warning.bodies", { number }));
  }
  const model = namedFor(casting)[0]?.model;
  const fits = model instanceof OdessaActorModel && model.natures.includes("undead") && model.movement === colour;
  if (!fits || model.roller.wildCard) throw new Refusal("notLesserUndead");
  return [];
}

function summonsBy(card: string): Summons | null {
  const power = summoningBy(card);
  const caster = findSubject(power?.holding.other ?? "");
  if (!power || !(caster?.model instanceof SavageActorModel)) return null;
  const figure = (wanted: string): number => power.modifiers.find(({ stat }) => stat === wanted)?.value ?? 0;
  const [colour, rank] = [colourOf(caster.model), figure("allyRank")];
  const key = rank > 0 ? ALLIES[colour][rank - 1] : LESSER_UNDEAD[colour];
  const body = everyBearer().find((model) => model.holdingsOf(RISEN).some(({ source }) => source === card));
  const keys = key ? Array.from({ length: Math.clamp(figure("servants"), 1, MOST_SERVANTS) }, () => key) : [];
  return { near: (body?.parent ?? caster.actor).uuid, keys, friendly: isFriendly(caster) };
}

/** The cards whose creatures this tab has sent away, in case the end of their power is undone. */
const sentAway = new Set<string>();

async function followPowers(): Promise<void> {
  const standing = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((each) => summonerOf(each) ?? []),
  );
  for (const card of new Set([...standing, ...sentAway])) {
    const summons = summonsBy(card);
    if (!summons) sentAway.add(card);
    if (!summons || sentAway.delete(card)) await bring(card, summons);
  }
}

/** They come with the card, and go with the power. Called from a chapter's `start`. */
export function keepServantsOnMap(): void {
  summonsWith(CAST_ACTION, ({ id }) => summonsBy(id));
  Hooks.on("updateActor", () => {
    if (isWriter()) attempt(() => inOrder(followPowers));
  });
}
