log-which = 📜 Запись какой сцены прислать? Знаком 🏁 отмечены законченные.
log-newer = « Новее
log-older = Старше »
log-acts = 🎩 Решения ведущих
log-rolls-caption = Свободные броски этого чата за месяц — не больше { $most } последних.
log-rolls = 🎲 Броски
log-caption =
    { $scene }
    Запись сцены со всеми бросками — можно сразу на форум.
log-acts-caption = Всё, что делали ведущие этого чата.
log-journal = 🧾 Журнал для проверки
log-journal-caption = Ходы и броски сцены. Сверить их с правилами можно командой <code>turnkeeper replay</code>.
log-end = Итог:
log-so-far = Сцена ещё идёт:
refused-log-empty = Здесь ещё не играли.
refused-journal-running = Журнал можно получить, когда сцена закончится.
refused-log-long = Эта сцена слишком длинная для файла. Предел ходов: { $most }.
