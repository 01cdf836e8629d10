import * as z from "zod";

/** What packing needs to know of a Zod schema. Refinements are left out: they run on commands and imports. */
export interface Shape {
  /** Whether a value is of the right type, without looking inside it. */
  fits(value: unknown): boolean;
  nullable: boolean;
  /** The default, unless the value is required. */
  usual?: { value: unknown };
  /** A list's. */
  element?: Shape;
  /** An object's. A record has an empty list, and is kept as it is. */
  fields?: [string, Shape][];
}

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function typeOf(schema: z.core.$ZodType): Shape {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case "default":
    case "prefault":
    case "optional":
    case "readonly":
      return typeOf(def.innerType);
    case "nullable":
      return { ...typeOf(def.innerType), nullable: true };
    case "pipe":
      return typeOf(def.out);
    case "object":
      return { fits: isData, nullable: false, fields: fieldShapes(def.shape) };
    case "record":
      return { fits: isData, nullable: false, fields: [] };
    case "array":
      return { fits: Array.isArray, nullable: false, element: typeOf(def.element) };
    case "number":
      return { fits: Number.isFinite, nullable: false };
    case "string":
    case "boolean":
      return { fits: (value) => typeof value === def.type, nullable: false };
    case "enum": {
      const choices = new Set<unknown>(Object.values(def.entries));
      return { fits: (value) => choices.has(value), nullable: false };
    }
    default:
      return { fits: (value) => z.safeParse(schema, value).success, nullable: false };
  }
}

export const fieldShapes = (fields: z.core.$ZodShape): [string, Shape][] =>
  Object.entries(fields).map(([key, schema]) => {
    const { success, data } = z.safeParse(schema, undefined);
    return [key, { ...typeOf(schema), usual: success ? { value: data } : undefined }];
  });

export const holdsObjects = ({ fields = [] }: Shape): boolean =>
  fields.some(([, field]) => (field.element ?? field).fields);
