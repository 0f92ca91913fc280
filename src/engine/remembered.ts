/**
 * Works a value out once for each object, and keeps it for as long as the object lives. With `keyOf` it is kept by a
 * part of the object, so that copies share it.
 */
export function remembered<Given extends object, Value>(
  compute: (given: Given) => Value,
  keyOf: (given: Given) => object = (given) => given,
): (given: Given) => Value {
  const values = new WeakMap<object, Value>();
  // Most calls are about the same object as the last.
  let lastKey: object | undefined;
  let lastValue: Value;
  return (given) => {
    const key = keyOf(given);
    if (key === lastKey) return lastValue;
    let value = values.get(key);
    if (value === undefined) {
      value = compute(given);
      values.set(key, value);
    }
    lastKey = key;
    lastValue = value;
    return value;
  };
}
