import { SidesModel } from "../../savage/models/sides.ts";

/** Sides in turn, the enemies first, after an opening for the heroes who win a d20 against them. */
export class OpeningModel extends SidesModel {
  override get enemiesLead(): boolean {
    return true;
  }

  override async quickest(): Promise<string[]> {
    return (await import("../actions/initiative.ts")).rollOpening(this.parent);
  }
}
