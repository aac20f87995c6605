/** MuJoCo's meshes, their convex hulls, and its height fields. All are copied off its heap. */

import type { Mesh } from "../../kit";
import type { MjModel } from "../worker";
import { indices } from "./tables";

/** A hull's faces are what touches, so each is drawn flat. */
const FACETED = 1;

export class Meshes {
  readonly #model: MjModel;
  readonly #made = new Map<string, Mesh>();

  constructor(model: MjModel) {
    this.#model = model;
  }

  surface(id: number, wantsUvs: boolean): Mesh {
    const model = this.#model;
    const hasUvs = wantsUvs && model.mesh_texcoordadr[id] >= 0;
    return this.#once(`${id} ${hasUvs}`, () => {
      const [vertices, triangles] = [this.#vertices(id), this.#faces(model.mesh_face, id)];
      if (!hasUvs) return { vertices, triangles };
      // A corner has an index for its place and another for its UV, so each becomes a vertex.
      const mapped = this.#faces(model.mesh_facetexcoord, id);
      const table: Float32Array = model.mesh_texcoord.subarray(2 * model.mesh_texcoordadr[id]);
      const spread = (from: Float32Array, rows: Int32Array, width: number) =>
        new Float32Array(width * rows.length).map(
          (_, i) => from[width * rows[Math.floor(i / width)] + (i % width)],
        );
      return {
        vertices: spread(vertices, triangles, 3),
        uvs: spread(table, mapped, 2),
        triangles: triangles.map((_, corner) => corner),
      };
    });
  }

  hull(id: number): Mesh {
    const start = this.#model.mesh_graphadr[id];
    if (start < 0) return this.surface(id, false);
    return this.#once(`hull ${id}`, () => {
      // Its counts, two numbers for each vertex, the edges, and then the faces.
      const graph: Int32Array = this.#model.mesh_graph.subarray(start);
      const [corners, faces] = graph;
      const triangles = graph.subarray(2 + 3 * corners + 3 * faces).slice(0, 3 * faces);
      return { vertices: this.#vertices(id), triangles, crease: FACETED };
    });
  }

  /** Its rows go along y, and a skirt goes down to its base. */
  heightField(id: number): Mesh {
    return this.#once(`field ${id}`, () => {
      const model = this.#model;
      const [rows, columns] = [model.hfield_nrow[id], model.hfield_ncol[id]];
      const [halfX, halfY, top, depth] = model.hfield_size.subarray(4 * id);
      const heights: Float32Array = model.hfield_data.subarray(model.hfield_adr[id]);
      const [vertices, triangles]: number[][] = [[], []];
      const inside = (index: number, count: number) => Math.min(Math.max(index - 1, 0), count - 1);
      for (const row of indices(rows + 2)) {
        for (const column of indices(columns + 2)) {
          const [r, c] = [inside(row, rows), inside(column, columns)];
          const isSkirt = r !== row - 1 || c !== column - 1;
          const [x, y] = [(2 * c) / (columns - 1 || 1) - 1, (2 * r) / (rows - 1 || 1) - 1];
          vertices.push(x * halfX, y * halfY, isSkirt ? -depth : top * heights[r * columns + c]);
          const [at, below] = [row, row - 1].map((each) => each * (columns + 2) + column);
          if (row && column) triangles.push(below - 1, below, at, below - 1, at, at - 1);
        }
      }
      return { vertices: new Float32Array(vertices), triangles: new Uint32Array(triangles) };
    });
  }

  #vertices(id: number): Float32Array {
    const { mesh_vert, mesh_vertadr, mesh_vertnum } = this.#model;
    return mesh_vert.subarray(3 * mesh_vertadr[id]).slice(0, 3 * mesh_vertnum[id]);
  }

  #faces(table: Int32Array, id: number): Int32Array {
    const { mesh_faceadr, mesh_facenum } = this.#model;
    return table.subarray(3 * mesh_faceadr[id]).slice(0, 3 * mesh_facenum[id]);
  }

  #once(key: string, make: () => Mesh): Mesh {
    const mesh = this.#made.get(key) ?? make();
    this.#made.set(key, mesh);
    return mesh;
  }
}
