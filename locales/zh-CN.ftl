### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }A{ $misplaced }B
score-classic = { $exact } 公牛 { $misplaced } 母牛
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } 好球 { $misplaced } 坏球
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    A：{ legend-right }，位置也对
    B：{ legend-right }，位置不对
legend-classic =
    公牛：{ legend-right }，位置也对
    母牛：{ legend-right }，位置不对
legend-ab =
    A：{ legend-right }，位置也对
    B：{ legend-right }，位置不对
legend-baseball =
    好球：{ legend-right }，位置也对
    坏球：{ legend-right }，位置不对
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] 字母对
        [colours] 颜色对
       *[digits] 数字对
    }

shape-distinct = { $digits } 位不重复的数字，首位不能是 0
shape-distinct-zero = { $digits } 位不重复的数字，首位可以是 0
shape-repeats = { $digits } 位可重复的数字，首位不能是 0
shape-repeats-zero = { $digits } 位可重复的数字，首位可以是 0
shape-distinct-from-one = { $digits } 位不重复的数字，限 1 到 9
shape-repeats-from-one = { $digits } 位可重复的数字，限 1 到 9
shape-distinct-colours = { $digits } 个不重复的颜色，选自 { $colours }
shape-repeats-colours = { $digits } 个可重复的颜色，选自 { $colours }
shape-word-english = an English word of { $digits } different letters
shape-word-spanish = a Spanish word of { $digits } different letters (Ñ is a letter of its own)
shape-word-portuguese = a Portuguese word of { $digits } different letters (accents do not count)
shape-word-french = a French word of { $digits } different letters (accents do not count)
shape-word-german = a German word of { $digits } different letters (Ä, Ö and Ü count as AE, OE and UE)
shape-word-russian = a Russian word of { $digits } different letters (Ё counts as Е)

deleted-player = 已注销玩家
guesses = { $count } 次
points = ⭐ { $count } 点
points-limited = 获得点数的玩家不足三人的对局，每人每天最多能从中得到 { $most } 点。这一局已达到上限。
and-more = …另有 { $count } 条，因篇幅省略。
earlier-guesses = …前 { $count } 次猜测因篇幅省略。

button-guess = 猜数字
button-again = 再来一局
button-review = 复盘
button-accept = 接受
button-decline = 拒绝
button-secret = 设置谜底
button-share = 分享
button-previous = 上一个
button-next = 下一个
button-confirm = 确认
button-join = 加入
button-keypad = 数字键盘
button-enter = 提交
button-rules = 规则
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
button-hint-guess = 推荐猜法
button-hint-nudge = 给我一条推论
button-hint-codes = 列出可能答案
button-stop = 终止或认输
button-own-board = 我的盘面
button-channels-game = 频道的游戏
button-learn = 新手教程
button-menu = 菜单
button-help = 帮助
button-board = 显示游戏
button-daily = 每日一题
button-puzzle = 逻辑谜题
button-explain = 讲解
button-next-step = Next step
button-show-all = Show all
button-play = 开始玩
button-retry = 重试
button-results = 成绩
button-remind = 提醒我
button-stop-reminders = 停止提醒
button-leave = 退出
button-standing = 我的赛况
button-events = 全部赛事
button-edit = 编辑
button-skip = 跳过下一场
button-event-cancel = 取消赛事
button-event-show = 查看赛事
button-event-evidence = 选择一位玩家，查看其对局
button-disqualify = 取消资格
button-reinstate = 恢复资格
button-activity = 活跃度
button-log = 操作记录
button-leaderboard = 排行榜
button-stats = 我的战绩
button-export = 导出我的数据
button-erase = 删除我的数据
button-start-together = 开一局
button-start-solo = 自己玩
button-start-race = 竞速赛
button-start-open-duel = 找人对决
button-start-bot-duel = 和机器人对决
button-start-host = 我来出题
form-guess = 猜一组数字
form-guess-label = 你猜的数字
form-secret = 设置谜底
form-secret-label = 谜底（仅你可见）
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = 编辑赛事
form-name = 名称
form-prize = 奖品
form-when = 时间
form-channel = 频道
form-contact = 联系人
edit-hint-start = 开始时间，例如：星期五 20:00（{ $zone }）
edit-hint-end = 结束时间，例如：星期日 20:00（{ $zone }）
edit-hint-channel = 我会在这个频道发布赛事消息。这不影响哪些对局计入成绩。
edit-hint-contact = 获奖者该找谁领奖

title-together = 🐮 1A2B 猜数字
title-hosted = 🎩 玩家出题
title-race = 🏁 竞速赛
title-duel = ⚔️ 对决
title-daily = 📅 每日一题
title-solo = 🧩 单人游戏
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 你的第一局
board-code = 谜底：{ $shape }。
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
board-attempts = 已猜 { $used } 次，**还剩 { $left } 次**
board-attempts-open = 已猜 { $used } 次，不限次数
board-shortened = 盘面太长，已精简为每次的结果。
board-secret = 谜底是 { $secret }。
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-tally = 🌙 Tonight: { $list }
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = 谜底并未事先定好：每次的结果都尽量留下最多的可能。{ $secret } 符合所有结果。
board-dealt = 系统代猜
board-hard = 🧱 困难模式：每次猜测都必须符合此前所有结果。
board-evasive = 🦊 躲闪模式：只要不违背已有的结果，谜底就会一直躲闪。
board-even = ⚖️ 运气均等：开局时已替你猜了一次并给出结果，之后每一步大家的运气都一样。
board-idle = 如果没人猜，将在 { $when }结束。
board-idle-own = 如果你一直不猜，盘面将在 { $when }关闭。
board-which = 你有一个私人盘面，本频道也有一局游戏。刚才的数字要猜哪一边？未扣次数，其他人也没看到。
board-cannot-post = 我无法在这里主动发消息，两次猜测之间的动态请用 `/cowbull board` 查看。
unranked-direct-message = 不计排名：在私信中进行。
unranked-hosted = 不计排名：谜底由玩家设置。
unranked-solo = 不计排名：单人游戏。
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because the secret could be passed on.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = 不计排名：对手是机器人。
unranked-variant = 不计排名：修改了规则。
unranked-hinted = 不计排名：使用了提示。
unranked-unopposed = 参赛者不足两人时不计排名。
ended-out-of-attempts = 💥 **次数用完了。**
ended-idle = ⌛ **时间到**：太久没人猜了。
ended-idle-own = ⌛ **时间到**：这个盘面太久没猜了。
ended-stopped = 🛑 **游戏已终止。**
ended-stopped-by = { $name } 终止了这一局。
ended-downtime = 🔌 **我离线期间时间到了。** 谁都不算输。

together-start = { $name } 开了一局，人人都能加入：点击 **猜数字**。
hosted-start = { $name } 出好题了。其他人请点击 **猜数字**。
hosted-by = 由 { $name } 出题。
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 { $name } 缩小的范围最多（{ $percent }%）。
shared-won = 🎉 **{ $name } 获胜**，第 { $count } 次猜中！

solo-start = 这个盘面仅你可见。请点击 **猜数字**。
lesson-start =
    我想好了一组数字，你来猜猜看。每猜一次，我都会给出结果，并讲解从中能看出什么。
    点击 **数字键盘**，随便猜一组，例如 `123`。
