"""Real proxies on loopback, and a bad line to put in front of one."""

import asyncio
import contextlib
import shutil
import socket
from collections import Counter
from random import Random

from tests.processes import end, eventually, free_port, missing

LOGIN = "bidel:sesame"


@contextlib.asynccontextmanager
async def real_proxy(scheme, folder, port=None):
    """microsocks or tinyproxy, with a password. Gives its port."""
    port, (user, password) = port or free_port(), LOGIN.split(":")
    if scheme.startswith("socks"):
        name, arguments = (
            "microsocks",
            ["-i", "127.0.0.1", "-p", str(port), "-u", user, "-P", password],
        )
    else:
        config = folder / "tinyproxy.conf"
        config.write_text(f"Port {port}\nListen 127.0.0.1\nBasicAuth {user} {password}\n")
        name, arguments = "tinyproxy", ["-d", "-c", config]
    program = shutil.which(name) or missing(name)
    quiet = {"stdout": asyncio.subprocess.DEVNULL, "stderr": asyncio.subprocess.DEVNULL}
    proxy = await asyncio.create_subprocess_exec(program, *arguments, **quiet)
    try:
        await eventually(lambda: socket.create_connection(("127.0.0.1", port)).close() or True)
        yield port
    finally:
        await end(proxy)


class BadLine:
    """Relays TCP to a port on loopback. `trouble` is the chance that a chunk meets some."""

    TROUBLES = ("stall", "drop", "delay")

    def __init__(self, target, seed=0):
        self.trouble = 0
        self.is_deaf = False  # a new connection is accepted, and never answered
        self.port, self.connections, self.met = None, 0, Counter()
        self._target, self._rng, self._relays = target, Random(seed), set()
        self._dead_up_to = 0

    @contextlib.asynccontextmanager
    async def open(self, tls=None):
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0, ssl=tls)
        self.port = server.sockets[0].getsockname()[1]
        try:
            yield self
        finally:
            server.close()
            for relay in self._relays:
                relay.cancel()
            await asyncio.gather(*self._relays)

    def forget_connections(self):
        """As a router does: they stay open, and carry nothing more."""
        self._dead_up_to = self.connections

    async def _relay(self, reader, writer):
        self._relays.add(asyncio.current_task())
        self.connections += 1
        number, is_deaf = self.connections, self.is_deaf
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(writer):
            if is_deaf:
                await reader.read()
                return
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            await asyncio.gather(
                self._copy(number, reader, far_writer), self._copy(number, far_reader, writer)
            )

    async def _copy(self, number, reader, writer):
        is_stalled = False
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while chunk := await reader.read(65536):
                trouble = self._next_trouble()
                is_stalled |= trouble == "stall" or number <= self._dead_up_to
                if trouble == "drop":
                    return
                if trouble == "delay":
                    await asyncio.sleep(0.3)
                if not is_stalled:
                    writer.write(chunk)

    def _next_trouble(self):
        if self._rng.random() >= self.trouble:
            return None
        trouble = self.TROUBLES[self.met.total() % len(self.TROUBLES)]
        self.met[trouble] += 1
        return trouble
