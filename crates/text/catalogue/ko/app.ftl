### Korean. This is a machine translation.
### Terms: piece = 미노, block = 블록, square = 스퀘어, fuse = 융합, gold and silver (blocks) = 골드, 실버,
### gold (banked) = 금, bank = 은행, wonder = 불가사의, scene = 배경, field = 필드, board = 보드, row and line = 줄,
### hold = 홀드, next = 넥스트, soft and hard drop = 소프트 드롭, 하드 드롭, lock = 고정, ghost = 고스트,
### T-spin = T-스핀, back-to-back = 백투백, combo = 콤보, perfect clear = 퍼펙트 클리어, garbage = 방해 줄,
### top out = 탑아웃, handling = 핸들링, finesse = 피네스, opener = 오프너, fumen = Fumen, squish = 스퀴시,
### drill = 훈련, challenge = 챌린지, match = 경기, round = 라운드, seat = 자리, leader = 방장, invite = 초대 코드.
### No particle depends on a variable's last sound: a fixed noun (님, 키), a colon or an invariant ending is used.

mode-marathon = 마라톤
    .goal = 탑아웃될 때까지 플레이
mode-ultra = 울트라
    .goal = 150줄 빨리 지우기
mode-sprint = 스프린트
    .goal = 3분 동안 최고 점수 도전
mode-death = 데스
    .goal = 중력 3배, 고정 지연 없음
mode-40-lines = 40라인
    .goal = 40줄 빨리 지우기
mode-dig = 굴착
    .goal = 20줄 빨리 파내기
rules-squares =
    .title = 스퀘어
    .description = 미노 4개로 4×4 스퀘어를 채우면 골드나 실버로 융합합니다.
rules-boxes =
    .title = 박스
    .description = 펜토미노로 스낵과 케이크 박스를 구우며 콤보를 이어 가세요.
rules-modern =
    .title = 모던
    .description = 7-백, T-스핀, 백투백, 콤보, 퍼펙트 클리어.
sentence = { $text }.
date = { $year }년 { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    } { $day }일 { $time }

key-Left = ←
key-Right = →
key-Up = ↑
key-Down = ↓
key-Escape = Esc
key-ShiftLeft = L Shift
key-ShiftRight = R Shift
key-ControlLeft = L Ctrl
key-ControlRight = R Ctrl
key-AltLeft = L Alt
key-AltRight = R Alt
key-Space = Space
key-Enter = Enter
key-Tab = Tab
key-Backspace = Backspace
key-CapsLock = CapsLock
key-SuperLeft = SuperLeft
key-SuperRight = SuperRight
key-ContextMenu = ContextMenu
key-Insert = Insert
key-Delete = Delete
key-Home = Home
key-End = End
key-PageUp = PageUp
key-PageDown = PageDown
key-PrintScreen = PrintScreen
key-ScrollLock = ScrollLock
key-Pause = Pause
key-NumLock = NumLock
key-Convert = 변환
key-NonConvert = 무변환
key-KanaMode = KanaMode
key-Add = Add
key-Subtract = Subtract
key-Multiply = Multiply
key-Divide = Divide
key-Decimal = Decimal

pad-South = A
pad-East = B
pad-West = X
pad-North = Y
pad-LeftBumper = LB
pad-RightBumper = RB
pad-LeftTrigger = LT
pad-RightTrigger = RT
pad-Select = Select
pad-Start = Start
pad-LeftThumb = L3
pad-RightThumb = R3
pad-DpadLeft = ←
pad-DpadRight = →
pad-DpadDown = ↓
pad-DpadUp = ↑
pad-StickLeft = 스틱 ←
pad-StickRight = 스틱 →
pad-StickDown = 스틱 ↓
pad-StickUp = 스틱 ↑

binding-replaces = 선택한 뒤 새로 입력하세요. Delete 키로 해제합니다.
binding-add = { $control } 입력 추가
binding-clear = { $control } 지정 해제
ask-preset-default = 기본값으로 되돌릴까요?
    .text = 이 장치에 직접 지정한 입력이 바뀝니다.
    .no = 유지
    .yes = 바꾸기
ask-preset-modern = 모던 키를 사용할까요?
    .text = 직접 지정한 키가 바뀝니다.
    .no = 유지
    .yes = 바꾸기
binding-swap = { $button }: 사용 중
    .move = 여기로 옮기기
    .swap = 맞바꾸기
    .text = { $button } 입력은 이미 ‘{ $rival }’에 지정되어 있습니다. ‘{ $control }’에 지정하려고 합니다.
    .both = 둘 다 사용
binding-conflict = { $button }: ‘{ $control }’에도 지정됨
binding-taken = { $button }: 다른 플레이어도 사용 중
none = 없음
preset-default = 기본 프리셋
preset-classic = 클래식 프리셋
    .hint = Space 키는 고정 없는 드롭, H 키는 홀드입니다.
preset-modern = 모던 프리셋
    .hint = Space 키는 하드 드롭, C 키는 홀드입니다.
binding-press = { $kind ->
        [button] 버튼을 누르세요… { $seconds }
       *[key] 키 입력 (취소: Esc)
    }

ask-clear-board = 보드를 비울까요?
    .text = 모든 칸이 지워집니다.
    .no = 유지
    .yes = 비우기
ask-discard-board = 변경 사항을 버릴까요?
    .text = 보드가 이전 상태로 돌아갑니다.
    .no = 계속 편집
    .yes = 버리기
brush-erase = 지우개
brush = 색을 골라 필드에 드래그하세요. 오른쪽 버튼으로 지웁니다. 미노 모양을 이룬 칸은 하나의 미노가 됩니다.
    .hint = 브러시: { $brush }
editor-paint = 그리기
editor-pieces = 순서
editor-share = 저장·공유
editor-undo = Ctrl+Z, Ctrl+Y도 쓸 수 있습니다.
paint-by-keys = 키로 그리기
clear-board = 보드 비우기
no-gravity = 중력 없음
copy-fumen = Fumen 복사
fumen-not-copied = 복사 실패: { $cause }.
paste-fumen = Fumen 붙여넣기
    .hint = 클립보드의 Fumen 코드나 링크를 가져옵니다. Ctrl+V도 됩니다.
    .detail = 페이지를 넘겨 보거나, 이어서 플레이하거나, 훈련합니다. Ctrl+V도 됩니다.
