"""The replay file, field by field. The player's types are generated from these classes.

`python -m replay.format` prints them as JSON Schema.
"""

from typing import Annotated, Final, Literal

from msgspec import Meta

from replay.data.common_types import (
    IDENTITY,
    STATIC,
    Camera,
    Color,
    Joint,
    MarkKind,
    ModelCamera,
    Pose,
    Projection,
    RunEvent,
    ShapeKind,
    Vec3,
)
from replay.data.header import AssetName, Header, Positive, Record

FORMAT = "mkdocs-replay"
VERSION: Final = 2

Count = Annotated[int, Meta(ge=0)]


class Packed(Record, frozen=True, tag_field="codec"):
    """A table of numbers. `data` is base64 of deflated varints, one column after another."""

    rows: Count
    columns: Count
    data: str


class GridTrack(Packed, frozen=True, tag="grid"):
    """Whole multiples of `step`."""

    step: Positive = 1.0


class FloatTrack(Packed, frozen=True, tag="float"):
    """Doubles that keep the first `bits` bits of their fraction."""

    bits: Annotated[int, Meta(ge=0, le=36)] = 23


class PoseTrack(Packed, frozen=True, tag="pose"):
    """Seven columns a body, stored as six: its position on a grid, and its turn since last row."""

    step: Positive
    turn: Positive


Track = GridTrack | FloatTrack | PoseTrack


class StoredMaterial(Record, frozen=True):
    texture: AssetName | None = None
    projection: Projection = "uv"
    repeat: tuple[float, float] = (1.0, 1.0)
    roughness: float | None = None
    metallic: float = 0.0
    emission: float = 0.0


class StoredShape(Record, frozen=True):
    kind: ShapeKind
    size: Vec3
    body: Annotated[int, Meta(ge=STATIC)] = STATIC
    pose: Pose = IDENTITY
    color: Color | None = None
    name: str = ""
    mesh: AssetName | None = None
    material: StoredMaterial | None = None
    layer: str = ""


class StoredGeometry(Record, frozen=True):
    bodies: tuple[str, ...] = ()
    shapes: tuple[StoredShape, ...] = ()
    joints: tuple[Joint, ...] = ()
    centers: tuple[Vec3, ...] = ()
    hidden: tuple[str, ...] = ()
    cameras: tuple[ModelCamera, ...] = ()


class StoredDeformable(Record, frozen=True):
    name: str
    positions: Track
    radius: float = 0.0
    triangles: Track | None = None
    edges: Track | None = None
    uvs: Track | None = None
    color: Color | None = None
    material: StoredMaterial | None = None
    layer: str = ""


class StoredMarks(Record, frozen=True):
    """`points` has a row a mark; or, with no `counts`, a row a frame and the same marks in each.

    `texts` has each text of the labels once, and `text_indices` a row for each label.
    """

    name: str
    kind: MarkKind
    points: Track
    counts: Track | None = None
    radius: float = 0.0
    color: Color | None = None
    colors: Track | None = None
    layer: str = ""
    texts: tuple[str, ...] = ()
    text_indices: Track | None = None


class StoredRecoloring(Record, frozen=True):
    shapes: tuple[Count, ...]
    colors: Track


class StoredReshaping(Record, frozen=True):
    """For these shapes, in each frame, the pose on their body and the size."""

    shapes: tuple[Count, ...]
    poses: Track
    sizes: Track


class StoredDrift(Record, frozen=True):
    identical: bool
    distance: Track


class SweepOutline(Record, frozen=True):
    """Spheres, as x y z and radius, around what a variant does at any setting of a sweep."""

    whole: tuple[float, ...]
    end: tuple[float, ...]


class StoredVariant(Record, frozen=True):
    """`geometry` is an index into the file's. With no `times`, frame i is at i / fps."""

    label: str
    slot: Count
    geometry: Count
    frames: Annotated[int, Meta(ge=1)]
    digest: str
    poses: Track
    metrics: dict[str, Track] = {}
    times: Track | None = None
    ghost: bool = False
    scene: str | None = None
    color: Color | None = None
    camera: Camera | None = None
    awake: Track | None = None
    deformables: tuple[StoredDeformable, ...] = ()
    marks: tuple[StoredMarks, ...] = ()
    recoloring: StoredRecoloring | None = None
    drift: StoredDrift | None = None
    reshaping: StoredReshaping | None = None
    events: tuple[RunEvent, ...] = ()
    outline: SweepOutline | None = None


class MeshAsset(Record, frozen=True, tag_field="asset", tag="mesh"):
    """`corners` is one column, three rows a triangle.

    Vertices are numbered in order of first use. A corner of 0 is the next unused vertex, and n is
    the one n places before that.
    """

    vertices: Track
    corners: Track
    crease: float
    uvs: Track | None = None
    normals: Track | None = None


class DracoAsset(Record, frozen=True, tag_field="asset", tag="draco"):
    """A mesh of at most this many triangles. `data` is base64 of a deflated Draco file.

    Its positions are whole numbers: a vertex is at (`origin` + position) × `step`.
    """

    triangles: Count
    origin: tuple[int, int, int]
    step: Positive
    crease: float
    data: str


class ImageAsset(Record, frozen=True, tag_field="asset", tag="image"):
    """`data` is base64."""

    media_type: Literal["image/png", "image/jpeg", "image/webp", "image/svg+xml"]
    data: str


class FileAsset(Record, frozen=True, tag_field="asset", tag="file"):
    """`data` is base64 of the deflated file."""

    data: str


StandIn = DracoAsset | ImageAsset


class PreviewAsset(Record, frozen=True, tag_field="asset", tag="preview"):
    """Coarse meshes and small textures, each under the name of the asset that it stands in for."""

    stand_ins: dict[AssetName, StandIn]


class SettingAsset(Record, frozen=True, tag_field="asset", tag="setting"):
    """The run at one setting of a sweep. Its own assets are listed by the file that names it."""

    replay: "ReplayFile"


Asset = MeshAsset | DracoAsset | ImageAsset | FileAsset | PreviewAsset | SettingAsset


class ReplayFile(Header, frozen=True, kw_only=True):
    """An asset that is null here is the file `assets/NAME.json` beside this one.

    `draco` says that some mesh, at some setting, needs that decoder.
    """

    format: Literal["mkdocs-replay"]
    version: Literal[1, 2]
    exact: bool = False
    draco: bool = False
    preview: AssetName | None = None
    figures: tuple[AssetName, ...] = ()
    attachments: dict[str, AssetName] = {}
    geometries: tuple[StoredGeometry, ...] = ()
    variants: tuple[StoredVariant, ...] = ()
    assets: dict[AssetName, Asset | None] = {}
