command-family = A cat's kin and age
go-family = 🌿 Family
family-title = 🌿 <b>{ $name }</b>
family-former = Once called: { $names }
family-parents = Parents: { $names }
family-mate = Mate: { $names }
family-siblings = Brothers and sisters: { $names }
family-young = Kits: { $names }
family-none = No kin are written down yet.
family-do-all = 👥 Open a relative
family-do-change = ✏️ Change
family-do-mother = Mother
family-do-father = Father
family-do-mate = Mate
family-do-litter = 🍼 A litter
family-do-age = 🌙 Age
family-do-lives = ⭐ Lives
family-ask-change = 🌿 <b>{ $name }</b>: what shall be written down? The other cat's player is asked first.
family-ask-all = 🌿 The kin of <b>{ $name }</b>:
family-ask-mother = Who is the mother of <b>{ $name }</b>?
family-ask-father = Who is the father of <b>{ $name }</b>?
family-ask-mate = Who is the mate of <b>{ $name }</b>?
family-ask-litter = 🍼 <b>{ $name }</b>: how many kits? They join the clan with no players, and anyone may claim one.
family-ask-lives = ⭐ How many lives has <b>{ $name }</b> left?
family-ask-age = How many moons old is <b>{ $name }</b>? Reply with a number from 0 to { $most }.
family-nobody-fits = Nobody here can be: that takes a grown cat, and kin that is possible.
family-untie =
    { $tie ->
        [mate] Part
       *[other] Strike out
    }
family-proposal = ⏳ Proposed by { $name }
family-proposal-mate = 🌿 The player of <b>{ $name }</b> asks to write down <b>{ $name }</b> and <b>{ $other }</b> as mates.
family-proposal-mother = 🌿 The player of <b>{ $name }</b> asks to write down <b>{ $other }</b> as that cat's mother.
family-proposal-father = 🌿 The player of <b>{ $name }</b> asks to write down <b>{ $other }</b> as that cat's father.
family-proposal-litter = 🍼 A litter is proposed for <b>{ $name }</b> and <b>{ $other }</b>. Kits: { $kits }. They will wait for new players.
family-proposal-lone = 🍼 A litter is proposed for <b>{ $name }</b>. Kits: { $kits }. With one parent, a GM decides.
family-yes = ✅ Agree
family-no = Decline
family-withdraw = Withdraw it
family-sent = ⏳ The player of <b>{ $name }</b> has been asked. You will hear the answer.
family-sent-gm = ⏳ A GM has been asked. You will hear the answer.
family-dropped = The proposal is dropped.
family-agreed = 🌿 <b>{ $name }</b> and <b>{ $other }</b>: it is agreed, and written down.
family-declined = 🌿 <b>{ $name }</b>: the proposal was declined. Everything stays as it was.
family-born =
    { $count ->
        [one] Born today: { $names }.
       *[other] Born today, { $count } kits: { $names }.
    }
family-born-unclaimed = To play a kit, press its name. You can rename it later.
family-refused-nobody = Only cats have families, and you have no cat here. Make one with /new, or name another's: /family Fern.
family-refused-young = { $name } is too young for that.
family-refused-soon = { $name } has kits already. The next litter can come when they are { $moons } moons old.
family-refused-settled = That proposal is no longer open. /family shows how things stand.
family-refused-age = An age is a number of moons, from 0 to { $most }.
