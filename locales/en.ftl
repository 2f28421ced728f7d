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
legend-right = { $symbols ->
        [letters] right letter
        [colours] right colour
       *[digits] right digit
    }

## What a code looks like. These stand alone, as in a form's hint.

shape-distinct = { $digits } different digits, the first not 0
shape-distinct-zero = { $digits } different digits, 0 may lead
shape-repeats = { $digits } digits that may repeat, the first not 0
shape-repeats-zero = { $digits } digits that may repeat, 0 may lead
shape-distinct-from-one = { $digits } different digits from 1 to 9
shape-repeats-from-one = { $digits } digits from 1 to 9 that may repeat
shape-distinct-colours = { $digits } different colours of { $colours }
shape-repeats-colours = { $digits } pegs of { $colours }, which may repeat
shape-word = an English word of { $digits } different letters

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
and-more = …and { $count } more, left out to fit.
earlier-guesses = …{ $count } earlier { $count ->
        [one] guess
       *[other] guesses
    } left out to fit.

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
button-keypad = Keypad
button-enter = Enter
button-rules = Rules
button-hint = Hint
button-hint-guess = Suggest a guess
button-hint-nudge = Give me a fact
button-hint-codes = List the codes
button-stop = Stop or resign
button-own-board = My own board
button-channels-game = The channel's game
button-learn = Learn
button-menu = Menu
button-help = Help
button-board = Show the game
button-daily = Daily puzzle
button-puzzle = Logic puzzle
button-explain = Explain
button-play = Play
button-retry = Try again
button-results = Results
button-remind = Remind me
button-stop-reminders = Stop reminders
button-leave = Leave
button-standing = My standing
button-events = All events
button-edit = Edit
button-skip = Skip next
button-event-cancel = Cancel
button-event-show = Show the event
button-event-evidence = Pick a player to see their games
button-disqualify = Disqualify
button-reinstate = Reinstate
button-activity = Activity
button-log = Log
button-leaderboard = Leaderboard
button-stats = My stats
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
form-edit = Edit the event
form-name = Name
form-prize = Prize
form-when = When
form-channel = Channel
form-contact = Contact
edit-hint-start = When it starts, such as fri 8pm ({ $zone })
edit-hint-end = When it ends, such as sun 8pm ({ $zone })
edit-hint-channel = Where I post about it. This does not change which games count.
edit-hint-contact = The person whom the winners should ask for their prize

## Every board. $when is a relative time, such as "in 5 minutes".

title-together = 🐮 Cows and Bulls
title-hosted = 🎩 Hosted game
title-race = 🏁 Race
title-duel = ⚔️ Duel
title-daily = 📅 Daily puzzle
title-solo = 🧩 Solo game
title-lesson = 🎓 Your first game
board-code = The secret: { $shape }.
board-attempts = Attempts: { $used } used, **{ $left } left**
board-attempts-open = Attempts: { $used } used, no limit
board-shortened = This long board is shortened to its scores.
board-secret = The secret was { $secret }.
board-secret-evasive = No secret was fixed: each answer left as many codes as it could. { $secret } fits them all.
board-dealt = dealt
board-hard = 🧱 Hard: each guess must fit all scores so far.
board-evasive = 🦊 Evasive: the secret dodges for as long as the scores let it.
board-even = ⚖️ Even luck: your board opens with a scored guess, and everyone is as lucky on each turn.
board-idle = Ends { $when } if nobody guesses.
board-idle-own = If you make no guess, your board closes { $when }.
board-which = You have a private board, and this channel has a game too. Which is that guess for? No attempt was used, and nobody else has seen it.
board-cannot-post = I may not post here by myself, so see `/cowbull board` for news between guesses.
unranked-direct-message = Not ranked: played in a direct message.
unranked-hosted = Not ranked: a person set the secret.
unranked-solo = Not ranked: played solo.
unranked-against-bot = Not ranked: played against the bot.
unranked-variant = Not ranked: the rules were changed.
unranked-hinted = Not ranked: a hint was taken.
unranked-unopposed = Not ranked with fewer than two entrants.
ended-out-of-attempts = 💥 **Out of attempts.**
ended-idle = ⌛ **Time is up**: nobody guessed for too long.
ended-idle-own = ⌛ **Time is up**: this board waited too long for a guess.
ended-stopped = 🛑 **The game was stopped.**
ended-stopped-by = { $name } stopped it.
ended-downtime = 🔌 **Time ran out while I was offline.** Nobody loses.

## Together and hosted games

together-start = { $name } started a game. Anyone can join in: press **Guess**.
hosted-start = { $name } has set a secret. Everyone else: press **Guess**.
hosted-by = Secret set by { $name }.
shared-credit = 🔎 { $name } narrowed it down most ({ $percent }%).
shared-won = 🎉 **{ $name } wins** in { $count } { $count ->
        [one] attempt
       *[other] attempts
    }!

## Solo games, and the guided first game. $digits is a list such as "1, 2, 3".

solo-start = Only you can see this board. Press **Guess**.
lesson-start =
    I am thinking of a number, and you find it by guessing. I score each guess, and explain what the score tells you.
    Press **Keypad** and enter any guess, such as `123`.
lesson-none = 💬 None of { $digits } is in the secret, so leave them out from now on.
lesson-placed = 💬 Of { $digits }, { $exact ->
        [one] one is in the secret, and in the right place. The other two are not in it.
       *[other] two are in the secret, and in the right places. The other is not in it.
    } The score does not say which is which.
lesson-misplaced = 💬 Of { $digits }, { $misplaced ->
        [one] one is in the secret, but in another place. The other two are not in it.
       *[other] two are in the secret, but in other places. The other is not in it.
    } The score does not say which is which.
lesson-both = 💬 Of { $digits }, one is in the right place, one belongs in another place, and one is not in the secret. The score does not say which is which.
lesson-all = 💬 You have all three digits! Only the order is wrong: { $exact ->
        [0] none is in its place yet.
       *[other] one is in its place, and the other two must swap.
    }
