## What shared screens ask of every system

cliche-name = ⚔️ Клише
cliche-about = отряд против монстров, дуэли и командные бои на шестигранных кубиках
cliche-need-character = Для битвы нужен боец. Можно взять готового и начать сразу, а имя потом поменять.
cliche-take-ready = ⚔️ Взять готового бойца
cliche-names-f = Хельга, Мирра, Ярина, Астрид, Рада, Ингрид, Веста, Злата, Сольвейг, Тайра, Бригитта, Лада
cliche-names-m = Ратмир, Бьорн, Олаф, Добрыня, Эрик, Гаррет, Святогор, Конрад, Рагнар, Тибальт, Мирон, Ульф
cliche-build-soldier = ⚔️ Ратник
cliche-build-duelist = 🗡 Дуэлянт
cliche-build-giant = 🔨 Силач
cliche-build-archer = 🏹 Лучник
cliche-plan-own = 🛠 Свой боец
cliche-budget-cliches = Клише
cliche-budget-attributes = Характеристики
cliche-opponent-recruit = Новобранец
cliche-opponent-mercenary = Наёмник
cliche-opponent-huntress = Охотница
cliche-opponent-champion = Чемпион
cliche-lobby-title = ⚔️ <b>Битва</b> · свой враг: <code>/battle 4/6/3</code>
cliche-lobby-about = { cliche-hint-enemy }
go-battle = ⚔️ В битву
start-battle = ⚔️ Битва с монстрами и игроками
go-rest = 🏕 Привал
command-battle = Битва с монстрами или игроками
command-rest = Привал: дежурство и лекарства

cliche-setting-death = Гибель в бою
cliche-setting-death-about = Если выключить, никто не гибнет: смертельный удар только выводит из строя, а удача возвращается после боя.
cliche-setting-luck_nights = Возврат удачи, ночей
cliche-setting-luck_nights-about = За сколько ночей возвращается очко удачи, потерянное в бою насмерть.

cliche-stance-bold-about = В каждом раунде делать ход по подсказке и закрывать собой союзника, который иначе выбудет.
cliche-stance-careful-about = Драться, пока шансы хорошие, и не подставляться за других.
cliche-stance-ask-about = Каждый раунд и каждое прикрытие выбираешь ты. Остальные подождут.

cliche-order-pace = ▶️ <b>Раунды</b>: когда отвечать за тебя. Ты ведёшь, пока шанс не ниже 50% и кубик не последний.
cliche-order-pace-value =
    { $value ->
        [winning] Драться, пока веду
        [always] Драться, ничего не меняя
        [best] Ходить по подсказке
       *[ask] Спрашивать каждый раз
    }
cliche-order-cover = 🛡 <b>Прикрытие</b>: когда принимать удар за союзника, с двойным уроном. Если ты от него выбудешь, я спрошу.
cliche-order-cover-value =
    { $value ->
        [saving] Только чтобы спасти
        [always] Закрывать всегда
        [ask] Спрашивать каждый раз
       *[never] Никого не закрывать
    }

## Words

cliche-short =
    { $cliche ->
        [light] Лёгкий
        [medium] Средний
        [heavy] Тяжёлый
       *[ranged] Дальний
    }
cliche-name-of =
    { $cliche ->
        [light] Лёгкий стиль
        [medium] Средний стиль
        [heavy] Тяжёлый стиль
       *[ranged] Дальний бой
    }
cliche-letter =
    { $cliche ->
        [light] л
        [medium] с
       *[heavy] т
    }
cliche-attribute-agility = Ловкость
cliche-attribute-endurance = Выносливость
cliche-attribute-strength = Сила
cliche-about-light = кинжал и рапира, вместе с Ловкостью
cliche-about-medium = меч и щит, вместе с Выносливостью
cliche-about-heavy = молот и секира, вместе с Силой
cliche-about-ranged = лук и арбалет, поддержка издалека
cliche-about-agility = кубики к лёгкому стилю и стрельбе
cliche-about-endurance = кубики к среднему стилю
cliche-about-strength = кубики к тяжёлому стилю
cliche-bonus-rapier = Рапира
cliche-bonus-sword = Добрый меч
cliche-bonus-maul = Боевой молот
cliche-bonus-longbow = Длинный лук
cliche-bonus-armour = Доспех
cliche-bonus-inspired = Воодушевление
cliche-bonus-poisoned = Отравление
cliche-bonus-stunned = Оглушение
cliche-bonus-unnamed = Поправка
cliche-medicine-bandage = Бинты
cliche-medicine-potion = Целебное зелье
cliche-medicine-eye_drops = Глазные капли
cliche-medicine-unnamed = Лекарство

## Enemies and stakes

cliche-enemy = Монстры
cliche-encounter-dummies = Учебный бой
cliche-encounter-small_fry = Мелкие твари
cliche-encounter-horde = Орда
cliche-encounter-wolves = Волки
cliche-encounter-skeletons = Скелеты
cliche-encounter-bandits = Разбойники
cliche-encounter-spiders = Пауки
cliche-encounter-ogres = Огры
cliche-encounter-golems = Големы
cliche-encounter-wyverns = Виверны
cliche-level =
    { $level ->
        [0] легко
        [1] непросто
        [2] тяжело
       *[3] смертельно
    }
