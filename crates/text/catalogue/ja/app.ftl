### Japanese. This is a machine translation.
### Terms: piece = ミノ, cell = マス, line = ライン, row (as height) = 段, field = フィールド, board = 盤面,
### square = 正方形, fuse = 融合, block = ブロック, gold = 金, silver = 銀, hold = ホールド, next, queue = ネクスト,
### (HOLD and NEXT in short labels),
### soft drop = ソフトドロップ, hard drop = ハードドロップ, drop = ドロップ, lock = 固定, kick = 回転補正,
### ghost = ゴースト, T-spin = Tスピン, back-to-back = Back-to-Back, combo = REN, perfect clear = パーフェクトクリア,
### garbage = おじゃま, top out = 窒息, finesse = 最適化, opener = (開幕)テンプレ, fumen = テト譜, squish = すり抜け,
### handling = ハンドリング, drill = ドリル, review = 解析, wonder = 遺産, scene = ステージ, bank = 金庫,
### bot = ボット, room = ルーム, invite = 招待コード, relay = リレー, match = 試合, seat = 席.

mode-marathon = マラソン
    .goal = 窒息するまでプレイ
mode-ultra = ウルトラ
    .goal = 最速で150ライン消去
mode-sprint = スプリント
    .goal = 3分間でハイスコアに挑戦
mode-death = デス
    .goal = 落下速度3倍、固定猶予なし
mode-40-lines = 40ライン
    .goal = 最速で40ライン消去
mode-dig = 掘り
    .goal = 最速で20段を掘りきる
rules-squares =
    .title = スクエア
    .description = 4つのミノで4×4の正方形を作ると、融合して金や銀になります。
rules-boxes =
    .title = ボックス
    .description = ペントミノでおやつやケーキの箱を焼き、RENをつなげましょう。
rules-modern =
    .title = モダン
    .description = 7種1巡、Tスピン、Back-to-Back、REN、パーフェクトクリア。
sentence = { $text }。
date = { $year }年{ $month ->
        [1] 1
        [2] 2
        [3] 3
        [4] 4
        [5] 5
        [6] 6
        [7] 7
        [8] 8
        [9] 9
        [10] 10
        [11] 11
       *[12] 12
    }月{ $day }日 { $time }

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
key-Space = Space
key-Enter = Enter
key-Tab = Tab
key-Backspace = Backspace
key-CapsLock = CapsLock
key-SuperLeft = 左Super
key-SuperRight = 右Super
key-ContextMenu = メニュー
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
key-Convert = 変換
key-NonConvert = 無変換
key-KanaMode = かな
key-Add = +
key-Subtract = -
key-Multiply = *
key-Divide = /
key-Decimal = { "." }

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
pad-StickLeft = Stick ←
pad-StickRight = Stick →
pad-StickDown = Stick ↓
pad-StickUp = Stick ↑

binding-replaces = 選んでから新しいボタンを押します。Deleteで解除。
binding-add = 「{ $control }」に割り当てを追加
binding-clear = 「{ $control }」を解除
ask-preset-default = 初期設定に戻しますか？
    .text = このデバイスの割り当ては上書きされます。
    .no = そのまま
    .yes = 上書きする
ask-preset-modern = モダン配置にしますか？
    .text = 現在のキー設定は上書きされます。
    .no = そのまま
    .yes = 上書きする
binding-swap = { $button }は使用中です
    .move = こちらに移す
    .swap = 入れ替える
    .text = { $button }は「{ $rival }」に使われています。「{ $control }」に割り当てますか？
    .both = 両方に使う
binding-conflict = { $button }は「{ $control }」と重複
binding-taken = { $button }は相手のキーと重複
none = なし
preset-default = 標準配置
preset-classic = 標準配置
    .hint = Spaceでドロップ（固定なし）、Hでホールド。
preset-modern = モダン配置
    .hint = Spaceでハードドロップ、Cでホールド。
binding-press = { $kind ->
        [button] ボタンを入力… { $seconds }
       *[key] キー入力（Escで取消）
    }

ask-clear-board = 盤面を消去しますか？
    .text = すべてのマスが消去されます。
    .no = やめる
    .yes = 消去する
ask-discard-board = 変更を破棄しますか？
    .text = 盤面は編集前の状態に戻ります。
    .no = 編集を続ける
    .yes = 破棄する
brush-erase = 消す
brush = 色を選び、フィールド上をドラッグします。右ボタンで消せます。ミノの形に並んだマスは1つのミノになります。
    .hint = ブラシ：{ $brush }
editor-paint = 塗る
editor-pieces = NEXT
editor-share = 保存・共有
editor-undo = Ctrl+ZとCtrl+Yも使えます。
paint-by-keys = キーで塗る
clear-board = 盤面を消去
no-gravity = 自然落下なし
copy-fumen = テト譜コピー
fumen-not-copied = コピーできません：{ $cause }。
paste-fumen = テト譜貼り付け
    .hint = クリップボードのテト譜（データまたはURL）を読み込みます。Ctrl+Vも使えます。
    .detail = ページの閲覧、続きのプレイ、反復練習ができます。Ctrl+Vも使えます。
