go-hunt = 🐭 На охоту
start-hunt = 🐭 Кошачья охота
go-pile = 🍖 Куча
command-hunt = Пойти на охоту
command-pile = Куча с добычей

cats-prey-mouse = Мышь
cats-prey-hare = Заяц
cats-prey-vole = Полёвка
cats-prey-sparrow = Воробей

cats-hunt-title = { $icon } <b>{ $name } на охоте</b> · { $prey }
cats-hunt-title-open = 🐾 <b>{ $name } на охоте</b>
cats-hunt-stage =
    { $stage ->
        [find] Найти
        [approach] Приблизиться
        [catch] Поймать
        [run] 🦊 Удрать от лисы
       *[kill] Убить
    }
cats-hunt-attempt = { $mark } { cats-hunt-stage } · { $sum } против { $difficulty }
cats-hunt-now = ▶️ <b>{ cats-hunt-stage }</b> · сложность { $range }
cats-hunt-again = ▶️ <b>Последняя попытка</b> · сложность { $range }
cats-hunt-later = ▫️ { cats-hunt-stage } · { $range }
cats-hunt-hint = <i>Каждое потраченное очко ● даёт +1. Их вернут еда и сон.</i>
cats-hunt-ask-prey = На кого охотимся? На кнопках — шанс пройти все четыре этапа с первой попытки, если не жалеть сил.
cats-hunt-beyond = не по силам
cats-hunt-out-of-reach = <i>Довести эту охоту до конца не хватит сил. Помогут еда и сон.</i>
cats-hunt-hopeless = <i>На этот этап сил уже не хватит. Дичь можно отпустить: это ничего не стоит.</i>
cats-hunt-not-hungry = <i>Есть незачем: потраченной Выносливости нет.</i>
cats-hunt-full = <i>Поесть уже нельзя: трапез за день — не больше { $most }.</i>
cats-hunt-brought-pile = 🍖 Добыча отправляется в общую кучу.
cats-hunt-brought-camp = 🍖 Добыча отправляется в лагерь.
cats-hunt-ask-catch =
    { $prey_gender ->
        [f] Попалась! Съесть сейчас или приберечь?
       *[m] Попался! Съесть сейчас или приберечь?
    }
cats-hunt-by-listen = 👂 Слух
cats-hunt-by-see = 👁 Зрение
cats-hunt-by-smell = 👃 Обоняние
cats-hunt-by-sneak = Подкрасться
cats-hunt-by-pounce = Прыгнуть
cats-hunt-by-bite = Укусить
cats-hunt-by-jump = 💨 Удрать
cats-hunt-leave = Оставить охоту
cats-hunt-eat = 😋 Съесть · +{ $points } ●
cats-hunt-carry = 🍖 Отнести в кучу
cats-hunt-keep = Отнести в лагерь

cats-hunt-called-off =
    { $gender ->
        [f] { $name } передумала охотиться.
       *[m] { $name } передумал охотиться.
    }
cats-hunt-tired =
    { $name } слишком { $gender ->
        [f] устала
       *[m] устал
    }, чтобы кого-то здесь поймать, поэтому охота не в счёт. { $may_eat ->
        [0] Силы вернёт сон.
       *[1] Поешь из кучи или дождись утра.
    }
cats-hunt-no-chance = На эту дичь не хватило бы никакой ставки.
cats-hunt-left =
    { $variant ->
        [0] { $name } оставляет этот след.
        [1] { $name } решает поберечь силы.
       *[2] { $prey } живёт дальше: { $name } возвращается ни с чем.
    }
cats-hunt-escaped-find =
    { $variant ->
        [0] След петляет и обрывается.
        [1] { $prey } где-то рядом, но где — не понять.
       *[2] Дичь затаилась, и след пропал.
    }
cats-hunt-escaped-approach =
    { $variant ->
        [0] Под лапой что-то хрустит — дичь срывается с места.
        [1] { $prey } замечает движение и исчезает.
       *[2]
            { $gender ->
                [f] { $name } поторопилась и спугнула дичь.
               *[m] { $name } поторопился и спугнул дичь.
            }
    }
cats-hunt-escaped-catch =
    { $bird ->
        [1] { $prey } вспархивает прямо из-под когтей.
       *[other]
            { $variant ->
                [0] { $prey } проскальзывает между лап.
                [1] Когти хватают только воздух.
               *[2] { $prey } уже далеко, а не хватило всего одного усика.
            }
    }
cats-hunt-escaped-kill =
    { $variant ->
        [0] { $prey } вырывается и удирает.
        [1] Хватка ослабла, и добыча ушла.
       *[2]
            { $prey_gender ->
                [f] { $prey } извернулась — и была такова.
               *[m] { $prey } извернулся — и был таков.
            }
    }
cats-hunt-fainted = 💤 { $name } тратит последние силы и теряет сознание.
cats-hunt-eaten =
    { $variant ->
        [0] 😋 { $name } съедает добычу. Выносливость +{ $points }.
        [1] 😋 { $name } обедает и облизывает усы. Выносливость +{ $points }.
       *[2] 😋 Заслуженный обед! Выносливость +{ $points }.
    }
cats-hunt-carried =
    { $variant ->
        [0] 🍖 { $name } несёт добычу в общую кучу.
        [1] 🍖 { $prey } ложится в общую кучу. Хорошая охота!
       *[2] 🍖 { $name } возвращается с добычей, и куча растёт.
    }
cats-hunt-kept = 🍖 { $name } возвращается в лагерь с добычей.

cats-pile-title = 🍖 <b>Куча с добычей</b>
cats-pile-empty = Пусто. Самое время поохотиться.
cats-pile-prey = { $icon } <b>{ $prey } ×{ $count }</b>
cats-refused-pile-too-large = Вместе в этих кучах вышло бы больше { $most } штук дичи. Попробуй снова, когда часть съедят или она испортится.
cats-pile-keeps =
    { $nights ->
        [1] <i>Самая старая дичь испортится этой ночью.</i>
        [one] <i>Самая старая дичь испортится через { $nights } ночь.</i>
        [few] <i>Самая старая дичь испортится через { $nights } ночи.</i>
       *[many] <i>Самая старая дичь испортится через { $nights } ночей.</i>
    }
cats-pile-ask = Нажми на дичь, чтобы поесть.
cats-pile-eat = { $icon } { $prey } · { $points ->
        [all] все
       *[other] +{ $points }
    } ●
cats-pile-ate =
    { $gender ->
        [f] 😋 { $name } поела. Выносливость +{ $points }.
       *[m] 😋 { $name } поел. Выносливость +{ $points }.
    }

cats-refused-hunted-enough = На сегодня хватит: охот за день — не больше { $most }. Утром можно снова.
cats-refused-no-prey = В правилах этого чата не осталось дичи. Ведущий может её вернуть.
cats-refused-eaten-enough = Больше не лезет: трапез за день — не больше { $most }. Силы вернёт сон.
cats-refused-not-hungry = Есть незачем: потраченной Выносливости нет, а раны еда не лечит.
cats-refused-not-in-pile = Такой дичи в куче уже нет.
cats-refused-no-pile = В этом чате играют без общей кучи. Её можно включить в настройках.
cats-pile-changed = Куча успела измениться. Посмотри ещё раз.