cancel = 취소
queue = 버튼을 누르면 그 미노가 순서에 추가됩니다.
    .random = 무작위
    .then-random = { $pieces }, 이후 무작위
remove-last = 마지막 삭제
clear-queue = 순서 비우기
held-piece = 홀드
    .none = 없음
fumen-not-pasted = 붙여넣기 실패: { $cause }.
fumen-both = { $first }. 또한 { $second }
painting = 그리는 중
    .help = 방향키로 이동합니다. Enter 또는 A로 빈칸을 채우거나 찬 칸을 비웁니다. Esc 또는 B로 도구에 돌아갑니다.
done = 완료
fumen-copied = { $losses ->
        [none] 복사했습니다.
       *[other] 복사했습니다. 단, { $losses }.
    }
fumen-pasted = { $losses ->
        [none] 붙여넣었습니다.
       *[other] 붙여넣었습니다. 단, { $losses }.
    }

stand-in-name = 봇 · 레벨 { $level }
match-differs = { $time } 시점에 { $name } 님의 게임이 내 게임과 달라 결과가 무효입니다. 리플레이는 보관됩니다.
match-cut-off = 연결이 끊겨 상대 쪽에서는 결과가 다를 수 있습니다.
chat-line = { $name }: { $text }
reach-unknown = 외부 접속 경로를 찾는 중…
reach-internet = { $room ->
        [private] 친구가 어디서든 초대 코드로 참가할 수 있습니다.
       *[open] 친구가 어디서든 초대 코드나 { $address } 주소로 참가할 수 있습니다.
    }
reach-relay = 친구가 어디서든 초대 코드로 참가할 수 있습니다. 릴레이가 연결해 줍니다.
reach-relay-silent = 릴레이가 응답하지 않습니다. { $reach }
reach-ipv6 = { $room ->
        [private] 공유기가 허용하면 IPv6 사용 친구가 초대 코드로 참가할 수 있습니다.
       *[open] 공유기가 허용하면 IPv6 사용 친구가 초대 코드나 { $address } 주소로 참가할 수 있습니다.
    }
reach-local-network = 외부에서는 이 방에 접속할 수 없습니다. { $room ->
        [private] 같은 네트워크에서는 초대 코드로 참가할 수 있습니다.
       *[open] 같은 네트워크에서는 초대 코드나 { $address } 주소로 참가할 수 있습니다.
    }
reach-loopback = { $room ->
        [private] 이 컴퓨터에서만 초대 코드로 참가할 수 있습니다.
       *[open] 이 컴퓨터에서만 초대 코드나 { $address } 주소로 참가할 수 있습니다.
    }

lesson-move = 이동과 드롭
    .text = [{ $left }], [{ $right }] 키로 미노를 흰 윤곽선 위로 옮긴 뒤, [{ $hard_drop }] 키로 떨어뜨려 고정하세요.
    .moral = 미노 4개로 4×4 스퀘어를 채우면 융합합니다. 종류가 섞이면 실버가 됩니다.
lesson-turn = 회전
    .text = [{ $cw }] 또는 [{ $ccw }] 키로 미노를 돌려 윤곽선에 맞춘 뒤, [{ $hard_drop }] 키로 떨어뜨리세요.
    .moral = 같은 미노 4개는 골드가 되며, 가치는 실버의 두 배입니다.
lesson-tuck = 밀어 넣기
    .text = [{ $soft_drop }] 키는 미노를 천천히 내립니다. [{ $drop }] 키는 고정 없이 착지시켜 계속 움직일 수 있습니다. 틈 옆에 내려놓고 [{ $left }] 키로 밀어 넣은 뒤, [{ $hard_drop }] 키로 고정하세요.
    .moral = 착지한 미노는 잠시 뒤에 고정됩니다.
lesson-hold = 홀드
    .text = 이 미노는 맞지 않습니다. [{ $hold }] 키로 보관하고 다음 미노를 쓰세요.
    .moral = 다시 홀드하면 보관한 미노가 나옵니다. 스퀘어에 필요한 미노를 아껴 두세요.
lesson-cut = 잘린 미노
    .text = 미노를 틈에 넣어 줄을 지우고, 남은 부분을 살펴보세요.
    .moral = 줄이 지워지며 잘린 미노는 깨져서 융합할 수 없습니다. 줄을 지우기 전에 스퀘어부터 완성하세요.
lesson-gold = 골드 만들기
    .text = 이번에는 T 미노 4개로 스퀘어를 처음부터 만들어 보세요. [{ $flip }] 키로 미노를 뒤집습니다.
    .moral = 스퀘어만으로는 점수가 없습니다. 스퀘어가 걸친 줄을 지워야 점수가 됩니다.
lesson-cash-in = 점수로 바꾸기
    .text = 줄마다 1점이며, 골드가 걸치면 10점, 실버가 걸치면 5점이 추가됩니다. 4줄을 한 번에 지우면 1점 더! 긴 미노를 세워 틈에 넣으세요.
    .moral = 4 + 1 + 40 = 45점. 골드가 없었다면 5점입니다. 이제 부자가 되러 가 볼까요?
lesson-snack = 스낵 박스
    .text = 박스 규칙에서는 3×3, 3×4, 3×5 사각형을 채운 미노가 융합합니다. [{ $hard_drop }] 키로 미노를 짝 위에 떨어뜨리세요.
    .moral = 같은 색 미노끼리는 스낵 박스가 됩니다.
lesson-squish = 스퀴시
    .text = 착지한 미노는 틈을 비집고 내려갈 수 있습니다. 윤곽선 위로 옮겨 [{ $drop }] 키로 착지시키고, [{ $soft_drop }] 키로 스퀴시한 뒤 [{ $hard_drop }] 키로 고정하세요.
    .moral = 미노의 한 칸이라도 아래로 길이 뚫려 있으면 스퀴시할 수 있습니다.