lesson-left = Numbers that still fit every score: **{ $count }**. Stuck? Press **Hint**.
lesson-done = That is the whole game! The usual one has four digits. Press **Menu** to pick a way to play.

## The Rules button: one line on who plays and who wins, for each way to play

rules-title = 📖 Rules of this game
rules-together = Everyone guesses on one board and shares its attempts. Whoever enters the secret wins.
rules-hosted = { $name } set the secret, and everyone else guesses on one board. Whoever enters it wins.
rules-race = Everyone has a private board with a secret of their own. The fewest guesses win, and then the least time.
rules-duel = Each player sets the other's secret, and they guess in turns. The first to solve wins, but both get as many turns.
rules-daily = Everyone here has the same secret today, each on a private board. Solve it on days in a row for a streak.
rules-solo = A private board, just for you. Hints are free, since nothing is ranked.
rules-counts = A score only counts. It never says which part of your guess earned which peg.

## The menu

menu-title = 🐮 What shall we play?
menu-body =
    New here? **Learn** teaches the game in a minute.
    Or choose the rules below, and tap a way to play.

## Races

race-start = Everyone gets a private board and a secret of their own. The fewest guesses win. Press **Guess** to enter.
race-start-even = Everyone gets a private board. The fewest guesses win, and then the least time. Press **Join** to get yours.
race-own-join = Press **Join** to be dealt round { $round }.
race-rounds = { $rounds } rounds, with guesses added up.
race-limit = Attempts on each board: { $count }.
race-nobody-yet = Nobody has entered yet.
race-ends = The race ends { $when }.
race-round = round { $round } of { $rounds }
race-solved-some = { $solved } of { $rounds } solved
race-playing = playing
race-solved = solved
race-resigned = resigned
race-unsolved = not solved
race-penalty = A board that was not solved counts as { $count } guesses.
race-won = 🎉 **{ $name } wins the race!**
race-no-winner = **The race is over**, and nobody finished.
race-own-round = **Your board, round { $round } of { $rounds }**
race-own-board = **Your board**
board-solved = 🎉 **Solved** in { $count } { $count ->
        [one] guess
       *[other] guesses
    }!
race-own-next = Your next guess starts round { $round }, with a new secret.
race-own-done = You are done. The result is posted when the race ends.
race-own-resigned = 🏳️ You have resigned from this race.

## Duels

duel-challenge = **{ $challenger }** challenges **{ $opponent }**! Each sets a secret for the other, and the first to find theirs wins.
duel-challenge-open = **{ $challenger }** is looking for a duel! The first to press **Accept** plays. Each sets a secret for the other, and the first to find theirs wins.
duel-lapsed-open = ⌛ Nobody took up the challenge from { $challenger }.
duel-terms = Time for each turn: { $minutes } min.
duel-lapses = The challenge lapses { $when }.
duel-accepted = The duel between **{ $challenger }** and **{ $opponent }** is on! Both of you: press **Choose secret** to set the code that your rival must find.
duel-secret-in = ✅ { $name } has chosen.
duel-secret-taken = ✅ Your secret is set. The duel begins once your rival has chosen too.
duel-no-guesses = No guesses yet.
duel-turn = 👉 **{ $name }** to guess. The turn ends { $when }.
duel-last-chance = { $name } has solved it! Solving it now makes a draw.
duel-won = 🎉 **{ $name } wins the duel!**
duel-solved-in = Solved in { $count } { $count ->
        [one] attempt
       *[other] attempts
    }.
duel-drawn-solved = 🤝 **A draw**: both solved it in the same turn.
duel-drawn-unsolved = 🤝 **A draw**: both ran out of attempts.
duel-forfeit = ⌛ { $name } ran out of time.
duel-resigned = 🏳️ { $name } resigned.
duel-declined = { $opponent } declined the challenge from { $challenger }.
duel-lapsed = ⌛ The duel between { $challenger } and { $opponent } was not set up in time.
duel-void = 🛑 **The duel was called off.** Nobody loses.
duel-rating = { $name }: rating **{ $rating }** ({ $change })
duel-unrated = Ratings stay as they are: they move once a day for each pair, and only if both have guessed.

## The daily puzzle. $day is a date such as 2026-03-02.

daily-day = **Puzzle #{ $number }** · { $day }
daily-start = Everyone here has the same secret today, and one private board to find it on. Press **Guess**.
daily-streak = 🔥 Streak: { $count } { $count ->
        [one] day
       *[other] days
    }
daily-points = ⭐ Points: +{ $count }
daily-next = The next puzzle comes { $when }.
daily-next-ready = A new puzzle is waiting: `/daily`.
daily-shared-solved = **{ $name }** solved puzzle #{ $number } in { $count } { $count ->
        [one] attempt
       *[other] attempts
    }!
daily-shared-unsolved = Puzzle #{ $number } got the better of **{ $name }**.
daily-savers = 🛟 Savers: { $count }. Each covers one missed day.
daily-results-title = 📊 Today's results
daily-results-none = Nobody has finished it yet.
daily-or-fewer = { $count } guesses or fewer
daily-unsolved = Not solved
morning-ready = **Puzzle #{ $number } is ready.** One secret for everyone, and a private board each.
morning-yesterday = **Yesterday**
morning-streak = 🔥 This server has solved it { $count } { $count ->
        [one] day
       *[other] days
    } in a row.
morning-tournament = 🏟️ **{ $name }** is today. It starts { $when } in { $channel }. Join it with `/cowbull events`.
morning-last-day = ⏳ This is the last day of **{ $name }**. It ends { $when }.
morning-week = 📈 **Last week** · players: { $players } · games: { $games }
reminder-your-server = your server
reminders-on = I'll message you three hours before your streak would end. A first message is on its way. If none comes, allow direct messages from this server, and press again.
reminders-off = No more reminders from that server.
reminder-confirmed = Reminders are on for the daily puzzle in { $channel }.
reminder = 🔥 Your { $count }-day streak ends { $when }. Play `/daily` in { $channel } to keep it.

## Contests. $contest and $prize are the organiser's own words, and $channel is a link.

