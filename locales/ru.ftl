### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact } на месте, { $misplaced } не на месте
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
        [one] хит
        [few] хита
       *[many] хитов
    }, { $misplaced } { $misplaced ->
       *[other] блоу
    }

legend-cowbull =
    на месте: { legend-right } на своём месте
    не на месте: { legend-right } не на своём месте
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
    хит: { legend-right } на своём месте
    блоу: { legend-right } не на своём месте
legend-right = { $symbols ->
        [letters] верная буква
        [colours] верный цвет
       *[digits] верная цифра
    }

shape-distinct = { $digits } { $digits ->
        [one] цифра
        [few] разные цифры
       *[many] разных цифр
    }, первая не 0
shape-distinct-zero = { $digits } { $digits ->
        [one] цифра
        [few] разные цифры
       *[many] разных цифр
    }, первой может быть 0
shape-repeats = { $digits } { $digits ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }, можно с повторами, первая не 0
shape-repeats-zero = { $digits } { $digits ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }, можно с повторами, первой может быть 0
shape-distinct-from-one = { $digits } { $digits ->
        [one] цифра
        [few] разные цифры
       *[many] разных цифр
    } от 1 до 9
shape-repeats-from-one = { $digits } { $digits ->
        [one] цифра
        [few] цифры
       *[many] цифр
    } от 1 до 9, можно с повторами
shape-distinct-colours = { $digits } { $digits ->
        [one] цвет
        [few] разных цвета
       *[many] разных цветов
    } из { $colours }
shape-repeats-colours = { $digits } { $digits ->
        [one] цвет
        [few] цвета
       *[many] цветов
    } из { $colours }, можно с повторами
shape-word-english = английское слово из { $digits } разных букв
shape-word-spanish = испанское слово из { $digits } разных букв (Ñ — отдельная буква)
shape-word-portuguese = португальское слово из { $digits } разных букв (значки у букв не важны)
shape-word-french = французское слово из { $digits } разных букв (значки у букв не важны)
shape-word-german = немецкое слово из { $digits } разных букв (Ä, Ö и Ü считаются как AE, OE и UE)
shape-word-russian = русское слово из { $digits } разных букв (Ё считается как Е)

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
points-limited = За игры, где очки получают меньше трёх человек, игроку дают не больше { $most } { $most ->
        [one] очка
       *[other] очков
    } в день. Здесь этот лимит уже достигнут.
points-lowered = ⭐ +{ $points } (вместо { $earned })
points-worn = Очки снижены, потому что эти игроки сегодня уже играли вместе.
points-found-out = { $percent }% сведений
points-last-guess = последний ход
points-rule-shared = Очков за последний ход: { $last }. Ещё { $shared } делят предыдущие ходы — по тому, сколько каждый выяснил.
points-rule-race = Очков за каждое решённое поле: { $solved }, и ещё до { $most } за победу над другими решившими.
points-rule-tournament = Очков каждому, кто решил поле: { $solved }, и ещё до { $most } за победу над другими решившими.
new-accounts = Аккаунт, которому меньше { $days } дней, не делает чужую игру зачётной и не добавляет другим очков.
and-more = …и ещё { $count }: не хватило места.
earlier-guesses = …{ $count } { $count ->
        [one] прошлый ход не поместился
        [few] прошлых хода не поместились
       *[many] прошлых ходов не поместились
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
button-next-board = Следующее поле
button-keypad = Клавиатура
button-enter = Ввод
button-rules = Правила
button-notes = Заметки
button-join-red = За красных
button-join-blue = За синих
button-begin = Старт
button-challenge = Испытание
button-close = Закрыть испытание
button-compare = Сравнить
button-refresh = Обновить
button-more-options = Ещё настройки
button-other-word-games = Слова на других языках…
button-yesterday = Вчерашняя задача
button-start-teams = Команды
button-hint = Подсказка
button-hint-guess = Предложить ход
button-hint-nudge = Открыть факт
button-hint-codes = Список кодов
button-stop = Закончить или сдаться
button-own-board = Моё поле
button-new-solo = Новая одиночная игра
button-keep-playing = Играть дальше
button-channels-game = Игра в канале
button-learn = Обучение
button-menu = Меню
button-help = Справка
button-board = Показать игру
button-daily = Задача дня
button-puzzle = Головоломка
button-explain = Объяснить
button-new-puzzle = Новая головоломка
button-next-step = Следующий шаг
button-show-all = Показать всё
button-play = Играть
button-retry = Повторить попытку
button-results = Результаты
button-remind = Напоминать мне
button-stop-reminders = Не напоминать
button-leave = Выйти
button-standing = Моё место
button-events = Все события
button-edit = Изменить
button-more-settings = Другие настройки
button-skip = Пропустить следующий
button-event-cancel = Отменить
button-event-show = Показать событие
button-event-evidence = Чьи игры показать?
button-disqualify = Дисквалифицировать
button-reinstate = Вернуть
button-clear-and-block = Сбросить и заблокировать
button-block-only = Только заблокировать
button-activity = Активность
button-log = Журнал
button-setup = Настроить
button-leaderboard = Лидеры
button-stats = Моя статистика
button-history = История
button-progress = Прогресс
button-mistakes = Мои ошибки
button-lessons = Уроки
button-practise = Потренироваться
button-retry-guess = Переиграть ход
button-export = Скачать мои данные
button-erase = Удалить мои данные
button-start-together = Начать игру
button-start-solo = Одиночная игра
button-start-race = Гонка
button-start-open-duel = Открытая дуэль
button-start-bot-duel = Дуэль с ботом
button-start-host = Загадать другим
form-guess = Сделай ход
form-guess-label = Твой ход
form-secret = Загадай код
form-secret-label = Код (его видишь только ты)
form-notes = Твои заметки (их видишь только ты)
form-notes-out = Нет в коде
form-notes-in = Есть в коде
form-notes-ideas = Идеи
edit-hint-out = Чего, по-твоему, нет в коде
edit-hint-in = Что, по-твоему, есть в коде
edit-hint-ideas = Всё, что хочешь запомнить
form-edit = Изменить событие
form-name = Название
form-prize = Приз
form-when = Когда
form-channel = Канал
form-contact = К кому обращаться
form-role = Роль
form-winners = Победители
form-daily-cap = Дневной предел
form-requires = Нужная роль
form-zone = Часовой пояс
form-turn-on = Включить
edit-hint-start = Когда начало, например fri 8pm ({ $zone })
edit-hint-end = Когда конец, например sun 8pm ({ $zone })
edit-hint-channel = Где я пишу о событии. Это не влияет на то, какие игры идут в зачёт.
edit-hint-contact = К кому победителям обращаться за призом
edit-hint-role = Роль, которую получат победители
edit-hint-winners = Сколько призовых мест
edit-hint-daily-cap = Сколько игр в день засчитывается одному игроку. Пусто — без предела.
edit-hint-requires = Роль, без которой нельзя участвовать

title-together = 🐮 Быки и коровы
title-hosted = 🎩 Игра с ведущим
title-race = 🏁 Гонка
title-duel = ⚔️ Дуэль
title-daily = 📅 Задача дня
title-solo = 🧩 Одиночная игра
title-teams = 🤝 Команды
title-challenge = 🎯 Испытание
title-replay = 📅 Прошлая задача дня
title-lesson = 🎓 Твоя первая игра
title-exercise = 📚 Тренировка
title-retry = 🔁 Вторая попытка
board-code = Код — это { $shape }.
board-code-short = Код: { $shape }
board-hard-short = сложный режим
notice-guess-not-used = ⚠️ Я не засчитал ход { $guess }. При равной удаче первый ход за тебя делаю я. Посмотри на ответ, а потом ходи.
notice-text-not-used = ⚠️ Я не засчитал введённый тобой текст. При равной удаче первый ход за тебя делаю я. Посмотри на ответ, а потом ходи.
race-by-solving = Больше никто не отгадал свой код.
race-by-guesses = У победителя меньше всего ходов: { $own }, а у следующего игрока — { $next }.
race-by-time = Ходов поровну, поэтому всё решило время: { $own } против { $next }.
race-by-a-moment = Ходов поровну, а победитель обогнал соперника меньше чем на секунду.
duel-choose-by = Время, чтобы загадать коды, выйдет { $when }.
refused-race-goes-on = Для тебя гонка закончилась, но другие ещё могут сыграть. Она завершится { $when } или раньше.
refused-channel-taken = Здесь идёт другая игра. Дождись конца или сыграй в одиночку.
advice-other-channel = Свою игру можно начать в ветке или другом канале.
advice-moderator = Модератор может закончить игру в любой момент.
board-attempts = Ходы: сделано { $used }, **осталось { $left }**
board-attempts-open = Ходы: сделано { $used }, лимита нет
board-untried = 🔤 Ещё не проверены: { $letters }
board-shortened = Поле длинное, поэтому на нём только ходы и ответы.
board-secret = Был загадан код { $secret }.
board-own-secret = 🤫 Твой загаданный код: { $secret }.
board-evening = 🌙 Победы за вечер: { $list }
notes-out = 📝 Нет в коде: { $list }
notes-in = 📝 Есть в коде: { $list }
notes-ideas = 📝 Идеи: { $text }
board-secret-evasive = Я всё время менял код, но отвечал честно. Код { $secret } подходит под все ответы.
board-dealt = сделан за тебя
board-hard = 🧱 Сложный режим: ходить можно только кодом, который ещё возможен.
board-evasive = 🦊 Я буду менять код, чтобы ускользнуть от тебя, но все ответы останутся верными.
board-even = ⚖️ Удача у всех равная, так что побеждают лучшие ходы. Первый ход за тебя делаю я.
board-idle = Если никто не сделает ход, игра закончится { $when }.
board-idle-own = Если не сделаешь ход, твоё поле закроется { $when }.
board-which = Для какой игры этот ход? У тебя есть личное поле, но в канале тоже идёт игра. Ход пока не потрачен, и больше никто его не видел.
board-which-won = Игра в этом канале закончилась: побеждает **{ $name }**.
board-which-ended = Игра в этом канале закончилась.
board-which-late = Твой ход не потрачен. Если он для личного поля, нажми **Моё поле**, чтобы сделать его там.
offer-for-guess = Твой ход не потрачен. Чтобы сделать его на одном из своих открытых личных полей, нажми на это поле.
offer-boards = Чтобы продолжить игру на одном из своих открытых личных полей, нажми на это поле.
confirm-daily = **Сдаться в задаче дня?** Она останется нерешённой, и второй попытки не будет.
confirm-streak = Это прервёт твою серию длиной в { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }.
confirm-puzzle = **Сдаться в головоломке?** Это засчитается как ошибка и снизит твой рейтинг в головоломках.
confirm-round = **Сдаться в этом раунде турнира?** Он останется нерешённым, и вернуться в него будет нельзя.
confirm-board = Игра в этом канале закончилась. **Закончить игру и на твоём личном поле?**
confirm-challenge = **Твоё испытание здесь ещё открыто.** Если его закрыть, доиграть никто не сможет.
confirm-hint = **Взять подсказку?** Тогда эта игра не пойдёт в таблицу лидеров — ни для тебя, ни для тех, кто присоединится.
confirm-puzzle-hint = **Взять подсказку в головоломке?** Это засчитается как ошибка и снизит твой рейтинг в головоломках.
board-cannot-post = Мне нельзя писать здесь самому. Если игра закончится между ходами, это покажет `/cowbull board`.
unranked-direct-message = Не идёт в таблицу лидеров: это игра в личных сообщениях.
unranked-hosted = Не идёт в таблицу лидеров: код загадал человек.
unranked-solo = Не идёт в таблицу лидеров: это одиночная игра.
unranked-teams = Не идёт в таблицу лидеров: это командная игра.
unranked-challenge = Не идёт в таблицу лидеров: друг может подсказать тебе код.
unranked-replay = Прошлая задача дня не даёт очков и не продлевает серию.
unranked-against-bot = Не идёт в таблицу лидеров: это игра против бота.
unranked-variant = Не идёт в таблицу лидеров: правила изменены.
unranked-hinted = Не идёт в таблицу лидеров: кто-то взял подсказку.
unranked-unopposed = Гонка идёт в таблицу лидеров, только если играют хотя бы двое.
ended-out-of-attempts = 💥 **Ходы закончились.**
ended-idle = ⌛ **Время вышло**: слишком долго никто не ходил.
ended-idle-own = ⌛ **Время вышло**: от тебя слишком долго не было ходов.
ended-stopped = 🛑 **Игра остановлена.**
ended-stopped-by = Её остановил игрок { $name }.
ended-downtime = 🔌 **Время вышло, пока я был не в сети.** Проигравших нет.

together-start = { $name } начинает игру. Играть могут все: жми **Угадать**. Кто отгадает код, тот и победил.
hosted-start = Игрок { $name } загадал код. Остальные, жмите **Угадать** и ищите его!
hosted-by = Код загадал игрок { $name }.
hosted-next = 🎩 { $name }, твоя очередь загадывать код. Нажми **Сыграть ещё**.
shared-credit = 🔎 Главный вклад в разгадку: { $name } ({ $percent }% всего, что удалось узнать).
shared-won = 🎉 **{ $name } побеждает** за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }!

