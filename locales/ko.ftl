### Model-translated from en.ftl, and not checked by a native speaker. Corrections are welcome.

score-cowbull = { $exact }{ $exact ->
       *[other] 스트라이크
    } { $misplaced }{ $misplaced ->
       *[other] 볼
    }
score-classic = { $exact ->
       *[other] 황소
    } { $exact }, { $misplaced ->
       *[other] 암소
    } { $misplaced }
score-ab = { $exact }A{ $misplaced }B
score-baseball = { $exact }{ $exact ->
       *[other] 스트라이크
    } { $misplaced }{ $misplaced ->
       *[other] 볼
    }
score-hitblow = { $exact }{ $exact ->
       *[other] 히트
    } { $misplaced }{ $misplaced ->
       *[other] 블로
    }

legend-cowbull =
    스트라이크: { legend-right } 맞고 자리도 맞아요
    볼: { legend-right } 맞지만 자리가 달라요
legend-classic =
    황소: { legend-right } 맞고 자리도 맞아요
    암소: { legend-right } 맞지만 자리가 달라요
legend-ab =
    A: { legend-right } 맞고 자리도 맞아요
    B: { legend-right } 맞지만 자리가 달라요
legend-baseball =
    스트라이크: { legend-right } 맞고 자리도 맞아요
    볼: { legend-right } 맞지만 자리가 달라요
legend-hitblow =
    히트: { legend-right } 맞고 자리도 맞아요
    블로: { legend-right } 맞지만 자리가 달라요
legend-right = { $symbols ->
        [letters] 글자가
        [colours] 색이
       *[digits] 숫자가
    }

shape-distinct = 서로 다른 숫자 { $digits }개 (맨 앞에 0은 안 돼요)
shape-distinct-zero = 서로 다른 숫자 { $digits }개 (맨 앞에 0도 돼요)
shape-repeats = 숫자 { $digits }개 (같은 숫자도 되지만, 맨 앞에 0은 안 돼요)
shape-repeats-zero = 숫자 { $digits }개 (같은 숫자도 되고, 맨 앞에 0도 돼요)
shape-distinct-from-one = 1부터 9까지 중 서로 다른 숫자 { $digits }개
shape-repeats-from-one = 1부터 9까지 중 숫자 { $digits }개 (같은 숫자도 돼요)
shape-distinct-colours = { $colours } 중 서로 다른 색 { $digits }개
shape-repeats-colours = { $colours } 중 색 { $digits }개 (같은 색도 돼요)
shape-word-english = 서로 다른 { $digits }글자로 된 영어 단어
shape-word-spanish = 서로 다른 { $digits }글자로 된 스페인어 단어 (Ñ도 따로 한 글자예요)
shape-word-portuguese = 서로 다른 { $digits }글자로 된 포르투갈어 단어 (악센트는 따지지 않아요)
shape-word-french = 서로 다른 { $digits }글자로 된 프랑스어 단어 (악센트는 따지지 않아요)
shape-word-german = 서로 다른 { $digits }글자로 된 독일어 단어 (Ä, Ö, Ü는 AE, OE, UE로 쳐요)
shape-word-russian = 서로 다른 { $digits }글자로 된 러시아어 단어 (Ё는 Е로 쳐요)

deleted-player = 삭제된 플레이어
guesses = 추측 { $count }번
points = ⭐ { $count }포인트
points-limited = 포인트를 받는 사람이 3명보다 적은 게임에서는 한 사람이 하루에 { $most }포인트까지만 받아요. 이번에 그만큼 다 채웠어요.
points-lowered = ⭐ +{ $points } (원래 { $earned })
points-worn = 오늘 이미 함께 플레이한 사람들이라 포인트가 줄었어요.
points-found-out = 단서의 { $percent }%
points-last-guess = 마지막 추측
points-rule-shared = 마지막 추측은 { $last }포인트예요. 그 전의 추측들이 알아낸 양에 따라 { $shared }포인트를 나눠요.
points-rule-race = 푼 보드마다 { $solved }포인트이고, 다른 정답자를 이기면 최대 { $most }포인트를 더 받아요.
points-rule-tournament = 보드를 푼 사람은 { $solved }포인트이고, 다른 정답자를 이기면 최대 { $most }포인트를 더 받아요.
new-accounts = 만든 지 { $days }일이 안 된 계정은 다른 사람의 게임에서 인원으로 치지 않고, 다른 사람의 포인트도 늘려 주지 않아요.
and-more = …나머지 { $count }개는 공간이 모자라 뺐어요.
earlier-guesses = …앞의 추측 { $count }개는 공간이 모자라 뺐어요.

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
button-next-board = 다음 보드
button-keypad = 키패드
button-enter = 입력
button-rules = 규칙
button-notes = 메모
button-join-red = 빨강 팀 참가
button-join-blue = 파랑 팀 참가
button-begin = 시작
button-challenge = 챌린지
button-close = 챌린지 끝내기
button-compare = 비교하기
button-refresh = 새로고침
button-more-options = 옵션 더 보기
button-other-word-games = 다른 언어의 단어 게임…
button-yesterday = 어제의 퍼즐
button-start-teams = 팀전
button-hint = 힌트
button-hint-guess = 추측 추천받기
button-hint-nudge = 확실한 사실 하나
button-hint-codes = 정답 후보 보기
button-stop = 중단·기권
button-own-board = 내 보드
button-new-solo = 새로 혼자 하기
button-keep-playing = 계속하기
button-channels-game = 채널 게임
button-learn = 배우기
button-menu = 메뉴
button-help = 도움말
button-board = 게임 보기
button-daily = 오늘의 퍼즐
button-puzzle = 논리 퍼즐
button-explain = 해설
button-new-puzzle = 새 퍼즐
button-next-step = 다음 단계
button-show-all = 모두 보기
button-play = 플레이
button-retry = 다시 시도
button-results = 결과
button-remind = 알림 받기
button-stop-reminders = 알림 끄기
button-leave = 참가 취소
button-standing = 내 순위
button-events = 모든 이벤트
button-edit = 수정
button-more-settings = 추가 설정
button-skip = 다음 회차 건너뛰기
button-event-cancel = 이벤트 취소
button-event-show = 이벤트 보기
button-event-evidence = 게임 기록을 볼 플레이어 선택
button-disqualify = 실격시키기
button-reinstate = 실격 취소
button-clear-and-block = 지우고 차단
button-block-only = 차단만
button-activity = 활동 현황
button-log = 변경 기록
button-setup = 설정하기
button-leaderboard = 랭킹
button-stats = 내 전적
button-history = 지난 게임
button-progress = 실력 변화
button-mistakes = 내 실수
button-lessons = 레슨
button-practise = 연습하기
button-retry-guess = 그 수 다시 두기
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
form-notes = 내 메모 (나만 볼 수 있어요)
form-notes-out = 없는 것
form-notes-in = 있는 것
form-notes-ideas = 아이디어
edit-hint-out = 정답에 없을 것 같은 것
edit-hint-in = 정답에 있을 것 같은 것
edit-hint-ideas = 기억해 두고 싶은 건 뭐든지
form-edit = 이벤트 수정
form-name = 이름
form-prize = 상품
form-when = 일시
form-channel = 채널
form-contact = 담당자
form-role = 역할
form-winners = 수상자 수
form-daily-cap = 하루 한도
form-requires = 참가 조건
form-zone = 시간대
form-turn-on = 켜기
edit-hint-start = 시작하는 때. 예: 금요일 저녁 8시 ({ $zone })
edit-hint-end = 끝나는 때. 예: 일요일 저녁 8시 ({ $zone })
edit-hint-channel = 소식을 올릴 곳이에요. 인정되는 게임은 바뀌지 않아요.
edit-hint-contact = 수상자가 상품을 받으려고 연락할 사람
edit-hint-role = 수상자가 받는 역할
edit-hint-winners = 몇 위까지 수상하는지
edit-hint-daily-cap = 한 사람당 하루에 집계되는 최대 게임 수예요. 비워 두면 한도가 없어요.
edit-hint-requires = 참가하려면 있어야 하는 역할

title-together = 🐮 카우 앤 불
title-hosted = 🎩 출제 게임
title-race = 🏁 레이스
title-duel = ⚔️ 대결
title-daily = 📅 오늘의 퍼즐
title-solo = 🧩 혼자 하기
title-teams = 🤝 팀전
title-challenge = 🎯 챌린지
title-replay = 📅 지난 퍼즐
title-lesson = 🎓 나의 첫 게임
title-exercise = 📚 연습
title-retry = 🔁 다시 두기
board-code = 정답은 이렇게 생겼어요: { $shape }
board-code-short = 정답: { $shape }
board-hard-short = 하드 모드
notice-guess-not-used = ⚠️ 방금 한 추측({ $guess })은 쓰지 않았어요. 운이 똑같은 게임에서는 첫 추측을 제가 대신 해요. 그 판정을 보고 추측해 보세요.
notice-text-not-used = ⚠️ 방금 입력한 건 쓰지 않았어요. 운이 똑같은 게임에서는 첫 추측을 제가 대신 해요. 그 판정을 보고 추측해 보세요.
race-by-solving = 다른 사람은 아무도 정답을 못 찾았어요.
race-by-guesses = 가장 적은 { $own }번 만에 맞혔어요. 2등은 { $next }번이에요.
race-by-time = 추측 횟수가 같아서 시간으로 정했어요: { $own } 대 { $next }.
race-by-a-moment = 추측 횟수는 같았고, 1초도 안 되는 차이로 더 빨랐어요.
duel-choose-by = 정답을 정하는 시간은 { $when } 끝나요.
refused-race-goes-on = 내 몫은 끝났지만, 다른 사람도 할 수 있게 레이스는 계속돼요. 늦어도 { $when } 끝나요.
refused-channel-taken = 여기서는 다른 게임을 하고 있어요. 끝날 때까지 기다리거나 혼자 해 보세요.
advice-other-channel = 스레드나 다른 채널에서 시작할 수도 있어요.
advice-moderator = 운영진은 언제든 끝낼 수 있어요.
board-attempts = 추측: { $used }번 사용, **{ $left }번 남음**
board-attempts-open = 추측: { $used }번 사용, 제한 없음
board-untried = 🔤 아직 안 써 본 글자: { $letters }
board-shortened = 보드가 길어서 추측과 판정만 보여 줘요.
board-secret = 정답은 바로 { $secret }!
board-own-secret = 🤫 내가 정한 정답: { $secret }
board-evening = 🌙 오늘 밤 성적: { $list } (이긴 횟수)
notes-out = 📝 없는 것: { $list }
notes-in = 📝 있는 것: { $list }
notes-ideas = 📝 아이디어: { $text }
board-secret-evasive = 정답을 계속 바꿨지만 거짓 판정은 한 번도 안 했어요. { $secret }에 맞춰 보면 판정이 모두 맞아요.
board-dealt = 봇이 대신 함
board-hard = 🧱 하드 모드: 아직 남아 있는 정답 후보로만 추측할 수 있어요.
board-evasive = 🦊 잡히지 않게 정답을 계속 바꿀 거예요. 그래도 판정은 모두 진짜예요.
board-even = ⚖️ 운이 모두 똑같아서, 잘 고르는 사람이 이겨요. 첫 추측은 제가 대신 할게요.
board-idle = 아무도 추측하지 않으면 게임은 { $when } 끝나요.
board-idle-own = 추측하지 않으면 내 보드는 { $when } 닫혀요.
board-which = 어느 게임에 쓸 추측인가요? 내 개인 보드도 있고, 이 채널의 게임도 있어요. 추측은 아직 쓰지 않았고, 아무도 못 봤어요.
board-which-won = 이 채널의 게임은 **{ $name }** 님의 승리로 끝났어요.
board-which-ended = 이 채널의 게임은 끝났어요.
board-which-late = 추측은 아직 쓰지 않았어요. 개인 보드에 쓰려던 거라면 **내 보드** 버튼을 누르세요.
offer-for-guess = 추측은 아직 쓰지 않았어요. 하던 개인 보드에 쓰려면 그 보드를 누르세요.
offer-boards = 하던 개인 보드를 이어서 하려면 그 보드를 누르세요.
confirm-daily = **오늘의 퍼즐을 기권할까요?** 못 푼 걸로 치고, 다시 할 수 없어요.
confirm-streak = { $count }일 연속 기록도 끝나요.
confirm-puzzle = **논리 퍼즐을 기권할까요?** 틀린 걸로 치고, 퍼즐 레이팅이 내려가요.
confirm-round = **토너먼트의 이번 라운드를 기권할까요?** 못 푼 걸로 치고, 다시 돌아올 수 없어요.
confirm-board = 이 채널의 게임은 끝났어요. **개인 보드도 중단할까요?**
confirm-challenge = **여기에 만든 챌린지가 아직 열려 있어요.** 끝내면 아무도 더 할 수 없어요.
confirm-hint = **힌트를 쓸까요?** 나도, 나중에 참여하는 사람도 이 게임은 랭킹에 들어가지 않아요.
confirm-puzzle-hint = **논리 퍼즐에 힌트를 쓸까요?** 틀린 걸로 치고, 퍼즐 레이팅이 내려가요.
board-cannot-post = 여기서는 제가 먼저 글을 올릴 수 없어요. 다음 추측 전에 게임이 끝나면 `/cowbull board` 명령어로 확인하세요.
unranked-direct-message = DM이라서 랭킹에 들어가지 않아요.
unranked-hosted = 사람이 정답을 정해서 랭킹에 들어가지 않아요.
unranked-solo = 혼자 하는 게임이라서 랭킹에 들어가지 않아요.
unranked-teams = 팀전이라서 랭킹에 들어가지 않아요.
unranked-challenge = 친구가 정답을 알려 줄 수도 있어서 랭킹에 들어가지 않아요.
unranked-replay = 지난 퍼즐로는 포인트도 연속 기록도 쌓이지 않아요.
unranked-against-bot = 봇과 하는 게임이라서 랭킹에 들어가지 않아요.
unranked-variant = 규칙을 바꿔서 랭킹에 들어가지 않아요.
unranked-hinted = 누군가 힌트를 써서 랭킹에 들어가지 않아요.
unranked-unopposed = 레이스는 2명 이상이 해야 랭킹에 들어가요.
ended-out-of-attempts = 💥 **추측을 다 썼어요.**
ended-idle = ⌛ 한참 동안 아무도 추측하지 않아서 **시간이 끝났어요**.
ended-idle-own = ⌛ 한참 동안 추측하지 않아서 **시간이 끝났어요**.
ended-stopped = 🛑 **게임이 중단됐어요.**
ended-stopped-by = { $name } 님이 중단했어요.
ended-downtime = 🔌 **제가 오프라인일 때 시간이 끝났어요.** 아무도 진 게 아니에요.

