go-check = 🎯 Check
command-check = One check of a skill
cats-opponent-referee = The GM

## Menus

cats-trial-ask-skill = 🎯 Which skill is checked?
cats-trial-ask-skill-against = 🎯 Your rival is <b>{ $name }</b>. Which skill will you use?
cats-trial-ask-way = Against what difficulty? You can also type it: <code>/check { $skill } 6</code>
cats-trial-no-difficulty = No difficulty, just the sum
cats-trial-oppose = ⚔️ Against another cat
cats-trial-call = 🔒 Call it as the GM
cats-trial-whom = Who makes it? Pick up to { $most }. You will set the difficulty next, in secret.
cats-trial-nobody = Nobody here plays a cat yet.
cats-trial-picked = Called on: { $names }
cats-trial-call-go = ✅ Call the check
cats-trial-left-out =
    { $why ->
        [busy] { $name } is busy in another scene, and cannot make this check.
        [fainted] { $name } has fainted, and cannot make this check.
        [dead] { $name } is dead, and cannot make this check.
        [unplayed] { $name } has no player in the game, and cannot make this check.
       *[other] { $name } is not a cat, and cannot make this check.
    }

## The card

cats-trial-title-own = 🎯 <b>Check</b> · { $skill }
cats-trial-title-called = 🎯 <b>The GM calls a check</b> · { $skill }
cats-trial-title-opposed = 🎯 <b>Opposed check</b>
cats-trial-difficulty = Difficulty: <b>{ $difficulty }</b>
cats-trial-hidden = 🔒 The difficulty is hidden until all have answered.
cats-trial-unnamed = The GM named no difficulty, and judges by the sums.
cats-trial-open = Who takes it on? Each picks a skill and bids in secret.
cats-trial-invited = ✉️ Challenged: { $name }. Each picks a skill and bids in secret.
cats-trial-picks-skill = { $name } picks a skill.
cats-trial-ask-own = How much stamina goes into it? Each point adds 1.
cats-trial-ask-called = Each point of stamina adds 1, and is spent whatever comes of it.
cats-trial-ask-opposed = Bids are secret until both are in. Each point of stamina adds 1.
cats-trial-hint-difficulty = The 🔒 buttons are the GM's: nobody sees which is pressed.
cats-trial-stakes = You spend only the stamina that you choose to, and nobody is hurt.
cats-trial-cancel = Call it off
cats-trial-fainted = 💤 { $name } spends the last point and faints.
cats-trial-passed = <b>Success!</b>
cats-trial-failed = <b>Failure.</b>
cats-trial-won = 🏆 <b>{ $name }</b> wins.
cats-trial-tie = 🤝 A tie: neither has the upper hand.
cats-trial-cancelled = The check is off.
cats-trial-expired = Nobody took the challenge.

## Panels

cats-trial-panel-challenge = Your challenge is open. You need press nothing to wait for a rival.
cats-trial-panel-skill = Which skill will you answer with? Each button shows your sum before the bid.
cats-trial-panel-difficulty = 🔒 Set the difficulty. Nobody sees it until every cat has answered.
cats-trial-panel-own = 🎯 <b>{ $skill }</b>. Each button shows the sum and its cost.
cats-trial-panel-called = 🎯 The GM checks your <b>{ $skill }</b> against a hidden difficulty. Each button shows the sum and its cost.
cats-trial-panel-opposed = 🎯 <b>{ $skill }</b> against your rival's hidden bid. Each button shows the sum and its cost.
cats-trial-echo-difficulty =
    { $difficulty ->
        [0] No difficulty
       *[other] Difficulty { $difficulty }
    }

## Refusals

cats-refused-no-skill = There is no skill “{ $word }”. The skills are: { $skills }.
cats-refused-difficulty = After the skill comes a difficulty: a whole number from 1 to { $most }.
cats-refused-modifier = “{ $word }” looks like a bonus or a penalty, and a check takes none: you add stamina with its buttons. A difficulty has no sign: /check Smell 6
cats-refused-typed-difficulty = Give either a difficulty or names. For named cats the GM sets the difficulty in secret, with a button.
cats-refused-no-such-cat = “{ $word }” is neither a difficulty nor the name of a cat in this chat.
cats-refused-many-called = One check can be called on at most { $most } cats.
cats-refused-own-rival = You cannot oppose your own cat. Name another player's, or reply to their message.
cats-refused-not-challenged = This challenge is for { $name } alone.
cats-refused-many-knacks = At most { $most } knacks work in one check.
