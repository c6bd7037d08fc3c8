"""Run a program in xterm.js, with its image add-on, in Chromium, until the program ends.

usage: XTERM_JS=node_modules python3 xterm_js.py PROGRAM [ARGUMENT...]

A web server on 127.0.0.1 joins the page to the program's terminal, under a path that is secret.
"""
import contextlib
import fcntl
import os
import pty
import secrets
import struct
import subprocess
import sys
import tempfile
import termios
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROWS, COLS = 30, 100
SECRET = f"/{secrets.token_hex()}/"
PACKAGES = Path(os.environ["XTERM_JS"], "@xterm")
PAGE = f"""<!doctype html>
<link rel="stylesheet" href="xterm.css">
<script src="xterm.js"></script>
<script src="addon-image.js"></script>
<body style="margin: 0; background: black" oncontextmenu="return false">
<script type="module">
const terminal = new Terminal({{rows: {ROWS}, cols: {COLS}}});
terminal.loadAddon(new ImageAddon.ImageAddon());
terminal.open(document.body);
let sent = Promise.resolve();  // one request at a time keeps the input in order
terminal.onData(body => sent = sent.then(() => fetch("input", {{method: "POST", body}})));
const output = (await fetch("output")).body.getReader();
for (let part; !(part = await output.read()).done;) terminal.write(part.value);
</script>"""
FILES = {
    "": ("text/html", PAGE.encode()),
    "xterm.css": ("text/css", (PACKAGES / "xterm/css/xterm.css").read_bytes()),
    "xterm.js": ("text/javascript", (PACKAGES / "xterm/lib/xterm.js").read_bytes()),
    "addon-image.js": ("text/javascript",
                       (PACKAGES / "addon-image/lib/addon-image.js").read_bytes()),
}


class Bridge(BaseHTTPRequestHandler):
    def answer(self, kind, body=b""):
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        name = self.path.removeprefix(SECRET)
        if name in FILES:
            self.answer(*FILES[name])
        elif name == "output":
            self.answer("application/octet-stream")
            with contextlib.suppress(OSError):
                while data := os.read(self.server.terminal, 65536):
                    self.wfile.write(data)
        else:
            self.send_error(404)

    def do_POST(self):
        if self.path == SECRET + "input":
            os.write(self.server.terminal, self.rfile.read(int(self.headers["Content-Length"])))
            self.answer("text/plain")
        else:
            self.send_error(404)


def main(command):
    pid, terminal = pty.fork()
    if pid == 0:
        fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLS, 0, 0))
        os.execvpe(command[0], command, dict(os.environ, TERM="xterm-256color"))
    server = ThreadingHTTPServer(("127.0.0.1", 0), Bridge)
    server.terminal = terminal
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # Chromium's sandbox does not start in most containers. The browser sees only our page.
        browser = subprocess.Popen([
            "chromium", "--no-sandbox", "--test-type", "--no-first-run", "--disable-gpu",
            "--disable-background-networking", "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--user-data-dir={profile}", "--window-position=0,0", "--window-size=1000,700",
            f"--app=http://127.0.0.1:{server.server_port}{SECRET}"])
        os.waitpid(pid, 0)
        browser.terminate()
        browser.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
