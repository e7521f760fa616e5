/** Where a power lands and whom it finds there. */
import { areaOf, subjectsIn } from "../../../../core/actions/areas.ts";
import { type Subject, findSubject, narrowed } from "../../../../core/actions/subjects.ts";
import { cellsBetween, cellsTo, footprintOf } from "../../../../core/platform/map.ts";
import { type Area, type AreaShape, areaAt } from "../../../../core/rules/area.ts";
import { type Footprint, centreOf } from "../../../../core/rules/geometry.ts";
import { type Phrase, say } from "../../../../core/rules/phrase.ts";
import { gifts } from "../../gifts.ts";
import { SavageActorModel } from "../../models/actor.ts";
import { type Shot, furthestDeviation } from "../../rules/deviation.ts";
import { type Form, isHostile, reachOf, takesTargets } from "../../rules/powers/power.ts";
import { CONE, burst } from "../../rules/templates.ts";
import { BANDS, rangeBand } from "../../rules/weapon.ts";
import { type Fighter, sameSide } from "../neighbours.ts";
import type { Falling } from "./recipients.ts";
import { markedOn, powersOn } from "./running-powers.ts";

const WALL_WIDTH = 0.2;

export function shapeOf({ area }: Form, count: number): AreaShape | null {
  if (area === "wall") return { shape: "wall", length: count, width: WALL_WIDTH };
  return area === "" ? null : area === "cone" ? CONE : burst(area);
}

function groundOf({ token }: Subject): Footprint | null {
  return token?.parent ? footprintOf(token, token.parent) : null;
}

export function areaAround(subject: Subject, shape: AreaShape): Area | null {
  const ground = groundOf(subject);
  return ground && areaAt(shape, subject.token?.parent?.id ?? "", centreOf(ground));
}

export function areaFor({ situation, caster, form }: Falling, count: number): Area | null {
  const shape = shapeOf(form, count);
  if (!shape) return null;
  return form.reach === "self" && shape.shape === "burst" ? areaAround(caster, shape) : areaOf(situation, shape);
}

/** Dispel is resisted by whoever cast what it is aimed at: the target, unless they bear the power of the caster's foe. */
function behind(target: Fighter, caster: Fighter): Fighter {
  const makers = powersOn(target.model)
    .filter(({ trait }) => trait !== "")
    .flatMap(({ holding }) => findSubject(holding.other ?? "") ?? [])
    .flatMap((each) => (each.model instanceof SavageActorModel ? [{ ...each, model: each.model }] : []));
  const casts = gifts().traitOf(target.model) !== null;
  if (casts && !sameSide(target, caster)) return target;
  return makers.find((each) => !sameSide(each, caster)) ?? (casts ? target : (makers[0] ?? target));
}

/** Those named for a power with no area. One that helps falls on its caster when nobody is. */
export function namedFor({ situation, caster, form }: Falling): Fighter[] {
  if (!takesTargets(form)) return [];
  const named = situation.targets.map((target) => narrowed(target, SavageActorModel));
  if (form.reach === "self" && !form.area) {
    const familiars = gifts().familiarsOf(caster);
    return [named.find(({ party }) => familiars.some((each) => each.party.uuid === party.uuid)) ?? caster];
  }
  if (named.length === 0) return isHostile(form) || form.area ? [] : [caster];
  return form.resist === "arcane" ? named.map((target) => behind(target, caster)) : named;
}

/** Whoever an area may catch. Those named with no place on its map are taken to be inside. */
export function caughtBy(
  falling: Falling,
  area: Area | null,
  cells: number | null,
): (Fighter & { footprint: Footprint | null })[] {
  const { form, caster } = falling;
  if (!takesTargets(form)) return [];
  const standing = area ? subjectsIn(area, form.roll === "deviates" ? furthestDeviation(cells) : 0) : [];
  const elsewhere = namedFor(falling).filter(({ token }) => !area || token?.parent?.id !== area.scene);
  return [...standing, ...elsewhere.map((each) => ({ ...each, footprint: null }))]
    .flatMap((each) => (each.model instanceof SavageActorModel ? [{ ...each, model: each.model }] : []))
    .filter(({ party }) => !form.sparesCaster || party.uuid !== caster.party.uuid);
}

export function shortRangeOf(model: SavageActorModel, short: number): number {
  return markedOn(model, "farsighted").some(({ raise }) => raise) ? short * 2 : short;
}

export function flightOf({ situation, caster, form }: Falling, area: Area | null): Omit<Shot, "area"> {
  const ground = groundOf(caster);
  const mapped = area && caster.token ? cellsTo(caster.token, area) : null;
  const cells = form.area ? mapped : cellsBetween(caster.token, situation.targets[0]?.token ?? null);
  const measured =
    form.reach === "ranged" && cells !== null ? rangeBand(shortRangeOf(caster.model, form.range), cells) : "short";
  const band = (form.reach === "ranged" && BANDS.find((each) => each === situation.intent.options.range)) || measured;
  return { from: ground && centreOf(ground), cells, band, fired: true };
}

export function beyondReach({ caster, form }: Falling, cells: number | null): Phrase[] {
  const { model } = caster;
  const range = reachOf(
    { ...form, range: shortRangeOf(model, form.range) },
    model.rating("smarts", model.attributes.smarts),
  );
  const beyond = form.reach !== "self" && range !== null && cells !== null && cells > range;
  return beyond ? [say("savage.warning.range", { cells, range })] : [];
}

/** A familiar's touch is as good as the caster's own. */
export function cellsFor({ caster, form }: Falling, target: Subject): number | null {
  const hands = [caster, ...(form.reach === "touch" ? gifts().familiarsOf(caster) : [])];
  const distances = hands.flatMap(({ token }) => cellsBetween(token, target.token) ?? []);
  return distances.length > 0 ? Math.min(...distances) : null;
}
