// A description is stored as HTML. In a file it is plain text, unless it opens as HTML and holds only formatting.

const BLOCKS = "p|div|section|h[1-6]|ul|ol|dl|table|blockquote|pre|hr|figure|details";
const INNER = `a|abbr|b|br|caption|cite|code|col|colgroup|dd|del|dt|em|figcaption|i|img|ins|li|mark|q|s|small|span|\
strong|sub|summary|sup|tbody|td|tfoot|th|thead|tr|u`;
const PLAIN_ATTRIBUTE = `(?:class|id|style|title|alt|width|height|colspan|rowspan|start|open|target|rel|align|lang|dir|\
type|scope|role|loading|draggable|aria-[a-z]+|data-(?:colwidth|link|uuid|id|type|pack|anchor))`;
/** A web or mail address, or a path: no other scheme, and no entity that could spell one. */
const ADDRESS = `(?:(?:https?://|mailto:)[^"<>]*|[^"<>:&]*)`;
const ATTRIBUTE = `\\s+(?:${PLAIN_ATTRIBUTE}="[^"<>]*"|(?:href|src)="${ADDRESS}")`;
const SAFE_TAG = new RegExp(`^</?(?:${BLOCKS}|${INNER})(?:${ATTRIBUTE})*\\s*/?>$`, "i");
const OPENS_AS_HTML = new RegExp(`^<(?:html|${BLOCKS})[\\s/>]`, "i");
const SECRET = /\sclass\s*=\s*(?:["'][^"']*)?\bsecret\b/i;
/** Marks HTML that does not open with a block. It is not stored. */
const MARKER = "<html>";

const escape = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const unescape = (html: string): string =>
  html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

function paragraphs(text: string): string {
  const lines = escape(text).split(/\r\n?|\n/);
  return lines.length > 1 ? lines.map((line) => `<p>${line}</p>`).join("") : lines.join("");
}

/** Plain text, but that a secret block stays one. A block that is never closed runs to the end. */
function fromText(text: string): string {
  let [html, start, depth] = ["", 0, 0];
  const secret = (end?: number) => `<section class="secret">${paragraphs(text.slice(start, end))}</section>`;
  for (const { 0: tag, index } of text.matchAll(/<\/?section\b[^<>]*>/gi)) {
    if (!depth && SECRET.test(tag)) {
      [html, start, depth] = [html + paragraphs(text.slice(start, index)), index + tag.length, 1];
    } else if (depth) {
      depth += tag.startsWith("</") ? -1 : 1;
      if (!depth) [html, start] = [html + secret(index), index + tag.length];
    }
  }
  return html + (depth ? secret() : paragraphs(text.slice(start)));
}

/** `refused` is the tag that made it plain text, though it opened as HTML. */
export function readMarkup(typed: string): { html: string; refused?: string } {
  const text = typed.trim();
  if (!OPENS_AS_HTML.test(text)) return { html: fromText(text) };
  const html = text.startsWith(MARKER) ? text.slice(MARKER.length) : text;
  const refused = html.match(/<[a-z/!?][^<>]*>?/gi)?.find((tag) => !SAFE_TAG.test(tag));
  return refused ? { html: fromText(text), refused } : { html };
}

/** The plainest form that reads back as this HTML. */
export function writeMarkup(html: string): string {
  const text = unescape(html.replace(/^<p>|<\/p>$/g, "").replaceAll("</p><p>", "\n"));
  if (readMarkup(text).html === html) return text;
  return OPENS_AS_HTML.test(html) ? html : MARKER + html;
}