lesson-none = 💬 { $digits } 都不在谜底里，之后就不用再猜它们了。
lesson-placed = 💬 { $digits } 之中，{ $exact ->
        [1] 有一个在谜底里，位置也对。另外两个不在谜底里。
       *[other] 有两个在谜底里，位置也对。另一个不在谜底里。
    }结果不会告诉你哪个是哪个。
lesson-misplaced = 💬 { $digits } 之中，{ $misplaced ->
        [1] 有一个在谜底里，但位置不对。另外两个不在谜底里。
       *[other] 有两个在谜底里，但位置不对。另一个不在谜底里。
    }结果不会告诉你哪个是哪个。
lesson-both = 💬 { $digits } 之中，一个位置正确，一个该换位置，还有一个不在谜底里。结果不会告诉你哪个是哪个。
lesson-all = 💬 三个数字都找到了！只差顺序：{ $exact ->
        [0] 目前没有一个位置是对的。
       *[other] 有一个位置正确，另外两个要互换。
    }
lesson-left = 符合目前所有结果的数字还有 **{ $count }** 组。卡住了？点击 **提示**。
lesson-done = 玩法就这么简单！平时玩的是四位数。点击 **菜单** 选一种模式吧。

rules-title = 📖 本局规则
rules-together = 大家在同一个盘面上猜，次数也共用。谁猜中谜底谁获胜。
rules-hosted = 由 { $name } 出题，其他人在同一个盘面上猜。谁猜中谁获胜。
rules-race = 每人都有自己的私人盘面和谜底。猜的次数最少者获胜，相同时用时最短者获胜。
rules-duel = 双方互相出题，轮流猜。先猜中者获胜，但双方能猜的回合数一样多。
rules-daily = 今天这里所有人的谜底都一样，各自在私人盘面上猜。天天猜中就能累积连续记录。
rules-solo = 专属于你的私人盘面。不计排名，所以提示可以随便用。
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = 结果只告诉你有几个，不会指出哪个圆点对应你猜的哪一位。

menu-title = 🐮 想玩什么？
menu-body =
    第一次玩？点击 **新手教程**，一分钟就能学会。
    也可以在下方选好规则，再点击一种模式。
menu-options-body =
    The first two lists are for a race: its rounds, and its luck.
    The third list is for a duel with me: how well I play.
menu-rounds = Rounds in the race: { $count }

race-start = 每人都有自己的私人盘面和谜底，猜的次数最少者获胜。点击 **猜数字** 即可参赛。
race-start-even = 每人都有自己的私人盘面。猜的次数最少者获胜，相同时用时最短者获胜。点击 **加入** 领取你的盘面。
race-own-join = 点击 **加入** 领取第 { $round } 轮的盘面。
race-rounds = 共 { $rounds } 轮，次数累计。
race-limit = 每个盘面可猜 { $count } 次。
race-nobody-yet = 还没有人参赛。
race-ends = 竞速赛将在 { $when }结束。
race-round = 第 { $round }/{ $rounds } 轮
race-solved-some = 已猜中 { $solved }/{ $rounds } 题
race-playing = 进行中
race-solved = 已猜中
race-resigned = 已弃权
race-unsolved = 未猜中
race-penalty = 未猜中的盘面按 { $count } 次计算。
race-won = 🎉 **{ $name } 赢得竞速赛！**
race-no-winner = **竞速赛结束**，无人完赛。
race-own-round = **你的盘面，第 { $round }/{ $rounds } 轮**
race-own-board = **你的盘面**
board-solved = 🎉 **猜中了**，共猜 { $count } 次！
race-own-next = 再猜一次即进入第 { $round } 轮，并换上新谜底。
race-own-done = 你的部分结束了，成绩将在赛后公布。
race-own-resigned = 🏳️ 你已退出本场竞速赛。

duel-challenge = **{ $challenger }** 向 **{ $opponent }** 发起挑战！双方互相出题，先猜中者获胜。
duel-challenge-open = **{ $challenger }** 正在找人对决！最先点击 **接受** 的人应战。双方互相出题，先猜中者获胜。
duel-lapsed-open = ⌛ 没有人接受 { $challenger } 的挑战。
duel-terms = 每回合限时 { $minutes } 分钟。
duel-lapses = 挑战将在 { $when }失效。
duel-accepted = **{ $challenger }** 与 **{ $opponent }** 的对决就此展开！请双方点击 **设置谜底**，给对手出题。
duel-secret-in = ✅ { $name } 已设好谜底。
duel-secret-taken = ✅ 谜底设好了。等对手也设好，对决就会开始。
duel-no-guesses = 还没有猜过。
duel-turn = 👉 轮到 **{ $name }**。本回合将在 { $when }结束。
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **{ $name } 赢得对决！**
duel-solved-in = 第 { $count } 次猜中。
duel-drawn-solved = 🤝 **平局**：双方在同一回合猜中。
duel-drawn-unsolved = 🤝 **平局**：双方的次数都用完了。
duel-forfeit = ⌛ { $name } 超时了。
duel-resigned = 🏳️ { $name } 认输了。
duel-declined = { $opponent } 拒绝了 { $challenger } 的挑战。
duel-lapsed = ⌛ { $challenger } 与 { $opponent } 的对决未能按时准备就绪。
duel-void = 🛑 **对决已取消。** 谁都不算输。
duel-rating = { $name }：积分 **{ $rating }**（{ $change }）
duel-unrated = 积分不变：同一对玩家每天只计分一次，且双方都要猜过。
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

daily-day = **第 { $number } 期谜题** · { $day }
daily-start = 今天这里所有人的谜底都一样，每人只能用私人盘面挑战一局。请点击 **猜数字**。
daily-streak = 🔥 连续 { $count } 天
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ 点数：+{ $count }
daily-next = 下一题将在 { $when }更新。
daily-next-ready = 新谜题等你来解：`/daily`。
daily-shared-solved = **{ $name }** 猜了 { $count } 次，解开了第 { $number } 期谜题！
daily-shared-unsolved = 第 { $number } 期谜题难住了 **{ $name }**。
daily-savers = 🛟 补签卡：{ $count } 张。每张可抵漏掉的一天。
daily-results-title = 📊 今日成绩
daily-results-none = 还没有人完成。
daily-or-fewer = { $count } 次以内
daily-unsolved = 未猜中
morning-ready = **第 { $number } 期谜题来了。** 大家的谜底都一样，每人一个私人盘面。
morning-yesterday = **昨天**
morning-streak = 🔥 本服务器已连续 { $count } 天解开谜题。
morning-tournament = 🏟️ **{ $name }** 今天举行，将在 { $when }于 { $channel } 开赛。用 `/cowbull events` 报名吧。
morning-last-day = ⏳ 今天是 **{ $name }** 的最后一天，比赛将在 { $when }结束。
morning-week = 📈 **上周** · 玩家：{ $players } 人 · 游戏：{ $games } 局
reminder-your-server = 你的服务器
reminders-on = 我会在连续记录中断前三小时私信你，现在先发一条确认消息。如果没收到，请允许来自本服务器的私信，再点一次。
reminders-off = 不会再发送该服务器的提醒了。
reminder-confirmed = 已开启 { $channel } 的每日一题提醒。
reminder = 🔥 你连续 { $count } 天的记录将在 { $when }中断。去 { $channel } 玩 `/daily` 保住它吧。

