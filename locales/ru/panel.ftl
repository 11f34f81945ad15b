## Panels

panel-draft = Твой выбор: <b>{ $choice }</b>
panel-sealed = ✅ { $by_hand ->
        [0] Ответ по твоим приказам
       *[1] Твой ответ
    }: <b>{ $choice }</b>
panel-change = Изменить ответ
panel-other = Другое…
pad-suggested = ⭐ Ход по совету
panel-choose = Твой ход.
panel-from = 💬 { $chat }
panel-until = ⏳ До { $deadline }
panel-waiting = ⏳ Ждём: { $names }
panel-away = 🧳 Играют без тебя, пока ты не выберешь ход.
panel-post = ✍️ Напиши пост ответом на карточку в группе или нажми на ней «Пост готов».
post-unseen = ✍️ В чате твоё сообщение не видно: ответ на скрытое сообщение тоже скрыт. Если это пост, отправь его ещё раз ответом на карточку сцены.
panel-over = Сцена окончена.
panel-out = Ты больше не в этой сцене.
panel-refresh = 🔄 Обновить
panel-to-scene = 💬 Открыть сцену
panel-stale = Игра ушла вперёд. Вот что сейчас.
panel-opened-unknown = Ничего не появилось? Нажми ещё раз.
panel-opened-private = Твой ход ждёт в личном чате со мной.
panel-opened-keypad = Теперь кнопки есть и на карточке. Или нажми там «Играть в личке» — и получишь свои.
panel-refused = Telegram не показал твою панель, поэтому кнопки — на карточке. Или нажми там «Играть в личке».
yield-ask = 🏳 <b>Сдаться?</b> { $name } выйдет из этого боя и вернуться уже не сможет.
yield-yes = 🏳 Да, сдаться
yield-no = Нет, биться дальше
yield-press-again = Сдаться? { $name } выйдет из этого боя и вернуться уже не сможет. Если решено, нажми «Сдаться» ещё раз.
pad-hint = Собери ответ кнопками и нажми «Готово».
card-my-move = ▶️ Мой ход
card-more = ⚙️ Ещё…
card-in-private = 🔔 Играть в личке
card-asked = ▶️ Отвечают втайне: { $names }
card-asked-until = ▶️ Отвечают втайне: { $names } · до { $deadline }
card-wanted = 🙏 Могут помочь: { $names }
orders-saved = Сохранено.
orders-to-scene = Назад к сцене
show-to-all = 📣 Показать всем

## Notices

notice-move = 🔔 <b>Твой ход</b> · { $chat }
notice-reminder = ⏰ <b>Время на твой ход истекает</b> · { $chat }
notice-wanted = 🙏 <b>Нужна твоя помощь</b> · { $chat }
notice-help = Помочь: { $name }
notice-morning = 🌅 <b>Утро</b> · { $chat }
notice-left = Ещё не всё зажило: { $condition }
notice-healed = Лечить больше нечего.
refused-call-closed = Этот зов уже закрыт.
command-notify = О чём писать тебе в личку
go-notify = 🔔 Уведомления
notify-about = <b>Уведомления</b>{ "\u000A" }Я могу писать тебе в личку о твоих персонажах из групп, а ходить можно прямо из сообщения.
notify-in-private = Они настраиваются в личном чате со мной.
notify-open = 🔔 Открыть личный чат
notify-otherwise = Если вызов выключен, я упомяну тебя в группе.
notify-move = Мой ход
notify-reminder = Напоминание
notify-wanted = Нужен целитель
notify-morning = Утреннее восстановление
notify-quiet = 🌙 Без звука: { $hours }
notify-quiet-about = В твои тихие часы уведомления приходят без звука. Сроки ходов зависят от настроек группы.
night-digest-here = 📍 Присылать сводку в эту тему
night-digest-moved = Сводка будет приходить в эту тему.
pace-setting-shared_buttons = Общие кнопки
pace-setting-shared_buttons-about = Кнопки всех игроков всегда на карточке — вместо «Мой ход» и личных панелей.
