## Ranks. An `-f` is a she-cat's title, and an `-also` lists other words that a roster may use.

stat-cats-rank = Звание
stat-cats-rank-also = ранг, должность, роль, должности, звания
stat-cats-rank-apprentice = оруженосец
stat-cats-rank-apprentice-also = оруженосцы, оруж, ученик, ученики
stat-cats-rank-apprentice-f-also = ученица, ученицы, оруженосица, оруженоска
stat-cats-rank-warrior = воитель
stat-cats-rank-warrior-also = воители, воин, воины, старший воитель, старшие воители
stat-cats-rank-warrior-f = воительница
stat-cats-rank-warrior-f-also = воительницы, старшая воительница
stat-cats-rank-leader = предводитель
stat-cats-rank-leader-also = предводители, предвод, лидер, вожак, глава
stat-cats-rank-leader-f = предводительница
stat-cats-rank-leader-f-also = предводительницы
stat-cats-rank-deputy = глашатай
stat-cats-rank-deputy-also = глашатаи, глаш, заместитель
stat-cats-rank-deputy-f = глашатая
stat-cats-rank-deputy-f-also = глашатайка, заместительница
stat-cats-rank-medicine_cat = целитель
stat-cats-rank-medicine_cat-also = целители, лекарь, лекари, врачеватель, травник
stat-cats-rank-medicine_cat-f = целительница
stat-cats-rank-medicine_cat-f-also = целительницы, врачевательница, травница
stat-cats-rank-medicine_apprentice = ученик целителя
stat-cats-rank-medicine_apprentice-also = ученики целителя, ученики целителей, ученик целительницы, оруженосец целителя, оруженосец целительницы, ученик лекаря
stat-cats-rank-medicine_apprentice-f = ученица целителя
stat-cats-rank-medicine_apprentice-f-also = ученица целительницы, ученица лекаря
stat-cats-rank-queen = королева
stat-cats-rank-queen-also = королевы
stat-cats-rank-elder = старейшина
stat-cats-rank-elder-also = старейшины, старец, старик, старики
stat-cats-rank-kit = котёнок
stat-cats-rank-kit-also = котята
stat-cats-rank-loner = одиночка
stat-cats-rank-loner-also = одиночки, бродяга, бродяги, изгнанник, домашний, домашние
stat-cats-rank-loner-f-also = изгнанница, домашняя

cats-refused-rank-hunt =
    { $rank ->
        [kit] Котятам ещё рано охотиться. Сменить звание может ведущий.
       *[other] За этим столом коты с таким званием не охотятся. Сменить звание может ведущий.
    }
cats-refused-rank-fight =
    { $rank ->
        [kit] Котятам ещё рано сражаться. Сменить звание может ведущий.
        [queen] Королевы остаются с котятами и не сражаются. Сменить звание может ведущий.
        [elder] Старейшины своё отвоевали. Сменить звание может ведущий.
        [medicine_cat] Целители не сражаются. Сменить звание может ведущий.
        [medicine_apprentice] Будущие целители не сражаются. Сменить звание может ведущий.
       *[other] За этим столом коты с таким званием не сражаются. Сменить звание может ведущий.
    }
