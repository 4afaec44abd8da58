scene-vault = 宝物庫
    .line = すべての始まりの場所。床に積もる金はあなたのもの。遊ぶたびに増えていく。
scene-pyramid = ピラミッド
    .line = 砂丘にただひとつ。夜明けの光は、まずその黄金の頂に触れる。
scene-lighthouse = 大灯台
    .line = 最果ての岩に燃える黄金の火。どんな荒波も、消せたことはない。
scene-pavilion = 楼閣
    .line = 秋の静かな湖に建つ。訪れる者はみな、水面にもうひとつの姿を見る。
scene-temple = 神殿
    .line = 石段は密林と霧を抜け、太陽を抱く祠へと続く。
scene-hall = 雪の館
    .line = 雪の峰に囲まれた、木と炉火の館。切妻の上にはオーロラが揺れる。
scene-city = 黄金の都
    .line = 連なるドームのひとつひとつが、夜のために夕日を少しずつ蓄える。
scene-orrery = 天体儀
    .line = 雲の上、黄金で鋳直された天が、静かに巡り始める。

site-bare = 未着工
site-foundations = 基礎 { $percent }%
site-scaffolding = 足場 { $percent }%
site-walls = 外壁 { $percent }%
site-gilding = 金箔 { $percent }%
site-finished = 完成
site-hoard = 財宝 { $percent }%
site-needs = あと{ $ounces } oz
site-cost = { $ounces } ozで建造
site-holds = 金庫に{ $ounces } oz
site-waits = { $before }の後、{ $ounces } ozで建造
site-preview = プレビュー · { $stage }
scene-coming = ステージを描画しています…

wonders = 遺産
    .detail = { $wonder } { $percent }%完成 · 記録
    .all = すべて完成 · 通算成績と記録
    .first = ゲームを終えるたびに、ラインとブロックに応じた金が金庫に貯まります。その金でこの遺産が建ち、完成するとそこでプレイできます。
    .hour = 時間帯
    .level = レベル{ $level }
    .play-here = ステージに設定
    .build = 遊んで建てる
    .totals = 通算成績と記録
    .hide = 隠す
    .chosen = すべてのゲームのステージを{ $wonder }にしました。戻すには「ステージ」を「順番」にしてください。
backdrop = ステージ
    .turns = 順番
    .hint = プレイする場所とBGMです。完成した遺産が一覧に加わります。
open-wonders = すべての遺産を開放
    .hint = すべて完成した姿で表示し、どこでもプレイできるようにします。金庫の中身は変わりません。

earnings = +{ $ounces } oz
    .rows = { $count }ラインで{ $ounces } oz
    .blocks = ブロック{ $count }個で{ $ounces } oz
    .medals = メダルで{ $ounces } oz
    .none = ラインとブロックで金を獲得
    .next = 次：{ $wonder } { $percent }%
    .limited = ルール変更時の獲得ペースは、上手なプレイ相当が上限です。
    .hint = あなたの金で建造中の遺産を見に行きます。
unveiling = 遺産が完成！
    .next = ここでプレイできるようになりました。次に建つのは{ $wonder }です。
    .last = ここでプレイできるようになりました。これですべての遺産が完成です。
    .look = 眺める
    .result = 結果へ進む
    .missed = { $wonder }が完成しました。「遺産」で見られます。

totals = 通算成績
    .bank = 金庫の残高
    .ounces = { $ounces } oz
    .built = { $count }/{ $all }
    .time = プレイ時間
    .hours = { $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }
    .games = ゲーム・ラウンド数
    .pieces = ミノ数
    .gold = 金とケーキ
    .silver = 銀とおやつ
over-time = 推移
    .chart = グラフ
    .bank = 金庫の残高
    .hint = ゲームごとの金庫の残高か、種目別の成績を表示します。補助ありのゲームでは金は貯まりません。
    .none = もう少しプレイするとグラフが表示されます。

progress-found = これまでの{ $games }ゲーム分の金{ $ounces } ozを金庫に入れました。「遺産」を見てみましょう。
progress-damaged = { $path }が壊れています：{ $cause }。進行状況は記録から復元しました。
progress-bad-line = { $line }行目を読み込めません
progress-bad-sum = 各ゲームの合計が総計と一致しません
progress-set-aside = 壊れた進行状況ファイルは{ $path }として残してあります。
progress-unread = { $path }には手を加えていません：{ $cause }。当面の進行状況は記録から算出します。
