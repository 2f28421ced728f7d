### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }A{ $misplaced }B
score-classic = { $exact } 公牛 { $misplaced } 母牛
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact } 好球 { $misplaced } 坏球
score-hitblow = { $exact } Hit { $misplaced } Blow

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
    Hit：{ legend-right }，位置也对
    Blow：{ legend-right }，位置不对
legend-right = { $symbols ->
        [letters] 字母对
        [colours] 颜色对
       *[digits] 数字对
    }

shape-distinct = { $digits } 个不重复的数字，开头不能是 0
shape-distinct-zero = { $digits } 个不重复的数字，开头可以是 0
shape-repeats = { $digits } 个数字，可以重复，开头不能是 0
shape-repeats-zero = { $digits } 个数字，可以重复，开头可以是 0
shape-distinct-from-one = { $digits } 个不重复的数字，只用 1 到 9
shape-repeats-from-one = { $digits } 个数字，只用 1 到 9，可以重复
shape-distinct-colours = { $digits } 个不重复的颜色，从 { $colours } 里选
shape-repeats-colours = { $digits } 个颜色，从 { $colours } 里选，可以重复
shape-word-english = { $digits } 个不同字母组成的英语单词
shape-word-spanish = { $digits } 个不同字母组成的西班牙语单词（Ñ 是单独的字母）
shape-word-portuguese = { $digits } 个不同字母组成的葡萄牙语单词（不用管重音符号）
shape-word-french = { $digits } 个不同字母组成的法语单词（不用管重音符号）
shape-word-german = { $digits } 个不同字母组成的德语单词（Ä、Ö、Ü 算作 AE、OE、UE）
shape-word-russian = { $digits } 个不同字母组成的俄语单词（Ё 算作 Е）

deleted-player = 已注销玩家
guesses = { $count } 次
points = ⭐ { $count } 点
points-limited = 一局里拿到点数的不到三个人时，这类游戏每人每天最多只给 { $most } 点。这一局已经到上限了。
points-lowered = ⭐ +{ $points }（原为 { $earned }）
points-worn = 这些玩家今天已经一起玩过，所以积分减少了。
points-found-out = 查出了 { $percent }% 的线索
points-last-guess = 最后一猜
points-rule-shared = 最后一猜得 { $last } 分。之前的猜测按各自查出的线索多少分配 { $shared } 分。
points-rule-race = 每解出一个盘面得 { $solved } 分，胜过其他解出的人最多再得 { $most } 分。
points-rule-tournament = 解出过盘面的人得 { $solved } 分，胜过其他解出的人最多再得 { $most } 分。
new-accounts = 注册不满 { $days } 天的账号，不会让别人的对局算数，也不会让别人多拿点数。
and-more = …还有 { $count } 条，这里放不下了。
earlier-guesses = …前面还猜了 { $count } 次，这里放不下了。

button-guess = 猜一猜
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
button-next-board = 下一个盘面
button-keypad = 小键盘
button-enter = 提交
button-rules = 规则
button-notes = 笔记
button-join-red = 加入红队
button-join-blue = 加入蓝队
button-begin = 开赛
button-challenge = 挑战
button-close = 结束挑战
button-compare = 比一比
button-refresh = 刷新
button-more-options = 更多选项
button-other-word-games = 其他语言的单词游戏…
button-yesterday = 昨天的每日一题
button-start-teams = 团队赛
button-hint = 提示
button-hint-guess = 推荐猜法
button-hint-nudge = 给我一条推论
button-hint-codes = 列出可能的谜底
button-stop = 终止或认输
button-own-board = 我的盘面
button-new-solo = 新开单人游戏
button-keep-playing = 接着玩
button-channels-game = 频道的游戏
button-learn = 新手教程
button-menu = 菜单
button-help = 帮助
button-board = 显示游戏
button-daily = 每日一题
button-puzzle = 逻辑谜题
button-explain = 讲解
button-new-puzzle = 换一道谜题
button-next-step = 下一步
button-show-all = 显示全部
button-play = 开始玩
button-retry = 重试
button-results = 成绩
button-remind = 提醒我
button-stop-reminders = 停止提醒
button-leave = 退出
button-standing = 我的赛况
button-events = 全部赛事
button-edit = 编辑
button-more-settings = 更多设置
button-skip = 跳过下一场
button-event-cancel = 取消赛事
button-event-show = 查看赛事
button-event-evidence = 选一位玩家，看游戏记录
button-disqualify = 取消资格
button-reinstate = 恢复资格
button-clear-and-block = 清除并禁止
button-block-only = 仅禁止
button-activity = 活跃度
button-log = 操作记录
button-setup = 一键设置
button-leaderboard = 排行榜
button-stats = 我的战绩
button-history = 历史对局
button-progress = 我的进步
button-mistakes = 我的错题
button-lessons = 技巧课
button-practise = 去练习
button-retry-guess = 重猜那一步
button-export = 导出我的数据
button-erase = 删除我的数据
button-start-together = 开一局
button-start-solo = 自己玩
button-start-race = 竞速赛
button-start-open-duel = 找人对决
button-start-bot-duel = 和机器人对决
button-start-host = 我来出题
form-guess = 猜猜谜底
form-guess-label = 你想猜什么？
form-secret = 设置谜底
form-secret-label = 谜底（只有你能看到）
form-notes = 你的笔记（只有你能看到）
form-notes-out = 没有的
form-notes-in = 有的
form-notes-ideas = 想法
edit-hint-out = 你觉得谜底里没有哪些
edit-hint-in = 你觉得谜底里有哪些
edit-hint-ideas = 想记什么都行
form-edit = 编辑赛事
form-name = 名称
form-prize = 奖品
form-when = 时间
form-channel = 频道
form-contact = 联系人
form-role = 身份组
form-winners = 获奖名额
form-daily-cap = 每日上限
form-requires = 参加条件
form-zone = 时区
form-turn-on = 开启
edit-hint-start = 开始时间，比如：星期五 20:00（{ $zone }）
edit-hint-end = 结束时间，比如：星期日 20:00（{ $zone }）
edit-hint-channel = 我会在这里发赛事消息。这不影响哪些游戏算数。
edit-hint-contact = 获奖的人该找谁领奖
edit-hint-role = 获奖者得到的身份组
edit-hint-winners = 前几名获奖
edit-hint-daily-cap = 每人每天最多计入的局数。留空则不设上限。
edit-hint-requires = 参加所需的身份组

title-together = 🐮 1A2B 猜谜
title-hosted = 🎩 玩家出题
title-race = 🏁 竞速赛
title-duel = ⚔️ 对决
title-daily = 📅 每日一题
title-solo = 🧩 单人游戏
title-teams = 🤝 团队赛
title-challenge = 🎯 挑战
title-replay = 📅 往期每日一题
title-lesson = 🎓 你的第一局
title-exercise = 📚 练习
title-retry = 🔁 再试一次
board-code = 谜底是 { $shape }。
board-code-short = 谜底：{ $shape }
board-hard-short = 困难模式
notice-guess-not-used = ⚠️ 我没有用 { $guess }。为了让大家运气一样，第一次由我替你猜。先看看结果，再接着猜吧。
notice-text-not-used = ⚠️ 我没有用你输入的内容。为了让大家运气一样，第一次由我替你猜。先看看结果，再接着猜吧。
race-by-solving = 其他人都没猜中自己的谜底。
race-by-guesses = 赢在猜的次数最少：只猜了 { $own } 次，第二名猜了 { $next } 次。
race-by-time = 猜的次数一样，所以看用时：{ $own } 对 { $next }。
race-by-a-moment = 猜的次数一样，赢家只快了不到一秒。
duel-choose-by = 设置谜底的时间 { $when }截止。
refused-race-goes-on = 你已经完成了，不过竞速赛还会继续，让其他人也能玩。最晚 { $when }结束。
refused-channel-taken = 这里正在玩另一局。你可以等它结束，或者自己玩。
advice-other-channel = 也可以去子区或别的频道开一局。
advice-moderator = 管理员随时可以结束它。
board-attempts = 已猜 { $used } 次，**还剩 { $left } 次**
board-attempts-open = 已猜 { $used } 次，不限次数
board-untried = 🔤 还没试过：{ $letters }
board-shortened = 盘面太长了，所以只显示每次的猜测和结果。
board-secret = 谜底是 { $secret }。
board-own-secret = 🤫 你设置的谜底是 { $secret }。
board-evening = 🌙 今晚战况：{ $list }（赢的局数）
notes-out = 📝 没有的：{ $list }
notes-in = 📝 有的：{ $list }
notes-ideas = 📝 想法：{ $text }
board-secret-evasive = 我一直在换谜底，但给你的结果都是真的。{ $secret } 符合每一个结果。
board-dealt = 我替你猜的
board-hard = 🧱 困难模式：每次都只能猜还有可能的谜底。
board-evasive = 🦊 我会不停地换谜底来躲你，但每个结果都还是真的。
board-even = ⚖️ 大家的运气都一样，谁选得好谁就赢。第一次由我替你猜。
board-idle = 要是没人猜，游戏 { $when }就会结束。
board-idle-own = 要是你不猜，盘面 { $when }就会关闭。
board-which = 你这次想猜哪一局？你有一个私人盘面，这个频道也有一局。刚才猜的还没算进去，别人也没看到。
board-which-won = 这个频道的那局结束了，**{ $name }** 赢了。
board-which-ended = 这个频道的那局结束了。
board-which-late = 你刚才猜的还没算进去。如果是猜你的私人盘面，就点 **我的盘面**。
offer-for-guess = 你刚才猜的还没算进去。想用在还没玩完的私人盘面上，就点那个盘面。
offer-boards = 想接着玩还没玩完的私人盘面，就点那个盘面。
confirm-daily = **要放弃每日一题吗？** 这题会算作没猜中，也不能重来。
confirm-streak = 你 { $count } 天的连续纪录也会中断。
confirm-puzzle = **要放弃这道逻辑谜题吗？** 这会算答错，你的逻辑谜题积分会下降。
confirm-round = **要放弃锦标赛的这一轮吗？** 这轮会算作没猜中，也不能再回来。
confirm-board = 这个频道的那局结束了。**你的私人盘面也要终止吗？**
confirm-challenge = **你在这里的挑战还没结束。** 结束后，谁都不能接着玩了。
confirm-hint = **要用提示吗？** 用了以后，你和之后加入的人，这局都不计入排行榜。
confirm-puzzle-hint = **这道逻辑谜题要用提示吗？** 这会算答错，你的逻辑谜题积分会下降。
board-cannot-post = 我没有权限在这里主动发消息。要是游戏在没人猜的时候结束了，可以用 `/cowbull board` 查看。
unranked-direct-message = 这里是私信，所以不计入排行榜。
unranked-hosted = 谜底是玩家出的，所以不计入排行榜。
unranked-solo = 这是单人游戏，所以不计入排行榜。
unranked-teams = 这是团队赛，所以不计入排行榜。
unranked-challenge = 朋友可能会告诉你谜底，所以不计入排行榜。
unranked-replay = 往期每日一题不给点数，也不算连续纪录。
unranked-against-bot = 对手是机器人，所以不计入排行榜。
unranked-variant = 规则改过了，所以不计入排行榜。
unranked-hinted = 有人用了提示，所以不计入排行榜。
unranked-unopposed = 竞速赛至少要有两个人玩，才计入排行榜。
ended-out-of-attempts = 💥 **次数用完了。**
ended-idle = ⌛ **时间到**，太久没人猜了。
ended-idle-own = ⌛ **时间到**，你太久没猜了。
ended-stopped = 🛑 **游戏终止了。**
ended-stopped-by = 是 { $name } 终止的。
ended-downtime = 🔌 **我离线的时候，时间到了。** 谁都不算输。

