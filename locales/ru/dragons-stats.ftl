## What players call a character after /new and /export

dragons-nouns = дракон, драконица
export-dragons-also = драконы, дракон, драконов

## The sheet, in rosters and the GM's editor

stat-dragons-breed = Порода
stat-dragons-full_health = Здоровье
stat-dragons-full_health-also = полное здоровье, хп, жизни
stat-dragons-armour = Броня
stat-dragons-armour-also = защита
stat-dragons-speed = Скорость
stat-dragons-flies = Летает
stat-dragons-dodge = Уворот
stat-dragons-dodge-also = уклонение
stat-dragons-bite_hit = Укус: атака
stat-dragons-bite_damage = Укус: урон
stat-dragons-breath_hit = Дыхание: атака
stat-dragons-breath_damage = Дыхание: урон
stat-dragons-bite_hit-also = атака укусом
stat-dragons-bite_damage-also = урон укуса, урон укусом
stat-dragons-breath_hit-also = атака дыханием
stat-dragons-breath_damage-also = урон дыхания, урон дыханием
stat-dragons-wounds = Раны
stat-dragons-dodge-example = 2к100
stat-dragons-bite_hit-example = 1к100
stat-dragons-bite_damage-example = 8к10
stat-dragons-breath_hit-example = 3к100
stat-dragons-breath_damage-example = 10к10
stat-dragons-refused-dice = Нужны кубики, например 2к100: от 1 до { $count } штук, граней от 2 до { $sides }.
stat-dragons-refused-wounds = Ран ({ $wounds }) больше, чем всего здоровья ({ $full }). Сначала уменьши их.
