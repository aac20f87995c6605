"""From navigation to the first picture of robosuite's UR5e at 1.6 Mb/s, beside viser.

One server gzips both sites, and shares the link among all of a visit's requests.

    python benchmarks/slow_link.py /tmp/robosuite      # installed as for mesh_size.py
"""

import gzip
import sys
import threading
import time
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import mujoco
import viser_page
from first_frame import visit
from robot_site import UR5E, build_page
from scene_site import report
from scenes import FPS, simulate_model

TARGET = 0.25
VISITS = 3
BYTES_A_SECOND = 1.6e6 / 8
LATENCY_S = 0.15
_PACKET = 8192
_ROBOT = 1, 30_000  # So many corners are more than either viewer's floor or grid has.


@cache
def _gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class SlowHandler(SimpleHTTPRequestHandler):
    link = threading.Lock()
    free_at = 0.0

    def log_message(self, *args):
        pass

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        time.sleep(LATENCY_S)
        if not path.is_file():
            return self.send_error(404)
        body = _gzipped(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            with self.link:
                due = max(time.monotonic(), SlowHandler.free_at) + len(packet) / BYTES_A_SECOND
                SlowHandler.free_at = due
            time.sleep(max(0, due - time.monotonic()))
            try:
                self.wfile.write(packet)
            except ConnectionError:  # The visit ends at its first picture.
                return None
        return None


def main():
    if len(sys.argv) != 2 or not (path := Path(sys.argv[1], UR5E)).is_file():
        sys.exit(__doc__)
    ours, theirs = [], []
    with TemporaryDirectory() as folder:
        root, model = Path(folder), mujoco.MjModel.from_xml_path(str(path))
        build_page(root, path)
        viser_page.export(root / "viser", model, simulate_model(model, 3)[::2], FPS // 2)
        for file in (*root.glob("site/**/*.*"), *root.glob("viser/*")):
            if file.is_file():
                _gzipped(file)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SlowHandler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        for _ in range(VISITS):
            milliseconds, canvas = visit(f"{url}site/", {"width": 1280, "height": 800}, _ROBOT)
            ours.append(milliseconds)
            address = f"{url}viser/?playbackPath={url}viser/scene.viser"
            theirs.append(visit(address, canvas, _ROBOT)[0])
    ratio = median(ours) / median(theirs)
    print(f"replay {median(ours):,.0f} ms, viser {median(theirs):,.0f} ms: medians of {VISITS}")
    report({f"Ratio {ratio:.2f}, target at most {TARGET}": ratio <= TARGET})


if __name__ == "__main__":
    main()
