### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact } { $exact ->
        [one] корова
        [few] коровы
       *[many] коров
    }, { $misplaced } { $misplaced ->
        [one] бык
        [few] быка
       *[many] быков
    }
score-classic = { $exact } { $exact ->
        [one] бык
        [few] быка
       *[many] быков
    }, { $misplaced } { $misplaced ->
        [one] корова
        [few] коровы
       *[many] коров
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } { $exact ->
        [one] страйк
        [few] страйка
       *[many] страйков
    }, { $misplaced } { $misplaced ->
        [one] бол
        [few] бола
       *[many] болов
    }
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    корова: { legend-right } на своём месте
    бык: { legend-right } не на своём месте
legend-classic =
    бык: { legend-right } на своём месте
    корова: { legend-right } не на своём месте
legend-ab =
    A: { legend-right } на своём месте
    B: { legend-right } не на своём месте
legend-baseball =
    страйк: { legend-right } на своём месте
    бол: { legend-right } не на своём месте
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] верная буква
        [colours] верный цвет
       *[digits] верная цифра
    }

shape-distinct = { $digits }-значное число без повторов цифр, первая не 0
shape-distinct-zero = { $digits }-значное число без повторов цифр, можно с 0 в начале
shape-repeats = { $digits }-значное число, цифры могут повторяться, первая не 0
shape-repeats-zero = { $digits }-значное число, цифры могут повторяться, можно с 0 в начале
shape-distinct-from-one = { $digits }-значное число из цифр от 1 до 9 без повторов
shape-repeats-from-one = { $digits }-значное число из цифр от 1 до 9, можно с повторами
shape-distinct-colours = сочетание { $digits } разных цветов из { $colours }
shape-repeats-colours = сочетание { $digits } фишек из { $colours }, можно с повторами
shape-word = английское слово из { $digits } разных букв

