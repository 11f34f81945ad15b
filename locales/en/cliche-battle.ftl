## The board

cliche-title =
    { $round ->
        [0] <b>{ $name }</b>{ length-mark }
       *[other] <b>{ $name }</b>{ length-mark } · round { $round }
    }
cliche-whole-enemy = The enemy: { $numbers }
cliche-group =
    { $hidden ->
        [1] { $mark }Enemy { $numbers } · 🌫 hidden
       *[0] { $mark }Enemy { $numbers }
    }
cliche-group-chance = { $group } · { $chance } to win
cliche-odds = { $dice }🎲 against { $enemy }🎲 · { $chance } to win
cliche-team-chance = The team's chance: { $chance }
cliche-distant = Rounds until the enemy closes in: { $rounds }
cliche-unheld = ⚠️ Nobody holds them: they will join the weakest group.
cliche-bleeding = 🩸 When a group loses, everyone in it takes damage.
cliche-note-sitting = sitting out
cliche-note-off-style = off style, damage ×{ $times }
cliche-note-blind = no line of sight
cliche-note-distant = from afar
cliche-note-adjacent = point-blank
cliche-note-leader = you lead
cliche-note-helper = you help
cliche-fallen =
    { $fate ->
        [killed] ☠️ { $name } · dead
        [reprieved] ⏳ { $name } · the GM decides
        [left] 🚪 { $name } · withdrawn
        [yielded] 🏳 { $name } · yielded
        [spared] 🕊 { $name } · spared
        [captured] ⛓ { $name } · captured
        [backed_off] 🩹 { $name } · backed off
       *[out] 💤 { $name } · out
    }

## Questions and buttons

cliche-ask-split = Into how many groups do you split the enemy? Each is a skirmish with its own style.
cliche-hint-split = <i>The buttons show first-round chances.</i>
cliche-ask-party = Fight on, or pick another group or style and confirm.
cliche-ask-style = Fight on, or pick another style and confirm.
cliche-ask-cover = Will anyone cover? The damage doubles, but so does the covered fighter's cliché next round.
cliche-ask-volunteer = Any volunteer? The damage doubles, but so does the leader's cliché next round. Otherwise a roll-off decides.
cliche-ask-fate = { $name } is at the winner's mercy. What is it to be?
cliche-fate-absent = <i>An absent player's fighter cannot be killed.</i>
cliche-cover-cost =
    { $falls ->
        [1] ⚠️ { $name } would take { $damage } and fall.
       *[0] 🛡 { $name } would take { $damage }.
    }
cliche-hint-enemy = <i>l/m/h: the enemy's dice against the light, medium and heavy style.</i>
cliche-hint-shooting = <i>Shooters: Agility ×{ $agility }, Endurance ×{ $endurance }, the whole pool ×{ $point_blank } at point-blank.</i>
cliche-hint-free = <i>While the enemy runs at a shooter, losing costs nothing. Such rounds: { $rounds }.</i>
cliche-hint-teams = <i>A leader 👑 counts every die; helpers count only their sixes.</i>
cliche-hint-hold-off = <i>Fewer groups can do better than they look: a shooter holds one off while the rest outnumber another.</i>
cliche-choices = <i>If you change: pool and chance</i>
cliche-warn-fallen = ⚠️ Only victory saves the fallen: if you retreat, the monsters kill them.
cliche-warn-last-die = ⚠️ On the last die: { $names }. One more blow could be fatal.
cliche-retreat-about = 🏃 A retreat is one last round, without the shooters who are out of reach:
cliche-retreat-risk = { $mark }{ $dice }🎲 against { $enemy }🎲. Risk of falling, at most: { $names }.
cliche-threat =
    { $blow ->
        [lethal] 🎯 { $name } faces a lethal blow. Damage { $damage }.
        [crushing] 🎯 { $name } faces a crushing blow. Damage { $damage }.
       *[plain] 🎯 { $name } is about to be hit. Damage { $damage }.
    }{ $falls ->
        [1] { " " }It will put them out!
       *[0] { "" }
    }
