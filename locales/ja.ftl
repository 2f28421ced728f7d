### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }ヒット { $misplaced }ブロー
score-classic = { $exact }ブル { $misplaced }カウ
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact }ストライク { $misplaced }ボール
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    ヒット：{ legend-right }も位置も合っている
    ブロー：{ legend-right }は合っているが位置が違う
legend-classic =
    ブル：{ legend-right }も位置も合っている
    カウ：{ legend-right }は合っているが位置が違う
legend-ab =
    A：{ legend-right }も位置も合っている
    B：{ legend-right }は合っているが位置が違う
legend-baseball =
    ストライク：{ legend-right }も位置も合っている
    ボール：{ legend-right }は合っているが位置が違う
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] 文字
        [colours] 色
       *[digits] 数字
    }

shape-distinct = { $digits }桁の数字（重複なし、先頭は0以外）
shape-distinct-zero = { $digits }桁の数字（重複なし、先頭は0も可）
shape-repeats = { $digits }桁の数字（重複も可、先頭は0以外）
shape-repeats-zero = { $digits }桁の数字（重複も可、先頭は0も可）
shape-distinct-from-one = { $digits }桁の数字（1〜9、重複なし）
shape-repeats-from-one = { $digits }桁の数字（1〜9、重複も可）
shape-distinct-colours = { $colours } から選んだ{ $digits }色の並び（重複なし）
shape-repeats-colours = { $colours } から選んだピン{ $digits }本の並び（重複も可）
shape-word-english = an English word of { $digits } different letters
shape-word-spanish = a Spanish word of { $digits } different letters (Ñ is a letter of its own)
shape-word-portuguese = a Portuguese word of { $digits } different letters (accents do not count)
shape-word-french = a French word of { $digits } different letters (accents do not count)
shape-word-german = a German word of { $digits } different letters (Ä, Ö and Ü count as AE, OE and UE)
shape-word-russian = a Russian word of { $digits } different letters (Ё counts as Е)

deleted-player = 削除されたプレイヤー
guesses = { $count }回
points = ⭐ { $count }ポイント
points-limited = ポイントを獲得する人が3人未満のゲームでは、もらえるのは1人1日{ $most }ポイントまでです。今回はその上限に達しました。
and-more = …ほか{ $count }件は省略。
earlier-guesses = …これより前の予想{ $count }回分は省略。

button-guess = 予想する
button-again = もう一度
button-review = 振り返り
button-accept = 受けて立つ
button-decline = 断る
button-secret = 答えを決める
button-share = シェア
button-previous = 前へ
button-next = 次へ
button-confirm = 確定
button-join = 参加する
button-keypad = テンキー
button-enter = 送信
button-rules = ルール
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
button-hint = ヒント
button-hint-guess = おすすめの手
button-hint-nudge = わかることを1つ
button-hint-codes = 候補の一覧
button-stop = 中止・降参
button-own-board = 自分のボード
button-channels-game = チャンネルのゲーム
button-learn = 練習する
button-menu = メニュー
button-help = ヘルプ
button-board = ゲームを表示
button-daily = デイリーパズル
button-puzzle = 論理パズル
button-explain = 解説
button-next-step = Next step
button-show-all = Show all
button-play = プレイ
button-retry = 再試行
button-results = 結果
button-remind = 通知を受け取る
button-stop-reminders = 通知を止める
button-leave = 参加をやめる
button-standing = 自分の順位
button-events = イベント一覧
button-edit = 編集
button-skip = 次回をスキップ
button-event-cancel = 中止する
button-event-show = イベントを表示
button-event-evidence = ゲームの記録を見たい人を選ぶ
button-disqualify = 失格にする
button-reinstate = 失格を取り消す
button-activity = 活動状況
button-log = 操作履歴
button-leaderboard = ランキング
button-stats = 自分の戦績
button-export = データを受け取る
button-erase = データを削除
button-start-together = ゲームを始める
button-start-solo = ひとりで遊ぶ
button-start-race = レース
button-start-open-duel = 対戦相手を募集
button-start-bot-duel = ボットと対戦
button-start-host = 出題する
form-guess = 答えを予想
form-guess-label = あなたの予想
form-secret = 答えを決める
form-secret-label = 答え（あなたにだけ表示されます）
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = イベントを編集
form-name = 名前
form-prize = 賞品
form-when = 日時
form-channel = チャンネル
form-contact = 連絡先
edit-hint-start = 開始日時。例：fri 8pm（{ $zone }）
edit-hint-end = 終了日時。例：sun 8pm（{ $zone }）
edit-hint-channel = お知らせの投稿先です。集計対象のゲームは変わりません。
edit-hint-contact = 入賞者が賞品を受け取るときに連絡する人

title-together = 🐮 ヒット＆ブロー
title-hosted = 🎩 出題ゲーム
title-race = 🏁 レース
title-duel = ⚔️ 対戦
title-daily = 📅 デイリーパズル
title-solo = 🧩 ひとりプレイ
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 はじめてのゲーム
board-code = 答え：{ $shape }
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
board-attempts = 予想：{ $used }回、**残り{ $left }回**
board-attempts-open = 予想：{ $used }回、回数無制限
board-shortened = ボードが長いため、判定のみに短縮しています。
board-secret = 答えは { $secret } でした。
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-tally = 🌙 Tonight: { $list }
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = 答えは決まっておらず、毎回、候補が最も多く残る判定を返していました。{ $secret } はそのすべてに合います。
board-dealt = 配られた手
board-hard = 🧱 ハード：予想は、これまでの判定すべてに合うものに限ります。
board-evasive = 🦊 逃げる答え：判定と矛盾しないかぎり、答えが逃げ続けます。
board-even = ⚖️ 運は平等：ボードは判定済みの予想1つから始まり、毎ターン全員の運が同じになります。
board-idle = 誰も予想しなければ{ $when }に終了します。
board-idle-own = 予想しなければ、あなたのボードは{ $when }に終了します。
board-which = あなたの非公開ボードと、このチャンネルのゲームがあります。今の予想はどちらに使いますか？回数には数えておらず、ほかの人にも見えていません。
board-cannot-post = ここではこちらから投稿できません。予想の合間の状況は `/cowbull board` で確認してください。
unranked-direct-message = ランキング対象外：DMでのプレイです。
unranked-hosted = ランキング対象外：プレイヤーによる出題です。
unranked-solo = ランキング対象外：ひとりでのプレイです。
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because the secret could be passed on.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = ランキング対象外：ボットとの対戦です。
unranked-variant = ランキング対象外：ルールが変更されています。
unranked-hinted = ランキング対象外：ヒントを使いました。
unranked-unopposed = 参加者が2人未満の場合はランキング対象外です。
ended-out-of-attempts = 💥 **予想回数を使い切りました。**
ended-idle = ⌛ **時間切れ**：しばらく誰も予想しませんでした。
ended-idle-own = ⌛ **時間切れ**：このボードではしばらく予想がありませんでした。
ended-stopped = 🛑 **ゲームは中止されました。**
ended-stopped-by = { $name } が中止しました。
ended-downtime = 🔌 **ボットのオフライン中に時間切れになりました。** 誰も負けにはなりません。

together-start = { $name } がゲームを始めました。誰でも参加できます。**予想する** を押してください。
hosted-start = { $name } が出題しました。ほかの人は **予想する** を押してください。
hosted-by = 出題者：{ $name }
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 いちばん絞り込んだのは { $name }（{ $percent }%）。
shared-won = 🎉 { $count }回目で正解、**{ $name } の勝ち**！

solo-start = このボードはあなたにだけ表示されます。**予想する** を押してください。
lesson-start =
    私が考えた数字を当ててください。予想するたびに判定し、そこから何がわかるかを説明します。
    まずは **テンキー** を押して、`123` など好きな数字を入力してみましょう。
