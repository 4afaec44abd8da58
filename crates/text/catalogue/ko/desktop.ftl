crash-log = 충돌 로그: { $path }
crash-no-log = 충돌 로그가 없습니다: { $cause }

adapter = { $name } ({ $backend })
driver-avoided = { $name } 시작 중에 Bullion이 멈춰서 이제 { $used } 장치로 그립니다. 그래픽 드라이버를 업데이트하면 해결될 수 있습니다.
backend-failed = 여기서는 { $backend } 방식이 작동하지 않아 Bullion이 { $used } 장치로 그립니다.
no-adapter-for = { $backend }에서 작동하는 그래픽 어댑터를 찾지 못했습니다.
    .advice = --backend 옵션을 빼고 다른 방식을 시도하거나, 그래픽 드라이버를 설치 또는 업데이트하세요.
no-adapter = 작동하는 그래픽 어댑터를 찾지 못했습니다.
    .advice = 그래픽 드라이버를 설치하거나 업데이트하세요.
    .packages = Debian 및 Ubuntu: apt install libvulkan1 mesa-vulkan-drivers (Vulkan) 또는 libegl1 libgl1-mesa-dri (OpenGL).

file-read-only = 읽기 전용 파일입니다

no-home = 데이터를 보관할 홈 폴더가 없습니다. BULLION_HOME에 폴더를 지정하세요

no-window =
    .no-desktop = 시스템이 데스크톱을 제공하지 않아 창을 열 수 없습니다.
    .no-display = 디스플레이가 없어 창을 열 수 없습니다. DISPLAY, WAYLAND_DISPLAY 모두 설정되어 있지 않습니다.
    .no-answer = 디스플레이가 응답하지 않거나 라이브러리가 없어 창을 열 수 없습니다(Debian 및 Ubuntu: apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0).
    .advice = 데스크톱에서 Bullion을 실행하세요. `sim`, `render`, `rules`, `replay verify` 명령에는 디스플레이가 필요 없습니다.

display-gone = 디스플레이가 닫혔습니다.

awake-reason = 게임 플레이 중

crash-replay = 게임 리플레이: { $path }
crash-replays = 리플레이 위치: { $path }
stopped = Bullion이 중지되었습니다: { $cause }
    .title = Bullion 중지됨
crashed = 죄송합니다. Bullion이 비정상 종료되었습니다.
    .last-time = 지난번에 Bullion이 비정상 종료되었습니다. { $places }
    .in-part = Bullion의 일부에 충돌이 발생했으니 곧 재시작하세요. { $log }

window-refused = 창을 열 수 없습니다
