back = ‹ Back
start =
    🎲 I am a <b>game master for role-play</b>: I do the sums, keep the turns and heal you overnight.
    The story is yours, in a group or alone.
    What shall we play?
welcome =
    🎲 Hello! I referee fights and hunts by the rules, and leave the story to you.
    You can play right away. An admin can change the language, time zone and games here.
anonymous = You are writing anonymously, so I cannot tell whose move this is. Press the button to go on as yourself.
anonymous-go-on = Go on
help-everyday = Every day
help-gm = For the GM
help-tail = Every command works with nothing after it: buttons follow. To challenge someone, send the command as a reply to their message.
rules-system = <b>{ $name }</b>: { $about }
rules-common =
    <b>In every game</b> 🏠
    • Nobody is drawn into a fight without agreeing, and the stakes are named first.
    • A move has a deadline. Past it, you take the move that costs nothing and cannot die. Miss two in a row and you are withdrawn.
    • Only you see your sealed choice, and you can change it until everyone has answered.
    • A character is in one scene at a time.

    🏠 marks what we have added to the communities' rules.

go-start = 🎲 Play
go-me = 📋 Character
go-new = ✨ New character
go-turn = ▶️ Whose move
go-rules = 📖 Rules
go-help = ☰ More
go-orders = ⚡ Orders
go-away = 🧳 Be away
go-settings = ⚙️ Settings
go-lang = 🌐 Language
command-start = Main menu
command-help = All commands
command-rules = The rules
command-new = New character
command-me = My character
command-turn = Whose move; bring the card back
command-orders = Orders: answers for when you are not here
command-away = Be away for a few days
command-settings = This chat's settings
command-lang = Language

## Characters

new-which = A character for which game?
new-own = ✨ Make my own
new-draft = <b>{ $name }</b> · { $gender ->
        [f] she
       *[m] he
    }
new-pick = Pick what to play, or change the name first.
new-other-name = 🎲 Another name
new-type = ✏️ Type a name
new-ask-name = What is the character's name? Reply to this message with it, in at most { $most } characters.
gender-switch = { $gender ->
        [f] She → he
       *[m] He → she
    }
buy-title = <b>{ $name } · { $budget }</b> ({ $page } of { $pages })
buy-item = <b>{ $label }</b>: { $hint }
buy-left =
    { $points ->
        [0] All points are spent.
        [one] { $points } point is left.
       *[other] { $points } points are left.
    }
buy-next = Next ›
buy-done = ✅ Done
me-none = You have no characters here yet.
me-pick = Pick whom to play. ▶️ marks those you are playing now.
me-from = From the chat “{ $chat }”
me-dead = 🪦 Dead
me-busy = ▶️ In a scene now
me-unapproved = ⏳ Waiting for the GM's approval: /gm
me-edit = ✏️ Change
me-all = 👥 All mine
me-rename = ✏️ Rename
me-retire = 🗑 Delete
me-retire-ask = <b>{ $name }</b> will be gone for good. Delete?
me-retire-yes = 🗑 Yes, delete

## Turns, orders and absence

turn-nothing = Nobody's move is awaited. Shall we start something?
turn-elsewhere = { $title } · “{ $chat }”
turn-in-private = { $title } · in your private chat with me
turn-more = More ›
turn-yours = you
orders-which = Orders for which game?
orders-about = ⚡ <b>Orders</b> answer routine questions for you, so that nobody waits. They stand until you change them.
orders-secret = <i>The buttons are shared, but only you see what you pick.</i>
orders-quick = ⚡ Quick play
orders-none = Reset
orders-peek = 👁 My orders
away-about =
    🧳 <b>Need to be away?</b>
    You can ask to be waited for: your deadlines in all running scenes are put off.
    Or let them play without you: your orders and the moves that cost nothing take over, and your character cannot die.
away-days =
    { $days ->
        [one] Wait { $days } day
       *[other] { $days } days
    }
away-play-on = Play on without me
away-back = I am back
away-no-scenes = You are in no scene, so nobody is waiting for you.
away-waiting = ⏳ You are waited for until { $until }.
away-playing-on = ▶️ They are playing on without you.

## The night

night-title =
    { $variant ->
        [0] 🌅 <b>The night has passed</b>
        [1] 🌅 <b>Morning has come</b>
       *[2] 🌅 <b>A new day</b>
    }
night-character = <b>{ $name }</b>. { $recovery }
night-more = …and { $count } more.
night-mute = 🔕 Stop these
night-muted = No more morning digests; everyone still recovers. Switch them back on in /settings.

## Settings

settings-about =
    ⚙️ <b>Settings</b>
    Next night: { $night }.
