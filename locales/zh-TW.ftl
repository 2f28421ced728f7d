### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }A{ $misplaced }B
score-classic = { $exact } 公牛 { $misplaced } 母牛
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } 好球 { $misplaced } 壞球
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    A：{ legend-right }，位置也對
    B：{ legend-right }，位置不對
legend-classic =
    公牛：{ legend-right }，位置也對
    母牛：{ legend-right }，位置不對
legend-ab =
    A：{ legend-right }，位置也對
    B：{ legend-right }，位置不對
legend-baseball =
    好球：{ legend-right }，位置也對
    壞球：{ legend-right }，位置不對
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] 字母對
        [colours] 顏色對
       *[digits] 數字對
    }

shape-distinct = { $digits } 位不重複的數字，開頭不能是 0
shape-distinct-zero = { $digits } 位不重複的數字，開頭可以是 0
shape-repeats = { $digits } 位可重複的數字，開頭不能是 0
shape-repeats-zero = { $digits } 位可重複的數字，開頭可以是 0
shape-distinct-from-one = { $digits } 位不重複的數字，限 1 到 9
shape-repeats-from-one = { $digits } 位可重複的數字，限 1 到 9
shape-distinct-colours = { $digits } 個不重複的顏色，選自 { $colours }
shape-repeats-colours = { $digits } 個可重複的顏色，選自 { $colours }
shape-word-english = an English word of { $digits } different letters
shape-word-spanish = a Spanish word of { $digits } different letters (Ñ is a letter of its own)
shape-word-portuguese = a Portuguese word of { $digits } different letters (accents do not count)
shape-word-french = a French word of { $digits } different letters (accents do not count)
shape-word-german = a German word of { $digits } different letters (Ä, Ö and Ü count as AE, OE and UE)
shape-word-russian = a Russian word of { $digits } different letters (Ё counts as Е)

deleted-player = 已刪除的玩家
guesses = { $count } 次
points = ⭐ { $count } 點
points-limited = 獲得點數的玩家不到三人的對局，每人每天最多能從中得到 { $most } 點。這一局已達到上限。
and-more = …另有 { $count } 筆，因篇幅省略。
earlier-guesses = …前 { $count } 次猜測因篇幅省略。

button-guess = 猜數字
button-again = 再玩一局
button-review = 覆盤
button-accept = 接受
button-decline = 拒絕
button-secret = 設定謎底
button-share = 分享
button-previous = 上一個
button-next = 下一個
button-confirm = 確認
button-join = 加入
button-keypad = 數字鍵盤
button-enter = 送出
button-rules = 規則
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
button-hint = 提示
button-hint-guess = 建議猜法
button-hint-nudge = 給我一個推論
button-hint-codes = 列出可能答案
button-stop = 中止或認輸
button-own-board = 我的盤面
button-channels-game = 頻道的遊戲
button-learn = 新手教學
button-menu = 選單
button-help = 說明
button-board = 顯示遊戲
button-daily = 每日謎題
button-puzzle = 邏輯謎題
button-explain = 解說
button-next-step = Next step
button-show-all = Show all
button-play = 開始玩
button-retry = 重試
button-results = 成績
button-remind = 提醒我
button-stop-reminders = 停止提醒
button-leave = 退出
button-standing = 我的賽況
button-events = 所有賽事
button-edit = 編輯
button-skip = 跳過下一場
button-event-cancel = 取消賽事
button-event-show = 查看賽事
button-event-evidence = 選擇一位玩家，查看其對局
button-disqualify = 取消資格
button-reinstate = 恢復資格
button-activity = 活躍度
button-log = 操作紀錄
button-leaderboard = 排行榜
button-stats = 我的戰績
button-export = 匯出我的資料
button-erase = 刪除我的資料
button-start-together = 開一局
button-start-solo = 自己玩
button-start-race = 競速賽
button-start-open-duel = 找人對決
button-start-bot-duel = 和機器人對決
button-start-host = 我來出題
form-guess = 猜一組數字
form-guess-label = 你猜的數字
form-secret = 設定謎底
form-secret-label = 謎底（只有你看得到）
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = 編輯賽事
form-name = 名稱
form-prize = 獎品
form-when = 時間
form-channel = 頻道
form-contact = 聯絡人
edit-hint-start = 開始時間，例如：星期五 20:00（{ $zone }）
edit-hint-end = 結束時間，例如：星期日 20:00（{ $zone }）
edit-hint-channel = 我會在這個頻道發布賽事訊息。這不影響哪些對局會被採計。
edit-hint-contact = 得獎者該找誰領獎

title-together = 🐮 1A2B 猜數字
title-hosted = 🎩 玩家出題
title-race = 🏁 競速賽
title-duel = ⚔️ 對決
title-daily = 📅 每日謎題
title-solo = 🧩 單人遊戲
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 你的第一局
board-code = 謎底：{ $shape }。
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
board-attempts = 已猜 { $used } 次，**還剩 { $left } 次**
board-attempts-open = 已猜 { $used } 次，不限次數
board-shortened = 盤面太長，已精簡為各次的結果。
board-secret = 謎底是 { $secret }。
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-tally = 🌙 Tonight: { $list }
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = 謎底並未事先決定：每次的結果都盡量留下最多的可能。{ $secret } 符合所有結果。
board-dealt = 系統代猜
board-hard = 🧱 困難模式：每次猜測都必須符合先前所有結果。
board-evasive = 🦊 閃躲模式：只要不違背已有的結果，謎底就會一直閃躲。
board-even = ⚖️ 運氣均等：開局時已替你猜了一次並給出結果，之後每一步大家的運氣都一樣。
board-idle = 若沒有人猜，將在 { $when }結束。
board-idle-own = 若你沒有猜，盤面將在 { $when }關閉。
board-which = 你有一個私人盤面，這個頻道也有一局遊戲。剛才的數字要猜哪一邊？沒有扣次數，其他人也沒看到。
board-cannot-post = 我無法在這裡主動發訊息，兩次猜測之間的動態請用 `/cowbull board` 查看。
unranked-direct-message = 不計排名：在私訊中進行。
unranked-hosted = 不計排名：謎底由玩家設定。
unranked-solo = 不計排名：單人遊戲。
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because the secret could be passed on.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = 不計排名：對手是機器人。
unranked-variant = 不計排名：規則經過修改。
unranked-hinted = 不計排名：使用了提示。
unranked-unopposed = 參賽者不足兩人時不計排名。
ended-out-of-attempts = 💥 **次數用完了。**
ended-idle = ⌛ **時間到**：太久沒有人猜了。
ended-idle-own = ⌛ **時間到**：這個盤面太久沒有猜了。
ended-stopped = 🛑 **遊戲已中止。**
ended-stopped-by = { $name } 中止了這一局。
ended-downtime = 🔌 **時間在我離線時結束了。** 沒有人算輸。

together-start = { $name } 開了一局，人人都能加入：按 **猜數字**。
hosted-start = { $name } 出好題了。其他人請按 **猜數字**。
hosted-by = 由 { $name } 出題。
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 { $name } 縮小的範圍最多（{ $percent }%）。
shared-won = 🎉 **{ $name } 獲勝**，第 { $count } 次猜中！

solo-start = 這個盤面只有你看得到。請按 **猜數字**。
lesson-start =
    我想好了一組數字，請你猜猜看。每猜一次，我都會給出結果，並說明從中能看出什麼。
    按 **數字鍵盤**，隨意猜一組，例如 `123`。
