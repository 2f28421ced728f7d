### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }A{ $misplaced }B
score-classic = { $exact } 公牛 { $misplaced } 母牛
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } 好球 { $misplaced } 壞球
score-hitblow = { $exact } Hit { $misplaced } Blow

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
    Hit：{ legend-right }，位置也對
    Blow：{ legend-right }，位置不對
legend-right = { $symbols ->
        [letters] 字母對
        [colours] 顏色對
       *[digits] 數字對
    }

shape-distinct = { $digits } 個不重複的數字，開頭不能是 0
shape-distinct-zero = { $digits } 個不重複的數字，開頭可以是 0
shape-repeats = { $digits } 個數字，可以重複，開頭不能是 0
shape-repeats-zero = { $digits } 個數字，可以重複，開頭可以是 0
shape-distinct-from-one = { $digits } 個不重複的數字，只用 1 到 9
shape-repeats-from-one = { $digits } 個數字，只用 1 到 9，可以重複
shape-distinct-colours = { $digits } 個不重複的顏色，從 { $colours } 裡選
shape-repeats-colours = { $digits } 個顏色，從 { $colours } 裡選，可以重複
shape-word-english = { $digits } 個不同字母組成的英文單字
shape-word-spanish = { $digits } 個不同字母組成的西班牙文單字（Ñ 是獨立的字母）
shape-word-portuguese = { $digits } 個不同字母組成的葡萄牙文單字（不用管重音符號）
shape-word-french = { $digits } 個不同字母組成的法文單字（不用管重音符號）
shape-word-german = { $digits } 個不同字母組成的德文單字（Ä、Ö、Ü 算成 AE、OE、UE）
shape-word-russian = { $digits } 個不同字母組成的俄文單字（Ё 算成 Е）

deleted-player = 已刪除的玩家
guesses = { $count } 次
points = ⭐ { $count } 點
points-limited = 一局裡拿到點數的不到三個人時，這類遊戲每人每天最多只給 { $most } 點。這一局已經到上限了。
points-lowered = ⭐ +{ $points }（原為 { $earned }）
points-worn = 這些玩家今天已經一起玩過，所以積分減少了。
points-found-out = 查出了 { $percent }% 的線索
points-last-guess = 最後一猜
points-rule-shared = 最後一猜得 { $last } 分。之前的猜測依各自查出的線索多寡分配 { $shared } 分。
points-rule-race = 每解出一個盤面得 { $solved } 分，勝過其他解出的人最多再得 { $most } 分。
points-rule-tournament = 解出過盤面的人得 { $solved } 分，勝過其他解出的人最多再得 { $most } 分。
new-accounts = 註冊不滿 { $days } 天的帳號，不會讓別人的對局算數，也不會讓別人多拿點數。
and-more = …還有 { $count } 筆，這裡放不下。
earlier-guesses = …前面還猜了 { $count } 次，這裡放不下。

button-guess = 猜猜看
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
button-next-board = 下一個盤面
button-keypad = 小鍵盤
button-enter = 送出
button-rules = 規則
button-notes = 筆記
button-join-red = 加入紅隊
button-join-blue = 加入藍隊
button-begin = 開賽
button-challenge = 挑戰
button-close = 結束挑戰
button-compare = 比一比
button-refresh = 更新
button-more-options = 更多選項
button-other-word-games = 其他語言的單字遊戲…
button-yesterday = 昨天的每日謎題
button-start-teams = 團隊賽
button-hint = 提示
button-hint-guess = 建議猜法
button-hint-nudge = 給我一個推論
button-hint-codes = 列出可能的謎底
button-stop = 中止或認輸
button-own-board = 我的盤面
button-new-solo = 新開單人遊戲
button-keep-playing = 繼續玩
button-channels-game = 頻道的遊戲
button-learn = 新手教學
button-menu = 選單
button-help = 說明
button-board = 顯示遊戲
button-daily = 每日謎題
button-puzzle = 邏輯謎題
button-explain = 解說
button-new-puzzle = 換一道謎題
button-next-step = 下一步
button-show-all = 全部顯示
button-play = 開始玩
button-retry = 重試
button-results = 成績
button-remind = 提醒我
button-stop-reminders = 停止提醒
button-leave = 退出
button-standing = 我的賽況
button-events = 所有賽事
button-edit = 編輯
button-more-settings = 更多設定
button-skip = 跳過下一場
button-event-cancel = 取消賽事
button-event-show = 查看賽事
button-event-evidence = 選一位玩家，看遊戲紀錄
button-disqualify = 取消資格
button-reinstate = 恢復資格
button-clear-and-block = 清除並禁止
button-block-only = 僅禁止
button-activity = 活躍度
button-log = 操作紀錄
button-setup = 一鍵設定
button-leaderboard = 排行榜
button-stats = 我的戰績
button-history = 歷史對局
button-progress = 我的進步
button-mistakes = 我的錯題
button-lessons = 技巧課
button-practise = 去練習
button-retry-guess = 重猜那一步
button-export = 匯出我的資料
button-erase = 刪除我的資料
button-start-together = 開一局
button-start-solo = 自己玩
button-start-race = 競速賽
button-start-open-duel = 找人對決
button-start-bot-duel = 和機器人對決
button-start-host = 我來出題
form-guess = 猜猜謎底
form-guess-label = 你要猜什麼？
form-secret = 設定謎底
form-secret-label = 謎底（只有你看得到）
form-notes = 你的筆記（只有你看得到）
form-notes-out = 沒有的
form-notes-in = 有的
form-notes-ideas = 想法
edit-hint-out = 你覺得謎底裡沒有哪些
edit-hint-in = 你覺得謎底裡有哪些
edit-hint-ideas = 想記什麼都可以
form-edit = 編輯賽事
form-name = 名稱
form-prize = 獎品
form-when = 時間
form-channel = 頻道
form-contact = 聯絡人
form-role = 身分組
form-winners = 得獎名額
form-daily-cap = 每日上限
form-requires = 參加條件
form-zone = 時區
form-turn-on = 開啟
edit-hint-start = 開始時間，例如：星期五 20:00（{ $zone }）
edit-hint-end = 結束時間，例如：星期日 20:00（{ $zone }）
edit-hint-channel = 我會在這裡發賽事消息。這不影響哪些遊戲算數。
edit-hint-contact = 得獎的人要找誰領獎
edit-hint-role = 得獎者得到的身分組
edit-hint-winners = 前幾名得獎
edit-hint-daily-cap = 每人每天最多計入的局數。留空則不設上限。
edit-hint-requires = 參加所需的身分組

title-together = 🐮 1A2B 猜謎
title-hosted = 🎩 玩家出題
title-race = 🏁 競速賽
title-duel = ⚔️ 對決
title-daily = 📅 每日謎題
title-solo = 🧩 單人遊戲
title-teams = 🤝 團隊賽
title-challenge = 🎯 挑戰
title-replay = 📅 以前的每日謎題
title-lesson = 🎓 你的第一局
title-exercise = 📚 練習
title-retry = 🔁 再試一次
board-code = 謎底是 { $shape }。
board-code-short = 謎底：{ $shape }
board-hard-short = 困難模式
notice-guess-not-used = ⚠️ 我沒有用 { $guess }。為了讓大家運氣一樣，第一次由我幫你猜。先看看結果，再接著猜吧。
notice-text-not-used = ⚠️ 我沒有用你輸入的內容。為了讓大家運氣一樣，第一次由我幫你猜。先看看結果，再接著猜吧。
race-by-solving = 其他人都沒猜中自己的謎底。
race-by-guesses = 贏在猜的次數最少：只猜了 { $own } 次，第二名猜了 { $next } 次。
race-by-time = 猜的次數一樣，所以比時間：{ $own } 對 { $next }。
race-by-a-moment = 猜的次數一樣，贏家只快了不到一秒。
duel-choose-by = 設定謎底的時間 { $when }截止。
refused-race-goes-on = 你已經完成了，不過競速賽還會繼續，讓其他人也能玩。最晚 { $when }結束。
refused-channel-taken = 這裡有另一局正在玩。你可以等它結束，或者自己玩。
advice-other-channel = 也可以到討論串或別的頻道開一局。
advice-moderator = 管理員隨時可以結束它。
board-attempts = 已猜 { $used } 次，**還剩 { $left } 次**
board-attempts-open = 已猜 { $used } 次，不限次數
board-untried = 🔤 還沒試過：{ $letters }
board-shortened = 盤面太長了，所以只顯示每次的猜測和結果。
board-secret = 謎底是 { $secret }。
board-own-secret = 🤫 你設定的謎底是 { $secret }。
board-evening = 🌙 今晚戰況：{ $list }（贏的局數）
notes-out = 📝 沒有的：{ $list }
notes-in = 📝 有的：{ $list }
notes-ideas = 📝 想法：{ $text }
board-secret-evasive = 我一直在換謎底，但給你的結果都是真的。{ $secret } 符合每一個結果。
board-dealt = 我幫你猜的
board-hard = 🧱 困難模式：每次都只能猜還有可能的謎底。
board-evasive = 🦊 我會一直換謎底來躲你，但每個結果都還是真的。
board-even = ⚖️ 大家的運氣都一樣，誰選得好誰就贏。第一次由我幫你猜。
board-idle = 如果沒人猜，遊戲 { $when }就會結束。
board-idle-own = 如果你不猜，盤面 { $when }就會關閉。
board-which = 你這次要猜哪一局？你有一個私人盤面，這個頻道也有一局。剛才猜的還沒算進去，別人也沒看到。
board-which-won = 這個頻道的那局結束了，**{ $name }** 贏了。
board-which-ended = 這個頻道的那局結束了。
board-which-late = 你剛才猜的還沒算進去。如果是猜你的私人盤面，就按 **我的盤面**。
offer-for-guess = 你剛才猜的還沒算進去。想用在還沒玩完的私人盤面上，就按那個盤面。
offer-boards = 想接著玩還沒玩完的私人盤面，就按那個盤面。
confirm-daily = **要放棄每日謎題嗎？** 這題會算作沒猜中，也不能重來。
confirm-streak = 你 { $count } 天的連續紀錄也會中斷。
confirm-puzzle = **要放棄這題邏輯謎題嗎？** 這會算答錯，你的邏輯謎題積分會下降。
confirm-round = **要放棄錦標賽的這一回合嗎？** 這回合會算作沒猜中，也不能再回來。
confirm-board = 這個頻道的那局結束了。**你的私人盤面也要中止嗎？**
confirm-challenge = **你在這裡的挑戰還沒結束。** 結束後，誰都不能繼續玩了。
confirm-hint = **要用提示嗎？** 用了之後，你和之後加入的人，這局都不列入排行榜。
confirm-puzzle-hint = **這題邏輯謎題要用提示嗎？** 這會算答錯，你的邏輯謎題積分會下降。
board-cannot-post = 我沒有權限在這裡主動發訊息。如果遊戲在沒人猜的時候結束了，可以用 `/cowbull board` 查看。
unranked-direct-message = 這裡是私訊，所以不列入排行榜。
unranked-hosted = 謎底是玩家出的，所以不列入排行榜。
unranked-solo = 這是單人遊戲，所以不列入排行榜。
unranked-teams = 這是團隊賽，所以不列入排行榜。
unranked-challenge = 朋友可能會告訴你謎底，所以不列入排行榜。
unranked-replay = 以前的每日謎題沒有點數，也不算連續紀錄。
unranked-against-bot = 對手是機器人，所以不列入排行榜。
unranked-variant = 規則改過了，所以不列入排行榜。
unranked-hinted = 有人用了提示，所以不列入排行榜。
unranked-unopposed = 競速賽至少要有兩個人玩，才會列入排行榜。
ended-out-of-attempts = 💥 **次數用完了。**
ended-idle = ⌛ **時間到**，太久沒有人猜了。
ended-idle-own = ⌛ **時間到**，你太久沒猜了。
ended-stopped = 🛑 **遊戲中止了。**
ended-stopped-by = 是 { $name } 中止的。
ended-downtime = 🔌 **我離線的時候，時間到了。** 沒有人算輸。

