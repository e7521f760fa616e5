import { intentOf } from "../../core/actions/read.ts";
import { fieldView, labelled } from "../../core/apps/field-view.ts";
import type { Order, PartyRules } from "../../core/party/definition.ts";
import { modelOf } from "../../core/platform/lookup.ts";
import { say } from "../../core/rules/phrase.ts";
import { reasonIf } from "../../core/rules/picks.ts";
import { readNumber } from "../../core/rules/typed.ts";
import { savageGlance, savageRests } from "../savage/party.ts";
import { AWARD_LIMITS, award } from "./actions/award.ts";
import { pathOf } from "./models/career.ts";
import { HeroModel } from "./models/hero.ts";
import { SUPPLIES } from "./rules/gear.ts";
import { countOf } from "./rules/supplies.ts";

const supplies: Order = {
  key: "award",
  title: say("zhita.party.award"),
  icon: "fa-solid fa-egg",
  fields: () => [
    fieldView("select", "supply", say("zhita.party.what"), "egg", labelled("zhita.supply", SUPPLIES)),
    fieldView("number", "amount", say("zhita.party.each"), 1),
  ],
  read(entered, heroes) {
    const targets = heroes.map(({ uuid }) => uuid);
    const options = { count: String(readNumber(entered("amount")[0] ?? "", AWARD_LIMITS)) };
    return { intents: [intentOf(award.key, targets[0] ?? "", { subject: entered("supply")[0], options, targets })] };
  },
};

export const partyRules: PartyRules = {
  glance(actor) {
    const [hero, path] = [modelOf(actor, HeroModel), pathOf(actor)];
    if (!hero || !path) return null;
    const common = savageGlance(path);
    const { carried, capacity, level } = hero.derived.burden;
    const held = SUPPLIES.map((key) => ({ label: say(`zhita.supply.${key}`), value: countOf(hero.stacks, [key]) }));
    return {
      ...common,
      meters: [...common.meters, { label: say("zhita.stat.load"), value: carried.total, max: capacity.total }],
      figures: [...common.figures, ...held],
      notes: [...common.notes, ...reasonIf(level !== "none", say(`zhita.load.${level}`))],
    };
  },
  awards: [supplies],
  rests: savageRests,
  tools: ["fourKingdomsHazards"],
};