contest-title-started = 📣 大赛开始
contest-title-running = 📊 大赛排名
contest-title-ended = 🏆 获奖名单
contest-terms-server = 统计整个服务器中计入排名的胜场，胜场最多者夺冠。大赛将在 { $when }结束。
contest-terms-points = 统计在 { $channel } 及其子区获得的点数。大赛将在 { $when }结束。
contest-terms-points-server = 统计在整个服务器获得的点数。大赛将在 { $when }结束。
contest-every-week = 每周一重新开始。
contest-every-month = 每月 1 日重新开始。
contest-next-season = 🔄 新赛季已开启，所有人从零开始。
contest-role = 🎖️ **身份组：** { $role }
contest-terms = 统计 { $channel } 及其子区中计入排名的胜场，胜场最多者夺冠。大赛将在 { $when }结束。
contest-rules = 只统计 `{ $rules }` 规则的游戏。
contest-places = 获奖名额：{ $count }
contest-players = 每局至少 { $count } 人猜过才有效
contest-cap = 每人每天最多计 { $count } 局
contest-prize = 🎁 **冠军奖品：** { $prize }
contest-prize-each = 🎁 **前 { $count } 名每人可得的奖品：** { $prize }
contest-title-corrected = ✏️ 结果更正
contest-corrected = 主办者更正了结果。现在的获奖者是：
contest-corrected-nobody = 主办者更正了结果。现在无人获奖。
contest-cannot-post = 我无法在这里主动发消息，比赛结束后请用 `/contest winners` 查看结果。
contest-organiser = 由 { $name } 主办。
contest-no-wins-yet = 还没有有效对局。快来抢第一：`/cowbull start`。
contest-over = 大赛结束，感谢大家参与！获奖者是：
contest-no-winners = 大赛结束，没有任何有效对局。
contest-claim = 恭喜！请联系 **{ $name }** 领奖。
contest-disqualified = 已取消 { $name } 在 **{ $contest }** 的参赛资格。
contest-reinstated = 已恢复 { $name } 在 **{ $contest }** 的参赛资格，原有成绩全部保留。
contest-export = **{ $contest }** 的完整排名见文件。

title-round = 🏟️ 锦标赛
tournament-list-title = 🏟️ 锦标赛列表
tournament-none = 当前没有安排锦标赛。主办者可用 `/tournament create` 创建。
tournament-show = 查看第 { $number } 场
tournament-under-way = 进行中。
tournament-starts = 将在 { $when }开赛（{ $time }）。
tournament-every-day = 🔄 每天举办。
tournament-every-week = 🔄 每周举办。
tournament-league = **联赛。** 共 { $rounds } 轮，每轮限时 { $minutes } 分钟。大家运气均等。次数最少者获胜，相同时比用时。
tournament-knockout = **淘汰赛。** 每场 { $rounds } 个盘面，共限时 { $minutes } 分钟。大家运气均等。次数少者晋级，相同时比用时。
tournament-entrants = **已报名 { $count } 人**，上限 { $most } 人
tournament-joined = 报名成功！比赛将在 { $when }于 { $channel } 开始，记得到场点击 **猜数字**。
tournament-joined-late = 报名成功！第一轮已经开始了，快点击 **猜数字** 吧。
tournament-next-pairs = **下一轮**
tournament-past-round = **第 { $round } 轮**（猜测次数）
tournament-left = 你已不在本场锦标赛的名单中。
tournament-begun = 第一轮开始了。
tournament-you-cancelled = **{ $name }** 已取消，之后也不再举办。
tournament-round = **第 { $round }/{ $rounds } 轮**
tournament-play = 点击 **猜数字** 领取你的私人盘面。
tournament-next-round = 第 { $round } 轮结束。下一轮将在 { $when }开始。
tournament-byes = 本轮轮空的种子选手：{ $count } 人
tournament-absent = 未出场
tournament-missed-rounds = 缺赛 { $count } 轮
tournament-penalty = 缺赛或未猜中的轮次按 { $count } 次计算，用时按整轮计。
tournament-won = 🏆 **{ $name } 赢得锦标赛！**
tournament-no-winner = 锦标赛结束，无人夺冠。
tournament-too-few = 已取消：至少需要两名玩家。
tournament-cancelled = 主办者已取消比赛。
tournament-missed = 已取消：该开赛时我不在线。
tournament-bracket = 对阵图（以种子序号标示）
tournament-entered = ✅ 你已加入本场锦标赛。
tournament-not-entered = 你没有参加本场锦标赛。
tournament-own-bye = 你直接晋级第 2 轮。
tournament-own-out = 你被淘汰了，感谢参与！
round-rival = ⚔️ 你的对手是 { $name }。
round-own-board = **你的盘面，第 { $board }/{ $boards } 个**
round-next-board = 点击 **加入** 领取盘面。
round-ends = 本轮将在 { $when }结束，所有人完成则提前结束。
round-done = 你已完成本轮，排名将在本轮结束后公布。
round-over = 本轮已结束，排名见锦标赛的消息。
rules-round = 本轮每人都有私人盘面，运气均等。次数越少越好，相同时比用时（从领取盘面算起）。
events-title = 🏆 赛事
events-none = 现在没有赛事，以前也还没办过。主办者可用 `/contest start` 或 `/tournament create` 创建。
events-running = __**进行中**__
events-coming = __**即将开始**__
events-finished = __**往届获奖者**__
events-pick = 选择一场赛事
event-ends = 将在 { $when }结束 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = 正在 { $channel } 进行
event-called-off = 已取消
event-entrants = 👥 已报名：{ $count } 人
event-leader = { $name } 领先：{ $score }
event-no-leader = 还没有人得分。
event-no-winner = 无人获胜。
event-nothing = 你没有做任何修改。
event-edited = ✅ 修改已保存。玩家和点数都保持不变。
event-edited-series = ✅ 修改已保存，适用于这一场和之后的每一场。玩家和点数都保持不变。
event-skipped = ✅ 已跳过那一场。系列赛将在下面的时间继续，已报名的人不用重新报名。
event-cancel = 要取消 **{ $name }** 吗？取消后不会有人获胜，已报名的人会收到通知。此操作无法撤销。
event-cancel-series = 要取消 **{ $name }** 和这个系列之后的每一场吗？取消后不会有人获胜，已报名的人会收到通知。此操作无法撤销。
event-corrected = 我已更正结果，正在公布新的获奖名单。
event-notice-moved = **{ $name }** 的安排有变，你的报名仍然有效。
event-notice-cancelled = 主办者已取消 **{ $name }**，无人获胜。
evidence-title = 🔎 玩家的对局
evidence-heading = **{ $name }** 在 **{ $event }** 中的表现
evidence-out = 这位玩家已被移出本场赛事。
evidence-rounds = 本场解开的盘面：{ $solved } · 猜测次数：{ $guesses } · 用时：{ $time }
evidence-time = 从 { $from } 到 { $to }，**在本服务器的胜场和点数**：
evidence-nothing = 这位玩家没有排名胜场，也没有点数。
evidence-partner = 这位玩家最常和 { $name } 一起玩。在和别人玩的 { $all } 局中，两人一起玩了 { $games } 局。
evidence-dailies = 在 { $all } 期每日一题中，有 { $quick } 期第一次或第二次就猜中了。
evidence-speed = 一个盘面从第一次猜到解开，通常用时 { $time }。
evidence-caution = 这些只是实际记录，不能证明什么。朋友常会一起玩，人也总有走运的时候。
activity-title = 📈 活跃度
activity-heading = 每行代表一周，从周一算起。玩家玩完一局后才会计入人数。
activity-week = { $day } · 玩家：**{ $players }** 人 · 游戏：**{ $games }** 局
activity-alt = 最近十二周每周玩家人数和游戏局数的柱状图
chart-players = 玩家
chart-games = 局数
log-title = 📜 操作记录
log-empty = 还没有任何改动。
log-kept = 操作记录会保留 { $days } 天。
log-settings = { $name } 修改了设置。
log-morning = { $name } 修改了早报设置。
log-created = { $name } 创建了 **{ $event }**。
log-edited = { $name } 编辑了 **{ $event }**。
log-skipped = { $name } 跳过了 **{ $event }** 的一场锦标赛。
log-begun = { $name } 提前开始了 **{ $event }**。
log-stopped = { $name } 提前结束了 **{ $event }**。
log-cancelled = { $name } 取消了 **{ $event }**。
log-blocked = { $name } 封禁了 { $player }。
log-unblocked = { $name } 解除了对 { $player } 的封禁。
log-disqualified = { $name } 取消了 { $player } 在 **{ $event }** 的参赛资格。
log-reinstated = { $name } 恢复了 { $player } 在 **{ $event }** 的参赛资格。
log-reset-player = { $name } 清除了 { $player } 的成绩。
log-reset-everyone = { $name } 清除了所有人的成绩。

