## Words by which a roster is read. Those of both languages count.

# Whom a form asks about.
import-subject-also = character, characters, cat, cats, dragon, fighter, oc
# What a heading can do without.
import-padding-also = what, which, how, who, is, are, does, do, has, have, s, the, a, an, of, in, to, from, your, their, its, please, enter, choose, pick, select, many, much, points, point, pts, score, level, lvl, value, skill, stat, ability, optional, required
import-clan-word-also = clan, tribe
import-clanless-also = loner, loners, rogues, kittypets, outsiders, no clan, outside clans, cats outside clans, cats outside the clans

## Pointing at a column

import-point = 📥 <b>Help me read this file</b>
import-which-game = I know none of these headings. Which game are the characters for?
import-which-column = Which column holds “{ $column }”?
import-which-row = Which row holds “{ $column }”?
import-none-of-them = None of these
import-skip-page = Skip this sheet
import-guessed = <b>Headings taken as:</b> { $names }

## Faults. In a turned roster each character has a column, and `$row` is its letter.

import-at-row-turned = Column { $row }. { $fix }
import-at-cell-turned = Column { $row }, row “{ $column }”. { $fix }
import-at-value-turned = Column { $row }, row “{ $column }”: “{ $typed }”. { $fix }
import-fault-missing-turned = Add the row “{ $column }”.
import-fault-twice-turned = The row “{ $column }” appears more than once. Keep one.
import-fault-namesake-turned = Column { $letter } already has this name. Change one of the two.
import-fault-lone = “{ $typed }” has no numbers. If it is a character, fill in its stats.
import-refused-wide = Characters in columns must fit in the first { $most } columns. Split the list, or give each a row.
import-fix-nameless = Players need a name to know this entry by. Add one: name = "…".
import-fix-namesake = Two characters are called “{ $name }”. Rename one of them.

## What would change

import-change = { $what } { $old } → { $new }
import-changes-of = { $name }: { $changes }
import-change-other = records and counts come from the file
import-change-camp = shared stores and their standings are replaced, pieces { $old } → { $new }
import-piece-added = A house entry is added: { $name }
import-piece-removed = A house entry is removed: { $name }
import-changes-more = …and { $count } more.
import-all-changes = 📄 All the changes
import-all-changes-sent = All that the import would change. Confirm it in the message above.
import-language = Language
import-zone = Time zone
import-games = Games
import-players-stay = ⚠️ These will not go to the players that the file names, who can /claim any that are free: { $names }

## Clans, mentors and descriptions

import-clans = <b>New clans ({ $count }):</b> { $names }
import-clan-founded = A new clan: { $clan }
import-mentored = mentor: { $name }
import-described = New characters with a description: { $count }.
import-as-table = as at the table
import-change-portrait = the portrait comes from the file
import-change-no-portrait = the portrait is removed
import-notes = ⚠️ <b>Please note:</b>
import-note-no-mentor = No character of this game is called “{ $name }”, in the file or at the table, so this mentor is skipped.
import-note-own-mentor = Nobody can be their own mentor, so “{ $name }” is skipped.
import-fault-id-twice = Another character above has this Id. Leave it blank for a new one.
import-note-lacking = { $name }: the file does not define “{ $missing }”, so the sheet comes without it.
import-note-numbered = The name “{ $old }” belongs to another at this table, so this one becomes “{ $new }”.
import-note-private = Clans are for groups, so those in the file are skipped.
import-note-stores-go = The shared stores and their standings pass to the clan “{ $clan }”.
import-note-stores-stay = The present shared stores stay with those who have no clan. Each clan has its own.
import-refused-clans = That would make { $count } clans, and a table holds up to { $most }. Check the spelling of the new ones: { $names }.
