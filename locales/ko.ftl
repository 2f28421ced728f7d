### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }스트라이크 { $misplaced }볼
score-classic = 황소 { $exact }, 암소 { $misplaced }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact }스트라이크 { $misplaced }볼
score-hitblow = { $exact } { $exact ->
        [one] hit
       *[other] hits
    }, { $misplaced } { $misplaced ->
        [one] blow
       *[other] blows
    }

legend-cowbull =
    스트라이크: { legend-right } 맞고 자리도 맞음
    볼: { legend-right } 맞고 자리는 다름
legend-classic =
    황소: { legend-right } 맞고 자리도 맞음
    암소: { legend-right } 맞고 자리는 다름
legend-ab =
    A: { legend-right } 맞고 자리도 맞음
    B: { legend-right } 맞고 자리는 다름
legend-baseball =
    스트라이크: { legend-right } 맞고 자리도 맞음
    볼: { legend-right } 맞고 자리는 다름
legend-hitblow =
    hit: { legend-right }, right place
    blow: { legend-right }, wrong place
legend-right = { $symbols ->
        [letters] 글자가
        [colours] 색이
       *[digits] 숫자가
    }

shape-distinct = 중복 없는 { $digits }자리 숫자, 0으로 시작 불가
shape-distinct-zero = 중복 없는 { $digits }자리 숫자, 0으로 시작 가능
shape-repeats = 중복 가능한 { $digits }자리 숫자, 0으로 시작 불가
shape-repeats-zero = 중복 가능한 { $digits }자리 숫자, 0으로 시작 가능
shape-distinct-from-one = 중복 없는 { $digits }자리 숫자, 1~9만 사용
shape-repeats-from-one = 중복 가능한 { $digits }자리 숫자, 1~9만 사용
shape-distinct-colours = { $colours } 중 서로 다른 색 { $digits }개
shape-repeats-colours = { $colours } 중에서 고른 핀 { $digits }개, 중복 가능
shape-word-english = an English word of { $digits } different letters
shape-word-spanish = a Spanish word of { $digits } different letters (Ñ is a letter of its own)
shape-word-portuguese = a Portuguese word of { $digits } different letters (accents do not count)
shape-word-french = a French word of { $digits } different letters (accents do not count)
shape-word-german = a German word of { $digits } different letters (Ä, Ö and Ü count as AE, OE and UE)
shape-word-russian = a Russian word of { $digits } different letters (Ё counts as Е)

deleted-player = 삭제된 플레이어
guesses = 추측 { $count }회
points = ⭐ { $count }포인트
points-limited = 포인트를 얻는 사람이 3명 미만인 게임에서는 한 사람이 하루에 { $most }포인트까지만 받아요. 이번에 그 한도에 도달했어요.
and-more = …외 { $count }건은 공간이 부족해 생략했어요.
earlier-guesses = …이전 추측 { $count }개는 공간이 부족해 생략했어요.

button-guess = 추측하기
button-again = 한 판 더
button-review = 복기
button-accept = 수락
button-decline = 거절
button-secret = 정답 정하기
button-share = 공유
button-previous = 이전
button-next = 다음
button-confirm = 확인
button-join = 참가
button-keypad = 키패드
button-enter = 입력
button-rules = 규칙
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
button-hint = 힌트
button-hint-guess = 다음 수 추천
button-hint-nudge = 확실한 사실 하나
button-hint-codes = 후보 목록
button-stop = 중단·기권
button-own-board = 내 보드
button-channels-game = 채널 게임
button-learn = 배우기
button-menu = 메뉴
button-help = 도움말
button-board = 게임 보기
button-daily = 오늘의 퍼즐
button-puzzle = 논리 퍼즐
button-explain = 해설
button-next-step = Next step
button-show-all = Show all
button-play = 플레이
button-retry = 다시 시도
button-results = 결과
button-remind = 알림 받기
button-stop-reminders = 알림 끄기
button-leave = 참가 취소
button-standing = 내 순위
button-events = 모든 이벤트
button-edit = 수정
button-skip = 다음 회차 건너뛰기
button-event-cancel = 이벤트 취소
button-event-show = 이벤트 보기
button-event-evidence = 게임 기록을 볼 플레이어 선택
button-disqualify = 실격시키기
button-reinstate = 실격 취소
button-activity = 활동 현황
button-log = 변경 기록
button-leaderboard = 랭킹
button-stats = 내 전적
button-export = 내 정보 받기
button-erase = 내 정보 삭제
button-start-together = 게임 시작
button-start-solo = 혼자 하기
button-start-race = 레이스
button-start-open-duel = 대결 상대 찾기
button-start-bot-duel = 봇과 대결
button-start-host = 문제 내기
form-guess = 정답 추측하기
form-guess-label = 내 추측
form-secret = 정답 정하기
form-secret-label = 정답 (나만 볼 수 있어요)
form-notes = Your notes (only you see them)
form-notes-out = Out
form-notes-in = In
form-notes-ideas = Ideas
edit-hint-out = What you think is not in the secret
edit-hint-in = What you think is in the secret
edit-hint-ideas = Anything that you want to remember
form-edit = 이벤트 수정
form-name = 이름
form-prize = 상품
form-when = 일시
form-channel = 채널
form-contact = 담당자
edit-hint-start = 시작 시간. 예: fri 8pm ({ $zone })
edit-hint-end = 종료 시간. 예: sun 8pm ({ $zone })
edit-hint-channel = 소식을 올릴 채널이에요. 인정되는 게임은 바뀌지 않아요.
edit-hint-contact = 수상자가 상품을 받으려면 연락해야 할 사람

title-together = 🐮 숫자야구
title-hosted = 🎩 출제 게임
title-race = 🏁 레이스
title-duel = ⚔️ 대결
title-daily = 📅 오늘의 퍼즐
title-solo = 🧩 혼자 하기
title-teams = 🤝 Teams
title-challenge = 🎯 Challenge
title-replay = 📅 Past daily
title-lesson = 🎓 첫 게임
board-code = 정답 조건: { $shape }.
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
board-attempts = 기회: { $used }회 사용, **{ $left }회 남음**
board-attempts-open = 기회: { $used }회 사용, 제한 없음
board-shortened = 보드가 길어 판정만 간추려 표시해요.
board-secret = 정답은 { $secret }입니다.
board-own-secret = 🤫 The secret that you chose is { $secret }.
board-tally = 🌙 Tonight: { $list }
notes-out = 📝 Out: { $list }
notes-in = 📝 In: { $list }
notes-ideas = 📝 Ideas: { $text }
board-secret-evasive = 정답은 정해져 있지 않았고, 매번 후보가 가장 많이 남도록 판정했어요. 모든 판정에 맞는 답 하나는 { $secret }입니다.
board-dealt = 주어진 수
board-hard = 🧱 하드: 모든 추측이 지금까지의 판정에 전부 맞아야 해요.
board-evasive = 🦊 도망가는 정답: 판정에 어긋나지 않는 한 정답이 계속 피해 다녀요.
board-even = ⚖️ 공평한 운: 판정된 추측 하나로 보드가 시작되고, 차례마다 모두의 운이 같아요.
board-idle = 아무도 추측하지 않으면 { $when } 종료돼요.
board-idle-own = 추측하지 않으면 내 보드는 { $when } 종료돼요.
board-which = 내 비공개 보드도 있고, 이 채널의 게임도 있어요. 방금 추측은 어느 쪽에 쓸까요? 기회는 차감되지 않았고, 다른 사람에게도 보이지 않았어요.
board-cannot-post = 여기서는 제가 먼저 글을 올릴 수 없어요. 추측 사이의 소식은 `/cowbull board` 명령어로 확인하세요.
unranked-direct-message = 랭킹 미반영: DM에서 한 게임이에요.
unranked-hosted = 랭킹 미반영: 사람이 정답을 정했어요.
unranked-solo = 랭킹 미반영: 혼자 한 게임이에요.
unranked-teams = Not for the leaderboard, because it is played in teams.
unranked-challenge = Not for the leaderboard, because the secret could be passed on.
unranked-replay = A past daily gives no points and no streak.
unranked-against-bot = 랭킹 미반영: 봇을 상대로 한 게임이에요.
unranked-variant = 랭킹 미반영: 규칙을 바꿨어요.
unranked-hinted = 랭킹 미반영: 힌트를 썼어요.
unranked-unopposed = 참가자가 2명 미만이면 랭킹에 반영되지 않아요.
ended-out-of-attempts = 💥 **기회를 모두 썼어요.**
ended-idle = ⌛ **시간 종료**: 오랫동안 아무도 추측하지 않았어요.
ended-idle-own = ⌛ **시간 종료**: 이 보드에 오랫동안 추측이 없었어요.
ended-stopped = 🛑 **게임이 중단됐어요.**
ended-stopped-by = { $name } 님이 중단했어요.
ended-downtime = 🔌 **제가 오프라인인 동안 시간이 끝났어요.** 아무도 패배 처리되지 않아요.

together-start = { $name } 님이 게임을 시작했어요. 누구나 참여할 수 있어요. **추측하기** 버튼을 누르세요.
hosted-start = { $name } 님이 정답을 정했어요. 다른 분들은 **추측하기** 버튼을 누르세요.
hosted-by = 출제: { $name } 님
hosted-next = 🎩 { $name }, it is your turn to choose a secret. Press **Play again**.
shared-credit = 🔎 { $name } 님이 후보를 가장 많이 좁혔어요 ({ $percent }%).
shared-won = 🎉 { $count }번 만에 **{ $name } 님 승리**!

