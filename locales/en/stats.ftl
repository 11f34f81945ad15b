## Stats of any system. An `-also` lists other words that a roster may use.

stat-name = Name
stat-name-also = character, character name, cat name, dragon name
stat-gender = Gender
stat-gender-f = f
stat-gender-f-also = female, she, she-cat
stat-gender-m = m
stat-gender-m-also = male, he, tom
stat-dead = Dead
stat-points = How much
stat-flag-yes = yes
stat-flag-yes-also = true, y
stat-flag-no = no
stat-flag-no-also = false, n

stat-refused-blank = A value is needed here.
stat-refused-number = It must be a whole number from { $low } to { $high }.
stat-refused-long = Too long: the most is { $most } characters.
stat-refused-option = This table's rules have no such option.
stat-refused-many = Choose no more than { $most }.
stat-refused-unknown = I don't know “{ $typed }”. Use one of: { $options }.

act-wound = 🩸 Wound
act-heal = 🌿 Heal
act-restore = 💚 Restore fully
act-kill = 💀 Declare dead
act-revive = ✨ Revive

## Cats

stat-cats-rank = Rank
stat-cats-rank-also = role
stat-cats-rank-warrior = warrior
stat-cats-rank-warrior-also = warriors
stat-cats-rank-apprentice = apprentice
stat-cats-rank-apprentice-also = apprentices
stat-cats-strength = { cats-ability-strength }
stat-cats-intelligence = { cats-ability-intelligence }
stat-cats-spirit = { cats-ability-spirit }
stat-cats-bite = { cats-skill-bite }
stat-cats-wrestle = { cats-skill-wrestle }
stat-cats-see = { cats-skill-see }
stat-cats-smell = { cats-skill-smell }
stat-cats-pounce = { cats-skill-pounce }
stat-cats-swat = { cats-skill-swat }
stat-cats-ponder = { cats-skill-ponder }
stat-cats-listen = { cats-skill-listen }
stat-cats-sneak = { cats-skill-sneak }
stat-cats-jump = { cats-skill-jump }
stat-cats-strength_spent = { cats-ability-strength }: spent
stat-cats-strength_lost = { cats-ability-strength }: wounds
stat-cats-intelligence_spent = { cats-ability-intelligence }: spent
stat-cats-intelligence_lost = { cats-ability-intelligence }: wounds
stat-cats-spirit_spent = { cats-ability-spirit }: spent
stat-cats-spirit_lost = { cats-ability-spirit }: wounds
stat-cats-intelligence-also = int
stat-cats-knacks = Knacks
stat-cats-knacks-also = knack
stat-cats-experience = Experience
stat-cats-near_death = Near death
stat-cats-refused-overdrawn = Spent points ({ $spent }) and wounds ({ $lost }) add up to more than the score ({ $score }). Lower them first.

## Dragons

stat-dragons-breed = Breed
stat-dragons-full_health = Health
stat-dragons-full_health-also = full health, hp
stat-dragons-armour = Armour
stat-dragons-armour-also = armor
stat-dragons-speed = Speed
stat-dragons-flies = Flies
stat-dragons-dodge = Dodge
stat-dragons-dodge-also = dodge dice
stat-dragons-bite_hit = Bite: attack
stat-dragons-bite_damage = Bite: damage
stat-dragons-breath_hit = Breath: attack
stat-dragons-breath_damage = Breath: damage
stat-dragons-bite_hit-also = bite hit
stat-dragons-bite_damage-also = bite dmg
stat-dragons-breath_hit-also = breath hit
stat-dragons-breath_damage-also = breath dmg
stat-dragons-wounds = Wounds
stat-dragons-dodge-example = 2d100
stat-dragons-bite_hit-example = 1d100
stat-dragons-bite_damage-example = 8d10
stat-dragons-breath_hit-example = 3d100
stat-dragons-breath_damage-example = 10d10
stat-dragons-refused-dice = Write dice, such as 2d100: from 1 to { $count } of them, with 2 to { $sides } sides.
stat-dragons-refused-wounds = The wounds ({ $wounds }) are more than the full health ({ $full }). Lower them first.

## Cliché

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
