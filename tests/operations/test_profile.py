import pytest

from bot.app.runtime import profile
from bot.render.texts import LANGUAGES, Texts


def described(world, part="description"):
    return {code: text for (name, code), text in world.api.methods.profile.items() if name == part and text}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", ["profile-description", "profile-short-description"])
def test_a_later_version_will_know_todays_texts_as_its_own(language, key):
    assert profile._fingerprint(Texts(language).plain(key)) in profile._OWN_TEXTS


async def test_the_bot_describes_itself_in_each_language_and_only_once(world):
    for part in ("description", "short_description"):
        texts = described(world, part)
        assert "game master" in texts[""] == texts["en"]
        assert "ролевы" in texts["ru"]
    await world.restart()
    assert world.api.calls["setMyDescription"] == world.api.calls["setMyShortDescription"] == 3


async def test_the_owners_description_is_kept_and_no_longer_hidden_by_the_bots(world):
    world.api.methods.profile["description", ""] = "Бот нашего племени"
    await world.restart()
    assert described(world) == {"": "Бот нашего племени"}
    assert len(described(world, "short_description")) == 3


async def test_an_earlier_text_of_its_own_is_replaced_and_the_owners_is_not(stopped_world, monkeypatch):
    world = stopped_world
    monkeypatch.setattr(profile, "_OWN_TEXTS", {*profile._OWN_TEXTS, profile._fingerprint("Old words")})
    world.api.methods.profile |= {("description", ""): "Old words", ("description", "ru"): "Наш бот"}
    await world.start()
    own = Texts("en").plain("profile-description")
    assert described(world) == {"": own, "en": own, "ru": "Наш бот"}


@pytest.mark.parametrize("method", ["getMyDescription", "setMyShortDescription", "setMyCommands"])
async def test_a_failure_is_only_a_warning(stopped_world, method, caplog):
    stopped_world.api.fail(method)
    await stopped_world.start()
    assert "not updated" in caplog.text
    assert await stopped_world.user().say("/help")


@pytest.mark.parametrize(("lead", "told"), [(60, []), (600, ["10 minutes ahead of"]), (-86400 * 9, ["9 days behind"])])
async def test_a_clock_that_differs_from_telegrams_is_warned_of(stopped_world, caplog, lead, told):
    stopped_world.telegram.now = lambda: stopped_world.clock.now() - lead
    await stopped_world.start()
    assert [line.split("clock is ")[1].split(" Telegram")[0] for line in caplog.messages if "clock is" in line] == told
