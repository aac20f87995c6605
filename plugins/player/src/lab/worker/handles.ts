/**
 * Frees what expressions make on the engine's heap, which no garbage collector sees.
 *
 * An author writes `data.contact.get(0).dist` or `data.body("ball").xpos` in a controller, and
 * each call would otherwise leave a copy behind.
 */

import type { ClassHandle } from "@mujoco/mujoco";
import type { MjData, MjModel } from "../../mujoco/worker";

const BY_NAME =
  "actuator body cam eq exclude geom hfield jnt key light mat mesh numeric pair sensor site skin " +
  "tendon tex tuple";

function free(thing: unknown): void {
  const handle = thing as Partial<ClassHandle> | null;
  if (handle?.isDeleted?.() === false) handle.delete?.();
}

export class Handles {
  readonly #copies: unknown[] = [];
  readonly #accessors: Map<unknown, ClassHandle>[] = [];

  /** From now on, a named part of `owner` is made once and then used again. */
  shareAccessors(owner: MjModel | MjData): void {
    for (const kind of BY_NAME.split(" ")) {
      const make = Reflect.get(Object.getPrototypeOf(owner), kind, owner);
      if (typeof make !== "function") continue;
      const made = new Map<unknown, ClassHandle>();
      this.#accessors.push(made);
      const value = (name: unknown) => {
        if (made.get(name)?.isDeleted() !== false) made.set(name, make.call(owner, name));
        return made.get(name);
      };
      Object.defineProperty(owner, kind, { value, configurable: true });
    }
  }

  /** From now on, the contacts and warnings that are read from `data` last until `freeCopies`. */
  trackCopies(data: MjData): void {
    const keep = <Copy>(copy: Copy) => {
      this.#copies.push(copy);
      return copy;
    };
    for (const name of ["contact", "warning", "solver", "timer"]) {
      const get = () => {
        const list = Reflect.get(Object.getPrototypeOf(data), name, data);
        const item = Object.getPrototypeOf(list).get;
        list.get = (index: number) => keep(item.call(list, index));
        // Only the list of contacts is itself a copy.
        return name === "contact" ? keep(list) : list;
      };
      Object.defineProperty(data, name, { get });
    }
  }

  freeCopies(): void {
    if (this.#copies.length) this.#copies.splice(0).forEach(free);
  }

  /** At the end of a run: all that is tracked, and whatever the author has kept on `ctx`. */
  release(ctx: object): void {
    this.freeCopies();
    for (const made of this.#accessors.splice(0)) made.forEach(free);
    Object.values(ctx).flat().forEach(free);
  }
}