together-start = { $name } 開了一局。大家都能玩，按 **猜猜看** 就行。誰猜中謎底誰就贏。
hosted-start = { $name } 設好謎底了。其他人快按 **猜猜看** 把它找出來。
hosted-by = 謎底是 { $name } 出的。
hosted-next = 🎩 { $name }，換你設定謎底了。請按 **再玩一局**。
shared-credit = 🔎 { $name } 找出的資訊最多（占全部的 { $percent }%）。
shared-won = 🎉 **{ $name } 贏了**，第 { $count } 次猜中！

solo-start = 這個盤面只有你看得到。按 **猜猜看**，開始找謎底吧。
lesson-start =
    我想好了一個謎底，你來猜。每猜一次，我都會給你結果，再告訴你它的意思。
    按 **猜猜看**，隨便猜一個，例如 `123`。
lesson-none = 💬 { $digits } 都不在謎底裡，之後就不用再猜它們了。
lesson-placed = 💬 看看 { $digits }。{ $exact ->
        [1] 其中一個在謎底裡，位置也對。另外兩個不在謎底裡。
       *[other] 其中兩個在謎底裡，位置也對。另一個不在謎底裡。
    }結果不會告訴你是哪幾個。
lesson-misplaced = 💬 看看 { $digits }。{ $misplaced ->
        [1] 其中一個在謎底裡，但位置不對。另外兩個不在謎底裡。
       *[other] 其中兩個在謎底裡，但位置不對。另一個不在謎底裡。
    }結果不會告訴你是哪幾個。
lesson-both = 💬 看看 { $digits }。一個位置對了，一個要換位置，還有一個不在謎底裡。結果不會告訴你哪個是哪個。
lesson-all = 💬 三個數字都找到了，只是順序不對。{ $exact ->
        [0] 現在還沒有一個位置是對的。
       *[other] 有一個位置對了，另外兩個要對調。
    }
lesson-left = 可能的謎底還有 **{ $count }** 個。卡住了就按 **提示**。
lesson-done = 玩法就是這樣！平常的謎底有四個數字。按 **選單** 挑一種玩法吧。

rules-title = 📖 這局的規則
rules-together = 大家在同一個盤面上猜，次數也共用。誰猜中謎底誰就贏。
rules-hosted = 謎底是 { $name } 出的，其他人在同一個盤面上猜。誰猜中謎底誰就贏。
rules-race = 每個人都有私人盤面，謎底各不相同。猜的次數最少的人贏。次數一樣的話，比較快的人贏。
rules-duel = 兩個人各設一個謎底，輪流猜。先猜中對方謎底的人贏。兩人能猜的次數一定一樣多。
rules-daily = 今天這裡每個人的謎底都一樣，各自在私人盤面上猜。天天猜中，就能累積連續紀錄。
rules-daily-own = 今天每個人的謎底都不一樣，各自在私人盤面上猜。每天都猜中，就能累積連續紀錄。
rules-solo = 這是你一個人的盤面。它不列入排行榜，所以提示可以隨便用。
rules-teams = 兩隊各有自己要找的謎底，輪流猜。隊上任何人都可以代表猜。先猜中的那一隊贏。兩隊能猜的次數一定一樣多。
rules-challenge = 大家的謎底都一樣，每人有一個私人盤面。想什麼時候玩都可以。猜的次數最少的人贏。
rules-counts = 結果只告訴你對了幾個，不會說是哪幾個。

menu-title = 🐮 想玩什麼？
menu-body =
    第一次玩嗎？按 **新手教學**，我一分鐘就教會你。
    也可以先在清單裡選規則，再按一種玩法。
menu-options-body = 在清單裡選好設定，再按 **競速賽** 或 **和機器人對決**。
menu-rounds = 競速賽比 { $count } 回合
menu-luck-own = 競速賽：每人一個隨機謎底
menu-luck-even = 競速賽：大家運氣一樣

race-start = 每個人都有私人盤面，謎底各不相同。猜的次數最少的人贏。按 **猜猜看** 就能參加。
race-start-even = 每個人都有私人盤面。猜的次數最少的人贏，次數一樣就比誰快。按 **加入** 領取你的盤面。
race-own-join = 按 **下一個盤面** 領取第 { $round } 回合的盤面。
race-rounds = 一共 { $rounds } 回合，每回合猜的次數會加起來算。
race-limit = 每個盤面可以猜 { $count } 次。
race-nobody-yet = 還沒有人加入。
race-ends = 競速賽 { $when }結束。
race-round = 第 { $round }/{ $rounds } 回合
race-solved-some = 猜中 { $solved }/{ $rounds } 題
race-playing = 還在猜
race-solved = 猜中了
race-resigned = 認輸了
race-unsolved = 沒猜中
race-penalty = 沒猜中的盤面算猜了 { $count } 次。
race-won = 🎉 **{ $name } 贏了這場競速賽！**
race-no-winner = **競速賽結束了**，沒有人猜中謎底。
race-downtime = 🔌 我離線時時間到了。已完成的人成績保留，沒完成的盤面不算輸。
race-own-round = **你的盤面，第 { $round }/{ $rounds } 回合**
race-own-board = **你的盤面**
board-solved = 🎉 **猜中了**，一共猜了 { $count } 次！
race-own-next = 再猜一次就進入第 { $round } 回合，謎底也會換新的。
race-own-done = 你完成了。競速賽結束後，我會公布成績。
race-own-resigned = 🏳️ 這場競速賽你已經認輸了。

duel-challenge = **{ $challenger }** 邀請 **{ $opponent }** 來對決！你們各設一個謎底，先猜中對方謎底的人贏。
duel-challenge-open = **{ $challenger }** 正在找人對決！想玩就按 **接受**。你們各設一個謎底，先猜中對方謎底的人贏。
duel-lapsed-open = ⌛ 沒有人接受 { $challenger } 的對決邀請。
duel-terms = 每次輪到你，有 { $minutes } 分鐘可以猜。
duel-lapses = 這個邀請 { $when }失效。
duel-accepted = **{ $challenger }** 和 **{ $opponent }** 要對決了！請兩位都按 **設定謎底**，出題給對手猜。
duel-accepted-bot = **{ $challenger }** 和 **{ $opponent }** 要對決了！請按 **設定謎底**，我來猜猜看。
duel-secret-in = ✅ { $name } 設好了。
duel-secret-of = { $name } 設的謎底是 { $secret }。
duel-secret-taken = ✅ 你的謎底存好了。等對手也設好，對決就開始。
duel-no-guesses = 還沒猜過。
duel-turn = 👉 輪到 **{ $name }** 猜，{ $when }截止。
turn-half-gone = ⏳ 你的回合已經過了一半，{ $when }結束。
duel-last-chance = { $name } 猜中謎底了！{ $other } 還能猜最後一次，猜中就平手。
duel-won = 🎉 **{ $name } 贏了這場對決！**
duel-solved-in = 一共猜了 { $count } 次。
duel-drawn-solved = 🤝 **平手**，雙方用一樣的次數猜中了謎底。
duel-drawn-unsolved = 🤝 **平手**，雙方的次數都用完了。
duel-forfeit = ⌛ { $name } 超過時間了。
duel-resigned = 🏳️ { $name } 認輸了。
duel-declined = { $opponent } 拒絕了 { $challenger } 的對決邀請。
duel-lapsed = ⌛ { $challenger } 和 { $opponent } 的對決沒能在時間內開始。
duel-void = 🛑 **對決取消了。** 沒有人算輸。
duel-rating = { $name }：積分 **{ $rating }**（{ $change }）
duel-rival-new = { $name }：對手是新帳號或剛重新開始，所以積分不變
duel-unrated-today = 積分沒有變，因為同樣兩個人對決，一天只算一次積分。
duel-unrated-no-guess = 積分沒有變，因為沒有人猜過。
team-red = 🔴 紅隊
team-blue = 🔷 藍隊
teams-lobby = { $name } 想玩團隊賽。選一隊加入，人到齊就按 **開賽**。想離隊的話，再按一次那一隊的按鈕。
teams-nobody = 還沒有人
teams-own-secrets = 兩隊要找的謎底不一樣，所以只看自己這一隊的結果就好。
teams-first = { $team } 先猜。
teams-lobby-closes = 如果沒人按 **開賽**，這局 { $when }就會取消。
teams-lapsed = ⌛ 時間內沒有人按 **開賽**，這局取消了。
teams-won = 🎉 **{ $team } 贏了！**
challenge-start = **{ $name }** 發起了挑戰！大家的謎底都一樣，各自在私人盤面上猜。誰猜的次數最少呢？想玩的時候就按 **開始玩**。
challenge-closes = 挑戰 { $when }結束。
challenge-closed = **{ $name }** 發起的挑戰結束了。
challenge-won = 🎉 **{ $name } 表現最好！**
challenge-hinted = 用了提示
challenge-own-done = 按 **比一比**，看看別人怎麼猜。
compare-title = 👀 大家的猜測
compare-key = 每次猜測旁邊是它的結果。`1/2` 就是 { $score }。
compare-figures = 技巧 { $skill } · 運氣 { $luck }
compare-average = 📊 全部 { $players } 人的平均：{ $guesses } 次
compare-scores-only = 有問號的盤面開始時，猜測還不會給別人看，所以只顯示結果。

