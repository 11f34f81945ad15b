## The lobby

lobby-ask-terms = What are the stakes?
lobby-ask-opponent = Pick an opponent.
lobby-ask-start = Start, or add more opponents.
lobby-ask-join = Who accepts? You can also add an opponent played by the bot.
lobby-ask-ready = Ready to start. Latecomers can join as it goes.
lobby-ask-ready-closed = Ready to start. Nobody can join after that.
lobby-ask-accept = Who accepts?
lobby-side = ▪️ { $names }
lobby-ambush = 🌿 { $name } attacks by surprise and goes first.
lobby-invited = ✉️ Challenged: { $name }
lobby-expired = Nobody answered the challenge.
lobby-cancelled = The fight is off.
lobby-risks =
    No harm done: { $harmless }. In the rest { $death ->
        [1] you can die.
       *[0] wounds last.
    }
lobby-start = ▶️ Start
lobby-cancel = Call it off
lobby-step-out = Count me out
lobby-add = + { $name } (foe)
lobby-dismiss = − Drop an opponent
lobby-ambush-by = 🌿 Surprise: { $name }
lobby-ambush-off = No surprise
join-alone = ⚔️ Accept the challenge
join-with = 🤝 With { $name }
join-party = 🤝 Join in
join-ask = If these terms suit you, choose how to join.
join-done =
    { $count ->
        [0] { $name } is in.
       *[other] { $name } is in, with { $allies }.
    }

## The card

card-awaited = ▶️ To move: { $names }
card-awaited-until = ▶️ To move: { $names } · until { $deadline }
card-open-until = ⏳ Open until { $deadline }
card-posting = ✍️ The post comes first: { $name } replies to this card or presses “Posted”.
card-posted = ✍️ Posted
card-paused = ⏸ The GM has paused this scene.
card-runs-on = ⏩ It plays on by itself…
card-sheet = 📋 My sheet
card-orders = ⚡ Orders
card-join = ➕ Join
card-also-awaited = ▶️ Also to move: { $names }
card-reminder = ⏰ { $names }, it is your move. Time runs out { $deadline }.
card-show = Show the card
pad-as = 🎭 { $name }
pad-peek = 👁 My pick
pad-clear = Clear
pad-seal = ✅ Seal
pad-draft = ✏️ { $choice }
pad-sealed = ✅ { $choice }
pad-nothing-yet = You have not chosen yet.
pad-playing-as = You are playing { $name }.

## The story

story-missed = ⌛ { $name } ran out of time and takes the move that costs nothing.
story-skipped = ⏭ The GM skips { $name }.
story-joined = ➕ { $name } joins in.
story-left =
    { $reason ->
        [missed] ⌛ { $name } misses a second deadline in a row and is withdrawn.
        [gone] 🚪 { $name } is withdrawn: the player is no longer here.
       *[removed] 🚪 The GM withdraws { $name }.
    }
story-edited = ✏️ The GM corrected the sheet of { $name }.
story-halted =
    { $reason ->
        [idle] 🌙 Night fell, and the scene ended by itself.
        [abandoned] ⌛ Everyone has missed a second deadline in a row. Nobody wins.
       *[gm] ⏹ The GM ended the scene.
    }
story-cut = <i>What came before is in the /log</i>

## Refusals

refused-old-button = This button is out of date. /turn shows the current card.
refused-not-offered = That is not possible now. Pick something else on the card.
refused-scene-over = This scene is over.
refused-not-your-turn = It is not your move. Waiting for: { $names }.
refused-not-your-scene = This scene is someone else's. Begin your own with /start.
refused-join-first = You are not in this yet. Join first.
refused-terms-changed = The terms have changed. Look at the card and accept again if they suit you.
refused-pick-seat = You play several here. Press 🎭 to say whose answer this is.
refused-cannot-join = Nobody can join this scene now.
refused-scene-full = There is no room: at most { $most } can take part.
refused-in-and-ready = You are already in. When everyone is here, press “Start”.
refused-already-in = You are already in this scene.
refused-already-out = That character is already out.
refused-paused = This scene is paused. The GM can resume it with /gm.
refused-too-many-scenes = This chat has too many scenes running: the limit is { $most }. Finish one first.
refused-not-your-post = It is { $name } who is writing a post.
