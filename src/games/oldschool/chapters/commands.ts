import { DAMAGE_ICON } from "../../../core/actions/inflictions.ts";
import { commandsChapter } from "../../../core/api/commands.ts";
import { say } from "../../../core/rules/phrase.ts";
import { attack } from "../actions/attack.ts";
import { cast } from "../actions/cast.ts";
import { check, rollRequest } from "../actions/check.ts";
import { hazard } from "../actions/perils.ts";
import { sundryUses } from "../actions/sundries.ts";
import { repertoire } from "../repertoire.ts";

/** A hazard that only harms. Its subject is the formula. */
const damage: typeof hazard = {
  ...hazard,
  key: "oldschool.damage",
  read(situation) {
    const { subject: formula, options: given } = situation.intent;
    const { type = "physical", save = "", difficulty = "" } = given;
    const options = { damage: formula, harms: type, save, difficulty };
    const reading = hazard.read({ ...situation, intent: { ...situation.intent, options } });
    return { ...reading, title: say("link.damageCard", { formula }), img: DAMAGE_ICON };
  },
};

export const commands = commandsChapter(damage, {
  kinds: {
    rollTrait: check.key,
    requestRoll: rollRequest.key,
    dealDamage: damage.key,
    useItem: [attack.key, cast.key, sundryUses.firstAid.key, sundryUses.poison.key],
  },
  repertoire,
});
