/**
 * Works a value out once for each object, and keeps it for as long as the object lives. With `keyOf` it is kept by a
 * part of the object, so that copies share it.
 */
export function remembered<Given extends object, Value>(
  compute: (given: Given) => Value,
  keyOf: (given: Given) => object = (given) => given,
): (given: Given) => Value {
  const values = new WeakMap<object, Value>();
  return (given) => {
    const key = keyOf(given);
    let value = values.get(key);
    if (value === undefined) {
      value = compute(given);
      values.set(key, value);
    }
    return value;
  };
}