contest-title-started = 📣 A contest begins
contest-title-running = 📊 Contest standings
contest-title-ended = 🏆 The winners
contest-terms-server = Ranked wins anywhere in this server count, and the most wins take it. It ends { $when }.
contest-terms-points = Points earned in { $channel } and its threads count. It ends { $when }.
contest-terms-points-server = Points earned anywhere in this server count. It ends { $when }.
contest-every-week = It starts again every Monday.
contest-every-month = It starts again on the first of each month.
contest-next-season = 🔄 The next season has begun, and everyone starts from zero.
contest-role = 🎖️ **Role:** { $role }
contest-terms = Ranked wins in { $channel } and its threads count, and the most wins take it. It ends { $when }.
contest-rules = Only games of `{ $rules }` count.
contest-places = Winning places: { $count }
contest-players = People who must guess in a game for it to count: { $count }
contest-cap = Most games counted for one person in a day: { $count }
contest-prize = 🎁 **Prize for the winner:** { $prize }
contest-prize-each = 🎁 **Prize for each of the top { $count }:** { $prize }
contest-title-corrected = ✏️ A correction
contest-corrected = An organiser has corrected the result. The winners are now:
contest-corrected-nobody = An organiser has corrected the result. It now has no winner.
contest-cannot-post = I may not post here by myself, so see `/contest winners` when it ends.
contest-organiser = Organised by { $name }.
contest-no-wins-yet = No game has counted yet. Be the first: `/cowbull start`.
contest-over = The contest is over. Thank you all for playing! The winners are:
contest-no-winners = The contest is over, and no game counted.
contest-claim = Congratulations! Contact **{ $name }** to claim your prize.
contest-disqualified = { $name } is disqualified from **{ $contest }**.
contest-reinstated = { $name } is back in **{ $contest }**, with all that they had earned.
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
tournament-league = **League.** Rounds: { $rounds }, of up to { $minutes } min. Everyone is equally lucky. The fewest guesses win, then the least time.
tournament-knockout = **Knockout.** Boards in a match: { $rounds }, in up to { $minutes } min. Everyone is equally lucky. Fewer guesses go on, then less time.
tournament-entrants = **Joined: { $count }** of at most { $most }
tournament-joined = You're in! It starts { $when } in { $channel }. Be there to press **Guess**.
tournament-joined-late = You're in! The first round has already begun, so press **Guess** now.
tournament-next-pairs = **Next round**
tournament-past-round = **Round { $round }** (guesses)
tournament-left = You are not in this tournament now.
tournament-begun = The first round has begun.
tournament-you-cancelled = **{ $name }** is cancelled, and will not come back.
tournament-round = **Round { $round } of { $rounds }**
tournament-play = Press **Guess** for your private board.
tournament-next-round = Round { $round } is over. The next starts { $when }.
tournament-byes = Top seeds who skip this round: { $count }
tournament-absent = did not play
tournament-missed-rounds = missed: { $count }
tournament-penalty = A round that was missed or not solved counts as { $count } guesses and its whole time.
tournament-won = 🏆 **{ $name } wins the tournament!**
tournament-no-winner = The tournament is over, with no winner.
tournament-too-few = Called off: it takes two players.
tournament-cancelled = An organiser has cancelled it.
tournament-missed = Called off: I was offline when it was to start.
tournament-bracket = The bracket, by seed number
tournament-entered = ✅ You are in this tournament.
tournament-not-entered = You are not in this tournament.
tournament-own-bye = You go straight on to round 2.
tournament-own-out = You are out. Thank you for playing!
round-rival = ⚔️ Your match is against { $name }.
round-own-board = **Your board { $board } of { $boards }**
round-next-board = Press **Join** to be dealt a board.
round-ends = The round ends { $when }, or when all are done.
round-done = You are done with this round. The standings follow when it ends.
round-over = The round is over. The standings are in the tournament's message.
rules-round = Everyone in this round has a private board, with even luck. The fewest guesses are best, then the least time from taking your board.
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
event-corrected = I have corrected the result, and I am posting the new winners.
event-notice-moved = **{ $name }** has moved. You are still in it.
event-notice-cancelled = An organiser has cancelled **{ $name }**. Nobody wins.
evidence-title = 🔎 A player's games
evidence-heading = **{ $name }** in **{ $event }**
evidence-out = They are out of this event.
evidence-rounds = Boards solved in it: { $solved } · guesses: { $guesses } · time: { $time }
evidence-time = **Wins and points in this server,** from { $from } to { $to }:
evidence-nothing = They have no ranked wins and no points.
evidence-partner = They played most with { $name }. Games together: { $games } of { $all } with other people.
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
stats-none = { $name } has not finished a game here yet. `/cowbull start` begins one.
stats-games = Games: **{ $games }** · won: **{ $wins }** ({ $percent }%)
stats-helped = Shared boards helped to solve: **{ $count }**
stats-attempts = Attempts: average **{ $average }** · best **{ $best }**
stats-streak = Wins in a row: **{ $current }** · best **{ $best }**
stats-daily = Daily streak: **{ $current }** · best **{ $best }**
stats-rating = Duel rating: **{ $rating }**
stats-skill = Skill in recent games: **{ $skill }** of 100
stats-puzzle-rating = Puzzle rating: **{ $rating }**
stats-chart = { $count } { $count ->
        [one] board
       *[other] boards
    } of `{ $rules }`, by attempts taken:
# These four are drawn in the picture, so keep each under 18 characters.
chart-attempts = attempts
chart-player = player
chart-failed = not solved
chart-perfect = perfect play
stats-bars-key = In brackets: the share under perfect play.
stats-alt = Bar chart of boards by attempts taken, beside perfect play. Attempts and boards: { $bars }.

## Privacy

export-ready = Everything that I have stored about you is in the file.
forget-question =
    Erase everything about you, on **all** servers? Your running games are given up, and your wins, ratings and streaks are lost. Shared games will show "Deleted player".
    This cannot be undone.
forget-done = ✅ You are erased. If you play again, you start afresh.

