import { damageKind } from "../../../core/actions/inflictions.ts";
import { commandsChapter } from "../../../core/api/commands.ts";
import { say } from "../../../core/rules/phrase.ts";
import { correctionOf } from "../../../core/rules/record.ts";
import { attack, feint } from "../actions/attack.ts";
import { bodyOf } from "../actions/health.ts";
import { giftTest, rollRequest, traitTest } from "../actions/test.ts";
import { repertoire } from "../repertoire.ts";
import { type Body, harmed } from "../rules/health.ts";

/** Like any mishap, it is stopped by no armour. */
const damage = damageKind<Body>("amake.damage", {
  aces: false,
  victimOf: bodyOf,
  harm(record, { party, defence }, total) {
    const value = correctionOf(record, party.uuid, "damage") ?? total;
    return { ...harmed(defence, value), amounts: [{ key: "damage", label: say("link.damageTitle"), value }] };
  },
});

export const commands = commandsChapter(damage, {
  kinds: {
    rollTrait: traitTest.key,
    requestRoll: rollRequest.key,
    dealDamage: damage.key,
    useItem: [attack.key, feint.key, giftTest.key],
  },
  repertoire,
});
