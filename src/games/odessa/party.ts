import type { PartyRules } from "../../core/party/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say } from "../../core/rules/phrase.ts";
import { savageGlance, savageRests } from "../savage/party.ts";
import { experienceOrder } from "./apps/experience-order.ts";
import { poolsOf } from "./gifts/casters.ts";
import { pathOf } from "./models/career.ts";
import { HeroModel } from "./models/hero.ts";
import { leftIn } from "./rules/gifts/points.ts";

export const partyRules: PartyRules = {
  glance(actor) {
    const [hero, path] = [modelOf(actor, HeroModel), pathOf(actor)];
    if (!hero || !path) return null;
    const common = savageGlance(path);
    const { own } = poolsOf(hero);
    const points = own.most > 0 ? [{ label: say("odessa.stat.powerPoints"), value: leftIn(own), max: own.most }] : [];
    return {
      ...common,
      meters: [...common.meters, ...points],
      figures: [
        ...common.figures,
        { label: say("odessa.chips.ordinary"), value: hero.chips },
        { label: say("odessa.chips.coloured"), value: hero.coloured },
        { label: say("odessa.stat.money"), value: hero.money },
      ],
    };
  },
  awards: [experienceOrder],
  rests: savageRests,
  tools: ["fourKingdomsHazards", "odessaChips"],
};
