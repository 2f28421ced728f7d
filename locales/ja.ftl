### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }{ $exact ->
       *[other] ヒット
    } { $misplaced }{ $misplaced ->
       *[other] ブロー
    }
score-classic = { $exact }{ $exact ->
       *[other] ブル
    } { $misplaced }{ $misplaced ->
       *[other] カウ
    }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact }{ $exact ->
       *[other] ストライク
    } { $misplaced }{ $misplaced ->
       *[other] ボール
    }
score-hitblow = { $exact }{ $exact ->
       *[other] ヒット
    } { $misplaced }{ $misplaced ->
       *[other] ブロー
    }

legend-cowbull =
    ヒット：{ legend-right }も位置も合っている
    ブロー：{ legend-right }は合っているけど位置がちがう
legend-classic =
    ブル：{ legend-right }も位置も合っている
    カウ：{ legend-right }は合っているけど位置がちがう
legend-ab =
    A：{ legend-right }も位置も合っている
    B：{ legend-right }は合っているけど位置がちがう
legend-baseball =
    ストライク：{ legend-right }も位置も合っている
    ボール：{ legend-right }は合っているけど位置がちがう
legend-hitblow =
    ヒット：{ legend-right }も位置も合っている
    ブロー：{ legend-right }は合っているけど位置がちがう
legend-right = { $symbols ->
        [letters] 文字
        [colours] 色
       *[digits] 数字
    }

shape-distinct = { $digits }けたの数字（同じ数字なし、先頭は0以外）
shape-distinct-zero = { $digits }けたの数字（同じ数字なし、先頭は0でもOK）
shape-repeats = { $digits }けたの数字（同じ数字もOK、先頭は0以外）
shape-repeats-zero = { $digits }けたの数字（同じ数字もOK、先頭は0でもOK）
shape-distinct-from-one = 1〜9を使った{ $digits }けたの数字（同じ数字なし）
shape-repeats-from-one = 1〜9を使った{ $digits }けたの数字（同じ数字もOK）
shape-distinct-colours = { $colours } から選んだ{ $digits }個の色のならび（同じ色なし）
shape-repeats-colours = { $colours } から選んだ{ $digits }個の色のならび（同じ色もOK）
shape-word-english = { $digits }文字の英単語（同じ文字なし）
shape-word-spanish = { $digits }文字のスペイン語の単語（同じ文字なし、ÑはNとは別の文字）
shape-word-portuguese = { $digits }文字のポルトガル語の単語（同じ文字なし、アクセント記号は区別しない）
shape-word-french = { $digits }文字のフランス語の単語（同じ文字なし、アクセント記号は区別しない）
shape-word-german = { $digits }文字のドイツ語の単語（同じ文字なし、Ä・Ö・ÜはAE・OE・UEとして数える）
shape-word-russian = { $digits }文字のロシア語の単語（同じ文字なし、ЁはЕと同じ）

deleted-player = 削除されたプレイヤー
guesses = { $count }回
points = ⭐ { $count }ポイント
points-limited = ポイントをもらう人が2人以下のゲームでは、1人1日{ $most }ポイントまで。今回はその上限になったよ。
points-lowered = ⭐ +{ $points }（本来は{ $earned }）
points-worn = このメンバーは今日すでにいっしょに遊んでいるから、ポイントが少なくなっているよ。
points-found-out = 手がかりの{ $percent }%
points-last-guess = 最後の予想
points-rule-shared = 最後の予想は{ $last }ポイント。それまでの予想で、見つけた手がかりの量に応じて{ $shared }ポイントを分けるよ。
points-rule-race = 解いたボード1つにつき{ $solved }ポイント。ほかの正解者に勝つと、最大{ $most }ポイントが加わるよ。
points-rule-tournament = ボードを解いた人は{ $solved }ポイント。ほかの正解者に勝つと、最大{ $most }ポイントが加わるよ。
new-accounts = 作って{ $days }日未満のアカウントは、ほかの人のゲームでは人数に入らず、ほかの人のポイントも増やさないよ。
and-more = …ほか{ $count }件は入りきらなかったよ。
earlier-guesses = …これより前の予想{ $count }回分は入りきらなかったよ。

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
button-next-board = 次のボード
button-keypad = キーパッド
button-enter = 送信
button-rules = ルール
button-notes = メモ
button-join-red = 赤チームに入る
button-join-blue = 青チームに入る
button-begin = スタート
button-challenge = チャレンジ
button-close = チャレンジを終了
button-compare = くらべる
button-refresh = 更新
button-more-options = くわしい設定
button-other-word-games = ほかの言語の単語ゲーム…
button-yesterday = 昨日のデイリー
button-start-teams = チーム戦
button-hint = ヒント
button-hint-guess = おすすめの予想
button-hint-nudge = わかることを1つ
button-hint-codes = 答えの候補を見る
button-stop = 中止・降参
button-own-board = 自分のボード
button-new-solo = 新しくひとりプレイ
button-keep-playing = 続ける
button-channels-game = チャンネルのゲーム
button-learn = 教えてもらう
button-menu = メニュー
button-help = ヘルプ
button-board = ゲームを表示
button-daily = デイリー
button-puzzle = 論理パズル
button-explain = 解説
button-new-puzzle = 別のパズル
button-next-step = 次のステップ
button-show-all = 全部見る
button-play = プレイ
button-retry = 再試行
button-results = 結果
button-remind = 通知を受け取る
button-stop-reminders = 通知を止める
button-leave = 参加をやめる
button-standing = 自分の順位
button-events = イベント一覧
button-edit = 編集
button-more-settings = その他の設定
button-skip = 次回をスキップ
button-event-cancel = 中止する
button-event-show = イベントを表示
button-event-evidence = ゲームの記録を見たい人を選ぶ
button-disqualify = 失格にする
button-reinstate = 失格を取り消す
button-clear-and-block = 消去してブロック
button-block-only = ブロックのみ
button-activity = 活動状況
button-log = 操作履歴
button-setup = セットアップ
button-leaderboard = ランキング
button-stats = 自分の戦績
button-history = 履歴
button-progress = 上達の記録
button-mistakes = 自分のミス
button-lessons = レッスン
button-practise = 練習する
button-retry-guess = この手をやり直す
button-export = データを受け取る
button-erase = データを削除
button-start-together = ゲームを始める
button-start-solo = ひとりで遊ぶ
button-start-race = レース
button-start-open-duel = 対戦相手を募集
button-start-bot-duel = ボットと対戦
button-start-host = 出題する
form-guess = 答えを予想しよう
form-guess-label = きみの予想
form-secret = 答えを決めよう
form-secret-label = 答え（きみにだけ見えるよ）
form-notes = メモ（きみにだけ見えるよ）
form-notes-out = ない
form-notes-in = ある
form-notes-ideas = アイデア
edit-hint-out = 答えにないと思うもの
edit-hint-in = 答えにあると思うもの
edit-hint-ideas = 覚えておきたいことを自由にどうぞ
form-edit = イベントを編集
form-name = 名前
form-prize = 賞品
form-when = 日時
form-channel = チャンネル
form-contact = 連絡先
form-role = ロール
form-winners = 入賞者数
form-daily-cap = 1日の上限
form-requires = 参加条件
form-zone = タイムゾーン
form-turn-on = オンにする
edit-hint-start = 始まる日時。例：金曜日 20時（{ $zone }）
edit-hint-end = 終わる日時。例：日曜日 20時（{ $zone }）
edit-hint-channel = お知らせを投稿する場所。どのゲームを数えるかは変わらないよ。
edit-hint-contact = 入賞した人が、賞品をもらうときに連絡する相手
edit-hint-role = 入賞者に付けるロール
edit-hint-winners = 何位までが入賞か
edit-hint-daily-cap = 1人が1日に集計されるゲーム数の上限。空欄なら上限なし。
edit-hint-requires = 参加に必要なロール

title-together = 🐮 ヒット＆ブロー
title-hosted = 🎩 出題ゲーム
title-race = 🏁 レース
title-duel = ⚔️ 対戦
title-daily = 📅 デイリー
title-solo = 🧩 ひとりプレイ
title-teams = 🤝 チーム戦
title-challenge = 🎯 チャレンジ
title-replay = 📅 過去のデイリー
title-lesson = 🎓 はじめてのゲーム
title-exercise = 📚 練習
title-retry = 🔁 やり直し
board-code = 答えは{ $shape }だよ。
board-code-short = 答え：{ $shape }
board-hard-short = ハードモード
notice-guess-not-used = ⚠️ { $guess } は使わなかったよ。運を同じにするゲームでは、最初の予想はぼくが入れるんだ。その判定を見てから予想してね。
notice-text-not-used = ⚠️ 今の入力は使わなかったよ。運を同じにするゲームでは、最初の予想はぼくが入れるんだ。その判定を見てから予想してね。
race-by-solving = ほかに答えを当てた人はいなかったよ。
race-by-guesses = 予想がいちばん少ない{ $own }回だったよ。2位は{ $next }回。
race-by-time = 予想の回数が同じで、タイムで決まったよ。{ $own } 対 { $next }。
race-by-a-moment = 予想の回数は同じ。1秒もない差で勝負が決まったよ。
duel-choose-by = 答えを決める時間は{ $when }に終わるよ。
refused-race-goes-on = きみの分は終わったけど、ほかの人も遊べるようにレースは続いているよ。おそくても{ $when }には終わるよ。
refused-channel-taken = ここでは別のゲームをやっているよ。終わるのを待つか、ひとりで遊んでね。
advice-other-channel = スレッドやほかのチャンネルで始めることもできるよ。
advice-moderator = モデレーターなら、いつでも終わらせられるよ。
board-attempts = 予想：{ $used }回、**残り{ $left }回**
board-attempts-open = 予想：{ $used }回、制限なし
board-untried = 🔤 まだためしていない文字：{ $letters }
board-shortened = ボードが長いので、予想と判定だけを表示しているよ。
board-secret = 答えは { $secret } だったよ。
board-own-secret = 🤫 きみが決めた答えは { $secret } だよ。
board-evening = 🌙 今夜の成績：{ $list }（勝った回数）
notes-out = 📝 ない：{ $list }
notes-in = 📝 ある：{ $list }
notes-ideas = 📝 アイデア：{ $text }
board-secret-evasive = 答えをどんどん変えていたけど、うその判定は一度もしていないよ。{ $secret } なら全部の判定に合うんだ。
board-dealt = ボットが入力
board-hard = 🧱 ハードモード：予想できるのは、まだ答えの候補に残っているものだけ。
board-evasive = 🦊 当てられないように答えをどんどん変えるよ。でも、判定はどれも本当だよ。
board-even = ⚖️ 運はみんな同じだから、うまく選んだ人が勝つよ。最初の予想はぼくが入れるね。
board-idle = だれも予想しないと、ゲームは{ $when }に終わるよ。
board-idle-own = 予想しないと、きみのボードは{ $when }に閉じるよ。
board-which = その予想はどっちのゲームに使う？きみ専用のボードと、このチャンネルのゲームがあるよ。予想はまだ使っていないし、だれにも見られていないよ。
board-which-won = このチャンネルのゲームは、**{ $name }** の勝ちで終わったよ。
board-which-ended = このチャンネルのゲームは終わったよ。
board-which-late = きみの予想はまだ使っていないよ。きみ専用のボードに使うなら、**自分のボード** を押してね。
offer-for-guess = きみの予想はまだ使っていないよ。とちゅうのきみ専用のボードに使うなら、そのボードを押してね。
offer-boards = とちゅうのきみ専用のボードを続けるなら、そのボードを押してね。
confirm-daily = **デイリーを降参する？** 不正解になって、やり直しはできないよ。
confirm-streak = { $count }日の連続記録も終わるよ。
confirm-puzzle = **論理パズルを降参する？** 不正解になって、パズルのレートが下がるよ。
confirm-round = **トーナメントのこのラウンドを降参する？** 不正解になって、もうもどれないよ。
confirm-board = このチャンネルのゲームは終わったよ。**きみ専用のボードも中止する？**
confirm-challenge = **きみのチャレンジがまだ続いているよ。** 終了すると、だれも続きを遊べなくなるよ。
confirm-hint = **ヒントを使う？** きみも、あとから入る人も、このゲームはランキングに入らなくなるよ。
confirm-puzzle-hint = **論理パズルでヒントを使う？** 不正解になって、パズルのレートが下がるよ。
board-cannot-post = ここでは、ぼくからは投稿できないんだ。予想の合間にゲームが終わったときは、`/cowbull board` で見られるよ。
unranked-direct-message = DMなので、ランキングには入らないよ。
unranked-hosted = 人が答えを決めたので、ランキングには入らないよ。
unranked-solo = ひとりプレイなので、ランキングには入らないよ。
unranked-teams = チーム戦なので、ランキングには入らないよ。
unranked-challenge = 友だちから答えを教えてもらえるので、ランキングには入らないよ。
unranked-replay = 過去のデイリーでは、ポイントも連続記録も増えないよ。
unranked-against-bot = ボットが相手なので、ランキングには入らないよ。
unranked-variant = ルールを変えたので、ランキングには入らないよ。
unranked-hinted = ヒントを使った人がいるので、ランキングには入らないよ。
unranked-unopposed = レースがランキングに入るのは、2人以上で遊んだときだけだよ。
ended-out-of-attempts = 💥 **予想の回数を使い切ったよ。**
ended-idle = ⌛ **時間切れ**。しばらくだれも予想しなかったよ。
ended-idle-own = ⌛ **時間切れ**。しばらく予想がなかったよ。
ended-stopped = 🛑 **ゲームは中止になったよ。**
ended-stopped-by = { $name } が中止したよ。
ended-downtime = 🔌 **ぼくがオフラインの間に時間切れになったよ。** だれも負けにはならないよ。

