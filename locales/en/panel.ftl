## Panels

panel-draft = Your choice: <b>{ $choice }</b>
panel-sealed = ✅ { $by_hand ->
        [0] Your orders answered
       *[1] You answered
    }: <b>{ $choice }</b>
panel-change = Change my answer
panel-other = Other…
pad-suggested = ⭐ Suggested move
panel-choose = Your move.
panel-from = 💬 { $chat }
panel-until = ⏳ Until { $deadline }
panel-waiting = ⏳ Waiting for: { $names }
panel-away = 🧳 They are playing on without you, until you choose a move.
panel-post = ✍️ Write your post as a reply to the card in the group, or press “Posted” on it.
post-unseen = ✍️ The chat cannot see what you wrote: a reply to a message that only you see is hidden too. To post it, send it again as a reply to the scene's card.
panel-over = The scene is over.
panel-out = You are out of this scene.
panel-refresh = 🔄 Refresh
panel-to-scene = 💬 Open the scene
panel-stale = Play has moved on. Here is how it stands.
panel-opened-unknown = Nothing appeared? Press it once more.
panel-opened-private = Your move is in our private chat.
panel-opened-keypad = The buttons are now on the card too. Or press “Play in private” there to get your own.
panel-refused = Telegram would not show your panel, so the buttons are on the card. Or press “Play in private” there.
yield-ask = 🏳 <b>Yield?</b> { $name } will be out of this fight for good.
yield-yes = 🏳 Yes, yield
yield-no = No, fight on
yield-press-again = Yield? { $name } will be out of this fight for good. If you mean it, press “Yield” again.
pad-hint = Build your answer with the buttons, then press “Seal”.
card-my-move = ▶️ My move
card-more = ⚙️ More…
card-in-private = 🔔 Play in private
card-asked = ▶️ Answering in secret: { $names }
card-asked-until = ▶️ Answering in secret: { $names } · until { $deadline }
card-wanted = 🙏 Can help: { $names }
orders-saved = Saved.
orders-to-scene = Back to the scene
show-to-all = 📣 Show to all

## Notices

notice-move = 🔔 <b>Your move</b> · { $chat }
notice-reminder = ⏰ <b>Time for your move is running out</b> · { $chat }
notice-wanted = 🙏 <b>Your help is wanted</b> · { $chat }
notice-help = Help as { $name }
notice-morning = 🌅 <b>Morning</b> · { $chat }
notice-left = Still healing: { $condition }
notice-healed = Nothing left to heal.
refused-call-closed = That call is closed.
command-notify = What I tell you in private
go-notify = 🔔 Notices
notify-about = <b>Notices</b>{ "\u000A" }I can write to you in private about your characters in groups, and you can make your move right from the message.
notify-in-private = They are set in our private chat.
notify-open = 🔔 Open the private chat
notify-otherwise = With a call switched off, I mention you in the group instead.
notify-move = It is my move
notify-reminder = The reminder
notify-wanted = A healer is wanted
notify-morning = Morning recovery
notify-quiet = 🌙 Quiet: { $hours }
notify-quiet-about = In your quiet hours notices still come, but without a sound. Deadlines follow the group's settings.
night-digest-here = 📍 Send the digest to this topic
night-digest-moved = The digest will come to this topic.
pace-setting-shared_buttons = Shared buttons
pace-setting-shared_buttons-about = Everyone's buttons are always on the card, in place of “My move” and personal panels.
