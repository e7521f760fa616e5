/** From a click on a power to its card: the dialog, the targets, the place on the map. */
import { act } from "../../../../core/actions/act.ts";
import type { Option } from "../../../../core/actions/kind.ts";
import { intentOf, readAction, situationOf } from "../../../../core/actions/read.ts";
import { findSubject, pickableSubjects, referenceTo, subjectOf } from "../../../../core/actions/subjects.ts";
import { withPlacedArea } from "../../../../core/apps/area-placer.ts";
import { RollDialog } from "../../../../core/apps/roll-dialog.ts";
import { targetedTokens } from "../../../../core/platform/map.ts";
import { say } from "../../../../core/rules/phrase.ts";
import type { Intent } from "../../../../core/rules/record.ts";
import { sameSide } from "../../actions/neighbours.ts";
import { castOptions } from "../../actions/powers/cast-options.ts";
import { castingOf } from "../../actions/powers/casting.ts";
import { gifts } from "../../gifts.ts";
import { CAST_ACTION, LONG_CAST_ACTION } from "../../rules/powers/marks.ts";
import { type Form, isHostile, takesLong, takesTargets } from "../../rules/powers/power.ts";

/** While the dialog is open, the targets are options of this name and a number. */
const TARGET = "target";

function formOf(intent: Intent): Form {
  return castingOf(situationOf("", intent, game.user)).form;
}

function placesFor(form: Form): number {
  if (form.area) return form.reach === "self" || !takesTargets(form) ? 0 : 1;
  return takesTargets(form) ? form.most : 0;
}

function pickedIn({ options }: Intent): string[] {
  return Object.entries(options).flatMap(([key, uuid]) => (key.startsWith(TARGET) && uuid ? uuid : []));
}

/** The intent with its targets taken out of the dialog's options, as many as its variant has room for. */
function aimed(intent: Intent): Intent {
  const options = Object.fromEntries(Object.entries(intent.options).filter(([key]) => !key.startsWith(TARGET)));
  const bare = { ...intent, options, targets: [] };
  const form = formOf(bare);
  // With no map an area catches all who are named.
  const picked = [...new Set(pickedIn(intent))];
  return { ...bare, targets: form.area && placesFor(form) > 0 ? picked : picked.slice(0, placesFor(form)) };
}

function targetOptions(intent: Intent): Option[] {
  const form = formOf(aimed(intent));
  const caster = subjectOf(intent.actor);
  const familiars = form.reach === "self" ? gifts().familiarsOf(caster) : null;
  const others = pickableSubjects()
    .filter(({ subject }) => !familiars || familiars.some(({ party }) => party.uuid === subject.party.uuid))
    .map(({ uuid, subject }) => ({ value: uuid, label: subject.party.name }));
  const unmapped = form.area !== "" && !caster.token;
  const places = Math.min(pickedIn(intent).length + 1, unmapped ? others.length : placesFor(form));
  const nobody = form.area ? "onMap" : isHostile(form) ? "nobody" : "self";
  return Array.from({ length: others.length > 0 ? places : 0 }, (_, index) => ({
    key: TARGET + index,
    label: say(index === 0 ? "power.option.target" : "power.option.nextTarget"),
    choices: [{ value: "", label: say(`power.aim.${index === 0 ? nobody : "nobody"}`) }, ...others],
  }));
}

/** A power that helps passes by the foes who happen to be targeted. */
function markedFor(intent: Intent): string[] {
  const form = formOf(intent);
  const caster = subjectOf(intent.actor);
  return targetedTokens().flatMap(({ uuid }) => {
    const target = findSubject(uuid);
    const fits = target && (isHostile(form) || form.area || form.choice === "trait" || sameSide(caster, target));
    return fits ? uuid : [];
  });
}

function asked(intent: Intent): Promise<Intent | null> {
  return new RollDialog({
    intent,
    read: (each) => readAction("", aimed(each), game.user),
    options(each) {
      const [first, ...rest] = castOptions(situationOf("", aimed(each), game.user));
      return [...(first ? [first] : []), ...targetOptions(each), ...rest];
    },
    confirm: say("power.cast"),
  }).ask();
}

/** The cast as it is to be rolled, or null if the user gave up. `targets` are by default those marked on the map. */
export async function preparedCast(bare: Intent, ask: boolean, targets = markedFor(bare)): Promise<Intent | null> {
  const marked = Object.fromEntries(targets.map((uuid, index) => [TARGET + index, uuid]));
  const seeded = { ...bare, options: { ...bare.options, ...marked } };
  const chosen = ask || !["", "weapon"].includes(formOf(bare).choice) ? await asked(seeded) : seeded;
  if (!chosen) return null;
  // Read as a real card, so that what cannot be paid for is refused before anything more is asked.
  readAction(foundry.utils.randomID(), aimed(chosen), game.user);
  const form = formOf(aimed(chosen));
  const prepared = await gifts().prepare(aimed(chosen), form, subjectOf(bare.actor).actor);
  const intent = prepared && (await withPlacedArea(prepared));
  return intent && takesLong(form) ? { ...intent, kind: LONG_CAST_ACTION } : intent;
}

/** `options` are fixed ones, as for moving a running power. */
export async function castPower(
  actor: Actor,
  subject: string,
  ask: boolean,
  options: Intent["options"] = {},
): Promise<void> {
  const intent = await preparedCast(intentOf(CAST_ACTION, referenceTo(actor), { subject, options }), ask);
  if (intent) await act(intent);
}
