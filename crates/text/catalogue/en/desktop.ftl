### desktop

## Crash

crash-log = The crash log is { $path }
crash-no-log = There is no crash log: { $cause }

## Graphics

adapter = { $name } on { $backend }
driver-avoided = Bullion stopped while starting { $name }, so it now draws with { $used }. A newer graphics driver may help.
backend-failed = { $backend } does not work here, so Bullion draws with { $used }.
no-adapter-for = no working graphics adapter was found for { $backend }.
    .advice = Leave out --backend to try the others, or install or update the graphics driver.
no-adapter = no working graphics adapter was found.
    .advice = Install or update the graphics driver.
    .packages = On Debian and Ubuntu: apt install libvulkan1 mesa-vulkan-drivers (Vulkan), or libegl1 libgl1-mesa-dri (OpenGL).

## Platform: disk

file-read-only = the file is read-only

## Platform

no-home = there is no home folder to keep data in; set BULLION_HOME to a folder

## Window

no-window =
    .no-desktop = cannot open a window, as the system gave no desktop to open it on.
    .no-display = cannot open a window, as there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.
    .no-answer = cannot open a window, as the display does not answer, or a library is missing (on Debian and Ubuntu: apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0).
    .advice = Start Bullion from a desktop. `sim`, `render`, `rules` and `replay verify` need no display.

display-gone = the display has closed.

## Window: awake

awake-reason = A game is being played

## Window: rescue

crash-replay = Your game's replay is { $path }
crash-replays = Replays are in { $path }
stopped = Bullion stopped: { $cause }
    .title = Bullion has stopped
crashed = Sorry, Bullion has crashed.
    .last-time = Bullion crashed last time. { $places }
    .in-part = Part of Bullion has crashed, so restart it soon. { $log }

## Window: shell

window-refused = cannot open a window