cancel = やめる
queue = ボタンを押すと、そのミノがネクストに加わります。
    .random = ランダム
    .then-random = { $pieces }、以降ランダム
remove-last = 末尾を削除
clear-queue = すべて削除
held-piece = HOLD
    .none = なし
fumen-not-pasted = 貼り付けできません：{ $cause }。
fumen-both = { $first }。また、{ $second }
painting = 塗りモード
    .help = 方向キーで移動。EnterかAでマスを塗ったり消したりします。EscかBでツールに戻ります。
done = 完了
fumen-copied = { $losses ->
        [none] コピーしました。
       *[other] コピーしました。ただし、{ $losses }。
    }
fumen-pasted = { $losses ->
        [none] 貼り付けました。
       *[other] 貼り付けました。ただし、{ $losses }。
    }

stand-in-name = ボット · Lv.{ $level }
match-differs = { $time }の時点で{ $name }とゲームの状態が食い違ったため、結果は無効です。リプレイは保存されます。
match-cut-off = 通信が途切れたため、相手側では結果が異なる可能性があります。
chat-line = { $name }：{ $text }
reach-unknown = 外部からの接続経路を探しています…
reach-internet = { $room ->
        [private] 招待コードでどこからでも参加できます。
       *[open] 招待コードか{ $address }で、どこからでも参加できます。
    }
reach-relay = 招待コードでどこからでも参加できます。リレーが接続を仲介します。
reach-relay-silent = リレーが応答しません。{ $reach }
reach-ipv6 = { $room ->
        [private] ルーターが許可していれば、IPv6環境のフレンドは招待コードで参加できます。
       *[open] ルーターが許可していれば、IPv6環境のフレンドは招待コードか{ $address }で参加できます。
    }
reach-local-network = このルームには外部から接続できません。{ $room ->
        [private] LAN内からは招待コードで参加できます。
       *[open] LAN内からは招待コードか{ $address }で参加できます。
    }
reach-loopback = { $room ->
        [private] このPCからのみ、招待コードで参加できます。
       *[open] このPCからのみ、招待コードか{ $address }で参加できます。
    }

lesson-move = 移動と落下
    .text = [{ $left }]と[{ $right }]でミノを白い枠の上まで動かし、[{ $hard_drop }]で落として固定しましょう。
    .moral = 4つのミノで4×4の正方形を埋めると融合します。種類が混ざると銀になります。
lesson-turn = 回転
    .text = [{ $cw }]か[{ $ccw }]でミノを回して枠に合わせ、[{ $hard_drop }]で落としましょう。
    .moral = 同じ種類のミノ4つなら金になります。価値は銀の2倍です。
lesson-tuck = 横入れ
    .text = [{ $soft_drop }]でミノをゆっくり下ろせます。[{ $drop }]なら固定せずに着地するので、まだ横に動かせます。すき間の横に着地させ、[{ $left }]で差し込み、[{ $hard_drop }]で固定しましょう。
    .moral = 着地したミノは、固定されるまで少し猶予があります。
lesson-hold = HOLD
    .text = このミノは合いません。[{ $hold }]でホールドして、次のミノを使いましょう。
    .moral = もう一度ホールドすると、そのミノが戻ってきます。正方形に必要なミノを取っておきましょう。
lesson-cut = 切れたミノ
    .text = このミノをすき間に落としてラインを消し、残った部分を見てみましょう。
    .moral = ライン消去で切れたミノはひび割れ、もう融合できません。消す前に正方形を完成させましょう。
lesson-gold = 金を作る
    .text = 今度はTミノ4つで正方形を一から作りましょう。[{ $flip }]で180度回転できます。
    .moral = 正方形は作っただけでは得点になりません。それを含むラインを消すと得点になります。
lesson-cash-in = 換金
    .text = 1ラインは1点で、金を含むと+10点、銀なら+5点。4ライン同時消しでさらに+1点です。Iミノを立てて、すき間に落としましょう。
    .moral = 4 + 1 + 40 = 45点。金がなければ同じ4ラインでも5点です。さあ、大金持ちを目指しましょう。
lesson-snack = おやつの箱
    .text = ボックスでは、3×3、3×4、3×5の長方形を埋めたミノが融合します。[{ $hard_drop }]でこのミノを相方の上に落としましょう。
    .moral = 同じ色のミノで作ると、おやつの箱になります。
lesson-squish = すり抜け
    .text = 着地したミノは、すき間をすり抜けられます。枠の上まで動かして[{ $drop }]で着地させ、[{ $soft_drop }]で押し込み、[{ $hard_drop }]で固定しましょう。
    .moral = ミノのどれか1マスに下への通り道があれば、すり抜けられます。
lesson-cake = ケーキの箱
    .text = 色を混ぜると、おやつの2倍の価値のケーキになります。幅が広い箱ほど高得点です。ケーキを完成させ、そのラインを消しましょう。回転は[{ $cw }]か[{ $ccw }]です。
    .moral = 続けてラインを消すとRENになり、1ラインにつき最大20点が加わります。融合でもRENは続きます。

