### Every word that players read. Messages are Discord Markdown, except titles, footers, button
### labels, forms and command descriptions, which are plain text.

## Scores. $exact digits are in the right place, $misplaced in a wrong one.
## Under the `cowbull` wording a cow is the right place. That is deliberate.

score-cowbull = { $exact } { $exact ->
        [one] cow
       *[other] cows
    }, { $misplaced } { $misplaced ->
        [one] bull
       *[other] bulls
    }
score-classic = { $exact } { $exact ->
        [one] bull
       *[other] bulls
    }, { $misplaced } { $misplaced ->
        [one] cow
       *[other] cows
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } { $exact ->
        [one] strike
       *[other] strikes
    }, { $misplaced } { $misplaced ->
        [one] ball
       *[other] balls
    }
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

## A legend has exactly two lines, and each gets its peg in front. $symbols is digits, letters or colours.

legend-cowbull =
    cow: { legend-right }, right place
    bull: { legend-right }, wrong place
legend-classic =
    bull: { legend-right }, right place
    cow: { legend-right }, wrong place
legend-ab =
    A: { legend-right }, right place
    B: { legend-right }, wrong place
legend-baseball =
    strike: { legend-right }, right place
    ball: { legend-right }, wrong place
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] right letter
        [colours] right colour
       *[digits] right digit
    }

## What a code looks like. These stand alone, as in a form's hint.

shape-distinct = { $digits } different digits, and it cannot start with 0
shape-distinct-zero = { $digits } different digits, and it can start with 0
shape-repeats = { $digits } digits that can repeat, and it cannot start with 0
shape-repeats-zero = { $digits } digits that can repeat, and it can start with 0
shape-distinct-from-one = { $digits } different digits from 1 to 9
shape-repeats-from-one = { $digits } digits from 1 to 9 that can repeat
shape-distinct-colours = { $digits } different colours from { $colours }
shape-repeats-colours = { $digits } colours from { $colours }, and they can repeat
shape-word-english = an English word of { $digits } different letters
shape-word-spanish = a Spanish word of { $digits } different letters (Ñ is a letter of its own)
shape-word-portuguese = a Portuguese word of { $digits } different letters (accents do not count)
shape-word-french = a French word of { $digits } different letters (accents do not count)
shape-word-german = a German word of { $digits } different letters (Ä, Ö and Ü count as AE, OE and UE)
shape-word-russian = a Russian word of { $digits } different letters (Ё counts as Е)

## Small pieces

deleted-player = Deleted player
guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
points = ⭐ { $count } { $count ->
        [one] point
       *[other] points
    }
points-limited = Games in which fewer than three people earn points pay each player at most { $most } points a day. That limit was reached here.
points-lowered = ⭐ +{ $points } (lowered from { $earned })
points-worn = Points were lowered, because these players have already played together today.
points-found-out = found out { $percent }%
points-last-guess = the last guess
points-rule-shared = The last guess earns { $last } points. The earlier guesses share { $shared }, by how much each found out.
points-rule-race = Each solved board earns { $solved } points, and up to { $most } more for beating the other solvers.
points-rule-tournament = Everyone who solved a board earns { $solved } points, and up to { $most } more for beating the other solvers.
new-accounts = An account that is under { $days } days old does not make anyone else's game count or pay more.
and-more = …and { $count } more, which did not fit here.
earlier-guesses = …{ $count } earlier { $count ->
        [one] guess
       *[other] guesses
    } did not fit here.

## Buttons and forms. A form's title and label hold 45 characters at most.

button-guess = Guess
button-again = Play again
button-review = Review
button-accept = Accept
button-decline = Decline
button-secret = Choose secret
button-share = Share
button-previous = Previous
button-next = Next
button-confirm = Confirm
button-join = Join
button-next-board = Next board
button-keypad = Keypad
button-enter = Enter
button-rules = Rules
button-notes = Notes
button-join-red = Join Red
button-join-blue = Join Blue
button-begin = Start
button-challenge = Challenge
button-close = Close the challenge
button-compare = Compare
button-refresh = Update
button-more-options = More options
button-other-word-games = Other word games…
button-yesterday = Yesterday's daily
button-start-teams = Teams
button-hint = Hint
button-hint-guess = Suggest a guess
button-hint-nudge = Give me a fact
button-hint-codes = List the secrets
button-stop = Stop or give up
button-own-board = My own board
button-new-solo = New solo game
button-keep-playing = Keep playing
button-channels-game = The channel's game
button-learn = Learn
button-menu = Menu
button-help = Help
button-board = Show the game
button-daily = Daily
button-puzzle = Logic puzzle
button-explain = Explain
button-new-puzzle = New puzzle
button-next-step = Next step
button-show-all = Show all
button-play = Play
button-retry = Try again
button-results = Results
button-remind = Remind me
button-stop-reminders = Stop reminders
button-leave = Leave
button-standing = My standing
button-events = All events
button-edit = Edit
button-more-settings = More settings
button-skip = Skip next
button-event-cancel = Cancel
button-event-show = Show the event
button-event-evidence = Pick a player to see their games
button-disqualify = Disqualify
button-reinstate = Reinstate
button-clear-and-block = Clear and block
button-block-only = Block only
button-activity = Activity
button-log = Log
button-setup = Set up
button-leaderboard = Leaderboard
button-stats = My stats
button-history = History
button-progress = Progress
button-mistakes = My mistakes
button-lessons = Lessons
button-practise = Practise
button-retry-guess = Retry
button-export = Export my data
button-erase = Erase my data
button-start-together = Start a game
button-start-solo = Play solo
button-start-race = Race
button-start-open-duel = Duel anyone
button-start-bot-duel = Duel the bot
button-start-host = Set a secret
form-guess = Make a guess
form-guess-label = Your guess
form-secret = Choose the secret
form-secret-label = The secret (only you see this)
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = Edit the event
form-name = Name
form-prize = Prize
form-when = When
form-channel = Channel
form-contact = Contact
form-role = Role
form-winners = Winners
form-daily-cap = Daily cap
form-requires = Requires
form-zone = Time zone
form-turn-on = Turn on
edit-hint-start = When it starts, such as fri 8pm ({ $zone })
edit-hint-end = When it ends, such as sun 8pm ({ $zone })
edit-hint-channel = Where I post about it. This does not change which games count.
edit-hint-contact = The person whom the winners should ask for their prize
edit-hint-role = The role that the winners get
edit-hint-winners = How many places win
edit-hint-daily-cap = The most games that count for one player in a day. Leave it empty for no cap.
edit-hint-requires = A role that a player needs in order to take part

## Every board. $when is a relative time, such as "in 5 minutes".

title-together = 🐮 Cows and Bulls
title-hosted = 🎩 Hosted game
title-race = 🏁 Race
title-duel = ⚔️ Duel
title-daily = 📅 Daily
title-solo = 🧩 Solo game
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 Your first game
title-exercise = 📚 Practice
title-retry = 🔁 Second try
board-code = The secret is { $shape }.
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
refused-channel-taken = Another game is being played here. Wait for it to end, or play solo.
advice-other-channel = You can also start yours in a thread or another channel.
advice-moderator = A moderator can end it at any time.
board-attempts = Guesses: { $used } used, **{ $left } left**
board-attempts-open = Guesses: { $used } used, no limit
board-untried = 🔤 Not tried yet: { $letters }
board-shortened = This board is long, so it shows only the guesses and their scores.
board-secret = The secret was { $secret }.
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-evening = 🌙 Tonight: { $list } (games won)
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = I kept changing the secret, but I never gave a false score. { $secret } fits them all.
board-dealt = made for you
board-hard = 🧱 Hard mode: each guess must be a secret that is still possible.
board-evasive = 🦊 I will keep changing the secret to escape you, but every score stays true.
board-even = ⚖️ Luck is the same for everyone, so the best choices win. I make your first guess for you.
board-idle = The game ends { $when } if nobody guesses.
board-idle-own = Your board closes { $when } if you do not guess.
board-which = Which game is that guess for? You have a private board, and this channel has a game too. The guess has not been used yet, and nobody else has seen it.
board-which-won = **{ $name }** has won this channel's game, so it is over.
board-which-ended = This channel's game is over.
board-which-late = Your guess has not been used. If it was for your private board, press **My own board** to play it there.
offer-for-guess = Your guess has not been used. To play it on a private board that you left open, press that board.
offer-boards = To go on with a private board that you left open, press that board.
confirm-daily = **Give up your daily?** It will count as not solved, and you get no second try.
confirm-streak = That ends your streak of { $count } { $count ->
        [one] day
       *[other] days
    }.
