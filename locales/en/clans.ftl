## Clans

command-clan = Your clan at a glance; for GMs, clans and places
go-clan = 🏕 Clan
clan-title = 🏕 <b>{ $clan }</b>
clan-none = No clan
clan-all = 🏕 <b>Clans</b> <i>(a house rule)</i>
clan-others = All clans
clan-size =
    { $count ->
        [one] 👥 { $count } character
       *[other] 👥 { $count } characters
    }
clan-busy = ▶️ In a scene ({ $count }): { $names }
clan-all-well = 💚 Nobody is hurt.
clan-hurt =
    🩸 { $name } · { $until ->
        [scene] in a scene
        [long] needs a healer
       *[other] well by { $until }
    }
clan-view-members = 👥 Everyone
clan-view-hurt = 🩸 The hurt
clan-view-week = 📅 This week
clan-view-players = 🎩 Players
clan-members-about = Press a name to see the sheet.
clan-week = 📅 This week: 🐾 brought, 🍖 ate.
clan-week-empty = Nobody has brought or eaten anything this week.
clan-unplayed = <b>{ $name }</b> · no player
clan-player-gone = <b>{ $name }</b> · its player is not in the chat
clan-played =
    <b>{ $name }</b> · { $player } · { $days ->
        [never] not seen yet
        [0] today
        [1] yesterday
       *[other] { $days } d ago
    }
cats-clan-pile = 🍖 The pile: { $prey }
cats-clan-pile-empty = 🍖 The pile is empty.
cats-clan-ledger = <b>{ $name }</b> · 🐾 { $brought } · 🍖 { $ate }
cats-refused-other-pile = This is not the pile of { $name }'s clan. /pile shows your own.

## The GM's tools

clan-new = ➕ New clan
clan-manage = ⚙️ Manage
clan-ask-name = What is the clan called? At most { $most } characters.
clan-camp =
    { $camp ->
        [here] 📍 Its camp is here.
        [elsewhere] 📍 Its camp is in another place.
       *[none] 📍 It has no camp yet, so its digest goes to the home chat.
    }
clan-take-all = Take in all with no clan ({ $count })
clan-pick = Take in some…
clan-pick-about =
    { $count ->
        [0] Everyone has a clan. To move someone, open their sheet under “Everyone”.
       *[other] Press a name to take that character into <b>{ $clan }</b>.
    }
clan-disband = 🗑 Disband
clan-disband-ask = Disband <b>{ $clan }</b>? Its characters stay, with no clan. Its pile and standings join those of the clanless.
clan-join-which = 🏕 <b>{ $name }</b> needs a clan. Which one?
clan-joined = 🏕 <b>{ $name }</b> joins <b>{ $clan }</b>.
refused-clan-unknown = No clan here goes by that name.
clan-move = 🏕 Move to a clan
clan-move-which = Where does <b>{ $name }</b> go?
gm-did-found = 🏕 A new clan: <b>{ $clan }</b>.
gm-did-disband = The clan <b>{ $clan }</b> is no more.
gm-did-move =
    { $clan ->
        [none] 🏕 <b>{ $name }</b> now has no clan.
       *[other] 🏕 <b>{ $name }</b> joins <b>{ $clan }</b>.
    }
refused-too-many-clans = A table can have at most { $most } clans.
refused-clan-name-taken = There is a clan called { $name } already.
refused-clan-gone = That clan is no longer at this table.
refused-groups-only = That is for groups. Send it in your group's chat.

## Places

place-this = 📍 This place
place-ask = 📍 What is this chat or topic? A camp gets its clan's digest. On a hunting ground, every hunt takes that trail.
place-camp-of = 🏕 { $clan }
place-camp-here = 📍 Make this its camp
place-closed = 🚫 Closed to play
place-ordinary = Nothing special
place-whose-camp = 📍 Whose camp is this chat?
place-marked =
    { $sort ->
        [camp] 🏕 This is now the camp of <b>{ $name }</b>. Its digest comes here.
        [closed] 🚫 No scene can begin here now.
        [plain] 📍 This place is nothing special now.
       *[ground] 📍 This is now a hunting ground: <b>{ $name }</b>.
    }
place-camp-struck = 📍 This is no longer the camp of <b>{ $clan }</b>.
refused-place-closed = The GM has closed this place to play. Try another topic.
refused-too-many-marks = At most { $most } topics of a chat can be marked.

## Linking chats

