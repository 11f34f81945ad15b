## What shared screens ask of every system

go-duel = 🐉 Duel
start-duel = 🐉 Dragon duel
command-duel = A dragon duel
dragons-name = 🐉 Dragons
dragons-about = duels in the sky, with hundred-sided dice
dragons-need-character = A duel needs a dragon. Take a ready one and start at once; you can rename it later.
dragons-take-ready = 🐉 Take a ready dragon
dragons-names-f = Ember, Tempest, Aurora, Comet, Cinder, Sapphire, Flare, Jade, Blizzard, Nova, Scoria, Garnet
dragons-names-m = Thunder, Obsidian, Squall, Basalt, Onyx, Brimstone, Typhoon, Cobalt, Blaze, Vulcan, Granite, Scorch
dragons-build-red = 🔴 Red Dragon
dragons-build-blue = 🔵 Blue Dragon
dragons-build-wyvern = ⚪ White Wyvern
dragons-build-drake = 🟢 Red-Green Drake
dragons-opponent-red = Red Dragon
dragons-opponent-blue = Blue Dragon
dragons-opponent-wyvern = White Wyvern
dragons-opponent-drake = Red-Green Drake
dragons-lobby-title = 🐉 <b>A dragon duel</b>
dragons-lobby-about = <i>The highest die hits, and armour softens the blow.</i>

dragons-setting-death = Duels to the death
dragons-setting-death-about = When off, dragons never die: the worst a duel brings is defeat.
dragons-setting-lasting_wounds = Lasting wounds
dragons-setting-lasting_wounds-about = After a serious duel, health returns by a third each night. When off, it returns at once.
dragons-setting-fleeing_takes_turn = Fleeing takes the turn
dragons-setting-fleeing_takes_turn-about = When off, a dragon that fails to flee may still attack that turn.
dragons-setting-recharge = Breath recharge, turns
dragons-setting-recharge-about = How many of its own turns a dragon waits between breaths. At 0 it may breathe every turn.

dragons-stance-bold-about = Make the best attack every turn, and stay in the air.
dragons-stance-careful-about = Attack by yourself only while three quarters of your health are left.
dragons-stance-ask-about = Every attack is yours to choose. The others will wait.

dragons-order-attack = ⚔️ <b>Attack</b>: what to strike with on your turn, without asking you.
dragons-order-attack-value =
    { $value ->
        [best] Make the best attack
        [breath] Breathe when I can
        [bite] Always bite
       *[ask] Ask me each time
    }
dragons-order-until = ❤️ <b>Low health</b>: when to stop attacking and ask you. If your life is really at stake, I ask anyway.
dragons-order-until-value =
    { $value ->
        [danger] Ask if one blow could kill
        [0] Ask only at a real risk
       *[other] Ask below { $value }%
    }
dragons-order-land = 🪨 <b>Landing</b>: when to spend a turn on landing early, so as not to fall.
dragons-order-land-value =
    { $value ->
        [0] Stay in the air
       *[other] Land at { $value }% of health
    }

dragons-stakes-friendly = 🤝 Friendly duel
dragons-stakes-friendly-about = Nobody dies, and wounds vanish when it ends.
dragons-stakes-serious = ⚔️ Serious duel
dragons-stakes-serious-about = Nobody dies, but wounds last: a third of full health returns each night.
dragons-stakes-death = ☠️ Duel to the death
dragons-stakes-death-about = A dragon that loses all its health may be killed by its enemy.
dragons-refused-spent = This dragon has no health left. A night's sleep will bring some back.

## The sheet

dragons-sheet-breed = Breed: { $breed }
dragons-sheet-breath = 🔥 Breath: attack { $hit }, damage { $damage }
dragons-sheet-bite = 🦷 Bite: attack { $hit }, damage { $damage }
dragons-sheet-body =
    🌀 Dodge: { $dodge }
    🛡 Armour: { $armour }
    💨 Speed: { $speed } km/h
dragons-sheet-flight = <i>Lands at { $lands } health or less, falls at { $falls } or less.</i>
dragons-sheet-flightless = <i>Cannot fly.</i>
dragons-summary = health { $health }, armour { $armour }, speed { $speed }, dodge { $dodge }
dragons-summary-breath = breath { $hit } (damage { $damage })
dragons-summary-bite = bite { $hit } (damage { $damage })
dragons-night-mending = Wounds are closing: health +{ $points }, now { $health } of { $full }.
dragons-night-whole = All wounds are gone: health { $health } of { $full }.

## The card

dragons-title =
    { $round ->
        [0] { $stakes }{ length-mark }
       *[other] { $stakes }{ length-mark } · round { $round }
    }
dragons-against = <i>against</i>
dragons-in-air = ☁️ <b>{ $name }</b> · in the air
dragons-on-ground = 🪨 <b>{ $name }</b> · on the ground
dragons-recharging =
    { $turns ->
        [one] 🔥 in { $turns } turn
       *[other] 🔥 in { $turns } turns
    }
