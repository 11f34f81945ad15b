"""Starts an installed `turnkeeper` command's playground, and plays one of GAMES through it in both languages."""

import json
import os
import re
import signal
import subprocess
import sys
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

GIVE_UP_SECONDS = 120
GAMES = {
    # By command: the buttons to press, each by a part of its label, and words of the last card.
    "hunt": {"ru": (["🐾"], "на охоте"), "en": (["🐾"], "hunts")},
    "tug": {"ru": (["🪢", "Бык", "▶️", "Рвануть"], "с силой"), "en": (["🪢", "Ox", "▶️", "Heave"], "with a force of")},
}


def play(url, player, language, game):
    seat = {"language": language, "player": player, "group": False}

    def call(path, **details):
        body = json.dumps(seat | details).encode() if details else None
        with build_opener(ProxyHandler({})).open(Request(f"{url}/{path}", body, {"Origin": url})) as response:
            return response.read()

    def card_other_than(known):
        state = {"version": -1, "messages": []}
        while not (cards := [message for message in state["messages"][-1:] if message["keyboard"]]) or known in cards:
            state = json.loads(call("state?" + urlencode(seat | {"seen": state["version"]})))
        return cards[0]

    assert all(call(path) for path in ("", "page.css", "page.js"))
    labels, ending = GAMES[game][language]
    call("say", text=f"/{game}")
    card = card_other_than(None)
    for label in labels:
        data = next(key["callback_data"] for row in card["keyboard"] for key in row if label in key["text"])
        call("press", message=card["id"], data=data)
        card = card_other_than(card)
    assert ending in str(card), card
    print(game, language, [key["text"] for row in card["keyboard"] for key in row])


def main(command, game="hunt"):
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("The installed bot did not answer."))
    signal.alarm(GIVE_UP_SECONDS)
    with subprocess.Popen([command, "playground", "--port", "0"], stdout=subprocess.PIPE, text=True) as bot:
        try:
            url = re.search(r"http://\S+", bot.stdout.readline())[0]
            for player, language in enumerate(("ru", "en")):
                play(url, player, language, game)
        finally:
            bot.terminate()
    assert bot.returncode == 0, f"exit status {bot.returncode}"
    assert not os.listdir(), "the playground left files behind"


if __name__ == "__main__":
    main(*sys.argv[1:])