solo-start = Это поле видишь только ты. Нажми **Угадать** и начни искать код.
lesson-start =
    Я загадал код, а ты его отгадываешь. На каждый ход я дам ответ и объясню, что он значит.
    Нажми **Угадать** и сделай любой ход, например `123`.
lesson-none = 💬 Ни одной из цифр { $digits } в коде нет, так что больше их не бери.
lesson-placed = 💬 Посмотри на { $digits }. { $exact ->
        [one] Одна из этих цифр есть в коде и стоит на своём месте. Двух других в коде нет.
       *[other] Две из этих цифр есть в коде и стоят на своих местах. Оставшейся в коде нет.
    } Где какая, ответ не говорит.
lesson-misplaced = 💬 Посмотри на { $digits }. { $misplaced ->
        [one] Одна из этих цифр есть в коде, но на другом месте. Двух других в коде нет.
       *[other] Две из этих цифр есть в коде, но на других местах. Оставшейся в коде нет.
    } Где какая, ответ не говорит.
lesson-both = 💬 Посмотри на { $digits }. Одна из этих цифр на своём месте, другая не на своём, а ещё одной в коде нет. Где какая, ответ не говорит.
lesson-all = 💬 Все три цифры найдены, но порядок не тот. { $exact ->
        [0] Пока ни одна не стоит на своём месте.
       *[other] Одна стоит на своём месте, а две другие надо поменять местами.
    }
lesson-left = Осталось возможных кодов: **{ $count }**. Нет идей? Нажми **Подсказка**.
lesson-done = Вот и вся игра! Обычно в коде четыре цифры. Нажми **Меню** и выбери режим.

rules-title = 📖 Правила этой игры
rules-together = Все играют на одном поле, и ходы общие. Кто отгадает код, тот и победил.
rules-hosted = Игрок { $name } загадал код, а остальные играют на одном поле. Кто отгадает код, тот и победил.
rules-race = У каждого личное поле и свой код. Побеждает тот, у кого меньше ходов. Если ходов поровну, побеждает самый быстрый.
rules-duel = Игроки загадывают по коду и ходят по очереди. Побеждает тот, кто первым отгадает код соперника. Ходов обоим всегда даётся поровну.
rules-daily = Сегодня у всех здесь один и тот же код, но у каждого личное поле. Отгадывай код день за днём, и твоя серия будет расти.
rules-daily-own = Сегодня у каждого свой код на личном поле. Отгадывай свой день за днём, чтобы собрать серию.
rules-solo = Это поле только для тебя. Игра не идёт в таблицу лидеров, так что смело бери подсказки.
rules-teams = Каждая команда ищет свой код, и ходят они по очереди. Ход за команду может сделать любой её игрок. Побеждает команда, которая отгадает код первой. Ходов обеим всегда даётся поровну.
rules-challenge = Код у всех один и тот же, и каждому даётся одно личное поле. Играй когда хочешь. Побеждает тот, у кого меньше ходов.
rules-counts = Ответ говорит, сколько угадано, но не говорит, что именно.

menu-title = 🐮 Во что сыграем?
menu-body =
    Ты здесь впервые? Нажми **Обучение**, и я научу тебя за минуту.
    Или выбери правила в списке, а потом нажми кнопку режима.
menu-options-body = Выбери в списках, что хочешь. Потом нажми **Гонка** или **Дуэль с ботом**.
menu-rounds = Раундов в гонке: { $count }
menu-luck-own = Гонка: у каждого свой случайный код
menu-luck-even = Гонка: удача у всех равная

race-start = У каждого личное поле и свой код. Побеждает тот, у кого меньше ходов. Хочешь участвовать? Нажми **Угадать**.
race-start-even = У каждого личное поле. Побеждает тот, у кого меньше ходов, а если их поровну — самый быстрый. Нажми **Участвовать** и получи поле.
race-own-join = Нажми **Следующее поле** и получи поле для раунда { $round }.
race-rounds = В гонке { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }, и твои ходы во всех раундах складываются.
race-limit = Ходов на каждом поле: { $count }.
race-nobody-yet = Участников пока нет.
race-ends = Гонка закончится { $when }.
race-round = раунд { $round } из { $rounds }
race-solved-some = отгадано { $solved } из { $rounds }
race-playing = играет
race-solved = отгадано
race-resigned = игрок сдался
race-unsolved = не отгадано
race-penalty = Поле с неотгаданным кодом считается за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
race-won = 🎉 **{ $name } выигрывает гонку!**
race-no-winner = **Гонка окончена**, и никто не отгадал свой код.
race-downtime = 🔌 Время вышло, пока я был не в сети. Результаты закончивших сохраняются, а недоигранное поле не считается поражением.
race-own-round = **Твоё поле, раунд { $round } из { $rounds }**
race-own-board = **Твоё поле**
board-solved = 🎉 **Отгадано** за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }!
race-own-next = Твой следующий ход начнёт раунд { $round } с новым кодом.
race-own-done = Ты на финише. Я объявлю результат, когда гонка закончится.
race-own-resigned = 🏳️ Ты сдаёшься и выходишь из гонки.

duel-challenge = **{ $challenger }** вызывает игрока **{ $opponent }** на дуэль! Каждый загадывает код. Побеждает тот, кто первым отгадает код соперника.
duel-challenge-open = **{ $challenger }** ищет соперника для дуэли! Хочешь сыграть? Нажми **Принять**. Каждый загадывает код. Побеждает тот, кто первым отгадает код соперника.
duel-lapsed-open = ⌛ Никто не согласился на дуэль с игроком { $challenger }.
duel-terms = Время на ход: { $minutes } мин.
duel-lapses = Время, чтобы принять вызов, выйдет { $when }.
duel-accepted = **{ $challenger }** и **{ $opponent }**, дуэли быть! Пусть каждый нажмёт **Загадать код**. Отгадывать его будет соперник.
duel-accepted-bot = **{ $challenger }** и **{ $opponent }**, дуэли быть! Нажми **Загадать код**, а я попробую его отгадать.
duel-secret-in = ✅ { $name }: код загадан.
duel-secret-of = Код, загаданный игроком { $name }: { $secret }.
duel-secret-taken = ✅ Твой код сохранён. Дуэль начнётся, когда соперник загадает свой.
duel-no-guesses = Ходов пока нет.
duel-turn = 👉 Ходит **{ $name }**. Время на ход выйдет { $when }.
turn-half-gone = ⏳ Прошла половина времени на твой ход. Оно закончится { $when }.
duel-last-chance = { $name }: код отгадан! { $other } делает последний ход и ещё может сыграть вничью.
duel-won = 🎉 **{ $name } выигрывает дуэль!**
duel-solved-in = Код отгадан за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
duel-drawn-solved = 🤝 **Ничья**: соперники отгадали коды на одном и том же ходу.
duel-drawn-unsolved = 🤝 **Ничья**: у обеих сторон закончились ходы.
duel-forfeit = ⌛ { $name } не успевает сделать ход.
duel-resigned = 🏳️ { $name } сдаётся.
duel-declined = { $opponent } отказывается от дуэли с игроком { $challenger }.
duel-lapsed = ⌛ { $challenger } и { $opponent } не успели начать дуэль.
duel-void = 🛑 **Дуэль отменена.** Проигравших нет.
duel-rating = { $name }: рейтинг **{ $rating }** ({ $change })
duel-rival-new = { $name }: рейтинг не меняется, потому что у соперника новый аккаунт или он начал с нуля
duel-unrated-today = Рейтинги не изменились: у одной и той же пары они меняются лишь раз в день.
duel-unrated-no-guess = Рейтинги не изменились, потому что никто не сделал хода.
team-red = 🔴 Красная команда
team-blue = 🔷 Синяя команда
teams-lobby = { $name } зовёт играть командами. Выбери команду, а когда все соберутся, нажми **Старт**. Чтобы выйти из команды, нажми её кнопку ещё раз.
teams-nobody = пока никого
teams-own-secrets = Команды ищут разные коды, так что смотри только на ответы, которые получила твоя команда.
teams-first = Первой ходит { $team }.
teams-lobby-closes = Если никто не нажмёт **Старт**, игра отменится { $when }.
teams-lapsed = ⌛ Никто не нажал **Старт** вовремя, поэтому игра отменена.
teams-won = 🎉 **{ $team } побеждает!**
challenge-start = **{ $name }** предлагает испытание! Код у всех один и тот же, но у каждого личное поле. У кого выйдет меньше ходов? Нажми **Играть**, когда захочешь.
challenge-closes = Испытание закроется { $when }.
challenge-closed = Испытание от игрока **{ $name }** закрыто.
challenge-won = 🎉 **{ $name } — лучше всех!**
challenge-hinted = с подсказкой
challenge-own-done = Нажми **Сравнить** и посмотри, как сыграли другие.
compare-title = 👀 Ходы всех игроков
compare-key = Рядом с каждым ходом стоит ответ. `1/2` — это { $score }.
compare-figures = мастерство { $skill } · удача { $luck }
compare-average = 📊 Игроков: { $players }, в среднем { $guesses } хода
compare-scores-only = Поле с вопросительными знаками начато до того, как ходы стали показывать другим, поэтому на нём видны только ответы.