settings-gm-only = The chat's admins and appointed GMs can change them.
settings-zone = 🕰 Time zone: { $zone }
settings-systems = 🎲 Which games
settings-systems-about = Which games does this chat play? The characters of a game that is off are kept.
settings-more = More settings › ({ $screen } of { $screens })
settings-running = <i>Running scenes keep the rules they began with.</i>
setting-on = on
setting-off = off
language-name = English
language-ask = Which language shall I speak?
language-ask-group = Which language shall I speak? A GM's pick changes the chat; a player's, only their own pop-ups and private messages.
language-own = Your pop-ups and private messages are now in English. The GM sets the chat's language.
night-name = 🌙 Night
night-setting-night_hour = Hour of recovery
night-setting-night_hour-about = At this hour of the chat's time the night counts as passed: strength returns and a new day begins.
night-setting-night_hour-value = { $value }:00
night-setting-notify = Morning digest
night-setting-notify-about = A silent message on what came back to whom. There is none when nothing changed.
pace-name = ⏳ Order of play
pace-setting-deadline_hours = Time for a move
pace-setting-deadline_hours-about = A reminder comes shortly before it ends; then the move that costs nothing is taken.
pace-setting-deadline_hours-value = { $value } h
pace-setting-quiet = Quiet hours
pace-setting-quiet-about = In these hours the clock stands still and there are no reminders.
pace-setting-quiet-value =
    { $value ->
        [off] none
       *[other] { $value }
    }
pace-setting-posts_first = Post comes first
pace-setting-posts_first-about = The next player is called only once the mover has posted or pressed “Posted”.
pace-setting-approval = Approve newcomers
pace-setting-approval-about = A new character plays only after the GM approves it.
pace-setting-private_stakes = Real fights in private
pace-setting-private_stakes-about = Otherwise this chat's characters only train in private chats.

zone-ask = 🕰 Which time does this chat keep?
zone-other = ✏️ Another
zone-type = Reply with a city, a zone or an offset, such as Berlin, Asia/Tokyo or +5:30.
zone-offered = UTC Europe/London Europe/Berlin Europe/Moscow America/New_York America/Chicago America/Los_Angeles Asia/Kolkata Asia/Tokyo Australia/Sydney

## Refusals

answer-again = You can reply to this message to try again.
refused-bug = Something broke on my side, sorry. The move did not count, and everything is as it was.
refused-telegram = Telegram did not answer. Try again in a minute.
refused-unknown-command = I do not know that command. They are all in /help.
refused-not-understood = I understand only commands and buttons.
refused-not-your-menu = This menu is another player's. Open your own with /start.
refused-not-your-character = That character is not yours. Yours are in /me.
refused-not-gm = Only a GM can do that: an admin of the chat, or someone they appointed. An anonymous admin begins with /gm.
refused-host-only = That is for { $name } to decide, who made the challenge.
refused-no-orders = Your characters play a game with no orders: you make every move yourself.
refused-no-character = You need a character first: /new.
refused-busy = { $name } is already in a scene. Finish it first: /turn.
refused-dead = { $name } is dead. The GM can revive a character, and /new makes another.
refused-unapproved = { $name } is waiting for approval. The GM gives it in /gm.
refused-system-off = That game is off in this chat. It can be switched on in /settings.
refused-last-system = At least one game must stay on.
refused-training-only = In private, a group's character can only train. Pick another in /me.
refused-name-blank = That name has nothing visible in it.
refused-name-long = That name is too long: its length is { $length }, and the limit is { $most }.
refused-name-taken = The name “{ $name }” is taken here.
refused-new-what = Say what it is first, as in “/new cat Fern”. Or press the button.
refused-old-draft = This menu is out of date. Use the newer one, or begin again with /new.
refused-draft-gone = That character is already made. Begin another with /new.
refused-too-many-characters = A player's limit of characters in one chat is { $most }. Delete one in /me.
refused-table-full = This chat has too many characters: the limit is { $most }.
refused-buy-range = This one goes from { $low } to { $high }.
refused-buy-spent = No points are left. Lower something else first.
refused-buy-left = Spend all the points first. Left: { $points }.
refused-zone = I do not know where “{ $typed }” is. Type a large city nearby, or an offset such as +5.
help-privacy = If I miss a bare command, Telegram's privacy mode has hidden it, which happens after another bot has written here. Buttons always reach me, and so do commands with my name: /start@{ $bot }
anonymous-done = ↪️ That was { $name }.
file-refused = 📎 This chat does not let its members send files, and that holds for me too. An admin can allow it in the group's permissions. Or take the file in private: I keep it for a day.
file-in-private = 📎 Take it in private
file-gone = I keep no file for you. Ask for it again in the group, and press the button that follows.
set-aside-deadline = ⚠️ Sorry: something on my side keeps failing at this scene's deadline, so its clock is stopped. Nothing is lost. Play on, or have the GM end it in /gm.
set-aside-night = ⚠️ Sorry: something on my side kept failing at this night. I will make up its recovery with the next one.
refused-set-aside = Sorry: this stopped me twice, so I have set it aside. It did not count, and everything is as it was.
refused-left-chat = You are no longer in the chat “{ $chat }”, so { $name } stays there until you come back. Send the command again to play with another character.
