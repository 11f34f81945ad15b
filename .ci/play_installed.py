"""Starts an installed `turnkeeper` command's playground, and starts a hunt through it in both languages."""

import json
import os
import re
import signal
import subprocess
import sys
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

GIVE_UP_SECONDS = 120


def play(url, language):
    seat = {"language": language, "player": 0, "group": False}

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
    call("say", text="/hunt")
    offer = card_other_than(None)
    call("press", message=offer["id"], data=offer["keyboard"][0][0]["callback_data"])
    print(language, [key["text"] for row in card_other_than(offer)["keyboard"] for key in row])


def main(command):
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("The installed bot did not answer."))
    signal.alarm(GIVE_UP_SECONDS)
    with subprocess.Popen([command, "playground", "--port", "0"], stdout=subprocess.PIPE, text=True) as bot:
        try:
            url = re.search(r"http://\S+", bot.stdout.readline())[0]
            for language in ("ru", "en"):
                play(url, language)
        finally:
            bot.terminate()
    assert bot.returncode == 0, f"exit status {bot.returncode}"
    assert not os.listdir(), "the playground left files behind"


if __name__ == "__main__":
    main(sys.argv[1])