together-start = { $name } がゲームを始めたよ。だれでも遊べるから、**予想する** を押してね。答えを当てた人の勝ち！
hosted-start = { $name } が答えを決めたよ。ほかのみんなは **予想する** を押して当ててみよう。
hosted-by = 答えを決めたのは { $name } だよ。
hosted-next = 🎩 { $name }、次はきみが答えを決める番だよ。**もう一度** を押してね。
shared-credit = 🔎 いちばんしぼりこんだのは { $name }（わかったことの{ $percent }%）。
shared-won = 🎉 { $count }回目の予想で **{ $name } の勝ち**！

solo-start = このボードはきみにだけ見えるよ。**予想する** を押して、答えを探そう。
lesson-start =
    ぼくがかくした答えを、予想して当ててね。予想するたびに判定を出して、そこから何がわかるか教えるよ。
    まずは **予想する** を押して、`123` みたいに好きな予想を入れてみよう。
lesson-none = 💬 { $digits } はどれも答えにないよ。次からは外そう。
lesson-placed = 💬 { $digits } を見てみよう。{ $exact ->
        [1] このうち1つは答えにあって、位置も合っているよ。残りの2つは答えにないよ。
       *[other] このうち2つは答えにあって、位置も合っているよ。残りの1つは答えにないよ。
    }どれがそうなのかは、判定ではわからないんだ。
lesson-misplaced = 💬 { $digits } を見てみよう。{ $misplaced ->
        [1] このうち1つは答えにあるけど、位置がちがうよ。残りの2つは答えにないよ。
       *[other] このうち2つは答えにあるけど、位置がちがうよ。残りの1つは答えにないよ。
    }どれがそうなのかは、判定ではわからないんだ。
lesson-both = 💬 { $digits } を見てみよう。1つは位置も合っていて、1つは位置がちがって、1つは答えにないよ。どれがそうなのかは、判定ではわからないんだ。
lesson-all = 💬 数字は3つともそろったけど、順番がちがうよ。{ $exact ->
        [0] 位置が合っているものはまだないよ。
       *[other] 1つは位置も合っているから、残りの2つを入れかえよう。
    }
lesson-left = 答えの候補はあと **{ $count }** 通り。こまったら **ヒント** を押してね。
lesson-done = 遊び方はこれで全部！ふだんの答えは4けただよ。**メニュー** を押して、モードを選ぼう。

rules-title = 📖 このゲームのルール
rules-together = みんなで1枚のボードを使って、予想の回数も分け合うよ。答えを当てた人の勝ち。
rules-hosted = { $name } が決めた答えを、ほかのみんなが1枚のボードで予想するよ。答えを当てた人の勝ち。
rules-race = みんな自分専用のボードで、別々の答えを探すよ。予想がいちばん少ない人の勝ち。同じ回数なら速いほうの勝ち。
rules-duel = おたがいに答えを決めて、かわりばんこに予想するよ。相手の答えを先に当てたほうの勝ち。ターンは必ず2人に同じ回数だけ回ってくるよ。
rules-daily = 今日の答えは、ここにいるみんなで同じ。それぞれ自分専用のボードで探すよ。毎日当てて、連続記録をのばそう。
rules-daily-own = 今日の答えはひとりずつちがって、それぞれ自分専用のボードで探すよ。毎日正解すると連続記録がのびるよ。
rules-solo = きみ専用のボードだよ。ランキングには入らないから、ヒントは使い放題。
rules-teams = チームごとに別の答えがあって、かわりばんこに予想するよ。チームのだれが予想してもOK。先に答えを当てたチームの勝ち。ターンは必ず両チームに同じ回数だけ回ってくるよ。
rules-challenge = 答えはみんな同じで、自分専用のボードは1人1枚。好きなときに遊べるよ。予想がいちばん少ない人の勝ち。
rules-counts = 判定でわかるのは、いくつ合っているかだけ。どれが合っているかはわからないよ。

menu-title = 🐮 何して遊ぶ？
menu-body =
    はじめてかな？**教えてもらう** を押してね。1分で教えるよ。
    すぐ遊ぶなら、リストでルールを選んで、遊びたいモードを押そう。
menu-options-body = リストで好きな設定を選んでから、**レース** か **ボットと対戦** を押してね。
menu-rounds = レースのラウンド数：{ $count }
menu-luck-own = レース：それぞれにランダムな答え
menu-luck-even = レース：運はみんな同じ

race-start = みんな自分専用のボードで、別々の答えを探すよ。予想がいちばん少ない人の勝ち。**予想する** を押して参加しよう。
race-start-even = みんな自分専用のボードで遊ぶよ。予想がいちばん少ない人の勝ちで、同じ回数なら速いほうの勝ち。**参加する** を押してボードをもらおう。
race-own-join = **次のボード** を押して、ラウンド{ $round }のボードをもらおう。
race-rounds = 全部で{ $rounds }ラウンド。予想の回数は合計するよ。
race-limit = 予想は1枚のボードで{ $count }回まで。
race-nobody-yet = まだだれも参加していないよ。
race-ends = レースは{ $when }に終わるよ。
race-round = ラウンド { $round }/{ $rounds }
race-solved-some = { $rounds }問中{ $solved }問正解
race-playing = プレイ中
race-solved = 正解
race-resigned = 降参
race-unsolved = 正解ならず
race-penalty = 正解できなかったボードは、予想{ $count }回として数えるよ。
race-won = 🎉 **レースは { $name } の勝ち！**
race-no-winner = **レース終了**。答えを当てた人はいなかったよ。
race-downtime = 🔌 ぼくがオフラインの間に時間切れになったよ。終わっていた人の結果はそのままで、途中のボードは負けにならないよ。
race-own-round = **きみのボード（ラウンド { $round }/{ $rounds }）**
race-own-board = **きみのボード**
board-solved = 🎉 { $count }回の予想で **正解**！
race-own-next = 次の予想から、新しい答えでラウンド{ $round }が始まるよ。
race-own-done = おつかれさま！レースが終わったら結果を発表するね。
race-own-resigned = 🏳️ このレースは降参したよ。

duel-challenge = **{ $challenger }** が **{ $opponent }** に対戦を申しこんだよ！おたがいに答えを決めて、相手の答えを先に当てたほうの勝ち。
duel-challenge-open = **{ $challenger }** が対戦相手を募集中！遊ぶなら **受けて立つ** を押してね。おたがいに答えを決めて、相手の答えを先に当てたほうの勝ち。
duel-lapsed-open = ⌛ { $challenger } との対戦を受ける人はいなかったよ。
duel-terms = 1ターンの時間は{ $minutes }分。
duel-lapses = この申しこみは{ $when }に期限が切れるよ。
duel-accepted = **{ $challenger }** と **{ $opponent }** の対戦が決定！2人とも **答えを決める** を押してね。その答えを相手が当てるよ。
duel-accepted-bot = **{ $challenger }** と **{ $opponent }** の対戦が決定！**答えを決める** を押してね。ぼくが当てにいくよ。
duel-secret-in = ✅ { $name } が答えを決めたよ。
duel-secret-of = { $name } が決めた答えは { $secret } だったよ。
duel-secret-taken = ✅ 答えを保存したよ。相手も決めたら対戦スタート。
duel-no-guesses = まだ予想はないよ。
duel-turn = 👉 **{ $name }** が予想する番。ターンは{ $when }に終わるよ。
turn-half-gone = ⏳ きみの番の残り時間が半分になったよ。{ $when }に時間切れだよ。
duel-last-chance = { $name } が答えを当てたよ！{ $other } も最後の1回で当てれば引き分け。
duel-won = 🎉 **対戦は { $name } の勝ち！**
duel-solved-in = { $count }回の予想で当てたよ。
duel-drawn-solved = 🤝 **引き分け**。どちらも同じターンで答えを当てたよ。
duel-drawn-unsolved = 🤝 **引き分け**。どちらも予想の回数を使い切ったよ。
duel-forfeit = ⌛ { $name } は時間切れ。
duel-resigned = 🏳️ { $name } が降参したよ。
duel-declined = { $opponent } は { $challenger } との対戦を断ったよ。
duel-lapsed = ⌛ { $challenger } と { $opponent } の対戦は、時間内に始まらなかったよ。
duel-void = 🛑 **対戦は中止になったよ。** どちらも負けにはならないよ。
duel-rating = { $name }：レート **{ $rating }**（{ $change }）
duel-rival-new = { $name }：相手が新しいアカウントか、一からやり直したばかりだから、レートはそのまま
duel-unrated-today = レートはそのままだよ。同じ相手とは1日1回しか変わらないんだ。
duel-unrated-no-guess = だれも予想しなかったから、レートはそのままだよ。
team-red = 🔴 赤チーム
team-blue = 🔷 青チーム
teams-lobby = { $name } がチーム戦にさそっているよ。どちらかに入って、全員そろったら **スタート** を押してね。チームをぬけるには、同じボタンをもう1回押そう。
teams-nobody = まだいないよ
teams-own-secrets = 探す答えはチームごとにちがうから、自分のチームの判定だけを使ってね。
teams-first = 先に予想するのは { $team } だよ。
teams-lobby-closes = だれも **スタート** を押さないと、このゲームは{ $when }に中止になるよ。
teams-lapsed = ⌛ 時間内にだれも **スタート** を押さなかったので、このゲームは中止だよ。
teams-won = 🎉 **{ $team } の勝ち！**
challenge-start = **{ $name }** からのチャレンジ！みんな同じ答えを、自分専用のボードで探すよ。いちばん少ない予想で当てるのはだれかな？好きなときに **プレイ** を押してね。
challenge-closes = チャレンジは{ $when }に終わるよ。
challenge-closed = **{ $name }** からのチャレンジは終わったよ。
challenge-won = 🎉 **トップは { $name }！**
challenge-hinted = ヒントあり
challenge-own-done = **くらべる** を押すと、ほかの人の予想が見られるよ。
compare-title = 👀 みんなの予想
compare-key = 予想の横にあるのが判定だよ。`1/2` は「{ $score }」のこと。
compare-figures = 実力 { $skill } · 運 { $luck }
compare-average = 📊 { $players }人の平均：{ $guesses }回
compare-scores-only = 「?」のボードは、予想がほかの人に見えるようになる前に始めたものだから、判定だけを表示しているよ。

