import pytest

from bot.features.settings.views.zones import guess_zone
from engine.refusal import Refusal
from tests.bot.hunting import set_zone
from tests.bot.world import START, worded

NOW = int(START.timestamp())
MEANINGS = {
    "UTC+05:00": ["+2 МСК", "МСК+2", "Москва +2", "+2 часа от Москвы", "5", "+5 UTC"],
    "UTC+05:30": ["UTC+5.5", "+5,5", "+5.30", "+0530"],
    "UTC+05:45": ["+5.75", "UTC+05:45"],
    "UTC-03:30": ["GMT−3:30"],
    "Europe/Moscow": [
        "по Москве",
        "московское время",
        "по московскому времени",
        "г. Москва",
        "город Рязань",
        "Рязань",
        "Орел",
        "Питер",
        "СПб",
        "Ростов-на-Дону",
        "St Petersburg",
    ],
    "UTC+03:00": ["по мск"],
    "Asia/Yekaterinburg": ["Сургут", "Россия, Сургут", "Сургут (ХМАО)", "Екб", "нижний тагил"],
    "Asia/Novosibirsk": ["UTC +7 Новосибирск", "Новосибирск (МСК+4)", "по Новосибирску", "новосибирское время"],
    "Asia/Tokyo": ["Tokyo time"],
    "Asia/Almaty": ["Астана", "Алма-Ата", "Казахстан"],
    "Europe/Kyiv": ["по Киеву", "киевское время", "Киев", "Львов", "Kiev"],
    "Europe/Madrid": ["Barcelona", "Барселона"],
    "America/Caracas": ["Barcelona, Venezuela"],
    "Europe/London": ["Manchester", "Manchester UK"],
    "Europe/Berlin": ["Berlin, Germany", "Берлин Германия", "CET", "München", "Cologne"],
    "America/New_York": ["EST", "eastern time", "Portland, ME", "Portland Maine", "america/new york", "NYC"],
}


@pytest.mark.parametrize(("zone", "typed"), [(zone, typed) for zone in MEANINGS for typed in MEANINGS[zone]])
def test_a_zone_is_read_as_people_name_it(zone, typed):
    guess = guess_zone(typed, NOW, "en")
    assert (guess.zones[0], guess.sure) == (zone, True)


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("Железногорск", {"Europe/Moscow", "Asia/Krasnoyarsk"}),
        ("Благовещенск, Башкирия", {"Asia/Yakutsk", "Asia/Yekaterinburg"}),
        ("UTC+5 Новосибирск", {"UTC+05:00", "Asia/Novosibirsk"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
        ("Россия", {"Europe/Moscow", "Asia/Yekaterinburg"}),
        ("14:00", {"Asia/Yekaterinburg", "UTC+05:00"}),
        ("4:05 am", {"America/New_York", "UTC-05:00"}),
        ("23:00", {"UTC+14:00", "UTC-10:00"}),
    ],
)
def test_what_may_mean_several_zones_is_asked_about(typed, among):
    guess = guess_zone(typed, NOW, "en")
    assert not guess.sure
    assert among <= set(guess.zones)


@pytest.mark.parametrize("typed", ["", ",", "привет", "Paris, Germany", "25:00", "UTC+2 МСК", "Etc/GMT+3", "../UTC"])
def test_what_names_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="refused-zone"):
        guess_zone(typed, NOW, "en")


async def test_the_time_on_a_clock_is_no_offset_and_changes_nothing_until_a_zone_is_picked(world):
    ann = world.user()
    offer = await set_zone(ann, "14:00")
    assert "🕰 Time zone: UTC" in (await ann.say("/settings")).labels
    await ann.press("🇷🇺 Yekaterinburg · 14:00", offer)
    assert "🕰 Time zone: Yekaterinburg" in offer.labels


async def test_the_larger_namesake_is_taken_and_the_other_is_one_press_away(world):
    ann = world.user()
    taken = await set_zone(ann, "Barcelona")
    assert "Time zone: Madrid. It is 10:00 there now" in taken.text
    await ann.press("🇻🇪 Caracas · 05:00")
    assert "🕰 Time zone: Caracas" in taken.labels


async def test_quiet_hours_follow_the_groups_zone_until_the_player_sets_their_own(world):
    ann = world.user()
    group = await world.group(ann)
    await ann.say("/settings", group)
    for label in (worded("settings-zone"), worded("zone-other")):
        await ann.press(label, group)
    await ann.reply("Tokyo", group)
    for zone in ("Tokyo", "Moscow"):
        await ann.press(worded("notify-quiet"), await ann.say("/notify"))
        assert f"🕰 Time zone: {zone}" in ann.chat.last.labels
        await ann.press("22:00")
        assert f"🕰 Time zone: {zone}" in (await ann.say("/settings")).labels
        await set_zone(ann, "Moscow")
