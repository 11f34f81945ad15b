## Stats of any system. An `-also` lists other words that a roster may use.

stat-name = Имя
stat-name-also = кличка, имя персонажа, персонаж, имя кота, имя дракона, кот, дракон, боец, зовут, имена
stat-gender = Пол
stat-gender-also = гендер, пола, кот или кошка
stat-gender-f = ж
stat-gender-f-also = жен, женский, она, кошка, самка, девочка
stat-gender-m = м
stat-gender-m-also = муж, мужской, он, кот, самец, мальчик
stat-clan = Племя
stat-clan-also = клан, племени, фракция, название племени
stat-mentor = Наставник
stat-mentor-also = наставница, имя наставника, зовут наставника, учитель
stat-description = Описание
stat-description-also = внешность, опишите, опиши, описание внешности
stat-id = Id
stat-dead = Погиб
stat-nothing-also = нет, нету, никаких, отсутствуют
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