together-start = { $name } 开了一局。大家都能玩，点 **猜一猜** 就行。谁猜中谜底谁就赢。
hosted-start = { $name } 设好谜底了。其他人可以点 **猜一猜** 把它找出来。
hosted-by = 谜底是 { $name } 出的。
hosted-next = 🎩 { $name }，轮到你设置谜底了。点 **再来一局** 吧。
shared-credit = 🔎 { $name } 找出的信息最多（占全部的 { $percent }%）。
shared-won = 🎉 **{ $name } 赢了**，第 { $count } 次猜中！

solo-start = 这个盘面只有你能看到。点 **猜一猜**，开始找谜底吧。
lesson-start =
    我想好了一个谜底，你来猜。每猜一次，我都会给你结果，再讲讲它是什么意思。
    点 **猜一猜**，随便猜一个，比如 `123`。
lesson-none = 💬 { $digits } 都不在谜底里，后面就不用再猜它们了。
lesson-placed = 💬 看看 { $digits }。{ $exact ->
        [1] 其中一个在谜底里，位置也对。另外两个不在谜底里。
       *[other] 其中两个在谜底里，位置也对。另一个不在谜底里。
    }结果不会告诉你是哪几个。
lesson-misplaced = 💬 看看 { $digits }。{ $misplaced ->
        [1] 其中一个在谜底里，但位置不对。另外两个不在谜底里。
       *[other] 其中两个在谜底里，但位置不对。另一个不在谜底里。
    }结果不会告诉你是哪几个。
lesson-both = 💬 看看 { $digits }。一个位置对了，一个要换位置，还有一个不在谜底里。结果不会告诉你哪个是哪个。
lesson-all = 💬 三个数字都找到了，就是顺序不对。{ $exact ->
        [0] 现在还没有一个位置是对的。
       *[other] 有一个位置对了，另外两个要换一下。
    }
lesson-left = 可能的谜底还有 **{ $count }** 个。卡住了就点 **提示**。
lesson-done = 玩法就这么简单！平时的谜底有四个数字。点 **菜单** 挑一种玩法吧。

rules-title = 📖 本局规则
rules-together = 大家在同一个盘面上猜，次数也共用。谁猜中谜底谁就赢。
rules-hosted = 谜底是 { $name } 出的，其他人在同一个盘面上猜。谁猜中谜底谁就赢。
rules-race = 每人都有私人盘面，谜底各不相同。猜的次数最少的人赢。要是次数一样，更快的人赢。
rules-duel = 两个人各设一个谜底，轮流猜。先猜中对方谜底的人赢。两人的回合数总是一样多。
rules-daily = 今天这里每个人的谜底都一样，各自在私人盘面上猜。天天猜中，就能攒下连续纪录。
rules-daily-own = 今天每个人的谜底都不一样，各自在私人盘面上猜。每天都猜中，就能累积连续纪录。
rules-solo = 这是你一个人的盘面。它不计入排行榜，所以提示随便用。
rules-teams = 两队各有自己要找的谜底，轮流猜。队里谁都可以来猜。先猜中的队赢。两队的回合数总是一样多。
rules-challenge = 大家的谜底都一样，每人有一个私人盘面。想什么时候玩都行。猜的次数最少的人赢。
rules-counts = 结果只告诉你对了几个，不会说是哪几个。

menu-title = 🐮 想玩什么？
menu-body =
    第一次玩？点 **新手教程**，我一分钟就能教会你。
    也可以先在列表里选规则，再点一种玩法。
menu-options-body = 在列表里选好设置，再点 **竞速赛** 或 **和机器人对决**。
menu-rounds = 竞速赛比 { $count } 轮
menu-luck-own = 竞速赛：每人一个随机谜底
menu-luck-even = 竞速赛：大家运气一样

race-start = 每人都有私人盘面，谜底各不相同。猜的次数最少的人赢。点 **猜一猜** 就能参加。
race-start-even = 每人都有私人盘面。猜的次数最少的人赢，次数一样就比谁快。点 **加入** 领取你的盘面。
race-own-join = 点 **下一个盘面** 领取第 { $round } 轮的盘面。
race-rounds = 一共 { $rounds } 轮，每轮猜的次数加起来算。
race-limit = 每个盘面可以猜 { $count } 次。
race-nobody-yet = 还没有人加入。
race-ends = 竞速赛 { $when }结束。
race-round = 第 { $round }/{ $rounds } 轮
race-solved-some = 猜中 { $solved }/{ $rounds } 题
race-playing = 还在猜
race-solved = 猜中了
race-resigned = 认输了
race-unsolved = 没猜中
race-penalty = 没猜中的盘面按猜了 { $count } 次算。
race-won = 🎉 **{ $name } 赢了这场竞速赛！**
race-no-winner = **竞速赛结束了**，没有人猜中谜底。
race-downtime = 🔌 我离线时时间到了。已完成的人成绩保留，没完成的盘面不算输。
race-own-round = **你的盘面，第 { $round }/{ $rounds } 轮**
race-own-board = **你的盘面**
board-solved = 🎉 **猜中了**，一共猜了 { $count } 次！
race-own-next = 再猜一次就进入第 { $round } 轮，谜底也会换成新的。
race-own-done = 你完成了。竞速赛结束后，我会公布成绩。
race-own-resigned = 🏳️ 这场竞速赛你已经认输了。

duel-challenge = **{ $challenger }** 邀请 **{ $opponent }** 来对决！你们各设一个谜底，先猜中对方谜底的人赢。
duel-challenge-open = **{ $challenger }** 正在找人对决！想玩就点 **接受**。你们各设一个谜底，先猜中对方谜底的人赢。
duel-lapsed-open = ⌛ 没有人接受 { $challenger } 的对决邀请。
duel-terms = 每回合限时 { $minutes } 分钟。
duel-lapses = 这个邀请 { $when }失效。
duel-accepted = **{ $challenger }** 和 **{ $opponent }** 要对决啦！请两位都点 **设置谜底**，出题给对手猜。
duel-accepted-bot = **{ $challenger }** 和 **{ $opponent }** 要对决啦！请点 **设置谜底**，我来猜猜看。
duel-secret-in = ✅ { $name } 设好了。
duel-secret-of = { $name } 设的谜底是 { $secret }。
duel-secret-taken = ✅ 你的谜底存好了。等对手也设好，对决就开始。
duel-no-guesses = 还没猜过。
duel-turn = 👉 轮到 **{ $name }** 猜。这回合 { $when }结束。
turn-half-gone = ⏳ 你的回合已经过了一半，{ $when }结束。
duel-last-chance = { $name } 猜中谜底了！{ $other } 还能猜最后一次，猜中就是平局。
duel-won = 🎉 **{ $name } 赢了这场对决！**
duel-solved-in = 一共猜了 { $count } 次。
duel-drawn-solved = 🤝 **平局**，双方在同一回合猜中了谜底。
duel-drawn-unsolved = 🤝 **平局**，双方的次数都用完了。
duel-forfeit = ⌛ { $name } 超时了。
duel-resigned = 🏳️ { $name } 认输了。
duel-declined = { $opponent } 拒绝了 { $challenger } 的对决邀请。
duel-lapsed = ⌛ { $challenger } 和 { $opponent } 的对决没能按时开始。
duel-void = 🛑 **对决取消了。** 谁都不算输。
duel-rating = { $name }：积分 **{ $rating }**（{ $change }）
duel-rival-new = { $name }：对手是新账号或刚重新开始，所以积分不变
duel-unrated-today = 积分没有变，因为同样两个人对决，一天只算一次积分。
duel-unrated-no-guess = 积分没有变，因为没有人猜过。
team-red = 🔴 红队
team-blue = 🔷 蓝队
teams-lobby = { $name } 想玩团队赛。选一队加入，人齐了就点 **开赛**。想退队的话，再点一下那一队的按钮。
teams-nobody = 还没有人
teams-own-secrets = 两队要找的谜底不一样，所以只看自己队的结果就行。
teams-first = { $team } 先猜。
teams-lobby-closes = 要是没人点 **开赛**，这局 { $when }就会取消。
teams-lapsed = ⌛ 没有人及时点 **开赛**，这局取消了。
teams-won = 🎉 **{ $team } 赢了！**
challenge-start = **{ $name }** 发起了挑战！大家的谜底都一样，各自在私人盘面上猜。谁猜的次数最少呢？想玩的时候就点 **开始玩**。
challenge-closes = 挑战 { $when }结束。
challenge-closed = **{ $name }** 发起的挑战结束了。
challenge-won = 🎉 **{ $name } 表现最棒！**
challenge-hinted = 用了提示
challenge-own-done = 点 **比一比**，看看别人是怎么猜的。
compare-title = 👀 大家的猜测
compare-key = 每次猜测旁边是它的结果。`1/2` 就是 { $score }。
compare-figures = 技巧 { $skill } · 运气 { $luck }
compare-average = 📊 全部 { $players } 人的平均：{ $guesses } 次
compare-scores-only = 带问号的盘面开始时，猜测还不会给别人看，所以只显示结果。