stats-title = 📈 战绩
stats-none = { $name } 还没在这里完成过一局。用 `/cowbull start` 开一局吧。
stats-games = 局数：**{ $games }** · 胜场：**{ $wins }**（{ $percent }%）
stats-helped = 协助解开的共用盘面：**{ $count }**
stats-attempts = 猜测次数：平均 **{ $average }** · 最佳 **{ $best }**
stats-streak = 连胜：**{ $current }** · 最佳 **{ $best }**
stats-daily = 每日一题连续天数：**{ $current }** · 最佳 **{ $best }**
stats-rating = 对决积分：**{ $rating }**
stats-skill = 近期技巧：**{ $skill }**/100
stats-puzzle-rating = 解谜积分：**{ $rating }**
stats-chart = `{ $rules }` 共 { $count } 局（按猜测次数）：
chart-attempts = 猜测次数
chart-player = 玩家
chart-failed = 未猜中
chart-perfect = 完美策略
stats-bars-key = 括号内为完美策略下的占比。
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = 按猜测次数统计局数的柱状图，并与完美策略对比。次数与局数：{ $bars }。

export-ready = 我保存的所有关于你的数据都在文件里。
forget-question =
    要删除你在 **所有** 服务器的全部数据吗？进行中的游戏将视为放弃，胜场、积分和连续记录都会丢失。多人游戏中会显示“已注销玩家”。
    此操作无法撤销。
forget-done = ✅ 你的数据已删除。下次再玩将从头开始。

bot-easy = 🤖 cowbull（简单）
bot-normal = 🤖 cowbull（普通）
bot-perfect = 🤖 cowbull（完美）
hint-title = 💡 提示
hint-possible = 还有 **{ $count }** 种可能。
hint-possible-words = 还有 **{ $count }** 个常用单词可能是谜底。
hint-some-codes = 以下是其中 { $count } 个：
nudge-nothing-yet = 目前还没有任何线索。先随便猜一次，再来问我。
hint-best = 最佳猜法是 { $guess }。
hint-good = { $guess } 是不错的猜法。
hint-unranked = 用过提示的盘面不计排名。
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I dealt you this guess.
review-told-much = Still, it was a useful test.
review-title = 🔍 复盘
review-skill = 平均技巧：**{ $skill }**
review-row = { $before } → { $after } · 技巧 { $skill } · 运气 { $luck }
verdict-forced = 别无选择：只剩这一种可能。
verdict-toss-up = 别无选择：二选一，只能碰运气。
verdict-best = ⭐ **最佳**。
verdict-good = 👍 **不错**。
verdict-doubtful = 🤔 **欠佳**。
verdict-blunder = ❌ **失误**。
review-best = 最佳猜法是 { $guess }。
review-better = 改猜 { $guess } 会更好。
review-worst = 改猜 { $guess } 最多只剩 { $better } 种可能，这一步却可能剩下 { $played } 种。
review-slower = { $guess } splits the possible secrets a little better, so it usually finds the secret sooner.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, cost the most. { $best } would usually have finished the game sooner.
review-breakthrough = 转折点是第 { $number } 次的 { $guess }，把 { $before } 种可能缩小到了 { $after } 种。
review-key =
    → 猜之前和之后各有几种可能
    技巧看选择的好坏：100 为完美。
    运气看结果的好坏：50 为平均。

title-puzzle = 🧠 逻辑谜题
puzzle-easy = **简单**：线索一条一条看。
puzzle-medium = **中等**：把线索相互比较。
puzzle-hard = **困难**：先做个假设，看看哪里会矛盾。
puzzle-expert = **专家**：顺着假设连推好几步。
puzzle-task = 只有一个答案符合所有线索，是哪一个？
puzzle-solved = 🎉 **答对了！**
puzzle-stakes = 第一次作答会影响你的积分（当前 **{ $rating }**）。作答前使用提示、点击 **讲解** 或 **下一个** 都算放弃。
puzzle-rated = 解谜积分：**{ $rating }**（{ $change }）
hint-gives-up = 用过提示的谜题视为放弃。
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
premise-length = 谜底只有 { $count } 个位置
premise-place = { $place }不能空着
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
        [1] 在谜底里
       *[other] 都在谜底里
    }
fact-out = { $symbols } { $count ->
        [1] 不在谜底里
       *[other] 都不在谜底里
    }
fact-at = { $symbol } 在{ $place }
fact-not-at = { $symbols } 不在{ $places }
fact-at-least = { $symbol } 至少出现 { $count } 次
fact-at-most = { $symbol } 最多出现 { $count } 次

leaderboard-all = 🏆 排行榜
leaderboard-together = 🏆 排行榜：一起猜
leaderboard-race = 🏆 排行榜：竞速赛
leaderboard-duel = 🏆 排行榜：对决
leaderboard-daily = 🏆 排行榜：每日一题连续天数
leaderboard-points = 🏆 排行榜：点数
leaderboard-rating = 积分 { $rating } · { $duels } 场对决
leaderboard-streak = { $count } 天
leaderboard-wins = { $wins } 胜
leaderboard-average = 平均 { $average } 次
leaderboard-empty = 还没有人上榜，快来抢第一！玩法见 `/cowbull help`。
leaderboard-by-attempts = 平均次数少者在前，满 { $wins } 胜才能上榜。
leaderboard-by-rating = 按当前积分，从高到低。
leaderboard-by-streak = 按当前连续天数，从多到少。
leaderboard-by-wins = 胜场多者在前，相同时平均次数少者在前。
leaderboard-page = 第 { $page }/{ $pages } 页
leaderboard-counts-all = Wins in shared games and races count, if they had the usual rules and no hint.
leaderboard-counts-together = Wins on a shared board count, if the game had the usual rules and no hint.
leaderboard-counts-race = Wins in races of two or more players count, if they had the usual rules.
leaderboard-counts-duel = Duels between two people count, if both made a guess.
leaderboard-counts-daily = A streak counts the days in a row on which you solved the daily.
leaderboard-counts-points = Points come from the daily, from tournaments, and from games with other people.
leaderboard-instead-daily = Nobody has won a shared game or a race yet, so here are the daily streaks.
leaderboard-instead-points = Nobody has won a shared game or a race yet, so here are the points.
leaderboard-instead-duel = Nobody has won a shared game or a race yet, so here are the duel ratings.

