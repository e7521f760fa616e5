import { FeaturePresenter, type FeatureTerms } from "../../savage/apps/feature-presenter.ts";
import { FEATURE_SUBJECTS } from "../models/candidate.ts";
import { SKILLS } from "../rules/skills.ts";
import { STAT_GROUPS, statLabel } from "../rules/stats.ts";

export class ZhitaFeaturePresenter extends FeaturePresenter {
  protected get terms(): FeatureTerms {
    const kinds = ["edge", "hindrance", "race", "class", "injury"] as const;
    return { kinds, subjects: FEATURE_SUBJECTS, skills: Object.keys(SKILLS), stats: STAT_GROUPS, statLabel };
  }
}