confirm-puzzle = **Give up your logic puzzle?** That counts as a wrong answer, and lowers your puzzle rating.
confirm-round = **Give up this round of the tournament?** It will count as not solved, and you cannot come back to it.
confirm-board = This channel's game is over. **Stop your private board too?**
confirm-challenge = **Your challenge is still open here.** If you close it, nobody can play on.
confirm-hint = **Take a hint?** It takes this game off the leaderboard, for you and for everyone who joins in.
confirm-puzzle-hint = **Take a hint for your logic puzzle?** That counts as a wrong answer, and lowers your puzzle rating.
board-cannot-post = I am not allowed to post here by myself. If the game ends between guesses, `/cowbull board` will show you.
unranked-direct-message = Not for the leaderboard, because this is a direct message.
unranked-hosted = Not for the leaderboard, because a person chose the secret.
unranked-solo = Not for the leaderboard, because this is a solo game.
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because a friend could tell you the secret.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = Not for the leaderboard, because it is played against the bot.
unranked-variant = Not for the leaderboard, because the rules were changed.
unranked-hinted = Not for the leaderboard, because someone took a hint.
unranked-unopposed = A race counts for the leaderboard only if at least two people play.
ended-out-of-attempts = 💥 **No guesses are left.**
ended-idle = ⌛ **Time is up**, because nobody guessed for too long.
ended-idle-own = ⌛ **Time is up**, because you did not guess for too long.
ended-stopped = 🛑 **The game was stopped.**
ended-stopped-by = { $name } stopped it.
ended-downtime = 🔌 **Time ran out while I was offline.** Nobody loses.

## Together and hosted games

together-start = { $name } started a game. Anyone can play: press **Guess**. Whoever guesses the secret wins.
hosted-start = { $name } has chosen a secret. Everyone else can press **Guess** to find it.
hosted-by = { $name } chose the secret.
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 { $name } found out the most ({ $percent }% of what was learned).
shared-won = 🎉 **{ $name } wins** in { $count } { $count ->
        [one] guess
       *[other] guesses
    }!

## Solo games, and the guided first game. $digits is a list such as "1, 2, 3".

solo-start = Only you can see this board. Press **Guess** to start looking for the secret.
lesson-start =
    I have a secret, and you find it by guessing. After each guess I give you a score, and I explain what it tells you.
    Press **Guess** and enter any guess, such as `123`.
lesson-none = 💬 None of { $digits } is in the secret, so leave them out from now on.
lesson-placed = 💬 Look at { $digits }. { $exact ->
        [one] One of them is in the secret, and it is in the right place. The other two are not in the secret.
       *[other] Two of them are in the secret, and they are in the right places. The other one is not in the secret.
    } The score does not say which ones.
lesson-misplaced = 💬 Look at { $digits }. { $misplaced ->
        [one] One of them is in the secret, but in a different place. The other two are not in the secret.
       *[other] Two of them are in the secret, but in different places. The other one is not in the secret.
    } The score does not say which ones.
lesson-both = 💬 Look at { $digits }. One of them is in the right place, one belongs in a different place, and one is not in the secret. The score does not say which ones.
lesson-all = 💬 You have all three digits, but the order is wrong. { $exact ->
        [0] None of them is in the right place yet.
       *[other] One is in the right place, and the other two must swap.
    }
lesson-left = Secrets that are still possible: **{ $count }**. If you are stuck, press **Hint**.
lesson-done = That is the whole game! The usual secret has four digits. Press **Menu** to choose a way to play.

## The Rules button: one line on who plays and who wins, for each way to play

rules-title = 📖 Rules of this game
rules-together = Everyone plays on one board and shares its guesses. Whoever guesses the secret wins.
rules-hosted = { $name } chose the secret, and everyone else plays on one board. Whoever guesses the secret wins.
rules-race = Everyone has a private board with a different secret. Whoever needs the fewest guesses wins. If that is a tie, the faster player wins.
rules-duel = Each player chooses a secret, and they take turns to guess. The first to guess the other's secret wins. Both always get the same number of turns.
rules-daily = Everyone here has the same secret today, each on a private board. Find it day after day to build a streak.
rules-daily-own = Each player has a different secret today, on a private board. Find yours day after day to build a streak.
rules-solo = This board is just for you. It does not count for the leaderboard, so hints are free.
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = A score tells you how many are right, but not which ones.

## The menu

menu-title = 🐮 What shall we play?
menu-body =
    Are you new here? Press **Learn**, and I will teach you in a minute.
    Or choose the rules in the list, and then press a way to play.
menu-options-body = Change what you like in the lists. Then press **Race** or **Duel the bot**.
menu-rounds = Rounds in the race: { $count }
menu-luck-own = Race with a random secret for each player
menu-luck-even = Race with the same luck for everyone

## Races

race-start = Everyone gets a private board with a different secret. Whoever needs the fewest guesses wins. Press **Guess** to join.
race-start-even = Everyone gets a private board. Whoever needs the fewest guesses wins, and a tie goes to the faster player. Press **Join** to get your board.
race-own-join = Press **Next board** to get your board for round { $round }.
race-rounds = There are { $rounds } rounds, and your guesses in all of them are added up.
race-limit = Guesses allowed on each board: { $count }.
race-nobody-yet = Nobody has joined yet.
race-ends = The race ends { $when }.
race-round = round { $round } of { $rounds }
race-solved-some = { $solved } of { $rounds } solved
race-playing = playing
race-solved = solved
race-resigned = gave up
race-unsolved = not solved
race-penalty = A board that was not solved counts as { $count } guesses.
race-won = 🎉 **{ $name } wins the race!**
race-no-winner = **The race is over**, and nobody found their secret.
race-downtime = 🔌 Time ran out while I was offline. Those who had finished keep their results, and an unfinished board counts as no loss.
race-own-round = **Your board, round { $round } of { $rounds }**
race-own-board = **Your board**
board-solved = 🎉 **Solved** in { $count } { $count ->
        [one] guess
       *[other] guesses
    }!
race-own-next = Your next guess starts round { $round }, with a new secret.
race-own-done = You have finished. I will post the result when the race ends.
race-own-resigned = 🏳️ You have given up this race.

## Duels

duel-challenge = **{ $challenger }** invites **{ $opponent }** to a duel! Each of you chooses a secret. The first to guess the other's secret wins.
duel-challenge-open = **{ $challenger }** is looking for a duel! Press **Accept** to play. Each of you chooses a secret. The first to guess the other's secret wins.
duel-lapsed-open = ⌛ Nobody accepted the duel with { $challenger }.
duel-terms = Minutes for each turn: { $minutes }.
duel-lapses = This offer ends { $when }.
duel-accepted = The duel between **{ $challenger }** and **{ $opponent }** is on! Press **Choose secret**, both of you. Your opponent will have to guess it.
duel-accepted-bot = The duel between **{ $challenger }** and **{ $opponent }** is on! Press **Choose secret**, and I will try to guess it.
duel-secret-in = ✅ { $name } has chosen.
duel-secret-of = The secret that { $name } chose was { $secret }.
duel-secret-taken = ✅ Your secret is saved. The duel begins when your opponent has chosen too.
duel-no-guesses = No guesses yet.
duel-turn = 👉 **{ $name }** to guess. The turn ends { $when }.
turn-half-gone = ⏳ Half of your turn has gone. It ends { $when }.
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **{ $name } wins the duel!**
duel-solved-in = It took { $count } { $count ->
        [one] guess
       *[other] guesses
    }.
duel-drawn-solved = 🤝 **It is a draw**, because both found the secret in the same turn.
duel-drawn-unsolved = 🤝 **It is a draw**, because both ran out of guesses.
duel-forfeit = ⌛ { $name } ran out of time.
duel-resigned = 🏳️ { $name } gave up.
duel-declined = { $opponent } said no to a duel with { $challenger }.
duel-lapsed = ⌛ The duel between { $challenger } and { $opponent } did not begin in time.
duel-void = 🛑 **The duel was called off.** Nobody loses.
duel-rating = { $name }: rating **{ $rating }** ({ $change })
duel-rival-new = { $name }: no change of rating, because the other player has a new account or has started afresh
duel-unrated-today = The ratings did not change, because they change only once a day for the same two players.
duel-unrated-no-guess = The ratings did not change, because nobody guessed.
team-red = 🔴 Team Red
team-blue = 🔷 Team Blue
teams-lobby = { $name } wants to play in teams. Join one, and press **Start** when everyone is in. To leave your team, press its button again.
teams-nobody = nobody yet
teams-own-secrets = Each team has a different secret to find, so use only your own team's scores.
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
compare-figures = skill { $skill } · luck { $luck }
compare-average = 📊 Average of all { $players }: { $guesses } guesses
compare-scores-only = A board with question marks was begun before guesses were shown to others, so it shows only its scores.

