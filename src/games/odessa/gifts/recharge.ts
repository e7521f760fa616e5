/** Power points coming back, by the clock or out of the caster's soul. */
import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { narrowed } from "../../../core/actions/subjects.ts";
import { type Passage, now } from "../../../core/clock.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { modifier } from "../../../core/rules/modifiers.ts";
import { verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { endingsIn } from "../../../core/rules/time.ts";
import { iconPath } from "../../../core/system.ts";
import { numbers } from "../../savage/actions/powers/cast-options.ts";
import { everyBearer, losingFocus } from "../../savage/actions/powers/running-powers.ts";
import { living, reading, suffers } from "../../savage/actions/sufferers.ts";
import { SavageActorModel } from "../../savage/models/actor.ts";
import { DEAD } from "../../savage/rules/health.ts";
import { withModifiers } from "../../savage/rules/traits.ts";
import { ATONING } from "../conditions.ts";
import { booked, rechargeTime, recoverable, regained } from "../rules/gifts/points.ts";
import { type Draining, soulDrainRules } from "../rules/gifts/soul-drain.ts";
import { poolsOf } from "./casters.ts";
import { atoned, atonedAt } from "./rites.ts";

/** Its subject is how many points the time has earned. */
export const recharge: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.recharge",
  gmOnly: true,
  read({ actor, intent }) {
    const { model, party } = narrowed(actor, SavageActorModel);
    const share = regained(poolsOf(model), Number(intent.subject) || 0);
    const rows = [verdict(say("odessa.gift.regained", { number: share.own + share.herbs }), "good")];
    return reading(party.name, iconPath("energise"), { rows, changes: booked(party.uuid, share, -1) });
  },
};

function post({ parent }: SavageActorModel, kind: string, subject: string, occasion: string): Promise<void> {
  return act(intentOf(kind, parent.uuid, { subject }), {
    id: derivedId(kind, parent.uuid, occasion),
    audience: parent.hasPlayerOwner ? EVERYONE : gamemasters(),
  });
}

export async function recoverByClock({ unlived }: Passage): Promise<void> {
  for (const model of everyBearer().filter((each) => !suffers(each, DEAD))) {
    const points = endingsIn(
      unlived,
      rechargeTime((edge) => model.has(edge)),
    );
    const { own, herbs } = regained(poolsOf(model), points);
    if (own + herbs > 0) await post(model, recharge.key, String(points), String(unlived.from));
    if ((atonedAt(model) ?? Infinity) <= now())
      await post(model, atoned.key, "", model.holdingsOf(ATONING)[0]?.source ?? "");
  }
}

/** Its option `points` is how many are wanted. */
export const soulDrain: ActionKind<Draining, never> = {
  ...soulDrainRules,
  key: "odessa.soulDrain",
  read({ actor, intent }) {
    const { model, party } = living(actor);
    const edge = model.features().find(({ key }) => key === "soul-drain")?.parent;
    if (!edge) throw new Refusal("itemGone");
    const most = recoverable(poolsOf(model).own);
    if (most === 0) throw new Refusal("pointsFull", { name: party.name });
    const points = Math.clamp(Math.floor(Number(intent.options.points)) || 1, 1, most);
    const [name, img] = [edge.name, edge.img ?? ""];
    const roll = withModifiers(model.check("spirit"), modifier("pointsWanted", -points));
    const body = { wounds: model.wounds, woundLimit: model.woundsBorne, focus: losingFocus(model) };
    return reading(name, img, { roll, points, name, img, now: now(), ...body });
  },
  options: ({ actor }) => [
    {
      key: "points",
      label: say("modifier.pointsWanted"),
      choices: numbers(1, recoverable(poolsOf(living(actor).model).own)),
    },
  ],
};
