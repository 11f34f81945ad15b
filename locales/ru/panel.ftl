## Panels

panel-draft = Твой выбор: <b>{ $choice }</b>
panel-sealed = ✅ { $by_hand ->
        [0] Ответ по твоим приказам
       *[1] Твой ответ
    }: <b>{ $choice }</b>
panel-change = Изменить ответ
panel-other = Другое…
pad-suggested = ⭐ Ход по совету
