doctor-key-yes = Да
doctor-key-no = Нет
doctor-key-skip = Пропустить
doctor-key-show = Показать
doctor-anonymous = Ты пишешь анонимно. Отправь команду от своего имени или мне в личные сообщения.
doctor-not-yours = Эти кнопки — для того, кто начал проверку.
doctor-card =
    🩺 <b>Проверка на две минуты</b>
    <blockquote>На таких карточках идёт игра.</blockquote>
    Сейчас { $time }.

    Видишь жирный заголовок, цитату и свои дату и время?
doctor-toast = 👋 Слышу тебя
doctor-ask-toast = После нажатия на секунду всплыло «{ doctor-toast }»?
doctor-edited = ✏️ Карточка изменилась
doctor-ask-edit = В первом сообщении теперь написано «{ doctor-edited }»?
doctor-ask-mention = { $name }, твоё имя здесь — ссылка на твой профиль?
doctor-file = Файл дошёл
doctor-ask-file = Открой файл выше. В нём написано «{ doctor-file }»?
doctor-send-file = Теперь пришли мне любой небольшой файл или фото ответом на это сообщение.
doctor-offer-ephemeral = Осталось сообщение, которое увидишь только ты.
doctor-ephemeral = 🤫 Это видишь только ты.
doctor-ask-ephemeral = Чуть выше появилось сообщение с 🤫?
doctor-done = Проверка окончена. Результаты — в терминале.
