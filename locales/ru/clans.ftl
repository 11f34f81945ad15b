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
clan-view-past = 🪦 Погибшие и архив
clan-past-about = Они погибли или убраны в архив и в счёт не идут. Нажми на имя, чтобы открыть лист.
clan-members-about = Нажми на имя, чтобы открыть лист.
clan-week = 📅 За неделю: 🐾 принесено, 🍖 съедено.
clan-week-empty = На этой неделе никто ещё ничего не принёс и не съел.
clan-unplayed = <b>{ $name }</b> · без игрока
clan-player-gone = <b>{ $name }</b> · игрока нет в чате
clan-played =
    <b>{ $name }</b> · { $player } · { $days ->
        [never] пока не видно
        [0] сегодня
        [1] вчера
       *[other] { $days } дн. назад
    }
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
clan-disband-ask = Распустить племя «<b>{ $clan }</b>»? Персонажи останутся без племени, а его куча и зачёт перейдут в общие.
clan-join-which = 🏕 <b>{ $name }</b> пока без племени. В какое вступить?
clan-joined = 🏕 <b>{ $name }</b> вступает в племя «<b>{ $clan }</b>».
clan-move = 🏕 Перевести в племя
clan-move-which = Куда переходит <b>{ $name }</b>?
refused-clan-gone = Этого племени здесь больше нет.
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
place-camp-struck = 📍 Здесь больше нет лагеря племени «<b>{ $clan }</b>».
