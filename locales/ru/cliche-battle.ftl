## The board

cliche-title =
    { $round ->
        [0] <b>{ $name }</b>{ length-mark }
       *[other] <b>{ $name }</b>{ length-mark } · раунд { $round }
    }
cliche-whole-enemy = Сила врага: { $numbers }
cliche-group =
    { $hidden ->
        [1] { $mark }Враг { $numbers } · 🌫 в укрытии
       *[0] { $mark }Враг { $numbers }
    }
cliche-group-chance = { $group } · шанс { $chance }
cliche-odds = { $dice }🎲 против { $enemy }🎲 · шанс { $chance }
cliche-team-chance = Шанс команды: { $chance }
cliche-distant = Раундов, пока враг не добежал: { $rounds }
cliche-unheld = ⚠️ Их никто не держит: примкнут к слабейшей группе.
cliche-bleeding = 🩸 При проигрыше урон получает каждый в группе.
cliche-note-sitting = пропуск раунда
cliche-note-off-style = чужой стиль, урон ×{ $times }
cliche-note-blind = не видит цели
cliche-note-distant = издалека
cliche-note-adjacent = в упор
cliche-note-leader = ты лидер
cliche-note-helper = ты помогаешь
cliche-fallen =
    { $fate ->
        [killed] ☠️ { $name } · { $gender ->
            [f] погибла
           *[m] погиб
        }
        [reprieved] ⏳ { $name } · судьбу решит ведущий
        [left] 🚪 { $name } · вне боя
        [yielded] 🏳 { $name } · { $gender ->
            [f] сдалась
           *[m] сдался
        }
        [spared] 🕊 { $name } · на свободе
        [captured] ⛓ { $name } · в плену
        [backed_off] 🩹 { $name } · { $gender ->
            [f] отступила
           *[m] отступил
        }
       *[out] 💤 { $name } · без сил
    }

## Questions and buttons

cliche-ask-split = На сколько групп разделить врага? Каждая группа — отдельная схватка со своим стилем.
cliche-hint-split = <i>На кнопках — шансы в первом раунде.</i>
cliche-ask-party = Жми «Драться» или смени группу и стиль, а затем — «Готово».
cliche-ask-style = Жми «Драться» или смени стиль, а затем — «Готово».
cliche-ask-cover = Кто закроет собой? Урон будет двойным, зато спасённый в следующем раунде удвоит клише.
cliche-ask-volunteer = Кто вызовется? Урон будет двойным, зато лидер в следующем раунде удвоит клише. Иначе решит жребий.
cliche-ask-fate = { $name } во власти победителя. Что с { $gender ->
        [f] ней
       *[m] ним
    } будет?
cliche-fate-absent = <i>Добить нельзя: игрока не было на месте.</i>
cliche-cover-cost =
    { $falls ->
        [1] ⚠️ { $name } получит урон { $damage } и не устоит.
       *[0] 🛡 { $name } получит урон { $damage }.
    }
cliche-hint-enemy = <i>л/с/т — кубики врага против лёгкого, среднего и тяжёлого стиля.</i>
cliche-hint-shooting = <i>Стрелкам: Ловкость ×{ $agility }, Выносливость ×{ $endurance }, в упор весь бросок ×{ $point_blank }.</i>
cliche-hint-free = <i>Пока враг бежит к стрелку, проигрыш ничего не стоит. Таких раундов: { $rounds }.</i>
cliche-hint-teams = <i>У лидера 👑 в счёт идут все кубики, у помощников — только шестёрки.</i>
cliche-hint-hold-off = <i>Шансы можно поднять: пока стрелок издалека держит одну группу, остальные наваливаются на другую.</i>
cliche-choices = <i>Если сменить: кубики и шанс</i>
cliche-warn-fallen = ⚠️ Павших спасёт только победа: если отступить, монстры их добьют.
cliche-warn-last-die = ⚠️ На последнем кубике: { $names }. Ещё один удар может стоить жизни.
cliche-retreat-about = 🏃 Отступление — ещё один раунд, без стрелков, до которых не добежали:
cliche-retreat-risk = { $mark }{ $dice }🎲 против { $enemy }🎲. Риск выбыть в худшем случае: { $names }.
cliche-threat =
    { $blow ->
        [lethal] 🎯 Под смертельным ударом: { $name }. Урон { $damage }.
        [crushing] 🎯 Под сокрушительным ударом: { $name }. Урон { $damage }.
       *[plain] 🎯 Под ударом: { $name }. Урон { $damage }.
    }{ $falls ->
        [1] { " " }Без помощи не устоит!
       *[0] { "" }
    }
