/** The triangles of a COLLADA file, in metres. Most URDFs have their visuals in that format. */

const numbersIn = (element?: Element | null) =>
  element?.textContent?.match(/\S+/g)?.map(Number) ?? [];

function transformOf(element: Element): DOMMatrix {
  const read = () => numbersIn(element) as [number, number, number, number];
  if (element.localName === "translate") return new DOMMatrix().translate(...read().slice(0, 3));
  if (element.localName === "scale") return new DOMMatrix().scale(...read().slice(0, 3));
  if (element.localName === "rotate") return new DOMMatrix().rotateAxisAngle(...read());
  if (element.localName !== "matrix") return new DOMMatrix();
  return new DOMMatrix(read().map((_, i, rows) => rows[4 * (i % 4) + Math.floor(i / 4)]));
}

/** The numbers of each triangle's vertices, from <triangles>, <polylist> or <polygons>. */
function cornersOf(part: Element): number[] {
  const offsetOf = (input: Element | null) => Number(input?.getAttribute("offset"));
  const stride = 1 + Math.max(...[...part.querySelectorAll("input")].map(offsetOf));
  const own = offsetOf(part.querySelector('input[semantic="VERTEX"]'));
  const counts = numbersIn(part.querySelector("vcount"));
  const corners: number[] = [];
  for (const list of part.querySelectorAll("p")) {
    const ids = numbersIn(list).filter((_, i) => i % stride === own);
    const usual = part.localName === "polygons" ? ids.length : 3;
    for (let first = 0, face = 0; first < ids.length; face++) {
      const count = Math.max(counts[face] ?? usual, 1);
      for (let k = 2; k < count && first + k < ids.length; k++) {
        corners.push(ids[first], ids[first + k - 1], ids[first + k]);
      }
      first += count;
    }
  }
  return corners;
}

/** Nine numbers for each triangle; none if the file is damaged. */
export function readCollada(text: string): number[] {
  const file = new DOMParser().parseFromString(text.trim(), "application/xml");
  const target = (link: Element | null | undefined, attribute: string, kind: string) =>
    file.querySelector(
      `${kind}[id="${CSS.escape(link?.getAttribute(attribute)?.slice(1) ?? "")}"]`,
    );
  const triangles: number[] = [];
  const addMesh = (mesh: Element, matrix: DOMMatrix) => {
    const source = target(mesh.querySelector('vertices [semantic="POSITION"]'), "source", "source");
    const table = numbersIn(source?.querySelector("float_array"));
    const { m11, m12, m13, m21, m22, m23, m31, m32, m33, m41, m42, m43 } = matrix;
    const volume =
      m11 * (m22 * m33 - m23 * m32) - m12 * (m21 * m33 - m23 * m31) + m13 * (m21 * m32 - m22 * m31);
    const corners = [...mesh.querySelectorAll("triangles, polylist, polygons")].flatMap(cornersOf);
    // A mirror turns faces inside out.
    for (const id of volume < 0 ? corners.reverse() : corners) {
      const [x, y, z] = [table[3 * id], table[3 * id + 1], table[3 * id + 2]];
      triangles.push(
        m11 * x + m21 * y + m31 * z + m41,
        m12 * x + m22 * y + m32 * z + m42,
        m13 * x + m23 * y + m33 * z + m43,
      );
    }
  };
  const visit = (node: Element | null, above: DOMMatrix, trail: Element[]) => {
    if (!node || trail.includes(node)) return;
    const children = [...node.children];
    const matrix = children.reduce((whole, child) => whole.multiply(transformOf(child)), above);
    for (const child of children) {
      const kind = child.localName;
      const mesh = kind === "instance_geometry" && target(child, "url", "geometry");
      if (mesh) addMesh(mesh, matrix);
      if (kind === "node") visit(child, matrix, [...trail, node]);
      if (kind === "instance_node") visit(target(child, "url", "node"), matrix, [...trail, node]);
    }
  };
  const metres = Number(file.querySelector("asset > unit")?.getAttribute("meter") ?? 1);
  const scene = target(file.querySelector("instance_visual_scene"), "url", "visual_scene");
  visit(scene ?? file.querySelector("visual_scene"), new DOMMatrix().scale3d(metres), []);
  return triangles;
}
