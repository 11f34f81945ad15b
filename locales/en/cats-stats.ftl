## What players call a character after /new and /export

cats-nouns = cat
export-cats-also = cats

## The sheet, in rosters and the GM's editor

stat-cats-strength = { cats-ability-strength }
stat-cats-intelligence = { cats-ability-intelligence }
stat-cats-spirit = { cats-ability-spirit }
stat-cats-bite = { cats-skill-bite }
stat-cats-wrestle = { cats-skill-wrestle }
stat-cats-see = { cats-skill-see }
stat-cats-smell = { cats-skill-smell }
stat-cats-pounce = { cats-skill-pounce }
stat-cats-swat = { cats-skill-swat }
stat-cats-ponder = { cats-skill-ponder }
stat-cats-listen = { cats-skill-listen }
stat-cats-sneak = { cats-skill-sneak }
stat-cats-jump = { cats-skill-jump }
stat-cats-strength_spent = { cats-ability-strength }: spent
stat-cats-strength_lost = { cats-ability-strength }: wounds
stat-cats-intelligence_spent = { cats-ability-intelligence }: spent
stat-cats-intelligence_lost = { cats-ability-intelligence }: wounds
stat-cats-spirit_spent = { cats-ability-spirit }: spent
stat-cats-spirit_lost = { cats-ability-spirit }: wounds
stat-cats-strength-also = str
stat-cats-intelligence-also = int, intellect
stat-cats-spirit-also = spi, spr
stat-cats-wrestle-also = wrestling
stat-cats-see-also = sight
stat-cats-smell-also = scent
stat-cats-pounce-also = pouncing
stat-cats-swat-also = swipe
stat-cats-listen-also = hearing
stat-cats-sneak-also = stealth
cats-check-filler-also = and, vs, against, dc, difficulty
stat-cats-experience-also = xp, exp
stat-cats-knacks = Knacks
stat-cats-knacks-also = knack, special abilities
stat-cats-experience = Experience
stat-cats-near_death = Near death
stat-cats-refused-overdrawn = Spent points ({ $spent }) and wounds ({ $lost }) add up to more than the score ({ $score }). Lower them first.