## The coach. "Best" is said only where that is proven, and "good" or "better" elsewhere.

bot-easy = 🤖 cowbull (easy)
bot-normal = 🤖 cowbull (normal)
bot-perfect = 🤖 cowbull (perfect)
hint-title = 💡 Hint
hint-possible = **{ $count }** { $count ->
        [one] code is
       *[other] codes are
    } still possible.
hint-possible-words = **{ $count }** common { $count ->
        [one] word is
       *[other] words are
    } still possible.
hint-some-codes = Here are { $count } of them:
nudge-nothing-yet = Nothing is known yet. Make any guess, and then ask again.
nudge-count = Clue { $clue } has { $count } right in all. So the secret has just { $count } from { $guess }, and { $rest } from elsewhere.
hint-best = The best guess is { $guess }.
hint-good = A strong guess is { $guess }.
hint-unranked = A board with a hint is not ranked.
review-title = 🔍 Review
review-skill = Average skill: **{ $skill }**
review-row = { $before } → { $after } · skill { $skill } · luck { $luck }
verdict-forced = Forced: no other code was left.
verdict-toss-up = Forced: a toss-up between two codes.
verdict-best = ⭐ **Best.**
verdict-good = 👍 **Good.**
verdict-doubtful = 🤔 **Doubtful.**
verdict-blunder = ❌ **Blunder.**
review-best = Best was { $guess }.
review-better = Better was { $guess }.
review-worst = { $guess } would have left at most { $better }, and this could leave { $played }.
review-slower = { $guess } would have saved { $loss } guesses on average.
review-slip = The turning point was guess { $number }, { $guess }: playing { $best } would have saved { $loss } guesses on average.
review-breakthrough = The turning point was guess { $number }, { $guess }, which cut the possible codes from { $before } to { $after }.
review-key =
    → codes possible before and after
    Skill rates the choice: 100 is flawless.
    Luck rates the answer: 50 is average.

## Puzzles

title-puzzle = 🧠 Logic puzzle
puzzle-easy = **Easy**: take one clue at a time.
puzzle-medium = **Medium**: compare the clues.
puzzle-hard = **Hard**: suppose something, and see what it breaks.
puzzle-expert = **Expert**: follow a supposition for several steps.
puzzle-task = Just one code fits all these clues. Which?
puzzle-solved = 🎉 **That's it!**
puzzle-stakes = Your first answer moves your rating of **{ $rating }**. A hint, **Explain** or **Next** before it counts as giving up.
puzzle-rated = Puzzle rating: **{ $rating }** ({ $change })
hint-gives-up = A puzzle with a hint counts as given up.

## Reasoning, for puzzles, nudges and reviews. A step is built from a premise, which starts a sentence,
## and from clauses such as "5 and 7 are out". $clue and $other number the rows of a board. "Right"
## counts both kinds of peg. $given and $found are series of facts.

step-plain = { $premise }, so { $found }.
step-given = { $premise }. We know { $given }. So { $found }.
step-bare = We know { $given }. So { $found }.
step-suppose = Suppose { $fact }.
step-broken = { $premise }, yet { $given }. That cannot be, so { $found }.
step-broken-bare = Then { $given }. That cannot be, so { $found }.
premise-nothing = Clue { $clue } scored nothing
premise-right = Clue { $clue } has { $count } right in all
premise-in-place = Clue { $clue } has { $count ->
        [0] none
       *[other] { $count }
    } in place
premise-misplaced = Clue { $clue } has { $count ->
        [0] none
       *[other] { $count }
    } in a wrong place
premise-length = The secret has just { $count } places
premise-place = Something must be { $place }
premise-outside = Clue { $clue } has { $count } right, which leaves { $rest } to find outside it
premise-outside-both = Clues { $clue } and { $other } have { $count } right between them, which leaves { $rest ->
        [0] none
       *[other] { $rest }
    } to find outside them
premise-more-right = Look at where clues { $clue } and { $other } differ. { $count ->
        [0] They have as many right
       *[other] Clue { $clue } has { $count } more right
    }
premise-more-in-place = Look at where clues { $clue } and { $other } differ. { $count ->
        [0] They have as many in place
       *[other] Clue { $clue } has { $count } more in place
    }
fact-in = { $symbols } { $count ->
        [1] is in
       *[other] are in
    }
fact-out = { $symbols } { $count ->
        [1] is out
       *[other] are out
    }
fact-at = { $symbol } is { $place }
fact-not-at = { $symbols } { $count ->
        [1] is
       *[other] are
    } not { $places }
fact-at-least = { $symbol } is there at least { $count ->
        [2] twice
       *[other] { $count } times
    }
fact-at-most = { $symbol } is there at most { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }
ordinal = { $number ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
       *[6] sixth
    }
series-comma = { $most }, { $last }
series-and = { $most } and { $last }
series-or = { $most } or { $last }
series-clauses = { $most }, and { $last }
breach = { $code } breaks clue { $clue }: against it, { $guess } would score { $would }, not { $scored }.

## The leaderboard

leaderboard-all = 🏆 Leaderboard
leaderboard-together = 🏆 Leaderboard: together
leaderboard-race = 🏆 Leaderboard: races
leaderboard-duel = 🏆 Leaderboard: duels
leaderboard-daily = 🏆 Leaderboard: daily streaks
leaderboard-points = 🏆 Leaderboard: points
leaderboard-by-points = Points come from the daily, from tournaments, and from ranked games with others.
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
leaderboard-by-attempts = Lowest average attempts first. It takes { $wins } wins to be listed.
leaderboard-by-rating = Current ratings, highest first.
leaderboard-by-streak = Current streaks, longest first.
leaderboard-by-wins = Most wins first, then the lowest average attempts.
leaderboard-page = Page { $page } of { $pages }

## Settings