solo-start = 이 보드는 나만 볼 수 있어요. **추측하기** 버튼을 누르세요.
lesson-start =
    제가 생각한 숫자를 추측해서 맞혀 보세요. 추측할 때마다 판정하고, 그 판정으로 무엇을 알 수 있는지 설명해 드릴게요.
    먼저 **키패드** 버튼을 누르고 `123` 같은 숫자를 아무거나 입력해 보세요.
lesson-none = 💬 { $digits } 모두 정답에 없어요. 이제부터는 빼고 추측하세요.
lesson-placed = 💬 { $digits } 중 { $exact ->
        [1] 하나는 정답에 있고 자리도 맞아요. 나머지 둘은 정답에 없어요.
       *[other] 둘은 정답에 있고 자리도 맞아요. 나머지 하나는 정답에 없어요.
    } 어느 숫자가 어느 쪽인지는 판정에 나오지 않아요.
lesson-misplaced = 💬 { $digits } 중 { $misplaced ->
        [1] 하나는 정답에 있지만 자리가 달라요. 나머지 둘은 정답에 없어요.
       *[other] 둘은 정답에 있지만 자리가 달라요. 나머지 하나는 정답에 없어요.
    } 어느 숫자가 어느 쪽인지는 판정에 나오지 않아요.
lesson-both = 💬 { $digits } 중 하나는 자리까지 맞고, 하나는 자리가 다르고, 하나는 정답에 없어요. 어느 숫자가 어느 쪽인지는 판정에 나오지 않아요.
lesson-all = 💬 세 숫자를 모두 찾았어요! 이제 순서만 맞히면 돼요. { $exact ->
        [0] 아직 자리가 맞는 숫자는 없어요.
       *[other] 하나는 자리가 맞고, 나머지 둘은 서로 바꿔야 해요.
    }
lesson-left = 지금까지의 판정에 모두 맞는 후보는 **{ $count }**개예요. 막히면 **힌트** 버튼을 누르세요.
lesson-done = 게임 방법은 이게 전부예요! 보통은 네 자리 숫자로 해요. **메뉴** 버튼을 눌러 게임 모드를 고르세요.

rules-title = 📖 이 게임의 규칙
rules-together = 모두가 한 보드에서 추측하고 기회도 함께 써요. 정답을 입력한 사람이 이겨요.
rules-hosted = { $name } 님이 정한 정답을 다른 사람들이 한 보드에서 추측해요. 정답을 입력한 사람이 이겨요.
rules-race = 각자 비공개 보드에서 자기만의 정답을 찾아요. 가장 적게 추측한 사람이 이기고, 같으면 시간이 덜 걸린 사람이 이겨요.
rules-duel = 서로 문제를 내고 번갈아 추측해요. 먼저 맞히는 쪽이 이기지만, 차례는 둘에게 같은 횟수만큼 돌아가요.
rules-daily = 오늘은 이곳의 모두가 같은 문제를 각자 비공개 보드에서 풀어요. 매일 이어서 맞히면 연속 기록이 쌓여요.
rules-solo = 나만의 비공개 보드예요. 랭킹에 반영되지 않으니 힌트를 마음껏 쓰세요.
rules-teams = Each team has its own secret to find, and the teams take turns. Anyone in a team can make its guess. The first team to find its secret wins. Both teams always get the same number of turns.
rules-challenge = Everyone has the same secret, and gets one private board to find it. Play whenever you like. The fewest guesses win.
rules-counts = 판정은 개수만 알려 줘요. 어느 표시가 추측의 어느 부분 것인지는 알려 주지 않아요.

menu-title = 🐮 어떤 게임을 할까요?
menu-body =
    처음이신가요? **배우기** 버튼을 누르면 1분 만에 배울 수 있어요.
    바로 하려면 아래에서 규칙을 고르고 게임 모드를 누르세요.
menu-options-body =
    The first two lists are for a race: its rounds, and its luck.
    The third list is for a duel with me: how well I play.
menu-rounds = Rounds in the race: { $count }

race-start = 각자 비공개 보드에서 자기만의 정답을 찾아요. 가장 적게 추측한 사람이 이겨요. **추측하기** 버튼을 눌러 참가하세요.
race-start-even = 각자 비공개 보드를 받아요. 가장 적게 추측한 사람이 이기고, 같으면 시간이 덜 걸린 사람이 이겨요. **참가** 버튼을 눌러 보드를 받으세요.
race-own-join = **참가** 버튼을 눌러 { $round }라운드 보드를 받으세요.
race-rounds = 총 { $rounds }라운드이며 추측 횟수를 합산해요.
race-limit = 보드당 기회: { $count }회
race-nobody-yet = 아직 참가자가 없어요.
race-ends = 레이스는 { $when } 종료돼요.
race-round = { $round }/{ $rounds } 라운드
race-solved-some = { $rounds }문제 중 { $solved }문제 성공
race-playing = 진행 중
race-solved = 성공
race-resigned = 기권
race-unsolved = 실패
race-penalty = 풀지 못한 보드는 추측 { $count }회로 계산해요.
race-won = 🎉 **{ $name } 님 레이스 우승!**
race-no-winner = **레이스가 끝났어요.** 완주한 사람은 없어요.
race-own-round = **내 보드, { $round }/{ $rounds } 라운드**
race-own-board = **내 보드**
board-solved = 🎉 { $count }번 만에 **정답**!
race-own-next = 다음 추측부터 새 정답으로 { $round }라운드가 시작돼요.
race-own-done = 모두 마쳤어요. 결과는 레이스가 끝나면 발표돼요.
race-own-resigned = 🏳️ 이 레이스에서 기권했어요.

duel-challenge = **{ $challenger }** 님이 **{ $opponent }** 님에게 대결을 신청했어요! 서로 문제를 내고, 먼저 맞히는 쪽이 이겨요.
duel-challenge-open = **{ $challenger }** 님이 대결 상대를 찾고 있어요! **수락** 버튼을 가장 먼저 누른 사람이 상대가 돼요. 서로 문제를 내고, 먼저 맞히는 쪽이 이겨요.
duel-lapsed-open = ⌛ { $challenger } 님의 대결 신청을 아무도 수락하지 않았어요.
duel-terms = 차례당 제한 시간: { $minutes }분
duel-lapses = 대결 신청은 { $when } 만료돼요.
duel-accepted = **{ $challenger }** 님과 **{ $opponent }** 님의 대결 성사! 두 분 모두 **정답 정하기** 버튼을 눌러 상대가 맞힐 숫자를 정하세요.
duel-secret-in = ✅ { $name } 님이 정답을 정했어요.
duel-secret-taken = ✅ 정답을 정했어요. 상대도 정하면 대결이 시작돼요.
duel-no-guesses = 아직 추측이 없어요.
duel-turn = 👉 **{ $name }** 님 차례예요. 이번 차례는 { $when } 끝나요.
duel-last-chance = { $name } found the secret! { $other } has one last guess to make it a draw.
duel-won = 🎉 **{ $name } 님 대결 승리!**
duel-solved-in = { $count }번 만에 맞혔어요.
duel-drawn-solved = 🤝 **무승부**: 둘 다 같은 차례에 맞혔어요.
duel-drawn-unsolved = 🤝 **무승부**: 둘 다 기회를 모두 썼어요.
duel-forfeit = ⌛ { $name } 님이 제한 시간을 넘겼어요.
duel-resigned = 🏳️ { $name } 님이 기권했어요.
duel-declined = { $opponent } 님이 { $challenger } 님의 대결 신청을 거절했어요.
duel-lapsed = ⌛ { $challenger } 님과 { $opponent } 님의 대결이 제시간에 준비되지 않았어요.
duel-void = 🛑 **대결이 취소됐어요.** 아무도 패배 처리되지 않아요.
duel-rating = { $name }: 레이팅 **{ $rating }** ({ $change })
duel-unrated = 레이팅은 그대로예요. 같은 상대와는 하루 한 번, 둘 다 추측한 경우에만 바뀌어요.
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

daily-day = **퍼즐 #{ $number }** · { $day }
daily-start = 오늘은 이곳의 모두가 같은 문제에 비공개 보드로 한 판씩만 도전해요. **추측하기** 버튼을 누르세요.
daily-streak = 🔥 { $count }일 연속 성공
daily-milestone = 🏅 **A streak of { $days } days!** Well done.
daily-saver-used = 🛟 { $count ->
        [one] You missed a day, and a saver kept your streak going.
       *[other] You missed { $count } days, and your savers kept your streak going.
    }