daily-day = **第 { $number } 題** · { $day }
daily-start = 今天這裡每個人的謎底都一樣。你有一個私人盤面可以猜。按 **猜猜看** 吧。
daily-start-own = 今天每個人的謎底都不一樣。你有一個私人盤面可以猜。按 **猜猜看** 吧。
daily-others-see = 👀 這裡的其他人不能再玩這道每日謎題後，就能看到你的猜測。
daily-put-away = 你的盤面收起來了。你還沒猜過，所以謎底繼續保密，之後還能玩。
daily-streak = 🔥 連續紀錄：{ $count } 天
daily-milestone = 🏅 **連續 { $days } 天了！** 真厲害。
daily-streak-ended = 💔 你 { $count } 天的連續紀錄中斷了。
daily-saver-used = 🛟 你漏了 { $count } 天，補簽卡幫你保住了連續紀錄。
replay-start = 這是以前的每日謎題。你可以在私人盤面上猜，純粹玩好玩的。
daily-points = ⭐ 積分：+{ $count }。{ $guesses } 次以內得 { $most } 分，次數越多得分越少。
daily-next = 下一道每日謎題 { $when }登場。
daily-next-ready = 新的每日謎題在等你：`/daily`。
daily-shared-solved = **{ $name }** 用 { $count } 次猜中了第 { $number } 題！
daily-shared-unsolved = **{ $name }** 沒猜中第 { $number } 題。
share-key = { $exact } 位置對 · { $misplaced } 位置不對 · { $miss } 不在謎底裡。每行都排過序，看不出位置。
share-again = 這個你已經發過了。想分享到別處，請複製上面的文字。
daily-savers = 🛟 補簽卡：{ $count } 張。漏掉一天時，一張補簽卡就能保住連續紀錄。
daily-results-title = 📊 每日謎題的成績
daily-results-none = 還沒有人完成。
daily-or-fewer = { $count } 次以內
daily-unsolved = 沒猜中
morning-ready = **第 { $number } 題來了。** 大家的謎底都一樣，各自在私人盤面上猜。
morning-ready-own = **第 { $number } 題來了。** 每個人的謎底都不一樣，各自在私人盤面上猜。
morning-yesterday = **昨天**
morning-streak = 🔥 這個伺服器的連續紀錄：連續 { $count } 天都有人猜中。
morning-tournament = 🏟️ **{ $name }** 就在今天，{ $when }在 { $channel } 開賽。用 `/cowbull events` 加入吧。
morning-last-day = ⏳ 今天是 **{ $name }** 的最後一天，{ $when }結束。
morning-week = 📈 **上週** · 玩家：{ $players } 人 · 遊戲：{ $games } 局
reminder-your-server = 你的伺服器
reminder-this-chat = 這個聊天室
reminders-on = 在你的連續紀錄中斷或用掉補簽卡的三小時前，我會私訊你。
reminders-test = 我現在傳一則測試訊息。如果沒收到，請允許來自本伺服器的私訊，再按一次。
reminders-off = 我不會再提醒你那個連續紀錄了。
reminder-confirmed = 已經開啟 { $channel } 的每日謎題提醒。
reminder = 🔥 你 { $count } 天的連續紀錄 { $when }就要中斷了。快到 { $channel } 玩 `/daily` 保住它。
reminder-saver = 🛟 今天的每日謎題 { $when }結束。到 { $channel } 玩 `/daily`，不然你 { $count } 天的連續紀錄就要用掉一張補簽卡。

contest-title-started = 📣 大賽開始
contest-title-running = 📊 大賽排名
contest-title-ended = 🏆 得獎名單
contest-terms-server = 在這個伺服器的任何地方贏，只要有列入排行榜就算數。贏最多局的人拿下大賽。大賽 { $when }結束。
contest-terms-points = 在 { $channel } 和它的討論串裡拿到的點數都算。大賽 { $when }結束。
contest-terms-points-server = 在這個伺服器的任何地方拿到的點數都算。大賽 { $when }結束。
contest-terms-daily = 只算每日謎題的點數，從 { $day } 那一題算起。猜的次數越少，點數越多。大賽 { $when }結束。
contest-dailies-here = 只有在 { $channel } 或它的討論串裡開始的每日謎題才算。
contest-every-week = 每週一重新開始。
contest-every-month = 每個月 1 號重新開始。
contest-next-season = 🔄 新賽季開始了，大家都從零算起。
contest-role = 🎖️ **身分組：** { $role }
event-requires = 🔒 只有擁有 { $role } 身分組的成員才能參加。
contest-terms = 在 { $channel } 和它的討論串裡贏，只要有列入排行榜就算數。贏最多局的人拿下大賽。大賽 { $when }結束。
contest-rules = 只有 `{ $rules }` 規則的遊戲才算數。
contest-places = 得獎名額：{ $count } 名
contest-players = 一局至少要有 { $count } 個人猜過才算數
contest-daily-counts-too = 每日謎題雖然是一個人玩，也一樣算數。
contest-cap = 每人每天最多算 { $count } 局
contest-own-secrets = 大賽期間，每個新的一天，每日謎題都會給每個人不同的謎底。
contest-same-secret = ⚠️ 每日謎題大家的謎底都一樣，所以可以互相透露。管理員可以用 `daily-secret` 修改。
contest-prize = 🎁 **冠軍獎品：** { $prize }
contest-prize-each = 🎁 **前 { $count } 名每人可得：** { $prize }
contest-title-corrected = ✏️ 成績更正
contest-corrected = 主辦人更正了成績。現在得獎的是：
contest-corrected-nobody = 主辦人更正了成績。現在沒有人得獎。
contest-cannot-post = 我沒有權限在這裡主動發訊息。大賽結束後，可以用 `/contest winners` 看成績。
contest-organiser = 由 { $name } 主辦。
contest-no-wins-yet = 還沒有一局算數。來搶頭香吧：`/cowbull start`。
contest-no-dailies-yet = 還沒有每日謎題算進來。來搶頭香吧：`/daily`
contest-over = 大賽結束了，謝謝大家來玩！得獎的是：
contest-no-winners = 大賽結束了。沒有一局算數，所以沒有人得獎。
contest-claim = 恭喜！請找 **{ $name }** 領獎。
contest-claim-from-manager = 恭喜！請找本伺服器的管理員領獎。
contest-disqualified = { $name } 在 **{ $contest }** 的資格被取消了。
which-to-disqualify = 要取消 { $name } 在哪一個裡的資格？
which-to-reinstate = 要恢復 { $name } 在哪一個裡的資格？
offer-to-block = 你還可以禁止此人參加本伺服器的遊戲。清除還會把其勝場、積分和等級分從排行榜上移除，而且無法復原。
contest-reinstated = { $name } 回到 **{ $contest }** 了，之前的成績都還在。
contest-export = **{ $contest }** 的完整排名在檔案裡。

