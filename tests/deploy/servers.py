"""Real web servers and a real certificate authority, all on loopback."""

import asyncio
import contextlib
import json
import shutil
import socket
import ssl
from pathlib import Path

import aiohttp
import trustme
from aiohttp.abc import AbstractResolver

from tests.processes import end, environment, eventually, free_port, missing

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or missing(name)


@contextlib.asynccontextmanager
async def running(folder, name, *arguments, port, **variables):
    """Run a server from when it listens on that port, with its log and its state in the folder."""
    state = {"home": folder, "xdg_data_home": folder, "xdg_config_home": folder}
    with (folder / f"{name}.log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            program(name),
            *map(str, arguments),
            cwd=folder,
            env=environment(**state, **variables),
            stdout=log,
            stderr=log,
        )
    try:
        await eventually(lambda: socket.create_connection(("127.0.0.1", port)).close() is None)
        yield
    finally:
        await end(process)


def write_certificate(folder):
    """Write loopback.pem with its key, and authority.pem, which signed it."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(folder / "authority.pem")
    certificate = authority.issue_cert("127.0.0.1")
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "loopback.pem")
    return ssl.create_default_context(cafile=folder / "authority.pem")


@contextlib.asynccontextmanager
async def nginx(folder, port, lines, *, tls=True):
    certificate = "ssl; ssl_certificate loopback.pem; ssl_certificate_key loopback.pem"
    server = f"server {{ listen 127.0.0.1:{port} {certificate if tls else ''};\n{lines} }}"
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path .;" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f" http {{ access_log off; {scratch} {server} }}"
    )
    options = ("-p", folder, "-c", "nginx.conf", "-e", "stderr")
    async with running(folder, "nginx", *options, port=port):
        yield


@contextlib.asynccontextmanager
async def caddy_with_pebble(folder, port, **variables):
    """Run the shipped Caddyfile, with a first authority that fails and Pebble as the second.

    Give a context that trusts only what Pebble has certified.
    """
    dns, dns_api, acme, roots, http = (free_port() for _ in range(5))
    trusts_pebble = write_certificate(folder)
    pebble = {"listenAddress": f"127.0.0.1:{acme}", "managementListenAddress": f"127.0.0.1:{roots}"}
    pebble |= {"certificate": "loopback.pem", "privateKey": "loopback.pem"}
    pebble |= {"httpPort": http, "tlsPort": port}
    (folder / "pebble.json").write_text(json.dumps({"pebble": pebble}))
    (folder / "Caddyfile").write_text(f"""{{
        admin off
        skip_install_trust
        default_bind 127.0.0.1
        http_port {http}
        https_port {port}
    }}
    import {DEPLOY / "Caddyfile"}
    """)
    names = (f"-dns01=127.0.0.1:{dns}", f"-management=127.0.0.1:{dns_api}", "-defaultIPv6=")
    names += ("-http01=", "-https01=", "-tlsalpn01=")
    authority = ("-config=pebble.json", f"-dnsserver=127.0.0.1:{dns}")
    promptly = {"pebble_va_nosleep": 1, "pebble_wfe_noncereject": 0}
    variables |= {
        "first_authority": f"https://127.0.0.1:{roots}/no-directory",
        "second_authority": f"https://127.0.0.1:{acme}/dir",
        "ssl_cert_file": folder / "authority.pem",
    }
    async with (
        running(folder, "pebble-challtestsrv", *names, port=dns_api),
        running(folder, "pebble", *authority, port=acme, **promptly),
        running(folder, "caddy", "run", port=port, **variables),
        aiohttp.ClientSession() as client,
    ):
        await eventually(lambda: list(folder.glob("caddy/certificates/**/*.json")))
        async with client.get(f"https://127.0.0.1:{roots}/roots/0", ssl=trusts_pebble) as root:
            yield ssl.create_default_context(cadata=await root.text())


class Loopback(AbstractResolver):
    """Every name is this machine's."""

    async def resolve(self, host, port=0, family=socket.AF_INET):
        address = {"host": "127.0.0.1", "port": port, "family": socket.AF_INET}
        return [{"hostname": host, "proto": 0, "flags": 0, **address}]

    async def close(self):
        pass
