night-title =
    { $variant ->
        [0] 🌅 <b>The night has passed</b>
        [1] 🌅 <b>Morning has come</b>
       *[2] 🌅 <b>A new day</b>
    }
night-mute = 🔕 Stop these
notice-morning = 🌅 <b>Morning</b> · { $chat }
notice-left = Still healing: { $condition }