settings-title = ⚙️ Settings
settings-rules = **Rules:** { $value }
settings-wording = **Wording:** { $value }
settings-pace = **Pace:** { $seconds } s between guesses on a crowded board
settings-language = **Language:** { $value }
settings-timezone = **Time zone:** { $value }
settings-tidy-on = **Tidy:** on, so each game keeps one message
settings-tidy-off = **Tidy:** off, so every board stays
settings-channels = **Channels:** { $value }
settings-every-channel = all
settings-turns-on = **Turns:** on, so nobody guesses twice running within 30 s
settings-turns-off = **Turns:** off
settings-max-minutes = **Longest game:** { $minutes } min, unless a moderator starts it
settings-organisers = **Organisers:** { $role }
settings-blocked = **Blocked ({ $count }):** { $names }
settings-morning = **Morning post:** in { $channel } at { $time }, server time
settings-morning-off = **Morning post:** off. `/cowbull-admin daily` starts it.
settings-ping = **It pings:** { $role }
settings-crown = **Crown:** { $role }
settings-closed-inboxes = **Reminders stopped by a closed inbox:** { $count }
settings-events = **Events** (change them with `/cowbull events`):
settings-no-events = **Events:** none
morning-next = The next comes { $when }, on { $time }.
morning-off = The morning post is off.
trouble-morning = ⚠️ The morning post has stopped, as I could not post in { $channel }. Let me post there, and run `/cowbull-admin daily` again.
trouble-post = ⚠️ I could not post in { $channel }. Results are safe in `/contest winners`.
trouble-role = ⚠️ I could not move the role { $role }, so I have stopped. Give me Manage Roles, put my role above it, and press **Try again**.
blocked = { $name } cannot play in this server until you use `/cowbull-admin unblock`. They are also out of any event that is running.
blocked-until = { $name } cannot play in this server. That ends { $when }. They are also out of any event that is running.
unblocked = { $name } may play here.
reset-everyone = Clear **everyone's** ranked wins, points and duel ratings in this server?
reset-player = Clear the ranked wins, points and duel rating of **{ $name }** in this server?
reset-terms = Stats, daily streaks and finished contests stay. This cannot be undone.
reset-done = ✅ The ranked results are cleared.

## Help

help-title = 🐮 How to play
help-rules = Find the secret: { $shape }. Each guess gets two counts:
help-example = **Say the secret is** { $secret }:
help-example-why = The 8 is in its place, and the 5 belongs elsewhere. But you are told only **how many**: the pegs never show which digits they are for.
help-start = Try `/cowbull menu`, or go straight to `/cowbull start` and `/guess`.
help-topic-rules = How to play
help-topic-modes = Ways to play
help-topic-commands = In a game
help-topic-coach = Get better
help-topic-anywhere = Play in any chat
help-topic-privacy = Your data
help-anywhere = **Play in any chat**
    Open my profile and press **Add App** to add me to your account, if whoever runs me has allowed that. Then you can start games in direct messages, group chats and any server.
    Your friends need nothing: they play with the buttons. Each chat has its own daily puzzle, stats and leaderboard.
help-modes = **Ways to play**
    🐮 `/cowbull start`: one board for the channel. Whoever enters the secret wins.
    🏁 `/cowbull start mode:race`: a private board each. The fewest guesses win.
    🧩 `/cowbull start mode:solo`: a private board, just for you.
    🎩 `/cowbull host`: you set the secret, and the others guess.
    ⚔️ `/cowbull duel`: you and a rival set each other's secrets and guess in turns.
    📅 `/daily`: one private puzzle a day. Keep your streak alive.
help-commands = **In a game**
    `/guess`, **Guess** or **Keypad** makes a guess. A mistyped one costs nothing.
    `/cowbull board` shows the board, and `/cowbull stop` ends or resigns.
    `/leaderboard` lists the winners, `/stats` your record, and `/contest winners` a contest. `/tournament list` shows what is coming up.
help-coach = **Get better**
    💡 `/cowbull hint` gives a guess, a fact or the codes left, and unranks the board.
    🔍 `/cowbull review` rates each guess of the last game.
    🧠 `/puzzle` gives clues that leave one code, and explains the way to it.
    🤖 `/cowbull duel level:perfect` pits you against me.
help-privacy = I store your name and your games. `/cowbull export` sends you a copy, and `/cowbull forget` erases them.
help-topic-games = More games
help-games = **More games**, with `rules`
    🔤 `words`: an English word of four different letters.
    🎨 `colours`: four pegs of six colours, typed as letters or emoji.
    ⚾ `baseball`: three digits, scored in strikes and balls.
    ⚖️ `luck:even` takes the luck out of a race.
help-variants = `hard`, `secret:evasive`, `digits`, `colours`, `repeats` and `attempts` change the rules, and such games are not ranked.

## Refusals: each names the cause, and what to do next.