cliche-risk =
    { $risk ->
        [none] Без ран и потерь.
        [wounds] Раны останутся.
       *[death] Можно погибнуть.
    }
cliche-encounter-about =
    { $scale ->
        [mixed] Около { $numbers } на бойца, { cliche-level }. { cliche-risk }
        [each] { $numbers } на бойца, { cliche-level }. { cliche-risk }
       *[whole] { $numbers } на всех, в одиночку { cliche-level }. { cliche-risk }
    }
cliche-stakes-sparring = 🤝 Спарринг
cliche-stakes-sparring-about = Боец на бойца или команда на команду. Без ран и потерь.
cliche-stakes-serious = ⚔️ Бой всерьёз
cliche-stakes-serious-about =
    { $death ->
        [1] Раны останутся. Победитель может пощадить, пленить или добить.
       *[0] Раны останутся. Победитель может пощадить или пленить.
    }
cliche-stakes-death = ☠️ Бой насмерть
cliche-stakes-death-about = Смертельный удар отнимает удачу, а без неё убивает. Судьбу побеждённых решает победитель.

## The sheet and the night

cliche-sheet-cliche = { $icon } <b>{ cliche-name-of } { $left }</b> · { $pool }
cliche-sheet-legend = <i>Бросок: клише + характеристика + удача + поправки</i>
cliche-sheet-out = 🩸 Не может сражаться, пока клише на нуле. Помогут сон и лекарства: /rest
cliche-sheet-captive = ⛓ В плену. Когда по сюжету выберешься, отметь это в /rest
cliche-sheet-luck =
    { $nights ->
        [0] 🍀 Удача { $left }/{ $full }
        [one] 🍀 Удача { $left }/{ $full } · очко вернётся через { $nights } ночь
        [few] 🍀 Удача { $left }/{ $full } · очко вернётся через { $nights } ночи
       *[many] 🍀 Удача { $left }/{ $full } · очко вернётся через { $nights } ночей
    }
cliche-sheet-watching = 🔥 Этой ночью дежурит за товарища
cliche-night-dice =
    { $dice ->
        [one] Вернулся { $dice } кубик клише: { $condition }.
        [few] Вернулись { $dice } кубика клише: { $condition }.
       *[many] Вернулось { $dice } кубиков клише: { $condition }.
    }
cliche-night-luck = Вернулась удача.
cliche-night-fit = Снова можно в бой.

## The camp

cliche-rest-title = 🏕 <b>Привал</b> · ближайшая ночь: { $night }
cliche-rest-fighter =
    <b>{ $name }</b>  { $condition }{ $dice ->
        [0] { "" }
       *[other] { " " }· за ночь +{ $dice }
    }{ $duty ->
        [watch] { " " }· 🔥 дежурит, пока спит { $sleeper }
        [guarded] { " " }· 😴 отсыпается
       *[none] { "" }
    }
cliche-rest-empty = У костра пока никого.
cliche-rest-busy = { $name } сейчас в бою. Пропущенные ночи зачтутся, когда он закончится.
cliche-rest-hint = <i>За ночь возвращаются 2 кубика клише. Кто дежурит за раненого товарища, получит 1, а товарищ — 3.</i>
cliche-rest-watch = 🔥 Дежурю я, спит { $name }
cliche-rest-sleep = 😴 Не дежурить
cliche-rest-freed = 🕊 { $name } снова на свободе.
cliche-rest-free = 🕊 Выйти из плена
cliche-rest-more = Другие бойцы →
cliche-rest-changed = Лист уже изменился. Вот что есть сейчас.
cliche-rest-treated = 💊 { $name } лечится. { $medicine }: { $result }.

## Refusals

cliche-refused-out = Одно из клише на нуле, сражаться нельзя. Кубики вернут ночной сон и лекарства: /rest.
cliche-refused-untrained = { cliche-name-of } твоему бойцу незнаком: в этом клише у него 0.
cliche-refused-hidden = Эту группу врагов стрелку не видно. Выбери другую или сначала возьми стиль ближнего боя.
cliche-refused-sit-alone = Там больше никого нет, пропустить раунд нельзя. Переходи со штрафом в кубик.
cliche-refused-mid-round = Эта команда как раз принимает удар. Вступи, когда закончится раунд.
cliche-refused-enemy = Враг — это три числа: кубики против лёгкого, среднего и тяжёлого стиля. Например: /battle л(4)/с(6)/т(3) или /battle 4/6/3. Стаи — через плюс: /battle 4/6/3 + 6/4/3.
cliche-refused-packs = Стай может быть не больше { $most }.
cliche-refused-number = Числа врага — от 1 до { $most }, считая все стаи вместе. Например: /battle 4/6/3.
cliche-refused-no-sleeper = Дежурить можно только за другого живого бойца, который сейчас не в бою.
cliche-refused-watch-out = С клише на нуле дежурить не выйдет.
cliche-refused-watcher-sleeps = Этой ночью дежурят за тебя. Отсыпайся!
cliche-refused-sleeper-watches = Этот боец сам дежурит этой ночью.
cliche-refused-watched-already = За этого бойца уже дежурят.
cliche-refused-no-treatment = Это лекарство сейчас не поможет: оно кончилось, не подходит или рана уже зажила.
