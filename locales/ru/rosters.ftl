## Words by which a roster is read. Those of both languages count.

# Whom a form asks about.
import-subject-also = персонаж, персонажа, перса, кот, кота, кошки, кошку, дракона, бойца, героя
# What a heading can do without.
import-padding-also = как, какой, какая, какое, какие, какого, каком, каков, какова, кто, сколько, у, в, из, от, до, его, её, ваш, ваша, ваше, ваши, вашего, вашей, твой, твоя, твоё, твои, твоего, твоей, своего, укажите, укажи, введите, введи, выберите, выбери, напишите, напиши, пожалуйста, очки, очков, баллы, баллов, уровень, значение, навык, характеристика, необязательно
import-clan-word-also = племя, клан
import-clanless-also = одиночка, одиночки, бродяги, домашние, без племени, вне племени, вне племён, коты вне племён

## Pointing at a column

import-point = 📥 <b>Помоги прочитать файл</b>
import-which-game = Эти заголовки мне незнакомы. Для какой игры персонажи?
import-which-column = В каком столбце искать «{ $column }»?
import-which-row = В какой строке искать «{ $column }»?
import-none-of-them = Ничего из этого
import-skip-page = Пропустить лист
import-guessed = <b>Заголовки понимаю так:</b> { $names }

## Faults. In a turned roster each character has a column, and `$row` is its letter.

import-at-row-turned = Столбец { $row }. { $fix }
import-at-cell-turned = Столбец { $row }, строка «{ $column }». { $fix }
import-at-value-turned = Столбец { $row }, строка «{ $column }»: «{ $typed }». { $fix }
import-fault-missing-turned = Добавь строку «{ $column }».
import-fault-twice-turned = Строка «{ $column }» встречается не один раз. Оставь одну.
import-fault-namesake-turned = Это имя уже есть в столбце { $letter }. Измени одно из двух.
import-fault-lone = Рядом с «{ $typed }» нет чисел. Если это персонаж, впиши его характеристики.
import-refused-wide = Персонажи в столбцах должны уместиться в первые { $most } столбцов. Раздели список или запиши каждого в своей строке.
import-fix-nameless = Этой записи нужно название, которое увидят игроки. Добавь его: name = "…".
import-fix-namesake = Имя «{ $name }» носят два персонажа. Переименуй одного из них.

## What would change

import-change = { $what } { $old } → { $new }
import-changes-of = { $name }: { $changes }
import-change-other = рекорды и счётчики берутся из файла
import-change-camp = общие запасы и счёт добытчиков заменяются, штук в запасе { $old } → { $new }
import-piece-added = Добавляется домашняя запись: { $name }
import-piece-removed = Убирается домашняя запись: { $name }
import-changes-more = …и ещё { $count }.
import-all-changes = 📄 Все изменения
import-all-changes-sent = Здесь всё, что изменит загрузка. Подтвердить её можно в сообщении выше.
import-language = Язык
import-zone = Часовой пояс
import-games = Игры
import-players-stay = ⚠️ Эти персонажи не перейдут к игрокам, записанным в файле; свободных можно забрать через /claim: { $names }

## Clans, mentors and descriptions

import-clans = <b>Новые племена ({ $count }):</b> { $names }
import-clan-founded = Новое племя: { $clan }
import-mentored = наставник: { $name }
import-described = Новых персонажей с описанием: { $count }.
import-as-table = как у стола
import-change-portrait = портрет берётся из файла
import-change-no-portrait = портрет убирается
import-notes = ⚠️ <b>Обрати внимание:</b>
import-note-no-mentor = Персонажа этой игры по имени «{ $name }» нет ни в файле, ни за столом, поэтому этого наставника пропускаю.
import-note-own-mentor = Нельзя быть наставником самому себе, поэтому имя «{ $name }» пропускаю.
import-fault-id-twice = Этот Id уже есть у персонажа выше. У нового персонажа оставь ячейку пустой.
import-note-lacking = { $name }: в файле не описано «{ $missing }», поэтому на листе этого не будет.
import-note-numbered = Имя «{ $old }» за этим столом уже занято, поэтому будет «{ $new }».
import-note-private = Племена бывают только в группах, поэтому здесь я их пропускаю.
import-note-stores-go = Общие запасы и счёт добытчиков переходят к племени «{ $clan }».
import-note-stores-stay = Нынешние общие запасы остаются тем, у кого нет племени. У каждого племени запасы свои.
import-refused-clans = Племён получилось бы { $count }, а за столом их может быть не больше { $most }. Проверь, нет ли опечаток в новых: { $names }.
