figures = 統計
    .shown = フィールド横の表示
figure-pace = 毎秒のミノ数
    .short = PPS
figure-keys = 1手の入力数
    .short = KPP
figure-faults = 最適化ミス
    .short = ミス
figure-attack-rate = 毎分の火力
    .short = APM
figure-worth = 1ラインの得点
    .short = 点/ライン
figure-against = 自己ベストとの差
    .hint = リード中は緑色になります。タイムアタックでは秒数、それ以外では点数で表示します。
    .best = ベスト差
    .ghost = ゴースト差
fault-sound = ミスで音を鳴らす
restart-on-fault = ミスでリトライ
    .hint = 1人用のゲームで有効です（練習を除く）。
    .done = 必要以上の入力があったため、リトライしました。
charge-in-countdown = カウント中の横溜め
    .hint = 開始カウント中に左右を押しておくと、横溜めができます。
hold-to-restart = 長押しでリトライ
    .hint = プレイ中のリトライに0.5秒の長押しが必要になります。

splits = ラップ
    .best = ラップ（自己ベスト比）
    .ghost = ラップ（ゴースト比）
clears = 消去内訳
    .plain =
        { $rows ->
            [1] シングル
            [2] ダブル
            [3] トリプル
            [4] クアッド
           *[other] { $rows }ライン
        }
    .mini =
        { $rows ->
            [1] スピンミニ シングル
            [2] スピンミニ ダブル
           *[other] スピンミニ { $rows }ライン
        }
    .spin =
        { $rows ->
            [1] スピン シングル
            [2] スピン ダブル
            [3] スピン トリプル
           *[other] スピン { $rows }ライン
        }
    .through-block = うちブロックを含む消去
    .perfect = パーフェクトクリア
    .blocks = ブロック
same-pieces = 同じツモで
    .hint = 同じシードでもう一度プレイします。補助扱いのため、自己ベストにならず、金ももらえません。
seed = シード
    .example = 毎回ちがうツモ
    .hint = 毎回同じ順でミノが出る数値です。補助扱いのため、自己ベストにならず、金ももらえません。
    .mistake = シードは2027のような整数です。
    .chosen = 「詳細設定」で消すかこのページを離れるまで、全モードと練習でシード{ $seed }を使います。
    .used = シード { $seed }
    .copy = シードコピー

replay-tools = 詳細
    .hint = 競争や共有ができます。
    .title = このリプレイ
    .seat = 盤面
    .share = 共有
race-ghost = ゴーストと競争
    .detail = このゲームを横に並べて、同じツモでプレイします。
copy-replay = テキストでコピー
    .hint = チャットに貼れるよう、リプレイ全体をコピーします。「履歴」でCtrl+Vを押すと開けます。
    .done = { $count }文字をコピーしました。
    .too-long = 長すぎてチャットには貼れません。ファイルを送ってください。場所は「履歴」から開けます。
copy-link = リンクをコピー
    .hint = インストールなしで、誰でもブラウザでリプレイを見られます。
copy-pages = テト譜でコピー
    .hint = 上で指定した範囲を、1手につき1ページにします。
stretch-first = テト譜の最初の手
    .hint = 現在の再生位置は{ $number }手目です。
stretch-last = 最後の手

review = 解析
    .hint = ボットがゲームを解析し、損の大きかった手を指摘します。
    .working = ボットが解析しています… { $percent }%
    .sound = 評価した{ $count }手のうち{ $percent }%が、ボットと同程度の好手でした。
    .faults = { $count }手で必要以上の入力がありました。「ドリル」で練習できます。
    .pieces = ホールド：{ $hold }　ネクスト：{ $next }
    .choose = 赤は実際の手、白はボットの手です。もう一度選ぶと、そこからやり直せます。
    .short = 短すぎて解析できません。
    .none = 大きな悪手はありません。お見事！
    .move = { $number }手目（{ $time }）
    .blunder = 大悪手
    .mistake = 悪手
    .slip = 緩手
    .legend = 赤は実際の手、白はボットの手です。
    .places = 赤：実際の手　白：ボット
    .holds = 白：ボット（ホールド後）
    .try = ここからやり直す
    .watch = 再生する
harm =
    .ends = この手でゲームが終わりました。
    .block = あと1手で完成するブロックを逃しました。
    .covers = 空きマスを{ $count }個ふさぎました。
    .misses = ボットの手なら{ $count }ライン消せます。
    .shape = ボットの手のほうが、この先のミノに合っています。

drills = ドリル
    .hint = 最適化、開幕テンプレ、保存した盤面。
    .keys = { $help }で上の設定を切り替え、{ $restart }でリトライ、{ $pause }でポーズします。