lesson-none = 💬 { $digits } はどれも答えに入っていません。次からは外しましょう。
lesson-placed = 💬 { $digits } のうち、{ $exact ->
        [1] 1つは答えに入っていて、位置も合っています。残りの2つは入っていません。
       *[other] 2つは答えに入っていて、位置も合っています。残りの1つは入っていません。
    }どの数字がどれなのかは、判定からはわかりません。
lesson-misplaced = 💬 { $digits } のうち、{ $misplaced ->
        [1] 1つは答えに入っていますが、位置が違います。残りの2つは入っていません。
       *[other] 2つは答えに入っていますが、位置が違います。残りの1つは入っていません。
    }どの数字がどれなのかは、判定からはわかりません。
lesson-both = 💬 { $digits } のうち、1つは位置も合っていて、1つは位置が違い、1つは答えに入っていません。どの数字がどれなのかは、判定からはわかりません。
lesson-all = 💬 3つの数字がそろいました！あとは並び順だけです。{ $exact ->
        [0] 位置が合っている数字はまだありません。
       *[other] 1つは位置も合っていて、残りの2つを入れ替えれば正解です。
    }
lesson-left = これまでの判定すべてに合う候補は **{ $count }** 通り。迷ったら **ヒント** を押してください。
lesson-done = 遊び方はこれだけです！ふだんは4桁で遊びます。**メニュー** を押してモードを選びましょう。

rules-title = 📖 このゲームのルール
rules-together = 全員が1つのボードで予想し、予想回数も共有します。答えを当てた人の勝ちです。
rules-hosted = { $name } が決めた答えを、ほかの全員が1つのボードで予想します。当てた人の勝ちです。
rules-race = 各自が非公開のボードで別々の答えに挑みます。予想回数が最も少ない人の勝ちで、同数ならかかった時間が短い人の勝ちです。
rules-duel = お互いに出題し、交互に予想します。先に当てたほうの勝ちですが、ターンは2人に同じ回数だけ回ります。
rules-daily = 今日の答えはここにいる全員共通で、各自が非公開のボードで挑みます。毎日続けてクリアすると連続記録が伸びます。
rules-solo = あなた専用の非公開ボードです。ランキング対象外なので、ヒントは自由に使えます。
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = 判定でわかるのは個数だけです。どの印が予想のどの部分のものかはわかりません。

menu-title = 🐮 何をして遊びますか？
menu-body =
    はじめての方は **練習する** をどうぞ。1分で遊び方がわかります。
    すぐに遊ぶなら、下でルールを選んでモードをタップしてください。
menu-options-body =
    The first two lists are for a race: its rounds, and its luck.
    The third list is for a duel with me: how well I play.
menu-rounds = Rounds in the race: { $count }

race-start = 各自が非公開のボードで別々の答えに挑み、予想回数が最も少ない人の勝ちです。参加するには **予想する** を押してください。
race-start-even = 各自が非公開のボードで挑みます。予想回数が最も少ない人の勝ちで、同数ならかかった時間が短い人の勝ちです。**参加する** を押してボードを受け取ってください。
race-own-join = **参加する** を押すと、ラウンド{ $round }のボードが配られます。
race-rounds = 全{ $rounds }ラウンドの合計回数で競います。
race-limit = 予想は各ボード{ $count }回まで。
race-nobody-yet = まだ参加者はいません。
race-ends = レースは{ $when }に終了します。
race-round = ラウンド { $round }/{ $rounds }
race-solved-some = { $rounds }問中{ $solved }問正解
race-playing = 挑戦中
race-solved = 正解
race-resigned = リタイア
race-unsolved = 正解ならず
race-penalty = 正解できなかったボードは{ $count }回として数えます。
race-won = 🎉 **{ $name } がレースに勝利！**
race-no-winner = **レース終了**。完走者はいませんでした。
race-own-round = **あなたのボード（ラウンド { $round }/{ $rounds }）**
race-own-board = **あなたのボード**
board-solved = 🎉 { $count }回で **正解**！
race-own-next = 次の予想から、新しい答えでラウンド{ $round }が始まります。
race-own-done = お疲れさまでした。結果はレース終了時に発表します。
race-own-resigned = 🏳️ このレースをリタイアしました。

duel-challenge = **{ $challenger }** が **{ $opponent }** に挑戦！お互いに出題し、先に当てたほうの勝ちです。
duel-challenge-open = **{ $challenger }** が対戦相手を募集中！最初に **受けて立つ** を押した人が相手になります。お互いに出題し、先に当てたほうの勝ちです。
duel-lapsed-open = ⌛ { $challenger } の挑戦を受ける人はいませんでした。
duel-terms = 1ターンの制限時間：{ $minutes }分
duel-lapses = この挑戦は{ $when }に期限切れになります。
duel-accepted = **{ $challenger }** と **{ $opponent }** の対戦が成立！2人とも **答えを決める** を押して、相手に出題する数字を決めてください。
duel-secret-in = ✅ { $name } が答えを決めました。
duel-secret-taken = ✅ 答えを設定しました。相手も決めたら対戦開始です。
duel-no-guesses = まだ予想はありません。
duel-turn = 👉 **{ $name }** の番です。ターンは{ $when }に終了します。
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **{ $name } が対戦に勝利！**
duel-solved-in = { $count }回で正解。
duel-drawn-solved = 🤝 **引き分け**：2人とも同じターンで正解しました。
duel-drawn-unsolved = 🤝 **引き分け**：2人とも予想回数を使い切りました。
duel-forfeit = ⌛ { $name } は時間切れです。
duel-resigned = 🏳️ { $name } が降参しました。
duel-declined = { $opponent } は { $challenger } の挑戦を断りました。
duel-lapsed = ⌛ { $challenger } と { $opponent } の対戦は、時間内に準備が整いませんでした。
duel-void = 🛑 **対戦は中止されました。** どちらも負けにはなりません。
duel-rating = { $name }：レート **{ $rating }**（{ $change }）
duel-unrated = レートは変わりません。変動するのは同じ相手とは1日1回、2人とも予想した場合だけです。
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

daily-day = **パズル #{ $number }** · { $day }
daily-start = 今日の答えはここにいる全員共通で、挑戦は非公開のボードで1人1ゲームです。**予想する** を押してください。
daily-streak = 🔥 { $count }日連続
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ ポイント：+{ $count }
daily-next = 次のパズルは{ $when }に公開されます。
daily-next-ready = 新しいパズルが届いています：`/daily`
daily-shared-solved = **{ $name }** がパズル #{ $number } を{ $count }回でクリア！
daily-shared-unsolved = **{ $name }** はパズル #{ $number } をクリアできませんでした。
daily-savers = 🛟 お守り：{ $count }個。1個で1日休んでも連続記録が続きます。
daily-results-title = 📊 今日の結果
daily-results-none = 終えた人はまだいません。
daily-or-fewer = { $count }回以内
daily-unsolved = 正解ならず
morning-ready = **パズル #{ $number } が届きました。** 答えは全員共通、ボードは各自非公開です。
morning-yesterday = **昨日の結果**
morning-streak = 🔥 このサーバーは{ $count }日連続でクリア中。
morning-tournament = 🏟️ 今日は **{ $name }** の開催日です。{ $when }に { $channel } で始まります。`/cowbull events` から参加できます。
morning-last-day = ⏳ 今日は **{ $name }** の最終日です。{ $when }に終了します。
morning-week = 📈 **先週** · プレイヤー：{ $players }人 · ゲーム：{ $games }回
reminder-your-server = 参加中のサーバー
reminders-on = 連続記録が途切れる3時間前にDMでお知らせします。今から確認のDMを送ります。届かない場合は、このサーバーからのDMを許可して、もう一度押してください。
reminders-off = そのサーバーからの通知を止めました。
reminder-confirmed = { $channel } のデイリーパズルの通知をオンにしました。
reminder = 🔥 { $count }日の連続記録が{ $when }に途切れます。{ $channel } で `/daily` をプレイして記録をつなぎましょう。