settings-title = ⚙️ 设置
settings-rules = **规则：** { $value }
settings-wording = **用语：** { $value }
settings-pace = **节奏：** 多人同盘时，每次猜测间隔 { $seconds } 秒
settings-language = **语言：** { $value }
settings-timezone = **时区：** { $value }
settings-tidy-on = **自动整理：** 开启，每局只保留一条消息
settings-tidy-off = **自动整理：** 关闭，保留所有盘面
settings-channels = **频道：** { $value }
settings-every-channel = 全部
settings-turns-on = **轮流猜：** 开启，同一人 30 秒内不能连猜两次
settings-turns-off = **轮流猜：** 关闭
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-max-minutes = **每局上限：** { $minutes } 分钟，管理员开的局除外
settings-organisers = **主办者：** { $role }
settings-blocked = **已封禁（{ $count }）：** { $names }
settings-morning = **早报：** 服务器时间 { $time } 发到 { $channel }
settings-morning-off = **早报：** 关闭。可用 `/cowbull-admin daily` 开启。
settings-ping = **提及：** { $role }
settings-crown = **王冠：** { $role }
settings-closed-inboxes = **因私信关闭而停止的提醒：** { $count }
settings-events = **赛事**（可用 `/cowbull events` 修改）：
settings-no-events = **赛事：** 无
morning-next = 下一条将在 { $when }发布（{ $time }）。
morning-off = 早报已关闭。
trouble-morning = ⚠️ 我无法在 { $channel } 发消息，早报已停止。请允许我在那里发消息，再运行一次 `/cowbull-admin daily`。
trouble-post = ⚠️ 我无法在 { $channel } 发消息。成绩都还在，可用 `/contest winners` 查看。
trouble-role = ⚠️ 我无法转移身份组 { $role }，已停止转移。请给我“管理身份组”权限，把我的身份组移到它上方，再按 **重试**。
blocked = 已禁止 { $name } 参加本服务器的游戏，直到你使用 `/cowbull-admin unblock`。对方也已被移出所有进行中的赛事。
blocked-until = 已禁止 { $name } 参加本服务器的游戏，将在 { $when }解除。对方也已被移出所有进行中的赛事。
unblocked = { $name } 可以在这里玩了。
reset-everyone = 要清除本服务器中 **所有人** 的排名胜场、点数和对决积分吗？
reset-player = 要清除 **{ $name }** 在本服务器的排名胜场、点数和对决积分吗？
reset-terms = 战绩、每日一题连续天数和已结束的大赛都会保留。此操作无法撤销。
reset-done = ✅ 排名成绩已清除。

help-title = 🐮 玩法说明
help-rules = 猜出谜底：{ $shape }。每猜一次，只会告诉你下面两种情况各有几个，不会指出是哪些数字：
help-example = **假设谜底是** { $secret }：
help-example-why = 8 的位置正确，5 的位置不对。但你只会知道 **各有几个**：圆点不会透露它对应的是哪个数字。
help-start = 试试 `/cowbull menu`，或直接用 `/cowbull start` 和 `/guess` 开始玩。
help-topic-rules = 玩法说明
help-topic-modes = 游戏模式
help-topic-commands = 游戏中
help-topic-coach = 提升水平
help-topic-anywhere = 在任何聊天中玩
help-topic-privacy = 你的数据
help-anywhere = **在任何聊天中玩**
    只要运营者允许，就可以打开我的个人资料，点击 **添加 APP** 把我添加到你的账号。之后在私信、群聊和任何服务器里都能开局。
    朋友无需任何准备，点按钮就能玩。每个聊天都有各自的每日一题、战绩和排行榜。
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
help-coach = **提升水平**
    💡 `/cowbull hint` 提供猜法、推论或剩下的可能答案，但该盘面不计排名。
    🔍 `/cowbull review` 给上一局的每次猜测打分。
    🧠 `/puzzle` 给出只有一个答案的线索，并讲解推理过程。
    🤖 `/cowbull duel level:perfect` 和我一较高下。
help-privacy = 我会保存你的名称和游戏记录。`/cowbull export` 可获取副本，`/cowbull forget` 可全部删除。
help-topic-games = 更多玩法
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = `hard`、`secret:evasive`、`digits`、`colours`、`repeats` 和 `attempts` 会改变规则，这类游戏不计排名。