cliche-team-threat =
    { $blow ->
        [lethal] 🎯 Facing a lethal blow: { $names }. Damage { $damage }.
        [crushing] 🎯 Facing a crushing blow: { $names }. Damage { $damage }.
       *[plain] 🎯 Facing a blow: { $names }. Damage { $damage }.
    }
cliche-split-into =
    { $count ->
        [1] No split · { $chance }
       *[other] { $count } groups · { $chance }
    }
cliche-fight-on = ▶️ Fight on
cliche-retreat = 🏃 Retreat
cliche-price-die = Move: −1🎲
cliche-price-sit = Move: sit out
cliche-cover = 🛡 Cover
cliche-hold-back = Hold back
cliche-volunteer = 🛡 Volunteer
cliche-to-roll-off = 🎲 Roll off
cliche-lead = 👑 Take the lead
cliche-yield = 🏳 Yield
cliche-spare = 🕊 Spare
cliche-spare_all = 🕊 Spare all
cliche-capture = ⛓ Capture
cliche-kill = ☠️ Kill
cliche-echo-retreat =
    { $party ->
        [1] 🏃 Retreat, if all agree · risk { $percent }%
       *[0] 🏃 Retreat · risk { $percent }%
    }
cliche-echo-cover =
    { $falls ->
        [1] Damage { $damage } to you. ⚠️ You will fall!
       *[0] Damage { $damage } to you: you take the blow
    }
cliche-aside-split =
    { $evenly ->
        [1] ✂️ Groups: { $count }, evenly
       *[0] ✂️ Groups: { $count }
    }
cliche-aside-shift = { cliche-letter }({ $now }) { $group }: a die → { $into }
cliche-aside-hide =
    { $on ->
        [1] 🌫 Hide { $group } from shooters
       *[0] 👁 Show { $group } to shooters
    }
cliche-aside-bleed =
    { $on ->
        [1] 🩸 Everyone bleeds
       *[0] 🩸 Only one bleeds
    }

## A player's panel

cliche-you-have = You have: { $cliches } · 🍀{ $luck }
cliche-you-face = Your enemy { $mark }rolls { $enemy }🎲. Your style: { $style }.
cliche-you-beside = Beside you: { $names }.
cliche-you-legend = <i>Buttons: your dice and the chance to win the round.</i>
cliche-you-legend-dice = <i>Buttons: your dice.</i>
cliche-you-off-style = <i>🩸× multiplies damage to you: it is not the skirmish's style.</i>
cliche-you-move =
    { $pays ->
        [1] <i>→ goes to another group; (−1) is the die it costs.</i>
       *[0] <i>→ goes to another group, free for now.</i>
    }
cliche-you-abandon =
    { $alone ->
        [1] <i>If you go, your enemy joins the weakest group.</i>
       *[0] <i>Its chance is for the new skirmish: this one goes on without you.</i>
    }
cliche-you-last-die = ⚠️ This cliché is on its last die: one more hit puts you out.
cliche-you-no-luck = ⚠️ You have no luck: a roll twice yours kills you.
cliche-you-hopeless = ⚠️ The odds are poor: it is time to think of a retreat.
cliche-you-retreat = 🏃 A retreat is one last round, { $dice }🎲 against { $enemy }🎲, with no lethal blows and no shooters' support. You fall in it with a chance of up to { $percent }%.
cliche-you-slip-away = 🏃 In a retreat you leave without a roll, and the others fight a last round without your dice.
cliche-you-ahead = <i>This round may yet change them.</i>
cliche-intent = ↪️ { $name } has chosen: { $mark }{ $style }.
cliche-peril-monsters =
    { $party ->
        [1] ⚠️ <b>Life at stake:</b> up to { $percent }% to fall as things stand. The fallen die unless the party wins.
       *[0] ⚠️ <b>Life at stake:</b> up to { $percent }% to fall and die as things stand.
    }