lesson-cake = 케이크 박스
    .text = 색이 섞이면 스낵의 두 배 가치인 케이크가 되며, 박스가 넓을수록 가치가 높습니다. 케이크를 완성하고 그 줄을 지우세요. 회전은 [{ $cw }] 또는 [{ $ccw }] 키입니다.
    .moral = 줄을 잇달아 지우면 줄당 최대 20점의 콤보가 쌓입니다. 융합해도 콤보가 유지됩니다.

setting-width = 너비
    .hint = 필드의 가로 칸 수입니다.
setting-height = 높이
    .hint = 필드에 보이는 줄 수입니다.
setting-hidden_rows = 숨은 줄
    .hint = 미노가 등장하는 필드 위쪽의 줄입니다.
setting-randomizer = 미노 배분
    .hint = ‘균등’은 매번 새로 뽑습니다. ‘백’은 모든 미노를 한 번씩 낸 뒤 섞습니다.
setting-previews = 넥스트 수
    .hint = 미리 보여 줄 미노의 수입니다.
setting-rotation = 킥
    .hint = 회전이 막혔을 때 미노가 밀려날 수 있는 위치입니다.
setting-spawn = 등장
    .hint = ‘터보’는 주변의 빈 곳을 찾습니다. ‘고정’은 한 곳만 시도합니다.
setting-lock_delay = 고정 지연
    .hint = 착지한 미노가 고정되기까지의 시간입니다.
setting-lock_resets = 고정 리셋
    .hint = 조작으로 고정 지연을 초기화할 수 있는 횟수입니다.
setting-floor_kicks = 플로어 킥
    .hint = 회전으로 미노를 들어 올릴 수 있는 횟수입니다.
setting-squish = 스퀴시
    .hint = 소프트 드롭으로 착지한 미노를 틈으로 눌러 내립니다.
setting-avalanche = 산사태
    .hint = 스핀으로 줄을 채우면 그 아래가 모두 무너져 내립니다.
setting-gravity = 중력
    .hint = 일정한 속도(초당 줄 수) 또는 갈수록 빨라지는 곡선입니다.
setting-min_soft_drop = 최저 소프트 드롭
    .hint = 중력이 없어도 소프트 드롭은 이 속도 이상입니다. 0이면 꺼집니다.
setting-das = 자동 이동 지연 (DAS)
    .hint = 방향을 누르고 있을 때 반복이 시작되기까지의 시간입니다.
setting-arr = 자동 이동 간격 (ARR)
    .hint = 반복 사이의 시간입니다. 0이면 미노가 벽까지 바로 갑니다.
setting-soft_drop_factor = 소프트 드롭 속도
    .hint = 소프트 드롭 시 중력에 곱하는 배율입니다.
setting-edge_spawn = 벽 쪽 등장
    .hint = 누르고 있는 방향의 끝에서 다음 미노가 등장하는 조건입니다.
setting-overhold_guard = 입력 이월 방지
    .hint = 계속 눌려 있던 방향이나 소프트 드롭을 새 미노가 무시하는 시간입니다. 0이면 꺼집니다.
setting-drop_guard = 이중 드롭 방지
    .hint = 미노가 저절로 고정된 뒤 하드 드롭을 무시하는 시간입니다. 0이면 꺼집니다.
setting-soft_drop_first = 소프트 드롭 우선
    .hint = 소프트 드롭을 좌우 이동보다 먼저 처리해, 미노가 지나가던 틈으로 떨어지게 합니다.
value-uniform = 균등
value-bag = 백
value-turbo = 터보
value-fixed = 고정
value-charged = 충전 시
value-held = 누를 때
value-off = 끔
value-unlimited = 무제한
value-curve = 곡선
value-instant = 즉시
value-srs = SRS
value-srs-plus = SRS+

skip-lesson = 레슨 건너뛰기
    .hint = { $key } 키로 튜토리얼을 나갑니다.
lesson-count = 레슨 { $number } / { $count }
lesson-missed = 아쉽네요. 흰 윤곽선에 맞춰 보세요.
tutorial-finish = 실전 플레이
tutorial-next = 다음
tutorial = 튜토리얼
    .offer = 처음이신가요? 튜토리얼은 3분이면 됩니다.
ask-leave-tutorial = 튜토리얼을 나갈까요?
    .text = 다음에는 첫 레슨부터 시작합니다.
    .no = 남기
    .yes = 나가기

records = 기록
    .hint = 결과를 선택하면 리플레이를 봅니다.
    .none = 아직 결과가 없습니다. 게임을 마치면 여기에 표시됩니다.
records-order = 정렬
records-best = 기록순
records-history = 최신순
records-game = 게임
    .hint = 규칙 변경, 시드 지정, 되돌리기를 쓴 게임은 따로 기록됩니다.
records-custom = { $rules } ({ $number ->
        [1] 커스텀
       *[other] 커스텀 { $number }
    })
count-points = { $score }점
count-blocks = { $block } { $count }개
count-lines = { $count }줄

replay-unfinished = 미완료
count-players = { $count }명
replay-won = { $name } 승리
replay-drawn = 무승부
replay-topped-out = 탑아웃
replay-changed = 변경: { $settings }

say-hello = 반가워요
say-good-game = 수고했어요
say-one-moment = 잠시만요
say = 채팅
    .example = 입력 후 Enter
    .too-fast = 잠시 후에 다시 보내세요.

public-relay = 공용 릴레이
connection = 연결
    .note = 게임은 플레이어끼리 직접 연결됩니다. 릴레이를 선택하지 않으면 제3자에 접속하지 않습니다.
    .hint = 방 탐색, 공유기, 릴레이 설정입니다.
discovery = 방 탐색
    .hint = 같은 네트워크의 공개 방을 표시하고, 내 방도 알립니다.
port-mapping = 포트 매핑
    .hint = 방에 있는 동안 친구의 접속을 허용하도록 공유기에 요청합니다.
