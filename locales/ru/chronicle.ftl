go-chronicle = 📜 Летопись
command-chronicle = Что было с племенем
chronicle-title = 📜 <b>Летопись</b> · луна { $moon }{ $pages ->
        [1] { "" }
       *[other] { " " }· { $page }/{ $pages }
    }
chronicle-empty = Здесь пока пусто. Летопись пишется, пока племя живёт: загляни в /day.
chronicle-earlier = ‹ Раньше
chronicle-later = Позже ›
chronicle-moon-before = « 🌙 { $moon }
chronicle-moon-after = 🌙 { $moon } »
chronicle-lasting = ⭐ Главное
chronicle-all = 🗓 Всё подряд
chronicle-book = 📖 Книга
chronicle-book-sent = 📖 Книга племени. Открой её в браузере: интернет не нужен.
chronicle-healed = 🩹 { $name } { $fully ->
        [1] снова в строю.
       *[0] идёт на поправку.
    }
