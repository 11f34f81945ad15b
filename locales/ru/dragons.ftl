## What shared screens ask of every system

go-duel = 🐉 Дуэль
command-duel = Дуэль драконов
dragons-name = 🐉 Драконы
dragons-about = дуэли в небе на стогранных кубиках
dragons-need-character = Для дуэли нужен дракон. Можно взять готового и начать сразу, а имя потом поменять.
dragons-take-ready = 🐉 Взять готового дракона
dragons-names-f = Искра, Гроза, Зарница, Вьюга, Комета, Лава, Аврора, Саламандра, Молния, Яшма, Буря, Киноварь
dragons-names-m = Пепел, Гром, Вулкан, Обсидиан, Шквал, Базальт, Смерч, Янтарь, Оникс, Сполох, Гранат, Тайфун
dragons-build-red = 🔴 Красный дракон
dragons-build-blue = 🔵 Синий дракон
dragons-build-wyvern = ⚪ Белая Виверна
dragons-build-drake = 🟢 Красно-зелёный Дрейк
dragons-opponent-red = Красный дракон
dragons-opponent-blue = Синий дракон
dragons-opponent-wyvern = Белая Виверна
dragons-opponent-drake = Красно-зелёный Дрейк
dragons-lobby-title = 🐉 <b>Дуэль драконов</b>

dragons-setting-death = Дуэли насмерть
dragons-setting-death-about = Если выключить, драконы не гибнут: любая дуэль кончается поражением.
dragons-setting-lasting_wounds = Раны остаются
dragons-setting-lasting_wounds-about = После серьёзной дуэли здоровье возвращается по трети за ночь. Если выключить — сразу.
dragons-setting-fleeing_takes_turn = Побег тратит ход
dragons-setting-fleeing_takes_turn-about = Если выключить, после неудачного побега можно атаковать в тот же ход.
dragons-setting-recharge = Перезарядка дыхания, ходов
dragons-setting-recharge-about = Сколько своих ходов дракон ждёт между двумя атаками дыханием. При 0 дышать можно каждый ход.

dragons-order-attack = ⚔️ Чем атаковать без вопросов
dragons-order-attack-value =
    { $value ->
        [best] Лучшим
        [breath] Дыханием
        [bite] Укусом
       *[ask] Спросить
    }
dragons-order-until = ❤️ Спросить меня, когда здоровья мало
dragons-order-until-value =
    { $value ->
        [danger] Грозит гибель
        [0] Никогда
       *[other] Ниже { $value }%
    }
dragons-order-land = 🪨 Приземлиться заранее, чтобы не упасть
dragons-order-land-value =
    { $value ->
        [0] Нет
       *[other] При { $value }%
    }

dragons-stakes-friendly = 🤝 Дружеская дуэль
dragons-stakes-friendly-about = Никто не погибнет, а раны исчезнут сразу после боя.
dragons-stakes-serious = ⚔️ Серьёзная дуэль
dragons-stakes-serious-about = Никто не погибнет, но раны останутся: за ночь возвращается треть здоровья.
dragons-stakes-death = ☠️ Дуэль насмерть
dragons-stakes-death-about = Дракона, потерявшего всё здоровье, противник вправе убить.
dragons-refused-spent = У дракона не осталось здоровья. Силы вернутся за ночь.

## The sheet

dragons-sheet-breed = Порода: { $breed }
dragons-sheet-breath = 🔥 Дыхание: атака { $hit }, урон { $damage }
dragons-sheet-bite = 🦷 Укус: атака { $hit }, урон { $damage }
dragons-sheet-body =
    🌀 Уворот: { $dodge }
    🛡 Броня: { $armour }
    💨 Скорость: { $speed } км/ч
dragons-sheet-flight = <i>Приземляется при здоровье { $lands } и ниже, падает при { $falls } и ниже.</i>
dragons-sheet-flightless = <i>Не летает.</i>
dragons-summary = здоровье { $health }, броня { $armour }, скорость { $speed }, уворот { $dodge }
dragons-summary-breath = дыхание { $hit } (урон { $damage })
dragons-summary-bite = укус { $hit } (урон { $damage })
dragons-night-mending = Раны затягиваются: здоровье +{ $points }, теперь { $health } из { $full }.
dragons-night-whole = Ран больше нет: здоровье { $health } из { $full }.

## The card

dragons-title = { $stakes } · раунд { $round }
dragons-against = <i>против</i>
dragons-in-air = ☁️ <b>{ $name }</b> · в воздухе
dragons-on-ground = 🪨 <b>{ $name }</b> · на земле
dragons-recharging =
    { $turns ->
        [one] 🔥 через { $turns } ход
        [few] 🔥 через { $turns } хода
       *[many] 🔥 через { $turns } ходов
    }
