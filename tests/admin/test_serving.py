"""A real server process: its owner link, console and logs."""

import json
import re
import subprocess
import sys
from urllib.request import Request, urlopen

from tests.support.programs import WITHOUT_ODDS

CROUPIER = [sys.executable, "-m", "croupier"]


def serve(home):
    options = ["--home", home, "--port=0", "--minecraft-port=0", "--minecraft-auth=offline", "--log-format=json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", WITHOUT_ODDS, "serve", *options], text=True, **pipes)


def test_an_owner_claims_a_running_server_whose_console_has_been_closed(tmp_path):
    with serve(tmp_path) as server:
        try:
            assert "Croupier is open" in server.stdout.readline()
            assert "/admin#owner=" in server.stdout.readline()
            server.stdin.write("live")
            server.stdin.close()
            assert server.stdout.readline() == "Open rounds: 0.\n"
            link = subprocess.run([*CROUPIER, "owner-link", "--home", tmp_path], capture_output=True, text=True).stdout
            address, code = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/admin#owner=(\S+)\n", link).groups()
            body = json.dumps({"code": code, "name": "Boss"}).encode()
            with urlopen(Request(f"{address}/api/v1/admin/owner", body), timeout=30) as reply:
                assert json.load(reply)["token"]
        finally:
            server.terminate()

    with serve(tmp_path) as server:
        try:
            out, logs = server.communicate('give Boss 5 a "gift"\r\nstop\n', timeout=120)
        finally:
            server.kill()
    assert (server.returncode, out.splitlines()[1:]) == (0, ["Gave 5 chips to Boss."])
    (line,) = [line for line in map(json.loads, logs.splitlines()) if "action" in line]
    assert (line["level"], line["admin"], line["amount"], line["reason"]) == ("info", "(console)", "5.00", 'a "gift"')