together-start = { $name } 님이 게임을 시작했어요. 누구나 할 수 있으니 **추측하기** 버튼을 누르세요. 정답을 맞히는 사람이 이겨요.
hosted-start = { $name } 님이 정답을 정했어요. 다른 사람들은 **추측하기** 버튼을 눌러 맞혀 보세요.
hosted-by = 정답은 { $name } 님이 정했어요.
hosted-next = 🎩 { $name } 님이 정답을 정할 차례예요. **한 판 더** 버튼을 누르세요.
shared-credit = 🔎 { $name } 님이 가장 많이 알아냈어요 (알아낸 것의 { $percent }%).
shared-won = 🎉 추측 { $count }번 만에 **{ $name } 님 승리**!

solo-start = 이 보드는 나만 볼 수 있어요. **추측하기** 버튼을 눌러 정답을 찾아보세요.
lesson-start =
    제가 숨긴 정답을 추측해서 찾아보세요. 추측할 때마다 판정을 하고, 그걸로 뭘 알 수 있는지 알려 줄게요.
    먼저 **추측하기** 버튼을 누르고 `123`처럼 아무거나 입력해 보세요.
lesson-none = 💬 { $digits } 모두 정답에 없어요. 이제부터는 빼고 추측하세요.
lesson-placed = 💬 { $digits }, 이 세 숫자를 보세요. { $exact ->
        [1] 이 중 하나는 정답에 있고 자리도 맞아요. 나머지 둘은 정답에 없어요.
       *[other] 이 중 둘은 정답에 있고 자리도 맞아요. 나머지 하나는 정답에 없어요.
    } 어느 것인지는 판정에 나오지 않아요.
lesson-misplaced = 💬 { $digits }, 이 세 숫자를 보세요. { $misplaced ->
        [1] 이 중 하나는 정답에 있지만 자리가 달라요. 나머지 둘은 정답에 없어요.
       *[other] 이 중 둘은 정답에 있지만 자리가 달라요. 나머지 하나는 정답에 없어요.
    } 어느 것인지는 판정에 나오지 않아요.
lesson-both = 💬 { $digits }, 이 세 숫자를 보세요. 하나는 자리까지 맞고, 하나는 자리가 다르고, 하나는 정답에 없어요. 어느 것인지는 판정에 나오지 않아요.
lesson-all = 💬 숫자 세 개를 다 찾았는데 순서가 달라요. { $exact ->
        [0] 자리가 맞는 건 아직 없어요.
       *[other] 하나는 자리가 맞고, 나머지 둘은 서로 바꿔야 해요.
    }
lesson-left = 남은 정답 후보는 **{ $count }**개예요. 막히면 **힌트** 버튼을 누르세요.
lesson-done = 게임 방법은 이게 다예요! 보통은 정답이 숫자 네 개예요. **메뉴** 버튼을 눌러 모드를 골라 보세요.

rules-title = 📖 이 게임의 규칙
rules-together = 모두가 한 보드에서 하고, 추측 횟수도 같이 써요. 정답을 맞히는 사람이 이겨요.
rules-hosted = { $name } 님이 정한 정답을 다른 사람들이 한 보드에서 찾아요. 정답을 맞히는 사람이 이겨요.
rules-race = 각자 개인 보드에서 서로 다른 정답을 찾아요. 가장 적게 추측한 사람이 이겨요. 횟수가 같으면 더 빠른 사람이 이겨요.
rules-duel = 각자 정답을 정하고 번갈아 추측해요. 상대의 정답을 먼저 맞히면 이겨요. 차례는 언제나 둘에게 똑같이 돌아가요.
rules-daily = 오늘은 여기 있는 모두가 같은 정답을 각자 개인 보드에서 찾아요. 날마다 맞혀서 연속 기록을 쌓아 보세요.
rules-daily-own = 오늘은 사람마다 정답이 다르고, 각자 개인 보드에서 찾아요. 날마다 맞히면 연속 기록이 쌓여요.
rules-solo = 나만의 보드예요. 랭킹에 들어가지 않으니 힌트를 마음껏 써도 돼요.
rules-teams = 팀마다 찾을 정답이 따로 있고, 두 팀이 번갈아 추측해요. 추측은 팀원 누구나 할 수 있어요. 정답을 먼저 찾는 팀이 이겨요. 차례는 언제나 두 팀에 똑같이 돌아가요.
rules-challenge = 모두 정답이 같고, 개인 보드를 하나씩 받아요. 하고 싶을 때 하면 돼요. 가장 적게 추측한 사람이 이겨요.
rules-counts = 판정은 몇 개가 맞는지만 알려 주고, 어느 것이 맞는지는 알려 주지 않아요.

menu-title = 🐮 뭐 하고 놀까요?
menu-body =
    처음인가요? **배우기** 버튼을 누르면 1분 만에 알려 줄게요.
    바로 하려면 목록에서 규칙을 고르고, 하고 싶은 모드를 누르세요.
menu-options-body = 목록에서 원하는 대로 고른 뒤 **레이스** 또는 **봇과 대결** 버튼을 누르세요.
menu-rounds = 레이스 라운드 수: { $count }
menu-luck-own = 레이스: 저마다 무작위 정답
menu-luck-even = 레이스: 운은 모두 똑같이

race-start = 각자 개인 보드에서 서로 다른 정답을 찾아요. 가장 적게 추측한 사람이 이겨요. **추측하기** 버튼을 눌러 참가하세요.
race-start-even = 각자 개인 보드를 받아요. 가장 적게 추측한 사람이 이기고, 횟수가 같으면 더 빠른 사람이 이겨요. **참가** 버튼을 눌러 보드를 받으세요.
race-own-join = **다음 보드** 버튼을 눌러 { $round }라운드 보드를 받으세요.
race-rounds = 모두 { $rounds }라운드이고, 추측 횟수는 전부 더해요.
race-limit = 보드마다 { $count }번까지 추측할 수 있어요.
race-nobody-yet = 아직 참가한 사람이 없어요.
race-ends = 레이스는 { $when } 끝나요.
race-round = { $round }/{ $rounds } 라운드
race-solved-some = { $rounds }개 중 { $solved }개 성공
race-playing = 하는 중
race-solved = 성공
race-resigned = 기권
race-unsolved = 실패
race-penalty = 못 푼 보드는 추측 { $count }번으로 쳐요.
race-won = 🎉 **{ $name } 님 레이스 우승!**
race-no-winner = **레이스가 끝났어요.** 정답을 찾은 사람은 없어요.
race-downtime = 🔌 제가 오프라인인 동안 시간이 끝났어요. 이미 끝낸 사람의 결과는 그대로이고, 끝내지 못한 보드는 패배로 치지 않아요.
race-own-round = **내 보드, { $round }/{ $rounds } 라운드**
race-own-board = **내 보드**
board-solved = 🎉 추측 { $count }번 만에 **성공**!
race-own-next = 다음 추측부터 새 정답으로 { $round }라운드가 시작돼요.
race-own-done = 다 끝냈어요! 레이스가 끝나면 결과를 올릴게요.
race-own-resigned = 🏳️ 이 레이스에서 기권했어요.

duel-challenge = **{ $challenger }** 님이 **{ $opponent }** 님에게 대결을 신청했어요! 각자 정답을 정하고, 상대의 정답을 먼저 맞히면 이겨요.
duel-challenge-open = **{ $challenger }** 님이 대결 상대를 찾아요! 하고 싶으면 **수락** 버튼을 누르세요. 각자 정답을 정하고, 상대의 정답을 먼저 맞히면 이겨요.
duel-lapsed-open = ⌛ { $challenger } 님의 대결 신청을 아무도 수락하지 않았어요.
duel-terms = 한 차례에 { $minutes }분씩이에요.
duel-lapses = 이 신청은 { $when } 마감돼요.
duel-accepted = **{ $challenger }** 님과 **{ $opponent }** 님이 대결해요! 둘 다 **정답 정하기** 버튼을 누르세요. 내가 정한 정답을 상대가 맞혀야 해요.
duel-accepted-bot = **{ $challenger }** 님과 **{ $opponent }** 님이 대결해요! **정답 정하기** 버튼을 누르세요. 제가 맞혀 볼게요.
duel-secret-in = ✅ { $name } 님이 정답을 정했어요.
duel-secret-of = { $name } 님이 정한 정답: { $secret }
duel-secret-taken = ✅ 정답을 저장했어요. 상대도 정하면 대결이 시작돼요.
duel-no-guesses = 아직 추측이 없어요.
duel-turn = 👉 **{ $name }** 차례예요. 이번 차례는 { $when } 끝나요.
turn-half-gone = ⏳ 차례 시간의 절반이 지났어요. { $when } 끝나요.
duel-last-chance = { $name } 쪽이 정답을 찾았어요! { $other } 쪽도 마지막 추측으로 맞히면 무승부예요.
duel-won = 🎉 **{ $name } 님 대결 승리!**
duel-solved-in = 추측 { $count }번 만에 맞혔어요.
duel-drawn-solved = 🤝 양쪽이 같은 차례에 정답을 찾아서 **무승부예요**.
duel-drawn-unsolved = 🤝 양쪽 다 추측을 모두 써서 **무승부예요**.
duel-forfeit = ⌛ { $name } 쪽이 시간을 넘겼어요.
duel-resigned = 🏳️ { $name } 쪽이 기권했어요.
duel-declined = { $opponent } 님이 { $challenger } 님의 대결 신청을 거절했어요.
duel-lapsed = ⌛ { $challenger } 님과 { $opponent } 님의 대결이 제시간에 시작되지 않았어요.
duel-void = 🛑 **대결이 취소됐어요.** 아무도 진 게 아니에요.
duel-rating = { $name }: 레이팅 **{ $rating }** ({ $change })
duel-rival-new = { $name }: 상대가 새 계정이거나 처음부터 다시 시작해서 레이팅은 그대로예요
duel-unrated-today = 같은 상대와는 하루에 한 번만 바뀌어서, 레이팅은 그대로예요.
duel-unrated-no-guess = 아무도 추측하지 않아서 레이팅은 그대로예요.
team-red = 🔴 빨강 팀
team-blue = 🔷 파랑 팀
teams-lobby = { $name } 님이 팀전을 하고 싶대요. 한 팀에 참가하고, 다 모이면 **시작** 버튼을 누르세요. 팀에서 나가려면 그 팀 버튼을 다시 누르세요.
teams-nobody = 아직 없어요
teams-own-secrets = 팀마다 찾을 정답이 다르니까, 자기 팀의 판정만 보고 추측하세요.
teams-first = { $team }부터 추측해요.
teams-lobby-closes = 아무도 **시작** 버튼을 누르지 않으면 이 게임은 { $when } 취소돼요.
teams-lapsed = ⌛ 제시간에 아무도 **시작** 버튼을 누르지 않아서 게임이 취소됐어요.
teams-won = 🎉 **{ $team } 승리!**
challenge-start = **{ $name }** 님의 챌린지! 모두 같은 정답을 개인 보드에서 찾아요. 누가 가장 적은 추측으로 맞힐까요? 하고 싶을 때 **플레이** 버튼을 누르세요.
challenge-closes = 챌린지는 { $when } 끝나요.
challenge-closed = **{ $name }** 님의 챌린지가 끝났어요.
challenge-won = 🎉 **{ $name } 님이 가장 잘했어요!**
challenge-hinted = 힌트 사용
challenge-own-done = **비교하기** 버튼을 눌러 다른 사람들은 어떻게 했는지 보세요.
compare-title = 👀 모두의 추측
compare-key = 추측 옆에 있는 게 판정이에요. `1/2`의 뜻: { $score }
compare-figures = 실력 { $skill } · 운 { $luck }
compare-average = 📊 { $players }명의 평균: { $guesses }번
compare-scores-only = 물음표가 있는 보드는 추측이 공개되기 전에 시작한 것이라 판정만 보여요.

