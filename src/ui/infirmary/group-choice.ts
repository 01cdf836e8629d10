import { pathTo } from "../../foundry/package.ts";
import { allGroups, type Group } from "../../foundry/world/groups.ts";
import { text } from "../text.ts";

export const GROUP_TEMPLATE = pathTo("templates/infirmary/group.hbs");

export const groupWithId = (id: string): Group | undefined => allGroups().find((group) => group.id === id);

export const groupOptions = (chosen: string) =>
  allGroups().map((group) => ({
    id: group.id,
    label: text(`MALADY.infirmary.group.${group.kind}`, { name: group.name }),
    selected: group.id === chosen,
  }));
