back = ‹ Назад
start =
    🎲 Я <b>ведущий для ролевых игр</b>: считаю, слежу за очередью и лечу по утрам.
    Историю пишете вы — в группе или в одиночку.
    Во что сыграем?
welcome =
    🎲 Привет! Я веду бои и охоту по правилам, а историю оставляю вам.
    Играть можно сразу. Язык, часовой пояс и игры админ может поменять здесь.
anonymous = Ты пишешь анонимно, и я не знаю, чей это ход. Нажми кнопку, чтобы продолжить от своего имени.
anonymous-go-on = Продолжить
help-everyday = Каждый день
help-gm = Ведущему
help-tail = Любая команда работает без слов после неё: дальше будут кнопки. Чтобы вызвать кого-то на бой, отправь команду ответом на его сообщение.
rules-system = <b>{ $name }</b>: { $about }
rules-common =
    <b>Во всех играх</b> 🏠
    • В бой вступают только по согласию, и ставки названы заранее.
    • На ход даётся срок. Если он вышел, выбирается ход без затрат, а персонаж не может погибнуть. Два пропуска подряд — и он выбывает.
    • Тайный выбор виден только тебе, и его можно менять, пока не ответят все.
    • Персонаж участвует только в одной сцене.

    Знаком 🏠 отмечено то, что мы добавили к правилам сообществ.

go-start = 🎲 Играть
go-me = 📋 Персонаж
go-new = ✨ Новый персонаж
go-turn = ▶️ Чей ход
go-rules = 📖 Правила
go-help = ☰ Ещё
go-orders = ⚡ Приказы
go-away = 🧳 Отлучиться
go-settings = ⚙️ Настройки
go-lang = 🌐 Язык
command-start = Главное меню
command-help = Все команды
command-rules = Правила игр
command-new = Новый персонаж
command-me = Мой персонаж
command-turn = Чей ход; вернуть карточку
command-orders = Приказы: ответы на случай, когда тебя нет
command-away = Отлучиться на несколько дней
command-settings = Настройки чата
command-lang = Язык

## Characters

new-which = Для какой игры нужен персонаж?
new-own = ✨ Создать своего
new-draft = <b>{ $name }</b> · { $gender ->
        [f] она
       *[m] он
    }
new-pick = Выбери, кем играть, или сначала поменяй имя.
new-other-name = 🎲 Другое имя
new-type = ✏️ Своё имя
new-ask-name = Как зовут персонажа? Напиши имя ответом на это сообщение, не длиннее { $most } знаков.
gender-switch = { $gender ->
        [f] Она → он
       *[m] Он → она
    }
buy-title = <b>{ $name } · { $budget }</b> ({ $page } из { $pages })
buy-item = <b>{ $label }</b> — { $hint }
buy-left =
    { $points ->
        [0] Всё распределено.
        [one] Осталось { $points } очко.
        [few] Осталось { $points } очка.
       *[many] Осталось { $points } очков.
    }
buy-next = Дальше ›
buy-done = ✅ Готово
me-none = У тебя здесь пока нет персонажей.
me-pick = Выбери, кем играть. Знаком ▶️ отмечены те, кем ты играешь сейчас.
me-from = Из чата «{ $chat }»
me-dead = 🪦 { $gender ->
        [f] Погибла
       *[m] Погиб
    }
me-busy = ▶️ Сейчас в сцене
me-unapproved = ⏳ Ждёт одобрения ведущего: /gm
me-edit = ✏️ Изменить
me-all = 👥 Все мои
me-rename = ✏️ Переименовать
me-retire = 🗑 Удалить
me-retire-ask = <b>{ $name }</b> исчезнет навсегда. Удалить?
me-retire-yes = 🗑 Да, удалить

## Turns, orders and absence

turn-nothing = Сейчас ничьего хода не ждут. Начнём что-нибудь?
turn-elsewhere = { $title } · «{ $chat }»
turn-in-private = { $title } · в личном чате со мной
turn-more = Ещё ›
turn-yours = твой
orders-which = Приказы для какой игры?
orders-about = ⚡ <b>Приказы</b> отвечают за тебя на привычные вопросы, чтобы никто не ждал. Они действуют, пока ты их не поменяешь.
orders-secret = <i>Кнопки общие, но свой выбор видишь только ты.</i>
orders-quick = ⚡ Быстрая игра
orders-none = Сбросить
orders-peek = 👁 Мои приказы
away-about =
    🧳 <b>Нужно отлучиться?</b>
    Можно попросить подождать: сроки твоих ходов во всех идущих сценах сдвинутся.
    Или пусть играют без тебя: сработают приказы и ходы без затрат, а погибнуть персонаж не сможет.