code-too-long = That is more than { $limit } characters. Type just the code.
code-not-digits = A code holds only the digits 0 to 9. Leave out letters and signs.
code-length = A code here has { $expected } digits, and that has { $found }.
code-leading-zero = A code here cannot start with 0. Start with another digit.
code-repeated = The digit { $digit } is there more than once. Here, all digits must differ.
code-zero = A code here holds only the digits 1 to 9.
code-not-letters = A word holds only the letters A to Z.
code-word-length = A word here has { $expected } letters, and that has { $found }.
code-not-a-word = That is not in my list of English words.
code-rare-word = A secret must be a common word, and not a plural or a past tense.
code-unknown-colour = The colours here are { $colours }. Type their letters or their emoji.
code-peg-count = A code here has { $expected } pegs, and that has { $found }.
code-repeated-sign = { $sign } is there more than once. Here, nothing may repeat.
clash-length = Under `{ $rules }`, `digits` must be from { $least } to { $most }.
clash-colours = `colours` goes only with `rules:colours`. Add that, or leave `colours` out.
clash-words-repeat = The words here have no letter twice. Leave `repeats` out.
clash-too-few-colours = With no repeats, there must be as many `colours` as pegs.
clash-too-many-codes = `secret:evasive` and `luck:even` work with up to { $most } codes, and these rules have { $count }. Choose fewer `digits`.
clash-even-one-attempt = `luck:even` deals your first guess, so it takes at least 2 `attempts`.
clash-even-needs-race = `luck:even` is for races. Add `mode:race`, or leave `luck` out.
clash-even-evasive = An evasive secret has no luck to even out. Leave out `secret` or `luck`.
refused-hard = In hard mode, each guess must fit all scores so far.
refused-no-keypad = Words have no keypad. Press **Guess** and type one.
refused-guess = No attempt was used: try again.
refused-secret = Press **Choose secret** to try again.
refused-already-guessed = { $guess } is already on the board. No attempt was used: try another.
refused-too-soon = Give everyone a moment to read the last score. Guess again in { $seconds } s.
refused-over = That game is over.
refused-own-challenge = That is your own challenge. Wait for someone else to accept it.
refused-open-with-opponent = An `open` duel is for whoever accepts first. Leave out `opponent` and `level`, or else `open`.
refused-replies-hidden = This server hides my messages from everyone but you, since you lack its Use External Apps permission. So others could not see a shared game, but you can play solo.
refused-hint-for-host = You set this secret, so hints are for the others.
refused-host-cannot-guess = You set this secret, so the guessing is for the others. Enjoy the show!
refused-may-not-stop = That game is not yours to stop. Ask a moderator, or try again { $when } if nobody has guessed by then.
refused-race-full = This race is full, with { $capacity } entrants. Join the next, or start one in another channel.
refused-race-done = Your part in this race is over. The result is posted when it ends.
refused-duel-with-self = You cannot duel yourself. Pick someone else as `opponent`.
refused-not-in-duel = That duel is between two other players. Start your own with `/cowbull duel`.
refused-not-challenged = Only the challenged player can answer. A challenger can withdraw with `/cowbull stop`.
refused-already-accepted = You have accepted already. `/cowbull board` shows the duel.
refused-duel-not-ready = The duel has not begun: it must be accepted, and both secrets chosen. See `/cowbull board`.
refused-secret-already-chosen = You have chosen your secret already, and it cannot be changed. See `/cowbull board`.
refused-not-your-turn = It is your rival's turn. Wait for their guess.
refused-no-game = No game is running here.
refused-channel-busy = A game is already running here. Join it, play solo, or start yours in a thread or another channel.
refused-channel-not-allowed = Games are not allowed in this channel. Try { $channels }.
refused-unknown-game = That button's game is no longer here.
refused-rounds-need-race = Only a race has `rounds`. Add `mode:race`, or leave `rounds` out.
refused-opponent-is-bot = That bot cannot play. Pick a person as `opponent`, or leave it out to duel me.
refused-opponent-erased = Your rival from that duel is gone. Challenge someone with `/cowbull duel`.
refused-level-needs-bot = `level` is only for a duel against me. Leave out either `level` or `opponent`.
refused-nothing-to-review = There is nothing to review: that takes a finished game with guesses on a board that you can see. Play one with `/cowbull start`.
refused-no-puzzle = You have no puzzle to answer.
refused-one-at-a-time = I'm still working on your last request. Try again when it is done.
refused-hint-needs-shared-board = There are no hints in a daily puzzle, a race, a tournament or a duel. Use `/cowbull review` once it is over.
refused-hint-in-company = A hint would unrank this game for the others too. Use `/cowbull review` once it is over.
refused-daily-done = You have played today's puzzle. The next one comes { $when }.
refused-already-shared = You have shared this one already.
refused-cannot-remind = I can send reminders only for a server of which I am a member.
refused-cannot-post = I cannot post in that channel by myself. Give me View Channel, Send Messages and Embed Links there, or use another channel.
refused-forum = That is a forum, and I cannot post in a forum itself. Pick a text channel, or one of the forum's posts.
refused-private-thread = That is a private thread, so I can post there only as a member. Mention me in the thread to add me, and then use this command there.
refused-unknown-zone = I don't know that time zone, or it could mean several. Pick one from the list as you type, such as `Europe/Madrid` or `UTC+8`.
refused-unknown-player = I have no finished game of theirs here. Pick someone who has played, or leave `player` out.
refused-not-a-player = I have never seen that person play here. Pick someone from `/contest winners`.
refused-too-many-contests = { $limit } contests are running, which is the most. End one with `/contest stop` first.
refused-which-contest = Pick a running contest with `name`: { $names }.
refused-season-with-hours = A season lasts to the end of its week or month. Leave out `hours`, or else `every`.
refused-not-disqualified = That person is not disqualified from this event.
refused-disqualified = You are disqualified from **{ $contest }**, and this board counts for it. You can still play by yourself.
refused-contest-name-taken = Another event has that name. Choose a different one, so that both lists can be found.
refused-no-contest-running = No contest is running. A manager can begin one with `/contest start`.
refused-no-contests = This server has had no contest yet. A manager can begin one with `/contest start`.
refused-unknown-contest = No contest has that name. The latest are: { $names }.
refused-time-unreadable = I cannot read that time.
refused-time-unknown-word = I do not understand "{ $word }" in that time.
refused-time-no-clock = That gives a day, but no time of day.
refused-time-wrong-weekday = That date does not fall on that day of the week.
refused-time-other-repeat = That time says how often to repeat, and the event does not repeat like that. Leave those words out.
refused-time-ambiguous-date-or-clock = That could be a date or a time of day. A date also needs a time, as in `15.03 20:00`.
refused-time-ambiguous-length = That could mean how long from now, or a time of day.
refused-time-ambiguous-week = That could be this week or next week.
refused-time-readings = Type the time that you mean like this ({ $zone }):
refused-time-ambiguous-date = The day and the month could be either way round.
refused-time-ambiguous-hour = That hour could be in the morning or in the evening.
refused-time-past = That time has passed.
refused-time-too-far = That is more than { $days } days away.
refused-time-examples = Try `in 10m`, `20:00`, `fri 8pm` or `2027-01-08 20:00`. This server's time zone is { $zone }.
refused-too-many-tournaments = { $limit } tournaments are scheduled, which is the most. Drop one with `/tournament cancel` first.
refused-tournament-name-taken = A scheduled tournament or a running contest has that name. Choose another.
refused-which-tournament = Pick a tournament with `name`: { $names }.
refused-tournament-full = This tournament is full, with { $limit } players.
refused-too-few-entrants = It takes two players. Wait until they have pressed **Join**.
refused-lobby-closed = This tournament has begun or is over. `/tournament list` shows those to come.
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
refused-still-blocked = That person is blocked. Use `/cowbull-admin unblock` first.
refused-too-late-to-correct = A result can be corrected only for { $days } days after the end.
refused-play-has-moved-on = Their match is gone, because play has moved on without them. They cannot be reinstated now.
refused-not-in-round = You have no board in this round. Press **My standing** to see why.
refused-text-length = `{ $option }` must be from 1 to { $most } characters long.
refused-file-too-big = That file is too big for Discord. Ask whoever runs this bot for a copy.
refused-servers-only = That works only in a server. Here you can play with `/cowbull start`.
refused-managers-only = That needs the Manage Server permission. Ask someone who has it.
refused-organisers-only = That needs the role { $role } or the Manage Server permission.
refused-blocked = A manager has blocked you from this server's games.
refused-blocked-until = A manager has blocked you from this server's games. That ends { $when }.
refused-too-long = Games here last { $most } min at most. Lower `minutes`, or leave it out.
refused-everyone = That takes a role of its own, such as `@Players`, and not everyone.
refused-others-turn = Let someone else guess first. If nobody does, you can go again { $when }.
refused-roles-unknown = I could not look up this server's roles. I must be a member here to give one. Try again, or leave the role out.
refused-role-unknown = I cannot find the role { $role }. Pick another.
refused-role-managed = { $role } belongs to an app or to Discord, so nobody can give it. Make a plain role, such as `@Champion`.
refused-role-powerful = { $role } has moderating power, so it cannot be a prize. Make a role with no permissions, such as `@Champion`.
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
refused-crowded = Many people here are asking me for lists and reviews right now. Please try again in a moment.
refused-busy = I'm too busy right now, and nothing was changed. Please try again in a moment.
refused-fault = Sorry, something went wrong on my side, and nothing was changed. Please try again in a moment.

