"""Sitting down, moving and coming back, on a line that drops at the worst moment."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameScreen
from tests.browser.scenes import SECRET_GAME
from tests.browser.test_rooms import House, shown_link

pytestmark = pytest.mark.server

# Cuts the line at the first request of a type. A page that is to be reloaded is not told, and so stays put.
CUT = """([type, delivered, noticed]) => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (sessionStorage.cut || JSON.parse(text).type !== type) return send.call(this, text);
    if (delivered) send.call(this, text);
    this.onmessage = null;
    if (!noticed) this.onclose = null;
    this.close();
    sessionStorage.cut = true;
  };
}"""


@pytest.fixture
def house(server, new_page):
    return House(server, new_page)


def cut_at(house, command, *, delivered, reloaded):
    screen = GameScreen(house.new_page("touch"), "touch", house.server)
    details = str([command, int(delivered), int(not reloaded)])
    screen.page.add_init_script(f"({CUT})({details})")
    return screen


def come_back(screen, *, reloaded):
    screen.page.wait_for_function("() => sessionStorage.cut")
    if reloaded:
        screen.page.reload()
    expect(screen.page.locator("[data-do=undo]")).to_be_visible()


@pytest.mark.parametrize(("delivered", "reloaded"), [(True, False), (True, True), (False, True)])
def test_a_guest_sits_once_and_moves_the_seat_through_drops(house, delivered, reloaded):
    host = house.host(game=SECRET_GAME, options={"players": 3}, seats=["human", "open", "open"])
    guest = cut_at(house, "sit", delivered=delivered, reloaded=reloaded)
    guest.page.goto(house.server.home_network_url + house.invitation)
    guest.page.fill("[name=name]", "East")
    guest.do("sit")
    come_back(guest, reloaded=reloaded)
    expect(guest.page.locator("dialog.join")).to_have_count(0)

    guest.do("players")
    guest.do("move")
    tablet = cut_at(house, "claim", delivered=delivered, reloaded=reloaded)
    tablet.page.goto(house.server.home_network_url + shown_link(guest))
    come_back(tablet, reloaded=reloaded)
    expect(guest.page.locator(".call")).to_contain_text("You are watching.")
    host.do("players")
    expect(host.page.locator(".player small")).to_have_text(["At this screen", "Connected", "Free seat"])


def test_a_second_tab_with_the_invitation_shares_the_seat_and_a_warning_waits_to_be_read(house):
    host = house.host(game=SECRET_GAME, options={"players": 3}, seats=["human", "open", "open"])
    first = house.open(house.invitation)
    second = first.page.context.new_page()
    second.goto(house.server.home_network_url + house.invitation)
    expect(second.locator("dialog.join")).to_be_visible()
    first.page.fill("[name=name]", "East")
    first.do("sit")
    expect(second.locator("dialog.join")).to_have_count(0)
    first.page.context.close()

    host.do("players")
    host.page.select_option("[data-seat='1'] [name=reseat]", "open")
    host.do("yes")
    guest = house.guest("South", shown_link(host))
    guest.page.reload()
    expect(guest.page.locator(".seat-notice")).to_contain_text("may know your reserve")
    guest.do("noted")
    expect(guest.page.locator(".seat-notice")).to_be_hidden()
