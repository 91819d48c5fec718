import signal
import socket
import sys
from http.client import HTTPConnection

import pytest

SOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}


def ask(server, path, method="GET", **headers):
    connection = HTTPConnection(server.root.removeprefix("http://"))
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def test_only_the_holder_of_the_token_is_served(serve, write):
    for name in ("db.py", "ui.py", "bootstrap.py"):
        write(name, "raise SystemExit('the user’s own file')")
    server = serve()
    assert server.root.startswith("http://127.0.0.1:") and len(server.token) >= 32

    welcome = ask(server, f"/?token={server.token}")
    cookie = welcome.headers["Set-Cookie"].partition(";")[0]
    assert welcome.status == ask(server, "/review", Cookie=cookie).status == 200
    assert ask(server, "/_stcore/stream", Cookie=cookie, Origin=server.root, **SOCKET).status == 101

    refused = [
        *(ask(server, path) for path in ("/", "/?token=wrong", "/?token=%C3%A9", "/media/a.csv")),
        ask(server, "/_stcore/upload_file/a/b", "PUT"),
        ask(server, "/_stcore/stream", **SOCKET),
        ask(server, "/", Cookie=f"{cookie}x"),
        ask(server, "/", Cookie=cookie, Host="another.invalid"),
        ask(server, "/_stcore/stream", Cookie=cookie, Origin="http://127.0.0.1", **SOCKET),
    ]
    assert [response.status for response in refused] == [403] * len(refused)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(("number", "is_learning"), [(signal.SIGINT, False), (signal.SIGTERM, True)])
def test_a_signal_leaves_no_server_and_no_work_behind(demo, serve, visit, number, is_learning):
    server = serve()
    if is_learning:
        tab = visit(server, "learn")
        tab.click("Learn again")
        tab.button("Cancel").wait_for()

    server.process.send_signal(number)
    server.process.communicate(timeout=60)  # it waits for every process that holds the pipe

    assert server.process.returncode == 0
    assert "Traceback" not in server.log.read_text()
    with pytest.raises(ConnectionRefusedError):
        ask(server, "/")


def test_a_busy_port_is_named_if_it_was_asked_for_and_passed_over_if_not(cli, monkeypatch, tmp_path):
    from seedbed import Workspace
    from seedbed.ui import server

    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in cli("review", "--port", port, "--no-browser", fails=True).stderr

        monkeypatch.setattr(server, "USUAL_PORTS", [port, 0])
        with (started := server.Server(Workspace(tmp_path), "127.0.0.1", None)).socket:
            assert started.port != port