lesson-none = 💬 { $digits } 都不在謎底裡，之後就不用再猜它們了。
lesson-placed = 💬 { $digits } 之中，{ $exact ->
        [1] 有一個在謎底裡，位置也對。另外兩個不在謎底裡。
       *[other] 有兩個在謎底裡，位置也對。另一個不在謎底裡。
    }結果不會告訴你哪個是哪個。
lesson-misplaced = 💬 { $digits } 之中，{ $misplaced ->
        [1] 有一個在謎底裡，但位置不對。另外兩個不在謎底裡。
       *[other] 有兩個在謎底裡，但位置不對。另一個不在謎底裡。
    }結果不會告訴你哪個是哪個。
lesson-both = 💬 { $digits } 之中，一個位置正確，一個該換位置，還有一個不在謎底裡。結果不會告訴你哪個是哪個。
lesson-all = 💬 三個數字都找到了！只差順序：{ $exact ->
        [0] 目前沒有一個位置是對的。
       *[other] 有一個位置正確，另外兩個要對調。
    }
lesson-left = 符合目前所有結果的數字還有 **{ $count }** 組。卡住了？按 **提示**。
lesson-done = 玩法就這麼簡單！平常玩的是四位數。按 **選單** 挑一種模式吧。

rules-title = 📖 這局的規則
rules-together = 大家在同一個盤面上猜，次數也共用。猜中謎底的人獲勝。
rules-hosted = 由 { $name } 出題，其他人在同一個盤面上猜。猜中的人獲勝。
rules-race = 每人都有自己的私人盤面和謎底。猜的次數最少者獲勝，相同時由用時最短者獲勝。
rules-duel = 雙方互相出題，輪流猜。先猜中的人獲勝，但雙方能猜的回合數一樣多。
rules-daily = 今天這裡每個人的謎底都一樣，各自在私人盤面上猜。天天猜中就能累積連續紀錄。
rules-solo = 專屬於你的私人盤面。不計排名，所以提示可以隨意用。
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = 結果只告訴你有幾個，不會指出哪個圓點對應你猜的哪一位。

menu-title = 🐮 想玩什麼？
menu-body =
    第一次玩？按 **新手教學**，一分鐘就學會。
    也可以在下方選好規則，再點選一種模式。
menu-options-body =
    The first two lists are for a race: its rounds, and its luck.
    The third list is for a duel with me: how well I play.
menu-rounds = Rounds in the race: { $count }

race-start = 每人都有自己的私人盤面和謎底，猜的次數最少者獲勝。按 **猜數字** 即可參賽。
race-start-even = 每人都有自己的私人盤面。猜的次數最少者獲勝，相同時由用時最短者獲勝。按 **加入** 領取你的盤面。
race-own-join = 按 **加入** 領取第 { $round } 回合的盤面。
race-rounds = 共 { $rounds } 回合，次數合併計算。
race-limit = 每個盤面可猜 { $count } 次。
race-nobody-yet = 還沒有人參賽。
race-ends = 競速賽將在 { $when }結束。
race-round = 第 { $round }/{ $rounds } 回合
race-solved-some = 已猜中 { $solved }/{ $rounds } 題
race-playing = 進行中
race-solved = 已猜中
race-resigned = 已棄權
race-unsolved = 未猜中
race-penalty = 未猜中的盤面以 { $count } 次計算。
race-won = 🎉 **{ $name } 贏得競速賽！**
race-no-winner = **競速賽結束**，沒有人完賽。
race-own-round = **你的盤面，第 { $round }/{ $rounds } 回合**
race-own-board = **你的盤面**
board-solved = 🎉 **猜中了**，共猜 { $count } 次！
race-own-next = 再猜一次就進入第 { $round } 回合，並換上新謎底。
race-own-done = 你的部分結束了，成績會在賽後公布。
race-own-resigned = 🏳️ 你已放棄這場競速賽。

duel-challenge = **{ $challenger }** 向 **{ $opponent }** 發起挑戰！雙方互相出題，先猜中的人獲勝。
duel-challenge-open = **{ $challenger }** 正在找人對決！最先按 **接受** 的人應戰。雙方互相出題，先猜中的人獲勝。
duel-lapsed-open = ⌛ 沒有人接受 { $challenger } 的挑戰。
duel-terms = 每回合限時 { $minutes } 分鐘。
duel-lapses = 挑戰將在 { $when }失效。
duel-accepted = **{ $challenger }** 與 **{ $opponent }** 的對決成立！請雙方按 **設定謎底**，出題給對手猜。
duel-secret-in = ✅ { $name } 已設好謎底。
duel-secret-taken = ✅ 謎底設好了。等對手也設好，對決就會開始。
duel-no-guesses = 還沒有猜過。
duel-turn = 👉 輪到 **{ $name }**。本回合將在 { $when }結束。
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **{ $name } 贏得對決！**
duel-solved-in = 第 { $count } 次猜中。
duel-drawn-solved = 🤝 **平手**：雙方在同一回合猜中。
duel-drawn-unsolved = 🤝 **平手**：雙方的次數都用完了。
duel-forfeit = ⌛ { $name } 逾時了。
duel-resigned = 🏳️ { $name } 認輸了。
duel-declined = { $opponent } 拒絕了 { $challenger } 的挑戰。
duel-lapsed = ⌛ { $challenger } 與 { $opponent } 的對決未能在時限內準備好。
duel-void = 🛑 **對決已取消。** 沒有人算輸。
duel-rating = { $name }：積分 **{ $rating }**（{ $change }）
duel-unrated = 積分不變：同一組對手每天只計分一次，而且雙方都要猜過。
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

daily-day = **第 { $number } 號謎題** · { $day }
daily-start = 今天這裡每個人的謎底都一樣，每人只能用私人盤面挑戰一局。請按 **猜數字**。
daily-streak = 🔥 連續 { $count } 天
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ 點數：+{ $count }
daily-next = 下一題將在 { $when }推出。
daily-next-ready = 新謎題等你來解：`/daily`。
daily-shared-solved = **{ $name }** 猜了 { $count } 次，解開第 { $number } 號謎題！
daily-shared-unsolved = 第 { $number } 號謎題難倒了 **{ $name }**。
daily-savers = 🛟 補簽卡：{ $count } 張。每張可抵漏掉的一天。
daily-results-title = 📊 今日成績
daily-results-none = 還沒有人完成。
daily-or-fewer = { $count } 次以內
daily-unsolved = 未猜中
morning-ready = **第 { $number } 號謎題來了。** 大家的謎底都一樣，每人一個私人盤面。
morning-yesterday = **昨天**
morning-streak = 🔥 這個伺服器已連續 { $count } 天解開謎題。
morning-tournament = 🏟️ **{ $name }** 今天舉行，將在 { $when }於 { $channel } 開賽。用 `/cowbull events` 報名吧。
morning-last-day = ⏳ 今天是 **{ $name }** 的最後一天，比賽將在 { $when }結束。
morning-week = 📈 **上週** · 玩家：{ $players } 人 · 遊戲：{ $games } 局
reminder-your-server = 你的伺服器
reminders-on = 我會在連續紀錄中斷前三小時私訊你，現在先傳一則確認訊息。若沒收到，請允許來自這個伺服器的私訊，再按一次。
reminders-off = 不會再傳送該伺服器的提醒了。
reminder-confirmed = 已開啟 { $channel } 的每日謎題提醒。
reminder = 🔥 你連續 { $count } 天的紀錄將在 { $when }中斷。到 { $channel } 玩 `/daily` 保住它吧。

