import { recordOf } from "../../rules/engine/terms.ts";
import { type FilterName, FILTERS, find, type Found, type Query, say } from "./filters.ts";
import { type Listing, type Type, TYPES } from "./listing.ts";
import { rowView } from "./rows.ts";
import { wordsOf } from "./search.ts";

const PAGE = 40;
const FILTER_NAMES = Object.keys(FILTERS) as FilterName[];

/** The list that has one of that very name, or else the first that has anything. */
function tabFor(search: string, byType: Record<Type, Found>): Type {
  const name = wordsOf(search).trim();
  const isNamed = (type: Type) => name && byType[type].listed.some(({ words }) => words.name.trim() === name);
  const hasAny = (type: Type) => byType[type].listed.length + byType[type].undecided.length > 0;
  return TYPES.find(isNamed) ?? TYPES.find(hasAny) ?? "affliction";
}

/** What a query finds, and the page of it that is on show. */
export class Results {
  query: Query = {};
  /** The tab that the GM pressed. Until then, the search chooses. */
  tab?: Type;
  page = 0;
  /** The uuid of the one last rolled. */
  rolled = "";
  #found: Found = { listed: [], undecided: [] };

  get #shown(): Listing[] {
    return this.#found.listed.slice(this.page * PAGE, (this.page + 1) * PAGE);
  }

  /** Those whose odds are wanted, the rows on show first. */
  get toRate(): Listing[] {
    return [...this.#shown, ...this.#found.undecided].filter(({ unrated }) => unrated);
  }

  listing = (uuid?: string): Listing | undefined => this.#shown.find((one) => one.uuid === uuid);

  /** Picks one of those listed that has no mistake, and turns to its page. */
  roll(): Listing | undefined {
    const { listed } = this.#found;
    const left = [...listed];
    while (left.length) {
      const face = Math.ceil((1 - CONFIG.Dice.randomUniform()) * left.length);
      const picked = left.splice(face - 1, 1)[0]!;
      if (picked.checked.mistake) continue;
      [this.rolled, this.page] = [picked.uuid, Math.floor(listed.indexOf(picked) / PAGE)];
      return picked;
    }
    return undefined;
  }

  /** `loading` is whether a compendium has yet to add its entries to `all`. */
  view(all: readonly Listing[], loading: boolean) {
    const { query } = this;
    const byType = recordOf(TYPES, (type) => find(all, type, query));
    const filtered = FILTER_NAMES.some((name) => query[name]);
    const tab = this.tab ?? (filtered || loading ? "affliction" : tabFor(query.search ?? "", byType));
    const { listed, undecided } = (this.#found = byType[tab]);
    const pages = Math.max(1, Math.ceil(listed.length / PAGE));
    this.page = Math.min(this.page, pages - 1);
    const unfinished = loading ? say("loading") : undecided.length ? say("rating", { count: undecided.length }) : "";
    return {
      search: query.search ?? "",
      tabs: TYPES.map((id) => ({
        id,
        label: say(`type.${id}`),
        count: `${byType[id].listed.length}${loading || byType[id].undecided.length ? "+" : ""}`,
        pressed: String(id === tab),
      })),
      filters: FILTER_NAMES.map((name) => {
        const { choices, label } = FILTERS[name];
        return {
          name,
          label: say(`filter.${name}`),
          off: tab !== "affliction",
          choices: choices.map((id) => ({ id, label: label(id), selected: id === query[name] })),
        };
      }),
      narrowed: Object.values(query).some(Boolean),
      rows: this.#shown.map((listing) => ({ ...rowView(listing), rolled: listing.uuid === this.rolled })),
      unfinished,
      busy: loading || this.toRate.length > 0,
      canRoll: listed.length > 0 && !unfinished,
      count: unfinished ? "" : say("listed", { count: listed.length }),
      pager: pages > 1 && {
        label: say("page", { page: this.page + 1, pages }),
        previous: (this.page + pages - 1) % pages,
        next: (this.page + 1) % pages,
      },
    };
  }
}