daily-day = **Задача №{ $number }** · { $day }
daily-start = Сегодня у всех здесь один и тот же код. Чтобы его отгадать, у тебя есть одно личное поле. Нажми **Угадать**.
daily-start-own = Сегодня у каждого свой код. Чтобы отгадать свой, у тебя есть одно личное поле. Нажми **Угадать**.
daily-others-see = 👀 Другие увидят твои ходы, когда уже не смогут решать эту задачу дня.
daily-put-away = Твоё поле отложено. Ходов не было, поэтому код остаётся тайной, и ты можешь сыграть позже.
daily-streak = 🔥 Серия: { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
daily-milestone = 🏅 **В твоей серии уже { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }!** Молодец!
daily-streak-ended = 💔 Твоя серия в { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } прервалась.
daily-saver-used = 🛟 { $count ->
        [1] Один день пропущен, но спасательный круг сохранил твою серию.
       *[other] Пропущено дней: { $count }, но спасательные круги сохранили твою серию.
    }
replay-start = Это одна из прошлых задач дня. Её можно решить просто для удовольствия, на личном поле.
daily-points = ⭐ Очки: +{ $count }. За { $guesses } хода или быстрее дают { $most }, дальше меньше.
daily-next = Следующая задача дня появится { $when }.
daily-next-ready = Тебя ждёт новая задача дня: `/daily`.
daily-shared-solved = **{ $name }** решает задачу №{ $number } за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }!
daily-shared-unsolved = Задача №{ $number } не поддалась игроку **{ $name }**.
share-key = { $exact } на своём месте · { $misplaced } не на своём месте · { $miss } нет в коде. Знаки в строке отсортированы и не выдают мест.
share-again = Это ты уже публиковал(а). Чтобы поделиться в другом месте, скопируй текст выше.
daily-savers = 🛟 Спасательных кругов: { $count }. Если пропустишь день, круг сохранит твою серию.
daily-results-title = 📊 Результаты задачи дня
daily-results-none = Пока никто не доиграл.
daily-or-fewer = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } или меньше
daily-unsolved = Не отгадано
morning-ready = **Задача №{ $number } готова.** Код у всех один и тот же, но у каждого личное поле.
morning-ready-own = **Задача №{ $number } готова.** У каждого свой код и своё личное поле.
morning-yesterday = **Вчера**
morning-streak = 🔥 Серия сервера: { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } подряд хоть кто-то решает задачу дня.
morning-tournament = 🏟️ Сегодня турнир **{ $name }**. Он начнётся { $when } в { $channel }. Записывайся через `/cowbull events`.
morning-last-day = ⏳ Сегодня последний день конкурса **{ $name }**. Он закончится { $when }.
morning-week = 📈 **Прошлая неделя** · игроков: { $players } · игр: { $games }
reminder-your-server = твой сервер
reminder-this-chat = этот чат
reminders-on = Я напишу тебе в личные сообщения за три часа до того, как серия прервётся или потратится спасательный круг.
reminders-test = Сейчас я отправлю пробное сообщение. Если оно не придёт, разреши личные сообщения с этого сервера и нажми ещё раз.
reminders-off = Я больше не буду напоминать об этой серии.
reminder-confirmed = Напоминания о задаче дня включены. Где играть: { $channel }.
reminder = 🔥 Твоя серия в { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } прервётся { $when }. Чтобы сохранить её, сыграй в `/daily`. Где играть: { $channel }.
reminder-saver = 🛟 Сегодняшняя задача дня закончится { $when }. Сыграй в `/daily`, иначе на серию уйдёт спасательный круг. Дней в серии: { $count }. Где играть: { $channel }.

contest-title-started = 📣 Конкурс начинается
contest-title-running = 📊 Таблица конкурса
contest-title-ended = 🏆 Победители
contest-terms-server = Считаются победы на всём сервере, если они идут в таблицу лидеров. У кого их больше, тот и выиграет конкурс. Он закончится { $when }.
contest-terms-points = Считаются очки, набранные в канале { $channel } и его ветках. Конкурс закончится { $when }.
contest-terms-points-server = Считаются очки, набранные на всём сервере. Конкурс закончится { $when }.
contest-terms-daily = Считаются только очки за задачи дня, начиная с задачи за { $day }. Чем меньше ходов, тем больше очков. Конкурс закончится { $when }.
contest-dailies-here = Задача дня считается, только если начать её в канале { $channel } или его ветках.
contest-every-week = Каждый понедельник он начинается заново.
contest-every-month = Первого числа каждого месяца он начинается заново.
contest-next-season = 🔄 Начался новый сезон, и все стартуют с нуля.
contest-role = 🎖️ **Роль:** { $role }
event-requires = 🔒 Участвуют только те, у кого есть роль { $role }.
contest-terms = Считаются победы в канале { $channel } и его ветках, если они идут в таблицу лидеров. У кого их больше, тот и выиграет конкурс. Он закончится { $when }.
contest-rules = В зачёт идут только игры по правилам `{ $rules }`.
contest-places = Призовых мест: { $count }
contest-players = Игра идёт в зачёт, только если в ней сделали ход не менее { $count } { $count ->
        [one] игрока
       *[other] игроков
    }.
contest-daily-counts-too = Задача дня тоже идёт в зачёт, хотя её решают в одиночку.
contest-cap = Игр в зачёт на одного игрока в день: не больше { $count }
contest-own-secrets = В каждый новый день конкурса задача дня даёт каждому игроку свой код.
contest-same-secret = ⚠️ В задаче дня у всех один код, поэтому его можно подсказать. Администратор может изменить это через `daily-secret`.
contest-prize = 🎁 **Приз победителю:** { $prize }
contest-prize-each = 🎁 **Приз каждому из топ-{ $count }:** { $prize }
contest-title-corrected = ✏️ Исправление
contest-corrected = Организатор исправил результат. Теперь победители такие:
contest-corrected-nobody = Организатор исправил результат. Теперь победителя нет.
contest-cannot-post = Мне нельзя писать здесь самому. Когда конкурс закончится, результат покажет `/contest winners`.
contest-organiser = Организатор: { $name }.
contest-no-wins-yet = В зачёте пока нет игр. Открой счёт: `/cowbull start`.
contest-no-dailies-yet = Пока ни одна задача дня не пошла в зачёт. Начни первым: `/daily`.
contest-over = Конкурс окончен. Спасибо всем за игру! Вот победители:
contest-no-winners = Конкурс окончен. Победителей нет: ни одна игра не пошла в зачёт.
contest-claim = Поздравляю! К кому обращаться за призом: **{ $name }**.
contest-claim-from-manager = Поздравляю! За призом обратись к администрации этого сервера.
contest-disqualified = { $name } получает дисквалификацию в событии **{ $contest }**.
which-to-disqualify = Где дисквалифицировать игрока { $name }?
which-to-reinstate = Где восстановить игрока { $name }?
offer-to-block = Этого игрока можно ещё и заблокировать в играх сервера. Сброс вдобавок уберёт его победы, очки и рейтинг из таблиц, и отменить это нельзя.
contest-reinstated = { $name } снова участвует в событии **{ $contest }**. Всё набранное сохранилось.
contest-export = Полная таблица конкурса **{ $contest }** — в файле.