cliche-team-threat =
    { $blow ->
        [lethal] 🎯 Под смертельным ударом: { $names }. Урон { $damage }.
        [crushing] 🎯 Под сокрушительным ударом: { $names }. Урон { $damage }.
       *[plain] 🎯 Под ударом: { $names }. Урон { $damage }.
    }
cliche-split-into =
    { $count ->
        [1] Не делить · { $chance }
        [one] { $count } группа · { $chance }
        [few] { $count } группы · { $chance }
       *[many] { $count } групп · { $chance }
    }
cliche-fight-on = ▶️ Драться
cliche-retreat = 🏃 Отступить
cliche-price-die = Переход: −1🎲
cliche-price-sit = Переход: пропуск
cliche-cover = 🛡 Закрыть собой
cliche-hold-back = Не закрывать
cliche-volunteer = 🛡 Вызваться
cliche-to-roll-off = 🎲 Жребий
cliche-lead = 👑 Стать лидером
cliche-yield = 🏳 Сдаться
cliche-spare = 🕊 Пощадить
cliche-spare_all = 🕊 Пощадить всех
cliche-capture = ⛓ Взять в плен
cliche-kill = ☠️ Добить
cliche-echo-retreat =
    { $party ->
        [1] 🏃 Отступить, если все за · риск { $percent }%
       *[0] 🏃 Отступить · риск { $percent }%
    }
cliche-echo-cover =
    { $falls ->
        [1] Урон { $damage } тебе. ⚠️ Ты не устоишь!
       *[0] Урон { $damage } тебе: ты принимаешь удар
    }
cliche-aside-split =
    { $evenly ->
        [1] ✂️ Групп: { $count }, поровну
       *[0] ✂️ Групп: { $count }
    }
cliche-aside-shift = { cliche-letter }({ $now }) { $group }: кубик → { $into }
cliche-aside-hide =
    { $on ->
        [1] 🌫 Скрыть { $group } от стрелков
       *[0] 👁 Открыть { $group } стрелкам
    }
cliche-aside-bleed =
    { $on ->
        [1] 🩸 Урон каждому в группе
       *[0] 🩸 Урон одному в группе
    }

## A player's panel

cliche-you-have = У тебя: { $cliches } · 🍀{ $luck }
cliche-you-face = Твой враг { $mark }бросает { $enemy }🎲. Твой стиль: { $style }.
cliche-you-beside = Рядом с тобой: { $names }.
cliche-you-legend = <i>На кнопках — твои кубики и шанс выиграть раунд.</i>
cliche-you-legend-dice = <i>На кнопках — твои кубики.</i>
cliche-you-off-style = <i>🩸× умножает урон по тебе: у схватки другой стиль.</i>
cliche-you-move =
    { $pays ->
        [1] <i>→ это переход к другой группе, (−1) — кубик за него.</i>
       *[0] <i>→ это переход к другой группе, пока бесплатный.</i>
    }
cliche-you-abandon =
    { $alone ->
        [1] <i>Если уйдёшь, твой враг примкнёт к слабейшей группе.</i>
       *[0] <i>Шанс там — для новой схватки, а эта пойдёт без тебя.</i>
    }
cliche-you-last-die = ⚠️ В этом клише последний кубик: ещё удар — и ты выбываешь.
cliche-you-no-luck = ⚠️ Удачи нет: бросок вдвое больше твоего тебя убьёт.
cliche-you-hopeless = ⚠️ Шансов мало, пора подумать об отступлении.
cliche-you-retreat = 🏃 Отступление — ещё один раунд, { $dice }🎲 против { $enemy }🎲, без смертельных ударов и без поддержки стрелков. Риск выбыть в нём — до { $percent }%.
cliche-you-slip-away = 🏃 При отступлении ты уйдёшь без броска, а остальным достанется последний раунд без твоих кубиков.
cliche-you-ahead = <i>После этого раунда они могут измениться.</i>
cliche-intent = ↪️ { $name } выбирает: { $mark }{ $style }.
cliche-peril-monsters =
    { $party ->
        [1] ⚠️ <b>На кону жизнь:</b> если ничего не менять, риск выбыть — до { $percent }%. Павших спасёт только победа отряда.
       *[0] ⚠️ <b>На кону жизнь:</b> если ничего не менять, риск погибнуть — до { $percent }%.
    }
