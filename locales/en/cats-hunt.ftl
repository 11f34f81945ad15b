go-hunt = 🐭 Hunt
start-hunt = 🐭 Cat hunt
go-pile = 🍖 Pile
command-hunt = Go hunting
command-pile = The prey pile

cats-prey-mouse = Mouse
cats-prey-hare = Hare
cats-prey-vole = Vole
cats-prey-sparrow = Sparrow

cats-hunt-title = { $icon } <b>{ $name } hunts</b> · { $prey }
cats-hunt-title-open = 🐾 <b>{ $name } hunts</b>
cats-hunt-stage =
    { $stage ->
        [find] Find
        [approach] Approach
        [catch] Catch
        [run] 🦊 Outrun the fox
       *[kill] Kill
    }
cats-hunt-attempt = { $mark } { cats-hunt-stage } · { $sum } against { $difficulty }
cats-hunt-now = ▶️ <b>{ cats-hunt-stage }</b> · difficulty { $range }
cats-hunt-again = ▶️ <b>Last try</b> · difficulty { $range }
cats-hunt-later = ▫️ { cats-hunt-stage } · { $range }
cats-hunt-hint = <i>Each point ● you spend adds 1. Food and sleep bring them back.</i>
cats-hunt-ask-prey = What will it be? Each button shows the chance to pass all four stages at the first try, if you spare no stamina.
cats-hunt-beyond = out of reach
cats-hunt-out-of-reach = <i>You are too tired to see this hunt through. Food and sleep will help.</i>
cats-hunt-hopeless = <i>You cannot pass this stage with the stamina you have. Letting it go costs nothing.</i>
cats-hunt-not-hungry = <i>No need to eat: no stamina is spent.</i>
cats-hunt-full = <i>Too full to eat: the daily limit of meals is { $most }.</i>
cats-hunt-brought-pile = 🍖 The catch goes to the pile.
cats-hunt-brought-camp = 🍖 The catch goes to the camp.
cats-hunt-ask-catch = Got it! Eat it now, or save it?
cats-hunt-by-listen = 👂 Listen
cats-hunt-by-see = 👁 Look
cats-hunt-by-smell = 👃 Sniff
cats-hunt-by-sneak = Sneak up
cats-hunt-by-pounce = Pounce
cats-hunt-by-bite = Bite
cats-hunt-by-jump = 💨 Run
cats-hunt-leave = Let it go
cats-hunt-eat = 😋 Eat · +{ $points } ●
cats-hunt-carry = 🍖 To the pile
cats-hunt-keep = Take it to camp

cats-hunt-called-off = { $name } thinks better of it.
cats-hunt-tired =
    { $name } is too tired to catch anything here, so this hunt is not counted. { $may_eat ->
        [0] Sleep will bring the stamina back.
       *[1] Eat from the pile, or wait for the morning.
    }
cats-hunt-no-chance = No bid would have been enough for this prey.
cats-hunt-left =
    { $variant ->
        [0] { $name } leaves this trail.
        [1] { $name } saves the effort for another time.
       *[2] It lives another day: { $name } comes back with nothing.
    }
cats-hunt-escaped-find =
    { $variant ->
        [0] The trail winds and breaks off.
        [1] It is somewhere near, but there is no telling where.
       *[2] It lies low, and the trail is gone.
    }
cats-hunt-escaped-approach =
    { $variant ->
        [0] Something crunches underpaw, and the prey bolts.
        [1] It catches the movement and vanishes.
       *[2] { $name } moves too soon and scares it off.
    }
cats-hunt-escaped-catch =
    { $bird ->
        [1] It flutters up from under the very claws.
       *[other]
            { $variant ->
                [0] It slips between the paws.
                [1] The claws close on air.
               *[2] Missed by a whisker, and it is far away.
            }
    }
cats-hunt-escaped-kill =
    { $variant ->
        [0] It tears loose and runs.
        [1] The grip slackens, and the prey is gone.
       *[2] One twist, and it is free.
    }
cats-hunt-fainted = 💤 { $name } spends the last point and faints.
cats-hunt-eaten =
    { $variant ->
        [0] 😋 { $name } eats the catch. Stamina +{ $points }.
        [1] 😋 { $name } dines, then washes. Stamina +{ $points }.
       *[2] 😋 A meal well earned! Stamina +{ $points }.
    }
cats-hunt-carried =
    { $variant ->
        [0] 🍖 { $name } carries the catch to the pile.
        [1] 🍖 Onto the pile it goes. Good hunting!
       *[2] 🍖 { $name } comes home with prey, and the pile grows.
    }
cats-hunt-kept = 🍖 { $name } comes back to camp with the catch.

cats-pile-title = 🍖 <b>The prey pile</b>
cats-pile-empty = It is empty. Time for a hunt.
cats-pile-prey = { $icon } <b>{ $prey } ×{ $count }</b>
cats-refused-pile-too-large = Together these piles would hold more than { $most } pieces of prey. Try again when some has been eaten or has spoiled.
cats-pile-keeps =
    { $nights ->
        [one] <i>The oldest piece spoils tonight.</i>
       *[other] <i>The oldest piece spoils in { $nights } nights.</i>
    }
cats-pile-ask = Press a piece to eat it.
cats-pile-eat = { $icon } { $prey } · { $points ->
        [all] all
       *[other] +{ $points }
    } ●
cats-pile-ate = 😋 { $name } has eaten. Stamina +{ $points }.

cats-refused-hunted-enough = Enough for today: the daily limit of hunts is { $most }. You can go again in the morning.
cats-refused-no-prey = This chat's rules have no prey left. The GM can bring it back.
cats-refused-eaten-enough = Too full: the daily limit of meals is { $most }. Sleep will bring the rest back.
cats-refused-not-hungry = No need to eat: no stamina is spent, and food does not heal wounds.
cats-refused-not-in-pile = There is none of that left in the pile.
cats-refused-no-pile = This chat plays without a prey pile. It can be switched on in the settings.
cats-pile-changed = The pile has just changed. Take another look.
