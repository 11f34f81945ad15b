command-clan = Your clan at a glance; for GMs, clans and places
go-clan = 🏕 Clan
command-link = Play as one table in several chats
go-link = 🔗 Link chats
go-gm = 🎩 GM's tools
go-undo = ↩️ Undo a move
go-log = 📜 Log
go-forget = 🗑 Forget me
command-gm = The GM's tools: sheets, scenes, the night
command-undo = Take back the last move
command-log = A scene as a file, with every roll
command-forget = Delete all my data
start =
    🎲 I am a <b>game master for role-play</b>: I do the sums, keep the turns and heal you overnight.
    The story is yours, in a group or alone.
    What shall we play?
help-table = 🎲 Dice, logs and rules
help-player = 📋 My character and I
help-gm = 🎩 For the GM
help-next-play = 🎲 <b>You are ready to play.</b> Pick a game in /start, or open /me to see what your character can do now.
help-next-day = 🌅 <b>Take today's duty</b> in /day: it is a minute, and a reason to post. Your sheet is in /me.
help-next-begin = 🎲 <b>Just start playing.</b> Pick a game in /start, and I will offer a ready character. /new makes your own.
help-next-claim = 🙋 <b>First, a character.</b> Find yours in the list with /claim, or make one with /new.
help-next-wait = ⏳ <b>{ $name }</b> is waiting for the GM. I will tell you the answer. Meanwhile, you can read the rules.
help-next-turn = ▶️ <b>{ $name }</b> is in a scene. /turn brings its card back and says whose move it is.
help-tail = All the commands are behind the buttons. To challenge someone, send the command as a reply to their message.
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
command-help = What to do next, and all commands
command-rules = The rules
command-new = New character
command-me = My character
command-turn = Whose move; bring the card back
command-orders = Orders: answers for when you are not here
command-away = Be away for a few days
command-settings = This chat's settings
command-lang = Language
help-privacy = If I miss a bare command, Telegram's privacy mode has hidden it, which happens after another bot has written here. Buttons always reach me, and so do commands with my name: /start@{ $bot }
anonymous-done = ↪️ That was { $name }.
file-gone = I keep no file for you. Ask for it again in the group, and press the button that follows.
go-import = 📥 Import
go-export = 📤 Export
go-claim = 🙋 Claim yours
command-import = Import characters, house rules or a whole table
command-export = Export characters, house rules or the whole table
command-claim = Claim your character from the roster
command-notify = What I tell you in private
go-notify = 🔔 Notices
go-on = ▶️ Go on: { $command }
