## What players call a character after /new and /export

cliche-nouns = боец, воин
export-cliche-also = бойцы, боец, бойцов, клише

## The sheet, in rosters and the GM's editor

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
import-rule-builds = { stat-cliche-refused-untrained }
