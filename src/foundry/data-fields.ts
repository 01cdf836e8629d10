import * as z from "zod";

type Field = foundry.data.fields.DataField.Any;
type Options = Record<string, unknown>;

function fieldOf(schema: z.core.$ZodType, options: Options = { required: true, nullable: false }): Field {
  const { fields } = foundry.data;
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const html = z.globalRegistry.get(schema)?.html === true;
  switch (def.type) {
    case "default":
      // Zod hands out a fresh copy at each read, which a list needs.
      return fieldOf(def.innerType, {
        initial: Array.isArray(def.defaultValue) ? () => def.defaultValue : def.defaultValue,
        ...options,
        ...(html && { html }),
      });
    case "prefault":
      return fieldOf(def.innerType, options);
    case "nullable":
      return fieldOf(def.innerType, { ...options, nullable: true });
    case "pipe":
      return fieldOf(def.out, options);
    case "object":
      return new fields.SchemaField(fieldsOf(def.shape));
    case "array":
      return new fields.ArrayField(fieldOf(def.element), options);
    case "union":
      // A number or a word is kept as text, which its schema reads back.
      return fieldOf(z.string(), { ...options, initial: String(options.initial) });
    case "record":
      return new fields.ObjectField();
    case "boolean":
      return new fields.BooleanField(options);
    case "number": {
      const { minValue, maxValue, isInt } = schema as z.ZodNumber;
      const bound = (value: number | null) =>
        value !== null && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;
      return new fields.NumberField({
        initial: 0,
        ...options,
        integer: isInt,
        min: bound(minValue),
        max: bound(maxValue),
      });
    }
    case "enum": {
      const choices = Object.values(def.entries).map(String);
      return new fields.StringField({
        initial: choices[0],
        ...options,
        blank: choices.includes(""),
        choices: choices.filter(Boolean),
      });
    }
    case "string": {
      const { html: rich, ...rest } = options;
      const text = { initial: "", ...rest, blank: true };
      return rich ? new fields.HTMLField(text) : new fields.StringField(text);
    }
    default:
      throw new Error(`No Foundry field stands for a Zod ${def.type}`);
  }
}

/**
 * Foundry's fields for the fields of a Zod object, less any that the document itself holds.
 * Refinements are left out: a document that failed one would vanish, so they run on commands and imports.
 */
export const fieldsOf = (shape: z.core.$ZodShape, ...without: string[]): Record<string, Field> =>
  Object.fromEntries(
    Object.entries(shape).flatMap(([key, schema]) => (without.includes(key) ? [] : [[key, fieldOf(schema)]])),
  );