setting-width = 幅
    .hint = フィールドの列数です。
setting-height = 高さ
    .hint = フィールドに表示される段数です。
setting-hidden_rows = 枠外の段数
    .hint = フィールドの上にある、ミノが出現する段です。
setting-randomizer = ツモ方式
    .hint = 「ランダム」は毎回抽選します。「1巡」は全種類を1つずつ配ってからシャッフルします。
setting-previews = ネクスト数
    .hint = この先のミノをいくつ表示するかを決めます。
setting-rotation = 補正
    .hint = そのままでは回せないときの、ミノのずらし方です。
setting-spawn = 出現
    .hint = 「Turbo」は近くの空きを探します。「定位置」は1か所だけ試します。
setting-lock_delay = 固定猶予
    .hint = ミノが着地してから固定されるまでの時間です。
setting-lock_resets = 猶予リセット
    .hint = 操作で固定猶予をリセットできる回数です。
setting-floor_kicks = 床蹴り
    .hint = 回転でミノを持ち上げられる回数です。
setting-squish = すり抜け
    .hint = 着地したミノを、ソフトドロップですき間に通します。
setting-avalanche = なだれ
    .hint = スピンでラインをそろえると、その下がすべて崩れ落ちます。
setting-gravity = 落下速度
    .hint = 一定の速度（段/秒）か、プレイにつれて加速するかを選びます。
setting-min_soft_drop = ソフトドロップ下限
    .hint = 自然落下なしでも、ソフトドロップはこの速度以上になります。0でオフ。
setting-das = 横溜め時間（DAS）
    .hint = 左右を押し続けてから連続移動が始まるまでの時間です。
setting-arr = 連続移動の間隔（ARR）
    .hint = 連続移動の間隔です。0なら一瞬で壁まで動きます。
setting-soft_drop_factor = ソフトドロップ速度
    .hint = ソフトドロップ中の落下速度の倍率です。
setting-edge_spawn = 端から出現
    .hint = 左右を押したままのとき、次のミノをその端に出現させる条件です。
setting-overhold_guard = 持ち越し防止
    .hint = 押したままの左右やソフトドロップを、次のミノが無視する時間です。0でオフ。
setting-drop_guard = ドロップ暴発防止
    .hint = ミノが自然に固定された直後に、ハードドロップを無視する時間です。0でオフ。
setting-soft_drop_first = ソフトドロップ優先
    .hint = ソフトドロップを横移動より優先し、通りかかったすき間にミノが入るようにします。
value-uniform = ランダム
value-bag = 1巡
value-turbo = Turbo
value-fixed = 定位置
value-charged = 横溜め後
value-held = 押下
value-off = オフ
value-unlimited = 無制限
value-curve = 加速
value-instant = 即時
value-srs = SRS
value-srs-plus = SRS+

skip-lesson = レッスンを飛ばす
    .hint = { $key }でチュートリアルを終了します。
lesson-count = レッスン { $number }/{ $count }
lesson-missed = おしい！白い枠をねらいましょう。
tutorial-finish = 本番をプレイ
tutorial-next = 次へ
tutorial = チュートリアル
    .offer = 初めてですか？チュートリアルは3分で終わります。
ask-leave-tutorial = チュートリアルをやめますか？
    .text = 次回は最初のレッスンから始まります。
    .no = 続ける
    .yes = やめる

records = 記録
    .hint = 記録を選ぶとリプレイを見られます。
    .none = まだ記録がありません。ゲームを終えるとここに表示されます。
records-order = 並び順
records-best = 成績順
records-history = 新しい順
records-game = 種目
    .hint = ルール変更、シード指定、やり直しを使ったゲームは別に記録されます。
records-custom = { $rules }（{ $number ->
        [1] カスタム
       *[other] カスタム{ $number }
    }）
count-points = { $score }点
count-blocks = { $block }{ $count }個
count-lines = { $count }ライン

replay-unfinished = 未完了
count-players = { $count }人
replay-won = { $name }の勝利
replay-drawn = 引き分け
replay-topped-out = 窒息
replay-changed = 変更：{ $settings }

say-hello = どうも
say-good-game = おつかれ
say-one-moment = ちょっと待って
say = 発言
    .example = 入力してEnter
    .too-fast = 少し待ってから発言してください。

public-relay = 公開リレー
connection = 接続
    .note = 対戦はプレイヤー同士で直接通信します。リレーを選ばない限り、第三者には接続しません。
    .hint = ルーム検出、ルーター、リレーの設定です。
discovery = ルーム検出
    .hint = LAN内の公開ルームを一覧に表示し、自分のルームも知らせます。
port-mapping = ポート開放
    .hint = ルームにいる間、フレンドの接続を通すようルーターに要求します。
port = ポート
    .example = 空いていれば{ $port }
    .hint = 自分が作るルームのUDPポートです。
    .mistake = ポートは65535以下の数値です。
public-address = グローバルIP
    .hint = ポートを手動で開放した場合に、ルーターのアドレスを入力します。招待コードに含まれます。
    .mistake = アドレスは203.0.113.5のように、ポートなしで入力してください。
    .private = インターネット上のアドレスではありません。ルーターの状態ページで確認してください。
