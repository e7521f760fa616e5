import type { Chapter } from "../../../core/chapter.ts";
import { iconPath } from "../../../core/system.ts";
import { attack, feint } from "../actions/attack.ts";
import { clockOperation, runTickClock } from "../actions/clock.ts";
import { firstAid, mishap, rest } from "../actions/health.ts";
import { handleWeapon, manoeuvre } from "../actions/manoeuvres.ts";
import { TimelineWindow } from "../apps/timeline-window.ts";
import {
  AIMING,
  COVER,
  DEAD,
  FEINTED,
  FULL_COVER,
  GUARDING,
  PRONE,
  UNAWARE,
  UNCONSCIOUS,
} from "../rules/conditions.ts";

const open = (): void => TimelineWindow.open();

/** The tick clock, attacks and healing. */
export const fighting: Chapter = {
  actions: [attack, feint, manoeuvre, handleWeapon, firstAid, mishap, rest],
  operations: [clockOperation],
  conditions: [
    { key: DEAD, img: iconPath("dead-head"), down: true, defeats: true },
    { key: UNCONSCIOUS, img: iconPath("coma"), down: true },
    { key: PRONE, img: iconPath("falling") },
    { key: UNAWARE, img: iconPath("surprised"), until: "fightEnd" },
    { key: COVER, img: iconPath("barrier"), until: "fightEnd" },
    { key: FULL_COVER, img: iconPath("brick-wall"), until: "fightEnd" },
    { key: AIMING, img: iconPath("targeting"), hud: false, until: "fightEnd" },
    { key: GUARDING, img: iconPath("shield-reflect"), hud: false, until: "fightEnd" },
    { key: FEINTED, img: iconPath("divergence"), hud: false, until: "fightEnd" },
  ],
  tools: [{ name: "fourKingdomsTurns", title: "FK.amake.clock.title", icon: "fa-solid fa-stopwatch", open }],
  start() {
    runTickClock();
    // Health is worked out and not stored, so Foundry would not offer it for a token's bar by itself.
    const tracked = { bar: ["health", "energy"], value: ["willpower"] };
    CONFIG.Actor.trackableAttributes = { amakeHero: tracked, amakeExtra: tracked };
  },
};
