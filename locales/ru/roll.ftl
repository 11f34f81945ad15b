go-roll = 🎲 Кубики
command-roll = Бросить кубики
roll-letter = к
roll-head = 🎲 { $name } бросает { $formula }
roll-again = 🎲 Ещё раз
roll-menu =
    🎲 <b>Какие кубики бросить?</b>

    Можно и написать:
    <code>/roll 3к6</code>
    <code>/roll 2к6+3 прыжок на ветку</code>
    <code>/roll (к8+2)×2</code>
    <code>/roll 3к100kh1</code> — только лучший кубик
    <code>/roll 2к20kl1</code> — только худший

    Деление округляет вниз. В одном броске — до { $dice } кубиков.
roll-refused-no-dice = Не вижу здесь кубиков. Напиши, например: /roll 2к6+3
roll-refused-unknown = Не понимаю «{ $text }». Сначала весь бросок, потом через пробел подпись: /roll 2к6+3 прыжок
roll-refused-dangling = Рядом со знаком «{ $sign }» не хватает числа или кубиков.
roll-refused-no-sign = Перед «{ $text }» не хватает знака: +, −, × или ÷.
roll-refused-brackets = У одной из скобок нет пары.
roll-refused-zero-dice = Нужен хотя бы один кубик.
roll-refused-zero-sides = У кубика должна быть хотя бы одна грань.
roll-refused-zero-divisor = Здесь может получиться деление на ноль.
roll-refused-keep = Сколько кубиков оставить? Здесь можно от 1 до { $most }.
roll-refused-many = Слишком много кубиков: за раз можно бросить до { $most }.
roll-refused-large = Слишком большое число: предел — { $most }.
roll-refused-deep = Слишком много скобок одна в другой: предел — { $most }.
roll-refused-long = Слишком длинно: знаков вместе с подписью может быть до { $most }.
