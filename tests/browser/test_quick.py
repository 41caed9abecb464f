from playwright.sync_api import expect


def test_choosing_a_quick_battle_on_a_phone(phone):
    page = phone.page
    page.goto("/quick/odc?size=small&seed=4")
    page.get_by_label("Attacker").select_option("NATO")
    page.wait_for_url("**/quick/odc?first=NATO&second=Warsaw+Pact&size=small&kind=meeting&seed=4")
    expect(page.get_by_label("Attacker")).to_be_focused()
    phone.check_accessible()
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    title = page.locator(".spread h2").inner_text()
    page.get_by_role("button", name="Play it").click()
    expect(page.locator("h1")).to_have_text(title)
