## How far a fight goes

length-about =
    { $length ->
        [blood] 🩹 <b>To first blood:</b> whoever is wounded backs off (a house rule).
        [half] 🩹 <b>To half:</b> whoever has lost half their points backs off (a house rule).
       *[end] ☠️ <b>To the end:</b> nobody backs off.
    }
length-pick =
    { $length ->
        [blood] To first blood
        [half] To half
       *[end] To the end
    }
length-mark =
    { $length ->
        [blood] { " " }· first blood
        [half] { " " }· to half
       *[end] { "" }
    }

## Stances and orders

stance-ask = ⚡ <b>How do you hold yourself while you are away?</b> I will answer the small questions, so that nobody waits.
stance-line = <b>{ $name }.</b> { $about }
stance-safe = <i>If your life is at stake, I always ask.</i>
stance-name-bold = 🔥 Boldly
stance-name-careful = 🛡 Carefully
stance-name-ask = ❓ Ask me everything
stance-taken = { $name }. Change it under “Orders”.
orders-single = Single orders ›
orders-sentence = { $order }: { $value }
cats-stance-bold-about = Dodge, fight on in a tangle, pay for harder blows.
cats-stance-careful-about = Dodge, break out of a risky tangle, save stamina on blows.
cats-stance-ask-about = Every dodge and every point is yours to choose. The others will wait.

## Answering ahead

ahead-ask = ⏭ <b>Choose your next move now</b>, in secret. I will play it when your turn comes.
ahead-planned =
    ⏭ Your next move: <b>{ $move }</b>{ $repeats ->
        [0] { "" }
       *[1] { "\u000A" }🔁 I repeat it until something changes.
    }
ahead-lapsed = ↩️ Things have changed, so the move that you chose ahead is off.
ahead-waits = ⏭ The move that you chose ahead waits for the post before it.
ahead-in-peril = So I will ask you when your turn comes.
ahead-repeat = 🔁 Repeat it every turn
ahead-once = Play it only once
ahead-drop = Choose another move
card-ahead = ⏭ Choose my next move
refused-not-ahead = That is too risky to choose ahead. I will ask you when your turn comes.

## Risk

peril-chance = ⚠️ <b>Life at stake:</b> up to { $percent }% to die or be at the winner's mercy before you are next asked.
peril-of = ⚠️ Life at stake, so no order answers for: { $names }
peril-of-capture = ⚠️ At risk of capture, so no order answers for: { $names }
night-fate-open = Still at death's door: the GM has yet to decide.
join-lethal = ⚠️ This fight can kill, and the character that you take stays yours after it.

## Joining and finding a scene

join-own-side = On my own
join-pick-side = Pick a side…
new-claim = 📋 Pick mine from the roster
new-claim-about = The roster has characters that nobody has claimed yet. Is one of them yours?
busy-elsewhere = { $name } is busy in a scene in another place.
turn-move-here = 📌 Move the scene here
turn-shown-there = The card is at the bottom of its own topic.
pad-not-yet = ✏️ Not sealed yet: { $choice }
story-slept = 🌙 { $name } has slept while waiting.
story-repeated = 🔁 The same again.