daily-day = **デイリー #{ $number }** · { $day }
daily-start = 今日の答えは、ここにいるみんなで同じ。きみ専用のボード1枚で探そう。**予想する** を押してね。
daily-start-own = 今日の答えは、ひとりずつちがうよ。きみ専用のボード1枚で探そう。**予想する** を押してね。
daily-others-see = 👀 このデイリーをもう遊べなくなった人には、きみの予想が見えるよ。
daily-put-away = ボードをしまったよ。まだ予想していないから、答えはひみつのまま。あとで遊べるよ。
daily-streak = 🔥 連続記録：{ $count }日
daily-milestone = 🏅 **連続記録{ $days }日を達成！** やったね。
daily-streak-ended = 💔 { $count }日の連続記録がとぎれたよ。
daily-saver-used = 🛟 { $count }日お休みしたけど、お守りが連続記録をつないでくれたよ。
replay-start = これは過ぎた日のデイリーだよ。きみ専用のボードで、気楽に遊んでね。
daily-points = ⭐ ポイント：+{ $count }。{ $guesses }回以内なら{ $most }で、回数が増えると少なくなるよ。
daily-next = 次のデイリーは{ $when }に出るよ。
daily-next-ready = 新しいデイリーが届いているよ：`/daily`
daily-shared-solved = **{ $name }** がデイリー #{ $number } に{ $count }回の予想で正解！
daily-shared-unsolved = **{ $name }** はデイリー #{ $number } に正解できなかったよ。
share-key = { $exact } 位置も合っている · { $misplaced } 位置がちがう · { $miss } 答えにない。印は並べかえてあるから、位置は分からないよ。
share-again = これはもう投稿してあるよ。ほかの場所で見せるなら、上の文をコピーしてね。
daily-savers = 🛟 お守り：{ $count }個。1日休んでも、お守り1個で連続記録が続くよ。
daily-results-title = 📊 デイリーの結果
daily-results-none = 終わった人はまだいないよ。
daily-or-fewer = 予想{ $count }回以内
daily-unsolved = 正解ならず
morning-ready = **デイリー #{ $number } が届いたよ。** みんな同じ答えを、自分専用のボードで探そう。
morning-ready-own = **デイリー #{ $number } が届いたよ。** 答えはひとりずつちがうよ。自分専用のボードで探そう。
morning-yesterday = **昨日の結果**
morning-streak = 🔥 このサーバーの連続記録：{ $count }日続けて、だれかが正解しているよ。
morning-tournament = 🏟️ 今日は **{ $name }** の日。{ $when }に { $channel } で始まるよ。`/cowbull events` から参加しよう。
morning-last-day = ⏳ 今日は **{ $name }** の最終日。{ $when }に終わるよ。
morning-week = 📈 **先週** · プレイヤー：{ $players }人 · ゲーム：{ $games }回
reminder-your-server = きみのサーバー
reminder-this-chat = このチャット
reminders-on = 連続記録がとぎれるか、お守りを使ってしまう3時間前に、DMで知らせるね。
reminders-test = 今テストのDMを送るよ。届かなければ、このサーバーからのDMを許可してもう一度押してね。
reminders-off = その連続記録のことは、もう知らせないよ。
reminder-confirmed = { $channel } のデイリーの通知をオンにしたよ。
reminder = 🔥 { $count }日の連続記録が{ $when }にとぎれるよ。{ $channel } で `/daily` を遊んでつなごう。
reminder-saver = 🛟 今日のデイリーは{ $when }に終わるよ。{ $channel } で `/daily` を遊ばないと、{ $count }日の連続記録にお守りを使うよ。

contest-title-started = 📣 大会スタート
contest-title-running = 📊 大会の順位
contest-title-ended = 🏆 入賞者
contest-terms-server = このサーバー全体で、ランキングに入る勝ちを数えるよ。いちばん多く勝った人が優勝。大会は{ $when }に終わるよ。
contest-terms-points = { $channel } とそのスレッドでもらったポイントを数えるよ。大会は{ $when }に終わるよ。
contest-terms-points-server = このサーバー全体でもらったポイントを数えるよ。大会は{ $when }に終わるよ。
contest-terms-daily = 数えるのは、{ $day } 以降のデイリーのポイントだけ。予想が少ないほどポイントが多いよ。大会は{ $when }に終わるよ。
contest-dailies-here = 数えるのは、{ $channel } かそのスレッドで始めたデイリーだけだよ。
contest-every-week = 毎週月曜日に新しく始まるよ。
contest-every-month = 毎月1日に新しく始まるよ。
contest-next-season = 🔄 次のシーズンが始まったよ。みんなゼロからスタート。
contest-role = 🎖️ **ロール：** { $role }
event-requires = 🔒 参加できるのは、ロール { $role } を持っている人だけだよ。
contest-terms = { $channel } とそのスレッドで、ランキングに入る勝ちを数えるよ。いちばん多く勝った人が優勝。大会は{ $when }に終わるよ。
contest-rules = 数えるのは `{ $rules }` のゲームだけ。
contest-places = 入賞できる人数：{ $count }人
contest-players = 数えるのは、{ $count }人以上が予想したゲームだけ
contest-daily-counts-too = デイリーはひとりで遊ぶけれど、数に入るよ。
contest-cap = 数えるのは、1人1日{ $count }ゲームまで
contest-own-secrets = この大会のあいだ、新しい日のデイリーは、ひとりずつちがう答えになるよ。
contest-same-secret = ⚠️ デイリーの答えはみんな同じなので、人に教えられてしまうよ。管理者は `daily-secret` で変えられるよ。
contest-prize = 🎁 **優勝賞品：** { $prize }
contest-prize-each = 🎁 **上位{ $count }人それぞれへの賞品：** { $prize }
contest-title-corrected = ✏️ 結果の訂正
contest-corrected = 主催者が結果を訂正したよ。新しい入賞者はこちら：
contest-corrected-nobody = 主催者が結果を訂正したよ。入賞者はなしになったよ。
contest-cannot-post = ここでは、ぼくからは投稿できないんだ。終わったら `/contest winners` で結果を見てね。
contest-organiser = 主催：{ $name }
contest-no-wins-yet = 数えたゲームはまだないよ。一番乗りしよう：`/cowbull start`
contest-no-dailies-yet = 数に入ったデイリーはまだないよ。一番乗りしよう：`/daily`
contest-over = 大会は終わったよ。みんな、遊んでくれてありがとう！入賞者はこちら：
contest-no-winners = 大会は終わったよ。数えられるゲームがなかったので、入賞者はなし。
contest-claim = おめでとう！賞品をもらうには **{ $name }** に連絡してね。
contest-claim-from-manager = おめでとう！賞品をもらうには、このサーバーの管理者に連絡してね。
contest-disqualified = { $name } は **{ $contest }** で失格になったよ。
which-to-disqualify = { $name } をどれで失格にする？
which-to-reinstate = { $name } をどれに復帰させる？
offer-to-block = この人をサーバーのゲームからブロックすることもできるよ。消去すると勝利数・ポイント・レートもランキングから消え、元には戻せないよ。
contest-reinstated = { $name } が **{ $contest }** にもどったよ。これまでの成績もそのまま。
contest-export = **{ $contest }** の全員の順位をファイルにまとめたよ。