contest-title-started = 📣 大賽開始
contest-title-running = 📊 大賽排名
contest-title-ended = 🏆 得獎名單
contest-terms-server = 採計整個伺服器中計入排名的勝場，勝場最多者奪冠。大賽將在 { $when }結束。
contest-terms-points = 採計在 { $channel } 及其討論串獲得的點數。大賽將在 { $when }結束。
contest-terms-points-server = 採計在整個伺服器獲得的點數。大賽將在 { $when }結束。
contest-every-week = 每週一重新開始。
contest-every-month = 每月 1 日重新開始。
contest-next-season = 🔄 新賽季開始了，所有人從零開始。
contest-role = 🎖️ **身分組：** { $role }
contest-terms = 採計 { $channel } 及其討論串中計入排名的勝場，勝場最多者奪冠。大賽將在 { $when }結束。
contest-rules = 只採計 `{ $rules }` 規則的遊戲。
contest-places = 得獎名額：{ $count }
contest-players = 每局至少要有 { $count } 人猜過才採計
contest-cap = 每人每天最多採計 { $count } 局
contest-prize = 🎁 **冠軍獎品：** { $prize }
contest-prize-each = 🎁 **前 { $count } 名每人可得的獎品：** { $prize }
contest-title-corrected = ✏️ 結果更正
contest-corrected = 主辦人更正了結果。現在的得獎者是：
contest-corrected-nobody = 主辦人更正了結果。現在沒有人得獎。
contest-cannot-post = 我無法在這裡主動發訊息，大賽結束後請用 `/contest winners` 查看結果。
contest-organiser = 由 { $name } 主辦。
contest-no-wins-yet = 還沒有任何一局被採計。來搶頭香：`/cowbull start`。
contest-over = 大賽結束，謝謝大家參加！得獎者是：
contest-no-winners = 大賽結束，沒有任何一局被採計。
contest-claim = 恭喜！請聯絡 **{ $name }** 領獎。
contest-disqualified = 已取消 { $name } 在 **{ $contest }** 的參賽資格。
contest-reinstated = 已恢復 { $name } 在 **{ $contest }** 的參賽資格，原有成績全數保留。
contest-export = **{ $contest }** 的完整排名請見檔案。

title-round = 🏟️ 錦標賽
tournament-list-title = 🏟️ 錦標賽一覽
tournament-none = 目前沒有排定的錦標賽。主辦人可用 `/tournament create` 建立。
tournament-show = 查看第 { $number } 場
tournament-under-way = 進行中。
tournament-starts = 將在 { $when }開賽（{ $time }）。
tournament-every-day = 🔄 每天舉辦。
tournament-every-week = 🔄 每週舉辦。
tournament-league = **聯賽。** 共 { $rounds } 回合，每回合限時 { $minutes } 分鐘。大家運氣均等。次數最少者獲勝，相同時比用時。
tournament-knockout = **淘汰賽。** 每場 { $rounds } 個盤面，共限時 { $minutes } 分鐘。大家運氣均等。次數少者晉級，相同時比用時。
tournament-entrants = **已報名 { $count } 人**，上限 { $most } 人
tournament-joined = 報名成功！比賽將在 { $when }於 { $channel } 開始，記得到場按 **猜數字**。
tournament-joined-late = 報名成功！第一回合已經開始了，快按 **猜數字** 吧。
tournament-next-pairs = **下一回合**
tournament-past-round = **第 { $round } 回合**（猜測次數）
tournament-left = 你已不在這場錦標賽的名單中。
tournament-begun = 第一回合開始了。
tournament-you-cancelled = **{ $name }** 已取消，之後也不再舉辦。
tournament-round = **第 { $round }/{ $rounds } 回合**
tournament-play = 按 **猜數字** 領取你的私人盤面。
tournament-next-round = 第 { $round } 回合結束。下一回合將在 { $when }開始。
tournament-byes = 本回合輪空的種子選手：{ $count } 人
tournament-absent = 未出賽
tournament-missed-rounds = 缺賽 { $count } 回合
tournament-penalty = 缺賽或未猜中的回合以 { $count } 次計算，用時以整回合計。
tournament-won = 🏆 **{ $name } 贏得錦標賽！**
tournament-no-winner = 錦標賽結束，沒有人奪冠。
tournament-too-few = 已取消：至少需要兩位玩家。
tournament-cancelled = 主辦人已取消比賽。
tournament-missed = 已取消：該開賽時我不在線上。
tournament-bracket = 對戰表（以種子序號標示）
tournament-entered = ✅ 你已加入這場錦標賽。
tournament-not-entered = 你沒有參加這場錦標賽。
tournament-own-bye = 你直接晉級第 2 回合。
tournament-own-out = 你被淘汰了，謝謝參加！
round-rival = ⚔️ 你的對手是 { $name }。
round-own-board = **你的盤面，第 { $board }/{ $boards } 個**
round-next-board = 按 **加入** 領取盤面。
round-ends = 本回合將在 { $when }結束，所有人完成則提前結束。
round-done = 你已完成本回合，排名會在回合結束後公布。
round-over = 本回合已結束，排名請見錦標賽的訊息。
rules-round = 本回合每人都有私人盤面，運氣均等。次數越少越好，相同時比用時（從領取盤面起算）。
events-title = 🏆 賽事
events-none = 目前沒有賽事，以前也還沒辦過。主辦人可用 `/contest start` 或 `/tournament create` 建立。
events-running = __**進行中**__
events-coming = __**即將開始**__
events-finished = __**歷屆得獎者**__
events-pick = 選擇一場賽事
event-ends = 將在 { $when }結束 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = 正在 { $channel } 進行
event-called-off = 已取消
event-entrants = 👥 已報名：{ $count } 人
event-leader = { $name } 領先：{ $score }
event-no-leader = 還沒有人得分。
event-no-winner = 沒有人獲勝。
event-nothing = 你沒有做任何修改。
event-edited = ✅ 修改已儲存。玩家和點數都維持不變。
event-edited-series = ✅ 修改已儲存，適用於這一場和之後的每一場。玩家和點數都維持不變。
event-skipped = ✅ 已跳過那一場。系列賽將在下面的時間繼續，已報名的人不用重新報名。
event-cancel = 要取消 **{ $name }** 嗎？取消後不會有人獲勝，已報名的人會收到通知。此操作無法復原。
event-cancel-series = 要取消 **{ $name }** 和這個系列之後的每一場嗎？取消後不會有人獲勝，已報名的人會收到通知。此操作無法復原。
event-corrected = 我已更正結果，正在公布新的得獎名單。
event-notice-moved = **{ $name }** 的安排有變動，你的報名仍然有效。
event-notice-cancelled = 主辦人已取消 **{ $name }**，沒有人獲勝。
evidence-title = 🔎 玩家的對局
evidence-heading = **{ $name }** 在 **{ $event }** 中的表現
evidence-out = 這位玩家已被移出這場賽事。
evidence-rounds = 這場解開的盤面：{ $solved } · 猜測次數：{ $guesses } · 用時：{ $time }
evidence-time = 從 { $from } 到 { $to }，**在這個伺服器的勝場和點數**：
evidence-nothing = 這位玩家沒有排名勝場，也沒有點數。
evidence-partner = 這位玩家最常和 { $name } 一起玩。在和別人玩的 { $all } 局中，兩人一起玩了 { $games } 局。
evidence-dailies = 在 { $all } 道每日謎題中，有 { $quick } 道第一次或第二次就猜中了。
evidence-speed = 一個盤面從第一次猜到解開，通常用時 { $time }。
evidence-caution = 這些只是實際紀錄，不能證明什麼。朋友常會一起玩，人也總有運氣好的時候。
activity-title = 📈 活躍度
activity-heading = 每行代表一週，從週一算起。玩家玩完一局後才會計入人數。
activity-week = { $day } · 玩家：**{ $players }** 人 · 遊戲：**{ $games }** 局
activity-alt = 最近十二週每週玩家人數和遊戲局數的長條圖
chart-players = 玩家
chart-games = 局數
log-title = 📜 操作紀錄
log-empty = 還沒有任何變更。
log-kept = 操作紀錄會保留 { $days } 天。
log-settings = { $name } 修改了設定。
log-morning = { $name } 修改了早報設定。
log-created = { $name } 建立了 **{ $event }**。
log-edited = { $name } 編輯了 **{ $event }**。
log-skipped = { $name } 跳過了 **{ $event }** 的一場錦標賽。
log-begun = { $name } 提前開始了 **{ $event }**。
log-stopped = { $name } 提前結束了 **{ $event }**。
log-cancelled = { $name } 取消了 **{ $event }**。
log-blocked = { $name } 封鎖了 { $player }。
log-unblocked = { $name } 解除了對 { $player } 的封鎖。
log-disqualified = { $name } 取消了 { $player } 在 **{ $event }** 的參賽資格。
log-reinstated = { $name } 恢復了 { $player } 在 **{ $event }** 的參賽資格。
log-reset-player = { $name } 清除了 { $player } 的成績。
log-reset-everyone = { $name } 清除了所有人的成績。

