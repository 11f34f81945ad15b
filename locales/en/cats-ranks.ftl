## Ranks. An `-f` is a she-cat's title, and an `-also` lists other words that a roster may use.

stat-cats-rank = Rank
stat-cats-rank-also = role, position, title
stat-cats-rank-apprentice = apprentice
stat-cats-rank-apprentice-also = apprentices, app, warrior apprentice
stat-cats-rank-apprentice-f-also = she-cat apprentice
stat-cats-rank-warrior = warrior
stat-cats-rank-warrior-also = warriors, senior warrior, senior warriors
stat-cats-rank-warrior-f = { stat-cats-rank-warrior }
stat-cats-rank-warrior-f-also = she-cat warrior
stat-cats-rank-leader = leader
stat-cats-rank-leader-also = leaders, clan leader, chief
stat-cats-rank-leader-f = { stat-cats-rank-leader }
stat-cats-rank-leader-f-also = she-cat leader
stat-cats-rank-deputy = deputy
stat-cats-rank-deputy-also = deputies, clan deputy
stat-cats-rank-deputy-f = { stat-cats-rank-deputy }
stat-cats-rank-deputy-f-also = she-cat deputy
stat-cats-rank-medicine_cat = medicine cat
stat-cats-rank-medicine_cat-also = medicine cats, medicine, med cat, medcat, medic, healer, healers
stat-cats-rank-medicine_cat-f = { stat-cats-rank-medicine_cat }
stat-cats-rank-medicine_cat-f-also = she-cat medicine cat
stat-cats-rank-medicine_apprentice = medicine cat's apprentice
stat-cats-rank-medicine_apprentice-also = medicine cat apprentice, medicine cat apprentices, medicine apprentices, med app, healer's apprentice, healer apprentice
stat-cats-rank-medicine_apprentice-f = { stat-cats-rank-medicine_apprentice }
stat-cats-rank-medicine_apprentice-f-also = she-cat medicine cat's apprentice
stat-cats-rank-queen = queen
stat-cats-rank-queen-also = queens, nursery queen
stat-cats-rank-elder = elder
stat-cats-rank-elder-also = elders
stat-cats-rank-kit = kit
stat-cats-rank-kit-also = kits, newborn, kitten, kittens
stat-cats-rank-loner = loner
stat-cats-rank-loner-also = loners, rogue, rogues, kittypet, kittypets, outsider, outsiders
stat-cats-rank-loner-f-also = she-cat loner

cats-refused-rank-hunt =
    { $rank ->
        [kit] Kits are too young to hunt. The GM can change a cat's rank.
       *[other] At this table, cats of this rank do not hunt. The GM can change a cat's rank.
    }
cats-refused-rank-fight =
    { $rank ->
        [kit] Kits are too young to fight. The GM can change a cat's rank.
        [queen] Queens stay with their kits and do not fight. The GM can change a cat's rank.
        [elder] Elders have fought their last fight. The GM can change a cat's rank.
        [medicine_cat] Medicine cats do not fight. The GM can change a cat's rank.
        [medicine_apprentice] A medicine cat's apprentice does not fight. The GM can change a cat's rank.
       *[other] At this table, cats of this rank do not fight. The GM can change a cat's rank.
    }
