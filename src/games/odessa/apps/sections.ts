import { act } from "../../../core/actions/act.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { findSubject } from "../../../core/actions/subjects.ts";
import { DocumentFields, labelled } from "../../../core/apps/field-view.ts";
import type { RollButton } from "../../../core/apps/roll-buttons.ts";
import type { SheetSection } from "../../../core/chapter.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { targetedTokens } from "../../../core/platform/map.ts";
import { type Phrase, Refusal, say } from "../../../core/rules/phrase.ts";
import { fear } from "../../savage/actions/fear.ts";
import { hasEntry } from "../../savage/models/catalogue.ts";
import { medicine, shellShock, squander, stress } from "../actions/ailments.ts";
import { battle } from "../actions/battle.ts";
import { SHARING_EDGES, baseAct, giveChip, isUsedUp, motherEarth, onceAGame, standFast } from "../actions/chips.ts";
import { companion, companionOf } from "../actions/companion.ts";
import { alight, board, keepControl } from "../actions/crew.ts";
import { awaitsReturn, rekindle } from "../actions/flamers.ts";
import { haggle, readOrigin } from "../actions/society.ts";
import { ABOARD } from "../conditions.ts";
import { GADGETEER, buildGadget } from "../gifts/gadgets.ts";
import { houseRules } from "../house-rules.ts";
import { OdessaActorModel } from "../models/actor.ts";
import { CreatureModel } from "../models/creature.ts";
import { DRIVER, carrierOf, crewOf, isDriving } from "../models/crew.ts";
import { HeroModel } from "../models/hero.ts";
import { VehicleModel } from "../models/vehicle.ts";
import { ONCE_A_GAME } from "../rules/chips.ts";
import { COLOUR_SHOWN } from "../rules/initiative.ts";
import { MOVEMENTS, SUITS, movementName, originName } from "../rules/movements.ts";
import { BEARINGS, READ_ORIGIN } from "../rules/society.ts";
import { ShopWindow } from "./shop.ts";

type Button = RollButton | { run: string; label: Phrase; hint?: Phrase };

interface Group {
  buttons: (Button | false)[];
  notes?: Phrase[];
}

/** A titled group of buttons, left out when it is empty. */
function group(
  slot: SheetSection["slot"],
  title: string,
  view: (model: OdessaActorModel) => Group | null,
): SheetSection {
  return {
    slot,
    partial: "savage-noted-actions",
    view(actor) {
      const model = modelOf(actor, OdessaActorModel);
      const { buttons = [], notes = [] } = (model && view(model)) ?? {};
      const shown = buttons.filter(Boolean);
      return shown.length + notes.length > 0 ? { title: say(title), buttons: shown, notes } : null;
    },
  };
}

function button({ key }: { key: string }, label: string, subject = "", hint?: Phrase): RollButton {
  return { kind: key, subject, label: say(label), ...(hint && { hint }) };
}

function nameOf(uuid: string): string | undefined {
  return findSubject(uuid)?.party.name;
}

export const colourSection: SheetSection = {
  slot: "status",
  partial: "odessa-colour",
  view(actor) {
    const face = modelOf(actor, HeroModel)?.holdingsOf(COLOUR_SHOWN).at(-1)?.detail;
    const shown = MOVEMENTS.find((each) => each === face);
    return shown ? { movement: shown, suit: SUITS[shown], name: movementName(shown) } : null;
  },
};

export const chipSection = group("actions", "odessa.chips.title", (model) => {
  const colour = model instanceof HeroModel ? model.colour : null;
  const numbers = {
    cells: houseRules.number("comrades"),
    most: houseRules.number("allAsOne"),
    bonus: houseRules.number("motherEarth"),
  };
  const edges = model.features().filter(({ key }) => ONCE_A_GAME.includes(key));
  return {
    buttons: [
      colour === "white" && button(standFast, "odessa.chips.standFast"),
      colour === "green" && button(motherEarth, "odessa.chips.shedFatigue"),
      model.has("noble-honour") && button(baseAct, "odessa.chips.baseAct"),
      SHARING_EDGES.some((edge) => model.has(edge)) && button(giveChip, "odessa.chips.give"),
      ...edges.map(
        ({ key, identity }) =>
          !isUsedUp(model, key) && {
            kind: (key === GADGETEER ? buildGadget : onceAGame).key,
            subject: key,
            label: identity.name,
            ask: key === GADGETEER,
          },
      ),
    ],
    notes: [
      ...(colour ? [say(`odessa.chips.use.${colour}`, numbers)] : []),
      ...edges.filter(({ key }) => isUsedUp(model, key)).map(({ identity }) => say("refusal.usedUp", identity)),
    ],
  };
});