relay = 独自リレー
    .hint = 公開リレーの代わりに使うirohリレーのURLです。リレーには誰と誰が遊んでいるかは見えますが、内容は見えません。

ask-give-up = 降参する？
    .text = ルームに残り、続きを観戦します。
    .no = 続ける
    .yes = 降参する
waiting-for-others = 他のプレイヤーを待機中…
waiting-to-forfeit = { $names }を待機中 · 不戦敗まで{ $seconds }秒
watching = 観戦中 · { $key }でメニュー
match-goes-on = 試合は進行中です
back-to-match = 試合に戻る
to-room = ルームへ
give-up = 降参
rematch = 再戦
    .hint = 準備完了にして、ルームに戻ります。

room-has-relay = リレーを使うルームです
start-anyway = 待たずに開始
    .hint = すぐにラウンドを始めます。準備中の人は観戦になります。
ask-leave-room = 退室しますか？
    .text = 退室してもルームは続きます。
    .no = 残る
    .yes = 退室
private-room = 非公開ルーム
room = ルーム
inviting = フレンドの招待
not-ready = 準備中
ready = 準備OK
copy-invite = 招待をコピー
    .done = 招待コードをコピーしました。フレンドに送りましょう。
    .hint = コピーした時点にいたフレンドが残っていれば、あなたの退室後も使えます。
    .early = コピーしましたが、外部からの接続経路をまだ探しています。少し待ってからコピーし直してください。
watch-match = 観戦
last-match = 前回の結果
remove = キック…
    .title = プレイヤーをキック
    .private = これまでの招待コードは無効になります。
    .open = 相手は再入室できます。締め出せるのは非公開ルームだけです。
nobody = なし
hand-over = 交代…
    .title = リーダーを交代
    .text = リーダーは対戦条件の設定、ラウンドの開始、プレイヤーのキックができます。
use-public-relay = 公開リレーを使う
    .sees = n0.computerが運営する公開リレーが、接続できないフレンドを仲介します。リレーにはあなたのアドレスと対戦相手が見えますが、ゲームやチャットの内容は見えません。
    .hint = この設定は保存されます。「接続」でオフにできます。
    .done = 招待コードが変わったので、コピーし直してください。リレーは「接続」でオフにするまで有効です。
use-relay = このリレーを使う
    .sees = { $url }のリレーにはあなたのアドレスと対戦相手が見えますが、ゲームやチャットの内容は見えません。
    .hint = このルームでのみ使います。
room-tabs = ルームのページ
room-terms = 条件
room-options = 詳細
room-seat = 自分の席
    .note = ハンドリングは自分の設定が使われます。ボットは最も人数の少ないチームに入ります。
room-tally = 戦績
tally-matches = 試合
tally-rounds = ラウンド
sit-out = 見送る
    .hint = 観戦に回り、他の人を待たせません。
joining = 入室中
    .text = ドアをノックしています…
no-room = 入室していません

rejoin = 再入室
    .hint = ゲーム終了時にいたルームに戻ります。勝利数は同じ名前に引き継がれます。
your-name = 名前
    .example = 他の人に表示されます
open-room = ルーム作成
    .hint = LAN内の人や、アドレスか招待コードを知っている人なら誰でも入れます。
open-private-room = 非公開ルーム作成
    .hint = 招待コードを渡した人だけが入れます。
join-friend = フレンドに合流
invite = 招待コード/アドレス
    .example = bullion2…  または  192.168.1.20
    .hint = 入力するか貼り付けて、Enterを押します。
    .missing = 先に招待コードを貼り付けるか、アドレスを入力してください。
    .alone = 招待コード
paste-and-join = 貼り付けて参加
    .hint = クリップボードの招待コードを使います。
    .none = 招待コードが見つかりません。アドレスの場合は「参加」を押してください。
join = 参加
nearby = LAN内のルーム
    .none = まだルームがありません。見つかると自動で表示されます。
    .off = ルーム検出はオフです。
listed-incompatible = 別バージョンのBullion
listed-playing = 対戦中（観戦できます）
listed-waiting = 参加者募集中
network = ネット対戦
    .detail = ルームを作るか、フレンドのルームに参加。サーバーもアカウントも不要です。

outlook-you = あなたの準備ができるとラウンドが始まります。
free-seat = 空席{ $count }
outlook-playing = ラウンドが進行中です。
outlook-watching = 満席のため観戦になります。
outlook-alone = フレンドを招待するか、空席にボットを入れましょう。
outlook-waiting = { $names }を待っています。
outlook-ready = 全員の準備ができるとラウンドが始まります。
member-leads = リーダー
member-watches = 観戦中
count-wins = { $count }勝
member-you = 自分
member-silent = 応答なし
member-sits-out = 見送り中
member-rounds = { $wins }/{ $rounds }ラウンド
route-local = 同じLAN
route-direct = 直接
route-relay = リレー経由
route-through-member = 他の人を経由
only-link = { $names }はあなた経由でのみ接続しています。退室するとルームが分断されます。
outlook-unlisted = ルームへの登録を待っています…
outlook-sitting-out = 見送り中のため観戦になります。

