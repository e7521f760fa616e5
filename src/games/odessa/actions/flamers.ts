/** Those who are shot dead, and are about again the next day. */
import { act } from "../../../core/actions/act.ts";
import type { ActionKind } from "../../../core/actions/kind.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { findSubject, narrowed } from "../../../core/actions/subjects.ts";
import type { Passage } from "../../../core/clock.ts";
import { EVERYONE, gamemasters } from "../../../core/platform/audience.ts";
import { everyActor, modelOf, storedNumber } from "../../../core/platform/lookup.ts";
import { gain } from "../../../core/rules/changes.ts";
import { type Deed, deedRules } from "../../../core/rules/deed.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { note, verdict } from "../../../core/rules/outcome.ts";
import { Refusal, say } from "../../../core/rules/phrase.ts";
import { DAY, endingsIn } from "../../../core/rules/time.ts";
import { iconPath } from "../../../core/system.ts";
import { reading } from "../../savage/actions/sufferers.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { FATIGUE, INCAPACITATED, KNOCKED_OUT, SHAKEN, WOUNDS } from "../../savage/rules/conditions.ts";
import { BLEEDING, BURNING, DEAD, FATE_ASKED } from "../../savage/rules/health.ts";
import { stepped } from "../../savage/rules/traits.ts";
import { houseRules } from "../house-rules.ts";
import { OdessaActorModel } from "../models/actor.ts";

const SMARTS = "system.attributes.smarts";
const LEFT_BEHIND = [DEAD, INCAPACITATED, KNOCKED_OUT, SHAKEN, BLEEDING, BURNING, FATE_ASKED];

export function awaitsReturn(model: OdessaActorModel): boolean {
  return model.holdingsOf(DEAD).length > 0 && hasEntry(model, "rekindling");
}

export const rekindle: ActionKind<Deed, never> = {
  ...deedRules,
  key: "odessa.rekindle",
  asksGm: true,

  read({ actor }) {
    const { model, party } = narrowed(actor, OdessaActorModel);
    if (!awaitsReturn(model)) throw new Refusal("offerGone");
    const smarts = storedNumber(actor.actor, SMARTS);
    const lost = smarts - stepped(smarts, -houseRules.number("flamerWits"));
    const mended = [WOUNDS, FATIGUE].map((path) => gain(party.uuid, path, -storedNumber(actor.actor, path)));
    return reading(say("odessa.flamer.title"), iconPath("burning-skull"), {
      rows: [
        verdict(say("odessa.flamer.returns", { name: party.name }), "good"),
        ...(lost > 0 ? [note(say("odessa.flamer.addled"))] : []),
      ],
      changes: [...LEFT_BEHIND.map((each) => model.lifting(each)), ...mended, gain(party.uuid, SMARTS, -lost)],
    });
  },
};

/** One card for each death, so a GM who undoes it has the last word. */
export async function rekindleByClock(passage: Passage): Promise<void> {
  if (endingsIn(passage, DAY) === 0) return;
  for (const actor of everyActor()) {
    const model = modelOf(actor, OdessaActorModel);
    if (!model || !awaitsReturn(model)) continue;
    const id = derivedId(rekindle.key, actor.uuid, ...model.holdingsOf(DEAD).map(({ source }) => source));
    const audience = findSubject(actor.uuid)?.token?.hidden ? gamemasters() : EVERYONE;
    await act(intentOf(rekindle.key, actor.uuid), { id, audience });
  }
}