code-too-long = 超过 { $limit } 个字符了，请只输入答案。
code-not-digits = 只能使用数字 0 到 9，请去掉文字和符号。
code-length = 本局需要 { $expected } 位数字，你输入了 { $found } 位。
code-leading-zero = 本局不能以 0 开头，请换个数字开头。
code-repeated = 数字 { $digit } 重复了。本局每个数字都必须不同。
code-zero = 本局只能使用数字 1 到 9。
code-not-letters = 单词只能使用字母 A 到 Z。
code-foreign-letter = The letter { $sign } that you typed comes from another alphabet. Check your keyboard's language. The secret is { $shape }.
code-word-length = 本局的单词需要 { $expected } 个字母，你输入了 { $found } 个。
code-not-a-word = 我的英语词表里没有这个词。
code-rare-word = 谜底必须是常用单词，且不能是复数或过去式。
code-unknown-colour = 本局的颜色有 { $colours }。请输入对应的字母或表情符号。
code-peg-count = 本局需要 { $expected } 个颜色，你输入了 { $found } 个。
code-repeated-sign = { $sign } 重复了。本局不能有重复。
clash-length = 在 `{ $rules }` 规则下，`digits` 必须在 { $least } 到 { $most } 之间。
clash-one-length = With `{ $rules }`, every word has { $length } letters. Leave `digits` out.
clash-colours = `colours` 只能搭配 `rules:colours`。请加上它，或去掉 `colours`。
clash-words-repeat = 这里的单词都没有重复的字母。请去掉 `repeats`。
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = `secret:evasive` 和 `luck:even` 最多支持 { $most } 种可能，这套规则却有 { $count } 种。请调低 `digits`。
clash-even-one-attempt = `luck:even` 会替你猜第一次，所以 `attempts` 至少为 2。
clash-even-needs-race = `luck:even` 仅用于竞速赛。请加上 `mode:race`，或去掉 `luck`。
clash-even-evasive = 会躲闪的谜底没有运气可言，无需均等。请去掉 `secret` 或 `luck`。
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
refused-hard = 在困难模式下，每次猜测都必须符合此前所有结果。
refused-no-keypad = 猜单词没有键盘可用。请点击 **猜数字** 输入单词。
refused-guess = 未扣次数，请重试。
refused-secret = 请点击 **设置谜底** 重试。
refused-already-guessed = { $guess } 已经猜过了。未扣次数，换一组吧。
refused-too-soon = 给大家一点时间看上一次的结果，请 { $seconds } 秒后再猜。
refused-over = 那一局已经结束。
refused-own-challenge = 这是你自己发起的挑战，请等其他人接受。
refused-open-with-opponent = `open` 对决由最先接受的人应战。请去掉 `opponent` 和 `level`，或去掉 `open`。
refused-replies-hidden = 你在本服务器没有“使用外部 APP”权限，所以我的消息仅你可见。其他人看不到多人游戏，不过你可以自己玩。
refused-hint-for-host = 这题是你出的，提示就留给其他人吧。
refused-host-cannot-guess = 这题是你出的，就让其他人猜吧。等着看好戏！
refused-may-not-stop = 你无权终止这一局。请找管理员；如果一直没人猜，也可以在 { $when }再试。
refused-race-full = 本场竞速赛已满员（{ $capacity } 人）。请参加下一场，或去其他频道开一场。
refused-race-done = 你在本场竞速赛的部分已结束，成绩将在赛后公布。
refused-duel-with-self = 不能和自己对决。请在 `opponent` 中选择其他人。
refused-not-in-duel = 这是另外两位玩家的对决。用 `/cowbull duel` 自己开一场吧。
refused-not-challenged = 只有被挑战的玩家才能回应。挑战者可用 `/cowbull stop` 撤回。
refused-already-accepted = 你已经接受了。用 `/cowbull board` 查看对决。
refused-duel-not-ready = 对决还没开始：需要先接受挑战，且双方都设好谜底。请看 `/cowbull board`。
refused-secret-already-chosen = 你已经设好谜底，不能更改。请看 `/cowbull board`。
refused-not-your-turn = 现在轮到对手，请等对方猜完。
refused-no-game = 这里没有进行中的游戏。
refused-channel-busy = 这里已有一局正在进行。你可以加入、自己玩，或去子区或其他频道另开一局。
refused-channel-not-allowed = 本频道不允许游戏，请前往 { $channels }。
refused-unknown-game = 该按钮对应的游戏已不存在。
refused-rounds-need-race = 只有竞速赛能设置 `rounds`。请加上 `mode:race`，或去掉 `rounds`。
refused-opponent-is-bot = 那个机器人不会玩。请在 `opponent` 中选择真人，或者不填，来和我对决。
refused-opponent-erased = 那场对决的对手已经离开了。用 `/cowbull duel` 挑战别人吧。
refused-level-needs-bot = `level` 仅用于和我对决。请去掉 `level` 或 `opponent` 中的一个。
refused-nothing-to-review = 没有可复盘的游戏：需要一局已结束、有人猜过，且你能看到盘面的游戏。用 `/cowbull start` 玩一局吧。
refused-no-puzzle = 你当前没有待作答的谜题。
refused-one-at-a-time = 我还在处理你的上一个请求，请等完成后再试。
refused-hint-needs-shared-board = 每日一题、竞速赛、锦标赛和对决不提供提示。结束后可用 `/cowbull review` 复盘。
refused-hint-in-company = 使用提示会让其他人这局也不计排名。结束后可用 `/cowbull review` 复盘。
refused-daily-done = 你已经玩过今天的谜题。下一题将在 { $when }更新。
refused-already-shared = 你已经分享过这一题了。
refused-cannot-remind = 我只能为我已加入的服务器发送提醒。
refused-cannot-post = 我无法在那个频道主动发消息。请在那里给我“查看频道”“发送消息”和“嵌入链接”权限，或换一个频道。
refused-forum = 那是一个论坛，我无法直接在论坛里发消息。请选择文字频道，或论坛中的一个帖子。
refused-private-thread = 那是私密子区，我必须是成员才能在里面发消息。请在子区里提及我，把我加进去，然后在那里使用这个命令。
refused-unknown-zone = 无法识别该时区，或它可能指多个时区。请从输入时出现的列表中选择，例如 `Europe/Madrid` 或 `UTC+8`。
refused-unknown-player = 对方还没在这里完成过一局。请选择玩过的人，或不填 `player`。
refused-not-a-player = 我没见过这个人在这里玩。请从 `/contest winners` 中选择。
refused-too-many-contests = 已有 { $limit } 场大赛在进行，达到上限。请先用 `/contest stop` 结束一场。
refused-which-contest = 请用 `name` 选择进行中的大赛：{ $names }。
refused-season-with-hours = 赛季会持续到当周或当月结束。请去掉 `hours` 或 `every` 中的一个。
refused-not-disqualified = 对方并未被取消本场赛事的资格。
refused-disqualified = 你已被取消 **{ $contest }** 的参赛资格，而这个盘面会计入该大赛。你仍然可以自己玩。
refused-contest-name-taken = 另一场赛事用了这个名称。请换一个，以便两份名单都能查到。
refused-no-contest-running = 当前没有进行中的大赛。管理员可用 `/contest start` 举办。
refused-no-contests = 本服务器还没办过大赛。管理员可用 `/contest start` 举办。
refused-unknown-contest = 找不到该名称的大赛。最近的有：{ $names }。
refused-time-unreadable = 无法识别该时间。
refused-time-unknown-word = 我看不懂这个时间里的“{ $word }”。
refused-time-no-clock = 这里只写了哪一天，没写几点。
refused-time-wrong-weekday = 这个日期和你写的星期几对不上。
refused-time-other-repeat = 这个时间里写了多久重复一次，但这场赛事不是这样重复的。请去掉那几个字。
refused-time-ambiguous-date-or-clock = 这可能是日期，也可能是几点几分。如果是日期，还要写上时间，例如 `15.03 20:00`。
refused-time-ambiguous-length = 这可能是指再过多久，也可能是指几点几分。
refused-time-ambiguous-week = 这可能是本周，也可能是下周。
refused-time-readings = 请像下面这样输入你想要的时间（{ $zone }）：
refused-time-ambiguous-date = 该日期可能是日/月，也可能是月/日。
refused-time-ambiguous-hour = 该时间可能是上午，也可能是下午或晚上。
refused-time-past = 该时间已经过了。
refused-time-too-far = 该时间距今超过 { $days } 天。
refused-time-examples = 试试 `in 10m`、`20:00`、`fri 8pm` 或 `2027-01-08 20:00`。本服务器的时区是 { $zone }。
refused-too-many-tournaments = 已安排 { $limit } 场锦标赛，达到上限。请先用 `/tournament cancel` 取消一场。
refused-tournament-name-taken = 已安排的锦标赛或进行中的大赛用了这个名称。请换一个。
refused-which-tournament = 请用 `name` 选择锦标赛：{ $names }。
refused-tournament-full = 本场锦标赛已满员（{ $limit } 人）。
refused-too-few-entrants = 至少需要两名玩家，请等他们点击 **加入**。
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = **{ $part }** 这一项有问题，所以什么都没有改。点击 **编辑** 可回到你刚才填写的内容。
refused-tournament-begun = 本场锦标赛已经开始，不能再改时间和频道。
refused-event-over = 那场赛事已经结束了。
refused-event-changed = 这个按钮出现后，赛事有了变动，所以我什么都没做。请重新查看这场赛事。
refused-edited-meanwhile = 你填表的时候，别人改了这一项。现在是：{ $value }
refused-seasons-end = 赛季会在当周或当月结束时一起结束，所以不能改结束时间。
refused-not-your-channel = 你自己不能在那个频道发消息。请选一个你能发消息的频道。
refused-contact-is-bot = 联系人必须是真人。
refused-not-in-event = 对方没有参加本场赛事。
refused-taken-out = 主办者已将你移出本场锦标赛。
refused-still-blocked = 对方已被封禁。请先使用 `/cowbull-admin unblock`。
refused-too-late-to-correct = 只能在结束后的 { $days } 天内更正结果。
refused-play-has-moved-on = 比赛已经继续进行，对方错过了自己的那一场，所以现在无法恢复资格。
refused-not-in-round = 你在本轮没有盘面。点击 **我的赛况** 查看原因。
refused-text-length = `{ $option }` 的长度必须为 1 到 { $most } 个字符。
refused-file-too-big = 文件超出了 Discord 的大小上限。请向本机器人的运营者索取。
refused-servers-only = 该功能只能在服务器中使用。在这里可以用 `/cowbull start` 来玩。
refused-managers-only = 这需要“管理服务器”权限，请找有权限的人帮忙。
refused-organisers-only = 这需要 { $role } 身份组或“管理服务器”权限。
refused-blocked = 管理员已禁止你参加本服务器的游戏。
refused-blocked-until = 管理员已禁止你参加本服务器的游戏，将在 { $when }解除。
refused-too-long = 这里每局最长 { $most } 分钟。请调低 `minutes`，或不填。
refused-everyone = 这需要专门的身份组（例如 `@Players`），不能是所有人。
refused-others-turn = 先让别人猜吧。如果没人猜，你可以在 { $when }再猜。
refused-roles-unknown = 我查不到本服务器的身份组。我必须是这里的成员才能授予身份组。请重试，或不填身份组。
refused-role-unknown = 找不到身份组 { $role }，请换一个。
refused-role-managed = { $role } 属于某个 APP 或 Discord，谁都无法授予。请创建普通的身份组，例如 `@Champion`。
refused-role-powerful = { $role } 有管理权限，不能用作奖品。请创建没有任何权限的身份组，例如 `@Champion`。
refused-role-above-caller = { $role } 不低于你最高的身份组。请选一个更低的。
refused-role-above-bot = { $role } 不低于我的身份组。请在“服务器设置 > 身份组”中把我的拖到它上方，然后重试。
refused-role-no-permission = 我需要“管理身份组”权限才能授予 { $role }。请[添加该权限]({ $link })后重试。
refused-too-many-channels = 列表最多只能有 { $limit } 个频道。请先用 `remove-channel` 移除一个。
refused-channel-not-listed = 该频道不在列表中。用 `/cowbull-admin settings` 查看列表。
refused-category = 那是一个类别。请选择其中的频道。
refused-out-of-range = `{ $option }` 必须在 { $least } 到 { $most } 之间。
refused-missing-option = 该命令需要 `{ $option }`，请补上后重试。
refused-bad-option = `{ $option }` 的值无效，请修改后重试。
refused-bad-choice = `{ $option }` 必须是以下之一：{ $choices }。
refused-unknown-command = 无法识别该命令、选项或按钮。用 `/cowbull help` 看看我能做什么。
refused-crowded = 目前这里有很多人在查询排行和复盘，请稍后再试。
refused-busy = 我现在忙不过来，未做任何更改。请稍后重试。
refused-fault = 抱歉，我这边出了点问题，未做任何更改。请稍后重试。