daily-day = **第 { $number } 题** · { $day }
daily-start = 今天这里每个人的谜底都一样。你有一个私人盘面可以猜。点 **猜一猜** 吧。
daily-start-own = 今天每个人的谜底都不一样。你有一个私人盘面可以猜。点 **猜一猜** 吧。
daily-others-see = 👀 这里的其他人不能再玩这道每日一题后，就能看到你的猜测。
daily-put-away = 你的盘面收起来了。你还没猜过，所以谜底继续保密，之后还能玩。
daily-streak = 🔥 连续纪录：{ $count } 天
daily-milestone = 🏅 **连续 { $days } 天啦！** 真棒。
daily-streak-ended = 💔 你 { $count } 天的连续纪录断了。
daily-saver-used = 🛟 你漏了 { $count } 天，补签卡帮你保住了连续纪录。
replay-start = 这是往期的每日一题。你可以在私人盘面上猜着玩。
daily-points = ⭐ 积分：+{ $count }。{ $guesses } 次以内得 { $most } 分，次数越多得分越少。
daily-next = 每日一题 { $when }更新。
daily-next-ready = 新的每日一题在等你：`/daily`。
daily-shared-solved = **{ $name }** 用 { $count } 次猜中了第 { $number } 题！
daily-shared-unsolved = **{ $name }** 没猜中第 { $number } 题。
share-key = { $exact } 位置对 · { $misplaced } 位置不对 · { $miss } 不在谜底里。每行都排过序，看不出位置。
share-again = 这个你已经发过了。想分享到别处，请复制上面的文字。
daily-savers = 🛟 补签卡：{ $count } 张。漏掉一天时，一张补签卡就能保住连续纪录。
daily-results-title = 📊 每日一题的成绩
daily-results-none = 还没有人完成。
daily-or-fewer = { $count } 次以内
daily-unsolved = 没猜中
morning-ready = **第 { $number } 题来啦。** 大家的谜底都一样，各自在私人盘面上猜。
morning-ready-own = **第 { $number } 题来啦。** 每个人的谜底都不一样，各自在私人盘面上猜。
morning-yesterday = **昨天**
morning-streak = 🔥 这个服务器的连续纪录：连续 { $count } 天都有人猜中。
morning-tournament = 🏟️ **{ $name }** 就在今天，{ $when }在 { $channel } 开赛。用 `/cowbull events` 加入吧。
morning-last-day = ⏳ 今天是 **{ $name }** 的最后一天，{ $when }结束。
morning-week = 📈 **上周** · 玩家：{ $players } 人 · 游戏：{ $games } 局
reminder-your-server = 你的服务器
reminder-this-chat = 这个聊天
reminders-on = 在你的连续纪录中断或用掉补签卡的三小时前，我会私信你。
reminders-test = 我现在发一条测试消息。如果没收到，请允许来自本服务器的私信，再按一次。
reminders-off = 我不会再提醒你那个连续纪录了。
reminder-confirmed = 已经开启 { $channel } 的每日一题提醒。
reminder = 🔥 你 { $count } 天的连续纪录 { $when }就要断了。快去 { $channel } 玩 `/daily` 保住它。
reminder-saver = 🛟 今天的每日一题 { $when }结束。去 { $channel } 玩 `/daily`，不然你 { $count } 天的连续纪录就要用掉一张补签卡。

contest-title-started = 📣 大赛开始
contest-title-running = 📊 大赛排名
contest-title-ended = 🏆 获奖名单
contest-terms-server = 在这个服务器的任何地方赢，只要计入排行榜就算数。谁赢的局数最多，谁就拿下大赛。大赛 { $when }结束。
contest-terms-points = 在 { $channel } 和它的子区里拿到的点数都算。大赛 { $when }结束。
contest-terms-points-server = 在这个服务器的任何地方拿到的点数都算。大赛 { $when }结束。
contest-terms-daily = 只算每日一题的点数，从 { $day } 那一题算起。猜的次数越少，点数越多。大赛 { $when }结束。
contest-dailies-here = 只有在 { $channel } 或它的子区里开始的每日一题才算。
contest-every-week = 每周一重新开始。
contest-every-month = 每月 1 号重新开始。
contest-next-season = 🔄 新赛季开始了，大家都从零算起。
contest-role = 🎖️ **身份组：** { $role }
event-requires = 🔒 只有拥有 { $role } 身份组的成员才能参加。
contest-terms = 在 { $channel } 和它的子区里赢，只要计入排行榜就算数。谁赢的局数最多，谁就拿下大赛。大赛 { $when }结束。
contest-rules = 只有 `{ $rules }` 规则的游戏才算数。
contest-places = 获奖名额：{ $count } 个
contest-players = 一局至少要有 { $count } 个人猜过才算数
contest-daily-counts-too = 每日一题虽然是一个人玩，也一样算数。
contest-cap = 每人每天最多算 { $count } 局
contest-own-secrets = 大赛期间，每个新的一天，每日一题都会给每个人不同的谜底。
contest-same-secret = ⚠️ 每日一题大家的谜底都一样，所以可以互相透露。管理员可以用 `daily-secret` 修改。
contest-prize = 🎁 **冠军奖品：** { $prize }
contest-prize-each = 🎁 **前 { $count } 名每人可得：** { $prize }
contest-title-corrected = ✏️ 成绩更正
contest-corrected = 主办者更正了成绩。现在获奖的是：
contest-corrected-nobody = 主办者更正了成绩。现在没有人获奖。
contest-cannot-post = 我没有权限在这里主动发消息。大赛结束后，可以用 `/contest winners` 看成绩。
contest-organiser = 由 { $name } 主办。
contest-no-wins-yet = 还没有一局算数。来当第一个吧：`/cowbull start`。
contest-no-dailies-yet = 还没有每日一题算进来。来抢头名吧：`/daily`
contest-over = 大赛结束了，谢谢大家来玩！获奖的是：
contest-no-winners = 大赛结束了。没有一局算数，所以没有人获奖。
contest-claim = 恭喜！请找 **{ $name }** 领奖。
contest-claim-from-manager = 恭喜！请找本服务器的管理员领奖。
contest-disqualified = { $name } 在 **{ $contest }** 的资格被取消了。
which-to-disqualify = 要取消 { $name } 在哪一个里的资格？
which-to-reinstate = 要恢复 { $name } 在哪一个里的资格？
offer-to-block = 你还可以禁止此人参加本服务器的游戏。清除还会把其胜场、积分和等级分从排行榜上去掉，且无法撤销。
contest-reinstated = { $name } 回到 **{ $contest }** 了，之前的成绩都还在。
contest-export = **{ $contest }** 的完整排名在文件里。

