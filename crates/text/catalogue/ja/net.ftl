net-unnamed-player = プレイヤー
net-namesake = { $name } ({ $number })
net-bot-name =
    { $seat ->
       *[0] アウルム
        [1] ダカット
        [2] フローリン
        [3] ギニー
        [4] クローナ
        [5] オボル
        [6] スターリング
        [7] ターラー
    } · Lv.{ $level }

net-came-in = { $name }が入室しました。
net-came-back = { $name }が戻りました。
net-changed-terms = { $name }が条件や詳細を変更したため、全員が準備中に戻りました。
net-left = { $name }が退室しました。
net-gone = { $name }がいなくなりました。
net-lost-touch = { $name }との通信が途切れました。
net-removed = { $name }がキックされました。
net-leads = { $name }がリーダーになりました。
net-forfeited = { $name }は通信が途切れたため不戦敗です。
net-went-on-without-you = { $name }はあなた抜きで続行しました。
net-dropped =
    { $offence ->
       *[malformed] { $name }のゲームが不正な形式のメッセージを送信したため、切断しました。
        [oversized] { $name }のゲームが大きすぎるメッセージを送信したため、切断しました。
        [flooding] { $name }のゲームが短時間に大量のデータを送信したため、切断しました。
        [backdated] { $name }のゲームが過去にさかのぼる入力を送信したため、切断しました。
        [far-future] { $name }のゲームがはるか先の時刻の入力を送信したため、切断しました。
        [forged] { $name }のゲームが他のプレイヤーになりすましたため、切断しました。
    }
net-dropped-from-match =
    { $offence ->
       *[malformed] { $name }のゲームが不正な形式のメッセージを送信したため、試合から除外しました。
        [oversized] { $name }のゲームが大きすぎるメッセージを送信したため、試合から除外しました。
        [flooding] { $name }のゲームが短時間に大量のデータを送信したため、試合から除外しました。
        [backdated] { $name }のゲームが過去にさかのぼる入力を送信したため、試合から除外しました。
        [far-future] { $name }のゲームがはるか先の時刻の入力を送信したため、試合から除外しました。
        [forged] { $name }のゲームが他のプレイヤーになりすましたため、試合から除外しました。
    }

net-invite-too-long = 招待コードを含むテキストが{ $limit }バイトを超えています
net-invite-version = 別バージョンのBullionの招待コードです
net-invite-damaged = 招待コードが途中で切れているか、間違っています。全体をコピーし直してください
net-not-a-destination = { $text }は招待コード（{ $prefix }…）でも、192.168.1.20:{ $port }のようなアドレスでもありません
net-bad-relay = リレーには{ $url }ではなく、「public」かhttps://で始まるURLを指定してください
net-bad-terms = ルームの席は2から8つ、試合は1から9ラウンド、ボットはレベル1から5、ルールは圧縮後32 KiBまでです
net-not-leader = ルームのリーダーだけができる操作です
net-terms-in-use = 試合中は条件を変更できません
net-not-removable = 試合中のプレイヤーはキックできません
net-cannot-lead = リーダーになれるのはルームにいる人だけです
net-too-few-ready = ラウンドを始めるには、2人が準備を終えるか、空席にボットを入れる必要があります
net-needs-relay = ルームに直接接続できません。このルームはリレーを使っていますが、リレーへの接続は許可されていません
net-host-not-found = { $host }が見つかりません：{ $reason }
net-host-out-of-reach = { $host }はここから接続できるアドレスではありません
net-room-out-of-reach = このルームには、ここから接続できるアドレスがありません
net-dial-failed = ルームに接続できません：{ $reason }
net-no-answer = ルームが応答しません。まだ開いているか確認してください。別の家のルームなら、フレンドにルーム内で「公開リレーを使う」を選んでもらい、新しい招待コードを送ってもらってください
net-join-timed-out = ルームから応答がありませんでした
net-link-broke = ルームとの接続が切れました
net-port-unavailable = UDPポート{ $port }を開けません：{ $reason }
net-discovery-failed = LAN内のルームを検出できません：{ $reason }
net-room-offended =
    { $offence ->
       *[malformed] ルームが不正な形式のメッセージを送信しました
        [oversized] ルームが大きすぎるメッセージを送信しました
        [flooding] ルームが短時間に大量のデータを送信しました
        [backdated] ルームが過去にさかのぼる入力を送信しました
        [far-future] ルームがはるか先の時刻の入力を送信しました
        [forged] ルームが他のプレイヤーになりすましました
    }

net-refused-version = ルームのBullionは{ $theirs }のため、お使いの{ $ours }とは対戦できません
net-refused-not-invited = 非公開ルームです。有効な招待コードが必要です
net-refused-full = ルームは満員です
net-refused-removed = ルームからキックされました
net-refused-parted = ルームとの通信が途切れました
net-refused-busy = ルームの準備ができていません。もう一度お試しください
net-refused-dropped =
    { $offence ->
       *[malformed] あなたのゲームが不正な形式のメッセージを送信したため、切断されました
        [oversized] あなたのゲームが大きすぎるメッセージを送信したため、切断されました
        [flooding] あなたのゲームが短時間に大量のデータを送信したため、切断されました
        [backdated] あなたのゲームが過去にさかのぼる入力を送信したため、切断されました
        [far-future] あなたのゲームがはるか先の時刻の入力を送信したため、切断されました
        [forged] あなたのゲームが他のプレイヤーになりすましたため、切断されました
    }