daily-day = **오늘의 퍼즐 #{ $number }** · { $day }
daily-start = 오늘은 여기 있는 모두의 정답이 같아요. 개인 보드 하나로 찾아보세요. **추측하기** 버튼을 누르세요.
daily-start-own = 오늘은 사람마다 정답이 달라요. 개인 보드 하나로 내 정답을 찾아보세요. **추측하기** 버튼을 누르세요.
daily-others-see = 👀 이 오늘의 퍼즐을 더 할 수 없게 된 사람에게는 내 추측이 보여요.
daily-put-away = 보드를 넣어 뒀어요. 아직 추측하지 않았으니 정답은 그대로 비밀이고, 나중에 할 수 있어요.
daily-streak = 🔥 연속 기록: { $count }일
daily-milestone = 🏅 **연속 기록 { $days }일 달성!** 잘했어요.
daily-streak-ended = 💔 { $count }일 연속 기록이 끊겼어요.
daily-saver-used = 🛟 { $count ->
        [1] 하루 빠졌지만 보호권이 연속 기록을 지켜 줬어요.
       *[other] { $count }일 빠졌지만 보호권이 연속 기록을 지켜 줬어요.
    }
replay-start = 이미 지나간 날의 퍼즐이에요. 개인 보드에서 재미로 풀어 보세요.
daily-points = ⭐ 포인트: +{ $count }. { $guesses }번 이내면 { $most }이고, 더 걸리면 줄어요.
daily-next = 오늘의 퍼즐은 { $when } 새로 나와요.
daily-next-ready = 오늘의 퍼즐이 새로 나왔어요: `/daily`
daily-shared-solved = **{ $name }** 님이 #{ $number } 오늘의 퍼즐을 추측 { $count }번 만에 풀었어요!
daily-shared-unsolved = **{ $name }** 님이 #{ $number } 오늘의 퍼즐을 풀지 못했어요.
share-key = { $exact } 자리도 맞음 · { $misplaced } 자리가 다름 · { $miss } 정답에 없음. 줄마다 정렬되어 있어서 자리는 알 수 없어요.
share-again = 이미 게시했어요. 다른 곳에 공유하려면 위의 글을 복사하세요.
daily-savers = 🛟 보호권: { $count }개. 하루 빠지면 보호권 하나가 연속 기록을 지켜 줘요.
daily-results-title = 📊 퍼즐 결과
daily-results-none = 아직 끝낸 사람이 없어요.
daily-or-fewer = 추측 { $count }번 이하
daily-unsolved = 실패
morning-ready = **#{ $number } 오늘의 퍼즐이 나왔어요.** 모두 같은 정답을 각자 개인 보드에서 찾아요.
morning-ready-own = **#{ $number } 오늘의 퍼즐이 나왔어요.** 사람마다 다른 정답을 각자 개인 보드에서 찾아요.
morning-yesterday = **어제 결과**
morning-streak = 🔥 이 서버의 연속 기록: { $count }일째 날마다 한 명 이상이 퍼즐을 풀었어요.
morning-tournament = 🏟️ 오늘은 **{ $name }** 열리는 날! { $channel }에서 { $when } 시작해요. `/cowbull events` 명령어로 참가하세요.
morning-last-day = ⏳ 오늘이 **{ $name }**의 마지막 날이에요. { $when } 끝나요.
morning-week = 📈 **지난주** · 플레이어: { $players }명 · 게임: { $games }판
reminder-your-server = 참여 중인 서버
reminder-this-chat = 이 채팅
reminders-on = 연속 기록이 끊기거나 보호권을 쓰게 되기 세 시간 전에 DM을 보낼게요.
reminders-test = 지금 시험 메시지를 보낼게요. 오지 않으면 이 서버의 DM을 허용하고 다시 눌러 주세요.
reminders-off = 그 연속 기록은 이제 알려 드리지 않을게요.
reminder-confirmed = { $channel }에서 하는 오늘의 퍼즐 알림을 켰어요.
reminder = 🔥 { $count }일 연속 기록이 { $when } 끊겨요. { $channel }에서 `/daily` 명령어로 이어 가세요.
reminder-saver = 🛟 오늘의 퍼즐이 { $when } 끝나요. { $channel }에서 `/daily` 명령어를 쓰지 않으면 { $count }일 연속 기록에 보호권을 쓰게 돼요.

contest-title-started = 📣 대회 시작
contest-title-running = 📊 대회 순위
contest-title-ended = 🏆 수상자
contest-terms-server = 이 서버 어디서든 랭킹에 들어가는 승리면 인정돼요. 가장 많이 이긴 사람이 우승해요. 대회는 { $when } 끝나요.
contest-terms-points = { $channel } 채널과 그 스레드에서 얻은 포인트가 인정돼요. 대회는 { $when } 끝나요.
contest-terms-points-server = 이 서버 어디서든 얻은 포인트가 인정돼요. 대회는 { $when } 끝나요.
contest-terms-daily = { $day }부터의 오늘의 퍼즐 포인트만 인정돼요. 적게 추측할수록 포인트가 많아요. 대회는 { $when } 끝나요.
contest-dailies-here = { $channel } 채널이나 그 스레드에서 시작한 오늘의 퍼즐만 인정돼요.
contest-every-week = 매주 월요일에 새로 시작해요.
contest-every-month = 매달 1일에 새로 시작해요.
contest-next-season = 🔄 다음 시즌이 시작됐어요. 모두 0부터 출발해요.
contest-role = 🎖️ **역할:** { $role }
event-requires = 🔒 { $role } 역할이 있는 멤버만 참가해요.
contest-terms = { $channel } 채널과 그 스레드에서 랭킹에 들어가는 승리가 인정돼요. 가장 많이 이긴 사람이 우승해요. 대회는 { $when } 끝나요.
contest-rules = `{ $rules }` 게임만 인정돼요.
contest-places = 수상자 수: { $count }명
contest-players = { $count }명 이상이 추측한 게임만 인정돼요
contest-daily-counts-too = 오늘의 퍼즐은 혼자 풀지만 인정돼요.
contest-cap = 한 사람당 하루 { $count }판까지 인정돼요
contest-own-secrets = 이 대회 동안 새로 나오는 오늘의 퍼즐은 사람마다 정답이 달라요.
contest-same-secret = ⚠️ 오늘의 퍼즐 정답이 모두 같아서 남에게 알려 줄 수 있어요. 관리자가 `daily-secret` 옵션으로 바꿀 수 있어요.
contest-prize = 🎁 **우승 상품:** { $prize }
contest-prize-each = 🎁 **상위 { $count }명이 각각 받는 상품:** { $prize }
contest-title-corrected = ✏️ 결과 정정
contest-corrected = 주최자가 결과를 바로잡았어요. 새 수상자예요:
contest-corrected-nobody = 주최자가 결과를 바로잡았어요. 이제 수상자가 없어요.
contest-cannot-post = 여기서는 제가 먼저 글을 올릴 수 없어요. 끝나면 `/contest winners` 명령어로 결과를 보세요.
contest-organiser = 주최: { $name } 님
contest-no-wins-yet = 아직 인정된 게임이 없어요. 가장 먼저 해 보세요: `/cowbull start`
contest-no-dailies-yet = 아직 인정된 오늘의 퍼즐이 없어요. 첫 번째가 되어 보세요: `/daily`
contest-over = 대회가 끝났어요. 모두 함께해 줘서 고마워요! 수상자를 발표할게요:
contest-no-winners = 대회가 끝났어요. 인정된 게임이 없어서 수상자도 없어요.
contest-claim = 축하해요! **{ $name }** 님에게 연락해서 상품을 받으세요.
contest-claim-from-manager = 축하해요! 이 서버의 관리자에게 연락해서 상품을 받으세요.
contest-disqualified = { $name } 님이 **{ $contest }**에서 실격됐어요.
which-to-disqualify = { $name } 님을 어디에서 실격 처리할까요?
which-to-reinstate = { $name } 님을 어디에 복귀시킬까요?
offer-to-block = 이 사람을 서버의 게임에서 차단할 수도 있어요. 지우면 승리, 포인트, 레이팅도 순위표에서 사라지고 되돌릴 수 없어요.
contest-reinstated = { $name } 님이 **{ $contest }**에 돌아왔어요. 그동안의 기록도 그대로예요.
contest-export = **{ $contest }**의 전체 순위를 파일에 담았어요.