title-round = 🏟️ トーナメント
tournament-list-title = 🏟️ トーナメント一覧
tournament-none = トーナメントの予定はないよ。主催者は `/tournament create` で作れるよ。
tournament-show = { $number }番を見る
tournament-under-way = 開催中だよ。
tournament-starts = { $when }に始まるよ（{ $time }）。
tournament-every-day = 🔄 毎日開かれるよ。
tournament-every-week = 🔄 毎週開かれるよ。
tournament-league = **合計戦：** 全員が全ラウンドを遊ぶよ。全部で{ $rounds }ラウンド、それぞれ{ $minutes }分。運はみんな同じ。予想がいちばん少ない人の勝ちで、同じ回数なら速いほうの勝ち。
tournament-knockout = **勝ち抜き戦：** 1対1で戦って、勝てば次のラウンドへ、負けたらおしまい。1試合はボード{ $rounds }枚で、{ $minutes }分。運はみんな同じ。予想が少ないほうの勝ちで、同じ回数なら速いほうの勝ち。
tournament-entrants = **参加：{ $count }人**（最大{ $most }人）
tournament-joined = 参加できたよ！{ $when }に { $channel } で始まるよ。時間になったら来て、**予想する** を押してね。
tournament-joined-late = 参加できたよ！最初のラウンドはもう始まっているから、すぐ **予想する** を押してね。
tournament-next-pairs = **次のラウンド**
tournament-past-round = **ラウンド{ $round }**（予想の回数）
tournament-left = このトーナメントの参加をやめたよ。
tournament-begun = 最初のラウンドが始まったよ。
tournament-you-cancelled = **{ $name }** を中止したよ。これからも開かれないよ。
tournament-round = **ラウンド { $round }/{ $rounds }**
tournament-play = **予想する** を押して、きみ専用のボードをもらおう。
tournament-next-round = ラウンド{ $round }は終わったよ。次は{ $when }に始まるよ。
tournament-byes = 試合なしで勝ち上がる人：{ $count }人
tournament-absent = 不参加
tournament-missed-rounds = 休んだラウンド：{ $count }
tournament-penalty = ラウンドを休んだり、答えを当てられなかったりすると、予想は{ $count }回、タイムはラウンドの時間全部として数えるよ。
tournament-won = 🏆 **{ $name } がトーナメント優勝！**
tournament-no-winner = トーナメントは優勝者なしで終わったよ。
tournament-too-few = 2人以上集まらなかったので、このトーナメントは中止だよ。
tournament-cancelled = 主催者が中止したよ。
tournament-missed = 始まる時間にぼくがオフラインだったので、このトーナメントは中止だよ。
tournament-bracket = 各プレイヤーの番号と予想の回数がのった、試合の組み合わせ表
tournament-entered = ✅ きみはこのトーナメントに参加しているよ。
tournament-not-entered = きみはこのトーナメントに参加していないよ。
tournament-own-bye = きみは試合なしで、次のラウンドに進めるよ。
tournament-own-out = きみはここまで。遊んでくれてありがとう！
round-rival = ⚔️ 試合の相手は { $name } だよ。
round-own-board = **きみのボード { $board }/{ $boards }**
round-next-board = **次のボード** を押して、次のボードをもらおう。
round-ends = ラウンドは{ $when }に終わるよ。全員が終わったら、その時点でおしまい。
round-done = このラウンドはおつかれさま！終わったら結果を発表するね。
round-over = ラウンドは終わったよ。結果はトーナメントのメッセージを見てね。
rules-round = このラウンドでは全員に自分専用のボードがあって、運はみんな同じ。予想がいちばん少ない人の勝ち。同じ回数なら、ボードをもらってから速く当てたほうの勝ち。
events-title = 🏆 イベント
events-none = 今やっているイベントも、終わったイベントもまだないよ。主催者は `/contest start` か `/tournament create` で始められるよ。
events-running = __**開催中**__
events-coming = __**これから**__
events-finished = __**これまでの優勝者**__
events-pick = イベントを選ぶ
event-ends = { $when }に終了 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = { $channel } で開催中
event-called-off = 中止
event-entrants = 👥 参加：{ $count }人
event-leader = { $name } がトップ：{ $score }
event-no-leader = 得点した人はまだいないよ。
event-no-winner = 優勝者はいなかったよ。
event-nothing = 何も変わっていないよ。
event-edited = ✅ 変更を保存したよ。プレイヤーとポイントはそのまま。
event-edited-series = ✅ 今回と次回からの分に、変更を保存したよ。プレイヤーとポイントはそのまま。
event-skipped = ✅ その回はスキップしたよ。次は下の日時に開かれて、参加ずみの人はそのまま出られるよ。
event-cancel = **{ $name }** を中止する？優勝者はなしになって、参加した人にはお知らせが届くよ。元にはもどせないよ。
event-cancel-series = **{ $name }** を、次回からの分もまとめて中止する？優勝者はなしになって、参加した人にはお知らせが届くよ。元にはもどせないよ。
season-stop = **{ $name }** を今終了する？ 現在の上位が入賞し、**次のシーズンは始まらないよ。** 元には戻せないよ。
season-stopped = **{ $name }** は終了したよ。入賞者を投稿するね。次のシーズンはないよ。
event-corrected = 結果を訂正したよ。新しい入賞者を発表するね。
event-notice-moved = **{ $name }** の日時かチャンネルが変わったよ。きみは参加したままだよ。
event-notice-cancelled = 主催者が **{ $name }** を中止したよ。優勝者はなし。
evidence-title = 🔎 プレイヤーのゲーム記録
evidence-heading = **{ $event }** での **{ $name }**
evidence-out = この人はこのイベントから外れているよ。
evidence-rounds = イベントで正解したボード：{ $solved } · 予想：{ $guesses }回 · タイム：{ $time }
evidence-time = **このサーバーでの勝ちとポイント**（{ $from } から { $to } まで）：
evidence-nothing = ランキングに入る勝ちも、ポイントもないよ。
evidence-beside = **サーバー全体との比較**（{ $rules }）:
evidence-guesses-win = 勝利までの平均回数: **{ $own }**（サーバー: { $server }）
evidence-guesses-daily = デイリーの平均回数: **{ $own }**（サーバー: { $server }）
evidence-quick = { $guesses }回以内で解いたデイリー: **{ $own }%**（サーバー: { $server }%）
evidence-perfect = 最善のプレイでも、この速さで解けるのは{ $percent }%だよ。
evidence-partner = いちばんよく遊んだ相手は { $name }。ほかの人と遊んだ{ $all }ゲームのうち、{ $games }ゲームでいっしょだったよ。
evidence-new-accounts = 一緒に遊んだ人のうち新しいアカウント: { $all }人中{ $count }人。
evidence-erased = その後データを消去した人とのゲーム: { $games }回。
evidence-dailies = 1回目か2回目の予想で正解したデイリー：{ $all }問中{ $quick }問。
evidence-speed = 最初の予想から正解までの、ふだんのタイム：{ $time }。
evidence-caution = これはただの記録で、ずるの証拠ではないよ。友だちどうしはよくいっしょに遊ぶし、運がいいときもあるからね。
activity-title = 📈 活動状況
activity-heading = 1行が、月曜日からの1週間だよ。ゲームを1回でも終えた人をプレイヤーとして数えるよ。
activity-week = { $day } · プレイヤー：**{ $players }**人 · ゲーム：**{ $games }**回
activity-alt = 最近12週間の、週ごとのプレイヤー数とゲーム数の棒グラフ
chart-players = プレイヤー数
chart-games = ゲーム数
log-title = 📜 操作履歴
log-empty = まだ何も変更されていないよ。
log-kept = 操作履歴は{ $days }日間残るよ。
log-settings = { $name } が設定を変えたよ。
log-morning = { $name } が朝の投稿の設定を変えたよ。
log-created = { $name } が **{ $event }** を作ったよ。
log-edited = { $name } が **{ $event }** を編集したよ。
log-skipped = { $name } がトーナメント **{ $event }** を1回スキップしたよ。
log-begun = { $name } が **{ $event }** を予定より早く始めたよ。
log-stopped = { $name } が **{ $event }** を予定より早く終わらせたよ。
log-cancelled = { $name } が **{ $event }** を中止したよ。
log-blocked = { $name } が { $player } をブロックしたよ。
log-unblocked = { $name } が { $player } のブロックを解除したよ。
log-disqualified = { $name } が **{ $event }** で { $player } を失格にしたよ。
log-reinstated = { $name } が **{ $event }** で { $player } の失格を取り消したよ。
log-reset-player = { $name } が { $player } の成績をリセットしたよ。
log-reset-everyone = { $name } が全員の成績をリセットしたよ。

stats-title = 📈 戦績
stats-none = { $name } がここで終えたゲームはまだないよ。`/cowbull start` で始めよう。
stats-games = ゲーム：**{ $games }**回 · 勝ち：**{ $wins }**回（{ $percent }%）
stats-helped = ほかの人の勝ちを手伝った回数：**{ $count }**
stats-attempts = 正解までの予想：平均 **{ $average }**回 · ベスト **{ $best }**回
stats-streak = 連勝：**{ $current }** · ベスト **{ $best }**
stats-daily = デイリーの連続記録：**{ $current }**日 · ベスト **{ $best }**日
stats-rating = 対戦のレート：**{ $rating }**
rating-provisional = { $rating }（暫定）
stats-skill = 最近のゲームの実力：100点中 **{ $skill }**点
stats-puzzle-rating = パズルのレート：**{ $rating }**
stats-chart = `{ $rules }` のボード{ $count }枚で、正解までにかかった予想の回数：
chart-attempts = 予想回数
chart-player = プレイヤー
chart-failed = 正解ならず
chart-perfect = 最適なプレイ
stats-bars-key = かっこの中は、最適なプレイをしたときの数だよ。
stats-calendar = **デイリー**：1行が、月曜日からの1週間だよ。
stats-calendar-key = ✅ 正解 · ❌ 正解ならず · ▫️ 遊んでいない
stats-alt = ボードごとにかかった予想の回数を、最適なプレイとくらべた棒グラフ。予想の回数とボードの数：{ $bars }。

export-ready = きみについて保存しているデータは、全部このファイルに入っているよ。
forget-question =
    きみのデータを、**すべての** サーバーから全部削除する？遊んでいる途中のゲームは降参になって、勝ちもレートも連続記録も消えるよ。ほかの人と遊んだゲームには「削除されたプレイヤー」と表示されるよ。
    元にはもどせないよ。
forget-done = ✅ きみのデータを削除したよ。また遊ぶときは、ゼロからのスタートだよ。

bot-easy = 🤖 cowbull（かんたん）
bot-normal = 🤖 cowbull（ふつう）
bot-perfect = 🤖 cowbull（最強）
hint-title = 💡 ヒント
hint-possible = 答えの候補はあと **{ $count }** 通り。
hint-possible-words = 候補の単語はあと **{ $count }** 個。
hint-some-codes = そのうちの{ $count }個はこちら：
nudge-nothing-yet = まだ何もわかっていないよ。何でもいいから予想して、また聞いてね。
hint-best = いちばんいい予想は { $guess } だよ。
hint-good = おすすめの予想は { $guess } だよ。
hint-unranked = ヒントを使ったので、このゲームはランキングに入らなくなったよ。
hint-in-challenge = きみの結果には「ヒントあり」とつくよ。
nudge-no-more = 新しく教えられることはないよ。今たしかなのは、判定を1つずつ見ればわかることだけなんだ。
nudge-why = **どうして？**
nudge-by-counting = 残っている答えの候補（{ $count }通り）を全部調べたら、どれもそうなっていたよ。
review-dealt = これは、きみの代わりにぼくが入れた予想だよ。
review-title = 🔍 振り返り
review-skill = 実力の平均：**{ $skill }**
review-row = 答えの候補：{ $before } → { $after } · 実力 { $skill } · 運 { $luck }
verdict-forced = 答えの候補は1つだけで、それを選んだね。
verdict-toss-up = 答えの候補は2つで、その片方を選んだね。
verdict-toss-up-lost = 候補は2つで、もっともな予想だったけど、答えはもう片方だったよ。
verdict-best = ⭐ **ベスト！**
verdict-best-known = ⭐ ぼくが調べた中では **ベスト！**
verdict-good = 👍 **いいね。**
verdict-doubtful = 🤔 **もうひと工夫。**
verdict-blunder = ❌ **ミス。**
verdict-lucky = 🍀 **当たったね！** 答えの候補はまだ{ $count }通りあったから、運がよかったよ。{ $guess } のほうが安全だったね。
review-even = このゲームでは、どの予想でも運はみんな同じだったよ。
review-best = いちばんいい予想は { $guess } だったよ。
review-better = { $guess } のほうがいい予想だったよ。
review-slightly-better = { $guess } のほうがほんの少しよかっただけだよ。
review-only = すべての判定に合うのは { $guess } だけだったよ。
review-tests = きみの予想とちがって、{ $list } をためせるよ。
review-tests-places = 同じものを別の位置で試せるよ。
review-could-win = { $guess } ならすぐ当たる可能性があったけど、この予想にはなかったよ。
review-only-a-test = { $guess } は答えではないけど、判定からもっと多くのことが分かるよ。
review-worst = 運が悪いと、きみの予想では答えの候補が{ $played }通り残るよ。{ $guess } なら、多くても{ $better }通り。
review-chance = 勝てる確率は{ $count }分の{ $played }だったよ。{ $guess } なら{ $count }分の{ $better }。
review-cost = きみの予想だと、平均で約{ $guesses }回多くかかるよ。
review-cost-whole = きみの予想だと、平均で1回以上多くかかるよ。
review-slip = 📌 **次に生かそう：** いちばんもったいなかったのは、{ $number }回目の予想 { $guess }。平均すると、{ $best } のほうが早く当たるよ。
review-slip-certain = 📌 **次に生かそう：** { $number }回目の時点で、答えの候補は { $best } だけ。それを選べば当たっていたよ。
review-slip-late = 📌 **次に生かそう：** いちばんもったいなかったのは、{ $number }回目の予想 { $guess }。残り回数が少ないときは、{ $best } のほうが勝ちに近かったよ。
review-breakthrough = 📌 **ここが決め手：** { $number }回目の予想 { $guess } で、答えの候補が{ $before }通りから{ $after }通りに減ったよ。
review-key =
    実力は、どれだけうまく選べたか。100が満点だよ。
    運は、判定がどれだけ役に立ったか。50がふつうだよ。
