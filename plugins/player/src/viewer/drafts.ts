/** Unsaved edits and the files that they belong to, kept in the browser until they are saved. */

import type { Files } from "./file-input";
import { type Edits, Workspace } from "./workspace";

/** The viewer that it was made in, and what was open there. */
export interface Stored extends Edits {
  id: string;
  address: string;
  model: string;
  text: string;
  time: number;
}

const STORES = ["drafts", "files"];
const OWN = "replay-viewer:";

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

let database: Promise<IDBDatabase> | undefined;

async function open(mode: IDBTransactionMode) {
  if (!database) {
    const request = indexedDB.open("replay-viewer");
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    database = result(request);
  }
  const transaction = (await database).transaction(STORES, mode);
  const [drafts, files] = STORES.map((name) => transaction.objectStore(name));
  const done = new Promise<boolean>((end) => {
    transaction.oncomplete = () => end(true);
    transaction.onabort = () => end(false);
  });
  return { drafts, files, done };
}

/** Those of this viewer from any tab, the newest first, and this tab's own among them. */
export async function storedAt(address: string): Promise<[Stored[], Stored?]> {
  try {
    const all: Stored[] = await result((await open("readonly")).drafts.getAll());
    const here = all.filter((each) => each.address === address).sort((a, b) => b.time - a.time);
    return [here, here.find(({ id }) => id === sessionStorage.getItem(OWN + address))];
  } catch {
    return [[]];
  }
}

/** One tab's work on some files. Each has its own record, so that no tab overwrites another's. */
export class Draft {
  readonly #id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #storedFiles = 0;
  #turn = 0;
  #isStored = false;

  /** @param takenFrom The record that this one replaces, once it is stored itself. */
  constructor(
    readonly workspace: Workspace,
    private takenFrom?: string,
  ) {}

  static async resume(stored: Stored): Promise<Draft> {
    const files: Files | undefined = await result((await open("readonly")).files.get(stored.id));
    if (!files) throw new Error("These edits have been taken up in another tab.");
    return new Draft(new Workspace(files, stored), stored.id);
  }

  /** Whether leaving the page now would lose edits. */
  get isAtRisk(): boolean {
    return this.workspace.hasEdits && !this.#isStored;
  }

  /** Store the unsaved edits. With none, or with no `place`, drop what was stored. */
  async keep(place?: Pick<Stored, "address" | "model" | "text">): Promise<void> {
    const [id, turn, { workspace }] = [this.#id, ++this.#turn, this];
    this.#isStored = false;
    try {
      const { drafts, files, done } = await open("readwrite");
      const stays = place && workspace.hasEdits;
      for (const old of [this.takenFrom, !stays && id]) {
        if (old) for (const store of [drafts, files]) store.delete(old);
      }
      if (stays) {
        drafts.put({ ...place, ...workspace.edits, id, time: Date.now() } satisfies Stored, id);
        // Meshes are too heavy to write at every key. Another tab may have taken them, though.
        const isThere = await result(files.count(id));
        if (!isThere || this.#storedFiles !== workspace.files.size) files.put(workspace.files, id);
        this.#storedFiles = workspace.files.size;
        sessionStorage.setItem(OWN + place.address, id);
      }
      if (await done) [this.takenFrom, this.#isStored] = [undefined, turn === this.#turn];
      else this.#storedFiles = 0;
    } catch {
      // Storage is blocked or full, so the browser asks before the reader leaves.
    }
  }
}