title-round = 🏟️ 锦标赛
tournament-list-title = 🏟️ 锦标赛
tournament-none = 现在还没安排锦标赛。主办者可以用 `/tournament create` 办一场。
tournament-show = 查看第 { $number } 场
tournament-under-way = 正在进行。
tournament-starts = { $when }开始，时间是 { $time }。
tournament-every-day = 🔄 每天都有一场。
tournament-every-week = 🔄 每周都有一场。
tournament-league = **联赛：** 每轮大家都上场。一共 { $rounds } 轮，每轮 { $minutes } 分钟。大家的运气都一样。猜的次数最少的人赢，次数一样就比谁快。
tournament-knockout = **淘汰赛：** 两两对战，输的人淘汰。每场对战有 { $rounds } 个盘面，限时 { $minutes } 分钟。大家的运气都一样。猜的次数少的人赢，次数一样就比谁快。
tournament-entrants = **已加入：{ $count } 人**，最多 { $most } 人
tournament-joined = 加入成功！{ $when }在 { $channel } 开赛。到时候记得来点 **猜一猜**。
tournament-joined-late = 加入成功！第一轮已经开始了，现在就点 **猜一猜** 吧。
tournament-next-pairs = **下一轮**
tournament-past-round = **第 { $round } 轮**（猜的次数）
tournament-left = 你退出了这场锦标赛。
tournament-begun = 第一轮开始了。
tournament-you-cancelled = **{ $name }** 取消了，以后也不会再办。
tournament-round = **第 { $round }/{ $rounds } 轮**
tournament-play = 点 **猜一猜** 领取你的私人盘面。
tournament-next-round = 第 { $round } 轮结束了。下一轮 { $when }开始。
tournament-byes = 不用对战、直接晋级的有 { $count } 人
tournament-absent = 没上场
tournament-missed-rounds = 缺席 { $count } 轮
tournament-penalty = 哪一轮缺席或没猜中，就按猜了 { $count } 次算，用时按整轮算。
tournament-won = 🏆 **{ $name } 拿下锦标赛冠军！**
tournament-no-winner = 锦标赛结束了，没有人夺冠。
tournament-too-few = 锦标赛至少要两个人，所以这场取消了。
tournament-cancelled = 主办者取消了这场锦标赛。
tournament-missed = 该开赛的时候我不在线，所以这场锦标赛取消了。
tournament-bracket = 对阵图，上面有每位玩家的编号和猜的次数
tournament-entered = ✅ 你参加了这场锦标赛。
tournament-not-entered = 你没有参加这场锦标赛。
tournament-own-bye = 你不用对战，直接进入下一轮。
tournament-own-out = 你被淘汰了。谢谢你来玩！
round-rival = ⚔️ 你的对手是 { $name }。
round-own-board = **你的第 { $board }/{ $boards } 个盘面**
round-next-board = 点 **下一个盘面** 领取下一个盘面。
round-ends = 这一轮 { $when }结束，要是大家都完成了就提前结束。
round-done = 这一轮你完成了。等这轮结束，我会公布成绩。
round-over = 这一轮结束了。成绩在锦标赛的消息里。
rules-round = 这一轮每人都有私人盘面，运气也都一样。猜的次数最少的人赢。要是次数一样，就比领到盘面后谁更快。
events-title = 🏆 赛事
events-none = 现在没有赛事，以前也没办过。主办者可以用 `/contest start` 或 `/tournament create` 来办。
events-running = __**正在进行**__
events-coming = __**即将开始**__
events-finished = __**往届赢家**__
events-pick = 选一场赛事
event-ends = { $when }结束 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = 正在 { $channel } 进行
event-called-off = 已取消
event-entrants = 👥 已加入：{ $count } 人
event-leader = { $name } 领先：{ $score }
event-no-leader = 还没有人拿到成绩。
event-no-winner = 没有人获胜。
event-nothing = 你什么都没改。
event-edited = ✅ 修改保存好了。玩家和点数都不变。
event-edited-series = ✅ 修改保存好了，对这一场和以后的每一场都有效。玩家和点数都不变。
event-skipped = ✅ 那一场跳过了。下一场的时间在下面，已经加入的人不用重新加入。
event-cancel = 要取消 **{ $name }** 吗？不会有人获胜，已经加入的人会收到通知。取消后不能恢复。
event-cancel-series = 要取消 **{ $name }** 和以后的每一场吗？不会有人获胜，已经加入的人会收到通知。取消后不能恢复。
season-stop = 现在结束 **{ $name }** 吗？目前领先的人获奖，而且**不会再有下一赛季。** 此操作无法撤销。
season-stopped = **{ $name }** 已结束，我这就公布获奖者。不会再有下一赛季。
event-corrected = 成绩更正好了，我这就公布新的获奖名单。
event-notice-moved = **{ $name }** 的时间或频道改了。你还在参赛名单里。
event-notice-cancelled = 主办者取消了 **{ $name }**。没有人获胜。
evidence-title = 🔎 玩家的游戏记录
evidence-heading = **{ $name }** 在 **{ $event }** 的记录
evidence-out = 这位玩家已经不在这场赛事里了。
evidence-rounds = 赛事中猜中的盘面：{ $solved } 个 · 猜了：{ $guesses } 次 · 用时：{ $time }
evidence-time = **在这个服务器的胜场和点数**，从 { $from } 到 { $to }：
evidence-nothing = 这位玩家没有计入排行榜的胜场，也没有点数。
evidence-beside = **与整个服务器相比**（{ $rules }）：
evidence-guesses-win = 获胜平均猜测次数：**{ $own }**（服务器：{ $server }）
evidence-guesses-daily = 每日一题平均猜测次数：**{ $own }**（服务器：{ $server }）
evidence-quick = { $guesses } 次以内解出的每日一题：**{ $own }%**（服务器：{ $server }%）
evidence-perfect = 完美打法能这么快解出的占 { $percent }%。
evidence-partner = 最常和 { $name } 一起玩。和别人玩的 { $all } 局里，两人一起玩了 { $games } 局。
evidence-new-accounts = 一起玩过的人中的新账号：{ $all } 人中有 { $count } 人。
evidence-erased = 与后来清除了数据的人一起玩的局数：{ $games }。
evidence-dailies = { $all } 道每日一题里，有 { $quick } 道在前两次就猜中了。
evidence-speed = 一个盘面从第一次猜到猜中，一般用时 { $time }。
evidence-caution = 这些只是记录，不是证据。朋友本来就常一起玩，谁都有运气好的时候。
activity-title = 📈 活跃度
activity-heading = 每行是一周，从周一算起。玩完一局的人才算玩家。
activity-week = { $day } · 玩家：**{ $players }** 人 · 游戏：**{ $games }** 局
activity-alt = 最近十二周每周玩家人数和游戏局数的柱状图
chart-players = 玩家人数
chart-games = 游戏局数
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
log-unblocked = { $name } 解封了 { $player }。
log-disqualified = { $name } 取消了 { $player } 在 **{ $event }** 的资格。
log-reinstated = { $name } 恢复了 { $player } 在 **{ $event }** 的资格。
log-reset-player = { $name } 清除了 { $player } 的成绩。
log-reset-everyone = { $name } 清除了所有人的成绩。

stats-title = 📈 战绩
stats-none = { $name } 还没在这里玩完过一局。用 `/cowbull start` 开一局吧。
stats-games = 玩了 **{ $games }** 局 · 赢了 **{ $wins }** 局（{ $percent }%）
stats-helped = 帮别人获胜：**{ $count }** 次
stats-attempts = 猜中要几次：平均 **{ $average }** · 最佳 **{ $best }**
stats-streak = 连胜：**{ $current }** · 最佳 **{ $best }**
stats-daily = 每日一题连续纪录：**{ $current }** · 最佳 **{ $best }**
stats-rating = 对决积分：**{ $rating }**
rating-provisional = { $rating }（暂定）
stats-skill = 最近几局的技巧：**{ $skill }**（满分 100）
stats-puzzle-rating = 逻辑谜题积分：**{ $rating }**
stats-chart = `{ $rules }` 的 { $count } 个盘面各猜了几次：
chart-attempts = 猜的次数
chart-player = 玩家
chart-failed = 没猜中
chart-perfect = 完美玩家
stats-bars-key = 括号里是完美玩家会有的成绩。
stats-calendar = **每日一题。** 每行是一周，从周一算起。
stats-calendar-key = ✅ 猜中了 · ❌ 没猜中 · ▫️ 没玩
stats-alt = 每个盘面猜了几次的柱状图，旁边是完美玩家的成绩。次数和盘面数：{ $bars }。

export-ready = 我保存的所有关于你的数据，都在这个文件里。
forget-question =
    要我删除你在 **所有** 服务器的全部数据吗？正在玩的游戏会算你认输，胜场、积分和连续纪录也都会消失。和别人玩过的游戏里，你会显示成“已注销玩家”。
    删除后不能恢复。
forget-done = ✅ 你的数据删除了。以后再玩，就是从零开始。

bot-easy = 🤖 cowbull（简单）
bot-normal = 🤖 cowbull（普通）
bot-perfect = 🤖 cowbull（完美）
hint-title = 💡 提示
hint-possible = 可能的谜底还有 **{ $count }** 个。
hint-possible-words = 可能的单词还有 **{ $count }** 个。
hint-some-codes = 这是其中的 { $count } 个：
nudge-nothing-yet = 现在还什么都不知道呢。先随便猜一次，再来问我。
hint-best = 最好的猜法是 { $guess }。
hint-good = 猜 { $guess } 很不错。
hint-unranked = 因为用了提示，这局不再计入排行榜。
hint-in-challenge = 你的成绩上会标明用了提示。
nudge-no-more = 我没有新的推论可以给你了。现在能确定的，只有每个结果直接告诉你的那些。
nudge-why = **为什么？**
nudge-by-counting = 我检查了所有可能的谜底（{ $count } 个），每一个都是这样。
review-dealt = 这次是我替你猜的。
review-title = 🔍 复盘
review-skill = 平均技巧：**{ $skill }**
review-row = 可能的谜底：{ $before } → { $after } · 技巧 { $skill } · 运气 { $luck }
verdict-forced = 可能的谜底只剩一个，你选对了。
verdict-toss-up = 可能的谜底有两个，你选了其中一个。
verdict-toss-up-lost = 可能的谜底有两个。你的选择合理，只是谜底是另一个。
verdict-best = ⭐ **最佳。**
verdict-best-known = ⭐ 我能找到的 **最佳。**
verdict-good = 👍 **不错。**
verdict-doubtful = 🤔 **还可以更好。**
verdict-blunder = ❌ **失误了。**
verdict-lucky = 🍀 **你猜中了！** 运气真好，因为当时可能的谜底还有 { $count } 个。猜 { $guess } 会更稳妥。
review-even = 这一局里，每次猜测时大家的运气都一样。
review-best = 最好的猜法是 { $guess }。
review-better = 猜 { $guess } 会更好。
review-slightly-better = { $guess } 只比它好一点点。
review-only = 符合所有结果的只有 { $guess }。
review-tests = 和你的不同，它还试了 { $list }。
review-tests-places = 它把同样的内容放到别的位置来试。
review-could-win = { $guess } 有可能直接猜中，你的这次猜测则不可能。
review-only-a-test = { $guess } 不可能是谜底，但它的结果能告诉你更多。
review-worst = 运气不好的话，按你的猜法，可能的谜底会剩 { $played } 个。换成 { $guess } 最多只剩 { $better } 个。
review-chance = 你赢的机会是 { $count } 分之 { $played }。换成 { $guess } 就有 { $count } 分之 { $better }。
review-cost = 平均来说，你的选择要多猜约 { $guesses } 次。
review-cost-whole = 平均来说，你的选择至少要多猜一次。
review-slip = 📌 **值得琢磨：** 第 { $number } 次猜的 { $guess } 是你最弱的一步。平均来说，换成 { $best } 能更早猜中。
review-slip-certain = 📌 **值得琢磨：** 第 { $number } 次猜测时，可能的谜底只剩 { $best }，猜它就赢了。
review-slip-late = 📌 **值得琢磨：** 第 { $number } 次猜的 { $guess } 是你最弱的一步。剩下的次数这么少，猜 { $best } 更容易赢。
review-breakthrough = 📌 **关键一步：** 第 { $number } 次猜的 { $guess }，让可能的谜底从 { $before } 个减到了 { $after } 个。
review-key =
    技巧是看你选得好不好，100 是完美。
    运气是看结果帮了你多少，50 是一般。
