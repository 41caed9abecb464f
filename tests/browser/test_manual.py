from playwright.sync_api import expect


def test_a_rule_is_found_while_typing_and_leads_on_to_another(phone):
    phone.page.goto("/manual/odc?option-suppression=on")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == phone.page.viewport_size["width"]
    phone("#q").press_sequentially("pinn")
    expect(phone("#count")).to_have_text("1 rule for “pinn”")
    expect(phone("#O20")).to_contain_text("Suppression: on in this game")

    phone("#q").fill("flank")
    expect(phone("#O8 mark").first).to_have_text("flank")
    phone.check_accessible()
    phone("#O8 p a[href$='#OR6']").click()
    expect(phone("#OR6")).to_be_in_viewport()
    expect(phone("#O20")).to_contain_text("Suppression: on in this game")
    phone.page.go_back()
    expect(phone("#count")).to_contain_text("for “flank”")
