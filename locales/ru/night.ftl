night-title =
    { $variant ->
        [0] 🌅 <b>Ночь прошла</b>
        [1] 🌅 <b>Наступило утро</b>
       *[2] 🌅 <b>Новый день</b>
    }
night-mute = 🔕 Не присылать
notice-morning = 🌅 <b>Утро</b> · { $chat }
notice-left = Ещё не всё зажило: { $condition }
