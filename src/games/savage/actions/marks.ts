import { activeGame } from "../../../core/games.ts";
import { contentText } from "../../../core/platform/text.ts";
import { Refusal } from "../../../core/rules/phrase.ts";
import { FeatureModel } from "../models/feature.ts";
import { type Mark, type MarkKit, isSituational } from "../rules/marks.ts";

let effects: MarkKit["effects"];

/** Called from a chapter's `start`, by a game that gives some marks other numbers. */
export function changeMarks(own: MarkKit["effects"]): void {
  effects = own;
}

/** The marks that a card may leave, as items of this world's game. */
export function markKit(marks: readonly Mark[], img: string): MarkKit {
  const isFeature = (model: object): boolean =>
    model === FeatureModel || Object.prototype.isPrototypeOf.call(FeatureModel, model);
  const [type] = Object.entries(activeGame()?.items ?? {}).find(([, { model }]) => isFeature(model)) ?? [];
  if (!type) throw new Refusal("malformed");
  const textsOf = (mark: Mark): object => ({
    name: contentText(`savage.mark.${mark}.name`),
    effect: contentText(`savage.mark.${mark}.effect`),
    when: isSituational(mark) ? contentText(`savage.mark.${mark}.when`) : "",
  });
  return { type, img, effects, texts: Object.fromEntries(marks.map((mark) => [mark, textsOf(mark)])) };
}
