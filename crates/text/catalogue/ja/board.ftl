board-score = スコア
board-level = レベル
board-hold = HOLD
board-next = NEXT
board-lines = ライン
board-dug = 掘り
board-goal = 目標
board-spun = スピン
board-pieces = ミノ
board-ghost = GHOST
board-time = 時間
board-time-left = 残り時間

board-spin = { $piece }スピン
board-mini-spin = { $piece }スピンミニ
board-clear =
    { $rows ->
        [1] シングル
        [2] ダブル
        [3] トリプル
        [4] クアッド
       *[other] { $rows }ライン
    }
board-spin-clear = { $spin } { $clear }
board-block-clear = { $block } { $clear }
board-new-block = { $block }完成
board-row-value = 1ライン+{ $points }
board-perfect-clear = パーフェクトクリア
board-back-to-back = Back-to-Back ×{ $count }
board-combo = { $count } REN
board-combo-at-risk = { $count } REN：ラストチャンス

board-seat = 席{ $number }
board-seat-cleared = { $lines }ライン · Lv.{ $level }
board-seat-to-go = 残り{ $lines } · Lv.{ $level }
board-seat-cleared-short = { $lines }ライン
board-seat-to-go-short = 残り{ $lines }
board-you = 自分
team-name =
    チーム{ $team ->
       *[1] サファイア
        [2] アンバー
        [3] エメラルド
        [4] アメジスト
    }
board-handicap = ハンデ{ $percent }%
board-auto-drop = 自動ドロップまで{ $seconds }秒
board-potato = ホットポテト
board-attack-factor = 火力 ×{ $factor }
board-rows-rise-in = せり上がりまで{ $seconds }秒
board-rows-rising = せり上がり中
board-winner = 勝利
board-draw = DRAW
board-out = 脱落
place =
    { $place ->
        [1] 1位
        [2] 2位
        [3] 3位
       *[other] { $place }位
    }
board-knocked-out = KOした相手
    .news = { $by }が{ $name }をKO
board-topped-out = 窒息
    .news = { $name }が窒息
board-gave-up = 降参
    .news = { $name }が降参
board-disconnected = 切断
    .news = { $name }の接続が切断

block-gold = 金
block-silver = 銀
block-snack = おやつ
block-cake = ケーキ