## The daily. $day is a date such as 2026-03-02.

daily-day = **Daily #{ $number }** · { $day }
daily-start = Everyone here has the same secret today. You get one private board to find it. Press **Guess**.
daily-start-own = Each player has a different secret today. You get one private board to find yours. Press **Guess**.
daily-others-see = 👀 Others here will see your guesses once they can no longer play this daily.
daily-put-away = Your board is put away. You made no guess, so the secret stays hidden and you can play later.
daily-streak = 🔥 Streak: { $count } { $count ->
        [one] day
       *[other] days
    }
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-streak-ended = 💔 Your streak of { $count } { $count ->
        [one] day
       *[other] days
    } has ended.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ Points: +{ $count }. Up to { $guesses } guesses earn { $most }, and more earn less.
daily-next = The next daily comes { $when }.
daily-next-ready = A new daily is waiting for you: `/daily`.
daily-shared-solved = **{ $name }** solved daily #{ $number } in { $count } { $count ->
        [one] guess
       *[other] guesses
    }!
daily-shared-unsolved = **{ $name }** did not solve daily #{ $number }.
share-key = { $exact } right place · { $misplaced } wrong place · { $miss } not in the secret. Each row is sorted, so it shows no places.
share-again = You have posted this one already. To share it elsewhere, copy the text above.
daily-savers = 🛟 Savers: { $count }. If you miss a day, a saver keeps your streak going.
daily-results-title = 📊 Daily results
daily-results-none = Nobody has finished it yet.
daily-or-fewer = { $count } guesses or fewer
daily-unsolved = Not solved
morning-ready = **Daily #{ $number } is ready.** Everyone has the same secret, each on a private board.
morning-ready-own = **Daily #{ $number } is ready.** Each player has a different secret, on a private board.
morning-yesterday = **Yesterday**
morning-streak = 🔥 This server's streak: { $count } { $count ->
        [one] day
       *[other] days
    } in a row with at least one solver.
morning-tournament = 🏟️ **{ $name }** is today. It starts { $when } in { $channel }. Join it with `/cowbull events`.
morning-last-day = ⏳ This is the last day of **{ $name }**. It ends { $when }.
morning-week = 📈 **Last week** · players: { $players } · games: { $games }
reminder-your-server = your server
reminder-this-chat = this chat
reminders-on = I will send you a direct message three hours before your streak would end or lose a saver.
reminders-test = I am sending a test message now. If it does not come, allow direct messages from this server and press again.
reminders-off = I will not remind you about that streak any more.
reminder-confirmed = Reminders are on for the daily in { $channel }.
reminder = 🔥 Your { $count }-day streak ends { $when }. Play `/daily` in { $channel } to keep it.
reminder-saver = 🛟 Today's daily ends { $when }. Play `/daily` in { $channel }, or a saver is spent on your streak. Days so far: { $count }.

## Contests. $contest and $prize are the organiser's own words, and $channel is a link.

contest-title-started = 📣 A contest begins
contest-title-running = 📊 Contest standings
contest-title-ended = 🏆 The winners
contest-terms-server = Wins anywhere in this server count, if they count for the leaderboard. The player with the most of them comes first. It ends { $when }.
contest-terms-points = Points earned in { $channel } and its threads count. It ends { $when }.
contest-terms-points-server = Points earned anywhere in this server count. It ends { $when }.
contest-terms-daily = Only the points of dailies count, from the daily of { $day } on. Fewer guesses earn more points. It ends { $when }.
contest-dailies-here = A daily counts only if you begin it in { $channel } or its threads.
contest-every-week = It starts again every Monday.
contest-every-month = It starts again on the first of each month.
contest-next-season = 🔄 The next season has begun, and everyone starts from zero.
contest-role = 🎖️ **Role:** { $role }
event-requires = 🔒 Only members with the role { $role } take part.
contest-terms = Wins in { $channel } and its threads count, if they count for the leaderboard. The player with the most of them comes first. It ends { $when }.
contest-rules = Only games of `{ $rules }` count.
contest-places = Number of winners: { $count }
contest-players = A game counts only if at least { $count ->
        [one] one person guesses
       *[other] { $count } people guess
    } in it.
contest-daily-counts-too = The daily counts too, although you play it alone.
contest-cap = Games that count for one player in a day: at most { $count }
contest-own-secrets = On each new day of this contest, the daily gives every player a secret of their own.
contest-same-secret = ⚠️ Everyone has the same daily secret, so it can be passed on. A manager can change that with `daily-secret`.
contest-prize = 🎁 **Prize for the winner:** { $prize }
contest-prize-each = 🎁 **Prize for each of the top { $count }:** { $prize }
contest-title-corrected = ✏️ A correction
contest-corrected = An organiser has corrected the result. The winners are now:
contest-corrected-nobody = An organiser has corrected the result. It now has no winner.
contest-cannot-post = I am not allowed to post here by myself. When it ends, `/contest winners` will show the result.
contest-organiser = Organised by { $name }.
contest-no-wins-yet = No game has counted yet. Be the first: `/cowbull start`.
contest-no-dailies-yet = No daily has counted yet. Be the first: `/daily`.
contest-over = The contest is over. Thank you all for playing! The winners are:
contest-no-winners = The contest is over. Nobody won, because no game counted.
contest-claim = Congratulations! Contact **{ $name }** to claim your prize.
contest-claim-from-manager = Congratulations! Ask a manager of this server for your prize.
contest-disqualified = { $name } is disqualified from **{ $contest }**.
which-to-disqualify = From which of these shall I disqualify { $name }?
which-to-reinstate = In which of these shall I reinstate { $name }?
offer-to-block = You can also block them from this server's games. Clearing takes their wins, points and rating off the leaderboards too, and cannot be undone.
contest-reinstated = { $name } is back in **{ $contest }**, with everything that they had earned.
contest-export = The full standings of **{ $contest }** are in the file.

## Tournaments. $time is a full date and time.