away-days =
    { $days ->
        [one] Ждать { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
away-play-on = Играйте без меня
away-back = Я снова здесь
away-no-scenes = Сейчас у тебя нет сцен, так что никто тебя не ждёт.
away-waiting = ⏳ Тебя ждут до { $until }.
away-playing-on = ▶️ Сейчас играют без тебя.

## The night

night-title =
    { $variant ->
        [0] 🌅 <b>Ночь прошла</b>
        [1] 🌅 <b>Наступило утро</b>
       *[2] 🌅 <b>Новый день</b>
    }
night-character = <b>{ $name }</b>. { $recovery }
night-more = …и ещё { $count }.
night-mute = 🔕 Не присылать
night-muted = Утренних сводок больше не будет, но силы всё равно восстановятся. Включить снова: /settings.

## Settings

settings-about =
    ⚙️ <b>Настройки</b>
    Ближайшая ночь: { $night }.
settings-gm-only = Менять их могут админы чата и назначенные ведущие.
settings-zone = 🕰 Часовой пояс: { $zone }
settings-systems = 🎲 Какие игры
settings-systems-about = В какие игры играют в этом чате? Персонажи выключенной игры сохранятся.
settings-more = Ещё настройки › ({ $screen } из { $screens })
settings-running = <i>Уже начатые сцены идут по прежним правилам.</i>
setting-on = да
setting-off = нет
language-name = Русский
language-ask = На каком языке говорить?
language-ask-group = На каком языке говорить? Выбор ведущего меняет язык чата, выбор игрока — только его подсказки и личные сообщения.
language-own = Твои подсказки и личные сообщения теперь на русском. Язык чата меняет ведущий.
night-name = 🌙 Ночь
night-setting-night_hour = Час восстановления
night-setting-night_hour-about = В этот час по времени чата ночь считается прошедшей: возвращаются силы и начинается новый день.
night-setting-night_hour-value = { $value }:00
night-setting-notify = Утренняя сводка
night-setting-notify-about = Беззвучное сообщение о том, что к кому вернулось. Если ничего не изменилось, его не будет.
pace-name = ⏳ Порядок игры
pace-setting-deadline_hours = Срок на ход
pace-setting-deadline_hours-about = Незадолго до конца срока придёт напоминание, а потом будет выбран ход без затрат.
pace-setting-deadline_hours-value = { $value } ч
pace-setting-quiet = Тихие часы
pace-setting-quiet-about = В эти часы срок не идёт и напоминаний нет.
pace-setting-quiet-value =
    { $value ->
        [off] нет
       *[other] { $value }
    }
pace-setting-posts_first = Сначала пост
pace-setting-posts_first-about = Следующего игрока зовут, только когда походивший напишет пост или нажмёт «Пост готов».
pace-setting-approval = Одобрять новичков
pace-setting-approval-about = Новый персонаж начинает играть после одобрения ведущего.
pace-setting-private_stakes = Настоящие бои в личке
pace-setting-private_stakes-about = Иначе персонажи этого чата в личных сообщениях только тренируются.

zone-ask = 🕰 По какому времени живёт чат?
zone-other = ✏️ Другой
zone-type = Напиши ответом город или смещение: например, Казань, МСК+2 или +5:30.
zone-default = Europe/Moscow
zone-offered = Europe/Kaliningrad Europe/Moscow Europe/Samara Asia/Yekaterinburg Asia/Omsk Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok Europe/Minsk Asia/Almaty
# Large cities that have no zone of their own.
zone-cities =
    Europe/Moscow: Санкт-Петербург, Петербург, Питер, СПб, Казань, Нижний Новгород, Ростов-на-Дону, Ростов, Воронеж, Краснодар, Сочи, Ярославль, Тула, Мурманск, Архангельск
    Europe/Samara: Ижевск, Тольятти
    Asia/Yekaterinburg: Челябинск, Уфа, Пермь, Тюмень, Оренбург, Екб
    Asia/Novokuznetsk: Кемерово
    Asia/Vladivostok: Хабаровск
    Asia/Almaty: Астана, Алма-Ата
    Europe/Kyiv: Киев, Харьков, Одесса, Львов

## Refusals

answer-again = Можно ответить на это сообщение ещё раз.
refused-bug = Что-то сломалось у меня внутри, извини. Ход не засчитан, всё осталось как было.
refused-telegram = Телеграм не ответил. Попробуй ещё раз через минуту.
refused-unknown-command = Такой команды я не знаю. Все команды — в /help.
refused-not-understood = Я понимаю только команды и кнопки.
refused-not-your-menu = Это меню другого игрока. Открой своё: /start.
refused-not-your-character = Это не твой персонаж. Свои — в /me.
refused-not-gm = Это может только ведущий: админ чата или тот, кого он назначил.
refused-host-only = Это решает автор вызова — { $name }.
refused-no-orders = В игре твоих персонажей нет приказов: каждый ход делаешь ты.
refused-no-character = Сначала нужен персонаж: /new.
refused-busy = { $name } уже участвует в сцене. Сначала закончи её: /turn.
refused-dead = { $name } { $gender ->
        [f] погибла
       *[m] погиб
    }. Воскресить может ведущий, а новый персонаж — в /new.
refused-unapproved = { $name } ждёт одобрения ведущего. Ему нужно открыть /gm.
refused-system-off = В этом чате эта игра выключена. Её можно включить в /settings.
refused-last-system = Хотя бы одна игра должна остаться.
refused-training-only = С персонажем из группы в личке можно только тренироваться. Выбери другого: /me.
refused-name-blank = В имени нет ни одного видимого знака.
refused-name-long = Имя слишком длинное: знаков в нём { $length }, а можно не больше { $most }.
refused-name-taken = Имя «{ $name }» здесь уже занято.
refused-new-what = Сначала укажи, кто это: например, «/new кот Ветка». Или нажми кнопку.
refused-old-draft = Это меню устарело. Продолжи в новом или начни заново: /new.
refused-draft-gone = Этот персонаж уже создан. Начать нового: /new.
refused-too-many-characters = Персонажей у игрока в одном чате может быть не больше { $most }. Удали лишнего в /me.
refused-table-full = В этом чате слишком много персонажей: их может быть не больше { $most }.
refused-buy-range = Здесь можно от { $low } до { $high }.
refused-buy-spent = Очки кончились. Сначала убавь что-нибудь другое.
refused-buy-left = Сначала распредели все очки. Осталось: { $points }.
refused-zone = Не знаю, где это: «{ $typed }». Напиши крупный город рядом или смещение, например +5.