port = 포트
    .example = 비어 있으면 { $port }
    .hint = 내가 만드는 방의 UDP 포트입니다.
    .mistake = 포트는 65535 이하의 숫자입니다.
public-address = 공인 주소
    .hint = 포트 포워딩을 직접 설정했다면 공유기의 주소를 입력하세요. 초대 코드에 포함됩니다.
    .mistake = 주소는 포트 없이 203.0.113.5 형식으로 입력하세요.
    .private = 인터넷상의 주소가 아닙니다. 공유기의 상태 페이지에서 공인 주소를 확인하세요.
relay = 개인 릴레이
    .hint = 공용 릴레이 대신 쓸 iroh 릴레이의 URL입니다. 릴레이는 누가 누구와 플레이하는지는 알지만 내용은 모릅니다.

ask-give-up = 기권할까요?
    .text = 방에 남아 나머지를 관전합니다.
    .no = 계속 플레이
    .yes = 기권
waiting-for-others = 다른 플레이어 대기 중…
waiting-to-forfeit = { $names } 님을 기다리는 중 · { $seconds }초 후 몰수패
watching = 관전 중 · 메뉴: { $key }
match-goes-on = 경기는 계속됩니다
back-to-match = 경기로 돌아가기
to-room = 방으로
give-up = 기권
rematch = 재대결
    .hint = 준비 완료 상태로 방에 돌아갑니다.

room-has-relay = 릴레이를 쓰는 방입니다
start-anyway = 바로 시작
    .hint = 지금 라운드를 시작합니다. 준비하지 않은 사람은 관전합니다.
ask-leave-room = 방을 나갈까요?
    .text = 내가 나가도 방은 유지됩니다.
    .no = 남기
    .yes = 나가기
private-room = 비공개 방
room = 방
inviting = 친구 초대
not-ready = 준비 안 됨
ready = 준비
copy-invite = 초대 코드 복사
    .done = 초대 코드를 클립보드에 복사했습니다. 친구에게 보내세요.
    .hint = 복사할 때 있던 친구가 남아 있으면 내가 나간 뒤에도 유효합니다.
    .early = 복사했지만 아직 외부 접속 경로를 찾는 중입니다. 잠시 후 다시 복사하세요.
watch-match = 관전
last-match = 지난 결과
remove = 강퇴…
    .title = 플레이어 강퇴
    .private = 기존 초대 코드는 무효가 됩니다.
    .open = 다시 들어올 수 있습니다. 입장을 막으려면 비공개 방이어야 합니다.
nobody = 없음
hand-over = 위임…
    .title = 방장 위임
    .text = 방장은 조건을 정하고, 라운드를 시작하거나 플레이어를 강퇴할 수 있습니다.
use-public-relay = 공용 릴레이 사용
    .sees = n0.computer에서 운영하는 공용 릴레이가 접속하지 못하는 친구를 연결해 줍니다. 릴레이는 내 주소와 플레이 상대를 알 수 있지만, 게임이나 채팅은 볼 수 없습니다.
    .hint = 이 선택은 저장됩니다. ‘연결’에서 끌 수 있습니다.
    .done = 초대 코드가 바뀌었으니 다시 복사하세요. 릴레이는 ‘연결’에서 끌 때까지 켜져 있습니다.
use-relay = 이 릴레이 사용
    .sees = { $url } 릴레이는 내 주소와 플레이 상대를 알 수 있지만, 게임이나 채팅은 볼 수 없습니다.
    .hint = 이 방에서만 사용합니다.
room-tabs = 방 페이지
room-terms = 조건
room-options = 옵션
room-seat = 내 자리
    .note = 내 핸들링이 그대로 적용됩니다. 봇은 인원이 가장 적은 팀에 들어갑니다.
room-tally = 전적
tally-matches = 경기
tally-rounds = 라운드
sit-out = 쉬기
    .hint = 관전만 하며, 다른 사람이 나를 기다리지 않습니다.
joining = 참가 중
    .text = 문을 두드리는 중…
no-room = 방에 있지 않음

rejoin = 재입장
    .hint = 게임이 종료될 때 있던 방으로 돌아갑니다. 승수는 내 이름으로 보존됩니다.
your-name = 내 이름
    .example = 남에게 보일 이름
open-room = 방 만들기
    .hint = 같은 네트워크에 있거나 주소 또는 초대 코드를 알면 누구나 들어올 수 있습니다.
open-private-room = 비공개 방 만들기
    .hint = 초대 코드를 받은 사람만 들어올 수 있습니다.
join-friend = 친구 방 참가
invite = 초대 코드나 주소
    .example = bullion2…  또는  192.168.1.20
    .hint = 입력하거나 붙여넣고 Enter 키를 누르세요.
    .missing = 먼저 초대 코드를 붙여넣거나 주소를 입력하세요.
    .alone = 초대 코드
paste-and-join = 붙여넣고 참가
    .hint = 클립보드에서 초대 코드를 가져옵니다.
    .none = 초대 코드가 들어 있지 않습니다. 주소라면 ‘참가’를 누르세요.
join = 참가
nearby = 같은 네트워크
    .none = 아직 방이 없습니다. 생기면 자동으로 표시됩니다.
    .off = 방 탐색이 꺼져 있습니다.
listed-incompatible = 다른 버전의 Bullion
listed-playing = 경기 중, 관전 가능
listed-waiting = 플레이어 대기 중
network = 네트워크 대전
    .detail = 방을 만들거나 친구 방에 참가합니다. 서버도 계정도 필요 없습니다.

