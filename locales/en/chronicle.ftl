go-chronicle = 📜 Chronicle
command-chronicle = What has happened to the clan
chronicle-title = 📜 <b>Chronicle</b> · moon { $moon }{ $pages ->
        [1] { "" }
       *[other] { " " }· { $page }/{ $pages }
    }
chronicle-empty = Nothing is written here yet. The chronicle fills as the clan lives: see /day.
chronicle-earlier = ‹ Earlier
chronicle-later = Later ›
chronicle-moon-before = « 🌙 { $moon }
chronicle-moon-after = 🌙 { $moon } »
chronicle-lasting = ⭐ Highlights
chronicle-all = 🗓 Everything
chronicle-book = 📖 The book
chronicle-book-sent = 📖 The clan's book. Open it in a browser: it needs no internet.
chronicle-healed = 🩹 { $name } { $fully ->
        [1] is whole again.
       *[0] is on the mend.
    }
