## What shared screens ask of every system

go-duel = 🐉 Дуэль
start-duel = 🐉 Дуэль драконов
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
dragons-lobby-about = <i>Попадает старший кубик, а броня смягчает удар.</i>

dragons-setting-death = Дуэли насмерть
dragons-setting-death-about = Если выключить, драконы не гибнут: любая дуэль кончается поражением.
dragons-setting-lasting_wounds = Раны остаются
dragons-setting-lasting_wounds-about = После серьёзной дуэли здоровье возвращается по трети за ночь. Если выключить — сразу.
dragons-setting-fleeing_takes_turn = Побег тратит ход
dragons-setting-fleeing_takes_turn-about = Если выключить, после неудачного побега можно атаковать в тот же ход.
dragons-setting-recharge = Перезарядка дыхания, ходов
dragons-setting-recharge-about = Сколько своих ходов дракон ждёт между двумя атаками дыханием. При 0 дышать можно каждый ход.

dragons-stance-bold-about = Каждый ход бить лучшей атакой и оставаться в воздухе.
dragons-stance-careful-about = Атаковать без вопросов, только пока цело три четверти здоровья.
dragons-stance-ask-about = Каждую атаку выбираешь ты. Остальные подождут.

dragons-order-attack = ⚔️ <b>Атака</b>: чем бить в твой ход, не спрашивая.
dragons-order-attack-value =
    { $value ->
        [best] Бить лучшей атакой
        [breath] Дыханием, когда можно
        [bite] Всегда кусать
       *[ask] Спрашивать каждый раз
    }
dragons-order-until = ❤️ <b>Мало здоровья</b>: когда перестать атаковать и спросить тебя. Если жизнь и правда на кону, я спрошу в любом случае.
dragons-order-until-value =
    { $value ->
        [danger] Если удар может убить
        [0] Только при большом риске
       *[other] Спросить ниже { $value }%
    }
dragons-order-land = 🪨 <b>Посадка</b>: когда потратить ход и сесть заранее, чтобы не упасть.
dragons-order-land-value =
    { $value ->
        [0] Оставаться в воздухе
       *[other] Садиться при { $value }% здоровья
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

dragons-title =
    { $round ->
        [0] { $stakes }{ length-mark }
       *[other] { $stakes }{ length-mark } · раунд { $round }
    }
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
dragons-fate-backed_off = 🩹 { $name } · { $gender ->
        [f] отступила
       *[m] отступил
    }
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
dragons-ask-mercy =
    { $absent ->
        [1] { $name } во власти победителя, но игрока нет на месте: если выбрать «Убить», судьбу решит ведущий.
       *[0] { $name } во власти победителя. Пощадить или убить?
    }
dragons-hint-orders = <i>Дуэль долгая: приказы сыграют ходы за тебя, /orders.</i>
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

## A player's panel

dragons-you-attacked = На тебя нападает { $name }! Примешь бой или сбежишь? Сейчас попытка побега ничего не стоит.
dragons-you-judge =
    { $absent ->
        [1] { $name } в твоей власти, но игрока нет на месте: если выберешь «Убить», судьбу решит ведущий.
       *[0] { $name } в твоей власти. Пощадишь или убьёшь?
    }
dragons-you-have =
    { $airborne ->
        [1] ☁️ Ты в воздухе, здоровье { $health }/{ $full }.
       *[0] 🪨 Ты на земле, здоровье { $health }/{ $full }.
    }
dragons-you-face = 🎯 { $name }: { $health }/{ $full }
dragons-you-legend = <i>На кнопках: 🔥 дыхание или 🦷 укус, шанс попасть, ~средний урон.</i>
dragons-you-legend-one = <i>На кнопках — шанс попасть и средний урон при попадании.</i>
dragons-you-recharge = <i>⏳ — сколько ходов потом ждать дыхания.</i>
dragons-you-at-risk = ⚠️ Следующий удар может тебя убить. Если сдашься, останешься в живых.
dragons-peril =
    { $step ->
        [challenge] ⚠️ <b>На кону жизнь:</b> риск пасть ещё до своего первого хода — до { $percent }%.
       *[turn] ⚠️ <b>На кону жизнь:</b> риск пасть от ближайших атак — до { $percent }%, и тогда победитель вправе тебя убить. Если сдашься, останешься в живых.
    }
dragons-damage = урон ~{ $damage }
dragons-takes-turn = { $action } · тратит ход

## The story

dragons-ambushed = 🌩 { $name } нападает неожиданно и получает первый ход.
dragons-initiative = 🎲 Инициатива: { $rolls }.
dragons-initiative-again = 🎲 Поровну, переброс: { $rolls }.
dragons-chase-escaped =
    { $variant ->
        [0] 💨 { $name } уходит от погони:
        [1] 💨 { $name } скрывается из виду:
       *[2] 💨 { $name } отрывается и уходит:
    }
    { $dash } против { $pursuers }.
dragons-chase-caught =
    { $variant ->
        [0] 💨 { $name } бежит, но погоня быстрее:
        [1] 💨 { $name } не может оторваться:
       *[2] 💨 { $name } не успевает скрыться:
    }
    { $dash } против { $pursuers }.
dragons-blow-breath =
    🔥 { $name } атакует дыханием:
    { $attack } против уворота { $dodge }.
dragons-blow-bite =
    🦷 { $name } кусает:
    { $attack } против уворота { $dodge }.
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
    } Урон:
    { $dice } = { $total },
    минус броня { $armour } = <b>{ $damage }</b>.
    { $target }: здоровье { $before } → { $left }.