outlook-you = 내가 준비하면 라운드가 시작됩니다.
free-seat = 빈자리 { $count }개
outlook-playing = 라운드 진행 중입니다.
outlook-watching = 자리가 다 차서 관전하게 됩니다.
outlook-alone = 친구를 초대하거나 빈자리에 봇을 넣으세요.
outlook-waiting = { $names } 님을 기다립니다.
outlook-ready = 모두 준비하면 라운드가 시작됩니다.
member-leads = 방장
member-watches = 관전 중
count-wins = { $count }승
member-you = 나
member-silent = 응답 없음
member-sits-out = 쉬는 중
member-rounds = { $wins } / { $rounds } 라운드
route-local = 같은 네트워크
route-direct = 직접
route-relay = 릴레이
route-through-member = 참가자 경유
only-link = { $names } 님은 나를 통해서만 연결되어 있습니다. 내가 나가면 방이 나뉩니다.
outlook-unlisted = 방에 자리가 나기를 기다리는 중…
outlook-sitting-out = 쉬는 중이므로 관전하게 됩니다.

rule-set = 규칙
    .custom = { $rules } (커스텀)
    .hint = 데이터 폴더의 rules/에 있는 규칙 파일도 여기에 표시됩니다.
terms-hint = 조건은 방장이 정합니다. 규칙 파일은 방에 공유되며, 핸들링은 각자의 설정을 씁니다.
seats = 자리
    .hint = 자리가 다 찬 뒤에 온 사람은 관전합니다.
spare-seats = 빈자리
    .empty = 비움
    .bots = 봇, 레벨 { $level }

ask-reset-handling = 핸들링을 초기화할까요?
    .text = 규칙마다 정해진 핸들링으로 돌아갑니다.
    .no = 유지
    .yes = 초기화
try-handling = 테스트
    .hint = { $key } 키를 누를 때까지 미노를 움직여 볼 수 있습니다.
reset-handling = 규칙별 기본값 사용
    .hint = 바꾸지 않은 항목은 플레이 중인 규칙을 따릅니다.
handling = 핸들링
    .detail = 자동 이동, 소프트 드롭, 오입력 방지와 테스트 필드
stop-trying = 중지

backend-auto = 자동
backend-dx12 = Direct3D 12
backend-metal = Metal
backend-vulkan = Vulkan
backend-gl = OpenGL
backend = 그래픽 API
    .hint = 다음 실행부터 적용됩니다. 화면이 이상하거나 느리면 바꿔 보세요.
field-look = 필드
ghost = 고스트 미노
    .hint = 착지 위치를 얼마나 진하게 표시할지 정합니다. 0이면 숨깁니다.
grid = 격자
dimming = 배경 어둡게
    .hint = 게임 중 배경을 어둡게 합니다. 메뉴에는 적용되지 않습니다.
particles = 파티클
    .hint = 불꽃과 동전이 튀는 양입니다.
settings = 설정
    .hint = 설정 저장 위치: { $path }
    .detail = 조작, 통계, 화면, 소리
controls = 조작
picture = 화면
sound = 소리
accessibility = 접근성
rebind-keys = 키 변경 또는 프리셋 선택
rebind-buttons = 버튼 변경
dead-zone = 스틱 데드존
    .hint = 스틱을 얼마나 기울여야 입력으로 인식할지 정합니다.
countdown = 카운트다운
show-keys = 게임 중 키 표시
quality-auto = 자동 ({ $quality })
quality-low = 낮음
quality-medium = 중간
quality-high = 높음
quality = 품질
    .hint = ‘낮음’은 블룸과 미세한 질감을 생략합니다. 사용 중인 장치: { $adapter }.
vsync = Vsync
    .hint = 켜면 모니터 주사율에 맞춰 그립니다. 끄면 반응이 조금 빠르지만 화면이 찢어질 수 있습니다.
music = 음악
effects = 효과음
buffer = 버퍼
    .frames = { $count }프레임
    .hint = 작을수록 빠릅니다. 소리가 지직거리면 높이세요.
palette-standard = 표준
palette-red-green = 적록 색각 보정
palette-blue-yellow = 청황 색각 보정
colours = 색상
patterns = 무늬
    .hint = 색마다 고유한 모양을 표시합니다.
reduced-motion = 움직임 줄이기
    .hint = 흔들림, 파티클, 움직이는 반사를 끕니다.
no-flashing = 깜박임 끄기
    .hint = 섬광과 점멸을 끕니다.
interface-scale = UI 크기

custom-fusing = 융합
ask-discard-rules = 이 규칙을 버릴까요?
    .text = 아직 규칙으로 저장하지 않았습니다.
    .no = 계속 편집
    .yes = 버리기
keep-a-piece = 미노는 하나 이상 필요합니다.
my-rules = 내 규칙 { $number }
    .saved = “{ $title }” 규칙을 저장했습니다: { $path }
section = 항목
custom-field = 필드
custom-movement = 움직임
custom-game = 커스텀 게임
    .origin = { $rules } 규칙이 바탕입니다. 규칙을 바꾼 결과는 따로 기록됩니다.
    .hint = 필드, 미노 등 모든 규칙을 바꿀 수 있습니다.
save-rules = 저장
    .hint = 이 규칙을 편집하고 공유할 수 있는 파일로 저장합니다.
    .name = 이름
    .example = 이 규칙의 특징
    .description = 설명
    .unnamed = 규칙의 이름을 입력하세요.
    .keep = 규칙으로 저장

best = 최고 { $best }
    .none = 기록 없음
    .graded = { $grade } · { $best }
play = 플레이
    .detail = 캠페인, 데일리, 9가지 모드, 연습
practice = 연습
    .hint = 중력 없이 마음껏 되돌리고, 보드도 직접 그릴 수 있습니다.
    .waiting = 입력을 기다리는 중

ask-restart = 재시작할까요?
    .text = 이 게임은 결과 없이 끝납니다. 리플레이는 보관됩니다.
    .no = 계속 플레이
    .yes = 재시작
ask-false-start = 재시작할까요?
    .text = 이 게임은 결과 없이 끝나며, 너무 짧아 보관되지 않습니다.
    .no = 계속 플레이
    .yes = 재시작
paused = 일시정지
    .practice = 연습 일시정지
resume = 계속
edit-board = 보드 편집
restart = 재시작
    .handling = 새 핸들링으로 재시작
    .hold = 길게 눌러 재시작
handling-waits = 이 게임은 시작할 때의 핸들링을 유지합니다.
leave = 나가기
    .solo = 타이틀 화면에서 이어 할 수 있습니다.