title-round = 🏟️ Tournament
tournament-list-title = 🏟️ Tournaments
tournament-none = No tournament is scheduled. An organiser can make one with `/tournament create`.
tournament-show = Show { $number }
tournament-under-way = Under way.
tournament-starts = It starts { $when }, on { $time }.
tournament-every-day = 🔄 It comes back every day.
tournament-every-week = 🔄 It comes back every week.
tournament-league = **League:** everyone plays every round. Rounds: { $rounds }. Minutes for each: { $minutes }. Luck is the same for everyone. The fewest guesses win, and a tie goes to the faster player.
tournament-knockout = **Knockout:** you play in pairs, and the loser is out. Boards in a match: { $rounds }. Minutes for a match: { $minutes }. Luck is the same for everyone. Fewer guesses win, and a tie goes to the faster player.
tournament-entrants = **Joined: { $count }** of at most { $most }
tournament-joined = You're in! It starts { $when } in { $channel }. Be there then, and press **Guess**.
tournament-joined-late = You're in! The first round has already begun, so press **Guess** now.
tournament-next-pairs = **Next round**
tournament-past-round = **Round { $round }** (guesses)
tournament-left = You have left this tournament.
tournament-begun = The first round has begun.
tournament-you-cancelled = **{ $name }** is cancelled, and will not come back.
tournament-round = **Round { $round } of { $rounds }**
tournament-play = Press **Guess** to get your private board.
tournament-next-round = Round { $round } is over. The next starts { $when }.
tournament-byes = Players who go through without a match: { $count }
tournament-absent = did not play
tournament-missed-rounds = rounds missed: { $count }
tournament-penalty = If you miss a round or do not find its secret, it counts as { $count } guesses and the round's whole time.
tournament-won = 🏆 **{ $name } wins the tournament!**
tournament-no-winner = The tournament is over, with no winner.
tournament-too-few = This tournament is called off, because it needs at least two players.
tournament-cancelled = An organiser has cancelled it.
tournament-missed = This tournament is called off, because I was offline when it should have started.
tournament-bracket = A chart of the matches, with each player's number and guesses
tournament-entered = ✅ You are in this tournament.
tournament-not-entered = You are not in this tournament.
tournament-own-bye = You go straight on to the next round, without a match.
tournament-own-out = You are out. Thank you for playing!
round-rival = ⚔️ Your match is against { $name }.
round-own-board = **Your board { $board } of { $boards }**
round-next-board = Press **Next board** to get your next board.
round-ends = The round ends { $when }, or when everyone has finished.
round-done = You have finished this round. I will post the results when it ends.
round-over = The round is over. The results are in the tournament's message.
rules-round = Everyone in this round has a private board, and luck is the same for everyone. The fewest guesses win. A tie goes to whoever was faster after getting their board.
events-title = 🏆 Events
events-none = Nothing is on, and nothing has been played yet. An organiser can use `/contest start` or `/tournament create`.
events-running = __**On now**__
events-coming = __**Coming up**__
events-finished = __**Past winners**__
events-pick = Choose an event
event-ends = ends { $when } · { $channel }
event-starts = { $time } · { $channel }
event-under-way = being played in { $channel }
event-called-off = called off
event-entrants = 👥 Joined: { $count }
event-leader = { $name } leads: { $score }
event-no-leader = Nobody has scored yet.
event-no-winner = Nobody won.
event-nothing = You changed nothing.
event-edited = ✅ Your changes are saved. Players and points stay as they were.
event-edited-series = ✅ Your changes are saved, for this one and for the rest of the series. Players and points stay as they were.
event-skipped = ✅ That one is skipped. The series goes on at the time below, and those who have joined stay in.
event-cancel = Cancel **{ $name }**? Nobody will win, and those who have joined will be told. You cannot undo this.
event-cancel-series = Cancel **{ $name }** and the rest of its series? Nobody will win, and those who have joined will be told. You cannot undo this.
season-stop = End **{ $name }** now? Its leaders will win, and **no more seasons will follow.** You cannot undo this.
season-stopped = **{ $name }** has ended, and I am posting its winners. No more seasons follow.
event-corrected = I have corrected the result, and I am posting the new winners.
event-notice-moved = **{ $name }** has a new time or channel. You are still in it.
event-notice-cancelled = An organiser has cancelled **{ $name }**. Nobody wins.
evidence-title = 🔎 A player's games
evidence-heading = **{ $name }** in **{ $event }**
evidence-out = They are out of this event.
evidence-rounds = Boards solved in it: { $solved } · guesses: { $guesses } · time: { $time }
evidence-time = **Wins and points in this server,** from { $from } to { $to }:
evidence-nothing = They have no ranked wins and no points.
evidence-beside = **Beside the server,** with { $rules }:
evidence-guesses-win = Average guesses in a win: **{ $own }** (server: { $server })
evidence-guesses-daily = Average guesses for a daily: **{ $own }** (server: { $server })
evidence-quick = Dailies solved within { $guesses } guesses: **{ $own }%** (server: { $server }%)
evidence-perfect = Perfect play solves { $percent }% that quickly.
evidence-partner = They played most with { $name }. Games together: { $games } of { $all } with other people.
evidence-new-accounts = New accounts among those they played with: { $count } of { $all }.
evidence-erased = Games with people who have since erased their data: { $games }.
evidence-dailies = Dailies solved at the first or second guess: { $quick } of { $all }.
evidence-speed = Usual time from a board's first guess to solving it: { $time }.
evidence-caution = These are facts, not proof. Friends often play together, and luck happens.
activity-title = 📈 Activity
activity-heading = Each line is a week, from its Monday. A player counts once they finish a game.
activity-week = { $day } · players: **{ $players }** · games: **{ $games }**
activity-alt = Bar charts of the players and the games in each of the last twelve weeks
chart-players = Players
chart-games = Games
log-title = 📜 Log
log-empty = Nothing has been changed yet.
log-kept = The log keeps { $days } days.
log-settings = { $name } changed the settings.
log-morning = { $name } changed the morning post.
log-created = { $name } created **{ $event }**.
log-edited = { $name } edited **{ $event }**.
log-skipped = { $name } skipped one tournament of **{ $event }**.
log-begun = { $name } started **{ $event }** early.
log-stopped = { $name } ended **{ $event }** early.
log-cancelled = { $name } cancelled **{ $event }**.
log-blocked = { $name } blocked { $player }.
log-unblocked = { $name } unblocked { $player }.
log-disqualified = { $name } disqualified { $player } from **{ $event }**.
log-reinstated = { $name } reinstated { $player } in **{ $event }**.
log-reset-player = { $name } reset the results of { $player }.
log-reset-everyone = { $name } reset everyone's results.

## Stats

stats-title = 📈 Stats
stats-none = { $name } has not finished a game here yet. Start one with `/cowbull start`.
stats-games = Games: **{ $games }** · won: **{ $wins }** ({ $percent }%)
stats-helped = Helped someone else to win: **{ $count }**
stats-attempts = Guesses needed: average **{ $average }** · best **{ $best }**
stats-streak = Wins in a row: **{ $current }** · best **{ $best }**
stats-daily = Daily streak: **{ $current }** · best **{ $best }**
stats-rating = Duel rating: **{ $rating }**
rating-provisional = { $rating }, provisional
stats-skill = Skill in recent games: **{ $skill }** of 100
stats-puzzle-rating = Puzzle rating: **{ $rating }**
stats-chart = Guesses needed on { $count } { $count ->
        [one] board
       *[other] boards
    } of `{ $rules }`:
# These four are drawn in the picture, so keep each under 18 characters.
chart-attempts = guesses
chart-player = player
chart-failed = not solved
chart-perfect = perfect play
stats-bars-key = The numbers in brackets are what a perfect player would get.
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = A bar chart of how many guesses each board took, beside a perfect player. Guesses and boards: { $bars }.

## Privacy

export-ready = Everything that I have stored about you is in the file.
forget-question =
    Do you want me to erase everything about you, on **all** servers? You will give up your running games, and lose your wins, ratings and streaks. Games with other people will show "Deleted player".
    You cannot undo this.
forget-done = ✅ Your data is erased. If you play again, you start from nothing.

## The coach. "Best" is said only where that is proven, and "good" or "better" elsewhere.

bot-easy = 🤖 cowbull (easy)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (perfect)
hint-title = 💡 Hint
hint-possible = **{ $count }** { $count ->
        [one] secret is
       *[other] secrets are
    } still possible.
hint-possible-words = **{ $count }** { $count ->
        [one] word is
       *[other] words are
    } still possible.
hint-some-codes = Here are { $count } of them:
nudge-nothing-yet = Nothing is known yet. Make any guess, and then ask again.
hint-best = The best guess is { $guess }.
hint-good = A strong guess is { $guess }.
hint-unranked = This game no longer counts for the leaderboard, because of the hint.
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I made this guess for you.
review-title = 🔍 Review
review-skill = Average skill: **{ $skill }**
review-row = Possible secrets: { $before } → { $after } · skill { $skill } · luck { $luck }
verdict-forced = Only one secret was possible, and you picked it.
verdict-toss-up = Two secrets were possible, and you picked one.
verdict-toss-up-lost = That was a fair guess between two secrets, but it was the other one.
verdict-best = ⭐ **Best.**
verdict-best-known = ⭐ **Best** that I could find.
verdict-good = 👍 **Good.**
verdict-doubtful = 🤔 **Could be better.**
verdict-blunder = ❌ **A mistake.**
verdict-lucky = 🍀 **You found it!** That was lucky, because { $count } secrets were still possible. { $guess } would have been safer.
review-even = In this game, every player had the same luck on each guess.
review-best = The best guess was { $guess }.
review-better = A better guess was { $guess }.
review-slightly-better = { $guess } was only a little better.
review-only = Only { $guess } fitted every score.
review-tests = Unlike yours, it tests { $list }.
review-tests-places = It tries what yours has, but in other places.
review-could-win = { $guess } could have won at once, and yours could not.
review-only-a-test = { $guess } cannot be the secret, but its score tells you more.
review-worst = With bad luck, your guess leaves { $played } possible secrets. { $guess } would leave at most { $better }.
review-chance = Your chance to win was { $played } in { $count }. With { $guess }, it would have been { $better } in { $count }.
review-cost = On average, your choice costs about { $guesses } guesses more.
review-cost-whole = On average, your choice costs a whole guess or more.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, was your weakest. On average, { $best } finishes such a game sooner.
review-slip-certain = 📌 **What to learn from:** at guess { $number }, { $best } was the only secret left, so it would have won.
review-slip-late = 📌 **What to learn from:** guess { $number }, { $guess }, was your weakest. With so few guesses left, { $best } was the better way to win.
review-breakthrough = 📌 **The key moment:** guess { $number }, { $guess }, cut the possible secrets from { $before } to { $after }.
review-key =
    Skill is how good your choice was. 100 is perfect.
    Luck is how helpful the score was. 50 is normal.
