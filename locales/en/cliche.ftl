## What shared screens ask of every system

cliche-name = ⚔️ Cliché
cliche-about = parties against monsters, duels and team fights, with six-sided dice
cliche-need-character = A battle needs a fighter. Take a ready one and start at once; you can rename it later.
cliche-take-ready = ⚔️ Take a ready fighter
cliche-names-f = Helga, Mirra, Rowena, Astrid, Maud, Ingrid, Vesta, Isolde, Solveig, Tyra, Brigid, Edda
cliche-names-m = Aldric, Bjorn, Olaf, Duncan, Erik, Garret, Osric, Conrad, Ragnar, Tybalt, Bram, Ulf
cliche-build-soldier = ⚔️ Soldier
cliche-build-duelist = 🗡 Duellist
cliche-build-giant = 🔨 Bruiser
cliche-build-archer = 🏹 Archer
cliche-plan-own = 🛠 Build my own
cliche-budget-cliches = Clichés
cliche-budget-attributes = Attributes
cliche-opponent-recruit = Recruit
cliche-opponent-mercenary = Mercenary
cliche-opponent-huntress = Huntress
cliche-opponent-champion = Champion
cliche-lobby-title = ⚔️ <b>Battle</b> · your own enemy: <code>/battle 4/6/3</code>
cliche-lobby-about = { cliche-hint-enemy }
go-battle = ⚔️ To battle
start-battle = ⚔️ Battle monsters or players
go-rest = 🏕 Make camp
command-battle = Battle monsters or other players
command-rest = Make camp: the watch and medicine

cliche-setting-death = Death in battle
cliche-setting-death-about = When off, nobody dies: a lethal blow only puts a fighter out, and luck returns after the battle.
cliche-setting-luck_nights = Nights to regain luck
cliche-setting-luck_nights-about = How many nights it takes to regain a point of luck lost in a fight to the death.

cliche-stance-bold-about = Make the suggested move each round, and take a blow that would put an ally out.
cliche-stance-careful-about = Fight on while the odds are good, and take no blows for others.
cliche-stance-ask-about = Every round and every cover is yours to choose. The others will wait.

cliche-order-pace = ▶️ <b>Rounds</b>: when to answer without asking you. You are ahead while your chance is 50% or more and you are not on your last die.
cliche-order-pace-value =
    { $value ->
        [winning] Fight on while ahead
        [always] Always fight on as I stand
        [best] Make the suggested move
       *[ask] Ask me each time
    }
cliche-order-cover = 🛡 <b>Cover</b>: when to take a blow for an ally, at double damage. If it would put you out, I ask.
cliche-order-cover-value =
    { $value ->
        [saving] Only to save an ally
        [always] Cover whenever I can
        [ask] Ask me each time
       *[never] Never cover
    }

## Words

cliche-short =
    { $cliche ->
        [light] Light
        [medium] Medium
        [heavy] Heavy
       *[ranged] Ranged
    }
cliche-name-of =
    { $cliche ->
        [light] Light style
        [medium] Medium style
        [heavy] Heavy style
       *[ranged] Ranged combat
    }
cliche-letter =
    { $cliche ->
        [light] l
        [medium] m
       *[heavy] h
    }
cliche-attribute-agility = Agility
cliche-attribute-endurance = Endurance
cliche-attribute-strength = Strength
cliche-about-light = dagger and rapier, with Agility
cliche-about-medium = sword and shield, with Endurance
cliche-about-heavy = maul and axe, with Strength
cliche-about-ranged = bow and crossbow, support from afar
cliche-about-agility = dice for the light style and for shooting
cliche-about-endurance = dice for the medium style
cliche-about-strength = dice for the heavy style
cliche-bonus-rapier = Rapier
cliche-bonus-sword = Fine sword
cliche-bonus-maul = War maul
cliche-bonus-longbow = Longbow
cliche-bonus-armour = Armour
cliche-bonus-inspired = Inspired
cliche-bonus-poisoned = Poisoned
cliche-bonus-stunned = Stunned
cliche-bonus-unnamed = Modifier
cliche-medicine-bandage = Bandages
cliche-medicine-potion = Healing potion
cliche-medicine-eye_drops = Eye drops
cliche-medicine-unnamed = Medicine

## Enemies and stakes

cliche-enemy = Monsters
cliche-encounter-dummies = Practice
cliche-encounter-small_fry = Small fry
cliche-encounter-horde = Horde
cliche-encounter-wolves = Wolves
cliche-encounter-skeletons = Skeletons
cliche-encounter-bandits = Bandits
cliche-encounter-spiders = Spiders
cliche-encounter-ogres = Ogres
cliche-encounter-golems = Golems
cliche-encounter-wyverns = Wyverns
cliche-level =
    { $level ->
        [0] easy
        [1] tricky
        [2] hard
       *[3] deadly
    }
