## What players call a character after /new and /export

cats-nouns = кот, кошка
export-cats-also = коты, кот, кошки, котов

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
stat-cats-strength_spent = { cats-ability-strength }: потрачено
stat-cats-strength_lost = { cats-ability-strength }: раны
stat-cats-intelligence_spent = { cats-ability-intelligence }: потрачено
stat-cats-intelligence_lost = { cats-ability-intelligence }: раны
stat-cats-spirit_spent = { cats-ability-spirit }: потрачено
stat-cats-spirit_lost = { cats-ability-spirit }: раны
stat-cats-strength-also = с, силы, силу
stat-cats-intelligence-also = у, ума, интеллект, инт
stat-cats-spirit-also = д, духа
stat-cats-wrestle-also = борьба
stat-cats-see-also = зоркость
stat-cats-smell-also = нюх, чутьё
stat-cats-pounce-also = бросок, наскок
stat-cats-swat-also = удар, удар лапой
stat-cats-listen-also = слушать
stat-cats-sneak-also = подкрадывание
cats-check-filler-also = и, против, сл, сложность
stat-cats-experience-also = опыта
stat-cats-knacks = Умения
stat-cats-knacks-also = особые умения, особое умение, умение, оу, о.у., приёмы
stat-cats-experience = Опыт
stat-cats-near_death = При смерти
stat-cats-refused-overdrawn = Потраченных очков ({ $spent }) и ран ({ $lost }) вместе больше, чем сама характеристика ({ $score }). Сначала уменьши их.