cliche-peril-versus =
    { $death ->
        [1] ⚠️ <b>Life at stake:</b> up to { $percent }% to fall this round. The winner may kill the fallen.
       *[0] ⚠️ <b>Freedom at stake:</b> up to { $percent }% to fall this round. The winner may capture the fallen.
    }
cliche-you-retreat-called = 🏃 For a retreat: { $names }. It takes everyone.
cliche-you-cover = Cover { $name }? You take { $damage } damage, and they roll double cliché dice next round.
cliche-you-team-hit =
    { $blow ->
        [lethal] 🎯 Your team faces a lethal blow. Damage { $damage }.
        [crushing] 🎯 Your team faces a crushing blow. Damage { $damage }.
       *[plain] 🎯 Your team lost the round. Damage { $damage }.
    }
cliche-you-volunteer = Volunteer? You take it doubled, and the leader rolls double cliché dice next round. Otherwise a roll-off picks who is hit.
cliche-you-would-fall = ⚠️ Taking this blow would put you out.
cliche-you-fight = Your style: { $style }.
cliche-you-against = Against you: { $rivals }.
cliche-with-helpers =
    { $count ->
        [one] { $leader } with { $count } helper
       *[other] { $leader } with { $count } helpers
    }
cliche-you-lead = 👑 You lead: all your dice count.
cliche-you-help = You help { $name }: only your sixes count.
cliche-you-judge = { $name } is at your mercy. What do you decide?
cliche-damage-times = damage ×{ $times }
cliche-costs-damage = { $action } · damage { $damage }
cliche-to-group = → Group { $group }
cliche-pay-die = Pay for the move: −1🎲
cliche-pay-sit = Pay for the move: sit out

## The story

cliche-round = <b>Round { $number }</b>
cliche-round-retreat = <b>Round { $number }: the retreat</b>
cliche-digest =
    { $rounds ->
        [1] ⚡ <b>Round { $first }</b>
       *[other] ⚡ <b>Rounds { $first }–{ $last }</b>
    }: { $won } of { $count } clashes won. Every roll: /log
cliche-digest-beaten = 💥 Group { $group } is beaten.
cliche-split = ✂️ The enemy is split into { $count } groups.
cliche-restyled = { $name } changes style: { $style }.
cliche-moved =
    { $price ->
        [die] { $name } moves to { $group } for one die less: { $style }.
        [sit] { $name } moves to { $group } and sits the round out: { $style }.
       *[none] { $name } takes on { $group }: { $style }.
    }
cliche-merged = Nobody holds { $group }, so it joins { $into }: { $numbers }.
cliche-retreat-called = 🏃 For a retreat: { $names }. Not everyone agrees, so the battle goes on.
cliche-tied =
    { $ties ->
        [1] A tie, rolled again.
       *[other] { $ties } ties, rolled again.
    }
cliche-clash = { $mark }{ $party } against { $enemy }
cliche-margin = margin { $margin }
cliche-sixes = { $total } (sixes: { $sixes } of { $dice })
cliche-free-miss =
    { $variant ->
        [0] 💨 A miss, but the enemy is still out of reach.
        [1] 💨 Arrows wasted, but no harm done.
       *[2] 💨 Wide, with the enemy yet to arrive.
    }
cliche-closed-in = ❗ The enemy has closed in.
cliche-enemy-hit =
    { $variant ->
        [0] 💥 The enemy takes { $damage } damage.
        [1] 💥 The enemy reels from { $damage } damage.
       *[2] 💥 The blow lands for { $damage } damage.
    }
cliche-enemy-beaten =
    { $variant ->
        [0] 💥 Damage { $damage }, and these enemies are beaten.
        [1] 💥 Damage { $damage } finishes them.
       *[2] 💥 Damage { $damage }, and they go down.
    }
