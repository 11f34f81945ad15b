go-check = 🎯 Проверка
command-check = Одна проверка навыка
cats-opponent-referee = Ведущий

## Menus

cats-trial-ask-skill = 🎯 Какой навык проверяем?
cats-trial-ask-skill-against = 🎯 Твой соперник — <b>{ $name }</b>. Какой навык выберешь?
cats-trial-ask-way = Какая сложность? Её можно и написать: <code>/check { $skill } 6</code>
cats-trial-no-difficulty = Без сложности, только сумма
cats-trial-oppose = ⚔️ Против другого кота
cats-trial-call = 🔒 Назначить как ведущий
cats-trial-whom = Выбери котов, не больше { $most }. Сложность ты задашь следом, втайне.
cats-trial-nobody = Здесь пока никто не играет за кота.
cats-trial-picked = Кого проверяем: { $names }
cats-trial-call-go = ✅ Назначить
cats-trial-left-out =
    { $why ->
        [busy] { $name } сейчас в другой сцене и в проверке не участвует.
        [fainted] { $name } без сознания и в проверке не участвует.
        [dead] { $name } уже среди звёзд и в проверке не участвует.
        [unplayed] { $name } сейчас без игрока и в проверке не участвует.
       *[other] { $name } не кот и в проверке не участвует.
    }

## The card

cats-trial-title-own = 🎯 <b>Проверка</b> · { $skill }
cats-trial-title-called = 🎯 <b>Проверка от ведущего</b> · { $skill }
cats-trial-title-opposed = 🎯 <b>Встречная проверка</b>
cats-trial-difficulty = Сложность: <b>{ $difficulty }</b>
cats-trial-hidden = 🔒 Сложность откроется, когда ответят все.
cats-trial-unnamed = Ведущий не назвал сложность и рассудит по суммам.
cats-trial-open = Кто потягается? Каждый выбирает свой навык и делает ставку втайне.
cats-trial-invited = ✉️ Ждём ответа: { $name }. Каждый выбирает свой навык и делает ставку втайне.
cats-trial-picks-skill = { $name } выбирает навык.
cats-trial-ask-own = Сколько Выносливости потратишь? Каждое очко даёт +1.
cats-trial-ask-called = Каждое очко Выносливости даёт +1 и тратится при любом исходе.
cats-trial-ask-opposed = Ставки откроются, когда ответят оба. Каждое очко Выносливости даёт +1.
cats-trial-hint-difficulty = Кнопки с 🔒 — для ведущего: какая нажата, никто не увидит.
cats-trial-stakes = Ты потратишь только ту Выносливость, которую выберешь, и ран не будет.
cats-trial-cancel = Отменить
cats-trial-fainted = 💤 { $name } тратит последние силы и теряет сознание.
cats-trial-passed = <b>Успех!</b>
cats-trial-failed = <b>Неудача.</b>
cats-trial-won = 🏆 Побеждает <b>{ $name }</b>.
cats-trial-tie = 🤝 Ничья: никто не взял верх.
cats-trial-cancelled = Проверки не будет.
cats-trial-expired = На вызов никто не ответил.

## Panels

cats-trial-panel-challenge = Вызов брошен. Чтобы дождаться соперника, нажимать ничего не нужно.
cats-trial-panel-skill = Каким навыком ответишь? На кнопках — твоя сумма без ставки.
cats-trial-panel-difficulty = 🔒 Задай сложность. Её никто не увидит, пока не ответят все коты.
cats-trial-panel-own = 🎯 <b>{ $skill }</b>. На кнопках — сумма и её цена.
cats-trial-panel-called = 🎯 Проверка от ведущего: <b>{ $skill }</b>. Сложность скрыта. На кнопках — сумма и её цена.
cats-trial-panel-opposed = 🎯 <b>{ $skill }</b> против тайной ставки соперника. На кнопках — сумма и её цена.
cats-trial-echo-difficulty =
    { $difficulty ->
        [0] Без сложности
       *[other] Сложность { $difficulty }
    }

## Refusals

cats-refused-no-skill = Навыка «{ $word }» нет. Есть такие: { $skills }.
cats-refused-difficulty = После навыка пишется сложность: целое число от 1 до { $most }.
cats-refused-modifier = «{ $word }» похоже на бонус или штраф, а в проверке их нет: выносливость добавляют кнопками. Сложность пишется без знака: /check Обоняние 6
cats-refused-typed-difficulty = Напиши либо сложность, либо имена. Названным котам ведущий задаёт сложность втайне, кнопкой.
cats-refused-no-such-cat = «{ $word }» — не сложность и не имя кота из этого чата.
cats-refused-many-called = Котов в одной проверке может быть не больше { $most }.
cats-refused-own-rival = Со своим котом тягаться нельзя. Назови чужого или ответь на сообщение его игрока.
cats-refused-not-challenged = Этот вызов может принять только { $name }.
cats-refused-many-knacks = В одной проверке работает не больше { $most } умений.
