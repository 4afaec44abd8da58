crash-log = クラッシュログ：{ $path }
crash-no-log = クラッシュログはありません：{ $cause }

adapter = { $name }（{ $backend }）
driver-avoided = { $name }の起動中にBullionが停止したため、{ $used }で描画します。グラフィックスドライバーの更新で直る場合があります。
backend-failed = この環境では{ $backend }が動作しないため、Bullionは{ $used }で描画します。
no-adapter-for = { $backend }で動作するグラフィックスアダプターが見つかりません。
    .advice = --backend を外して他のAPIを試すか、グラフィックスドライバーをインストールまたは更新してください。
no-adapter = 動作するグラフィックスアダプターが見つかりません。
    .advice = グラフィックスドライバーをインストールまたは更新してください。
    .packages = DebianやUbuntuの場合：apt install libvulkan1 mesa-vulkan-drivers （Vulkan）、または libegl1 libgl1-mesa-dri （OpenGL）。

file-read-only = ファイルは読み取り専用です

no-home = データを保存するホームフォルダーがありません。BULLION_HOMEにフォルダーを設定してください

no-window =
    .no-desktop = システムからデスクトップを取得できないため、ウィンドウを開けません。
    .no-display = ディスプレイがないため、ウィンドウを開けません。DISPLAYもWAYLAND_DISPLAYも設定されていません。
    .no-answer = ディスプレイが応答しないか、ライブラリが不足しているため、ウィンドウを開けません（DebianやUbuntuの場合：apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0）。
    .advice = Bullionはデスクトップから起動してください。`sim`、`render`、`rules`、`replay verify`はディスプレイなしで使えます。

display-gone = ディスプレイが閉じられました。

awake-reason = ゲームをプレイ中です

crash-replay = このゲームのリプレイ：{ $path }
crash-replays = リプレイの保存先：{ $path }
stopped = Bullionが停止しました：{ $cause }
    .title = Bullionが停止しました
crashed = 申し訳ありません。Bullionがクラッシュしました。
    .last-time = 前回、Bullionがクラッシュしました。{ $places }
    .in-part = Bullionの一部がクラッシュしました。早めに再起動してください。{ $log }

window-refused = ウィンドウを開けません
