## Clans

command-clan = Сводка по племени; ведущему — племена и места
go-clan = 🏕 Племя
clan-title = 🏕 <b>{ $clan }</b>
clan-none = Без племени
clan-all = 🏕 <b>Племена</b> <i>(домашнее правило)</i>
clan-others = Все племена
clan-size =
    { $count ->
        [one] 👥 { $count } персонаж
        [few] 👥 { $count } персонажа
       *[many] 👥 { $count } персонажей
    }
clan-busy = ▶️ В сцене ({ $count }): { $names }
clan-all-well = 💚 Раненых нет.
clan-hurt =
    🩸 { $name } · { $until ->
        [scene] в сцене
        [long] нужен целитель
       *[other] поправится к { $until }
    }
clan-view-members = 👥 Состав
clan-view-hurt = 🩸 Раненые
clan-view-week = 📅 Неделя
clan-view-players = 🎩 Игроки
clan-members-about = Нажми на имя, чтобы открыть лист.
clan-week = 📅 За неделю: 🐾 принесено, 🍖 съедено.
clan-week-empty = На этой неделе никто ещё ничего не принёс и не съел.
clan-unplayed = <b>{ $name }</b> · без игрока
clan-played =
    <b>{ $name }</b> · { $player } · { $days ->
        [left] нет в чате
        [never] пока не видно
        [0] сегодня
        [1] вчера
       *[other] { $days } дн. назад
    }
cats-clan-pile = 🍖 В куче: { $prey }
cats-clan-pile-empty = 🍖 Куча с добычей пуста.
cats-clan-ledger = <b>{ $name }</b> · 🐾 { $brought } · 🍖 { $ate }
cats-refused-other-pile = Это куча другого племени, { $name } ест из своей: /pile.

## The GM's tools

clan-new = ➕ Новое племя
clan-manage = ⚙️ Управлять
clan-ask-name = Как называется племя? Знаков — не больше { $most }.
clan-camp =
    { $camp ->
        [here] 📍 Его лагерь — здесь.
        [elsewhere] 📍 Его лагерь — в другом месте.
       *[none] 📍 Лагеря пока нет, и сводка приходит в главный чат.
    }
clan-take-all = Принять всех без племени ({ $count })
clan-pick = Принять по одному…
clan-pick-about =
    { $count ->
        [0] Все уже в племенах. Чтобы перевести персонажа, открой его лист в «Составе».
       *[other] Нажми на имя, чтобы принять персонажа в племя «<b>{ $clan }</b>».
    }
clan-disband = 🗑 Распустить
clan-disband-ask = Распустить племя «<b>{ $clan }</b>»? Персонажи останутся без племени, а куча и счёт недели пропадут.
clan-move = 🏕 Перевести в племя
clan-move-which = Куда переходит <b>{ $name }</b>?
gm-did-found = 🏕 Новое племя: <b>{ $clan }</b>.
gm-did-disband = Племя «<b>{ $clan }</b>» распущено.
gm-did-move =
    { $clan ->
        [none] 🏕 <b>{ $name }</b> теперь без племени.
       *[other] 🏕 <b>{ $name }</b> переходит в племя «<b>{ $clan }</b>».
    }
refused-too-many-clans = Племён за одним столом может быть не больше { $most }.
refused-clan-name-taken = Племя «{ $name }» уже есть.
refused-clan-gone = Этого племени здесь больше нет.
refused-groups-only = Это для групп. Отправь команду в чате своей группы.

## Places

place-this = 📍 Это место
place-ask = 📍 Что здесь, в этом чате или теме? В лагерь приходит сводка племени. В охотничьих угодьях охотятся всегда на одной тропе.
place-camp-of = 🏕 { $clan }
place-camp-here = 📍 Разбить лагерь здесь
place-closed = 🚫 Здесь не играют
place-ordinary = Обычное место
place-whose-camp = 📍 Чей лагерь в этом чате?
place-marked =
    { $sort ->
        [camp] 🏕 Теперь здесь лагерь племени «<b>{ $name }</b>». Его сводка будет приходить сюда.
        [closed] 🚫 Теперь здесь нельзя начинать сцены.
        [plain] 📍 Теперь это обычное место.
       *[ground] 📍 Теперь здесь охотничьи угодья: <b>{ $name }</b>.
    }
