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