contest-title-started = 📣 大会スタート
contest-title-running = 📊 大会の順位
contest-title-ended = 🏆 入賞者
contest-terms-server = このサーバー全体でのランキング対象の勝利を数え、最多勝の人が優勝です。{ $when }に終了します。
contest-terms-points = { $channel } とそのスレッドで獲得したポイントを競います。{ $when }に終了します。
contest-terms-points-server = このサーバー全体で獲得したポイントを競います。{ $when }に終了します。
contest-every-week = 毎週月曜日に新しく始まります。
contest-every-month = 毎月1日に新しく始まります。
contest-next-season = 🔄 次のシーズンが始まりました。全員ゼロからのスタートです。
contest-role = 🎖️ **ロール：** { $role }
contest-terms = { $channel } とそのスレッドでのランキング対象の勝利を数え、最多勝の人が優勝です。{ $when }に終了します。
contest-rules = 集計するのは `{ $rules }` のゲームだけです。
contest-places = 入賞枠：{ $count }人
contest-players = 集計対象：{ $count }人以上が予想したゲーム
contest-cap = 集計の上限：1人1日{ $count }ゲーム
contest-prize = 🎁 **優勝賞品：** { $prize }
contest-prize-each = 🎁 **上位{ $count }人それぞれへの賞品：** { $prize }
contest-title-corrected = ✏️ 結果の訂正
contest-corrected = 主催者が結果を訂正しました。訂正後の入賞者はこちら：
contest-corrected-nobody = 主催者が結果を訂正しました。その結果、入賞者はいなくなりました。
contest-cannot-post = ここには自分から投稿できないため、終了後は `/contest winners` で結果を確認してください。
contest-organiser = 主催：{ $name }
contest-no-wins-yet = 集計対象のゲームはまだありません。一番乗りを目指そう：`/cowbull start`
contest-over = 大会は終了しました。ご参加ありがとうございました！入賞者はこちら：
contest-no-winners = 大会は終了しました。集計対象のゲームはありませんでした。
contest-claim = おめでとうございます！賞品の受け取りは **{ $name }** に連絡してください。
contest-disqualified = { $name } は **{ $contest }** で失格になりました。
contest-reinstated = { $name } が **{ $contest }** に復帰しました。これまでの成績もそのままです。
contest-export = **{ $contest }** の全順位をファイルにまとめました。

title-round = 🏟️ トーナメント
tournament-list-title = 🏟️ トーナメント一覧
tournament-none = 予定されているトーナメントはありません。主催者は `/tournament create` で作成できます。
tournament-show = { $number }番を表示
tournament-under-way = 開催中です。
tournament-starts = { $when }に始まります（{ $time }）。
tournament-every-day = 🔄 毎日開催します。
tournament-every-week = 🔄 毎週開催します。
tournament-league = **リーグ戦**：全{ $rounds }ラウンド、各{ $minutes }分まで。運は全員平等です。予想回数が最も少ない人の勝ちで、同数なら時間が短い人の勝ちです。
tournament-knockout = **勝ち抜き戦**：1試合{ $rounds }問、{ $minutes }分まで。運は全員平等です。予想回数が少ないほう、同数なら時間が短いほうが勝ち進みます。
tournament-entrants = **参加：{ $count }人**（定員{ $most }人）
tournament-joined = 参加を受け付けました！{ $when }に { $channel } で始まります。始まったら **予想する** を押してください。
tournament-joined-late = 参加を受け付けました！最初のラウンドはもう始まっているので、今すぐ **予想する** を押してください。
tournament-next-pairs = **次のラウンド**
tournament-past-round = **ラウンド{ $round }**（予想回数）
tournament-left = 現在、このトーナメントには参加していません。
tournament-begun = 最初のラウンドが始まりました。
tournament-you-cancelled = **{ $name }** を中止しました。次回以降も開催されません。
tournament-round = **ラウンド { $round }/{ $rounds }**
tournament-play = **予想する** を押して非公開ボードを開いてください。
tournament-next-round = ラウンド{ $round }が終了しました。次は{ $when }に始まります。
tournament-byes = このラウンドが不戦勝の上位シード：{ $count }人
tournament-absent = 不参加
tournament-missed-rounds = 欠場：{ $count }回
tournament-penalty = 欠場または正解できなかったラウンドは、予想{ $count }回、制限時間いっぱいとして数えます。
tournament-won = 🏆 **{ $name } がトーナメントで優勝！**
tournament-no-winner = トーナメントは終了しました。優勝者はいません。
tournament-too-few = 中止：参加者が2人以上必要です。
tournament-cancelled = 主催者が中止しました。
tournament-missed = 中止：開始時刻にボットがオフラインでした。
tournament-bracket = トーナメント表（シード番号で表示）
tournament-entered = ✅ このトーナメントに参加しています。
tournament-not-entered = このトーナメントには参加していません。
tournament-own-bye = 不戦勝でラウンド2に進みます。
tournament-own-out = ここで敗退です。ご参加ありがとうございました！
round-rival = ⚔️ 対戦相手は { $name } です。
round-own-board = **あなたのボード（{ $board }/{ $boards }）**
round-next-board = **参加する** を押してボードを受け取ってください。
round-ends = ラウンドは{ $when }に終了します。全員が終えたら、その時点で終了です。
round-done = このラウンドはここまでです。順位はラウンド終了時に発表します。
round-over = ラウンドは終了しました。順位はトーナメントのメッセージで確認できます。
rules-round = このラウンドでは各自が非公開のボードで挑み、運は全員平等です。予想回数が少ない人が上位で、同数ならボードを受け取ってからの時間が短い人が上位です。
events-title = 🏆 イベント
events-none = 開催中のイベントも、過去のイベントもありません。主催者は `/contest start` か `/tournament create` で開催できます。
events-running = __**開催中**__
events-coming = __**開催予定**__
events-finished = __**過去の入賞者**__
events-pick = イベントを選ぶ
event-ends = { $when }に終了 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = { $channel } で開催中
event-called-off = 中止
event-entrants = 👥 参加：{ $count }人
event-leader = { $name } がトップ：{ $score }
event-no-leader = まだ誰も得点していません。
event-no-winner = 優勝者はいませんでした。
event-nothing = 何も変更されていません。
event-edited = ✅ 変更を保存しました。参加者とポイントはそのままです。
event-edited-series = ✅ 変更を保存しました。今回だけでなく、次回以降にも反映されます。参加者とポイントはそのままです。
event-skipped = ✅ その回をスキップしました。次回は下の日時に開催します。参加済みの人はそのまま参加できます。
event-cancel = **{ $name }** を中止しますか？優勝者はなしとなり、参加者にはお知らせが届きます。この操作は取り消せません。
event-cancel-series = **{ $name }** を次回以降も含めて中止しますか？優勝者はなしとなり、参加者にはお知らせが届きます。この操作は取り消せません。
event-corrected = 結果を訂正しました。新しい入賞者を投稿します。
event-notice-moved = **{ $name }** の予定が変わりました。あなたの参加登録はそのままです。
event-notice-cancelled = 主催者が **{ $name }** を中止しました。優勝者はいません。
evidence-title = 🔎 プレイヤーのゲーム記録
evidence-heading = **{ $event }** での **{ $name }** の記録
evidence-out = この人はこのイベントから外されています。
evidence-rounds = このイベントで正解したボード：{ $solved } · 予想：{ $guesses }回 · 時間：{ $time }
evidence-time = **このサーバーでの勝利数とポイント**（{ $from }から{ $to }まで）：
evidence-nothing = ランキング対象の勝利もポイントもありません。
evidence-partner = いちばん多く一緒に遊んだ相手は { $name } です。ほかの人と遊んだ{ $all }ゲームのうち、{ $games }ゲームで一緒でした。
evidence-dailies = デイリーパズル{ $all }問のうち、{ $quick }問を1回目か2回目の予想で正解しています。
evidence-speed = 最初の予想から正解までにかかる時間は、ふだん{ $time }です。
evidence-caution = これはあくまで記録で、不正の証拠ではありません。友だち同士で遊ぶのはよくあることですし、運がいいときもあります。
activity-title = 📈 活動状況
activity-heading = 1行が月曜日からの1週間です。ゲームを1回でも終えた人をプレイヤーとして数えます。
activity-week = { $day } · プレイヤー：**{ $players }**人 · ゲーム：**{ $games }**回
activity-alt = 過去12週間のプレイヤー数とゲーム数を週ごとに示した棒グラフ
chart-players = プレイヤー数
chart-games = ゲーム数
log-title = 📜 操作履歴
log-empty = まだ何も変更されていません。
log-kept = 操作履歴は{ $days }日間保存されます。
log-settings = { $name } が設定を変更しました。
log-morning = { $name } が朝の投稿の設定を変更しました。
log-created = { $name } が **{ $event }** を作成しました。
log-edited = { $name } が **{ $event }** を編集しました。
log-skipped = { $name } が **{ $event }** のトーナメントを1回スキップしました。
log-begun = { $name } が **{ $event }** を予定より早く開始しました。
log-stopped = { $name } が **{ $event }** を予定より早く終了しました。
log-cancelled = { $name } が **{ $event }** を中止しました。
log-blocked = { $name } が { $player } をブロックしました。
log-unblocked = { $name } が { $player } のブロックを解除しました。
log-disqualified = { $name } が { $player } を **{ $event }** で失格にしました。
log-reinstated = { $name } が { $player } を **{ $event }** に復帰させました。
log-reset-player = { $name } が { $player } の成績を消去しました。
log-reset-everyone = { $name } が全員の成績を消去しました。