replay-start = This is the daily of a day that is over. You can play it just for fun, on a private board.
daily-points = ⭐ 포인트: +{ $count }
daily-next = 다음 퍼즐은 { $when } 열려요.
daily-next-ready = 새 퍼즐이 기다리고 있어요: `/daily`
daily-shared-solved = **{ $name }** 님이 #{ $number } 퍼즐을 { $count }번 만에 풀었어요!
daily-shared-unsolved = **{ $name }** 님이 #{ $number } 퍼즐을 아쉽게 풀지 못했어요.
daily-savers = 🛟 보호권: { $count }개. 하나당 빠진 하루를 메워 줘요.
daily-results-title = 📊 오늘의 결과
daily-results-none = 아직 마친 사람이 없어요.
daily-or-fewer = 추측 { $count }회 이하
daily-unsolved = 실패
morning-ready = **#{ $number } 퍼즐이 열렸어요.** 모두 같은 문제를 각자 비공개 보드에서 풀어요.
morning-yesterday = **어제 결과**
morning-streak = 🔥 이 서버는 { $count }일 연속 성공 중이에요.
morning-tournament = 🏟️ 오늘 **{ $name }** 토너먼트가 열려요. { $channel } 채널에서 { $when } 시작해요. `/cowbull events` 명령어로 참가하세요.
morning-last-day = ⏳ 오늘은 **{ $name }** 대회의 마지막 날이에요. { $when } 종료돼요.
morning-week = 📈 **지난주** · 플레이어: { $players }명 · 게임: { $games }판
reminder-your-server = 참여 중인 서버의
reminders-on = 연속 기록이 끊기기 3시간 전에 DM으로 알려 드릴게요. 지금 첫 메시지를 보내요. 오지 않으면 이 서버의 DM을 허용하고 다시 누르세요.
reminders-off = 그 서버의 알림을 껐어요.
reminder-confirmed = { $channel } 채널의 오늘의 퍼즐 알림을 켰어요.
reminder = 🔥 { $count }일 연속 기록이 { $when } 끊겨요. { $channel } 채널에서 `/daily` 명령어로 이어 가세요.

contest-title-started = 📣 대회 시작
contest-title-running = 📊 대회 순위
contest-title-ended = 🏆 수상자
contest-terms-server = 이 서버 전체의 랭킹 게임에서 가장 많이 이긴 사람이 우승해요. 대회는 { $when } 종료돼요.
contest-terms-points = { $channel } 채널과 그 스레드에서 얻은 포인트로 겨뤄요. 대회는 { $when } 종료돼요.
contest-terms-points-server = 이 서버 전체에서 얻은 포인트로 겨뤄요. 대회는 { $when } 종료돼요.
contest-every-week = 매주 월요일에 새로 시작해요.
contest-every-month = 매달 1일에 새로 시작해요.
contest-next-season = 🔄 다음 시즌이 시작됐어요. 모두 0부터 출발해요.
contest-role = 🎖️ **역할:** { $role }
contest-terms = { $channel } 채널과 그 스레드의 랭킹 게임에서 가장 많이 이긴 사람이 우승해요. 대회는 { $when } 종료돼요.
contest-rules = `{ $rules }` 게임만 인정돼요.
contest-places = 수상 인원: { $count }명
contest-players = 게임 인정에 필요한 추측 참여 인원: { $count }명
contest-cap = 1인당 하루 최대 인정 게임: { $count }판
contest-prize = 🎁 **우승 상품:** { $prize }
contest-prize-each = 🎁 **상위 { $count }명이 각각 받는 상품:** { $prize }
contest-title-corrected = ✏️ 결과 정정
contest-corrected = 주최자가 결과를 정정했어요. 새 수상자는 다음과 같아요:
contest-corrected-nobody = 주최자가 결과를 정정했어요. 이제 수상자가 없어요.
contest-cannot-post = 여기에는 제가 먼저 글을 올릴 수 없어요. 끝나면 `/contest winners` 명령어로 결과를 확인하세요.
contest-organiser = 주최: { $name } 님
contest-no-wins-yet = 아직 인정된 게임이 없어요. 가장 먼저 도전하세요: `/cowbull start`
contest-over = 대회가 끝났어요. 참여해 주신 모든 분께 감사드려요! 수상자를 발표합니다:
contest-no-winners = 대회가 끝났지만 인정된 게임이 없어요.
contest-claim = 축하해요! 상품은 **{ $name }** 님에게 연락해 받으세요.
contest-disqualified = { $name } 님이 **{ $contest }** 대회에서 실격됐어요.
contest-reinstated = { $name } 님이 **{ $contest }** 대회에 복귀했어요. 기존 기록도 그대로예요.
contest-export = **{ $contest }** 전체 순위를 파일에 담았어요.

title-round = 🏟️ 토너먼트
tournament-list-title = 🏟️ 토너먼트 목록
tournament-none = 예정된 토너먼트가 없어요. 주최자가 `/tournament create` 명령어로 만들 수 있어요.
tournament-show = { $number }번 보기
tournament-under-way = 진행 중이에요.
tournament-starts = { $when } 시작해요 ({ $time }).
tournament-every-day = 🔄 매일 열려요.
tournament-every-week = 🔄 매주 열려요.
tournament-league = **리그전.** 총 { $rounds }라운드, 각각 최대 { $minutes }분. 운은 모두 같아요. 가장 적게 추측한 사람이 이기고, 같으면 시간이 덜 걸린 사람이 이겨요.
tournament-knockout = **녹아웃전.** 경기당 보드 { $rounds }개, 최대 { $minutes }분. 운은 모두 같아요. 적게 추측한 쪽이, 같으면 시간이 덜 걸린 쪽이 올라가요.
tournament-entrants = **참가: { $count }명** (최대 { $most }명)
tournament-joined = 참가 완료! { $channel } 채널에서 { $when } 시작해요. 그때 와서 **추측하기** 버튼을 누르세요.
tournament-joined-late = 참가 완료! 첫 라운드가 이미 시작됐으니 지금 **추측하기** 버튼을 누르세요.
tournament-next-pairs = **다음 라운드**
tournament-past-round = **{ $round }라운드** (추측 횟수)
tournament-left = 이제 이 토너먼트의 참가자가 아니에요.
tournament-begun = 첫 라운드가 시작됐어요.
tournament-you-cancelled = **{ $name }** 토너먼트를 취소했어요. 다시 열리지 않아요.
tournament-round = **{ $round }/{ $rounds } 라운드**
tournament-play = **추측하기** 버튼을 눌러 비공개 보드를 받으세요.
tournament-next-round = { $round }라운드가 끝났어요. 다음 라운드는 { $when } 시작해요.
tournament-byes = 이번 라운드 부전승 상위 시드: { $count }명
tournament-absent = 불참
tournament-missed-rounds = 불참: { $count }회
tournament-penalty = 불참했거나 풀지 못한 라운드는 추측 { $count }회에 제한 시간을 다 쓴 것으로 계산해요.
tournament-won = 🏆 **{ $name } 님 토너먼트 우승!**
tournament-no-winner = 토너먼트가 우승자 없이 끝났어요.
tournament-too-few = 취소: 참가자가 2명 이상 필요해요.
tournament-cancelled = 주최자가 취소했어요.
tournament-missed = 취소: 시작 시간에 제가 오프라인이었어요.
tournament-bracket = 대진표 (시드 번호로 표시)
tournament-entered = ✅ 이 토너먼트에 참가 중이에요.
tournament-not-entered = 이 토너먼트에 참가하지 않았어요.
tournament-own-bye = 부전승으로 2라운드에 올라가요.
tournament-own-out = 탈락했어요. 참여해 주셔서 고마워요!
round-rival = ⚔️ 상대는 { $name } 님이에요.
round-own-board = **내 보드 { $board }/{ $boards }**
round-next-board = **참가** 버튼을 눌러 보드를 받으세요.
round-ends = 라운드는 { $when } 종료돼요. 모두 마치면 바로 끝나요.
round-done = 이번 라운드를 마쳤어요. 순위는 라운드가 끝나면 발표돼요.
round-over = 라운드가 끝났어요. 순위는 토너먼트 메시지에서 확인하세요.
rules-round = 이번 라운드는 각자 비공개 보드에서 같은 운으로 겨뤄요. 적게 추측할수록 앞서고, 같으면 보드를 받은 뒤 시간이 덜 걸린 사람이 앞서요.
events-title = 🏆 이벤트
events-none = 진행 중인 이벤트도, 지난 이벤트도 없어요. 주최자가 `/contest start` 또는 `/tournament create` 명령어로 열 수 있어요.
events-running = __**진행 중**__
events-coming = __**예정**__
events-finished = __**지난 수상자**__
events-pick = 이벤트 선택
event-ends = { $when } 종료 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = { $channel } 채널에서 진행 중
event-called-off = 취소됨
event-entrants = 👥 참가: { $count }명
event-leader = { $name } 님 선두: { $score }
event-no-leader = 아직 점수를 얻은 사람이 없어요.
event-no-winner = 우승자가 없었어요.
event-nothing = 바꾼 내용이 없어요.
event-edited = ✅ 바꾼 내용을 저장했어요. 참가자와 포인트는 그대로예요.
event-edited-series = ✅ 바꾼 내용을 저장했어요. 이번 회차와 이후 회차에 모두 적용돼요. 참가자와 포인트는 그대로예요.
event-skipped = ✅ 그 회차를 건너뛰었어요. 다음 회차는 아래 시간에 열리고, 참가자는 그대로 유지돼요.
event-cancel = **{ $name }** 이벤트를 취소할까요? 우승자 없이 끝나고, 참가자에게 알림이 가요. 취소하면 되돌릴 수 없어요.
event-cancel-series = **{ $name }** 이벤트와 이후 회차를 모두 취소할까요? 우승자 없이 끝나고, 참가자에게 알림이 가요. 취소하면 되돌릴 수 없어요.
event-corrected = 결과를 정정했어요. 새 수상자를 발표할게요.
event-notice-moved = **{ $name }** 일정이 바뀌었어요. 참가 신청은 그대로 유지돼요.
event-notice-cancelled = 주최자가 **{ $name }** 이벤트를 취소했어요. 우승자는 없어요.
evidence-title = 🔎 플레이어의 게임 기록
evidence-heading = **{ $event }** 이벤트의 **{ $name }** 님 기록
evidence-out = 이 이벤트에서 제외된 사람이에요.
evidence-rounds = 이 이벤트에서 푼 보드: { $solved }개 · 추측: { $guesses }회 · 시간: { $time }
evidence-time = **이 서버에서 얻은 승리와 포인트** ({ $from }부터 { $to }까지):
evidence-nothing = 랭킹 승리 기록도 포인트도 없어요.
evidence-partner = { $name } 님과 가장 많이 플레이했어요. 다른 사람과 한 { $all }판 중 { $games }판을 함께했어요.
evidence-dailies = 오늘의 퍼즐 { $all }개 중 { $quick }개를 첫 번째나 두 번째 추측으로 풀었어요.
evidence-speed = 첫 추측부터 정답까지 보통 { $time } 걸려요.
evidence-caution = 기록일 뿐, 부정행위의 증거는 아니에요. 친구끼리는 자주 함께 플레이하고, 운이 좋을 때도 있어요.
activity-title = 📈 활동 현황
activity-heading = 한 줄은 월요일부터 시작하는 한 주예요. 게임을 한 판이라도 끝낸 사람을 플레이어로 집계해요.
activity-week = { $day } · 플레이어: **{ $players }**명 · 게임: **{ $games }**판
activity-alt = 최근 12주 동안의 주별 플레이어 수와 게임 수를 나타낸 막대그래프
chart-players = 플레이어 수
chart-games = 게임 수
log-title = 📜 변경 기록
log-empty = 아직 바뀐 내용이 없어요.
log-kept = 변경 기록은 { $days }일 동안 보관돼요.
log-settings = { $name } 님이 설정을 바꿨어요.
log-morning = { $name } 님이 아침 게시물 설정을 바꿨어요.
log-created = { $name } 님이 **{ $event }** 이벤트를 만들었어요.
log-edited = { $name } 님이 **{ $event }** 이벤트를 수정했어요.
log-skipped = { $name } 님이 **{ $event }** 토너먼트를 한 회차 건너뛰었어요.
log-begun = { $name } 님이 **{ $event }** 이벤트를 예정보다 일찍 시작했어요.
log-stopped = { $name } 님이 **{ $event }** 이벤트를 예정보다 일찍 끝냈어요.
log-cancelled = { $name } 님이 **{ $event }** 이벤트를 취소했어요.
log-blocked = { $name } 님이 { $player } 님을 차단했어요.
log-unblocked = { $name } 님이 { $player } 님의 차단을 해제했어요.
log-disqualified = { $name } 님이 { $player } 님을 **{ $event }** 이벤트에서 실격시켰어요.
log-reinstated = { $name } 님이 { $player } 님을 **{ $event }** 이벤트에 복귀시켰어요.
log-reset-player = { $name } 님이 { $player } 님의 기록을 초기화했어요.
log-reset-everyone = { $name } 님이 모두의 기록을 초기화했어요.

