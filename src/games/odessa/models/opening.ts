import { act } from "../../../core/actions/act.ts";
import { cardOf } from "../../../core/actions/card-store.ts";
import { intentOf } from "../../../core/actions/read.ts";
import { EVERYONE } from "../../../core/platform/audience.ts";
import { derivedId } from "../../../core/rules/ids.ts";
import { SidesModel, isDown, sideOf } from "../../savage/models/sides.ts";
import { opening } from "../actions/initiative.ts";
import { quickIn } from "../rules/initiative.ts";
import { HeroModel } from "./hero.ts";

/** Sides in turn, the enemies first, after an opening for the heroes who win a d20 against them. */
export class OpeningModel extends SidesModel {
  override get enemiesLead(): boolean {
    return true;
  }

  override async quickest(): Promise<string[]> {
    const { combatants, id: combat } = this.parent;
    const heroes = combatants.filter(
      (each) => each.actor?.system instanceof HeroModel && sideOf(each) === "party" && !isDown(each),
    );
    const targets = heroes.flatMap(({ token, actor }) => (token ?? actor)?.uuid ?? []);
    if (!targets[0]) return [];
    const id = derivedId("opening", combat ?? "");
    await act(intentOf(opening.key, targets[0], { targets }), { id, audience: EVERYONE, interactive: false });
    const quick = quickIn(cardOf(id).record);
    return heroes.filter(({ actor }) => quick.includes(actor?.uuid ?? "")).map((each) => each.id ?? "");
  }
}
