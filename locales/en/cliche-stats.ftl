## What players call a character after /new and /export

cliche-nouns = fighter
export-cliche-also = fighters, cliché

## The sheet, in rosters and the GM's editor

stat-cliche-light = Light
stat-cliche-medium = Medium
stat-cliche-heavy = Heavy
stat-cliche-ranged = Ranged
stat-cliche-luck = Luck
stat-cliche-light-also = light style
stat-cliche-medium-also = medium style
stat-cliche-heavy-also = heavy style
stat-cliche-ranged-also = shooting
stat-cliche-agility = Agility
stat-cliche-endurance = Endurance
stat-cliche-strength = Strength
stat-cliche-light_lost = Light: lost
stat-cliche-medium_lost = Medium: lost
stat-cliche-heavy_lost = Heavy: lost
stat-cliche-ranged_lost = Ranged: lost
stat-cliche-luck_lost = Luck: lost
stat-cliche-bonuses = Equipment and statuses
stat-cliche-bonuses-also = equipment, statuses
stat-cliche-medicine = Medicine: { $name }
stat-cliche-cliche = Cliché
stat-cliche-all = Every cliché
stat-cliche-item = Which one
stat-cliche-doses = Doses
stat-cliche-title = What it is called
stat-cliche-title-example = Old shield
stat-cliche-dice = Dice added or taken
stat-cliche-refused-lost = More is lost ({ $lost }) than the full value ({ $full }). Lower the loss first.
stat-cliche-refused-untrained = At least one cliché must be above 0.
act-equip = 🗡 Give equipment
act-status = 🌀 Give a status
act-invent = ✏️ Give your own
act-medicine = 💊 Give medicine
act-take = 🚫 Take an item or status
act-take_medicine = 🚫 Take medicine
import-rule-builds = { stat-cliche-refused-untrained }