command-link = Play as one table in several chats
go-link = 🔗 Link chats
link-about = 🔗 <b>One table, several chats</b> <i>(a house rule)</i>{ "\u000A" }Linked chats share characters, rules and GMs, and their clans can fight each other. A table has at most { $most } chats.
link-home = 🏠 { $chat }
link-unreached = { $chat } · ⚠️ the bot is not in it
link-lost = ⚠️ I have been removed from “{ $chat }”. Its clans' news goes to the table's home chat until I am added again, or a GM unlinks it in /link.
link-lost-home = ⚠️ I have been removed from “{ $chat }”, this table's home chat. Play goes on in the linked chats, and its GMs are still GMs there. Add me again, or unlink them in /link.
link-new-code = Invite a chat to this table
link-type-code = Join another table by its code
link-code =
    Add me to the other chat, and have its admin send this there:

    <code>/link { $code }</code>

    The code lasts a day, and works for one chat. It links nothing until a GM from here agrees.
link-ask-code = What is the code? A GM of the other table gets it with /link.
link-request = 🔗 The chat “{ $chat }” asks to join this table. { $name } sent the code there.
link-look = Try again
link-asked = 🔗 I have asked that table's GMs. Their answer will come here.
link-preview = 🔗 <b>“{ $guest }” joins the table of “{ $home }”</b>
link-arriving =
    { $count ->
        [one] { $count } character arrives
       *[other] { $count } characters arrive
    }, { $many ->
        [1] as the clan
       *[other] in the clans
    } <b>{ $clans }</b>.
link-stock = Its common pile ({ $count }) goes to <b>{ $clan }</b>.
link-stock-common = Its common pile ({ $count }) joins the table's.
link-house = Its house rules come along: { $names }.
link-house-clash = The table has its own version of these, which holds while the chats are linked: { $names }.
link-doubles = Both chats have these, and each becomes one: { $names }. The table's sheet is kept, unless only the joining chat's has a player.
link-renamed = These names are taken, and change:
link-differences = The joining chat's rules change:
link-difference = ▫️ { $setting }: { $old } → { $new }
link-replaced =
    ▫️ { $setting }{ $known ->
        [0] { "" }
       *[1] { " " }({ $system })
    }: as at the table
link-other =
    { $what ->
        [language] Language
        [zone] Time zone
        [gms] Appointed GMs
        [systems_off] Games that are on
       *[house] House rules
    }
link-effects = The table's GMs become GMs in both chats. The joining chat's admins can unlink it at any time, and take back its clans and house rules.
link-agree = ✅ Agree
link-do = ✅ Link
link-decline = No
link-agreed = 🔗 Agreed. The last word is with “{ $chat }”.
link-declined = The chats stay apart.
link-changed = Something has changed. Look again.
gm-did-link = 🔗 The chat “{ $name }” has joined the table.
gm-did-unlink = The chat “{ $name }” has left the table, and now has its own.
unlink-chat = Unlink “{ $chat }”
unlink-preview = <b>“{ $chat }” leaves the table</b>, and gets one of its own with the same settings and the house rules that it brought.
unlink-leaving = It takes <b>{ $clans }</b> with it, with the pile and all characters: { $count }.
unlink-clanless = These have no clan, and go with it, with what they have caught: { $names }.
unlink-staying = These began there, and stay at the table with their clans: { $names }.
unlink-nobody = No clan has its camp there, so all characters stay.
unlink-do = Unlink
refused-link-code = That code is wrong, used or more than a day old. Ask for a new one.
refused-link-gone = That link is no longer open. Begin again with /link.
refused-link-house-full = Together the two chats have more house rules than one table can hold. Drop some with /export and /import first.
refused-link-two-players = { $name } is in both chats, with a different player in each. A GM must free one of the two in /claim first.
refused-link-already = This chat is at that table already. Send the code in the other chat.
refused-link-has-chats = Only a group that is linked to no other chat can join a table.
refused-link-too-many-owned = Somebody would have more than { $most } characters at the joined table. They must delete some first.
refused-too-many-chats = A table can have at most { $most } chats.
refused-link-waits = This must wait for running scenes to end: { $count }. /turn lists them. Press again once they have.

## Inviting a chat to a scene

invite-chat = 📨 Invite a chat
invite-which = Who is invited? Their chat gets this card, and can join in.
invite-done = 📨 Invited: { $name }
refused-invite-not-host = Only { $name }'s player or a GM can invite a chat.
refused-invite-nobody = There is no chat left to invite.