title-round = 🏟️ Турнир
tournament-list-title = 🏟️ Турниры
tournament-none = Турниров пока не запланировано. Организатор может создать турнир через `/tournament create`.
tournament-show = Показать { $number }
tournament-under-way = Уже идёт.
tournament-starts = Начнётся { $when }: { $time }.
tournament-every-day = 🔄 Повторяется каждый день.
tournament-every-week = 🔄 Повторяется каждую неделю.
tournament-league = **Лига:** все играют в каждом раунде. Раундов: { $rounds }. Минут на раунд: { $minutes }. Удача у всех равная. Побеждает тот, у кого меньше ходов, а если их поровну — самый быстрый.
tournament-knockout = **На вылет:** играют парами, и проигравший выбывает. Полей в матче: { $rounds }. Минут на матч: { $minutes }. Удача у всех равная. Побеждает тот, у кого меньше ходов, а если их поровну — тот, кто быстрее.
tournament-entrants = **Участников: { $count }** (максимум { $most })
tournament-joined = Ты в игре! Турнир начнётся { $when } в { $channel }. Приходи к началу и нажми **Угадать**.
tournament-joined-late = Ты в игре! Первый раунд уже идёт, так что скорее жми **Угадать**.
tournament-next-pairs = **Следующий раунд**
tournament-past-round = **Раунд { $round }** (ходы)
tournament-left = Ты больше не участвуешь в этом турнире.
tournament-begun = Первый раунд начался.
tournament-you-cancelled = Турнир **{ $name }** отменён и больше не повторится.
tournament-round = **Раунд { $round } из { $rounds }**
tournament-play = Нажми **Угадать** и получи личное поле.
tournament-next-round = Раунд { $round } окончен. Следующий начнётся { $when }.
tournament-byes = Игроков, которые проходят дальше без матча: { $count }
tournament-absent = неявка
tournament-missed-rounds = пропущено раундов: { $count }
tournament-penalty = Если пропустишь раунд или не отгадаешь код, тебе запишут { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } и всё время раунда.
tournament-won = 🏆 **{ $name } выигрывает турнир!**
tournament-no-winner = Турнир окончен, победителя нет.
tournament-too-few = Турнир отменён: нужны хотя бы два игрока.
tournament-cancelled = Организатор отменил турнир.
tournament-missed = Турнир отменён: когда он должен был начаться, я был не в сети.
tournament-bracket = Сетка матчей с номером и ходами каждого игрока
tournament-entered = ✅ Ты участвуешь в этом турнире.
tournament-not-entered = Ты не участвуешь в этом турнире.
tournament-own-bye = Ты проходишь в следующий раунд без матча.
tournament-own-out = Ты выбываешь. Спасибо за игру!
round-rival = ⚔️ Твой соперник в матче — { $name }.
round-own-board = **Твоё поле { $board } из { $boards }**
round-next-board = Нажми **Следующее поле** и получи следующее поле.
round-ends = Раунд закончится { $when } или когда все доиграют.
round-done = Твой раунд сыгран. Я объявлю результаты, когда он закончится у всех.
round-over = Раунд окончен. Результаты — в сообщении турнира.
rules-round = В этом раунде у каждого личное поле, а удача у всех равная. Побеждает тот, у кого меньше ходов. Если их поровну — самый быстрый. Время идёт с момента, когда ты получаешь поле.
events-title = 🏆 События
events-none = Сейчас событий нет, и раньше их не было. Организатор может запустить `/contest start` или `/tournament create`.
events-running = __**Идут сейчас**__
events-coming = __**Скоро**__
events-finished = __**Прошлые победители**__
events-pick = Выбери событие
event-ends = закончится { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = идёт в { $channel }
event-called-off = отменено
event-entrants = 👥 Участников: { $count }
event-leader = Лидирует { $name }: { $score }
event-no-leader = Пока никто не открыл счёт.
event-no-winner = Никто не победил.
event-nothing = Ничего не изменилось.
event-edited = ✅ Изменения сохранены. Игроки и очки остались как были.
event-edited-series = ✅ Изменения сохранены для этого события и всех его повторов. Игроки и очки остались как были.
event-skipped = ✅ Этот турнир пропускаем. Время следующего указано ниже. Все, кто записался, остаются в игре.
event-cancel = Отменить событие **{ $name }**? Никто не победит, а участникам я сообщу. Вернуть событие будет нельзя.
event-cancel-series = Отменить событие **{ $name }** и все его повторы? Никто не победит, а участникам я сообщу. Вернуть событие и повторы будет нельзя.
season-stop = Завершить **{ $name }** сейчас? Победят нынешние лидеры, и **новых сезонов не будет.** Отменить это нельзя.
season-stopped = Сезон **{ $name }** завершён, я публикую победителей. Новых сезонов не будет.
event-corrected = Я исправил результат и сейчас объявлю новых победителей.
event-notice-moved = У события **{ $name }** новое время или канал. Ты по-прежнему участвуешь.
event-notice-cancelled = Организатор отменил событие **{ $name }**. Победителей нет.
evidence-title = 🔎 Игры участника
evidence-heading = **{ $name }** в событии **{ $event }**
evidence-out = Игрок выбыл из этого события.
evidence-rounds = Отгадано кодов в событии: { $solved } · ходов: { $guesses } · время: { $time }
evidence-time = **Победы и очки на этом сервере** за период { $from } — { $to }:
evidence-nothing = У игрока нет ни зачётных побед, ни очков.
evidence-beside = **В сравнении с сервером** ({ $rules }):
evidence-guesses-win = Попыток на победу в среднем: **{ $own }** (сервер: { $server })
evidence-guesses-daily = Попыток на задачу дня в среднем: **{ $own }** (сервер: { $server })
evidence-quick = Задачи дня, решённые не более чем за { $guesses } попытки: **{ $own }%** (сервер: { $server }%)
evidence-perfect = Идеальная игра решает так быстро { $percent }%.
evidence-partner = Самый частый партнёр — { $name }. Игр вместе: { $games } из { $all }, сыгранных с другими людьми.
evidence-new-accounts = Новых аккаунтов среди партнёров по игре: { $count } из { $all }.
evidence-erased = Игр с теми, кто потом стёр свои данные: { $games }.
evidence-dailies = Задач дня, решённых с первого или второго хода: { $quick } из { $all }.
evidence-speed = Обычное время от первого хода на поле до разгадки: { $time }.
evidence-caution = Это факты, а не доказательства. Друзья часто играют вместе, а иногда просто везёт.
activity-title = 📈 Активность
activity-heading = Каждая строка — неделя с понедельника. Игрок учитывается, когда доиграет хотя бы одну игру.
activity-week = { $day } · игроков: **{ $players }** · игр: **{ $games }**
activity-alt = Диаграммы: сколько было игроков и игр в каждую из последних двенадцати недель
chart-players = Игроки
chart-games = Игры
log-title = 📜 Журнал
log-empty = Пока ничего не меняли.
log-kept = Записи хранятся { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
log-settings = { $name } меняет настройки.
log-morning = { $name } меняет утренний пост.
log-created = { $name } создаёт событие **{ $event }**.
log-edited = { $name } меняет событие **{ $event }**.
log-skipped = { $name } отменяет один из повторов турнира **{ $event }**.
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
stats-none = У игрока { $name } здесь пока нет законченных игр. Начать можно через `/cowbull start`.
stats-games = Игр: **{ $games }** · побед: **{ $wins }** ({ $percent }%)
stats-helped = Помощь в чужих победах: **{ $count }**
stats-attempts = Ходов до разгадки: в среднем **{ $average }** · рекорд **{ $best }**
stats-streak = Побед подряд: **{ $current }** · рекорд **{ $best }**
stats-daily = Серия в задаче дня: **{ $current }** · рекорд **{ $best }**
stats-rating = Рейтинг в дуэлях: **{ $rating }**
rating-provisional = { $rating }, предварительный
stats-skill = Мастерство в последних играх: **{ $skill }** из 100
stats-puzzle-rating = Рейтинг в головоломках: **{ $rating }**
stats-chart = Сколько ходов понадобилось на { $count } { $count ->
        [one] поле
       *[other] полях
    } по правилам `{ $rules }`:
chart-attempts = ходы
chart-player = игрок
chart-failed = не отгадано
chart-perfect = идеальная игра
stats-bars-key = В скобках — результаты идеального игрока.
stats-calendar = **Задачи дня.** Каждая строка — неделя с понедельника.
stats-calendar-key = ✅ отгадано · ❌ не отгадано · ▫️ не сыграно
stats-alt = Диаграмма: сколько ходов ушло на каждое поле по сравнению с идеальным игроком. Ходы и поля: { $bars }.

export-ready = Всё, что я о тебе храню, — в этом файле.
forget-question =
    Удалить всё о тебе на **всех** серверах? Ты сдашься в начатых играх и потеряешь победы, рейтинги и серии. В играх с другими людьми вместо твоего имени будет «Удалённый игрок».
    Вернуть данные будет нельзя.
forget-done = ✅ Твои данные удалены. Если сыграешь снова, начнёшь с нуля.

bot-easy = 🤖 cowbull (лёгкий)
bot-normal = 🤖 cowbull (обычный)
bot-perfect = 🤖 cowbull (идеальный)
hint-title = 💡 Подсказка
hint-possible = { $count ->
        [one] Остался **{ $count }** возможный код.
        [few] Осталось **{ $count }** возможных кода.
       *[many] Осталось **{ $count }** возможных кодов.
    }
hint-possible-words = Осталось **{ $count }** { $count ->
        [one] возможное слово
        [few] возможных слова
       *[many] возможных слов
    }.
hint-some-codes = Вот { $count } из них:
nudge-nothing-yet = Пока ничего не известно. Сделай любой ход и спроси ещё раз.
hint-best = Лучший ход — { $guess }.
hint-good = Сильный ход — { $guess }.
hint-unranked = Из-за подсказки эта игра больше не идёт в таблицу лидеров.
hint-in-challenge = В твоём результате будет отмечено, что была подсказка.
nudge-no-more = Новых фактов у меня нет. Пока точно известно лишь то, что видно из каждого ответа по отдельности.
nudge-why = **Почему?**
nudge-by-counting = Я проверил все возможные коды ({ $count }), и это верно для каждого.
review-dealt = Этот ход за тебя сделал я.
review-title = 🔍 Разбор
review-skill = Среднее мастерство: **{ $skill }**
review-row = Возможных кодов: { $before } → { $after } · мастерство { $skill } · удача { $luck }
verdict-forced = Оставался только один возможный код, и это твой ход.
verdict-toss-up = Оставалось два возможных кода, и твой ход — один из них.
verdict-toss-up-lost = Оставалось два кода. Выбор был разумным, но загадан оказался другой.
verdict-best = ⭐ **Лучший ход.**
verdict-best-known = ⭐ **Лучший ход** из тех, что я нашёл.
verdict-good = 👍 **Хорошо.**
verdict-doubtful = 🤔 **Можно было лучше.**
verdict-blunder = ❌ **Ошибка.**
verdict-lucky = 🍀 **Код отгадан!** Тебе повезло, ведь { $count ->
        [one] оставался ещё { $count } возможный код
        [few] оставалось ещё { $count } возможных кода
       *[many] оставалось ещё { $count } возможных кодов
    }. Ход { $guess } был бы надёжнее.
review-even = В этой игре на каждом ходу удача у всех была равная.
review-best = Лучшим ходом был { $guess }.
review-better = Ход { $guess } был бы лучше.
review-slightly-better = Ход { $guess } был лишь чуть лучше.
review-only = Под все ответы подходил только код { $guess }.
review-tests = В отличие от твоего, он проверяет { $list }.
review-tests-places = Он проверяет те же знаки на других местах.
review-could-win = Ход { $guess } мог сразу выиграть, а твой — нет.
review-only-a-test = { $guess } не может быть кодом, но ответ на него скажет больше.
review-worst = Если не повезёт, после твоего хода останется { $played } { $played ->
        [one] возможный код
        [few] возможных кода
       *[many] возможных кодов
    }. После хода { $guess } осталось бы не больше { $better }.
review-chance = Твой шанс на победу был { $played } из { $count }. С ходом { $guess } он был бы { $better } из { $count }.
review-cost = В среднем твой выбор удлиняет игру примерно на { $guesses } хода.
review-cost-whole = В среднем твой выбор удлиняет игру на целый ход или больше.
review-slip = 📌 **На заметку:** твой самый слабый ход — №{ $number }, { $guess }. В среднем с ходом { $best } такая игра заканчивается раньше.
review-slip-certain = 📌 **На заметку:** на ходу №{ $number } оставался только код { $best }, и он бы выиграл.
review-slip-late = 📌 **На заметку:** твой самый слабый ход — №{ $number }, { $guess }. Ходов оставалось так мало, что к победе вернее вёл ход { $best }.
review-breakthrough = 📌 **Решающий момент:** ход №{ $number }, { $guess }, сократил число возможных кодов с { $before } до { $after }.
review-key =
    Мастерство — насколько хорош твой выбор. 100 — идеально.
    Удача — насколько помог ответ. 50 — как обычно.
history-title = 🗂️ Твои игры
history-pick = Выбери игру, чтобы увидеть разбор
training-no-games = Законченных игр здесь пока нет. Сыграй и возвращайся.
training-unjudged = Игр, которые я ещё разбираю: { $count }. Открой это снова чуть позже, чтобы увидеть и их.
progress-title = 📈 Твой прогресс
progress-recent = Мастерство в последних играх ({ $games }): **{ $skill }**
progress-earlier = Мастерство в играх до них ({ $games }): **{ $skill }**
progress-each = По играм, от старых к новым: { $list }
progress-best-skill = 🏅 Лучшее мастерство в этих играх: **{ $skill }**
progress-fewest = 🎯 Меньше всего ходов: **{ $count }**
progress-streak = 🔥 Самая длинная серия задач дня: **{ $count }**
progress-habit = 📌 **Вот что обходится тебе дороже всего,** около { $guesses } хода за игру:
habit-wrong-symbols = Ты пробуешь наборы знаков, которые прежние ответы уже исключили. Перед ходом посчитай, сколько у него общих знаков с каждым прежним ходом.
habit-wrong-places = Знаки ты выбираешь возможные, но ставишь их на места, которые прежние ответы исключили. Перед ходом посчитай, в скольких местах он совпадает с каждым прежним.
habit-weak-tests = Твои ходы мало что выясняют: большинство возможных кодов дали бы на них один и тот же ответ. Выбирай ход, на который возможно много разных ответов.
progress-no-habit = 🌟 Ни один вид ошибок не обходится тебе дорого.
progress-key = Мастерство показывает, насколько хорош был выбор, без учёта удачи. 100 — идеально.
progress-chart = График: точки — мастерство в каждой игре, линия — скользящее среднее
chart-skill = мастерство по играм · линия: среднее за десять
mistakes-title = 🛠️ Твои ошибки
mistakes-none = Ошибок для тренировки нет. Сыграй ещё, и я поищу новые.
mistakes-some = Ждут решения: **{ $count }**. Это позиции, где от тебя ускользнуло то, что уже показывали ответы, и головоломки, решённые неверно.
mistakes-pick = Или выбери одну
refused-mistake-mended = Её больше нет среди твоих ошибок.
exercise-of-lesson = **{ $name }** · головоломка { $number } из { $count }
exercise-of-position = **Из твоей игры.** Следующий твой ход не подходил под эти ответы.
exercise-of-puzzle = **Головоломка, решённая неверно.** На этот раз рейтинг не изменится.
exercise-task = Найди любой код, который подходит под все ответы, и нажми **Угадать**.
exercise-fits = 🎉 **Подходит под все ответы!**
exercise-mended = Этой ошибки больше нет в твоём списке.
retry-start = Ты снова перед ходом, который стоил дороже всего. Сходи заново, и я оценю выбор. Код может быть другим, но он подходит под все ответы. Эта игра никуда не засчитывается.
lessons-title = 📚 Уроки
lessons-intro = Шесть приёмов решают любую головоломку и помогают в каждой игре. В каждом уроке один пример и три маленькие головоломки. Самый простой идёт первым.
lessons-pick = Выбери урок
lesson-example = **Например,** для кода из трёх разных цифр:
lesson-finished = Урок пройден.
lesson-empty-row = Если оба числа в ответе — нули, ни одной цифры этого хода в коде нет. Вычеркни их во всех остальных ходах. Сначала ищи такой ход.
lesson-counting = Сложи два числа ответа: столько цифр этого хода есть в коде. Если невычеркнутых осталось ровно столько, все они в коде. Если столько уже известно, остальных цифр хода в коде нет. А когда известны все цифры кода, остальных в нём нет.
lesson-placing = Теперь смотри на два числа ответа по отдельности. Если в ходе ничего нет на месте, ни одна его цифра не стоит там же в коде. Если ничего нет не на месте, каждая угаданная цифра стоит именно там. Цифра из кода, для которой осталось одно место, идёт туда; так же и единственная цифра, оставшаяся для места. Цифры, для которой не осталось места, в коде нет.
lesson-leftovers = Ход говорит и о цифрах, которых в нём нет: остаток кода должен состоять из них. Можно сложить два хода, у которых нет общих цифр или общие только вычеркнутые. Если вместе они покрывают весь код, остальных цифр в нём нет.
lesson-comparing = Найди два почти одинаковых хода. Общая часть даёт в обоих одно и то же, поэтому разница в ответах идёт от того, чем они различаются. Это верно и для сумм, и для числа цифр на месте.
lesson-what-if = Когда ничто другое не помогает, предположи что-то одно: например, что цифра есть в коде. Развей это другими приёмами. Если в каком-то ходе совпадений выйдет слишком много или мало, предположение неверно, а верно обратное.

title-puzzle = 🧠 Головоломка
puzzle-easy = **Лёгкая**: несколько шагов, по одной улике за раз.
puzzle-medium = **Средняя**: придётся сравнить две улики или посмотреть, чего в улике нет.
puzzle-hard = **Сложная**: придётся спросить «а что, если?» и найти, что не сходится.
puzzle-expert = **Для экспертов**: придётся продумать «а что, если?» на несколько шагов вперёд.
puzzle-task = Каждая улика — это ход и ответ на него. Под все улики подходит только один код. Когда найдёшь его, нажми **Угадать**.
puzzle-solved = 🎉 **Точно!**
puzzle-stakes = Твой рейтинг — **{ $rating }**, и первая же попытка его изменит. Если до неё нажмёшь **Подсказка**, **Объяснить** или **Новая головоломка**, это засчитается как ошибка.
puzzle-rated = Рейтинг в головоломках: **{ $rating }** ({ $change })
hint-gives-up = Из-за подсказки в этой головоломке засчитана ошибка.
puzzle-warm-up-practice = Первые три головоломки — тренировочные, они не меняют твой рейтинг. Смело бери подсказки и объяснения.
puzzle-chosen-practice = Эта головоломка — тренировочная, она не меняет твой рейтинг. Смело бери подсказки и объяснения.
notice-no-word-puzzles = Головоломок со словами нет, поэтому эта — с цифрами.
notice-puzzle-resumed = Эта головоломка всё ещё ждёт твоего решения, так что вот она снова.

step-suppose = Давай на минутку представим: { $facts }
technique-empty-row = Ход без совпадений
technique-counting = Подсчёт
technique-placing = Поиск места
technique-leftovers = Что осталось
technique-comparing = Сравнение двух ходов
technique-what-if = А что, если?
step-but = Но у нас есть вот что: { $facts }
step-too-many = Получается слишком много. Значит, того, что мы представили, быть не может.
step-too-few = Остаётся слишком мало. Значит, того, что мы представили, быть не может.
step-no-leading-zero = По правилам код не может начинаться с 0.
step-none-left = Ничего не остаётся. Значит, того, что мы представили, быть не может.
premise-placed = Посмотри, на каких местах уже стоит { $symbol }.
step-heading = **Шаг { $number } из { $count }**
step-quote-clues = Улика №{ $number }: { $row }
step-quote-guesses = Ход №{ $number }: { $row }
step-known = Вот что мы уже знаем: { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 Уже известно: { $facts }
known-in = есть, но место неизвестно: { $list }
known-out = нет: { $list }
known-barred = { $symbol } не на месте { $places }
step-then = Тогда было бы верно и это: { $facts }
breach-guesses = Код { $own } не подходил, ведь ответ на ход №{ $number } — { $score }.
breach-clues = Код { $own } не подходит, ведь ответ в улике №{ $number } — { $score }.
breach-right = Значит, { $count ->
        [0] в коде нет ничего из этого списка
        [1] у кода ровно одно совпадение с этим списком
        [2] у кода ровно два совпадения с этим списком
        [3] у кода ровно три совпадения с этим списком
        [few] у кода ровно { $count } совпадения с этим списком
       *[many] у кода ровно { $count } совпадений с этим списком
    }: { $list }.
breach-own-right = А у { $own } { $count ->
        [0] таких совпадений нет
        [1] такое совпадение одно
        [2] таких совпадений два
        [3] таких совпадений три
       *[other] таких совпадений { $count }
    }.
breach-places = Значит, код { $count ->
        [0] не совпадает с { $guess } ни на одном месте
        [one] совпадает с { $guess } ровно на { $count } месте
       *[other] совпадает с { $guess } ровно на { $count } местах
    }.
breach-own-places = А { $own } { $count ->
        [0] не совпадает с этим ходом ни на одном месте
        [one] совпадает с этим ходом на { $count } месте
       *[other] совпадает с этим ходом на { $count } местах
    }.
premise-room = Посмотри, какие места остались для { $symbol }.
fact-not-at-any = { $symbols } не { $count ->
        [1] стоит
       *[other] стоят
    } ни на одном из мест { $places }.
premise-right = { $symbols ->
        [letters] Значит, в коде { $count ->
            [0] нет ни одной буквы
            [1] есть ровно одна буква
            [few] есть ровно { $count } буквы
           *[many] есть ровно { $count } букв
        } из { $guess }.
        [colours] Значит, в коде { $count ->
            [0] нет ни одного цвета
            [1] есть ровно один цвет
            [few] есть ровно { $count } цвета
           *[many] есть ровно { $count } цветов
        } из { $guess }.
       *[digits] Значит, в коде { $count ->
            [0] нет ни одной цифры
            [1] есть ровно одна цифра
            [few] есть ровно { $count } цифры
           *[many] есть ровно { $count } цифр
        } из { $guess }.
    }
premise-total = У хода { $guess } два числа ответа дают в сумме { $count }: столько его знаков есть в коде.
premise-in-place = { $symbols ->
        [letters] Значит, в { $guess } { $count ->
            [0] ни одна буква не стоит на своём месте
            [1] ровно одна буква стоит на своём месте
            [few] ровно { $count } буквы стоят на своих местах
           *[many] ровно { $count } букв стоят на своих местах
        }.
        [colours] Значит, в { $guess } { $count ->
            [0] ни один цвет не стоит на своём месте
            [1] ровно один цвет стоит на своём месте
            [few] ровно { $count } цвета стоят на своих местах
           *[many] ровно { $count } цветов стоят на своих местах
        }.
       *[digits] Значит, в { $guess } { $count ->
            [0] ни одна цифра не стоит на своём месте
            [1] ровно одна цифра стоит на своём месте
            [few] ровно { $count } цифры стоят на своих местах
           *[many] ровно { $count } цифр стоят на своих местах
        }.
    }
premise-misplaced = { $symbols ->
        [letters] Значит, { $count ->
            [1] ровно одна буква из { $guess } есть в коде, но на другом месте
            [few] ровно { $count } буквы из { $guess } есть в коде, но на других местах
           *[many] ровно { $count } букв из { $guess } есть в коде, но на других местах
        }.
        [colours] Значит, { $count ->
            [1] ровно один цвет из { $guess } есть в коде, но на другом месте
            [few] ровно { $count } цвета из { $guess } есть в коде, но на других местах
           *[many] ровно { $count } цветов из { $guess } есть в коде, но на других местах
        }.
       *[digits] Значит, { $count ->
            [1] ровно одна цифра из { $guess } есть в коде, но на другом месте
            [few] ровно { $count } цифры из { $guess } есть в коде, но на других местах
           *[many] ровно { $count } цифр из { $guess } есть в коде, но на других местах
        }.
    }
premise-none-misplaced = Значит, в { $guess } нет знаков не на своём месте. Всё, что есть и там, и в коде, стоит в них на одном и том же месте.
premise-length = В коде нужно заполнить ровно { $count } { $count ->
        [one] место
        [few] места
       *[many] мест
    }.
premise-place = На { $place }-м месте должно что-то стоять.
premise-outside = { $symbols ->
        [letters] Значит, в коде { $count ->
            [0] нет ни одной буквы
            [1] есть одна буква
            [few] есть { $count } буквы
           *[many] есть { $count } букв
        } из { $guess }.
        [colours] Значит, в коде { $count ->
            [0] нет ни одного цвета
            [1] есть один цвет
            [few] есть { $count } цвета
           *[many] есть { $count } цветов
        } из { $guess }.
       *[digits] Значит, в коде { $count ->
            [0] нет ни одной цифры
            [1] есть одна цифра
            [few] есть { $count } цифры
           *[many] есть { $count } цифр
        } из { $guess }.
    } { $rest ->
        [0] Ничего другого в нём нет.
        [1] Ещё ровно одно место занято чем-то другим.
        [few] Ещё ровно { $rest } места заняты чем-то другим.
       *[many] Ещё ровно { $rest } мест занято чем-то другим.
    }
premise-rest = Кроме них есть: { $list }.
premise-outside-both = Ни один знак кода не встречается в обоих ходах, поэтому вместе в них знаков кода: { $count }. На знаки, которых нет ни в одном из них, остаётся мест: { $rest }.
premise-more-right = В { $guess } есть { $added } вместо { $dropped } из { $other }, а остальное общее. { $count ->
        [0] Значит, эта замена ничего не прибавила и не отняла.
       *[other] Значит, одна эта замена прибавила { $count }.
    }
premise-more-in-place = { $guess } и { $other } отличаются только на этих местах: { $places }. { $count ->
        [0] Значит, из этих мест в обоих ходах угадано поровну.
       *[other] Значит, из этих мест в { $guess } угадано на { $count } больше, чем в { $other }.
    }
fact-in = { $symbols } { $count ->
        [1] есть
       *[other] — всё это есть
    } в коде.
fact-out = { $symbols } { $count ->
        [1] в коде нет
       *[other] — ничего из этого в коде нет
    }.
fact-at = { $symbol } стоит на { $place }-м месте.
fact-not-at = { $symbols } не { $count ->
        [1] стоит
       *[other] стоят
    } на { $places }-м месте.
fact-at-least = { $symbol } встречается в коде хотя бы { $count } { $count ->
        [few] раза
       *[other] раз
    }.
fact-at-most = { $symbol } встречается в коде не больше { $count ->
        [1] одного раза
       *[other] { $count } раз
    }.

leaderboard-all = 🏆 Таблица лидеров
leaderboard-together = 🏆 Таблица лидеров: общие игры
leaderboard-race = 🏆 Таблица лидеров: гонки
leaderboard-duel = 🏆 Таблица лидеров: дуэли
leaderboard-daily = 🏆 Таблица лидеров: серии в задаче дня
leaderboard-points = 🏆 Таблица лидеров: очки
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
leaderboard-empty = Здесь пока никого нет. Займи первое место! Как — расскажет `/cowbull help`.
leaderboard-by-attempts = Выше тот, у кого в среднем меньше ходов. Чтобы попасть в список, набери { $wins } { $wins ->
        [one] победу
        [few] победы
       *[many] побед
    }.
leaderboard-by-rating = Выше тот, у кого больше рейтинг.
leaderboard-by-streak = Выше тот, у кого длиннее серия.
leaderboard-by-wins = Выше тот, у кого больше побед. Если их поровну — тот, у кого в среднем меньше ходов.
leaderboard-page = Страница { $page } из { $pages }
leaderboard-counts-all = Считаются победы в общих играх и гонках по обычным правилам и без подсказок.
leaderboard-counts-together = Считаются победы на общем поле по обычным правилам и без подсказок.
leaderboard-counts-race = Считаются победы в гонках по обычным правилам, где играли хотя бы двое.
leaderboard-counts-duel = Считаются дуэли между людьми, для одной и той же пары — раз в день.
leaderboard-counts-daily = Серия — это сколько дней подряд ты решаешь задачу дня.
leaderboard-counts-points = Очки дают за задачу дня, турниры и игры с другими людьми.
leaderboard-instead-daily = В общих играх и гонках пока никто не побеждал, так что вот серии в задаче дня.
leaderboard-instead-points = В общих играх и гонках пока никто не побеждал, так что вот очки.
leaderboard-instead-duel = В общих играх и гонках пока никто не побеждал, так что вот рейтинги в дуэлях.

settings-title = ⚙️ Настройки
settings-rules = **Правила:** { $value }
settings-wording = **Слова в ответах:** { $value }
settings-pace = **Темп:** { $seconds } сек. между ходами, когда на поле несколько игроков
settings-language = **Язык:** { $value }
settings-timezone = **Часовой пояс:** { $value }
settings-tidy-on = **Уборка:** включена, у каждой игры остаётся одно сообщение
settings-tidy-off = **Уборка:** выключена, все поля остаются в чате
settings-channels = **Каналы:** { $value }
settings-every-channel = все
settings-no-channel = ни одного: все разрешённые каналы удалены. Используй `allow-channel` или `all-channels`.
settings-turns-on = **Очередь:** включена, перед вторым ходом подряд игрок ждёт 30 секунд
settings-turns-off = **Очередь:** выключена
settings-variety = **Разнообразие:** включено, в задаче дня по вторникам и субботам слова, а по средам и воскресеньям — цвета
settings-daily-secret = **Код в задаче дня:** { $value }
settings-max-minutes = **Самая долгая игра:** { $minutes } мин, если её начал не модератор
settings-organisers = **Организаторы:** { $role }
settings-blocked = **Заблокированы ({ $count }):** { $names }
settings-morning = **Утренний пост:** в { $channel }, в { $time } по времени сервера
settings-morning-off = **Утренний пост:** выключен. Включить: `/cowbull-admin daily`.
settings-ping = **Кого упоминает:** { $role }
settings-crown = **Роль для лучших за вчера:** { $role }
settings-closed-inboxes = **Остались без напоминаний, потому что я не могу им написать:** { $count }
settings-events = **События** (изменить их можно через `/cowbull events`):
settings-no-events = **События:** нет
morning-next = Следующий выйдет { $when }: { $time }.
morning-off = Утренний пост выключен.
welcome-players = Я загадываю секрет, а ты его отгадываешь. **Обучение** за минуту покажет, как.
welcome-managers = Управляющие могут нажать **Настроить**, чтобы включить утренний пост, еженедельный турнир и месячный сезон.
setup-title = 🛠️ Настройка
setup-hint-channel = Куда я пишу
setup-hint-zone = Город, страна или смещение, например Moscow или UTC+3. В полночь там меняется задача дня.
setup-hint-turn-on = Время выберешь на следующем шаге. До подтверждения ничего не меняется.
setup-hint-prize = Что получит от тебя победитель каждого сезона, если приз есть
setup-tick-morning = Утренний пост
setup-tick-tournament = Еженедельный турнир
setup-tick-season = Месячный сезон
setup-tick-roles = Роли
setup-preview = **Нажми «Подтвердить», и я сделаю это** в { $channel }. Время указано для { $zone }.
setup-done = ✅ **Сервер настроен.** Я пишу в { $channel }, время указано для { $zone }.
setup-morning = 📅 **Каждый день в { $time }:** пост с новой задачей дня и вчерашними результатами.
setup-tournament = 🏟️ **Каждую неделю ({ $day }, { $time }):** турнир **{ $name }**. Ближайший начнётся { $when }.
setup-season = 🏆 **Каждый месяц:** конкурс **{ $name }**. Считаются только очки за задачи дня, поэтому лишние аккаунты ничего не дают. Нынешний закончится { $when }.
setup-last-season = 🏆 Сезон этого месяца продолжается и закончится { $when }. Следующего не будет.
setup-crown = 👑 Роль **{ $role }** получают лучшие игроки каждого дня.
setup-champion-of-season = 🥇 Роль **{ $role }** получает победитель каждого сезона.
setup-champion-of-tournament = 🥇 Роль **{ $role }** получает победитель каждого турнира.
setup-no-roles = ⚠️ Чтобы создать роли, мне нужно право «Управлять ролями», поэтому я их пропускаю. [Добавь это право]({ $link }), а затем настрой с отметкой **Роли**.
setup-off = ⏹️ Выключено: **{ $piece }**
setup-by-command = **{ $piece }**: это настроено командой, поэтому я ничего не меняю.
setup-tournament-name = Кубок недели
setup-season-name = Сезон
setup-crown-name = Корона
setup-champion-name = Чемпион
trouble-morning = ⚠️ Утренний пост остановлен: я не смог написать в { $channel }. Разреши мне там писать и снова запусти `/cowbull-admin daily`.
trouble-post = ⚠️ Я не смог написать в { $channel }. Результаты целы, они в `/contest winners`.
trouble-role = ⚠️ Я не смог выдать или снять роль { $role } и больше не пытаюсь. Дай мне право «Управлять ролями», поставь мою роль выше этой и нажми **Повторить попытку**.
blocked = { $name } не сможет играть на этом сервере, пока ты не используешь `/cowbull-admin unblock`. Игрок также выбывает из всех текущих событий.
blocked-until = { $name } не может играть на этом сервере. Блокировка закончится { $when }. Игрок также выбывает из всех текущих событий.
unblocked = { $name } может здесь играть.
reset-everyone = Сбросить зачётные победы, очки и рейтинги в дуэлях **у всех** на этом сервере?
reset-player = Сбросить зачётные победы, очки и рейтинг в дуэлях у игрока **{ $name }** на этом сервере?
reset-contests = ⚠️ Эти результаты перестанут учитываться и в идущих конкурсах: { $names }
reset-terms = Статистика, серии в задаче дня и прошедшие конкурсы останутся. Отменить сброс будет нельзя.
reset-done = ✅ Эти победы, очки и рейтинги сброшены.

help-title = 🐮 Как играть
help-rules = Делай ходы, чтобы отгадать мой код. Код — это { $shape }. На каждый ход я даю ответ из двух чисел:
help-example = **Допустим, загадан код** { $secret }:
help-example-why = Цифра 8 стоит на своём месте, а 5 должна стоять на другом. Но ответ говорит только, **сколько** угадано, и никогда — что именно.
help-start = Загляни в `/cowbull menu`. Или сразу начни игру через `/cowbull start` и ходи через `/guess`.
help-embeds = Мои сообщения выглядят пустыми? Включи вложения и предпросмотр ссылок в настройках чата Discord.
help-topic-rules = Как играть
help-topic-modes = Режимы игры
help-topic-commands = Во время игры
help-topic-coach = Как играть лучше
help-topic-anywhere = Игра в любом чате
help-topic-privacy = Твои данные
help-topic-managers = Для управляющих
help-managers = **Для управляющих.** Нажми **Настроить**, и одна форма включит утренний пост, еженедельный турнир и месячный сезон. Через `/cowbull events` можно изменить событие или проверить игрока, а через `/cowbull-admin settings` — язык, каналы и правила.
help-anywhere = **Игра в любом чате**
    Открой мой профиль и нажми **Добавить приложение**, чтобы добавить меня в свой аккаунт, если мой владелец это разрешил. Тогда ты сможешь начинать игры в личных сообщениях, в группах и на любом сервере.
    Друзьям добавлять меня не нужно: они могут играть кнопками. В каждом чате своя задача дня, статистика и таблица лидеров.
help-modes = **Режимы игры**
    🐮 `/cowbull start`: одно поле на всех. Кто отгадает код, тот и победил.
    🏁 `/cowbull start mode:race`: у каждого личное поле. Побеждает тот, у кого меньше ходов.
    🤝 `/cowbull start mode:teams`: две команды ходят по очереди.
    🎯 `/cowbull start mode:challenge`: друзья отгадывают один и тот же код, когда кому удобно.
    🧩 `/cowbull start mode:solo`: личное поле только для тебя.
    🎩 `/cowbull host`: ты загадываешь код, а остальные отгадывают.
    ⚔️ `/cowbull duel`: вы с соперником по очереди отгадываете коды друг друга.
    📅 `/daily`: один код в день. Отгадывай каждый день, и твоя серия будет расти.
help-commands = **Во время игры**
    Чтобы сделать ход, введи `/guess` либо нажми **Угадать** или **Клавиатура**. Опечатка хода не тратит.
    Нажми **Заметки**, чтобы вычёркивать лишнее, как на бумаге. Заметки видишь только ты.
    `/cowbull board` покажет поле. `/cowbull stop` закончит игру или позволит сдаться.
    `/leaderboard` покажет, у кого больше побед, а `/stats` — твои результаты. `/cowbull events` покажет конкурсы и турниры.
help-coach = **Как играть лучше**
    💡 `/cowbull hint` подскажет хороший ход, факт или возможные коды. Тогда игра не пойдёт в таблицу лидеров.
    🔍 `/cowbull review` покажет, насколько хорош был каждый ход в последней игре.
    🧠 `/puzzle` даст улики, под которые подходит только один код, и может объяснить, как его найти.
    🤖 `/cowbull duel level:perfect` — игра против меня.
help-privacy = Я храню твоё имя и твои игры. `/cowbull export` пришлёт тебе копию, а `/cowbull forget` всё удалит.
help-topic-games = Другие игры
help-games = **Другие игры.** Выбирай их через `rules`.
    🔤 `words`: код — английское слово из четырёх разных букв.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` и `words-ru`: та же игра на испанском, португальском, французском, немецком и русском.
    🎨 `colours`: код — ряд из четырёх цветов. Вводи их буквы, названия или эмодзи.
    ⚾ `baseball`: код из трёх цифр, а в ответах страйки и болы.
    💥 `hitblow`: код из трёх цифр, а в ответах хиты и блоу.
    ⚖️ В гонке `luck:even` даёт всем равную удачу.
help-variants = А ещё правила можно менять через `hard`, `secret:evasive`, `digits`, `colours`, `repeats` и `attempts`. Такие игры не идут в таблицу лидеров.

code-too-long = Слишком длинно: знаков может быть не больше { $limit }. Введи только сам код.
code-not-digits = В коде только цифры от 0 до 9. Убери буквы и другие знаки.
code-length = В коде { $expected } { $expected ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }.
code-too-few = Слишком коротко.
code-too-many = Слишком длинно.
code-leading-zero = Код не может начинаться с 0. Начни с другой цифры.
code-repeated = Цифра { $digit } у тебя повторяется. В этой игре все цифры должны быть разными.
code-zero = В коде только цифры от 1 до 9.
code-not-letters = Код — это слово, так что вводи только буквы.
code-foreign-letter = Буква { $sign } у тебя из другого алфавита. Проверь язык клавиатуры. Код — это { $shape }.
code-word-length = В коде { $expected } { $expected ->
        [one] буква
        [few] буквы
       *[many] букв
    }.
code-not-a-word = Такого слова нет в моём списке.
code-rare-word = Выбери простое, всем знакомое слово. Множественное число и прошедшее время не подходят.
code-unknown-colour = Цвета в этой игре: { $colours }. Вводи их буквы, названия или эмодзи.
code-peg-count = В коде { $expected } { $expected ->
        [one] цвет
        [few] цвета
       *[many] цветов
    }.
code-repeated-sign = У тебя повторяется { $sign }. В этой игре повторов быть не должно.
clash-length = В правилах `{ $rules }` значение `digits` должно быть от { $least } до { $most }.
clash-one-length = В правилах `{ $rules }` в каждом слове { $length } { $length ->
        [one] буква
        [few] буквы
       *[many] букв
    }. Убери `digits`.
clash-colours = `colours` работает только с `rules:colours`. Добавь это или убери `colours`.
clash-words-repeat = В словах здесь буквы не повторяются. Убери `repeats`.
clash-too-few-colours = Если цвета не повторяются, `colours` должно быть не меньше, чем `digits`.
clash-too-many-codes = `secret:evasive` и `luck:even` работают, когда возможных кодов не больше { $most }, а в этих правилах их { $count }. Уменьши `digits`.
clash-even-one-attempt = При `luck:even` первый ход за тебя делаю я, поэтому `attempts` должно быть хотя бы 2.
clash-even-needs-race = `luck:even` — только для гонок. Добавь `mode:race` или убери `luck`.
clash-even-evasive = Так сочетать `secret` и `luck` нельзя. Убери что-то одно.
clash-challenge = В испытании у всех один и тот же код. Убери `secret` и `luck`.
refused-marks = Заметки не изменились. Попробуй ещё раз.
refused-team-full = В этой команде нет мест: игроков уже { $capacity }.
refused-team-empty = В каждой команде нужен хотя бы один игрок. Нажми **Старт**, когда игроки будут в обеих.
refused-teams-not-ready = Игра ещё не началась. Вступи в команду, а потом нажми **Старт**.
refused-teams-are-set = Игра началась, и менять команду уже нельзя. Если у тебя ещё нет команды, нажми **Участвовать** на поле.
refused-not-in-team = Сначала вступи в команду. Потом сможешь нажать **Старт**.
refused-left-team = Кто сдался, в эту игру уже не вернётся. Сыграешь в следующей!
refused-challenge-closed = Это испытание закрыто. Нажми **Сыграть ещё**, чтобы создать новое.
refused-challenge-full = В этом испытании нет мест: игроков уже { $capacity }. Можешь создать своё через меню.
refused-challenge-done = Твоя игра в этом испытании уже закончена. Каждому даётся одно поле.
refused-not-your-challenge = Чужое испытание закрыть нельзя.
refused-nothing-to-give-up = Ты сейчас не играешь в этом испытании, поэтому сдаться нельзя.
refused-too-many-challenges = Открытых испытаний у тебя уже { $limit }, больше нельзя. Чтобы закрыть одно, нажми на нём **Правила**, а потом **Закрыть испытание**.
refused-too-early-to-compare = Чужие ходы выдали бы код. Сначала доиграй на своём поле.
refused-compare-daily = Ты ещё можешь решать эту задачу дня, а чужие ходы стали бы подсказкой. Сначала закончи свою.
refused-cannot-remind = Для этого чата я не могу присылать напоминания. Они работают на сервере, где я состою, и в личной переписке со мной.
refused-day-unreadable = Не понимаю, какой это день. Попробуй `yesterday` или дату вроде `2027-03-01`.
refused-day-ambiguous = Непонятно, где тут день, а где месяц. Введи дату так: `2027-03-01`.
refused-day-future = Этот день ещё не настал. Можно решить сегодняшнюю задачу дня или прошлую, если ей не больше { $days } { $days ->
        [one] дня
       *[other] дней
    }.
refused-day-too-old = Это было слишком давно. Задачу дня можно решить, если ей не больше { $days } { $days ->
        [one] дня
       *[other] дней
    }.
refused-hard = В сложном режиме ходить можно только кодом, который ещё возможен.
refused-no-keypad = Для слов клавиатуры нет. Нажми **Угадать** и введи слово.
refused-guess = Ход не потрачен. Попробуй ещё раз.
refused-secret = Нажми **Загадать код** и попробуй ещё раз.
refused-already-guessed = { $guess } уже есть на поле. Ход не потрачен, попробуй другой.
refused-too-soon = Дай всем прочитать последний ответ. Ходи снова через { $seconds } сек.
refused-over = Эта игра окончена.
refused-own-challenge = Это твой же вызов на дуэль. Подожди, пока его примет кто-то другой.
refused-open-with-opponent = Дуэль с `open` — для того, кто примет её первым. Убери либо `opponent` и `level`, либо `open`.
refused-replies-hidden = На этом сервере мои сообщения видишь только ты: у тебя нет права «Использовать внешние приложения». Поэтому общую игру здесь не начать, зато можно сыграть в одиночку.
refused-hint-for-host = Это твой код, так что подсказки — для остальных.
refused-host-cannot-guess = Это твой код, так что отгадывают только остальные. Приятного просмотра!
refused-may-not-stop = Сейчас остановить игру нельзя: в неё играют другие. Попробуй снова { $when }, если до тех пор никто не сделает ход.
refused-own-clock = Эту игру остановить нельзя: у неё свои часы. Если никто не продолжит, она закончится { $when }.
refused-race-full = В этой гонке нет мест: игроков уже { $capacity }. Дождись следующей или начни свою в другом канале.
refused-race-done = Для тебя эта гонка закончилась. Я объявлю результат, когда она завершится у всех.
refused-duel-with-self = Дуэль с собой не получится. Выбери в `opponent` кого-то другого.
refused-not-in-duel = Это дуэль двух других игроков. Начни свою через `/cowbull duel`.
refused-not-challenged = Ответить может только тот, кого вызвали на дуэль. Тот, кто бросил вызов, может отменить его через `/cowbull stop`.
refused-already-accepted = Вызов уже принят. Дуэль покажет `/cowbull board`.
refused-duel-not-ready = Дуэль ещё не началась. Соперник должен принять вызов, а потом оба должны загадать коды. `/cowbull board` покажет, чего не хватает.
refused-secret-already-chosen = Твой код уже загадан, и поменять его нельзя. Загляни в `/cowbull board`.
refused-not-your-turn = Сейчас не твоя очередь. Подожди, пока соперник сделает ход.
refused-no-game = Здесь сейчас нет игры.
refused-solo-is-open = Твоя прошлая одиночная игра здесь ещё не закончена.
refused-channel-busy = Здесь уже идёт игра. Присоединяйся или сыграй в одиночку.
refused-channel-not-allowed = В этом канале играть нельзя. Попробуй здесь: { $channels }.
refused-no-channel = Канал для игр удалён. Попроси администратора выбрать другой через `/cowbull-admin settings`.
refused-unknown-game = Игры, к которой относится эта кнопка, больше нет.
refused-rounds-need-race = `rounds` есть только у гонки. Добавь `mode:race` или убери `rounds`.
refused-opponent-is-bot = Этот бот играть не умеет. Выбери в `opponent` человека или никого не указывай, и тогда сыграешь со мной.
refused-opponent-erased = Твоего соперника из той дуэли здесь больше нет. Вызови кого-то другого через `/cowbull duel`.
refused-level-needs-bot = `level` — только для дуэли со мной. Убери либо `level`, либо `opponent`.
refused-nothing-to-review = Разбирать пока нечего. Я могу разобрать игру, когда она закончится, если в ней есть ходы, которые тебе можно видеть.
refused-review-later = Разбор будет доступен, когда закончится эта гонка или этот раунд. Удача здесь у всех одинаковая, поэтому разбор мог бы помочь тем, кто ещё играет.
refused-mirror-own = Сначала доиграй начатую задачу дня, гонку, раунд или дуэль. Подсказок там нет, а в этой игре можно повторить те же ответы, поэтому пока я не могу здесь помочь.
refused-mirror-chooser = Пока я не могу помочь с этой игрой. У того, кто загадал для неё код, не закончена игра без подсказок, а здесь можно повторить те же ответы. Спроси снова, когда та игра закончится.
refused-no-puzzle = У тебя сейчас нет начатой головоломки.
refused-one-at-a-time = Я ещё занят твоей прошлой просьбой. Попробуй снова, когда я закончу.
refused-hint-needs-shared-board = В таких играх подсказок нет. Когда игра закончится, `/cowbull review` разберёт твои ходы.
refused-hint-in-company = Пока играют другие, подсказку взять нельзя: игра не пойдёт в зачёт никому. Когда она закончится, загляни в `/cowbull review`.
refused-daily-done = На сегодня твоя задача дня закончена. Следующая появится { $when }.
refused-already-shared = Этот результат уже есть в чате.
refused-cannot-post = Я не могу сам писать в этот канал. Дай мне там права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки» или выбери другой канал.
refused-forum = Это форум, а писать прямо в форум я не могу. Выбери текстовый канал или одну из публикаций форума.
refused-private-thread = Это приватная ветка, и писать в ней могут только участники. Упомяни меня в ветке, чтобы добавить, а потом повтори там эту команду.
refused-locked-thread = Эта ветка закрыта, и я не могу в ней писать. Открой её или выбери другой канал.
silent-role = ⚠️ Мои упоминания роли { $role } пока никого не уведомят. В настройках этой роли разреши всем её упоминать.
refused-unknown-zone = Я не знаю такого часового пояса, или под это название подходит несколько. Начни вводить и выбери из списка, например `Europe/Madrid` или `UTC+8`.
refused-setup-zone = Я не знаю такого часового пояса, или он неоднозначен. Введи крупный город поблизости или смещение, например { $names }.
refused-prize-without-season = Приз получает победитель сезона. Отметь **Месячный сезон** или оставь приз пустым.
refused-prize-by-command = Месячный сезон настроен командой. Оставь приз здесь пустым и измени его через `/cowbull events`.
refused-setup-over = Этот предпросмотр уже подтверждён или устарел, поэтому больше я ничего не менял. Нажми **Настроить**, чтобы увидеть текущее состояние.
refused-unknown-player = Этот человек здесь ещё не доиграл ни одной игры. Выбери того, кто играл, или убери `player`.
refused-not-a-player = Я ни разу не видел, чтобы этот человек здесь играл. Выбери кого-то из `/contest winners`.
refused-too-many-contests = Текущих конкурсов уже { $limit }, больше нельзя. Сначала заверши один через `/contest stop`.
refused-which-contest = Выбери в `name` один из текущих конкурсов: { $names }.
refused-season-with-hours = Сезон длится до конца недели или месяца. Убери либо `hours`, либо `every`.
refused-no-daily-in-time = Сегодняшняя задача уже началась, поэтому в зачёт пойдёт только завтрашняя. Увеличь `hours`.
refused-not-disqualified = Этот человек не дисквалифицирован в этом событии.
refused-disqualified = Тебя дисквалифицировали в конкурсе **{ $contest }**, а эта игра идёт в его зачёт. Но в одиночку играть можно.
refused-contest-name-taken = Так уже называется другое событие. Выбери другое название.
refused-no-contest-running = Сейчас конкурса нет. Администратор может начать его через `/contest start`.
refused-no-contests = На этом сервере ещё не было конкурсов. Администратор может начать первый через `/contest start`.
refused-unknown-contest = Конкурса с таким названием нет. Вот последние: { $names }.
refused-time-unreadable = Не понимаю, какое это время.
refused-time-unknown-word = Не понимаю, что значит «{ $word }» в этой записи времени.
refused-time-no-clock = День указан, а время — нет.
refused-time-wrong-weekday = Эта дата выпадает на другой день недели.
refused-time-other-repeat = Здесь сказано, как часто повторять, но событие так не повторяется. Убери эти слова.
refused-time-ambiguous-date-or-clock = Это может быть и дата, и время. К дате нужно добавить время, например `2027-03-15 20:00`.
refused-time-ambiguous-length = Непонятно, это «через сколько» или «во сколько».
refused-time-ambiguous-week = Это может быть и на этой неделе, и на следующей.
refused-time-readings = Введи нужное время вот так ({ $zone }):
refused-time-ambiguous-date = Непонятно, где тут день, а где месяц.
refused-time-ambiguous-hour = Непонятно, утром это или вечером.
refused-time-ambiguous-word = Одно из слов в этом времени можно понять двояко.
refused-time-past = Это время уже прошло.
refused-time-too-far = Это больше чем через { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
refused-time-examples = Попробуй `in 10m`, `20:00`, `fri 8pm` или `2027-01-08 20:00`. Часовой пояс сервера — { $zone }.
refused-too-many-tournaments = Запланированных турниров уже { $limit }, больше нельзя. Сначала отмени один через `/tournament cancel`.
refused-tournament-name-taken = Так уже называется запланированный турнир или текущий конкурс. Выбери другое название.
refused-which-tournament = Выбери турнир в `name`: { $names }.
refused-tournament-full = В этом турнире нет мест: игроков уже { $limit }.
refused-too-few-entrants = Для турнира нужны хотя бы два игрока. Подожди, пока они нажмут **Участвовать**.
refused-lobby-closed = Этот турнир уже начался или закончился. Следующие покажет `/cowbull events`.
refused-part = Ничего не изменилось: проблема в графе **{ $part }**. Нажми **Изменить**, чтобы вернуться к своему тексту.
refused-tournament-begun = Турнир уже начался, поэтому его время и канал менять нельзя.
refused-event-over = Это событие уже закончилось.
refused-event-changed = С тех пор как появилась эта кнопка, событие изменилось, поэтому я ничего не сделал. Открой его заново.
refused-edited-meanwhile = Пока твоя форма была открыта, это изменил кто-то другой. Теперь там: { $value }
refused-seasons-end = Сезон кончается вместе с неделей или месяцем, поэтому его конец не перенести.
refused-not-your-channel = У тебя нет права писать в этот канал. Выбери тот, куда писать можешь.
refused-contact-is-bot = За призом должны обращаться к человеку, а не к боту.
refused-not-in-event = Этот человек не участвует в событии.
refused-taken-out = Организатор снял тебя с этого турнира.
refused-role-required = Чтобы участвовать в этом турнире, нужна роль { $role }. Спроси у администратора, как её получить.
refused-no-second-go = До удаления данных у тебя уже было здесь место, поэтому войти снова нельзя. В следующий раз можно будет сыграть.
refused-still-blocked = Этот человек заблокирован. Сначала используй `/cowbull-admin unblock`.
refused-too-late-to-correct = На исправление результата даётся только { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } после окончания.
refused-play-has-moved-on = Матча этого игрока больше нет: турнир пошёл дальше без него. Вернуть его уже нельзя.
refused-not-in-round = В этом раунде у тебя нет поля. Нажми **Моё место** и узнаешь почему.
refused-text-length = Число знаков в `{ $option }` должно быть от 1 до { $most }, и хотя бы один должен быть видимым.
refused-file-too-big = Этот файл слишком большой для Discord. Попроси копию у владельца бота.
refused-servers-only = Это работает только на сервере. А здесь можно сыграть через `/cowbull start`.
refused-managers-only = Для этого нужно право «Управлять сервером». Попроси того, у кого оно есть.
refused-organisers-only = Для этого нужна роль { $role } или право «Управлять сервером».
refused-blocked = Администратор заблокировал тебя в играх на этом сервере.
refused-blocked-until = Администратор заблокировал тебя в играх на этом сервере. Блокировка закончится { $when }.
refused-too-long = Игры здесь длятся не больше { $most } мин. Уменьши или убери `minutes`.
refused-everyone = Выбери для этого отдельную роль, например `@Players`. Общая роль для всех не подойдёт.
refused-others-turn = Пусть сначала сделает ход кто-то другой. Если желающих не будет, ты сможешь ходить снова { $when }.
refused-roles-unknown = Я не смог посмотреть роли этого сервера. Чтобы выдавать их, я должен быть его участником. Попробуй ещё раз или не указывай роль.
refused-role-unknown = Не могу найти роль { $role }. Выбери другую.
refused-role-managed = Роль { $role } принадлежит приложению или Discord, поэтому выдать её нельзя. Создай обычную роль, например `@Champion`.
refused-role-powerful = У роли { $role } есть права модератора, поэтому призом она быть не может. Создай роль без прав, например `@Champion`.
refused-role-above-caller = Роль { $role } не ниже твоей самой высокой роли. Выбери роль пониже.
refused-role-above-bot = Роль { $role } не ниже моей. Открой «Настройки сервера» > «Роли», перетащи мою роль выше и попробуй ещё раз.
refused-role-no-permission = Чтобы выдавать роль { $role }, мне нужно право «Управлять ролями». [Добавь это право]({ $link }) и попробуй ещё раз.
refused-too-many-channels = Каналов в списке может быть не больше { $limit }. Сначала убери один через `remove-channel`.
refused-channel-not-listed = Этого канала нет в списке. Весь список покажет `/cowbull-admin settings`.
refused-category = Это категория. Выбери один из её каналов.
refused-out-of-range = Значение `{ $option }` должно быть от { $least } до { $most }.
refused-missing-option = Этой команде нужен параметр `{ $option }`. Добавь его и попробуй ещё раз.
refused-bad-option = Такое значение для `{ $option }` не подходит. Исправь его и попробуй ещё раз.
refused-bad-choice = Для `{ $option }` выбери одно из значений: { $choices }.
refused-unknown-command = Я не знаю такой команды, параметра или кнопки. Что я умею, покажет `/cowbull help`.
refused-old-button = Эта кнопка устарела и больше не работает. Нажми **Меню**, чтобы продолжить.
refused-crowded = Сейчас здесь многие просят у меня списки и разборы. Попробуй чуть позже, пожалуйста.
refused-busy = Я сейчас очень занят, и ничего не изменилось. Попробуй чуть позже, пожалуйста.
refused-fault = Извини, у меня что-то пошло не так, и ничего не изменилось. Попробуй чуть позже, пожалуйста.
reply-refused = Discord заблокировал мой ответ, возможно, из-за AutoMod на этом сервере. Твоё действие всё равно засчитано.

terminal-welcome =
    Чтобы начать игру, введи ход, например `4851`. `menu` покажет все режимы, а `help` — правила.
    Чтобы нажать кнопку, введи её название. `bob: 4851` — ход за другого игрока. `quit` — выход.
terminal-private = видит только { $name }
terminal-saved = Сохранено в файл { $file }.
terminal-did-you-mean = Это не ход и не команда. Может быть, { $name }?
terminal-in-seconds = через { $count } с
terminal-in-minutes = через { $count } мин
terminal-in-hours = через { $count } ч

typed-time =
    filler: на, эту, этот, это
    joiner: и
    at: в, во
    count: один, одну; два, две; три; четыре; пять; шесть; семь; восемь; девять; десять; одиннадцать; двенадцать
    in: через
    seconds: секунду, секунды, секунд
    minutes: м, мин, минуту, минуты, минут
    half-hour: полчаса
    hours: ч, час, часа, часов
    days: день, дня, дней
    weeks: неделю, недели, недель
    ago: назад
    day-before: позавчера
    yesterday: вчера
    today: сегодня
    tomorrow: завтра
    day-after: послезавтра
    weekday: понедельник, пн; вторник, вт; среда, среду, ср; четверг, чт; пятница, пятницу, пт; суббота, субботу, сб; воскресенье, вс
    weekdays: по понедельникам; по вторникам; по средам; по четвергам; по пятницам; по субботам; по воскресеньям
    month: января, янв; февраля, фев; марта, мар; апреля, апр; мая; июня; июля; августа, авг; сентября, сен; октября, окт; ноября, ноя; декабря, дек
    next: следующий, следующую, следующее
    next-week: следующей неделе
    weekly: еженедельно, каждую неделю
    every: каждый, каждую, каждое
    every-day: ежедневно, каждый день
    morning: утра, утром, ночи, утро
    afternoon: дня, днём
    evening: вечера, вечером, вечер
    night: ночью, ночи, ночь
    noon: полдень
    midnight: полночь
    fraction: ; ; без четверти
    hour-mark: ч, час, часа, часов
    year-mark: г, года
