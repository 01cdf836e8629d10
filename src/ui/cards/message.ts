import { cardOf, isForMe } from "../../foundry/chat/stored-card.ts";
import { hideWhileDiceRoll } from "./dice-so-nice.ts";
import { liveCard } from "./live.ts";

/** Cards are drawn for each viewer. */
export class MaladyMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (!cardOf(this)) return element;
    const content = element.querySelector<HTMLElement>(".message-content");
    // The element stays, as dice modules look for it.
    if (!isForMe(this)) element.style.display = "none";
    else if (content) {
      content.replaceChildren(await liveCard(this));
      hideWhileDiceRoll(this, content);
    }
    return element;
  }
}
