crash-log = 崩溃日志位于 { $path }
crash-no-log = 没有崩溃日志：{ $cause }

adapter = { $name }（{ $backend }）
driver-avoided = Bullion 在启动 { $name } 时停止运行，现已改用 { $used } 渲染。更新显卡驱动或许能解决问题。
backend-failed = { $backend } 在本机不可用，Bullion 已改用 { $used } 渲染。
no-adapter-for = 未找到支持 { $backend } 的可用显卡。
    .advice = 请去掉 --backend 以尝试其他图形接口，或者安装或更新显卡驱动。
no-adapter = 未找到可用的显卡。
    .advice = 请安装或更新显卡驱动。
    .packages = 在 Debian 和 Ubuntu 上：apt install libvulkan1 mesa-vulkan-drivers（Vulkan），或 libegl1 libgl1-mesa-dri（OpenGL）。

file-read-only = 文件为只读

no-home = 没有可存放数据的主目录；请将 BULLION_HOME 设为一个文件夹

no-window =
    .no-desktop = 无法打开窗口：系统未提供可用的桌面。
    .no-display = 无法打开窗口：没有显示服务，DISPLAY 和 WAYLAND_DISPLAY 均未设置。
    .no-answer = 无法打开窗口：显示服务无响应，或缺少某个库（在 Debian 和 Ubuntu 上：apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0）。
    .advice = 请从桌面环境启动 Bullion。`sim`、`render`、`rules` 和 `replay verify` 不需要显示服务。

display-gone = 显示服务已关闭。

awake-reason = 游戏正在进行

crash-replay = 本局的回放位于 { $path }
crash-replays = 回放保存在 { $path }
stopped = Bullion 已停止运行：{ $cause }
    .title = Bullion 已停止运行
crashed = 抱歉，Bullion 崩溃了。
    .last-time = Bullion 上次运行时崩溃了。{ $places }
    .in-part = Bullion 的部分功能已崩溃，请尽快重启游戏。{ $log }

window-refused = 无法打开窗口
