crash-log = El informe del fallo está en { $path }
crash-no-log = No hay informe del fallo: { $cause }

adapter = { $name } con { $backend }
driver-avoided = Bullion se detuvo al iniciar { $name }, así que ahora usa { $used }. Un controlador gráfico más reciente podría ayudar.
backend-failed = { $backend } no funciona aquí, así que Bullion usa { $used }.
no-adapter-for = no se encontró un adaptador gráfico que funcione con { $backend }.
    .advice = Omite --backend para probar los demás, o instala o actualiza el controlador gráfico.
no-adapter = no se encontró un adaptador gráfico que funcione.
    .advice = Instala o actualiza el controlador gráfico.
    .packages = En Debian y Ubuntu: apt install libvulkan1 mesa-vulkan-drivers (Vulkan), o libegl1 libgl1-mesa-dri (OpenGL).

file-read-only = el archivo es de solo lectura

no-home = no hay carpeta personal donde guardar los datos; indica una carpeta en BULLION_HOME

no-window =
    .no-desktop = no se puede abrir una ventana: el sistema no ofreció un escritorio donde abrirla.
    .no-display = no se puede abrir una ventana porque no hay pantalla: ni DISPLAY ni WAYLAND_DISPLAY están definidas.
    .no-answer = no se puede abrir una ventana: la pantalla no responde o falta una biblioteca (en Debian y Ubuntu: apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0).
    .advice = Inicia Bullion desde un escritorio. `sim`, `render`, `rules` y `replay verify` no necesitan pantalla.

display-gone = la pantalla se cerró.

awake-reason = Hay una partida en curso

crash-replay = La repetición de tu partida está en { $path }
crash-replays = Las repeticiones están en { $path }
stopped = Bullion se detuvo: { $cause }
    .title = Bullion se detuvo
crashed = Lo sentimos, Bullion ha fallado.
    .last-time = Bullion falló la última vez. { $places }
    .in-part = Una parte de Bullion ha fallado; reinícialo pronto. { $log }

window-refused = no se puede abrir una ventana
