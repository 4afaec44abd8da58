figures = 통계
    .shown = 필드 옆에 표시
figure-pace = 초당 미노 (PPS)
    .short = PPS
figure-keys = 미노당 키 (KPP)
    .short = KPP
figure-faults = 피네스 미스
    .short = 미스
figure-attack-rate = 분당 공격 (APM)
    .short = APM
figure-worth = 줄당 점수
    .short = 줄당 점수
figure-against = 최고 기록 대비 페이스
    .hint = 앞서 있으면 초록색입니다. 레이스는 초 단위, 그 외에는 점수로 표시합니다.
    .best = VS 최고
    .ghost = VS 고스트
fault-sound = 미스 시 알림음
restart-on-fault = 미스 시 재시작
    .hint = 1인 게임에 적용되며, 연습은 제외됩니다.
    .done = 필요 이상으로 키를 눌러 게임을 재시작했습니다.
charge-in-countdown = 카운트다운 중 충전
    .hint = 카운트다운 중에 방향을 누르고 있으면 자동 이동(DAS)이 충전됩니다.
hold-to-restart = 길게 눌러 재시작
    .hint = 플레이 중에는 재시작을 0.5초 동안 눌러야 합니다.

splits = 구간
    .best = 구간 기록 (최고 기록 대비)
    .ghost = 구간 기록 (고스트 대비)
clears = 클리어
    .plain =
        { $rows ->
            [1] 싱글
            [2] 더블
            [3] 트리플
            [4] 쿼드
           *[other] { $rows }줄
        }
    .mini =
        { $rows ->
            [1] 스핀 미니 싱글
            [2] 스핀 미니 더블
           *[other] 스핀 미니 { $rows }줄
        }
    .spin =
        { $rows ->
            [1] 스핀 싱글
            [2] 스핀 더블
            [3] 스핀 트리플
           *[other] 스핀 { $rows }줄
        }
    .through-block = 그중 블록이 걸친 클리어
    .perfect = 퍼펙트 클리어
    .blocks = 블록
same-pieces = 같은 미노로
    .hint = 이 시드로 다시 플레이합니다. 도움으로 간주되어 최고 기록과 금은 얻지 못합니다.
seed = 시드
    .example = 매 게임 새로운 순서
    .hint = 매번 같은 미노가 나오게 하는 숫자입니다. 도움으로 간주되어 최고 기록과 금은 얻지 못합니다.
    .mistake = 시드는 2027 같은 정수입니다.
    .chosen = 옵션에서 지우거나 이 페이지를 나갈 때까지 모든 모드와 연습에 { $seed }번 시드가 쓰입니다.
    .used = 시드 { $seed }
    .copy = 시드 복사

replay-tools = 더보기
    .hint = 겨루거나 공유합니다.
    .title = 이 리플레이
    .seat = 보드
    .share = 공유
race-ghost = 고스트와 겨루기
    .detail = 이 게임을 옆에 띄우고 같은 미노로 플레이합니다.
copy-replay = 텍스트로 복사
    .hint = 채팅에 붙여넣을 수 있게 리플레이 전체를 복사합니다. 보관함에서 Ctrl+V로 엽니다.
    .done = { $count }자를 복사했습니다.
    .too-long = 채팅으로 보내기에는 너무 긴 게임입니다. 보관함에서 파일을 찾아 보내세요.
copy-link = 링크 복사
    .hint = 설치 없이 누구나 브라우저에서 리플레이를 볼 수 있습니다.
copy-pages = Fumen으로 복사
    .hint = 위에서 정한 범위의 미노마다 한 페이지씩 만듭니다.
stretch-first = Fumen 시작 미노
    .hint = 지금 { $number }번째 미노를 보고 있습니다.
stretch-last = 끝 미노

review = 복기
    .hint = 봇이 게임을 되짚으며 손해가 가장 컸던 수를 알려 줍니다.
    .working = 봇이 게임을 복기하는 중… { $percent }%
    .sound = 평가한 { $count }수 중 { $percent }%가 봇만큼 좋은 수였습니다.
    .faults = 미노 { $count }개에 필요 이상으로 키를 눌렀습니다. ‘훈련’에서 연습할 수 있습니다.
    .pieces = 홀드: { $hold }. 넥스트: { $next }
    .choose = 빨간색은 실제로 둔 곳, 흰색은 봇의 수입니다. 한 번 더 선택하면 거기서부터 다시 해 봅니다.
    .short = 복기하기에는 너무 짧은 게임입니다.
    .none = 크게 손해 본 수가 없습니다. 훌륭해요.
    .move = { $number }번째 미노, { $time }
    .blunder = 악수
    .mistake = 실수
    .slip = 완착
    .legend = 빨간색은 실제로 둔 곳, 흰색은 봇의 수입니다.
    .places = 빨강: 둔 수. 흰색: 봇
    .holds = 흰색: 홀드 후 봇의 수
    .try = 여기서 다시 하기
    .watch = 보기
harm =
    .ends = 이 수로 게임이 끝났습니다.
    .block = 미노 하나면 완성될 블록을 망쳤습니다.
    .covers = 빈칸 { $count }개를 덮었습니다.
    .misses = 봇의 수는 { $count }줄을 지웁니다.
    .shape = 봇의 수가 다음 미노들과 더 잘 맞습니다.

drills = 훈련
    .hint = 피네스, 오프너, 저장한 보드.
    .keys = { $help } 키로 위 스위치 전환, { $restart } 키로 재시작, { $pause } 키로 일시정지.