stats-title = 📈 戦績
stats-none = { $name } がここで終えたゲームはまだありません。`/cowbull start` で始められます。
stats-games = ゲーム数：**{ $games }** · 勝利：**{ $wins }**（{ $percent }%）
stats-helped = 正解に貢献した共有ボード：**{ $count }**
stats-attempts = 予想回数：平均 **{ $average }** · 最少 **{ $best }**
stats-streak = 連勝：**{ $current }** · 最高 **{ $best }**
stats-daily = デイリー連続日数：**{ $current }** · 最高 **{ $best }**
stats-rating = 対戦レート：**{ $rating }**
stats-skill = 最近の実力：**{ $skill }**/100
stats-puzzle-rating = パズルレート：**{ $rating }**
stats-chart = `{ $rules }` のボード{ $count }件の予想回数別の内訳：
chart-attempts = 予想回数
chart-player = プレイヤー
chart-failed = 正解ならず
chart-perfect = 最適なプレイ
stats-bars-key = かっこ内は最適なプレイでの割合です。
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = 予想回数別のボード数を、最適なプレイと並べた棒グラフ。回数とボード数：{ $bars }。

export-ready = あなたについて保存しているすべてのデータをファイルにまとめました。
forget-question =
    あなたの全データを **すべての** サーバーから削除しますか？進行中のゲームは棄権となり、勝利数、レート、連続記録も失われます。ほかの人と遊んだゲームには「削除されたプレイヤー」と表示されます。
    この操作は取り消せません。
forget-done = ✅ データを削除しました。次に遊ぶときは最初からのスタートです。

bot-easy = 🤖 cowbull（かんたん）
bot-normal = 🤖 cowbull（ふつう）
bot-perfect = 🤖 cowbull（最強）
hint-title = 💡 ヒント
hint-possible = 残りの候補は **{ $count }** 通りです。
hint-possible-words = 残りの候補は、よく使われる単語で **{ $count }** 語です。
hint-some-codes = そのうちの{ $count }個はこちら：
nudge-nothing-yet = まだ何もわかっていません。何か予想してから、もう一度聞いてください。
hint-best = 最善手は { $guess } です。
hint-good = 有力な手は { $guess } です。
hint-unranked = ヒントを使ったボードはランキング対象外です。
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I dealt you this guess.
review-told-much = Still, it was a useful test.
review-title = 🔍 振り返り
review-skill = 実力の平均：**{ $skill }**
review-row = { $before } → { $after } · 実力 { $skill } · 運 { $luck }
verdict-forced = 必然：ほかに候補はありませんでした。
verdict-toss-up = 必然：2つの候補からの運任せでした。
verdict-best = ⭐ **最善手。**
verdict-good = 👍 **好手。**
verdict-doubtful = 🤔 **疑問手。**
verdict-blunder = ❌ **悪手。**
review-best = 最善手は { $guess } でした。
review-better = より良い手は { $guess } でした。
review-worst = { $guess } なら候補は多くても{ $better }通りでしたが、この手では{ $played }通り残るおそれがありました。
review-slower = { $guess } splits the possible secrets a little better, so it usually finds the secret sooner.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, cost the most. { $best } would usually have finished the game sooner.
review-breakthrough = 分かれ目は{ $number }回目の { $guess }。候補を{ $before }通りから{ $after }通りに絞りました。
review-key =
    → 予想の前後の候補数
    実力は選んだ手の評価で、100が満点。
    運は出た判定の評価で、50が平均。

title-puzzle = 🧠 論理パズル
puzzle-easy = **初級**：手がかりを1つずつ見ていきましょう。
puzzle-medium = **中級**：手がかりを見比べましょう。
puzzle-hard = **上級**：仮定を立てて、矛盾を探しましょう。
puzzle-expert = **超上級**：仮定の先を何段階も読みましょう。
puzzle-task = すべての手がかりに合う答えは1つだけ。何でしょう？
puzzle-solved = 🎉 **正解です！**
puzzle-stakes = 最初の解答で、あなたのレート **{ $rating }** が変動します。解答前にヒント、**解説**、**次へ** を使うとギブアップ扱いになります。
puzzle-rated = パズルレート：**{ $rating }**（{ $change }）
hint-gives-up = ヒントを使ったパズルはギブアップ扱いです。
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
premise-length = 答えに入るのはちょうど{ $count }個です
premise-place = { $place }には必ず何かが入ります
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
fact-in = { $symbols } は{ $count ->
        [1] 答えにある
        [2] どちらも答えにある
       *[other] どれも答えにある
    }
fact-out = { $symbols } は{ $count ->
        [1] 答えにない
        [2] どちらも答えにない
       *[other] どれも答えにない
    }
fact-at = { $symbol } は{ $place }にある
fact-not-at = { $symbols } は{ $places }にはない
fact-at-least = { $symbol } は{ $count }個以上ある
fact-at-most = { $symbol } は多くても{ $count }個しかない