cliche-risk =
    { $risk ->
        [none] No lasting harm.
        [wounds] Wounds will last.
       *[death] You can die.
    }
cliche-encounter-about =
    { $scale ->
        [mixed] About { $numbers } per fighter, { cliche-level }. { cliche-risk }
        [each] { $numbers } per fighter, { cliche-level }. { cliche-risk }
       *[whole] { $numbers } in all, { cliche-level } for one fighter. { cliche-risk }
    }
cliche-stakes-sparring = 🤝 Sparring
cliche-stakes-sparring-about = One on one, or team against team. No lasting harm.
cliche-stakes-serious = ⚔️ In earnest
cliche-stakes-serious-about =
    { $death ->
        [1] Wounds will last. The winner may spare, capture or kill.
       *[0] Wounds will last. The winner may spare or capture.
    }
cliche-stakes-death = ☠️ To the death
cliche-stakes-death-about = A lethal blow takes your luck, or kills if you have none. The winner chooses the losers' fate.

## The sheet and the night

cliche-sheet-cliche = { $icon } <b>{ cliche-name-of } { $left }</b> · { $pool }
cliche-sheet-legend = <i>A pool: cliché + attribute + luck + modifiers</i>
cliche-sheet-out = 🩸 Cannot fight while a cliché is at 0. Sleep and medicine help: /rest
cliche-sheet-captive = ⛓ A prisoner. Once the story sets you free, say so in /rest
cliche-sheet-luck =
    { $nights ->
        [0] 🍀 Luck { $left }/{ $full }
        [one] 🍀 Luck { $left }/{ $full } · a point returns after { $nights } night
       *[other] 🍀 Luck { $left }/{ $full } · a point returns after { $nights } nights
    }
cliche-sheet-watching = 🔥 Keeps a friend's watch tonight
cliche-night-dice =
    { $dice ->
        [one] { $dice } cliché die is back: { $condition }.
       *[other] { $dice } cliché dice are back: { $condition }.
    }
cliche-night-luck = Luck has returned.
cliche-night-fit = Fit to fight again.

## The camp

cliche-rest-title = 🏕 <b>Camp</b> · next night: { $night }
cliche-rest-fighter =
    <b>{ $name }</b>  { $condition }{ $dice ->
        [0] { "" }
       *[other] { " " }· +{ $dice } tonight
    }{ $duty ->
        [watch] { " " }· 🔥 on watch for { $sleeper }
        [guarded] { " " }· 😴 sleeps through
       *[none] { "" }
    }
cliche-rest-empty = Nobody is at the fire yet.
cliche-rest-busy = { $name } is in a battle. Missed nights count once it is over.
cliche-rest-hint = <i>A night gives back 2 cliché dice. Keep watch for a wounded friend, and you get 1 while they get 3.</i>
cliche-rest-watch = 🔥 Keep watch for { $name }
cliche-rest-sleep = 😴 Give up the watch
cliche-rest-freed = 🕊 { $name } is free again.
cliche-rest-free = 🕊 End my captivity
cliche-rest-more = More fighters →
cliche-rest-changed = The sheet has changed. This is how it stands now.
cliche-rest-treated = 💊 { $name } takes medicine. { $medicine }: { $result }.

## Refusals

cliche-refused-out = One cliché is at 0, so this fighter cannot fight. Sleep and medicine bring dice back: /rest.
cliche-refused-untrained = { cliche-name-of } is untrained: your fighter has 0 in that cliché.
cliche-refused-hidden = A shooter cannot see that enemy group. Pick another, or take up a melee style first.
cliche-refused-sit-alone = Nobody else is there, so you cannot sit the round out. Move for one die less instead.
cliche-refused-mid-round = That team is taking a blow right now. Join when the round is over.
cliche-refused-enemy = An enemy is three numbers: its dice against the light, medium and heavy style. Try /battle l(4)/m(6)/h(3) or /battle 4/6/3. Join packs with a plus: /battle 4/6/3 + 6/4/3.
cliche-refused-packs = An enemy has at most { $most } packs.
cliche-refused-number = An enemy's numbers run from 1 to { $most }, all packs together. Try /battle 4/6/3.
cliche-refused-no-sleeper = You can only keep watch for another living fighter who is not in a battle.
cliche-refused-watch-out = A fighter with a cliché at 0 cannot keep watch.
cliche-refused-watcher-sleeps = Someone is keeping your watch tonight. Sleep well!
cliche-refused-sleeper-watches = That fighter is on watch tonight.
cliche-refused-watched-already = Someone already keeps that fighter's watch.
cliche-refused-no-treatment = That medicine will not help now: it is used up, does not suit, or the wound has healed.