rule-set = ルール
    .custom = { $rules }（カスタム）
    .hint = データフォルダーのrules/にあるルールファイルも表示されます。
terms-hint = 条件はリーダーが決めます。ルールファイルはルーム内で共有され、ハンドリングは各自の設定が使われます。
seats = 席数
    .hint = 満席になった後に来た人は観戦になります。
spare-seats = 空席
    .empty = なし
    .bots = ボット Lv.{ $level }

ask-reset-handling = ハンドリングを戻しますか？
    .text = ルールごとの標準のハンドリングに戻ります。
    .no = そのまま
    .yes = 戻す
try-handling = 試す
    .hint = { $key }を押すまで、ミノを操作できます。
reset-handling = 各ルールの標準に戻す
    .hint = 変更していない項目は、プレイするルールの値になります。
handling = ハンドリング
    .detail = 横溜め、ソフトドロップ、誤操作防止。その場で試せます
stop-trying = 終了

backend-auto = 自動
backend-dx12 = Direct3D 12
backend-metal = Metal
backend-vulkan = Vulkan
backend-gl = OpenGL
backend = 描画API
    .hint = 次回の起動から有効です。表示がおかしい、または重いときは変更してみてください。
field-look = フィールド
ghost = ゴースト
    .hint = 落下位置の表示の濃さです。0で非表示。
grid = 罫線
dimming = 背景の暗さ
    .hint = プレイ中の背景を暗くします。メニューでは変わりません。
particles = パーティクル
    .hint = 飛び散る火花やコインの量です。
settings = 設定
    .hint = 設定の保存先：{ $path }
    .detail = 操作、統計、画面、サウンド
controls = 操作
picture = 画面
sound = 音
accessibility = アクセシビリティ
rebind-keys = キー設定・プリセット
rebind-buttons = ボタン設定
dead-zone = デッドゾーン
    .hint = スティックをどこまで倒すと反応するかを決めます。
countdown = 開始カウント
show-keys = プレイ中のキー表示
quality-auto = 自動（{ $quality }）
quality-low = 低
quality-medium = 中
quality-high = 高
quality = 画質
    .hint = 「低」ではブルームと細かな質感を省きます。{ $adapter }で描画中。
vsync = Vsync
    .hint = オンでは画面のリフレッシュレートで描画します。オフでは反応が少し速くなりますが、ティアリングが出ることがあります。
music = BGM
effects = 効果音
buffer = バッファ
    .frames = { $count }フレーム
    .hint = 小さいほど低遅延です。音が途切れるときは上げてください。
palette-standard = 標準
palette-red-green = 1型・2型色覚
palette-blue-yellow = 3型色覚
colours = 配色
patterns = 模様
    .hint = 色ごとに異なる模様を付けます。
reduced-motion = 動きを減らす
    .hint = 揺れ、パーティクル、反射の動きをなくします。
no-flashing = 点滅なし
    .hint = フラッシュや明滅をなくします。
interface-scale = UIサイズ

custom-fusing = 融合
ask-discard-rules = ルールを破棄しますか？
    .text = このルールはまだ保存されていません。
    .no = 編集を続ける
    .yes = 破棄する
keep-a-piece = ミノは1種類以上必要です。
my-rules = マイルール{ $number }
    .saved = 「{ $title }」として{ $path }に保存しました
section = 項目
custom-field = 盤面
custom-movement = 挙動
custom-game = カスタム
    .origin = ベースは{ $rules }です。ルールを変更した記録は別に扱われます。
    .hint = フィールドやミノなど、あらゆるルールを変更できます。
save-rules = 保存
    .hint = このルールを、編集や共有ができるファイルに保存します。
    .name = 名前
    .example = このルールの特徴
    .description = 説明
    .unnamed = ルールに名前を付けてください。
    .keep = ルールを保存

best = ベスト { $best }
    .none = 記録なし
    .graded = { $grade } · { $best }
play = 遊ぶ
    .detail = キャンペーン、デイリー、9つのモード、練習
practice = 練習
    .hint = 自然落下なし、やり直し無制限。盤面の編集もできます。
    .waiting = 操作を待っています

ask-restart = リトライ？
    .text = このゲームは記録されずに終了します。リプレイは残ります。
    .no = 続ける
    .yes = リトライ
ask-false-start = リトライ？
    .text = このゲームは記録されずに終了します。短すぎるためリプレイも残りません。
    .no = 続ける
    .yes = リトライ
paused = ポーズ中
    .practice = ポーズ中（練習）
resume = 再開
edit-board = 盤面を編集
restart = リトライ
    .handling = 新しいハンドリングでリトライ
    .hold = 長押しでリトライ
handling-waits = このゲームは開始時のハンドリングのままです。
leave = やめる
    .solo = タイトル画面から再開できます。
pause-and-edit = ポーズ・編集

ended-goal = クリア
ended-time = タイムアップ
ended-pieces = ミノ切れ
ended-lost = GAME OVER
play-again = もう一度
    .hint = { $key }でいつでもリトライできます。
