figures = 数据
    .shown = 显示在场地旁
figure-pace = 每秒块数
    .short = 块/秒
figure-keys = 每块按键数
    .short = 按键/块
figure-faults = 极简错误
    .short = 非极简
figure-attack-rate = 每分钟攻击
    .short = 攻击/分钟
figure-worth = 每行得分
    .short = 得分/行
figure-against = 与最佳成绩的差距
    .hint = 领先时显示为绿色。竞速时以秒计，其余以得分计。
    .best = 对比最佳
    .ghost = 对比幽灵
fault-sound = 非极简提示音
restart-on-fault = 非极简时重开
    .hint = 适用于单人对局，“练习”除外。
    .done = 这一块用了多余的按键，已重新开始。
charge-in-countdown = 倒计时预充 DAS
    .hint = 倒计时期间按住方向键，可为自动移动蓄力。
hold-to-restart = 长按重开
    .hint = 对局中须按住重开键半秒才会生效。

splits = 分段
    .best = 分段（对比最佳）
    .ghost = 分段（对比幽灵）
clears = 消行
    .plain =
        { $rows ->
            [1] 单消
            [2] 双消
            [3] 三消
            [4] 四消
           *[other] { $rows }消
        }
    .mini =
        { $rows ->
            [1] 迷你旋入单消
            [2] 迷你旋入双消
           *[other] 迷你旋入{ $rows }消
        }
    .spin =
        { $rows ->
            [1] 旋入单消
            [2] 旋入双消
            [3] 旋入三消
           *[other] 旋入{ $rows }消
        }
    .through-block = 其中穿过融合块
    .perfect = 全消
    .blocks = 融合块
same-pieces = 同序列重玩
    .hint = 用此种子再玩一局。这算作辅助，不会刷新纪录，也不获得黄金。
seed = 种子
    .example = 每局都是新序列
    .hint = 同一个数字总会生成相同的方块序列。这算作辅助，不会刷新纪录，也不获得黄金。
    .mistake = 种子须为整数，例如 2027。
    .chosen = 所有模式和“练习”都将使用种子 { $seed }，直到你在“选项”中将其清除或离开此页。
    .used = 种子 { $seed }
    .copy = 复制种子

replay-tools = 更多
    .hint = 与它较量，或分享出去。
    .title = 此回放
    .seat = 盘面
    .share = 分享
race-ghost = 挑战幽灵
    .detail = 使用相同序列，与这局回放并排较量。
copy-replay = 复制为文本
    .hint = 复制整段回放，可粘贴到聊天中。在档案库中按 Ctrl+V 即可打开。
    .done = 已复制 { $count } 个字符。
    .too-long = 本局太长，无法通过聊天发送。请在档案库中找到它的文件再发送。
copy-link = 复制链接
    .hint = 任何人都能在浏览器中观看回放，无需安装。
copy-pages = 复制为 Fumen
    .hint = 每块一页，范围为上方设定的起止方块。
stretch-first = Fumen 起始块
    .hint = 当前播放到第 { $number } 块。
stretch-last = 结束块

review = 复盘
    .hint = AI 会分析整局，指出损失最大的几步。
    .working = AI 正在分析本局… { $percent }%
    .sound = 在评估的 { $count } 步中，有 { $percent }% 与 AI 的水平相当。
    .faults = 有 { $count } 个方块用了多余的按键。可在“训练”中专门练习。
    .pieces = 暂存：{ $hold } · 预览：{ $next }
    .choose = 红色是实际落点，白色是 AI 的落点。再次选择即可从该处重试。
    .short = 本局太短，无法复盘。
    .none = 没有明显失误，打得漂亮！
    .move = 第 { $number } 块，{ $time }
    .blunder = 败着
    .mistake = 失误
    .slip = 瑕疵
    .legend = 红色是实际落点，白色是 AI 的落点。
    .places = 红：实际 · 白：AI
    .holds = 白：AI 暂存后的落点
    .try = 从这里重试
    .watch = 观看
harm =
    .ends = 这一步导致游戏结束。
    .block = 这一步毁掉了只差一块的融合块。
    .covers = 这一步盖住了 { $count } 个空位。
    .misses = AI 的放法能消除 { $count } 行。
    .shape = AI 的放法更适合后续方块。

drills = 训练
    .hint = 极简、定式与已存盘面。
    .keys = { $help } 切换该开关，{ $restart } 重开，{ $pause } 暂停。
