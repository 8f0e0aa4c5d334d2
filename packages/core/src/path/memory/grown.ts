/** A longer copy of a typed array. It is twice as long unless `length` is given. */
export function grown<Values extends Uint8Array | Int32Array | Float64Array>(
  values: Values,
  length = 2 * values.length,
): Values {
  const longer = new (values.constructor as new (length: number) => Values)(length);
  longer.set(values);
  return longer;
}