pause-and-edit = 정지·편집

ended-goal = 완료
ended-time = 시간 종료
ended-pieces = 미노 소진
ended-lost = 게임 오버
play-again = 다시 하기
    .hint = 언제든 { $key } 키로 다시 할 수 있습니다.
watch-replay = 리플레이 보기
with-help = 도움 사용
new-best = 신기록! 이전 기록은 { $best }입니다.
    .title = 신기록!
first-result = 첫 기록입니다.
your-best = 최고 기록은 { $best }입니다.
figure-score = 점수
figure-time = 시간
figure-lines = 줄
figure-spins = 스핀
figure-level = 레벨

timeline = 타임라인
    .hint = 좌우 키로 미노를 하나씩 넘깁니다.
replay-play = 재생
last-piece = 이전 미노
next-piece = 다음 미노
slower = 느리게
faster = 빠르게
take-over = 이어받기

learn = 배우기
    .detail = 튜토리얼과 규칙
library = 보관함
    .hint = 내 게임과 리플레이, 기록, 누적 통계입니다.
ask-quit = Bullion을 종료할까요?
    .text = 중단한 게임은 다음에 이어 할 수 있습니다.
    .no = 취소
    .yes = 종료
quit = 종료
bullion = Bullion
    .motto = 네 조각, 하나의 스퀘어, 순금.
continue-practice = 연습 이어 하기
continue = 이어 하기
game-waiting = { $mode }, { $time } 지점

ask-leave-match = 경기를 나갈까요?
    .text = 모두의 경기가 끝나며, 점수는 남지 않습니다.
    .no = 남기
    .yes = 경기 나가기
ask-skip-round = 라운드를 건너뛸까요?
    .text = 승자 없이 끝납니다.
    .no = 계속 플레이
    .yes = 건너뛰기
player-name = 플레이어 { $number }
guest-name = 게스트 { $number }
skip-round = 라운드 건너뛰기
next-round = 다음 라운드
first-to = { $rounds }선승제.
bot-forfeits = { $name } 몰수패: { $cause }

players = 플레이어
versus = 대전
    .detail = 로컬 또는 네트워크로 최대 8명
start = 시작
left-keys = 왼쪽 키
    .hint = 키보드 하나를 둘이 쓸 때의 키를 확인하거나 바꿉니다.
right-keys = 오른쪽 키
guest-unknown = 설정 파일의 목록에 없는 게스트입니다.
guest-needs-modern = 게스트 봇은 모던 규칙만 플레이합니다.
seat-gamepad = 게임패드 { $number }
    .hint = 게임패드 번호는 처음 사용한 순서대로 붙습니다.
seat-bot = 봇, 레벨 { $level }
    .hint = 레벨 1은 느리고 허술하며, 레벨 5는 빠르고 빈틈없습니다.
seat = { $number }번 자리
gamepad-missing = { $number }번 게임패드가 연결되지 않았습니다. 연결 후 아무 버튼이나 누르거나, 그 자리를 다른 플레이어에게 주세요.
one-team = 모두 같은 팀이므로 개인전으로 진행합니다.
seat-details = 이름과 팀
    .hint = 자리별 이름, 팀, 핸디캡, 핸들링입니다.
match-options = 경기 옵션
    .hint = 압박, 골드의 공격력, 공격 상쇄 방식입니다.

usual-options = 기본 옵션 사용
    .hint = 가장 즐기기 좋은 설정입니다.

seat-name = 이름
    .hint = 비워 두면 기본 이름을 씁니다.
usual-handling = 평소 핸들링 사용
    .hint = 설정에서 고른 핸들링을 이 자리에 적용합니다.
ask-usual-handling = 평소 핸들링을 쓸까요?
    .text = 이 자리에 따로 설정한 값은 사라집니다.
    .no = 유지
    .yes = 평소대로

countdown-go = GO

score-chart = 점수 추이
history-chart = { $first }부터 { $last }까지의 그래프, 최저 { $least }, 최고 { $most }

picker = { $name }: { $value }
switch-on = 켬
switch-off = 끔

saving-recovered = 저장하지 못했던 내용을 저장했습니다.
gamepad-unplugged = 게임패드 연결이 끊겼습니다.
screenshot-saved = 저장됨: { $path }

control-left = 왼쪽
control-right = 오른쪽
control-cw = 우회전
control-ccw = 좌회전
control-flip = 뒤집기
control-soft-drop = 소프트 드롭
control-drop = 드롭
control-hard-drop = 하드 드롭
control-hold = 홀드
control-target-prev = 왼쪽 조준
control-target-next = 오른쪽 조준
control-pause = 정지
control-restart = 재시작
control-back = 뒤로
control-undo = 되돌리기
control-redo = 재실행
control-coach = 코치
control-full-screen = 전체 화면
control-screenshot = 스크린샷

numpad-key = Num { $key }

device-keyboard = 키보드
device-left-keys = 키보드 왼쪽
device-right-keys = 키보드 오른쪽
device-gamepad = 게임패드

file-not-saved = { $path } 파일을 저장하지 못했습니다
file-too-large = 파일이 { $kb } kB 제한을 넘습니다

coach = 코치
coach-lost = 코치: 블록을 놓쳤어요
coach-hold = 코치: 홀드 후 윤곽선에
coach-outline = 코치: 흰 윤곽선에

fumen-width = Fumen은 너비가 10칸인데 이 필드는 { $width }칸입니다
fumen-loses-top = 23줄보다 위쪽은 제외됩니다
fumen-loses-blocks = 융합한 블록은 회색이 됩니다
fumen-loses-other-pieces = 테트로미노 7종 이외의 미노는 회색이 됩니다
fumen-loses-cut = 잘린 미노는 따로 표시되지 않습니다
fumen-loses-queue = 미노 순서는 테트로미노 7종 이외의 미노가 있어 제외됩니다
fumen-loses-long-queue = 미노 순서는 4,000개까지만 남습니다
fumen-too-many-pages = Fumen이 { $count }페이지 제한을 넘습니다
fumen-loses-garbage = 올라올 방해 줄은 제외되었습니다
fumen-too-large = 텍스트가 { $kb } kB 제한을 넘습니다
fumen-missing = Fumen이 들어 있지 않습니다. Fumen은 v115@ 또는 v110@ 문자열로 시작합니다
fumen-damaged = Fumen이 손상되었거나 잘렸습니다
fumen-does-not-fit = Fumen이 이 필드에 맞지 않습니다