finesse = 极简
    .detail = 在“{ $rules }”规则下，用最少的按键完成每种放法。
    .fault = 横移和旋转次数多于直接落下所需，即为极简错误。按住方向键移到墙边算一次按键。塞入和旋入不作判定。
    .help = 始终显示按键
    .task = 用最少的按键把方块放入轮廓。
    .to-wall = 按住{ $direction }至墙边
    .too-many =
        { $count ->
            [0] 位置正确，但直接落下就行。
           *[other] 位置正确，但只需按 { $count } 次。
        }
    .misplaced = 位置不对，再试一次。
    .right = 正确
    .streak = 连对
    .left = 剩余（含重做）
openers = 定式
opener = 定式
    .help = 显示轮廓
    .step = 第 { $number }/{ $count } 块
    .hold = 先按 { $key } 暂存。
    .done =
        { $misses ->
            [0] 零失误完成。
           *[other] 完成，失误 { $misses } 次。
        }
    .runs = 零失误次数
    .last = 上一次
    .best = 零失误最佳
opener-gold = 四个 T 铸金块
opener-spin = 首包 T旋双消
opener-perfect = 全消开局
opener-none = 从此页起没有可训练的内容：它没有放置方块，场地也不是由可依次落下的完整方块组成的
drill-opener = 开始训练
    .hint = 从此页起依次放置这些方块，反复练习。

fumen = Fumen
fumen-page = 页码
    .hint = 也可用 Page Up、Page Down 或手柄肩键翻页。
    .last = 上一页
    .next = 下一页
    .number = 第 { $number } 页
fumen-floats = 此方块不会锁定。
fumen-rises = 此页之后会升起一行。
fumen-waits = 底部有一行等待升起。
fumen-mirrors = 此页之后场地会左右翻转。
play-from-page = 从这里开始玩
use-page = 使用此页

saved-boards = 已存盘面
    .detail = 你在盘面编辑器中保存的盘面。
    .open = 保存或读取盘面
    .hint = 为场地、序列和暂存块命名并保存。
    .usual = 盘面 { $number }
    .save = 保存此盘面
    .none = 暂无盘面。在“练习”中暂停并选择“编辑盘面”，即可摆放并保存。
    .full = 已有 { $count } 个盘面，请先删除一个。
board-saved = 已保存“{ $name }”。
board-too-large = 此盘面及其规则过大，无法保存
ask-replace-board = 替换盘面？
    .text = 已存在同名盘面。
    .no = 保留
    .yes = 替换
ask-delete-board = 删除盘面？
    .text = 其文件将被删除。
    .no = 保留
    .yes = 删除

games = 对局
    .none = 暂无对局。你玩过的对局会保存在这里。
    .count =
        { $shown } { $count ->
           *[other] 局
        }{ $hidden ->
            [0] {""}
           *[other] ，另有 { $hidden } 个废局未显示
        }
    .reading = 正在读取其余 { $count } 局…
    .hint = 选择对局即可观看，按 Delete 键可删除。
    .drop = 选择对局即可观看，按 Delete 键可删除。也可以把回放文件拖入此窗口。
sieve-show = 显示
    .games = 对局
    .starred = 已收藏
    .finished = 已完成
    .everything = 包括废局
    .deleted = 已删除
sieve-mode = 模式
    .any = 全部
    .challenges = 挑战
sieve-order =
    .oldest = 最早优先
    .longest = 最长优先
sieve-search = 搜索
    .example = 名称、规则或日期
star = 收藏
unstar = 取消收藏
game-details = 本局
    .hint = 命名、复盘、挑战、复制、删除，或在文件夹中显示。
    .example = 起个好记的名字
    .tools = 复盘、挑战、复制
    .delete = 删除的对局可以恢复，其纪录和黄金会保留。
show-in-folder = 在文件夹中显示
download = 下载
folder-not-shown = 无法显示 { $path }
restore-game = 恢复
game-deleted = 已删除“{ $title }”。
game-restored = 已恢复“{ $title }”。
undo-delete = 撤销删除
empty-deleted = 全部永久删除
ask-empty-deleted = 永久删除？
    .text = 所有已删除对局的回放都将被清除，且无法恢复。你的纪录和黄金会保留。
    .no = 保留
    .yes = 永久删除
replay-in-the-way = { $path } 处已有另一个回放，因此未移动。
paste-replay = 粘贴回放
    .hint = 打开以文本形式复制的回放，并保存在这里。也可按 Ctrl+V。
replay-pasted = 来自粘贴
replay-pace = 每秒 { $pace } 块
