import { drawCard } from "../apps/card.ts";
import { CardModel } from "../models/card.ts";
import { RequestModel } from "../models/request.ts";
import { mayRead } from "../platform/audience.ts";

export class FourKingdomsChatMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return !(this.system instanceof RequestModel) && super.visible;
  }

  /** Foundry draws the frame, and its own placeholder for whoever may not read the card. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (!(this.system instanceof CardModel) || !mayRead(this.system.parent, game.user)) return element;
    const card = await drawCard(this.system);
    const content = element.querySelector(".message-content");
    if (content) content.replaceChildren(card);
    else element.append(card);
    return element;
  }
}
