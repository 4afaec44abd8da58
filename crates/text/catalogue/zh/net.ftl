net-unnamed-player = 玩家
net-namesake = { $name } ({ $number })
net-bot-name =
    { $seat ->
       *[0] 元宝
        [1] 杜卡特
        [2] 弗罗林
        [3] 几尼
        [4] 克朗
        [5] 奥波
        [6] 金镑
        [7] 塔勒
    } · { $level } 级

net-came-in = { $name } 进入了房间。
net-came-back = { $name } 回来了。
net-changed-terms = { $name } 修改了赛制或选项，所有人需重新准备。
net-left = { $name } 离开了房间。
net-gone = { $name } 已不在房间。
net-lost-touch = { $name } 失去了连接。
net-removed = { $name } 已被移出。
net-leads = { $name } 成为了房主。
net-forfeited = { $name } 失去连接，被判负。
net-went-on-without-you = { $name } 已不再等你，继续了游戏。
net-dropped =
    { $offence ->
       *[malformed] { $name } 已被断开连接：其游戏发送了格式错误的消息。
        [oversized] { $name } 已被断开连接：其游戏发送了过大的消息。
        [flooding] { $name } 已被断开连接：其游戏发送消息过多、过快。
        [backdated] { $name } 已被断开连接：其游戏发送了时间倒填的操作。
        [far-future] { $name } 已被断开连接：其游戏发送了时间过于超前的操作。
        [forged] { $name } 已被断开连接：其游戏冒充了其他玩家。
    }
net-dropped-from-match =
    { $offence ->
       *[malformed] { $name } 已被移出比赛：其游戏发送了格式错误的消息。
        [oversized] { $name } 已被移出比赛：其游戏发送了过大的消息。
        [flooding] { $name } 已被移出比赛：其游戏发送消息过多、过快。
        [backdated] { $name } 已被移出比赛：其游戏发送了时间倒填的操作。
        [far-future] { $name } 已被移出比赛：其游戏发送了时间过于超前的操作。
        [forged] { $name } 已被移出比赛：其游戏冒充了其他玩家。
    }

net-invite-too-long = 含邀请码的文本超过了 { $limit } 字节
net-invite-version = 该邀请码来自其他版本的 Bullion
net-invite-damaged = 该邀请码不完整或输入有误；请重新完整复制
net-not-a-destination = { $text } 既不是邀请码（{ $prefix }…），也不是形如 192.168.1.20:{ $port } 的地址
net-bad-relay = 中继应为“public”或以 https:// 开头的 URL，而不是 { $url }
net-bad-terms = 房间须为 2 到 8 个席位，比赛为 1 到 9 回合，AI 为 1 到 5 级，且规则压缩后不超过 32 KiB
net-not-leader = 只有房主才能这样做
net-terms-in-use = 比赛期间不能修改赛制
net-not-removable = 不能移出正在比赛的玩家
net-cannot-lead = 只有房间内的真人玩家才能当房主
net-too-few-ready = 开始回合需要两人准备，或用 AI 填补空位
net-needs-relay = 直连房间没有响应。该房间使用了中继，而你尚未选择连接该中继
net-host-not-found = 找不到 { $host }：{ $reason }
net-host-out-of-reach = 从这里无法访问地址 { $host }
net-room-out-of-reach = 该房间没有可从这里访问的地址
net-dial-failed = 无法连接房间：{ $reason }
net-no-answer = 房间没有响应，请确认它仍然开放。如果不在同一局域网，请让好友在房间内选择“使用公共中继”，再把新的邀请码发给你
net-join-timed-out = 房间没有响应
net-link-broke = 与房间的连接已中断
net-port-unavailable = 无法打开 UDP 端口 { $port }：{ $reason }
net-discovery-failed = 无法在局域网中查找房间：{ $reason }
net-room-offended =
    { $offence ->
       *[malformed] 房间发送了格式错误的消息
        [oversized] 房间发送了过大的消息
        [flooding] 房间发送消息过多、过快
        [backdated] 房间发送了时间倒填的操作
        [far-future] 房间发送了时间过于超前的操作
        [forged] 房间冒充了其他玩家
    }

net-refused-version = 房间使用的是 Bullion { $theirs }，无法与你的 { $ours } 联机
net-refused-not-invited = 这是私密房间，需要有效的邀请码
net-refused-full = 房间已满
net-refused-removed = 你已被移出房间
net-refused-parted = 房间与你失去了连接
net-refused-busy = 房间尚未就绪；请重试
net-refused-dropped =
    { $offence ->
       *[malformed] 你已被断开连接：你的游戏发送了格式错误的消息
        [oversized] 你已被断开连接：你的游戏发送了过大的消息
        [flooding] 你已被断开连接：你的游戏发送消息过多、过快
        [backdated] 你已被断开连接：你的游戏发送了时间倒填的操作
        [far-future] 你已被断开连接：你的游戏发送了时间过于超前的操作
        [forged] 你已被断开连接：你的游戏冒充了其他玩家
    }
