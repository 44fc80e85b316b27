"""The report and the server's pages in Chromium, where it is installed."""

import json
import re
import shutil
import socket
import threading
from contextlib import contextmanager

import pytest
import uvicorn
from helpers import assistant, user, write_lines
from playwright.sync_api import expect, sync_playwright

import turnstate
from turnstate.apps.server import create_app

CHROMIUM = shutil.which("chromium")
MARKUP = "<img src=x onerror=\"document.title='run'\"> & co"
ITALIAN = "I need a cheap restaurant serving italian food"
PIZZA = {
    "type": "object",
    "properties": {"size": {"enum": ["small", "large"]}, "toppings": {"type": "array"}, "day": {"format": "date"}},
    "required": ["size", "day"],
}
PHONE = {"width": 375, "height": 700}
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")
expect.set_options(timeout=60_000)  # a model's first answer is slow on a busy machine


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    with browser.new_context(timezone_id="Asia/Tokyo") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        yield page
        assert errors == []


@contextmanager
def serving(pipeline):
    server = uvicorn.Server(uvicorn.Config(create_app(pipeline), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def agent_url(agent):
    with serving(agent) as url:
        yield url


@pytest.fixture(scope="module")
def editor_url(base):
    with serving(base) as url:
        yield url


def opened(page, url):
    page.goto(url)
    expect(page.locator("#topics li").first).to_be_visible()
    return page


@pytest.fixture
def chat(page, agent_url):
    """The page of an assistant."""
    return opened(page, agent_url)


@pytest.fixture
def pizza(page, editor_url):
    """The page of csil-base, with a schema pasted into it."""
    use_schema(opened(page, editor_url), json.dumps(PIZZA))
    expect(page.locator(".slot label")).to_have_text(["size", "toppings", "day"])
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.locator("#state").get_by_label(name, exact=True)


def submit(page, text):
    page.get_by_label("Message").fill(text)
    button(page, "Send").click()


def send(page, text):
    submit(page, text)
    expect(page.locator("#chat .user").last).to_contain_text(text)
    expect(page.locator("#waiting")).to_be_empty()


def set_slot(page, name, text):
    field(page, name).fill(text)
    field(page, name).press("Enter")
    expect(page.locator("#waiting")).to_be_empty()


def use_schema(page, text):
    page.get_by_role("textbox", name="Schema").fill(text)
    button(page, "Use this schema").click()


def submit_and_hold(page, text):
    """Sends a message, and gives its request, which does not reach the server until it is continued."""
    held = []
    page.route("**/turn", lambda route: held.append(route), times=1)
    submit(page, text)
    while not held:
        page.evaluate("0")  # lets Playwright call the handler
    return held[0]


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_report(page, cli, tmp_path):
    label = {f"hotel-{'long' * 12}{n}": MARKUP for n in range(3)}
    wrong = {"id": MARKUP, "messages": [user(MARKUP, label), assistant("ok")] * 30}
    data = write_lines(tmp_path / "data.jsonl", [wrong])
    scores = json.loads(
        cli("evaluate", "--model", "csil-multiwoz", "--data", data, "--json", "--report", tmp_path / "r.html")
    )
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size(PHONE)
    page.goto((tmp_path / "r.html").as_uri())
    expect(page.get_by_role("row", name="Joint goal accuracy")).to_contain_text(f"{scores['jga']:.2f}")
    expect(page.get_by_role("row", name="long0").get_by_role("cell")).to_have_text([min(label), "0.00", "0.00", "30"])
    expect(page.locator("svg circle").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight") < 3000
    page.locator("summary", has_text=MARKUP).click()
    expect(page.locator("mark", has_text="long0")).to_have_text(f"{min(label)}: none (label: {MARKUP}), for 30 turns")
    assert page.locator("blockquote:has(mark) p").first.bounding_box()["width"] > 300
    assert fits_the_screen(page)
    assert (page.locator("img").count(), len(requests)) == (0, 1)


def test_a_newcomer_sees_the_topics_the_slots_and_examples_to_click(chat):
    expect(chat.locator("#topics b")).to_have_text(["attraction:", "hotel:", "restaurant:", "taxi:", "train:"])
    chat.locator("summary", has_text="hotel").click()
    expect(field(chat, "hotel area")).to_be_visible()
    expect(chat.get_by_text("A percentage is the model's confidence")).to_be_visible()
    expect(button(chat, "Schema")).to_be_hidden()
    button(chat, ITALIAN).click()
    expect(chat.locator(".changed")).to_have_text([re.compile(r"food.*\d+%"), re.compile(r"pricerange.*\d+%")])
    expect(field(chat, "restaurant food")).to_have_value("italian")
    expect(chat.locator("#acts")).to_contain_text(re.compile("What it chose to do in its reply.*restaurant-"))
    expect(chat.locator("#rows")).to_contain_text("Nonna Vittoria")
    button(chat, "Start again").click()
    expect(chat.locator("#chat p, .changed, #rows *")).to_have_count(0)
    expect(field(chat, "restaurant food")).to_have_value("")


def test_markup_stays_text(pizza):
    use_schema(pizza, json.dumps({MARKUP: {"description": MARKUP}}))
    send(pizza, MARKUP)
    set_slot(pizza, MARKUP, MARKUP)
    expect(pizza.locator(".changes").last).to_have_text(f"By hand, {MARKUP}: {MARKUP}")
    expect(pizza.locator("img")).to_have_count(0)


def test_a_pending_booking_is_shown_until_it_is_made(chat):
    send(chat, "Book Nonna Vittoria for four people on Friday at 7.30pm")
    expect(chat.locator(".pending")).to_contain_text(re.compile("to book: Nonna Vittoria.*19:30"))
    button(chat, "Yes, please").click()
    expect(chat.locator("#chat .assistant").last).to_contain_text("DEMO")
    expect(chat.locator(".pending")).to_have_count(0)


def test_a_handover_and_a_failed_back_end_are_shown(chat):
    route = submit_and_hold(chat, "hello")
    route.fulfill(json=route.fetch().json() | {"handover": True, "error": "book raised TimeoutError"})
    expect(chat.locator(".notice")).to_contain_text(["A person should take over", "book raised TimeoutError"])


def test_slots_are_corrected_and_cleared_by_hand(pizza):
    expect(pizza.locator(".notice")).to_have_text("Still missing: size, day")
    for name, text in ("size", "Large"), ("day", "14 March 2027"), ("toppings", "ham,olives"):
        set_slot(pizza, name, text)
    expect(field(pizza, "day")).to_have_value("2027-03-14")
    expect(field(pizza, "toppings")).to_have_value("ham, olives")
    expect(pizza.locator(".notice")).to_have_text("Nothing that is required is missing.")
    set_slot(pizza, "size", "huge")
    expect(pizza.locator(".slot .error").first).to_contain_text("one of ['small', 'large'], but the state has 'huge'")
    expect(field(pizza, "size")).to_have_value("large")
    button(pizza, "Clear day").click()
    expect(pizza.locator(".notice")).to_have_text("Still missing: day")
    body = submit_and_hold(pizza, "hi").request.post_data_json
    assert body["previous"]["state"] == {"size": "large", "toppings": ["ham", "olives"]}


def test_a_pasted_schema_is_used_at_once_with_the_visitors_clock(page, editor_url):
    page.clock.set_fixed_time("2027-03-10T20:00Z")
    opened(page, editor_url).get_by_role("textbox", name="Schema").fill(json.dumps(PIZZA))
    with page.expect_request(lambda request: "Tomorrow" in (request.post_data or "")) as sent:
        send(page, "Tomorrow")
    assert [sent.value.post_data_json[key] for key in ("schema", "now")] == [PIZZA, "2027-03-11T05:00"]
    expect(button(page, "The size is small")).to_be_visible()


def test_an_edited_schema_keeps_the_chat_and_the_corrections_that_fit(pizza):
    send(pizza, "hello")
    set_slot(pizza, "size", "small")
    set_slot(pizza, "toppings", "ham")
    use_schema(pizza, json.dumps({"size": {}, "crust": {}}))
    expect(pizza.locator(".slot label")).to_have_text(["size", "crust"])
    expect(field(pizza, "size")).to_have_value("small")
    expect(pizza.locator("#chat .user")).to_contain_text(["hello"])


def test_a_bad_schema_is_named_and_loses_nothing(pizza):
    set_slot(pizza, "size", "small")
    for text, complaint in ("{", "not JSON"), ('{"type": "object"}', 'not an object with "properties"'):
        use_schema(pizza, text)
        expect(pizza.locator("#schema-error")).to_contain_text(complaint)
        expect(pizza.get_by_role("textbox", name="Schema")).to_have_value(text)
        expect(field(pizza, "size")).to_have_value("small")


def test_the_ready_forms_work_and_keep_the_visitors_own(pizza):
    for form, slot in ("Doctor's appointment", "doctor"), ("Van hire", "van size"), ("Your own", "size"):
        pizza.get_by_label("Form", exact=True).select_option(form)
        expect(field(pizza, slot)).to_be_visible()
        expect(pizza.locator("#examples button").first).to_be_visible()


def test_the_servers_own_schema_can_be_edited(page):
    with serving(turnstate.load("csil-base", schema=PIZZA)) as url:
        button(opened(page, url), "Schema").click()
        use_schema(page, page.get_by_role("textbox", name="Schema").input_value().replace("toppings", "extras"))
        expect(page.locator(".slot label")).to_have_text(["size", "extras", "day"])
        expect(page.locator(".notice")).to_have_text("Still missing: size, day")


def test_a_reload_or_the_api_link_loses_nothing(pizza):
    send(pizza, "hello")
    set_slot(pizza, "size", "large")
    pizza.get_by_label("Message").fill("half a thought")

    def there_and_back():
        pizza.get_by_role("link", name="API").click()
        expect(pizza.get_by_role("heading", name="POST /turn")).to_be_visible()
        pizza.go_back()

    for leave in pizza.reload, there_and_back:
        leave()
        expect(pizza.locator("#chat .user")).to_contain_text(["hello"])
        expect(field(pizza, "size")).to_have_value("large")
        expect(pizza.get_by_label("Message")).to_have_value("half a thought")
        expect(pizza.get_by_role("textbox", name="Schema")).to_have_value(json.dumps(PIZZA))


def test_a_pending_reply_is_shown_and_erases_nothing(chat):
    route = submit_and_hold(chat, ITALIAN)
    expect(chat.get_by_text("Waiting for the model")).to_be_visible()
    expect(chat.locator("#unanswered")).to_have_text(ITALIAN)
    chat.get_by_label("Message").fill("in the centre")
    chat.keyboard.press("Enter")
    chat.locator("summary", has_text="hotel").click()
    field(chat, "hotel name").fill("Foxgl")
    route.continue_()
    expect(chat.locator("#waiting")).to_be_empty()
    expect(chat.locator("#chat .user")).to_have_count(1)
    expect(chat.get_by_label("Message")).to_have_value("in the centre")
    expect(field(chat, "hotel name")).to_have_value("Foxgl")


def test_a_hung_request_is_given_up(page, agent_url):
    page.clock.install()
    submit_and_hold(opened(page, agent_url), "hello")
    page.clock.fast_forward(30_000)
    expect(page.locator("#error")).to_contain_text("no answer in 30 seconds")
    expect(page.get_by_label("Message")).to_have_value("hello")
    send(page, "hello")
    expect(page.locator("#error")).to_be_empty()


def test_starting_again_does_not_wait_for_a_hung_request(chat):
    submit_and_hold(chat, ITALIAN)
    button(chat, "Start again").click()
    send(chat, "hello")
    expect(chat.locator("#chat .user")).to_have_count(1)


def test_a_stopped_server_is_named_and_the_message_kept(chat):
    route = submit_and_hold(chat, "hello")
    chat.get_by_label("Message").fill("there")
    route.abort("connectionrefused")
    expect(chat.locator("#error")).to_contain_text("Check that turnstate serve is running")
    expect(chat.get_by_label("Message")).to_have_value("hello there")


def test_the_keyboard_keeps_the_focus_and_spaces_are_not_sent(chat):
    for text in "   ", "hello":
        chat.get_by_label("Message").fill(text)
        button(chat, "Send").press("Enter")
        expect(chat.locator("#waiting")).to_be_empty()
        expect(chat.get_by_label("Message")).to_be_focused()
    expect(chat.locator("#chat .user")).to_have_text(["user: hello"])


@pytest.mark.parametrize("url", ["agent_url", "editor_url"])
def test_on_a_phone(page, request, url):
    page.set_viewport_size(PHONE)
    send(opened(page, request.getfixturevalue(url)), f"{ITALIAN} {'a' * 80}")
    assert page.locator("header").bounding_box()["height"] < 60
    expect(button(page, "Send")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="State", exact=True)).to_be_in_viewport()
    assert fits_the_screen(page)


def test_the_docs_need_no_other_host_and_their_examples_work(page, agent_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_viewport_size(PHONE)
    page.goto(f"{agent_url}/docs")
    expect(page.get_by_role("row", name="confidence")).to_contain_text("{name: number}")
    for name in "POST /turn", "POST /slots", "POST /rows", "GET /health":
        button(page, f"Send {name}").click()
        expect(page.get_by_role("region", name=name).get_by_role("status")).to_contain_text("Status 200")
    assert fits_the_screen(page)
    assert all(url.startswith(agent_url) for url in requests)