leaderboard-all = 🏆 ランキング
leaderboard-together = 🏆 ランキング：みんなで
leaderboard-race = 🏆 ランキング：レース
leaderboard-duel = 🏆 ランキング：対戦
leaderboard-daily = 🏆 ランキング：デイリー連続日数
leaderboard-points = 🏆 ランキング：ポイント
leaderboard-rating = レート { $rating } · { $duels }戦
leaderboard-streak = { $count }日
leaderboard-wins = { $wins }勝
leaderboard-average = 平均{ $average }回
leaderboard-empty = まだ誰も載っていません。一番乗りを目指そう！遊び方は `/cowbull help` へ。
leaderboard-by-attempts = 平均予想回数の少ない順。{ $wins }勝以上で掲載されます。
leaderboard-by-rating = 現在のレートの高い順。
leaderboard-by-streak = 現在の連続日数の長い順。
leaderboard-by-wins = 勝利数の多い順。同数なら平均予想回数の少ない順。
leaderboard-page = { $page }/{ $pages }ページ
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
settings-rules = **ルール：** { $value }
settings-wording = **判定の表記：** { $value }
settings-pace = **ペース：** 複数人のボードでは予想の間隔が{ $seconds }秒
settings-language = **言語：** { $value }
settings-timezone = **タイムゾーン：** { $value }
settings-tidy-on = **自動整理：** オン（ゲームごとにメッセージを1件だけ残す）
settings-tidy-off = **自動整理：** オフ（すべてのボードを残す）
settings-channels = **チャンネル：** { $value }
settings-every-channel = すべて
settings-turns-on = **交代制：** オン（同じ人は30秒以内に続けて予想できない）
settings-turns-off = **交代制：** オフ
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-max-minutes = **ゲームの最長時間：** { $minutes }分（モデレーターが始めた場合を除く）
settings-organisers = **主催者：** { $role }
settings-blocked = **ブロック中（{ $count }人）：** { $names }
settings-morning = **朝の投稿：** { $channel } で { $time }（サーバー時間）
settings-morning-off = **朝の投稿：** オフ（`/cowbull-admin daily` で開始）
settings-ping = **メンション先：** { $role }
settings-crown = **王冠：** { $role }
settings-closed-inboxes = **DM拒否で停止した通知：** { $count }
settings-events = **イベント**（`/cowbull events` で変更できます）：
settings-no-events = **イベント：** なし
morning-next = 次の投稿は{ $when }です（{ $time }）。
morning-off = 朝の投稿はオフです。
trouble-morning = ⚠️ { $channel } に投稿できなかったため、朝の投稿を停止しました。投稿を許可してから、もう一度 `/cowbull-admin daily` を実行してください。
trouble-post = ⚠️ { $channel } に投稿できませんでした。結果は `/contest winners` で確認できます。
trouble-role = ⚠️ ロール { $role } を付け替えられなかったため、付与を停止しました。私に「ロールの管理」権限を与え、私のロールをその上に移してから、**再試行** を押してください。
blocked = `/cowbull-admin unblock` で解除するまで、{ $name } はこのサーバーのゲームに参加できません。開催中のすべてのイベントからも外れます。
blocked-until = { $name } はこのサーバーのゲームに参加できません。{ $when }に解除されます。開催中のすべてのイベントからも外れます。
unblocked = { $name } はここで遊べます。
reset-everyone = このサーバーの **全員** について、ランキングの勝利数、ポイント、対戦レートを消去しますか？
reset-player = このサーバーの **{ $name }** について、ランキングの勝利数、ポイント、対戦レートを消去しますか？
reset-terms = 戦績、デイリー連続日数、終了した大会は残ります。この操作は取り消せません。
reset-done = ✅ ランキングの成績を消去しました。

help-title = 🐮 遊び方
help-rules = { $shape }を当てましょう。予想するたびに、次の2つの個数だけがわかります（どの数字かはわかりません）。
help-example = **答えの例** { $secret }：
help-example-why = 8は位置も合っていて、5は位置が違います。ただし、実際にわかるのは **個数** だけ。どの印がどの数字のものかは表示されません。
help-start = `/cowbull menu` を開いてみましょう。`/cowbull start` と `/guess` ですぐに遊ぶこともできます。
help-topic-rules = 遊び方
help-topic-modes = ゲームモード
help-topic-commands = ゲーム中
help-topic-coach = 上達するには
help-topic-anywhere = どのチャットでも遊ぶ
help-topic-privacy = あなたのデータ
help-anywhere = **どのチャットでも遊ぶ**
    ボットの運営者が許可していれば、私のプロフィールの **アプリを追加** から自分のアカウントに追加できます。追加すると、DM、グループチャット、どのサーバーでもゲームを始められます。
    フレンドは準備不要で、ボタンだけで遊べます。デイリーパズル、戦績、ランキングはチャットごとに別々です。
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
help-coach = **上達するには**
    💡 `/cowbull hint` で次の手、確実にわかること、残りの候補のどれかを表示（そのボードはランキング対象外に）。
    🔍 `/cowbull review` で前回のゲームの予想を1手ずつ評価。
    🧠 `/puzzle` で手がかりから1つの答えを導くパズルに挑戦。解き方の解説付き。
    🤖 `/cowbull duel level:perfect` でボットと対戦。
help-privacy = あなたの名前とゲームの記録を保存しています。`/cowbull export` でコピーを受け取れ、`/cowbull forget` で削除できます。
help-topic-games = ほかのゲーム
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = `hard`、`secret:evasive`、`digits`、`colours`、`repeats`、`attempts` でルールを変更できます。その場合はランキング対象外です。

