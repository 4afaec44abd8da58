scene-vault = 금고
    .line = 모든 것이 시작되는 곳. 바닥의 금은 당신의 것이며, 게임마다 불어납니다.
scene-pyramid = 피라미드
    .line = 모래 언덕 사이에 홀로 서서, 황금 꼭대기로 새벽빛을 가장 먼저 맞이합니다.
scene-lighthouse = 등대
    .line = 땅끝 바위 위의 황금 불꽃. 아무리 거센 파도도 끄지 못했습니다.
scene-pavilion = 누각
    .line = 고요한 가을 호수 위에 지어, 찾는 이마다 두 번 보게 됩니다.
scene-temple = 신전
    .line = 밀림과 안개를 뚫고 오른 계단이 태양을 품은 성소에 닿습니다.
scene-hall = 연회장
    .line = 눈 덮인 봉우리 사이의 통나무와 불빛. 지붕 위로 오로라가 흐릅니다.
scene-city = 도시
    .line = 겹겹이 솟은 돔마다 밤을 위해 노을을 조금씩 간직합니다.
scene-orrery = 천구의
    .line = 구름 위, 황금으로 다시 빚은 하늘이 돌기 시작합니다.

site-bare = 착공 전
site-foundations = 기초, { $percent }%
site-scaffolding = 비계, { $percent }%
site-walls = 벽, { $percent }%
site-gilding = 도금, { $percent }%
site-finished = 완공
site-hoard = 모은 금, { $percent }%
site-needs = { $ounces } oz 남음
site-cost = 건설에 { $ounces } oz 사용
site-holds = 은행에 { $ounces } oz 보유
site-waits = { $before } 완공 후 { $ounces } oz 필요
site-preview = 미리 보기 · { $stage }
scene-coming = 배경을 그리는 중…

wonders = 불가사의
    .detail = { $wonder } { $percent }% 건설 · 내 기록
    .all = 모두 완공 · 누적 통계와 기록
    .first = 게임을 마칠 때마다 줄과 블록만큼 금이 적립됩니다. 그 금으로 이 불가사의를 지으면 여기서 플레이할 수 있습니다.
    .hour = 시간대 기준
    .level = 레벨 { $level }
    .play-here = 이 배경 사용
    .build = 플레이해 짓기
    .totals = 누적 통계와 기록
    .hide = 숨기기
    .chosen = 이제 모든 게임의 배경은 { $wonder }입니다. 되돌리려면 배경을 “번갈아”로 설정하세요.
backdrop = 배경
    .turns = 번갈아
    .hint = 플레이할 장소와 음악입니다. 완공한 불가사의가 목록에 추가됩니다.
open-wonders = 모든 불가사의 개방
    .hint = 모두 완공된 모습으로 보여 주며, 어디서든 플레이할 수 있습니다. 은행의 금은 그대로입니다.

earnings = +{ $ounces } oz
    .rows = { $count }줄로 { $ounces } oz
    .blocks = 블록 { $count }개로 { $ounces } oz
    .medals = 메달로 { $ounces } oz
    .none = 줄과 블록으로 금을 법니다
    .next = 다음: { $wonder }, { $percent }%
    .limited = 규칙을 바꿔도 능숙한 플레이보다 빨리 벌 수는 없습니다.
    .hint = 내 금으로 짓고 있는 것을 봅니다.
unveiling = 불가사의 완공
    .next = 이제 여기서 플레이할 수 있습니다. 다음 건설: { $wonder }.
    .last = 이제 여기서 플레이할 수 있습니다. 모든 불가사의를 완공했습니다.
    .look = 감상하기
    .result = 결과 보기
    .missed = { $wonder } 완공! ‘불가사의’에서 확인하세요.

totals = 누적
    .bank = 은행 잔고
    .ounces = { $ounces } oz
    .built = { $count } / { $all }
    .time = 플레이 시간
    .hours = { $hours ->
        [0] { $minutes }분
       *[other] { $hours }시간 { $minutes }분
    }
    .games = 게임과 라운드
    .pieces = 미노
    .gold = 골드와 케이크
    .silver = 실버와 스낵
over-time = 추이
    .chart = 그래프
    .bank = 은행의 금
    .hint = 게임마다의 은행 잔고, 또는 한 종류 게임의 결과입니다. 도움을 쓴 게임은 적립되지 않습니다.
    .none = 게임을 더 마치면 그래프가 표시됩니다.

progress-found = 이전 게임 { $games }개로 은행에 금 { $ounces } oz 적립! ‘불가사의’에서 확인하세요.
progress-damaged = { $path } 파일이 손상되었습니다: { $cause }. 기록을 바탕으로 진행 상황을 복구했습니다.
progress-bad-line = { $line }행을 읽을 수 없습니다
progress-bad-sum = 게임별 합계가 총계와 맞지 않습니다
progress-set-aside = 손상된 진행 파일은 { $path }에 보관했습니다.
progress-unread = { $path } 파일은 그대로 둡니다: { $cause }. 그동안 진행 상황은 기록에서 가져옵니다.
