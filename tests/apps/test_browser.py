"""The report and the server's page in Chromium, where it is installed."""

import json
import re
import shutil
import socket
import threading

import pytest
import uvicorn
from helpers import assistant, user, write_lines
from playwright.sync_api import expect, sync_playwright

from turnstate.apps.server import create_app

CHROMIUM = shutil.which("chromium")
MARKUP = "<img src=x onerror=\"document.title='run'\"> & co"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        page, errors = playwright.chromium.launch(executable_path=CHROMIUM).new_page(), []
        page.on("pageerror", errors.append)
        yield page
        assert errors == []


def test_the_report(page, cli, tmp_path):
    label = {f"hotel-{'long' * 12}{n}": MARKUP for n in range(3)}
    wrong = {"id": MARKUP, "messages": [user(MARKUP, label), assistant("ok")] * 30}
    data = write_lines(tmp_path / "data.jsonl", [wrong])
    scores = json.loads(
        cli("evaluate", "--model", "csil-multiwoz", "--data", data, "--json", "--report", tmp_path / "r.html")
    )
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size({"width": 375, "height": 700})
    page.goto((tmp_path / "r.html").as_uri())
    expect(page.get_by_role("row", name="Joint goal accuracy")).to_contain_text(f"{scores['jga']:.2f}")
    expect(page.get_by_role("row", name="long0").get_by_role("cell")).to_have_text([min(label), "0.00", "0.00", "30"])
    expect(page.locator("svg circle").first).to_be_visible()
    page.locator("summary", has_text=MARKUP).click()
    expect(page.locator("mark", has_text="long0")).to_have_text(f"{min(label)}: none (label: {MARKUP}), for 30 turns")
    assert page.locator("blockquote:has(mark) p").first.bounding_box()["width"] > 300
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert (page.locator("img").count(), len(requests)) == (0, 1)


def test_the_servers_page(page, agent):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(agent), log_level="error"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        page.goto(f"http://127.0.0.1:{listener.getsockname()[1]}")
        expect(page.locator("#about")).to_contain_text("An assistant")

        def send(text):
            page.get_by_label("Message").fill(text)
            page.get_by_role("button", name="Send").click()
            expect(page.locator(".user").last).to_have_text(text)

        send("I need a cheap restaurant serving italian food")
        expect(page.locator("#state .changed")).to_have_text([re.compile(r"italian\d+%"), re.compile(r"cheap\d+%")])
        expect(page.locator("#state meter")).to_have_count(2)
        expect(page.locator("#acts")).to_contain_text("restaurant-")
        expect(page.locator("#rows")).to_contain_text("Nonna Vittoria")
        send(MARKUP)
        expect(page.locator("img")).to_have_count(0)
        page.get_by_role("button", name="Start again").click()
        expect(page.locator("#chat p, #state tr")).to_have_count(0)
        server.should_exit = True
        thread.join()
