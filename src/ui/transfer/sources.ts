// What can be given to the import window other than by typing.
import { blockInItem, blockText } from "../../import/blocks/pf2e.ts";
import { MOST_BYTES } from "../../import/limits.ts";
import { readPf2eItem } from "../../import/read.ts";
import { say } from "./preview.ts";

export interface Source {
  content: string | Uint8Array;
  /** Set for what is not in the text box. */
  name?: string;
}

export async function fromFile(file: File): Promise<Source> {
  // One byte past the limit is enough to refuse a file of any size.
  return { content: new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()), name: file.name };
}

/** A block that has a mistake goes into the text box, where it can be mended. */
async function fromItem(uuid: string): Promise<Source | string> {
  const item: unknown = await fromUuid(uuid);
  const data = item instanceof Item ? item.toObject() : undefined;
  const block = blockInItem(data);
  if (!block) return say("notBlock");
  const mendable = !readPf2eItem(data).definition && !block.secret;
  return mendable ? { content: blockText(block) } : { content: JSON.stringify(data), name: block.name };
}

/** A dropped file or Item, or the words for why it is of no use. Undefined for plain text, which the box takes itself. */
export function dropped(event: DragEvent): Promise<Source | string> | undefined {
  const file = event.dataTransfer?.files[0];
  if (file) return fromFile(file);
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
  return uuid ? fromItem(uuid) : undefined;
}