stats-title = 📈 戰績
stats-none = { $name } 還沒在這裡玩完任何一局。用 `/cowbull start` 開一局吧。
stats-games = 局數：**{ $games }** · 勝場：**{ $wins }**（{ $percent }%）
stats-helped = 協助解開的共用盤面：**{ $count }**
stats-attempts = 猜測次數：平均 **{ $average }** · 最佳 **{ $best }**
stats-streak = 連勝：**{ $current }** · 最佳 **{ $best }**
stats-daily = 每日謎題連續天數：**{ $current }** · 最佳 **{ $best }**
stats-rating = 對決積分：**{ $rating }**
stats-skill = 近期技巧：**{ $skill }**/100
stats-puzzle-rating = 解謎積分：**{ $rating }**
stats-chart = `{ $rules }` 共 { $count } 局（依猜測次數）：
chart-attempts = 猜測次數
chart-player = 玩家
chart-failed = 未猜中
chart-perfect = 完美策略
stats-bars-key = 括號內為完美策略下的比例。
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = 依猜測次數統計局數的長條圖，並與完美策略對照。次數與局數：{ $bars }。

export-ready = 我儲存的所有關於你的資料都在檔案裡。
forget-question =
    要刪除你在 **所有** 伺服器的全部資料嗎？進行中的遊戲將視為放棄，勝場、積分和連續紀錄都會消失。多人遊戲中會顯示「已刪除的玩家」。
    此操作無法復原。
forget-done = ✅ 你的資料已刪除。下次再玩會從頭開始。

bot-easy = 🤖 cowbull（簡單）
bot-normal = 🤖 cowbull（普通）
bot-perfect = 🤖 cowbull（完美）
hint-title = 💡 提示
hint-possible = 還有 **{ $count }** 種可能。
hint-possible-words = 還有 **{ $count }** 個常用單字可能是謎底。
hint-some-codes = 以下是其中 { $count } 個：
nudge-nothing-yet = 目前還沒有任何線索。先隨意猜一次，再來問我。
hint-best = 最佳猜法是 { $guess }。
hint-good = { $guess } 是不錯的猜法。
hint-unranked = 用過提示的盤面不計排名。
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I dealt you this guess.
review-told-much = Still, it was a useful test.
review-title = 🔍 覆盤
review-skill = 平均技巧：**{ $skill }**
review-row = { $before } → { $after } · 技巧 { $skill } · 運氣 { $luck }
verdict-forced = 別無選擇：只剩這一種可能。
verdict-toss-up = 別無選擇：二選一，只能碰運氣。
verdict-best = ⭐ **最佳**。
verdict-good = 👍 **不錯**。
verdict-doubtful = 🤔 **欠佳**。
verdict-blunder = ❌ **失誤**。
review-best = 最佳猜法是 { $guess }。
review-better = 改猜 { $guess } 會更好。
review-worst = 改猜 { $guess } 最多只剩 { $better } 種可能，這一步卻可能剩下 { $played } 種。
review-slower = { $guess } splits the possible secrets a little better, so it usually finds the secret sooner.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, cost the most. { $best } would usually have finished the game sooner.
review-breakthrough = 轉捩點是第 { $number } 次的 { $guess }，把 { $before } 種可能縮小到 { $after } 種。
review-key =
    → 猜之前與之後各有幾種可能
    技巧看選擇的好壞：100 為完美。
    運氣看結果的好壞：50 為平均。

title-puzzle = 🧠 邏輯謎題
puzzle-easy = **簡單**：線索一條一條看。
puzzle-medium = **中等**：把線索互相比較。
puzzle-hard = **困難**：先做個假設，看看哪裡會矛盾。
puzzle-expert = **專家**：順著假設連推好幾步。
puzzle-task = 只有一個答案符合所有線索，是哪一個？
puzzle-solved = 🎉 **答對了！**
puzzle-stakes = 第一次作答會影響你的積分（目前 **{ $rating }**）。作答前使用提示、按 **解說** 或 **下一個** 都算放棄。
puzzle-rated = 解謎積分：**{ $rating }**（{ $change }）
hint-gives-up = 用過提示的謎題視為放棄。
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
premise-length = 謎底只有 { $count } 個位置
premise-place = { $place }不能空著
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
        [1] 在謎底裡
       *[other] 都在謎底裡
    }
fact-out = { $symbols } { $count ->
        [1] 不在謎底裡
       *[other] 都不在謎底裡
    }
fact-at = { $symbol } 在{ $place }
fact-not-at = { $symbols } 不在{ $places }
fact-at-least = { $symbol } 至少出現 { $count } 次
fact-at-most = { $symbol } 最多出現 { $count } 次

leaderboard-all = 🏆 排行榜
leaderboard-together = 🏆 排行榜：一起猜
leaderboard-race = 🏆 排行榜：競速賽
leaderboard-duel = 🏆 排行榜：對決
leaderboard-daily = 🏆 排行榜：每日謎題連續天數
leaderboard-points = 🏆 排行榜：點數
leaderboard-rating = 積分 { $rating } · { $duels } 場對決
leaderboard-streak = { $count } 天
leaderboard-wins = { $wins } 勝
leaderboard-average = 平均 { $average } 次
leaderboard-empty = 還沒有人上榜，來搶頭香吧！玩法請見 `/cowbull help`。
leaderboard-by-attempts = 平均次數少者在前，需 { $wins } 勝才能上榜。
leaderboard-by-rating = 依目前積分，由高到低。
leaderboard-by-streak = 依目前連續天數，由多到少。
leaderboard-by-wins = 勝場多者在前，相同時平均次數少者在前。
leaderboard-page = 第 { $page }/{ $pages } 頁
leaderboard-counts-all = Wins in shared games and races count, if they had the usual rules and no hint.
leaderboard-counts-together = Wins on a shared board count, if the game had the usual rules and no hint.
leaderboard-counts-race = Wins in races of two or more players count, if they had the usual rules.
leaderboard-counts-duel = Duels between two people count, if both made a guess.
leaderboard-counts-daily = A streak counts the days in a row on which you solved the daily.
leaderboard-counts-points = Points come from the daily, from tournaments, and from games with other people.
leaderboard-instead-daily = Nobody has won a shared game or a race yet, so here are the daily streaks.
leaderboard-instead-points = Nobody has won a shared game or a race yet, so here are the points.
leaderboard-instead-duel = Nobody has won a shared game or a race yet, so here are the duel ratings.