history-title = 🗂️ きみのゲーム
history-pick = ふり返るゲームを選んでね
training-no-games = 終わったゲームがまだないよ。1回遊んでから、また見てね。
training-unjudged = まだ調べているゲームが{ $count }回あるよ。少ししてからもう一度開くと追加されるよ。
progress-title = 📈 上達の記録
progress-recent = 最近{ $games }回の実力：**{ $skill }**
progress-earlier = その前の{ $games }回の実力：**{ $skill }**
progress-each = 1回ごと（古い順）：{ $list }
progress-best-skill = 🏅 この中の最高実力：**{ $skill }**
progress-fewest = 🎯 これまでの最少回数：**{ $count }**
progress-streak = 🔥 デイリーの最長連続記録：**{ $count }**
progress-habit = 📌 **いちばん損しているのはこれ。** 1ゲームあたり約{ $guesses }回分だよ：
habit-wrong-symbols = 前の判定からありえないと分かる組み合わせを予想しているよ。送る前に、前の各行といくつ共通しているか数えてみよう。
habit-wrong-places = 選ぶものは合っているけど、前の判定からありえない位置に置いているよ。送る前に、前の各行と位置がいくつ同じか数えてみよう。
habit-weak-tests = 答えの候補の多くで同じ判定になる予想をしていて、手がかりが少ないよ。判定がいろいろに分かれる予想を選ぼう。
progress-no-habit = 🌟 大きく損しているミスはないよ。
progress-key = 実力は、運に関係なく予想の選び方がどれだけよかったか。100が最高だよ。
progress-chart = ゲームごとの実力を点で、その移動平均を線で示したグラフ
chart-skill = ゲームごとの実力 · 線：10回の平均
mistakes-title = 🛠️ きみのミス
mistakes-none = 練習するミスはないよ。もっと遊んでくれたら、また探すね。
mistakes-some = 残りは **{ $count }** 問。判定から分かることを見落とした場面と、まちがえた論理パズルだよ。
mistakes-pick = 選んでもいいよ
refused-mistake-mended = それはもうミスの一覧にないよ。
exercise-of-lesson = **{ $name }** · { $count }問中{ $number }問目
exercise-of-position = **きみのゲームから。** このあとの予想は、ここまでの判定に合っていなかったよ。
exercise-of-puzzle = **前にまちがえた論理パズル。** 今回はレートが動かないよ。
exercise-task = すべての判定に合う答えを1つ見つけて、**予想する** を押してね。
exercise-fits = 🎉 **すべての判定に合っているよ！**
exercise-mended = ミスの一覧から外したよ。
retry-start = いちばん損した予想の直前にもどったよ。もう一度予想すると、その手の評価を教えるね。答えは変わっているかもしれないけど、ここまでの判定には合っているよ。このゲームは記録に残らないよ。
lessons-title = 📚 レッスン
lessons-intro = 6つのコツで論理パズルは全部解けるし、ふだんのゲームにも役立つよ。どのレッスンにも例が1つと小さなパズルが3問あるよ。やさしい順にならんでいるよ。
lessons-pick = レッスンを選んでね
lesson-example = **たとえば、** 答えがちがう数字3つのとき：
lesson-finished = このレッスンはおしまい。
lesson-empty-row = 判定の2つの数がどちらも0なら、その行の数字はどれも答えにないよ。ほかの行でも消してしまおう。まずはこんな行を探してね。
lesson-counting = 判定の2つの数を足すと、その行から答えに入る数字の個数になるよ。消していない数字がちょうどその個数なら、全部答えにある。もうその個数が分かっているなら、行の残りはない。答えの数字が全部分かったら、ほかの数字はないよ。
lesson-placing = 今度は判定の2つの数を別々に見よう。位置も合っているものが0なら、その行の数字はどれもその位置にはない。位置ちがいが0なら、答えにある数字はその位置のまま。答えにある数字の置き場所が1つしか残っていなければそこに入るし、ある位置に入る数字が1つしかないときも同じだよ。置き場所が残っていない数字は、答えにないよ。
lesson-leftovers = 行からは、そこにない数字のことも分かるよ。答えの残りは、その行にない数字でうまるはずだからね。共通の数字がない（消した数字は別）2行は足し合わせられる。それで答えが全部うまるなら、ほかの数字はどれもないよ。
lesson-comparing = よく似た2行を探そう。共通の部分はどちらでも同じだけ数えられるから、判定の差はちがう部分から来ているはず。合計にも、位置も合っている数にも使えるよ。
lesson-what-if = ほかに手がないときは、「この数字はある」のように1つ仮定してみよう。ほかのコツで先を追って、どこかの行で数が多すぎたり少なすぎたりしたら、仮定がまちがい。その反対が正しいよ。

title-puzzle = 🧠 論理パズル
puzzle-easy = **初級**：手がかりを1つずつ見ていけば、数ステップで解けるよ。
puzzle-medium = **中級**：2つの手がかりをくらべたり、手がかりにないものに注目したりしよう。
puzzle-hard = **上級**：「もしこうだったら？」と考えて、おかしくなるところを探そう。
puzzle-expert = **超上級**：「もしこうだったら？」の先を、何ステップも追いかけよう。
puzzle-task = 手がかりは、予想と判定のセットだよ。全部に合う答えは1つだけ。わかったら **予想する** を押してね。
puzzle-solved = 🎉 **大正解！**
puzzle-stakes = きみのレートは **{ $rating }**。最初の予想で上がったり下がったりするよ。その前に **ヒント**、**解説**、**別のパズル** を押すと、不正解になるよ。
puzzle-rated = パズルのレート：**{ $rating }**（{ $change }）
hint-gives-up = ヒントを使ったので、このパズルは不正解として数えるよ。
puzzle-warm-up-practice = 最初の3問は練習だから、レートは変わらないよ。ヒントも解説も使い放題。
puzzle-chosen-practice = このパズルは練習だから、レートは変わらないよ。ヒントも解説も使い放題。
notice-no-word-puzzles = 単語の論理パズルはないので、今回は数字だよ。
notice-puzzle-resumed = このパズルにはまだ答えていないから、もう1回出すね。