dragons-fate-defeated = 💥 { $name } · { $gender ->
        [f] повержена
       *[m] повержен
    }
dragons-fate-killed = ☠️ { $name } · { $gender ->
        [f] убита
       *[m] убит
    }
dragons-fate-yielded = 🏳 { $name } · { $gender ->
        [f] признала
       *[m] признал
    } поражение
dragons-fate-fled = 💨 { $name } · { $gender ->
        [f] сбежала
       *[m] сбежал
    }
dragons-fate-avoided = 💨 { $name } · { $gender ->
        [f] избежала
       *[m] избежал
    } боя
dragons-fate-withdrawn = 🚪 { $name } · { $gender ->
        [f] выбыла
       *[m] выбыл
    }
dragons-ask-challenge = { $name } нападает! Принять бой или бежать? Сейчас попытка побега ничего не стоит.
dragons-flee-odds = 💨 { $name }: шанс уйти { $chance }
dragons-ask-mercy = { $name } больше не может сражаться. Пощадить или убить?
dragons-hint-orders = <i>Дуэль долгая: «Приказы» сыграют ходы за тебя.</i>
dragons-hint-fall = ⚠️ Если в воздухе здоровье опустится до { $falls }, дракон упадёт и потеряет половину остатка.
dragons-fight = ⚔️ В бой
dragons-flee = 💨 Побег
dragons-land = 🪨 На землю
dragons-yield = 🏳 Сдаться
dragons-spare = 🕊 Пощадить
dragons-kill = ☠️ Убить
dragons-breath = 🔥 Дыхание { $chance }
dragons-bite = 🦷 Укус { $chance }
dragons-breath-at = 🔥 { $chance } { $name }
dragons-bite-at = 🦷 { $chance } { $name }

## The story

dragons-ambushed = 🌩 { $name } нападает неожиданно и получает первый ход.
dragons-initiative = 🎲 Инициатива: { $rolls }.
dragons-initiative-again = 🎲 Поровну, переброс: { $rolls }.
dragons-chase-escaped = 💨 { $name } уходит от погони: { $dash } против { $pursuers }.
dragons-chase-caught = 💨 { $name } пытается бежать, но не может оторваться: { $dash } против { $pursuers }.
dragons-blow-breath = 🔥 { $name } атакует дыханием: { $attack } против уворота { $dodge }.
dragons-blow-bite = 🦷 { $name } кусает: { $attack } против уворота { $dodge }.
dragons-blow-miss =
    { $variant ->
        [0] { $target } уворачивается.
        [1] Мимо: { $target } уходит в сторону.
       *[2] Промах: { $target } оказывается проворнее.
    }
dragons-blow-hit =
    { $variant ->
        [0] Попадание!
        [1] Точно в цель!
       *[2] Чешуя трещит!
    } Урон { $dice } = { $total }, минус броня { $armour }: { $target } теряет <b>{ $damage }</b>, остаётся { $left }.
dragons-blow-glance = Попадание, но броня { $armour } держит урон { $dice } = { $total }: { $target } ничего не теряет.
dragons-landed = 🪨 { $name } приземляется.
dragons-landed-forced = 🪨 { $name } слабеет и { $gender ->
        [f] вынуждена
       *[m] вынужден
    } приземлиться.
dragons-fell = ☄️ { $name } падает с высоты и теряет половину здоровья: { $before } − { $loss } = { $left }.
dragons-out-defeated = 💥 { $name } { $gender ->
        [f] повержена
       *[m] повержен
    }.
dragons-out-killed = ☠️ { $name } погибает.
dragons-out-yielded = 🏳 { $name } сдаётся.
dragons-spared = 🕊 { $name } остаётся в живых.
dragons-spared-absent = 🕊 { $name } пока в живых: игрока нет на месте, судьбу дракона решит ведущий.
dragons-ended-won =
    { $count ->
        [1] 🏆 <b>Побеждает { $names }!</b>
       *[other] 🏆 <b>Побеждают { $names }!</b>
    }
dragons-ended-avoided = Дуэль не состоялась.
dragons-ended-harmless = 🤝 <b>Ничья:</b> никому не пробить броню противника.
dragons-ended-too_long = 🤝 <b>Ничья:</b> бой затянулся, драконы выдохлись.
dragons-ended-nobody = 🤝 <b>Ничья:</b> сражаться больше некому.
dragons-wounds-gone = <i>Раны этой дуэли исчезают.</i>
dragons-digest =
    { $count ->
        [one] ⚡ <b>{ $count } атака</b>
        [few] ⚡ <b>{ $count } атаки</b>
       *[many] ⚡ <b>{ $count } атак</b>
    } · все броски: /log
dragons-tally = { $name }: в цель { $hits } из { $count }, урон { $damage }
