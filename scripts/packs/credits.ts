/** The versions of the fifth edition's System Reference Document. */
export const REFERENCES = ["5.1", "5.2"] as const;
type Reference = (typeof REFERENCES)[number];

const DOCUMENTS = {
  "5.1": { year: 2014, address: "https://dnd.wizards.com/resources/systems-reference-document" },
  "5.2": { year: 2024, address: "https://www.dndbeyond.com/srd" },
};
const LICENCE = "https://creativecommons.org/licenses/by/4.0/legalcode";

/** What CC BY 4.0 asks for: the work, its author, the licence, and that it was changed. It goes with every copy. */
export const creditFor = (version: Reference): string =>
  `<em>Adapted and reworded from the <a href="${DOCUMENTS[version].address}">System Reference Document ${version}</a> ` +
  `by Wizards of the Coast LLC, under <a href="${LICENCE}">CC BY 4.0</a>.</em>`;

export const folderFor = (versions: Reference[]): string | undefined =>
  versions.length ? `Fifth edition, ${versions.map((version) => DOCUMENTS[version].year).join(" and ")}` : undefined;