finesse = 最適化
    .detail = { $rules }ルールのすべての置き方を、最少の入力で。
    .fault = まっすぐ落とすのに必要な回数より多く移動や回転をするとミスになります。壁までの長押しは1回と数えます。横入れとスピンは判定されません。
    .help = 常にキーを表示
    .task = 最少の入力で枠に落としましょう。
    .to-wall = { $direction }（壁まで長押し）
    .too-many =
        { $count ->
            [0] 場所は正解ですが、落とすだけで置けます。
           *[other] 場所は正解ですが、{ $count }回の入力で置けます。
        }
    .misplaced = 場所が違います。同じミノでもう一度。
    .right = 正解
    .streak = 連続正解
    .left = 残り（復習込み）
openers = テンプレ
opener = テンプレ
    .help = 枠を表示
    .step = { $number }/{ $count }手目
    .hold = まず{ $key }でホールドしましょう。
    .done =
        { $misses ->
            [0] ノーミスで完成！
           *[other] ミス{ $misses }回で完成。
        }
    .runs = ノーミス回数
    .last = 前回
    .best = ノーミス最速
opener-gold = Tミノ4つで金
opener-spin = 1巡目でTスピンダブル
opener-perfect = 開幕パフェ積み
opener-none = このページからはドリルを作れません。置くミノがなく、フィールドも落として組める完全なミノでできていません
drill-opener = ドリル開始
    .hint = このページ以降のミノを順に置く練習を繰り返します。

fumen = テト譜
fumen-page = ページ
    .hint = Page Up、Page Down、LB/RBでもページをめくれます。
    .last = 前のページ
    .next = 次のページ
    .number = { $number }ページ
fumen-floats = このミノは固定されません。
fumen-rises = このページの後に1段せり上がります。
fumen-waits = 床の下にせり上がりが1段あります。
fumen-mirrors = このページの後にフィールドが左右反転します。
play-from-page = ここからプレイ
use-page = このページを使う

saved-boards = 保存した盤面
    .detail = 盤面の編集画面で保存したものです。
    .open = 盤面の保存・読み込み
    .hint = フィールド、ネクスト、ホールドに名前を付けて保存します。
    .usual = 盤面{ $number }
    .save = この盤面を保存
    .none = まだ盤面がありません。練習中にポーズして「盤面を編集」を選ぶと、作成して保存できます。
    .full = 盤面がすでに{ $count }個あります。先にどれかを削除してください。
board-saved = 「{ $name }」を保存しました。
board-too-large = この盤面とルールは大きすぎて保存できません
ask-replace-board = 盤面を上書きしますか？
    .text = 同じ名前の盤面がすでにあります。
    .no = やめる
    .yes = 上書きする
ask-delete-board = 盤面を削除しますか？
    .text = ファイルを削除します。
    .no = やめる
    .yes = 削除する

games = ゲーム
    .none = まだゲームがありません。プレイしたゲームはここに保存されます。
    .count =
        { $count ->
           *[other] { $shown }件
        }{ $hidden ->
            [0] {""}
           *[other] （即リトライ{ $hidden }件は非表示）
        }
    .reading = 残り{ $count }件を読み込み中…
    .hint = ゲームを選ぶと再生、Deleteキーで削除します。
    .drop = ゲームを選ぶと再生、Deleteキーで削除します。リプレイファイルをこのウィンドウにドロップしても開けます。
sieve-show = 表示
    .games = ゲーム
    .starred = 星印あり
    .finished = 完了
    .everything = 即リトライも含む
    .deleted = 削除済み
sieve-mode = モード
    .any = 全部
    .challenges = チャレンジ
sieve-order =
    .oldest = 古い順
    .longest = 長い順
sieve-search = 検索
    .example = 名前、ルール、日付
star = 星印
unstar = 星印を外す
game-details = このゲーム
    .hint = 名前の変更、解析、競争、コピー、削除、フォルダーでの表示ができます。
    .example = 覚えやすい名前
    .tools = 解析・競争・コピー
    .delete = 削除したゲームは復元できます。記録と金は残ります。
show-in-folder = フォルダーを開く
download = ダウンロード
folder-not-shown = { $path }を表示できませんでした
restore-game = 復元
game-deleted = 「{ $title }」を削除しました。
game-restored = 「{ $title }」を復元しました。
undo-delete = 削除を取消
empty-deleted = すべて完全に削除
ask-empty-deleted = 完全に削除しますか？
    .text = 削除済みゲームのリプレイがすべて消去され、復元できなくなります。記録と金は残ります。
    .no = やめる
    .yes = 完全に削除
replay-in-the-way = { $path }に別のリプレイがあるため、移動できませんでした。
paste-replay = リプレイ貼り付け
    .hint = テキストでコピーされたリプレイを開き、ここに保存します。Ctrl+Vも使えます。
replay-pasted = 貼り付け
replay-pace = { $pace } PPS
