import { isObject, type Json, type JsonObject } from "../model/json.ts";

/** The values that belong to one thing, such as a product among a search's results. */
export interface DataRecord {
  values: (string | number)[];
  /** The record that lists this one. Its values hold for this one too, as an order's id does for each line. */
  parent: DataRecord | undefined;
}

/** Each object in a list, or in a table keyed by id, is a record. Any other object is a part of the one around it. */
export function recordsOf(value: Json): DataRecord[] {
  const records: DataRecord[] = [];
  const open = (parent?: DataRecord): DataRecord => {
    const record = { values: [], parent };
    records.push(record);
    return record;
  };
  const collect = (inner: Json, record: DataRecord): void => {
    if (typeof inner === "string" || typeof inner === "number") record.values.push(inner);
    else if (Array.isArray(inner)) {
      for (const item of inner) collect(item, typeof item === "object" ? open(record) : record);
    } else if (isObject(inner)) {
      const table = isTable(inner);
      for (const [key, field] of Object.entries(inner)) {
        const owner = table ? open(record) : record;
        // Such a key is an id, not the name of a field.
        if (isObject(field) && /\d/.test(key)) owner.values.push(key);
        collect(field, owner);
      }
    }
  };
  collect(value, open());
  return records;
}

function isTable(object: JsonObject): boolean {
  const [first, ...rest] = Object.values(object);
  if (!isObject(first) || rest.length === 0) return false;
  return rest.every((row) => isObject(row) && Object.keys(row).some((key) => Object.hasOwn(first, key)));
}