watch-replay = リプレイを見る
with-help = 補助あり
new-best = 自己ベスト更新！これまでは{ $best }でした。
    .title = ベスト更新！
first-result = 初めての記録です。
your-best = 自己ベストは{ $best }です。
figure-score = スコア
figure-time = 時間
figure-lines = ライン
figure-spins = スピン
figure-level = レベル

timeline = 再生位置
    .hint = 左右で1手ずつ移動します。
replay-play = 再生
last-piece = 前の手
next-piece = 次の手
slower = 遅く
faster = 速く
take-over = ここから操作

learn = 学ぶ
    .detail = チュートリアルとルール
library = 履歴
    .hint = これまでのゲームとリプレイ、記録、通算成績です。
ask-quit = Bullionを終了？
    .text = 中断したゲームは次回再開できます。
    .no = 戻る
    .yes = 終了
quit = 終了
bullion = Bullion
    .motto = 4つのミノを、ひとつの純金に。
continue-practice = 練習のつづき
continue = つづきから
game-waiting = { $mode }、{ $time }経過

ask-leave-match = 試合をやめますか？
    .text = 全員の試合が終了し、スコアは残りません。
    .no = 戻る
    .yes = 試合をやめる
ask-skip-round = ラウンドを飛ばす？
    .text = このラウンドは勝者なしになります。
    .no = 続ける
    .yes = 飛ばす
player-name = プレイヤー{ $number }
guest-name = ゲスト{ $number }
skip-round = ラウンドを飛ばす
next-round = 次のラウンド
first-to = { $rounds }本先取。
bot-forfeits = { $name }は不戦敗：{ $cause }

players = 参加者
versus = 対戦
    .detail = このPCやネットで最大8人
start = 開始
left-keys = 左側のキー
    .hint = 1台のキーボードを2人で使うときのキーを確認・変更します。
right-keys = 右側のキー
guest-unknown = そのゲストは設定ファイルの一覧にありません。
guest-needs-modern = ゲストのボットはモダンルール専用です。
seat-gamepad = パッド{ $number }
    .hint = パッドの番号は、最初に操作した順に付きます。
seat-bot = ボット Lv.{ $level }
    .hint = レベル1は遅くてミスが多く、レベル5は速くて正確です。
seat = 席{ $number }
gamepad-missing = パッド{ $number }が接続されていません。接続してボタンを押すか、その席を他の人に割り当ててください。
one-team = 全員が同じチームのため、個人戦になります。
seat-details = 名前とチーム
    .hint = 各席の名前、チーム、ハンデ、ハンドリングです。
match-options = 対戦オプション
    .hint = 追い込み、金の火力、相殺の設定です。

usual-options = 標準に戻す
    .hint = おすすめの設定です。

seat-name = 名前
    .hint = 空欄なら標準の名前になります。
usual-handling = 共通のハンドリングを使う
    .hint = 「設定」で選んだハンドリングをこの席に使います。
ask-usual-handling = 共通のハンドリングにしますか？
    .text = この席の個別の設定は失われます。
    .no = そのまま
    .yes = 共通にする

countdown-go = GO

score-chart = スコアの推移
history-chart = { $first }から{ $last }までのグラフ。最小{ $least }、最大{ $most }

picker = { $name }：{ $value }
switch-on = ON
switch-off = OFF

saving-recovered = 保存できなかったデータを保存しました。
gamepad-unplugged = パッドの接続が切れました。
screenshot-saved = { $path }に保存しました

control-left = 左
control-right = 右
control-cw = 右回転
control-ccw = 左回転
control-flip = 180度
control-soft-drop = ソフトドロップ
control-drop = ドロップ
control-hard-drop = ハードドロップ
control-hold = HOLD
control-target-prev = 左を狙う
control-target-next = 右を狙う
control-pause = ポーズ
control-restart = リトライ
control-back = 戻る
control-undo = 戻す
control-redo = 進む
control-coach = コーチ
control-full-screen = 全画面
control-screenshot = 画面撮影

numpad-key = Num { $key }

device-keyboard = キーボード
device-left-keys = キーボード左
device-right-keys = キーボード右
device-gamepad = パッド

file-not-saved = { $path }を保存できませんでした
file-too-large = ファイルが上限の{ $kb } kBを超えています

coach = コーチ
coach-lost = コーチ：ブロックを逃しました
coach-hold = コーチ：ホールドして枠へ
coach-outline = コーチ：白い枠へ

fumen-width = テト譜の幅は10ですが、このフィールドの幅は{ $width }です
fumen-loses-top = 23段より上は省かれます
fumen-loses-blocks = 融合したブロックは灰色になります
fumen-loses-other-pieces = 7種のテトロミノ以外のミノは灰色になります
fumen-loses-cut = 切れたミノは区別されません
fumen-loses-queue = 7種のテトロミノ以外を含むため、ネクストは省かれます
fumen-loses-long-queue = ネクストは4,000個までになります
fumen-too-many-pages = テト譜が上限の{ $count }ページを超えています
fumen-loses-garbage = せり上がりの段は省かれました
fumen-too-large = テキストが上限の{ $kb } kBを超えています
fumen-missing = テト譜が見つかりません。テト譜はv115@かv110@で始まります
fumen-damaged = テト譜が壊れているか、途中で切れています
fumen-does-not-fit = テト譜がこのフィールドに収まりません