dragons-fate-defeated = 💥 { $name } · defeated
dragons-fate-killed = ☠️ { $name } · killed
dragons-fate-yielded = 🏳 { $name } · yielded
dragons-fate-backed_off = 🩹 { $name } · backed off
dragons-fate-fled = 💨 { $name } · fled
dragons-fate-avoided = 💨 { $name } · slipped away
dragons-fate-withdrawn = 🚪 { $name } · withdrawn
dragons-ask-challenge = { $name } attacks! Fight or flee? For now, trying to flee costs nothing.
dragons-flee-odds = 💨 { $name }: { $chance } to get away
dragons-ask-mercy =
    { $absent ->
        [1] { $name } is at the winner's mercy, but the player is away: “Kill” leaves this dragon's fate to the GM.
       *[0] { $name } is at the winner's mercy. Spare or kill?
    }
dragons-hint-orders = <i>A duel is long: /orders can play your turns for you.</i>
dragons-hint-fall = ⚠️ A drop to { $falls } health in the air means a fall, which takes half of what is left.
dragons-fight = ⚔️ Fight
dragons-flee = 💨 Flee
dragons-land = 🪨 Land
dragons-yield = 🏳 Yield
dragons-spare = 🕊 Spare
dragons-kill = ☠️ Kill
dragons-breath = 🔥 Breath { $chance }
dragons-bite = 🦷 Bite { $chance }
dragons-breath-at = 🔥 { $chance } { $name }
dragons-bite-at = 🦷 { $chance } { $name }

## A player's panel

dragons-you-attacked = { $name } attacks you! Fight or flee? For now, trying to flee costs nothing.
dragons-you-judge =
    { $absent ->
        [1] { $name } is at your mercy, but the player is away: “Kill” leaves this dragon's fate to the GM.
       *[0] { $name } is at your mercy. Spare or kill?
    }
dragons-you-have =
    { $airborne ->
        [1] ☁️ You are in the air, health { $health }/{ $full }.
       *[0] 🪨 You are on the ground, health { $health }/{ $full }.
    }
dragons-you-face = 🎯 { $name }: { $health }/{ $full }
dragons-you-legend = <i>Buttons: 🔥 breath or 🦷 bite, the chance to hit, ~average damage.</i>
dragons-you-legend-one = <i>Buttons: the chance to hit, and a hit's average damage.</i>
dragons-you-recharge = <i>⏳ is how many turns you then wait for breath.</i>
dragons-you-at-risk = ⚠️ The next blow could kill you. Yielding saves your life.
dragons-peril =
    { $step ->
        [challenge] ⚠️ <b>Life at stake:</b> up to { $percent }% to be struck down before your first turn.
       *[turn] ⚠️ <b>Life at stake:</b> up to { $percent }% that the next attacks defeat you, and the winner could kill you. Yielding saves your life.
    }
dragons-damage = damage ~{ $damage }
dragons-takes-turn = { $action } · takes the turn

## The story

dragons-ambushed = 🌩 { $name } attacks by surprise and goes first.
dragons-initiative = 🎲 Initiative: { $rolls }.
dragons-initiative-again = 🎲 A tie, rolled again: { $rolls }.
dragons-chase-escaped =
    { $variant ->
        [0] 💨 { $name } gets away:
        [1] 💨 { $name } vanishes from sight:
       *[2] 💨 { $name } outruns the chase:
    }
    { $dash } against { $pursuers }.
dragons-chase-caught =
    { $variant ->
        [0] 💨 { $name } flees but is caught:
        [1] 💨 { $name } cannot pull away:
       *[2] 💨 { $name } is too slow to escape:
    }
    { $dash } against { $pursuers }.
dragons-blow-breath =
    🔥 { $name } breathes:
    { $attack } against dodge { $dodge }.
dragons-blow-bite =
    🦷 { $name } bites:
    { $attack } against dodge { $dodge }.
dragons-blow-miss =
    { $variant ->
        [0] { $target } dodges.
        [1] A miss: { $target } swerves aside.
       *[2] A miss: { $target } is too quick.
    }
dragons-blow-hit =
    { $variant ->
        [0] A hit!
        [1] Right on the mark!
       *[2] Scales crack!
    } Damage:
    { $dice } = { $total },
    less armour { $armour } = <b>{ $damage }</b>.
    { $target }: health { $before } → { $left }.
dragons-blow-glance =
    { $variant ->
        [0] A hit, but the scales hold.
        [1] The blow glances off.
       *[2] On target, but not a scratch.
    }
    Damage { $dice } = { $total },
    and armour { $armour }: { $target } is unharmed.
dragons-landed = 🪨 { $name } lands.
dragons-landed-forced = 🪨 { $name } weakens and is forced to land.
dragons-fell =
    { $variant ->
        [0] ☄️ { $name } falls from the sky.
        [1] ☄️ { $name } drops like a stone.
       *[2] ☄️ Wings fail, and { $name } falls.
    }
    Half the health goes: { $before } − { $loss } = { $left }.
