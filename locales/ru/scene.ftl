## The lobby

lobby-ask-terms = На каких условиях?
lobby-ask-opponent = Выбери противника.
lobby-ask-start = Можно начинать или добавить ещё противников.
lobby-ask-join = Кто примет вызов? Можно позвать и противника, за которого сыграет бот.
lobby-ask-ready = Можно начинать. Опоздавшие вступят по ходу боя.
lobby-ask-ready-closed = Можно начинать. После начала вступить уже не получится.
lobby-ask-accept = Кто примет вызов?
lobby-side = ▪️ { $names }
lobby-ambush = 🌿 { $name } нападает внезапно и ходит { $gender ->
        [f] первой
       *[m] первым
    }.
lobby-invited = ✉️ Ждём ответа: { $name }
lobby-expired = На вызов никто не ответил.
lobby-cancelled = Боя не будет.
lobby-risks =
    Без ран и потерь: { $harmless }. В остальных { $death ->
        [1] можно погибнуть.
       *[0] раны останутся.
    }
lobby-start = ▶️ Начать
lobby-cancel = Отменить
lobby-step-out = Я не участвую
lobby-add = + { $name } (враг)
lobby-dismiss = − Убрать противника
lobby-ambush-by = 🌿 Внезапно: { $name }
lobby-ambush-off = Без внезапности
join-alone = ⚔️ Принять вызов
join-with = 🤝 Союзник: { $name }
join-party = 🤝 Присоединиться
join-ask = Условия подходят? Тогда выбери, как вступить.
join-done =
    { $count ->
        [0] { $name } в деле.
       *[other] { $name } в деле. Союзники: { $allies }.
    }

## The card

card-awaited = ▶️ Ход: { $names }
card-awaited-until = ▶️ Ход: { $names } · до { $deadline }
card-open-until = ⏳ Ждём до { $deadline }
card-posting = ✍️ Сначала пост: { $name } отвечает на эту карточку или нажимает «Пост готов».
card-posted = ✍️ Пост готов
card-paused = ⏸ Ведущий поставил сцену на паузу.
card-runs-on = ⏩ Сцена идёт своим ходом…
card-sheet = 📋 Мой лист
card-orders = ⚡ Приказы
card-join = ➕ Вступить
card-also-awaited = ▶️ Также ждём: { $names }
card-reminder = ⏰ { $names }, ход за { $count ->
        [1] тобой
       *[other] вами
    }. Время выйдет { $deadline }.
card-show = Показать карточку
pad-as = 🎭 { $name }
pad-peek = 👁 Выбор
pad-clear = Сброс
pad-seal = ✅ Готово
pad-draft = ✏️ { $choice }
pad-sealed = ✅ { $choice }
pad-nothing-yet = Выбор ещё не сделан.
pad-playing-as = Ты играешь за персонажа { $name }.

## The story

story-missed = ⌛ { $name } не { $gender ->
        [f] успела
       *[m] успел
    } ответить: выбран ход без затрат.
story-skipped = ⏭ Ведущий пропускает ход: { $name }.
story-joined = ➕ { $name } присоединяется.
story-left =
    { $reason ->
        [missed] ⌛ { $name } пропускает второй срок подряд и выбывает.
        [gone] 🚪 { $name } выбывает: игрок больше не участвует.
       *[removed] 🚪 { $name } выбывает по решению ведущего.
    }
story-edited = ✏️ Ведущий исправил лист: { $name }.
story-halted =
    { $reason ->
        [idle] 🌙 Наступила ночь, и сцена закончилась сама.
        [abandoned] ⌛ Все пропустили второй срок подряд. Победителя нет.
       *[gm] ⏹ Ведущий завершил сцену.
    }
story-cut = <i>Начало — в журнале: /log</i>

## Refusals

refused-old-button = Эта кнопка устарела. Свежую карточку покажет /turn.
refused-not-offered = Сейчас так нельзя. Выбери другое действие на карточке.
refused-scene-over = Эта сцена уже закончилась.
refused-not-your-turn = Сейчас не твой ход. Ждём: { $names }.
refused-not-your-scene = Это чужая сцена. Начни свою: /start.
refused-join-first = Ты пока не участвуешь. Сначала присоединись.
refused-terms-changed = Условия изменились. Посмотри на карточку и, если они подходят, нажми ещё раз.
refused-pick-seat = Ты играешь за нескольких. Нажми 🎭 и выбери, чей это ответ.
refused-cannot-join = К этой сцене сейчас нельзя присоединиться.
refused-scene-full = Мест нет: участников может быть не больше { $most }.
refused-in-and-ready = Ты уже участвуешь. Когда все соберутся, нажми «Начать».
refused-already-in = Ты уже участвуешь в этой сцене.
refused-already-out = Этот персонаж уже выбыл.
refused-paused = Сцена на паузе. Продолжить её может ведущий: /gm.
refused-too-many-scenes = В чате уже слишком много сцен: одновременно — не больше { $most }. Закончите одну из них.
refused-not-your-post = Сейчас пост пишет { $name }.
