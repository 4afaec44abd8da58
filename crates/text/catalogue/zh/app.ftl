### Simplified Chinese. This is a machine translation.
### piece = 方块, fuse = 融合, fused block = 融合块, square and Squares = 方阵, gold = 金块 (banked: 黄金),
### silver = 银块, Boxes = 食盒, snack = 点心, cake = 蛋糕, field = 场地, board = 盘面, hold = 暂存, next = 预览,
### soft drop = 软降, hard drop = 硬降, drop = 瞬降, squish = 挤压, ghost piece = 影子, ghost (replay) = 幽灵,
### kick = 踢墙, spin = 旋入, T-spin = T旋, back-to-back = B2B, combo = 连击, perfect clear = 全消,
### garbage = 垃圾行, top out = 触顶, handling = 手感, finesse = 极简, opener = 定式, fumen = Fumen,
### replay = 回放, bot = AI, match = 比赛, round = 回合, leader = 房主, wonder = 奇观, bank = 储备.

mode-marathon = 马拉松
    .goal = 一直玩到触顶为止
mode-ultra = 极限
    .goal = 尽快消除 150 行
mode-sprint = 冲刺
    .goal = 3 分钟内争取最高分
mode-death = 死亡
    .goal = 三倍重力，无锁定延迟
mode-40-lines = 40 行
    .goal = 尽快消除 40 行
mode-dig = 挖掘
    .goal = 尽快挖穿 20 行
rules-squares =
    .title = 方阵
    .description = 用四个方块拼成 4×4 方阵，即可融合成金块或银块。
rules-boxes =
    .title = 食盒
    .description = 把五连块烘焙成点心盒与蛋糕盒，让连击不断延续。
rules-modern =
    .title = 现代
    .description = 七块一包、T旋、B2B、连击与全消。