game-taken = そのゲームは別のウィンドウで再開されています。

too-many-rule-files = { $path }：ルールファイルは最初の{ $count }個だけ読み込まれます
rules-name-taken = { $path }：名前`{ $name }`は使用済みです。name = "…" で別の名前を付けてください
rules-not-loaded = 読み込めません：{ $fault }

settings-mistake = { $path }：{ $mistake }。修正されるまで、このファイルには書き込みません。

expected-seat = 席には{ $found }ではなく、"keyboard"、"gamepad"、"bot 1"から"bot 5"、"guest 1"のいずれかを指定してください

result-unfinished = 未完了
replay-gone = このゲームのリプレイは、もう{ $folder }にありません。
record-newer = バージョン{ $version }は新しすぎて読み込めません。Bullionを更新してください
record-bad-name = `game`にはファイル名だけを指定してください
record-skipped = 記録{ $path }をスキップしました：{ $cause }

expected-address = 203.0.113.5のような、ポートなしのアドレスが必要です
expected-seats = 席は2から8つで、キーボードはそのうち2つまでです
expected-number = { $min }から{ $max }の整数が必要ですが、{ $found }になっています

settings-not-saved = 設定を{ $path }に保存できませんでした
settings-have-mistake = ファイルに誤りがあります：{ $mistake }
settings-too-large = ファイルが{ $kb } kBを超えてしまいます

back = 戻る
piece = { $letter }ミノ
mode = モード
garbage = おじゃま
garbage-directed = 狙い撃ち
    .hint = 相手を1人選んで狙います。攻撃はまず、自分に来ているおじゃまを相殺します。
garbage-potato = ホットポテト
    .hint = ポテトを持つ人がラインを消すまで、すべての攻撃がその人に集まります。

rounds-to-win = 先取本数
    .hint = この数のラウンドを先に取ると試合に勝利します。
pressure = 追い込み
    .title =
        { $name ->
            [off] オフ
            [slow] 遅い
           *[normal] 普通
            [fast] 速い
        }
    .hint = { $grows }から火力が上がり、{ $rises }からは自動でせり上がります。
    .hint-off = 火力が上がらないため、互角の勝負はとても長引くことがあります。
blocks-by-value = 金で火力アップ
    .hint = ブロックは価値に応じた火力に、通常の消去は半分になります。4ライン消しで2段、銀を含むと6段、金なら10段送ります。
cancel-in-flight = 飛来中の攻撃も相殺
    .hint = まだ自分に届いていない攻撃も相殺できます。
saving-clear = ライン消去で救済
    .hint = フィールドより上でミノが固定されても、ラインを消せば脱落しません。
team = チーム
    .none = なし
    .hint = 味方は攻撃せず、チーム全員で勝利します。
handicap = ハンデ
    .amount =
        { $percent ->
            [0] なし
           *[other] { $percent }%
        }
    .hint = 強い人向けです。この割合だけ送る量が減り、受ける量が増えます。

unit-gravity = { $number } G
milliseconds = { $number } ms

game-pause = ポーズ
game-menu = MENU

round-void = このラウンドは無効です。
standings = 順位
victory = 勝利
wins-match = { $name }が試合に勝利！
wins-round = { $name }がラウンドを獲得！
round-drawn = このラウンドは引き分けです。
standings-you = 自分
figure-wins = ラウンド
    .of = { $wins }/{ $rounds }
figure-knockouts = KO数
figure-pace-short = PPS
figure-attack = APM

help-scoring = 得点
help-moves = RENとすり抜け
help-control-flip = { $control }（半回転）
help = 遊び方
    .detail = ルール、ブロックの組み方一覧、操作方法。
gallery = 図鑑
    .all = ブロックの組み方、全{ $count }通り（価値の高い順）。
    .some = ブロックの組み方、最初の{ $count }通り（価値の高い順）。