settings-title = ⚙️ 設定
settings-rules = **規則：** { $value }
settings-wording = **用語：** { $value }
settings-pace = **節奏：** 多人同盤時，每次猜測間隔 { $seconds } 秒
settings-language = **語言：** { $value }
settings-timezone = **時區：** { $value }
settings-tidy-on = **自動整理：** 開啟，每局只保留一則訊息
settings-tidy-off = **自動整理：** 關閉，保留所有盤面
settings-channels = **頻道：** { $value }
settings-every-channel = 全部
settings-turns-on = **輪流猜：** 開啟，同一人 30 秒內不能連猜兩次
settings-turns-off = **輪流猜：** 關閉
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-max-minutes = **每局上限：** { $minutes } 分鐘，管理員開的局除外
settings-organisers = **主辦人：** { $role }
settings-blocked = **已封鎖（{ $count }）：** { $names }
settings-morning = **早報：** 伺服器時間 { $time } 發到 { $channel }
settings-morning-off = **早報：** 關閉。可用 `/cowbull-admin daily` 開啟。
settings-ping = **提及：** { $role }
settings-crown = **王冠：** { $role }
settings-closed-inboxes = **因私訊關閉而停止的提醒：** { $count }
settings-events = **賽事**（可用 `/cowbull events` 修改）：
settings-no-events = **賽事：** 無
morning-next = 下一則將在 { $when }發布（{ $time }）。
morning-off = 早報已關閉。
trouble-morning = ⚠️ 我無法在 { $channel } 發訊息，早報已停止。請允許我在那裡發訊息，再執行一次 `/cowbull-admin daily`。
trouble-post = ⚠️ 我無法在 { $channel } 發訊息。成績都還在，可用 `/contest winners` 查看。
trouble-role = ⚠️ 我無法轉移身分組 { $role }，已停止轉移。請給我「管理身分組」權限，把我的身分組移到它上方，再按 **重試**。
blocked = 已禁止 { $name } 參加這個伺服器的遊戲，直到你使用 `/cowbull-admin unblock`。對方也已被移出所有進行中的賽事。
blocked-until = 已禁止 { $name } 參加這個伺服器的遊戲，將在 { $when }解除。對方也已被移出所有進行中的賽事。
unblocked = { $name } 可以在這裡玩了。
reset-everyone = 要清除這個伺服器中 **所有人** 的排名勝場、點數和對決積分嗎？
reset-player = 要清除 **{ $name }** 在這個伺服器的排名勝場、點數和對決積分嗎？
reset-terms = 戰績、每日謎題連續天數和已結束的大賽都會保留。此操作無法復原。
reset-done = ✅ 排名成績已清除。

help-title = 🐮 玩法說明
help-rules = 猜出謎底：{ $shape }。每猜一次，只會告訴你下面兩種情況各有幾個，不會指出是哪些數字：
help-example = **假設謎底是** { $secret }：
help-example-why = 8 的位置正確，5 的位置不對。但你只會知道 **各有幾個**：圓點不會透露它對應的是哪個數字。
help-start = 試試 `/cowbull menu`，或直接用 `/cowbull start` 和 `/guess` 開始玩。
help-topic-rules = 玩法說明
help-topic-modes = 遊戲模式
help-topic-commands = 遊戲中
help-topic-coach = 提升實力
help-topic-anywhere = 在任何聊天室玩
help-topic-privacy = 你的資料
help-anywhere = **在任何聊天室玩**
    只要架設者有開放，就可以打開我的個人資料，按 **新增應用程式** 把我加到你的帳號。之後在私訊、群組和任何伺服器都能開局。
    朋友不必做任何準備，按按鈕就能玩。每個聊天室都有各自的每日謎題、戰績和排行榜。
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
help-coach = **提升實力**
    💡 `/cowbull hint` 提供猜法、推論或剩下的可能答案，但該盤面不計排名。
    🔍 `/cowbull review` 為上一局的每次猜測評分。
    🧠 `/puzzle` 給出只有一個答案的線索，並解說推理過程。
    🤖 `/cowbull duel level:perfect` 和我一較高下。
help-privacy = 我會儲存你的名稱和遊戲紀錄。`/cowbull export` 可取得副本，`/cowbull forget` 可全部刪除。
help-topic-games = 更多玩法
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = `hard`、`secret:evasive`、`digits`、`colours`、`repeats` 和 `attempts` 會改變規則，這類遊戲不計排名。

