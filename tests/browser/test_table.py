"""A real table, with a phone on each side of it."""

import re

from playwright.sync_api import expect

from tests.browser.companion import Companion
from tests.browser.conftest import PHONE


def test_two_turns_of_the_crossroads_on_two_phones_with_real_dice(screens):
    british, germans = screens(PHONE, kind=Companion), screens(PHONE, kind=Companion)
    british.page.goto("/companion/odc")
    british.check_accessible()
    british.follow("[aria-label='Start The Crossroads']")
    game = british.page.url
    british.follow("nav >> text=Join")
    british.check_accessible()
    germans.go(british("#link").get_attribute("href"))
    british.go(game)
    germans.touch("Ready")
    british.sees("#prompt", "British: set up")
    british.touch("Ready")
    british.check_accessible()

    british.taps = 0
    british.touch("Firefly A4", "Panther B4", "to 40", "Target in cover")
    british.check_accessible()
    british.roll(7, 2)
    british.sees("#latest", "Firefly A4 fires at Panther B4, range to 40 in: a hit")
    assert british.taps <= 6
    expect(germans.button("Panther B4")).to_contain_text("damaged")
    british.touch("The rest moved", "End Move/Fire", "25-pounders", "Truck B12")
    british.check_accessible()
    british.roll(6, 1)
    british.touch("End Artillery", "End Close Combat")
    british("[value='set holder-3=British']").tap()
    british.touch("End the half-turn")

    germans.sees("#prompt", "Germans: each unit moves or fires")
    germans.touch("Panther B4", "Sherman A1", "to 20")
    germans.roll(9, 3)
    expect(british.button("Sherman A1")).to_have_count(0)
    germans.touch("End Move/Fire", "End Artillery", "End Close Combat", "End the half-turn")
    germans.roll(3, 8)
    germans.touch("Germans first", "All moved", "End Move/Fire", "End Artillery", "Fight an engagement")
    germans.touch("Infantry B14", "Infantry B15", "Machine gun A16")
    germans.roll(8, 7, 6)
    germans.touch("End Close Combat", "End the half-turn")

    british.sees("#prompt", "British: each unit moves or fires")
    british.sees("#clock", "Turn 2 of 10")
    british.touch("Firefly A4", "Panther B4", "to 20")
    british.roll(6, 1)
    british.touch("End Move/Fire", "End Artillery", "End Close Combat", "End the half-turn")
    british.roll(9, 4)
    for phone in british, germans:
        phone.sees("#clock", "Turn 3 of 10")
        phone.sees("#standing section >> nth=0", "4 points")
        phone.sees("#standing section >> nth=1", "2 points")
    germans.follow("text=Report so far")
    germans.sees("main", "destroyed by Firefly A4, turn 2")
    germans.check_accessible()


def test_a_form_has_every_modifier_in_view_and_its_address_follows_each_tap(screens):
    phone = screens(PHONE, kind=Companion)
    phone.go("/companion/odc/fire")
    expect(phone.button("Flank or rear")).to_be_in_viewport(ratio=1)
    phone.touch("to 40", "Target in cover")
    phone.roll(8, 1)
    phone.check_accessible()
    phone.page.reload()
    phone.sees("#ruling", "Hit")
    expect(phone.button("Target in cover")).to_have_attribute("aria-pressed", "true")


def test_options_hold_as_they_are_chosen_and_a_double_tap_counts_once(screens):
    phone = screens(PHONE, kind=Companion)
    phone.page.goto("/companion/odc")
    phone("[name=roster]").fill("Blue: Panther\nRed: 2 Truck")
    phone("summary:has-text('Optional rules')").tap()
    phone("[name=option-morale]").select_option("on")
    expect(phone(".strip a:text-is('Manual')")).to_have_attribute("href", re.compile("option-morale=on"))
    expect(phone(".tabs a:text-is('Ancients')")).to_have_attribute("href", "/companion/ancients")
    phone.follow("text=Start the table game")
    phone.go(phone.page.url)
    phone.touch("Ready", "Ready", "Panther A1", "Truck B1", "to 8")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000") + 60)
    last_die = phone.middle("[value='die 10']")
    phone.page.touchscreen.tap(*last_die)
    phone.sees("#latest", "destroyed")
    phone.page.touchscreen.tap(*last_die)
    phone.page.clock.resume()
    phone.touch("Add a note")
    phone("#ask-text").fill("The barn is cover.")
    phone("#ask-text").press("Enter")
    phone.sees("#latest", "The barn is cover.")
    expect(phone("#phases [aria-current]")).to_have_text("Move/Fire")
    phone.sees("#phases", "Morale")