game-taken = 다른 창에서 이어 한 게임입니다.

too-many-rule-files = { $path }: 규칙 파일은 처음 { $count }개만 읽습니다
rules-name-taken = { $path }: `{ $name }` 이름은 사용 중입니다. name = "…" 형식으로 다른 이름을 지정하세요
rules-not-loaded = 불러오지 못함: { $fault }

settings-mistake = { $path }: { $mistake }. 고칠 때까지 파일은 그대로 둡니다.

expected-seat = 자리는 "keyboard", "gamepad", "bot 1"~"bot 5", "guest 1" 중 하나여야 합니다(입력값: { $found })

result-unfinished = 미완료
replay-gone = 이 게임의 리플레이가 더 이상 { $folder } 폴더에 없습니다.
record-newer = { $version } 버전은 이 게임이 읽을 수 없는 새 버전입니다. Bullion을 업데이트하세요
record-bad-name = `game` 값은 경로 없는 파일 이름이어야 합니다
record-skipped = { $path } 기록을 건너뛰었습니다: { $cause }

expected-address = 포트 없이 203.0.113.5 형식의 주소가 필요합니다
expected-seats = 자리는 2~8개여야 하며, 키보드는 그중 2개까지입니다
expected-number = { $min }~{ $max } 범위의 정수가 필요합니다(입력값: { $found })

settings-not-saved = 설정을 { $path }에 저장하지 못했습니다
settings-have-mistake = 파일에 오류가 있습니다: { $mistake }
settings-too-large = 파일이 { $kb } kB 제한을 넘게 됩니다

back = 뒤로
piece = { $letter } 미노
mode = 모드
garbage = 방해 줄
garbage-directed = 조준
    .hint = 상대 한 명을 조준합니다. 공격은 내게 대기 중인 줄부터 상쇄합니다.
garbage-potato = 뜨거운 감자
    .hint = 감자를 든 사람이 줄을 지울 때까지 모든 공격을 받습니다.

rounds-to-win = 승리 라운드 수
    .hint = 이만큼의 라운드를 먼저 이기면 경기에서 승리합니다.
pressure = 압박
    .title =
        { $name ->
            [off] 끔
            [slow] 느림
           *[normal] 보통
            [fast] 빠름
        }
    .hint = { $grows }부터 공격이 강해지고, { $rises }부터 줄이 저절로 올라옵니다.
    .hint-off = 공격이 강해지지 않아, 실력이 비슷하면 라운드가 매우 길어질 수 있습니다.
blocks-by-value = 골드 공격 강화
    .hint = 블록은 가치만큼, 일반 클리어는 절반의 위력으로 공격합니다. 4줄을 지우면 2줄, 실버가 걸치면 6줄, 골드는 10줄을 보냅니다.
cancel-in-flight = 날아오는 공격 상쇄
    .hint = 내 공격이 아직 날아오는 중인 공격도 상쇄합니다.
saving-clear = 줄을 지우면 생존
    .hint = 미노가 필드 위쪽에 고정되어도 줄을 지우면 탈락하지 않습니다.
team = 팀
    .none = 없음
    .hint = 같은 팀끼리는 공격하지 않으며 함께 승리합니다.
handicap = 핸디캡
    .amount =
        { $percent ->
            [0] 없음
           *[other] { $percent }%
        }
    .hint = 더 강한 플레이어용입니다. 이만큼 덜 보내고 이만큼 더 받습니다.

unit-gravity = { $number } G
milliseconds = { $number } ms

game-pause = 정지
game-menu = 메뉴

round-void = 이 라운드는 무효입니다.
standings = 순위
victory = 승리
wins-match = { $name }, 경기 승리!
wins-round = { $name }, 라운드 승리!
round-drawn = 이번 라운드는 무승부입니다.
standings-you = 나
figure-wins = 라운드
    .of = { $wins } / { $rounds }
figure-knockouts = KO
figure-pace-short = PPS
figure-attack = APM

help-scoring = 점수
help-moves = 콤보와 스퀴시
help-control-flip = { $control } (180도 회전)
help = 게임 방법
    .detail = 규칙, 블록을 만드는 모든 방법, 조작 키.
gallery = 갤러리
    .all = 블록을 만드는 { $count }가지 방법 전부를 가치순으로 보여 줍니다.
    .some = 블록을 만드는 방법 중 처음 { $count }가지를 가치순으로 보여 줍니다.