terminal-welcome =
    输入要猜的数字（例如 `4851`）即可开局。`menu` 会列出所有模式，`help` 会说明规则。
    输入按钮上的文字即可按下按钮。`bob: 4851` 可用别人的身份来玩，`quit` 可退出。
terminal-private = 仅 { $name } 可见
terminal-saved = 已保存为 { $file }。
terminal-in-seconds = { $count } 秒后
terminal-in-minutes = { $count } 分钟后
terminal-in-hours = { $count } 小时后

typed-time =
    filler: 的, 个, 这, 本, 在, 整
    count: 一; 二, 两; 三; 四; 五; 六; 七; 八; 九; 十; 十一; 十二
    half: 半, 个半
    in: 后, 以后, 之后
    seconds: 秒
    minutes: 分, 分钟
    half-hour: 半小时, 半个小时
    hours: 小时, 钟头
    days: 天
    weeks: 周, 星期
    yesterday: 昨天, 昨日
    today: 今天
    tonight: 今晚
    tomorrow: 明天
    tomorrow-night: 明晚
    day-after: 后天
    weekday: 星期一, 周一, 礼拜一; 星期二, 周二, 礼拜二; 星期三, 周三, 礼拜三; 星期四, 周四, 礼拜四; 星期五, 周五, 礼拜五; 星期六, 周六, 礼拜六; 星期日, 星期天, 周日, 周天, 礼拜天
    next-week: 下
    every: 每
    every-day: 每天
    morning: 上午, 早上, 早晨, 凌晨
    afternoon: 下午, 傍晚
    night: 晚上, 夜里
    noon: 中午, 正午
    midnight: 午夜
    hour-mark: 点, 点钟, 时
    day-mark: 日, 号
    month-mark: 月
    year-mark: 年

