board-score = 得分
board-level = 等级
board-hold = 暂存
board-next = 预览
board-lines = 行数
board-dug = 已挖
board-goal = 目标
board-spun = 旋入消行
board-pieces = 块数
board-ghost = 幽灵
board-time = 时间
board-time-left = 剩余时间

board-spin = { $piece }旋
board-mini-spin = 迷你{ $piece }旋
board-clear =
    { $rows ->
        [1] 单消
        [2] 双消
        [3] 三消
        [4] 四消
       *[other] { $rows }消
    }
board-spin-clear = { $spin }{ $clear }
board-block-clear = { $block }{ $clear }
board-new-block = 合成{ $block }
board-row-value = 每行 +{ $points }
board-perfect-clear = 全消
board-back-to-back = B2B ×{ $count }
board-combo = { $count } 连击
board-combo-at-risk = { $count } 连击：最后机会

board-seat = 席位 { $number }
board-seat-cleared = 已消 { $lines } 行 · { $level } 级
board-seat-to-go = 还剩 { $lines } 行 · { $level } 级
board-seat-cleared-short = 已消 { $lines } 行
board-seat-to-go-short = 剩 { $lines } 行
board-you = 你
team-name =
    { $team ->
       *[1] 蓝宝石
        [2] 琥珀
        [3] 翡翠
        [4] 紫水晶
    }队
board-handicap = 让分 { $percent }%
board-auto-drop = { $seconds } 秒后自动落块
board-potato = 烫手山芋
board-attack-factor = 攻击 ×{ $factor }
board-rows-rise-in = { $seconds } 秒后涨垃圾行
board-rows-rising = 垃圾行上涨中
board-winner = 胜者
board-draw = 平局
board-out = 出局
place =
    { $place ->
        [1] 第1
        [2] 第2
        [3] 第3
       *[other] 第{ $place }
    }
board-knocked-out = 败给了
    .news = { $by } 击败了 { $name }
board-topped-out = 触顶
    .news = { $name } 触顶出局
board-gave-up = 已认输
    .news = { $name } 认输了
board-disconnected = 已掉线
    .news = { $name } 掉线了

block-gold = 金块
block-silver = 银块
block-snack = 点心
block-cake = 蛋糕