## The terminal

terminal-welcome =
    Type a guess such as `4851` to start a game. `menu` shows every way to play, and `help` the rules.
    To press a button, type its label. `bob: 4851` plays as someone else. `quit` leaves.
terminal-private = only for { $name }
terminal-saved = Saved as { $file }.
terminal-in-seconds = in { $count } s
terminal-in-minutes = in { $count } min
terminal-in-hours = in { $count } h

## The words of typed times. These are read and not shown, and every language also gets the English ones.
## Each line is a meaning and its spellings. Commas part spellings, and semicolons part the members of a series.

typed-time =
    filler: at, on, this, the, of, and, t, in the
    count: one, a, an; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve
    half: a half
    in: in, from now
    seconds: s, sec, secs, second, seconds
    minutes: m, min, mins, minute, minutes
    half-hour: half an hour, half hour
    hours: h, hr, hrs, hour, hours
    days: d, day, days
    weeks: w, wk, wks, week, weeks
    today: today
    tonight: tonight, this evening
    tomorrow: tomorrow, tmrw
    day-after: day after tomorrow
    weekday: Monday, mon, mondays; Tuesday, tue, tues, tuesdays; Wednesday, wed, weds, wednesdays; Thursday, thu, thur, thurs, thursdays; Friday, fri, fridays; Saturday, sat, saturdays; Sunday, sun, sundays
    month: january, jan; february, feb; march, mar; april, apr; may; june, jun; july, jul; august, aug; september, sep, sept; october, oct; november, nov; december, dec
    next: next
    next-week: next week
    every: every, weekly, every week
    every-day: every day, daily
    morning: am, a.m, morning
    afternoon: pm, p.m, afternoon, evening
    night: night
    noon: noon, midday
    midnight: midnight
    hour-mark: h, o'clock
    day-mark: st, nd, rd, th

## Slash commands. Each description and choice holds 100 characters at most.