stats-title = 📈 전적
stats-none = { $name } 님은 아직 여기서 마친 게임이 없어요. `/cowbull start` 명령어로 시작하세요.
stats-games = 게임: **{ $games }** · 승리: **{ $wins }** ({ $percent }%)
stats-helped = 함께 푸는 데 기여한 보드: **{ $count }**
stats-attempts = 시도 횟수: 평균 **{ $average }** · 최고 기록 **{ $best }**
stats-streak = 연승: **{ $current }** · 최고 **{ $best }**
stats-daily = 오늘의 퍼즐 연속 성공: **{ $current }** · 최고 **{ $best }**
stats-rating = 대결 레이팅: **{ $rating }**
stats-skill = 최근 게임 실력: 100점 만점에 **{ $skill }**점
stats-puzzle-rating = 퍼즐 레이팅: **{ $rating }**
stats-chart = `{ $rules }` 보드 { $count }개의 시도 횟수별 분포:
chart-attempts = 시도 횟수
chart-player = 플레이어
chart-failed = 실패
chart-perfect = 완벽한 플레이
stats-bars-key = 괄호 안은 완벽하게 플레이했을 때의 비율이에요.
stats-calendar = **Dailies.** Each line is a week, from its Monday.
stats-calendar-key = ✅ solved · ❌ not solved · ▫️ not played
stats-alt = 시도 횟수별 보드 수를 완벽한 플레이와 비교한 막대그래프. 시도 횟수와 보드 수: { $bars }.

export-ready = 저장된 내 정보가 모두 이 파일에 담겨 있어요.
forget-question =
    내 정보를 **모든** 서버에서 전부 삭제할까요? 진행 중인 게임은 기권 처리되고 승리, 레이팅, 연속 기록이 사라져요. 함께한 게임에는 "삭제된 플레이어"로 표시돼요.
    삭제하면 되돌릴 수 없어요.
forget-done = ✅ 정보를 삭제했어요. 다시 플레이하면 처음부터 시작해요.

bot-easy = 🤖 cowbull (쉬움)
bot-normal = 🤖 cowbull (보통)
bot-perfect = 🤖 cowbull (완벽)
hint-title = 💡 힌트
hint-possible = 정답 후보가 **{ $count }**개 남았어요.
hint-possible-words = 흔히 쓰는 단어 중 후보가 **{ $count }**개 남았어요.
hint-some-codes = 그중 { $count }개를 보여 드릴게요:
nudge-nothing-yet = 아직 알 수 있는 게 없어요. 아무거나 추측한 뒤 다시 물어보세요.
hint-best = 최선의 수는 { $guess }입니다.
hint-good = 좋은 수 하나는 { $guess }입니다.
hint-unranked = 힌트를 쓴 보드는 랭킹에 반영되지 않아요.
hint-in-challenge = Your result will say that you had a hint.
nudge-no-more = I have no new fact for you. So far, nothing more is certain than what each score shows by itself.
nudge-why = **Why?**
nudge-by-counting = I checked every secret that is still possible ({ $count }), and it is true of each one.
review-dealt = I dealt you this guess.
review-told-much = Still, it was a useful test.
review-title = 🔍 복기
review-skill = 평균 실력: **{ $skill }**
review-row = { $before } → { $after } · 실력 { $skill } · 운 { $luck }
verdict-forced = 외길: 다른 후보가 없었어요.
verdict-toss-up = 외길: 두 후보 중 하나를 찍어야 했어요.
verdict-best = ⭐ **최선의 수.**
verdict-good = 👍 **좋은 수.**
verdict-doubtful = 🤔 **아쉬운 수.**
verdict-blunder = ❌ **큰 실수.**
review-best = 최선의 수는 { $guess }입니다.
review-better = 더 나은 수는 { $guess }입니다.
review-worst = { $guess } 쪽을 골랐다면 후보가 많아야 { $better }개 남았겠지만, 이 수는 { $played }개까지 남을 수 있었어요.
review-slower = { $guess } splits the possible secrets a little better, so it usually finds the secret sooner.
review-slip = 📌 **What to learn from:** guess { $number }, { $guess }, cost the most. { $best } would usually have finished the game sooner.
review-breakthrough = 승부처는 { $number }번째 추측 { $guess }입니다. 후보를 { $before }개에서 { $after }개로 줄였어요.
review-key =
    → 추측 전후의 정답 후보 수
    실력은 선택을 평가해요. 100이면 완벽해요.
    운은 나온 판정을 평가해요. 50이 평균이에요.

title-puzzle = 🧠 논리 퍼즐
puzzle-easy = **쉬움**: 단서를 하나씩 살펴보세요.
puzzle-medium = **보통**: 단서끼리 비교해 보세요.
puzzle-hard = **어려움**: 가정을 세우고 모순을 찾아보세요.
puzzle-expert = **전문가**: 가정을 여러 단계 따라가 보세요.
puzzle-task = 이 단서에 모두 맞는 답은 하나뿐이에요. 무엇일까요?
puzzle-solved = 🎉 **정답이에요!**
puzzle-stakes = 첫 답에 따라 현재 레이팅 **{ $rating }**점이 바뀌어요. 답하기 전에 힌트를 쓰거나 **해설**, **다음** 버튼을 누르면 포기로 처리돼요.
puzzle-rated = 퍼즐 레이팅: **{ $rating }** ({ $change })
hint-gives-up = 힌트를 쓴 퍼즐은 포기로 처리돼요.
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
premise-length = 정답은 딱 { $count }자리예요
premise-place = { $place }에도 무언가는 들어가야 해요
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
fact-in = { $count ->
        [1] { $symbols }은(는) 정답에 있어요
       *[other] { $symbols } 모두 정답에 있어요
    }
fact-out = { $count ->
        [1] { $symbols }은(는) 정답에 없어요
       *[other] { $symbols } 모두 정답에 없어요
    }
fact-at = { $symbol }의 위치는 { $place }예요
fact-not-at = { $symbols }의 위치는 { $places }가 아니에요
fact-at-least = { $symbol }의 개수는 적어도 { $count }개예요
fact-at-most = { $symbol }의 개수는 많아야 { $count }개예요

