## Stats of any system. An `-also` lists other words that a roster may use.

stat-name = Имя
stat-name-also = кличка, имя персонажа, персонаж, имя кота, имя дракона
stat-gender = Пол
stat-gender-f = ж
stat-gender-f-also = жен, женский, она, кошка, самка, девочка
stat-gender-m = м
stat-gender-m-also = муж, мужской, он, кот, самец, мальчик
stat-dead = Погиб
stat-points = Сколько
stat-flag-yes = да
stat-flag-yes-also = истина, 1, +
stat-flag-no = нет
stat-flag-no-also = ложь, 0

stat-refused-blank = Здесь нужно значение.
stat-refused-number = Нужно целое число от { $low } до { $high }.
stat-refused-long = Слишком длинно: знаков может быть не больше { $most }.
stat-refused-option = Такого варианта нет в правилах этого стола.
stat-refused-many = Можно выбрать не больше { $most }.
stat-refused-unknown = Не знаю, что такое «{ $typed }». Подойдёт: { $options }.

act-wound = 🩸 Ранить
act-heal = 🌿 Подлечить
act-restore = 💚 Вернуть все силы
act-kill = 💀 Объявить гибель
act-revive = ✨ Воскресить

## Cats

stat-cats-rank = Звание
stat-cats-rank-also = ранг, должность
stat-cats-rank-warrior = воитель
stat-cats-rank-warrior-also = воительница, воин
stat-cats-rank-apprentice = ученик
stat-cats-rank-apprentice-also = ученица, оруженосец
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
stat-cats-strength_spent = { cats-ability-strength }: потрачено
stat-cats-strength_lost = { cats-ability-strength }: раны
stat-cats-intelligence_spent = { cats-ability-intelligence }: потрачено
stat-cats-intelligence_lost = { cats-ability-intelligence }: раны
stat-cats-spirit_spent = { cats-ability-spirit }: потрачено
stat-cats-spirit_lost = { cats-ability-spirit }: раны
stat-cats-intelligence-also = интеллект
stat-cats-knacks = Умения
stat-cats-knacks-also = особые умения, приёмы
stat-cats-experience = Опыт
stat-cats-near_death = При смерти
stat-cats-refused-overdrawn = Потраченных очков ({ $spent }) и ран ({ $lost }) вместе больше, чем сама характеристика ({ $score }). Сначала уменьши их.

## Dragons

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

## Cliché

stat-cliche-light = Лёгкий стиль
stat-cliche-medium = Средний стиль
stat-cliche-heavy = Тяжёлый стиль
stat-cliche-ranged = Дальний бой
stat-cliche-luck = Удача
stat-cliche-light-also = лёгкий, лёгкий бой, лёгкое, л
stat-cliche-medium-also = средний, средний бой, среднее, с
stat-cliche-heavy-also = тяжёлый, тяжёлый бой, тяжёлое, т
stat-cliche-ranged-also = дальний, стрельба
stat-cliche-agility = Ловкость
stat-cliche-endurance = Выносливость
stat-cliche-strength = Сила
stat-cliche-light_lost = Лёгкий стиль: потеряно
stat-cliche-medium_lost = Средний стиль: потеряно
stat-cliche-heavy_lost = Тяжёлый стиль: потеряно
stat-cliche-ranged_lost = Дальний бой: потеряно
stat-cliche-luck_lost = Удача: потеряно
stat-cliche-bonuses = Снаряжение и статусы
stat-cliche-bonuses-also = снаряжение, статусы
stat-cliche-medicine = Лекарство: { $name }
stat-cliche-cliche = Клише
stat-cliche-all = Все клише
stat-cliche-item = Что именно
stat-cliche-doses = Сколько доз
stat-cliche-title = Название
stat-cliche-title-example = Дедовский щит
stat-cliche-dice = Прибавка или штраф, в кубиках
stat-cliche-refused-lost = Потеряно ({ $lost }) больше, чем есть всего ({ $full }). Сначала уменьши потери.
stat-cliche-refused-untrained = Хотя бы одно клише должно быть больше нуля.
act-equip = 🗡 Выдать снаряжение
act-status = 🌀 Наложить статус
act-invent = ✏️ Выдать своё
act-medicine = 💊 Выдать лекарство
act-take = 🚫 Снять вещь или статус
act-take_medicine = 🚫 Забрать лекарство