code-too-long = { $limit }文字を超えています。予想や答えだけを入力してください。
code-not-digits = 使えるのは0〜9の数字だけです。文字や記号は入れないでください。
code-length = このゲームは{ $expected }桁ですが、入力は{ $found }桁です。
code-leading-zero = このゲームでは先頭に0を使えません。別の数字で始めてください。
code-repeated = { $digit }が重複しています。このゲームではすべて違う数字にしてください。
code-zero = このゲームで使えるのは1〜9の数字だけです。
code-not-letters = 単語に使えるのはA〜Zの文字だけです。
code-foreign-letter = The letter { $sign } that you typed comes from another alphabet. Check your keyboard's language. The secret is { $shape }.
code-word-length = このゲームの単語は{ $expected }文字ですが、入力は{ $found }文字です。
code-not-a-word = その単語は私の英単語リストにありません。
code-rare-word = 答えはよく使われる単語にしてください。複数形や過去形は使えません。
code-unknown-colour = このゲームの色は { $colours } です。対応する文字か絵文字で入力してください。
code-peg-count = このゲームのピンは{ $expected }本ですが、入力は{ $found }本です。
code-repeated-sign = { $sign } が重複しています。このゲームでは同じものを2回使えません。
clash-length = `{ $rules }` では、`digits` は{ $least }〜{ $most }の範囲で指定してください。
clash-one-length = With `{ $rules }`, every word has { $length } letters. Leave `digits` out.
clash-colours = `colours` は `rules:colours` 専用です。それを付けるか、`colours` を外してください。
clash-words-repeat = このゲームの単語に文字の重複はありません。`repeats` を外してください。
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = `secret:evasive` と `luck:even` が使えるのは候補が{ $most }通りまでですが、このルールでは{ $count }通りあります。`digits` を減らしてください。
clash-even-one-attempt = `luck:even` では最初の予想が配られるため、`attempts` は2以上にしてください。
clash-even-needs-race = `luck:even` はレース専用です。`mode:race` を付けるか、`luck` を外してください。
clash-even-evasive = 逃げる答えには、そろえるべき運の要素がありません。`secret` か `luck` を外してください。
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
refused-hard = ハードモードでは、これまでの判定すべてに合う予想しかできません。
refused-no-keypad = 単語ではテンキーを使えません。**予想する** を押して入力してください。
refused-guess = 回数には数えていません。もう一度どうぞ。
refused-secret = **答えを決める** を押してやり直してください。
refused-already-guessed = { $guess } は予想済みです。回数には数えていないので、別の予想をどうぞ。
refused-too-soon = みんなが直前の判定を読めるよう、{ $seconds }秒待ってから予想してください。
refused-over = そのゲームは終了しました。
refused-own-challenge = 自分の挑戦は受けられません。ほかの人が受けるのを待ちましょう。
refused-open-with-opponent = `open` の対戦では、最初に受けた人が相手になります。`opponent` と `level` を外すか、`open` を外してください。
refused-replies-hidden = このサーバーではあなたに「外部のアプリを使用」の権限がないため、私のメッセージはあなたにしか表示されません。みんなで遊ぶゲームもほかの人には見えませんが、ひとりでなら遊べます。
refused-hint-for-host = 出題者はヒントを使えません。ヒントは予想する人のためのものです。
refused-host-cannot-guess = 出題者は予想できません。みんなの推理を見守りましょう！
refused-may-not-stop = このゲームを中止する権限がありません。モデレーターに頼むか、誰も予想しないままなら{ $when }にもう一度お試しください。
refused-race-full = このレースは満員（{ $capacity }人）です。次のレースに参加するか、別のチャンネルで始めてください。
refused-race-done = このレースでのあなたの挑戦は終わりました。結果は終了時に発表します。
refused-duel-with-self = 自分とは対戦できません。`opponent` にほかの人を選んでください。
refused-not-in-duel = これはほかの2人の対戦です。`/cowbull duel` で自分の対戦を始められます。
refused-not-challenged = 返答できるのは挑戦された人だけです。挑戦した人は `/cowbull stop` で取り下げられます。
refused-already-accepted = すでに挑戦を受けています。`/cowbull board` で対戦を表示できます。
refused-duel-not-ready = 対戦はまだ始まっていません。挑戦を受け、2人とも答えを決めると始まります。`/cowbull board` で確認してください。
refused-secret-already-chosen = 答えは決定済みで、変更できません。`/cowbull board` で確認してください。
refused-not-your-turn = 今は相手の番です。相手の予想を待ちましょう。
refused-no-game = ここで進行中のゲームはありません。
refused-channel-busy = ここではすでにゲームが進行中です。参加するか、ひとりで遊ぶか、スレッドや別のチャンネルで始めてください。
refused-channel-not-allowed = このチャンネルでは遊べません。{ $channels } でどうぞ。
refused-unknown-game = そのボタンのゲームはもうありません。
refused-rounds-need-race = `rounds` はレース専用です。`mode:race` を付けるか、`rounds` を外してください。
refused-opponent-is-bot = そのボットとは対戦できません。`opponent` に人を選んでください。省略すると私がお相手します。
refused-opponent-erased = その対戦の相手はもういません。`/cowbull duel` で誰かに挑戦しましょう。
refused-level-needs-bot = `level` はボットとの対戦専用です。`level` か `opponent` のどちらかを外してください。
refused-nothing-to-review = 振り返れるゲームがありません。あなたが見られるボードに予想が残っている、終了済みのゲームが必要です。`/cowbull start` で遊んでみましょう。
refused-no-puzzle = 解答できるパズルがありません。
refused-one-at-a-time = 前のリクエストを処理中です。終わってからもう一度お試しください。
refused-hint-needs-shared-board = デイリーパズル、レース、トーナメント、対戦ではヒントを使えません。終了後に `/cowbull review` をどうぞ。
refused-hint-in-company = ヒントを使うと、ほかの人までランキング対象外になってしまいます。終了後に `/cowbull review` をどうぞ。
refused-daily-done = 今日のパズルはプレイ済みです。次のパズルは{ $when }に公開されます。
refused-already-shared = これはシェア済みです。
refused-cannot-remind = 通知を送れるのは、私が参加しているサーバーだけです。
refused-cannot-post = そのチャンネルには自分から投稿できません。そこで「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限を与えるか、別のチャンネルを使ってください。
refused-forum = それはフォーラムです。フォーラム自体には投稿できません。テキストチャンネルか、フォーラム内の投稿を選んでください。
refused-private-thread = それはプライベートスレッドなので、参加していないと投稿できません。スレッドで私をメンションして追加してから、そこでこのコマンドを使ってください。
refused-unknown-zone = タイムゾーンが不明か、1つに特定できません。入力中に表示される候補から、`Europe/Madrid` や `UTC+8` などを選んでください。
refused-unknown-player = その人がここで終えたゲームはありません。遊んだことのある人を選ぶか、`player` を省略してください。
refused-not-a-player = その人がここで遊んだ記録はありません。`/contest winners` から選んでください。
refused-too-many-contests = 同時に開催できる大会は{ $limit }件までです。先に `/contest stop` で1つ終了してください。
refused-which-contest = `name` で開催中の大会を選んでください：{ $names }
refused-season-with-hours = シーズンはその週または月の終わりまで続きます。`hours` か `every` のどちらかを外してください。
refused-not-disqualified = その人はこのイベントで失格になっていません。
refused-disqualified = あなたは **{ $contest }** で失格になっており、このボードはその集計対象です。ひとりでなら遊べます。
refused-contest-name-taken = その名前はほかのイベントで使われています。どちらの結果も探せるよう、別の名前にしてください。
refused-no-contest-running = 開催中の大会はありません。管理者は `/contest start` で開催できます。
refused-no-contests = このサーバーではまだ大会が開かれていません。管理者は `/contest start` で開催できます。
refused-unknown-contest = その名前の大会はありません。最近の大会：{ $names }
refused-time-unreadable = その日時を読み取れません。
refused-time-unknown-word = その日時の「{ $word }」の意味がわかりません。
refused-time-no-clock = 日付はありますが、時刻がありません。
refused-time-wrong-weekday = その日付と曜日が合っていません。
refused-time-other-repeat = その日時には繰り返しを表す言葉がありますが、このイベントはそのようには繰り返しません。その言葉を消してください。
refused-time-ambiguous-date-or-clock = 日付か時刻か判断できません。日付なら、`15.03 20:00` のように時刻も書いてください。
refused-time-ambiguous-length = 今からどれくらい後かを表すのか、時刻を表すのか判断できません。
refused-time-ambiguous-week = 今週か来週か判断できません。
refused-time-readings = 指定したい日時を次のように入力してください（{ $zone }）：
refused-time-ambiguous-date = その日付は「日/月」か「月/日」か判断できません。
refused-time-ambiguous-hour = その時刻は午前か午後か判断できません。
refused-time-past = その日時はもう過ぎています。
refused-time-too-far = { $days }日より先の日時は指定できません。
refused-time-examples = `in 10m`、`20:00`、`fri 8pm`、`2027-01-08 20:00` のように入力してください。このサーバーのタイムゾーンは { $zone } です。
refused-too-many-tournaments = 予定できるトーナメントは{ $limit }件までです。先に `/tournament cancel` で1つ中止してください。
refused-tournament-name-taken = その名前は予定中のトーナメントか開催中の大会で使われています。別の名前にしてください。
refused-which-tournament = `name` でトーナメントを選んでください：{ $names }
refused-tournament-full = このトーナメントは満員（{ $limit }人）です。
refused-too-few-entrants = 参加者が2人以上必要です。2人が **参加する** を押すまでお待ちください。
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = **{ $part }** に問題があるため、何も変更していません。**編集** を押すと、入力した内容に戻れます。
refused-tournament-begun = このトーナメントはもう始まっているため、日時とチャンネルは変更できません。
refused-event-over = そのイベントは終了しています。
refused-event-changed = このボタンが表示された後にイベントの内容が変わったため、何もしていません。もう一度イベントを確認してください。
refused-edited-meanwhile = フォームを開いている間に、ほかの人がその項目を変更しました。現在の内容：{ $value }
refused-seasons-end = シーズンは週や月の終わりに終了するため、終了日時は変更できません。
refused-not-your-channel = あなたはそのチャンネルに投稿できません。自分が投稿できるチャンネルを選んでください。
refused-contact-is-bot = 連絡先にはボットではなく人を選んでください。
refused-not-in-event = その人はこのイベントに参加していません。
refused-taken-out = 主催者があなたをこのトーナメントから外しました。
refused-still-blocked = その人はブロックされています。先に `/cowbull-admin unblock` で解除してください。
refused-too-late-to-correct = 結果を訂正できるのは、終了後{ $days }日間だけです。
refused-play-has-moved-on = その人がいないまま先に進んだため、その人の試合はもうありません。今から復帰させることはできません。
refused-not-in-round = このラウンドにあなたのボードはありません。理由は **自分の順位** で確認できます。
refused-text-length = `{ $option }` は1〜{ $most }文字にしてください。
refused-file-too-big = ファイルが大きすぎてDiscordでは送れません。このボットの運営者にコピーを依頼してください。
refused-servers-only = この機能はサーバー専用です。ここでは `/cowbull start` で遊べます。
refused-managers-only = 「サーバー管理」の権限が必要です。権限のある人に頼んでください。
refused-organisers-only = ロール { $role } か「サーバー管理」の権限が必要です。
refused-blocked = 管理者にブロックされているため、このサーバーのゲームには参加できません。
refused-blocked-until = 管理者にブロックされているため、このサーバーのゲームには参加できません。{ $when }に解除されます。
refused-too-long = ここでのゲームは最長{ $most }分です。`minutes` を減らすか、省略してください。
refused-everyone = 全員ではなく、`@Players` のような専用のロールを選んでください。
refused-others-turn = 先にほかの人の予想を待ちましょう。誰も予想しなければ、{ $when }にまた予想できます。
refused-roles-unknown = このサーバーのロールを取得できませんでした。ロールの付与には、私がここのメンバーである必要があります。もう一度試すか、ロールを省略してください。
refused-role-unknown = ロール { $role } が見つかりません。別のロールを選んでください。
refused-role-managed = { $role } はアプリかDiscordが管理しているため、付与できません。`@Champion` のような通常のロールを作ってください。
refused-role-powerful = { $role } には管理系の権限があるため、賞品にできません。`@Champion` のような権限のないロールを作ってください。
refused-role-above-caller = { $role } はあなたの最上位のロールより下にありません。もっと下のロールを選んでください。
refused-role-above-bot = { $role } は私のロールより下にありません。「サーバー設定 > ロール」で私のロールをその上にドラッグして、もう一度お試しください。
refused-role-no-permission = { $role } の付与には「ロールの管理」権限が必要です。[権限を追加]({ $link })して、もう一度お試しください。
refused-too-many-channels = 登録できるチャンネルは{ $limit }個までです。先に `remove-channel` で1つ外してください。
refused-channel-not-listed = そのチャンネルはリストにありません。`/cowbull-admin settings` でリストを確認できます。
refused-category = それはカテゴリーです。その中のチャンネルを選んでください。
refused-out-of-range = `{ $option }` は{ $least }〜{ $most }の範囲で指定してください。
refused-missing-option = このコマンドには `{ $option }` が必要です。追加してもう一度お試しください。
refused-bad-option = `{ $option }` にその値は使えません。修正してもう一度お試しください。
refused-bad-choice = `{ $option }` は { $choices } のいずれかにしてください。
refused-unknown-command = 不明なコマンド、オプション、またはボタンです。使い方は `/cowbull help` で確認できます。
refused-crowded = いまここでは一覧や振り返りのリクエストが混み合っています。少し待ってからもう一度お試しください。
refused-busy = ただいま混み合っています。何も変更されていません。少し待ってからもう一度お試しください。
refused-fault = すみません、ボット側で問題が発生しました。何も変更されていません。少し待ってからもう一度お試しください。