title-round = 🏟️ 토너먼트
tournament-list-title = 🏟️ 토너먼트 목록
tournament-none = 예정된 토너먼트가 없어요. 주최자가 `/tournament create` 명령어로 만들 수 있어요.
tournament-show = { $number }번 보기
tournament-under-way = 진행 중이에요.
tournament-starts = { $when } 시작해요 ({ $time }).
tournament-every-day = 🔄 매일 열려요.
tournament-every-week = 🔄 매주 열려요.
tournament-league = **합산전:** 모두가 모든 라운드를 해요. { $rounds }라운드까지 있고, 각각 { $minutes }분이에요. 운은 모두 똑같아요. 가장 적게 추측한 사람이 이기고, 횟수가 같으면 더 빠른 사람이 이겨요.
tournament-knockout = **승자 진출전:** 둘씩 겨루고, 지면 탈락해요. 한 경기는 보드 { $rounds }개, { $minutes }분이에요. 운은 모두 똑같아요. 더 적게 추측한 사람이 이기고, 횟수가 같으면 더 빠른 사람이 이겨요.
tournament-entrants = **참가: { $count }명** (최대 { $most }명)
tournament-joined = 참가 완료! { $channel }에서 { $when } 시작해요. 그때 와서 **추측하기** 버튼을 누르세요.
tournament-joined-late = 참가 완료! 첫 라운드가 벌써 시작됐으니 지금 **추측하기** 버튼을 누르세요.
tournament-next-pairs = **다음 라운드**
tournament-past-round = **{ $round }라운드** (추측 횟수)
tournament-left = 이 토너먼트 참가를 취소했어요.
tournament-begun = 첫 라운드가 시작됐어요.
tournament-you-cancelled = **{ $name }** 토너먼트를 취소했어요. 앞으로도 열리지 않아요.
tournament-round = **{ $round }/{ $rounds } 라운드**
tournament-play = **추측하기** 버튼을 눌러 개인 보드를 받으세요.
tournament-next-round = { $round }라운드가 끝났어요. 다음 라운드는 { $when } 시작해요.
tournament-byes = 경기 없이 올라가는 사람: { $count }명
tournament-absent = 불참
tournament-missed-rounds = 빠진 라운드: { $count }개
tournament-penalty = 라운드에 빠지거나 정답을 못 찾으면, 추측은 { $count }번 한 걸로, 라운드 시간은 다 쓴 걸로 쳐요.
tournament-won = 🏆 **{ $name } 님 토너먼트 우승!**
tournament-no-winner = 토너먼트가 우승자 없이 끝났어요.
tournament-too-few = 2명 이상 모이지 않아서 이 토너먼트는 취소됐어요.
tournament-cancelled = 주최자가 취소했어요.
tournament-missed = 시작할 시간에 제가 오프라인이어서 이 토너먼트는 취소됐어요.
tournament-bracket = 플레이어마다 번호와 추측 횟수가 적힌 대진표
tournament-entered = ✅ 이 토너먼트에 참가하고 있어요.
tournament-not-entered = 이 토너먼트에 참가하고 있지 않아요.
tournament-own-bye = 경기 없이 바로 다음 라운드로 올라가요.
tournament-own-out = 아쉽게 탈락했어요. 함께해 줘서 고마워요!
round-rival = ⚔️ 이번 경기 상대는 { $name } 님이에요.
round-own-board = **내 보드 { $board }/{ $boards }**
round-next-board = **다음 보드** 버튼을 눌러 다음 보드를 받으세요.
round-ends = 라운드는 { $when } 끝나요. 모두 마치면 더 일찍 끝나요.
round-done = 이번 라운드를 마쳤어요. 라운드가 끝나면 결과를 올릴게요.
round-over = 라운드가 끝났어요. 결과는 토너먼트 메시지에 있어요.
rules-round = 이번 라운드에서는 각자 개인 보드를 받고, 운은 모두 똑같아요. 가장 적게 추측한 사람이 이겨요. 횟수가 같으면 보드를 받고 나서 더 빨리 푼 사람이 이겨요.
events-title = 🏆 이벤트
events-none = 진행 중인 이벤트도, 끝난 이벤트도 아직 없어요. 주최자가 `/contest start` 또는 `/tournament create` 명령어로 열 수 있어요.
events-running = __**진행 중**__
events-coming = __**예정**__
events-finished = __**지난 우승자**__
events-pick = 이벤트 고르기
event-ends = { $when } 종료 · { $channel }
event-starts = { $time } · { $channel }
event-under-way = { $channel }에서 진행 중
event-called-off = 취소됨
event-entrants = 👥 참가: { $count }명
event-leader = { $name } 님이 1등: { $score }
event-no-leader = 아직 점수를 낸 사람이 없어요.
event-no-winner = 우승자가 없어요.
event-nothing = 바뀐 게 없어요.
event-edited = ✅ 바꾼 내용을 저장했어요. 플레이어와 포인트는 그대로예요.
event-edited-series = ✅ 바꾼 내용을 이번 회차와 남은 회차에 모두 저장했어요. 플레이어와 포인트는 그대로예요.
event-skipped = ✅ 그 회차는 건너뛰어요. 다음 회차는 아래 시간에 열리고, 참가한 사람은 그대로 남아요.
event-cancel = **{ $name }** 이벤트를 취소할까요? 우승자 없이 끝나고, 참가한 사람들에게 알려요. 되돌릴 수 없어요.
event-cancel-series = **{ $name }** 이벤트를 남은 회차까지 모두 취소할까요? 우승자 없이 끝나고, 참가한 사람들에게 알려요. 되돌릴 수 없어요.
season-stop = **{ $name }** 시즌을 지금 끝낼까요? 지금 선두가 수상하고, **다음 시즌은 열리지 않아요.** 되돌릴 수 없어요.
season-stopped = **{ $name }** 시즌이 끝났고, 수상자를 게시할게요. 다음 시즌은 없어요.
event-corrected = 결과를 바로잡았어요. 새 수상자를 올릴게요.
event-notice-moved = **{ $name }**의 시간이나 채널이 바뀌었어요. 참가 신청은 그대로예요.
event-notice-cancelled = 주최자가 **{ $name }** 이벤트를 취소했어요. 우승자는 없어요.
evidence-title = 🔎 플레이어의 게임 기록
evidence-heading = **{ $name }** 님의 **{ $event }** 기록
evidence-out = 이 이벤트에서 빠진 사람이에요.
evidence-rounds = 이벤트에서 푼 보드: { $solved }개 · 추측: { $guesses }번 · 시간: { $time }
evidence-time = **이 서버에서 얻은 승리와 포인트** ({ $from }부터 { $to }까지):
evidence-nothing = 랭킹에 들어간 승리도, 포인트도 없어요.
evidence-beside = **서버 전체와 비교** ({ $rules }):
evidence-guesses-win = 승리까지 평균 추측 횟수: **{ $own }** (서버: { $server })
evidence-guesses-daily = 오늘의 퍼즐 평균 추측 횟수: **{ $own }** (서버: { $server })
evidence-quick = { $guesses }번 안에 푼 오늘의 퍼즐: **{ $own }%** (서버: { $server }%)
evidence-perfect = 완벽하게 플레이해도 이렇게 빨리 푸는 경우는 { $percent }%예요.
evidence-partner = { $name } 님과 가장 많이 했어요. 다른 사람과 한 { $all }판 중 { $games }판을 같이 했어요.
evidence-new-accounts = 함께 플레이한 사람 중 새 계정: { $all }명 중 { $count }명.
evidence-erased = 그 뒤에 데이터를 삭제한 사람과 한 게임: { $games }판.
evidence-dailies = 추측 한두 번 만에 푼 오늘의 퍼즐: { $all }개 중 { $quick }개.
evidence-speed = 첫 추측부터 풀 때까지 보통 걸리는 시간: { $time }.
evidence-caution = 기록일 뿐, 반칙의 증거는 아니에요. 친구끼리는 자주 같이 하고, 운이 좋을 때도 있으니까요.
activity-title = 📈 활동 현황
activity-heading = 한 줄이 월요일부터 한 주예요. 게임을 한 판이라도 끝낸 사람을 플레이어로 쳐요.
activity-week = { $day } · 플레이어: **{ $players }**명 · 게임: **{ $games }**판
activity-alt = 최근 12주 동안 주마다의 플레이어 수와 게임 수를 나타낸 막대그래프
chart-players = 플레이어 수
chart-games = 게임 수
log-title = 📜 변경 기록
log-empty = 아직 바뀐 게 없어요.
log-kept = 변경 기록은 { $days }일 동안 남아요.
log-settings = { $name } 님이 설정을 바꿨어요.
log-morning = { $name } 님이 아침 게시물 설정을 바꿨어요.
log-created = { $name } 님이 **{ $event }** 이벤트를 만들었어요.
log-edited = { $name } 님이 **{ $event }** 이벤트를 수정했어요.
log-skipped = { $name } 님이 **{ $event }** 토너먼트를 한 회차 건너뛰었어요.
log-begun = { $name } 님이 **{ $event }** 이벤트를 일찍 시작했어요.
log-stopped = { $name } 님이 **{ $event }** 이벤트를 일찍 끝냈어요.
log-cancelled = { $name } 님이 **{ $event }** 이벤트를 취소했어요.
log-blocked = { $name } 님이 { $player } 님을 차단했어요.
log-unblocked = { $name } 님이 { $player } 님의 차단을 풀었어요.
log-disqualified = { $name } 님이 **{ $event }**에서 { $player } 님을 실격시켰어요.
log-reinstated = { $name } 님이 **{ $event }**에서 { $player } 님의 실격을 취소했어요.
log-reset-player = { $name } 님이 { $player } 님의 성적을 초기화했어요.
log-reset-everyone = { $name } 님이 모두의 성적을 초기화했어요.

stats-title = 📈 전적
stats-none = { $name } 님은 아직 여기서 끝낸 게임이 없어요. `/cowbull start` 명령어로 시작해 보세요.
stats-games = 게임: **{ $games }**판 · 승리: **{ $wins }**판 ({ $percent }%)
stats-helped = 다른 사람의 승리를 도운 횟수: **{ $count }**
stats-attempts = 맞히기까지 한 추측: 평균 **{ $average }**번 · 최고 기록 **{ $best }**번
stats-streak = 연승: **{ $current }** · 최고 기록 **{ $best }**
stats-daily = 오늘의 퍼즐 연속 기록: **{ $current }**일 · 최고 **{ $best }**일
stats-rating = 대결 레이팅: **{ $rating }**
rating-provisional = 잠정 { $rating }
stats-skill = 최근 게임 실력: 100점 만점에 **{ $skill }**점
stats-puzzle-rating = 퍼즐 레이팅: **{ $rating }**
stats-chart = `{ $rules }` 보드 { $count }개에서 맞히기까지 한 추측 횟수:
chart-attempts = 추측 횟수
chart-player = 플레이어
chart-failed = 실패
chart-perfect = 완벽한 플레이
stats-bars-key = 괄호 안은 완벽하게 플레이했을 때 나오는 수예요.
stats-calendar = **오늘의 퍼즐.** 한 줄이 월요일부터 한 주예요.
stats-calendar-key = ✅ 성공 · ❌ 실패 · ▫️ 안 함
stats-alt = 보드마다 걸린 추측 횟수를 완벽한 플레이와 비교한 막대그래프. 추측 횟수와 보드 수: { $bars }.

export-ready = 제가 저장해 둔 본인의 정보를 모두 파일에 담았어요.
forget-question =
    내 정보를 **모든** 서버에서 전부 삭제할까요? 하고 있던 게임은 기권이 되고, 승리와 레이팅, 연속 기록도 사라져요. 다른 사람과 한 게임에는 "삭제된 플레이어"로 나와요.
    되돌릴 수 없어요.
forget-done = ✅ 정보를 삭제했어요. 다시 하면 처음부터 시작해요.

bot-easy = 🤖 cowbull (쉬움)
bot-normal = 🤖 cowbull (보통)
bot-perfect = 🤖 cowbull (완벽)
hint-title = 💡 힌트
hint-possible = 정답 후보가 **{ $count }**개 남았어요.
hint-possible-words = 후보 단어가 **{ $count }**개 남았어요.
hint-some-codes = 그중 { $count }개를 보여 줄게요:
nudge-nothing-yet = 아직 알아낸 게 없어요. 아무거나 추측하고 다시 물어보세요.
hint-best = 가장 좋은 추측은 바로 { $guess }!
hint-good = 추천하는 추측은 바로 { $guess }!
hint-unranked = 힌트를 써서 이 게임은 이제 랭킹에 들어가지 않아요.
hint-in-challenge = 결과에 힌트를 썼다고 표시돼요.
nudge-no-more = 새로 알려 줄 사실이 없어요. 지금 확실한 건 판정을 하나씩 보면 알 수 있는 것뿐이에요.
nudge-why = **왜 그럴까요?**
nudge-by-counting = 남은 정답 후보 { $count }개를 다 살펴봤는데, 모두 그랬어요.
review-dealt = 제가 대신 한 추측이에요.
review-title = 🔍 복기
review-skill = 평균 실력: **{ $skill }**
review-row = 정답 후보: { $before } → { $after } · 실력 { $skill } · 운 { $luck }
verdict-forced = 정답 후보가 하나뿐이었고, 그걸 골랐어요.
verdict-toss-up = 정답 후보가 둘이었고, 그중 하나를 골랐어요.
verdict-toss-up-lost = 후보가 둘이라 괜찮은 선택이었지만, 정답은 다른 쪽이었어요.
verdict-best = ⭐ **최고예요.**
verdict-best-known = ⭐ 제가 찾은 것 중에는 **최고예요.**
verdict-good = 👍 **좋아요.**
verdict-doubtful = 🤔 **조금 아쉬워요.**
verdict-blunder = ❌ **실수예요.**
verdict-lucky = 🍀 **맞혔어요!** 정답 후보가 아직 { $count }개였으니 운이 좋았어요. { $guess } 쪽이 더 안전했을 거예요.
review-even = 이 게임에서는 추측할 때마다 모두의 운이 똑같았어요.
review-best = 가장 좋은 추측은 바로 { $guess }!
review-better = { $guess } 쪽이 더 좋은 추측이었어요.
review-slightly-better = { $guess } 쪽이 아주 조금 나았을 뿐이에요.
review-only = 모든 판정에 맞는 것은 { $guess }뿐이었어요.
review-tests = 내 추측에는 없는 것({ $list })을 시험해요.
review-tests-places = 같은 것을 다른 자리에서 시험해 봐요.
review-could-win = { $guess } 쪽은 바로 맞힐 수도 있었지만, 이 추측은 그럴 수 없었어요.
review-only-a-test = { $guess } 자체는 정답일 수 없지만, 그 결과가 더 많은 걸 알려 줘요.
review-worst = 운이 나쁘면 이 추측으로는 정답 후보가 { $played }개 남아요. { $guess } 쪽을 골랐다면 많아야 { $better }개예요.
review-chance = 이길 확률이 { $count }분의 { $played }였어요. { $guess } 쪽을 골랐다면 { $count }분의 { $better }였어요.
review-cost = 이 선택은 평균적으로 약 { $guesses }번 더 걸려요.
review-cost-whole = 이 선택은 평균적으로 한 번 이상 더 걸려요.
review-slip = 📌 **배울 점:** { $number }번째 추측({ $guess })이 가장 아쉬웠어요. 평균적으로는 { $best } 쪽이 더 빨리 끝나요.
review-slip-certain = 📌 **배울 점:** { $number }번째 추측 때 남은 후보는 { $best } 하나뿐이라, 그걸 골랐다면 맞혔을 거예요.
review-slip-late = 📌 **배울 점:** { $number }번째 추측({ $guess })이 가장 아쉬웠어요. 남은 기회가 적을 때는 { $best } 쪽이 이기기에 더 좋았어요.
review-breakthrough = 📌 **결정적 순간:** { $number }번째 추측({ $guess })으로 정답 후보가 { $before }개에서 { $after }개로 줄었어요.
review-key =
    실력은 얼마나 잘 골랐는지예요. 100이 만점이에요.
    운은 판정이 얼마나 도움이 됐는지예요. 50이 보통이에요.
