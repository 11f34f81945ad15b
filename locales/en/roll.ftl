go-roll = 🎲 Dice
command-roll = Roll dice
roll-letter = d
roll-head = 🎲 { $name } rolls { $formula }
roll-again = 🎲 Again
roll-menu =
    🎲 <b>Which dice?</b>

    You can also type:
    <code>/roll 3d6</code>
    <code>/roll 2d6+3 leap for the branch</code>
    <code>/roll (d8+2)×2</code>
    <code>/roll 3d100kh1</code> keeps the highest die
    <code>/roll 2d20kl1</code> keeps the lowest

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
roll-refused-many = Too many dice: the limit is { $most } a roll.
roll-refused-large = That number is too large: the limit is { $most }.
roll-refused-deep = Too many brackets inside one another: the limit is { $most }.
roll-refused-long = Too long: the limit is { $most } characters, with the label.
