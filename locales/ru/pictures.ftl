pictures-name = 🖼 Картинки
pictures-about =
    🖼 <b>Картинки</b>
    Листы, родословные, карты и графики приходят картинками. В тексте сведения те же, а трафика уходит меньше.
pictures-own =
    { $on ->
        [1] Мне картинки
       *[0] Мне текст
    }
pictures-chosen =
    { $on ->
        [1] Тебе — картинки, если чат не против.
       *[0] Тебе — текст, во всех чатах.
    }
pictures-table =
    { $on ->
        [1] В этом чате: картинки
       *[0] В этом чате: только текст
    }
me-look = 🎨 Внешность
me-in-full = 📄 Целиком
clan-view-map = 🗺 Карта
tree-title = Родословная: { $name }
tree-mates = пара
tree-dead = нет в живых
tree-repeated = повтор
report-weeks = 📈 По неделям
chart-about = 📈 <b>{ $clan }</b>: по неделям, с понедельника. Последняя неделя ещё идёт.
chart-days = Дни игры
chart-players = Игроки
chronicle-week = 📈 Неделя позади. Игроков: { $players }, дней игры на всех: { $days }.
book-title = Книга племени
book-members = Состав
book-map = Территория
book-pages = Кто есть кто
book-trees = Семьи
book-chronicle = Летопись
book-dead = Их помнят
book-away = Вдали от лагеря
book-parents = Родители
book-mate = Пара
book-young = Дети
book-mentor = Наставник
book-pupils = Ученики
book-former = Прежние имена
book-moon = Луна { $number }
book-refused-often = Для тебя только что собрано несколько книг. Попроси снова через две минуты.
book-refused-failed = Сейчас не получилось собрать книгу. Попробуй через несколько минут.