history-title = 🗂️ 你的对局
history-pick = 选一局来复盘
training-no-games = 这里还没有你玩完的对局。玩一局再来吧。
training-unjudged = 还有 { $count } 局正在分析。稍后再打开一次就会加上。
progress-title = 📈 你的进步
progress-recent = 最近 { $games } 局的技巧：**{ $skill }**
progress-earlier = 在那之前 { $games } 局的技巧：**{ $skill }**
progress-each = 每一局（从旧到新）：{ $list }
progress-best-skill = 🏅 其中单局最高技巧：**{ $skill }**
progress-fewest = 🎯 史上最少次数：**{ $count }**
progress-streak = 🔥 每日一题最长连续纪录：**{ $count }**
progress-habit = 📌 **这个习惯最吃亏，** 每局大约多猜 { $guesses } 次：
habit-wrong-symbols = 你会猜已经被之前结果排除的组合。发出前，先数数它和之前每一行有几个相同。
habit-wrong-places = 你选的有可能对，却放在了已被排除的位置。发出前，先数数它和之前每一行有几个位置相同。
habit-weak-tests = 你的猜测得到的线索太少，因为大多数可能的谜底都会给出同样的结果。选一个结果可能有很多种的猜法吧。
progress-no-habit = 🌟 没有哪种失误让你明显吃亏。
progress-key = 技巧衡量你选得多好，与运气无关。100 是满分。
progress-chart = 图表：每个点是一局的技巧，线是移动平均
chart-skill = 每局技巧 · 线：十局平均
mistakes-title = 🛠️ 你的错题
mistakes-none = 没有需要练习的错题。再玩几局，我会继续找。
mistakes-some = 待解决：**{ $count }** 道。都是你漏看了已有线索的局面，或答错的逻辑谜题。
mistakes-pick = 也可以自己选一道
refused-mistake-mended = 这道已经不在你的错题里了。
exercise-of-lesson = **{ $name }** · 第 { $number } 题，共 { $count } 题
exercise-of-position = **来自你的一局。** 当时你的下一猜不符合这些结果。
exercise-of-puzzle = **你答错过的逻辑谜题。** 这次不影响积分。
exercise-task = 找出任意一个符合所有结果的谜底，再点 **猜一猜**。
exercise-fits = 🎉 **符合所有结果！**
exercise-mended = 已从你的错题里去掉。
retry-start = 你回到了最吃亏的那一步之前。再猜一次，我会告诉你选得怎么样。谜底可能换了，但符合所有结果。这局不计入任何成绩。
lessons-title = 📚 技巧课
lessons-intro = 六种技巧能解开所有逻辑谜题，平时的对局也用得上。每课有一个例子和三道小题，从最简单的开始。
lessons-pick = 选一课
lesson-example = **例如，** 谜底是三个不同的数字：
lesson-finished = 这一课完成了。
lesson-empty-row = 如果结果的两个数都是 0，这一行的数字都不在谜底里。把它们从其他行里也划掉。先找这样的行。
lesson-counting = 把结果的两个数相加，就是这一行有几个数字在谜底里。如果没划掉的正好这么多，它们就都在。如果已经确定了这么多个，这一行其余的就都不在。谜底的数字都确定后，其他数字就都不在。
lesson-placing = 现在把结果的两个数分开看。如果一行里没有位置对的，它的数字就都不在这一行的位置上。如果没有位置错的，在谜底里的数字就正好在那个位置。确定在谜底里的数字只剩一个位置，就放那里；某个位置只剩一个数字也一样。没有位置可放的数字就不在谜底里。
lesson-leftovers = 一行也能告诉你它没有的数字：谜底剩下的部分必须由它们来凑。两行没有相同的数字（已划掉的不算）时可以相加。如果加起来已经凑满谜底，其他数字就都不在。
lesson-comparing = 找两行几乎一样的。相同的部分在两行里得分一样，所以结果的差别只能来自不同的部分。总数和位置对的个数都能这样比。
lesson-what-if = 别的办法都不行时，先假设一件事，比如某个数字在谜底里，再用其他技巧往下推。如果某一行因此多了或少了，假设就是错的，反过来才对。

title-puzzle = 🧠 逻辑谜题
puzzle-easy = **简单**：只要几步，一次看一条线索。
puzzle-medium = **中等**：你需要比较两条线索，或者看看线索里没有什么。
puzzle-hard = **困难**：你需要先做个假设，再看哪里说不通。
puzzle-expert = **专家**：你需要顺着一个假设，连推好几步。
puzzle-task = 每条线索都是一次猜测和它的结果。只有一个谜底符合所有线索。找到了就点 **猜一猜**。
puzzle-solved = 🎉 **答对啦！**
puzzle-stakes = 你的积分是 **{ $rating }**，是加是减就看你的第一个答案。要是先点了 **提示**、**讲解** 或 **换一道谜题**，就算答错。
puzzle-rated = 逻辑谜题积分：**{ $rating }**（{ $change }）
hint-gives-up = 因为用了提示，这道题算答错。
puzzle-warm-up-practice = 前三道题是练习，不影响积分。提示和讲解都可以随便用。
puzzle-chosen-practice = 这道题是练习，不影响积分。提示和讲解都可以随便用。
notice-no-word-puzzles = 逻辑谜题没有单词版，所以这道题用数字。
notice-puzzle-resumed = 这道题你还没回答，所以再给你看一遍。

step-suppose = 我们先假设一下：{ $facts }
technique-empty-row = 全不中的一行
technique-counting = 数一数
technique-placing = 找位置
technique-leftovers = 看剩下的
technique-comparing = 比较两行
technique-what-if = 假如……？
step-but = 可是别忘了：{ $facts }
step-too-many = 这样就太多了。所以刚才的假设不可能是对的。
step-too-few = 这样剩下的就不够了。所以刚才的假设不可能是对的。
step-no-leading-zero = 按规则，谜底不能以 0 开头。
step-none-left = 这样就一个都不剩了。所以刚才的假设不可能是对的。
premise-placed = 看看 { $symbol } 已经占了哪些位置。
step-heading = **第 { $number } 步，共 { $count } 步**
step-quote-clues = 线索 { $number }：{ $row }
step-quote-guesses = 第 { $number } 次猜测：{ $row }
step-known = 我们已经知道：{ $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 目前已知：{ $facts }
known-in = 有，位置未定：{ $list }
known-out = 没有：{ $list }
known-barred = { $symbol } 不在第 { $places } 位
step-then = 那么这也会成立：{ $facts }
breach-guesses = { $own } 不可能是谜底，因为第 { $number } 次猜测的结果是 { $score }。
breach-clues = { $own } 不可能是谜底，因为线索 { $number } 的结果是 { $score }。
breach-right = 这说明 { $list } 当中，{ $count ->
        [0] 没有一个
        [1] 正好有一个
        [2] 正好有两个
        [3] 正好有三个
       *[other] 正好有 { $count } 个
    }在谜底里。
breach-own-right = 可是 { $own } 里{ $count ->
        [0] 一个都没有
        [1] 有其中的一个
        [2] 有其中的两个
        [3] 有其中的三个
       *[other] 有其中的 { $count } 个
    }。
breach-places = 这说明谜底和 { $guess } { $count ->
        [0] 没有一个位置
       *[other] 正好有 { $count } 个位置
    }是一样的。
breach-own-places = 可是 { $own } 和那个猜测{ $count ->
        [0] 没有一个位置
       *[other] 有 { $count } 个位置
    }是一样的。
premise-room = 看看还剩哪些位置可以放 { $symbol }。
fact-not-at-any = 第 { $places } 位都不是 { $symbols }。
premise-right = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 颜色
       *[digits] 数字
    }{ $count ->
        [0] 都不在谜底里
       *[other] 正好有 { $count } 个在谜底里
    }。
premise-total = { $guess } 的结果加起来是 { $count }，所以其中有 { $count } 个在谜底里。
premise-in-place = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 颜色
       *[digits] 数字
    }{ $count ->
        [0] 没有一个
       *[other] 正好有 { $count } 个
    }在对的位置上。
premise-misplaced = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 颜色
       *[digits] 数字
    }当中，{ $count ->
       *[other] 正好有 { $count } 个要换到别的位置
    }。
premise-none-misplaced = 所以 { $guess } 里没有放错位置的。它和谜底都有的，在两边的位置相同。
premise-length = 谜底正好有 { $count } 个位置要填。
premise-place = 第 { $place } 位不能空着。
premise-outside = 所以 { $guess } 的{ $symbols ->
        [letters] 字母
        [colours] 颜色
       *[digits] 数字
    }有 { $count } 个在谜底里。{ $rest ->
        [0] 谜底里没有别的了。
       *[other] 谜底正好还差 { $rest } 个，得从别处找。
    }
premise-rest = 除此之外还有：{ $list }。
premise-outside-both = 谜底里没有哪个同时出现在这两行，所以两行合起来占了 { $count } 个。两行都没有的还占 { $rest } 个。
premise-more-right = { $guess } 用 { $added } 换掉了 { $other } 里的 { $dropped }，其余相同。{ $count ->
        [0] 所以这次替换没有增加，也没有减少。
       *[other] 所以光是这次替换就多了 { $count } 个。
    }
premise-more-in-place = { $guess } 和 { $other } 只有第 { $places } 位不一样。{ $count ->
        [0] 只看不一样的地方，两边放对位置的一定一样多。
       *[other] 只看不一样的地方，{ $guess } 一定比 { $other } 多放对 { $count } 个位置。
    }
fact-in = { $count ->
        [1] 谜底里有 { $symbols }。
       *[other] { $symbols } 都在谜底里。
    }
fact-out = { $count ->
        [1] 谜底里没有 { $symbols }。
       *[other] { $symbols } 都不在谜底里。
    }
fact-at = { $symbol } 在第 { $place } 位。
fact-not-at = { $symbols } { $count ->
        [1] 不在
       *[other] 都不在
    }第 { $places } 位。
