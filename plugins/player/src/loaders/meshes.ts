/** Mesh files with their colours and textures, by the rules of replay/models/mesh_files.py. */

import {
  type BufferGeometry,
  Group,
  LoadingManager,
  Mesh,
  type MeshPhongMaterial,
  type Object3D,
  SRGBColorSpace,
  Vector3,
} from "three";
import { ColladaLoader } from "three/addons/loaders/ColladaLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { MTLLoader } from "three/addons/loaders/MTLLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { PLYLoader } from "three/addons/loaders/PLYLoader.js";
import { STLLoader } from "three/addons/loaders/STLLoader.js";

/** The triangles of a file that look alike. `color` is sRGB, and `texture` a PNG. */
export interface Piece {
  vertices: number[];
  triangles: number[];
  uvs?: number[];
  color?: number[];
  texture?: Uint8Array;
}

/** Gives a file that a mesh names, if the reader has it. */
type Find = (name: string) => Uint8Array | undefined;
type Picture = ImageBitmap | HTMLImageElement;

const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const blobOf = (bytes: Uint8Array) => new Blob([bytes.slice()]);

async function pngOf(picture: Picture): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d", { alpha: false })?.drawImage(picture, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** A picture as an opaque PNG, unless it is damaged. */
export const toPng = (bytes: Uint8Array) =>
  createImageBitmap(blobOf(bytes)).then(pngOf, () => undefined);

function parseObj(source: string, manager: LoadingManager, find: Find): Object3D {
  const library = /^\s*mtllib\s+(.+?)\s*$/m.exec(source)?.[1];
  const content = library ? find(library) : undefined;
  const materials = new MTLLoader(manager).parse(content ? text(content) : "", "");
  const group = new OBJLoader(manager).setMaterials(materials).parse(source);
  for (const [name, material] of Object.entries(materials.materials)) {
    if (!materials.materialsInfo[name]?.kd) material.name = "";
  }
  // The loader makes flat normals up, and those would keep every corner apart.
  for (const mesh of /^\s*vn\s/m.test(source) ? [] : group.children) {
    (mesh as Mesh).geometry.deleteAttribute("normal");
  }
  return group;
}

/** In metres. As in ROS, a DAE's own up axis is ignored. */
async function parse(suffix: string, bytes: Uint8Array, manager: LoadingManager, find: Find) {
  const { buffer } = bytes.slice();
  if (suffix === ".stl") return new Mesh(new STLLoader().parse(buffer));
  if (suffix === ".ply") return new Mesh(new PLYLoader().parse(buffer));
  if (suffix === ".obj") return parseObj(text(bytes), manager, find);
  if (suffix === ".glb" || suffix === ".gltf") {
    const { scene } = await new GLTFLoader(manager).parseAsync(buffer, "");
    return new Group().add(scene).rotateX(Math.PI / 2);
  }
  if (suffix !== ".dae") throw new Error("the viewer reads STL, OBJ, DAE, glTF, PLY and MSH");
  const upright = text(bytes).replace(/<up_axis>[^<]*/, "<up_axis>Y_UP");
  const collada = new ColladaLoader(manager).parse(upright.trim(), "");
  if (!collada) throw new Error("it is not valid XML");
  return collada.scene;
}

/** Loaders ask for what a file names by URL. Each gets the reader's own file, and never a host's. */
async function load(suffix: string, bytes: Uint8Array, find: Find): Promise<Object3D> {
  const [manager, urls] = [new LoadingManager(), [] as string[]];
  manager.setURLModifier((name) => {
    if (/^(data|blob):/.test(name)) return name;
    const content = find(name);
    if (!content) return "data:,";
    urls.push(URL.createObjectURL(blobOf(content)));
    return urls[urls.length - 1];
  });
  const loaded = new Promise<void>((done) => Object.assign(manager, { onLoad: done }));
  manager.itemStart("");
  try {
    const root = await parse(suffix, bytes, manager, find);
    manager.itemEnd("");
    await loaded;
    return root;
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}

function lookOf({ name, color, map }: MeshPhongMaterial, geometry: BufferGeometry) {
  const picture = map?.image as Picture | undefined;
  if (picture?.width && geometry.hasAttribute("uv")) return { picture };
  const isStandIn = name === "__DEFAULT" || (!name && color.getHex() === 0xffffff);
  const { r, g, b } = color.getRGB({ r: 0, g: 0, b: 0 }, SRGBColorSpace);
  return isStandIn ? {} : { color: [r, g, b].map((part) => +part.toFixed(3)) };
}

/** Gathers triangles, and makes one vertex of corners that are alike. */
class PieceBuilder {
  readonly piece: Piece = { vertices: [], triangles: [], uvs: [] };
  readonly #ids = new Map<string, number>();

  /** @param flipsV Whether v runs up the picture. */
  add({ geometry, matrixWorld }: Mesh, start: number, end: number, flipsV: boolean): void {
    const { piece } = this;
    const { position, normal, uv } = geometry.attributes;
    const [point, order] = [new Vector3(), matrixWorld.determinant() < 0 ? [2, 1, 0] : [0, 1, 2]];
    if (!uv || piece.color) piece.uvs = undefined;
    for (let first = start; first + 2 < end; first += 3) {
      for (const offset of order) {
        const at = geometry.index?.getX(first + offset) ?? first + offset;
        const place = point.fromBufferAttribute(position, at).applyMatrix4(matrixWorld).toArray();
        const onPicture = piece.uvs && [uv.getX(at), flipsV ? 1 - uv.getY(at) : uv.getY(at)];
        // Under a texture MuJoCo shades every shared corner smooth, so sharp edges stay apart.
        const facing = onPicture && normal && [normal.getX(at), normal.getY(at), normal.getZ(at)];
        const key = `${place} ${onPicture} ${facing}`;
        if (!this.#ids.has(key)) {
          this.#ids.set(key, this.#ids.size);
          piece.vertices.push(...place);
          piece.uvs?.push(...(onPicture ?? []));
        }
        piece.triangles.push(this.#ids.get(key) as number);
      }
    }
  }
}

/** A piece for each look, in metres with z up. */
export async function readPieces(suffix: string, bytes: Uint8Array, find: Find): Promise<Piece[]> {
  const root = await load(suffix, bytes, find);
  const [builders, meshes] = [new Map<unknown, PieceBuilder>(), [] as Mesh[]];
  root.updateMatrixWorld(true);
  root.traverse((object) => object instanceof Mesh && meshes.push(object));
  for (const mesh of meshes) {
    const { geometry, material } = mesh;
    const total = (geometry.index ?? geometry.attributes.position)?.count ?? 0;
    const whole = [{ start: 0, count: total, materialIndex: 0 }];
    for (const group of Array.isArray(material) ? geometry.groups : whole) {
      const own = ([material].flat()[group.materialIndex ?? 0] ??
        [material].flat()[0]) as MeshPhongMaterial;
      const { picture, color } = lookOf(own, geometry);
      const key = picture ?? `${color}`;
      let builder = builders.get(key);
      if (!builder) {
        builder = new PieceBuilder();
        Object.assign(builder.piece, { color, texture: picture && (await pngOf(picture)) });
        builders.set(key, builder);
      }
      const end = Math.min(group.start + group.count, total);
      builder.add(mesh, group.start, end, !/^\.gl/.test(suffix));
    }
  }
  return [...builders.values()].map(({ piece }) => piece).filter((p) => p.triangles.length);
}