title-round = 🏟️ 錦標賽
tournament-list-title = 🏟️ 錦標賽
tournament-none = 目前沒有排定的錦標賽。主辦人可以用 `/tournament create` 辦一場。
tournament-show = 查看第 { $number } 場
tournament-under-way = 正在進行。
tournament-starts = { $when }開始，時間是 { $time }。
tournament-every-day = 🔄 每天都有一場。
tournament-every-week = 🔄 每週都有一場。
tournament-league = **聯賽：** 每回合大家都上場。一共 { $rounds } 回合，每回合 { $minutes } 分鐘。大家的運氣都一樣。猜的次數最少的人贏，次數一樣就比誰快。
tournament-knockout = **淘汰賽：** 兩兩對戰，輸的人淘汰。每場對戰有 { $rounds } 個盤面，限時 { $minutes } 分鐘。大家的運氣都一樣。猜的次數少的人贏，次數一樣就比誰快。
tournament-entrants = **已加入：{ $count } 人**，最多 { $most } 人
tournament-joined = 你加入了！{ $when }在 { $channel } 開賽。到時候記得來按 **猜猜看**。
tournament-joined-late = 你加入了！第一回合已經開始，快按 **猜猜看**。
tournament-next-pairs = **下一回合**
tournament-past-round = **第 { $round } 回合**（猜的次數）
tournament-left = 你退出這場錦標賽了。
tournament-begun = 第一回合開始了。
tournament-you-cancelled = **{ $name }** 取消了，之後也不會再辦。
tournament-round = **第 { $round }/{ $rounds } 回合**
tournament-play = 按 **猜猜看** 領取你的私人盤面。
tournament-next-round = 第 { $round } 回合結束了。下一回合 { $when }開始。
tournament-byes = 不用對戰、直接晉級的有 { $count } 人
tournament-absent = 沒上場
tournament-missed-rounds = 缺席 { $count } 回合
tournament-penalty = 缺席或沒猜中的回合，算猜了 { $count } 次，時間也算用滿整個回合。
tournament-won = 🏆 **{ $name } 拿下錦標賽冠軍！**
tournament-no-winner = 錦標賽結束了，沒有人奪冠。
tournament-too-few = 錦標賽至少要兩個人，所以這場取消了。
tournament-cancelled = 主辦人取消了這場錦標賽。
tournament-missed = 該開賽的時候我不在線上，所以這場錦標賽取消了。
tournament-bracket = 對戰表，上面有每位玩家的編號和猜的次數
tournament-entered = ✅ 你有參加這場錦標賽。
tournament-not-entered = 你沒有參加這場錦標賽。
tournament-own-bye = 你不用對戰，直接進入下一回合。
tournament-own-out = 你被淘汰了。謝謝你來玩！
round-rival = ⚔️ 你的對手是 { $name }。
round-own-board = **你的第 { $board }/{ $boards } 個盤面**
round-next-board = 按 **下一個盤面** 領取下一個盤面。
round-ends = 這回合 { $when }結束，大家都完成的話就提早結束。
round-done = 這回合你完成了。回合結束後，我會公布成績。
round-over = 這回合結束了。成績在錦標賽的訊息裡。
rules-round = 這回合每個人都有私人盤面，運氣也都一樣。猜的次數最少的人贏。次數一樣的話，就比領到盤面後誰比較快。
events-title = 🏆 賽事
events-none = 現在沒有賽事，以前也還沒辦過。主辦人可以用 `/contest start` 或 `/tournament create` 來辦。
events-running = __**正在進行**__
events-coming = __**即將開始**__
events-finished = __**歷屆贏家**__
events-pick = 選一場賽事
event-ends = { $when }結束 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = 正在 { $channel } 進行
event-called-off = 已取消
event-entrants = 👥 已加入：{ $count } 人
event-leader = { $name } 領先：{ $score }
event-no-leader = 還沒有人有成績。
event-no-winner = 沒有人獲勝。
event-nothing = 你什麼都沒改。
event-edited = ✅ 修改存好了。玩家和點數都不變。
event-edited-series = ✅ 修改存好了，這一場和之後的每一場都適用。玩家和點數都不變。
event-skipped = ✅ 那一場跳過了。下一場的時間在下面，已經加入的人不用重新加入。
event-cancel = 要取消 **{ $name }** 嗎？不會有人獲勝，已經加入的人會收到通知。取消後就不能復原。
event-cancel-series = 要取消 **{ $name }** 和之後的每一場嗎？不會有人獲勝，已經加入的人會收到通知。取消後就不能復原。
season-stop = 現在結束 **{ $name }** 嗎？目前領先的人得獎，而且**不會再有下一賽季。** 這個動作無法復原。
season-stopped = **{ $name }** 已結束，我這就公布得獎者。不會再有下一賽季。
event-corrected = 成績更正好了，我這就公布新的得獎名單。
event-notice-moved = **{ $name }** 的時間或頻道改了。你還是在參賽名單上。
event-notice-cancelled = 主辦人取消了 **{ $name }**。沒有人獲勝。
evidence-title = 🔎 玩家的遊戲紀錄
evidence-heading = **{ $name }** 在 **{ $event }** 的紀錄
evidence-out = 這位玩家已經不在這場賽事裡了。
evidence-rounds = 賽事中猜中的盤面：{ $solved } 個 · 猜了：{ $guesses } 次 · 時間：{ $time }
evidence-time = **在這個伺服器的勝場和點數**，從 { $from } 到 { $to }：
evidence-nothing = 這位玩家沒有列入排行榜的勝場，也沒有點數。
evidence-beside = **與整個伺服器相比**（{ $rules }）：
evidence-guesses-win = 獲勝平均猜測次數：**{ $own }**（伺服器：{ $server }）
evidence-guesses-daily = 每日謎題平均猜測次數：**{ $own }**（伺服器：{ $server }）
evidence-quick = { $guesses } 次以內解出的每日謎題：**{ $own }%**（伺服器：{ $server }%）
evidence-perfect = 完美打法能這麼快解出的佔 { $percent }%。
evidence-partner = 最常和 { $name } 一起玩。和別人玩的 { $all } 局裡，兩人一起玩了 { $games } 局。
evidence-new-accounts = 一起玩過的人中的新帳號：{ $all } 人中有 { $count } 人。
evidence-erased = 與後來清除了資料的人一起玩的局數：{ $games }。
evidence-dailies = { $all } 道每日謎題裡，有 { $quick } 道在前兩次就猜中。
evidence-speed = 一個盤面從第一次猜到猜中，通常花 { $time }。
evidence-caution = 這些只是紀錄，不是證據。朋友本來就常一起玩，也總有運氣好的時候。
activity-title = 📈 活躍度
activity-heading = 每一行是一週，從週一算起。玩完一局的人才算玩家。
activity-week = { $day } · 玩家：**{ $players }** 人 · 遊戲：**{ $games }** 局
activity-alt = 最近十二週每週玩家人數和遊戲局數的長條圖
chart-players = 玩家人數
chart-games = 遊戲局數
log-title = 📜 操作紀錄
log-empty = 還沒有改過任何東西。
log-kept = 操作紀錄會保留 { $days } 天。
log-settings = { $name } 修改了設定。
log-morning = { $name } 修改了早報設定。
log-created = { $name } 建立了 **{ $event }**。
log-edited = { $name } 編輯了 **{ $event }**。
log-skipped = { $name } 跳過了 **{ $event }** 的一場錦標賽。
log-begun = { $name } 提早開始了 **{ $event }**。
log-stopped = { $name } 提早結束了 **{ $event }**。
log-cancelled = { $name } 取消了 **{ $event }**。
log-blocked = { $name } 封鎖了 { $player }。
log-unblocked = { $name } 解除了對 { $player } 的封鎖。
log-disqualified = { $name } 取消了 { $player } 在 **{ $event }** 的資格。
log-reinstated = { $name } 恢復了 { $player } 在 **{ $event }** 的資格。
log-reset-player = { $name } 清除了 { $player } 的成績。
log-reset-everyone = { $name } 清除了所有人的成績。

stats-title = 📈 戰績
stats-none = { $name } 還沒在這裡玩完過一局。用 `/cowbull start` 開一局吧。
stats-games = 玩了 **{ $games }** 局 · 贏了 **{ $wins }** 局（{ $percent }%）
stats-helped = 幫別人獲勝：**{ $count }** 次
stats-attempts = 猜中要幾次：平均 **{ $average }** · 最佳 **{ $best }**
stats-streak = 連勝：**{ $current }** · 最佳 **{ $best }**
stats-daily = 每日謎題連續紀錄：**{ $current }** · 最佳 **{ $best }**
stats-rating = 對決積分：**{ $rating }**
rating-provisional = { $rating }（暫定）
stats-skill = 最近幾局的技巧：**{ $skill }**（滿分 100）
stats-puzzle-rating = 邏輯謎題積分：**{ $rating }**
stats-chart = `{ $rules }` 的 { $count } 個盤面各猜了幾次：
chart-attempts = 猜的次數
chart-player = 玩家
chart-failed = 沒猜中
chart-perfect = 完美玩家
stats-bars-key = 括號裡是完美玩家會有的成績。
stats-calendar = **每日謎題。** 每一行是一週，從週一算起。
stats-calendar-key = ✅ 猜中了 · ❌ 沒猜中 · ▫️ 沒玩
stats-alt = 每個盤面猜了幾次的長條圖，旁邊是完美玩家的成績。次數和盤面數：{ $bars }。

export-ready = 我存的所有關於你的資料，都在這個檔案裡。
forget-question =
    要我刪除你在 **所有** 伺服器的全部資料嗎？正在玩的遊戲會算你認輸，勝場、積分和連續紀錄也都會消失。和別人玩過的遊戲裡，你會顯示成「已刪除的玩家」。
    刪除後就不能復原。
forget-done = ✅ 你的資料刪除了。之後再玩，就是從零開始。

bot-easy = 🤖 cowbull（簡單）
bot-normal = 🤖 cowbull（普通）
bot-perfect = 🤖 cowbull（完美）
hint-title = 💡 提示
hint-possible = 可能的謎底還有 **{ $count }** 個。
hint-possible-words = 可能的單字還有 **{ $count }** 個。
hint-some-codes = 這是其中 { $count } 個：
nudge-nothing-yet = 現在什麼都還不知道。先隨便猜一次，再來問我。
hint-best = 最好的猜法是 { $guess }。
hint-good = 猜 { $guess } 很不錯。
hint-unranked = 因為用了提示，這局不再列入排行榜。
hint-in-challenge = 你的成績會註明用了提示。
nudge-no-more = 我沒有新的推論可以給你。目前能確定的，就只有每個結果直接告訴你的事。
nudge-why = **為什麼？**
nudge-by-counting = 我檢查了所有可能的謎底（{ $count } 個），每一個都是這樣。
review-dealt = 這次是我幫你猜的。
review-title = 🔍 覆盤
review-skill = 平均技巧：**{ $skill }**
review-row = 可能的謎底：{ $before } → { $after } · 技巧 { $skill } · 運氣 { $luck }
verdict-forced = 可能的謎底只剩一個，你選對了。
verdict-toss-up = 可能的謎底有兩個，你選了其中一個。
verdict-toss-up-lost = 可能的謎底有兩個。你的選擇合理，只是謎底是另一個。
verdict-best = ⭐ **最佳。**
verdict-best-known = ⭐ 我能找到的 **最佳。**
verdict-good = 👍 **不錯。**
verdict-doubtful = 🤔 **還可以更好。**
verdict-blunder = ❌ **失誤了。**
verdict-lucky = 🍀 **你猜中了！** 運氣真好，因為當時可能的謎底還有 { $count } 個。猜 { $guess } 會更保險。
review-even = 這一局裡，每次猜測時大家的運氣都一樣。
review-best = 最好的猜法是 { $guess }。
review-better = 猜 { $guess } 會更好。
review-slightly-better = { $guess } 只比它好一點點。
review-only = 符合所有結果的只有 { $guess }。
review-tests = 和你的不同，它還試了 { $list }。
review-tests-places = 它把同樣的內容放到別的位置來試。
review-could-win = { $guess } 有可能直接猜中，你這次的猜測則不可能。
review-only-a-test = { $guess } 不可能是謎底，但它的結果能告訴你更多。
review-worst = 運氣不好的話，照你的猜法，可能的謎底會剩 { $played } 個。改猜 { $guess } 最多只剩 { $better } 個。
review-chance = 你贏的機會是 { $count } 分之 { $played }。改猜 { $guess } 就有 { $count } 分之 { $better }。
review-cost = 平均來說，你的選擇要多猜約 { $guesses } 次。
review-cost-whole = 平均來說，你的選擇至少要多猜一次。
review-slip = 📌 **可以學到的地方：** 第 { $number } 次猜的 { $guess } 是你最弱的一步。平均來說，改猜 { $best } 能更早猜中。
review-slip-certain = 📌 **可以學到的地方：** 第 { $number } 次猜測時，可能的謎底只剩 { $best }，猜它就贏了。
review-slip-late = 📌 **可以學到的地方：** 第 { $number } 次猜的 { $guess } 是你最弱的一步。剩下的次數這麼少，猜 { $best } 更容易贏。
review-breakthrough = 📌 **關鍵的一步：** 第 { $number } 次猜的 { $guess }，讓可能的謎底從 { $before } 個減到 { $after } 個。
review-key =
    技巧是看你選得好不好，100 是完美。
    運氣是看結果幫了你多少，50 是普通。