refused-place-closed = Ведущий закрыл это место для игры. Перейди в другую тему.
refused-too-many-marks = Отмеченных тем в одном чате может быть не больше { $most }.

## Linking chats

command-link = Одна игра в нескольких чатах
go-link = 🔗 Связать чаты
link-about = 🔗 <b>Один стол, несколько чатов</b> <i>(домашнее правило)</i>{ "\u000A" }У связанных чатов общие персонажи, правила и ведущие, а их племена могут сражаться друг с другом. Чатов за столом — не больше { $most }.
link-home = 🏠 { $chat }
link-new-code = Позвать чат за этот стол
link-type-code = Сесть за другой стол по коду
link-code =
    Добавь меня в другой чат, и пусть его админ отправит там:

    <code>/link { $code }</code>

    Код действует сутки и только для одного чата. Без согласия здешнего ведущего он ничего не свяжет.
link-ask-code = Какой код? Ведущий другого стола получит его командой /link.
link-request = 🔗 Чат «{ $chat }» просится за этот стол. Код там вводит { $name }.
link-look = Проверить снова
link-asked = 🔗 Просьба отправлена ведущим того стола. Ответ придёт сюда.
link-preview = 🔗 <b>Чат «{ $guest }» садится за стол чата «{ $home }»</b>
link-arriving =
    { $count ->
        [one] Приходит { $count } персонаж
        [few] Приходят { $count } персонажа
       *[many] Приходят { $count } персонажей
    }. { $many ->
        [1] Племя
       *[other] Племена
    }: <b>{ $clans }</b>.
link-renamed = Эти имена заняты и изменятся:
link-differences = В новом чате изменятся правила:
link-difference = ▫️ { $setting }: { $old } → { $new }
link-replaced =
    ▫️ { $setting }{ $known ->
        [0] { "" }
       *[1] { " " }({ $system })
    }: как за этим столом
link-other =
    { $what ->
        [language] Язык
        [zone] Часовой пояс
        [gms] Назначенные ведущие
        [systems_off] Включённые игры
       *[house] Домашние правила
    }
link-effects = Ведущие стола будут вести в обоих чатах. Админы нового чата смогут в любой момент отвязать его и забрать своё племя.
link-agree = ✅ Согласиться
link-do = ✅ Связать
link-decline = Нет
link-agreed = 🔗 Согласие дано. Последнее слово — за чатом «{ $chat }».
link-declined = Чаты остаются порознь.
link-changed = Кое-что изменилось. Посмотри ещё раз.
gm-did-link = 🔗 Чат «{ $name }» теперь за общим столом.
gm-did-unlink = Чат «{ $name }» отвязан: теперь у него свой стол.
unlink-chat = Отвязать «{ $chat }»
unlink-preview = <b>Чат «{ $chat }» уходит из-за стола</b> и получает свой, с теми же правилами.
unlink-leaving = Вместе с ним, с кучей и всеми персонажами ({ $count }), уходит: <b>{ $clans }</b>.
unlink-nobody = Ничьего лагеря там нет, так что все персонажи остаются.
unlink-do = Отвязать
refused-link-code = Код неверный, уже использован или ему больше суток. Попроси новый.
refused-link-gone = Эта просьба уже закрыта. Начни заново: /link.
refused-link-already = Этот чат и так за этим столом. Отправь код в другом чате.
refused-link-has-chats = Сесть за чужой стол может только группа, не связанная с другими чатами.
refused-link-too-many-owned = У кого-то из игроков за общим столом окажется слишком много персонажей: можно не больше { $most }. Пусть сначала удалит лишних.
refused-too-many-chats = Чатов за одним столом может быть не больше { $most }.
refused-link-waits = Сначала должны закончиться сцены, их сейчас { $count }. Список — в /turn. Потом нажми ещё раз.

## Inviting a chat to a scene

invite-chat = 📨 Позвать чат
invite-which = Кого позвать? В их чате появится эта карточка, и они смогут вступить.
invite-done = 📨 Вызов отправлен: { $name }
refused-invite-not-host = Позвать чат может ведущий или тот, кто начал сцену: { $name }.
refused-invite-nobody = Звать больше некого.