code-too-long = 超過 { $limit } 個字元了，請只輸入答案。
code-not-digits = 只能使用數字 0 到 9，請去掉文字和符號。
code-length = 這局要 { $expected } 位數字，你輸入了 { $found } 位。
code-leading-zero = 這局不能以 0 開頭，請換個數字開頭。
code-repeated = 數字 { $digit } 重複了。這局每個數字都必須不同。
code-zero = 這局只能使用數字 1 到 9。
code-not-letters = 單字只能使用字母 A 到 Z。
code-foreign-letter = The letter { $sign } that you typed comes from another alphabet. Check your keyboard's language. The secret is { $shape }.
code-word-length = 這局的單字要 { $expected } 個字母，你輸入了 { $found } 個。
code-not-a-word = 我的英文單字表裡沒有這個字。
code-rare-word = 謎底必須是常用單字，且不能是複數或過去式。
code-unknown-colour = 這局的顏色有 { $colours }。請輸入對應的字母或表情符號。
code-peg-count = 這局要 { $expected } 個顏色，你輸入了 { $found } 個。
code-repeated-sign = { $sign } 重複了。這局不能有重複。
clash-length = 在 `{ $rules }` 規則下，`digits` 必須介於 { $least } 到 { $most } 之間。
clash-one-length = With `{ $rules }`, every word has { $length } letters. Leave `digits` out.
clash-colours = `colours` 只能搭配 `rules:colours`。請加上它，或去掉 `colours`。
clash-words-repeat = 這裡的單字都沒有重複的字母。請去掉 `repeats`。
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = `secret:evasive` 和 `luck:even` 最多支援 { $most } 種可能，這套規則卻有 { $count } 種。請調低 `digits`。
clash-even-one-attempt = `luck:even` 會替你猜第一次，所以 `attempts` 至少要是 2。
clash-even-needs-race = `luck:even` 只適用於競速賽。請加上 `mode:race`，或去掉 `luck`。
clash-even-evasive = 會閃躲的謎底沒有運氣可言，不需要均等。請去掉 `secret` 或 `luck`。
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
refused-hard = 在困難模式中，每次猜測都必須符合先前所有結果。
refused-no-keypad = 猜單字沒有鍵盤可用。請按 **猜數字** 輸入單字。
refused-guess = 沒有扣次數，請再試一次。
refused-secret = 請按 **設定謎底** 再試一次。
refused-already-guessed = { $guess } 已經猜過了。沒有扣次數，換一組吧。
refused-too-soon = 給大家一點時間看上一次的結果，請等 { $seconds } 秒再猜。
refused-over = 那一局已經結束。
refused-own-challenge = 這是你自己發起的挑戰，請等其他人接受。
refused-open-with-opponent = `open` 對決由最先接受的人應戰。請去掉 `opponent` 和 `level`，或去掉 `open`。
refused-replies-hidden = 你在這個伺服器沒有「使用外部應用程式」權限，所以我的訊息只有你看得到。其他人看不到多人遊戲，不過你可以自己玩。
refused-hint-for-host = 這題是你出的，提示就留給其他人吧。
refused-host-cannot-guess = 這題是你出的，就讓其他人猜吧。等著看好戲！
refused-may-not-stop = 你無權中止這一局。請找管理員；若一直沒有人猜，也可以在 { $when }再試。
refused-race-full = 這場競速賽已額滿（{ $capacity } 人）。請參加下一場，或到其他頻道開一場。
refused-race-done = 你在這場競速賽的部分已結束，成績會在賽後公布。
refused-duel-with-self = 不能和自己對決。請在 `opponent` 選擇其他人。
refused-not-in-duel = 這是另外兩位玩家的對決。用 `/cowbull duel` 自己開一場吧。
refused-not-challenged = 只有被挑戰的玩家能回應。挑戰者可用 `/cowbull stop` 撤回。
refused-already-accepted = 你已經接受了。用 `/cowbull board` 查看對決。
refused-duel-not-ready = 對決還沒開始：要先接受挑戰，且雙方都設好謎底。請看 `/cowbull board`。
refused-secret-already-chosen = 你已經設好謎底，不能更改。請看 `/cowbull board`。
refused-not-your-turn = 現在輪到對手，請等對方猜完。
refused-no-game = 這裡沒有進行中的遊戲。
refused-channel-busy = 這裡已有一局正在進行。你可以加入、自己玩，或到討論串或其他頻道另開一局。
refused-channel-not-allowed = 這個頻道不開放遊戲，請到 { $channels }。
refused-unknown-game = 這個按鈕所屬的遊戲已不存在。
refused-rounds-need-race = 只有競速賽能設定 `rounds`。請加上 `mode:race`，或去掉 `rounds`。
refused-opponent-is-bot = 那個機器人不會玩。請在 `opponent` 選擇真人，或不填，改和我對決。
refused-opponent-erased = 那場對決的對手已經離開了。用 `/cowbull duel` 挑戰別人吧。
refused-level-needs-bot = `level` 只適用於和我對決。請去掉 `level` 或 `opponent` 其中一個。
refused-nothing-to-review = 沒有可覆盤的遊戲：需要一局已結束、有人猜過，且你看得到盤面的遊戲。用 `/cowbull start` 玩一局吧。
refused-no-puzzle = 你目前沒有待作答的謎題。
refused-one-at-a-time = 我還在處理你的上一個要求，請等完成後再試。
refused-hint-needs-shared-board = 每日謎題、競速賽、錦標賽和對決不提供提示。結束後可用 `/cowbull review` 覆盤。
refused-hint-in-company = 使用提示會讓其他人這局也不計排名。結束後可用 `/cowbull review` 覆盤。
refused-daily-done = 你已經玩過今天的謎題。下一題將在 { $when }推出。
refused-already-shared = 你已經分享過這一題了。
refused-cannot-remind = 我只能為我已加入的伺服器傳送提醒。
refused-cannot-post = 我無法在那個頻道主動發訊息。請在那裡給我「檢視頻道」、「傳送訊息」和「嵌入連結」權限，或改用其他頻道。
refused-forum = 那是一個論壇，我無法直接在論壇裡發訊息。請選擇文字頻道，或論壇中的一篇貼文。
refused-private-thread = 那是私人討論串，我必須是成員才能在裡面發訊息。請在討論串裡提及我，把我加進去，然後在那裡使用這個指令。
refused-unknown-zone = 我不認得這個時區，或它可能指好幾個時區。請從輸入時出現的清單中選擇，例如 `Europe/Madrid` 或 `UTC+8`。
refused-unknown-player = 對方還沒在這裡玩完任何一局。請選擇玩過的人，或不填 `player`。
refused-not-a-player = 我沒看過這個人在這裡玩。請從 `/contest winners` 中選擇。
refused-too-many-contests = 已有 { $limit } 場大賽進行中，達到上限。請先用 `/contest stop` 結束一場。
refused-which-contest = 請用 `name` 選擇進行中的大賽：{ $names }。
refused-season-with-hours = 賽季會持續到當週或當月結束。請去掉 `hours` 或 `every` 其中一個。
refused-not-disqualified = 對方並未被取消這場賽事的資格。
refused-disqualified = 你已被取消 **{ $contest }** 的參賽資格，而這個盤面會計入該大賽。你仍然可以自己玩。
refused-contest-name-taken = 另一場賽事用了這個名稱。請換一個，兩份名單才都查得到。
refused-no-contest-running = 目前沒有進行中的大賽。管理員可用 `/contest start` 舉辦。
refused-no-contests = 這個伺服器還沒辦過大賽。管理員可用 `/contest start` 舉辦。
refused-unknown-contest = 找不到這個名稱的大賽。最近的有：{ $names }。
refused-time-unreadable = 我看不懂這個時間。
refused-time-unknown-word = 我看不懂這個時間裡的「{ $word }」。
refused-time-no-clock = 這裡只寫了哪一天，沒寫幾點。
refused-time-wrong-weekday = 這個日期和你寫的星期幾對不上。
refused-time-other-repeat = 這個時間裡寫了多久重複一次，但這場賽事不是這樣重複的。請刪掉那幾個字。
refused-time-ambiguous-date-or-clock = 這可能是日期，也可能是幾點幾分。如果是日期，還要寫上時間，例如 `15.03 20:00`。
refused-time-ambiguous-length = 這可能是指再過多久，也可能是指幾點幾分。
refused-time-ambiguous-week = 這可能是本週，也可能是下週。
refused-time-readings = 請像下面這樣輸入你想要的時間（{ $zone }）：
refused-time-ambiguous-date = 這個日期可能是日/月，也可能是月/日。
refused-time-ambiguous-hour = 這個時間可能是上午，也可能是下午或晚上。
refused-time-past = 這個時間已經過了。
refused-time-too-far = 這個時間距今超過 { $days } 天。
refused-time-examples = 試試 `in 10m`、`20:00`、`fri 8pm` 或 `2027-01-08 20:00`。這個伺服器的時區是 { $zone }。
refused-too-many-tournaments = 已排定 { $limit } 場錦標賽，達到上限。請先用 `/tournament cancel` 取消一場。
refused-tournament-name-taken = 已排定的錦標賽或進行中的大賽用了這個名稱。請換一個。
refused-which-tournament = 請用 `name` 選擇錦標賽：{ $names }。
refused-tournament-full = 這場錦標賽已額滿（{ $limit } 人）。
refused-too-few-entrants = 至少需要兩位玩家，請等他們按 **加入**。
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = **{ $part }** 這一欄有問題，所以什麼都沒有改。按 **編輯** 可回到你剛才填寫的內容。
refused-tournament-begun = 這場錦標賽已經開始，不能再改時間和頻道。
refused-event-over = 那場賽事已經結束了。
refused-event-changed = 這個按鈕出現後，賽事有了變動，所以我什麼都沒做。請重新查看這場賽事。
refused-edited-meanwhile = 你填寫表單的時候，別人改了這一欄。現在是：{ $value }
refused-seasons-end = 賽季會在當週或當月結束時一起結束，所以不能改結束時間。
refused-not-your-channel = 你自己不能在那個頻道發訊息。請選一個你能發訊息的頻道。
refused-contact-is-bot = 聯絡人必須是真人。
refused-not-in-event = 對方沒有參加這場賽事。
refused-taken-out = 主辦人已將你移出這場錦標賽。
refused-still-blocked = 對方已被封鎖。請先使用 `/cowbull-admin unblock`。
refused-too-late-to-correct = 只能在結束後的 { $days } 天內更正結果。
refused-play-has-moved-on = 比賽已經繼續進行，對方錯過了自己的那一場，所以現在無法恢復資格。
refused-not-in-round = 你在本回合沒有盤面。按 **我的賽況** 查看原因。
refused-text-length = `{ $option }` 的長度必須是 1 到 { $most } 個字元。
refused-file-too-big = 檔案超過 Discord 的大小上限。請向這個機器人的架設者索取。
refused-servers-only = 這項功能只能在伺服器中使用。在這裡可以用 `/cowbull start` 來玩。
refused-managers-only = 這需要「管理伺服器」權限，請找有權限的人幫忙。
refused-organisers-only = 這需要 { $role } 身分組或「管理伺服器」權限。
refused-blocked = 管理員已禁止你參加這個伺服器的遊戲。
refused-blocked-until = 管理員已禁止你參加這個伺服器的遊戲，將在 { $when }解除。
refused-too-long = 這裡每局最長 { $most } 分鐘。請調低 `minutes`，或不填。
refused-everyone = 這需要專用的身分組（例如 `@Players`），不能是所有人。
refused-others-turn = 先讓別人猜吧。若沒有人猜，你可以在 { $when }再猜。
refused-roles-unknown = 我查不到這個伺服器的身分組。我必須是這裡的成員才能授予身分組。請再試一次，或不填身分組。
refused-role-unknown = 找不到身分組 { $role }，請換一個。
refused-role-managed = { $role } 屬於某個應用程式或 Discord，誰都無法授予。請建立一般的身分組，例如 `@Champion`。
refused-role-powerful = { $role } 有管理權限，不能當作獎品。請建立沒有任何權限的身分組，例如 `@Champion`。
refused-role-above-caller = { $role } 不低於你最高的身分組。請選一個較低的。
refused-role-above-bot = { $role } 不低於我的身分組。請到「伺服器設定 > 身分組」把我的拖到它上方，再試一次。
refused-role-no-permission = 我需要「管理身分組」權限才能授予 { $role }。請[新增該權限]({ $link })後再試。
refused-too-many-channels = 清單最多只能有 { $limit } 個頻道。請先用 `remove-channel` 移除一個。
refused-channel-not-listed = 這個頻道不在清單中。用 `/cowbull-admin settings` 查看清單。
refused-category = 那是一個類別。請選擇其中的頻道。
refused-out-of-range = `{ $option }` 必須介於 { $least } 到 { $most } 之間。
refused-missing-option = 這個指令需要 `{ $option }`，請補上後再試。
refused-bad-option = `{ $option }` 的值無效，請修正後再試。
refused-bad-choice = `{ $option }` 必須是下列其中之一：{ $choices }。
refused-unknown-command = 我不認得這個指令、選項或按鈕。用 `/cowbull help` 看看我能做什麼。
refused-crowded = 目前這裡有很多人在查詢排行和複盤，請稍後再試。
refused-busy = 我現在忙不過來，沒有做任何變更。請稍後再試。
refused-fault = 抱歉，我這邊出了點問題，沒有做任何變更。請稍後再試。