history-title = 🗂️ 你的對局
history-pick = 選一局來覆盤
training-no-games = 這裡還沒有你玩完的對局。玩一局再來吧。
training-unjudged = 還有 { $count } 局正在分析。稍後再開啟一次就會加上。
progress-title = 📈 你的進步
progress-recent = 最近 { $games } 局的技巧：**{ $skill }**
progress-earlier = 在那之前 { $games } 局的技巧：**{ $skill }**
progress-each = 每一局（從舊到新）：{ $list }
progress-best-skill = 🏅 其中單局最高技巧：**{ $skill }**
progress-fewest = 🎯 史上最少次數：**{ $count }**
progress-streak = 🔥 每日謎題最長連續紀錄：**{ $count }**
progress-habit = 📌 **這個習慣最吃虧，** 每局大約多猜 { $guesses } 次：
habit-wrong-symbols = 你會猜已經被先前結果排除的組合。送出前，先數數它和先前每一行有幾個相同。
habit-wrong-places = 你選的有可能對，卻放在已被排除的位置。送出前，先數數它和先前每一行有幾個位置相同。
habit-weak-tests = 你的猜測得到的線索太少，因為大多數可能的謎底都會給出同樣的結果。選一個結果可能有很多種的猜法吧。
progress-no-habit = 🌟 沒有哪種失誤讓你明顯吃虧。
progress-key = 技巧衡量你選得多好，與運氣無關。100 是滿分。
progress-chart = 圖表：每個點是一局的技巧，線是移動平均
chart-skill = 每局技巧 · 線：十局平均
mistakes-title = 🛠️ 你的錯題
mistakes-none = 沒有需要練習的錯題。再玩幾局，我會繼續找。
mistakes-some = 待解決：**{ $count }** 道。都是你漏看了已有線索的局面，或答錯的邏輯謎題。
mistakes-pick = 也可以自己選一道
refused-mistake-mended = 這道已經不在你的錯題裡了。
exercise-of-lesson = **{ $name }** · 第 { $number } 題，共 { $count } 題
exercise-of-position = **來自你的一局。** 當時你的下一猜不符合這些結果。
exercise-of-puzzle = **你答錯過的邏輯謎題。** 這次不影響積分。
exercise-task = 找出任何一個符合所有結果的謎底，再按 **猜猜看**。
exercise-fits = 🎉 **符合所有結果！**
exercise-mended = 已從你的錯題裡移除。
retry-start = 你回到了最吃虧的那一步之前。再猜一次，我會告訴你選得怎麼樣。謎底可能換了，但符合所有結果。這局不計入任何成績。
lessons-title = 📚 技巧課
lessons-intro = 六種技巧能解開所有邏輯謎題，平時的對局也用得上。每課有一個例子和三道小題，從最簡單的開始。
lessons-pick = 選一課
lesson-example = **例如，** 謎底是三個不同的數字：
lesson-finished = 這一課完成了。
lesson-empty-row = 如果結果的兩個數都是 0，這一行的數字都不在謎底裡。把它們從其他行裡也劃掉。先找這樣的行。
lesson-counting = 把結果的兩個數相加，就是這一行有幾個數字在謎底裡。如果沒劃掉的剛好這麼多，它們就都在。如果已經確定了這麼多個，這一行其餘的就都不在。謎底的數字都確定後，其他數字就都不在。
lesson-placing = 現在把結果的兩個數分開看。如果一行裡沒有位置對的，它的數字就都不在這一行的位置上。如果沒有位置錯的，在謎底裡的數字就剛好在那個位置。確定在謎底裡的數字只剩一個位置，就放那裡；某個位置只剩一個數字也一樣。沒有位置可放的數字就不在謎底裡。
lesson-leftovers = 一行也能告訴你它沒有的數字：謎底剩下的部分必須由它們來湊。兩行沒有相同的數字（已劃掉的不算）時可以相加。如果加起來已經湊滿謎底，其他數字就都不在。
lesson-comparing = 找兩行幾乎一樣的。相同的部分在兩行裡得分一樣，所以結果的差別只能來自不同的部分。總數和位置對的個數都能這樣比。
lesson-what-if = 別的辦法都不行時，先假設一件事，例如某個數字在謎底裡，再用其他技巧往下推。如果某一行因此多了或少了，假設就是錯的，反過來才對。

title-puzzle = 🧠 邏輯謎題
puzzle-easy = **簡單**：只要幾步，一次看一條線索。
puzzle-medium = **中等**：你需要比較兩條線索，或者看看線索裡沒有什麼。
puzzle-hard = **困難**：你需要先假設看看，再找出哪裡說不通。
puzzle-expert = **專家**：你需要順著一個假設，連推好幾步。
puzzle-task = 每條線索都是一次猜測和它的結果。只有一個謎底符合所有線索。找到了就按 **猜猜看**。
puzzle-solved = 🎉 **答對了！**
puzzle-stakes = 你的積分是 **{ $rating }**，加分或扣分看你的第一個答案。如果先按了 **提示**、**解說** 或 **換一道謎題**，就算答錯。
puzzle-rated = 邏輯謎題積分：**{ $rating }**（{ $change }）
hint-gives-up = 因為用了提示，這題算答錯。
puzzle-warm-up-practice = 前三題是練習，不影響積分。提示和解說都可以隨便用。
puzzle-chosen-practice = 這題是練習，不影響積分。提示和解說都可以隨便用。
notice-no-word-puzzles = 邏輯謎題沒有單字版，所以這題用數字。
notice-puzzle-resumed = 這題你還沒回答，所以再給你看一次。

step-suppose = 我們先假設一下：{ $facts }
technique-empty-row = 全不中的一行
technique-counting = 數一數
technique-placing = 找位置
technique-leftovers = 看剩下的
technique-comparing = 比較兩行
technique-what-if = 假如……？
step-but = 可是別忘了：{ $facts }
step-too-many = 這樣就太多了。所以剛才的假設不可能是對的。
step-too-few = 這樣剩下的就不夠了。所以剛才的假設不可能是對的。
step-no-leading-zero = 按規則，謎底不能以 0 開頭。
step-none-left = 這樣就一個都不剩了。所以剛才的假設不可能是對的。
premise-placed = 看看 { $symbol } 已經占了哪些位置。
step-heading = **第 { $number } 步，共 { $count } 步**
step-quote-clues = 線索 { $number }：{ $row }
step-quote-guesses = 第 { $number } 次猜測：{ $row }
step-known = 我們已經知道：{ $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 目前已知：{ $facts }
known-in = 有，位置未定：{ $list }
known-out = 沒有：{ $list }
known-barred = { $symbol } 不在第 { $places } 位
step-then = 那麼這也會成立：{ $facts }
breach-guesses = { $own } 不可能是謎底，因為第 { $number } 次猜測的結果是 { $score }。
breach-clues = { $own } 不可能是謎底，因為線索 { $number } 的結果是 { $score }。
breach-right = 這表示 { $list } 當中，{ $count ->
        [0] 沒有一個
        [1] 剛好有一個
        [2] 剛好有兩個
        [3] 剛好有三個
       *[other] 剛好有 { $count } 個
    }在謎底裡。
breach-own-right = 可是 { $own } 裡{ $count ->
        [0] 一個都沒有
        [1] 有其中一個
        [2] 有其中兩個
        [3] 有其中三個
       *[other] 有其中 { $count } 個
    }。
breach-places = 這表示謎底和 { $guess } { $count ->
        [0] 沒有一個位置
       *[other] 剛好有 { $count } 個位置
    }是一樣的。
breach-own-places = 可是 { $own } 和那個猜測{ $count ->
        [0] 沒有一個位置
       *[other] 有 { $count } 個位置
    }是一樣的。
premise-room = 看看還剩哪些位置可以放 { $symbol }。
fact-not-at-any = 第 { $places } 位都不是 { $symbols }。
premise-right = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 顏色
       *[digits] 數字
    }{ $count ->
        [0] 都不在謎底裡
       *[other] 剛好有 { $count } 個在謎底裡
    }。
premise-total = { $guess } 的結果加起來是 { $count }，所以其中有 { $count } 個在謎底裡。
premise-in-place = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 顏色
       *[digits] 數字
    }{ $count ->
        [0] 沒有一個
       *[other] 剛好有 { $count } 個
    }在對的位置上。
premise-misplaced = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 顏色
       *[digits] 數字
    }當中，{ $count ->
       *[other] 剛好有 { $count } 個要換到別的位置
    }。
premise-none-misplaced = 所以 { $guess } 裡沒有放錯位置的。它和謎底都有的，在兩邊的位置相同。
premise-length = 謎底剛好有 { $count } 個位置要填。
premise-place = 第 { $place } 位不能空著。
premise-outside = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 顏色
       *[digits] 數字
    }有 { $count } 個在謎底裡。{ $rest ->
        [0] 謎底裡沒有別的了。
       *[other] 謎底剛好還差 { $rest } 個，要從別的地方找。
    }
premise-rest = 除此之外還有：{ $list }。
premise-outside-both = 謎底裡沒有哪個同時出現在這兩行，所以兩行合起來占了 { $count } 個。兩行都沒有的還占 { $rest } 個。
premise-more-right = { $guess } 用 { $added } 換掉了 { $other } 裡的 { $dropped }，其餘相同。{ $count ->
        [0] 所以這次替換沒有增加，也沒有減少。
       *[other] 所以光是這次替換就多了 { $count } 個。
    }
premise-more-in-place = { $guess } 和 { $other } 只有第 { $places } 位不一樣。{ $count ->
        [0] 只看不一樣的地方，兩邊放對位置的一定一樣多。
       *[other] 只看不一樣的地方，{ $guess } 一定比 { $other } 多放對 { $count } 個位置。
    }
fact-in = { $count ->
        [1] 謎底裡有 { $symbols }。
       *[other] { $symbols } 都在謎底裡。
    }