terminal-welcome =
    `4851` のように予想を入力するとゲームが始まります。`menu` で全モード、`help` でルールを表示します。
    ボタンを押すには、そのラベルを入力します。`bob: 4851` で別の人としてプレイ、`quit` で終了。
terminal-private = { $name } にだけ表示
terminal-saved = { $file } に保存しました。
terminal-in-seconds = { $count }秒後
terminal-in-minutes = { $count }分後
terminal-in-hours = { $count }時間後

typed-time =
    filler: の, に, から, 今週
    count: 一; 二; 三; 四; 五; 六; 七; 八; 九; 十; 十一; 十二
    half: 半
    in: 後, あと
    seconds: 秒
    minutes: 分
    hours: 時間
    days: 日, 日間
    weeks: 週間, 週
    yesterday: 昨日, きのう
    today: 今日, きょう, 本日
    tonight: 今夜, 今晩
    tomorrow: 明日, あした, あす
    tomorrow-night: 明晩
    day-after: 明後日, あさって
    weekday: 月曜日, 月曜; 火曜日, 火曜; 水曜日, 水曜; 木曜日, 木曜; 金曜日, 金曜; 土曜日, 土曜; 日曜日, 日曜
    next: 次の, 今度の
    next-week: 来週
    every: 毎週
    every-day: 毎日
    morning: 午前, 朝
    afternoon: 午後, 夕方, 昼
    night: 夜, 晩, 深夜
    noon: 正午
    midnight: 真夜中
    hour-mark: 時
    day-mark: 日
    month-mark: 月
    year-mark: 年

