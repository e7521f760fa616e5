import { fieldView } from "../../../core/apps/field-view.ts";
import { askForm } from "../../../core/apps/form-question.ts";
import type { Chapter } from "../../../core/chapter.ts";
import { ActorModel } from "../../../core/models/actor.ts";
import { modelOf } from "../../../core/platform/lookup.ts";
import { viewedScene } from "../../../core/platform/map.ts";
import { attempt } from "../../../core/platform/notify.ts";
import { type Phrase, Refusal, say, signed } from "../../../core/rules/phrase.ts";
import { SYSTEM_ID } from "../../../core/system.ts";
import { addInfluence } from "../influences.ts";
import { LIGHTS, type Light, lightPenalty } from "../rules/light.ts";
import { lighting, surroundingsOf, surroundingsOn } from "../surroundings.ts";

async function askLight(): Promise<void> {
  const scene = viewedScene();
  if (!scene) throw new Refusal("noSceneToSet");
  const choices = LIGHTS.map((value) => ({ value, label: lightLabel(value) }));
  const light = await askForm({
    title: say("surroundings.lighting"),
    fields: [fieldView("select", "light", say("surroundings.now"), surroundingsOn(scene).light, choices)],
    confirm: say("dialog.change"),
    read: (entered) => entered("light")[0] ?? "",
  });
  if (light) await scene.setFlag(SYSTEM_ID, "light", light);
}

function lightLabel(light: Light): Phrase {
  const label = say(`surroundings.light.${light}`);
  return light === "bright" ? label : say("modifier.line", { label, value: signed(lightPenalty(light)) });
}

/** A scene's light, for a game that has no weather to set beside it. */
export const sceneLight: Chapter = {
  tools: [
    {
      name: "fourKingdomsLight",
      title: "FK.surroundings.lighting",
      icon: "fa-solid fa-moon",
      gmOnly: true,
      open: () => attempt(askLight),
    },
  ],
  sections: [
    {
      slot: "status",
      partial: "savage-light",
      view(actor) {
        const model = modelOf(actor, ActorModel);
        const light = model ? surroundingsOf(model).light : "bright";
        return light === "bright" ? null : { label: lightLabel(light) };
      },
    },
  ],
  start: () => addInfluence(lighting),
};