history-title = 🗂️ 내 게임
history-pick = 복기할 게임을 고르세요
training-no-games = 보여 드릴 끝난 게임이 없어요. 한 판 하고 다시 오세요.
training-unjudged = 아직 분석 중인 게임이 { $count }판 있어요. 잠시 뒤에 다시 열면 추가돼요.
progress-title = 📈 내 실력 변화
progress-recent = 최근 { $games }판의 실력: **{ $skill }**
progress-earlier = 그 전 { $games }판의 실력: **{ $skill }**
progress-each = 판별 기록 (오래된 순): { $list }
progress-best-skill = 🏅 이 중 최고 실력: **{ $skill }**
progress-fewest = 🎯 역대 최소 추측 횟수: **{ $count }**
progress-streak = 🔥 오늘의 퍼즐 최장 연속 기록: **{ $count }**
progress-habit = 📌 **가장 손해 보는 습관이에요.** 한 판에 약 { $guesses }번이에요:
habit-wrong-symbols = 앞의 판정으로 이미 안 되는 조합을 추측하고 있어요. 보내기 전에 앞의 각 줄과 몇 개가 겹치는지 세어 보세요.
habit-wrong-places = 고른 것은 가능하지만, 앞의 판정으로 안 되는 자리에 놓고 있어요. 보내기 전에 앞의 각 줄과 자리가 몇 개 같은지 세어 보세요.
habit-weak-tests = 정답 후보 대부분에서 같은 판정이 나오는 추측이라 알아내는 게 적어요. 판정이 여러 가지로 갈릴 추측을 골라 보세요.
progress-no-habit = 🌟 크게 손해 보는 실수는 없어요.
progress-key = 실력은 운과 상관없이 선택이 얼마나 좋았는지예요. 100이 만점이에요.
progress-chart = 판마다의 실력을 점으로, 이동 평균을 선으로 나타낸 그래프
chart-skill = 판별 실력 · 선: 10판 평균
mistakes-title = 🛠️ 내 실수
mistakes-none = 연습할 실수가 없어요. 더 플레이하면 다시 찾아볼게요.
mistakes-some = 풀 문제가 **{ $count }**개 있어요. 판정으로 알 수 있던 것을 놓친 장면과 틀린 논리 퍼즐이에요.
mistakes-pick = 직접 골라도 돼요
refused-mistake-mended = 그 문제는 이제 실수 목록에 없어요.
exercise-of-lesson = **{ $name }** · { $count }문제 중 { $number }번째
exercise-of-position = **내 게임에서 나온 장면이에요.** 그때의 다음 추측은 이 판정들에 맞지 않았어요.
exercise-of-puzzle = **전에 틀린 논리 퍼즐이에요.** 이번에는 레이팅이 바뀌지 않아요.
exercise-task = 모든 판정에 맞는 답을 아무거나 찾아서 **추측하기** 버튼을 누르세요.
exercise-fits = 🎉 **모든 판정에 맞아요!**
exercise-mended = 실수 목록에서 뺐어요.
retry-start = 가장 손해였던 추측 직전으로 돌아왔어요. 다시 추측하면 얼마나 좋은 선택인지 알려 줄게요. 정답은 바뀌었을 수 있지만 모든 판정에는 맞아요. 이 게임은 기록에 들어가지 않아요.
lessons-title = 📚 레슨
lessons-intro = 여섯 가지 기술이면 논리 퍼즐을 모두 풀 수 있고, 어느 게임에나 도움이 돼요. 레슨마다 예시 하나와 작은 퍼즐 세 개가 있어요. 쉬운 것부터예요.
lessons-pick = 레슨을 고르세요
lesson-example = **예를 들어,** 정답이 서로 다른 숫자 세 개일 때:
lesson-finished = 이 레슨을 마쳤어요.
lesson-empty-row = 판정의 두 수가 모두 0이면 그 줄의 숫자는 하나도 정답에 없어요. 다른 줄에서도 지우세요. 이런 줄부터 찾으세요.
lesson-counting = 판정의 두 수를 더하면 그 줄에서 정답에 든 숫자의 개수예요. 지우지 않은 숫자가 딱 그만큼이면 모두 정답에 있어요. 이미 그만큼 알고 있다면 줄의 나머지는 없어요. 정답의 숫자를 모두 알았다면 다른 숫자는 없어요.
lesson-placing = 이제 판정의 두 수를 따로 보세요. 자리까지 맞은 것이 없으면 그 줄의 숫자는 어느 것도 그 자리가 아니에요. 자리가 틀린 것이 없으면 정답에 있는 숫자는 바로 그 자리예요. 정답에 있는 숫자에 남은 자리가 하나면 거기에 들어가고, 한 자리에 남은 숫자가 하나일 때도 그래요. 남은 자리가 없는 숫자는 정답에 없어요.
lesson-leftovers = 줄은 거기에 없는 숫자에 대해서도 알려 줘요. 정답의 나머지는 그 숫자들로 채워야 하니까요. 겹치는 숫자가 없는(지운 숫자는 빼고) 두 줄은 더할 수 있어요. 그것으로 정답이 다 차면 다른 숫자는 모두 없어요.
lesson-comparing = 거의 같은 두 줄을 찾으세요. 겹치는 부분은 양쪽에서 똑같이 세어지니, 판정의 차이는 서로 다른 부분에서 나와요. 합계에도, 자리까지 맞은 수에도 쓸 수 있어요.
lesson-what-if = 다른 방법이 없으면 "이 숫자는 있다"처럼 하나를 가정해 보세요. 다른 기술로 따라가다가 어느 줄에서 개수가 넘치거나 모자라면 가정이 틀린 것이고, 그 반대가 맞아요.

title-puzzle = 🧠 논리 퍼즐
puzzle-easy = **쉬움**: 단서를 하나씩 보면 몇 단계 만에 풀려요.
puzzle-medium = **보통**: 단서 두 개를 비교하거나, 단서에 없는 것을 살펴봐야 해요.
puzzle-hard = **어려움**: "만약 이렇다면?" 하고 생각해서 어디가 어긋나는지 찾아야 해요.
puzzle-expert = **전문가**: "만약 이렇다면?"을 여러 단계 따라가야 해요.
puzzle-task = 단서마다 추측과 그 판정이 있어요. 모든 단서에 맞는 정답은 하나뿐이에요. 찾았으면 **추측하기** 버튼을 누르세요.
puzzle-solved = 🎉 **바로 그거예요!**
puzzle-stakes = 내 레이팅은 **{ $rating }**점이고, 처음 낸 답에 따라 바뀌어요. 그 전에 **힌트**, **해설**, **새 퍼즐** 버튼을 누르면 틀린 걸로 쳐요.
puzzle-rated = 퍼즐 레이팅: **{ $rating }** ({ $change })
hint-gives-up = 힌트를 써서 이 퍼즐은 틀린 걸로 쳐요.
puzzle-warm-up-practice = 처음 세 퍼즐은 연습이라서 레이팅이 바뀌지 않아요. 힌트와 해설을 마음껏 보세요.
puzzle-chosen-practice = 이 퍼즐은 연습이라서 레이팅이 바뀌지 않아요. 힌트와 해설을 마음껏 보세요.
notice-no-word-puzzles = 단어로 하는 논리 퍼즐은 없어서, 이번에는 숫자로 해요.
notice-puzzle-resumed = 아직 답을 내지 않은 퍼즐이라 다시 보여 줄게요.

step-suppose = 만약 이렇다면 어떨지 잠깐 생각해 봐요: { $facts }
technique-empty-row = 하나도 맞지 않은 줄
technique-counting = 개수 세기
technique-placing = 자리 찾기
technique-leftovers = 남은 것 따지기
technique-comparing = 두 줄 비교하기
technique-what-if = 만약에?
step-but = 그런데 지금은 이래요: { $facts }
step-too-many = 그러면 너무 많아요. 그러니까 아까의 "만약"은 틀렸어요.
step-too-few = 그러면 남는 게 모자라요. 그러니까 아까의 "만약"은 틀렸어요.
step-no-leading-zero = 규칙상 정답은 0으로 시작하지 않아요.
step-none-left = 그러면 남는 게 하나도 없어요. 그러니까 아까의 "만약"은 틀렸어요.
premise-placed = 이미 { $symbol }의 자리로 정해진 곳을 보세요.
step-heading = **{ $number }/{ $count } 단계**
step-quote-clues = { $number }번 단서: { $row }
step-quote-guesses = { $number }번째 추측: { $row }
step-known = 이건 이미 알고 있어요: { $facts }
step-so = ➡️ { $facts }
known-so-far = 📋 지금까지 안 것: { $facts }
known-in = 있음(자리 미정): { $list }
known-out = 없음: { $list }
known-barred = { $symbol }: { $places }번째 아님
step-then = 그러면 이것도 맞아야 해요: { $facts }
breach-guesses = { $number }번째 추측의 판정({ $score })을 보면, 정답이 { $own }일 수는 없었어요.
breach-clues = { $number }번 단서의 판정({ $score })을 보면, 정답이 { $own }일 수는 없어요.
breach-right = 그 판정대로라면 { $list } 중 정답에 있는 건 { $count ->
        [0] 하나도 없어요.
       *[other] 딱 { $count }개예요.
    }
breach-own-right = 그런데 { $own }에는 그중 { $count ->
        [0] 하나도 없어요.
       *[other] { $count }개가 있어요.
    }
breach-places = 그 판정대로라면 { $guess }에서 정답과 똑같은 게 놓인 자리는 { $count ->
        [0] 한 곳도 없어요.
       *[other] 딱 { $count }곳이에요.
    }
breach-own-places = 그런데 { $own }하고 비교하면 똑같은 게 놓인 자리가 { $count ->
        [0] 한 곳도 없어요.
       *[other] { $count }곳이에요.
    }
premise-room = { $symbol }의 자리가 될 수 있는 곳이 어디 남았는지 보세요.
fact-not-at-any = { $places }번째 자리에는 모두 { $symbols } 말고 다른 게 들어가요.
premise-right = 그러니까 { $guess }의 { $symbols ->
        [letters] 글자
        [colours] 색
       *[digits] 숫자
    } 중 정답에 있는 건 { $count ->
        [0] 하나도 없어요.
       *[other] 딱 { $count }개예요.
    }
premise-total = { $guess }의 판정은 합쳐서 { $count }개라서, 그중 { $count }개가 정답에 있어요.
premise-in-place = 그러니까 { $guess }의 { $symbols ->
        [letters] 글자
        [colours] 색
       *[digits] 숫자
    } 중 자리까지 맞는 건 { $count ->
        [0] 하나도 없어요.
       *[other] 딱 { $count }개예요.
    }
premise-misplaced = 그러니까 { $guess }의 { $symbols ->
        [letters] 글자
        [colours] 색
       *[digits] 숫자
    } { $count ->
       *[other] 중 딱 { $count }개가 다른 자리로 가야 해요.
    }
premise-none-misplaced = 그러니까 { $guess }에는 자리가 틀린 것이 없어요. 정답에도 있는 것은 정답에서도 같은 자리에 있어요.
premise-length = 정답에는 채울 자리가 딱 { $count }곳 있어요.
premise-place = { $place }번째 자리에도 뭔가는 들어가야 해요.
premise-outside = 그러니까 { $guess }의 { $symbols ->
        [letters] 글자
        [colours] 색
       *[digits] 숫자
    } 중 정답에 있는 건 { $count ->
        [0] 하나도 없어요.
       *[other] { $count }개예요.
    } { $rest ->
        [0] 정답에 그 밖의 것은 없어요.
       *[other] 정답에는 그 밖의 것이 딱 { $rest }개 필요해요.
    }
premise-rest = 그 밖에 있는 것: { $list }.
premise-outside-both = 두 줄에 다 있으면서 정답에도 있는 것은 없으니, 두 줄을 합쳐 { $count }개가 정답에 있어요. 어느 줄에도 없는 것 중에서는 { $rest }개가 들어가요.
premise-more-right = { $guess } 줄은 { $other } 줄의 { $dropped } 대신 { $added } 쪽을 넣었고, 나머지는 같아요. { $count ->
        [0] 그러니까 이 교체로 늘지도 줄지도 않았어요.
       *[other] 그러니까 이 교체만으로 { $count }개가 늘었어요.
    }
premise-more-in-place = 두 줄({ $guess }, { $other })은 { $places }번째 자리만 달라요. { $count ->
        [0] 거기만 보면, 자리까지 맞는 것의 개수가 서로 같아야 해요.
       *[other] 거기만 보면, 자리까지 맞는 것이 { $other }보다 { $guess }에 { $count }개 더 많아야 해요.
    }
fact-in = { $count ->
        [1] { $symbols }, 이건 정답에 있어요.
       *[other] { $symbols } 모두 정답에 있어요.
    }
fact-out = { $count ->
        [1] { $symbols }, 이건 정답에 없어요.
       *[other] { $symbols } 모두 정답에 없어요.
    }
fact-at = { $symbol }의 자리는 { $place }번째예요.
fact-not-at = { $places }번째 자리에는 { $symbols } 말고 다른 게 들어가요.
fact-at-least = 정답에서 { $symbol }의 개수는 적어도 { $count }개예요.
fact-at-most = 정답에서 { $symbol }의 개수는 많아야 { $count }개예요.

leaderboard-all = 🏆 랭킹
leaderboard-together = 🏆 랭킹: 함께하기
leaderboard-race = 🏆 랭킹: 레이스
leaderboard-duel = 🏆 랭킹: 대결
leaderboard-daily = 🏆 랭킹: 오늘의 퍼즐 연속 기록
leaderboard-points = 🏆 랭킹: 포인트
leaderboard-rating = 레이팅 { $rating } · 대결 { $duels }{ $duels ->
       *[other] 판
    }