export const societySection: SheetSection = {
  slot: "actions",
  partial: "odessa-society",
  view(actor) {
    const model = modelOf(actor, OdessaActorModel);
    if (!model || model.inert) return null;
    const known = model.holdingsOf(READ_ORIGIN).flatMap(({ other = "", detail = "" }) => {
      const name = nameOf(other);
      return name ? [say("odessa.reading.known", { name, origin: originName(detail) })] : [];
    });
    const buttons = [
      button(readOrigin, "odessa.reading.title"),
      button(haggle, "odessa.haggle.title", "persuasion"),
      ...(model.has("hard-bargainer") ? [button(haggle, "odessa.haggle.byThreats", "intimidation")] : []),
      ...(model.traits().some(({ key }) => key === "military")
        ? [{ ...button(battle, "odessa.battle.title"), ask: true }]
        : []),
    ];
    const bearing = new DocumentFields(actor).select(
      "system.bearing",
      say("odessa.bearing.label"),
      labelled("odessa.bearing", BEARINGS),
    );
    return { title: say("odessa.society"), buttons, notes: known, bearing: model.socialOrigin !== null && bearing };
  },
};

export const ailmentSection = group("actions", "odessa.ailments", (model) => ({
  buttons: [
    model.has("sick") && button(medicine, "odessa.sick.take"),
    model.has("shell-shocked-major") && button(stress, "odessa.shellShock.stress"),
    model.frame.wildCard && !model.has("shell-shocked-major") && button(shellShock, "odessa.shellShock.title"),
    model.has("poverty") && button(squander, "odessa.vice.poverty.settle"),
  ],
  notes: model.sickly ? [say("odessa.sick.weary")] : [],
}));

export const flamerSection = group("main", "odessa.flamer.title", (model) =>
  awaitsReturn(model)
    ? { buttons: [button(rekindle, "odessa.flamer.now")], notes: [say("odessa.flamer.waits")] }
    : null,
);

export const companionSection = group("actions", "odessa.companion.title", (model) => {
  if (!model.has("beast-master")) return null;
  const animal = companionOf(model);
  return animal
    ? { buttons: [], notes: [say("odessa.companion.with", { name: animal.name })] }
    : { buttons: [{ ...button(companion, "odessa.companion.call"), ask: true }] };
});

function crewNotes({ parent }: OdessaActorModel): Phrase[] {
  return crewOf(parent).map((each) =>
    say(isDriving(each) ? "odessa.crew.driver" : "odessa.crew.passenger", { name: nameOf(each.parent.uuid) ?? "" }),
  );
}

/** On the first tab, as it shows only to those who have a mount or a vehicle at hand. */
export const crewSection = group("main", "odessa.crew.title", (model) => {
  if (model instanceof CreatureModel && model.seats > 0) {
    const notes = crewNotes(model);
    return { buttons: [], notes: [...notes, say("odessa.crew.seats", { taken: notes.length, seats: model.seats })] };
  }
  const carrier = modelOf(carrierOf(model), CreatureModel);
  const targeted = modelOf(targetedTokens()[0]?.actor, CreatureModel);
  const drives = isDriving(model);
  return {
    buttons: [
      Boolean(targeted?.seats) && !(targeted === carrier && drives) && button(board, "odessa.crew.drive", DRIVER),
      (targeted?.seats ?? 0) > 1 && (targeted !== carrier || drives) && button(board, "odessa.crew.board"),
      carrier instanceof VehicleModel && drives && button(keepControl, "odessa.crew.control"),
      model.holdingsOf(ABOARD).length > 0 && button(alight, "odessa.crew.alight"),
    ],
    notes: carrier
      ? [
          say(drives ? "odessa.crew.driving" : "odessa.crew.riding", {
            name: nameOf(carrier.parent.uuid) ?? "",
            pace: carrier.derived.pace.total,
          }),
        ]
      : [],
  };
});

/** The Fear penalty that each ability stands for. */
const FEAR_ABILITIES = { fear: 0, "dire-fear": 2 };

export const terrorSection: SheetSection = {
  ...group("main", "odessa.terror.title", (model) => ({
    buttons: [
      game.user.isGM &&
        Object.keys(FEAR_ABILITIES).some((key) => hasEntry(model, key)) && {
          run: "odessaTerrify",
          label: say("odessa.terror.button"),
        },
    ],
  })),
  actions: {
    odessaTerrify(actor) {
      const model = modelOf(actor, OdessaActorModel);
      const targets = targetedTokens().map(({ uuid }) => uuid);
      if (!model || !targets[0]) throw new Refusal("noWitnesses");
      const penalty = Math.max(
        0,
        ...Object.entries(FEAR_ABILITIES).flatMap(([key, value]) => (hasEntry(model, key) ? value : [])),
      );
      return act(
        intentOf(fear.key, targets[0], { subject: "terror", targets, options: { penalty: String(penalty) } }),
        { audience: EVERYONE },
      );
    },
  },
};

export const shopSection: SheetSection = {
  ...group("gear", "odessa.shop.card", (model) => ({
    buttons: [model instanceof HeroModel && { run: "odessaShop", label: say("odessa.shop.open") }],
  })),
  actions: { odessaShop: (actor) => ShopWindow.open(actor) },
};