cliche-peril-versus =
    { $death ->
        [1] ⚠️ <b>На кону жизнь:</b> риск выбыть в этом раунде — до { $percent }%. Выбывшего победитель вправе добить.
       *[0] ⚠️ <b>На кону свобода:</b> риск выбыть в этом раунде — до { $percent }%. Выбывшего победитель вправе взять в плен.
    }
cliche-you-retreat-called = 🏃 За отступление: { $names }. Нужно согласие всех.
cliche-you-cover = Закроешь собой? Ты получишь урон { $damage }, зато { $name } в следующем раунде удвоит клише.
cliche-you-team-hit =
    { $blow ->
        [lethal] 🎯 Твоя команда под смертельным ударом. Урон { $damage }.
        [crushing] 🎯 Твоя команда под сокрушительным ударом. Урон { $damage }.
       *[plain] 🎯 Твоя команда проиграла раунд. Урон { $damage }.
    }
cliche-you-volunteer = Вызовешься? Ты получишь двойной урон, зато лидер в следующем раунде удвоит клише. Иначе решит жребий.
cliche-you-would-fall = ⚠️ Если примешь этот удар, ты не устоишь.
cliche-you-fight = Твой стиль: { $style }.
cliche-you-against = Против тебя: { $rivals }.
cliche-with-helpers =
    { $count ->
        [one] { $leader } и { $count } помощник
        [few] { $leader } и { $count } помощника
       *[many] { $leader } и { $count } помощников
    }
cliche-you-lead = 👑 Ты лидер: в счёт идут все твои кубики.
cliche-you-help = Лидер — { $name }. У тебя в счёт идут только шестёрки.
cliche-you-judge = { $name } в твоей власти. Что с { $gender ->
        [f] ней
       *[m] ним
    } будет?
cliche-damage-times = урон ×{ $times }
cliche-costs-damage = { $action } · урон { $damage }
cliche-to-group = → Группа { $group }
cliche-pay-die = Плата за переход: −1🎲
cliche-pay-sit = Плата за переход: пропуск

## The story

cliche-round = <b>Раунд { $number }</b>
cliche-round-retreat = <b>Раунд { $number }: отступление</b>
cliche-digest =
    { $rounds ->
        [1] ⚡ <b>Раунд { $first }</b>
       *[other] ⚡ <b>Раунды { $first }–{ $last }</b>
    }: выиграно схваток — { $won } из { $count }. Все броски: /log
cliche-digest-beaten = 💥 Группа { $group } разбита.
cliche-split =
    { $count ->
        [one] ✂️ Враг разделён на { $count } группу.
        [few] ✂️ Враг разделён на { $count } группы.
       *[many] ✂️ Враг разделён на { $count } групп.
    }
cliche-restyled = { $name } меняет стиль: { $style }.
cliche-moved =
    { $price ->
        [die] { $name } переходит к { $group } ценой кубика: { $style }.
        [sit] { $name } переходит к { $group } и пропускает раунд: { $style }.
       *[none] { $name } берётся за { $group }: { $style }.
    }
cliche-merged = Группу { $group } никто не держит, и она примыкает к { $into }: { $numbers }.
cliche-retreat-called = 🏃 За отступление: { $names }. Согласны не все, бой продолжается.
cliche-tied =
    { $ties ->
        [1] Поровну, переброс.
       *[other] Поровну, перебросов: { $ties }.
    }
cliche-clash = { $mark }{ $party } против { $enemy }
cliche-margin = разница { $margin }
cliche-sixes = { $total } (шестёрок: { $sixes } из { $dice })
cliche-free-miss =
    { $variant ->
        [0] 💨 Мимо, но враг ещё не добежал.
        [1] 💨 Стрелы впустую, но враг далеко.
       *[2] 💨 Промах, зато без потерь.
    }
cliche-closed-in = ❗ Враг подошёл вплотную.
cliche-enemy-hit =
    { $variant ->
        [0] 💥 Враг получает урон { $damage }.
        [1] 💥 Враг пятится, урон { $damage }.
       *[2] 💥 Удар достигает цели, урон { $damage }.
    }