help-topic = 주제
help-block = { $block }: 줄당 +{ $points }
help-squares-fuse = 줄을 채우면 지워집니다. 온전한 미노 4개로 4×4 스퀘어를 채우면 융합하는데, 모두 같은 종류면 골드, 아니면 실버가 됩니다.
help-squares-score = 한 줄은 1점이며, 그 줄에 걸친 골드마다 10점, 실버마다 5점이 추가됩니다. 4줄을 한 번에 지우면 1점을 더 받습니다. 즉 일반 4줄은 5점, 골드가 걸치면 45점, 골드 2개면 85점입니다.
help-squares-cut = 줄이 지워지며 잘린 미노는 빛을 잃고 깨져서 융합할 수 없습니다. 스퀘어는 잘려도 가치가 유지됩니다.
help-squares-speed = 점수를 얻을수록 미노가 조금씩 빨리 떨어집니다.
help-squares-credit = 스퀘어는 The New Tetris에서, 킥은 Turbo Fat에서 따왔습니다.
help-boxes-fuse = 온전한 미노로 3×3, 3×4, 3×5 사각형을 채우면 융합하는데, 색이 같으면 스낵 박스, 다르면 케이크가 됩니다. 박스의 각 줄은 너비 2칸을 넘는 칸마다 5점, 케이크는 10점입니다.
help-boxes-combo = 줄을 잇달아 지우면 줄당 최대 20점의 콤보가 쌓입니다. 미노 2개를 연속으로 클리어도 융합도 없이 놓으면 끊깁니다.
help-boxes-squish = 착지한 미노에 소프트 드롭을 누르면 틈을 비집고 내려갑니다.
help-boxes-credit = 이 규칙은 Turbo Fat에서 따왔습니다.
help-modern-rules = 요즘 대전 게임의 규칙입니다. 미노는 7종이 한 묶음으로 섞여 나오고, 융합은 없으며, 10줄마다 레벨이 오릅니다. 점수에는 레벨이 곱해집니다.
help-table-rows = 줄
help-table-plain = 일반
help-table-mini = T-스핀 미니
help-table-spin = T-스핀
help-table-perfect = 퍼펙트 클리어
help-modern-spin = T 미노의 마지막 조작이 회전이고, 둘레의 모서리 세 곳이 채워져 있으면 T-스핀입니다.
help-modern-chains = 4줄 또는 스핀 클리어를 연달아 하면 백투백이 되어 점수가 1.5배가 됩니다. 끊기지 않고 줄을 지울 때마다 보너스가 50점씩 늘어납니다.
help-control-drop = { $control } (고정 안 함)
help-control-practice = { $control } (연습에서)
help-control-versus = { $control } (대전에서)
help-control = { $control }

learn-squares = 스퀘어 튜토리얼
    .detail = 이동, 회전, 홀드, 그리고 첫 골드 주조.
learn-boxes = 박스 튜토리얼
    .detail = 스낵 박스, 케이크, 스퀴시.

welcome = 어떤 조작이 좋으세요?
    .note = 방향키로 미노를 움직입니다. 뒤집기는 미노를 180도 돌립니다. 드롭은 착지 후에도 움직일 수 있고, 하드 드롭은 바로 고정합니다. 모두 설정에서 바꿀 수 있습니다.
welcome-classic = 클래식
    .detail = Bullion 고유의 키 배치와 느긋한 소프트 드롭.
welcome-modern = 모던
    .detail = 요즘 블록 게임의 키 배치와 빠른 핸들링.
tutorial-offer = 첫 골드를 주조해 보세요
    .text = 미노 4개로 4×4 스퀘어를 채우면 실버나 골드로 융합합니다. 3분짜리 튜토리얼로 배우고 바로 실전에 들어가세요.
    .start = 튜토리얼 시작
    .later = 나중에

fuse-add = 블록 추가
    .hint = 온전한 미노가 블록의 사각형을 채우면 그 블록으로 융합합니다. 앞쪽 블록부터 판정합니다.
fuse-remove = 이 블록 삭제
fuse-none = 이 규칙에는 융합이 없습니다.
fuse-block = 블록
    .number = { $number } / { $count }
fuse-name = 이름
fuse-value = 줄당 점수
fuse-same = 재료
    .any = 아무 미노
    .colour = 같은 색
    .kind = 같은 종류의 미노
fuse-look = 외형
    .gold = 골드
    .silver = 실버
    .glaze = 글레이즈
    .layers = 레이어 케이크

ask-replace-rules = 규칙을 덮어쓸까요?
    .text = 같은 이름의 규칙이 이미 있습니다. 파일을 새로 쓰므로 안에 있던 주석은 사라집니다.
    .no = 유지
    .yes = 덮어쓰기
delete-rules = 삭제
    .done = 삭제됨: { $path }
ask-delete-rules = 규칙을 삭제할까요?
    .text = 파일이 삭제됩니다. 기록과 리플레이는 남습니다.
    .no = 유지
    .yes = 삭제

versus-here = 로컬 대전
    .detail = 봇과 겨루거나, 게임패드와 키보드를 나눠 친구와 겨룹니다.

general = 일반
language = 언어
    .auto = 시스템 ({ $language })
    .note = 이 한국어는 기계 번역입니다. 고치려면 게임 소스의 { $folder } 폴더에서 해당 줄을 바꿔 보내 주세요.
    .copy = 폴더 주소 복사
your-data = 내 데이터
    .browser = 이 브라우저에만 저장되며, 사이트 데이터를 지우면 사라집니다.
export = 내보내기
    .detail = 기록, 리플레이, 금, 설정을 파일 하나로
    .done = 내보냈습니다: { $path }
    .too-large = 내보내기는 최대 { $mb } MB, 파일 { $count }개까지입니다
import = 가져오기
    .detail = 다른 컴퓨터나 브라우저의 파일 추가
    .question = { $file }에서 게임 { $count }개와 그 기록, 금 { $ounces } oz를 추가합니다. 되돌릴 수 없습니다. 키, 핸들링, 화면 설정과 이름도 바꿀까요?
    .keep-settings = 내 설정 유지
    .take-settings = 설정도 가져오기
    .none = 파일을 선택하지 않았습니다. 이 창에 끌어다 놓거나 bullion data import FILE 명령으로도 가져올 수 있습니다.
    .done = 가져왔습니다. 새 파일: { $count }개
    .mistake = { $done } 설정에 오류가 있습니다: { $mistake }
    .with-settings = { $done } 설정도 가져왔습니다.
    .not-an-export = Bullion에서 내보낸 온전한 파일이 아닙니다
    .damaged = 파일이 손상되어 아무것도 가져오지 않았습니다
    .newer = 더 새로운 Bullion의 파일입니다. 업데이트한 뒤 가져오세요
link-too-long = 링크가 너무 깁니다. 최대 { $kb } KB입니다.
replay-not-opened = 리플레이를 열 수 없습니다
link-unknown = 챌린지, 리플레이, Fumen, 초대 코드를 찾지 못했습니다.
device-lost = 장치 연결이 끊겼습니다: { $cause }
surface-refused = 이 창에 그릴 수 없습니다
surface-too-deep = 8비트 색상을 지원하지 않습니다