fact-out = { $count ->
        [1] 謎底裡沒有 { $symbols }。
       *[other] { $symbols } 都不在謎底裡。
    }
fact-at = { $symbol } 在第 { $place } 位。
fact-not-at = { $symbols } { $count ->
        [1] 不在
       *[other] 都不在
    }第 { $places } 位。
fact-at-least = { $symbol } 在謎底裡至少出現 { $count } 次。
fact-at-most = { $symbol } 在謎底裡最多出現 { $count } 次。

leaderboard-all = 🏆 排行榜
leaderboard-together = 🏆 排行榜：一起猜
leaderboard-race = 🏆 排行榜：競速賽
leaderboard-duel = 🏆 排行榜：對決
leaderboard-daily = 🏆 排行榜：每日謎題連續紀錄
leaderboard-points = 🏆 排行榜：點數
leaderboard-rating = 積分 { $rating } · 對決 { $duels } 場
leaderboard-streak = { $count } 天
leaderboard-wins = { $wins } 勝
leaderboard-average = 平均 { $average }
leaderboard-empty = 還沒有人上榜。來當第一個吧！用 `/cowbull help` 看看怎麼玩。
leaderboard-by-attempts = 平均猜的次數越少，排越前面。要贏 { $wins } 局才能上榜。
leaderboard-by-rating = 積分越高，排越前面。
leaderboard-by-streak = 連續紀錄越長，排越前面。
leaderboard-by-wins = 勝場越多，排越前面。一樣多的話，平均猜的次數少的在前。
leaderboard-page = 第 { $page }/{ $pages } 頁
leaderboard-counts-all = 「一起猜」和競速賽的勝場都算，但要用一般規則，而且沒用提示。
leaderboard-counts-together = 「一起猜」的勝場才算，要用一般規則，而且沒用提示。
leaderboard-counts-race = 兩人以上的競速賽勝場才算，而且要用一般規則。
leaderboard-counts-duel = 兩位玩家之間的對決才算，同樣兩個人一天只算一次。
leaderboard-counts-daily = 連續紀錄就是你連續幾天猜中每日謎題。
leaderboard-counts-points = 玩每日謎題、參加錦標賽、和別人一起玩，都能拿點數。
leaderboard-instead-daily = 還沒有人在「一起猜」或競速賽裡贏過，先看看每日謎題的連續紀錄吧。
leaderboard-instead-points = 還沒有人在「一起猜」或競速賽裡贏過，先看看點數吧。
leaderboard-instead-duel = 還沒有人在「一起猜」或競速賽裡贏過，先看看對決積分吧。

settings-title = ⚙️ 設定
settings-rules = **規則：** { $value }
settings-wording = **用語：** { $value }
settings-pace = **節奏：** 多人共用盤面時，每猜一次要隔 { $seconds } 秒
settings-language = **語言：** { $value }
settings-timezone = **時區：** { $value }
settings-tidy-on = **自動整理：** 開啟，每局只留一則訊息
settings-tidy-off = **自動整理：** 關閉，每個盤面都會留著
settings-channels = **頻道：** { $value }
settings-every-channel = 全部
settings-no-channel = 沒有，因為允許的頻道都被刪除了。請用 `allow-channel` 或 `all-channels`。
settings-turns-on = **輪流猜：** 開啟，同一個人要等 30 秒才能連猜第二次
settings-turns-off = **輪流猜：** 關閉
settings-variety = **換花樣：** 開啟，每日謎題週二、週六猜單字，週三、週日猜顏色
settings-daily-secret = **每日謎題的謎底：** { $value }
settings-max-minutes = **每局最長：** { $minutes } 分鐘，管理員開的不受限制
settings-organisers = **主辦人：** { $role }
settings-blocked = **已封鎖（{ $count } 人）：** { $names }
settings-morning = **早報：** 伺服器時間 { $time } 發到 { $channel }
settings-morning-off = **早報：** 關閉。可以用 `/cowbull-admin daily` 開啟。
settings-ping = **會提及：** { $role }
settings-crown = **給昨天最佳玩家的身分組：** { $role }
settings-closed-inboxes = **因為收不到我的私訊而停止提醒的人數：** { $count }
settings-events = **賽事**（可以用 `/cowbull events` 修改）：
settings-no-events = **賽事：** 沒有
morning-next = 下一份早報 { $when }發出，時間是 { $time }。
morning-off = 早報關閉了。
welcome-players = 我想一個謎底，你來猜。按 **新手教學**，一分鐘就能學會。
welcome-managers = 管理員可以按 **一鍵設定**，開啟每日早報、每週錦標賽和每月賽季。
setup-title = 🛠️ 一鍵設定
setup-hint-channel = 我在哪裡發訊息
setup-hint-zone = 城市、國家或時差，例如 Taipei 或 UTC+8。每日謎題在當地午夜更新。
setup-hint-turn-on = 時間在下一步選擇。確認之前不會有任何變動。
setup-hint-prize = 你給每個賽季冠軍的獎品，可以不填
setup-tick-morning = 每日早報
setup-tick-tournament = 每週錦標賽
setup-tick-season = 每月賽季
setup-tick-roles = 身分組
setup-preview = **按「確認」後，** 我會在 { $channel } 做這些事。時間以 { $zone } 為準。
setup-done = ✅ **伺服器已設定好。** 我會在 { $channel } 發訊息，時間以 { $zone } 為準。
setup-morning = 📅 **每天 { $time }：** 發布新的每日謎題和昨天的成績。
setup-tournament = 🏟️ **每{ $day } { $time }：** 錦標賽 **{ $name }**。下一場 { $when } 開始。
setup-season = 🏆 **每月：** 大賽 **{ $name }**。只計每日謎題的積分，所以分身帳號幫不上忙。本期 { $when } 結束。
setup-last-season = 🏆 本月賽季繼續進行，{ $when } 結束。之後不再有新賽季。
setup-crown = 👑 身分組 **{ $role }** 給每天成績最好的玩家。
setup-champion-of-season = 🥇 身分組 **{ $role }** 給每個賽季的冠軍。
setup-champion-of-tournament = 🥇 身分組 **{ $role }** 給每場錦標賽的冠軍。
setup-no-roles = ⚠️ 建立身分組需要「管理身分組」權限，所以我先略過。[新增該權限]({ $link })後，勾選 **身分組** 再設定一次。
setup-off = ⏹️ 關閉：**{ $piece }**
setup-by-command = **{ $piece }** 是用指令設定的，我保持不變。
setup-tournament-name = 每週盃
setup-season-name = 賽季
setup-crown-name = 王冠
setup-champion-name = 冠軍
trouble-morning = ⚠️ 我沒辦法在 { $channel } 發訊息，所以早報停了。請讓我能在那裡發訊息，再用一次 `/cowbull-admin daily`。
trouble-post = ⚠️ 我沒辦法在 { $channel } 發訊息。成績都還在，可以用 `/contest winners` 查看。
trouble-role = ⚠️ 我沒辦法發放或收回 { $role } 身分組，所以先不試了。請給我「管理身分組」權限，把我的身分組移到它上面，再按 **重試**。
blocked = 在你用 `/cowbull-admin unblock` 之前，{ $name } 都不能在這個伺服器玩，也會退出所有正在進行的賽事。
blocked-until = { $name } 暫時不能在這個伺服器玩，{ $when }解除。這位玩家也會退出所有正在進行的賽事。
unblocked = { $name } 可以在這裡玩了。
reset-everyone = 要清除 **所有人** 在這個伺服器的排行榜勝場、點數和對決積分嗎？
reset-player = 要清除 **{ $name }** 在這個伺服器的排行榜勝場、點數和對決積分嗎？
reset-contests = ⚠️ 這些成績也將不再計入以下進行中的大賽：{ $names }
reset-terms = 戰績、每日謎題連續紀錄和已結束的大賽都會保留。清除後就不能復原。
reset-done = ✅ 那些勝場、點數和積分都清除了。

help-title = 🐮 怎麼玩
help-rules = 來猜出我的謎底吧。謎底是 { $shape }。每猜一次都會得到一個結果，告訴你這兩種各有幾個：
help-example = **假設謎底是** { $secret }：
help-example-why = 8 的位置對了，5 要換個位置。不過結果只會告訴你對了 **幾個**，不會說是哪幾個。
help-start = 試試 `/cowbull menu`。也可以直接用 `/cowbull start` 開一局，再用 `/guess` 來猜。
help-embeds = 我的訊息看起來是空的？請在 Discord 的聊天設定裡開啟嵌入內容和連結預覽。
help-topic-rules = 怎麼玩
help-topic-modes = 各種玩法
help-topic-commands = 遊戲中
help-topic-coach = 變得更強
help-topic-anywhere = 在哪裡都能玩
help-topic-privacy = 你的資料
help-topic-managers = 管理員指南
help-managers = **管理員指南。** 按 **一鍵設定**，一張表單就能開啟早報、每週錦標賽和每月賽季。用 `/cowbull events` 編輯活動或查看玩家，用 `/cowbull-admin settings` 設定語言、頻道和規則。
help-anywhere = **在哪裡都能玩**
    如果架設我的人有開放，你可以打開我的個人資料，按 **新增應用程式**，把我加到你的帳號。之後在私訊、群組和任何伺服器都能開一局。
    你的朋友不用加我，按按鈕就能一起玩。每個聊天室都有自己的每日謎題、戰績和排行榜。
help-modes = **各種玩法**
    🐮 `/cowbull start`：大家共用一個盤面，誰猜中謎底誰就贏。
    🏁 `/cowbull start mode:race`：每個人都有私人盤面，猜的次數最少的人贏。
    🤝 `/cowbull start mode:teams`：兩隊輪流猜。
    🎯 `/cowbull start mode:challenge`：朋友們猜同一個謎底，各自有空再玩。
    🧩 `/cowbull start mode:solo`：你一個人的私人盤面。
    🎩 `/cowbull host`：你設定謎底，其他人來猜。
    ⚔️ `/cowbull duel`：你和另一位玩家輪流猜對方的謎底。
    📅 `/daily`：一天一個謎底。天天猜中，就能累積連續紀錄。
help-commands = **遊戲中**
    想猜就用 `/guess`，或按 **猜猜看** 或 **小鍵盤**。打錯字不會扣次數。
    按 **筆記** 可以劃掉不可能的，就像在紙上一樣。筆記只有你看得到。
    `/cowbull board` 會顯示盤面。`/cowbull stop` 可以中止遊戲或認輸。
    `/leaderboard` 看誰贏最多，`/stats` 看你自己的戰績。`/cowbull events` 看大賽和錦標賽。
