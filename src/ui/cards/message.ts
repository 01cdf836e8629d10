import { cardOf } from "../../foundry/chat/card.ts";

/** Cards are drawn for each viewer. Their code is fetched with the first one. */
export class MaladyMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (!cardOf(this)) return element;
    // The element stays, as dice modules look for it.
    if (!isForMe(this)) element.style.display = "none";
    else element.querySelector(".message-content")?.replaceChildren(await (await import("./live.ts")).liveCard(this));
    return element;
  }
}

export const isForMe = (message: ChatMessage.Implementation): boolean =>
  message.isContentVisible && !(game.user.isGM && cardOf(message)?.repeated);
