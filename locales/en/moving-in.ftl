go-import = 📥 Import
go-export = 📤 Export
go-claim = 🙋 Claim yours
command-import = Import characters, house rules or a whole table
command-export = Export characters, house rules or the whole table
command-claim = Claim your character from the roster

## Export

export-about =
    📤 <b>What shall I export?</b>
    A <b>roster</b> opens in any spreadsheet. With no characters yet, it is an empty template.
    The <b>rules</b> hold knacks, prey, opponents and breeds, and you can add your own.
    The <b>whole table</b> is a copy for another chat or server.
export-roster = { $game }: roster
export-house = { $game }: rules
export-table = 📦 Whole table
export-house-also = rules, house, content, toml
export-table-also = whole, table, all, json
export-roster-sent =
    { $count ->
        [0] { $game }: an empty template. Add characters, one to a row, and bring it in with /import. You may delete columns you don't need.
       *[other] { $game }, characters: { $count }. You can edit the file and bring it in with /import.
    }
export-house-sent = { $game }: this table's rules. Open the file in a text editor, add your own, and bring it in with /import.
export-table-sent = 📦 The whole table: settings, house rules, characters and any clans. It holds no orders or running scenes. To restore it, bring it in with /import.
export-table-in-private =
    { $sent ->
        [1] 📦 I have sent you the whole table in private.
       *[0] 📦 The whole table goes to you alone. Open our private chat to get it.
    }
export-refused-not-gm = Only a GM can export the whole table. Anyone can have a roster or the rules.
export-refused-what = I don't know what that is. Try “/export cats”, or press the button.

## Import

import-about =
    📥 <b>Import a file</b>
    Reply to this message with a roster (.xlsx or .csv), house rules (.toml) or a whole table (.json), up to { $most } MB.
    I will show what would change first.
import-send = 📎 Send a file
import-templates = 📤 Templates
import-ask = Reply to this message with the file.
import-preview = 📥 <b>Is this right?</b>
import-whole = 📦 A whole table. Settings, house rules and shared stores come from the file. Characters that it lacks stay.
import-new = <b>New ({ $count }):</b> { $names }
import-changed = <b>Changes ({ $count }):</b>
import-same = Unchanged: { $count }.
import-ignored = ⚠️ Not recognised, so skipped: { $names }
import-and-more = { $names } and { $count } more
import-house = <b>House entries:</b> { $names }
import-house-none = No house entries: only the built-in ones apply.
import-house-gone = <b>Removed:</b> { $names }
import-yes = ✅ Confirm
import-no = Cancel
import-moved = Something has changed at the table. Check the list again.
import-done = ✅ <b>Imported</b> by { $gm }
import-act = 📥 A file was imported.
import-claim = Players can now claim their characters.
import-reserved = Each player takes their own back with one press in /claim, with no approval.
import-clan = /clan shows the clans. To make a chat or topic a clan's camp, send /clan there and press “This place”.
import-refused-no-file = That message has no file. Attach it as a document.
import-refused-old = That file was already imported, cancelled or replaced by another.
import-refused-json = The file is damaged at line { $row }. Export the table again.
import-refused-not-a-table = This is not a copy of a table. “Whole table” in /export gives one.
import-refused-version = The file is version { $version }, and I read versions up to { $known }. Ask the bot's owner to update it.
import-fix-edited = The bot could not have written this value. Export the table again.
import-fault-other-game = A character of another game is already called “{ $name }”. Change one of the two names.
import-fault-busy = { $name } is in a scene, so the sheet cannot be replaced. Wait for its end, or take the character out of the file.

## Claims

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