command-cowbull = 玩 1A2B 猜数字
command-cowbull-start = 在本频道开一局
command-cowbull-menu = 选择游戏模式，或学习玩法
command-cowbull-host = 出题给其他人猜
command-cowbull-duel = 向别人发起对决
command-cowbull-board = 显示你正在玩的盘面
command-cowbull-stop = 结束本频道的游戏，或认输
command-cowbull-hint = 获取下一步的提示（该盘面不计排名）
command-cowbull-review = 看看上一局每一步猜得怎么样
command-cowbull-help = 了解玩法
command-cowbull-events = 查看大赛和锦标赛，并选一场参加
command-cowbull-export = 获取你所有已保存数据的副本
command-cowbull-forget = 删除你所有已保存的数据
command-daily = 挑战今天的谜题（仅你可见）
command-puzzle = 根据几条线索推理出谜底
command-stats = 查看玩家战绩
command-contest = 有奖大赛
command-contest-start = 在本频道举办大赛（限主办者）
command-contest-stop = 立即结束大赛并公布获奖者（限主办者）
command-contest-disqualify = 取消某人在大赛或锦标赛中的资格（限主办者）
command-contest-reinstate = 恢复某人的参赛资格（限主办者）
command-contest-winners = 查看大赛的排名或获奖者
command-contest-export = 将大赛排名导出为电子表格（限主办者）
command-guess = 猜谜底
command-tournament = 定时开赛的联赛和淘汰赛
command-tournament-create = 在本频道安排锦标赛（限主办者）
command-tournament-list = 查看即将举行的锦标赛并报名
command-tournament-begin = 立即开始锦标赛（限主办者）
command-tournament-cancel = 取消锦标赛及其后续场次（限主办者）
command-leaderboard = 查看本服务器的排行榜
command-cowbull-admin = 管理本服务器的 1A2B 猜数字
command-cowbull-admin-block = 禁止某人参加本服务器的游戏
command-cowbull-admin-unblock = 允许某人重新参加游戏
command-cowbull-admin-daily = 每天早上发布每日一题和昨天的成绩
command-cowbull-admin-settings = 查看或更改本服务器的设置
command-cowbull-admin-reset = 清除排名成绩
option-number = 你猜的数字，例如 4851
option-mode = 共用一个盘面、各用私人盘面竞速，或自己玩
option-day = Play a past daily, just for fun: yesterday, or a date from the last 30 days
option-open = 让最先接受的人做你的对手
option-tidy = 每局只保留一条消息，并删除被取代的旧盘面
user-command-Duel = 对决
user-command-Stats = 战绩
option-rules = 要采用的规则
option-digits = 谜底有几个数字、字母或颜色（更改后不计排名）
option-colours = colours 规则下共有几种颜色（更改后不计排名）
option-hard = 每次猜测都必须符合此前所有结果（不计排名）
option-secret = 谜底是固定的，还是会躲闪你的猜测
option-luck = 是否让所有参赛者的运气都一样
option-repeats = 允许数字重复（不计排名）
option-attempts = 每个盘面可猜几次（更改后不计排名）
option-minutes = 几分钟没人猜就结束，或竞速赛进行几分钟
option-turn-minutes = 每回合几分钟（默认 2）
option-hint-kind = 要哪一种提示
option-puzzle-level = 谜题的难度（默认按你的积分而定）
option-practice = Play without moving your rating
option-rounds = 每位参赛者要猜中几题
option-opponent = 要挑战谁（默认为机器人）
option-level = 机器人的难度
option-counted-rules = 只统计采用这套规则的游戏
option-category = 要统计哪类游戏
option-page = 要显示第几页
option-period = 要统计的时间段
option-sort = 排名依据
option-stats-player = 要看谁的战绩（默认为自己）
option-contest-name = 大赛名称
option-prize = 获奖者的奖品
option-hours = 持续几小时（默认 24）
option-winners = 获奖名额（默认 3）
option-players = 每局至少几人猜过才有效（默认 2）
option-daily-cap = 每人每天最多计几局
option-disqualify-player = 要取消谁的资格
option-running-contest = 哪一场大赛（有多场在进行时）
option-ruled-event = 哪一场大赛或锦标赛（默认为唯一进行中的大赛）
option-scoring = 以什么定胜负（默认为胜场）
option-scope = 统计哪里的游戏（默认为本频道）
option-season = 设为会自动重新开始的赛季
option-role = 要转移给获奖者的身份组
option-tournament-name = 锦标赛名称
option-when = 例如 in 10m、20:00、fri 8pm 或 2027-01-08 20:00（按服务器时区）
option-repeat = 在相同的当地时间定期举办
option-format = 赛制（默认为联赛）
option-tournament-rounds = 联赛的轮数（默认 3），或淘汰赛每场的盘面数（默认 1）
option-round-minutes = 每轮几分钟（默认每个盘面 5 分钟）
option-tournament-ping = 开放报名和开赛时要提及的身份组
option-which-tournament = 哪一场锦标赛（有多场时）
option-which-contest = 大赛名称（默认为最近一场）
option-language = 公开消息使用的语言
option-timezone = 服务器计算日期所用的时区，例如 Europe/Madrid
option-default-rules = 未指定规则时采用的规则
option-wording = 显示结果时的用语
option-pace = 其他人加入盘面后，每次猜测的间隔秒数
option-allow-channel = 将频道加入可开局的列表（列表为空则不限频道）
option-remove-channel = 将频道从可开局的列表中移除
option-all-channels = 清空该列表，让所有频道都能开始游戏
option-turns = 有其他人在玩时，是否禁止同一人在 30 秒内连猜两次
option-variety = Let the daily change between digits, words and colours through the week
option-max-minutes = 非管理员开的局最长几分钟（1440 为不限）
option-organisers = 可以举办大赛和锦标赛的身份组（选 @everyone 可清除）
option-morning-channel = 要发到哪个频道（首次默认为这里，之后不指定就保持不变）
option-hour = 每天几点发布，按服务器时区（默认 9）
option-morning-ping = 要提及的身份组（选 @everyone 可清除）
option-crown = 要转移给昨日最佳玩家的身份组（选 @everyone 可清除）
option-off = 停止发布早报
option-block-player = 要封禁谁
option-block-hours = 封禁几小时（默认直到你解除为止）
option-unblock-player = 要解除谁的封禁
option-reset-player = 要清除谁的成绩（默认为所有人）
choice-mode-together = together: 一起猜，共用一个盘面
choice-mode-race = race: 竞速赛，每人一个私人盘面
choice-mode-solo = solo: 自己玩，私人盘面，不计排名
choice-mode-teams = teams: two teams take turns
choice-mode-challenge = challenge: friends play the same secret, each in their own time
choice-mode-all = all: 一起猜和竞速赛
choice-mode-duel = duel: 对决，按积分
choice-mode-daily = daily: 每日一题，按连续天数
choice-mode-points = points: 点数，表现好的人都有份
choice-scoring-wins = wins: 胜场，计入排名的胜场最多者获胜
choice-scoring-points = points: 点数，表现好的人都有份
choice-scope-channel = channel: 本频道及其子区
choice-scope-server = server: 服务器的所有频道
choice-season-week = week: 每周，周一到周日
choice-season-month = month: 每个自然月
choice-repeat-day = 每天
choice-repeat-week = 每周
choice-format-league = league: 联赛，每轮人人都上场
choice-format-knockout = knockout: 淘汰赛，两两对战，输者出局
choice-period-all = 全部时间
choice-period-today = 今天
choice-period-week = 本周
choice-period-month = 本月
choice-sort-wins = wins: 胜场多者在前
choice-sort-attempts = attempts: 平均次数少者在前
choice-language-auto = auto (跟随服务器的语言，否则跟随开局者的语言)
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
choice-kind-nudge = nudge: 一条确定的推论及理由
choice-kind-codes = codes: 剩下的可能答案
choice-difficulty-easy = easy: 简单，线索一条一条看
choice-difficulty-medium = medium: 中等，需要比较线索
choice-difficulty-hard = hard: 困难，需要做假设
choice-difficulty-expert = expert: 专家，假设后要连推好几步
choice-level-easy = easy: 简单，会忘记较早的结果
choice-level-normal = normal: 普通，任选符合线索的数字来猜
choice-level-perfect = perfect: 完美，采用最优策略
choice-rules-cowbull = cowbull (限猜 10 次，首位不能是 0)
choice-rules-1a2b = 1a2b (不限次数，首位可以是 0)
choice-rules-words = words (英语单词，4 个不同字母)
choice-rules-colours = colours (4 个位置，6 种颜色)
choice-rules-baseball = baseball (3 位数字，限 1 到 9)
choice-rules-hitblow = hitblow (3 digits, it can start with 0)
choice-rules-words-es = words-es (Spanish, 4 different letters)
choice-rules-words-pt = words-pt (Portuguese, 4 different letters)
choice-rules-words-fr = words-fr (French, 4 different letters)
choice-rules-words-de = words-de (German, 4 different letters)
choice-rules-words-ru = words-ru (Russian, 4 different letters)
choice-secret-fixed = fixed: 固定，开局时抽取
choice-secret-evasive = evasive: 躲闪，每次的结果都留下最多可能（不计排名）
choice-luck-own = own: 各有各的谜底，也看运气
choice-luck-even = even: 运气均等，每一步大家的运气都一样
choice-wording-baseball = baseball (好球表示位置正确)
choice-wording-hitblow = hitblow (a hit is the right place)
choice-wording-auto = auto (跟随规则)
choice-wording-cowbull = cowbull (A 表示位置正确，中文下与 ab 相同)
choice-wording-classic = classic (公牛表示位置正确)
choice-wording-ab = ab (A 表示位置正确，如 1A2B)
