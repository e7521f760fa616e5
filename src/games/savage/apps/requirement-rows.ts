import { type Choice, type FieldView, fieldView, labelled } from "../../../core/apps/field-view.ts";
import { closest } from "../../../core/apps/morph.ts";
import { editList } from "../../../core/apps/save-field.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Phrase, say } from "../../../core/rules/phrase.ts";
import { REQUIREMENT_TYPES, type Requirement, takesKeys, takesRating } from "../rules/feature.ts";
import { RATINGS, dieText } from "../rules/traits.ts";

const PATH = "system.requirements";
const DICE: Choice[] = RATINGS.map((rating) => ({ value: String(rating), label: dieText(rating) }));

/** A row is saved whole by `saveRequirementsOf`, so its controls have no path of their own. */
function select(label: Phrase, value: string | number, choices: readonly Choice[]): FieldView {
  return fieldView("select", "", label, value, choices);
}

/** Each row has a control for every alternative that it names, and a blank one for the next. */
export function requirementRows(
  requirements: readonly Requirement[],
  choices: { traits: Choice[]; features: Choice[] },
): object {
  const rows = requirements.map(({ type, keys, rating }) => {
    const options = [{ value: "", label: "—" }, ...(type === "trait" ? choices.traits : choices.features)];
    const label = (index: number): Phrase => say(index === 0 ? "savage.builder.which" : "savage.builder.or");
    return {
      type: select(say("savage.builder.needs"), type, labelled("savage.builder.type", REQUIREMENT_TYPES)),
      keys: takesKeys(type) ? [...keys, ""].map((key, index) => select(label(index), key, options)) : [],
      rating: takesRating(type) && select(say("savage.builder.atLeast"), rating, DICE),
    };
  });
  return { rows, path: PATH };
}

export function saveRequirementsOf(root: HTMLElement, item: () => Item): void {
  root.addEventListener("change", ({ target }) => {
    const row = closest(target, "[data-requirement]");
    if (!row) return;
    const values = (part: string): string[] =>
      [...row.querySelectorAll<HTMLSelectElement>(`[data-part=${part}] select`)].map(({ value }) => value);
    // Traits and features have different keys, so another type starts with none.
    const keys = closest(target, "[data-part=type]") ? [] : [...new Set(values("keys"))].filter((key) => key !== "");
    const [rating] = values("rating");
    const edited = { type: values("type")[0], keys, ...(rating && { rating: Number(rating) }) };
    const index = Number(row.dataset.requirement);
    attempt(() => editList(item(), PATH, (list) => list.map((each, at) => (at === index ? edited : each))));
  });
}