terminal-welcome =
    輸入要猜的數字（例如 `4851`）即可開局。`menu` 會列出所有模式，`help` 會說明規則。
    輸入按鈕上的文字即可按下按鈕。`bob: 4851` 可用別人的身分來玩，`quit` 可離開。
terminal-private = 僅 { $name } 看得到
terminal-saved = 已儲存為 { $file }。
terminal-in-seconds = { $count } 秒後
terminal-in-minutes = { $count } 分鐘後
terminal-in-hours = { $count } 小時後

typed-time =
    filler: 的, 個, 這, 本, 在, 整
    count: 一; 二, 兩; 三; 四; 五; 六; 七; 八; 九; 十; 十一; 十二
    half: 半, 個半
    in: 後, 以後, 之後
    seconds: 秒
    minutes: 分, 分鐘
    half-hour: 半小時, 半個小時
    hours: 小時, 鐘頭
    days: 天
    weeks: 週, 周, 星期
    yesterday: 昨天, 昨日
    today: 今天
    tonight: 今晚
    tomorrow: 明天
    tomorrow-night: 明晚
    day-after: 後天
    weekday: 星期一, 週一, 周一, 禮拜一; 星期二, 週二, 周二, 禮拜二; 星期三, 週三, 周三, 禮拜三; 星期四, 週四, 周四, 禮拜四; 星期五, 週五, 周五, 禮拜五; 星期六, 週六, 周六, 禮拜六; 星期日, 星期天, 週日, 周日, 禮拜天
    next-week: 下
    every: 每
    every-day: 每天
    morning: 上午, 早上, 清晨, 凌晨
    afternoon: 下午, 傍晚
    night: 晚上, 夜裡
    noon: 中午, 正午
    midnight: 午夜
    hour-mark: 點, 點鐘, 時
    day-mark: 日, 號
    month-mark: 月
    year-mark: 年