history-title = 🗂️ Your games
history-pick = Choose a game to see its review
training-no-games = You have no finished game to show here. Play one, and come back.
training-unjudged = Games that I am still judging: { $count }. Open this again in a moment to see them too.
progress-title = 📈 Your progress
progress-recent = Skill in your latest games ({ $games }): **{ $skill }**
progress-earlier = Skill in the games before them ({ $games }): **{ $skill }**
progress-each = Each game, oldest first: { $list }
progress-best-skill = 🏅 Best skill in one of these games: **{ $skill }**
progress-fewest = 🎯 Fewest guesses ever: **{ $count }**
progress-streak = 🔥 Longest daily streak: **{ $count }**
progress-habit = 📌 **This costs you most,** about { $guesses } guesses a game:
habit-wrong-symbols = Your guesses take too much or too little from earlier rows, so they cannot be the secret. Before you send one, check that it shares as many with each row as that row's score adds up to.
habit-wrong-places = You pick what could be in the secret, but put it in places that earlier scores have ruled out. Before you send a guess, count how many places it shares with each earlier row.
habit-weak-tests = Your guesses tell you too little, because most possible secrets would give them the same score. Choose one whose score could come out in many ways.
progress-no-habit = 🌟 No kind of mistake costs you much.
progress-key = Skill is how good your choices were, whatever your luck. 100 is perfect.
progress-chart = A chart with a dot for your skill in each game, and a line for its running average
chart-skill = skill in each game · line: average of ten
mistakes-title = 🛠️ Your mistakes
mistakes-none = You have no mistakes to practise. Play some more, and I will look for new ones.
mistakes-some = Waiting to be solved: **{ $count }**. Each is a position in which you missed what the scores already showed, or a logic puzzle that you got wrong.
mistakes-pick = Or choose one
refused-mistake-mended = That one is no longer among your mistakes.
exercise-of-lesson = **{ $name }** · puzzle { $number } of { $count }
exercise-of-position = **From one of your games.** Your next guess there did not fit these scores.
exercise-of-puzzle = **A logic puzzle that you got wrong.** This time it moves no rating.
exercise-task = Find any secret that fits every score, and press **Guess**.
exercise-fits = 🎉 **That fits every score!**
exercise-mended = It is no longer among your mistakes.
retry-start = You are back before the guess that cost most. Guess again, and I will say how good the choice is. The secret may be a new one, but it fits every score. This game counts for nothing.
lessons-title = 📚 Lessons
lessons-intro = Six techniques solve every logic puzzle, and they help in every game. Each lesson has one example and three small puzzles. The easiest comes first.
lessons-pick = Choose a lesson
lesson-example = **For example,** with a secret of three different digits:
lesson-finished = You have finished this lesson.
lesson-empty-row = If both counts of a score are zero, none of that row's digits is in the secret. Cross them out in every other row. Look for such a row first.
lesson-counting = Add a score's two counts: that many of the row's digits are in the secret. If only that many are not crossed out, they are all in. If you know that many to be in, the rest of the row is out. And once you know all of the secret's digits, every other digit is out.
lesson-placing = Now take a score's two counts apart. If a row has none in the right place, none of its digits stands where the row has it. If it has none in a wrong place, each digit that is in stands exactly there. A digit that is in and has one place left goes there, and so does the only digit left for a place. A digit with no place left is out.
lesson-leftovers = A row also tells you about the digits that it does not have: they must make up the rest of the secret. You can add two rows that share no digit, or only digits that are out. If they account for the whole secret, every other digit is out.
lesson-comparing = Find two rows that are nearly the same. Whatever they share scores the same in both, so any gap between their scores comes from where they differ. That works for the totals, and for the count in the right place.
lesson-what-if = When nothing else works, pretend that you know one thing, such as that a digit is in. Follow it with the other techniques. If a row then has too many or too few, what you pretended was wrong, and the opposite is true.

## Puzzles

title-puzzle = 🧠 Logic puzzle
puzzle-easy = **Easy**: a few steps, with one clue at a time.
puzzle-medium = **Medium**: you will need to compare two clues, or look at what a clue leaves out.
puzzle-hard = **Hard**: you will need to ask "what if?" and see what goes wrong.
puzzle-expert = **Expert**: you will need to follow a "what if?" for several steps.
puzzle-task = Each clue is a guess with its score. Only one secret fits them all. Press **Guess** when you have found it.
puzzle-solved = 🎉 **That's it!**
puzzle-stakes = Your rating is **{ $rating }**, and your first answer moves it. If you press **Hint**, **Explain** or **New puzzle** first, that counts as a wrong answer.
puzzle-rated = Puzzle rating: **{ $rating }** ({ $change })
hint-gives-up = Because of the hint, this puzzle counts as a wrong answer.
puzzle-warm-up-practice = Your first three puzzles are practice, so they do not move your rating. Hints and explanations are free.
puzzle-chosen-practice = This puzzle is practice, so it does not move your rating. Hints and explanations are free.
notice-no-word-puzzles = There are no logic puzzles with words, so this one uses digits.
notice-puzzle-resumed = You have not answered this puzzle yet, so here it is again.

## Reasoning, for puzzles, facts and reviews. Each message is a whole sentence, or a label before some.
## $facts is one or more of the fact- sentences. $list and the $symbols of a fact are lists such as "1, 2, 3".
## In a premise, $symbols is digits, letters or colours. Places count from 1 on the left.