leaderboard-all = 🏆 랭킹
leaderboard-together = 🏆 랭킹: 함께하기
leaderboard-race = 🏆 랭킹: 레이스
leaderboard-duel = 🏆 랭킹: 대결
leaderboard-daily = 🏆 랭킹: 오늘의 퍼즐 연속 성공
leaderboard-points = 🏆 랭킹: 포인트
leaderboard-rating = 레이팅 { $rating } · 대결 { $duels }회
leaderboard-streak = { $count }일
leaderboard-wins = { $wins }승
leaderboard-average = 평균 { $average }회
leaderboard-empty = 아직 아무도 없어요. 첫 주인공이 되어 보세요! 방법은 `/cowbull help` 명령어로 확인하세요.
leaderboard-by-attempts = 평균 시도 횟수가 적은 순이에요. { $wins }승부터 순위에 올라요.
leaderboard-by-rating = 현재 레이팅이 높은 순이에요.
leaderboard-by-streak = 현재 연속 기록이 긴 순이에요.
leaderboard-by-wins = 승리가 많은 순, 같으면 평균 시도 횟수가 적은 순이에요.
leaderboard-page = { $page }/{ $pages } 페이지
leaderboard-counts-all = Wins in shared games and races count, if they had the usual rules and no hint.
leaderboard-counts-together = Wins on a shared board count, if the game had the usual rules and no hint.
leaderboard-counts-race = Wins in races of two or more players count, if they had the usual rules.
leaderboard-counts-duel = Duels between two people count, if both made a guess.
leaderboard-counts-daily = A streak counts the days in a row on which you solved the daily.
leaderboard-counts-points = Points come from the daily, from tournaments, and from games with other people.
leaderboard-instead-daily = Nobody has won a shared game or a race yet, so here are the daily streaks.
leaderboard-instead-points = Nobody has won a shared game or a race yet, so here are the points.
leaderboard-instead-duel = Nobody has won a shared game or a race yet, so here are the duel ratings.

settings-title = ⚙️ 설정
settings-rules = **규칙:** { $value }
settings-wording = **판정 용어:** { $value }
settings-pace = **추측 간격:** 여럿이 하는 보드에서 { $seconds }초
settings-language = **언어:** { $value }
settings-timezone = **시간대:** { $value }
settings-tidy-on = **자동 정리:** 켜짐, 게임마다 메시지 하나만 남겨요
settings-tidy-off = **자동 정리:** 꺼짐, 모든 보드를 남겨요
settings-channels = **채널:** { $value }
settings-every-channel = 전체
settings-turns-on = **번갈아 하기:** 켜짐, 한 사람이 30초 안에 연달아 추측할 수 없어요
settings-turns-off = **번갈아 하기:** 꺼짐
settings-variety = **Variety:** on, so the daily has words on Tuesday and Saturday, and colours on Wednesday and Sunday
settings-max-minutes = **최대 게임 시간:** { $minutes }분, 관리자가 시작한 게임은 제외
settings-organisers = **주최자:** { $role }
settings-blocked = **차단됨 ({ $count }명):** { $names }
settings-morning = **아침 게시물:** { $channel } 채널, 서버 시간 { $time }
settings-morning-off = **아침 게시물:** 꺼짐. `/cowbull-admin daily` 명령어로 켜세요.
settings-ping = **멘션 대상:** { $role }
settings-crown = **왕관:** { $role }
settings-closed-inboxes = **DM이 막혀 중단된 알림:** { $count }
settings-events = **이벤트** (`/cowbull events` 명령어로 바꿀 수 있어요):
settings-no-events = **이벤트:** 없음
morning-next = 다음 게시물은 { $when } 올라와요 ({ $time }).
morning-off = 아침 게시물이 꺼져 있어요.
trouble-morning = ⚠️ { $channel } 채널에 글을 올릴 수 없어 아침 게시물을 중단했어요. 권한을 주고 `/cowbull-admin daily` 명령어를 다시 실행하세요.
trouble-post = ⚠️ { $channel } 채널에 글을 올리지 못했어요. 결과는 `/contest winners` 명령어로 볼 수 있어요.
trouble-role = ⚠️ { $role } 역할을 옮기지 못해 지급을 중단했어요. 제게 역할 관리하기 권한을 주고, 제 역할을 그 위로 올린 뒤 **다시 시도** 버튼을 누르세요.
blocked = `/cowbull-admin unblock` 명령어로 해제할 때까지 { $name } 님은 이 서버의 게임에 참여할 수 없어요. 진행 중인 모든 이벤트에서도 제외돼요.
blocked-until = { $name } 님은 이 서버의 게임에 참여할 수 없어요. 차단은 { $when } 풀려요. 진행 중인 모든 이벤트에서도 제외돼요.
unblocked = { $name } 님은 여기서 플레이할 수 있어요.
reset-everyone = 이 서버에서 **모두의** 랭킹 승리 기록, 포인트, 대결 레이팅을 초기화할까요?
reset-player = 이 서버에서 **{ $name }** 님의 랭킹 승리 기록, 포인트, 대결 레이팅을 초기화할까요?
reset-terms = 전적, 오늘의 퍼즐 연속 기록, 끝난 대회는 유지돼요. 초기화하면 되돌릴 수 없어요.
reset-done = ✅ 랭킹 기록을 초기화했어요.

help-title = 🐮 게임 방법
help-rules = 정답을 찾으세요: { $shape }. 추측할 때마다 어느 숫자인지는 밝히지 않고, 다음 두 가지의 개수만 알려 줘요:
help-example = **예를 들어 정답이** { $secret }일 때:
help-example-why = 8은 자리가 맞고, 5는 자리가 달라요. 하지만 실제로 알 수 있는 건 **개수**뿐이에요. 어느 표시가 어느 숫자의 것인지는 나오지 않아요.
help-start = `/cowbull menu` 명령어를 써 보세요. `/cowbull start`, `/guess` 명령어로 바로 시작해도 돼요.
help-topic-rules = 게임 방법
help-topic-modes = 게임 모드
help-topic-commands = 게임 중에는
help-topic-coach = 실력 키우기
help-topic-anywhere = 어느 채팅에서나 플레이
help-topic-privacy = 내 정보
help-anywhere = **어느 채팅에서나 플레이**
    봇 운영자가 허용했다면, 제 프로필에서 **앱 추가** 버튼을 눌러 저를 계정에 추가할 수 있어요. 그러면 DM, 그룹 채팅, 어느 서버에서나 게임을 시작할 수 있어요.
    친구들은 아무 준비 없이 버튼으로 플레이해요. 오늘의 퍼즐, 전적, 랭킹은 채팅마다 따로 있어요.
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
help-coach = **실력 키우기**
    💡 `/cowbull hint`: 다음 수, 확실한 사실 또는 남은 후보를 알려 줘요. 그 보드는 랭킹에서 빠져요.
    🔍 `/cowbull review`: 지난 게임의 추측을 하나씩 평가해요.
    🧠 `/puzzle`: 답이 하나로 좁혀지는 단서를 주고, 푸는 과정도 설명해요.
    🤖 `/cowbull duel level:perfect`: 저와 대결해요.
