go-roll = 🎲 Dice
command-roll = Roll dice
roll-letter = d
roll-head = 🎲 { $name } rolls { $formula }
roll-again = 🎲 Again
roll-attempt = 🔁 Try { $number }
roll-explodes = 💥 A die on its highest face is rolled again and added. The most in a row is { $most }.
roll-menu =
    🎲 <b>Which dice?</b>

    You can also type:
    <code>/r 3d6</code>
    <code>/r 2d6+3 leap for the branch</code>
    <code>/r (d8+2)×2</code>
    <code>/r d20+4 adv</code>, or <code>dis</code>
    <code>/r 3d100kh1</code> keeps the highest die
    <code>/r 4d6dl</code> drops the lowest
    <code>/r 3#2d6</code> rolls three times

    Division rounds down. One roll takes up to { $dice } dice.
roll-refused-no-dice = I see no dice here. Try: /roll 2d6+3
roll-refused-unknown = I don't understand “{ $text }”. Write the whole roll, then a space and a label: /roll 2d6+3 jump
roll-refused-dangling = A number or dice are missing next to “{ $sign }”.
roll-refused-no-sign = A sign is missing before “{ $text }”: +, −, × or ÷.
roll-refused-brackets = One of the brackets has no pair.
roll-refused-zero-dice = Roll at least one die.
roll-refused-zero-sides = A die needs at least one side.
roll-refused-zero-divisor = This could divide by zero.
roll-refused-keep = Keep from 1 to { $most } of these dice.
roll-refused-keep-all = “{ $text }” has no dice to choose from. How many should I roll? The better of two is /roll 2d20kh1
roll-refused-times-or-product = Does “{ $text }” repeat the roll, or multiply it? Six rolls are /roll 6#4d6dl, and one roll times six is /roll 6*4d6dl
roll-refused-many = Too many dice: the limit is { $most } a roll.
roll-refused-large = That number is too large: the limit is { $most }.
roll-refused-deep = Too many brackets inside one another: the limit is { $most }.
roll-refused-long = Too long: the limit is { $most } characters, with the label.
roll-refused-drop = “{ $text }” must drop at least one die and leave at least one, as in /roll 4d6dl1
roll-refused-advantage = “{ $text }” is for a single die, as in /roll d20+4 adv. With several, say how many count: /roll 3d6kh2
roll-refused-which-dice = I cannot tell which dice “{ $text }” is for. Mark the dice themselves: /roll 2d8kh1+d6
roll-refused-changed-twice = “{ $text }” clashes with another change to this roll. Leave one of them.
roll-refused-misplaced = “{ $text }” may change the roll, so I have not rolled. If it should, put it right after the dice: /roll d20+4 adv attack. If not, reword the label.
roll-refused-not-offered = “{ $text }” changes a roll in a way that I do not know, so I have not rolled. /roll shows what I can do.
roll-refused-endless = A die with one side would explode for ever.
roll-refused-times = The number of repeats for this roll can be from 1 to { $most }.
