// For a value that its type allows to be missing, where it would be a bug if it were.

/** @template T @param {T | null | undefined} value @returns {T} */
export function required(value, what = "A required value") {
  if (value === null || value === undefined) throw new Error(`${what} is missing.`);
  return value;
}

/** @template T @param {T[]} list */
export const lastOf = (list) => required(list.at(-1), "The last item");
