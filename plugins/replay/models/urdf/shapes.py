"""A URDF's visuals and collision shapes as geoms, with their meshes, colours and textures."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from replay.models.assets import Assets
from replay.models.mesh_files import Piece, joined, msh_bytes, thickened
from replay.models.names import Names, identifier
from replay.models.urdf.links import Link
from replay.models.urdf.repairs import Repair
from replay.models.urdf.values import number, pose_of, vector, written
from replay.models.xml_tree import Node

_KINDS = ("box", "sphere", "cylinder", "capsule", "mesh", "plane")
_THINNEST = 1e-5
_VISUAL = {"contype": "0", "conaffinity": "0", "density": "0", "group": "2"}

Attributes = dict[str, str]


class Shapes:
    """Adds geoms to bodies, and what they name to the <asset> section."""

    def __init__(self, robot: Node, section: Node, assets: Assets, repairs: list[Repair]) -> None:
        self._section, self._assets, self._repairs = section, assets, repairs
        self._names, self._asset_names = Names(), Names()
        self._meshes: dict[tuple[str, str], Node] = {}
        self._textures: dict[str, str] = {}
        self._materials: dict[str, Node] = {}
        for material in (*robot.all("material"), *robot.all("link", "visual", "material")):
            if material.get("name") and material.children:
                self._materials.setdefault(material.get("name"), material)

    def geoms_of(self, link: Link) -> list[Node]:
        """A shape that gives none is taken out of the URDF, so that it is not weighed."""
        geoms = Node("", {}, link.node.file, link.node.line)
        for shape in (*link.node.all("visual"), *link.node.all("collision")):
            wanted = shape.get("name") or f"{link.name}_{shape.tag}"
            if not (parts := list(self._parts(shape, link, wanted))):
                kind = "empty visuals" if shape.tag == "visual" else "empty collision shapes"
                self._repairs.append(Repair(kind, wanted, link.name))
                link.node.children.remove(shape)
            for part in parts:
                own = {"name": self._names.claim(wanted), **part}
                own |= _VISUAL if shape.tag == "visual" else {}
                if "zaxis" in own:
                    geoms.add("frame", shape, **pose_of(shape)).add("geom", **own)
                else:
                    geoms.add("geom", shape, **own, **pose_of(shape))
        return geoms.children

    def _parts(self, shape: Node, link: Link, name: str) -> Iterator[Attributes]:
        inside = (node for geometry in shape.all("geometry") for node in geometry.children)
        if (form := next((node for node in inside if node.tag in _KINDS), None)) is None:
            return
        is_visual = shape.tag == "visual"
        flat = Repair("flat visuals" if is_visual else "flat collision shapes", name, link.name)
        look = self._look(shape, link) if is_visual else {}
        if form.tag == "mesh":
            yield from self._mesh_parts(form, look, flat, is_visual)
        elif form.tag == "plane":
            normal = vector(form, "normal", (0, 0, 1))
            if any(normal) and not link.weld_root:
                yield {"type": "plane", "size": "0 0 1", "zaxis": written(*normal), **look}
        else:
            radius, half = abs(number(form, "radius")), abs(number(form, "length")) / 2
            sizes = {"box": [abs(side) / 2 for side in vector(form, "size")], "sphere": [radius]}
            size = sizes.get(form.tag, [radius, half])
            if not (sum(map(bool, size)) > 1 if form.tag == "box" else radius):
                return
            if not all(size) and form.tag != "capsule":
                self._repairs.append(flat)
            yield {"type": form.tag, "size": written(*(s or _THINNEST for s in size)), **look}

    def _look(self, visual: Node, link: Link) -> Attributes:
        if not (material := visual.first("material")):
            return {}
        if not (material.first("color") or material.first("texture")):
            material = self._materials.get(material.get("name"), material)
        look = {}
        if (color := material.first("color")) and color.get("rgba"):
            look["rgba"] = written(*(min(max(part, 0), 1) for part in vector(color, "rgba")))
        if (texture := material.first("texture")) and (name := texture.get("filename")):
            if picture := self._assets.picture(texture):
                look = {"rgba": "1 1 1 1", **look, "material": self._textured(*picture, texture)}
            else:
                self._repairs.append(Repair("missing materials", name, link.name))
        return look

    def _textured(self, path: Path, png: bytes, origin: Node) -> str:
        file = self._assets.add(path, png, ".png")
        if file not in self._textures:
            name = self._textures[file] = self._asset_names.claim(identifier(path.stem))
            self._section.add("texture", origin, name=name, type="2d", file=file)
            self._section.add("material", origin, name=name, texture=name)
        return self._textures[file]

    def _mesh_parts(
        self, form: Node, look: Attributes, flat: Repair, is_visual: bool
    ) -> Iterator[Attributes]:
        path, scale = self._assets.path_of(form), vector(form, "scale", (1, 1, 1))
        if not all(scale):
            return
        if path.suffix.lower() == ".msh":
            yield self._mesh(form, self._assets.add_file(path), is_visual) | look
            return
        pieces, lacking = self._assets.pieces(path)
        if is_visual:
            self._repairs += [Repair("missing materials", name, flat.link) for name in lacking]
        elif pieces:
            pieces = [Piece(joined([piece.mesh for piece in pieces]))]
        for piece in pieces:
            own, mesh = self._piece_look(piece, path, look, len(pieces), form), piece.mesh
            if not is_visual and (solid := thickened(mesh)):
                mesh = solid
            if mesh is not piece.mesh or len(mesh.vertices) < 4:
                self._repairs.append(flat)
            mesh = mesh if "material" in own else replace(mesh, uvs=None)
            file = self._assets.add(path, msh_bytes(mesh), ".msh")
            yield self._mesh(form, file, is_visual) | own

    def _piece_look(
        self, piece: Piece, path: Path, look: Attributes, pieces: int, origin: Node
    ) -> Attributes:
        """A file's own look wins, as in RViz. But a lone MTL colour is mostly the exporter's."""
        is_obj = path.suffix.lower() == ".obj"
        if piece.mesh.uvs is None:
            look = {key: value for key, value in look.items() if key != "material"}
        if piece.texture:
            tint = look.get("rgba") if is_obj else None
            return {
                "rgba": tint or "1 1 1 1",
                "material": self._textured(path, piece.texture, origin),
            }
        if piece.color is None or "material" in look or (look and is_obj and pieces == 1):
            return look
        return {"rgba": written(*piece.color, 1)}

    def _mesh(self, form: Node, file: str, is_visual: bool) -> Attributes:
        scale = written(*vector(form, "scale", (1, 1, 1)))
        if (file, scale) not in self._meshes:
            name = self._asset_names.claim(identifier(self._assets.path_of(form).stem))
            # A visual may be a sheet or an open shell, which has no volume to weigh.
            stated = {"name": name, "file": file, "scale": scale, "inertia": "shell"}
            self._meshes[file, scale] = self._section.add("mesh", form, **stated)
        if not is_visual:
            self._meshes[file, scale].attributes["inertia"] = "convex"
        return {"type": "mesh", "mesh": self._meshes[file, scale].get("name")}
