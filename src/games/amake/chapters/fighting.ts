import type { Chapter } from "../../../core/chapter.ts";
import { attack, feint } from "../actions/attack.ts";
import { clockOperation, runTickClock } from "../actions/clock.ts";
import { firstAid, mishap, rest } from "../actions/health.ts";
import { handleWeapon, manoeuvre } from "../actions/manoeuvres.ts";
import { TimelineWindow } from "../apps/timeline-window.ts";

const open = (): void => TimelineWindow.open();

/** The tick clock, attacks and healing. */
export const fighting: Chapter = {
  actions: [attack, feint, manoeuvre, handleWeapon, firstAid, mishap, rest],
  operations: [clockOperation],
  tools: [{ name: "fourKingdomsTurns", title: "FK.amake.clock.title", icon: "fa-solid fa-stopwatch", open }],
  start: runTickClock,
};