command-cowbull = ヒット＆ブローで遊ぶ
command-cowbull-start = このチャンネルでゲームを始める
command-cowbull-menu = モードを選ぶ、または遊び方を練習する
command-cowbull-host = 出題して、ほかの人に当ててもらう
command-cowbull-duel = 対戦を申し込む
command-cowbull-board = プレイ中のボードを表示する
command-cowbull-stop = このチャンネルのゲームを終了する、または降参する
command-cowbull-hint = 次の予想のヒントをもらう（ランキング対象外になります）
command-cowbull-review = 前回のゲームの予想を1手ずつ振り返る
command-cowbull-help = 遊び方を見る
command-cowbull-events = 大会やトーナメントを見て参加する
command-cowbull-export = 保存されている自分の全データのコピーを受け取る
command-cowbull-forget = 保存されている自分の全データを削除する
command-daily = 今日のパズルに挑戦する（自分にだけ表示）
command-puzzle = いくつかの手がかりから答えを推理する
command-stats = プレイヤーの戦績を見る
command-contest = 賞品付きの大会
command-contest-start = このチャンネルで大会を開く（主催者用）
command-contest-stop = 大会を今すぐ終了して入賞者を発表する（主催者用）
command-contest-disqualify = 大会やトーナメントの参加者を失格にする（主催者用）
command-contest-reinstate = 失格を取り消す（主催者用）
command-contest-winners = 大会の順位や入賞者を見る
command-contest-export = 大会の順位を表計算ファイルで受け取る（主催者用）
command-guess = 答えを予想する
command-tournament = 日時を決めて行うリーグ戦と勝ち抜き戦
command-tournament-create = このチャンネルでトーナメントを予定する（主催者用）
command-tournament-list = 今後のトーナメントを見て参加する
command-tournament-begin = トーナメントを今すぐ始める（主催者用）
command-tournament-cancel = トーナメントを次回以降も含めて中止する（主催者用）
command-leaderboard = このサーバーのランキングを見る
command-cowbull-admin = このサーバーのヒット＆ブローを管理する
command-cowbull-admin-block = メンバーをこのサーバーのゲームからブロックする
command-cowbull-admin-unblock = ブロックを解除して、また遊べるようにする
command-cowbull-admin-daily = 毎朝、デイリーパズルと昨日の結果を投稿する
command-cowbull-admin-settings = このサーバーの設定を表示・変更する
command-cowbull-admin-reset = ランキングの成績を消去する
option-number = あなたの予想（例：4851）
option-mode = みんなで1つのボードを使うか、各自の非公開ボードでレースするか、ひとりで遊ぶか
option-day = Play a past daily, just for fun: yesterday, or a date from the last 30 days
option-open = 最初に挑戦を受けた人を対戦相手にする
option-tidy = ゲームごとにメッセージを1件だけ残し、古いボードは削除する
user-command-Duel = 対戦
user-command-Stats = 戦績
option-rules = 使用するルール
option-digits = 答えの桁数、文字数、またはピンの本数（変更するとランキング対象外）
option-colours = colours ルールで使う色の数（変更するとランキング対象外）
option-hard = これまでの判定すべてに合う予想だけを許可する（ランキング対象外）
option-secret = 答えを固定するか、予想から逃げるようにするか
option-luck = レースで全員の運を同じにするかどうか
option-repeats = 数字の重複を許可する（ランキング対象外）
option-attempts = 1つのボードで予想できる回数（変更するとランキング対象外）
option-minutes = 予想がないまま終了するまでの時間、またはレースの長さ（分）
option-turn-minutes = 1ターンの制限時間（分、省略時は2）
option-hint-kind = ヒントの種類
option-puzzle-level = パズルの難易度（省略時は自分のレートに近いもの）
option-practice = Play without moving your rating
option-rounds = レースで各自が解く問題の数
option-opponent = 挑戦する相手（省略時はボット）
option-level = ボットの強さ
option-counted-rules = このルールのゲームだけを集計する
option-category = 集計するゲームの種類
option-page = 表示するページ
option-period = 集計する期間
option-sort = 順位の基準
option-stats-player = 戦績を見るプレイヤー（省略時は自分）
option-contest-name = 大会の名前
option-prize = 入賞者への賞品
option-hours = 開催する時間数（省略時は24）
option-winners = 入賞枠の数（省略時は3）
option-players = 何人以上が予想したゲームを集計するか（省略時は2）
option-daily-cap = 1人につき1日に集計するゲーム数の上限
option-disqualify-player = 失格にするプレイヤー
option-running-contest = 対象の大会（複数開催中の場合）
option-ruled-event = 対象の大会かトーナメント（省略時は、開催中の大会が1つならその大会）
option-scoring = 何で競うか（省略時は勝利数）
option-scope = ゲームを集計する範囲（省略時はこのチャンネル）
option-season = 自動で繰り返すシーズン制にする
option-role = 入賞者に引き継がれるロール
option-tournament-name = トーナメントの名前
option-when = 例：in 10m、20:00、fri 8pm、2027-01-08 20:00（サーバーのタイムゾーン）
option-repeat = 同じ現地時刻に繰り返し開催する
option-format = 試合形式（省略時はリーグ戦）
option-tournament-rounds = リーグ戦のラウンド数（省略時は3）、または勝ち抜き戦1試合の問題数（省略時は1）
option-round-minutes = 1ラウンドの制限時間（分、省略時は1問につき5）
option-tournament-ping = 募集時と開始時にメンションするロール
option-which-tournament = 対象のトーナメント（複数ある場合）
option-which-contest = 大会の名前（省略時は最新の大会）
option-language = 全員に表示されるメッセージの言語
option-timezone = サーバーの日付の基準となるタイムゾーン（例：Europe/Madrid）
option-default-rules = 指定がないときに使うルール
option-wording = 判定の表記
option-pace = ほかの人がボードに参加した後の予想の間隔（秒）
option-allow-channel = ゲームを開始できるチャンネルを追加する（未登録ならどこでも可）
option-remove-channel = ゲームを開始できるチャンネルのリストから外す
option-all-channels = リストを空にして、どのチャンネルでも遊べるようにする
option-turns = 複数人のプレイ中、同じ人が30秒以内に続けて予想するのを禁止する
option-variety = Let the daily change between digits, words and colours through the week
option-max-minutes = モデレーター以外が始められるゲームの最長時間（分、1440で制限なし）
option-organisers = 大会とトーナメントを運営できるロール（@everyone で解除）
option-morning-channel = 投稿先（省略時は、初回はこのチャンネル、以降は今の投稿先のまま）
option-hour = 何時に投稿するか（サーバーのタイムゾーン、省略時は9）
option-morning-ping = メンションするロール（@everyone で解除）
option-crown = 昨日のトップに引き継がれるロール（@everyone で解除）
option-off = 朝の投稿を止める
option-block-player = ブロックするプレイヤー
option-block-hours = ブロックする時間数（省略時は解除するまで）
option-unblock-player = ブロックを解除するプレイヤー
option-reset-player = 成績を消去するプレイヤー（省略時は全員）
choice-mode-together = together: みんなで1つのボード
choice-mode-race = race: 各自の非公開ボードでレース
choice-mode-solo = solo: 非公開ボードでひとりプレイ（ランキング対象外）
choice-mode-teams = teams: two teams take turns
choice-mode-challenge = challenge: friends play the same secret, each in their own time
choice-mode-all = all: 「みんなで」と「レース」
choice-mode-duel = duel: 対戦（レート順）
choice-mode-daily = daily: デイリー（連続日数順）
choice-mode-points = points: ポイント（活躍した全員が獲得）
choice-scoring-wins = wins: ランキング対象の勝利数
choice-scoring-points = points: ポイント（活躍した全員が獲得）
choice-scope-channel = channel: このチャンネルとそのスレッド
choice-scope-server = server: すべてのチャンネル
choice-season-week = week: 月曜日から日曜日まで
choice-season-month = month: 毎月1日から月末まで
choice-repeat-day = 毎日
choice-repeat-week = 毎週
choice-format-league = league: リーグ戦（全員が全ラウンドをプレイ）
choice-format-knockout = knockout: 勝ち抜き戦（1対1で、負けたら敗退）
choice-period-all = 全期間
choice-period-today = 今日
choice-period-week = 今週
choice-period-month = 今月
choice-sort-wins = wins: 勝利数の多い順
choice-sort-attempts = attempts: 平均予想回数の少ない順
choice-language-auto = auto (サーバーの言語、なければゲームを始めた人の言語)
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
choice-kind-guess = guess: 次の最善手
choice-kind-nudge = nudge: 確実にわかること1つと、その理由
choice-kind-codes = codes: 残っている候補
choice-difficulty-easy = easy: 初級（手がかりを1つずつ見る）
choice-difficulty-medium = medium: 中級（手がかりを見比べる）
choice-difficulty-hard = hard: 上級（仮定が必要）
choice-difficulty-expert = expert: 超上級（仮定の先を何段階も読む）
choice-level-easy = easy: かんたん（古い判定を忘れる）
choice-level-normal = normal: ふつう（判定に合う数字から適当に選ぶ）
choice-level-perfect = perfect: 最強（最適な戦略でプレイ）
choice-rules-cowbull = cowbull (10回まで、先頭は0以外)
choice-rules-1a2b = 1a2b (回数無制限、先頭は0も可)
choice-rules-words = words (英単語、重複なしの4文字)
choice-rules-colours = colours (6色、ピン4本)
choice-rules-baseball = baseball (1〜9の数字3桁)
choice-rules-hitblow = hitblow (3 digits, it can start with 0)
choice-rules-words-es = words-es (Spanish, 4 different letters)
choice-rules-words-pt = words-pt (Portuguese, 4 different letters)
choice-rules-words-fr = words-fr (French, 4 different letters)
choice-rules-words-de = words-de (German, 4 different letters)
choice-rules-words-ru = words-ru (Russian, 4 different letters)
choice-secret-fixed = fixed: 最初に答えを決める
choice-secret-evasive = evasive: 候補が最も多く残る判定を返す（ランキング対象外）
choice-luck-own = own: 答えは各自別々で、運も影響する
choice-luck-even = even: 毎ターン全員の運が同じ
choice-wording-baseball = baseball (位置も合えばストライク)
choice-wording-hitblow = hitblow (a hit is the right place)
choice-wording-auto = auto (ルールに合わせる)
choice-wording-cowbull = cowbull (位置も合えばヒット)
choice-wording-classic = classic (位置も合えばブル)
choice-wording-ab = ab (位置も合えばA、1A2B式)
