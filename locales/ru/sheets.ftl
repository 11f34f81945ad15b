## A sheet's portrait, description and mentor

me-portrait = 🖼 Портрет
me-describe = 📝 Описание
me-ask-about = Опиши персонажа, знаков — не больше { $most }. Чтобы стереть описание, отправь «-».
me-ask-portrait = Пришли картинку как фото, ответом на это сообщение. Чтобы убрать портрет, отправь «-».
me-mentor =
    🎓 { $gender ->
        [f] Наставница
       *[m] Наставник
    }: { $name }
me-pick-mentor = 🎓 Наставник
me-no-mentor = Без наставника
me-mentor-which = У кого учится <b>{ $name }</b>? Тренировки с наставником идут в счёт посвящения.
me-mentor-set =
    🎓 <b>{ $pupil }</b> получает { $gender ->
        [f] наставницу
       *[m] наставника
    }: <b>{ $name }</b>.
me-mentor-gone = <b>{ $name }</b> теперь без наставника.
me-renamed = ✏️ <b>{ $old }</b> отныне — <b>{ $name }</b>.
me-deleted = 🗑 { $player } удаляет персонажа: <b>{ $name }</b>.
refused-about-long = Знаков здесь { $length }, а в описании может быть не больше { $most }.
refused-not-a-photo = Это не фото. Пришли картинку из галереи, а не файлом.
refused-no-mentor = { $name } в наставники не годится: нужен живой взрослый персонаж из той же игры.
refused-has-no-character = { $name } здесь пока без персонажа.
go-on = ▶️ Дальше: { $command }

## Many claims at once

claims-all = 🙋 Все заявки ({ $count })
claims-all-ask = 🙋 <b>Эти игроки ждут своих персонажей:</b>
claims-all-yes = ✅ Подтвердить все ({ $count })
claims-one-by-one = По одной…
claims-all-done = ✅ <b>Теперь у этих персонажей есть игроки:</b>

## The ceremony

cats-path-mentor = Дней тренировок с наставником: { $count }. Каждый добавляет { $catches } к пойманной дичи и идёт в счёт дней, если в тот день не было добычи.
cats-ceremony-request =
    🎓 <b>{ $name }</b> { $gender ->
        [f] готова стать воительницей
       *[m] готов стать воителем
    }. Посвящение проводит предводитель племени или ведущий.
cats-ceremony-asked = 🎓 Племя оповещено. Посвящение проведёт предводитель или ведущий.
cats-ceremony-hold = 🎓 Провести посвящение
cats-ceremony-news =
    🎓 Отныне <b>{ $name }</b> — { $gender ->
        [f] воительница
       *[m] воитель
    }!
cats-refused-ceremony-not-yours = Посвящение проводит предводитель этого племени или ведущий.