sentence = { $text }。
date = { $year }年{ $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日 { $time }

key-Left = ←
key-Right = →
key-Up = ↑
key-Down = ↓
key-Escape = Esc
key-ShiftLeft = 左Shift
key-ShiftRight = 右Shift
key-ControlLeft = 左Ctrl
key-ControlRight = 右Ctrl
key-AltLeft = 左Alt
key-AltRight = 右Alt
key-Space = 空格
key-Enter = Enter
key-Tab = Tab
key-Backspace = 退格
key-CapsLock = CapsLock
key-SuperLeft = 左Super
key-SuperRight = 右Super
key-ContextMenu = 菜单键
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
key-Convert = 变换
key-NonConvert = 无变换
key-KanaMode = 假名
key-Add = 加号
key-Subtract = 减号
key-Multiply = 乘号
key-Divide = 除号
key-Decimal = 小数点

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
pad-StickLeft = 摇杆 ←
pad-StickRight = 摇杆 →
pad-StickDown = 摇杆 ↓
pad-StickUp = 摇杆 ↑

binding-replaces = 选中后按下新按键。按 Delete 解除绑定。
binding-add = 为“{ $control }”添加按键
binding-clear = 解绑“{ $control }”
ask-preset-default = 恢复默认键位？
    .text = 你为此设备自定义的键位将被替换。
    .no = 保留
    .yes = 替换
ask-preset-modern = 使用现代键位？
    .text = 你自定义的键位将被替换。
    .no = 保留
    .yes = 替换
binding-swap = { $button } 已被占用
    .move = 改绑到此处
    .swap = 互换
    .text = { $button } 已用于“{ $rival }”，而你想把它用于“{ $control }”。
    .both = 两者共用
binding-conflict = { $button } 也用于“{ $control }”
binding-taken = 另一位玩家也在使用 { $button }
none = 无
preset-default = 默认预设
preset-classic = 经典预设
    .hint = 空格瞬降（不锁定），H 暂存。
preset-modern = 现代预设
    .hint = 空格硬降，C 暂存。
binding-press = { $kind ->
        [button] 请按手柄键… { $seconds }
       *[key] 请按键，Esc 取消
    }

ask-clear-board = 清空盘面？
    .text = 所有格子都将被擦除。
    .no = 保留
    .yes = 清空
ask-discard-board = 放弃修改？
    .text = 盘面将恢复原样。
    .no = 继续编辑
    .yes = 放弃
brush-erase = 擦除
brush = 选择颜色后在场地上拖动，右键可擦除。能组成完整方块的格子会自动合为一块。
    .hint = 画笔：{ $brush }
editor-paint = 绘制
editor-pieces = 序列
editor-share = 保存与分享
editor-undo = 也可使用 Ctrl+Z 和 Ctrl+Y。
paint-by-keys = 用按键绘制
clear-board = 清空盘面
no-gravity = 无重力
copy-fumen = 复制 Fumen
fumen-not-copied = 未能复制：{ $cause }。
paste-fumen = 粘贴 Fumen
    .hint = 从剪贴板读取 Fumen 代码或链接。也可按 Ctrl+V。
    .detail = 逐页查看、接着玩，或用来训练。也可按 Ctrl+V。
cancel = 取消
queue = 按下按钮，将对应方块加入序列。
    .random = 随机
    .then-random = { $pieces }，之后随机
remove-last = 移除末块
clear-queue = 清空序列
held-piece = 暂存
    .none = 空
fumen-not-pasted = 未能粘贴：{ $cause }。
fumen-both = { $first }；{ $second }
painting = 绘制中
    .help = 用方向键移动。按 Enter 或 A 填上或擦除格子，按 Esc 或 B 返回工具栏。
done = 完成
fumen-copied = { $losses ->
        [none] 已复制。
       *[other] 已复制，但{ $losses }。
    }
fumen-pasted = { $losses ->
        [none] 已粘贴。
       *[other] 已粘贴，但{ $losses }。
    }

stand-in-name = AI · { $level } 级
match-differs = { $name } 的对局在 { $time } 处与你的不一致，结果无效。回放已保留。
match-cut-off = 连接已中断，对方看到的结果可能不同。
chat-line = { $name }：{ $text }
reach-unknown = 正在寻找外网连入方式…
reach-internet = { $room ->
        [private] 好友无论身在何处，都可凭邀请码加入。
       *[open] 好友无论身在何处，都可凭邀请码或地址 { $address } 加入。
    }
reach-relay = 好友无论身在何处，都可凭邀请码加入，由中继协助连接。
reach-relay-silent = 中继没有响应。{ $reach }
reach-ipv6 = { $room ->
        [private] 只要你的路由器放行，有 IPv6 的好友就可凭邀请码加入。
       *[open] 只要你的路由器放行，有 IPv6 的好友就可凭邀请码或地址 { $address } 加入。
    }
reach-local-network = 外网无法连入此房间。{ $room ->
        [private] 局域网内可凭邀请码加入。
       *[open] 局域网内可凭邀请码或地址 { $address } 加入。
    }
reach-loopback = { $room ->
        [private] 只有本机可凭邀请码加入。
       *[open] 只有本机可凭邀请码或地址 { $address } 加入。
    }

lesson-move = 移动与落块
    .text = 用 [{ $left }] 和 [{ $right }] 把方块移到白色轮廓上方，再按 [{ $hard_drop }] 让它落下并锁定。
    .moral = 四个方块拼满 4×4 方阵就会融合。不同种类混搭会得到银块。
lesson-turn = 旋转
    .text = 用 [{ $cw }] 或 [{ $ccw }] 旋转每个方块，使它与轮廓一致，再按 [{ $hard_drop }] 落下。
    .moral = 四个同种方块会融合成金块，价值是银块的两倍。
lesson-tuck = 塞入
    .text = [{ $soft_drop }] 让方块缓缓下降。[{ $drop }] 让它落地但不锁定，仍可左右移动。先落在缺口旁，用 [{ $left }] 塞进去，再按 [{ $hard_drop }] 锁定。
    .moral = 方块落地后，要稍等片刻才会锁定。
lesson-hold = 暂存
    .text = 这个方块不合适。按 [{ $hold }] 把它暂存起来，先用下一个。
    .moral = 再次暂存即可换回方块。把它留给用得上的方阵吧。
lesson-cut = 被切断的方块
    .text = 把这个方块放进缺口，消除一行，看看它剩下的部分会怎样。
    .moral = 被消行切断的方块会开裂，再也无法融合。先拼好方阵，再消除它所在的行。
lesson-gold = 铸造金块
    .text = 现在用四个 T 块拼出完整的方阵。[{ $flip }] 可将方块旋转 180 度。
    .moral = 方阵拼好时还不得分，消除它所在的行才有回报。
lesson-cash-in = 兑现得分
    .text = 每行得 1 分，穿过金块加 10 分，穿过银块加 5 分。一次消四行再加 1 分。把长条竖起来，放进缺口吧。
    .moral = 4 + 1 + 40 = 45 分，没有金块则只有 5 分。去大赚一笔吧！
lesson-snack = 点心盒
    .text = 在“食盒”中，方块拼满 3×3、3×4 或 3×5 的矩形就会融合。按 [{ $hard_drop }] 让这一块落到它的搭档上。
    .moral = 同色方块会融合成点心盒。
lesson-squish = 挤压
    .text = 已落地的方块可以挤过缝隙。把它移到轮廓上方，按 [{ $drop }] 落地，按 [{ $soft_drop }] 向下挤，再按 [{ $hard_drop }] 锁定。
    .moral = 只要方块有一格向下畅通无阻，就能挤过去。
lesson-cake = 蛋糕盒
    .text = 不同颜色混搭会做出蛋糕，价值是点心的两倍，而且盒子越宽越值钱。做好蛋糕，再消除它所在的行。用 [{ $cw }] 或 [{ $ccw }] 旋转。
    .moral = 接连消行可累积连击，每行最多加 20 分。融合也能维持连击。

setting-width = 宽度
    .hint = 场地的列数。
setting-height = 高度
    .hint = 场地的可见行数。
setting-hidden_rows = 隐藏行
    .hint = 场地上方的行数，方块在此生成。
setting-randomizer = 出块
    .hint = “纯随机”每次独立抽取；“整包”每种方块各出一次后重新打乱。
setting-previews = 预览数
    .hint = 显示多少个后续方块。
setting-rotation = 踢墙
    .hint = 旋转受阻时，方块可以偏移到哪些位置。
setting-spawn = 生成
    .hint = Turbo 会在附近寻找空位；“固定”只尝试一个位置。
setting-lock_delay = 锁定延迟
    .hint = 方块落地后多久锁定。
setting-lock_resets = 锁延重置
    .hint = 操作最多可重置锁定延迟的次数。
setting-floor_kicks = 踢地板
    .hint = 旋转最多可抬升方块的次数。
setting-squish = 挤压
    .hint = 软降可让已落地的方块挤过缝隙。
setting-avalanche = 崩塌
    .hint = 以旋入填满一行时，下方的格子会全部震落。
setting-gravity = 重力
    .hint = 以每秒行数计的固定速度，或随游戏进程加快的曲线。
setting-min_soft_drop = 最低软降速度
    .hint = 即使没有重力，软降也不低于此速度。0 为关闭。
setting-das = 自动移动延迟 (DAS)
    .hint = 按住方向键后，开始连续移动前的等待时间。
setting-arr = 自动移动间隔 (ARR)
    .hint = 连续移动的间隔。设为 0 时方块会直接滑到墙边。
setting-soft_drop_factor = 软降速度
    .hint = 软降时的重力倍数。
setting-edge_spawn = 贴边生成
    .hint = 按住方向键时，在什么条件下让下一块贴着该侧生成。
setting-overhold_guard = 长按保护
    .hint = 新方块在多长时间内忽略未松开的方向键或软降键。0 为关闭。
setting-drop_guard = 防误硬降
    .hint = 方块自动锁定后，在多长时间内忽略硬降。0 为关闭。
setting-soft_drop_first = 软降优先
    .hint = 按住软降时先下降再横移，让方块落入途经的缺口。
value-uniform = 纯随机
value-bag = 整包
value-turbo = Turbo
value-fixed = 固定
value-charged = 蓄满时
value-held = 按住
value-off = 关
value-unlimited = 无限
value-curve = 曲线
value-instant = 瞬间
value-srs = SRS
value-srs-plus = SRS+

skip-lesson = 跳过本课
    .hint = 按 { $key } 退出教程。
lesson-count = 第 { $number }/{ $count } 课
lesson-missed = 差一点，请对准白色轮廓。
tutorial-finish = 正式来一局
tutorial-next = 继续
tutorial = 教程
    .offer = 初次游玩？教程只需三分钟。
ask-leave-tutorial = 离开教程？
    .text = 下次将从第一课开始。
    .no = 留下
    .yes = 离开

records = 纪录
    .hint = 选择一条成绩即可观看回放。
    .none = 暂无成绩。完成一局后会显示在这里。
records-order = 排序
records-best = 最佳优先
records-history = 最新优先
records-game = 玩法
    .hint = 修改过规则、指定了种子或用过撤销的对局会单独记录。
records-custom = { $rules }（{ $number ->
        [1] 自定义
       *[other] 自定义 { $number }
    }）
count-points = { $score } 分
count-blocks = { $count } 个{ $block }
count-lines = { $count } 行

replay-unfinished = 未完成
count-players = { $count } 名玩家
replay-won = { $name } 获胜
replay-drawn = 平局
replay-topped-out = 触顶
replay-changed = 已修改：{ $settings }

say-hello = 你好
say-good-game = 打得好
say-one-moment = 稍等
say = 发言
    .example = 输入后按 Enter 发送
    .too-fast = 发言太快，请稍后再试。

public-relay = 公共中继
connection = 连接
    .note = 对局在玩家之间直接传输。除非你选用中继，否则不会连接任何第三方。
    .hint = 房间发现、路由器与中继。
discovery = 房间发现
    .hint = 列出局域网内的公开房间，并广播你的房间。
port-mapping = 端口映射
    .hint = 在房间内时，请求路由器放行好友的连接。
port = 端口
    .example = 空闲时使用 { $port }
    .hint = 你创建房间时使用的 UDP 端口。
    .mistake = 端口须为不超过 65535 的数字。
public-address = 公网地址
    .hint = 若已手动转发端口，请填写路由器的地址。它会写入你的邀请码。
    .mistake = 地址形如 203.0.113.5，不含端口。
    .private = 这不是公网地址。你可以在路由器的状态页查到公网地址。
relay = 自有中继
    .hint = 用于替代公共中继的 iroh 中继 URL。它能看到谁与谁联机，但看不到内容。

ask-give-up = 认输？
    .text = 你会留在房间内继续观战。
    .no = 继续游戏
    .yes = 认输
waiting-for-others = 正在等待其他玩家…
waiting-to-forfeit = 正在等待 { $names } · { $seconds } 秒后判负
watching = 观战中 · 按 { $key } 打开菜单
match-goes-on = 比赛仍在进行
back-to-match = 返回比赛
to-room = 返回房间
give-up = 认输
rematch = 再战
    .hint = 设为已准备，并返回房间。

room-has-relay = 此房间设有中继
start-anyway = 直接开始
    .hint = 立即开始本回合，未准备的玩家将观战。
ask-leave-room = 离开房间？
    .text = 你离开后，房间仍会保留。
    .no = 留下
    .yes = 离开
private-room = 私密房间
room = 房间
inviting = 邀请好友
not-ready = 未准备
ready = 准备
copy-invite = 复制邀请码
    .done = 邀请码已复制到剪贴板，发给好友吧。
    .hint = 只要复制时在场的好友还在，你离开后邀请码依然有效。
    .early = 已复制，但仍在寻找外网连入方式。请稍后再复制一次。
watch-match = 观战
last-match = 上场结果
remove = 移出…
    .title = 移出玩家
    .private = 之前的邀请码将随之失效。
    .open = 对方仍可再次加入。只有私密房间才能将其挡在门外。
nobody = 无人
hand-over = 移交…
    .title = 移交房主
    .text = 房主可以设定赛制、开始回合或移出玩家。
use-public-relay = 使用公共中继
    .sees = 由 n0.computer 运营的公共中继可协助无法连入的好友：它能看到你的地址以及你与谁联机，但绝不会看到对局或聊天内容。
    .hint = 此选择会被记住，可在“连接”中关闭。
    .done = 邀请码已变更，请重新复制。中继将保持开启，直到你在“连接”中将其关闭。
use-relay = 使用此中继
    .sees = 位于 { $url } 的中继将能看到你的地址以及你与谁联机，但绝不会看到对局或聊天内容。
    .hint = 仅用于此房间。
room-tabs = 房间页面
room-terms = 赛制
room-options = 选项
room-seat = 你的席位
    .note = 你将沿用自己的手感设置。AI 会加入人数最少的队伍。
room-tally = 战绩
tally-matches = 胜场
tally-rounds = 胜回合
sit-out = 暂不参赛
    .hint = 你只观战，其他人无需等你。
joining = 加入中
    .text = 正在敲门…
no-room = 不在房间内

rejoin = 重新加入
    .hint = 返回游戏关闭时所在的房间。胜场仍记在你的昵称下。
your-name = 你的昵称
    .example = 别人看到的名字
open-room = 创建房间
    .hint = 同一局域网内的人，或持有你的地址或邀请码的人都能加入。
open-private-room = 创建私密房间
    .hint = 只有拿到邀请码的人才能加入。
join-friend = 加入好友房间
invite = 邀请码或地址
    .example = bullion2…  或  192.168.1.20
    .hint = 输入或粘贴后按 Enter。
    .missing = 请先粘贴邀请码或输入地址。
    .alone = 邀请码
paste-and-join = 粘贴并加入
    .hint = 从剪贴板读取邀请码。
    .none = 其中没有邀请码。如果这是地址，请按“加入”。
join = 加入
nearby = 局域网房间
    .none = 暂无房间。发现后会自动显示在这里。
    .off = 房间发现已关闭。
listed-incompatible = Bullion 版本不同
listed-playing = 比赛中，可进入观战
listed-waiting = 等待玩家加入
network = 联机对战
    .detail = 创建房间或加入好友的房间。无需服务器，也无需账号。

outlook-you = 你准备好后，回合即开始。
free-seat = { $count } 个空位
outlook-playing = 回合正在进行。
outlook-watching = 席位已满，你将观战。
outlook-alone = 邀请好友，或用 AI 填补空位。
outlook-waiting = 正在等待 { $names }。
outlook-ready = 全员准备后，回合即开始。
member-leads = 房主
member-watches = 观战中
count-wins = { $count } 胜
member-you = 你
member-silent = 无响应
member-sits-out = 暂不参赛
member-rounds = { $wins }/{ $rounds } 回合
route-local = 局域网
route-direct = 直连
route-relay = 经中继
route-through-member = 经他人转发
only-link = { $names } 只能通过你连接。你若离开，房间将被拆散。
outlook-unlisted = 正在等待房间分配位置…
outlook-sitting-out = 你暂不参赛，将进行观战。

rule-set = 规则集
    .custom = { $rules }（自定义）
    .hint = 数据文件夹中 rules/ 下的规则文件也会列在这里。
terms-hint = 赛制由房主设定。规则文件会在房间内同步，每人沿用自己的手感设置。
seats = 席位
    .hint = 满员后加入的玩家将观战。
spare-seats = 空余席位
    .empty = 留空
    .bots = { $level } 级 AI

ask-reset-handling = 清除你的手感设置？
    .text = 各规则集将恢复自带的手感。
    .no = 保留
    .yes = 清除
try-handling = 试一试
    .hint = 用你的按键操作方块，按 { $key } 结束。
reset-handling = 使用规则集自带手感
    .hint = 未修改的项目将跟随当前规则集。
handling = 手感
    .detail = 自动移动、软降与防误触，可当场试用
stop-trying = 停止

backend-auto = 自动
backend-dx12 = Direct3D 12
backend-metal = Metal
backend-vulkan = Vulkan
backend-gl = OpenGL
backend = 图形接口
    .hint = 下次启动时生效。若画面异常或卡顿，可换一个试试。
field-look = 场地
ghost = 方块影子
    .hint = 落点提示的明显程度。0 为隐藏。
grid = 网格
dimming = 背景调暗
    .hint = 调暗对局时的背景，不影响菜单。
particles = 粒子
    .hint = 飞溅的火花与金币数量。
settings = 设置
    .hint = 设置保存在 { $path }
    .detail = 操作、数据、画面与声音
controls = 操作
picture = 画面
sound = 声音
accessibility = 无障碍
rebind-keys = 修改键位或选择预设
rebind-buttons = 修改手柄键位
dead-zone = 摇杆死区
    .hint = 摇杆推动多远才会生效。
countdown = 倒计时
show-keys = 对局中显示按键
quality-auto = 自动（{ $quality }）
quality-low = 低
quality-medium = 中
quality-high = 高
quality = 画质
    .hint = 低画质不含泛光与细腻纹理。当前使用 { $adapter }。
vsync = Vsync
    .hint = 垂直同步。开启后按显示器刷新率绘制；关闭后响应稍快，但画面可能撕裂。
music = 音乐
effects = 音效
buffer = 缓冲区
    .frames = { $count } 帧
    .hint = 越小延迟越低。若出现爆音，请调大。
palette-standard = 标准
palette-red-green = 红绿色盲
palette-blue-yellow = 蓝黄色盲
colours = 配色
patterns = 图案
    .hint = 为每种颜色标上专属图案。
reduced-motion = 减弱动态效果
    .hint = 关闭震动、粒子与动态反光。
no-flashing = 禁用闪烁
    .hint = 关闭闪光与明暗脉动。
interface-scale = 界面缩放

custom-fusing = 融合
ask-discard-rules = 放弃这些规则？
    .text = 它们尚未保存为规则集。
    .no = 继续编辑
    .yes = 放弃
keep-a-piece = 请至少保留一种方块。
my-rules = 我的规则 { $number }
    .saved = 已将“{ $title }”保存到 { $path }
section = 分类
custom-field = 场地
custom-movement = 移动
custom-game = 自定义游戏
    .origin = 以“{ $rules }”为基础。修改规则后的成绩会单独记录。
    .hint = 修改场地、方块或其他任何规则。
save-rules = 保存
    .hint = 将这些规则保存为规则集文件，可供编辑和分享。
    .name = 名称
    .example = 这套规则有何特别之处
    .description = 说明
    .unnamed = 请为规则命名。
    .keep = 保存为规则集

best = 最佳 { $best }
    .none = 暂无纪录
    .graded = { $grade } · { $best }
play = 开始
    .detail = 闯关、每日挑战、九种模式与练习
practice = 练习
    .hint = 无重力，无限撤销，还能自由绘制盘面。
    .waiting = 等待你的操作

ask-restart = 重新开始？
    .text = 本局将结束且不计成绩，回放会保留。
    .no = 继续游戏
    .yes = 重开
ask-false-start = 重新开始？
    .text = 本局将结束且不计成绩，因时间太短，不予保留。
    .no = 继续游戏
    .yes = 重开
paused = 已暂停
    .practice = 练习已暂停
resume = 继续
edit-board = 编辑盘面
restart = 重开
    .handling = 以新手感重开
    .hold = 长按重开
handling-waits = 本局仍沿用开局时的手感设置。
leave = 离开
    .solo = 之后可从标题画面继续。
pause-and-edit = 暂停/编辑

ended-goal = 完成
ended-time = 时间到
ended-pieces = 方块用尽
ended-lost = 游戏结束
play-again = 再来一局
    .hint = 随时可按 { $key } 再来一局。
watch-replay = 观看回放
with-help = 有辅助
new-best = 新纪录！原纪录为 { $best }。
    .title = 新纪录！
first-result = 这是你在此的首个成绩。
your-best = 你的最佳成绩是 { $best }。
figure-score = 得分
figure-time = 时间
figure-lines = 行数
figure-spins = 旋入
figure-level = 等级

timeline = 时间轴
    .hint = 按左右键逐块查看。
replay-play = 播放
last-piece = 上一块
next-piece = 下一块
slower = 减速
faster = 加速
take-over = 接手

learn = 学习
    .detail = 教程与规则
library = 档案库
    .hint = 你的对局、回放、纪录与统计。
ask-quit = 退出 Bullion？
    .text = 中途离开的对局下次可以继续。
    .no = 留下
    .yes = 退出
quit = 退出
bullion = Bullion
    .motto = 四块成方，一铸成金。
continue-practice = 继续练习
continue = 继续
game-waiting = { $mode } · { $time }

ask-leave-match = 离开比赛？
    .text = 所有人的比赛都将结束，比分不会保留。
    .no = 留下
    .yes = 离开比赛
ask-skip-round = 跳过本回合？
    .text = 本回合将无人获胜。
    .no = 继续游戏
    .yes = 跳过
player-name = 玩家 { $number }
guest-name = 外部 AI { $number }
skip-round = 跳过本回合
next-round = 下一回合
first-to = 先取 { $rounds } 胜。
bot-forfeits = { $name } 被判负：{ $cause }

players = 玩家
versus = 对战
    .detail = 本地或联机，最多八人
start = 开始
left-keys = 左侧键位
    .hint = 查看或修改两人共用键盘时的键位。
right-keys = 右侧键位
guest-unknown = 设置文件的列表中没有这个外部 AI。
guest-needs-modern = 外部 AI 只支持“现代”规则。
seat-gamepad = 手柄 { $number }
    .hint = 手柄按首次使用的顺序编号。
seat-bot = { $level } 级 AI
    .hint = 1 级又慢又粗心，5 级又快又稳。
seat = 席位 { $number }
gamepad-missing = 手柄 { $number } 未连接。请连接后按下任意键，或把席位让给别人。
one-team = 所有人都在同一队，因此将各自为战。
seat-details = 昵称与队伍
    .hint = 各席位的昵称、队伍、让分与手感。
match-options = 比赛选项
    .hint = 压力、金块的攻击力，以及攻击的抵消方式。

usual-options = 使用默认选项
    .hint = 体验最佳的设定。

seat-name = 昵称
    .hint = 留空则使用默认昵称。
usual-handling = 使用通用手感
    .hint = 让此席位使用“设置”中的手感。
ask-usual-handling = 使用通用手感？
    .text = 此席位单独设置的数值将不再保留。
    .no = 保留
    .yes = 使用通用手感

countdown-go = GO

score-chart = 得分走势
history-chart = 从 { $first } 到 { $last } 的图表，数值介于 { $least } 与 { $most } 之间

picker = { $name }：{ $value }
switch-on = 开
switch-off = 关

saving-recovered = 之前未能保存的内容现已保存。
gamepad-unplugged = 手柄已断开。
screenshot-saved = 已保存 { $path }

control-left = 左移
control-right = 右移
control-cw = 右转
control-ccw = 左转
control-flip = 翻转
control-soft-drop = 软降
control-drop = 瞬降
control-hard-drop = 硬降
control-hold = 暂存
control-target-prev = 向左瞄准
control-target-next = 向右瞄准
control-pause = 暂停
control-restart = 重开
control-back = 返回
control-undo = 撤销
control-redo = 重做
control-coach = 教练
control-full-screen = 全屏
control-screenshot = 截图

numpad-key = Num { $key }

device-keyboard = 键盘
device-left-keys = 键盘左侧
device-right-keys = 键盘右侧
device-gamepad = 手柄

file-not-saved = 无法保存 { $path }
file-too-large = 文件超过 { $kb } kB 的上限

coach = 教练
coach-lost = 教练：错失了一个融合块
coach-hold = 教练：先暂存，再放入轮廓
coach-outline = 教练：放入白色轮廓

fumen-width = Fumen 的宽度为 10，而此场地为 { $width }
fumen-loses-top = 高于 23 行的部分已省略
fumen-loses-blocks = 融合块变成了灰色
fumen-loses-other-pieces = 七种四连块以外的方块变成了灰色
fumen-loses-cut = 被切断的方块未作标记
fumen-loses-queue = 序列含有七种四连块以外的方块，已省略
fumen-loses-long-queue = 序列只保留了前 4,000 块
fumen-too-many-pages = Fumen 超过 { $count } 页的上限
fumen-loses-garbage = 待升起的垃圾行已省略
fumen-too-large = 文本超过 { $kb } kB 的上限
fumen-missing = 其中没有 Fumen；Fumen 以 v115@ 或 v110@ 开头
fumen-damaged = Fumen 已损坏或不完整
fumen-does-not-fit = 此场地放不下该 Fumen

game-taken = 该对局已在另一个窗口中继续。

too-many-rule-files = { $path }：只读取前 { $count } 个规则文件
rules-name-taken = { $path }：名称 `{ $name }` 已被占用；请用 name = "…" 另取一个
rules-not-loaded = 未加载：{ $fault }

settings-mistake = { $path }：{ $mistake }。修正之前，该文件将保持原样。

expected-seat = 席位应为 "keyboard"、"gamepad"、"bot 1" 至 "bot 5" 或 "guest 1"，而不是 { $found }

result-unfinished = 未完成
replay-gone = 本局的回放已不在 { $folder } 中。
record-newer = 版本 { $version } 过新，本游戏无法读取；请更新 Bullion
record-bad-name = `game` 必须是不含路径的文件名
record-skipped = 已跳过纪录 { $path }：{ $cause }

expected-address = 应为形如 203.0.113.5 的地址，不含端口
expected-seats = 应为 2 到 8 个席位，其中最多两个使用键盘
expected-number = 应为 { $min } 到 { $max } 的整数，实际为 { $found }

settings-not-saved = 设置未能保存到 { $path }
settings-have-mistake = 文件有误：{ $mistake }
settings-too-large = 文件将超过 { $kb } kB

back = 返回
piece = { $letter } 块
mode = 模式
garbage = 垃圾行
garbage-directed = 定向
    .hint = 瞄准一名对手。你的攻击会先抵消自己即将收到的垃圾行。
garbage-potato = 烫手山芋
    .hint = 所有攻击都发给拿着山芋的人，直到此人消除一行。

rounds-to-win = 获胜回合数
    .hint = 率先赢下这么多回合的一方赢得比赛。
pressure = 压力
    .title =
        { $name ->
            [off] 关
            [slow] 慢
           *[normal] 正常
            [fast] 快
        }
    .hint = 从 { $grows } 起攻击逐渐增强，从 { $rises } 起垃圾行自动上涨。
    .hint-off = 攻击不会增强，势均力敌时一个回合可能持续很久。
blocks-by-value = 金块攻击更强
    .hint = 融合块按价值攻击，普通消行攻击减半：四消发送 2 行，穿过银块 6 行，穿过金块 10 行。
cancel-in-flight = 抵消途中的攻击
    .hint = 你的攻击也能抵消正飞向你的攻击。
saving-clear = 消行保命
    .hint = 方块锁定在场地上方时，只要消除了一行就不会出局。
team = 队伍
    .none = 无
    .hint = 队友之间互不攻击，共同获胜。
handicap = 让分
    .amount =
        { $percent ->
            [0] 无
           *[other] { $percent }%
        }
    .hint = 供较强的玩家使用：按此比例少发送、多承受攻击。

unit-gravity = { $number } G
milliseconds = { $number } ms

game-pause = 暂停
game-menu = 菜单

round-void = 本回合不计成绩。
standings = 排名
victory = 胜利
wins-match = { $name } 赢得比赛。
wins-round = { $name } 赢得本回合。
round-drawn = 本回合平局。
standings-you = 你
figure-wins = 胜回合
    .of = { $wins }/{ $rounds }
figure-knockouts = 击败数
figure-pace-short = 块/秒
figure-attack = 攻击/分钟

help-scoring = 计分
help-moves = 连击与挤压
help-control-flip = { $control }（旋转 180 度）
help = 玩法说明
    .detail = 规则、融合块的所有拼法，以及键位。
gallery = 图鉴
    .all = 融合块的全部 { $count } 种拼法，按价值从高到低排列。
    .some = 融合块的前 { $count } 种拼法，按价值从高到低排列。
help-topic = 主题
help-block = { $block }：每行 +{ $points }
help-squares-fuse = 填满一行即可消除。用四个完整的方块拼成 4×4 方阵，它们就会融合：四块同种得到金块，否则得到银块。
help-squares-score = 每行得 1 分，每穿过一个金块加 10 分，每穿过一个银块加 5 分。一次消四行再加 1 分。因此普通四消得 5 分，穿过一个金块得 45 分，穿过两个金块得 85 分。
help-squares-cut = 被消行切断的方块会变暗开裂，再也无法融合。方阵被切断后价值不变。
help-squares-speed = 每得一分，方块下落都会稍快一些。
help-squares-credit = 方阵玩法源自 The New Tetris，踢墙规则源自 Turbo Fat。
help-boxes-fuse = 完整的方块拼满 3×3、3×4 或 3×5 的矩形就会融合：同色得到点心盒，否则得到蛋糕。食盒的每一行，宽度超出两列的部分每列得 5 分，蛋糕则为 10 分。
help-boxes-combo = 接连消行可累积连击，每行最多加 20 分。连续两块既未消行也未融合，连击即中断。
help-boxes-squish = 方块落地后按软降，可将它向下挤过缝隙。
help-boxes-credit = 这套规则源自 Turbo Fat。
help-modern-rules = 当今竞技方块游戏的规则：方块七个一包打乱出现，不会融合，每消十行升一级。得分会乘以等级。
help-table-rows = 行数
help-table-plain = 普通
help-table-mini = 迷你T旋
help-table-spin = T旋
help-table-perfect = 全消
help-modern-spin = T 块的最后一步操作是旋转，且其外框四角中有三个被占据，即为 T旋。
help-modern-chains = 四消或旋入消行之后，下一次消行仍属这两类，即为 B2B，得分增加一半。连击中的每次消行都比上一次多加 50 分。
help-control-drop = { $control }（不锁定）
help-control-practice = { $control }（练习中）
help-control-versus = { $control }（对战中）
help-control = { $control }

learn-squares = 方阵教程
    .detail = 移动、旋转、暂存，铸出你的第一个金块。
learn-boxes = 食盒教程
    .detail = 点心盒、蛋糕与挤压。

welcome = 你喜欢哪种操作方式？
    .note = 方向键移动方块，翻转可将它旋转 180 度。瞬降让方块落地后仍可移动，硬降则立即锁定。这些都可以在“设置”中修改。
welcome-classic = 经典
    .detail = Bullion 的原生键位，软降较平缓。
welcome-modern = 现代
    .detail = 当今方块游戏的键位与灵敏手感。
tutorial-offer = 铸出第一个金块
    .text = 四个方块拼成 4×4 方阵，就会融合成银块或金块。教程只需三分钟，学完即可正式来一局。
    .start = 开始教程
    .later = 以后再说

fuse-add = 添加融合块
    .hint = 完整的方块拼满融合块的矩形即可融合。排在前面的融合块优先判定。
fuse-remove = 移除此融合块
fuse-none = 此规则下不会发生融合。
fuse-block = 融合块
    .number = { $number }/{ $count }
fuse-name = 名称
fuse-value = 每行分值
fuse-same = 材料
    .any = 任意方块
    .colour = 同色方块
    .kind = 同种方块
fuse-look = 外观
    .gold = 金块
    .silver = 银块
    .glaze = 糖霜
    .layers = 夹层蛋糕

ask-replace-rules = 替换规则集？
    .text = 已存在同名规则集。其文件将被重写，原有注释不会保留。
    .no = 保留
    .yes = 替换
delete-rules = 删除
    .done = 已删除 { $path }
ask-delete-rules = 删除规则集？
    .text = 其文件将被删除，你的纪录和回放会保留。
    .no = 保留
    .yes = 删除

versus-here = 本地对战
    .detail = 挑战 AI，或用手柄、共用键盘与好友对战。

general = 通用
language = 语言
    .auto = 自动（{ $language }）
    .note = 中文为机器翻译。如需更正，请修改游戏源代码 { $folder } 中的对应行并提交。
    .copy = 复制该文件夹的地址
your-data = 你的数据
    .browser = 数据仅保存在此浏览器中，清除网站数据后将会丢失。
export = 导出
    .detail = 把记录、回放、黄金和设置存为一个文件
    .done = 已导出到 { $path }。
    .too-large = 导出文件最多 { $mb } MB、{ $count } 个文件
import = 导入
    .detail = 添加来自其他电脑或浏览器的文件
    .question = 将从 { $file } 加入 { $count } 局及其纪录，以及 { $ounces } 盎司黄金。此操作无法撤销。是否同时替换按键、手感、外观设置和名字？
    .keep-settings = 保留我的设置
    .take-settings = 同时导入设置
    .none = 未选择文件。也可以把文件拖到此窗口，或运行 bullion data import FILE。
    .done = 已导入，新增 { $count } 个文件。
    .mistake = { $done }其中的设置有误：{ $mistake }
    .with-settings = { $done }已导入设置。
    .not-an-export = 这不是完整的 Bullion 导出文件
    .damaged = 文件已损坏，未导入任何内容
    .newer = 此文件来自更新版本的 Bullion，请更新后再导入
link-too-long = 链接过长，上限为 { $kb } KB。
replay-not-opened = 无法打开该回放
link-unknown = 其中没有挑战、回放、Fumen 或邀请码。
device-lost = 设备已丢失：{ $cause }
surface-refused = 无法在此窗口中绘制
surface-too-deep = 不支持 8 位颜色