help-privacy = 이름과 게임 기록을 저장해요. `/cowbull export` 명령어로 사본을 받고, `/cowbull forget` 명령어로 삭제할 수 있어요.
help-topic-games = 다른 게임
help-games = **More games.** Choose one with `rules`.
    🔤 `words`: the secret is an English word of four different letters.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de` and `words-ru`: the same game in Spanish, Portuguese, French, German and Russian.
    🎨 `colours`: the secret is a row of four colours. Type their letters, names or emoji.
    ⚾ `baseball`: the secret is three digits, and scores are strikes and balls.
    💥 `hitblow`: the secret is three digits, and scores are hits and blows.
    ⚖️ In a race, `luck:even` gives everyone the same luck.
help-variants = `hard`, `secret:evasive`, `digits`, `colours`, `repeats`, `attempts` 옵션으로 규칙을 바꿀 수 있어요. 이런 게임은 랭킹에 반영되지 않아요.

code-too-long = { $limit }자를 넘었어요. 답만 입력하세요.
code-not-digits = 0부터 9까지의 숫자만 쓸 수 있어요. 문자와 기호는 빼 주세요.
code-length = { $expected }자리 숫자여야 하는데 { $found }자리를 입력했어요.
code-leading-zero = 이 게임에서는 0으로 시작할 수 없어요. 다른 숫자로 시작하세요.
code-repeated = 숫자 { $digit } 중복이에요. 이 게임에서는 숫자가 모두 달라야 해요.
code-zero = 이 게임에서는 1부터 9까지의 숫자만 쓸 수 있어요.
code-not-letters = 단어에는 A부터 Z까지의 글자만 쓸 수 있어요.
code-foreign-letter = The letter { $sign } that you typed comes from another alphabet. Check your keyboard's language. The secret is { $shape }.
code-word-length = { $expected }글자 단어여야 하는데 { $found }글자를 입력했어요.
code-not-a-word = 제 영어 단어 목록에 없는 단어예요.
code-rare-word = 정답은 흔히 쓰는 단어여야 하고, 복수형이나 과거형은 안 돼요.
code-unknown-colour = 이 게임의 색은 { $colours }입니다. 해당 글자나 이모지로 입력하세요.
code-peg-count = 핀이 { $expected }개여야 하는데 { $found }개를 입력했어요.
code-repeated-sign = { $sign } 중복이에요. 이 게임에서는 같은 것을 두 번 쓸 수 없어요.
clash-length = `{ $rules }` 규칙에서 `digits` 값은 { $least } 이상 { $most } 이하여야 해요.
clash-one-length = With `{ $rules }`, every word has { $length } letters. Leave `digits` out.
clash-colours = `colours` 옵션은 `rules:colours` 전용이에요. 이 규칙을 추가하거나 `colours` 옵션을 빼세요.
clash-words-repeat = 이 게임의 단어에는 같은 글자가 두 번 나오지 않아요. `repeats` 옵션을 빼세요.
clash-too-few-colours = If colours cannot repeat, `colours` must be at least as big as `digits`.
clash-too-many-codes = `secret:evasive`, `luck:even` 옵션은 후보가 { $most }개 이하일 때만 쓸 수 있는데, 이 규칙은 { $count }개예요. `digits` 값을 줄이세요.
clash-even-one-attempt = `luck:even` 옵션을 쓰면 첫 추측이 주어지므로 `attempts` 값이 2 이상이어야 해요.
clash-even-needs-race = `luck:even` 옵션은 레이스 전용이에요. `mode:race` 옵션을 추가하거나 `luck` 옵션을 빼세요.
clash-even-evasive = 도망가는 정답에는 공평하게 맞출 운이 없어요. `secret`, `luck` 중 하나를 빼세요.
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
refused-hard = 하드 모드에서는 모든 추측이 지금까지의 판정에 전부 맞아야 해요.
refused-no-keypad = 단어 게임에는 키패드가 없어요. **추측하기** 버튼을 눌러 입력하세요.
refused-guess = 기회는 차감되지 않았어요. 다시 입력하세요.
refused-secret = **정답 정하기** 버튼을 눌러 다시 입력하세요.
refused-already-guessed = 이미 보드에 있는 추측이에요: { $guess }. 기회는 차감되지 않았으니 다른 것을 입력하세요.
refused-too-soon = 모두가 방금 나온 판정을 볼 수 있게 잠시 기다려 주세요. { $seconds }초 후에 다시 추측하세요.
refused-over = 이미 끝난 게임이에요.
refused-own-challenge = 직접 신청한 대결이에요. 다른 사람이 수락할 때까지 기다리세요.
refused-open-with-opponent = `open` 대결은 가장 먼저 수락한 사람이 상대가 돼요. `opponent`, `level` 옵션을 빼거나 `open` 옵션을 빼세요.
refused-replies-hidden = 이 서버에서 외부 앱 사용 권한이 없으셔서 제 메시지가 본인에게만 보여요. 함께하는 게임은 다른 사람이 볼 수 없지만, 혼자서는 할 수 있어요.
refused-hint-for-host = 직접 낸 문제라서 힌트는 다른 분들만 쓸 수 있어요.
refused-host-cannot-guess = 직접 낸 문제는 맞힐 수 없어요. 다른 분들의 추리를 구경하세요!
refused-may-not-stop = 이 게임을 중단할 권한이 없어요. 관리자에게 요청하거나, 계속 아무도 추측하지 않으면 { $when } 다시 시도하세요.
refused-race-full = 레이스 정원 { $capacity }명이 다 찼어요. 다음 레이스에 참가하거나 다른 채널에서 시작하세요.
refused-race-done = 이 레이스는 이미 마쳤어요. 결과는 레이스가 끝나면 발표돼요.
refused-duel-with-self = 자신과는 대결할 수 없어요. `opponent` 옵션에서 다른 사람을 고르세요.
refused-not-in-duel = 다른 두 사람의 대결이에요. `/cowbull duel` 명령어로 직접 대결을 시작하세요.
refused-not-challenged = 신청을 받은 사람만 응답할 수 있어요. 신청한 사람은 `/cowbull stop` 명령어로 취소할 수 있어요.
refused-already-accepted = 이미 수락했어요. `/cowbull board` 명령어로 대결을 확인하세요.
refused-duel-not-ready = 아직 대결 시작 전이에요. 신청을 수락하고 둘 다 정답을 정해야 해요. `/cowbull board` 명령어로 확인하세요.
refused-secret-already-chosen = 이미 정답을 정했고 바꿀 수 없어요. `/cowbull board` 명령어로 확인하세요.
refused-not-your-turn = 상대 차례예요. 상대가 추측할 때까지 기다리세요.
refused-no-game = 여기에는 진행 중인 게임이 없어요.
refused-channel-busy = 이미 게임이 진행 중이에요. 참여하거나, 혼자 하거나, 스레드나 다른 채널에서 시작하세요.
refused-channel-not-allowed = 이 채널에서는 게임을 할 수 없어요. { $channels } 채널을 이용하세요.
refused-unknown-game = 이 버튼의 게임은 더 이상 없어요.
refused-rounds-need-race = `rounds` 옵션은 레이스 전용이에요. `mode:race` 옵션을 추가하거나 `rounds` 옵션을 빼세요.
refused-opponent-is-bot = 그 봇은 게임을 할 수 없어요. `opponent` 옵션에서 사람을 고르거나, 비워 두고 저와 대결하세요.
refused-opponent-erased = 그 대결의 상대는 이제 없어요. `/cowbull duel` 명령어로 다른 사람에게 도전하세요.
refused-level-needs-bot = `level` 옵션은 저와 대결할 때만 써요. `level`, `opponent` 중 하나를 빼세요.
refused-nothing-to-review = 복기할 게임이 없어요. 내가 볼 수 있는 보드에 추측이 남아 있는, 끝난 게임이 필요해요. `/cowbull start` 명령어로 한 판 해 보세요.
refused-no-puzzle = 답할 퍼즐이 없어요.
refused-one-at-a-time = 아직 이전 요청을 처리하고 있어요. 끝나면 다시 시도하세요.
refused-hint-needs-shared-board = 오늘의 퍼즐, 레이스, 토너먼트, 대결에서는 힌트를 쓸 수 없어요. 끝난 뒤 `/cowbull review` 명령어로 복기하세요.
refused-hint-in-company = 힌트를 쓰면 다른 참가자도 이 게임이 랭킹에서 빠져요. 끝난 뒤 `/cowbull review` 명령어로 복기하세요.
refused-daily-done = 오늘의 퍼즐은 이미 플레이했어요. 다음 퍼즐은 { $when } 열려요.
refused-already-shared = 이미 공유했어요.
refused-cannot-remind = 제가 멤버로 있는 서버의 알림만 보낼 수 있어요.
refused-cannot-post = 그 채널에는 제가 먼저 글을 올릴 수 없어요. 그곳에서 채널 보기, 메시지 보내기, 링크 첨부 권한을 주거나 다른 채널을 이용하세요.
refused-forum = 그것은 포럼이에요. 포럼 자체에는 글을 올릴 수 없어요. 텍스트 채널이나 포럼의 게시글을 골라 주세요.
refused-private-thread = 비공개 스레드에는 제가 멤버일 때만 글을 올릴 수 있어요. 스레드에서 저를 멘션해 추가한 다음, 그곳에서 이 명령어를 사용하세요.
refused-unknown-zone = 알 수 없거나 여러 곳을 뜻할 수 있는 시간대예요. 입력할 때 나오는 목록에서 고르세요. 예: `Europe/Madrid`, `UTC+8`
refused-unknown-player = 그 사람은 여기서 마친 게임이 없어요. 플레이한 적 있는 사람을 고르거나 `player` 옵션을 빼세요.
refused-not-a-player = 여기서 플레이한 적이 없는 사람이에요. `/contest winners` 목록에서 고르세요.
refused-too-many-contests = 대회는 동시에 { $limit }개까지 열 수 있어요. 먼저 `/contest stop` 명령어로 하나를 끝내세요.
refused-which-contest = `name` 옵션에서 진행 중인 대회를 고르세요: { $names }
refused-season-with-hours = 시즌은 그 주나 달이 끝날 때까지 이어져요. `hours`, `every` 중 하나를 빼세요.
refused-not-disqualified = 이 이벤트에서 실격된 사람이 아니에요.
refused-disqualified = **{ $contest }** 대회에서 실격됐는데, 이 보드는 그 대회에 반영돼요. 혼자서는 할 수 있어요.
refused-contest-name-taken = 다른 이벤트와 이름이 같아요. 두 순위표를 모두 찾을 수 있게 다른 이름을 고르세요.
refused-no-contest-running = 진행 중인 대회가 없어요. 관리자가 `/contest start` 명령어로 열 수 있어요.
refused-no-contests = 이 서버에서는 아직 대회가 열린 적이 없어요. 관리자가 `/contest start` 명령어로 열 수 있어요.
refused-unknown-contest = 그런 이름의 대회는 없어요. 최근 대회: { $names }
refused-time-unreadable = 그 시간을 이해하지 못했어요.
refused-time-unknown-word = 입력한 시간에서 "{ $word }" 부분을 이해하지 못했어요.
refused-time-no-clock = 날짜만 있고 몇 시인지는 빠져 있어요.
refused-time-wrong-weekday = 날짜와 요일이 맞지 않아요.
refused-time-other-repeat = 반복 주기를 뜻하는 말이 들어 있는데, 이 이벤트는 그렇게 반복되지 않아요. 그 말은 빼 주세요.
refused-time-ambiguous-date-or-clock = 날짜인지 시각인지 알 수 없어요. 날짜라면 `15.03 20:00`처럼 시각도 함께 쓰세요.
refused-time-ambiguous-length = 지금부터 얼마 뒤라는 뜻인지, 몇 시라는 뜻인지 알 수 없어요.
refused-time-ambiguous-week = 이번 주인지 다음 주인지 알 수 없어요.
refused-time-readings = 원하는 시간을 다음과 같이 입력하세요 ({ $zone }):
refused-time-ambiguous-date = 일/월인지 월/일인지 알 수 없어요.
refused-time-ambiguous-hour = 오전인지 오후인지 알 수 없어요.
refused-time-past = 이미 지난 시간이에요.
refused-time-too-far = { $days }일 넘게 남은 시간은 정할 수 없어요.
refused-time-examples = `in 10m`, `20:00`, `fri 8pm`, `2027-01-08 20:00`처럼 입력하세요. 이 서버의 시간대는 { $zone }입니다.
refused-too-many-tournaments = 토너먼트는 { $limit }개까지 예약할 수 있어요. 먼저 `/tournament cancel` 명령어로 하나를 취소하세요.
refused-tournament-name-taken = 예정된 토너먼트나 진행 중인 대회와 이름이 같아요. 다른 이름을 고르세요.
refused-which-tournament = `name` 옵션에서 토너먼트를 고르세요: { $names }
refused-tournament-full = 토너먼트 정원 { $limit }명이 다 찼어요.
refused-too-few-entrants = 참가자가 2명 이상 필요해요. 2명이 **참가** 버튼을 누를 때까지 기다리세요.
refused-lobby-closed = This tournament has already begun, or is over. `/cowbull events` shows the next ones.
refused-part = **{ $part }** 항목에 문제가 있어 아무것도 바꾸지 않았어요. **수정** 버튼을 누르면 입력하던 내용으로 돌아가요.
refused-tournament-begun = 이미 시작한 토너먼트라서 시간과 채널을 바꿀 수 없어요.
refused-event-over = 이미 끝난 이벤트예요.
refused-event-changed = 이 버튼이 표시된 뒤에 이벤트가 바뀌어서 아무것도 하지 않았어요. 이벤트를 다시 확인하세요.
refused-edited-meanwhile = 입력창이 열려 있는 동안 다른 사람이 그 항목을 바꿨어요. 현재 내용: { $value }
refused-seasons-end = 시즌은 그 주나 달이 끝날 때 함께 끝나서 종료 시간을 바꿀 수 없어요.
refused-not-your-channel = 그 채널에 글을 올릴 권한이 없으시네요. 직접 글을 올릴 수 있는 채널을 고르세요.
refused-contact-is-bot = 담당자는 봇이 아닌 사람이어야 해요.
refused-not-in-event = 이 이벤트에 참가하지 않은 사람이에요.
refused-taken-out = 주최자가 제외해서 이 토너먼트에 참가할 수 없어요.
refused-still-blocked = 차단된 사람이에요. 먼저 `/cowbull-admin unblock` 명령어로 해제하세요.
refused-too-late-to-correct = 결과는 끝난 뒤 { $days }일 동안만 정정할 수 있어요.
refused-play-has-moved-on = 그 사람 없이 토너먼트가 진행돼서 치를 경기가 없어졌어요. 이제는 복귀시킬 수 없어요.
refused-not-in-round = 이번 라운드에는 내 보드가 없어요. **내 순위** 버튼을 눌러 이유를 확인하세요.
refused-text-length = `{ $option }` 값은 1자 이상 { $most }자 이하여야 해요.
refused-file-too-big = 파일이 너무 커서 Discord로 보낼 수 없어요. 봇 운영자에게 사본을 요청하세요.
refused-servers-only = 서버에서만 쓸 수 있어요. 여기서는 `/cowbull start` 명령어로 플레이할 수 있어요.
refused-managers-only = 서버 관리하기 권한이 필요해요. 권한이 있는 사람에게 요청하세요.
refused-organisers-only = { $role } 역할이나 서버 관리하기 권한이 필요해요.
refused-blocked = 관리자가 차단해서 이 서버의 게임에 참여할 수 없어요.
refused-blocked-until = 관리자가 차단해서 이 서버의 게임에 참여할 수 없어요. 차단은 { $when } 풀려요.
refused-too-long = 여기서는 게임이 최대 { $most }분이에요. `minutes` 값을 줄이거나 빼세요.
refused-everyone = 전체가 아니라 `@Players` 같은 별도의 역할이 필요해요.
refused-others-turn = 다른 사람이 먼저 추측하게 해 주세요. 아무도 안 하면 { $when } 다시 할 수 있어요.
refused-roles-unknown = 이 서버의 역할을 확인하지 못했어요. 역할을 주려면 제가 이 서버의 멤버여야 해요. 다시 시도하거나 역할을 빼세요.
refused-role-unknown = { $role } 역할을 찾을 수 없어요. 다른 역할을 고르세요.
refused-role-managed = { $role } 역할은 앱이나 Discord가 관리해서 아무도 줄 수 없어요. `@Champion` 같은 일반 역할을 만드세요.
refused-role-powerful = { $role } 역할에는 관리 권한이 있어 상품으로 줄 수 없어요. `@Champion` 같은 권한 없는 역할을 만드세요.
refused-role-above-caller = { $role } 역할이 본인의 가장 높은 역할보다 낮지 않아요. 더 낮은 역할을 고르세요.
refused-role-above-bot = { $role } 역할이 제 역할보다 낮지 않아요. 서버 설정 > 역할에서 제 역할을 그 위로 끌어 올리고 다시 시도하세요.
refused-role-no-permission = { $role } 역할을 주려면 제게 역할 관리하기 권한이 필요해요. [권한을 추가]({ $link })하고 다시 시도하세요.
refused-too-many-channels = 채널은 { $limit }개까지 등록할 수 있어요. 먼저 `remove-channel` 옵션으로 하나를 빼세요.
refused-channel-not-listed = 목록에 없는 채널이에요. `/cowbull-admin settings` 명령어로 목록을 확인하세요.
refused-category = 그것은 카테고리예요. 그 안의 채널을 골라 주세요.
refused-out-of-range = `{ $option }` 값은 { $least } 이상 { $most } 이하여야 해요.
refused-missing-option = 이 명령어에는 `{ $option }` 옵션이 필요해요. 추가해서 다시 시도하세요.
refused-bad-option = `{ $option }` 옵션에 쓸 수 없는 값이에요. 고쳐서 다시 시도하세요.
refused-bad-choice = `{ $option }` 값은 { $choices } 중 하나여야 해요.
refused-unknown-command = 알 수 없는 명령어, 옵션 또는 버튼이에요. `/cowbull help` 명령어로 기능을 확인하세요.
refused-crowded = 지금 이곳에서 목록과 복기 요청이 몰리고 있어요. 잠시 후 다시 시도해 주세요.
refused-busy = 지금은 요청이 너무 많아요. 바뀐 내용은 없으니 잠시 후 다시 시도해 주세요.
refused-fault = 죄송해요, 제 쪽에서 문제가 생겼어요. 바뀐 내용은 없으니 잠시 후 다시 시도해 주세요.

terminal-welcome =
    `4851` 같은 숫자를 입력하면 게임이 시작돼요. 모든 게임 모드는 `menu`, 규칙은 `help` 명령어로 확인하세요.
    버튼을 누르려면 버튼 이름을 입력하세요. 다른 사람으로 플레이하려면 `bob: 4851`, 나가려면 `quit` 입력.
terminal-private = { $name } 님에게만 표시
terminal-saved = { $file } 파일로 저장했어요.
terminal-in-seconds = { $count }초 후
terminal-in-minutes = { $count }분 후
terminal-in-hours = { $count }시간 후

typed-time =
    filler: 에, 이번, 이번 주, 이번주
    count: 한; 두; 세; 네; 다섯; 여섯; 일곱; 여덟; 아홉; 열; 열한; 열두
    half: 반
    in: 후, 뒤
    seconds: 초
    minutes: 분
    hours: 시간
    days: 일
    weeks: 주, 주일
    yesterday: 어제
    today: 오늘
    tomorrow: 내일
    day-after: 모레
    weekday: 월요일; 화요일; 수요일; 목요일; 금요일; 토요일; 일요일
    next: 다음
    next-week: 다음 주, 다음주
    every: 매주
    every-day: 매일
    morning: 오전, 아침, 새벽
    afternoon: 오후, 저녁, 낮
    night: 밤
    noon: 정오
    midnight: 자정
    hour-mark: 시
    day-mark: 일
    month-mark: 월
    year-mark: 년

command-cowbull = 숫자야구 플레이하기
command-cowbull-start = 이 채널에서 게임 시작하기
command-cowbull-menu = 게임 모드를 고르거나 게임 배우기
command-cowbull-host = 다른 사람들이 맞힐 정답 정하기
command-cowbull-duel = 대결 신청하기
command-cowbull-board = 지금 플레이 중인 보드 보기
command-cowbull-stop = 이 채널의 게임을 끝내거나 기권하기
command-cowbull-hint = 다음 추측에 도움받기 (랭킹 미반영)
command-cowbull-review = 지난 게임의 추측이 얼마나 좋았는지 하나씩 복기하기
command-cowbull-help = 게임 방법 알아보기
command-cowbull-events = 대회와 토너먼트를 보고 참가하기
command-cowbull-export = 저장된 내 모든 정보의 사본 받기
command-cowbull-forget = 저장된 내 정보 모두 삭제하기
command-daily = 오늘의 퍼즐을 비공개로 풀기
command-puzzle = 몇 가지 단서로 정답 추리하기
command-stats = 플레이어 전적 보기
command-contest = 상품이 걸린 대회
command-contest-start = 이 채널에서 대회 열기 (주최자용)
command-contest-stop = 대회를 지금 끝내고 수상자 발표하기 (주최자용)
command-contest-disqualify = 대회나 토너먼트에서 참가자 실격시키기 (주최자용)
command-contest-reinstate = 실격 취소하기 (주최자용)
command-contest-winners = 대회 순위나 수상자 보기
command-contest-export = 대회 순위를 스프레드시트로 받기 (주최자용)
command-guess = 정답 추측하기
command-tournament = 정해진 시간에 열리는 리그전과 녹아웃전
command-tournament-create = 이 채널에 토너먼트 예약하기 (주최자용)
command-tournament-list = 예정된 토너먼트를 보고 참가하기
command-tournament-begin = 토너먼트 지금 시작하기 (주최자용)
command-tournament-cancel = 토너먼트와 반복 일정 취소하기 (주최자용)
command-leaderboard = 이 서버의 랭킹 보기
command-cowbull-admin = 이 서버의 숫자야구 관리하기
command-cowbull-admin-block = 이 서버의 게임에서 플레이어 차단하기
command-cowbull-admin-unblock = 차단을 풀어 다시 플레이하게 하기
command-cowbull-admin-daily = 매일 아침 오늘의 퍼즐과 어제 결과 올리기
command-cowbull-admin-settings = 이 서버의 설정을 보거나 바꾸기
command-cowbull-admin-reset = 랭킹 기록 초기화하기
option-number = 추측할 숫자 (예: 4851)
option-mode = 한 보드에서 함께하기, 각자 비공개 보드에서 레이스 또는 혼자 하기
option-day = Play a past daily, just for fun: yesterday, or a date from the last 30 days
option-open = 가장 먼저 수락한 사람과 대결
option-tidy = 게임마다 메시지 하나만 남기고 이전 보드는 삭제
user-command-Duel = 대결
user-command-Stats = 전적
option-rules = 적용할 규칙
option-digits = 정답의 숫자, 글자 또는 핀 개수 (바꾸면 랭킹 미반영)
option-colours = colours 규칙에서 쓸 색의 수 (바꾸면 랭킹 미반영)
option-hard = 지금까지의 판정에 모두 맞는 추측만 허용 (랭킹 미반영)
option-secret = 정답을 고정할지, 추측을 피해 다니게 할지
option-luck = 레이스 참가자의 운을 모두 같게 할지
option-repeats = 숫자 중복 허용 (랭킹 미반영)
option-attempts = 보드당 추측 기회 (바꾸면 랭킹 미반영)
option-minutes = 추측이 없을 때 게임이 끝나기까지의 시간 또는 레이스 시간 (분)
option-turn-minutes = 차례당 제한 시간 (분, 기본값: 2)
option-hint-kind = 받을 힌트의 종류
option-puzzle-level = 퍼즐 난이도 (기본값: 내 레이팅에 맞춤)
option-practice = Play without moving your rating
option-rounds = 레이스 참가자마다 맞혀야 할 문제 수
option-opponent = 대결 상대 (기본값: 봇)
option-level = 봇의 실력
option-counted-rules = 이 규칙의 게임만 집계
option-category = 집계할 게임 종류
option-page = 표시할 페이지
option-period = 집계할 기간
option-sort = 순위 기준
option-stats-player = 전적을 볼 플레이어 (기본값: 나)
option-contest-name = 대회 이름
option-prize = 수상자가 받을 상품
option-hours = 대회 기간 (시간, 기본값: 24)
option-winners = 수상 인원 (기본값: 3)
option-players = 게임 인정에 필요한 추측 참여 인원 (기본값: 2)
option-daily-cap = 1인당 하루 최대 인정 게임 수
option-disqualify-player = 실격시킬 플레이어
option-running-contest = 대상 대회 (여러 개가 진행 중일 때)
option-ruled-event = 대상 대회나 토너먼트 (기본값: 진행 중인 대회가 하나면 그 대회)
option-scoring = 우승 기준 (기본값: 승수)
option-scope = 게임을 집계할 범위 (기본값: 이 채널)
option-season = 자동으로 다시 시작하는 시즌제로 운영
option-role = 수상자에게 넘어가는 역할
option-tournament-name = 토너먼트 이름
option-when = 예: in 10m, 20:00, fri 8pm, 2027-01-08 20:00 (서버 시간대 기준)
option-repeat = 같은 현지 시각에 반복 개최
option-format = 진행 방식 (기본값: 리그전)
option-tournament-rounds = 리그전의 라운드 수 (기본값: 3) 또는 녹아웃전의 경기당 보드 수 (기본값: 1)
option-round-minutes = 라운드 제한 시간 (분, 기본값: 보드당 5)
option-tournament-ping = 모집할 때와 시작할 때 멘션할 역할
option-which-tournament = 대상 토너먼트 (여러 개일 때)
option-which-contest = 대회 이름 (기본값: 최근 대회)
option-language = 모두에게 보이는 메시지의 언어
option-timezone = 서버의 하루가 시작되는 기준 시간대 (예: Europe/Madrid)
option-default-rules = 규칙을 고르지 않은 게임에 적용할 규칙
option-wording = 판정에 쓸 용어
option-pace = 다른 사람이 보드에 참여한 뒤의 추측 간격 (초)
option-allow-channel = 게임을 시작할 수 있는 채널 추가 (목록이 비면 모든 채널 허용)
option-remove-channel = 허용 목록에서 채널 빼기
option-all-channels = 목록을 비워 모든 채널에서 게임을 시작할 수 있게 해요
option-turns = 여럿이 할 때 한 사람이 30초 안에 연달아 추측하지 못하게 할지
option-variety = Let the daily change between digits, words and colours through the week
option-max-minutes = 관리자가 아닌 사람이 시작할 수 있는 최대 게임 시간 (분, 1440이면 제한 없음)
option-organisers = 대회와 토너먼트를 운영할 수 있는 역할 (@everyone 선택 시 해제)
option-morning-channel = 게시할 채널 (기본값: 처음에는 이 채널, 그 뒤로는 기존 채널)
option-hour = 게시할 시각 (시, 서버 시간대 기준, 기본값: 9)
option-morning-ping = 멘션할 역할 (@everyone 선택 시 해제)
option-crown = 어제의 1위에게 넘어가는 역할 (@everyone 선택 시 해제)
option-off = 아침 게시물 끄기
option-block-player = 차단할 플레이어
option-block-hours = 차단 기간 (시간, 기본값: 해제할 때까지)
option-unblock-player = 차단을 해제할 플레이어
option-reset-player = 기록을 초기화할 플레이어 (기본값: 모두)
choice-mode-together = together: 한 보드에서 함께하기
choice-mode-race = race: 각자 비공개 보드에서 레이스
choice-mode-solo = solo: 비공개 보드에서 혼자 하기, 랭킹 미반영
choice-mode-teams = teams: two teams take turns
choice-mode-challenge = challenge: friends play the same secret, each in their own time
choice-mode-all = all: 함께하기와 레이스
choice-mode-duel = duel: 레이팅 순
choice-mode-daily = daily: 연속 기록 순
choice-mode-points = points: 잘한 사람 모두가 받는 포인트
choice-scoring-wins = wins: 랭킹 게임 최다 승리
choice-scoring-points = points: 잘한 사람 모두가 받는 포인트
choice-scope-channel = channel: 이 채널과 그 스레드
choice-scope-server = server: 모든 채널
choice-season-week = week: 월요일부터 일요일까지
choice-season-month = month: 매달 1일부터 말일까지
choice-repeat-day = 매일
choice-repeat-week = 매주
choice-format-league = league: 리그전, 모두가 모든 라운드에 참가
choice-format-knockout = knockout: 녹아웃전, 1대1로 겨뤄 지면 탈락
choice-period-all = 전체 기간
choice-period-today = 오늘
choice-period-week = 이번 주
choice-period-month = 이번 달
choice-sort-wins = wins: 승리가 많은 순
choice-sort-attempts = attempts: 평균 시도 횟수가 적은 순
choice-language-auto = auto (서버의 언어, 없으면 게임을 시작한 사람의 언어)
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
choice-kind-guess = guess: 최선의 다음 수
choice-kind-nudge = nudge: 확실한 사실 하나와 그 이유
choice-kind-codes = codes: 아직 남은 후보
choice-difficulty-easy = easy: 단서를 하나씩 보면 풀림
choice-difficulty-medium = medium: 단서끼리 비교해야 함
choice-difficulty-hard = hard: 가정이 필요함
choice-difficulty-expert = expert: 가정을 여러 단계 따라가야 함
choice-level-easy = easy: 오래된 판정은 잊어버림
choice-level-normal = normal: 조건에 맞는 숫자를 아무거나 추측
choice-level-perfect = perfect: 최적 전략으로 플레이
choice-rules-cowbull = cowbull (기회 10회, 0으로 시작 불가)
choice-rules-1a2b = 1a2b (횟수 제한 없음, 0으로 시작 가능)
choice-rules-words = words (영어 단어, 서로 다른 4글자)
choice-rules-colours = colours (6가지 색, 핀 4개)
choice-rules-baseball = baseball (1~9 중 숫자 3개)
choice-rules-hitblow = hitblow (3 digits, it can start with 0)
choice-rules-words-es = words-es (Spanish, 4 different letters)
choice-rules-words-pt = words-pt (Portuguese, 4 different letters)
choice-rules-words-fr = words-fr (French, 4 different letters)
choice-rules-words-de = words-de (German, 4 different letters)
choice-rules-words-ru = words-ru (Russian, 4 different letters)
choice-secret-fixed = fixed: 시작할 때 정답을 정함
choice-secret-evasive = evasive: 후보가 가장 많이 남도록 판정 (랭킹 미반영)
choice-luck-own = own: 정답이 각자 다르고 운도 작용함
choice-luck-even = even: 차례마다 모두의 운이 같음
choice-wording-baseball = baseball (자리가 맞으면 스트라이크)
choice-wording-hitblow = hitblow (a hit is the right place)
choice-wording-auto = auto (규칙에 따름)
choice-wording-cowbull = cowbull (자리가 맞으면 스트라이크)
choice-wording-classic = classic (자리가 맞으면 황소)
choice-wording-ab = ab (자리가 맞으면 A, 1A2B 방식)