deleted-player = Удалённый игрок
guesses = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
points = ⭐ { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
points-limited = В играх, где очки получают меньше трёх человек, есть дневной лимит очков на игрока: { $most }. Здесь этот лимит достигнут.
and-more = …и ещё { $count }: не хватило места.
earlier-guesses = …{ $count } { $count ->
        [one] предыдущий ход не поместился
        [few] предыдущих хода не поместились
       *[many] предыдущих ходов не поместились
    }.

button-guess = Угадать
button-again = Сыграть ещё
button-review = Разбор
button-accept = Принять
button-decline = Отклонить
button-secret = Загадать код
button-share = Поделиться
button-previous = Назад
button-next = Далее
button-confirm = Подтвердить
button-join = Участвовать
button-keypad = Клавиатура
button-enter = Ввод
button-rules = Правила
button-notes = Notes
button-join-red = Join Red
button-join-blue = Join Blue
button-begin = Start
button-challenge = Challenge
button-compare = Compare
button-refresh = Update
button-more-options = More options
button-yesterday = Yesterday's daily
button-start-teams = Teams
button-hint = Подсказка
button-hint-guess = Предложить ход
button-hint-nudge = Открыть факт
button-hint-codes = Список вариантов
button-stop = Закончить или сдаться
button-own-board = Моё поле
button-channels-game = Игра в канале
button-learn = Обучение
button-menu = Меню
button-help = Справка
button-board = Показать игру
button-daily = Задача дня
button-puzzle = Головоломка
button-explain = Объяснить
button-next-step = Next step
button-show-all = Show all
button-play = Играть
button-retry = Повторить попытку
button-results = Результаты
button-remind = Напоминать мне
button-stop-reminders = Не напоминать
button-leave = Выйти
button-standing = Моё место
button-events = Все события
button-edit = Изменить
button-skip = Пропустить следующий
button-event-cancel = Отменить
button-event-show = Показать событие
button-event-evidence = Выберите игрока, чтобы увидеть его игры
button-disqualify = Дисквалифицировать
button-reinstate = Вернуть
button-activity = Активность
button-log = Журнал
button-leaderboard = Лидеры
button-stats = Моя статистика
button-export = Скачать мои данные
button-erase = Удалить мои данные
button-start-together = Начать игру
button-start-solo = Одиночная игра
button-start-race = Гонка
button-start-open-duel = Открытая дуэль
button-start-bot-duel = Дуэль с ботом
button-start-host = Загадать другим
form-guess = Сделайте ход
form-guess-label = Ваш вариант
form-secret = Загадайте код
form-secret-label = Загаданный код (видно только вам)
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = Измените событие
form-name = Название
form-prize = Приз
form-when = Когда
form-channel = Канал
form-contact = К кому обращаться
edit-hint-start = Когда начало, например fri 8pm ({ $zone })
edit-hint-end = Когда конец, например sun 8pm ({ $zone })
edit-hint-channel = Где я пишу о событии. Это не влияет на то, какие игры засчитываются.
edit-hint-contact = Человек, к которому победители обратятся за призом

title-together = 🐮 Быки и коровы
title-hosted = 🎩 Игра с ведущим
title-race = 🏁 Гонка
title-duel = ⚔️ Дуэль
title-daily = 📅 Задача дня
title-solo = 🧩 Одиночная игра
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 Ваша первая игра
board-code = Загадано { $shape }.
board-code-short = Secret: { $shape }
board-hard-short = hard mode
notice-guess-not-used = ⚠️ I did not use { $guess }. With even luck, I make your first guess for you. Look at its score, and then guess.
notice-text-not-used = ⚠️ I did not use what you typed. With even luck, I make your first guess for you. Look at its score, and then guess.
race-by-solving = Nobody else found their secret.
race-by-guesses = They needed the fewest guesses: { $own }, against { $next } for the next player.
race-by-time = The guesses were tied, so time decided it: { $own } against { $next }.
race-by-a-moment = The guesses were tied, and they were faster by less than a second.
duel-choose-by = The time to choose your secrets ends { $when }.
refused-race-goes-on = You have finished, but the race goes on so that the others can play too. It ends { $when } at the latest.
refused-channel-taken = Another game is being played here. Wait for it to end, play solo, or start yours in a thread or another channel.
board-attempts = Попытки: использовано { $used }, **осталось { $left }**
board-attempts-open = Попытки: использовано { $used }, без лимита
board-shortened = Поле длинное, поэтому сокращено до результатов ходов.
board-secret = Было загадано { $secret }.
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-tally = 🌙 Tonight: { $list }
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = Заранее ничего не было загадано: каждый ответ оставлял как можно больше вариантов. { $secret } подходит под все ответы.
board-dealt = выданный ход
board-hard = 🧱 Сложный режим: каждый ход должен подходить под все прежние результаты.
board-evasive = 🦊 Неуловимый код: он ускользает, пока это позволяют результаты.
board-even = ⚖️ Равная удача: на вашем поле уже есть первый ход с результатом, и на каждом ходу всем везёт одинаково.
board-idle = Закончится { $when }, если не будет ходов.
board-idle-own = Если не сделаете ход, ваше поле закроется { $when }.
board-which = У вас есть скрытое поле, а в канале тоже идёт игра. Где сделать этот ход? Попытка не потрачена, и ваш вариант никто больше не видел.
board-cannot-post = Я не могу писать здесь сам, поэтому новости между ходами смотрите в `/cowbull board`.
unranked-direct-message = Вне зачёта: игра в личных сообщениях.
unranked-hosted = Вне зачёта: число загадал человек.
unranked-solo = Вне зачёта: одиночная игра.
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because the secret could be passed on.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = Вне зачёта: игра против бота.
unranked-variant = Вне зачёта: правила изменены.
unranked-hinted = Вне зачёта: взята подсказка.
unranked-unopposed = Вне зачёта, если участников меньше двух.
ended-out-of-attempts = 💥 **Попытки закончились.**
ended-idle = ⌛ **Время вышло**: слишком долго не было ходов.
ended-idle-own = ⌛ **Время вышло**: на этом поле слишком долго не было ходов.
ended-stopped = 🛑 **Игра остановлена.**
ended-stopped-by = Это решение игрока { $name }.
ended-downtime = 🔌 **Время вышло, пока я был не в сети.** Проигравших нет.

together-start = { $name } начинает игру. Играть могут все: нажмите **Угадать**.
hosted-start = { $name } загадывает код. Остальные, нажмите **Угадать**.
hosted-by = Число загадывает { $name }.
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 Главный вклад в разгадку: { $name } ({ $percent }%).
shared-won = 🎉 **{ $name } побеждает** за { $count } { $count ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }!

solo-start = Это поле видите только вы. Нажмите **Угадать**.
lesson-start =
    Я загадал число, а вы его отгадываете. После каждого хода я назову результат и объясню, что он значит.
    Нажмите **Клавиатура** и введите любой вариант, например `123`.
lesson-none = 💬 Ни одной из цифр { $digits } в загаданном числе нет, так что дальше их можно исключить.
lesson-placed = 💬 Из цифр { $digits } { $exact ->
        [one] одна есть в загаданном числе и стоит на своём месте. Двух других в нём нет.
       *[other] две есть в загаданном числе и стоят на своих местах. Оставшейся в нём нет.
    } Какая из них какая, результат не говорит.
lesson-misplaced = 💬 Из цифр { $digits } { $misplaced ->
        [one] одна есть в загаданном числе, но на другом месте. Двух других в нём нет.
       *[other] две есть в загаданном числе, но на других местах. Оставшейся в нём нет.
    } Какая из них какая, результат не говорит.
lesson-both = 💬 Из цифр { $digits } одна стоит на своём месте, одна — не на своём, а ещё одной в загаданном числе нет. Какая из них какая, результат не говорит.
lesson-all = 💬 Все три цифры найдены! Неверен только порядок: { $exact ->
        [0] пока ни одна не стоит на своём месте.
       *[other] одна стоит на своём месте, а две другие нужно поменять местами.
    }
lesson-left = Чисел, которые ещё подходят под все результаты: **{ $count }**. Нет идей? Нажмите **Подсказка**.
lesson-done = Вот и вся игра! В обычной игре цифр четыре. Нажмите **Меню** и выберите режим.

rules-title = 📖 Правила этой игры
rules-together = Все ходят на одном поле, и попытки общие. Побеждает тот, кто назовёт число.
rules-hosted = { $name } загадывает число, а остальные отгадывают на одном поле. Побеждает тот, кто его назовёт.
rules-race = У каждого своё скрытое поле и своё число. Побеждает тот, кто потратит меньше ходов, а при равенстве — меньше времени.
rules-duel = Игроки загадывают друг другу числа и ходят по очереди. Побеждает тот, кто отгадает первым, но ходов обоим даётся поровну.
rules-daily = Сегодня у всех здесь одно и то же число, но у каждого своё скрытое поле. Решайте задачу несколько дней подряд, чтобы набрать серию.
rules-solo = Скрытое поле только для вас. Подсказки можно брать свободно: игра всё равно вне зачёта.
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = Результат показывает только количество. Какой части вашего хода соответствует какой кружок, он никогда не говорит.

menu-title = 🐮 Во что сыграем?
menu-body =
    Впервые здесь? Нажмите **Обучение** и освойте игру за минуту.
    Или выберите ниже правила, а затем режим игры.
menu-options-body =
    The first two lists are for a race: its rounds, and its luck.
    The third list is for a duel with me: how well I play.
menu-rounds = Rounds in the race: { $count }

race-start = У каждого своё скрытое поле и свой код. Побеждает тот, кто потратит меньше ходов. Чтобы участвовать, нажмите **Угадать**.
race-start-even = У каждого своё скрытое поле. Побеждает тот, кто потратит меньше ходов, а при равенстве — меньше времени. Чтобы получить поле, нажмите **Участвовать**.
race-own-join = Нажмите **Участвовать**, чтобы получить поле раунда { $round }.
race-rounds = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, ходы суммируются.
race-limit = Попыток на каждом поле: { $count }.
race-nobody-yet = Участников пока нет.
race-ends = Гонка закончится { $when }.
race-round = раунд { $round } из { $rounds }
race-solved-some = отгадано { $solved } из { $rounds }
race-playing = играет
race-solved = отгадано
race-resigned = сход с дистанции
race-unsolved = не отгадано
race-penalty = За неотгаданное число засчитывается { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
race-won = 🎉 **{ $name } выигрывает гонку!**
race-no-winner = **Гонка окончена**, до финиша никто не дошёл.
race-own-round = **Ваше поле, раунд { $round } из { $rounds }**
race-own-board = **Ваше поле**
board-solved = 🎉 **Отгадано** за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }!
race-own-next = Следующий ход начнёт раунд { $round } с новым числом.
race-own-done = Вы закончили. Итоги появятся после гонки.
race-own-resigned = 🏳️ Вы сошли с дистанции в этой гонке.

duel-challenge = **{ $challenger }** вызывает на дуэль игрока **{ $opponent }**! Каждый загадывает число сопернику. Побеждает тот, кто отгадает первым.
duel-challenge-open = **{ $challenger }** ищет соперника для дуэли! Сыграет тот, кто первым нажмёт **Принять**. Каждый загадывает число сопернику. Побеждает тот, кто отгадает первым.
duel-lapsed-open = ⌛ Никто не принял вызов игрока { $challenger }.
duel-terms = Время на ход: { $minutes } мин.
duel-lapses = Вызов истечёт { $when }.
duel-accepted = **{ $challenger }** и **{ $opponent }**, дуэли быть! Нажмите **Загадать код** и задайте код, который будет отгадывать соперник.
duel-secret-in = ✅ { $name }: число загадано.
duel-secret-taken = ✅ Число загадано. Дуэль начнётся, когда соперник загадает своё.
duel-no-guesses = Ходов пока нет.
duel-turn = 👉 Ходит **{ $name }**. Время на ход истечёт { $when }.
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **{ $name } выигрывает дуэль!**
duel-solved-in = Отгадано за { $count } { $count ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }.
duel-drawn-solved = 🤝 **Ничья**: оба игрока отгадали на одном ходу.
duel-drawn-unsolved = 🤝 **Ничья**: у обоих игроков закончились попытки.
duel-forfeit = ⌛ { $name }: время вышло.
duel-resigned = 🏳️ { $name } сдаётся.
duel-declined = { $opponent } отклоняет вызов игрока { $challenger }.
duel-lapsed = ⌛ { $challenger } и { $opponent } не успели подготовиться к дуэли.
duel-void = 🛑 **Дуэль отменена.** Проигравших нет.
duel-rating = { $name }: рейтинг **{ $rating }** ({ $change })
duel-unrated = Рейтинг остаётся прежним: у каждой пары он меняется раз в день и только если оба игрока сделали ход.
team-red = 🔴 Team Red
team-blue = 🔷 Team Blue
teams-lobby = { $name } wants to play in teams. Join one, and press **Start** when everyone is in. To leave your team, press its button again.
teams-nobody = nobody yet
teams-first = { $team } guesses first.
teams-lobby-closes = If nobody presses **Start**, this game is called off { $when }.
teams-lapsed = ⌛ Nobody pressed **Start** in time, so this game is called off.
teams-won = 🎉 **{ $team } wins!**
challenge-start = **{ $name }** challenges you! Everyone gets the same secret, on a private board. Who needs the fewest guesses? Press **Play** whenever you like.
challenge-closes = The challenge closes { $when }.
challenge-closed = The challenge from **{ $name }** is closed.
challenge-won = 🎉 **{ $name } did best!**
challenge-hinted = with a hint
challenge-own-done = Press **Compare** to see how the others played.
compare-title = 👀 Everyone's guesses
compare-key = Each guess has its score beside it. `1/2` means { $score }.

daily-day = **Задача №{ $number }** · { $day }
daily-start = Сегодня у всех здесь один и тот же код, и у каждого одно скрытое поле, чтобы его отгадать. Нажмите **Угадать**.
daily-streak = 🔥 Серия: { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ Очки: +{ $count }
daily-next = Следующая задача появится { $when }.
daily-next-ready = Новая задача уже ждёт: `/daily`.
daily-shared-solved = **{ $name }** решает задачу №{ $number } за { $count } { $count ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }!
daily-shared-unsolved = Задача №{ $number } не поддалась игроку **{ $name }**.
daily-savers = 🛟 Спасательных кругов: { $count }. Каждый покрывает один пропущенный день.
daily-results-title = 📊 Результаты за сегодня
daily-results-none = Пока никто не закончил.
daily-or-fewer = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } или меньше
daily-unsolved = Не решено
morning-ready = **Задача №{ $number } готова.** Один код на всех, и у каждого своё скрытое поле.
morning-yesterday = **Вчера**
morning-streak = 🔥 Этот сервер решает задачу { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } подряд.
morning-tournament = 🏟️ Сегодня турнир **{ $name }**. Он начнётся { $when } в { $channel }. Записаться можно через `/cowbull events`.
morning-last-day = ⏳ Сегодня последний день конкурса **{ $name }**. Он закончится { $when }.
morning-week = 📈 **Прошлая неделя** · игроков: { $players } · игр: { $games }
reminder-your-server = чате вашего сервера
reminders-on = Я напишу вам за три часа до того, как серия прервётся. Первое сообщение уже в пути. Если оно не придёт, разрешите личные сообщения с этого сервера и нажмите ещё раз.
reminders-off = Напоминаний с того сервера больше не будет.
reminder-confirmed = Напоминания о задаче дня в { $channel } включены.
reminder = 🔥 Ваша серия в { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } прервётся { $when }. Чтобы сохранить её, сыграйте `/daily` в { $channel }.

contest-title-started = 📣 Конкурс начинается
contest-title-running = 📊 Таблица конкурса
contest-title-ended = 🏆 Победители
contest-terms-server = Считаются зачётные победы на всём сервере: выигрывает тот, у кого их больше. Конкурс закончится { $when }.
contest-terms-points = Считаются очки, набранные в { $channel } и его ветках. Конкурс закончится { $when }.
contest-terms-points-server = Считаются очки, набранные на всём сервере. Конкурс закончится { $when }.
contest-every-week = Он начинается заново каждый понедельник.
contest-every-month = Он начинается заново первого числа каждого месяца.
contest-next-season = 🔄 Начался новый сезон: все стартуют с нуля.
contest-role = 🎖️ **Роль:** { $role }
contest-terms = Считаются зачётные победы в { $channel } и его ветках: выигрывает тот, у кого их больше. Конкурс закончится { $when }.
contest-rules = Считаются только игры по правилам `{ $rules }`.
contest-places = Призовых мест: { $count }
contest-players = Сколько человек должны сделать ход, чтобы игра засчиталась: { $count }
contest-cap = Максимум засчитанных игр на человека в день: { $count }
contest-prize = 🎁 **Приз за победу:** { $prize }
contest-prize-each = 🎁 **Приз за каждое место в топ-{ $count }:** { $prize }
contest-title-corrected = ✏️ Исправление
contest-corrected = Организатор исправил итоги. Теперь победители такие:
contest-corrected-nobody = Организатор исправил итоги. Теперь победителя нет.
contest-cannot-post = Я не могу писать сюда без команды, поэтому итоги смотрите в `/contest winners`.
contest-organiser = Организатор: { $name }.
contest-no-wins-yet = Засчитанных игр пока нет. Откройте счёт: `/cowbull start`.
contest-over = Конкурс окончен. Спасибо всем за игру! Победители:
contest-no-winners = Конкурс окончен, засчитанных игр нет.
contest-claim = Поздравляем! Чтобы получить приз, напишите организатору: **{ $name }**.
contest-disqualified = { $name }: дисквалификация в конкурсе **{ $contest }**.
contest-reinstated = { $name } возвращается в конкурс **{ $contest }** со всеми прежними результатами.
contest-export = Полная таблица конкурса **{ $contest }** — в файле.

title-round = 🏟️ Турнир
tournament-list-title = 🏟️ Турниры
tournament-none = Турниров не запланировано. Организатор может создать турнир через `/tournament create`.
tournament-show = Показать { $number }
tournament-under-way = Уже идёт.
tournament-starts = Начнётся { $when }: { $time }.
tournament-every-day = 🔄 Повторяется каждый день.
tournament-every-week = 🔄 Повторяется каждую неделю.
tournament-league = **Лига.** Раундов: { $rounds }, каждый до { $minutes } мин. Всем везёт одинаково. Побеждает тот, кто потратит меньше ходов, а при равенстве — меньше времени.
tournament-knockout = **На выбывание.** Полей в матче: { $rounds }, на всё до { $minutes } мин. Всем везёт одинаково. Дальше проходит тот, кто потратит меньше ходов, а при равенстве — меньше времени.
tournament-entrants = **Участников: { $count }**, максимум { $most }
tournament-joined = Вы участвуете! Начало { $when } в { $channel }. Приходите и нажмите **Угадать**.
tournament-joined-late = Вы участвуете! Первый раунд уже начался, так что скорее нажмите **Угадать**.
tournament-next-pairs = **Следующий раунд**
tournament-past-round = **Раунд { $round }** (ходы)
tournament-left = Вы больше не участвуете в этом турнире.
tournament-begun = Первый раунд начался.
tournament-you-cancelled = Турнир **{ $name }** отменён и больше не повторится.
tournament-round = **Раунд { $round } из { $rounds }**
tournament-play = Нажмите **Угадать**, чтобы открыть своё скрытое поле.
tournament-next-round = Раунд { $round } окончен. Следующий начнётся { $when }.
tournament-byes = Лидеров посева, пропускающих этот раунд: { $count }
tournament-absent = неявка
tournament-missed-rounds = пропущено: { $count }
tournament-penalty = За пропущенный или нерешённый раунд засчитывается { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } и всё его время.
tournament-won = 🏆 **{ $name } выигрывает турнир!**
tournament-no-winner = Турнир окончен, победителя нет.
tournament-too-few = Турнир отменён: нужны хотя бы два игрока.
tournament-cancelled = Организатор отменил турнир.
tournament-missed = Турнир отменён: в момент старта я был не в сети.
tournament-bracket = Сетка по номерам посева
tournament-entered = ✅ Вы участвуете в этом турнире.
tournament-not-entered = Вы не участвуете в этом турнире.
tournament-own-bye = Вы сразу проходите в раунд 2.
tournament-own-out = Вы выбыли. Спасибо за игру!
round-rival = ⚔️ Ваш соперник — { $name }.
round-own-board = **Ваше поле { $board } из { $boards }**
round-next-board = Нажмите **Участвовать**, чтобы получить поле.
round-ends = Раунд закончится { $when } или когда все доиграют.
round-done = Вы доиграли этот раунд. Таблица появится, когда он закончится.
round-over = Раунд окончен. Таблица — в сообщении турнира.
rules-round = В этом раунде у каждого своё скрытое поле, и всем везёт одинаково. Выше тот, кто потратит меньше ходов, а при равенстве — меньше времени с момента получения поля.
events-title = 🏆 События
events-none = Событий нет и пока не было. Организатор может использовать `/contest start` или `/tournament create`.
events-running = __**Идут сейчас**__
events-coming = __**Скоро**__
events-finished = __**Прошлые победители**__
events-pick = Выберите событие
event-ends = закончится { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = идёт в { $channel }
event-called-off = событие отменено
event-entrants = 👥 Участников: { $count }
event-leader = Лидирует { $name }: { $score }
event-no-leader = Счёт пока никто не открыл.
event-no-winner = Никто не победил.
event-nothing = Вы ничего не изменили.
event-edited = ✅ Изменения сохранены. Игроки и очки остались прежними.
event-edited-series = ✅ Изменения сохранены для этого события и всех следующих в серии. Игроки и очки остались прежними.
event-skipped = ✅ Этот турнир пропущен. Серия продолжится в указанное ниже время, и все, кто записался, остаются в игре.
event-cancel = Отменить **{ $name }**? Никто не победит, а участники получат уведомление. Вернуть событие будет нельзя.
event-cancel-series = Отменить **{ $name }** и все следующие события серии? Никто не победит, а участники получат уведомление. Вернуть их будет нельзя.
event-corrected = Я исправил итоги и публикую новый список победителей.
event-notice-moved = Событие **{ $name }** перенесено. Вы по-прежнему участвуете.
event-notice-cancelled = Организатор отменил событие **{ $name }**. Победителей нет.
evidence-title = 🔎 Игры участника
evidence-heading = **{ $name }** в событии **{ $event }**
evidence-out = Этот игрок больше не участвует в событии.
evidence-rounds = Решено полей в событии: { $solved } · ходов: { $guesses } · время: { $time }
evidence-time = **Победы и очки на этом сервере** с { $from } по { $to }:
evidence-nothing = У этого игрока нет ни зачётных побед, ни очков.
evidence-partner = Чаще всего с этим игроком играет { $name }. Совместных игр: { $games }, а всего игр с другими людьми: { $all }.
evidence-dailies = Задач дня, решённых с первого или второго хода: { $quick } из { $all }.
evidence-speed = Обычное время от первого хода на поле до разгадки: { $time }.
evidence-caution = Это факты, а не доказательства. Друзья часто играют вместе, а иногда просто везёт.
activity-title = 📈 Активность
activity-heading = Каждая строка — это неделя, начиная с понедельника. Игрок учитывается, как только закончит игру.
activity-week = { $day } · игроков: **{ $players }** · игр: **{ $games }**
activity-alt = Столбчатые диаграммы числа игроков и игр за каждую из последних двенадцати недель
chart-players = Игроки
chart-games = Игры
log-title = 📜 Журнал
log-empty = Пока ничего не менялось.
log-kept = Сколько дней хранятся записи журнала: { $days }.
log-settings = { $name } меняет настройки.
log-morning = { $name } меняет утренний пост.
log-created = { $name } создаёт событие **{ $event }**.
log-edited = { $name } изменяет событие **{ $event }**.
log-skipped = { $name } отменяет один турнир серии **{ $event }**.
log-begun = { $name } досрочно начинает событие **{ $event }**.
log-stopped = { $name } досрочно завершает событие **{ $event }**.
log-cancelled = { $name } отменяет событие **{ $event }**.
log-blocked = { $name } блокирует игрока { $player }.
log-unblocked = { $name } снимает блокировку с игрока { $player }.
log-disqualified = { $name } дисквалифицирует игрока { $player } в событии **{ $event }**.
log-reinstated = { $name } возвращает игрока { $player } в событие **{ $event }**.
log-reset-player = { $name } сбрасывает результаты игрока { $player }.
log-reset-everyone = { $name } сбрасывает результаты всех игроков.

stats-title = 📈 Статистика
stats-none = У игрока { $name } здесь пока нет завершённых игр. Начать игру: `/cowbull start`.
stats-games = Игр: **{ $games }** · побед: **{ $wins }** ({ $percent }%)
stats-helped = Общих полей с вкладом в разгадку: **{ $count }**
stats-attempts = Попытки: в среднем **{ $average }** · рекорд **{ $best }**
stats-streak = Побед подряд: **{ $current }** · рекорд **{ $best }**
stats-daily = Серия задач дня: **{ $current }** · рекорд **{ $best }**
stats-rating = Рейтинг в дуэлях: **{ $rating }**
stats-skill = Мастерство в последних играх: **{ $skill }** из 100
stats-puzzle-rating = Рейтинг в головоломках: **{ $rating }**
stats-chart = { $count } { $count ->
        [one] поле
        [few] поля
       *[many] полей
    } с правилами `{ $rules }`, по количеству попыток:
chart-attempts = попытки
chart-player = игрок
chart-failed = не отгадано
chart-perfect = идеальная игра
stats-bars-key = В скобках — доля при идеальной игре.
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = Столбчатая диаграмма полей по количеству попыток в сравнении с идеальной игрой. Попытки и количество полей: { $bars }.

export-ready = Всё, что я о вас храню, — в этом файле.
forget-question =
    Удалить все данные о вас на **всех** серверах? В текущих играх вы сдадитесь, а ваши победы, рейтинги и серии пропадут. В общих играх будет указано «Удалённый игрок».
    Отменить это нельзя.
forget-done = ✅ Ваши данные удалены. Если сыграете снова, начнёте с нуля.

bot-easy = 🤖 cowbull (лёгкий)
bot-normal = 🤖 cowbull (обычный)
bot-perfect = 🤖 cowbull (идеальный)
hint-title = 💡 Подсказка
hint-possible = { $count ->
        [one] Остался **{ $count }** возможный вариант.
        [few] Осталось **{ $count }** возможных варианта.
       *[many] Осталось **{ $count }** возможных вариантов.
    }
hint-possible-words = { $count ->
        [one] Подходит ещё **{ $count }** распространённое слово.
        [few] Подходят ещё **{ $count }** распространённых слова.
       *[many] Подходят ещё **{ $count }** распространённых слов.
    }
hint-some-codes = Вот { $count } из них:
nudge-nothing-yet = Пока ничего не известно. Сделайте любой ход и спросите снова.
hint-best = Лучший ход — { $guess }.
hint-good = Сильный ход — { $guess }.
hint-unranked = Игра с подсказкой не идёт в зачёт.
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I dealt you this guess.
review-told-much = Still, it was a useful test.
review-title = 🔍 Разбор
review-skill = Мастерство в среднем: **{ $skill }**
review-row = { $before } → { $after } · мастерство { $skill } · удача { $luck }
verdict-forced = Вынужденный ход: других вариантов не осталось.
verdict-toss-up = Вынужденный ход: наугад из двух вариантов.
verdict-best = ⭐ **Лучший ход.**
verdict-good = 👍 **Хороший ход.**
verdict-doubtful = 🤔 **Сомнительный ход.**
verdict-blunder = ❌ **Грубая ошибка.**
review-best = Лучшим был ход { $guess }.
review-better = Сильнее был ход { $guess }.
review-worst = После { $guess } вариантов осталось бы не больше { $better }, а после этого хода могло остаться { $played }.
review-slower = { $guess } splits the possible secrets a little better, so it usually finds the secret sooner.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, cost the most. { $best } would usually have finished the game sooner.
review-breakthrough = Переломным стал ход { $number }, { $guess }: он сократил число вариантов с { $before } до { $after }.
review-key =
    → число вариантов до и после хода
    Мастерство оценивает выбор: 100 — безупречно.
    Удача оценивает ответ: 50 — средне.

title-puzzle = 🧠 Головоломка
puzzle-easy = **Лёгкая**: разбирайте строки по одной.
puzzle-medium = **Средняя**: сравнивайте строки.
puzzle-hard = **Сложная**: сделайте предположение и поищите противоречие.
puzzle-expert = **Экспертная**: проследите предположение на несколько шагов.
puzzle-task = Под все эти строки подходит только один код. Какой?
puzzle-solved = 🎉 **Верно!**
puzzle-stakes = Первый ответ изменит ваш рейтинг (**{ $rating }**). Если до ответа взять подсказку, нажать **Объяснить** или **Далее**, считается, что вы сдались.
puzzle-rated = Рейтинг в головоломках: **{ $rating }** ({ $change })
hint-gives-up = Взять подсказку в головоломке — значит сдаться.
puzzle-warm-up-practice = Your first three puzzles are practice, so they do not move your rating. Hints and explanations are free.
puzzle-chosen-practice = This puzzle is practice, so it does not move your rating. Hints and explanations are free.
notice-no-word-puzzles = There are no logic puzzles with words, so this one uses digits.
notice-puzzle-resumed = You have not answered this puzzle yet, so here it is again.

step-suppose = What if this were true? { $facts }
step-heading = **Step { $number } of { $count }**
step-quote-clues = Clue { $number }: { $row }
step-quote-guesses = Guess { $number }: { $row }
step-known = We already know this: { $facts }
step-with-last = Use this together with what we just found.
step-with-last-and = Use what we just found, and also this: { $facts }
step-so = ➡️ { $facts }
step-then = Then this would be true too: { $facts }
breach-guesses = { $own } could not be the secret, because guess { $number } scored { $score }.
breach-clues = { $own } cannot be the secret, because clue { $number } scored { $score }.
breach-right = That shows that the secret has { $count ->
        [0] none
       *[other] exactly { $count }
    } of { $list }.
breach-own-right = But { $own } has { $count ->
        [0] none
       *[other] { $count }
    } of them.
breach-places = That shows that the secret matches { $guess } in { $count ->
        [0] no place
        [one] exactly 1 place
       *[other] exactly { $count } places
    }.
breach-own-places = But { $own } matches it in { $count ->
        [0] no place
        [one] 1 place
       *[other] { $count } places
    }.
premise-room = If the secret has { $symbol }, it needs a place for it.
fact-not-at-any = { $symbols } { $count ->
        [1] is
       *[other] are
    } not in any of the places { $places }.
step-broken = These cannot all be true, so our "what if" was wrong.
premise-right = So the secret has { $count ->
        [0] none
       *[other] exactly { $count }
    } of the { $symbols } in { $guess }.
premise-in-place = So { $count ->
        [0] none of the { $symbols } in { $guess } is
        [one] exactly 1 of the { $symbols } in { $guess } is
       *[other] exactly { $count } of the { $symbols } in { $guess } are
    } in the right place.
premise-misplaced = So { $count ->
        [0] none of the { $symbols } in { $guess } belongs
        [one] exactly 1 of the { $symbols } in { $guess } belongs
       *[other] exactly { $count } of the { $symbols } in { $guess } belong
    } in a different place.
premise-length = В коде всего { $count } { $count ->
        [one] место
        [few] места
       *[many] мест
    }
premise-place = Что-то должно стоять на { $place } месте
premise-outside = So the secret has { $count } of the { $symbols } in { $guess }, and its other { $rest } must come from outside that row.
premise-outside-both = Together these two rows give the secret { $count } of what it needs, so { $rest ->
        [0] nothing
       *[other] exactly { $rest }
    } must come from outside them.
premise-more-right = { $count ->
        [0] The secret shares as much with { $guess } as with { $other }, so look at what changed between them.
       *[other] The secret shares { $count } more with { $guess } than with { $other }, so look at what changed between them.
    }
premise-more-in-place = { $count ->
        [0] { $guess } and { $other } have the same number in the right place, so look at the places where they differ.
       *[other] { $guess } has { $count } more in the right place than { $other }, so look at the places where they differ.
    }
fact-in = { $symbols } { $count ->
        [1] входит
       *[other] входят
    } в код
fact-out = { $symbols } { $count ->
        [1] не входит
       *[other] не входят
    } в код
fact-at = { $symbol } стоит на { $place } месте
fact-not-at = { $symbols } { $count ->
        [1] не стоит
       *[other] не стоят
    } на { $places } месте
fact-at-least = { $symbol } встречается не меньше { $count } раз
fact-at-most = { $symbol } встречается не больше { $count ->
        [1] одного раза
       *[other] { $count } раз
    }

leaderboard-all = 🏆 Лидеры
leaderboard-together = 🏆 Лидеры: общие игры
leaderboard-race = 🏆 Лидеры: гонки
leaderboard-duel = 🏆 Лидеры: дуэли
leaderboard-daily = 🏆 Лидеры: серии задач дня
leaderboard-points = 🏆 Лидеры: очки
leaderboard-rating = рейтинг { $rating } · { $duels } { $duels ->
        [one] дуэль
        [few] дуэли
       *[many] дуэлей
    }
leaderboard-streak = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
leaderboard-wins = { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }
leaderboard-average = в ср. { $average }
leaderboard-empty = В списке пока никого. Займите первое место! Как — расскажет `/cowbull help`.
leaderboard-by-attempts = Выше те, у кого в среднем меньше попыток. Нужно побед, чтобы попасть в список: { $wins }.
leaderboard-by-rating = Текущие рейтинги по убыванию.
leaderboard-by-streak = Текущие серии по убыванию.
leaderboard-by-wins = Выше те, у кого больше побед, а при равенстве — в среднем меньше попыток.
leaderboard-page = Страница { $page } из { $pages }
leaderboard-counts-all = Wins in shared games and races count, if they had the usual rules and no hint.
leaderboard-counts-together = Wins on a shared board count, if the game had the usual rules and no hint.
leaderboard-counts-race = Wins in races of two or more players count, if they had the usual rules.
leaderboard-counts-duel = Duels between two people count, if both made a guess.
leaderboard-counts-daily = A streak counts the days in a row on which you solved the daily.
leaderboard-counts-points = Points come from the daily, from tournaments, and from games with other people.
leaderboard-instead-daily = Nobody has won a shared game or a race yet, so here are the daily streaks.
leaderboard-instead-points = Nobody has won a shared game or a race yet, so here are the points.
leaderboard-instead-duel = Nobody has won a shared game or a race yet, so here are the duel ratings.

settings-title = ⚙️ Настройки
settings-rules = **Правила:** { $value }
settings-wording = **Термины:** { $value }
settings-pace = **Темп:** { $seconds } с между ходами, когда на поле несколько игроков
settings-language = **Язык:** { $value }
settings-timezone = **Часовой пояс:** { $value }
settings-tidy-on = **Уборка:** включена, от каждой игры остаётся одно сообщение
settings-tidy-off = **Уборка:** выключена, все поля остаются в чате
settings-channels = **Каналы:** { $value }
settings-every-channel = все
settings-turns-on = **Очерёдность:** включена, нельзя ходить дважды подряд в течение 30 с
settings-turns-off = **Очерёдность:** выключена
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-max-minutes = **Самая долгая игра:** { $minutes } мин, если её начал не модератор
settings-organisers = **Организаторы:** { $role }
settings-blocked = **Заблокированы ({ $count }):** { $names }
settings-morning = **Утренний пост:** в { $channel } в { $time } по времени сервера
settings-morning-off = **Утренний пост:** выключен. Включить: `/cowbull-admin daily`.
settings-ping = **Упоминает:** { $role }
settings-crown = **Корона:** { $role }
settings-closed-inboxes = **Напоминаний отключено из-за закрытых личных сообщений:** { $count }
settings-events = **События** (их можно изменить через `/cowbull events`):
settings-no-events = **События:** нет
morning-next = Следующий выйдет { $when }: { $time }.
morning-off = Утренний пост выключен.
trouble-morning = ⚠️ Утренний пост отключён: я не смог написать в { $channel }. Разрешите мне писать там и снова запустите `/cowbull-admin daily`.
trouble-post = ⚠️ Я не смог написать в { $channel }. Результаты сохранены в `/contest winners`.
trouble-role = ⚠️ Я не смог передать роль { $role } и больше не пытаюсь. Дайте мне право «Управлять ролями», поставьте мою роль выше и нажмите **Повторить попытку**.
blocked = { $name } не сможет играть на этом сервере, пока вы не используете `/cowbull-admin unblock`. Этот игрок также выбывает из всех текущих событий.
blocked-until = { $name } не сможет играть на этом сервере. Блокировка закончится { $when }. Этот игрок также выбывает из всех текущих событий.
unblocked = { $name } может здесь играть.
reset-everyone = Сбросить зачётные победы, очки и дуэльный рейтинг **всех игроков** на этом сервере?
reset-player = Сбросить зачётные победы, очки и дуэльный рейтинг игрока **{ $name }** на этом сервере?
reset-terms = Статистика, серии задач дня и завершённые конкурсы сохранятся. Отменить сброс нельзя.
reset-done = ✅ Зачётные результаты сброшены.

help-title = 🐮 Как играть
help-rules = Отгадайте { $shape }. В ответ на каждый ход вы узнаёте только, сколько в нём цифр двух видов:
help-example = **Допустим, загадано** { $secret }:
help-example-why = Цифра 8 стоит на своём месте, а 5 — не на своём. Но вы узнаёте только, **сколько** таких цифр: кружки никогда не показывают, какие именно.
help-start = Попробуйте `/cowbull menu` или сразу переходите к `/cowbull start` и `/guess`.
help-topic-rules = Как играть
help-topic-modes = Режимы игры
help-topic-commands = Во время игры
help-topic-coach = Как играть сильнее
help-topic-anywhere = Игра в любом чате
help-topic-privacy = Ваши данные
help-anywhere = **Игра в любом чате**
    Откройте мой профиль и нажмите **Добавить приложение**, чтобы добавить меня в свою учётную запись, если владелец бота это разрешил. Тогда вы сможете начинать игры в личных сообщениях, групповых чатах и на любом сервере.
    Друзьям ничего не нужно: они играют кнопками. В каждом чате своя задача дня, статистика и таблица лидеров.
help-modes = **Ways to play**
    🐮 `/cowbull start`: everyone shares one board. Whoever guesses the secret wins.
    🏁 `/cowbull start mode:race`: everyone has a private board. The fewest guesses win.
    🤝 `/cowbull start mode:teams`: two teams take turns.
    🎯 `/cowbull start mode:challenge`: friends play the same secret, each in their own time.
    🧩 `/cowbull start mode:solo`: a private board, just for you.
    🎩 `/cowbull host`: you choose the secret, and the others guess.
    ⚔️ `/cowbull duel`: you and one other player guess each other's secrets in turns.
    📅 `/daily`: one secret a day. Find it every day to build a streak.
help-commands = **In a game**
    To guess, use `/guess`, or press **Guess** or **Keypad**. A typing mistake costs nothing.
    `/cowbull board` shows the board. `/cowbull stop` ends the game, or lets you give up.
    `/leaderboard` shows who has won most, and `/stats` shows your own results. `/cowbull events` shows contests and tournaments.
help-coach = **Как играть сильнее**
    💡 `/cowbull hint` подскажет ход, факт или оставшиеся варианты, но игра не пойдёт в зачёт.
    🔍 `/cowbull review` оценит каждый ход последней игры.
    🧠 `/puzzle` даст строки, под которые подходит один код, и объяснит, как его найти.
    🤖 `/cowbull duel level:perfect` — дуэль со мной.
help-privacy = Я храню ваше имя и ваши игры. `/cowbull export` пришлёт копию, а `/cowbull forget` удалит их.
help-topic-games = Другие игры
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = `hard`, `secret:evasive`, `digits`, `colours`, `repeats` и `attempts` меняют правила, и такие игры не идут в зачёт.

code-too-long = Слишком много символов: максимум { $limit }. Введите только код.
code-not-digits = В числе могут быть только цифры от 0 до 9. Уберите буквы и знаки.
code-length = Здесь в числе { $expected } { $expected ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }, а у вас — { $found }.
code-leading-zero = Здесь число не может начинаться с 0. Начните с другой цифры.
code-repeated = Цифра { $digit } повторяется. Здесь все цифры должны быть разными.
code-zero = Здесь в числе могут быть только цифры от 1 до 9.
code-not-letters = В слове могут быть только латинские буквы от A до Z.
code-word-length = Здесь в слове { $expected } { $expected ->
        [one] буква
        [few] буквы
       *[many] букв
    }, а у вас — { $found }.
code-not-a-word = Этого нет в моём списке английских слов.
code-rare-word = Загадать можно только распространённое слово, не во множественном числе и не в прошедшем времени.
code-unknown-colour = Здесь такие цвета: { $colours }. Введите их буквы или эмодзи.
code-peg-count = Здесь в коде { $expected } { $expected ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }, а у вас — { $found }.
code-repeated-sign = { $sign } встречается больше одного раза. Здесь повторы запрещены.
clash-length = По правилам `{ $rules }` значение `digits` должно быть от { $least } до { $most }.
clash-colours = `colours` работает только с `rules:colours`. Выберите эти правила или уберите `colours`.
clash-words-repeat = Здесь буквы в словах не повторяются. Уберите `repeats`.
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = Для `secret:evasive` и `luck:even` вариантов должно быть не больше { $most }, а по этим правилам их { $count }. Уменьшите `digits`.
clash-even-one-attempt = `luck:even` делает первый ход за вас, поэтому значение `attempts` должно быть не меньше 2.
clash-even-needs-race = `luck:even` — только для гонок. Добавьте `mode:race` или уберите `luck`.
clash-even-evasive = С неуловимым кодом удачи нет, и уравнивать нечего. Уберите `secret` или `luck`.
clash-challenge = In a challenge, everyone has the same secret. Leave out `secret` and `luck`.
refused-marks = Your notes were not changed. Try again.
refused-team-full = That team is full, with { $limit } players.
refused-team-empty = Each team needs at least one player. Press **Start** when someone has joined each.
refused-teams-not-ready = The game has not begun yet. Join a team, and then press **Start**.
refused-teams-are-set = The game has begun, so nobody can change teams. If you have no team yet, press **Join** on the board.
refused-not-in-team = Join a team first. Then you can press **Start**.
refused-left-team = You have given up this game. You can play in the next one.
refused-challenge-closed = That challenge is closed. Press **Play again** to make a new one.
refused-challenge-full = This challenge is full, with { $capacity } players. You can make your own from the menu.
refused-challenge-done = You have played this challenge already. Everyone gets one board.
refused-not-your-challenge = Only the person who made this challenge, or a moderator, can close it.
refused-too-many-challenges = You have { $limit } open challenges, and that is the limit. To close one, press **Rules** on it, and then **Stop or resign**.
refused-too-early-to-compare = The others' guesses would give the secret away. Finish your own board first.
refused-day-unreadable = I cannot read that day. Try `yesterday`, or a date such as `2027-03-01`.
refused-day-ambiguous = The day and the month could be either way round. Type the date like this: `2027-03-01`.
refused-day-future = That day has not come yet. You can play today's daily, or one from the last { $days } days.
refused-day-too-old = That day is too long ago. You can play a daily from the last { $days } days.
refused-hard = В сложном режиме каждый ход должен подходить под все прежние результаты.
refused-no-keypad = Для слов клавиатуры нет. Нажмите **Угадать** и введите слово.
refused-guess = Попытка не потрачена: попробуйте ещё раз.
refused-secret = Нажмите **Загадать код** и попробуйте ещё раз.
refused-already-guessed = { $guess } уже есть на поле. Попытка не потрачена: попробуйте другое число.
refused-too-soon = Дайте всем прочитать последний результат. Следующий ход — через { $seconds } с.
refused-over = Эта игра окончена.
refused-own-challenge = Это ваш собственный вызов. Подождите, пока его примет кто-то другой.
refused-open-with-opponent = Дуэль с `open` — для того, кто первым примет вызов. Уберите либо `opponent` и `level`, либо `open`.
refused-replies-hidden = На этом сервере мои сообщения видите только вы: у вас нет права «Использовать внешние приложения». Общую игру другие не увидят, но можно сыграть в одиночную.
refused-hint-for-host = Это число загадали вы, так что подсказки — для остальных.
refused-host-cannot-guess = Это число загадали вы, так что отгадывают остальные. Приятного просмотра!
refused-may-not-stop = Вы не можете остановить эту игру. Попросите модератора или повторите { $when }, если до тех пор не будет ходов.
refused-race-full = В гонке заняты все места ({ $capacity }). Дождитесь следующей или начните свою в другом канале.
refused-race-done = Для вас эта гонка окончена. Итоги появятся, когда она завершится.
refused-duel-with-self = Нельзя вызвать на дуэль себя. Укажите в `opponent` другого игрока.
refused-not-in-duel = Это дуэль двух других игроков. Начните свою: `/cowbull duel`.
refused-not-challenged = Ответить может только тот, кого вызвали. Свой вызов можно отозвать через `/cowbull stop`.
refused-already-accepted = Вы уже приняли вызов. `/cowbull board` покажет дуэль.
refused-duel-not-ready = Дуэль ещё не началась: нужно принять вызов и загадать оба числа. См. `/cowbull board`.
refused-secret-already-chosen = Вы уже загадали число, изменить его нельзя. См. `/cowbull board`.
refused-not-your-turn = Сейчас очередь соперника. Дождитесь его хода.
refused-no-game = Здесь сейчас нет игры.
refused-channel-busy = Здесь уже идёт игра. Присоединяйтесь, сыграйте в одиночку или начните свою в ветке либо другом канале.
refused-channel-not-allowed = В этом канале играть нельзя. Попробуйте в { $channels }.
refused-unknown-game = Игры, к которой относится эта кнопка, больше нет.
refused-rounds-need-race = Параметр `rounds` есть только у гонки. Добавьте `mode:race` или уберите `rounds`.
refused-opponent-is-bot = Этот бот не умеет играть. Укажите в `opponent` человека или уберите параметр, чтобы сразиться со мной.
refused-opponent-erased = Вашего соперника по той дуэли здесь больше нет. Вызовите кого-нибудь: `/cowbull duel`.
refused-level-needs-bot = `level` нужен только для дуэли со мной. Уберите `level` или `opponent`.
refused-nothing-to-review = Разбирать нечего: нужна завершённая игра с ходами на поле, которое вам видно. Сыграйте: `/cowbull start`.
refused-no-puzzle = У вас нет головоломки, которая ждёт ответа.
refused-one-at-a-time = Я ещё выполняю ваш прошлый запрос. Повторите, когда закончу.
refused-hint-needs-shared-board = В задаче дня, гонках, турнирах и дуэлях подсказок нет. После игры используйте `/cowbull review`.
refused-hint-in-company = С подсказкой игра не пойдёт в зачёт и остальным. После игры используйте `/cowbull review`.
refused-daily-done = Сегодняшнюю задачу вы уже решали. Следующая появится { $when }.
refused-already-shared = Этим результатом вы уже поделились.
refused-cannot-remind = Я могу присылать напоминания только с серверов, на которых состою.
refused-cannot-post = Я не могу писать в тот канал сам. Дайте мне там права «Просматривать канал», «Отправлять сообщения» и «Встраивать ссылки» или выберите другой канал.
refused-forum = Это форум, а в сам форум я писать не могу. Выберите текстовый канал или одну из публикаций форума.
refused-private-thread = Это приватная ветка, и писать в неё я могу, только если я её участник. Упомяните меня в ветке, чтобы добавить, и повторите команду там.
refused-unknown-zone = Я не знаю такого часового пояса, или под это название подходит несколько. Выберите из списка при вводе, например `Europe/Madrid` или `UTC+8`.
refused-unknown-player = У этого игрока здесь нет завершённых игр. Выберите того, кто уже играл, или уберите `player`.
refused-not-a-player = Этот человек здесь ещё не играл. Выберите кого-нибудь из `/contest winners`.
refused-too-many-contests = Уже идёт максимум конкурсов ({ $limit }). Сначала завершите один: `/contest stop`.
refused-which-contest = Укажите в `name` один из текущих конкурсов: { $names }.
refused-season-with-hours = Сезон длится до конца недели или месяца. Уберите `hours` или `every`.
refused-not-disqualified = У этого игрока нет дисквалификации в этом событии.
refused-disqualified = Вы дисквалифицированы в конкурсе **{ $contest }**, а это поле идёт в его зачёт. Играть в одиночку по-прежнему можно.
refused-contest-name-taken = Событие с таким названием уже есть. Выберите другое название, чтобы можно было найти обе таблицы.
refused-no-contest-running = Сейчас конкурса нет. Администратор может начать его через `/contest start`.
refused-no-contests = На этом сервере ещё не было конкурсов. Администратор может начать первый через `/contest start`.
refused-unknown-contest = Конкурса с таким названием нет. Последние: { $names }.
refused-time-unreadable = Не могу разобрать это время.
refused-time-unknown-word = Я не понимаю, что значит «{ $word }» в этой записи времени.
refused-time-no-clock = Здесь указан день, но не указано время.
refused-time-wrong-weekday = Эта дата приходится на другой день недели.
refused-time-other-repeat = Здесь сказано, как часто повторять событие, но оно так не повторяется. Уберите эти слова.
refused-time-ambiguous-date-or-clock = Неясно, дата это или время. К дате нужно добавить время, например `15.03 20:00`.
refused-time-ambiguous-length = Неясно, что это значит: «через сколько» или «во сколько».
refused-time-ambiguous-week = Неясно, эта неделя имеется в виду или следующая.
refused-time-readings = Введите нужное время вот так ({ $zone }):
refused-time-ambiguous-date = Неясно, где здесь день, а где месяц.
refused-time-ambiguous-hour = Неясно, утро это или вечер.
refused-time-past = Это время уже прошло.
refused-time-too-far = Это больше чем через { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
refused-time-examples = Попробуйте `in 10m`, `20:00`, `fri 8pm` или `2027-01-08 20:00`. Часовой пояс сервера: { $zone }.
refused-too-many-tournaments = Уже запланирован максимум турниров ({ $limit }). Сначала отмените один: `/tournament cancel`.
refused-tournament-name-taken = Так уже называется запланированный турнир или текущий конкурс. Выберите другое название.
refused-which-tournament = Укажите турнир в `name`: { $names }.
refused-tournament-full = В турнире заняты все места ({ $limit }).
refused-too-few-entrants = Нужны хотя бы два игрока. Подождите, пока они нажмут **Участвовать**.
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = Ничего не изменилось из-за поля **{ $part }**. Нажмите **Изменить**, чтобы вернуться к тому, что вы ввели.
refused-tournament-begun = Этот турнир уже начался, поэтому его время и канал изменить нельзя.
refused-event-over = Это событие уже закончилось.
refused-event-changed = После появления этой кнопки событие изменилось, поэтому я ничего не сделал. Откройте его ещё раз.
refused-edited-meanwhile = Пока у вас была открыта форма, это изменил кто-то другой. Теперь там: { $value }
refused-seasons-end = Сезон заканчивается вместе с неделей или месяцем, поэтому его конец перенести нельзя.
refused-not-your-channel = Вы сами не можете писать в этом канале. Выберите тот, где можете.
refused-contact-is-bot = Обращаться за призом можно только к человеку, а не к боту.
refused-not-in-event = Этот человек не участвует в этом событии.
refused-taken-out = Организатор исключил вас из этого турнира.
refused-still-blocked = Этот человек заблокирован. Сначала используйте `/cowbull-admin unblock`.
refused-too-late-to-correct = Итоги можно исправить только в течение { $days } дн. после окончания.
refused-play-has-moved-on = Турнир продолжился без этого игрока, и его матча больше нет. Вернуть игрока уже нельзя.
refused-not-in-round = В этом раунде у вас нет поля. Нажмите **Моё место**, чтобы узнать почему.
refused-text-length = Число символов в `{ $option }` должно быть от 1 до { $most }.
refused-file-too-big = Файл слишком велик для Discord. Попросите копию у владельца бота.
refused-servers-only = Это работает только на сервере. Здесь можно сыграть через `/cowbull start`.
refused-managers-only = Нужно право «Управлять сервером». Обратитесь к тому, у кого оно есть.
refused-organisers-only = Нужна роль { $role } или право «Управлять сервером».
refused-blocked = Администратор закрыл вам доступ к играм на этом сервере.
refused-blocked-until = Администратор закрыл вам доступ к играм на этом сервере. Блокировка закончится { $when }.
refused-too-long = Игры здесь длятся не дольше { $most } мин. Уменьшите или уберите `minutes`.
refused-everyone = Нужна отдельная роль, например `@Players`, а не все сразу.
refused-others-turn = Пусть сначала ход сделает кто-то другой. Если желающих не будет, вы сможете ходить снова { $when }.
refused-roles-unknown = Я не смог получить список ролей сервера. Чтобы выдавать их, я должен на нём состоять. Повторите или не указывайте роль.
refused-role-unknown = Не могу найти роль { $role }. Выберите другую.
refused-role-managed = Роль { $role } принадлежит приложению или Discord, и выдать её нельзя. Создайте обычную роль, например `@Champion`.
refused-role-powerful = У роли { $role } есть права модератора, поэтому призом она быть не может. Создайте роль без прав, например `@Champion`.
refused-role-above-caller = Роль { $role } не ниже вашей высшей роли. Выберите роль пониже.
refused-role-above-bot = Роль { $role } не ниже моей. В разделе «Настройки сервера > Роли» перетащите мою выше и повторите.
refused-role-no-permission = Чтобы выдавать роль { $role }, мне нужно право «Управлять ролями». [Добавьте его]({ $link }) и повторите.
refused-too-many-channels = Максимум каналов в списке: { $limit }. Сначала уберите один через `remove-channel`.
refused-channel-not-listed = Этого канала нет в списке. Список покажет `/cowbull-admin settings`.
refused-category = Это категория. Выберите один из её каналов.
refused-out-of-range = Значение `{ $option }` должно быть от { $least } до { $most }.
refused-missing-option = Этой команде нужен параметр `{ $option }`. Добавьте его и повторите.
refused-bad-option = Недопустимое значение `{ $option }`. Исправьте его и повторите.
refused-bad-choice = Допустимые значения `{ $option }`: { $choices }.
refused-unknown-command = Я не знаю такой команды, параметра или кнопки. `/cowbull help` покажет, что я умею.
refused-crowded = Сейчас здесь слишком многие запрашивают списки и разборы. Повторите чуть позже.
refused-busy = Сейчас я слишком занят, ничего не изменилось. Повторите чуть позже.
refused-fault = Извините, у меня произошёл сбой, ничего не изменилось. Повторите чуть позже.

terminal-welcome =
    Чтобы начать игру, введите число, например `4851`. `menu` покажет все режимы, а `help` — правила.
    Чтобы нажать кнопку, введите её название. `bob: 4851` — ход за другого игрока. `quit` — выход.
terminal-private = видит только { $name }
terminal-saved = Сохранено как { $file }.
terminal-in-seconds = через { $count } с
terminal-in-minutes = через { $count } мин
terminal-in-hours = через { $count } ч

typed-time =
    filler: в, во, на, и, эту, этот, это
    count: один, одну; два, две; три; четыре; пять; шесть; семь; восемь; девять; десять; одиннадцать; двенадцать
    in: через
    seconds: секунду, секунды, секунд
    minutes: м, мин, минуту, минуты, минут
    half-hour: полчаса
    hours: ч, час, часа, часов
    days: день, дня, дней
    weeks: неделю, недели, недель
    yesterday: вчера
    today: сегодня
    tomorrow: завтра
    day-after: послезавтра
    weekday: понедельник, пн; вторник, вт; среда, среду, ср; четверг, чт; пятница, пятницу, пт; суббота, субботу, сб; воскресенье, вс
    month: января, янв; февраля, фев; марта, мар; апреля, апр; мая; июня; июля; августа, авг; сентября, сен; октября, окт; ноября, ноя; декабря, дек
    next: следующий, следующую, следующее
    next-week: следующей неделе
    every: еженедельно, каждый, каждую, каждое
    every-day: ежедневно, каждый день
    morning: утра, утром, ночи
    afternoon: дня, днём, вечера, вечером
    night: ночью
    noon: полдень
    midnight: полночь
    hour-mark: ч, час, часа, часов
    year-mark: г, года

command-cowbull = Играть в «Быки и коровы»
command-cowbull-start = Начать игру в этом канале
command-cowbull-menu = Выбрать режим или научиться играть
command-cowbull-host = Загадать число для остальных
command-cowbull-duel = Вызвать кого-нибудь на дуэль
command-cowbull-board = Показать поле, на котором вы играете
command-cowbull-stop = Закончить игру в этом канале или сдаться
command-cowbull-hint = Получить помощь со следующим ходом (игра не пойдёт в зачёт)
command-cowbull-review = Узнать, насколько хорош был каждый ход последней игры
command-cowbull-help = Узнать, как играть
command-cowbull-events = Посмотреть конкурсы и турниры и принять участие
command-cowbull-export = Получить копию всех данных о вас
command-cowbull-forget = Удалить все данные о вас
command-daily = Решить задачу дня на скрытом поле
command-puzzle = Вычислить код по нескольким результатам
command-stats = Посмотреть статистику игрока
command-contest = Конкурсы с призами
command-contest-start = Начать конкурс в этом канале (для организаторов)
command-contest-stop = Завершить конкурс сейчас и объявить победителей (для организаторов)
command-contest-disqualify = Исключить игрока из конкурса или турнира (для организаторов)
command-contest-reinstate = Отменить дисквалификацию (для организаторов)
command-contest-winners = Посмотреть таблицу или победителей конкурса
command-contest-export = Выгрузить результаты конкурса в электронную таблицу (для организаторов)
command-guess = Угадать число
command-tournament = Лиги и турниры на выбывание по расписанию
command-tournament-create = Запланировать турнир в этом канале (для организаторов)
command-tournament-list = Посмотреть предстоящие турниры и записаться
command-tournament-begin = Начать турнир сейчас (для организаторов)
command-tournament-cancel = Отменить турнир и его повторы (для организаторов)
command-leaderboard = Посмотреть лидеров этого сервера
command-cowbull-admin = Управлять игрой «Быки и коровы» на этом сервере
command-cowbull-admin-block = Закрыть игроку доступ к играм на этом сервере
command-cowbull-admin-unblock = Снова разрешить игроку играть
command-cowbull-admin-daily = Каждое утро публиковать задачу дня и вчерашние результаты
command-cowbull-admin-settings = Показать или изменить настройки этого сервера
command-cowbull-admin-reset = Сбросить зачётные результаты
option-number = Ваш вариант, например 4851
option-mode = Игра на общем поле, гонка на скрытых или одиночная игра
option-day = Play a past daily, just for fun: yesterday, or a date from the last 30 days
option-open = Соперником станет тот, кто первым примет вызов
option-tidy = Оставлять одно сообщение на игру, а прежние поля удалять
user-command-Duel = Дуэль
user-command-Stats = Статистика
option-rules = По каким правилам играть
option-digits = Сколько в коде цифр, букв или фишек (если изменить, игра не пойдёт в зачёт)
option-colours = Сколько цветов в игре по правилам colours (если изменить, игра не пойдёт в зачёт)
option-hard = Каждый ход должен подходить под все прежние результаты (игра не пойдёт в зачёт)
option-secret = Загадан ли код заранее или ускользает от ваших ходов
option-luck = Одинаково ли везёт всем участникам гонки
option-repeats = Разрешить повторы цифр (игра не пойдёт в зачёт)
option-attempts = Сколько попыток даётся на поле (если изменить, игра не пойдёт в зачёт)
option-minutes = Через сколько минут без ходов игра закончится или сколько минут длится гонка
option-turn-minutes = Минут на ход (по умолчанию 2)
option-hint-kind = Какая нужна подсказка
option-puzzle-level = Сложность головоломки (по умолчанию по вашему рейтингу)
option-practice = Play without moving your rating
option-rounds = Сколько чисел должен отгадать каждый участник гонки
option-opponent = Кого вызвать (по умолчанию бота)
option-level = Насколько сильно играет бот
option-counted-rules = Учитывать только игры по этим правилам
option-category = Какие игры учитывать
option-page = Какую страницу показать
option-period = За какой период считать
option-sort = По чему сортировать
option-stats-player = Чью статистику показать (по умолчанию вашу)
option-contest-name = Название конкурса
option-prize = Что получат победители
option-hours = Сколько часов длится конкурс (по умолчанию 24)
option-winners = Сколько призовых мест (по умолчанию 3)
option-players = Сколько человек должны сделать ход, чтобы игра засчиталась (по умолчанию 2)
option-daily-cap = Максимум засчитанных игр на человека в день
option-disqualify-player = Кого дисквалифицировать
option-running-contest = Какой конкурс, если их идёт несколько
option-ruled-event = Какой конкурс или турнир (по умолчанию единственный текущий конкурс)
option-scoring = По чему определять победителей (по умолчанию по победам)
option-scope = Где засчитываются игры (по умолчанию в этом канале)
option-season = Сделать конкурс сезоном, который сам начинается заново
option-role = Роль, которая переходит к победителям
option-tournament-name = Название турнира
option-when = Например: in 10m, 20:00, fri 8pm или 2027-01-08 20:00 (по времени сервера)
option-repeat = Проводить регулярно в одно и то же местное время
option-format = Формат турнира (по умолчанию лига)
option-tournament-rounds = Раундов в лиге (по умолчанию 3) или полей в матче на выбывание (1)
option-round-minutes = Минут на раунд (по умолчанию 5 на каждое поле)
option-tournament-ping = Какую роль упомянуть при открытии записи и на старте
option-which-tournament = Какой турнир, если их несколько
option-which-contest = Название конкурса (по умолчанию последний)
option-language = Язык сообщений, которые видят все
option-timezone = Часовой пояс, по которому на сервере начинается день, например Europe/Madrid
option-default-rules = Правила для игр, где они не указаны
option-wording = Какими словами объявлять результат хода
option-pace = Секунд между ходами, когда к полю присоединились другие игроки
option-allow-channel = Добавить канал, где можно начинать игры (если список пуст, можно везде)
option-remove-channel = Убрать канал из этого списка
option-all-channels = Очистить этот список, чтобы играть можно было в любом канале
option-turns = Запретить ходить дважды подряд в течение 30 секунд, когда играют и другие
option-variety = Let the daily change between digits, words and colours through the week
option-max-minutes = Самая долгая игра, которую может начать не модератор (1440 снимает лимит)
option-organisers = Роль, которой можно проводить конкурсы и турниры (@everyone — сбросить)
option-morning-channel = Где публиковать (сначала здесь, потом канал не меняется, пока вы не укажете другой)
option-hour = В котором часу по времени сервера (по умолчанию в 9)
option-morning-ping = Какую роль упоминать (@everyone — сбросить)
option-crown = Роль, которая переходит к лучшим за вчера (@everyone — сбросить)
option-off = Выключить утренний пост
option-block-player = Кого заблокировать
option-block-hours = На сколько часов (по умолчанию пока не разблокируете)
option-unblock-player = Кого разблокировать
option-reset-player = Чьи результаты сбросить (по умолчанию всех)
choice-mode-together = together: общее поле для всех
choice-mode-race = race: у каждого скрытое поле
choice-mode-solo = solo: скрытое поле, вне зачёта
choice-mode-teams = teams: two teams take turns
choice-mode-challenge = challenge: friends play the same secret, each in their own time
choice-mode-all = all: общие игры и гонки
choice-mode-duel = duel: по рейтингу
choice-mode-daily = daily: по серии
choice-mode-points = points: очки всем, кто хорошо сыграл
choice-scoring-wins = wins: больше всего зачётных побед
choice-scoring-points = points: очки всем, кто хорошо сыграл
choice-scope-channel = channel: в этом канале и его ветках
choice-scope-server = server: во всех каналах
choice-season-week = week: с понедельника по воскресенье
choice-season-month = month: каждый календарный месяц
choice-repeat-day = каждый день
choice-repeat-week = каждую неделю
choice-format-league = league: лига, все играют в каждом раунде
choice-format-knockout = knockout: один на один, проигравший выбывает
choice-period-all = За всё время
choice-period-today = Сегодня
choice-period-week = На этой неделе
choice-period-month = В этом месяце
choice-sort-wins = wins: сначала больше побед
choice-sort-attempts = attempts: сначала меньше попыток в среднем
choice-language-auto = auto (язык сервера, а иначе — того, кто начал игру)
choice-language-en = English
choice-language-zh-TW = 繁體中文
choice-language-zh-CN = 简体中文
choice-language-ja = 日本語
choice-language-ko = 한국어
choice-language-es = Español
choice-language-ru = Русский
choice-kind-guess = guess: лучший следующий ход
choice-kind-nudge = nudge: один точный факт с объяснением
choice-kind-codes = codes: варианты, которые ещё возможны
choice-difficulty-easy = easy: по одной строке за раз
choice-difficulty-medium = medium: нужно сравнивать строки
choice-difficulty-hard = hard: нужно сделать предположение
choice-difficulty-expert = expert: предположения на несколько шагов
choice-level-easy = easy: забывает результаты старых ходов
choice-level-normal = normal: называет любое подходящее число
choice-level-perfect = perfect: играет по оптимальной стратегии
choice-rules-cowbull = cowbull (10 попыток, без 0 в начале)
choice-rules-1a2b = 1a2b (без лимита, можно с 0 в начале)
choice-rules-words = words (английские слова, 4 разные буквы)
choice-rules-colours = colours (4 фишки, 6 цветов)
choice-rules-baseball = baseball (3 цифры от 1 до 9)
choice-rules-hitblow = hitblow (3 digits, it can start with 0)
choice-secret-fixed = fixed: загадывается в начале
choice-secret-evasive = evasive: каждый ответ оставляет максимум вариантов (вне зачёта)
choice-luck-own = own: у каждого свой код, и удача важна
choice-luck-even = even: на каждом ходу всем везёт одинаково
choice-wording-baseball = baseball (страйк — цифра на своём месте)
choice-wording-hitblow = hitblow (a hit is the right place)
choice-wording-auto = auto (как принято в правилах)
choice-wording-cowbull = cowbull (корова — цифра на своём месте)
choice-wording-classic = classic (бык — цифра на своём месте)
choice-wording-ab = ab (A — цифра на своём месте, как в 1A2B)
