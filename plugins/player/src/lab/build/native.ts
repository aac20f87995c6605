/**
 * MuJoCo's Python objects, in the shape of its JavaScript bindings. With them the build runs a
 * lab's `setup` and controls. replay/models/jobs/lab_bridge.py is the other end.
 */

/** A Python object. An array has a `length`, and is flat. */
interface Handle {
  id: number;
  length?: number;
  callable?: boolean;
}

type Answer = { value?: unknown; handle?: Handle; error?: string };

declare const call_python: (name: string, ...args: unknown[]) => Answer;

const HANDLE = Symbol();

/** Python frees its own objects. */
const LIFETIME: Record<string, unknown> = { delete: () => {}, isDeleted: () => false };

function encode(value: unknown): unknown {
  const handle = (value as { [HANDLE]?: Handle } | null)?.[HANDLE];
  return handle ?? (ArrayBuffer.isView(value) ? [...(value as Float64Array)] : value);
}

export function ask(operation: string, ...args: unknown[]): never {
  const { value, handle, error } = call_python("mujoco", operation, ...args.map(encode));
  if (error) throw new Error(error);
  if (!handle) return value as never;
  return (handle.length === undefined ? objectOf(handle) : arrayOf(handle)) as never;
}

function objectOf(handle: Handle): unknown {
  return new Proxy(handle.callable ? Object.bind(null) : {}, {
    get(_, key) {
      if (typeof key === "symbol") return key === HANDLE ? handle : undefined;
      return Object.hasOwn(LIFETIME, key) ? LIFETIME[key] : ask("get", handle, key);
    },
    set: (_, key, value) => ask("set", handle, key, value) ?? true,
    apply: (_, __, args) => ask("call", handle, ...args),
    construct: (_, args) => ask("call", handle, ...args),
  });
}

function arrayOf(handle: Handle): unknown {
  const { length = 0 } = handle;
  const indexOf = (key: string | symbol) => (typeof key === "string" ? Number(key) : NaN);
  const holds = (index: number) => Number.isInteger(index) && index >= 0 && index < length;
  const own: Record<string | symbol, unknown> = {
    ...LIFETIME,
    [HANDLE]: handle,
    length,
    GetView: () => array,
    size: () => length,
    get: (index: number) => ask("item", handle, index),
    subarray: (from = 0, to = length) => ask("view", handle, from, to),
    set(values: ArrayLike<number>, at = 0) {
      if (at + values.length > length) throw new RangeError("offset is out of bounds");
      ask("write", handle, at, Array.from(values));
    },
  };
  // Array's own methods work on whatever has a length and indices.
  const array: unknown = new Proxy(Object.create(Array.prototype), {
    has: (target, key) => holds(indexOf(key)) || key in target,
    get(target, key) {
      if (holds(indexOf(key))) return ask("item", handle, indexOf(key));
      return Object.hasOwn(own, key) ? own[key] : target[key];
    },
    set(_, key, value) {
      if (holds(indexOf(key))) ask("write", handle, indexOf(key), [Number(value)]);
      return true;
    },
  });
  return array;
}

/** The module, whose buffers are NumPy's arrays here. */
export function nativeModule(): unknown {
  const module = ask("root", "mj") as object;
  return new Proxy(module, {
    get(_, key: string) {
      if (!/^[A-Z]\w+Buffer$/.test(key)) return Reflect.get(module, key);
      function Buffer(content: number | number[]) {
        return ask("buffer", key, content);
      }
      return Object.assign(Buffer, { FromArray: Buffer });
    },
  });
}
