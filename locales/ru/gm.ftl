go-gm = 🎩 Ведущему
go-undo = ↩️ Отмена хода
go-log = 📜 Запись
go-forget = 🗑 Забыть меня
command-gm = Пульт ведущего: листы, сцены, ночь
command-undo = Отменить последний ход
command-log = Запись сцены файлом, со всеми бросками
command-forget = Удалить все мои данные

## The menu

gm-menu =
    🎩 <b>Пульт ведущего</b>
    Персонажей: { $characters }. Сцен идёт: { $scenes }.
gm-menu-open = Всё, что ты здесь сделаешь, объявляется в чате и остаётся в /log.
gm-characters = 📋 Персонажи
gm-scenes = ⚔️ Сцены
gm-night = 🌙 Ночь
gm-deputies = 🎩 Ведущие
gm-newcomers = ⏳ Ждут одобрения: { $count }
gm-fates = ⚖️ Решить судьбу: { $count }
gm-nobody-waits = Твоего решения никто не ждёт.
gm-night-ask =
    🌙 <b>Объявить ночь?</b>
    Персонажи отдохнут, дневные ограничения сбросятся. Кто сейчас в сцене, отдохнёт после неё. Ночь по расписанию всё равно наступит.
gm-night-yes = 🌙 Объявить
gm-night-quiet = Ночь прошла. Ни у кого ничего не восстановилось.
gm-deputies-about =
    🎩 <b>Ведущие</b>
    Админы чата — ведущие всегда. Нажми на имя, чтобы назначить или снять кого-то ещё.
    В списке те, у кого здесь есть персонаж. Чтобы назначить другого, ответь на его сообщение: <code>/gm +</code>.

## Sheets

gm-characters-about = Чей лист открыть?
gm-characters-none = Здесь пока нет персонажей. Создай первого через /new или загрузи список через /import.
gm-sheet-dead = 🪦 Нет в живых
gm-edit = ✏️ Править лист
gm-stats-about = <b>{ $name }</b>: что меняем?
gm-ask-stat =
    <b>{ $name }</b> · { $stat }
    Сейчас: { $value }
gm-ask-act =
    <b>{ $name }</b> · { $act }
    { $stat }?
gm-type = ✏️ Ввести
gm-type-number = Напиши в ответ целое число от { $low } до { $high }.
gm-type-text = Напиши в ответ новое значение.
gm-type-example = Напиши в ответ значение, например «{ $example }».
gm-type-blank = Чтобы очистить, поставь прочерк.

## Scenes

gm-scenes-about = Какую сцену открыть?
gm-scenes-none = Сейчас не идёт ни одна сцена.
gm-scene-private = Сцена идёт в личном чате.
gm-skip = ⏭ Пропуск хода
gm-pause = ⏸ Пауза
gm-resume = ▶️ Продолжить
gm-seats = 👥 Участники
gm-asides = ⚖️ Условия
gm-asides-about = Что меняем?
gm-end = ⏹ Завершить
gm-end-ask =
    Завершить сцену без победителя? Все выйдут из неё в нынешнем состоянии.
    { $scene }
gm-end-yes = ⏹ Да, завершить
gm-seats-about = Выбери участника, чтобы поправить его лист, заменить игрока или вывести из сцены.
gm-seat-sheet = 📋 Лист
gm-seat-player = Игрок: { $player }
gm-seat-tactics = Играет бот
gm-by-hand = 🎭 Играть вручную
gm-to-tactics = 🤖 Вернуть боту
gm-substitute = 🔁 Замена
gm-substitute-about = <b>{ $name }</b>: кто доиграет эту сцену? Владелец персонажа не меняется, а тайный выбор сбрасывается, и его никто не увидит.
gm-remove = 🚪 Вывести

## Newcomers and fates

gm-newcomers-about = Эти персонажи ждут одобрения.
gm-approve = ✅ Одобрить
gm-decline = 🗑 Отклонить и удалить
gm-fate-ask = ⚖️ <b>{ $name }</b> { $gender ->
        [f] получила смертельный удар, пока игрока не было на месте. Что с ней будет?
       *[m] получил смертельный удар, пока игрока не было на месте. Что с ним будет?
    }
gm-fate-lives = 🕊 Выживет
gm-fate-dies = 💀 Погибнет
gm-fate-next = Дальше ›

## Announcements