help-coach = **變得更強**
    💡 `/cowbull hint` 會給你一個好猜法、一個推論，或列出可能的謎底。用了之後，那局就不列入排行榜。
    🔍 `/cowbull review` 會告訴你上一局每次猜得好不好。
    🧠 `/puzzle` 會給你幾條線索，只有一個謎底符合，還能解說怎麼找出來。
    🤖 `/cowbull duel level:perfect` 可以和我對決。
help-privacy = 我會儲存你的名字和遊戲紀錄。`/cowbull export` 會傳一份給你，`/cowbull forget` 會把它們刪除。
help-topic-games = 更多遊戲
help-games = **更多遊戲。** 用 `rules` 選一種。
    🔤 `words`：謎底是四個不同字母組成的英文單字。
    🌍 `words-es`、`words-pt`、`words-fr`、`words-de` 和 `words-ru`：玩法一樣，分別用西班牙文、葡萄牙文、法文、德文和俄文。
    🎨 `colours`：謎底是排成一排的四個顏色。輸入顏色的字母、名稱或表情符號。
    ⚾ `baseball`：謎底是三個數字，結果用好球和壞球表示。
    💥 `hitblow`：謎底是三個數字，結果用 Hit 和 Blow 表示。
    ⚖️ 在競速賽裡，`luck:even` 會讓大家的運氣都一樣。
help-variants = 你也可以用 `hard`、`secret:evasive`、`digits`、`colours`、`repeats` 和 `attempts` 改規則。這些遊戲不列入排行榜。

