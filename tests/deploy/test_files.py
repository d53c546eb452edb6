"""The shipped files that cannot be run here, as the programs that read them see them."""

import json
import platform
import shutil
import subprocess
import sys

import pytest

from tests.deploy.servers import DEPLOY, ROOT, program
from tests.processes import environment, missing


def run(*command, cwd=None, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=environment(**variables), capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done


def services(folder, settings):
    shutil.copy(ROOT / "compose.yaml", folder)
    shutil.copytree(DEPLOY, folder / "deploy")
    (folder / ".env").write_text((ROOT / ".env.example").read_text() + settings)
    done = run(program("docker-compose"), "config", "--format=json", cwd=folder)
    assert not done.stderr
    return json.loads(done.stdout)["services"]


def test_with_only_a_token_compose_takes_no_port(tmp_path):
    found = services(tmp_path, "BOT_TOKEN=1:token\n")
    assert found["bidel"]["environment"]["BOT_TOKEN"] == "1:token"
    assert "ports" not in found["bidel"]
    assert found["caddy"]["deploy"]["replicas"] == 0


@pytest.mark.parametrize(
    "url", ["https://bidel.test", "https://bidel.test/table/", "bidel.test/table"]
)
def test_with_a_web_url_compose_gives_caddy_its_host_and_not_the_token(tmp_path, url):
    caddy = services(tmp_path, f"BOT_TOKEN=1:token\nWEB_URL={url}\nWEB_PORT=9000\n")["caddy"]
    assert caddy["deploy"]["replicas"] == 1
    assert "1:token" not in json.dumps(caddy)
    *shell, line = caddy["command"]
    line = line.replace("$$", "$").replace("run --config /etc/caddy", "adapt --config deploy")
    program("caddy")
    adapted = run(*shell, line, cwd=tmp_path, **caddy["environment"]).stdout
    assert '"host":["bidel.test"]' in adapted
    assert '"dial":"bidel:9000"' in adapted
    [policy] = json.loads(adapted)["apps"]["tls"]["automation"]["policies"]
    first, second = policy["issuers"]
    assert "letsencrypt" in first["ca"]
    assert ("zerossl" in second["ca"], second["email"]) == (True, "bidel@bidel.test")


def test_behind_nginx_compose_leaves_caddy_out_and_publishes_on_loopback(tmp_path):
    settings = (
        "WEB_URL=https://bidel.test/table/\nCOMPOSE_FILE=compose.yaml:deploy/compose.nginx.yaml\n"
    )
    found = services(tmp_path, settings)
    [port] = found["bidel"]["ports"]
    assert (port["host_ip"], port["published"]) == ("127.0.0.1", "8080")
    assert found["caddy"]["deploy"]["replicas"] == 0


def test_the_lines_for_a_bare_address_ask_for_a_short_lived_certificate(tmp_path):
    version = run(program("caddy"), "version").stdout.split()[0].removeprefix("v")
    if [int(part) for part in version.split(".")] < [2, 10, 1]:
        missing("Caddy 2.10.1")
    (tmp_path / "Caddyfile").write_text((DEPLOY / "Caddyfile").read_text().replace("\n#>", "\n"))
    adapted = run(program("caddy"), "adapt", cwd=tmp_path, site="203.0.113.7").stdout
    [policy] = json.loads(adapted)["apps"]["tls"]["automation"]["policies"]
    assert policy["issuers"][0]["profile"] == "shortlived"
    assert '"default_sni":"203.0.113.7"' in adapted


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = (DEPLOY / "bidel.service").read_text().replace("/opt/bidel/.venv", sys.prefix)
    (file := tmp_path / "bidel.service").write_text(unit)
    assert "bidel.service" not in run(program("systemd-analyze"), "verify", file).stderr


@pytest.mark.skipif(platform.machine() != "x86_64", reason="kvm64 is an x86 processor")
def test_numpy_runs_on_kvm64():
    code = "import numpy; print(numpy.ones(3) @ numpy.ones(3))"
    assert (
        run(program("qemu-x86_64"), "-cpu", "kvm64", sys.executable, "-c", code).stdout == "3.0\n"
    )