finesse = 피네스
    .detail = { $rules } 규칙에서 모든 배치를 최소 입력으로.
    .fault = 곧바로 떨어뜨리는 데 필요한 것보다 이동과 회전을 많이 하면 미스입니다. 벽까지 길게 누르면 1회로 칩니다. 밀어 넣기와 스핀은 판정하지 않습니다.
    .help = 항상 키 표시
    .task = 최소 입력으로 윤곽선에 떨어뜨리세요.
    .to-wall = { $direction }, 벽까지 길게
    .too-many =
        { $count ->
            [0] 위치는 맞지만 드롭만 하면 됩니다.
           *[other] 위치는 맞지만 { $count }회 입력이면 됩니다.
        }
    .misplaced = 거기가 아닙니다. 다시 놓아 보세요.
    .right = 성공
    .streak = 연속
    .left = 남음 (반복 포함)
openers = 오프너
opener = 오프너
    .help = 윤곽선 표시
    .step = 미노 { $number } / { $count }
    .hold = 먼저 { $key } 키로 홀드하세요.
    .done =
        { $misses ->
            [0] 노미스 완주!
           *[other] 완료, 미스 { $misses }회.
        }
    .runs = 노미스 횟수
    .last = 지난 기록
    .best = 노미스 최고 기록
opener-gold = T 4개로 골드
opener-spin = 첫 백으로 T-스핀 더블
opener-perfect = 퍼펙트 클리어 빌드
opener-none = 이 페이지에는 훈련할 내용이 없습니다. 놓는 미노가 없고, 필드도 떨어뜨려 놓을 수 있는 온전한 미노로 이루어져 있지 않습니다
drill-opener = 훈련하기
    .hint = 이 페이지부터 미노를 차례로 놓는 연습을 반복합니다.

fumen = Fumen
fumen-page = 페이지
    .hint = Page Up, Page Down, 범퍼로도 페이지를 넘길 수 있습니다.
    .last = 이전 페이지
    .next = 다음 페이지
    .number = { $number }페이지
fumen-floats = 이 미노는 고정되지 않습니다.
fumen-rises = 이 페이지 뒤에 줄이 올라옵니다.
fumen-waits = 바닥 아래에 줄이 대기 중입니다.
fumen-mirrors = 이 페이지 뒤에 필드가 좌우 반전됩니다.
play-from-page = 여기서 플레이
use-page = 이 페이지 사용

saved-boards = 저장한 보드
    .detail = 보드 편집기에서 저장한 보드입니다.
    .open = 보드 저장·불러오기
    .hint = 필드, 미노 순서, 홀드에 이름을 붙여 저장합니다.
    .usual = 보드 { $number }
    .save = 이 보드 저장
    .none = 아직 보드가 없습니다. 연습 중 일시정지하고 ‘보드 편집’에서 만들어 저장하세요.
    .full = 이미 보드가 { $count }개 있습니다. 먼저 하나를 삭제하세요.
board-saved = “{ $name }” 보드를 저장했습니다.
board-too-large = 보드와 규칙이 너무 커서 저장할 수 없습니다
ask-replace-board = 보드를 덮어쓸까요?
    .text = 같은 이름의 보드가 이미 있습니다.
    .no = 유지
    .yes = 덮어쓰기
ask-delete-board = 보드를 삭제할까요?
    .text = 파일이 삭제됩니다.
    .no = 유지
    .yes = 삭제

games = 게임
    .none = 아직 게임이 없습니다. 플레이한 게임이 여기에 보관됩니다.
    .count =
        { $count ->
           *[other] 게임 { $shown }개
        }{ $hidden ->
            [0] {""}
           *[other] , 바로 중단한 게임 { $hidden }개는 숨김
        }
    .reading = { $count }개 더 읽는 중…
    .hint = 게임을 선택하면 재생하고, Delete 키를 누르면 삭제합니다.
    .drop = 게임을 선택하면 재생하고, Delete 키를 누르면 삭제합니다. 리플레이 파일을 이 창에 끌어다 놓아도 됩니다.
sieve-show = 표시
    .games = 게임
    .starred = 별표
    .finished = 완료
    .everything = 바로 중단 포함
    .deleted = 삭제됨
sieve-mode = 모드
    .any = 전체
    .challenges = 챌린지
sieve-order =
    .oldest = 오래된 순
    .longest = 긴 순
sieve-search = 검색
    .example = 이름, 규칙, 날짜
star = 별표
unstar = 별표 해제
game-details = 이 게임
    .hint = 이름 지정, 복기, 겨루기, 복사, 삭제, 폴더에서 보기.
    .example = 기억하기 쉬운 이름
    .tools = 복기, 겨루기, 복사
    .delete = 삭제한 게임은 복원할 수 있습니다. 기록과 금은 남습니다.
show-in-folder = 폴더에서 보기
download = 다운로드
folder-not-shown = { $path } 위치를 표시하지 못했습니다
restore-game = 복원
game-deleted = “{ $title }” 게임을 삭제했습니다.
game-restored = “{ $title }” 게임을 복원했습니다.
undo-delete = 삭제 취소
empty-deleted = 모두 영구 삭제
ask-empty-deleted = 영구 삭제할까요?
    .text = 삭제한 모든 게임의 리플레이가 제거되며 복원할 수 없습니다. 기록과 금은 남습니다.
    .no = 유지
    .yes = 영구 삭제
replay-in-the-way = { $path }에 다른 리플레이가 있어 옮기지 못했습니다.
paste-replay = 리플레이 붙여넣기
    .hint = 텍스트로 복사한 리플레이를 열고 여기에 보관합니다. Ctrl+V도 됩니다.
replay-pasted = 붙여넣음
replay-pace = 초당 미노 { $pace }개
