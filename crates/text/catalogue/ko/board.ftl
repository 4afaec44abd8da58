board-score = 점수
board-level = 레벨
board-hold = 홀드
board-next = 넥스트
board-lines = 줄
board-dug = 굴착
board-goal = 목표
board-spun = 스핀 줄
board-pieces = 미노
board-ghost = 고스트
board-time = 시간
board-time-left = 남은 시간

board-spin = { $piece }-스핀
board-mini-spin = { $piece }-스핀 미니
board-clear =
    { $rows ->
        [1] 싱글
        [2] 더블
        [3] 트리플
        [4] 쿼드
       *[other] { $rows }줄
    }
board-spin-clear = { $spin } { $clear }
board-block-clear = { $block } { $clear }
board-new-block = { $block } 완성
board-row-value = 줄당 +{ $points }
board-perfect-clear = 퍼펙트 클리어
board-back-to-back = 백투백 ×{ $count }
board-combo = { $count } 콤보
board-combo-at-risk = { $count } 콤보: 마지막 기회

board-seat = { $number }번 자리
board-seat-cleared = { $lines }줄 지움 · 레벨 { $level }
board-seat-to-go = { $lines }줄 남음 · 레벨 { $level }
board-seat-cleared-short = { $lines }줄 지움
board-seat-to-go-short = { $lines }줄 남음
board-you = 나
team-name =
    { $team ->
       *[1] 사파이어
        [2] 앰버
        [3] 에메랄드
        [4] 자수정
    } 팀
board-handicap = 핸디캡 { $percent }%
board-auto-drop = { $seconds }초 후 자동 드롭
board-potato = 뜨거운 감자
board-attack-factor = 공격 ×{ $factor }
board-rows-rise-in = { $seconds }초 후 줄 상승
board-rows-rising = 줄 상승 중
board-winner = 승리
board-draw = 무승부
board-out = 탈락
place =
    { $place ->
        [1] 1위
        [2] 2위
        [3] 3위
       *[other] { $place }위
    }
board-knocked-out = KO시킨 상대
    .news = { $by }의 공격에 { $name } KO
board-topped-out = 탑아웃
    .news = { $name } 탑아웃
board-gave-up = 기권
    .news = { $name } 기권
board-disconnected = 연결 끊김
    .news = { $name } 연결 끊김

block-gold = 골드
block-silver = 실버
block-snack = 스낵
block-cake = 케이크