leaderboard-streak = { $count }일
leaderboard-wins = { $wins }{ $wins ->
       *[other] 승
    }
leaderboard-average = 평균 { $average }번
leaderboard-empty = 아직 아무도 없어요. 첫 주인공이 되어 보세요! 방법은 `/cowbull help`에 있어요.
leaderboard-by-attempts = 평균 추측 횟수가 적은 순서예요. { $wins }승부터 랭킹에 올라요.
leaderboard-by-rating = 레이팅이 높은 순서예요.
leaderboard-by-streak = 연속 기록이 긴 순서예요.
leaderboard-by-wins = 많이 이긴 순서예요. 같으면 평균 추측 횟수가 적은 사람이 앞서요.
leaderboard-page = { $page }/{ $pages } 페이지
leaderboard-counts-all = 함께하는 게임과 레이스에서 기본 규칙으로 힌트 없이 이긴 것만 인정돼요.
leaderboard-counts-together = 함께 쓰는 보드에서 기본 규칙으로 힌트 없이 이긴 것만 인정돼요.
leaderboard-counts-race = 2명 이상이 한 레이스에서 기본 규칙으로 이긴 것만 인정돼요.
leaderboard-counts-duel = 사람끼리 한 대결만 인정되고, 같은 상대와는 하루에 한 번이에요.
leaderboard-counts-daily = 연속 기록은 오늘의 퍼즐을 며칠 연달아 풀었는지예요.
leaderboard-counts-points = 포인트는 오늘의 퍼즐, 토너먼트, 다른 사람과 하는 게임에서 얻어요.
leaderboard-instead-daily = 함께하는 게임이나 레이스에서 이긴 사람이 아직 없어서, 오늘의 퍼즐 연속 기록을 보여 줄게요.
leaderboard-instead-points = 함께하는 게임이나 레이스에서 이긴 사람이 아직 없어서, 포인트를 보여 줄게요.
leaderboard-instead-duel = 함께하는 게임이나 레이스에서 이긴 사람이 아직 없어서, 대결 레이팅을 보여 줄게요.

settings-title = ⚙️ 설정
settings-rules = **규칙:** { $value }
settings-wording = **판정 용어:** { $value }
settings-pace = **추측 간격:** 여럿이 한 보드를 쓸 때 { $seconds }초
settings-language = **언어:** { $value }
settings-timezone = **시간대:** { $value }
settings-tidy-on = **자동 정리:** 켜짐. 게임마다 메시지를 하나만 남겨요
settings-tidy-off = **자동 정리:** 꺼짐. 보드를 모두 남겨요
settings-channels = **채널:** { $value }
settings-every-channel = 전체
settings-no-channel = 없음. 허용한 채널이 모두 삭제됐어요. `allow-channel` 또는 `all-channels` 옵션을 쓰세요.
settings-turns-on = **번갈아 하기:** 켜짐. 한 사람이 연달아 추측하려면 30초를 기다려요
settings-turns-off = **번갈아 하기:** 꺼짐
settings-variety = **요일별 퍼즐:** 켜짐. 오늘의 퍼즐이 화요일과 토요일에는 단어, 수요일과 일요일에는 색으로 나와요
settings-daily-secret = **오늘의 퍼즐 정답:** { $value }
settings-max-minutes = **최대 게임 시간:** { $minutes }분 (운영진이 시작한 게임은 빼고)
settings-organisers = **주최자:** { $role }
settings-blocked = **차단됨 ({ $count }명):** { $names }
settings-morning = **아침 게시물:** { $channel } 채널, 서버 시간 { $time }
settings-morning-off = **아침 게시물:** 꺼짐. `/cowbull-admin daily` 명령어로 켤 수 있어요.
settings-ping = **멘션할 역할:** { $role }
settings-crown = **어제 1등에게 줄 역할:** { $role }
settings-closed-inboxes = **DM을 보낼 수 없어서 알림이 멈춘 사람:** { $count }명
settings-events = **이벤트** (`/cowbull events` 명령어로 바꿀 수 있어요):
settings-no-events = **이벤트:** 없음
morning-next = 다음 게시물은 { $when } 올라와요 ({ $time }).
morning-off = 아침 게시물이 꺼져 있어요.
welcome-players = 제가 정답을 정하면 추측해서 맞히는 게임이에요. **배우기**를 누르면 1분 만에 알 수 있어요.
welcome-managers = 관리자는 **설정하기**를 눌러 아침 게시물, 주간 토너먼트, 월간 시즌을 시작할 수 있어요.
setup-title = 🛠️ 설정하기
setup-hint-channel = 제가 게시할 곳
setup-hint-zone = 도시, 나라 또는 시차(예: Seoul, UTC+9). 그곳의 자정에 오늘의 퍼즐이 바뀌어요.
setup-hint-turn-on = 시간은 다음에 골라요. 확인을 누르기 전에는 아무것도 바뀌지 않아요.
setup-hint-prize = 시즌마다 우승자에게 줄 것 (없어도 돼요)
setup-tick-morning = 아침 게시물
setup-tick-tournament = 주간 토너먼트
setup-tick-season = 월간 시즌
setup-tick-roles = 역할 보상
setup-preview = **확인을 누르면** { $channel }에서 이렇게 할게요. 시간은 { $zone } 기준이에요.
setup-done = ✅ **서버 설정을 마쳤어요.** { $channel }에 게시하고, 시간은 { $zone } 기준이에요.
setup-morning = 📅 **매일 { $time }:** 새 오늘의 퍼즐과 어제의 결과를 게시해요.
setup-tournament = 🏟️ **매주 { $day } { $time }:** 토너먼트 **{ $name }**. 다음 시작은 { $when }이에요.
setup-season = 🏆 **매달:** 대회 **{ $name }**. 오늘의 퍼즐 포인트만 집계해서 부계정은 도움이 안 돼요. 이번 종료는 { $when }이에요.
setup-last-season = 🏆 이번 달 시즌은 계속되고 { $when }에 끝나요. 다음 시즌은 없어요.
setup-crown = 👑 **{ $role }** 역할은 그날 가장 잘한 사람이 받아요.
setup-champion-of-season = 🥇 **{ $role }** 역할은 시즌 우승자가 받아요.
setup-champion-of-tournament = 🥇 **{ $role }** 역할은 토너먼트 우승자가 받아요.
setup-no-roles = ⚠️ 역할을 만들려면 역할 관리하기 권한이 필요해서 역할은 뺄게요. [권한을 추가]({ $link })한 뒤 **역할 보상**을 체크하고 설정하세요.
setup-off = ⏹️ 끔: **{ $piece }**
setup-by-command = **{ $piece }** 항목은 명령어로 설정되어 있어서 그대로 둘게요.
setup-tournament-name = 주간 컵
setup-season-name = 시즌
setup-crown-name = 왕관
setup-champion-name = 챔피언
trouble-morning = ⚠️ { $channel }에 글을 올릴 수 없어서 아침 게시물이 멈췄어요. 제가 글을 올릴 수 있게 해 주고, `/cowbull-admin daily` 명령어를 다시 써 주세요.
trouble-post = ⚠️ { $channel }에 글을 올리지 못했어요. 결과는 `/contest winners`에 잘 남아 있어요.
trouble-role = ⚠️ { $role } 역할을 주거나 뺄 수 없어서 멈췄어요. 저에게 역할 관리하기 권한을 주고, 제 역할을 그 역할보다 위로 올린 다음 **다시 시도** 버튼을 누르세요.
blocked = `/cowbull-admin unblock` 명령어를 쓸 때까지 { $name } 님은 이 서버에서 게임을 할 수 없어요. 진행 중인 이벤트에서도 빠져요.
blocked-until = { $name } 님은 이 서버에서 게임을 할 수 없어요. 차단은 { $when } 풀려요. 진행 중인 이벤트에서도 빠져요.
unblocked = { $name } 님은 여기서 게임을 할 수 있어요.
reset-everyone = 이 서버에서 **모두의** 랭킹 승리, 포인트, 대결 레이팅을 지울까요?
reset-player = 이 서버에서 **{ $name }** 님의 랭킹 승리, 포인트, 대결 레이팅을 지울까요?
reset-contests = ⚠️ 그 기록은 진행 중인 다음 대회에서도 빠져요: { $names }
reset-terms = 전적, 오늘의 퍼즐 연속 기록, 끝난 대회는 남아요. 지운 건 되돌릴 수 없어요.
reset-done = ✅ 승리, 포인트, 레이팅을 지웠어요.

help-title = 🐮 게임 방법
help-rules = 제가 숨긴 정답을 추측해서 찾아보세요. 정답은 이렇게 생겼어요: { $shape }. 추측할 때마다 두 가지 개수로 판정해요:
help-example = **예를 들어 정답이** { $secret }일 때:
help-example-why = 8은 자리까지 맞고, 5는 자리가 달라요. 하지만 판정은 **몇 개**가 맞는지만 알려 주고, 어느 것인지는 알려 주지 않아요.
help-start = `/cowbull menu` 명령어를 써 보세요. 바로 하려면 `/cowbull start` 명령어로 시작하고 `/guess` 명령어로 추측하세요.
help-embeds = 제 메시지가 비어 보이나요? Discord 채팅 설정에서 임베드와 링크 미리 보기를 켜 주세요.
help-topic-rules = 게임 방법
help-topic-modes = 게임 모드
help-topic-commands = 게임 중에는
help-topic-coach = 실력 키우기
help-topic-anywhere = 어느 채팅에서나 하기
help-topic-privacy = 내 정보
help-topic-managers = 관리자용
help-managers = **관리자용.** **설정하기**를 누르면 양식 하나로 아침 게시물, 주간 토너먼트, 월간 시즌을 시작할 수 있어요. 이벤트 수정과 플레이어 확인은 `/cowbull events`, 언어와 채널과 규칙은 `/cowbull-admin settings`를 쓰세요.
help-anywhere = **어느 채팅에서나 하기**
    제 프로필을 열고 **앱 추가** 버튼을 누르면 저를 계정에 추가할 수 있어요 (봇 주인이 허용했을 때만요). 그러면 DM, 그룹 채팅, 어느 서버에서나 게임을 시작할 수 있어요.
    친구들은 버튼으로 하면 되니까 저를 추가하지 않아도 돼요. 오늘의 퍼즐, 전적, 랭킹은 채팅마다 따로 있어요.
help-modes = **게임 모드**
    🐮 `/cowbull start`: 모두가 한 보드를 같이 써요. 정답을 맞히는 사람이 이겨요.
    🏁 `/cowbull start mode:race`: 각자 개인 보드에서 해요. 가장 적게 추측한 사람이 이겨요.
    🤝 `/cowbull start mode:teams`: 두 팀이 번갈아 추측해요.
    🎯 `/cowbull start mode:challenge`: 친구들이 같은 정답을 각자 편할 때 찾아요.
    🧩 `/cowbull start mode:solo`: 개인 보드에서 나 혼자 해요.
    🎩 `/cowbull host`: 내가 정답을 정하고, 다른 사람들이 추측해요.
    ⚔️ `/cowbull duel`: 둘이서 서로의 정답을 번갈아 추측해요.
    📅 `/daily`: 하루에 정답 하나. 날마다 맞혀서 연속 기록을 쌓아요.
help-commands = **게임 중에는**
    추측하려면 `/guess` 명령어를 쓰거나 **추측하기** 또는 **키패드** 버튼을 누르세요. 잘못 입력해도 횟수는 줄지 않아요.
    종이에 하듯 하나씩 지워 가려면 **메모** 버튼을 누르세요. 메모는 나만 볼 수 있어요.
    `/cowbull board` 명령어는 보드를 보여 줘요. `/cowbull stop` 명령어로는 게임을 중단하거나 기권해요.
    누가 가장 많이 이겼는지는 `/leaderboard`에서, 내 전적은 `/stats`에서 봐요. 대회와 토너먼트는 `/cowbull events`에 있어요.
help-coach = **실력 키우기**
    💡 `/cowbull hint`: 좋은 추측이나 확실한 사실, 정답 후보를 알려 줘요. 그 게임은 랭킹에 들어가지 않아요.
    🔍 `/cowbull review`: 지난 게임의 추측이 각각 얼마나 좋았는지 보여 줘요.
    🧠 `/puzzle`: 정답이 하나뿐인 단서들을 줘요. 푸는 방법도 해설해 줘요.
    🤖 `/cowbull duel level:perfect`: 저와 대결할 수 있어요.
