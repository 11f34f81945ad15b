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
clan-view-past = 🪦 The dead and the archive
clan-past-about = These have died or are in the archive, and are not counted. Press a name to see the sheet.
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
clan-move = 🏕 Move to a clan
clan-move-which = Where does <b>{ $name }</b> go?
refused-clan-gone = That clan is no longer at this table.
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