command-cowbull = 玩 1A2B 猜數字
command-cowbull-start = 在這個頻道開一局
command-cowbull-menu = 選擇遊戲模式，或學習玩法
command-cowbull-host = 出題給其他人猜
command-cowbull-duel = 向別人發起對決
command-cowbull-board = 顯示你正在玩的盤面
command-cowbull-stop = 結束這個頻道的遊戲，或認輸
command-cowbull-hint = 取得下一步的提示（該盤面不計排名）
command-cowbull-review = 看看上一局每一步猜得如何
command-cowbull-help = 了解玩法
command-cowbull-events = 查看大賽和錦標賽，並選一場參加
command-cowbull-export = 取得你所有已儲存資料的副本
command-cowbull-forget = 刪除你所有已儲存的資料
command-daily = 挑戰今天的謎題（只有你看得到）
command-puzzle = 根據幾條線索推理出謎底
command-stats = 查看玩家戰績
command-contest = 有獎大賽
command-contest-start = 在這個頻道舉辦大賽（限主辦人）
command-contest-stop = 立即結束大賽並公布得獎者（限主辦人）
command-contest-disqualify = 取消某人在大賽或錦標賽中的資格（限主辦人）
command-contest-reinstate = 恢復某人的參賽資格（限主辦人）
command-contest-winners = 查看大賽的排名或得獎者
command-contest-export = 將大賽排名匯出為試算表（限主辦人）
command-guess = 猜謎底
command-tournament = 定時開賽的聯賽和淘汰賽
command-tournament-create = 在這個頻道排定錦標賽（限主辦人）
command-tournament-list = 查看即將舉行的錦標賽並報名
command-tournament-begin = 立即開始錦標賽（限主辦人）
command-tournament-cancel = 取消錦標賽及其後續場次（限主辦人）
command-leaderboard = 查看這個伺服器的排行榜
command-cowbull-admin = 管理這個伺服器的 1A2B 猜數字
command-cowbull-admin-block = 禁止某人參加這個伺服器的遊戲
command-cowbull-admin-unblock = 讓某人可以重新參加遊戲
command-cowbull-admin-daily = 每天早上發布每日謎題和昨天的成績
command-cowbull-admin-settings = 查看或變更這個伺服器的設定
command-cowbull-admin-reset = 清除排名成績
option-number = 你猜的數字，例如 4851
option-mode = 共用一個盤面、各用私人盤面競速，或自己玩
option-day = Play a past daily, just for fun: yesterday, or a date from the last 30 days
option-open = 讓最先接受的人當你的對手
option-tidy = 每局只保留一則訊息，並刪除被取代的舊盤面
user-command-Duel = 對決
user-command-Stats = 戰績
option-rules = 要採用的規則
option-digits = 謎底有幾個數字、字母或顏色（更改後不計排名）
option-colours = colours 規則下共有幾種顏色（更改後不計排名）
option-hard = 每次猜測都必須符合先前所有結果（不計排名）
option-secret = 謎底是固定的，還是會閃躲你的猜測
option-luck = 是否讓所有參賽者的運氣都一樣
option-repeats = 允許數字重複（不計排名）
option-attempts = 每個盤面可猜幾次（更改後不計排名）
option-minutes = 幾分鐘沒人猜就結束，或競速賽進行幾分鐘
option-turn-minutes = 每回合幾分鐘（預設 2）
option-hint-kind = 要哪一種提示
option-puzzle-level = 謎題的難度（預設依你的積分而定）
option-practice = Play without moving your rating
option-rounds = 每位參賽者要猜中幾題
option-opponent = 要挑戰誰（預設為機器人）
option-level = 機器人的難度
option-counted-rules = 只統計採用這套規則的遊戲
option-category = 要統計哪類遊戲
option-page = 要顯示第幾頁
option-period = 要統計的期間
option-sort = 排名依據
option-stats-player = 要看誰的戰績（預設為自己）
option-contest-name = 大賽名稱
option-prize = 得獎者的獎品
option-hours = 持續幾小時（預設 24）
option-winners = 得獎名額（預設 3）
option-players = 每局至少要幾人猜過才採計（預設 2）
option-daily-cap = 每人每天最多採計幾局
option-disqualify-player = 要取消誰的資格
option-running-contest = 哪一場大賽（有多場進行中時）
option-ruled-event = 哪一場大賽或錦標賽（預設為唯一進行中的大賽）
option-scoring = 以什麼決勝負（預設為勝場）
option-scope = 採計哪裡的遊戲（預設為這個頻道）
option-season = 設為會自動重新開始的賽季
option-role = 要轉移給得獎者的身分組
option-tournament-name = 錦標賽名稱
option-when = 例如 in 10m、20:00、fri 8pm 或 2027-01-08 20:00（依伺服器時區）
option-repeat = 在相同的當地時間定期舉辦
option-format = 賽制（預設為聯賽）
option-tournament-rounds = 聯賽的回合數（預設 3），或淘汰賽每場的盤面數（預設 1）
option-round-minutes = 每回合幾分鐘（預設每個盤面 5 分鐘）
option-tournament-ping = 開放報名和開賽時要提及的身分組
option-which-tournament = 哪一場錦標賽（有多場時）
option-which-contest = 大賽名稱（預設為最近一場）
option-language = 公開訊息使用的語言
option-timezone = 伺服器換日所依據的時區，例如 Europe/Madrid
option-default-rules = 未指定規則時採用的規則
option-wording = 顯示結果時的用語
option-pace = 其他人加入盤面後，每次猜測的間隔秒數
option-allow-channel = 將頻道加入可開局的清單（清單為空則不限頻道）
option-remove-channel = 將頻道從可開局的清單移除
option-all-channels = 清空該清單，讓所有頻道都能開始遊戲
option-turns = 有其他人在玩時，是否禁止同一人在 30 秒內連猜兩次
option-variety = Let the daily change between digits, words and colours through the week
option-max-minutes = 非管理員開的局最長幾分鐘（1440 為不限）
option-organisers = 可以舉辦大賽和錦標賽的身分組（選 @everyone 可清除）
option-morning-channel = 要發到哪個頻道（第一次預設為這裡，之後不指定就維持不變）
option-hour = 每天幾點發布，依伺服器時區（預設 9）
option-morning-ping = 要提及的身分組（選 @everyone 可清除）
option-crown = 要轉移給昨日最佳玩家的身分組（選 @everyone 可清除）
option-off = 停止發布早報
option-block-player = 要封鎖誰
option-block-hours = 封鎖幾小時（預設直到你解除為止）
option-unblock-player = 要解除誰的封鎖
option-reset-player = 要清除誰的成績（預設為所有人）
choice-mode-together = together: 一起猜，共用一個盤面
choice-mode-race = race: 競速賽，每人一個私人盤面
choice-mode-solo = solo: 自己玩，私人盤面，不計排名
choice-mode-teams = teams: two teams take turns
choice-mode-challenge = challenge: friends play the same secret, each in their own time
choice-mode-all = all: 一起猜和競速賽
choice-mode-duel = duel: 對決，依積分
choice-mode-daily = daily: 每日謎題，依連續天數
choice-mode-points = points: 點數，表現好的人都有份
choice-scoring-wins = wins: 勝場，計入排名的勝場最多者獲勝
choice-scoring-points = points: 點數，表現好的人都有份
choice-scope-channel = channel: 這個頻道及其討論串
choice-scope-server = server: 伺服器的所有頻道
choice-season-week = week: 每週，週一到週日
choice-season-month = month: 每月，月初到月底
choice-repeat-day = 每天
choice-repeat-week = 每週
choice-format-league = league: 聯賽，每回合人人都上場
choice-format-knockout = knockout: 淘汰賽，兩兩對戰，輸的出局
choice-period-all = 不限期間
choice-period-today = 今天
choice-period-week = 本週
choice-period-month = 本月
choice-sort-wins = wins: 勝場多者在前
choice-sort-attempts = attempts: 平均次數少者在前
choice-language-auto = auto (依伺服器的語言，否則依開局者的語言)
choice-language-en = English
choice-language-zh-TW = 繁體中文
choice-language-zh-CN = 简体中文
choice-language-ja = 日本語
choice-language-ko = 한국어
choice-language-es = Español
choice-language-ru = Русский
choice-language-pt-BR = Português (Brasil)
choice-language-fr = Français
choice-language-de = Deutsch
choice-kind-guess = guess: 下一步的最佳猜法
choice-kind-nudge = nudge: 一個確定的推論及理由
choice-kind-codes = codes: 剩下的可能答案
choice-difficulty-easy = easy: 簡單，線索一條一條看
choice-difficulty-medium = medium: 中等，需要比較線索
choice-difficulty-hard = hard: 困難，需要做假設
choice-difficulty-expert = expert: 專家，假設後要連推好幾步
choice-level-easy = easy: 簡單，會忘記較早的結果
choice-level-normal = normal: 普通，任選符合線索的數字來猜
choice-level-perfect = perfect: 完美，採用最佳策略
choice-rules-cowbull = cowbull (限猜 10 次，開頭不能是 0)
choice-rules-1a2b = 1a2b (不限次數，開頭可以是 0)
choice-rules-words = words (英文單字，4 個不同字母)
choice-rules-colours = colours (4 個位置，6 種顏色)
choice-rules-baseball = baseball (3 位數字，限 1 到 9)
choice-rules-hitblow = hitblow (3 digits, it can start with 0)
choice-rules-words-es = words-es (Spanish, 4 different letters)
choice-rules-words-pt = words-pt (Portuguese, 4 different letters)
choice-rules-words-fr = words-fr (French, 4 different letters)
choice-rules-words-de = words-de (German, 4 different letters)
choice-rules-words-ru = words-ru (Russian, 4 different letters)
choice-secret-fixed = fixed: 固定，開局時抽出
choice-secret-evasive = evasive: 閃躲，每次的結果都留下最多可能（不計排名）
choice-luck-own = own: 各有各的謎底，也看運氣
choice-luck-even = even: 運氣均等，每一步大家的運氣都一樣
choice-wording-baseball = baseball (好球表示位置正確)
choice-wording-hitblow = hitblow (a hit is the right place)
choice-wording-auto = auto (依規則而定)
choice-wording-cowbull = cowbull (A 表示位置正確，中文與 ab 相同)
choice-wording-classic = classic (公牛表示位置正確)
choice-wording-ab = ab (A 表示位置正確，如 1A2B)
