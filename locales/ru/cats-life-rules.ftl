## Clan life: why a duty or a cure is refused

cats-refused-no-life = За этим столом жизнь племени выключена. Ведущий может включить её командой /day.
cats-refused-duties-done = На сегодня всё. Новые дела появятся на рассвете.
cats-refused-no-such-duty = Такого дела для тебя сегодня нет. Выбери другое.
cats-refused-duty-gone = Это дело уже позади, или кто-то успел раньше. Выбери дело заново.
cats-refused-duty-busy = Сначала нужно закончить начатую охоту, бой или лечение.
cats-refused-duty-dead = Земные дела этого кота окончены. Выбери другого.
cats-refused-out-of-herbs = Травы кончились. Собери новые или подожди: ночной отдых тоже лечит.
cats-refused-not-ill = Лечить нечего: болезни нет.
cats-refused-no-disease-lore = Чтобы лечить болезнь, нужно умение «{ cats-knack-disease_lore }». Впрочем, она проходит и сама.

## Mistakes in a house file's encounter

import-rule-wound = Хотя бы один выбор не должен грозить раной.
import-rule-a = Рана бывает только в «lose», а для «lose» нужен «skill».
import-rule-b = { import-rule-a }
import-rule-c = { import-rule-a }
import-rule-words = Пиши в одну строку. В фигурных скобках бывает только «name», «other» или две формы, например «нашёл|нашла».

## The clanmates that the bot plays for a lone player

cats-clanmate-leader = Ольховая Звезда
cats-clanmate-mentor = Кремень
cats-clanmate-healer = Пижма
cats-clanmate-pupil = Прутик
cats-clanmate-friend = Росинка
cats-clanmate-rival = Репей
cats-clanmate-elder = Седоус
cats-clanmate-kit = Желудёк
cats-clanmate-remembers-warm = { $mate } радуется тебе и помнит историю «{ $title }».
cats-clanmate-remembers-even = { $mate } помнит историю «{ $title }».
cats-clanmate-remembers-cool = { $mate } держится холодно и не забывает историю «{ $title }».

## What a night brought, in any season and weather

cats-omen-1 = Всю ночь над лагерем сидела сова. Утром нашли одно перо.
cats-omen-2 = На ферме до рассвета лаяла собака, а потом разом смолкла.
cats-omen-3 = Кто-то говорил во сне и назвал имя, которого никто не знает.
cats-omen-4 = В лесу упало старое дерево. Бури не было.
cats-omen-5 = Посреди лагеря лежит гладкий белый камешек. Никто не признаётся.
cats-omen-6 = За границей трижды прокричал кот. Ему никто не ответил.
cats-omen-7 = Вороны снялись с ночёвки затемно и улетели все в одну сторону.
cats-omen-8 = В лагерь заглянула косуля, постояла и передумала.
cats-omen-9 = Двоим приснился один и тот же сон. Какой — не говорят.
cats-omen-10 = По дальнему берегу реки медленно, у самой земли, плыл огонёк.
cats-omen-11 = Ночь была такой тихой, что часовой слышал реку.
cats-omen-12 = В ограде появилась новая дырка — как раз с котёнка.
cats-omen-13 = Перед рассветом потянуло дымом — и перестало.
cats-omen-14 = Через палатку воителей пробежала мышь и ушла живой. Об этом велено молчать.
cats-omen-15 = За пустошью упала звезда. Старики спорят, чья она.
cats-omen-16 = На колючках у входа висит клок чужой шерсти.
