command-family = Родня и возраст кота
go-family = 🌿 Семья
family-title = 🌿 <b>{ $name }</b>
family-former = Прежние имена: { $names }
family-parents = Родители: { $names }
family-mate = Пара: { $names }
family-siblings = Братья и сёстры: { $names }
family-young = Дети: { $names }
family-none = Родня пока не записана.
family-do-all = 👥 Открыть родню
family-do-change = ✏️ Изменить
family-do-mother = Мать
family-do-father = Отец
family-do-mate = Пара
family-do-litter = 🍼 Котята
family-do-age = 🌙 Возраст
family-do-lives = ⭐ Жизни
family-ask-change = 🌿 <b>{ $name }</b>: что записать? У игрока второго кота я сначала спрошу согласия.
family-ask-all = 🌿 <b>{ $name }</b>: родня.
family-ask-mother = <b>{ $name }</b>: кто мать?
family-ask-father = <b>{ $name }</b>: кто отец?
family-ask-mate = С кем в паре <b>{ $name }</b>?
family-ask-litter = 🍼 <b>{ $name }</b>: сколько родится котят? Они появятся в племени без игроков, и взять котёнка сможет любой.
family-ask-lives = ⭐ <b>{ $name }</b>: сколько осталось жизней?
family-ask-age = <b>{ $name }</b>: сколько лун? Ответь числом от 0 до { $most }.
family-nobody-fits = Здесь никто не подходит: нужен взрослый кот, с которым такое родство возможно.
family-untie =
    { $tie ->
        [mate] Расстаться
       *[other] Вычеркнуть
    }
family-proposal = ⏳ Предложение: { $name }
family-proposal-mate = 🌿 Предложение от игрока: <b>{ $name }</b> и <b>{ $other }</b> — пара. Записать?
family-proposal-mother = 🌿 <b>{ $name }</b> просит записать: мать — <b>{ $other }</b>.
family-proposal-father = 🌿 <b>{ $name }</b> просит записать: отец — <b>{ $other }</b>.
family-proposal-litter = 🍼 Предложение от игрока: <b>{ $name }</b> и <b>{ $other }</b> становятся родителями. Котят: { $kits }. Они будут ждать новых игроков.
family-proposal-lone = 🍼 <b>{ $name }</b> просит о котятах: { $kits }. Когда родитель один, решает ведущий.
family-yes = ✅ Согласиться
family-no = Отказаться
family-withdraw = Отозвать
family-sent = ⏳ <b>{ $name }</b>: игроку отправлен вопрос. Об ответе я сообщу.
family-sent-gm = ⏳ Вопрос отправлен ведущему. Об ответе я сообщу.
family-dropped = Предложение снято.
family-agreed = 🌿 <b>{ $name }</b> и <b>{ $other }</b>: согласие получено, всё записано.
family-declined = 🌿 <b>{ $name }</b>: предложение отклонено. Всё остаётся как было.
family-born =
    { $count ->
        [one] На свет появляется { $names }.
        [few] На свет появляются { $count } котёнка: { $names }.
       *[many] На свет появляются { $count } котят: { $names }.
    }
family-born-unclaimed = Хочешь играть за котёнка? Нажми на имя — потом его можно сменить.
family-refused-nobody = Семья бывает только у котов, а кота у тебя здесь нет. Создай его через /new или назови чужого: /family Ветка.
family-refused-young = { $name }: для этого ещё рано.
family-refused-soon = { $name }: котята уже есть. Следующие могут родиться, когда этим исполнится { $moons } луны.
family-refused-settled = Это предложение уже закрыто. Как обстоят дела, покажет /family.
family-refused-age = Возраст — это число лун, от 0 до { $most }.
