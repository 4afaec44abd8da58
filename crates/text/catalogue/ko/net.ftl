net-unnamed-player = 플레이어
net-namesake = { $name } ({ $number })
net-bot-name =
    { $seat ->
       *[0] 아우룸
        [1] 두카트
        [2] 플로린
        [3] 기니
        [4] 크로나
        [5] 오볼
        [6] 스털링
        [7] 탈러
    } · 레벨 { $level }

net-came-in = { $name } 님이 들어왔습니다.
net-came-back = { $name } 님이 돌아왔습니다.
net-changed-terms = { $name } 님이 조건이나 옵션을 바꿔 모두의 준비가 해제되었습니다.
net-left = { $name } 님이 나갔습니다.
net-gone = { $name } 님이 사라졌습니다.
net-lost-touch = { $name } 님의 연결이 끊겼습니다.
net-removed = { $name } 님이 강퇴되었습니다.
net-leads = 이제 { $name } 님이 방장입니다.
net-forfeited = { $name } 님의 연결이 끊겨 몰수패 처리됩니다.
net-went-on-without-you = { $name } 님이 나를 빼고 진행했습니다.
net-dropped =
    { $offence ->
       *[malformed] { $name } 님은 게임이 잘못된 형식의 메시지를 보내 퇴장 처리되었습니다.
        [oversized] { $name } 님은 게임이 너무 큰 메시지를 보내 퇴장 처리되었습니다.
        [flooding] { $name } 님은 게임이 너무 많은 데이터를 너무 빨리 보내 퇴장 처리되었습니다.
        [backdated] { $name } 님은 게임이 과거 시점으로 꾸민 입력을 보내 퇴장 처리되었습니다.
        [far-future] { $name } 님은 게임이 먼 미래 시점의 입력을 보내 퇴장 처리되었습니다.
        [forged] { $name } 님은 게임이 다른 플레이어를 사칭한 메시지를 보내 퇴장 처리되었습니다.
    }
net-dropped-from-match =
    { $offence ->
       *[malformed] { $name } 님은 게임이 잘못된 형식의 메시지를 보내 경기에서 제외되었습니다.
        [oversized] { $name } 님은 게임이 너무 큰 메시지를 보내 경기에서 제외되었습니다.
        [flooding] { $name } 님은 게임이 너무 많은 데이터를 너무 빨리 보내 경기에서 제외되었습니다.
        [backdated] { $name } 님은 게임이 과거 시점으로 꾸민 입력을 보내 경기에서 제외되었습니다.
        [far-future] { $name } 님은 게임이 먼 미래 시점의 입력을 보내 경기에서 제외되었습니다.
        [forged] { $name } 님은 게임이 다른 플레이어를 사칭한 메시지를 보내 경기에서 제외되었습니다.
    }

net-invite-too-long = 초대 코드가 든 텍스트가 { $limit }바이트를 넘습니다
net-invite-version = 다른 버전의 Bullion에서 만든 초대 코드입니다
net-invite-damaged = 초대 코드가 잘렸거나 잘못 입력되었습니다. 전체를 다시 복사하세요
net-not-a-destination = { $text }: 초대 코드({ $prefix }…)도, 192.168.1.20:{ $port } 같은 주소도 아닙니다
net-bad-relay = 릴레이는 “public” 또는 https://로 시작하는 URL이어야 합니다(입력값: { $url })
net-bad-terms = 방은 자리 2~8개, 경기당 1~9라운드, 봇 레벨 1~5, 규칙은 압축 시 32 KiB 이하여야 합니다
net-not-leader = 방장만 할 수 있습니다
net-terms-in-use = 경기 중에는 조건을 바꿀 수 없습니다
net-not-removable = 경기 중인 플레이어는 강퇴할 수 없습니다
net-cannot-lead = 방에 있는 사람만 방장이 될 수 있습니다
net-too-few-ready = 라운드를 시작하려면 두 명이 준비하거나 빈자리에 봇이 있어야 합니다
net-needs-relay = 방이 직접 응답하지 않습니다. 이 방은 릴레이를 쓰지만, 릴레이 접속을 선택하지 않았습니다
net-host-not-found = { $host } 호스트를 찾을 수 없습니다: { $reason }
net-host-out-of-reach = { $host } 주소에는 여기서 접속할 수 없습니다
net-room-out-of-reach = 방에 여기서 접속할 수 있는 주소가 없습니다
net-dial-failed = 방에 접속할 수 없습니다: { $reason }
net-no-answer = 방이 응답하지 않습니다. 아직 열려 있는지 확인하세요. 다른 집에 있는 방이라면 친구에게 방에서 “공용 릴레이 사용”을 선택하고 새 초대 코드를 보내 달라고 하세요
net-join-timed-out = 방이 응답하지 않았습니다
net-link-broke = 방과의 연결이 끊겼습니다
net-port-unavailable = UDP { $port }번 포트를 열 수 없습니다: { $reason }
net-discovery-failed = 로컬 네트워크에서 방을 탐색할 수 없습니다: { $reason }
net-room-offended =
    { $offence ->
       *[malformed] 방이 잘못된 형식의 메시지를 보냈습니다
        [oversized] 방이 너무 큰 메시지를 보냈습니다
        [flooding] 방이 너무 많은 데이터를 너무 빨리 보냈습니다
        [backdated] 방이 과거 시점으로 꾸민 입력을 보냈습니다
        [far-future] 방이 먼 미래 시점의 입력을 보냈습니다
        [forged] 방이 다른 플레이어를 사칭한 메시지를 보냈습니다
    }

net-refused-version = 이 방은 Bullion { $theirs } 버전이라 내 { $ours } 버전과 플레이할 수 없습니다
net-refused-not-invited = 비공개 방이므로 유효한 초대 코드가 필요합니다
net-refused-full = 방이 가득 찼습니다
net-refused-removed = 방에서 강퇴되었습니다
net-refused-parted = 방에서 나와의 연결이 끊겼습니다
net-refused-busy = 방이 준비되지 않았습니다. 다시 시도하세요
net-refused-dropped =
    { $offence ->
       *[malformed] 내 게임이 잘못된 형식의 메시지를 보내 퇴장 처리되었습니다
        [oversized] 내 게임이 너무 큰 메시지를 보내 퇴장 처리되었습니다
        [flooding] 내 게임이 너무 많은 데이터를 너무 빨리 보내 퇴장 처리되었습니다
        [backdated] 내 게임이 과거 시점으로 꾸민 입력을 보내 퇴장 처리되었습니다
        [far-future] 내 게임이 먼 미래 시점의 입력을 보내 퇴장 처리되었습니다
        [forged] 내 게임이 다른 플레이어를 사칭한 메시지를 보내 퇴장 처리되었습니다
    }