cliche-enemy-slain =
    { $variant ->
        [0] ⚡ Twice their roll: one blow is enough!
            These enemies are slain.
        [1] ⚡ Twice their roll sweeps them away!
       *[2] ⚡ Twice their roll: slain at a stroke!
    }
cliche-singled = Lowest average die: { $name }, { $total }÷{ $dice }.
cliche-covered = 🛡 { $name } takes the blow. { $ally } rolls double cliché dice next round.
cliche-hit =
    { $variant ->
        [0] 🩸 { $name } takes { $damage } damage: { $left }.
        [1] 🩸 { $name } is hit for { $damage } damage: { $left }.
       *[2] 🩸 { $name } is worn down by { $damage } damage: { $left }.
    }
cliche-hit-lucky-crushing = 🍀 A crushing blow! { $name } spends a point of luck to stay up.
cliche-hit-lucky-lethal =
    { $variant ->
        [0] 🍀 A lethal blow! { $name } survives it, and loses a point of luck.
        [1] 🍀 A lethal blow! { $name } pays a point of luck to live.
       *[2] 🍀 A lethal blow, but a point of luck keeps { $name } alive.
    }
cliche-hit-lethal =
    { $blow ->
        [crushing] ⚡ A crushing blow, and no luck to answer it: { $name } falls.
       *[lethal] ⚡ A lethal blow, and no luck to answer it: { $name } falls.
    }
cliche-fate-out =
    { $variant ->
        [0] 💤 { $name } can fight no more.
        [1] 💤 { $name } collapses, spent.
       *[2] 💤 { $name } is out of the fight.
    }
cliche-fate-killed = ☠️ { $name } dies.
cliche-fate-reprieved = ⏳ { $name } is at death's door. The player is absent, so the GM decides.
cliche-fate-yielded = 🏳 { $name } yields.
cliche-fate-backed_off = 🩹 { $name } has had enough, and backs off.
cliche-fate-spared = 🕊 { $name } is spared.
cliche-fate-captured = ⛓ { $name } is taken prisoner by { $captor }.
cliche-leading = 👑 { $name } leads the team.
cliche-volunteered = 🛡 { $name } volunteers to take the blow. The leader rolls double cliché dice next round.
cliche-rolled-off = 🎲 Roll-off: { $throws }.
cliche-leader-fell = 👑 The leader is down! The team takes 1d6 damage: { $damage }.
cliche-won =
    { $count ->
        [1]
            { $variant ->
                [0] 🏆 <b>{ $names } wins!</b>
                [1] 🏆 <b>{ $names } prevails!</b>
               *[2] 🏆 <b>{ $names } takes the fight!</b>
            }
       *[other] 🏆 <b>The winners: { $names }!</b>
    }
cliche-drawn = 🤝 <b>A draw.</b>
cliche-ended-won =
    { $variant ->
        [0] 🏆 <b>Victory!</b> No enemy is left.
        [1] 🏆 <b>Victory!</b> Time to catch your breath.
       *[2] 🏆 <b>Victory!</b> The enemy is routed.
    }
cliche-ended-lost = 🏴 <b>Defeat.</b> Nobody is left to fight.
cliche-ended-retreated = 🏃 <b>Retreat.</b> The enemy holds the field.
cliche-ended-drawn = 🤝 <b>A draw.</b> A hundred rounds have settled nothing.
cliche-gm-split = ✂️ The GM splits the enemy.
cliche-gm-bleed =
    { $on ->
        [1] 🩸 The GM rules: when a group loses, everyone in it takes damage.
       *[0] 🩸 The GM rules: only one of a losing group takes damage again.
    }
cliche-gm-hide =
    { $on ->
        [1] 🌫 The GM rules: group { $group } is hidden from shooters.
       *[0] 👁 The GM rules: shooters can see group { $group }.
    }