step-suppose = Let's pretend for a moment: { $facts }
technique-empty-row = A row that scores nothing
technique-counting = Counting
technique-placing = Finding the place
technique-leftovers = What is left over
technique-comparing = Comparing two rows
technique-what-if = What if?
step-but = But we have this: { $facts }
step-too-many = That is too many. So what we pretended cannot be true.
step-too-few = That leaves too few to make up this count. So what we pretended cannot be true.
step-no-leading-zero = By the rules, the secret cannot start with 0.
step-none-left = That leaves nothing. So what we pretended cannot be true.
premise-placed = Look at the places that { $symbol } fills already.
step-heading = **Step { $number } of { $count }**
step-quote-clues = Clue { $number }: { $row }
step-quote-guesses = Guess { $number }: { $row }
step-known = We already know this: { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 Known so far: { $facts }
known-in = in, but not yet placed: { $list }
known-out = out: { $list }
known-barred = { $symbol } not in place { $places }
step-then = Then this would be true too: { $facts }
breach-guesses = { $own } could not be the secret, because guess { $number } scored { $score }.
breach-clues = { $own } cannot be the secret, because clue { $number } scored { $score }.
breach-right = That shows that { $count ->
        [0] none of these is
        [1] exactly one of these is
        [2] exactly two of these are
        [3] exactly three of these are
       *[other] exactly { $count } of these are
    } in the secret: { $list }.
breach-own-right = But { $own } has { $count ->
        [0] none
        [1] one
        [2] two
        [3] three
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
premise-room = Look at the places that are left for { $symbol }.
fact-not-at-any = { $symbols } { $count ->
        [1] is
       *[other] are
    } not in any of the places { $places }.
premise-right = So the secret has { $count ->
        [0] none
       *[other] exactly { $count }
    } of the { $symbols } in { $guess }.
premise-total = The score of { $guess } adds up to { $count }, so it shares exactly { $count } with the secret.
premise-in-place = So { $count ->
        [0] none of the { $symbols } in { $guess } is
        [one] exactly 1 of the { $symbols } in { $guess } is
       *[other] exactly { $count } of the { $symbols } in { $guess } are
    } in the right place.
premise-misplaced = { $count ->
        [one] So exactly one of the { $symbols } in { $guess } belongs in a different place.
       *[other] So exactly { $count } of the { $symbols } in { $guess } belong in a different place.
    }
premise-none-misplaced = So nothing in { $guess } is in a wrong place. Whatever the secret shares with it stands in the same place in both.
premise-length = The secret has exactly { $count } places to fill.
premise-place = Something has to be in place { $place }.
premise-outside = So the secret has { $count } of the { $symbols } in { $guess }. { $rest ->
        [0] It has no others.
        [one] It needs exactly one more from somewhere else.
       *[other] It needs exactly { $rest } more from somewhere else.
    }
premise-rest = The others are { $list }.
premise-outside-both = Nothing in the secret is in both rows, so we can add the two counts: together they share { $count } with the secret. That leaves { $rest } for what is in neither row.
premise-more-right = { $guess } has { $added } where { $other } has { $dropped }, and the rest is shared. { $count ->
        [0] So that swap gained nothing and lost nothing.
       *[other] So that swap alone gained { $count }.
    }
premise-more-in-place = { $guess } and { $other } differ only in these places: { $places }. { $count ->
        [0] There, both must have the same number in the right place.
       *[other] There, { $guess } must have { $count } more in the right place than { $other }.
    }
fact-in = { $symbols } { $count ->
        [1] is
       *[other] are
    } in the secret.
fact-out = { $symbols } { $count ->
        [1] is
       *[other] are
    } not in the secret.
fact-at = { $symbol } is in place { $place }.
fact-not-at = { $symbols } { $count ->
        [1] is
       *[other] are
    } not in place { $places }.
fact-at-least = The secret has { $symbol } at least { $count } times.
fact-at-most = The secret has { $symbol } at most { $count ->
        [1] once
       *[other] { $count } times
    }.

## The leaderboard

leaderboard-all = 🏆 Leaderboard
leaderboard-together = 🏆 Leaderboard: together
leaderboard-race = 🏆 Leaderboard: races
leaderboard-duel = 🏆 Leaderboard: duels
leaderboard-daily = 🏆 Leaderboard: daily streaks
leaderboard-points = 🏆 Leaderboard: points
leaderboard-rating = rating { $rating } · { $duels } { $duels ->
        [one] duel
       *[other] duels
    }
leaderboard-streak = { $count } { $count ->
        [one] day
       *[other] days
    }
leaderboard-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }
leaderboard-average = avg { $average }
leaderboard-empty = Nobody is on this list yet. Be the first! `/cowbull help` shows how.
leaderboard-by-attempts = The lowest average of guesses comes first. You need { $wins } wins to be listed.
leaderboard-by-rating = The highest rating comes first.
leaderboard-by-streak = The longest streak comes first.
leaderboard-by-wins = The most wins come first. A tie goes to the lower average of guesses.
leaderboard-page = Page { $page } of { $pages }
leaderboard-counts-all = Wins in shared games and races count, if they had the usual rules and no hint.
leaderboard-counts-together = Wins on a shared board count, if the game had the usual rules and no hint.
leaderboard-counts-race = Wins in races of two or more players count, if they had the usual rules.
leaderboard-counts-duel = Duels between two people count, once a day for the same pair.
leaderboard-counts-daily = A streak counts the days in a row on which you solved the daily.
leaderboard-counts-points = Points come from the daily, from tournaments, and from games with other people.
leaderboard-instead-daily = Nobody has won a shared game or a race yet, so here are the daily streaks.
leaderboard-instead-points = Nobody has won a shared game or a race yet, so here are the points.
leaderboard-instead-duel = Nobody has won a shared game or a race yet, so here are the duel ratings.

## Settings

settings-title = ⚙️ Settings
settings-rules = **Rules:** { $value }
settings-wording = **Wording:** { $value }
settings-pace = **Pace:** { $seconds } s between guesses when several people share a board
settings-language = **Language:** { $value }
settings-timezone = **Time zone:** { $value }
settings-tidy-on = **Tidy:** on, so each game keeps one message
settings-tidy-off = **Tidy:** off, so every board stays
settings-channels = **Channels:** { $value }
settings-every-channel = all
settings-no-channel = none, because every allowed channel was deleted. Use `allow-channel` or `all-channels`.
settings-turns-on = **Turns:** on, so a player waits 30 s before a second guess in a row
settings-turns-off = **Turns:** off
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-daily-secret = **Daily secret:** { $value }
settings-max-minutes = **Longest game:** { $minutes } min, unless a moderator starts it
settings-organisers = **Organisers:** { $role }
settings-blocked = **Blocked ({ $count }):** { $names }
settings-morning = **Morning post:** in { $channel } at { $time }, server time
settings-morning-off = **Morning post:** off. `/cowbull-admin daily` starts it.
settings-ping = **It pings:** { $role }
settings-crown = **Role for yesterday's best:** { $role }
settings-closed-inboxes = **People whose reminders stopped, because I cannot message them:** { $count }
settings-events = **Events** (change them with `/cowbull events`):
settings-no-events = **Events:** none
morning-next = The next comes { $when }, on { $time }.
morning-off = The morning post is off.
welcome-players = I think of a secret, and you find it by guessing. **Learn** shows you how in a minute.
welcome-managers = Managers can press **Set up** for a post each morning, a weekly tournament and a monthly season.
setup-title = 🛠️ Set up
setup-hint-channel = Where I post
setup-hint-zone = A city, a country or an offset, such as Madrid or UTC+8. A new daily begins at midnight there.
setup-hint-turn-on = You choose the times next. Nothing changes until you confirm.
setup-hint-prize = What the winner of each season gets from you, if anything
setup-tick-morning = Morning post
setup-tick-tournament = Weekly tournament
setup-tick-season = Monthly season
setup-tick-roles = Roles
setup-preview = **Press Confirm, and I will do this** in { $channel }. Times are in { $zone }.
setup-done = ✅ **Your server is set up.** I post in { $channel }, and times are in { $zone }.
setup-morning = 📅 **Every day at { $time }:** a post with the new daily and yesterday's results.
setup-tournament = 🏟️ **Every { $day } at { $time }:** the tournament **{ $name }**. The next starts { $when }.
setup-season = 🏆 **Every month:** the contest **{ $name }**. Only the points of dailies count, so extra accounts add nothing. This one ends { $when }.
setup-last-season = 🏆 This month's season goes on, and ends { $when }. No season follows it.
setup-crown = 👑 The role **{ $role }** goes to each day's best players.
setup-champion-of-season = 🥇 The role **{ $role }** goes to each season's winner.
setup-champion-of-tournament = 🥇 The role **{ $role }** goes to each tournament's winner.
setup-no-roles = ⚠️ I need Manage Roles to make the roles, so I leave them out. [Add that permission]({ $link }), and then set up with **Roles** ticked.
setup-off = ⏹️ Turned off: **{ $piece }**
setup-by-command = **{ $piece }** was set up by command, so I leave it as it is.
setup-tournament-name = Weekly Cup
setup-season-name = Season
setup-crown-name = Crown
setup-champion-name = Champion
trouble-morning = ⚠️ The morning post has stopped, as I could not post in { $channel }. Let me post there, and run `/cowbull-admin daily` again.
trouble-post = ⚠️ I could not post in { $channel }. Results are safe in `/contest winners`.
trouble-role = ⚠️ I could not give or take the role { $role }, so I have stopped trying. Give me Manage Roles, put my role above that one, and press **Try again**.
blocked = { $name } cannot play in this server until you use `/cowbull-admin unblock`. They are also out of any event that is running.
blocked-until = { $name } cannot play in this server. That ends { $when }. They are also out of any event that is running.
unblocked = { $name } may play here.
reset-everyone = Clear **everyone's** ranked wins, points and duel ratings in this server?
reset-player = Clear the ranked wins, points and duel rating of **{ $name }** in this server?
reset-contests = ⚠️ Those results will also stop counting in these running contests: { $names }
reset-terms = Stats, daily streaks and finished contests stay. You cannot undo this.
reset-done = ✅ Those wins, points and ratings are cleared.

## Help

help-title = 🐮 How to play
help-rules = Find my secret by guessing. The secret is { $shape }. Each guess gets a score with two counts:
help-example = **Say the secret is** { $secret }:
help-example-why = The 8 is in the right place, and the 5 belongs in a different place. But a score tells you only **how many** are right, and never which ones.
help-start = Try `/cowbull menu`. Or start at once with `/cowbull start`, and then use `/guess`.
help-embeds = Do my messages look empty? Turn on embeds and link previews in Discord's chat settings.
help-topic-rules = How to play
help-topic-modes = Ways to play
help-topic-commands = In a game
help-topic-coach = Get better
help-topic-anywhere = Play in any chat
help-topic-privacy = Your data
help-topic-managers = For managers
help-managers = **For managers.** Press **Set up** to get a morning post, a weekly tournament and a monthly season from one form. Use `/cowbull events` to edit an event or check a player, and `/cowbull-admin settings` for the language, the channels and the rules.
help-anywhere = **Play in any chat**
    Open my profile and press **Add App** to add me to your account, if the person who runs me allows that. Then you can start games in direct messages, group chats and any server.
    Your friends do not need to add me, because they can play with the buttons. Each chat has its own daily, stats and leaderboard.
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
    Press **Notes** to cross things out, as you would on paper. Only you see your notes.
    `/cowbull board` shows the board. `/cowbull stop` ends the game, or lets you give up.
    `/leaderboard` shows who has won most, and `/stats` shows your own results. `/cowbull events` shows contests and tournaments.
help-coach = **Get better**
    💡 `/cowbull hint` gives you a good guess, a fact or the possible secrets. That game then does not count for the leaderboard.
    🔍 `/cowbull review` shows how good each guess in the last game was.
    🧠 `/puzzle` gives you clues that fit only one secret, and can explain how to find it.
    🤖 `/cowbull duel level:perfect` lets you play against me.
help-privacy = I store your name and your games. `/cowbull export` sends you a copy, and `/cowbull forget` erases them.
help-topic-games = More games
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = You can also change the rules with `hard`, `secret:evasive`, `digits`, `colours`, `repeats` and `attempts`. Those games do not count for the leaderboard.

## Refusals: each names the cause, and what to do next.

code-too-long = That is more than { $limit } characters. Type only what you think the secret is.
code-not-digits = The secret has only the digits 0 to 9. Leave out letters and other signs.
code-length = The secret has { $expected } digits.
code-too-few = That is too short.
code-too-many = That is too long.
code-leading-zero = The secret cannot start with 0. Start with another digit.
code-repeated = You typed the digit { $digit } more than once. In this game, all digits must be different.
code-zero = The secret has only the digits 1 to 9.
code-not-letters = The secret is a word, so type only letters.
code-foreign-letter = The letter { $sign } that you typed comes from another alphabet. Check your keyboard's language. The secret is { $shape }.
code-word-length = The secret has { $expected } letters.
code-not-a-word = That word is not in my list.
code-rare-word = Choose an everyday word. It cannot be a plural or a past tense.
code-unknown-colour = The colours in this game are { $colours }. Type their letters, names or emoji.
code-peg-count = The secret has { $expected } colours.
code-repeated-sign = You typed { $sign } more than once. In this game, nothing can repeat.
clash-length = With `{ $rules }`, `digits` must be from { $least } to { $most }.
clash-one-length = With `{ $rules }`, every word has { $length } letters. Leave `digits` out.
clash-colours = `colours` goes only with `rules:colours`. Add that, or leave `colours` out.
clash-words-repeat = The words here have no letter twice. Leave `repeats` out.
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = `secret:evasive` and `luck:even` work with up to { $most } possible secrets, but these rules have { $count }. Choose fewer `digits`.
clash-even-one-attempt = With `luck:even` I make your first guess, so `attempts` must be at least 2.
clash-even-needs-race = `luck:even` is for races. Add `mode:race`, or leave `luck` out.
clash-even-evasive = `secret` and `luck` cannot be used together like that. Leave one of them out.
clash-challenge = In a challenge, everyone has the same secret. Leave out `secret` and `luck`.
refused-marks = Your notes were not changed. Try again.
refused-team-full = That team is full, with { $capacity } players.
refused-team-empty = Each team needs at least one player. Press **Start** when someone has joined each.
refused-teams-not-ready = The game has not begun yet. Join a team, and then press **Start**.
refused-teams-are-set = The game has begun, so nobody can change teams. If you have no team yet, press **Join** on the board.
refused-not-in-team = Join a team first. Then you can press **Start**.
refused-left-team = You have given up this game. You can play in the next one.
refused-challenge-closed = That challenge is closed. Press **Play again** to make a new one.
refused-challenge-full = This challenge is full, with { $capacity } players. You can make your own from the menu.
refused-challenge-done = You have played this challenge already. Everyone gets one board.
refused-not-your-challenge = You cannot close a challenge that someone else has made.
refused-nothing-to-give-up = You have no open board in this challenge, so there is nothing to give up.
refused-too-many-challenges = You have { $limit } open challenges, and that is the limit. To close one, press **Rules** on it, and then **Close the challenge**.
refused-too-early-to-compare = The others' guesses would give the secret away. Finish your own board first.
refused-compare-daily = You can still play that daily, and the others' guesses could help you. Finish yours first.
refused-cannot-remind = I cannot send reminders for this chat. They work in a server that I am a member of, and in your direct messages with me.
refused-day-unreadable = I cannot read that day. Try `yesterday`, or a date such as `2027-03-01`.
refused-day-ambiguous = The day and the month could be either way round. Type the date like this: `2027-03-01`.
refused-day-future = That day has not come yet. You can play today's daily, or one from the last { $days } days.
refused-day-too-old = That day is too long ago. You can play a daily from the last { $days } days.
refused-hard = In hard mode, each guess must be a secret that is still possible.
refused-no-keypad = There is no keypad for words. Press **Guess** and type one.
refused-guess = That did not use up a guess. Try again.
refused-secret = Press **Choose secret** to try again.
refused-already-guessed = { $guess } is already on the board. That did not use up a guess, so try another.
refused-too-soon = Give everyone a moment to read the last score. Guess again in { $seconds } s.
refused-over = That game is over.
refused-own-challenge = You offered this duel yourself. Wait for someone else to accept it.
refused-open-with-opponent = An `open` duel is for whoever accepts it first. Leave out `opponent` and `level`, or leave out `open`.
refused-replies-hidden = In this server, only you can see my messages, because you do not have the Use External Apps permission. So you cannot start a shared game here, but you can play solo.
refused-hint-for-host = You chose this secret, so hints are for the others.
refused-host-cannot-guess = You chose this secret, so only the others can guess. Enjoy the show!
refused-may-not-stop = You cannot stop that game now, because other people are playing it. Try again { $when } if nobody has guessed by then.
refused-own-clock = You cannot stop that game, because it has its own clock. If nobody plays on, it ends { $when }.
refused-race-full = This race is full, with { $capacity } players. Join the next one, or start one in another channel.
refused-race-done = You have finished this race. I will post the result when it ends.
refused-duel-with-self = You cannot duel yourself. Pick someone else as `opponent`.
refused-not-in-duel = That duel is between two other players. Start your own with `/cowbull duel`.
refused-not-challenged = Only the player who was invited to the duel can answer. Whoever invited them can take it back with `/cowbull stop`.
refused-already-accepted = You have accepted already. `/cowbull board` shows the duel.
refused-duel-not-ready = The duel has not begun yet. It must be accepted, and both players must choose their secrets. `/cowbull board` shows what is missing.
refused-secret-already-chosen = You have chosen your secret already, and it cannot be changed. See `/cowbull board`.
refused-not-your-turn = It is not your turn yet. Wait for the other side to guess.
refused-no-game = No game is running here.
refused-solo-is-open = You have not finished your last solo game here.
refused-channel-busy = A game is already running here. Join it, or play solo.
refused-channel-not-allowed = Games are not allowed in this channel. Try { $channels }.
refused-no-channel = The channel for games was deleted. Ask a manager to choose another with `/cowbull-admin settings`.
refused-unknown-game = The game of that button is no longer here.
refused-rounds-need-race = Only a race has `rounds`. Add `mode:race`, or leave `rounds` out.
refused-opponent-is-bot = That bot cannot play. Pick a person as `opponent`, or leave it out to duel me.
refused-opponent-erased = Your opponent from that duel is gone. Invite someone else with `/cowbull duel`.
refused-level-needs-bot = `level` is only for a duel against me. Leave out either `level` or `opponent`.
refused-nothing-to-review = There is nothing to review yet. I can review a game when it is over, if it has guesses that you may see.
refused-review-later = Your review must wait until this race or round is over. Everyone in it gets the same luck, so a review could help those who are still playing.
refused-mirror-own = First finish the daily, race, round or duel that you are in. It allows no hints, and this game could be used to copy its scores, so I cannot help here until then.
refused-mirror-chooser = I cannot help with this game yet. Someone who chose a secret for it is in the middle of a game that allows no hints, and this one could copy its scores. Ask again when they have finished.
refused-no-puzzle = You have no puzzle to answer.
refused-one-at-a-time = I'm still working on your last request. Try again when it is done.
refused-hint-needs-shared-board = There are no hints in this kind of game. When it is over, `/cowbull review` shows how you did.
refused-hint-in-company = You cannot have a hint while others are playing, because it would take the game off the leaderboard for everyone. When it is over, use `/cowbull review`.
refused-daily-done = You have played today's daily. The next one comes { $when }.
refused-already-shared = You have shared this one already.
refused-cannot-post = I cannot post in that channel by myself. Give me View Channel, Send Messages and Embed Links there, or use another channel.
refused-forum = That is a forum, and I cannot post in a forum itself. Pick a text channel, or one of the forum's posts.
refused-private-thread = That is a private thread, so I can post there only as a member. Mention me in the thread to add me, and then use this command there.
refused-locked-thread = That thread is locked, so I cannot post there. Unlock it, or use another channel.
silent-role = ⚠️ My pings of { $role } will notify nobody yet. In the server's settings for that role, allow anyone to mention it.
refused-unknown-zone = I don't know that time zone, or it could mean more than one. Pick one from the list as you type, such as `Europe/Madrid` or `UTC+8`.
refused-setup-zone = I don't know that time zone, or it could mean more than one. Type a large city near you or an offset, such as { $names }.
refused-prize-without-season = The prize is for the season's winner. Tick **Monthly season**, or leave the prize empty.
refused-prize-by-command = Your monthly season was set up by command. Leave the prize empty here, and change it with `/cowbull events`.
refused-setup-over = That preview has been confirmed already, or is out of date, so I changed nothing more. Press **Set up** to see how things stand.
refused-unknown-player = That person has not finished a game here. Pick someone who has played, or leave `player` out.
refused-not-a-player = I have never seen that person play here. Pick someone from `/contest winners`.
refused-too-many-contests = { $limit } contests are already running, and that is the limit. End one with `/contest stop` first.
refused-which-contest = Pick a running contest with `name`: { $names }.
refused-season-with-hours = A season lasts to the end of its week or month. Leave out `hours`, or leave out `every`.
refused-no-daily-in-time = Today's daily has already begun, so only tomorrow's can count. Give the contest more `hours`.
refused-not-disqualified = That person is not disqualified from this event.
refused-disqualified = You are disqualified from **{ $contest }**, and this game counts for it. You can still play solo.
refused-contest-name-taken = Another event has that name. Choose a different one.
refused-no-contest-running = No contest is running. A manager can begin one with `/contest start`.
refused-no-contests = This server has had no contest yet. A manager can begin one with `/contest start`.
refused-unknown-contest = No contest has that name. The latest are: { $names }.
refused-time-unreadable = I cannot read that time.
refused-time-unknown-word = I do not understand "{ $word }" in that time.
refused-time-no-clock = That gives a day, but no time of day.
refused-time-wrong-weekday = That date does not fall on that day of the week.
refused-time-other-repeat = That time says how often to repeat, and the event does not repeat like that. Leave those words out.
refused-time-ambiguous-date-or-clock = That could be a date or a time of day. A date also needs a time, as in `2027-03-15 20:00`.
refused-time-ambiguous-length = That could be a length of time or a time of day.
refused-time-ambiguous-week = That could be this week or next week.
refused-time-readings = Type the time that you mean like this ({ $zone }):
refused-time-ambiguous-date = The day and the month could be either way round.
refused-time-ambiguous-hour = That hour could be in the morning or in the evening.
refused-time-ambiguous-word = A word in that time could mean two things.
refused-time-past = That time has passed.
refused-time-too-far = That is more than { $days } days away.
refused-time-examples = Try `in 10m`, `20:00`, `fri 8pm` or `2027-01-08 20:00`. This server's time zone is { $zone }.
refused-too-many-tournaments = { $limit } tournaments are already planned, and that is the limit. Cancel one with `/tournament cancel` first.
refused-tournament-name-taken = A scheduled tournament or a running contest has that name. Choose another.
refused-which-tournament = Pick a tournament with `name`: { $names }.
refused-tournament-full = This tournament is full, with { $limit } players.
refused-too-few-entrants = A tournament needs at least two players. Wait until they have pressed **Join**.
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = Nothing was changed, because of **{ $part }**. Press **Edit** to go back to what you typed.
refused-tournament-begun = This tournament has begun, so its time and channel cannot change.
refused-event-over = That event is over.
refused-event-changed = That event has changed since this button was shown, so I did nothing. Look at it again.
refused-edited-meanwhile = Someone else changed that while your form was open. It is now: { $value }
refused-seasons-end = A season ends with its week or month, so its end cannot move.
refused-not-your-channel = You cannot post in that channel yourself. Pick one where you can.
refused-contact-is-bot = The contact must be a person.
refused-not-in-event = That person has no part in this event.
refused-taken-out = An organiser has taken you out of this tournament.
refused-role-required = You need the role { $role } to join this tournament. Ask a manager how to get it.
refused-no-second-go = You were in this one before your data was erased, so you cannot enter it again. You can play in the next one.
refused-still-blocked = That person is blocked. Use `/cowbull-admin unblock` first.
refused-too-late-to-correct = A result can be corrected only for { $days } days after the end.
refused-play-has-moved-on = Their match is gone, because play has moved on without them. They cannot be reinstated now.
refused-not-in-round = You have no board in this round. Press **My standing** to see why.
refused-text-length = `{ $option }` must have from 1 to { $most } characters, and at least one must be visible.
refused-file-too-big = That file is too big for Discord. Ask whoever runs this bot for a copy.
refused-servers-only = That works only in a server. Here you can play with `/cowbull start`.
refused-managers-only = That needs the Manage Server permission. Ask someone who has it.
refused-organisers-only = That needs the role { $role } or the Manage Server permission.
refused-blocked = A manager has blocked you from this server's games.
refused-blocked-until = A manager has blocked you from this server's games. That ends { $when }.
refused-too-long = Games here last { $most } min at most. Lower `minutes`, or leave it out.
refused-everyone = Pick a role of its own for that, such as `@Players`. It cannot be everyone.
refused-others-turn = Let someone else guess first. If nobody does, you can go again { $when }.
refused-roles-unknown = I could not look up this server's roles. I must be a member here to give one. Try again, or leave the role out.
refused-role-unknown = I cannot find the role { $role }. Pick another.
refused-role-managed = { $role } belongs to an app or to Discord, so nobody can give it. Make a plain role, such as `@Champion`.
refused-role-powerful = { $role } has moderator permissions, so it cannot be a prize. Make a role with no permissions, such as `@Champion`.
refused-role-above-caller = { $role } is not below your own highest role. Pick a lower one.
refused-role-above-bot = { $role } is not below my own role. Under Server Settings > Roles, drag mine above it, and try again.
refused-role-no-permission = I need Manage Roles to give { $role }. [Add that permission]({ $link }), and try again.
refused-too-many-channels = The list holds { $limit } channels at most. Take one off with `remove-channel` first.
refused-channel-not-listed = That channel is not on the list. `/cowbull-admin settings` shows which are.
refused-category = That is a category. Pick one of its channels.
refused-out-of-range = `{ $option }` must be from { $least } to { $most }.
refused-missing-option = That command needs `{ $option }`. Add it and try again.
refused-bad-option = `{ $option }` cannot have that value. Correct it and try again.
refused-bad-choice = `{ $option }` must be one of { $choices }.
refused-unknown-command = I don't know that command, option or button. `/cowbull help` shows what I can do.
refused-old-button = That button is too old to work. Press **Menu** to go on.
refused-crowded = Many people here are asking me for lists and reviews right now. Please try again in a moment.
refused-busy = I'm too busy right now, and nothing was changed. Please try again in a moment.
refused-fault = Sorry, something went wrong on my side, and nothing was changed. Please try again in a moment.
reply-refused = Discord blocked my answer, perhaps because of this server's AutoMod. What you did still counts.

## The terminal

terminal-welcome =
    Type a guess such as `4851` to start a game. `menu` shows every way to play, and `help` the rules.
    To press a button, type its label. `bob: 4851` plays as someone else. `quit` leaves.
terminal-private = only for { $name }
terminal-saved = Saved as { $file }.
terminal-did-you-mean = That is not a guess or a command. Did you mean { $name }?
terminal-in-seconds = in { $count } s
terminal-in-minutes = in { $count } min
terminal-in-hours = in { $count } h

## The words of typed times. These are read and not shown, and every language also gets the English ones.
## Each line is a meaning and its spellings. Commas part spellings, and semicolons part the members of a series.

typed-time =
    filler: on, this, the, t, in the
    joiner: of, and
    at: at
    count: one, a, an; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve
    half: a half
    in: in, from now
    seconds: s, sec, secs, second, seconds
    minutes: m, min, mins, minute, minutes
    half-hour: half an hour, half hour
    hours: h, hr, hrs, hour, hours
    days: d, day, days
    weeks: w, wk, wks, week, weeks
    ago: ago
    day-before: day before yesterday
    yesterday: yesterday
    today: today
    tonight: tonight, this evening
    tomorrow: tomorrow, tmrw
    day-after: day after tomorrow
    weekday: Monday, mon; Tuesday, tue, tues; Wednesday, wed, weds; Thursday, thu, thur, thurs; Friday, fri; Saturday, sat; Sunday, sun
    weekdays: mondays; tuesdays; wednesdays; thursdays; fridays; saturdays; sundays
    month: january, jan; february, feb; march, mar; april, apr; may; june, jun; july, jul; august, aug; september, sep, sept; october, oct; november, nov; december, dec
    next: next
    next-week: next week
    every: every
    weekly: weekly, every week
    every-day: every day, daily
    morning: am, a.m, morning
    afternoon: pm, p.m, afternoon
    evening: evening, evenings
    night: night
    noon: noon, midday
    midnight: midnight
    fraction: quarter past, a quarter past; half past; quarter to, a quarter to
    hour-mark: h, o'clock
    day-mark: st, nd, rd, th