command-cowbull = Play Cows and Bulls
command-cowbull-start = Start a game in this channel
command-cowbull-menu = Pick a way to play, or learn the game
command-cowbull-host = Set a secret for the others to find
command-cowbull-duel = Challenge someone to a duel
command-cowbull-board = Show the board that you are playing
command-cowbull-stop = End this channel's game, or resign from it
command-cowbull-hint = Get help with the next guess (unranks the board)
command-cowbull-review = See how well each guess of the last game was chosen
command-cowbull-help = Learn how to play
command-cowbull-events = See the contests and tournaments, and join one
command-cowbull-export = Get a copy of everything stored about you
command-cowbull-forget = Erase everything stored about you
command-daily = Play today's puzzle, privately
command-puzzle = Work out the code from a few clues
command-stats = See a player's record
command-contest = Contests with prizes
command-contest-start = Begin a contest in this channel (organisers)
command-contest-stop = End the contest now and post the winners (organisers)
command-contest-disqualify = Take someone out of a contest or a tournament (organisers)
command-contest-reinstate = Undo a disqualification (organisers)
command-contest-winners = See a contest's standings or winners
command-contest-export = Get a contest's standings as a spreadsheet (organisers)
command-guess = Guess the secret
command-tournament = Scheduled leagues and knockouts
command-tournament-create = Schedule a tournament in this channel (organisers)
command-tournament-list = See the tournaments to come, and join one
command-tournament-begin = Start a tournament now (organisers)
command-tournament-cancel = Cancel a tournament, and its repeats (organisers)
command-leaderboard = See this server's winners
command-cowbull-admin = Manage Cows and Bulls in this server
command-cowbull-admin-block = Keep someone out of this server's games
command-cowbull-admin-unblock = Let someone play again
command-cowbull-admin-daily = Post the daily puzzle and yesterday's results each morning
command-cowbull-admin-settings = Show or change this server's settings
command-cowbull-admin-reset = Clear ranked results
option-number = Your guess, such as 4851
option-mode = Play on one board, race on private ones, or play solo
option-open = Let whoever accepts first be your opponent
option-tidy = Keep one message for each game, and delete the boards that it replaces
user-command-Duel = Duel
user-command-Stats = Stats
option-rules = Which rules to play by
option-digits = How many digits, letters or pegs a code has (changing it unranks the game)
option-colours = How many colours there are, under the colours rules (changing it unranks the game)
option-hard = Each guess must fit all scores so far (unranks the game)
option-secret = Whether the secret is fixed or dodges your guesses
option-luck = Whether racers are all as lucky as each other
option-repeats = Let digits repeat (unranks the game)
option-attempts = How many guesses a board takes (changing it unranks the game)
option-minutes = Minutes without a guess before the game ends, or the length of a race
option-turn-minutes = Minutes for each turn (2 unless you say)
option-hint-kind = What kind of help to give
option-puzzle-level = How hard a puzzle (near your rating unless you say)
option-rounds = How many secrets each racer must find
option-opponent = Whom to challenge (the bot, unless you say)
option-level = How well the bot plays
option-counted-rules = Count only games under these rules
option-category = Which games to count
option-page = Which page to show
option-period = Which stretch of time to count
option-sort = What to rank by
option-stats-player = Whose record to show (yours unless you say)
option-contest-name = What the contest is called
option-prize = What the winners get
option-hours = How many hours it lasts (24 unless you say)
option-winners = How many places win (3 unless you say)
option-players = How many people must guess in a game for it to count (2 unless you say)
option-daily-cap = The most games that count for one person in a day
option-disqualify-player = Whom to disqualify
option-running-contest = Which contest, if several are running
option-ruled-event = Which contest or tournament (the one running contest unless you say)
option-scoring = What it is won by (wins unless you say)
option-scope = Where games count (this channel unless you say)
option-season = Make it a season that starts again by itself
option-role = A role that moves to the winners
option-tournament-name = What the tournament is called
option-when = Such as: in 10m, 20:00, fri 8pm or 2027-01-08 20:00 (in the server's time zone)
option-repeat = Hold it again and again, at the same local time
option-format = How it is decided (league unless you say)
option-tournament-rounds = A league's rounds (3 unless you say), or the boards of a knockout match (1)
option-round-minutes = The time for a round (5 for each board unless you say)
option-tournament-ping = A role to ping for the lobby and the start
option-which-tournament = Which tournament, if there are several
option-which-contest = The contest's name (the latest unless you say)
option-language = The language of messages that everyone sees
option-timezone = Where the server's days begin, such as Europe/Madrid
option-default-rules = The rules for games that name none
option-wording = The words in which scores are told
option-pace = Seconds between guesses once others have joined a board
option-allow-channel = Add a channel to those where games may start (with none, all may)
option-remove-channel = Take a channel off that list
option-all-channels = Empty that list, so that games may start anywhere
option-turns = Whether nobody may guess twice running within 30 seconds while others play
option-max-minutes = The longest game that a non-moderator may start (1440 lifts the limit)
option-organisers = A role that may run contests and tournaments (@everyone clears it)
option-morning-channel = Where to post (it starts here, and then stays where it is unless you say)
option-hour = The hour of the day, in the server's time zone (9 unless you say)
option-morning-ping = A role to ping (@everyone clears it)
option-crown = A role that moves to yesterday's best (@everyone clears it)
option-off = Stop the morning post
option-block-player = Whom to keep out
option-block-hours = For how long (until you unblock them, unless you say)
option-unblock-player = Whom to let back in
option-reset-player = Whose results to clear (everyone's unless you say)
choice-mode-together = together: one board for everyone
choice-mode-race = race: a private board each
choice-mode-solo = solo: a private board, not ranked
choice-mode-all = all: together and race
choice-mode-duel = duel: by rating
choice-mode-daily = daily: by streak
choice-mode-points = points: for everyone who played well
choice-scoring-wins = wins: the most ranked wins
choice-scoring-points = points: for everyone who played well
choice-scope-channel = channel: here and in its threads
choice-scope-server = server: in every channel
choice-season-week = week: from Monday to Sunday
choice-season-month = month: each calendar month
choice-repeat-day = every day
choice-repeat-week = every week
choice-format-league = league: everyone plays every round
choice-format-knockout = knockout: pairs, and the loser is out
choice-period-all = All time
choice-period-today = Today
choice-period-week = This week
choice-period-month = This month
choice-sort-wins = wins: the most first
choice-sort-attempts = attempts: the lowest average first
choice-language-auto = auto (the server's language, or else the starter's)
choice-language-en = English
choice-language-zh-TW = 繁體中文
choice-language-zh-CN = 简体中文
choice-language-ja = 日本語
choice-language-ko = 한국어
choice-language-es = Español
choice-language-ru = Русский
choice-kind-guess = guess: the best next guess
choice-kind-nudge = nudge: one certain fact, and why
choice-kind-codes = codes: those that are still possible
choice-difficulty-easy = easy: one clue at a time
choice-difficulty-medium = medium: clues must be compared
choice-difficulty-hard = hard: something must be supposed
choice-difficulty-expert = expert: suppositions take several steps
choice-level-easy = easy: forgets its older scores
choice-level-normal = normal: guesses any code that fits
choice-level-perfect = perfect: plays the optimal strategy
choice-rules-cowbull = cowbull (10 attempts, no 0 in front)
choice-rules-1a2b = 1a2b (no limit, 0 may lead)
choice-rules-words = words (English, 4 different letters)
choice-rules-colours = colours (4 pegs of 6 colours)
choice-rules-baseball = baseball (3 digits from 1 to 9)
choice-secret-fixed = fixed: drawn at the start
choice-secret-evasive = evasive: each answer leaves the most codes (not ranked)
choice-luck-own = own: a secret each, and luck counts
choice-luck-even = even: everyone is as lucky on each turn
choice-wording-baseball = baseball (a strike is the right place)
choice-wording-auto = auto (as the rules have it)
choice-wording-cowbull = cowbull (a cow is the right place)
choice-wording-classic = classic (a bull is the right place)
choice-wording-ab = ab (A is the right place, as in 1A2B)