dragons-out-defeated =
    { $variant ->
        [0] 💥 { $name } is defeated.
        [1] 💥 { $name } can fight no more.
       *[2] 💥 { $name } collapses.
    }
dragons-out-killed = ☠️ { $name } dies.
dragons-out-yielded = 🏳 { $name } yields.
dragons-out-backed_off = 🩹 { $name } has had enough, and backs off.
dragons-spared = 🕊 { $name } is left alive.
dragons-spared-absent = 🕊 { $name } lives for now: the player is away, so the GM decides this dragon's fate.
dragons-ended-won =
    { $count ->
        [1] 🏆 <b>{ $names } wins!</b>
       *[other] 🏆 <b>{ $names } win!</b>
    }
dragons-ended-avoided = The duel is off.
dragons-ended-harmless = 🤝 <b>A draw:</b> nobody can pierce an enemy's armour.
dragons-ended-too_long = 🤝 <b>A draw:</b> the fight has dragged on until the dragons are worn out.
dragons-ended-nobody = 🤝 <b>A draw:</b> nobody is left to fight.
dragons-wounds-gone = <i>The wounds of this duel vanish.</i>
dragons-digest =
    { $count ->
        [one] ⚡ <b>{ $count } attack</b>
       *[other] ⚡ <b>{ $count } attacks</b>
    } · every roll: /log
dragons-tally = { $name }: { $hits } of { $count } hit, damage { $damage }

## The rule pages

dragons-rules-1-title = Starting, fleeing
dragons-rules-1 =
    🐉 <b>Starting a duel, and fleeing</b>

    Declare an attack with /duel. 🏠 The attacker names the stakes, and only those who accept them fight. The bot can play an opponent. A duel holds up to 8 dragons, alone or on sides.

    <b>Fleeing.</b> The fleer and its enemy each roll 1d100 and add their speed. The fleer needs strictly more.
    🏠 Before the fight, trying costs nothing. In the fight you flee on your turn: a failure uses the turn, and a success is a defeat without death. One roll must beat every enemy's.

    <b>Turn order.</b> A surprise attacker goes first. Otherwise 1d100 decides.
    🏠 It is rolled once for the duel, and ties are rolled again. A latecomer goes last.

    <i>🏠 marks our additions to the original rules.</i>
dragons-rules-2-title = Attacks
dragons-rules-2 =
    🔥 <b>Attacks and damage</b>

    On its turn a dragon bites or breathes. The <b>highest single die</b> of the attack is compared with the highest die of the dodge, never their sums. Strictly higher hits. The card puts the deciding die in brackets.

    Damage is the sum of the damage dice less the target's armour, 🏠 and never below zero.

    <i>Example: breath 37 [97] 50 against dodge [44] 9 hits. The damage dice make 42 and armour is 30, so the target loses 12 health.</i>

    The percentage on a button is the chance to hit or to get away.
    🏠 You may yield instead of attacking. A setting makes breath need to recharge.
dragons-rules-3-title = Flying, falling
dragons-rules-3 =
    ☁️ <b>Flying and falling</b>

    At <b>a third</b> of its health or less (83 of 250) a dragon must land. At <b>a quarter</b> or less (62 of 250) while in the air, it falls and loses half the health it has left.

    🏠 Fliers above a third begin in the air. The forced landing comes at the start of the dragon's own turn and is free. Landing earlier uses the turn, but rules out a fall. Nobody takes off again. The loss in a fall is rounded down. The ground changes nothing else.
dragons-rules-4-title = Endings, wounds
dragons-rules-4 =
    🏆 <b>Endings and wounds</b> 🏠

    A dragon with no health is defeated. The last side left wins. It is a draw if nobody can pierce an enemy's armour, or after 300 turns.

    🩹 Unless it is to the death, the host picks how far it goes: to first blood, to half of full health, or to the end. A dragon wounded that far backs off.

    🤝 After a <b>friendly</b> duel, health is what it was before.
    ⚔️ After a <b>serious</b> one, wounds last: each night returns a third of full health, rounded up.
    ☠️ In a duel <b>to the death</b>, whoever struck the last blow kills or spares. A dragon played by the bot never spares. If the loser's player is away, the GM decides.
dragons-rules-5-title = Orders
dragons-rules-5 =
    ⚡ <b>Orders</b> 🏠

    A duel to the end takes about 30 attacks. To save pressing each one, take a stance under Orders on the card or in /orders, or choose your next move while you wait. Turns under orders are played at once and told as one digest; /log keeps every roll.

    Orders attack your last target, or else the most vulnerable one. They never kill, and they pause after 100 turns in a row. In a duel to the death you are always asked once your chance of defeat before your next turn reaches 1%.

    If you miss a deadline, your dragon attacks by itself, without using a breath that must recharge. Two misses in a row withdraw it.