fact-at-least = { $symbol } 在谜底里至少出现 { $count } 次。
fact-at-most = { $symbol } 在谜底里最多出现 { $count } 次。

leaderboard-all = 🏆 排行榜
leaderboard-together = 🏆 排行榜：一起猜
leaderboard-race = 🏆 排行榜：竞速赛
leaderboard-duel = 🏆 排行榜：对决
leaderboard-daily = 🏆 排行榜：每日一题连续纪录
leaderboard-points = 🏆 排行榜：点数
leaderboard-rating = 积分 { $rating } · 对决 { $duels } 场
leaderboard-streak = { $count } 天
leaderboard-wins = { $wins } 胜
leaderboard-average = 平均 { $average }
leaderboard-empty = 还没有人上榜。来当第一个吧！用 `/cowbull help` 看看怎么玩。
leaderboard-by-attempts = 平均猜的次数越少，排名越靠前。要赢 { $wins } 局才能上榜。
leaderboard-by-rating = 积分越高，排名越靠前。
leaderboard-by-streak = 连续纪录越长，排名越靠前。
leaderboard-by-wins = 胜场越多，排名越靠前。一样多的话，平均猜的次数少的在前。
leaderboard-page = 第 { $page }/{ $pages } 页
leaderboard-counts-all = “一起猜”和竞速赛的胜场都算，但要用常规规则，而且没用提示。
leaderboard-counts-together = “一起猜”的胜场才算，要用常规规则，而且没用提示。
leaderboard-counts-race = 至少两个人的竞速赛，胜场才算，而且要用常规规则。
leaderboard-counts-duel = 两位玩家之间的对决才算，同样两个人一天只算一次。
leaderboard-counts-daily = 连续纪录就是你连着几天猜中了每日一题。
leaderboard-counts-points = 玩每日一题、参加锦标赛、和别人一起玩，都能拿点数。
leaderboard-instead-daily = 还没有人在“一起猜”或竞速赛里赢过，先看看每日一题的连续纪录吧。
leaderboard-instead-points = 还没有人在“一起猜”或竞速赛里赢过，先看看点数吧。
leaderboard-instead-duel = 还没有人在“一起猜”或竞速赛里赢过，先看看对决积分吧。

settings-title = ⚙️ 设置
settings-rules = **规则：** { $value }
settings-wording = **用语：** { $value }
settings-pace = **节奏：** 多人共用盘面时，每猜一次要隔 { $seconds } 秒
settings-language = **语言：** { $value }
settings-timezone = **时区：** { $value }
settings-tidy-on = **自动整理：** 开启，每局只留一条消息
settings-tidy-off = **自动整理：** 关闭，每个盘面都会留着
settings-channels = **频道：** { $value }
settings-every-channel = 全部
settings-no-channel = 没有，因为允许的频道都被删除了。请用 `allow-channel` 或 `all-channels`。
settings-turns-on = **轮流猜：** 开启，同一个人要等 30 秒才能连猜第二次
settings-turns-off = **轮流猜：** 关闭
settings-variety = **换花样：** 开启，每日一题周二、周六猜单词，周三、周日猜颜色
settings-daily-secret = **每日一题的谜底：** { $value }
settings-max-minutes = **每局最长：** { $minutes } 分钟，管理员开的不受限制
settings-organisers = **主办者：** { $role }
settings-blocked = **已封禁（{ $count } 人）：** { $names }
settings-morning = **早报：** 服务器时间 { $time } 发到 { $channel }
settings-morning-off = **早报：** 关闭。可以用 `/cowbull-admin daily` 开启。
settings-ping = **会提及：** { $role }
settings-crown = **给昨天最佳玩家的身份组：** { $role }
settings-closed-inboxes = **因为收不到我的私信而停止提醒的人数：** { $count }
settings-events = **赛事**（可以用 `/cowbull events` 修改）：
settings-no-events = **赛事：** 没有
morning-next = 下一份早报 { $when }发出，时间是 { $time }。
morning-off = 早报关闭了。
welcome-players = 我想一个谜底，你来猜。按 **新手教程**，一分钟就能学会。
welcome-managers = 管理员可以按 **一键设置**，开启每日早报、每周锦标赛和每月赛季。
setup-title = 🛠️ 一键设置
setup-hint-channel = 我在哪里发消息
setup-hint-zone = 城市、国家或时差，例如 Shanghai 或 UTC+8。每日一题在当地午夜更新。
setup-hint-turn-on = 时间在下一步选择。确认之前不会有任何改动。
setup-hint-prize = 你给每个赛季冠军的奖品，可以不填
setup-tick-morning = 每日早报
setup-tick-tournament = 每周锦标赛
setup-tick-season = 每月赛季
setup-tick-roles = 身份组
setup-preview = **按“确认”后，** 我会在 { $channel } 做这些事。时间以 { $zone } 为准。
setup-done = ✅ **服务器已设置好。** 我会在 { $channel } 发消息，时间以 { $zone } 为准。
setup-morning = 📅 **每天 { $time }：** 发布新的每日一题和昨天的成绩。
setup-tournament = 🏟️ **每{ $day } { $time }：** 锦标赛 **{ $name }**。下一场 { $when } 开始。
setup-season = 🏆 **每月：** 大赛 **{ $name }**。只计每日一题的积分，所以小号帮不上忙。本期 { $when } 结束。
setup-last-season = 🏆 本月赛季继续进行，{ $when } 结束。之后不再有新赛季。
setup-crown = 👑 身份组 **{ $role }** 给每天成绩最好的玩家。
setup-champion-of-season = 🥇 身份组 **{ $role }** 给每个赛季的冠军。
setup-champion-of-tournament = 🥇 身份组 **{ $role }** 给每场锦标赛的冠军。
setup-no-roles = ⚠️ 创建身份组需要“管理身份组”权限，所以我先跳过。[添加该权限]({ $link })后，勾选 **身份组** 再设置一次。
setup-off = ⏹️ 关闭：**{ $piece }**
setup-by-command = **{ $piece }** 是用命令设置的，我保持不变。
setup-tournament-name = 每周杯
setup-season-name = 赛季
setup-crown-name = 王冠
setup-champion-name = 冠军
trouble-morning = ⚠️ 我没法在 { $channel } 发消息，所以早报停了。请让我能在那里发消息，再用一次 `/cowbull-admin daily`。
trouble-post = ⚠️ 我没法在 { $channel } 发消息。成绩都还在，可以用 `/contest winners` 查看。
trouble-role = ⚠️ 我没法发放或收回 { $role } 身份组，所以先不试了。请给我“管理身份组”权限，把我的身份组移到它上面，再点 **重试**。
blocked = 在你用 `/cowbull-admin unblock` 之前，{ $name } 都不能在这个服务器玩，也会退出所有正在进行的赛事。
blocked-until = { $name } 暂时不能在这个服务器玩，{ $when }解封。这位玩家也会退出所有正在进行的赛事。
unblocked = { $name } 可以在这里玩了。
reset-everyone = 要清除 **所有人** 在这个服务器的排行榜胜场、点数和对决积分吗？
reset-player = 要清除 **{ $name }** 在这个服务器的排行榜胜场、点数和对决积分吗？
reset-contests = ⚠️ 这些成绩也将不再计入以下进行中的大赛：{ $names }
reset-terms = 战绩、每日一题连续纪录和已结束的大赛都会保留。清除后不能恢复。
reset-done = ✅ 那些胜场、点数和积分都清除了。

help-title = 🐮 怎么玩
help-rules = 来猜出我的谜底吧。谜底是 { $shape }。每猜一次都会得到一个结果，告诉你这两种各有几个：
help-example = **假设谜底是** { $secret }：
help-example-why = 8 的位置对了，5 要换个位置。不过结果只会告诉你对了 **几个**，不会说是哪几个。
help-start = 试试 `/cowbull menu`。也可以直接用 `/cowbull start` 开一局，再用 `/guess` 来猜。
help-embeds = 我的消息看起来是空的？请在 Discord 的聊天设置里打开嵌入内容和链接预览。
help-topic-rules = 怎么玩
help-topic-modes = 各种玩法
help-topic-commands = 游戏中
help-topic-coach = 变得更强
help-topic-anywhere = 在哪儿都能玩
help-topic-privacy = 你的数据
help-topic-managers = 管理员指南
help-managers = **管理员指南。** 按 **一键设置**，一张表单就能开启早报、每周锦标赛和每月赛季。用 `/cowbull events` 编辑活动或查看玩家，用 `/cowbull-admin settings` 设置语言、频道和规则。
help-anywhere = **在哪儿都能玩**
    如果运行我的人允许，你可以打开我的个人资料，点 **添加 APP**，把我加到你的账号。之后在私信、群聊和任何服务器里都能开一局。
    你的朋友不用添加我，点按钮就能一起玩。每个聊天都有自己的每日一题、战绩和排行榜。
help-modes = **各种玩法**
    🐮 `/cowbull start`：大家共用一个盘面，谁猜中谜底谁就赢。
    🏁 `/cowbull start mode:race`：每人都有私人盘面，猜的次数最少的人赢。
    🤝 `/cowbull start mode:teams`：两队轮流猜。
    🎯 `/cowbull start mode:challenge`：朋友们猜同一个谜底，谁有空谁玩。
    🧩 `/cowbull start mode:solo`：你一个人的私人盘面。
    🎩 `/cowbull host`：你设置谜底，其他人来猜。
    ⚔️ `/cowbull duel`：你和另一位玩家轮流猜对方的谜底。
    📅 `/daily`：一天一个谜底。天天猜中，就能攒下连续纪录。
help-commands = **游戏中**
    想猜就用 `/guess`，或者点 **猜一猜** 或 **小键盘**。打错字不扣次数。
    点 **笔记** 可以划掉不可能的，就像在纸上一样。笔记只有你能看到。
    `/cowbull board` 会显示盘面。`/cowbull stop` 可以终止游戏或认输。
    `/leaderboard` 看谁赢得最多，`/stats` 看你自己的战绩。`/cowbull events` 看大赛和锦标赛。
