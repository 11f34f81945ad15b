## What players call a character after /new and /export

dragons-nouns = dragon
export-dragons-also = dragons

## The sheet, in rosters and the GM's editor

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