step-suppose = もしこうだったら、と考えてみよう：{ $facts }
technique-empty-row = 何も当たらない行
technique-counting = 数を数える
technique-placing = 位置を決める
technique-leftovers = 残りから考える
technique-comparing = 2つの行をくらべる
technique-what-if = もしも…？
step-but = でも、今はこうなっているよ：{ $facts }
step-too-many = これでは多すぎるね。だから、さっきの「もし」はまちがいだよ。
step-too-few = これでは足りなくなるね。だから、さっきの「もし」はまちがいだよ。
step-no-leading-zero = ルールで、答えは0からは始まらないよ。
step-none-left = これでは何も残らないね。だから、さっきの「もし」はまちがいだよ。
premise-placed = { $symbol } がもう入っている位置を見てみよう。
step-heading = **ステップ { $number }/{ $count }**
step-quote-clues = 手がかり{ $number }：{ $row }
step-quote-guesses = { $number }回目の予想：{ $row }
step-known = もうわかっていること：{ $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 ここまでのまとめ：{ $facts }
known-in = ある（位置は未定）：{ $list }
known-out = ない：{ $list }
known-barred = { $symbol } は{ $places }番目ではない
step-then = すると、こうなるはず：{ $facts }
breach-guesses = { $number }回目の予想の判定が「{ $score }」だから、{ $own } は答えのはずがなかったんだ。
breach-clues = 手がかり{ $number }の判定が「{ $score }」だから、{ $own } は答えのはずがないよ。
breach-right = この判定から、{ $count ->
        [0] { $list } はどれも答えにない
       *[other] { $list } のうち、ちょうど{ $count }個が答えにある
    }とわかるね。
breach-own-right = でも { $own } には、{ $count ->
        [0] そのどれも入っていないよ。
       *[other] そのうち{ $count }個が入っているよ。
    }
breach-places = この判定から、答えと { $guess } で同じになる位置は{ $count ->
        [0] 1か所もない
       *[other] ちょうど{ $count }か所だ
    }とわかるね。
breach-own-places = でも { $own } だと、同じになる位置が{ $count ->
        [0] 1か所もないよ。
       *[other] { $count }か所あるよ。
    }
premise-room = { $symbol } が入れる位置は、どこが残っているか見てみよう。
fact-not-at-any = { $symbols } は、左から{ $places }番目のどこにもない。
premise-right = つまり、{ $guess } の{ $symbols ->
        [letters] 文字
        [colours] 色
       *[digits] 数字
    }{ $count ->
        [0] はどれも答えにないよ。
       *[other] のうち、ちょうど{ $count }個が答えにあるよ。
    }
premise-total = { $guess } の判定は合わせて{ $count }だから、そのうち{ $count }個が答えにあるよ。
premise-in-place = つまり、{ $guess } の{ $symbols ->
        [letters] 文字
        [colours] 色
       *[digits] 数字
    }のうち、位置も合っているものは{ $count ->
        [0] 1個もないよ。
       *[other] ちょうど{ $count }個だよ。
    }
premise-misplaced = つまり、{ $guess } の{ $symbols ->
        [letters] 文字
        [colours] 色
       *[digits] 数字
    }{ $count ->
       *[other] のうち、ちょうど{ $count }個が別の位置に入るよ。
    }
premise-none-misplaced = つまり、{ $guess } に位置ちがいはないよ。答えにもあるものは、答えでも同じ位置にあるんだ。
premise-length = 答えには、うめる位置がちょうど{ $count }か所あるよ。
premise-place = 左から{ $place }番目にも、必ず何かが入るよ。
premise-outside = つまり、{ $guess } の{ $symbols ->
        [letters] 文字
        [colours] 色
       *[digits] 数字
    }{ $count ->
        [0] はどれも答えにないよ。
       *[other] のうち、{ $count }個が答えにあるよ。
    }{ $rest ->
        [0] 答えにあるのは、それで全部。
       *[other] 答えには、それ以外のものがちょうど{ $rest }個必要だよ。
    }
premise-rest = それ以外にあるのは：{ $list }。
premise-outside-both = 両方の行にあって答えにも入るものはないから、2行合わせて{ $count }個が答えにあるよ。どちらの行にもないものから入るのは{ $rest }個だね。
premise-more-right = { $guess } は { $other } の { $dropped } を { $added } に替えたもので、残りは共通だよ。{ $count ->
        [0] だから、この入れ替えでは増えも減りもしていないよ。
       *[other] だから、この入れ替えだけで{ $count }個増えたんだ。
    }
premise-more-in-place = { $guess } と { $other } でちがうのは、左から{ $places }番目だけ。{ $count ->
        [0] そこだけ見ると、位置も合っているものの数は、どちらも同じはずだよ。
       *[other] そこだけ見ると、位置も合っているものは、{ $guess } のほうが { $other } より{ $count }個多いはずだよ。
    }
fact-in = { $count ->
        [1] { $symbols } は答えにある。
       *[other] { $symbols } はどれも答えにある。
    }
fact-out = { $count ->
        [1] { $symbols } は答えにない。
       *[other] { $symbols } はどれも答えにない。
    }
fact-at = { $symbol } は左から{ $place }番目にある。
fact-not-at = { $symbols } は左から{ $places }番目にはない。
fact-at-least = { $symbol } は答えに{ $count }個以上ある。
fact-at-most = { $symbol } は、答えにあるとしても{ $count }個まで。

leaderboard-all = 🏆 ランキング
leaderboard-together = 🏆 ランキング：みんなで
leaderboard-race = 🏆 ランキング：レース
leaderboard-duel = 🏆 ランキング：対戦
leaderboard-daily = 🏆 ランキング：デイリーの連続記録
leaderboard-points = 🏆 ランキング：ポイント
leaderboard-rating = レート { $rating } · { $duels }{ $duels ->
       *[other] 戦
    }
leaderboard-streak = { $count }日
leaderboard-wins = { $wins }{ $wins ->
       *[other] 勝
    }
leaderboard-average = 平均{ $average }回
leaderboard-empty = まだだれものっていないよ。一番乗りしよう！やり方は `/cowbull help` を見てね。
leaderboard-by-attempts = 予想の平均回数が少ない順。ランキングにのるには{ $wins }勝が必要だよ。
leaderboard-by-rating = レートが高い順。
leaderboard-by-streak = 連続記録が長い順。
leaderboard-by-wins = 勝ちが多い順。同じなら、予想の平均回数が少ない人が上だよ。
leaderboard-page = { $page }/{ $pages }ページ
leaderboard-counts-all = みんなで遊ぶゲームとレースの勝ちを数えるよ。いつものルールで、ヒントなしのときだけ。
leaderboard-counts-together = みんなで使うボードでの勝ちを数えるよ。いつものルールで、ヒントなしのときだけ。
leaderboard-counts-race = 2人以上のレースの勝ちを数えるよ。いつものルールのときだけ。
leaderboard-counts-duel = 人どうしの対戦を数えるよ。同じ相手とは1日1回だけ。
leaderboard-counts-daily = 連続記録は、デイリーに続けて正解した日数だよ。
leaderboard-counts-points = ポイントは、デイリー、トーナメント、ほかの人とのゲームでもらえるよ。
leaderboard-instead-daily = みんなで遊ぶゲームやレースで勝った人がまだいないので、デイリーの連続記録を出すね。
leaderboard-instead-points = みんなで遊ぶゲームやレースで勝った人がまだいないので、ポイントを出すね。
leaderboard-instead-duel = みんなで遊ぶゲームやレースで勝った人がまだいないので、対戦のレートを出すね。

settings-title = ⚙️ 設定
settings-rules = **ルール：** { $value }
settings-wording = **判定の表記：** { $value }
settings-pace = **ペース：** 何人かで同じボードを使うときは、次の予想まで{ $seconds }秒待つ
settings-language = **言語：** { $value }
settings-timezone = **タイムゾーン：** { $value }
settings-tidy-on = **自動整理：** オン（1ゲームにつきメッセージを1つだけ残す）
settings-tidy-off = **自動整理：** オフ（ボードを全部残す）
settings-channels = **チャンネル：** { $value }
settings-every-channel = すべて
settings-no-channel = なし。許可したチャンネルがすべて削除されたよ。`allow-channel` か `all-channels` を使ってね。
settings-turns-on = **交代制：** オン（同じ人が続けて予想するときは30秒待つ）
settings-turns-off = **交代制：** オフ
settings-variety = **日がわり：** オン（デイリーが火曜と土曜は単語、水曜と日曜は色になる）
settings-daily-secret = **デイリーの答え：** { $value }
settings-max-minutes = **ゲームの最長時間：** { $minutes }分（モデレーターが始めたときは別）
settings-organisers = **主催者：** { $role }
settings-blocked = **ブロック中（{ $count }人）：** { $names }
settings-morning = **朝の投稿：** サーバー時間の { $time } に { $channel } へ
settings-morning-off = **朝の投稿：** オフ。`/cowbull-admin daily` で始められるよ。
settings-ping = **メンション先：** { $role }
settings-crown = **昨日のトップにつけるロール：** { $role }
settings-closed-inboxes = **DMを送れなくて通知が止まった人：** { $count }人
settings-events = **イベント**（`/cowbull events` で変えられるよ）：
settings-no-events = **イベント：** なし
morning-next = 次は{ $when }に投稿するよ（{ $time }）。
morning-off = 朝の投稿はオフだよ。
welcome-players = ぼくが決めた答えを、推理して当てるゲームだよ。**教えてもらう** を押せば1分で分かるよ。
welcome-managers = 管理者は **セットアップ** で、朝の投稿・毎週のトーナメント・毎月のシーズンを始められるよ。
setup-title = 🛠️ セットアップ
setup-hint-channel = 投稿する場所
setup-hint-zone = 都市・国・時差（Tokyo や UTC+9 など）。その地域の0時にデイリーが切り替わるよ。
setup-hint-turn-on = 時刻は次の画面で選べるよ。確定するまで何も変わらないよ。
setup-hint-prize = 各シーズンの優勝者に贈るもの（なくてもいいよ）
setup-tick-morning = 朝の投稿
setup-tick-tournament = 毎週のトーナメント
setup-tick-season = 毎月のシーズン
setup-tick-roles = ロール
setup-preview = **「確定」を押すと、** { $channel } で次のことをするよ。時刻は { $zone } だよ。
setup-done = ✅ **サーバーの設定ができたよ。** 投稿先は { $channel }、時刻は { $zone } だよ。
setup-morning = 📅 **毎日 { $time }:** 新しいデイリーと昨日の結果を投稿するよ。
setup-tournament = 🏟️ **毎週{ $day } { $time }:** トーナメント **{ $name }**。次回の開始は { $when } だよ。
setup-season = 🏆 **毎月:** 大会 **{ $name }**。デイリーのポイントだけを数えるから、サブアカウントでは増やせないよ。今回の終了は { $when } だよ。
setup-last-season = 🏆 今月のシーズンは続いて、{ $when } に終わるよ。次のシーズンはないよ。
setup-crown = 👑 ロール **{ $role }** は、その日のトップの人に付くよ。
setup-champion-of-season = 🥇 ロール **{ $role }** は、各シーズンの優勝者に付くよ。
setup-champion-of-tournament = 🥇 ロール **{ $role }** は、各トーナメントの優勝者に付くよ。
setup-no-roles = ⚠️ ロールを作るには「ロールの管理」が必要だから、ロールは省くよ。[権限を追加]({ $link })してから、**ロール** にチェックを入れて設定してね。
setup-off = ⏹️ オフ: **{ $piece }**
setup-by-command = **{ $piece }** はコマンドで設定されているから、そのままにするよ。
setup-tournament-name = ウィークリーカップ
setup-season-name = シーズン
setup-crown-name = 王冠
setup-champion-name = チャンピオン
trouble-morning = ⚠️ { $channel } に投稿できなかったので、朝の投稿が止まっているよ。ぼくが投稿できるようにして、もう1回 `/cowbull-admin daily` を使ってね。
trouble-post = ⚠️ { $channel } に投稿できなかったよ。結果はちゃんと `/contest winners` で見られるよ。
trouble-role = ⚠️ ロール { $role } をつけたり外したりできなかったので、いったんやめたよ。ぼくに「ロールの管理」の権限をつけて、ぼくのロールをそれより上にしてから、**再試行** を押してね。
blocked = `/cowbull-admin unblock` を使うまで、{ $name } はこのサーバーで遊べないよ。開催中のイベントからも外れるよ。
blocked-until = { $name } はこのサーバーで遊べなくなったよ。ブロックは{ $when }に解除されるよ。開催中のイベントからも外れるよ。
unblocked = { $name } はここで遊べるよ。
reset-everyone = このサーバーで、**全員** のランキングの勝ち、ポイント、対戦のレートを消す？
reset-player = このサーバーで、**{ $name }** のランキングの勝ち、ポイント、対戦のレートを消す？
reset-contests = ⚠️ その成績は、開催中の次の大会でも数えられなくなるよ: { $names }
reset-terms = 戦績、デイリーの連続記録、終わった大会は残るよ。消したものは元にもどせないよ。
reset-done = ✅ 勝ち、ポイント、レートを消したよ。

help-title = 🐮 遊び方
help-rules = ぼくの答えを予想して当てよう。答えは{ $shape }だよ。予想するたびに、2つの数で判定が出るよ：
help-example = **たとえば、答えが** { $secret } なら：
help-example-why = 8は位置も合っていて、5は位置がちがうね。でも、判定でわかるのは **いくつ** 合っているかだけ。どれが合っているかはわからないよ。
help-start = まずは `/cowbull menu` を開いてみよう。すぐ遊ぶなら `/cowbull start` で始めて、`/guess` で予想してね。
help-embeds = メッセージが空っぽに見える？Discordのチャット設定で、埋め込みとリンクのプレビューをオンにしてね。
help-topic-rules = 遊び方
help-topic-modes = モード
help-topic-commands = ゲーム中にできること
help-topic-coach = うまくなるには
help-topic-anywhere = どのチャットでも遊ぶ
help-topic-privacy = きみのデータ
help-topic-managers = 管理者向け
help-managers = **管理者向け。** **セットアップ** を押すと、1つのフォームで朝の投稿・毎週のトーナメント・毎月のシーズンを始められるよ。イベントの編集やプレイヤーの確認は `/cowbull events`、言語・チャンネル・ルールは `/cowbull-admin settings` を使ってね。
help-anywhere = **どのチャットでも遊ぶ**
    ぼくのプロフィールを開いて **アプリを追加** を押すと、きみのアカウントに追加できるよ（ぼくの運営者が許可している場合）。そうすれば、DMでもグループチャットでも、どのサーバーでもゲームを始められるよ。
    友だちはボタンで遊べるから、追加しなくても大丈夫。デイリー、戦績、ランキングはチャットごとに別々だよ。
help-modes = **モード**
    🐮 `/cowbull start`：みんなで1枚のボードを使うよ。答えを当てた人の勝ち。
    🏁 `/cowbull start mode:race`：みんな自分専用のボードで遊ぶよ。予想がいちばん少ない人の勝ち。
    🤝 `/cowbull start mode:teams`：2つのチームがかわりばんこに予想するよ。
    🎯 `/cowbull start mode:challenge`：友だちと同じ答えを、それぞれ好きなときに探すよ。
    🧩 `/cowbull start mode:solo`：きみ専用のボードで、ひとりで遊ぶよ。
    🎩 `/cowbull host`：きみが答えを決めて、ほかの人が予想するよ。
    ⚔️ `/cowbull duel`：1対1で、おたがいの答えをかわりばんこに予想するよ。
    📅 `/daily`：答えは1日1つ。毎日当てて、連続記録をのばそう。
help-commands = **ゲーム中にできること**
    予想は `/guess` を使うか、**予想する** や **キーパッド** を押してね。打ちまちがえても回数は減らないよ。
    紙に書くみたいに候補を消していきたいときは、**メモ** を押そう。メモはきみにだけ見えるよ。
    `/cowbull board` でボードを表示。`/cowbull stop` でゲームの中止や降参ができるよ。
    `/leaderboard` でたくさん勝った人が、`/stats` できみの戦績がわかるよ。大会とトーナメントは `/cowbull events` で見てね。
help-coach = **うまくなるには**
    💡 `/cowbull hint` で、いい予想や、わかること、答えの候補を教えるよ。そのゲームはランキングに入らなくなるよ。
    🔍 `/cowbull review` で、前のゲームの予想がどれくらいよかったか、1つずつわかるよ。
    🧠 `/puzzle` は、手がかりからたった1つの答えを見つけるパズル。解き方の解説もあるよ。
    🤖 `/cowbull duel level:perfect` で、ぼくと対戦できるよ。
help-privacy = きみの名前とゲームの記録を保存しているよ。`/cowbull export` でコピーを受け取れて、`/cowbull forget` で削除できるよ。
help-topic-games = ほかのゲーム
help-games = **ほかのゲーム**：`rules` で選んでね。
    🔤 `words`：答えは、全部ちがう4文字でできた英単語。
    🌍 `words-es`、`words-pt`、`words-fr`、`words-de`、`words-ru`：同じゲームのスペイン語、ポルトガル語、フランス語、ドイツ語、ロシア語版。
    🎨 `colours`：答えは4つの色のならび。色を表すアルファベット、名前、絵文字のどれかで入力してね。
    ⚾ `baseball`：答えは3けたの数字で、判定はストライクとボール。
    💥 `hitblow`：答えは3けたの数字で、判定はヒットとブロー。
    ⚖️ レースで `luck:even` を使うと、みんなの運が同じになるよ。
help-variants = `hard`、`secret:evasive`、`digits`、`colours`、`repeats`、`attempts` でもルールを変えられるよ。そのゲームはランキングには入らないよ。

code-too-long = { $limit }文字をこえているよ。答えだと思うものだけを入力してね。
code-not-digits = 答えに使うのは0〜9の数字だけだよ。文字や記号は入れないでね。
code-length = 答えは{ $expected }けただよ。
code-too-few = 短すぎるよ。
code-too-many = 長すぎるよ。
code-leading-zero = 答えの先頭は0にできないよ。ほかの数字から始めてね。
code-repeated = { $digit } が2回以上入っているよ。このゲームでは、全部ちがう数字にしてね。
code-zero = 答えに使うのは1〜9の数字だけだよ。
code-not-letters = 答えは単語だから、その言語の文字だけで入力してね。
code-foreign-letter = 入力した { $sign } は別の言語の文字だよ。キーボードの言語をたしかめてね。答えは{ $shape }だよ。
code-word-length = 答えは{ $expected }文字だよ。
code-not-a-word = その単語は、ぼくのリストにないよ。
code-rare-word = ふだんよく使う単語を選んでね。複数形や過去形は使えないよ。
code-unknown-colour = このゲームの色は { $colours } だよ。色を表すアルファベット、名前、絵文字のどれかで入力してね。
code-peg-count = 答えの色は{ $expected }個だよ。
code-repeated-sign = { $sign } が2回以上入っているよ。このゲームでは、同じものは1回しか使えないよ。
clash-length = `{ $rules }` では、`digits` は{ $least }〜{ $most }にしてね。
clash-one-length = `{ $rules }` の単語はどれも{ $length }文字だよ。`digits` は外してね。
clash-colours = `colours` は `rules:colours` のときだけ使えるよ。それを追加するか、`colours` を外してね。
clash-words-repeat = ここの単語には、同じ文字は2回出てこないよ。`repeats` は外してね。
clash-too-few-colours = 同じ色を使えないときは、`colours` を `digits` 以上にしてね。
clash-too-many-codes = `secret:evasive` と `luck:even` が使えるのは、答えの候補が{ $most }通りまで。このルールだと{ $count }通りあるよ。`digits` を減らしてね。
clash-even-one-attempt = `luck:even` では最初の予想をぼくが入れるから、`attempts` は2以上にしてね。
clash-even-needs-race = `luck:even` はレース用だよ。`mode:race` を追加するか、`luck` を外してね。
clash-even-evasive = `secret` と `luck` は、その組み合わせでは使えないよ。どちらかを外してね。
clash-challenge = チャレンジでは、答えはみんな同じだよ。`secret` と `luck` は外してね。
refused-marks = メモは変わっていないよ。もう1回やってみてね。
refused-team-full = そのチームは{ $capacity }人で満員だよ。
refused-team-empty = どちらのチームにも1人は必要だよ。両方に人が入ったら **スタート** を押してね。
refused-teams-not-ready = ゲームはまだ始まっていないよ。チームに入ってから **スタート** を押してね。
refused-teams-are-set = ゲームが始まったので、もうチームは変えられないよ。まだチームに入っていないなら、ボードの **参加する** を押してね。
refused-not-in-team = まずチームに入ってね。そうすれば **スタート** を押せるよ。
refused-left-team = このゲームはもう降参しているよ。次のゲームでまた遊ぼう。
refused-challenge-closed = そのチャレンジは終わったよ。**もう一度** を押すと、新しく作れるよ。
refused-challenge-full = このチャレンジは{ $capacity }人で満員だよ。メニューから自分で作ることもできるよ。
refused-challenge-done = このチャレンジはもう遊んだよ。ボードは1人1枚なんだ。
refused-not-your-challenge = ほかの人が作ったチャレンジは終わらせられないよ。
refused-nothing-to-give-up = このチャレンジではプレイ中じゃないから、降参はできないよ。
refused-too-many-challenges = きみが開いているチャレンジは{ $limit }個あって、これが上限だよ。どれかを終わらせるには、そのチャレンジの **ルール** を押してから **チャレンジを終了** を押してね。
refused-too-early-to-compare = ほかの人の予想を見ると、答えがわかっちゃうよ。先に自分のボードを終わらせてね。
refused-compare-daily = そのデイリーはまだ遊べるから、ほかの人の予想はヒントになっちゃうよ。先に自分の分を終わらせてね。
refused-cannot-remind = このチャットの通知は送れないよ。ぼくが参加しているサーバーか、ぼくとのDMなら使えるよ。
refused-day-unreadable = その日付は読めなかったよ。`yesterday` か、`2027-03-01` のような日付にしてね。
refused-day-ambiguous = どっちが月でどっちが日か、わからなかったよ。`2027-03-01` のように入力してね。
refused-day-future = その日はまだ来ていないよ。遊べるのは、今日と過去{ $days }日間のデイリーだよ。
refused-day-too-old = その日のデイリーは古すぎるよ。遊べるのは、過去{ $days }日間のデイリーだよ。
refused-hard = ハードモードで予想できるのは、まだ答えの候補に残っているものだけだよ。
refused-no-keypad = 単語のゲームにキーパッドはないよ。**予想する** を押して入力してね。
refused-guess = 予想の回数は減っていないよ。もう1回やってみてね。
refused-secret = **答えを決める** を押して、もう1回やってみてね。
refused-already-guessed = { $guess } はもうボードにあるよ。予想の回数は減っていないから、別のをためしてね。
refused-too-soon = みんなが今の判定を読むまで、ちょっと待ってね。あと{ $seconds }秒で予想できるよ。
refused-over = そのゲームは終わったよ。
refused-own-challenge = この対戦を申しこんだのはきみだよ。だれかが受けてくれるのを待とう。
refused-open-with-opponent = `open` の対戦は、最初に受けた人が相手になるよ。`opponent` と `level` を外すか、`open` を外してね。
refused-replies-hidden = このサーバーではきみに「外部のアプリを使用」の権限がないから、ぼくのメッセージはきみにしか見えないよ。みんなで遊ぶゲームは始められないけど、ひとりでなら遊べるよ。
refused-hint-for-host = この答えを決めたのはきみだよ。ヒントはほかの人用なんだ。
refused-host-cannot-guess = この答えを決めたのはきみだから、予想できるのはほかの人だけ。ゆっくり見ていてね！
refused-may-not-stop = ほかの人が遊んでいるから、今は中止できないよ。このままだれも予想しなければ、{ $when }にまたためしてね。
refused-own-clock = このゲームには制限時間があるから、きみは中止できないよ。だれも続けなければ{ $when }に終わるよ。
refused-race-full = このレースは{ $capacity }人で満員だよ。次のレースに参加するか、ほかのチャンネルで始めてね。
refused-race-done = このレースで、きみの分はもう終わったよ。レースが終わったら結果を発表するね。
refused-duel-with-self = 自分とは対戦できないよ。`opponent` にはほかの人を選んでね。
refused-not-in-duel = それはほかの2人の対戦だよ。`/cowbull duel` で自分の対戦を始めよう。
refused-not-challenged = 返事ができるのは、対戦を申しこまれた人だけだよ。申しこんだ人は `/cowbull stop` で取り消せるよ。
refused-already-accepted = この対戦はもう受けているよ。`/cowbull board` で見られるよ。
refused-duel-not-ready = 対戦はまだ始まっていないよ。相手が受けて、2人とも答えを決めたら始まるよ。何がまだなのかは `/cowbull board` で見てね。
refused-secret-already-chosen = 答えはもう決めたから、変えられないよ。`/cowbull board` を見てね。
refused-not-your-turn = まだきみの番じゃないよ。相手が予想するのを待ってね。
refused-no-game = ここでは今、ゲームをやっていないよ。
refused-solo-is-open = ここで始めたひとりプレイが、まだ終わっていないよ。
refused-channel-busy = ここではもうゲームをやっているよ。参加するか、ひとりで遊んでね。
refused-channel-not-allowed = このチャンネルではゲームができないよ。{ $channels } で遊んでね。
refused-no-channel = ゲーム用のチャンネルが削除されたよ。`/cowbull-admin settings` で別のチャンネルを選ぶよう、管理者にたのんでね。
refused-unknown-game = そのボタンのゲームは、もうないよ。
refused-rounds-need-race = `rounds` はレースでだけ使えるよ。`mode:race` を追加するか、`rounds` を外してね。
refused-opponent-is-bot = そのボットは遊べないよ。`opponent` には人を選んでね。指定しなければ、ぼくと対戦できるよ。
refused-opponent-erased = その対戦の相手は、もういないよ。`/cowbull duel` でほかの人に申しこんでね。
refused-level-needs-bot = `level` は、ぼくとの対戦でだけ使えるよ。`level` か `opponent` のどちらかを外してね。
refused-nothing-to-review = 振り返れるゲームがまだないよ。ゲームが終わっていて、きみが見てもいい予想があれば振り返れるよ。
refused-review-later = 振り返りは、このレースやラウンドが終わるまで待ってね。全員の運が同じだから、まだプレイ中の人の助けになってしまうんだ。
refused-mirror-own = まず、途中のデイリー、レース、ラウンド、対戦を終わらせてね。そこではヒントが使えないのに、このゲームで同じ判定を再現できてしまうから、それまでは手伝えないんだ。
refused-mirror-chooser = このゲームはまだ手伝えないよ。答えを決めた人がヒントなしのゲームの途中で、このゲームでその判定を再現できてしまうんだ。その人が終わったら、もう一度聞いてね。
refused-no-puzzle = 今、解いているパズルはないよ。
refused-one-at-a-time = さっきのお願いをまだ処理しているよ。終わったら、もう1回ためしてね。
refused-hint-needs-shared-board = この種類のゲームにヒントはないよ。終わったら `/cowbull review` で振り返ってみよう。
refused-hint-in-company = ほかの人が遊んでいる間は、ヒントを使えないよ。全員の分がランキングに入らなくなるからね。終わってから `/cowbull review` を使ってね。
refused-daily-done = 今日のデイリーはもう遊んだよ。次は{ $when }に出るよ。
refused-already-shared = これはもうシェアしてあるよ。
refused-cannot-post = そのチャンネルには、ぼくからは投稿できないよ。そこで「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限をつけるか、ほかのチャンネルを使ってね。
refused-forum = そこはフォーラムで、直接は投稿できないよ。テキストチャンネルか、フォーラムの中の投稿を選んでね。
refused-private-thread = そこはプライベートスレッドだから、メンバーにならないと投稿できないよ。スレッドでぼくをメンションして追加してから、そこでこのコマンドを使ってね。
refused-locked-thread = そのスレッドはロックされているから、投稿できないよ。ロックを解除するか、別のチャンネルを使ってね。
silent-role = ⚠️ このままだと、{ $role } をメンションしても誰にも通知されないよ。サーバーのロール設定で、誰でもメンションできるようにしてね。
refused-unknown-zone = そのタイムゾーンは知らないか、1つにしぼれなかったよ。入力中に出るリストから、`Europe/Madrid` や `UTC+8` などを選んでね。
refused-setup-zone = そのタイムゾーンは分からないか、候補が複数あるよ。近くの大都市か時差を入力してね。例: { $names }
refused-prize-without-season = 賞品はシーズンの優勝者のためのものだよ。**毎月のシーズン** にチェックを入れるか、賞品を空欄にしてね。
refused-prize-by-command = 毎月のシーズンはコマンドで設定されているよ。ここでは賞品を空欄にして、`/cowbull events` で変えてね。
refused-setup-over = そのプレビューは確定済みか古くなっているから、これ以上は何も変えていないよ。**セットアップ** で今の状態を見てね。
refused-unknown-player = その人がここで終えたゲームはないよ。遊んだことがある人を選ぶか、`player` を外してね。
refused-not-a-player = その人がここで遊んだ記録はないよ。`/contest winners` にいる人から選んでね。
refused-too-many-contests = 開催中の大会が{ $limit }個あって、これが上限だよ。先に `/contest stop` でどれかを終わらせてね。
refused-which-contest = 開催中の大会を `name` で選んでね：{ $names }
refused-season-with-hours = シーズンは、その週や月の終わりまで続くよ。`hours` か `every` のどちらかを外してね。
refused-no-daily-in-time = 今日のデイリーはもう始まっているので、数えられるのは明日からだよ。`hours` を長くしてね。
refused-not-disqualified = その人は、このイベントで失格になっていないよ。
refused-disqualified = このゲームは **{ $contest }** の成績に入るけど、きみはそこで失格になっているんだ。ひとりでなら遊べるよ。
refused-contest-name-taken = 同じ名前のイベントがあるよ。別の名前にしてね。
refused-no-contest-running = 開催中の大会はないよ。管理者は `/contest start` で始められるよ。
refused-no-contests = このサーバーでは、まだ大会が開かれていないよ。管理者は `/contest start` で始められるよ。
refused-unknown-contest = その名前の大会はないよ。最近の大会はこちら：{ $names }
refused-time-unreadable = その日時は読めなかったよ。
refused-time-unknown-word = 日時の中の「{ $word }」がわからなかったよ。
refused-time-no-clock = 日にちはわかったけど、時刻が入っていないよ。
refused-time-wrong-weekday = 日付と曜日が合っていないよ。
refused-time-other-repeat = 日時に書かれたくり返し方が、イベントの設定とちがうよ。くり返しの言葉は外してね。
refused-time-ambiguous-date-or-clock = 日付なのか時刻なのか、わからなかったよ。日付には、`2027-03-15 20:00` のように時刻もつけてね。
refused-time-ambiguous-length = 今からの時間なのか時刻なのか、わからなかったよ。
refused-time-ambiguous-week = 今週なのか来週なのか、わからなかったよ。
refused-time-readings = 指定したい日時を、こんなふうに入力してね（{ $zone }）：
refused-time-ambiguous-date = どっちが月でどっちが日か、わからなかったよ。
refused-time-ambiguous-hour = 午前なのか午後なのか、わからなかったよ。
refused-time-ambiguous-word = その時刻には、二通りに読める言葉があります。
refused-time-past = その日時はもう過ぎているよ。
refused-time-too-far = { $days }日後より先の日時は選べないよ。
refused-time-examples = `in 10m`、`20:00`、`fri 8pm`、`2027-01-08 20:00` のように入力してね。このサーバーのタイムゾーンは { $zone } だよ。
refused-too-many-tournaments = 予定しているトーナメントが{ $limit }個あって、これが上限だよ。先に `/tournament cancel` でどれかを中止してね。
refused-tournament-name-taken = その名前は、予定しているトーナメントか開催中の大会で使われているよ。別の名前にしてね。
refused-which-tournament = トーナメントを `name` で選んでね：{ $names }
refused-tournament-full = このトーナメントは{ $limit }人で満員だよ。
refused-too-few-entrants = トーナメントには2人以上必要だよ。みんなが **参加する** を押すまで待ってね。
refused-lobby-closed = このトーナメントは、もう始まったか終わっているよ。次の予定は `/cowbull events` で見てね。
refused-part = **{ $part }** に問題があったので、何も変えていないよ。**編集** を押すと、入力した内容にもどれるよ。
refused-tournament-begun = このトーナメントはもう始まったので、日時とチャンネルは変えられないよ。
refused-event-over = そのイベントは終わったよ。
refused-event-changed = このボタンが出たあとでイベントが変わったので、何もしなかったよ。もう1回たしかめてね。
refused-edited-meanwhile = 入力している間に、ほかの人がそこを変えたよ。今の内容：{ $value }
refused-seasons-end = シーズンは週や月といっしょに終わるので、終わる日時は変えられないよ。
refused-not-your-channel = そのチャンネルには、きみも投稿できないよ。投稿できるチャンネルを選んでね。
refused-contact-is-bot = 連絡先には人を選んでね。
refused-not-in-event = その人は、このイベントに参加していないよ。
refused-taken-out = 主催者が、きみをこのトーナメントから外したよ。
refused-role-required = このトーナメントに参加するには、ロール { $role } が必要だよ。もらい方は管理者に聞いてね。
refused-no-second-go = データを削除する前に参加していたから、もう一度は入れないよ。次の回にまた遊んでね。
refused-still-blocked = その人はブロック中だよ。先に `/cowbull-admin unblock` を使ってね。
refused-too-late-to-correct = 結果を訂正できるのは、終わってから{ $days }日間だけだよ。
refused-play-has-moved-on = その人ぬきで先に進んだので、もう出られる試合がないよ。今から失格を取り消すことはできないんだ。
refused-not-in-round = このラウンドに、きみのボードはないよ。理由は **自分の順位** を押すとわかるよ。
refused-text-length = `{ $option }` は1〜{ $most }文字にして、見える文字を1つ以上入れてね。
refused-file-too-big = ファイルが大きすぎて、Discordでは送れないよ。このボットの運営者にコピーをたのんでね。
refused-servers-only = それはサーバーでだけ使えるよ。ここでは `/cowbull start` で遊べるよ。
refused-managers-only = それには「サーバー管理」の権限が必要だよ。持っている人にたのんでね。
refused-organisers-only = それにはロール { $role } か、「サーバー管理」の権限が必要だよ。
refused-blocked = 管理者にブロックされているので、このサーバーでは遊べないよ。
refused-blocked-until = 管理者にブロックされているので、このサーバーでは遊べないよ。{ $when }に解除されるよ。
refused-too-long = ここのゲームは長くても{ $most }分までだよ。`minutes` を減らすか、外してね。
refused-everyone = `@Players` のような専用のロールを選んでね。全員を対象にはできないよ。
refused-others-turn = 先にほかの人に予想してもらおう。だれも予想しなければ、{ $when }にまた予想できるよ。
refused-roles-unknown = このサーバーのロールを調べられなかったよ。ロールをつけるには、ぼくがここのメンバーになっている必要があるんだ。もう1回ためすか、ロールの指定を外してね。
refused-role-unknown = ロール { $role } が見つからないよ。ほかのを選んでね。
refused-role-managed = { $role } はアプリかDiscordのロールだから、人にはつけられないよ。`@Champion` のような、ふつうのロールを作ってね。
refused-role-powerful = { $role } にはモデレーターの権限があるから、賞品にはできないよ。`@Champion` のような、権限のないロールを作ってね。
refused-role-above-caller = { $role } は、きみのいちばん上のロールより下にないよ。もっと下のロールを選んでね。
refused-role-above-bot = { $role } は、ぼくのロールより下にないよ。「サーバー設定 > ロール」でぼくのロールをその上に動かして、もう1回ためしてね。
refused-role-no-permission = { $role } をつけるには、ぼくに「ロールの管理」の権限が必要だよ。[権限を追加]({ $link })して、もう1回ためしてね。
refused-too-many-channels = リストに入るチャンネルは{ $limit }個までだよ。先に `remove-channel` でどれかを外してね。
refused-channel-not-listed = そのチャンネルはリストにないよ。リストは `/cowbull-admin settings` で見られるよ。
refused-category = それはカテゴリーだよ。その中のチャンネルを選んでね。
refused-out-of-range = `{ $option }` は{ $least }〜{ $most }にしてね。
refused-missing-option = そのコマンドには `{ $option }` が必要だよ。追加して、もう1回ためしてね。
refused-bad-option = `{ $option }` にその値は使えないよ。直して、もう1回ためしてね。
refused-bad-choice = `{ $option }` は { $choices } のどれかにしてね。
refused-unknown-command = そのコマンドやオプション、ボタンはわからないよ。ぼくにできることは `/cowbull help` で見てね。
refused-old-button = そのボタンは古くて、もう使えないよ。**メニュー** から続けてね。
refused-crowded = 今ここでは、一覧や振り返りのお願いがたくさん来ているよ。少し待ってから、もう1回ためしてね。
refused-busy = 今は手がいっぱいで、何も変えていないよ。少し待ってから、もう1回ためしてね。
refused-fault = ごめん、ぼくのほうで問題が起きたよ。何も変えていないから、少し待ってもう1回ためしてね。
reply-refused = ぼくの返事がDiscordにブロックされたよ。このサーバーのAutoModのせいかも。今の操作はちゃんと有効だよ。

terminal-welcome =
    `4851` のように予想を入力すると、ゲームが始まるよ。`menu` で全部のモード、`help` でルールが見られるよ。
    ボタンを押すには、その名前を入力してね。`bob: 4851` なら別の人として遊べるよ。`quit` で終了。
terminal-private = { $name } にだけ表示
terminal-saved = { $file } に保存したよ。
terminal-did-you-mean = 予想でもコマンドでもないみたい。{ $name } のこと？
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
    ago: 前
    day-before: 一昨日, おととい
    yesterday: 昨日, きのう
    today: 今日, きょう, 本日
    tonight: 今夜, 今晩
    tomorrow: 明日, あした, あす
    tomorrow-night: 明晩
    day-after: 明後日, あさって
    weekday: 月曜日, 月曜; 火曜日, 火曜; 水曜日, 水曜; 木曜日, 木曜; 金曜日, 金曜; 土曜日, 土曜; 日曜日, 日曜
    next: 次の, 今度の
    next-week: 来週
    weekly: 毎週
    every: 毎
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