help-privacy = 저는 이름과 게임 기록을 저장해요. `/cowbull export` 명령어로 사본을 받고, `/cowbull forget` 명령어로 삭제할 수 있어요.
help-topic-games = 다른 게임
help-games = **다른 게임.** `rules` 옵션으로 고르세요.
    🔤 `words`: 정답은 서로 다른 네 글자로 된 영어 단어예요.
    🌍 `words-es`, `words-pt`, `words-fr`, `words-de`, `words-ru`: 같은 게임을 스페인어, 포르투갈어, 프랑스어, 독일어, 러시아어로 해요.
    🎨 `colours`: 정답은 한 줄로 놓인 색 네 개예요. 색을 나타내는 알파벳이나 이름, 이모지로 입력하세요.
    ⚾ `baseball`: 정답은 숫자 세 개, 판정은 스트라이크와 볼이에요.
    💥 `hitblow`: 정답은 숫자 세 개, 판정은 히트와 블로예요.
    ⚖️ 레이스에서 `luck:even` 옵션을 쓰면 모두의 운이 똑같아져요.
help-variants = `hard`, `secret:evasive`, `digits`, `colours`, `repeats`, `attempts` 옵션으로도 규칙을 바꿀 수 있어요. 그런 게임은 랭킹에 들어가지 않아요.

