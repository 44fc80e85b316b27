"""Retakes docs/page.png: `csil-base` on the server's page, with a schema beside a short chat. It needs chromium."""

import shutil
import socket
import threading
from datetime import datetime
from pathlib import Path

import uvicorn
from playwright.sync_api import expect, sync_playwright

import turnstate
from turnstate.apps.server import create_app

PICTURE = Path(__file__).parent.parent / "docs" / "page.png"
CHAT = [
    ("user", "My electric bike has a flat tyre and a bent wheel"),
    ("assistant", "We can fix that. When would suit you?"),
    ("user", "Can I bring it in tomorrow? I'll need a loan bike"),
    ("user", "Sorry, make that Friday"),
]


def main() -> None:
    server = uvicorn.Server(uvicorn.Config(create_app(turnstate.load("csil-base")), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener, sync_playwright() as playwright:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 650})
        page.clock.set_fixed_time(datetime(2027, 3, 10, 9))
        page.goto(f"http://127.0.0.1:{listener.getsockname()[1]}")
        for role, text in CHAT:
            page.get_by_label("Speaker").select_option(role)
            page.get_by_label("Message").fill(text)
            page.get_by_role("button", name="Send").click()
            expect(page.get_by_role("log")).to_contain_text(text, timeout=60_000)
        page.screenshot(path=PICTURE)
        print(page.get_by_role("log").inner_text())  # to check what the picture claims
        server.should_exit = True
        thread.join()


if __name__ == "__main__":
    main()
