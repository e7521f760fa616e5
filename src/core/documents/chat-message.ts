import { untilPlaying } from "../loading.ts";
import { CardModel } from "../models/card.ts";
import { RequestModel } from "../models/request.ts";
import { mayRead } from "../platform/audience.ts";
import { modelOf } from "../platform/lookup.ts";
import { reasonFor } from "../platform/notify.ts";
import { text } from "../platform/text.ts";
import { isStaged } from "../self-check/marks.ts";

/** One card that cannot be drawn must not stop the log. */
async function drawWhenLoaded(card: CardModel): Promise<HTMLElement | string> {
  try {
    await untilPlaying();
    return await (await import("../apps/card.ts")).drawCard(card);
  } catch (error) {
    return text(reasonFor(error));
  }
}

export class FourKingdomsChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return !(this.system instanceof RequestModel) && !isStaged(this) && super.visible;
  }

  /** Foundry draws the frame, and its own placeholder for whoever may not read the card. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const model = modelOf(this, CardModel);
    if (!model || !mayRead(model.parent, game.user)) return element;
    const card = await drawWhenLoaded(model);
    const content = element.querySelector(".message-content");
    if (content) content.replaceChildren(card);
    else element.append(card);
    return element;
  }
}
