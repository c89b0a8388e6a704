"""The pages that tests borrow keep nothing of the test before, and report what goes wrong in them."""

KEPT = "[Object.keys(localStorage).sort(), sessionStorage.note ?? null, document.cookie, innerWidth]"


def test_a_page_is_lent_again_clean_and_a_throw_goes_to_its_borrower(browsers, server):
    first, second = [], []
    with browsers.lend(
        "mouse", first, stored={"name": "Ann"}, viewport={"width": 500, "height": 500}
    ) as page:
        page.goto(f"{server.url}/healthz")
        page.evaluate("localStorage.note = sessionStorage.note = document.cookie = 'note=1'")
    with browsers.lend("mouse", second) as again:
        again.goto(f"{server.url}/healthz")
        assert again is page
        assert again.evaluate(KEPT) == [["skerry.pace", "skerry.sound"], None, "", 1440]
        with again.expect_event("pageerror"):
            again.evaluate("setTimeout(() => { throw new Error('thrown') })")
        again.route("**/healthz", lambda route: route.abort())
    assert page.is_closed()
    assert not any("thrown" in line for line in first)
    assert any("thrown" in line for line in second)