gm-by = 🎩 Ведёт { $name }
gm-did-night = 🌙 Проходит ночь.
gm-did-appoint = { $player } теперь среди ведущих.
gm-did-dismiss = { $player } больше не среди ведущих.
gm-did-edit = ✏️ <b>{ $name }</b> · { $stat }: { $old } → { $new }
gm-did-act = <b>{ $name }</b> · { $deed }
gm-did-act-wound = 🩸 ранение
gm-did-act-heal = 🌿 лечение
gm-did-act-restore = 💚 полное восстановление
gm-did-act-kill = 💀 гибель
gm-did-act-revive = ✨ воскрешение
gm-did-act-equip = 🗡 новое снаряжение
gm-did-act-status = 🌀 новый статус
gm-did-act-invent = ✏️ получает
gm-did-act-medicine = 💊 получает лекарство
gm-did-act-take = 🚫 теряет
gm-did-act-take_medicine = 🚫 теряет лекарство
gm-did-skip = ⏭ Ход пропущен: { $names }.
gm-did-pause = ⏸ Сцена на паузе, срок не идёт: { $scene }
gm-did-resume = ▶️ Сцена продолжается: { $scene }
gm-did-end = ⏹ Сцена завершена: { $scene }
gm-did-aside = Решение: { $ruling }
gm-did-hand = 🎭 <b>{ $name }</b>: теперь играет { $player }.
gm-did-tactics = 🤖 <b>{ $name }</b>: снова играет бот.
gm-did-remove = 🚪 <b>{ $name }</b> выбывает из сцены.
gm-did-approve = ✅ Персонаж <b>{ $name }</b> одобрен. { $player }, можно играть.
gm-did-decline = 🗑 Персонаж <b>{ $name }</b> отклонён. { $player }, можешь создать другого: /new.
gm-did-spare = 🕊 <b>{ $name }</b> остаётся в живых.
gm-did-kill = 💀 <b>{ $name }</b> погибает от ран.
gm-did-undo = ↩️ Ход отменён: { $scene }

## Undo

undo-which = В какой сцене отменить последний ход? Знаком 🏁 отмечены законченные.
undo-ask =
    ↩️ <b>Отменить этот ход?</b>
    { $scene }
undo-quiet-move = <i>Выбор без бросков и видимых последствий.</i>
undo-reopens = Сцена снова откроется.
undo-effects = Тайный выбор сбросится, а кости будут брошены заново.
undo-yes = ↩️ Отменить ход
undo-other = Другая сцена
story-undone = ↩️ Ведущий отменил последний ход.

## The log

log-which = 📜 Запись какой сцены прислать? Знаком 🏁 отмечены законченные.
log-newer = « Новее
log-older = Старше »
log-acts = 🎩 Решения ведущих
log-caption =
    { $scene }
    Запись сцены со всеми бросками — можно сразу на форум.
log-acts-caption = Всё, что делали ведущие этого чата.
log-journal = 🧾 Журнал для проверки
log-journal-caption = Ходы и броски сцены. Сверить их с правилами можно командой <code>turnkeeper replay</code>.
log-end = Итог:
log-so-far = Сцена ещё идёт:

## Forgetting

forget-ask =
    🗑 <b>Удалить все твои данные?</b>
    Навсегда и во всех чатах исчезнут твои персонажи ({ $count }), приказы, настройки и всё, что сыграно в личном чате. Из идущих сцен ты выйдешь.
    В общих сценах останутся события и имена персонажей, но не то, кто за них играл. Уже отправленные сообщения останутся в чатах.
    Если нужна копия, сначала сделай /export.
forget-yes = 🗑 Да, удалить всё
forget-done = Твои данные удалены. Если вернёшься, начнём с чистого листа.

## Refusals

refused-gm-stale = Это меню устарело: с тех пор кое-что изменилось. Открой /gm заново.
refused-gm-same = Так уже и есть.
refused-not-admin = Назначать ведущих могут только админы чата.
refused-appoint-whom = Отправь «/gm +» в ответ на сообщение того, кого хочешь назначить.
refused-undo-no-scene = Здесь ещё не играли, отменять нечего.
refused-undo-nothing = Дальше эту сцену отмотать нельзя.
refused-undo-moved = С тех пор в сцене сделан другой ход. Отправь /undo ещё раз.
refused-undo-touched = Отменять поздно: персонаж { $name } с тех пор изменился или вступил в другую сцену. Поправь лист через /gm.
refused-undo-gone = Отменять поздно: один из персонажей этой сцены удалён.
refused-undo-camp = Отменять поздно: общие запасы с тех пор изменились. Поправь лист через /gm.
refused-log-empty = Здесь ещё не играли.
refused-journal-running = Журнал можно получить, когда сцена закончится.
gm-cannot-write =
    🔇 <b>Я не могу писать в чат «{ $chat }»</b>
    Участникам запрещены сообщения, или тема закрыта. Я остановил там время, так что ход никто не пропустит.
    Разреши сообщения, открой тему или сделай меня админом. Я пробую снова каждые десять минут и сразу после /turn.
gm-an-admin = анонимный админ
refused-anonymous-gm = Telegram скрывает от меня анонимных админов. Чтобы стать ведущим, анонимно отправь в чат: /gm +{ $player }
refused-log-long = Эта сцена слишком длинная для файла. Предел ходов: { $most }.
