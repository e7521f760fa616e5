/** What the import window shows of a block. */
import { activeGame } from "../../../core/games.ts";
import { text, translate } from "../../../core/platform/text.ts";
import { type Phrase, say, signed } from "../../../core/rules/phrase.ts";
import { withStrength } from "../../savage/apps/natural-views.ts";
import { dieText } from "../../savage/rules/traits.ts";
import type { BlockAttack, Doubt, StatBlock } from "../rules/stat-block/block.ts";
import { capitalised } from "./actor-data.ts";
import type { Plan } from "./plan.ts";

const MOST_DOUBTS = 30;
const LONGEST_QUOTE = 160;

export function nameOf({ name }: StatBlock): string {
  return capitalised(name) || translate("statBlock.nameless");
}

const armored = (toughness: number, armor: number): string => `${toughness}${armor ? signed(armor) : ""}`;
const pair = (label: Phrase, value: Phrase | number): string => `${text(label)}\u00a0${text(value)}`;
const listed = (parts: (string | false)[]): string => parts.filter(Boolean).join(" · ");

function dice(ratings: Record<string, number>): string[] {
  return Object.entries(ratings).map(([key, rating]) => pair(say(`savage.trait.${key}`), dieText(rating)));
}

function attackDetail({ rating, addsStrength, damage, ap, reach, sweeps, heavy, bonuses }: BlockAttack): string {
  return listed([
    pair(say("savage.trait.fighting"), dieText(rating)),
    pair(say("savage.damage"), addsStrength ? withStrength(damage) : damage || 0),
    ap > 0 && pair(say("savage.arms.ap"), ap),
    reach > 1 && pair(say("savage.arms.reach"), reach),
    sweeps && translate("savage.arms.sweeps"),
    heavy && translate("savage.arms.heavy"),
    ...bonuses.map(
      ({ to, value, when }) => translate(`statBlock.bonus.${to}`, { value: signed(value) }) + (when && ` (${when})`),
    ),
  ]);
}

function doubtsOf(doubts: readonly Doubt[], unknown: readonly string[]): Phrase[] {
  const quote = (words: string): string => (words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words);
  // A story is expected, and must not crowd out what needs the GM's eye.
  const all = [
    ...doubts.toSorted((a, b) => Number(a.kind === "story") - Number(b.kind === "story")),
    ...unknown.map((name) => ({ kind: "unknownKit", text: name, used: "" })),
  ];
  const shown = all
    .slice(0, MOST_DOUBTS)
    .map(({ kind, text: words, used = "" }) => say(`statBlock.doubt.${kind}`, { text: quote(words), used }));
  return all.length > MOST_DOUBTS ? [...shown, say("statBlock.more", { number: all.length - MOST_DOUBTS })] : shown;
}

export function previewOf(plan: Plan, doubts: readonly Doubt[]): object {
  const { block } = plan;
  const { size, wildness, fly } = block;
  const stat = (key: string, value: string | number): string => pair(say(`zhita.stat.${key}`), value);
  return {
    name: nameOf(block),
    img: plan.twin?.parent.img ?? activeGame()?.actors.zhitaCreature?.img,
    kind: [
      say(`zhita.kingdom.${block.kingdom}`),
      say(block.wildCard ? "savage.wildCard" : "savage.extra"),
      say("zhita.sizeOf", { size: size > 0 ? signed(size) : size }),
      ...(wildness === null ? [] : [say("bestiary.taming.wildness", { number: wildness })]),
    ],
    defences: [
      { label: say("zhita.stat.parry"), value: block.parry },
      { label: say("zhita.stat.toughness"), value: armored(block.toughness, block.armor) },
    ],
    doubts: doubtsOf(doubts, plan.unknown),
    attributes: listed(dice(block.attributes)),
    skills: listed([...dice(block.skills), ...block.ownSkills.map(({ name, rating }) => pair(name, dieText(rating)))]),
    body: listed([
      stat("pace", block.pace),
      stat("swim", block.swim),
      fly !== null && stat("fly", fly),
      stat("load", block.limits.map(text).join("/")),
      stat("mass", block.mass),
      block.woundLimit > 0 && stat("woundLimit", block.woundLimit),
      block.heavyArmor && translate("zhita.stat.heavyArmor"),
    ]),
    entries: [
      ...plan.attacks.map(({ attack, known }) => ({ ...attack, detail: attackDetail(attack), known: Boolean(known) })),
      ...plan.abilities.map(({ ability, known }) => ({
        ...ability,
        detail: ability.use !== "passive" && translate(`savage.use.${ability.use}`),
        known: Boolean(known),
      })),
      ...plan.kit.map(({ entry: { name, quantity } }) => ({
        name,
        detail: quantity !== 1 && `×${quantity}`,
        known: true,
      })),
    ].map((entry) => ({ ...entry, name: capitalised(entry.name) })),
    weakSpots: plan.spots.map((spot) => ({
      ...spot,
      name: capitalised(spot.name),
      effect: capitalised(spot.effect),
      toughness: armored(spot.toughness, spot.armor),
    })),
  };
}
