## Files that cannot be read

import-refused-size = Файл слишком большой: предел — { $most } МБ.
import-refused-unpacked = В распакованном виде книга больше { $most } МБ. Скопируй список в новую книгу или сохрани как CSV.
import-refused-packed = В распакованном виде файл больше { $most } МБ. Выгрузи стол заново.
import-refused-rows = Слишком много строк: предел — { $most }. В книге .xlsx считаются и пустые.
import-refused-pages = Слишком много листов: предел — { $most }.
import-refused-crowd = Слишком много персонажей: за одним столом их может быть до { $most }.
import-refused-xls = Это книга старого формата или книга с паролем. Сохрани её без пароля как .xlsx или .csv.
import-refused-format = Файл повреждён или его формат мне незнаком. Подойдут .csv, .xlsx, .toml и .json.
import-refused-empty = Этот файл пуст.
import-refused-quotes = Строка { $row }: кавычка не закрыта или стоит не на месте. Убери её или поставь парную в конце ячейки.
import-refused-header = Не нахожу строку заголовков: в ней должны быть «Имя» и названия характеристик. Образец даст /export.
import-refused-nobody = В файле только заголовки. Впиши под ними персонажей, по одному в строке.
import-refused-toml = Строка { $row }: не могу её прочитать. Проверь скобки и прямые кавычки вокруг текста; названия разделов и полей пишутся латиницей и не повторяются.
import-refused-system = Не понимаю, для какой игры этот файл. Начни его строкой system = "…", где в кавычках одно из: { $systems }.
import-refused-key = Строка { $row }: в ключе больше { $most } частей через точку. Запиши его так же, как в файле из /export.
import-refused-nested = Скобки в этом файле вложены слишком глубоко. Оформи записи так же, как в файле из /export.
import-refused-digits = В файле есть число из тысяч цифр. Сократи его.

## Reading a file

import-refused-slow = Файл читается слишком долго: предел — { $most } с. Перенеси в новый файл только нужное.
import-refused-memory = На чтение файла уходит слишком много памяти: предел — { $most } МБ. Перенеси в новый файл только нужное.
import-refused-bulky = Листы персонажей заняли бы больше { $most } МБ. Загрузи их по частям.
import-refused-reading = Я ещё читаю твой прошлый файл. Дождись ответа.
import-refused-queue = В очереди слишком много файлов. Попробуй через минуту.
import-refused-restless = Пока я читал файл, за столом всё время что-то менялось. С файлом всё в порядке: пришли его снова, когда игра утихнет.
import-refused-not-served = Дело не в файле: у бота свой сервер Bot API, и он не отдаёт файлы. Попроси владельца бота запустить этот сервер с --local и открыть боту доступ к его папке.
import-refused-not-shared = Дело не в файле: у бота свой сервер Bot API, и он сохранил файл туда, где бот не может его прочитать. Попроси владельца открыть боту папку этого сервера по тому же пути.

## Faults within a file

import-total-also = итого, всего, сумма
import-faults = ⚠️ <b>Ничего не загружено.</b> Исправь файл и пришли его ответом на это сообщение.
import-faults-more = …и ещё ошибок: { $count }.
import-at-row = Строка { $row }. { $fix }
import-at-cell = Строка { $row }, столбец «{ $column }». { $fix }
import-at-value = Строка { $row }, столбец «{ $column }»: «{ $typed }». { $fix }
import-at-page = Лист «{ $page }». { $fault }
import-at-key = { $place }. { $fix }
import-fault-missing = Добавь столбец «{ $column }».
import-fault-twice = Столбец «{ $column }» встречается не один раз. Оставь один.
import-fault-extra = Для «{ $typed }» нет столбца. Если внутри ячейки есть запятая или точка с запятой, возьми ячейку в кавычки.
import-fault-long-cell = В ячейке больше { $most } знаков. Сократи её.
import-fault-namesake = Это имя уже есть в строке { $row }. Измени одно из двух.
import-fault-garbled = Буквы потерялись при сохранении. Сохрани исходную таблицу как .xlsx или «CSV UTF-8».
import-fault-dangling = «{ $missing }» нигде не описано. Добавь описание или убери упоминание.
import-fault-in-use = { $name }: в листе есть «{ $missing }», а в файле нет. Верни это в файл или сначала убери из листа.
import-fix-missing = Это поле обязательно, добавь его.
import-fix-extra = Такого поля нет. Проверь написание.
import-fix-option = Подойдёт: { $limit }.
import-fix-low = Нужно не меньше { $limit }.
import-fix-high = Нужно не больше { $limit }.
import-fix-many = Слишком много записей: предел — { $limit }, считая встроенные.
import-fix-entries = Слишком много записей: предел — { $limit }.
import-fix-long = Слишком длинно: знаков может быть до { $limit }.
import-fix-pattern = Запиши по образцу соседних. В ключах можно только строчные латинские буквы, цифры и «_».
import-fix-number = Нужно целое число.
import-fix-date = Год должен быть от { $low } до { $high }.
import-fix-name = Убери из названия лишние пробелы, переносы и невидимые знаки.
import-fix-type = Значение не того вида. Запиши его так же, как во встроенных записях из /export.
import-fix-rule = Эти значения не сочетаются или выходят за пределы. Сверься с образцом из /export.
# What a model's own check means, by the field or section that it guards.
import-rule-find = Сложность пишется как [от, до]: числа от 0 до 40, и «до» больше «от» не более чем на 5.
import-rule-approach = { import-rule-find }
import-rule-catch = { import-rule-find }
import-rule-kill = { import-rule-find }
import-rule-dodge = Кубики пишутся так: "2к100".
import-rule-hit = { import-rule-dodge }
import-rule-damage = { import-rule-dodge }
import-rule-ranks = У warrior и apprentice должны быть очки, как в файле из /export. У других званий своих очков нет, они ссылаются на одно из этих двух: budget = "warrior".
import-rule-own-budget = Столько очков не распределить. Убавь их или подними наибольшие значения.
import-rule-plans = { import-rule-own-budget }
import-rule-opponents = { import-rule-builds }
import-rule-encounters = Скрытые стаи нумеруются с 1, и каждая должна быть в списке стай.

## Inside exported files

export-separator = ;
export-house-head =
    Содержимое игры за этим столом. Меняй и добавляй записи по образцу, потом загрузи файл через /import.
    Своей записи дай название: name = "Землеройка", а для женского рода добавь gender = "f".
    Файл заменяет все прежние домашние записи. Встроенные, которых в нём нет, остаются как были.