dragons-blow-glance =
    { $variant ->
        [0] Попадание, но чешуя выдерживает.
        [1] Удар скользит по чешуе.
       *[2] В цель, но ни царапины.
    }
    Урон { $dice } = { $total },
    а броня { $armour }: { $target } ничего не теряет.
dragons-landed = 🪨 { $name } приземляется.
dragons-landed-forced = 🪨 { $name } слабеет и { $gender ->
        [f] вынуждена
       *[m] вынужден
    } приземлиться.
dragons-fell =
    { $variant ->
        [0] ☄️ { $name } падает с высоты.
        [1] ☄️ { $name } камнем летит вниз.
       *[2] ☄️ Крылья не держат: { $name } падает.
    }
    Половина здоровья долой: { $before } − { $loss } = { $left }.
dragons-out-defeated =
    { $variant ->
        [0] 💥 { $name } больше не может драться.
        [1] 💥 { $name } валится без сил.
       *[2] 💥 { $name } терпит поражение.
    }
dragons-out-killed = ☠️ { $name } погибает.
dragons-out-yielded = 🏳 { $name } сдаётся.
dragons-out-backed_off = 🩹 { $name } складывает крылья и отступает.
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

## The rule pages

dragons-rules-1-title = Начало и побег
dragons-rules-1 =
    🐉 <b>Начало дуэли и побег</b>

    Вызов бросают командой /duel. 🏠 Зачинщик выбирает условия, а сражаются только те, кто на них согласился. Можно позвать и дракона, за которого сыграет бот. В дуэли до 8 драконов, поодиночке или сторонами.

    <b>Побег.</b> Беглец и противник бросают 1d100 и прибавляют скорость. Чтобы уйти, нужно набрать строго больше.
    🏠 До начала боя попытка ничего не стоит. В бою бегут в свой ход: неудача тратит ход, успех считается поражением без гибели. Если противников несколько, одним броском нужно обогнать каждого.

    <b>Очерёдность.</b> Напавший неожиданно ходит первым. Иначе порядок решает 1d100.
    🏠 Бросок один на всю дуэль, равные результаты перебрасываются. Опоздавший ходит последним.

    <i>🏠 — наши дополнения к исходным правилам.</i>
dragons-rules-2-title = Атака и урон
dragons-rules-2 =
    🔥 <b>Атака и урон</b>

    В свой ход дракон кусает или атакует дыханием. Сравниваются не суммы, а <b>самый большой кубик</b> атаки и самый большой кубик уворота. Если атака строго выше, это попадание. На карточке решающий кубик взят в скобки.

    Урон — сумма кубиков урона минус броня цели, 🏠 но не меньше нуля.

    <i>Пример: дыхание 37 [97] 50 против уворота [44] 9 попадает. На кубиках урона 42, броня 30: цель теряет 12 здоровья.</i>

    Процент на кнопке — шанс попасть или сбежать.
    🏠 Вместо атаки можно сдаться. В настройках можно включить перезарядку дыхания.
dragons-rules-3-title = Полёт и падение
dragons-rules-3 =
    ☁️ <b>Полёт и падение</b>

    Когда здоровья остаётся <b>треть</b> или меньше (83 из 250), дракон должен сесть. Если в воздухе остаётся <b>четверть</b> или меньше (62 из 250), он падает, и это стоит ему половины оставшегося здоровья.

    🏠 Крылатые начинают в воздухе, если здоровья больше трети. Вынужденная посадка происходит в начале своего хода и не тратит его. Сесть заранее стоит хода, зато спасает от падения. Взлететь снова нельзя. Потеря при падении округляется вниз. Больше земля ни на что не влияет.
dragons-rules-4-title = Исход и раны
dragons-rules-4 =
    🏆 <b>Исход и раны</b> 🏠

    Дракон без здоровья повержен. Побеждает сторона, оставшаяся последней. Если никто не может пробить броню или прошло 300 ходов, объявляется ничья.

    🤝 После <b>дружеской</b> дуэли здоровье прежнее.
    ⚔️ После <b>серьёзной</b> раны остаются: за ночь возвращается треть полного здоровья с округлением вверх.
    ☠️ В дуэли <b>насмерть</b> нанёсший последний удар решает, убить или пощадить. Дракон, за которого играет бот, не щадит. Если игрока поверженного дракона нет на месте, решает ведущий.
dragons-rules-5-title = Приказы
dragons-rules-5 =
    ⚡ <b>Приказы</b> 🏠

    В дуэли около 30 атак. Чтобы не нажимать каждую, открой «Приказы» на карточке или /orders и выбери, чем атаковать и при каком здоровье тебя спросить. Ходы по приказам играются сразу и приходят одной сводкой, а все броски хранит /log.

    Приказы бьют по твоей последней цели, а без неё — по самой уязвимой. Они никого не убивают и останавливаются после 100 ходов подряд. «При угрозе» значит: дуэль идёт насмерть и тебя может свалить один удар.

    Если не ответить в срок, дракон атакует сам, не тратя дыхание с перезарядкой. После двух пропусков подряд он выбывает.
