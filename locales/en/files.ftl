## Files that cannot be read

import-refused-size = The file is too large: the limit is { $most } MB.
import-refused-unpacked = Unpacked, this workbook is over { $most } MB. Copy the roster to a new one, or save it as CSV.
import-refused-packed = Unpacked, this file is over { $most } MB. Export the table again.
import-refused-rows = Too many rows: the limit is { $most }. In a workbook, empty ones count too.
import-refused-pages = Too many sheets: the limit is { $most }.
import-refused-crowd = Too many characters: a table holds up to { $most }.
import-refused-xls = This workbook is in the old format, or has a password. Save it without one as .xlsx or .csv.
import-refused-format = The file is damaged, or I don't know its format. I read .csv, .xlsx, .toml and .json.
import-refused-empty = This file is empty.
import-refused-quotes = Row { $row }: a quotation mark is unclosed or out of place. Remove it, or put its pair at the end of the cell.
import-refused-header = I can't find the header row: it needs “Name” and the names of the stats. /export gives a template.
import-refused-nobody = The file has only its header. Add the characters below it, one to a row.
import-refused-toml = Line { $row }: I can't read it. Check the brackets and the straight quotes around text, and that no section or field is repeated.
import-refused-system = I can't tell which game this file is for. Begin it with the line system = "…", naming one of: { $systems }.
import-refused-key = Line { $row }: the key has more than { $most } parts joined by dots. Write it as the entries from /export do.
import-refused-nested = The brackets in this file are nested too deeply. Write the entries as those from /export do.
import-refused-digits = A number in this file has thousands of digits. Shorten it.

## Reading a file

import-refused-slow = Reading this file takes too long: the limit is { $most } seconds. Copy only what is needed to a new file.
import-refused-memory = Reading this file takes too much memory: the limit is { $most } MB. Copy only what is needed to a new file.
import-refused-bulky = The sheets would come to more than { $most } MB. Import fewer characters at a time.
import-refused-reading = I'm still reading your last file. Wait for the answer.
import-refused-queue = Too many files are waiting to be read. Try again in a minute.
import-refused-restless = The table kept changing while I read the file. The file is fine: send it again when play is quieter.
import-refused-not-served = The file is not at fault: this bot's own Bot API server does not hand out files. Ask the bot's owner to start that server with --local and let the bot read its folder.
import-refused-not-shared = The file is not at fault: this bot's own Bot API server saved it where the bot cannot read it. Ask the bot's owner to let the bot read that server's folder, at the same path.

## Faults within a file

import-total-also = total, totals, sum
import-faults = ⚠️ <b>Nothing was imported.</b> Mend the file and send it in reply to this message.
import-faults-more = …and { $count } more.
import-at-row = Row { $row }. { $fix }
import-at-cell = Row { $row }, column “{ $column }”. { $fix }
import-at-value = Row { $row }, column “{ $column }”: “{ $typed }”. { $fix }
import-at-page = Sheet “{ $page }”. { $fault }
import-at-key = { $place }. { $fix }
import-fault-missing = Add the column “{ $column }”.
import-fault-twice = The column “{ $column }” appears more than once. Keep one.
import-fault-extra = “{ $typed }” has no column. If a cell holds a comma or a semicolon, put that cell in quotes.
import-fault-long-cell = The cell holds more than { $most } characters. Shorten it.
import-fault-namesake = Row { $row } already has this name. Change one of the two.
import-fault-garbled = The letters were lost in saving. Save the original as .xlsx or “CSV UTF-8”.
import-fault-dangling = “{ $missing }” is not defined anywhere. Define it, or take it out.
import-fault-in-use = { $name } has “{ $missing }”, which the file lacks. Put it back in the file, or take it off the sheet first.
import-fix-missing = This field is required: add it.
import-fix-extra = There is no such field. Check the spelling.
import-fix-option = Use one of: { $limit }.
import-fix-low = It must be at least { $limit }.
import-fix-high = It must be at most { $limit }.
import-fix-many = Too many entries: the limit is { $limit }, counting built-in ones.
import-fix-entries = Too many entries: the limit is { $limit }.
import-fix-long = Too long: the limit is { $limit } characters.
import-fix-pattern = Write it like its neighbours. A key takes only small Latin letters, digits and “_”.
import-fix-number = It must be a whole number.
import-fix-date = The year must be from { $low } to { $high }.
import-fix-name = Take stray spaces, line breaks and invisible characters out of the name.
import-fix-type = This is the wrong kind of value. Write it as the built-in entries from /export do.
import-fix-rule = These values don't fit together, or are out of bounds. Compare them with those from /export.
# What a model's own check means, by the field or section that it guards.
import-rule-find = A difficulty is [lowest, highest], from 0 to 40 and at most 5 apart.
import-rule-approach = { import-rule-find }
import-rule-catch = { import-rule-find }
import-rule-kill = { import-rule-find }
import-rule-dodge = Dice are written like "2d100".
import-rule-hit = { import-rule-dodge }
import-rule-damage = { import-rule-dodge }
import-rule-ranks = The warrior and the apprentice must have points, as in /export. Any other rank has none, and names one of the two: budget = "warrior".
import-rule-own-budget = That many points cannot be spent. Lower them, or raise the highest values.
import-rule-plans = { import-rule-own-budget }
import-rule-opponents = { import-rule-builds }
import-rule-encounters = Hidden packs are numbered from 1, and each must be in the list of packs.

## Inside exported files

export-separator = ,
export-house-head =
    This table's game content. Change entries or add your own like them, then bring it in with /import.
    Give your own entry a name: name = "Mole".
    The file replaces all earlier house entries. Built-in ones that it leaves out stay as they are.
