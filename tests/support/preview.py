"""A site builder's own preview server, on the loopback address."""

import socket
import subprocess
import sys
import time
import urllib.request

import pytest


class Server:
    def __init__(self, site, *command, port_flag=None):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.address = f"127.0.0.1:{free.getsockname()[1]}"
        self.site, self.log = site, site.root / "serve.log"
        with self.log.open("wb") as log:
            where = (
                [port_flag, self.address.partition(":")[2]] if port_flag else ["-a", self.address]
            )
            command = [sys.executable, "-m", *command, *where]
            self.process = subprocess.Popen(command, cwd=site.root, stdout=log, stderr=log)

    def count(self, words):
        return self.log.read_text().count(words)

    def wait_for(self, address, words):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and self.process.poll() is None:
            try:
                with opener.open(f"http://{self.address}/{address}") as response:
                    if words in (html := response.read().decode()):
                        return html
            except OSError:
                pass
            time.sleep(0.1)
        pytest.fail(f"{address} never showed {words}:\n{self.log.read_text()}")