code-too-long = 超過 { $limit } 個字了。只要輸入你猜的謎底就好。
code-not-digits = 謎底只有 0 到 9 的數字，不要加字母或其他符號。
code-length = 謎底有 { $expected } 個數字。
code-too-few = 太短了。
code-too-many = 太長了。
code-leading-zero = 謎底的開頭不能是 0，換個數字開頭吧。
code-repeated = 數字 { $digit } 你輸入了不只一次。這局的數字不能重複。
code-zero = 謎底只有 1 到 9 的數字。
code-not-letters = 謎底是單字，所以只能輸入字母。
code-foreign-letter = 你輸入的 { $sign } 是別種文字的字母，請檢查鍵盤的語言。謎底是 { $shape }。
code-word-length = 謎底有 { $expected } 個字母。
code-not-a-word = 我的單字表裡沒有這個單字。
code-rare-word = 請選一個常用的單字，不能是複數或過去式。
code-unknown-colour = 這局的顏色有 { $colours }。請輸入顏色的字母、名稱或表情符號。
code-peg-count = 謎底有 { $expected } 個顏色。
code-repeated-sign = { $sign } 你輸入了不只一次。這局不能有重複的。
clash-length = 玩 `{ $rules }` 時，`digits` 要在 { $least } 到 { $most } 之間。
clash-one-length = 玩 `{ $rules }` 時，每個單字都是 { $length } 個字母。請拿掉 `digits`。
clash-colours = `colours` 只能搭配 `rules:colours`。請加上它，或拿掉 `colours`。
clash-words-repeat = 這裡的單字都沒有重複的字母。請拿掉 `repeats`。
clash-too-few-colours = 顏色不能重複時，`colours` 不能比 `digits` 小。
clash-too-many-codes = `secret:evasive` 和 `luck:even` 最多只能有 { $most } 個可能的謎底，但這套規則有 { $count } 個。請把 `digits` 調小。
clash-even-one-attempt = 用 `luck:even` 時，第一次由我幫你猜，所以 `attempts` 至少要是 2。
clash-even-needs-race = `luck:even` 是競速賽用的。請加上 `mode:race`，或拿掉 `luck`。
clash-even-evasive = `secret` 和 `luck` 不能這樣一起用。請拿掉其中一個。
clash-challenge = 在挑戰裡，大家的謎底都一樣。請拿掉 `secret` 和 `luck`。
refused-marks = 你的筆記沒有改到。再試一次吧。
refused-team-full = 那一隊已經滿 { $capacity } 人了。
refused-team-empty = 每隊至少要有一個人。等兩隊都有人了，再按 **開賽**。
refused-teams-not-ready = 遊戲還沒開始。先加入一隊，再按 **開賽**。
refused-teams-are-set = 遊戲開始了，不能再換隊。如果你還沒有隊伍，請按盤面上的 **加入**。
refused-not-in-team = 先加入一隊，才能按 **開賽**。
refused-left-team = 這局你已經認輸了，下一局再一起玩吧。
refused-challenge-closed = 那個挑戰結束了。按 **再玩一局** 發起新的吧。
refused-challenge-full = 這個挑戰已經滿 { $capacity } 人了。你可以從選單自己發起一個。
refused-challenge-done = 這個挑戰你玩過了。每個人只有一個盤面。
refused-not-your-challenge = 你不能結束別人發起的挑戰。
refused-nothing-to-give-up = 你現在沒有在玩這個挑戰，所以不用認輸。
refused-too-many-challenges = 你有 { $limit } 個挑戰還沒結束，已經到上限了。想結束其中一個，就按它的 **規則**，再按 **結束挑戰**。
refused-too-early-to-compare = 看了別人的猜測就會知道謎底了。先完成你自己的盤面吧。
refused-compare-daily = 那道每日謎題你還能玩，別人的猜測可能會幫到你。先完成自己的吧。
refused-cannot-remind = 我不能為這個聊天室發提醒。提醒適用於我所在的伺服器，以及你和我的私訊。
refused-day-unreadable = 我看不懂這個日期。試試 `yesterday`，或像 `2027-03-01` 這樣的日期。
refused-day-ambiguous = 我分不出哪個是月、哪個是日。請這樣輸入日期：`2027-03-01`。
refused-day-future = 那天還沒到。你可以玩今天的每日謎題，或最近 { $days } 天的。
refused-day-too-old = 那天太久以前了。你可以玩最近 { $days } 天的每日謎題。
refused-hard = 在困難模式裡，每次都只能猜還有可能的謎底。
refused-no-keypad = 猜單字沒有小鍵盤。請按 **猜猜看** 再輸入。
refused-guess = 這次不扣次數，再試一次吧。
refused-secret = 按 **設定謎底** 再試一次。
refused-already-guessed = { $guess } 已經在盤面上了。這次不扣次數，換一個猜吧。
refused-too-soon = 讓大家先看一下剛才的結果。{ $seconds } 秒後再猜吧。
refused-over = 那局已經結束了。
refused-own-challenge = 這是你自己發的對決邀請，等別人來接受吧。
refused-open-with-opponent = `open` 對決是誰先接受就和誰比。請拿掉 `opponent` 和 `level`，或拿掉 `open`。
refused-replies-hidden = 你在這個伺服器沒有「使用外部應用程式」權限，所以我的訊息只有你看得到。你不能在這裡開多人遊戲，不過可以自己玩。
refused-hint-for-host = 謎底是你出的，提示就留給其他人吧。
refused-host-cannot-guess = 謎底是你出的，只有其他人能猜。等著看好戲吧！
refused-may-not-stop = 還有別人在玩，你現在不能中止那局。如果一直沒人猜，{ $when }再試一次。
refused-own-clock = 那局自己有計時，你不能中止。如果沒人繼續玩，它會在 { $when }結束。
refused-race-full = 這場競速賽已經滿 { $capacity } 人了。參加下一場，或到別的頻道開一場吧。
refused-race-done = 這場競速賽你已經完成了。結束後我會公布成績。
refused-duel-with-self = 你不能和自己對決。請在 `opponent` 選別人。
refused-not-in-duel = 那是另外兩位玩家的對決。用 `/cowbull duel` 自己開一場吧。
refused-not-challenged = 只有被邀請來對決的人才能回應。發邀請的人可以用 `/cowbull stop` 收回邀請。
refused-already-accepted = 你已經接受了。用 `/cowbull board` 可以看這場對決。
refused-duel-not-ready = 對決還沒開始。要先接受邀請，兩個人也都要設好謎底。用 `/cowbull board` 看看還差什麼。
refused-secret-already-chosen = 你已經設好謎底，不能再改了。用 `/cowbull board` 看看吧。
refused-not-your-turn = 還沒輪到你，先等對方猜。
refused-no-game = 這裡現在沒有遊戲。
refused-solo-is-open = 你在這裡的上一局單人遊戲還沒玩完。
refused-channel-busy = 這裡已經有一局在玩了。你可以加入，或者自己玩。
refused-channel-not-allowed = 這個頻道不能玩遊戲。到 { $channels } 試試吧。
refused-no-channel = 玩遊戲用的頻道被刪除了。請管理員用 `/cowbull-admin settings` 另選一個。
refused-unknown-game = 那個按鈕的遊戲已經不在了。
refused-rounds-need-race = 只有競速賽能設 `rounds`。請加上 `mode:race`，或拿掉 `rounds`。
refused-opponent-is-bot = 那個機器人不會玩。請在 `opponent` 選一個真人，或不填，直接和我對決。
refused-opponent-erased = 找不到那場對決的對手了。用 `/cowbull duel` 邀請別人吧。
refused-level-needs-bot = `level` 只有和我對決時才能用。請拿掉 `level` 或 `opponent`。
refused-nothing-to-review = 還沒有可以覆盤的遊戲。要等一局結束，而且裡面有你能看的猜測，我才能覆盤。
refused-review-later = 要等這場競速賽或這回合結束才能覆盤。大家的運氣都一樣，覆盤可能會幫到還在玩的人。
refused-mirror-own = 請先玩完你正在進行的每日謎題、競速賽、錦標賽或對決。那裡不能用提示，而這一局可以用來照搬它的結果，所以在那之前我不能在這裡幫忙。
refused-mirror-chooser = 現在還不能幫你看這一局。出題人有一局不能用提示的遊戲還沒玩完，而這一局可以照搬它的結果。等對方玩完再問吧。
refused-no-puzzle = 你現在沒有要回答的邏輯謎題。
refused-one-at-a-time = 我還在處理你上一個要求，等我做完再試一次。
refused-hint-needs-shared-board = 這種遊戲沒有提示。結束後可以用 `/cowbull review` 看看你猜得怎麼樣。
refused-hint-in-company = 有別人在玩時不能用提示，因為這局會對所有人都不算數。等結束後再用 `/cowbull review` 吧。
refused-daily-done = 今天的每日謎題你玩過了。下一題 { $when }登場。
refused-already-shared = 這個你已經分享過了。
refused-cannot-post = 我沒辦法在那個頻道主動發訊息。請在那裡給我「檢視頻道」、「傳送訊息」和「嵌入連結」權限，或換一個頻道。
refused-forum = 那是論壇，我不能直接在論壇發訊息。請選文字頻道，或論壇裡的一篇貼文。
refused-private-thread = 那是私人討論串，我要先加入才能發訊息。請在討論串裡提及我，把我加進去，再到那裡用這個指令。
refused-locked-thread = 那個討論串已鎖定，我沒辦法在那裡發訊息。請先解鎖，或是換一個頻道。
silent-role = ⚠️ 現在我提及 { $role } 時不會通知任何人。請在伺服器的身分組設定裡，允許任何人提及它。
refused-unknown-zone = 我不認得這個時區，或是它可能指好幾個地方。請邊輸入邊從清單裡選，例如 `Europe/Madrid` 或 `UTC+8`。
refused-setup-zone = 我不認得這個時區，或者它可能指多個時區。請輸入附近的大城市或時差，例如 { $names }。
refused-prize-without-season = 獎品是給賽季冠軍的。請勾選 **每月賽季**，或把獎品留空。
refused-prize-by-command = 你的每月賽季是用指令設定的。這裡的獎品請留空，用 `/cowbull events` 修改。
refused-setup-over = 這個預覽已經確認過或已過期，所以我沒有再做變動。按 **一鍵設定** 查看現況。
refused-unknown-player = 那個人還沒在這裡玩完過一局。請選玩過的人，或拿掉 `player`。
refused-not-a-player = 我沒看過那個人在這裡玩。請從 `/contest winners` 裡選一位。
refused-too-many-contests = 已經有 { $limit } 場大賽在進行，到上限了。請先用 `/contest stop` 結束一場。
refused-which-contest = 請用 `name` 選一場正在進行的大賽：{ $names }。
refused-season-with-hours = 賽季會一直進行到那一週或那個月結束。請拿掉 `hours`，或拿掉 `every`。
refused-no-daily-in-time = 今天的每日謎題已經有人開始了，所以只能從明天那題算起。請把 `hours` 加長。
refused-not-disqualified = 那個人在這場賽事沒有被取消資格。
refused-disqualified = 你在 **{ $contest }** 的資格被取消了，而這局會算進那場大賽。你還是可以自己玩。
refused-contest-name-taken = 已經有別的賽事叫這個名字了。換一個吧。
refused-no-contest-running = 現在沒有大賽。管理員可以用 `/contest start` 辦一場。
refused-no-contests = 這個伺服器還沒辦過大賽。管理員可以用 `/contest start` 辦一場。
refused-unknown-contest = 沒有叫這個名字的大賽。最近的有：{ $names }。
refused-time-unreadable = 我看不懂這個時間。
refused-time-unknown-word = 我看不懂時間裡的「{ $word }」。
refused-time-no-clock = 你只說了哪一天，沒說幾點。
refused-time-wrong-weekday = 日期和星期幾對不上。
refused-time-other-repeat = 這個時間裡寫了多久重複一次，但賽事不是那樣重複的。請拿掉那幾個字。
refused-time-ambiguous-date-or-clock = 這可能是日期，也可能是幾點幾分。日期後面還要加時間，例如 `2027-03-15 20:00`。
refused-time-ambiguous-length = 這可能是指多久以後，也可能是幾點幾分。
refused-time-ambiguous-week = 這可能是這週，也可能是下週。
refused-time-readings = 請像這樣輸入你要的時間（{ $zone }）：
refused-time-ambiguous-date = 我分不出哪個是月、哪個是日。
refused-time-ambiguous-hour = 這個時間可能是早上，也可能是晚上。
refused-time-ambiguous-word = 這個時間裡有個詞有兩種意思。
refused-time-past = 那個時間已經過了。
refused-time-too-far = 那個時間離現在超過 { $days } 天了。
refused-time-examples = 試試 `in 10m`、`20:00`、`fri 8pm` 或 `2027-01-08 20:00`。這個伺服器的時區是 { $zone }。
refused-too-many-tournaments = 已經排了 { $limit } 場錦標賽，到上限了。請先用 `/tournament cancel` 取消一場。
refused-tournament-name-taken = 已經有排定的錦標賽或進行中的大賽叫這個名字了。換一個吧。
refused-which-tournament = 請用 `name` 選一場錦標賽：{ $names }。
refused-tournament-full = 這場錦標賽已經滿 { $limit } 人了。
refused-too-few-entrants = 錦標賽至少要兩個人。先等大家按 **加入** 吧。
refused-lobby-closed = 這場錦標賽已經開始或結束了。用 `/cowbull events` 看看接下來的場次。
refused-part = **{ $part }** 有問題，所以什麼都沒改。按 **編輯** 可以回到你剛才輸入的內容。
refused-tournament-begun = 這場錦標賽已經開始，不能改時間和頻道了。
refused-event-over = 那場賽事已經結束了。
refused-event-changed = 這個按鈕出現之後，賽事有變動，所以我什麼都沒做。請再看一次。
refused-edited-meanwhile = 你填表單的時候，別人改了這一項。現在是：{ $value }
refused-seasons-end = 賽季會跟著那一週或那個月一起結束，所以不能改結束時間。
refused-not-your-channel = 你自己不能在那個頻道發訊息。請選一個你能發的。
refused-contact-is-bot = 聯絡人必須是真人。
refused-not-in-event = 那個人沒有參加這場賽事。
refused-taken-out = 主辦人把你移出這場錦標賽了。
refused-role-required = 參加這場錦標賽需要 { $role } 身分組。請問問管理員怎麼取得。
refused-no-second-go = 刪除資料之前你已經參加過這一場，所以不能再加入。下一場可以再玩。
refused-still-blocked = 那個人被封鎖了。請先用 `/cowbull-admin unblock`。
refused-too-late-to-correct = 成績只能在結束後 { $days } 天內更正。
refused-play-has-moved-on = 比賽已經進行到後面，這位玩家錯過了自己的對戰，現在沒辦法恢復資格了。
refused-not-in-round = 這回合沒有你的盤面。按 **我的賽況** 看看原因。
refused-text-length = `{ $option }` 的長度要在 1 到 { $most } 個字之間，而且至少要有一個看得見的字。
refused-file-too-big = 檔案太大，Discord 傳不了。請找架設這個機器人的人要一份。
refused-servers-only = 這個功能只能在伺服器裡用。在這裡可以用 `/cowbull start` 來玩。
refused-managers-only = 這需要「管理伺服器」權限，請找有權限的人幫忙。
refused-organisers-only = 這需要 { $role } 身分組或「管理伺服器」權限。
refused-blocked = 管理員封鎖了你，你不能玩這個伺服器的遊戲。
refused-blocked-until = 管理員封鎖了你，你不能玩這個伺服器的遊戲。封鎖 { $when }解除。
refused-too-long = 這裡一局最長 { $most } 分鐘。請把 `minutes` 調小，或拿掉它。
refused-everyone = 請選一個專用的身分組，例如 `@Players`，不能選所有人。
refused-others-turn = 先讓別人猜吧。如果沒人猜，你 { $when }就能再猜。
refused-roles-unknown = 我查不到這個伺服器的身分組。我必須是這裡的成員，才能發放身分組。請再試一次，或不要填身分組。
refused-role-unknown = 我找不到 { $role } 身分組。請換一個。
refused-role-managed = { $role } 屬於某個應用程式或 Discord，誰都不能發放。請建一個普通的身分組，例如 `@Champion`。
refused-role-powerful = { $role } 有管理權限，不能當獎品。請建一個沒有任何權限的身分組，例如 `@Champion`。
refused-role-above-caller = { $role } 沒有比你最高的身分組低。請選低一點的。
refused-role-above-bot = { $role } 沒有比我的身分組低。請到「伺服器設定 > 身分組」把我的拖到它上面，再試一次。
refused-role-no-permission = 我需要「管理身分組」權限才能發放 { $role }。請[加上這個權限]({ $link })，再試一次。
refused-too-many-channels = 清單最多只能放 { $limit } 個頻道。請先用 `remove-channel` 移除一個。
refused-channel-not-listed = 那個頻道不在清單上。用 `/cowbull-admin settings` 可以看有哪些。
refused-category = 那是類別，請選它底下的一個頻道。
refused-out-of-range = `{ $option }` 要在 { $least } 到 { $most } 之間。
refused-missing-option = 這個指令需要 `{ $option }`。加上它再試一次。
refused-bad-option = `{ $option }` 不能這樣填。改好再試一次。
refused-bad-choice = `{ $option }` 只能是這些當中的一個：{ $choices }。
refused-unknown-command = 我不認得這個指令、選項或按鈕。用 `/cowbull help` 看看我會做什麼。
refused-old-button = 這個按鈕太舊，已經不能用了。請按 **選單** 繼續。
refused-crowded = 現在這裡有很多人在找我看清單和覆盤。請等一下再試。
refused-busy = 我現在太忙了，什麼都沒有改到。請等一下再試。
refused-fault = 抱歉，我這邊出了問題，什麼都沒有改到。請等一下再試。
reply-refused = Discord 攔截了我的回覆，可能是因為本伺服器的 AutoMod。你剛才的操作仍然有效。

terminal-welcome =
    輸入一個猜測就能開始玩，例如 `4851`。`menu` 會列出所有玩法，`help` 會顯示規則。
    想按按鈕，就輸入按鈕上的字。`bob: 4851` 可以用別人的身分玩。`quit` 是離開。
terminal-private = 只有 { $name } 看得到
terminal-saved = 已存成 { $file }。
terminal-did-you-mean = 這既不是猜測也不是指令。你是想輸入 { $name } 嗎？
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
    ago: 前
    day-before: 前天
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
    night: 晚上, 夜裡, 晚
    noon: 中午, 正午
    midnight: 午夜
    fraction: 一刻
    hour-mark: 點, 點鐘, 時
    day-mark: 日, 號
    month-mark: 月
    year-mark: 年
