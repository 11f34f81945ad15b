pictures-name = 🖼 Pictures
pictures-about =
    🖼 <b>Pictures</b>
    Sheets, family trees, maps and charts come as pictures. With text you get the same facts and use less data.
pictures-own =
    { $on ->
        [1] Pictures for me
       *[0] Text for me
    }
pictures-chosen =
    { $on ->
        [1] You get pictures, where a chat has them.
       *[0] You get text, in every chat.
    }
pictures-table =
    { $on ->
        [1] This chat: pictures
       *[0] This chat: text only
    }
me-look = 🎨 Look
me-in-full = 📄 In full
clan-view-map = 🗺 Map
tree-title = Family tree: { $name }
tree-mates = mates
tree-dead = has died
tree-repeated = shown twice
report-weeks = 📈 By week
chart-about = 📈 <b>{ $clan }</b>, by week from Monday. The last week is not over yet.
chart-days = Days played
chart-players = Players
chronicle-week = 📈 The week is over. Players: { $players }; days played among them: { $days }.
book-title = The clan’s book
book-members = Allegiances
book-map = Territory
book-pages = Who is who
book-trees = Families
book-chronicle = Chronicle
book-dead = Remembered
book-away = Far from camp
book-parents = Parents
book-mate = Mate
book-young = Kits
book-mentor = Mentor
book-pupils = Apprentices
book-former = Once called
book-moon = Moon { $number }
book-refused-often = You have just had several books made. Ask again in two minutes.
book-refused-failed = The book could not be made just now. Try again in a few minutes.
