claim-which =
    🙋 <b>Кто из них твой?</b>
    Нажми на имя, а ведущий подтвердит. Знаком ⏳ отмечены заявки, которые ждут ответа.
claim-reserved = ⭐ — эти персонажи были твоими, подтверждение не нужно.
claim-which-private = 🙋 <b>Кем будешь играть?</b>
claim-none = Ничьих персонажей здесь нет. Ведущий может загрузить список через /import.
claim-request = 🙋 { $player } говорит: «<b>{ $name }</b> — мой персонаж». Слово за ведущим.
claim-yes = ✅ Подтвердить
claim-no = Отклонить
claim-granted = ✅ { $player }, теперь <b>{ $name }</b> — твой персонаж.
claim-dropped = { $player }, заявка снята: <b>{ $name }</b> остаётся без игрока.
claim-act-granted = { $name }: заявка игрока подтверждена.
claim-act-dropped = { $name }: заявка игрока снята.
claim-release = 🔓 Открепить от игрока
claim-release-which = Какого персонажа открепить от игрока?
claim-release-ask = <b>{ $name }</b> останется без игрока, и заявку сможет подать любой. Открепить?
claim-release-yes = 🔓 Открепить
claim-released = 🔓 <b>{ $name }</b> теперь без игрока.
claim-refused-unknown = Персонажа с таким именем здесь нет.
claim-refused-owned = { $name }: у этого персонажа уже есть игрок. Если это ошибка, скажи ведущему.
claim-refused-asked = { $name }: другая заявка уже ждёт ответа ведущего.
claim-refused-settled = Эта заявка уже закрыта.
claims-all = 🙋 Все заявки ({ $count })
claims-all-ask = 🙋 <b>Эти игроки ждут своих персонажей:</b>
claims-all-yes = ✅ Подтвердить все ({ $count })
claims-one-by-one = По одной…
claims-all-done = ✅ <b>Теперь у этих персонажей есть игроки:</b>