help-coach = **变得更强**
    💡 `/cowbull hint` 会给你一个好猜法、一条推论，或者列出可能的谜底。用了以后，那局就不计入排行榜。
    🔍 `/cowbull review` 会告诉你上一局每次猜得好不好。
    🧠 `/puzzle` 会给你几条线索，只有一个谜底符合，还能讲解怎么找出来。
    🤖 `/cowbull duel level:perfect` 可以和我对决。
help-privacy = 我会保存你的名字和游戏记录。`/cowbull export` 会发一份给你，`/cowbull forget` 会把它们删除。
help-topic-games = 更多游戏
help-games = **更多游戏。** 用 `rules` 选一种。
    🔤 `words`：谜底是四个不同字母组成的英语单词。
    🌍 `words-es`、`words-pt`、`words-fr`、`words-de` 和 `words-ru`：玩法一样，分别用西班牙语、葡萄牙语、法语、德语和俄语。
    🎨 `colours`：谜底是排成一排的四个颜色。输入颜色的字母、名称或表情符号。
    ⚾ `baseball`：谜底是三个数字，结果用好球和坏球表示。
    💥 `hitblow`：谜底是三个数字，结果用 Hit 和 Blow 表示。
    ⚖️ 在竞速赛里，`luck:even` 会让大家的运气都一样。
help-variants = 你还可以用 `hard`、`secret:evasive`、`digits`、`colours`、`repeats` 和 `attempts` 改规则。这些游戏不计入排行榜。

