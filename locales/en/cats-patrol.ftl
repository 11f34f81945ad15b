go-patrol = 🐾 Patrol
command-patrol = Hunt together, 2 to 6 cats

cats-patrol-title = 🐾 <b>Hunting patrol</b> · led by { $name }
cats-patrol-places =
    { $count ->
        [one] Each hunts at their own pace. There is room for one more.
       *[other] Each hunts at their own pace. There is room for { $count } more.
    }
cats-patrol-lonely = Nobody else has come yet. The patrol stays open, and the catch is brought in when it ends.
cats-patrol-stakes = It takes one of today's hunts, and nobody waits for anybody.
cats-patrol-home = 🏁 End the patrol
cats-patrol-step =
    { $step ->
        [start] setting out
        [find] searching
        [approach] creeping up
        [catch] about to pounce
        [kill] holding on
        [fox] 🦊 a fox has come
       *[caught] got it!
    }
cats-patrol-result =
    { $result ->
        [pile] 🍖 for the pile
        [camp] 🍖 for the camp
        [eaten] 😋 eaten on the spot
        [fox] 🦊 lost to a fox
        [escaped] it got away
       *[none] back with nothing
    }
cats-patrol-fainted = 💤 fainted
cats-patrol-fox = 🦊 Drop the catch, or run with it: Jump against { $range }. Wounds for failing: { $wounds }.
cats-patrol-path = 🎓 { $name } has finished the apprenticeship: /grow
cats-patrol-catch = 🏁 <b>The patrol is back with:</b> { $prey }
cats-patrol-empty = 🏁 <b>The patrol is back with nothing for the camp.</b>

cats-refused-patrol-alone = A patrol needs company: gather one in a group. Here you can hunt alone.
