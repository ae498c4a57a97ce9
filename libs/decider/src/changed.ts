/**
 * `{ ...value, ...changes }`, for state that every move copies several times. V8 gives the result of each spread a shape
 * of its own, which makes copies of copies slow.
 */
export function changed<Value extends object>(value: Value, changes: NoInfer<Partial<Value>>): Value {
  return Object.assign({}, value, changes);
}