code-too-long = 超过 { $limit } 个字符了。只输入你猜的谜底就行。
code-not-digits = 谜底里只有 0 到 9 的数字，别加字母或其他符号。
code-length = 谜底有 { $expected } 个数字。
code-too-few = 太短了。
code-too-many = 太长了。
code-leading-zero = 谜底的开头不能是 0，换个数字开头吧。
code-repeated = 数字 { $digit } 你输入了不止一次。这局的数字不能重复。
code-zero = 谜底里只有 1 到 9 的数字。
code-not-letters = 谜底是单词，所以只能输入字母。
code-foreign-letter = 你输入的 { $sign } 是另一种文字的字母，检查一下键盘的语言吧。谜底是 { $shape }。
code-word-length = 谜底有 { $expected } 个字母。
code-not-a-word = 我的词表里没有这个单词。
code-rare-word = 请选一个常用的单词，不能是复数或过去式。
code-unknown-colour = 这局的颜色有 { $colours }。请输入颜色的字母、名称或表情符号。
code-peg-count = 谜底有 { $expected } 个颜色。
code-repeated-sign = { $sign } 你输入了不止一次。这局不能有重复的。
clash-length = 玩 `{ $rules }` 时，`digits` 要在 { $least } 到 { $most } 之间。
clash-one-length = 玩 `{ $rules }` 时，每个单词都是 { $length } 个字母。请去掉 `digits`。
clash-colours = `colours` 只能和 `rules:colours` 一起用。请加上它，或者去掉 `colours`。
clash-words-repeat = 这里的单词都没有重复的字母。请去掉 `repeats`。
clash-too-few-colours = 颜色不能重复时，`colours` 不能比 `digits` 小。
clash-too-many-codes = `secret:evasive` 和 `luck:even` 最多只能有 { $most } 个可能的谜底，但这套规则有 { $count } 个。请把 `digits` 调小。
clash-even-one-attempt = 用 `luck:even` 时，第一次由我替你猜，所以 `attempts` 至少得是 2。
clash-even-needs-race = `luck:even` 是竞速赛用的。请加上 `mode:race`，或者去掉 `luck`。
clash-even-evasive = `secret` 和 `luck` 不能这样一起用。请去掉其中一个。
clash-challenge = 在挑战里，大家的谜底都一样。请去掉 `secret` 和 `luck`。
refused-marks = 你的笔记没改成。再试一次吧。
refused-team-full = 那一队已经满 { $capacity } 人了。
refused-team-empty = 每队至少要有一个人。等两队都有人了，再点 **开赛**。
refused-teams-not-ready = 游戏还没开始。先加入一队，再点 **开赛**。
refused-teams-are-set = 游戏开始了，不能再换队。要是你还没有队伍，就点盘面上的 **加入**。
refused-not-in-team = 先加入一队，才能点 **开赛**。
refused-left-team = 这局你已经认输了，下一局再一起玩吧。
refused-challenge-closed = 那个挑战结束了。点 **再来一局** 发起新的吧。
refused-challenge-full = 这个挑战已经满 { $capacity } 人了。你可以在菜单里自己发起一个。
refused-challenge-done = 这个挑战你玩过了。每人只有一个盘面。
refused-not-your-challenge = 你不能结束别人发起的挑战。
refused-nothing-to-give-up = 你现在没有在玩这个挑战，所以不用认输。
refused-too-many-challenges = 你有 { $limit } 个挑战还没结束，已经到上限了。想结束其中一个，就点它的 **规则**，再点 **结束挑战**。
refused-too-early-to-compare = 看了别人的猜测就知道谜底了。先完成你自己的盘面吧。
refused-compare-daily = 那道每日一题你还能玩，别人的猜测可能会帮到你。先完成自己的吧。
refused-cannot-remind = 我不能为这个聊天发提醒。提醒适用于我所在的服务器，以及你和我的私信。
refused-day-unreadable = 我看不懂这个日期。试试 `yesterday`，或者 `2027-03-01` 这样的日期。
refused-day-ambiguous = 我分不清哪个是月、哪个是日。请这样输入日期：`2027-03-01`。
refused-day-future = 那天还没到呢。你可以玩今天的每日一题，或者最近 { $days } 天的。
refused-day-too-old = 那天过去太久了。你可以玩最近 { $days } 天的每日一题。
refused-hard = 困难模式下，每次都只能猜还有可能的谜底。
refused-no-keypad = 猜单词没有小键盘。请点 **猜一猜** 再输入。
refused-guess = 这次不扣次数，再试一次吧。
refused-secret = 点 **设置谜底** 再试一次。
refused-already-guessed = { $guess } 已经在盘面上了。这次不扣次数，换一个猜吧。
refused-too-soon = 让大家先看看刚才的结果。{ $seconds } 秒后再猜吧。
refused-over = 那局已经结束了。
refused-own-challenge = 这是你自己发的对决邀请，等别人来接受吧。
refused-open-with-opponent = `open` 对决是谁先接受就和谁比。请去掉 `opponent` 和 `level`，或者去掉 `open`。
refused-replies-hidden = 你在这个服务器没有“使用外部 APP”权限，所以我的消息只有你能看到。你不能在这里开多人游戏，不过可以自己玩。
refused-hint-for-host = 谜底是你出的，提示就留给其他人吧。
refused-host-cannot-guess = 谜底是你出的，只有其他人能猜。等着看好戏吧！
refused-may-not-stop = 还有别人在玩，你现在不能终止那局。要是一直没人猜，可以 { $when }再试。
refused-own-clock = 那局自己有计时，你不能终止。要是没人接着玩，它会在 { $when }结束。
refused-race-full = 这场竞速赛已经满 { $capacity } 人了。参加下一场，或者去别的频道开一场吧。
refused-race-done = 这场竞速赛你已经完成了。结束后我会公布成绩。
refused-duel-with-self = 你不能和自己对决。请在 `opponent` 里选别人。
refused-not-in-duel = 那是另外两位玩家的对决。用 `/cowbull duel` 自己开一场吧。
refused-not-challenged = 只有被邀请来对决的人才能回应。发邀请的人可以用 `/cowbull stop` 撤回邀请。
refused-already-accepted = 你已经接受了。用 `/cowbull board` 可以看这场对决。
refused-duel-not-ready = 对决还没开始。要先接受邀请，两个人还都得设好谜底。用 `/cowbull board` 看看还差什么。
refused-secret-already-chosen = 你已经设好谜底，不能再改了。用 `/cowbull board` 看看吧。
refused-not-your-turn = 还没轮到你，先等对方猜。
refused-no-game = 这里现在没有游戏。
refused-solo-is-open = 你在这里的上一局单人游戏还没玩完。
refused-channel-busy = 这里已经有一局在玩了。你可以加入，或者自己玩。
refused-channel-not-allowed = 这个频道不能玩游戏。去 { $channels } 试试吧。
refused-no-channel = 玩游戏用的频道被删除了。请管理员用 `/cowbull-admin settings` 另选一个。
refused-unknown-game = 那个按钮对应的游戏已经不在了。
refused-rounds-need-race = 只有竞速赛能设 `rounds`。请加上 `mode:race`，或者去掉 `rounds`。
refused-opponent-is-bot = 那个机器人不会玩。请在 `opponent` 里选一个真人，或者不填，直接和我对决。
refused-opponent-erased = 那场对决的对手已经不在这里了。用 `/cowbull duel` 邀请别人吧。
refused-level-needs-bot = `level` 只有和我对决时才能用。请去掉 `level` 或 `opponent`。
refused-nothing-to-review = 还没有可以复盘的游戏。要等一局结束，而且里面有你能看的猜测，我才能复盘。
refused-review-later = 要等这场竞速赛或这一轮结束才能复盘。大家的运气都一样，复盘可能会帮到还在玩的人。
refused-mirror-own = 请先玩完你正在进行的每日一题、竞速赛、锦标赛或对决。那里不能用提示，而这一局可以用来照搬它的结果，所以在那之前我不能在这里帮忙。
refused-mirror-chooser = 现在还不能帮你看这一局。出题人有一局不能用提示的游戏还没玩完，而这一局可以照搬它的结果。等对方玩完再问吧。
refused-no-puzzle = 你现在没有要回答的逻辑谜题。
refused-one-at-a-time = 我还在处理你的上一个请求，等我做完再试吧。
refused-hint-needs-shared-board = 这种游戏没有提示。结束后可以用 `/cowbull review` 看看你猜得怎么样。
refused-hint-in-company = 有别人在玩时不能用提示，因为这局会对所有人都不算数。等结束后再用 `/cowbull review` 吧。
refused-daily-done = 今天的每日一题你玩过了。下一题 { $when }更新。
refused-already-shared = 这个你已经分享过了。
refused-cannot-post = 我没法在那个频道主动发消息。请在那里给我“查看频道”“发送消息”和“嵌入链接”权限，或者换一个频道。
refused-forum = 那是论坛，我不能直接在论坛里发消息。请选文字频道，或者论坛里的一个帖子。
refused-private-thread = 那是私密子区，我得先加入才能发消息。请在子区里提及我，把我拉进去，再到那里用这个命令。
refused-locked-thread = 那个子区已锁定，我没法在那里发消息。请先解锁，或者换一个频道。
silent-role = ⚠️ 现在我提及 { $role } 时不会通知任何人。请在服务器的身份组设置里，允许任何人提及它。
refused-unknown-zone = 我不认识这个时区，或者它可能指好几个地方。请边输入边从列表里选，比如 `Europe/Madrid` 或 `UTC+8`。
refused-setup-zone = 我不认识这个时区，或者它可能指多个时区。请输入附近的大城市或时差，例如 { $names }。
refused-prize-without-season = 奖品是给赛季冠军的。请勾选 **每月赛季**，或把奖品留空。
refused-prize-by-command = 你的每月赛季是用命令设置的。这里的奖品请留空，用 `/cowbull events` 修改。
refused-setup-over = 这个预览已经确认过或已过期，所以我没有再做改动。按 **一键设置** 查看现状。
refused-unknown-player = 那个人还没在这里玩完过一局。请选玩过的人，或者去掉 `player`。
refused-not-a-player = 我没见过那个人在这里玩。请从 `/contest winners` 里选一位。
refused-too-many-contests = 已经有 { $limit } 场大赛在进行，到上限了。请先用 `/contest stop` 结束一场。
refused-which-contest = 请用 `name` 选一场正在进行的大赛：{ $names }。
refused-season-with-hours = 赛季会一直进行到那一周或那个月结束。请去掉 `hours`，或者去掉 `every`。
refused-no-daily-in-time = 今天的每日一题已经有人开始了，所以只能从明天那题算起。请把 `hours` 加长。
refused-not-disqualified = 那个人在这场赛事里没有被取消资格。
refused-disqualified = 你在 **{ $contest }** 的资格被取消了，而这局会算进那场大赛。你还是可以自己玩。
refused-contest-name-taken = 已经有别的赛事叫这个名字了。换一个吧。
refused-no-contest-running = 现在没有大赛。管理员可以用 `/contest start` 办一场。
refused-no-contests = 这个服务器还没办过大赛。管理员可以用 `/contest start` 办一场。
refused-unknown-contest = 没有叫这个名字的大赛。最近的有：{ $names }。
refused-time-unreadable = 我看不懂这个时间。
refused-time-unknown-word = 我看不懂时间里的“{ $word }”。
refused-time-no-clock = 你只说了哪一天，没说几点。
refused-time-wrong-weekday = 日期和星期几对不上。
refused-time-other-repeat = 这个时间里写了多久重复一次，但赛事不是那样重复的。请去掉那几个字。
refused-time-ambiguous-date-or-clock = 这可能是日期，也可能是几点几分。日期后面还得加时间，比如 `2027-03-15 20:00`。
refused-time-ambiguous-length = 这可能是指多久以后，也可能是几点几分。
refused-time-ambiguous-week = 这可能是这周，也可能是下周。
refused-time-readings = 请像这样输入你想要的时间（{ $zone }）：
refused-time-ambiguous-date = 我分不清哪个是月、哪个是日。
refused-time-ambiguous-hour = 这个时间可能是早上，也可能是晚上。
refused-time-ambiguous-word = 这个时间里有个词有两种意思。
refused-time-past = 那个时间已经过了。
refused-time-too-far = 那个时间离现在超过 { $days } 天了。
refused-time-examples = 试试 `in 10m`、`20:00`、`fri 8pm` 或 `2027-01-08 20:00`。这个服务器的时区是 { $zone }。
refused-too-many-tournaments = 已经安排了 { $limit } 场锦标赛，到上限了。请先用 `/tournament cancel` 取消一场。
refused-tournament-name-taken = 已经有安排好的锦标赛或进行中的大赛叫这个名字了。换一个吧。
refused-which-tournament = 请用 `name` 选一场锦标赛：{ $names }。
refused-tournament-full = 这场锦标赛已经满 { $limit } 人了。
refused-too-few-entrants = 锦标赛至少要两个人。先等大家点 **加入** 吧。
refused-lobby-closed = 这场锦标赛已经开始或结束了。用 `/cowbull events` 看看后面的场次。
refused-part = **{ $part }** 有问题，所以什么都没改。点 **编辑** 可以回到你刚才输入的内容。
refused-tournament-begun = 这场锦标赛已经开始，不能改时间和频道了。
refused-event-over = 那场赛事已经结束了。
refused-event-changed = 这个按钮出现以后，赛事有了变动，所以我什么都没做。请再看一下。
refused-edited-meanwhile = 你填表的时候，别人改了这一项。现在是：{ $value }
refused-seasons-end = 赛季会跟着那一周或那个月一起结束，所以不能改结束时间。
refused-not-your-channel = 你自己不能在那个频道发消息。请选一个你能发的。
refused-contact-is-bot = 联系人必须是真人。
refused-not-in-event = 那个人没有参加这场赛事。
refused-taken-out = 主办者把你移出了这场锦标赛。
refused-role-required = 参加这场锦标赛需要 { $role } 身份组。请问问管理员怎么获得。
refused-no-second-go = 删除数据之前你已经参加过这一场，所以不能再加入。下一场可以再玩。
refused-still-blocked = 那个人被封禁了。请先用 `/cowbull-admin unblock`。
refused-too-late-to-correct = 成绩只能在结束后 { $days } 天内更正。
refused-play-has-moved-on = 比赛已经进行到后面，这位玩家错过了自己的对战，现在没法恢复资格了。
refused-not-in-round = 这一轮没有你的盘面。点 **我的赛况** 看看原因。
refused-text-length = `{ $option }` 的长度要在 1 到 { $most } 个字符之间，而且至少要有一个看得见的字符。
refused-file-too-big = 文件太大，Discord 发不了。请找运行这个机器人的人要一份。
refused-servers-only = 这个功能只能在服务器里用。在这里可以用 `/cowbull start` 来玩。
refused-managers-only = 这需要“管理服务器”权限，请找有权限的人帮忙。
refused-organisers-only = 这需要 { $role } 身份组或“管理服务器”权限。
refused-blocked = 管理员封禁了你，你不能玩这个服务器的游戏。
refused-blocked-until = 管理员封禁了你，你不能玩这个服务器的游戏。{ $when }解封。
refused-too-long = 这里一局最长 { $most } 分钟。请把 `minutes` 调小，或者去掉它。
refused-everyone = 请选一个专用的身份组，比如 `@Players`，不能选所有人。
refused-others-turn = 先让别人猜吧。要是没人猜，你 { $when }就能再猜。
refused-roles-unknown = 我查不到这个服务器的身份组。我得是这里的成员，才能发放身份组。请再试一次，或者不填身份组。
refused-role-unknown = 我找不到 { $role } 身份组。请换一个。
refused-role-managed = { $role } 属于某个 APP 或 Discord，谁都不能发放。请建一个普通的身份组，比如 `@Champion`。
refused-role-powerful = { $role } 有管理权限，不能当奖品。请建一个没有任何权限的身份组，比如 `@Champion`。
refused-role-above-caller = { $role } 不比你最高的身份组低。请选低一点的。
refused-role-above-bot = { $role } 不比我的身份组低。请到“服务器设置 > 身份组”里把我的拖到它上面，再试一次。
refused-role-no-permission = 我需要“管理身份组”权限才能发放 { $role }。请[添加这个权限]({ $link })，再试一次。
refused-too-many-channels = 列表里最多只能放 { $limit } 个频道。请先用 `remove-channel` 移除一个。
refused-channel-not-listed = 那个频道不在列表里。用 `/cowbull-admin settings` 可以看有哪些。
refused-category = 那是类别，请选它下面的一个频道。
refused-out-of-range = `{ $option }` 要在 { $least } 到 { $most } 之间。
refused-missing-option = 这个命令需要 `{ $option }`。加上它再试一次。
refused-bad-option = `{ $option }` 不能这样填。改好再试一次。
refused-bad-choice = `{ $option }` 只能是这些当中的一个：{ $choices }。
refused-unknown-command = 我不认识这个命令、选项或按钮。用 `/cowbull help` 看看我会做什么。
refused-old-button = 这个按钮太旧，已经不能用了。请按 **菜单** 继续。
refused-crowded = 现在这里有好多人在找我看列表和复盘。请过一会儿再试。
refused-busy = 我现在太忙了，什么都没改动。请过一会儿再试。
refused-fault = 抱歉，我这边出了问题，什么都没改动。请过一会儿再试。
reply-refused = Discord 拦截了我的回复，可能是因为本服务器的 AutoMod。你刚才的操作仍然有效。

terminal-welcome =
    输入一个猜测就能开始玩，比如 `4851`。`menu` 会列出所有玩法，`help` 会显示规则。
    想点按钮，就输入按钮上的字。`bob: 4851` 可以用别人的身份玩。`quit` 是退出。
terminal-private = 只有 { $name } 能看到
terminal-saved = 已保存为 { $file }。
terminal-did-you-mean = 这既不是猜测也不是命令。你是想输入 { $name } 吗？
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
    ago: 前
    day-before: 前天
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
    night: 晚上, 夜里, 晚
    noon: 中午, 正午
    midnight: 午夜
    fraction: 一刻
    hour-mark: 点, 点钟, 时
    day-mark: 日, 号
    month-mark: 月
    year-mark: 年
