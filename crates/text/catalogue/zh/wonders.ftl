scene-vault = 金库
    .line = 一切由此开始。满地黄金都归你所有，每玩一局便多一分。
scene-pyramid = 金字塔
    .line = 独立于沙丘之间，第一缕晨光总是先落在它的金顶。
scene-lighthouse = 灯塔
    .line = 天涯礁石上的一簇金焰，再大的风浪也未曾将它扑灭。
scene-pavilion = 楼阁
    .line = 立于秋日静湖之上，来客一眼便可望见两重楼影。
scene-temple = 神庙
    .line = 石阶穿出丛林与迷雾，通向供奉太阳的圣坛。
scene-hall = 长厅
    .line = 雪峰间木梁映着炉火，极光在屋脊上空流转。
scene-city = 古城
    .line = 穹顶连着穹顶，每一座都为黑夜留住一抹夕照。
scene-orrery = 天象仪
    .line = 云海之上，诸天星辰以黄金重铸，运转不息。

site-bare = 尚未动工
site-foundations = 打地基，{ $percent }%
site-scaffolding = 搭脚手架，{ $percent }%
site-walls = 砌墙，{ $percent }%
site-gilding = 镀金，{ $percent }%
site-finished = 已建成
site-hoard = 你的宝藏，{ $percent }%
site-needs = 还差 { $ounces } 盎司
site-cost = 耗金 { $ounces } 盎司
site-holds = 已储备 { $ounces } 盎司
site-waits = 需 { $ounces } 盎司，先建成{ $before }
site-preview = 预览 · { $stage }
scene-coming = 正在绘制场景…

wonders = 奇观
    .detail = { $wonder }已建 { $percent }% · 你的纪录
    .all = 全部建成 · 你的统计与纪录
    .first = 每完成一局，消行和融合块都会化为黄金存入储备。用黄金建成这座奇观后，就能在其中游玩。
    .hour = 天色对应
    .level = { $level } 级
    .play-here = 使用此场景
    .build = 游玩以建造
    .totals = 统计与纪录
    .hide = 隐藏
    .chosen = 今后每局都将以{ $wonder }为场景。将“场景”设为“轮换”即可取消。
backdrop = 场景
    .turns = 轮换
    .hint = 游玩的地点及其音乐。每建成一座奇观，都会加入此列表。
open-wonders = 开放所有奇观
    .hint = 所有奇观均显示为已建成，可任选其一游玩。不影响你的储备。

earnings = +{ $ounces } 盎司
    .rows = { $count } 行：{ $ounces } 盎司
    .blocks = { $count } 个融合块：{ $ounces } 盎司
    .medals = 奖牌：{ $ounces } 盎司
    .none = 消行与融合可赚取黄金
    .next = 下一座：{ $wonder }，{ $percent }%
    .limited = 修改规则后，赚取速度不会超过正常的高水平对局。
    .hint = 看看你的黄金正在建造什么。
unveiling = 奇观落成
    .next = 现在可以在其中游玩了。下一座：{ $wonder }。
    .last = 现在可以在其中游玩了。所有奇观均已建成！
    .look = 前去观赏
    .result = 查看成绩
    .missed = { $wonder }已建成，可前往“奇观”查看。

totals = 统计
    .bank = 黄金储备
    .ounces = { $ounces } 盎司
    .built = { $count }/{ $all }
    .time = 游玩时长
    .hours = { $hours ->
        [0] { $minutes } 分钟
       *[other] { $hours } 小时 { $minutes } 分
    }
    .games = 对局与回合
    .pieces = 方块数
    .gold = 金块与蛋糕
    .silver = 银块与点心
over-time = 历史走势
    .chart = 图表
    .bank = 黄金储备
    .hint = 每局结束后的储备，或某种玩法的历次成绩。有辅助的对局不计入储备。
    .none = 再完成几局即可查看图表。

progress-found = 你之前的 { $games } 局游戏已为储备带来 { $ounces } 盎司黄金。请前往“奇观”查看。
progress-damaged = { $path } 已损坏：{ $cause }。已根据你的纪录重建进度。
progress-bad-line = 第 { $line } 行无法读取
progress-bad-sum = 各局之和与总数不符
progress-set-aside = 损坏的进度文件已另存为 { $path }。
progress-unread = { $path } 保持原样：{ $cause }。在此期间，进度将根据你的纪录计算。