cliche-enemy-beaten =
    { $variant ->
        [0] 💥 Урон { $damage }, и эти враги повержены.
        [1] 💥 Урон { $damage }: с этими покончено.
       *[2] 💥 Урон { $damage }, и враги падают.
    }
cliche-enemy-slain =
    { $variant ->
        [0] ⚡ Вдвое больше: хватило одного удара!
            Эти враги повержены.
        [1] ⚡ Двойной перевес: враги сметены!
       *[2] ⚡ Вдвое больше: враги сражены разом!
    }
cliche-singled = Слабее всех: { $name }, в среднем { $total }÷{ $dice }.
cliche-covered = 🛡 { $name } принимает удар на себя. { $ally } в следующем раунде удвоит клише.
cliche-hit =
    { $variant ->
        [0] 🩸 { $name } получает урон { $damage }: { $left }.
        [1] 🩸 { $name } пропускает удар, урон { $damage }: { $left }.
       *[2] 🩸 { $name } теряет силы, урон { $damage }: { $left }.
    }
cliche-hit-lucky-crushing = 🍀 Сокрушительный удар! { $name } тратит очко удачи и остаётся на ногах.
cliche-hit-lucky-lethal =
    { $variant ->
        [0] 🍀 Смертельный удар! { $name } выживает, но теряет очко удачи.
        [1] 🍀 Смертельный удар! { $name } откупается очком удачи.
       *[2] 🍀 Смертельный удар, но { $name } тратит очко удачи и остаётся в живых.
    }
cliche-hit-lethal =
    { $blow ->
        [crushing] ⚡ Сокрушительный удар, а удачи не осталось: { $name } падает.
       *[lethal] ⚡ Смертельный удар, а удачи не осталось: { $name } падает.
    }
cliche-fate-out =
    { $variant ->
        [0] 💤 { $name } больше не может сражаться.
        [1] 💤 { $name } падает без сил.
       *[2] 💤 { $name } роняет оружие и выбывает.
    }
cliche-fate-killed = ☠️ { $name } погибает.
cliche-fate-reprieved = ⏳ { $name } на волосок от гибели. Игрока нет на месте, поэтому судьбу решит ведущий.
cliche-fate-yielded = 🏳 { $name } сдаётся.
cliche-fate-backed_off = 🩹 { $name } опускает оружие и отступает.
cliche-fate-spared = 🕊 { $name } получает пощаду.
cliche-fate-captured = ⛓ { $captor } решает: { $name } попадает в плен.
cliche-leading = 👑 { $name } ведёт команду.
cliche-volunteered = 🛡 { $name } вызывается принять удар. Лидер в следующем раунде удвоит клише.
cliche-rolled-off = 🎲 Жребий: { $throws }.
cliche-leader-fell = 👑 Лидер повержен! Урон команде — 1к6, выпало { $damage }.
cliche-won =
    { $count ->
        [1]
            { $variant ->
                [0] 🏆 <b>{ $names } побеждает!</b>
                [1] 🏆 <b>{ $names } берёт верх!</b>
               *[2] 🏆 <b>{ $names } выигрывает бой!</b>
            }
       *[other] 🏆 <b>Побеждают { $names }!</b>
    }
cliche-drawn = 🤝 <b>Ничья.</b>
cliche-ended-won =
    { $variant ->
        [0] 🏆 <b>Победа!</b> Врагов не осталось.
        [1] 🏆 <b>Победа!</b> Можно перевести дух.
       *[2] 🏆 <b>Победа!</b> Враг разбит.
    }
cliche-ended-lost = 🏴 <b>Поражение.</b> Сражаться больше некому.
cliche-ended-retreated = 🏃 <b>Отступление.</b> Поле боя осталось за врагом.
cliche-ended-drawn = 🤝 <b>Ничья.</b> За сто раундов никто не взял верх.
cliche-gm-split = ✂️ Врага делит ведущий.
cliche-gm-bleed =
    { $on ->
        [1] 🩸 Решение ведущего: при проигрыше урон получает каждый в группе.
       *[0] 🩸 Решение ведущего: урон снова получает один из группы.
    }
cliche-gm-hide =
    { $on ->
        [1] 🌫 Решение ведущего: группа { $group } скрыта от стрелков.
       *[0] 👁 Решение ведущего: группа { $group } видна стрелкам.
    }