code-too-long = { $limit }자가 넘어요. 정답이라고 생각하는 것만 입력하세요.
code-not-digits = 정답에는 0부터 9까지의 숫자만 있어요. 글자나 기호는 빼 주세요.
code-length = 정답은 숫자 { $expected }개예요.
code-too-few = 너무 짧아요.
code-too-many = 너무 길어요.
code-leading-zero = 정답은 0으로 시작할 수 없어요. 다른 숫자로 시작해 보세요.
code-repeated = 같은 숫자({ $digit })를 두 번 이상 입력했어요. 이 게임에서는 숫자가 모두 달라야 해요.
code-zero = 정답에는 1부터 9까지의 숫자만 있어요.
code-not-letters = 정답은 단어니까 그 언어의 글자만 입력하세요.
code-foreign-letter = 입력한 글자({ $sign })는 다른 언어의 글자예요. 키보드 언어를 확인해 보세요. 정답은 이렇게 생겼어요: { $shape }
code-word-length = 정답은 { $expected }글자예요.
code-not-a-word = 제 목록에 없는 단어예요.
code-rare-word = 평소에 자주 쓰는 단어를 고르세요. 복수형이나 과거형은 안 돼요.
code-unknown-colour = 이 게임에서는 { $colours } 색만 써요. 색을 나타내는 알파벳이나 이름, 이모지로 입력하세요.
code-peg-count = 정답은 색 { $expected }개예요.
code-repeated-sign = 같은 것({ $sign })을 두 번 이상 입력했어요. 이 게임에서는 뭐든 한 번씩만 쓸 수 있어요.
clash-length = `{ $rules }` 규칙에서는 `digits` 값이 { $least }부터 { $most }까지여야 해요.
clash-one-length = `{ $rules }` 규칙에서는 단어가 모두 { $length }글자예요. `digits` 옵션은 빼 주세요.
clash-colours = `colours` 옵션은 `rules:colours`일 때만 쓸 수 있어요. 그걸 넣거나 `colours` 옵션을 빼 주세요.
clash-words-repeat = 여기 단어에는 같은 글자가 두 번 나오지 않아요. `repeats` 옵션은 빼 주세요.
clash-too-few-colours = 같은 색을 또 쓸 수 없다면 `colours` 값이 `digits` 값보다 크거나 같아야 해요.
clash-too-many-codes = `secret:evasive`, `luck:even` 옵션은 정답 후보가 { $most }개 이하일 때만 돼요. 이 규칙에서는 { $count }개예요. `digits` 값을 줄여 주세요.
clash-even-one-attempt = `luck:even`에서는 첫 추측을 제가 하니까 `attempts` 값이 2 이상이어야 해요.
clash-even-needs-race = `luck:even` 옵션은 레이스용이에요. `mode:race` 옵션을 넣거나 `luck` 옵션을 빼 주세요.
clash-even-evasive = `secret`, `luck` 옵션은 그렇게 같이 쓸 수 없어요. 하나는 빼 주세요.
clash-challenge = 챌린지에서는 모두의 정답이 같아요. `secret`, `luck` 옵션은 빼 주세요.
refused-marks = 메모는 바뀌지 않았어요. 다시 해 보세요.
refused-team-full = 그 팀은 { $capacity }명으로 꽉 찼어요.
refused-team-empty = 팀마다 한 명은 있어야 해요. 두 팀에 다 사람이 들어오면 **시작** 버튼을 누르세요.
refused-teams-not-ready = 게임이 아직 시작되지 않았어요. 팀에 참가한 다음 **시작** 버튼을 누르세요.
refused-teams-are-set = 게임이 시작돼서 팀을 바꿀 수 없어요. 아직 팀이 없다면 보드에서 **참가** 버튼을 누르세요.
refused-not-in-team = 먼저 팀에 참가하세요. 그러면 **시작** 버튼을 누를 수 있어요.
refused-left-team = 이 게임에서는 기권했어요. 다음 게임에서 같이 해요.
refused-challenge-closed = 그 챌린지는 끝났어요. **한 판 더** 버튼을 눌러 새로 만들어 보세요.
refused-challenge-full = 이 챌린지는 { $capacity }명으로 꽉 찼어요. 메뉴에서 직접 만들 수 있어요.
refused-challenge-done = 이 챌린지는 이미 했어요. 보드는 한 사람에 하나씩이에요.
refused-not-your-challenge = 다른 사람이 만든 챌린지는 끝낼 수 없어요.
refused-nothing-to-give-up = 이 챌린지에서 플레이하고 있지 않아서 기권할 수 없어요.
refused-too-many-challenges = 열어 둔 챌린지가 { $limit }개라서 더 만들 수 없어요. 하나를 끝내려면 그 챌린지에서 **규칙** 버튼을 누른 다음 **챌린지 끝내기** 버튼을 누르세요.
refused-too-early-to-compare = 다른 사람의 추측을 보면 정답이 드러나요. 먼저 자기 보드를 끝내세요.
refused-compare-daily = 그 오늘의 퍼즐은 아직 할 수 있어서 다른 사람의 추측이 힌트가 될 수 있어요. 먼저 자기 것을 끝내세요.
refused-cannot-remind = 이 채팅의 알림은 보낼 수 없어요. 제가 있는 서버나 저와의 DM에서는 돼요.
refused-day-unreadable = 그 날짜를 읽을 수 없어요. `yesterday` 또는 `2027-03-01` 같은 날짜로 입력해 보세요.
refused-day-ambiguous = 어느 쪽이 월이고 어느 쪽이 일인지 모르겠어요. `2027-03-01`처럼 입력하세요.
refused-day-future = 그날은 아직 오지 않았어요. 오늘의 퍼즐이나 지난 { $days }일 동안의 퍼즐을 할 수 있어요.
refused-day-too-old = 너무 오래전이에요. 지난 { $days }일 동안의 퍼즐만 할 수 있어요.
refused-hard = 하드 모드에서는 아직 남아 있는 정답 후보로만 추측할 수 있어요.
refused-no-keypad = 단어 게임에는 키패드가 없어요. **추측하기** 버튼을 누르고 입력하세요.
refused-guess = 추측 횟수는 줄지 않았어요. 다시 해 보세요.
refused-secret = **정답 정하기** 버튼을 눌러 다시 해 보세요.
refused-already-guessed = 그 추측({ $guess })은 이미 보드에 있어요. 횟수는 줄지 않았으니 다른 걸 해 보세요.
refused-too-soon = 모두가 방금 판정을 읽을 수 있게 잠깐 기다려요. { $seconds }초 뒤에 다시 추측하세요.
refused-over = 그 게임은 끝났어요.
refused-own-challenge = 직접 신청한 대결이에요. 다른 사람이 수락할 때까지 기다리세요.
refused-open-with-opponent = `open` 대결은 먼저 수락하는 사람이 상대가 돼요. `opponent`, `level` 옵션을 빼거나 `open` 옵션을 빼 주세요.
refused-replies-hidden = 이 서버에서는 외부 앱 사용 권한이 없어서 제 메시지가 다른 사람에게 보이지 않아요. 그래서 함께하는 게임은 시작할 수 없지만, 혼자서는 할 수 있어요.
refused-hint-for-host = 정답을 직접 정했잖아요. 힌트는 다른 사람들 거예요.
refused-host-cannot-guess = 정답을 직접 정했으니 추측은 다른 사람들만 할 수 있어요. 재미있게 구경하세요!
refused-may-not-stop = 다른 사람들이 하고 있어서 지금은 중단할 수 없어요. 계속 아무도 추측하지 않으면 { $when } 다시 해 보세요.
refused-own-clock = 이 게임에는 제한 시간이 있어서 중단할 수 없어요. 아무도 이어서 하지 않으면 { $when } 끝나요.
refused-race-full = 이 레이스는 { $capacity }명으로 꽉 찼어요. 다음 레이스에 참가하거나 다른 채널에서 시작해 보세요.
refused-race-done = 이 레이스는 이미 마쳤어요. 레이스가 끝나면 결과를 올릴게요.
refused-duel-with-self = 나 자신과는 대결할 수 없어요. `opponent`에 다른 사람을 고르세요.
refused-not-in-duel = 다른 두 사람의 대결이에요. `/cowbull duel` 명령어로 직접 시작해 보세요.
refused-not-challenged = 대결 신청을 받은 사람만 답할 수 있어요. 신청한 사람은 `/cowbull stop` 명령어로 취소할 수 있어요.
refused-already-accepted = 이미 수락했어요. 대결은 `/cowbull board`에서 볼 수 있어요.
refused-duel-not-ready = 대결이 아직 시작되지 않았어요. 신청을 수락하고, 둘 다 정답을 정해야 해요. 뭐가 남았는지는 `/cowbull board`에서 보세요.
refused-secret-already-chosen = 정답은 이미 정했고, 바꿀 수 없어요. `/cowbull board`에서 확인하세요.
refused-not-your-turn = 아직 차례가 오지 않았어요. 상대가 추측할 때까지 기다리세요.
refused-no-game = 여기서 하고 있는 게임이 없어요.
refused-solo-is-open = 여기서 혼자 하던 게임이 아직 끝나지 않았어요.
refused-channel-busy = 여기서는 이미 게임을 하고 있어요. 같이 하거나 혼자 해 보세요.
refused-channel-not-allowed = 이 채널에서는 게임을 할 수 없어요. { $channels }에서 해 보세요.
refused-no-channel = 게임용 채널이 삭제됐어요. 관리자에게 `/cowbull-admin settings` 명령어로 다른 채널을 골라 달라고 하세요.
refused-unknown-game = 그 버튼의 게임은 이제 없어요.
refused-rounds-need-race = `rounds` 옵션은 레이스에만 있어요. `mode:race` 옵션을 넣거나 `rounds` 옵션을 빼 주세요.
refused-opponent-is-bot = 그 봇은 게임을 못 해요. `opponent`에 사람을 고르거나, 비워 두고 저와 대결하세요.
refused-opponent-erased = 그 대결의 상대는 이제 없어요. `/cowbull duel` 명령어로 다른 사람에게 신청해 보세요.
refused-level-needs-bot = `level` 옵션은 저와 대결할 때만 써요. `level`, `opponent` 중 하나는 빼 주세요.
refused-nothing-to-review = 아직 복기할 게 없어요. 게임이 끝났고, 봐도 되는 추측이 있어야 복기할 수 있어요.
refused-review-later = 복기는 이 레이스나 라운드가 끝난 뒤에 할 수 있어요. 모두의 운이 같아서, 복기가 아직 플레이 중인 사람에게 도움이 될 수 있어요.
refused-mirror-own = 하던 오늘의 퍼즐, 레이스, 라운드, 대결을 먼저 끝내 주세요. 거기에는 힌트가 없는데 이 게임으로 같은 판정을 만들 수 있어서, 그때까지는 도와줄 수 없어요.
refused-mirror-chooser = 아직은 이 게임을 도와줄 수 없어요. 정답을 정한 사람이 힌트가 없는 게임을 하는 중인데, 이 게임으로 같은 판정을 만들 수 있어요. 그 사람이 끝내면 다시 요청해 주세요.
refused-no-puzzle = 풀고 있는 퍼즐이 없어요.
refused-one-at-a-time = 아까 부탁한 일을 아직 하고 있어요. 끝나면 다시 해 보세요.
refused-hint-needs-shared-board = 이런 게임에는 힌트가 없어요. 끝나면 `/cowbull review` 명령어로 얼마나 잘했는지 보세요.
refused-hint-in-company = 다른 사람이 하는 동안에는 힌트를 쓸 수 없어요. 모두의 기록이 랭킹에서 빠지기 때문이에요. 끝난 뒤에 `/cowbull review` 명령어를 써 보세요.
refused-daily-done = 오늘의 퍼즐은 이미 했어요. 다음 퍼즐은 { $when } 나와요.
refused-already-shared = 이건 이미 공유했어요.
refused-cannot-post = 그 채널에는 제가 먼저 글을 올릴 수 없어요. 그곳에서 저에게 채널 보기, 메시지 보내기, 링크 첨부 권한을 주거나 다른 채널을 써 주세요.
refused-forum = 그곳은 포럼이라서 바로 글을 올릴 수 없어요. 텍스트 채널이나 포럼 안의 게시물을 고르세요.
refused-private-thread = 비공개 스레드라서 멤버가 되어야 글을 올릴 수 있어요. 스레드에서 저를 멘션해 추가한 다음, 거기서 이 명령어를 써 주세요.
refused-locked-thread = 잠긴 스레드라서 글을 올릴 수 없어요. 잠금을 풀거나 다른 채널을 써 주세요.
silent-role = ⚠️ 지금은 { $role } 역할을 멘션해도 아무에게도 알림이 가지 않아요. 서버의 역할 설정에서 누구나 멘션할 수 있게 해 주세요.
refused-unknown-zone = 모르는 시간대이거나, 여러 곳을 뜻할 수 있는 이름이에요. 입력할 때 나오는 목록에서 `Europe/Madrid`, `UTC+8` 같은 걸 고르세요.
refused-setup-zone = 모르는 시간대이거나 여러 곳을 뜻할 수 있어요. 가까운 대도시나 시차를 입력하세요. 예: { $names }
refused-prize-without-season = 상품은 시즌 우승자를 위한 거예요. **월간 시즌**을 체크하거나 상품을 비워 두세요.
refused-prize-by-command = 월간 시즌은 명령어로 설정되어 있어요. 여기서는 상품을 비워 두고 `/cowbull events`에서 바꾸세요.
refused-setup-over = 그 미리 보기는 이미 확인했거나 오래되어서 더 바꾼 것은 없어요. **설정하기**를 눌러 지금 상태를 보세요.
refused-unknown-player = 그 사람은 여기서 끝낸 게임이 없어요. 게임을 해 본 사람을 고르거나 `player` 옵션을 빼 주세요.
refused-not-a-player = 그 사람이 여기서 게임하는 걸 본 적이 없어요. `/contest winners`에 있는 사람을 고르세요.
refused-too-many-contests = 진행 중인 대회가 { $limit }개라서 더 열 수 없어요. 먼저 `/contest stop` 명령어로 하나를 끝내세요.
refused-which-contest = `name` 옵션으로 진행 중인 대회를 고르세요: { $names }
refused-season-with-hours = 시즌은 그 주나 그 달이 끝날 때까지 이어져요. `hours`, `every` 중 하나는 빼 주세요.
refused-no-daily-in-time = 오늘 퍼즐은 이미 시작돼서 내일 것부터만 인정할 수 있어요. `hours` 값을 늘려 주세요.
refused-not-disqualified = 그 사람은 이 이벤트에서 실격되지 않았어요.
refused-disqualified = 이 게임은 **{ $contest }** 성적에 들어가는데, 거기서 실격돼서 할 수 없어요. 혼자서는 할 수 있어요.
refused-contest-name-taken = 같은 이름의 이벤트가 있어요. 다른 이름을 골라 주세요.
refused-no-contest-running = 진행 중인 대회가 없어요. 관리자가 `/contest start` 명령어로 열 수 있어요.
refused-no-contests = 이 서버에서는 아직 대회가 열린 적이 없어요. 관리자가 `/contest start` 명령어로 열 수 있어요.
refused-unknown-contest = 그런 이름의 대회는 없어요. 최근 대회: { $names }
refused-time-unreadable = 그 시간을 읽을 수 없어요.
refused-time-unknown-word = 입력한 시간에서 "{ $word }" 부분을 모르겠어요.
refused-time-no-clock = 날짜만 있고 몇 시인지는 없어요.
refused-time-wrong-weekday = 날짜와 요일이 맞지 않아요.
refused-time-other-repeat = 시간에 적은 반복 주기가 이벤트 설정과 달라요. 반복을 뜻하는 말은 빼 주세요.
refused-time-ambiguous-date-or-clock = 날짜인지 시각인지 모르겠어요. 날짜에는 `2027-03-15 20:00`처럼 시각도 붙여 주세요.
refused-time-ambiguous-length = 지금부터 얼마 뒤라는 건지, 몇 시라는 건지 모르겠어요.
refused-time-ambiguous-week = 이번 주인지 다음 주인지 모르겠어요.
refused-time-readings = 원하는 시간을 이렇게 입력하세요 ({ $zone }):
refused-time-ambiguous-date = 어느 쪽이 월이고 어느 쪽이 일인지 모르겠어요.
refused-time-ambiguous-hour = 오전인지 오후인지 모르겠어요.
refused-time-ambiguous-word = 그 시간에 두 가지로 읽을 수 있는 말이 있어요.
refused-time-past = 이미 지난 시간이에요.
refused-time-too-far = 지금부터 { $days }일 안의 시간만 고를 수 있어요.
refused-time-examples = `in 10m`, `20:00`, `fri 8pm`, `2027-01-08 20:00`처럼 입력해 보세요. 이 서버는 { $zone } 시간대를 써요.
refused-too-many-tournaments = 예정된 토너먼트가 { $limit }개라서 더 만들 수 없어요. 먼저 `/tournament cancel` 명령어로 하나를 취소하세요.
refused-tournament-name-taken = 예정된 토너먼트나 진행 중인 대회가 그 이름을 쓰고 있어요. 다른 이름을 골라 주세요.
refused-which-tournament = `name` 옵션으로 토너먼트를 고르세요: { $names }
refused-tournament-full = 이 토너먼트는 { $limit }명으로 꽉 찼어요.
refused-too-few-entrants = 토너먼트에는 2명 이상이 필요해요. 사람들이 **참가** 버튼을 누를 때까지 기다리세요.
refused-lobby-closed = 이 토너먼트는 이미 시작했거나 끝났어요. 다음 토너먼트는 `/cowbull events`에서 보세요.
refused-part = **{ $part }** 칸에 문제가 있어서 아무것도 바꾸지 않았어요. **수정** 버튼을 누르면 입력하던 내용으로 돌아가요.
refused-tournament-begun = 이미 시작한 토너먼트라서 시간과 채널은 바꿀 수 없어요.
refused-event-over = 그 이벤트는 끝났어요.
refused-event-changed = 이 버튼이 나온 뒤에 이벤트가 바뀌어서 아무것도 하지 않았어요. 다시 확인해 보세요.
refused-edited-meanwhile = 입력하는 사이에 다른 사람이 그걸 바꿨어요. 지금 내용: { $value }
refused-seasons-end = 시즌은 그 주나 그 달과 함께 끝나서, 끝나는 때를 바꿀 수 없어요.
refused-not-your-channel = 그 채널에는 글을 올릴 권한이 없네요. 직접 글을 올릴 수 있는 채널을 고르세요.
refused-contact-is-bot = 담당자는 사람이어야 해요.
refused-not-in-event = 그 사람은 이 이벤트에 참가하지 않았어요.
refused-taken-out = 주최자의 결정으로 이 토너먼트에서 빠지게 됐어요.
refused-role-required = 이 토너먼트에 참가하려면 { $role } 역할이 필요해요. 받는 방법은 관리자에게 물어보세요.
refused-no-second-go = 정보를 삭제하기 전에 참여했기 때문에 다시 들어올 수 없어요. 다음번에는 할 수 있어요.
refused-still-blocked = 차단된 사람이에요. 먼저 `/cowbull-admin unblock` 명령어를 써 주세요.
refused-too-late-to-correct = 결과는 끝난 뒤 { $days }일 동안만 바로잡을 수 있어요.
refused-play-has-moved-on = 그 사람 없이 진행돼서 돌아갈 경기가 없어요. 이제는 실격을 취소할 수 없어요.
refused-not-in-round = 이번 라운드에는 내 보드가 없어요. **내 순위** 버튼을 눌러 이유를 보세요.
refused-text-length = `{ $option }` 값은 1자부터 { $most }자까지여야 하고, 보이는 글자가 하나는 있어야 해요.
refused-file-too-big = 파일이 너무 커서 Discord로 보낼 수 없어요. 봇 주인에게 사본을 부탁하세요.
refused-servers-only = 그건 서버에서만 돼요. 여기서는 `/cowbull start` 명령어로 게임을 할 수 있어요.
refused-managers-only = 서버 관리하기 권한이 필요해요. 권한이 있는 사람에게 부탁하세요.
refused-organisers-only = { $role } 역할이나 서버 관리하기 권한이 필요해요.
refused-blocked = 관리자가 차단해서 이 서버에서는 게임을 할 수 없어요.
refused-blocked-until = 관리자가 차단해서 이 서버에서는 게임을 할 수 없어요. 차단은 { $when } 풀려요.
refused-too-long = 여기서는 게임을 { $most }분까지만 할 수 있어요. `minutes` 값을 줄이거나 빼 주세요.
refused-everyone = `@Players`처럼 따로 만든 역할을 고르세요. 모두를 고를 수는 없어요.
refused-others-turn = 다른 사람이 먼저 추측하게 해 주세요. 아무도 안 하면 { $when } 다시 할 수 있어요.
refused-roles-unknown = 이 서버의 역할을 확인하지 못했어요. 역할을 주려면 제가 이 서버의 멤버여야 해요. 다시 해 보거나 역할을 빼 주세요.
refused-role-unknown = { $role } 역할을 찾을 수 없어요. 다른 걸 고르세요.
refused-role-managed = { $role } 역할은 앱이나 Discord가 관리해서 아무도 줄 수 없어요. `@Champion` 같은 보통 역할을 만들어 주세요.
refused-role-powerful = { $role } 역할에는 운영진 권한이 있어서 상품으로 줄 수 없어요. `@Champion`처럼 권한이 없는 역할을 만들어 주세요.
refused-role-above-caller = { $role } 역할은 본인의 가장 높은 역할보다 낮지 않아요. 더 낮은 역할을 고르세요.
refused-role-above-bot = { $role } 역할이 제 역할보다 낮지 않아요. 서버 설정 > 역할에서 제 역할을 그 위로 끌어 올리고 다시 해 보세요.
refused-role-no-permission = { $role } 역할을 주려면 저에게 역할 관리하기 권한이 필요해요. [권한을 추가]({ $link })하고 다시 해 보세요.
refused-too-many-channels = 목록에는 채널을 { $limit }개까지만 넣을 수 있어요. 먼저 `remove-channel` 옵션으로 하나를 빼 주세요.
refused-channel-not-listed = 목록에 없는 채널이에요. 목록은 `/cowbull-admin settings`에서 볼 수 있어요.
refused-category = 그건 카테고리예요. 그 안의 채널을 고르세요.
refused-out-of-range = `{ $option }` 값은 { $least }부터 { $most }까지여야 해요.
refused-missing-option = 그 명령어에는 `{ $option }` 옵션이 필요해요. 넣고 다시 해 보세요.
refused-bad-option = `{ $option }` 옵션에는 그 값을 쓸 수 없어요. 고치고 다시 해 보세요.
refused-bad-choice = `{ $option }` 값은 { $choices } 중 하나여야 해요.
refused-unknown-command = 제가 모르는 명령어나 옵션, 버튼이에요. 제가 할 수 있는 건 `/cowbull help`에서 보세요.
refused-old-button = 너무 오래된 버튼이라 더는 쓸 수 없어요. **메뉴** 버튼을 눌러 계속하세요.
refused-crowded = 지금 여기서 목록과 복기를 부탁하는 사람이 많아요. 잠시 뒤에 다시 해 주세요.
refused-busy = 지금은 너무 바빠서 아무것도 바꾸지 못했어요. 잠시 뒤에 다시 해 주세요.
refused-fault = 미안해요, 제 쪽에 문제가 생겼어요. 바뀐 건 없으니 잠시 뒤에 다시 해 주세요.
reply-refused = Discord가 제 답장을 막았어요. 이 서버의 AutoMod 때문일 수 있어요. 방금 한 동작은 그대로 반영됐어요.

terminal-welcome =
    `4851`처럼 추측을 입력하면 게임이 시작돼요. 모든 모드는 `menu`에서, 규칙은 `help`에서 볼 수 있어요.
    버튼을 누르려면 버튼 이름을 입력하세요. `bob: 4851`처럼 쓰면 다른 사람으로 할 수 있어요. 나가려면 `quit` 명령어를 쓰세요.
terminal-private = { $name } 님에게만 보여요
terminal-saved = { $file } 파일로 저장했어요.
terminal-did-you-mean = 추측도 명령어도 아니에요. 혹시 { $name } 말인가요?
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
    ago: 전
    day-before: 그저께, 그제
    yesterday: 어제
    today: 오늘
    tomorrow: 내일
    day-after: 모레
    weekday: 월요일; 화요일; 수요일; 목요일; 금요일; 토요일; 일요일
    next: 다음
    next-week: 다음 주, 다음주
    weekly: 매주
    every-day: 매일
    morning: 오전, 아침, 새벽
    afternoon: 오후, 낮
    evening: 저녁
    night: 밤
    noon: 정오
    midnight: 자정
    hour-mark: 시
    day-mark: 일
    month-mark: 월
    year-mark: 년
