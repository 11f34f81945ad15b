claim-which =
    🙋 <b>Which one is yours?</b>
    Press a name, and the GM will confirm it. ⏳ marks claims that await an answer.
claim-reserved = ⭐ marks those that were yours before. They need no approval.
claim-which-private = 🙋 <b>Who will you play?</b>
claim-none = There are no unclaimed characters here. The GM can bring in a roster with /import.
claim-request = 🙋 { $player } claims <b>{ $name }</b>. The GM decides.
claim-yes = ✅ Approve
claim-no = Decline
claim-granted = ✅ { $player }, <b>{ $name }</b> is now yours.
claim-dropped = { $player }, the claim is dropped: <b>{ $name }</b> still has no player.
claim-act-granted = { $name }: a player's claim was approved.
claim-act-dropped = { $name }: a player's claim was dropped.
claim-release = 🔓 Release a character
claim-release-which = Which character shall be released from its player?
claim-release-ask = <b>{ $name }</b> will have no player, and anyone may make a claim. Release?
claim-release-yes = 🔓 Release
claim-released = 🔓 <b>{ $name }</b> now has no player.
claim-refused-unknown = No character here has that name.
claim-refused-owned = { $name } already has a player. If that is a mistake, tell the GM.
claim-refused-asked = { $name }: another claim is waiting for the GM.
claim-refused-settled = That claim is already settled.
claims-all = 🙋 All claims ({ $count })
claims-all-ask = 🙋 <b>These players are waiting for their characters:</b>
claims-all-yes = ✅ Approve all { $count }
claims-one-by-one = One by one…
claims-all-done = ✅ <b>These characters have their players now:</b>
