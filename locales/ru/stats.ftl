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