help-topic = 項目
help-block = { $block }：1ライン+{ $points }点
help-squares-fuse = 横一列を埋めるとラインが消えます。切れていないミノ4つで4×4の正方形を作ると融合し、4つとも同じ種類なら金、それ以外は銀になります。
help-squares-score = 1ラインは1点で、含まれる金1つにつき10点、銀1つにつき5点が加わります。4ライン同時消しでさらに1点。つまり通常の4ラインは5点、金を1つ含むと45点、2つなら85点です。
help-squares-cut = ライン消去で切れたミノは、くすんでひび割れ、もう融合できません。正方形は切れても価値が変わりません。
help-squares-speed = 得点するたびに、ミノの落下が少しずつ速くなります。
help-squares-credit = 正方形のルールはThe New Tetrisを、回転補正はTurbo Fatを参考にしています。
help-boxes-fuse = 切れていないミノで3×3、3×4、3×5の長方形を埋めると融合し、同じ色ならおやつの箱、色が混ざればケーキになります。箱を含むラインは、箱の幅が2列を超えた分1列につき5点、ケーキなら10点です。
help-boxes-combo = 続けてラインを消すとRENになり、1ラインにつき最大20点が加わります。消去も融合もしない手が2回続くと途切れます。
help-boxes-squish = ミノの着地後にソフトドロップを押すと、すき間を下へすり抜けられます。
help-boxes-credit = このルールはTurbo Fatを参考にしています。
help-modern-rules = 現代の対戦ゲームのルールです。ミノは7種1巡で配られ、融合はなく、10ラインごとにレベルが上がります。得点にはレベルが掛けられます。
help-table-rows = 段数
help-table-plain = 通常
help-table-mini = Tスピンミニ
help-table-spin = Tスピン
help-table-perfect = パーフェクトクリア
help-modern-spin = Tミノの最後の操作が回転で、中心の四隅のうち3つが埋まっているとTスピンになります。
help-modern-chains = 4ライン消しやスピンでの消去を続けるとBack-to-Backになり、得点が1.5倍になります。RENが続く間は、消すたびにボーナスが50点ずつ増えます。
help-control-drop = { $control }（固定なし）
help-control-practice = { $control }（練習時）
help-control-versus = { $control }（対戦時）
help-control = { $control }

learn-squares = スクエア入門
    .detail = 移動、回転、ホールドを覚え、初めての金を鋳造。
learn-boxes = ボックス入門
    .detail = おやつの箱、ケーキ、すり抜け。

welcome = 操作タイプを選んでください
    .note = 方向キーでミノを動かし、「180度」で上下を逆にします。ドロップは着地後も動かせますが、ハードドロップはすぐに固定されます。すべて「設定」で変更できます。
welcome-classic = 標準
    .detail = Bullion独自のキー配置と、ゆるやかなソフトドロップ。
welcome-modern = モダン
    .detail = 最近の落ちものパズルと同じキー配置と、機敏な操作感。
tutorial-offer = 初めての金を鋳造しよう
    .text = 4つのミノで4×4の正方形を作ると、融合して銀や金になります。3分のチュートリアルで作り方を覚え、そのまま本番に進めます。
    .start = チュートリアル開始
    .later = あとで

fuse-add = ブロックを追加
    .hint = 切れていないミノでブロックの長方形を埋めると融合します。先にあるブロックから判定されます。
fuse-remove = このブロックを削除
fuse-none = このルールでは何も融合しません。
fuse-block = 対象
    .number = { $number }/{ $count }
fuse-name = 名前
fuse-value = 1ラインの得点
fuse-same = 材料
    .any = どのミノでも
    .colour = 同じ色
    .kind = 同じ種類のミノ
fuse-look = 見た目
    .gold = 金
    .silver = 銀
    .glaze = 糖衣
    .layers = 重ねケーキ

ask-replace-rules = ルールを上書きしますか？
    .text = 同じ名前のルールがすでにあります。ファイルは書き直され、中のコメントは失われます。
    .no = やめる
    .yes = 上書きする
delete-rules = 削除
    .done = { $path }を削除しました
ask-delete-rules = ルールを削除しますか？
    .text = ファイルを削除します。記録とリプレイは残ります。
    .no = やめる
    .yes = 削除する

versus-here = このPCで対戦
    .detail = ボットと、またはパッドやキーボードを分け合ってフレンドと対戦。

general = 全般
language = 言語
    .auto = 自動（{ $language }）
    .note = この日本語は機械翻訳です。誤りを直すには、ゲームのソースの { $folder } にある該当行を変更して送ってください。
    .copy = フォルダのアドレスをコピー
your-data = データ
    .browser = このブラウザにのみ保存され、サイトデータを消去すると失われます。
export = エクスポート
    .detail = 記録、リプレイ、金、設定を1つのファイルに
    .done = { $path } に書き出しました。
    .too-large = エクスポートの上限は{ $mb } MB、{ $count }ファイルです
import = インポート
    .detail = 別のパソコンやブラウザのファイルを追加
    .question = { $file } から、ゲーム{ $count }件とその記録、金{ $ounces } ozを追加します。元には戻せません。キー、ハンドリング、見た目の設定と名前も置き換えますか？
    .keep-settings = 今の設定のまま
    .take-settings = 設定も取り込む
    .none = ファイルが選ばれていません。このウィンドウにドロップするか、bullion data import FILE でも取り込めます。
    .done = 取り込みました（新しいファイル{ $count }件）。
    .mistake = { $done }設定に誤りがあります：{ $mistake }
    .with-settings = { $done }設定も取り込みました。
    .not-an-export = Bullionの完全なエクスポートファイルではありません
    .damaged = ファイルが壊れているため、何も取り込みませんでした
    .newer = 新しいBullionのファイルです。更新してから取り込んでください
link-too-long = リンクが長すぎます（上限{ $kb } KB）。
replay-not-opened = リプレイを開けません
link-unknown = チャレンジ、リプレイ、テト譜、招待のどれも見つかりません。
device-lost = デバイスが失われました: { $cause }
surface-refused = このウィンドウに描画できません
surface-too-deep = 8ビットカラーに対応していません
